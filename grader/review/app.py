"""The page's addresses. A GET answers with HTML, and a POST with JSON that says what came of it."""

import json
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from flask import Blueprint, Flask, Response, abort, current_app, redirect, request, send_from_directory, url_for
from flask.typing import ResponseReturnValue

from grader.errors import NotGraded, UserError
from grader.gradebook.out_folder import FEEDBACK_FILE, IMPORT_STEM
from grader.grading.exercise import exercise_of
from grader.intake.collect import collect
from grader.intake.handin import Handin
from grader.intake.limits import Refusal
from grader.intake.names import source_name
from grader.judge.proof import proof_of
from grader.plan import Plan
from grader.report import pages
from grader.report.alike import SIMILAR_PAGE
from grader.report.characters import visible
from grader.report.listing import Listings
from grader.report.student_page import student_page
from grader.review import actions, playing, selections
from grader.review.guard import guard
from grader.review.playing import Player
from grader.review.session import Session
from grader.review.view import View
from grader.review.work import Work
from grader.written import own_names

_TEMPLATES = Path(__file__).with_name("templates")
_STYLES = (*(pages.TEMPLATES / f"{name}.css" for name in ("page", "student", "class")), _TEMPLATES / "review.css")
_SCRIPTS = (
    *(_TEMPLATES / f"{name}.js" for name in ("screen", "forms", "lines", "play", "keys")),
    pages.TEMPLATES / "student.js",
)
_DIALOGS = ("help", "find", "answers", "notes", "total", "extend", "file", "roster", "everybody", "reword")
_LARGEST_FORM = 1024 * 1024
_MOST_LINES_PLAYED = 600

routes = Blueprint("review", __name__)


@dataclass
class Desk:
    session: Session
    player: Player
    hide_names: bool = False


def create_app(desk: Desk, port: int, token: str) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(DESK=desk, MAX_CONTENT_LENGTH=_LARGEST_FORM)
    guard(app, port, token)
    app.register_blueprint(routes)
    return app


@routes.errorhandler(UserError)
@routes.errorhandler(NotGraded)
@routes.errorhandler(OSError)
def refused(error: Exception) -> ResponseReturnValue:
    return {"problem": visible(str(error))}, 409


@routes.get("/")
def overview() -> str:
    with _viewing() as view:
        names = sorted(own_names(view.session.out))
        files = [name for name in names if name.startswith(IMPORT_STEM) or name in (FEEDBACK_FILE, "grades.csv")]
        return _render("overview", view=view, files=files)


@routes.get("/work/<key>")
def work_page(key: str) -> ResponseReturnValue:
    with _viewing() as view:
        if not (work := view.session.works.get(key)):
            return redirect(url_for(".overview"))
        selection = view.selections.get(request.args.get("among", ""), view.selections[""])
        return _render("work", view=view, work=work, selection=selection, Listings=Listings)


@routes.get("/page/<key>")
def student_view(key: str) -> str:
    """As the student will get it, without waiting for the reports."""
    with _viewing() as view:
        work = view.session.works.get(key) or abort(404)
        return student_page(work.result)


@routes.get("/dialog/<name>")
def dialog(name: str) -> str:
    if name not in _DIALOGS:
        abort(404)
    with _viewing() as view:
        return _render("dialogs", name=name, view=view, **_subject_of(name, view))


@routes.get("/progress")
def progress() -> dict[str, int]:
    """Asked while a regrade holds the session."""
    return {"graded": _desk().session.graded_so_far, "of": len(_desk().session.book.handins)}


@routes.get("/files/<token>/<name>")
def report_file(name: str) -> Response:
    """The token is in the path, so that the reports' links to each other keep it."""
    session = _desk().session
    with _viewing():
        session.publisher.flush()
    if problem := session.publisher.problem:
        abort(409, problem)
    if name.startswith(".") or name not in own_names(session.out):
        abort(404)
    return send_from_directory(session.out.resolve(), name, as_attachment=not name.endswith(".html"))


@routes.post("/decide/<action>")
def decide(action: str) -> dict[str, str]:
    with _viewing() as view:
        session, work, form = view.session, _work(view), request.form
        if action == "choose_file":
            change = actions.choose_file(work, form, session.book)
        elif action == "extend":
            change = actions.extend(work, form, session.book)
        elif action == "match":
            change = actions.match(work, form, session.book, view.works)
        else:
            change = (actions.ON_ONE_WORK.get(action) or abort(404))(work, form)
        session.decide(change, work.key)
        return {"said": f"Saved. {change.label}" if change.added or change.removed else "Nothing to change."}


@routes.post("/everybody")
def everybody() -> dict[str, str]:
    with _viewing() as view:
        # Those that the dialog listed, and not whoever has joined them since.
        stamps = dict(each.partition(":")[::2] for each in request.form.getlist("works"))
        listed = [(work, stamps[work.key]) for work in view.works if work.key in stamps]
        change = actions.for_everybody(listed, request.form.to_dict())
        view.session.decide(change)
        return {"said": f"Saved. {change.label}"}


@routes.post("/reword")
def reword() -> dict[str, str]:
    with _viewing() as view:
        old, new = actions.snippet_of(request.form, "old_"), actions.snippet_of(request.form)
        change = actions.reword(view.works, old, new)
        view.session.snippets.rename(old, new)
        view.session.decide(change)
        return {"said": f"Saved. {change.label}"}


@routes.post("/answer")
def answer() -> dict[str, str]:
    with _viewing() as view:
        lines = set(filter(None, request.form.getlist("line")))
        questions = [asked.question for asked in view.questions if asked.question.spec_file]
        chosen = [answer for question in questions for answer in question.answers if answer.line in lines]
        if not chosen or lines - {answer.line for answer in chosen}:
            raise UserError("That question is no longer open." if lines else "Choose an answer.")
        # Only an exercise that was named has a file of its own, so there is just the one.
        spec_file = questions[0].spec_file
        view.session.answer(Path(spec_file), chosen)
        return {"said": f"Written to {spec_file}, and regraded.", "go": url_for(".overview")}


@routes.post("/regrade")
def regrade() -> dict[str, str]:
    with _viewing() as view:
        view.session.regrade("You regraded")
        return {"said": "Regraded."}


@routes.post("/undo")
def undo() -> dict[str, str]:
    with _viewing() as view:
        history = view.session.history
        if not history or request.form.get("last") != str(history[-1].number):
            raise UserError("Another tab has decided something since. The Undo button now says what it would undo.")
        done = view.session.undo()
        elsewhere = done.key and done.key != request.form.get("work")
        return {"said": f"Undone. {done.label}", "go": url_for(".work_page", key=done.key) if elsewhere else ""}


@routes.post("/names")
def names() -> dict[str, str]:
    _desk().hide_names = bool(request.form.get("hide"))
    return {"said": "Names are hidden." if _desk().hide_names else "Names are shown."}


@routes.post("/play")
def play() -> dict[str, Any]:
    desk, form = _desk(), request.form
    with _viewing() as view:
        work, run = _work(view), view.session.run
    submission = replace(run.book.handin_of(work.result.student).load(), entry=work.result.entry)
    exercise = run.choice.named or exercise_of(run.book.specs[work.result.exercise])
    try:
        proof = work.result.findings[int(form["finding"])].proof if form.get("finding") else None
        plan = proof.plan if proof else Plan(seed=int(form["seed"]), keep_seeds=True)
        plan = plan if proof else replace(plan, args=tuple(shlex.split(form.get("args", ""))))
        lines = [str(line) for line in json.loads(form["lines"])] if form.get("lines") else None
    except (ValueError, LookupError, TypeError) as error:
        raise UserError(f"That game can't be played: {error}.") from error
    if lines is None:
        lines = (
            playing.lines_of(desk.player.play(submission, exercise, run.request.options, plan), proof) if proof else []
        )
    game = desk.player.play(submission, exercise, run.request.options, playing.typed_by_hand(plan, lines))
    shown = proof_of(game, 0, None, proof.setting if proof else "", _MOST_LINES_PLAYED)
    ending = playing.ending_of(game)
    html = _render("game", view=view, work=work, proof=shown, ending=ending)
    return {"html": html, "lines": playing.lines_of(game), "over": bool(ending)}


def _desk() -> Desk:
    desk: Desk = current_app.config["DESK"]
    return desk


@contextmanager
def _viewing() -> Iterator[View]:
    desk = _desk()
    with desk.session.lock:
        desk.session.refresh()
        yield View(desk.session, desk.hide_names)


def _work(view: View) -> Work:
    if not (work := view.session.works.get(request.values.get("work", ""))):
        raise UserError("That work is no longer in the class.")
    return work


def _subject_of(dialog: str, view: View) -> dict[str, object]:
    if dialog in ("help", "find", "answers"):
        return {}
    if dialog == "everybody":
        if not (selection := view.selections.get(request.args.get("among", ""))):
            raise UserError("Nobody is in that group any more.")
        return {"selection": selection}
    if dialog == "reword":
        named = [each for each in view.session.snippets.uses if each.name == request.args.get("snippet")]
        if not named:
            raise UserError("Nobody has that comment any more.")
        return {"snippet": named[0]}
    work = _work(view)
    files = _source_files(view.session.book.handin_of(work.result.student)) if dialog == "file" else []
    return {"work": work, "files": files}


def _source_files(handin: Handin) -> list[str]:
    """Of every attempt, as they were handed in."""
    try:
        found = [each for attempt in handin.attempts for each in collect(attempt.files).files]
    except Refusal:
        return []
    return list(dict.fromkeys(each.shown for each in found if source_name(each.file.name)))


def _render(template: str, **values: Any) -> str:
    assets = pages.assets(_STYLES, _SCRIPTS)
    policy = f"{assets['policy']}; connect-src 'self'; form-action 'none'; base-uri 'none'"
    shared = {**assets, "policy": policy, "url": url_for, "selections": selections, "similar_page": SIMILAR_PAGE}
    return visible(pages.environment(_TEMPLATES).get_template(f"{template}.html").render(shared, **values))
