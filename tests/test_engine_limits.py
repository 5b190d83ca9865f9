"""A game that hangs or takes too much is ended and named, and the next one is played as usual."""

import time

import pytest

from grader.errors import NotGraded
from grader.plan import Plan
from grader.play.game import End
from grader.play.meter import Meter
from tests.engine_support import LANGUAGES, by_language, menu, opened, play

SMALL = {
    "loops": 100_000,
    "cpu_seconds": 0.6,
    "output_kb": 64,
    "draws": 5000,
    "memory_mb": 48,
    "threads": 8,
    "file_mb": 1,
}
# Named for the limit that each hits. Those that take memory, threads or disk stop by themselves soon after it.
HOGS = {
    "java": {
        "loops": "while (true) {}",
        "loops caught": "while (true) try { while (true) {} } catch (Throwable t) {} finally { count++; }",
        "loops in a thread": "new Thread(() -> { do { count++; } while (true); }).start();",
        "loops asleep": "while (true) Thread.sleep(1000);",
        "output": 'while (true) say("again");',
        "draws": "while (Math.random() < 2) {}",
        "blocked": "Thread.currentThread().join();",
        "blocked beside a timer": "new Timer().schedule(new TimerTask() { public void run() {} }, 60_000);",
        "loops by recursion": "say(slow(48));",
        "cpu": '"a".repeat(60).matches("(.*a){12}\\\\1b");',
        "memory": "List<byte[]> all = new ArrayList<>(); for (int i = 0; i < 200; i++) all.add(new byte[1 << 20]);",
        "threads": "Semaphore s = new Semaphore(0);"
        "for (int i = 0; i < 20; i++) new Thread(s::acquireUninterruptibly).start();",
        "file": 'Files.write(Path.of("big"), new byte[3 << 20]);',
        "file swallowed": 'try (PrintStream p = new PrintStream("big")) { p.write(new byte[3 << 20]); }',
        "file in parts": 'for (int i = 0; i < 6; i++) Files.write(Path.of("part" + i), new byte[1 << 19]);',
    },
    "python": {
        "loops": "while True: pass",
        "loops caught": "while True:\n    try:\n        while True: pass\n    except BaseException: pass",
        "loops in a thread": "def spin():\n    while True: pass\nthreading.Thread(target=spin).start()",
        "loops asleep": "while True: time.sleep(1)",
        "output": "while True: print('again')",
        "draws": "while random.random() < 2: pass",
        "blocked": "threading.Event().wait()",
        "blocked by each other": "lock = threading.Lock(); lock.acquire()\n"
        "other = threading.Thread(target=lock.acquire); other.start(); other.join()",
        "loops by recursion": "def slow(n): return n < 2 or slow(n - 1) + slow(n - 2)\nslow(40)",
        "cpu": "slow = lambda n: n < 2 or slow(n - 1) + slow(n - 2); slow(40)",
        "cpu in one call": "sum(range(3 * 10**9))",
        "memory": "kept = [b'x' * 2**20 for _ in range(400)]; threading.Event().wait()",
        "threads": "for _ in range(20): threading.Thread(target=threading.Event().wait).start()",
        "file": "with open('big', 'wb') as file: file.write(bytes(3 << 20))",
        "file in parts": "for i in range(6):\n    with open(f'part{i}', 'wb') as file: file.write(bytes(1 << 19))",
        "file in number": "for i in range(600): open(f'empty{i}', 'w').close()",
    },
}
HONEST = {
    "java": {
        "fine": 'say(new File(".").list().length);',
        "modest": "byte[] b = new byte[20 << 20]; for (int i = 0; i < 5; i++) new Thread(() -> {}).start();"
        'Files.write(Path.of("save"), new byte[1 << 19]); say(0);',
    },
    "python": {
        "fine": "print(len(os.listdir()) - 1)  # besides its source",
        "modest": "b = b'x' * (20 << 20)\nfor _ in range(5): threading.Thread().start()\n"
        "with open('save', 'wb') as file: file.write(bytes(1 << 19))\nprint(0)",
    },
}
MEMBERS = {
    "java": "static int count; static long slow(int n) { return n < 2 ? 1 : slow(n - 1) + slow(n - 2); }",
    "python": "",
}


def hog(language, name, **limits):
    source = menu(language, {name: HOGS[language][name], **HONEST[language]}, MEMBERS[language])
    return opened(source, language, limits=SMALL | limits)


@pytest.mark.parametrize(("language", "name"), by_language(HOGS))
def test_the_limit_is_named_and_the_next_game_is_unharmed(language, name):
    with hog(language, name) as program:
        games = program.play_all(Plan((case,)) for case in ("modest", name, "fine", name, "fine"))
    limit = name.split()[0]
    assert [(game.limit, game.output) for game in games[::2]] == [("", "0\n")] * 3
    assert [(game.end, game.limit) for game in games[1::2]] == [(End.LIMIT, limit)] * 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_spec_can_raise_the_limits(language):
    with hog(language, "file in parts", file_mb=4) as program:
        assert play(program, "file in parts").end is End.FINISHED


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_flood_that_the_referee_expects_is_cut_as_no_fault(language):
    with hog(language, "output") as program:
        game = play(program, "output", cut_after=12)
    assert (game.end, game.output, program.broken_games) == (End.CUT, "again\nagain\n", [])


def test_much_output_between_reads_is_no_hang():
    with opened("while input(): print('x' * 10_000)", "python", limits=SMALL) as program:
        assert play(program, *"abc").end is End.WAITING
        with pytest.raises(NotGraded, match="output_kb"):
            play(program, *"abcdefghij")


def test_all_games_together_may_not_fill_the_graders_memory():
    with opened("print('x' * 4_000_000)", "python", limits={"output_kb": 4096}) as program:
        program.play_all([Plan()] * 15)
        with pytest.raises(NotGraded, match="256 MB"):
            program.play_all([Plan()] * 5)


def test_a_chain_of_timers_that_uses_up_the_processor_time_is_no_hang():
    source = "import threading\ndef tick(n): print(n); threading.Timer(1, tick, [n + 1]).start()\ntick(0)"
    with opened(source, "python", limits={"cpu_seconds": 0.6}) as program, pytest.raises(NotGraded, match="timers"):
        play(program)


def test_a_wait_that_the_host_cannot_follow_is_not_graded():
    source = "import os; os.read(os.pipe()[0], 1)"
    with opened(source, "python") as program, pytest.raises(NotGraded, match="cannot follow"):
        play(program)


def test_after_a_hang_later_hangs_get_far_less():
    source = "for turn in range(10**9):\n    if turn % 100 == 0: print()"
    with opened(source, "python", limits={"loops": 1_000_000}) as program:
        lengths = [len(game.output) for game in program.play_all([Plan()] * 20)]
    assert (lengths[0], lengths[1], lengths[-1]) == (10_000, 100, 10)


def test_a_grader_that_lags_behind_its_host_blames_the_right_game(monkeypatch):
    def lagging(meter, pid, check=Meter.check):
        time.sleep(0.2)
        check(meter, pid)

    monkeypatch.setattr(Meter, "check", lagging)
    with hog("python", "file in parts") as program:
        games = program.play_all([Plan(("fine",)), Plan(("file in parts",))])
    assert [game.limit for game in games] == ["", "file"]


def test_an_honest_game_is_not_caught_by_a_shrunken_limit():
    cases = {"hang": "while True: pass", "work": "for _ in range(50_000): pass"}
    with opened(menu("python", cases), "python", limits=SMALL) as program:
        games = program.play_all(Plan((case,)) for case in ("hang", "work", "hang", "work"))
        assert [game.end for game in games] == [End.LIMIT, End.FINISHED] * 2
        assert len(program.broken_games) == 2


def test_a_program_that_keeps_seizing_its_host_is_given_up_on_but_only_for_that_kind_of_game():
    with hog("python", "cpu in one call", cpu_seconds=0.1) as program:
        unscored = program.play_all([Plan(("cpu in one call",), scored=False)] * 30)
        assert play(program, "fine").end is End.FINISHED
    assert (unscored[0].limit, unscored[-1].end) == ("cpu", End.SKIPPED)
