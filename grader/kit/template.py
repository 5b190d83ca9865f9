"""An exercise's handout and starters, as they read under its spec."""

from collections.abc import Iterator
from pathlib import Path

from grader.decoding import SAVE_AS_UTF8, UNREADABLE, decode, encoding_of
from grader.errors import UserError
from grader.files import write_whole
from grader.kit.render import SHARED, TEMPLATE_SUFFIX, render
from grader.kit.rewording import REWORDED_SUFFIXES, reworded
from grader.kit.scaffolds import scaffold_file
from grader.kit.solutions import refuse_copies, refuse_folder
from grader.kit.spec_copy import spec_files
from grader.languages.registry import COMPILED_SUFFIXES, NAMES
from grader.spec.model import Spec

HANDOUT = "README.md"
_CLUTTER = {".DS_Store", "Thumbs.db", ".git", ".idea", ".vscode", "__pycache__"}


def handout_files(spec: Spec) -> dict[str, bytes]:
    """The handout and its figures. An exercise that has none gets one made from its spec."""
    files = {
        name: _content(spec, source)
        for name, source in _sources(spec.template).items()
        if name.partition("/")[0] not in NAMES
    }
    if HANDOUT not in files:
        files[HANDOUT] = _content(spec, SHARED / f"{HANDOUT}{TEMPLATE_SUFFIX}")
    return files


def starter_languages(spec: Spec) -> list[str]:
    """An exercise that is only a solution gets empty starters."""
    if spec.exploring and spec.template is None:
        return list(NAMES)
    return [name for name in NAMES if spec.template and _sources(spec.template / name)]


def starter_files(spec: Spec, language: str) -> dict[str, bytes]:
    """One language's starter, by path within the student's folder."""
    offered = starter_languages(spec)
    if language not in offered:
        way_out = f"Choose {' or '.join(offered)}." if offered else "Leave the language out to get the handout."
        raise UserError(f"{spec.path}: {spec.title} has no starter in {language!r}. {way_out}")
    if spec.template is None:
        name, text = scaffold_file(spec.name, language)
        return {name: text.encode("utf-8")}
    return {name: _content(spec, source) for name, source in _sources(spec.template / language).items()}


def student_files(spec: Spec, language: str | None) -> dict[str, bytes]:
    """The handout, the data and a starter (with no language, every starter). A solution among them is refused."""
    files = dict(spec.data) | handout_files(spec)
    for each in [language] if language else starter_languages(spec):
        files |= starter_files(spec, each)
    refuse_copies(spec, files)
    return files


def start(spec: Spec, language: str | None, folder: Path) -> list[Path]:
    """Put the handout and a starter (with no language, every starter) in `folder`, and list them.

    An instructor's own spec goes with them, for `check-mine` to find. Nothing is written if that would
    replace a file with other content.
    """
    refuse_folder(spec, folder)
    files = student_files(spec, language) | spec_files(spec)
    wanted = {folder / name: content for name, content in files.items()}
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file, not a folder. Start in another folder.")
    if taken := [str(path) for path, content in wanted.items() if _holds_other_work(path, content)]:
        raise UserError(
            f"Starting would overwrite {', '.join(taken)}, so nothing was written. "
            "Start in an empty folder, or move what is in the way."
        )
    for path, content in wanted.items():
        if not path.exists():
            write_whole(path, content)
    return list(wanted)


def _holds_other_work(path: Path, content: bytes) -> bool:
    try:
        # Git on Windows changes line ends, which is nobody's work.
        return path.read_bytes().splitlines() != content.splitlines()
    except FileNotFoundError:
        return path.is_symlink()
    except OSError:
        return True


def _sources(folder: Path | None) -> dict[str, Path]:
    """Each file to hand out, with where it comes from. A template stands in for its rendered copy."""
    if folder is None or not folder.is_dir():
        return {}
    # Sorting puts `name.j2` after `name`, so the template wins.
    return {
        path.relative_to(folder).as_posix().removesuffix(TEMPLATE_SUFFIX): path for path in sorted(_files_under(folder))
    }


def _files_under(folder: Path) -> Iterator[Path]:
    for path in folder.rglob("*"):
        parts = path.relative_to(folder).parts
        if path.is_file() and path.suffix not in COMPILED_SUFFIXES and not set(parts).intersection(_CLUTTER):
            yield path


def _content(spec: Spec, source: Path) -> bytes:
    try:
        content = source.read_bytes()
    except OSError as error:
        raise UserError(f"Cannot read {source}: {error.strerror or error}. Check its permissions.") from error
    if source.suffix == TEMPLATE_SUFFIX:
        return render(spec, source, reworded(spec, source.stem, _text(source, content))).encode("utf-8")
    if spec.replacements and source.suffix in REWORDED_SUFFIXES:
        return reworded(spec, source.name, _text(source, content)).encode("utf-8")
    return content


def _text(source: Path, content: bytes) -> str:
    if not encoding_of(content):
        raise UserError(f"{source} {UNREADABLE}. {SAVE_AS_UTF8}")
    return decode(content)
