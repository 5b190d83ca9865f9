"""One finding as text, for a terminal, a CI log or a test's failure."""

from grader.report import feedback
from grader.report.characters import plain
from grader.report.console import Console, Span
from grader.report.difference import Marked, compare
from grader.report.excerpts import Excerpt, errors_left_out, excerpt, explained_errors
from grader.report.text_grid import write_picture
from grader.report.transcript import has_typing, transcript_lines
from grader.result import Difference, Finding, Piece, Proof, Result

__all__ = ["finding_text", "plain", "write_details", "write_difference", "write_excerpt", "write_game"]

MOST_LINES = 40


def finding_text(result: Result, finding: Finding) -> str:
    console = Console()
    console.say(finding.title)
    write_details(console, result, finding, 0)
    return console.text().rstrip("\n")


def write_details(console: Console, result: Result, finding: Finding, indent: int) -> None:
    """All of a finding but its title."""
    console.say(finding.message, indent=indent)
    if finding.proof:
        console.blank()
        write_proof(console, finding.proof, indent, MOST_LINES)
    if finding.difference:
        console.blank()
        comparison = compare(finding.difference)
        write_difference(console, finding.difference, indent)
        if comparison.summary:
            console.say(comparison.summary, indent=indent)
    if finding.picture:
        console.blank()
        write_picture(console, finding.picture, indent)
    _write_errors(console, result, finding, indent)
    if finding.location and not finding.errors:
        _write_place(console, excerpt(result, finding.location), indent)
    if finding.cause:
        console.blank()
        console.say(finding.cause.title, "bold", indent=indent, lead=[("Likely cause: ", "bold")])
        console.say(finding.cause.message, indent=indent)
        write_excerpt(console, excerpt(result, finding.cause.location), indent)
    console.blank()
    if hint := (finding.cause and finding.cause.hint) or finding.hint:
        console.say(hint, indent=indent, lead=[("Hint: ", "hint")])
    if command := feedback.replay_command(result, finding):
        console.say(command, "faint", indent=indent, lead=[("See it again: ", "faint")])


def write_proof(console: Console, proof: Proof, indent: int, most: int | None = None) -> None:
    if introduction := introduce(console, proof):
        console.say(introduction, indent=indent)
    write_game(console, proof, indent, most)


def introduce(console: Console, proof: Proof) -> str:
    legend = f"What was typed is shown {console.sign('open')}like this{console.sign('close')}."
    return f"{proof.setting} {legend if has_typing(proof) else ''}".strip()


def write_game(console: Console, proof: Proof, indent: int, most: int | None) -> None:
    for line in transcript_lines(proof, most) or [(Piece("gap", "nothing was printed"),)]:
        console.quote([_span(console, piece) for piece in line], indent=indent)


def write_difference(console: Console, difference: Difference, indent: int) -> None:
    comparison = compare(difference)
    both = comparison.expected is not None and comparison.actual is not None
    for label, line in (("expected ", comparison.expected), (" printed ", comparison.actual)):
        console.quote(_spans(line, both) if line else [("(no line)", "faint")], indent=indent, label=label)


def write_excerpt(console: Console, shown: Excerpt, indent: int) -> None:
    if shown.code:
        console.quote(_spans(shown.code, shown.pointed), indent=indent, label=f"{shown.location.line} ")


def _write_place(console: Console, shown: Excerpt, indent: int) -> None:
    console.blank()
    console.say(shown.place, "bold", indent=indent)
    write_excerpt(console, shown, indent)


def _write_errors(console: Console, result: Result, finding: Finding, indent: int) -> None:
    for error in explained_errors(result, finding):
        console.blank()
        if error.excerpt:
            _write_place(console, error.excerpt, indent)
        console.say(error.original.expandtabs(4), "failed", indent=indent)
        for caller in error.callers:
            console.say(f"called from {caller}", "faint", indent=indent + 2)
        if error.meaning:
            console.say(error.meaning, indent=indent)
    if more := errors_left_out(finding):
        console.blank()
        console.say(more, "faint", indent=indent)


def _spans(line: Marked, pointed: bool) -> list[Span]:
    # Within a line, a blank to put the caret under would pass for a space.
    pointed = pointed and bool(line.mark or not line.after)
    return [(line.before, ""), (line.mark, "mark" if pointed else ""), (line.after, "")]


def _span(console: Console, piece: Piece) -> Span:
    if piece.kind == "typed":
        return console.sign("open") + piece.text + console.sign("close"), "typed"
    if piece.kind == "gap":
        return f"{console.sign('gap')} {piece.text} {console.sign('gap')}", "faint"
    return piece.text.expandtabs(), ""
