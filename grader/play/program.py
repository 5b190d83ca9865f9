"""A built submission, ready to play any number of games in one host process."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from grader.errors import NotGraded
from grader.plan import Plan
from grader.play.budget import Budget
from grader.play.channel import Channel, Overrun, ProcessLost, encode
from grader.play.draws import mix
from grader.play.game import End, Game
from grader.play.launcher import Command
from grader.play.wire import plan_field, read_game
from grader.result import Location, ProgramError

Reply = Callable[[Game], str | None]

_MOST_RESTARTS = 6
_MOST_REPLIES = 1000


class DoesNotCompile(Exception):
    def __init__(self, errors: Sequence[ProgramError]) -> None:
        self.errors = tuple(errors)


class HostFault(Exception):
    """The host died or babbled. That may be the machine's doing, so it is worth one more try."""


@dataclass(frozen=True)
class Fact:
    """Something seen in the code, such as a missing `break`. It never costs a point itself."""

    id: str
    location: Location


@dataclass(frozen=True)
class Build:
    """What a language makes of a submission."""

    language: str
    runtime: str
    command: Command
    setup: Sequence[str]
    """The fields of the host's first request, which carries the program."""
    files: Mapping[str, str]
    """The student's path for each name that the host uses in a stack frame."""
    lacks: Callable[[ProgramError], str | None]
    """What the grader would need, if this error is the grader's want and not the program's fault."""
    loop_speed: int = 1
    facts: Sequence[Fact] = ()
    notes: Sequence[str] = ()
    started: Channel | None = field(default=None, compare=False)
    """A host that was started while the submission compiled."""


class Program:
    def __init__(self, build: Build, seed: int) -> None:
        self.build = build
        self.language = build.language
        self.broken_games: list[Game] = []
        """The scored games that crashed or passed a limit."""
        self._seed = mix(seed % 2**64, 0)
        self._budget = Budget(build.command.limits, build.loop_speed)
        self._channel = build.started
        self._loaded = False
        self._restarts = 0

    def play(self, plan: Plan, reply: Reply | None = None) -> Game:
        """Play one game. Once `plan.inputs` run out, `reply` sees the game so far and types on, or gives None."""
        return self._play_some([plan], reply)[0]

    def play_all(self, plans: Iterable[Plan]) -> list[Game]:
        """Play several games in one round trip."""
        waiting = list(plans)
        games: list[Game] = []
        while len(games) < len(waiting):
            games += self._play_some(waiting[len(games) :], None)
        return games

    def has_constant_seed(self, inputs: Sequence[str] = ()) -> bool:
        """Whether it seeds a generator alike whatever the time. `inputs` get it as far as its draws."""
        games = self.play_all(
            Plan(tuple(inputs), seed=-number, cut_after=20_000, scored=False) for number in range(1, 6)
        )
        return bool(set.intersection(*(set(game.seeds) for game in games)))

    def close(self) -> None:
        if self._channel:
            self._channel.close()
        self._channel, self._loaded = None, False

    def _play_some(self, plans: Sequence[Plan], reply: Reply | None) -> list[Game]:
        """The host gives up the rest of a request after a hang, so that it can be sent with smaller limits."""
        if self._restarts >= _MOST_RESTARTS:
            return [Game(plan, End.SKIPPED) for plan in plans]
        games: list[Game] = []
        try:
            channel = self._host()
            fields = [plan_field(plan, self._stream(plan), self._budget) for plan in plans]
            channel.request("ask" if reply else "play", *fields)
            for plan in plans:
                games.append(self._receive(channel, plan, reply))
                if games[-1].end is End.LIMIT or self._channel is None:
                    break
        except Overrun as overrun:
            self._restart()
            games.append(self._counted(Game(plans[len(games)], End.LIMIT, limit=overrun.limit)))
        except ProcessLost as lost:
            self.close()
            raise HostFault(f"The program could not be played: {lost}") from lost
        return games

    def _host(self) -> Channel:
        self._channel = self._channel or Channel(self.build.command)
        if not self._loaded:
            self._channel.request(*self.build.setup)
            self._loaded = True
        return self._channel

    def _restart(self) -> None:
        self.close()
        self._restarts += 1

    def _stream(self, plan: Plan) -> int:
        return mix(self._seed, plan.seed) >> 1

    def _receive(self, channel: Channel, plan: Plan, reply: Reply | None) -> Game:
        while True:
            # The host stops a game at its CPU limit itself, unless the game has seized it up.
            header, body = channel.reply(self._budget.allowed("cpu", plan) / 1000 * 1.2 + 0.3)
            game = self._game(plan, header, body)
            if not header.get("asking"):
                break
            line = reply(game) if reply and len(plan.inputs) < _MOST_REPLIES else None
            if line is None:
                channel.request("stop")
            else:
                plan = replace(plan, inputs=(*plan.inputs, line))
                channel.request("type", encode(line + "\n"))
        if header.get("spent"):
            self._restart() if game.end is End.LIMIT else self.close()
        return self._counted(game)

    def _game(self, plan: Plan, header: Any, body: bytes) -> Game:
        try:
            game = read_game(plan, self._stream(plan), header, body, self.build.files)
            if game.end is not End.LIMIT:
                self._budget.record_use(
                    loops=int(header["loops"]),
                    cpu=int(header["cpu"]),
                    output=len(body),
                    draws=len(game.draws),
                )
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise ProcessLost("its host sent a reply that makes no sense") from error
        return game

    def _counted(self, game: Game) -> Game:
        if game.error:
            if game.plan.scored and (need := self.build.lacks(game.error)):
                raise NotGraded(need)
            if game.plan.scored and game.error.phase == "compile":
                raise DoesNotCompile([game.error])
        if game.end is End.LIMIT:
            self._budget.record_hit(game.limit, game.plan)
        if game.broke and game.plan.scored:
            self.broken_games.append(game)
        return game
