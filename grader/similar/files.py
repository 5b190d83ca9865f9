"""`similar.json`, its page, and the lines for the terminal."""

import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote

from grader.report import pages
from grader.report.alike import SIMILAR_FILE, SIMILAR_PAGE
from grader.report.characters import visible
from grader.report.feedback import counted
from grader.similar.pairs import ALL_PAIRS_UP_TO, Comparison, Pair
from grader.similar.passages import Evidence
from grader.similar.work import Work
from grader.written import write_own

FORMAT = 1
_TEMPLATES = Path(__file__).with_name("templates")
_MOST_UNFLAGGED = ALL_PAIRS_UP_TO**2 // 2
_MOST_SHOWN = 100
_MOST_CHARACTERS_SHOWN = 2_000_000
_NEXT_CLOSEST = 5
_MOST_SAID = 10


class Section:
    """What is said of one exercise's class."""

    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison
        self.flagged = [pair for pair in comparison.pairs if pair.flagged]
        self.students = sum(work.origin == "class" for work in comparison.works)
        self.earlier = sum(work.origin == "earlier" for work in comparison.works)
        self.has_solution = any(work.origin == "solution" for work in comparison.works)
        others = [pair for pair in comparison.pairs if not pair.flagged]
        self.expected = [pair for pair in others if pair.same_owner and pair.score >= comparison.threshold]
        self.next_closest = [
            Evidence(comparison, pair) for pair in [p for p in others if not p.same_owner][:_NEXT_CLOSEST]
        ]

    @cached_property
    def evidence(self) -> dict[Pair, Evidence]:
        """Of as many flagged pairs as a page can hold. Each program's closest pair goes before anybody's second."""
        seen: set[Work] = set()
        is_repeat = {}
        for pair in self.flagged:
            is_repeat[pair] = seen.issuperset((pair.one, pair.other))
            seen.update((pair.one, pair.other))
        found, room = {}, _MOST_CHARACTERS_SHOWN
        for pair in sorted(self.flagged, key=is_repeat.__getitem__)[:_MOST_SHOWN]:
            if room > 0:
                found[pair] = Evidence(self.comparison, pair)
            room -= sum(len(text) for work in (pair.one, pair.other) for text in work.sources.values())
        return found

    def clusters(self) -> list[tuple[Sequence[Work], list[Pair]]]:
        """Each with its flagged pairs."""
        found: list[tuple[Sequence[Work], list[Pair]]] = [(cluster, []) for cluster in self.comparison.clusters]
        pairs_of = {work: pairs for cluster, pairs in found for work in cluster}
        for pair in self.flagged:
            pairs_of[pair.one].append(pair)
        return found


def write_files(out: Path, comparisons: Sequence[Comparison], has_class_page: bool) -> list[str]:
    """Returns what to tell the instructor: nothing if no pair stands out."""
    sections = [Section(comparison) for comparison in comparisons]
    styles, scripts = ((pages.TEMPLATES / f"page.{kind}", _TEMPLATES / f"similar.{kind}") for kind in ("css", "js"))
    template = pages.environment(_TEMPLATES).get_template("similar.html")
    page = template.render(pages.assets(styles, scripts), sections=sections, has_class_page=has_class_page, quote=quote)
    write_own(out / SIMILAR_PAGE, visible(page))
    write_own(out / SIMILAR_FILE, _as_json(sections))
    if not (clusters := [cluster for comparison in comparisons for cluster in comparison.clusters]):
        return []
    lines = [f"More alike than the rest of the class, which changes no score (see {out / SIMILAR_PAGE}):"]
    for cluster in clusters[:_MOST_SAID]:
        more = f"; and {len(cluster) - _MOST_SAID:,} more" if cluster[_MOST_SAID:] else ""
        lines.append(f"  {'; '.join(work.label for work in cluster[:_MOST_SAID])}{more}")
    return lines + ([f"  and {counted(len(clusters) - _MOST_SAID, 'more set')}"] if clusters[_MOST_SAID:] else [])


def _as_json(sections: Sequence[Section]) -> str:
    """One pair to a line."""
    pairs = [
        _record(section, pair)
        for section in sections
        for rank, pair in enumerate(section.comparison.pairs)
        if pair.flagged or rank < _MOST_UNFLAGGED
    ]
    pairs.sort(key=lambda record: -record["score"])
    clusters = [
        {"students": [work.student for work in cluster], "names": [work.label for work in cluster]}
        for section in sections
        for cluster in section.comparison.clusters
    ]
    listed = ",\n".join(map(json.dumps, pairs))
    return f'{{"format": {FORMAT}, "clusters": {json.dumps(clusters)}, "pairs": [\n{listed}\n]}}\n'


def _record(section: Section, pair: Pair) -> dict[str, Any]:
    record = {
        "students": [pair.one.student, pair.other.student],
        "score": round(pair.score, 4),
        "flagged": pair.flagged,
        "with": pair.other.origin,
        "same_owner": pair.same_owner,
        "shares": {kind: round(share, 2) for kind, share in pair.likeness.shares.items()},
    }
    if pair.flagged and pair in section.evidence:
        record["reasons"] = [reason._asdict() for reason in section.evidence[pair].reasons]
    return record
