"""Walks what one student handed in, through folders and archives, and lists its files."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from grader.intake import limits, names
from grader.intake.limits import Allowance, Refusal
from grader.intake.tree import File, Folder, Node, Unread

_ENVIRONMENT_MARKS = {"pyvenv.cfg", "conda-meta"}
_ENVIRONMENT_PARTS = {
    "bin",
    "conda-meta",
    "dlls",
    "etc",
    "include",
    "lib",
    "lib64",
    "library",
    "scripts",
    "share",
}


@dataclass(frozen=True)
class Place:
    folder: str = ""
    """Empty, or ends in a slash. An archive's files stand where the archive stood."""
    shown: str = ""
    """The same for people, with archives named."""
    depth: int = 0
    archives: int = 0
    aside: bool = False
    """In build output, a library or a virtual environment: looked at only if there is no other program."""
    wrapper: str = ""
    """The one folder around an archive's files, which `folder` leaves out."""


@dataclass(frozen=True)
class Found:
    file: File
    place: Place

    @property
    def shown(self) -> str:
        return self.place.shown + (self.file.renamed_from or self.file.name)


@dataclass
class Collection:
    files: list[Found] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    """Each is a sentence without its full stop."""
    withheld: dict[str, str] = field(default_factory=dict)
    """As in a Submission."""

    def withhold(self, found: Found, why: object) -> None:
        self.withheld[found.place.folder + found.file.name] = f"{found.shown} {why}."


def collect(root: Folder) -> Collection:
    """Raises Refusal when the submission as a whole is past a limit."""
    walk = _Walk(root.path)
    walk.folder(root, Place())
    return walk.collection


class _Walk:
    def __init__(self, within: Path | None) -> None:
        self.collection = Collection()
        self._within = within
        self._allowance = Allowance()

    def folder(self, folder: Folder, place: Place) -> None:
        if place.depth > limits.FOLDER_DEPTH:
            raise Refusal(f"has folders more than {limits.FOLDER_DEPTH} deep")
        try:
            children = folder.children(limits.FILES + 1, within=self._within)
        except Refusal as refusal:
            self.collection.refused.append(f"{place.shown or 'The folder'} {refusal}")
            return
        environment = any(child.name in _ENVIRONMENT_MARKS for child in children)
        several_archives = sum(names.is_archive(child.name) for child in children) > 1
        # Beginners do save their program in `venv/` itself.
        below = replace(place, aside=True) if environment and place.depth else place
        for child in children:
            self._allowance.spend_file()
            if isinstance(child, Unread) and child.escapes:
                raise Refusal(f"holds a path that leads out of its folder ({child.name[:80]})")
            if names.is_clutter(child.name) or (environment and child.name.lower() in _ENVIRONMENT_PARTS):
                continue
            if isinstance(child, Unread):
                self.collection.refused.append(f"{place.shown}{child.name} {child.reason}")
            elif isinstance(child, Folder):
                self.folder(child, _inside(below, child.name))
            elif names.is_archive(child.name) or _is_a_renamed_zip(child):
                self._archive(child, place, several_archives)
            else:
                self.collection.files.append(Found(child, place))

    def _archive(self, file: File, place: Place, one_of_several: bool) -> None:
        from grader.intake.archives import open_archive

        found = Found(file, place)
        library = names.suffix_of(file.name) == ".jar"
        if place.aside or (library and place.depth > 1):
            self.collection.files.append(found)
            return
        kept = len(self.collection.files)
        files_left = self._allowance.files
        try:
            if place.archives >= limits.ARCHIVE_DEPTH:
                raise Refusal(f"is packed more than {limits.ARCHIVE_DEPTH} archives deep")
            tree = open_archive(file, self._allowance)
            wrapper = _wrapper(tree.children())
            inside = Place(
                folder=place.folder + (f"{names.portable(tree.name)}/" if one_of_several else ""),
                shown=f"{found.shown}/" + (f"{wrapper.name}/" if wrapper else ""),
                depth=place.depth + 1,
                archives=place.archives + 1,
                aside=library,
                wrapper=names.portable(wrapper.name) if wrapper else "",
            )
            self.folder(wrapper or tree, inside)
        except Refusal as refusal:
            del self.collection.files[kept:]
            self.collection.refused.append(f"{found.shown} {refusal}")
            # The files beside it still count; the allowance for archives stays spent.
            self._allowance.files = files_left


def _is_a_renamed_zip(file: File) -> bool:
    try:
        return names.may_be_a_zip(file.name) and file.content.read(4) == b"PK\x03\x04"
    except Refusal:
        return False


def _inside(place: Place, name: str) -> Place:
    generated = name.lower() in names.GENERATED_FOLDERS and "src" not in place.folder.split("/")
    return Place(
        f"{place.folder}{names.portable(name)}/",
        f"{place.shown}{name}/",
        place.depth + 1,
        place.archives,
        place.aside or generated,
        place.wrapper,
    )


def _wrapper(children: Sequence[Node]) -> Folder | None:
    """Zipping a folder puts it around the work, which should be the same work as the folder."""
    kept = [child for child in children if not names.is_clutter(child.name)]
    if len(kept) == 1 and isinstance(kept[0], Folder) and kept[0].name != "src":
        return kept[0]
    return None
