"""A built submission, ready to play any number of games in one host process."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import repeat, takewhile
from typing import Any

from grader.errors import NotGraded
from grader.plan import Plan
from grader.play.budget import Budget
from grader.play.channel import Channel, ProcessLost
from grader.play.command import Command
from grader.play.draws import mix
from grader.play.game import End, Game
from grader.play.meter import Overrun
from grader.play.wire import plan_field, read_game, typed_field
from grader.play.working_folder import WorkingFolder
from grader.result import Location, ProgramError

Reply = Callable[[Game], str | None]

_PATIENCE = 60
"""Once its broken games have cost this much, the rest are skipped. Costs are counted, so that load changes nothing."""
_PATIENCE_WITH_SINGLE_GAMES = 80
"""A game that is played alone, such as a sample run, often decides a check alone."""
_COST_OF_RESTART = 8
_COST_OF_LIMIT = {"cpu": 4, "memory": 1, "file": 1, "threads": 1}
_MOST_RECEIVED = 64
"""All of a program's games together may take this many times the limit on one game's output, in memory."""
_MOST_REPLIES = 1000
_LARGEST_BATCH = 256
_TRIES_AT_ENDING_THE_INPUT = 3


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
class Tracing:
    setup: Sequence[str]
    """In place of `Build.setup`, for a host that records the lines that run."""
    lines: frozenset[Location]
    """Those that could run."""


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
    furnish: Callable[[], object]
    """Lays the submission's data files out in the scratch folder."""
    lean_command: Command
    """With less memory, for a program that has filled it once."""
    loop_speed: int = 1
    cpu_grace: float = 0.1
    """The seconds that the runtime may work on its own account in one game."""
    sees_line_ends: bool = False
    """Whether the program reads in a way that can tell an Enter of CR LF from one of LF."""
    facts: Sequence[Fact] = ()
    notes: Sequence[str] = ()
    tracing: Callable[[], Tracing] | None = None
    started: Channel | None = field(default=None, compare=False)
    """A host that was started while the submission compiled."""


class Program:
    def __init__(self, build: Build, seed: int, sources: Mapping[str, str], supplied: Mapping[str, bytes]) -> None:
        """`supplied` are the instructor's data files, for every game."""
        self.build = build
        self.language = build.language
        self.sources = sources
        """The text of the files that the program is made of, by path."""
        self.broken_games: list[Game] = []
        """The scored games that crashed or passed a limit. What a called function raises is its answer."""
        self.types_crlf = False
        """Whether Enter sends CR LF in every game."""
        self._reads_to_the_end = False
        self._tries_at_ending = _TRIES_AT_ENDING_THE_INPUT
        self._seed = mix(seed % 2**64, 0)
        self._budget = Budget(build.command.limits, build.loop_speed)
        self._channel = build.started
        self._loaded = False
        self._setup = build.setup
        self._command = build.command
        self._folder = WorkingFolder(build.command, build.furnish, supplied)
        self._cost = {True: 0.0, False: 0.0}  # of the scored games, and of the others
        self._received = 0
        self._batch = self._largest_batch = _LARGEST_BATCH

    def play(self, plan: Plan, reply: Reply | None = None) -> Game:
        """Play one game. Once `plan.inputs` run out, `reply` sees the game so far and types on, or gives None."""
        return self._with_input_ended(self._play_some([plan], reply, _PATIENCE_WITH_SINGLE_GAMES)[0])

    def play_all(self, plans: Iterable[Plan]) -> list[Game]:
        """Play several games in one round trip."""
        waiting = list(plans)
        patience = _PATIENCE_WITH_SINGLE_GAMES if len(waiting) == 1 else _PATIENCE
        games: list[Game] = []
        while len(games) < len(waiting):
            games += self._play_some(_sharing_files(waiting[len(games) : len(games) + self._batch]), None, patience)
        return list(map(self._with_input_ended, games))

    def has_constant_seed(self, inputs: Sequence[str] = (), args: Sequence[str] = ()) -> bool:
        """Whether it seeds a generator alike whatever the time. `inputs` and `args` get it as far as its draws."""
        plan = Plan(tuple(inputs), args=tuple(args), cut_after=20_000, scored=False)
        games = self.play_all(replace(plan, seed=-number) for number in range(1, 6))
        return bool(set.intersection(*(set(game.seeds) for game in games)))

    def all_lines(self) -> frozenset[Location]:
        """The source lines that could be among a traced game's `lines`."""
        return self._tracing.lines

    def close(self) -> None:
        self._stop_host()
        self._folder.empty()

    @cached_property
    def _tracing(self) -> Tracing:
        return self.build.tracing() if self.build.tracing else Tracing(self.build.setup, frozenset())

    def _with_input_ended(self, game: Game) -> Game:
        """A program that collects lines until there are no more seems only to wait. What it does at the end tells."""
        if game.end is not End.WAITING or not game.reads or game.plan.end_input or not _is_idle_since_reading(game):
            return game
        plan = replace(game.plan, end_input=True)
        if not self._reads_to_the_end and self._tries_at_ending:
            self._tries_at_ending -= 1
            trial = self.play(replace(plan, scored=False))
            self._reads_to_the_end = not trial.broke and len(trial.draws) > len(game.draws)
        return self.play(plan) if self._reads_to_the_end else game

    def _play_some(self, plans: Sequence[Plan], reply: Reply | None, patience: int) -> list[Game]:
        """The host gives up the rest of a request after a hang or a write, so that both can be dealt with first."""
        if self._cost[plans[0].scored] >= patience:
            return [Game(plans[0], End.SKIPPED)]
        games: list[Game] = []
        if self.types_crlf:
            plans = [plan if plan.crlf else replace(plan, crlf=True) for plan in plans]
        try:
            self._prepare_for(plans)
            channel = self._host()
            streams = [mix(self._seed, plan.seed) >> 1 for plan in plans]
            fields = map(plan_field, plans, streams, repeat(self._budget))
            channel.request("ask" if reply else "play", *fields)
            for plan, stream in zip(plans, streams, strict=True):
                game, wrote = self._receive(channel, plan, stream, reply)
                again = self._budget.gives_second_chance(game)
                games.append(self.play(game.plan, reply) if again else self._counted(game))
                if wrote or game.end is End.LIMIT or self._channel is None:
                    break
        except Overrun as overrun:
            self._restart(plans[len(games)])
            self._reset_files()
            self._largest_batch = 1
            # The host runs ahead of its replies, so a later game may be to blame: that is seen by playing singly.
            # CPU time is counted only while one reply is awaited, and is too slow to use up twice.
            if overrun.limit == "cpu" or len(games) == len(plans) - 1:
                games.append(self._counted(Game(plans[len(games)], End.LIMIT, limit=overrun.limit)))
        except ProcessLost as lost:
            self._stop_host()
            raise HostFault(f"The program could not be played: {lost}") from lost
        except BaseException:
            self._stop_host()  # its next reply would belong to this request
            raise
        self._batch = min(max(len(games), 1) if len(games) < len(plans) else 2 * self._batch, self._largest_batch)
        return games

    def _prepare_for(self, plans: Sequence[Plan]) -> None:
        if any(plan.trace for plan in plans) and self._setup != self._tracing.setup:
            self._setup = self._tracing.setup
            if self._loaded:
                self._stop_host()
        if not self._folder.holds(plans[0].files):
            if not self._folder.is_as_built:
                self._reset_files()
            self._folder.lay(plans[0].files)
            if self._channel:
                self._channel.meter.count_files_anew()

    def _host(self) -> Channel:
        self._channel = self._channel or Channel(self._command)
        if not self._loaded:
            self._channel.request(*self._setup)
            self._loaded = True
        return self._channel

    def _stop_host(self) -> None:
        if self._channel:
            self._channel.close()
        self._channel, self._loaded = None, False

    def _restart(self, plan: Plan) -> None:
        self._stop_host()
        self._cost[plan.scored] += _COST_OF_RESTART

    def _reset_files(self) -> None:
        """No game sees what an earlier one wrote."""
        if not self._folder.empty():
            self._stop_host()  # on Windows, a file that it still has open cannot be deleted
            self._folder.empty()
        self._folder.furnish()

    def _receive(self, channel: Channel, plan: Plan, stream: int, reply: Reply | None) -> tuple[Game, bool]:
        """The game, and whether it wrote to a file."""
        stopped = False
        # The host stops a game at its CPU limit itself, unless the game has seized it up.
        cpu_seconds = self._budget.allowed("cpu", plan) / 1000 + self.build.cpu_grace
        while True:
            header, body = channel.reply(cpu_seconds)
            game = self._game(plan, stream, header, body)
            if not header.get("asking"):
                break
            line = reply(game) if reply and len(plan.inputs) < _MOST_REPLIES else None
            if line is not None:
                channel.request("type", typed_field(plan, line))
                plan = plan.then_typing(line)
            elif stopped:
                raise ProcessLost("its host asked for input after the last line")
            else:
                stopped = True
                channel.request("stop")
        self._count_size(channel.received)
        if plan.scored and header.get("lacks"):
            raise NotGraded(str(header["lacks"])[:300])
        most_kb = self._command.limits.output_kb
        if plan.scored and game.limit == "output" and max(header["reads"][::2], default=0) > most_kb * 1024 / 2:
            # It went on asking for input, so it is no endless loop.
            raise NotGraded(f"The program prints more than {most_kb} KB in a game. Raise `output_kb` under `limits`.")
        if header.get("spent"):
            self._restart(plan) if game.end is End.LIMIT else self._stop_host()
        if wrote := bool(header.get("wrote")):
            if channel.meter.wrote_too_much():
                game = replace(game, end=End.LIMIT, limit="file", error=None)
                self._stop_host()
            else:
                self._folder.check_room(game.error.message if game.error else "")
                game = replace(game, written=self._folder.written(self._count_size))
            self._reset_files()
        return game, wrote

    def _count_size(self, size: int) -> None:
        self._received += size
        if self._received > (most := _MOST_RECEIVED * max(self._command.limits.output_kb, 4096) * 1024):
            raise NotGraded(
                f"The program's games print or draw more than the grader keeps (it would take {most >> 20} MB)."
            )

    def _game(self, plan: Plan, stream: int, header: Any, body: bytes) -> Game:
        try:
            game = read_game(plan, stream, header, body, self.build.files, str(self._command.scratch))
            if game.end is not End.LIMIT and "asking" not in header:
                self._budget.record_use(
                    loops=int(header["loops"]),
                    cpu=int(header["cpu"]),
                    output=len(body),
                    draws=len(game.draws),
                )
        except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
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
            self._cost[game.plan.scored] += _COST_OF_LIMIT.get(game.limit, 0)
            if game.limit == "memory" and game.plan.scored and self._command is self.build.command:
                self._stop_host()
                self._command = self.build.lean_command
        if game.broke and game.plan.scored and not (game.plan.call and game.end is End.CRASHED):
            self.broken_games.append(game)
        return game


def _is_idle_since_reading(game: Game) -> bool:
    last = game.reads[-1]
    return last.at == len(game.output) and last.draws_before == len(game.draws)


def _sharing_files(plans: Sequence[Plan]) -> list[Plan]:
    """The first plans that can be played without laying out other files."""
    return list(takewhile(lambda plan: plan.files == plans[0].files, plans))
