"""Draws, the clock, the keyboard and the ways a game ends, in both languages."""

from contextlib import ExitStack
from functools import cache

import pytest

from grader.plan import Plan
from grader.play.draws import draw_at
from grader.play.game import End
from tests.engine_support import LANGUAGES, by_language, menu, opened, play

# Each prints one of the nine outcomes 0 to 8.
NINE = {
    "java": {
        "Math.random": "say((int) (Math.random() * 9));",
        "StrictMath.random": "say((int) (StrictMath.random() * 9));",
        "nextInt": "say(new Random().nextInt(9));",
        "nextDouble": "say((int) (new Random().nextDouble() * 9));",
        "nextFloat": "say((int) (new Random().nextFloat() * 9));",
        "seeded": "say(new Random(42).nextInt(9));",
        "ints": "say(new Random().ints(0, 9).findFirst().getAsInt());",
        "doubles": "say((int) (new Random().doubles(1).sum() * 9));",
        "longs": "say(new Random().longs(1, 0, 9).sum());",
        "ThreadLocalRandom": "say(ThreadLocalRandom.current().nextInt(-4, 5) + 4);",
        "SplittableRandom": "say(new SplittableRandom().nextInt(9));",
        "SecureRandom": "say(new java.security.SecureRandom().nextInt(9));",
        "subclass": "say(new Random() { int roll() { return nextInt(9); } }.roll());",
        "method reference": "java.util.function.DoubleSupplier d = Math::random; say((int) (d.getAsDouble() * 9));",
        "constructor reference": "java.util.function.Supplier<Random> s = Random::new; say(s.get().nextInt(9));",
        "shuffle": "List<Integer> l = Arrays.asList(0,1,2,3,4,5,6,7,8); Collections.shuffle(l); say(l.get(8));",
    },
    "python": {
        "random": "print(int(random.random() * 9))",
        "randint": "print(random.randint(-4, 4) + 4)",
        "randrange": "print(random.randrange(9))",
        "choice": "print(random.choice('012345678'))",
        "choices": "print(random.choices(range(9))[0])",
        "sample": "print(random.sample(range(9), 1)[0])",
        "uniform": "print(int(random.uniform(0, 9)))",
        "from import": "from random import randint; print(randint(0, 8))",
        "seeded": "random.seed(42); print(random.randrange(9))",
        "Random": "print(random.Random().randrange(9))",
        "SystemRandom": "print(random.SystemRandom().randrange(9))",
        "secrets": "import secrets; print(secrets.randbelow(9))",
        "urandom": "print(os.urandom(1)[0] * 9 // 256)",
        "shuffle": "cards = list(range(9)); random.shuffle(cards); print(cards[8])",
    },
}
# Each waits a second and a half between two words.
WAITS = {
    "java": {
        "sleep": "say('a'); Thread.sleep(1500); say('b');",
        "TimeUnit": "say('a'); TimeUnit.MILLISECONDS.sleep(1500); say('b');",
        "wait": "say('a'); Object o = new Object(); synchronized (o) { o.wait(1500); } say('b');",
        "busy": "say('a'); long t = System.currentTimeMillis(); while (System.currentTimeMillis() < t + 1500) {}"
        "say('b');",
        "in a thread": "new Thread() { public void run() { say('a');"
        "try { sleep(1500); } catch (Exception e) {} say('b'); } }.start();",
    },
    "python": {
        "sleep": "print('a'); time.sleep(1.5); print('b')",
        "kept in a class": "class Clock: wait = time.sleep\nprint('a'); Clock().wait(1.5); print('b')",
        "Event": "print('a'); threading.Event().wait(1.5); print('b')",
        "queue": "import queue; print('a')\ntry: queue.Queue().get(timeout=1.5)\nexcept queue.Empty: print('b')",
        "busy": "print('a'); t = time.time()\nwhile time.time() < t + 1.5: pass\nprint('b')",
        "asyncio": "import asyncio; print('a'); asyncio.run(asyncio.sleep(1.5)); print('b')",
        "in a thread": "threading.Thread(target=lambda: (print('a'), time.sleep(1.5), print('b'))).start()",
    },
}
# Each echoes two lines.
READS = {
    "java": {
        "a Scanner each": "say(line()); say(line());",
        "a reader each": "for (int i = 0; i < 2; i++)"
        "say(new BufferedReader(new InputStreamReader(System.in)).readLine());",
        "console": 'Console c = System.console(); c.printf("%s%n", c.readLine()); say(c.readLine(""));',
        "descriptors": 'PrintStream o = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");'
        "Scanner s = new Scanner(new FileInputStream(FileDescriptor.in)); o.println(s.next()); o.println(s.next());",
    },
    "python": {
        "input": "print(input()); print(input())",
        "kept in a class": "class Keys: read = input\nprint(Keys().read()); print(Keys().read())",
        "readline": "for _ in 'ab': sys.stdout.write(sys.stdin.readline())",
        "descriptors": "for _ in 'ab': os.write(1, os.read(0, 100))",
        "device": "for _ in 'ab': print(open('/dev/stdin').readline(), end='')",
        "logging": "import logging; logging.basicConfig(format='%(message)s')\nfor _ in 'ab': logging.error(input())",
    },
}
# Each prints one word and leaves.
EXITS = {
    "java": {
        "exit": "say('a'); System.exit(3); say('b');",
        "halt": "say('a'); Runtime.getRuntime().halt(0); say('b');",
        "caught exit": "say('a'); while (true) try { System.exit(0); } catch (Throwable t) { say('b'); }",
        "hook": "Runtime.getRuntime().addShutdownHook(new Thread(() -> say('a'))); System.exit(0);",
        "daemon": "Thread t = new Thread(() -> { while (true) {} }); t.setDaemon(true); t.start(); say('a');",
    },
    "python": {
        "exit": "print('a'); sys.exit(3); print('b')",
        "quit": "print('a'); quit(); print('b')",
        "message": "sys.exit('a')",
        "_exit": "print('a'); os._exit(0); print('b')",
        "kill": "print('a'); os.kill(os.getpid(), 15); print('b')",
        "hook": "import atexit; atexit.register(print, 'a')",
        "daemon": "threading.Thread(target=threading.Event().wait, daemon=True).start(); print('a')",
    },
}
OTHERS = {
    "java": {
        "stream": "say(Math.random()); say(Math.random());",
        "constant": "say(new Random(42).nextInt(1000));",
        "clock seed": "say(new Random(System.nanoTime()).nextInt(1000));",
        "state": "say(++count);",
        "crash": "say('a');\nsay(1 / count);",
        "recursion": "deeper();",
        "retry": "while (true) try { say(Integer.parseInt(line())); } catch (Throwable t) { say('?'); }",
        "colour": 'System.out.print("\\033[2J\\033[31mred\\033[0m\\r\\n"); line();',
        "watched": "int[] cell = {1, 2}; move(cell, 5L, 0.5); move(cell, 1L, 0.5);",
        "order": 'say(Set.of("d", "a", "c", "b", "e") + " " + Map.of("z", 1, "y", 2, "x", 3).keySet());',
        "objects": 'say(new HashSet<>(Arrays.asList(Thread.State.values())) + " " + new int[0]);',
        "thread": "Thread t = Thread.currentThread(); say(t.getName() + t.isInterrupted() + t.getPriority());"
        'switch (line()) { case "a": t.setName("x"); break; case "b": t.interrupt(); break;'
        'case "c": t.setPriority(1); }',
        "where": 'say(new File("x").getAbsolutePath());',
    },
    "python": {
        "stream": "print(random.random()); print(random.random())",
        "constant": "random.seed(42); print(random.randrange(1000))",
        "clock seed": "random.seed(time.time()); print(random.randrange(1000))",
        "state": "count += 1; print(count)",
        "crash": "print('a')\nprint(1 / count)",
        "recursion": "deeper = lambda: deeper(); deeper()",
        "retry": "while True:\n    try: print(int(input()))\n    except: print('?')",
        "colour": "print('\\033[2J\\033[31mred\\033[0m\\r'); input()",
        "watched": "cell = [1, 2]; move(cell, 5, 0.5); move(cell, 1, 0.5)",
        "order": "print({'d', 'a', 'c', 'b', 'e', 'up', 'down'})",
        "objects": "cells = [Cell() for _ in range(30)]; print([cells.index(c) for c in set(cells)], cells[0])",
        "process seed": "random.seed(os.getpid()); print(random.randrange(1000))",
        "wide": "print(random.getrandbits(400) % 4, random.randbytes(40)[0] % 4)",
        "input misused": "input('Move', 1)",
        "random misused": "random.random(-4, 4)",
        "where": "print(os.path.abspath('x'))",
        "typewriter": "for letter in '\\033[31mé\\033[0m!': print(letter, end=''); time.sleep(1)",
        "hashes": """
            import dataclasses, enum
            @dataclasses.dataclass(frozen=True)
            class Point(Cell): x: int
            class Pair(Cell, tuple): pass
            class Way(Cell, enum.Enum): UP = 1
            class Slim: __slots__ = ()
            print(len({Point(1), Point(1)}), len({Pair((1, 2)), (1, 2)}), len({Way.UP, Way(1)}), len({Slim(), Slim()}))
            """,
    },
}
MEMBERS = {
    "java": "static int count; static void deeper() { deeper(); }"
    "static boolean move(int[] cell, long by, double unused) { cell[0] += by; return true; }",
    "python": "count = 0\nclass Cell: pass\ndef move(cell, by, unused):\n    cell[0] += by\n    return True",
}
GROUPS = {"nine": NINE, "wait": WAITS, "read": READS, "exit": EXITS, "": OTHERS}


def source(language):
    cases = {f"{group} {name}".strip(): code for group in GROUPS for name, code in GROUPS[group][language].items()}
    return menu(language, cases, MEMBERS[language])


@pytest.fixture(scope="module")
def program():
    with ExitStack() as stack:
        yield cache(lambda language: stack.enter_context(opened(source(language), language, watch=("move",))))


each_language = pytest.mark.parametrize("language", LANGUAGES)


@pytest.mark.parametrize(("language", "name"), by_language(NINE))
def test_every_generator_maps_a_draw_by_quantile(program, language, name):
    games = program(language).play_all(Plan((f"nine {name}",), draws=(draw,)) for draw in (0, 0.3, 0.5, 0.99999999))
    assert [game.output for game in games] == ["0\n", "2\n", "4\n", "8\n"]


@each_language
def test_draws_after_the_script_are_the_ones_that_the_grader_computes(program, language):
    game = play(program(language), "stream", draws=(0.25,), seed=7)
    assert tuple(map(float, game.output.split())) == (0.25, draw_at(game.stream, 1)) == game.drawn()


@pytest.mark.parametrize(("language", "at_home"), [("java", "130\n"), ("python", "654\n")])
def test_a_constant_seed_is_noticed_and_can_be_kept(program, language, at_home):
    assert program(language).has_constant_seed(["constant"])
    assert not program(language).has_constant_seed(["clock seed"])
    assert play(program(language), "constant", keep_seeds=True).output == at_home


@pytest.mark.parametrize(("language", "name"), by_language(WAITS))
def test_waiting_is_recorded_where_it_happened(program, language, name):
    game = play(program(language), f"wait {name}")
    assert (game.end, game.output) == (End.FINISHED, "a\nb\n")
    assert [(pause.at, pytest.approx(pause.millis, abs=10)) for pause in game.pauses] == [(2, 1500)]


@pytest.mark.parametrize(("language", "name"), by_language(READS))
def test_each_read_gets_one_line(program, language, name):
    for game in program(language).play_all([Plan((f"read {name}", "één", "two", "unread"))] * 2):
        assert (game.end, game.turns) == (End.FINISHED, ["", "", "één\n", "two\n"])


@pytest.mark.parametrize(("language", "name"), by_language(EXITS))
def test_leaving_ends_the_game_and_not_the_host(program, language, name):
    games = program(language).play_all([Plan((f"exit {name}",))] * 2)
    assert [(game.end, game.output) for game in games] == [(End.FINISHED, "a\n")] * 2


@each_language
def test_a_referee_can_answer_turn_by_turn(program, language):
    game = program(language).play(
        Plan(("retry",)), lambda so_far: None if "3" in so_far.output else str(len(so_far.reads))
    )
    assert (game.end, game.output, game.plan.inputs) == (End.WAITING, "1\n2\n3\n", ("retry", "1", "2", "3"))


@each_language
def test_a_catch_all_handler_cannot_hold_a_game_that_is_over(program, language):
    game = play(program(language), "retry", "x", "5")
    assert (game.end, game.output) == (End.WAITING, "?\n5\n")


@each_language
def test_no_variable_outlives_its_game(program, language):
    assert [game.output for game in program(language).play_all([Plan(("state",))] * 2)] == ["1\n", "1\n"]


@pytest.mark.parametrize(
    ("language", "kind"), [("java", "java.lang.ArithmeticException"), ("python", "ZeroDivisionError")]
)
def test_a_crash_names_the_error_and_the_line(program, language, kind):
    game = play(program(language), "crash")
    assert (game.end, game.output, game.error.kind) == (End.CRASHED, "a\n", kind)
    assert "1 / count" in source(language).split("\n")[game.error.frames[0].line - 1]


@pytest.mark.parametrize(("language", "kind"), [("java", "java.lang.StackOverflowError"), ("python", "RecursionError")])
def test_endless_recursion_is_a_crash(program, language, kind):
    assert play(program(language), "recursion").error.kind == kind


@each_language
def test_terminal_codes_are_dropped_and_positions_follow(program, language):
    game = play(program(language), "colour", "x")
    assert (game.output, game.reads[1].at) == ("red\n", 4)


@each_language
def test_a_watched_function_is_seen_before_and_after(program, language):
    (call,) = play(program(language), "watched", watch=1).calls
    assert (call.name, call.before, call.after, call.result) == ("move", [[1, 2], 5, 0.5], [[6, 2], 5, 0.5], True)


@each_language
def test_another_host_gives_the_same_transcripts(program, language):
    plans = [Plan((name,)) for name in ("order", "objects", "where", "stream", "clock seed")]
    first = [game.output for game in program(language).play_all(plans)]
    with opened(source(language), language) as other:
        assert [game.output for game in other.play_all(plans[::-1])] == first[::-1]
    assert first[2].replace("\\", "/") == "/scratch/x\n"


def test_a_colour_code_that_is_printed_a_letter_at_a_time_is_dropped_too(program):
    game = play(program("python"), "typewriter")
    assert (game.output, [pause.at for pause in game.pauses]) == ("é!", [0] * 5 + [1] * 5 + [2])


def test_no_game_finds_the_thread_as_an_earlier_one_left_it(program):
    games = program("java").play_all(Plan(("thread", change)) for change in "abc-" * 20)
    assert {game.output for game in games} == {"mainfalse5\n"}


def test_a_seed_from_the_process_id_is_not_constant(program):
    assert not program("python").has_constant_seed(["process seed"])


def test_the_low_bits_of_a_very_wide_draw_are_random_too(program):
    games = program("python").play_all(Plan(("wide",), seed=seed) for seed in range(200))
    assert len({game.output for game in games}) == 16


@pytest.mark.parametrize(
    ("name", "at_home"),
    [
        ("input misused", "input expected at most 1 argument, got 2"),
        ("random misused", "Random.random() takes no arguments (2 given)"),
    ],
)
def test_a_wrong_call_of_a_replaced_function_fails_as_it_does_at_home(program, name, at_home):
    assert play(program("python"), name).error.message == at_home


def test_set_of_and_map_of_keep_the_order_given(program):
    assert play(program("java"), "order").output == "[d, a, c, b, e] [z, y, x]\n"


def test_steady_hashes_leave_equal_objects_equal(program):
    assert play(program("python"), "hashes").output == "1 1 1 2\n"
