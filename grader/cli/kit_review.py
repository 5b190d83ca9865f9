"""`grade-kit review`. The web framework is imported only when it runs."""

import argparse
from pathlib import Path
from typing import Any

from grader.cli.common import positive, say
from grader.errors import UserError


def add_command(commands: Any) -> None:
    review = commands.add_parser("review", help="finish the marking of a graded class, in a browser")
    review.add_argument(
        "out", nargs="?", type=Path, default=Path("reports"), metavar="DIR", help="grade's --out (default: reports/)"
    )
    review.add_argument("--hide-names", action="store_true", help="start with the students' names hidden")
    review.add_argument("--no-browser", action="store_true", help="only print the address")
    review.add_argument("--port", type=int, default=0, metavar="N", help="default: any free one")
    review.add_argument("--jobs", type=positive, metavar="N", help="students at a time in a regrade")
    review.set_defaults(run=_review)


def _review(arguments: argparse.Namespace) -> int:
    import signal

    from grader.cli.progress import progress_bar
    from grader.grading.class_run import ClassRun
    from grader.grading.request import Request
    from grader.grading.workers import usable_cores
    from grader.play.confinement import sandbox_warning
    from grader.review.server import alone_in, listen, serve
    from grader.review.session import Session

    request, jobs = Request.of(arguments.out), arguments.jobs or usable_cores()
    with alone_in(request.out), listen(arguments.port) as listener:
        if warning := sandbox_warning(request.options.sandbox):
            say(warning)
        run = ClassRun(request)
        with progress_bar("Opening", len(run.book.handins)) as step:
            session = Session(run, jobs, step)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        serve(session, listener, arguments.hide_names, lambda address: _announce(address, arguments.no_browser))
    if problem := session.publisher.problem or session.problem:
        raise UserError(problem)
    say(f"\nThe decisions are in {session.file.path}, and the reports in {request.out} follow them.")
    return 0


def _announce(address: str, no_browser: bool) -> None:
    import threading
    import webbrowser

    print(f"Review: {address}", flush=True)
    say("Each decision is saved at once. Ctrl-C stops.")
    if not no_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
