"""Makes the checks from the solution's own cases, so that one mistake costs a part and not everything."""

from collections import Counter
from collections.abc import Sequence

from grader.judge.judgement import RUNS
from grader.judge.solution.mismatch import Topic, slug_of, topics_of
from grader.judge.solution.rules import Rules
from grader.judge.solution.sentences import ROW, Frame, Sentence
from grader.spec.model import Check

WORDING, FLOW, DRAWS, FILES = "wording", "flow", "draws", "files"

_MOST_OF_A_SORT = {"refusal": 3, "case": 5, "value": 4}
_OTHERS = {
    "refusal": (
        "other-refusals",
        "Refuses other bad answers",
        "It refuses a bad answer to each of the other questions.",
    ),
    "case": (
        "other-messages",
        "Says the other messages when they are due",
        "Each other message comes when it is due, and only then.",
    ),
    "value": ("other-values", "Shows the other values rightly", "The other values that it shows are right."),
}
_LONGEST_QUOTE = 48


class Rubric:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._check_of: dict[Topic, str] = {}
        counts = Counter(topic for due in rules.all_dues for topic in topics_of(due, rules))
        valued = {topic.frame for topic in counts if topic.sort == "value"}
        own: list[Check] = []
        for sort, most in _MOST_OF_A_SORT.items():
            topics = [
                topic for topic in counts if topic.sort == sort and not (sort == "case" and topic.frame in valued)
            ]
            apart = topics if len(topics) <= most else sorted(topics, key=lambda topic: -counts[topic])[: most - 1]
            for topic in (topic for topic in topics if topic in apart):
                own.append(self._check(topic, [check.id for check in own]))
                self._check_of[topic] = own[-1].id
            if len(apart) < len(topics):
                name, title, rule = _OTHERS[sort]
                own.append(Check(name, title, 0, rule))
                self._check_of |= {topic: name for topic in topics if topic not in apart}
        if Topic("file") in counts:
            self._check_of[Topic("file")] = FILES
            own.append(
                Check(FILES, "Writes its files rightly", 0, "Each file has its name, and holds the right values.")
            )
        if rules.questions or not own:
            own.append(
                Check(
                    FLOW,
                    "Asks and ends when it should",
                    0,
                    "It asks its questions in order, and ends when the rules say.",
                )
            )
        if rules.is_random:
            own.append(
                Check(
                    DRAWS,
                    "Draws at random, and fairly",
                    0,
                    "It draws each value from its whole range with the right chances, and shows no secret.",
                )
            )
        self._fallback = FLOW if rules.questions else own[0].id
        self.checks = (
            Check(
                RUNS,
                "Runs without crashing or hanging",
                0,
                "It compiles, and neither crashes nor hangs on legal input.",
            ),
            *own,
            Check(
                WORDING,
                "Uses the assignment's words",
                0,
                "Its lines are written as in the sample runs, with no others.",
            ),
        )

    def check_of(self, topic: Topic) -> str:
        return self._check_of.get(topic) or self._check_of.get(Topic("value", topic.frame), self._fallback)

    def _check(self, topic: Topic, taken: Sequence[str]) -> Check:
        text = quoted(self._example(topic))
        if topic.sort == "refusal":
            verb, title, rule = (
                "refuses",
                f"Refuses a bad answer to {text}",
                f"It refuses a bad answer to {text}, and takes every good one.",
            )
        elif topic.sort == "case":
            verb, title, rule = (
                "says",
                f"Says {text} when it is due",
                f"It says {text} when the rules call for that, and only then.",
            )
        elif topic.frame == ROW:
            verb, title, rule = (
                "draws-picture",
                "Draws its picture rightly",
                "Each row of its picture is right, with every mark in its place.",
            )
        else:
            verb, title, rule = (
                "shows",
                f"Shows the right values in {text}",
                f"The values in lines such as {text} are right.",
            )
        name = "-".join([verb, *slug_of(topic.frame, self._rules)])
        return Check(name if name not in taken else f"{name}-{len(taken) + 1}", title, 0, rule)

    def _example(self, topic: Topic) -> Sentence | None:
        frame: Frame = topic.frame
        return self._rules.examples.get(frame)


def quoted(sentence: Sentence | None) -> str:
    if sentence is None:
        return "its question"
    text = " ".join(sentence.text.split())
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[: _LONGEST_QUOTE - 3]}..."'
