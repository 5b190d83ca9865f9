"""The look for copies: `grade-kit similar`, and its part in `grade`."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from grader.errors import UserError

if TYPE_CHECKING:
    from grader.grading.class_run import ClassRun
    from grader.result import Result
    from grader.similar.work import Work


def add_against_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--against",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="also look for copies of an earlier term's submissions; may be repeated",
    )


def add_command(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("similar", help="show which programs of a class are more alike than the rest")
    parser.add_argument("submissions", type=Path, metavar="SUBMISSIONS", help="as for `grade`")
    add_against_option(parser)
    parser.add_argument("--out", type=Path, default=Path("reports"), metavar="DIR", help="default: reports/")
    parser.add_argument("--exercise", metavar="NAME|PATH", help="for its starter, handout and solution")
    parser.add_argument(
        "--starter", type=Path, action="append", default=[], metavar="PATH", help="code that everybody was given"
    )
    parser.add_argument("--solution", type=Path, metavar="PATH", help="your own program, to find copies of it")
    parser.add_argument("--roster", type=Path, metavar="CSV", help="for the students' names and groups")
    parser.set_defaults(run=_similar)


def _similar(arguments: argparse.Namespace) -> int:
    from grader.gradebook import out_folder
    from grader.gradebook.book import Gradebook
    from grader.grading.assignment import holds_other_work
    from grader.intake import read_class
    from grader.languages.registry import ANY_TITLE
    from grader.report.alike import SIMILAR_FILES, SIMILAR_PAGE
    from grader.report.feedback import counted
    from grader.report.text import plain
    from grader.similar import look
    from grader.similar.files import write_files
    from grader.spec.load import builtin_names, load_spec
    from grader.written import refuse_if_in_the_way

    out = arguments.out
    out_folder.check_apart(out, arguments.submissions)
    refuse_if_in_the_way(out, SIMILAR_FILES, "choose another --out.")
    place = out_folder.place_among(out, arguments.submissions)
    if place and out_folder.holds_work(place):
        raise UserError(f"--out {out} is in {place.name}, which holds a student's work. Choose another folder.")
    own = [place, arguments.roster, arguments.solution, *arguments.starter, *arguments.against]
    download = read_class(arguments.submissions, ignore=[*filter(None, own)])
    if holds_other_work(out, arguments.submissions, download):
        raise UserError(f"{out} holds the grades of what looks like another assignment. Choose another --out.")
    book = Gradebook(download, [], roster=arguments.roster)
    if not (works := look.works_of(book.handins, book.groups_of)):
        raise UserError(f"{arguments.submissions} holds no {ANY_TITLE} program. Name the folder of submissions.")
    named = load_spec(arguments.exercise) if arguments.exercise else None
    spec = named or look.likely_exercise(works, [load_spec(name) for name in builtin_names()])
    earlier = look.earlier_terms(arguments.against, [arguments.submissions])
    comparison = look.compare([*works, *earlier], spec, arguments.starter, arguments.solution)
    lines = write_files(out, [comparison], has_class_page=False)
    unread = len(download.handins) - len(works)
    compared = counted(len(works), "program") + (f" and {len(earlier):,} from earlier terms" if earlier else "")
    print(f"Compared {compared}." + (f" Left out, with no program: {counted(unread, 'submission')}." if unread else ""))
    print(*map(plain, lines or [f"No pair stands out. The closest are in {out / SIMILAR_PAGE}."]), sep="\n")
    return 0


def look_for_copies(run: "ClassRun", results: Sequence["Result"], earlier: Sequence["Work"]) -> list[str]:
    """Before the class page is written, which lists what is found. A fault here must not cost the class its grades."""
    from grader.report.alike import SIMILAR_FILES
    from grader.similar import look
    from grader.similar.files import write_files
    from grader.written import remove_own

    out = run.request.out
    try:
        classes = look.among_results(results, run.book.handins, run.book.groups_of)
        comparisons = [look.compare([*works, *earlier], run.book.specs[name]) for name, works in classes.items()]
        return write_files(out, comparisons, has_class_page=True)
    except Exception as fault:
        if isinstance(fault, UserError) and isinstance(fault.__cause__, OSError):
            raise  # the disk refuses, so the run ends here, with the earlier reports whole
        for name in SIMILAR_FILES:
            remove_own(out / name)
        return [f"The look for copies failed, which changes no grade: {type(fault).__name__}: {fault}"]
