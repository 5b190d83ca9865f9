"""Finds the pairs that stand out from their class, in time that grows with the class and not with its square.

Each program is scored against the few that share most of its rarest traces. A pair is flagged when its score is high,
and far above what a student of this class usually has with their nearest classmate.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import median

from grader.similar.rarity import Likeness, Rarity
from grader.similar.traces import Traces, given_keys, traces_of
from grader.similar.work import Given, Work

LEAST_SCORE = 0.6
_LEAST_LEAD = 0.5
"""Of the way from the usual score up to 1."""
_LEAST_CODE = 0.3
_RELATED_SCORE = 0.45
_RELATED_CODE = 0.75
_LEAST_KEYS = 60
"""Programs with less code of their own are the same by chance."""
ALL_PAIRS_UP_TO = 80
_RAREST = 48
_HOLDERS = 12
_CANDIDATES = 6
_WHOLE_FAMILY_UP_TO = 12


@dataclass(frozen=True, eq=False)
class Pair:
    one: Work
    other: Work
    likeness: Likeness
    flagged: bool

    @property
    def score(self) -> float:
        return self.likeness.score

    @property
    def same_owner(self) -> bool:
        return not self.one.owners.isdisjoint(self.other.owners)


class Comparison:
    def __init__(self, works: Sequence[Work], given: Given | None = None, title: str = "") -> None:
        self.title = title
        self.works = sorted(works, key=lambda work: (work.origin != "class", work.origin, work.student))
        self.given = given_keys(given or Given(), [work for work in works if work.origin == "solution"])
        self._traces = [traces_of(work, self.given) for work in self.works]
        self._place = {work: at for at, work in enumerate(self.works)}
        self.scored = 0
        """How many scores were worked out."""
        families = self._twins()
        pairs = self._compare(families)
        joined = self._relatives(families, pairs)
        if self._has_a_large_family(families, joined):
            pairs = self._compare(joined)
        self.pairs = [pairs[at] for at in sorted(pairs, key=lambda at: (-pairs[at].score, at))]
        """The most alike come first."""
        flagged = [at for at, pair in pairs.items() if pair.flagged]
        clusters = [[self.works[at] for at in each] for each in _joined(len(works), flagged) if each[1:]]
        cluster_of = {work: number for number, cluster in enumerate(clusters) for work in cluster}
        in_order = dict.fromkeys(cluster_of[pair.one] for pair in self.pairs if pair.flagged)
        self.clusters = [clusters[number] for number in in_order]
        """The programs that flagged pairs join. That of the closest pair comes first."""

    def shared(self, pair: Pair) -> dict[str, dict[int, float]]:
        """By kind, the keys that both have and that count, each with its weight."""
        one, other = self._place[pair.one], self._place[pair.other]
        return {
            kind: {
                key: weight
                for key in set(keys).intersection(self._traces[other][kind])
                if (weight := self.rarity.weigh(one, kind, [key]))
            }
            for kind, keys in self._traces[one].items()
        }

    def _twins(self) -> list[list[int]]:
        """Families of the programs that have the same code, or the same owner."""
        alike: dict[object, list[int]] = defaultdict(list)
        for at, (work, traces) in enumerate(zip(self.works, self._traces, strict=True)):
            code = [hash(tuple(traces["code"]))] if len(traces["code"]) >= _LEAST_KEYS else []
            for mark in (*code, *work.owners):
                alike[mark].append(at)
        return _joined(len(self.works), _links(alike.values()))

    def _relatives(self, twins: Sequence[Sequence[int]], pairs: Mapping[tuple[int, int], Pair]) -> list[list[int]]:
        """Where resemblance leads on from one program to many, the task allows few answers, and that is no family."""
        size = len(self.works)
        sure = [*_links(twins), *(at for at, pair in pairs.items() if pair.flagged)]
        likely = _joined(size, [*sure, *(at for at, pair in pairs.items() if _seem_related(pair))])
        return _joined(size, [*sure, *_links(family for family in likely if len(family) <= _WHOLE_FAMILY_UP_TO)])

    @staticmethod
    def _has_a_large_family(before: Sequence[Sequence[int]], after: Sequence[Sequence[int]]) -> bool:
        """Only three or more versions of a source make its traces look less rare than they are."""
        heads = {family[0] for family in before}
        return any(len(heads.intersection(family)) > 2 for family in after)

    def _compare(self, families: Sequence[Sequence[int]]) -> dict[tuple[int, int], Pair]:
        counted = [family for family in families if self.works[family[0]].origin != "solution"]
        self.rarity = Rarity(self._traces, [work.language for work in self.works], counted)
        scores: dict[tuple[int, int], Likeness] = {}
        for one, others in sorted(self._candidates(families).items()):
            self.scored += len(others)
            scores |= zip(((one, other) for other in others), self.rarity.likenesses(one, others), strict=True)
        self.usual = _usual_score(scores, counted)
        self.threshold = max(LEAST_SCORE, self.usual + _LEAST_LEAD * (1 - self.usual))
        pairs = {}
        for (one, other), likeness in scores.items():
            first, second = self.works[one], self.works[other]
            flagged = self._stands_out(likeness) and first.owners.isdisjoint(second.owners)
            if flagged or second.origin != "solution":
                pairs[one, other] = Pair(first, second, likeness, flagged)
        return pairs

    def _stands_out(self, likeness: Likeness) -> bool:
        return likeness.score >= self.threshold and likeness.shares.get("code", 0) >= _LEAST_CODE

    def _candidates(self, families: Sequence[Sequence[int]]) -> dict[int, list[int]]:
        """For each of this class's programs, the later ones to score it against."""
        everybody = range(len(self.works))
        if len(everybody) <= ALL_PAIRS_UP_TO:
            found = set(combinations(everybody, 2))
        else:
            solutions = [at for at in everybody if self.works[at].origin == "solution"]
            found = {*_sharing_rare_traces(self._traces, self.rarity, families), *_links(families)}
            found.update((at, solution) for solution in solutions for at in everybody)
            for family in families:
                found.update(combinations(family, 2) if len(family) <= _WHOLE_FAMILY_UP_TO else ())
        candidates = defaultdict(list)
        for one, other in sorted(found):
            if self.works[one].origin == "class":
                candidates[one].append(other)
        return candidates


def _seem_related(pair: Pair) -> bool:
    """Several versions of one source each make the others' traces less rare, which may keep them all unflagged."""
    return pair.score >= _RELATED_SCORE and pair.likeness.code_in_common >= _RELATED_CODE


def _sharing_rare_traces(
    programs: Sequence[Traces], rarity: Rarity, families: Sequence[Sequence[int]]
) -> Iterator[tuple[int, int]]:
    """Only a family's first member is looked up, or a program's relatives would crowd out everybody else."""
    holders: dict[int, list[int]] = defaultdict(list)
    rarest = {}
    for head in (family[0] for family in families):
        keys: list[int] = []
        for kind, most in (("code", _RAREST), ("wording", _RAREST // 4), ("comments", _RAREST // 4), ("board", 8)):
            counts = rarity.counts[kind]
            keys += sorted((key for key in programs[head][kind] if counts[key] > 1), key=counts.__getitem__)[:most]
        rarest[head] = keys
        for key in keys:
            if len(holders[key]) < _HOLDERS:
                holders[key].append(head)
    for head, keys in rarest.items():
        votes = Counter(holder for key in keys for holder in holders[key] if holder != head)
        for other in heapq.nlargest(_CANDIDATES, votes, key=votes.__getitem__):
            yield min(head, other), max(head, other)


def _usual_score(scores: Mapping[tuple[int, int], Likeness], families: Sequence[Sequence[int]]) -> float:
    """The median, over the families, of the best score with anybody else that is too low to be flagged."""
    family_of = {member: family[0] for family in families for member in family}
    best: dict[int, float] = defaultdict(float)
    for (one, other), likeness in scores.items():
        if other in family_of and family_of[one] != family_of[other] and likeness.score < LEAST_SCORE:
            for family in (family_of[one], family_of[other]):
                best[family] = max(best[family], likeness.score)
    return median(best.values()) if best else 0.0


def _links(families: Iterable[Sequence[int]]) -> Iterator[tuple[int, int]]:
    return ((family[0], member) for family in families for member in family[1:])


def _joined(size: int, links: Iterable[tuple[int, int]]) -> list[list[int]]:
    """The numbers below `size`, in the groups that the links make, all in order."""
    parent = list(range(size))

    def root(at: int) -> int:
        while parent[at] != at:
            parent[at] = parent[parent[at]]
            at = parent[at]
        return at

    for link in links:
        low, high = sorted(map(root, link))
        parent[high] = low
    groups = defaultdict(list)
    for at in range(size):
        groups[root(at)].append(at)
    return list(groups.values())
