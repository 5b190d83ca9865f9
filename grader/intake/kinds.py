"""Says what was handed in instead of a program."""

from collections.abc import Sequence

from grader.intake.names import suffix_of
from grader.languages.registry import ANY_SUFFIX, TRAITS

_COMPILED = "compiled code without its source"
_BY_SUFFIX = {
    suffix: kind
    for kind, suffixes in {
        _COMPILED: ".exe",
        "a PDF": ".pdf",
        "a Word file": ".doc .docx",
        "a word processor's document": ".odt .pages .rtf",
        "a screenshot or other picture": ".png .jpg .jpeg .gif .heic .bmp .webp .tif .tiff",
        "a video": ".mp4 .mov .webm",
        "a RAR archive, not a zip": ".rar",
        "a 7-Zip archive, not a zip": ".7z",
        "a Jupyter notebook": ".ipynb",
        "a shortcut, not the file that it points to": ".lnk .url .webloc",
        "a web page, a link or text typed into the platform": ".html .htm",
        "a program in another language": ".c .cpp .cs .js .kt .rb .go .rs .swift",
        "an editor's settings": ".ctxt .iml .bluej",
    }.items()
    for suffix in suffixes.split()
} | {suffix: _COMPILED for traits in TRAITS.values() for suffix in traits.compiled + traits.bundled}
_BY_START = {
    b"\xca\xfe\xba\xbe": ".exe",
    b"%PDF": ".pdf",
    b"\xd0\xcf\x11\xe0": ".doc",
    b"{\\rtf": ".rtf",
    b"\x89PNG": ".png",
    b"\xff\xd8\xff": ".jpg",
    b"Rar!": ".rar",
}
ADVICE = f"Hand in the {ANY_SUFFIX} file itself, or a zip of its folder."


def disguised_as_source(content: bytes) -> str:
    """What a file with a source file's name really is; empty if it may be source."""
    if content.startswith(b"PK\x03\x04"):
        return "a Word file" if b"word/" in content else "a zip archive"
    return next((_BY_SUFFIX[suffix] for start, suffix in _BY_START.items() if content.startswith(start)), "")


def why_no_program(paths: Sequence[str], refused: Sequence[str]) -> str:
    first_of_kind: dict[str, str] = {}
    for path in paths:
        if kind := _BY_SUFFIX.get(suffix_of(path)):
            first_of_kind.setdefault(kind, path)
    causes = [*refused, *(f"{path} is {kind}" for kind, path in first_of_kind.items())]
    if not causes and paths:
        more = f" and {len(paths) - 3} more" if len(paths) > 3 else ""
        causes = [f"There is no {ANY_SUFFIX} file, only {', '.join(paths[:3])}{more}"]
    return " ".join([*(f"{cause}." for cause in causes[:4] or ["There are no files"]), ADVICE])
