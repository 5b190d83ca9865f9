"""Says which checks a faulty program has shown to hold, so that one mistake costs a part and not everything."""

from collections.abc import Iterator, Sequence

from grader.judge.solution.comparing import Comparer
from grader.judge.solution.mismatch import FLOW_KINDS, Topic, topics_of
from grader.judge.solution.rubric import DRAWS, FLOW, WORDING, Rubric
from grader.judge.solution.rules import Due
from grader.judge.solution.searching import Pair
from grader.judge.solution.sentences import Turn


def checks_shown_to_hold(comparer: Comparer, pairs: Sequence[Pair], rubric: Rubric) -> set[str]:
    topics = {topic for pair in pairs for topic in _topics_passed(comparer, pair)}
    held = {rubric.check_of(topic) for topic in topics if topic.sort != "flow"}
    if not held and not any(pair.mismatch is None or pair.mismatch.turn > 1 for pair in pairs):
        return set()
    draws = any(pair.said.game.draws for pair in pairs)
    return held | {WORDING} | ({FLOW} if Topic("flow") in topics else set()) | ({DRAWS} if draws else set())


def _topics_passed(comparer: Comparer, pair: Pair) -> Iterator[Topic]:
    """A wrong value or message leaves the rest of its game to be judged. A wrong turn of the game does not."""
    refusals: list[Topic] = []
    for index, due, said in comparer.turns(pair.due, pair.said):
        if pair.said.game.broke and index == len(pair.said.typed):
            return
        mismatches = comparer.in_turn(due, said)
        wrong = [mismatch for mismatch in mismatches if not comparer.allows(mismatch)]
        failed = {mismatch.topic.frame for mismatch in wrong}
        passed = [topic for topic in topics_of(due, comparer.rules) if topic.frame not in failed]
        if any(mismatch.kind in FLOW_KINDS and not mismatch.in_stream for mismatch in mismatches):
            is_allowed = comparer.allows(mismatches[0])
            yield from passed if is_allowed else (each for each in passed if _is_shown(each, due, said, comparer))
            return
        if due.is_refusal:
            refusals += passed  # asking again is right only in a program that can also go on
        else:
            yield from refusals
            yield from (
                each for each in passed if not wrong or each.sort == "case" or _is_shown(each, due, said, comparer)
            )
    yield Topic("flow")


def _is_shown(topic: Topic, due: Due, said: Turn, comparer: Comparer) -> bool:
    if topic.sort == "case":
        return topic.frame in comparer.tongue.told(due, said)
    series = [each for each in due.series if topic == Topic("value", each.slot.frame)]
    return bool(series) and all(comparer.tongue.homes.find(each, said).count == len(each.items) for each in series)
