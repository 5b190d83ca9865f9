"""Which student on the roster handed in which work. It never guesses between two."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from grader.gradebook.roster import Person, Roster, plain_id
from grader.intake import Handin

# When both sides have one of these and they differ, a shared name is a namesake's.
_DECISIVE_IDS = ("canvas", "moodle", "username")
# Numbers of the platform's own, which may equal somebody else's student number or, in a team, id.
_INTERNAL_IDS = ("moodle", "brightspace")
# Some platforms spell names in ASCII, and not by dropping the accent.
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe", "æ": "ae"})


@dataclass
class Matching:
    people: dict[str, list[Person]] = field(default_factory=dict)
    """By student. A team's work has several."""
    unmatched: dict[str, str] = field(default_factory=dict)
    """By student, why."""
    absent: list[Person] = field(default_factory=list)
    groups: list[str] = field(default_factory=list)
    """Work that seems to be a group's, of which only one member is known."""


def id_key(value: str) -> str:
    """Spreadsheets drop a number's leading zeros, and may add `.0`."""
    value = unicodedata.normalize("NFKC", plain_id(value)).casefold()
    return re.sub(r"\A0*(\d+?)(?:[.,]0+)?\Z", r"\1", value)


def words(name: str, *, accents: bool = False) -> list[str]:
    text = unicodedata.normalize("NFKD", name.casefold())
    text = unicodedata.normalize("NFC", text if accents else re.sub("[\u0300-\u036f]", "", text))
    kept = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in text)
    return kept.split()


class Directory:
    """Finds people by id, or by name in any of its usual orders."""

    def __init__(self, people: Iterable[tuple[Iterable[str], Iterable[str]]]) -> None:
        self._index: dict[tuple[str, str], set[int]] = defaultdict(set)
        for position, (names, ids) in enumerate(people):
            for value in filter(None, ids):
                self._index["id", id_key(value)].add(position)
                self._index["mailbox", id_key(value.partition("@")[0])].add(position)
            for name in names:
                spelt_out = words(name.casefold().translate(_SPELT_OUT))
                for kind, parts in (
                    ("spelling", words(name, accents=True)),
                    ("name", words(name)),
                    ("ascii", spelt_out),
                ):
                    for start in range(min(len(parts), 12)):
                        self._index[kind, "".join(parts[start:] + parts[:start])].add(position)

    def by_id(self, value: str) -> set[int]:
        return self._find("id", id_key(value)) or self._find("mailbox", id_key(value))

    def by_name(self, name: str) -> set[int]:
        spelling, folded = "".join(words(name, accents=True)), "".join(words(name))
        return self._find("spelling", spelling) or self._find("name", folded) or self._find("ascii", spelling)

    def _find(self, kind: str, key: str) -> set[int]:
        return set(self._index.get((kind, key), ()))


def match(handins: Sequence[Handin], roster: Roster, decided: Mapping[str, list[Person]]) -> Matching:
    """`decided` has the instructor's own word on who some students are."""
    finder = _Finder(roster, [handin.student for handin in handins if not handin.identity.ids])
    matching = Matching()
    mentioned: set[tuple[int, ...]] = set()
    for handin in handins:
        team = decided.get(handin.student) or finder.team(handin)
        people = team or finder.candidates(handin)
        mentioned.update(person.lines for person in people)
        if len(people) == 1 or team:
            matching.people[handin.student] = people
        elif people:
            matching.unmatched[handin.student] = "could be " + " or ".join(
                f"{person.label} on line {person.lines[0]}" for person in people[:5]
            )
        else:
            matching.unmatched[handin.student] = "matches nobody"
    _drop_rivals(matching, decided)
    matching.absent = [person for person in roster.students if person.lines not in mentioned]
    matching.groups = [
        handin.student
        for handin in handins
        if len(people := matching.people.get(handin.student, [])) == 1 and _is_a_canvas_groups(handin, people[0])
    ]
    return matching


def _is_a_canvas_groups(handin: Handin, person: Person) -> bool:
    """Its files have the group's name, and the id of one member."""
    name = "".join(words(handin.identity.name))
    own = [word for word in words(person.name) if len(word) > 2 or not word.isascii()]
    if "canvas" not in handin.identity.ids or not name or not own:
        return False
    return not any(word in name for word in own) or bool(re.search(r"\d", name))


def _drop_rivals(matching: Matching, decided: Mapping[str, list[Person]]) -> None:
    claims: dict[tuple[int, ...], list[str]] = defaultdict(list)
    for student, people in matching.people.items():
        for person in people:
            claims[person.lines].append(student)
    for lines, students in claims.items():
        chosen = [student for student in students if student in decided]
        for student in students if len(students) > 1 else ():
            if [student] != chosen and student in matching.people:
                other = next(other for other in (*chosen, *students) if other != student)
                matching.unmatched[student] = f"matches line {lines[0]}, and so does {other}"
                del matching.people[student]


class _Finder:
    def __init__(self, roster: Roster, folders: Sequence[str]) -> None:
        self._people = people = roster.people
        self._anonymous = "".join(words(roster.worksheet.anonymous if roster.worksheet else "Participant"))
        self._directory = Directory(([person.name], person.ids.values()) for person in people)
        self._prefix = _shared_start(folders)
        self._suffix = _shared_start([folder[::-1] for folder in folders])[::-1]
        self._teams: dict[str, list[Person]] = defaultdict(list)
        for person in people:
            for group in {"".join(words(group)) for group in person.groups} - {""}:
                self._teams[group].append(person)

    def team(self, handin: Handin) -> list[Person]:
        name = handin.identity.name or handin.student
        if self._directory.by_name(name) or self._directory.by_id(handin.student):
            return []
        return self._teams.get("".join(words(name)), [])

    def candidates(self, handin: Handin) -> list[Person]:
        found = self._of_account(handin) if handin.identity.ids else self._of_folder(handin.student)
        return [self._people[position] for position in sorted(found or self._with_other_ids(handin))]

    def _with_other_ids(self, handin: Handin) -> set[int]:
        return {
            position
            for kind, value in handin.other_ids
            for position in self._directory.by_id(value)
            if id_key(self._people[position].ids.get(kind, "")) == id_key(value)
        }

    def _of_account(self, handin: Handin) -> set[int]:
        name, ids = handin.identity.name, handin.identity.ids
        numbered = {
            position
            for kind, value in ids.items()
            for position in self._directory.by_id(value)
            if _id_counts(kind, value, name, self._people[position], self._anonymous)
        }
        if decisive := {position for position in numbered if _share_a_decisive_kind(ids, self._people[position])}:
            return decisive
        named = self._directory.by_name(name) or self._with_an_id_inside(name)
        named = {position for position in named if not _share_a_decisive_kind(ids, self._people[position])}
        return numbered & named or numbered | named

    def _of_folder(self, folder: str) -> set[int]:
        for name in (folder, folder.removeprefix(self._prefix).removesuffix(self._suffix)):
            numbered, named = self._directory.by_id(name), self._directory.by_name(name)
            if found := numbered or named or self._with_an_id_inside(name):
                return found
        return set()

    def _with_an_id_inside(self, text: str) -> set[int]:
        """For `bokafor Bea Okafor`, `Okafor_Bea_20417` and `Okafor_Bea_b_okafor_1000001`.

        One part is an id, and the rest is that person's name, but for a number of the platform's own.
        """
        parts = re.split(r"[\s_()]+|(?<=\d)-|-(?=\d)", text)[:12]
        found = set()
        for start, end in combinations(range(len(parts) + 1), 2):
            value, others = "_".join(parts[start:end]), parts[:start] + parts[end:]
            named = self._directory.by_name(" ".join(part for part in others if not part.isdigit()))
            for position in self._directory.by_id(value) if others else ():
                if position in named or (not self._people[position].name and _is_like_a_username(value)):
                    found.add(position)
        return found or self._named_before_an_account(parts)

    def _named_before_an_account(self, parts: Sequence[str]) -> set[int]:
        """`Last_First_username_number`, for a roster that has no usernames to tell namesakes by."""
        if len(parts) < 4 or not parts[-1].isdigit() or not _is_like_a_username(parts[-2]):
            return set()
        named = self._directory.by_name(" ".join(parts[:-2]))
        return {position for position in named if "username" not in self._people[position].ids}


def _is_like_a_username(word: str) -> bool:
    return not word.isdigit() and not (word.isalpha() and word.istitle())


def _share_a_decisive_kind(ids: Mapping[str, str], person: Person) -> bool:
    return any(kind in ids and kind in person.ids for kind in _DECISIVE_IDS)


def _id_counts(kind: str, value: str, name: str, person: Person, anonymous: str) -> bool:
    """Whether an id of the download's that is somewhere on a person's row is theirs."""
    if kind in ("canvas", "moodle") and id_key(person.ids.get(kind, value)) != id_key(value):
        return False
    blind = kind in person.ids and (bool(re.search(r"\d\Z", person.name)) or "".join(words(name)) == anonymous)
    return kind not in _INTERNAL_IDS or not person.name or blind or bool(set(words(name)) & set(words(person.name)))


def _shared_start(names: Sequence[str]) -> str:
    """The `lab-1-` of `lab-1-bokafor`, if most of the names begin so."""
    starts = Counter(name[: gap.end()] for name in names for gap in re.finditer(r"[-_ ]+", name))
    shared = [start for start, count in starts.items() if count > max(1, len(names) / 2)]
    return max(shared, key=len, default="")
