"""Decides whether a search that got stuck proves a fault, or only shows that the search is too weak.

A search proves one if it tried everything among a few draws, or if the value that it sought is in no game at all.
Otherwise it takes games that are lined up, or a place that no draw changes, and the same failure more than once.
"""

from collections import Counter
from collections.abc import Hashable, Sequence

from grader.judge.solution.fitting import Fit
from grader.judge.solution.searching import Pair, Search
from grader.judge.solution.sentences import Datum
from grader.judge.solution.signs import FEW_DRAWS, is_a_drawn_value

LINED_UP = 0.45
WELL_LINED_UP = 0.8
_A_FAIR_PART = 0.2
NEARLY_ALL = 0.9
_TIMES_EACH = 12
"""If the words that come have come this often, one that never has is missed by chance once in 160,000 times."""
_REPEATS_THAT_PROVE = 2
_MANY_STEERED = 5


class Evidence:
    def __init__(self, fit: Fit, pairs: Sequence[Pair], agreed: Sequence[Pair]) -> None:
        """`agreed` grows as searches succeed."""
        self._fit, self._pairs, self._agreed = fit, pairs, agreed
        self._stuck: Counter[Hashable] = Counter()
        self.share_agreeing = sum(pair.mismatch is None for pair in pairs) / len(pairs)

    def proves(self, search: Search, is_forwards: bool) -> bool:
        """A search through many draws can get stuck on a right program, and so needs other evidence beside it."""
        mismatch, score = search.pair.mismatch, self._fit.score
        assert mismatch
        if (search.is_complete and search.draws <= FEW_DRAWS) or self._is_never_given(search, is_forwards):
            return True
        is_miscount = mismatch.topic.sort == "case" and bool(mismatch.due_value)
        hangs_on_draws = is_a_drawn_value(search) or is_miscount
        is_lined_up = score >= (WELL_LINED_UP if hangs_on_draws else LINED_UP) and not search.has_moved
        # If games agree only once they are steered, the score comes from the turns before the draws.
        is_steered = self.share_agreeing < _A_FAIR_PART and len(self._agreed) >= _MANY_STEERED
        is_lined_up &= not is_steered or set(search.pair.due.sizes) == set(search.pair.said.sizes)
        is_lined_up |= search.is_complete and self.share_agreeing >= NEARLY_ALL
        is_about_rules = search.is_complete and search.alternatives <= 1 and not (mismatch.in_stream or is_miscount)
        if not is_lined_up and not is_about_rules:
            return False
        self._stuck[is_forwards, mismatch.behaviour] += 1
        if is_lined_up and search.is_complete and search.alternatives <= 1:
            return True
        repeats = _REPEATS_THAT_PROVE + (not is_lined_up) + (not search.is_complete) * len(self._agreed)
        return self._stuck[is_forwards, mismatch.behaviour] >= repeats

    def _is_never_given(self, search: Search, is_forwards: bool) -> bool:
        """Whether the value that was sought is in none of the games of the side that was steered."""
        mismatch = search.pair.mismatch
        assert mismatch
        if not is_a_drawn_value(search):
            return False
        games = [pair.said if is_forwards else pair.due for pair in (*self._pairs, *self._agreed)]
        place, text = (mismatch.said, mismatch.due_value) if is_forwards else (mismatch.due, mismatch.said_value)
        alike = (
            each
            for played in games
            for turn in played.turns
            for each in turn.sentences
            if place and each.frame == place.frame
        )
        given = Counter(_letters(datum) for each in alike for run in each.runs for datum in run)
        if given[_letters(Datum(text, text))]:
            return False
        # Where most values have come only once, one that has not come yet proves nothing.
        are_all_seen = sum(times == 1 for times in given.values()) < given.total() / 10
        is_sure_by_count = given.total() > _TIMES_EACH * len(given) and all(text.isalpha() for text in given)
        return is_sure_by_count or (search.is_complete and (are_all_seen or search.is_at_an_end))


def _letters(datum: Datum) -> str:
    """Alike for a word and for any jumble of it."""
    return "".join(sorted(datum.text.casefold())) if datum.text.isalpha() else datum.text
