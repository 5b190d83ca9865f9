"""What works on a student's laptop works here, or leaves the work not graded. tests/differential compares the rest."""

import sys

import pytest

from grader.errors import NotGraded
from grader.plan import Plan
from grader.play.game import End
from tests.engine_support import menu, opened, play
from tests.support import grade_text, need_jdk, replaced

CAVE = """\
import java.io.*;
import java.util.*;
import java.util.concurrent.*;
public class Main {
    static BufferedReader keys = new BufferedReader(new InputStreamReader(System.in));
    static int draw() { return new Random().nextInt(9) - 4; }
    static char ask() throws Exception { return keys.readLine().charAt(0); }
    public static void main(String[] args) throws Exception {
        /* first */
        int goldX = draw(), goldY = draw(), x = 0, y = 0;
        System.out.println("Welcome to treasure hunt!\\nTreasure coordinates randomly generated...");
        while ((x != goldX || y != goldY) && Math.max(Math.abs(x), Math.abs(y)) <= 5) {
            System.out.println("Manhattan distance to chest: " + (Math.abs(x - goldX) + Math.abs(y - goldY)));
            System.out.print("Enter direction (U, D, L, R): ");
            char key = ask();
            x += key == 'R' ? 1 : key == 'L' ? -1 : 0;
            y += key == 'U' ? 1 : key == 'D' ? -1 : 0;
        }
        System.out.println(x == goldX && y == goldY ? "Treasure found!"
            : "You reached the end of the cave... you lost!");
    }
}
"""
FIRST, ASKING, MAIN = "/* first */", "return keys.readLine().charAt(0);", "public static void main"
# Edits, and the score that they earn at home.
CAVES = {
    "a closed screen": ({FIRST: "new PrintWriter(System.out).close();", ASKING: "return 'U';"}, 0),
    "a seeded ThreadLocalRandom": ({FIRST: "ThreadLocalRandom.current().setSeed(1);"}, 0),
    "a private main": ({MAIN: "private static void main"}, 0),
    "waiting for ready": ({ASKING: f"while (!keys.ready()) Thread.sleep(50); {ASKING}"}, 10),
    "an interrupted sleeper": (
        {
            FIRST: "Thread other = new Thread(() -> { try { while (true) Thread.sleep(100); }"
            "catch (InterruptedException stop) {} }); other.start(); Thread.sleep(500);"
            "other.interrupt(); other.join();"
        },
        10,
    ),
    "an idle timer": (
        {FIRST: "new Timer(true).schedule(new TimerTask() { public void run() { System.exit(0); } }, 600_000);"},
        10,
    ),
    "Enter as CR LF": (
        {ASKING: "int key = System.in.read(); System.in.read(); System.in.read(); return (char) key;"},
        10,
    ),
    "a generator for each draw, from one instant": ({"new Random()": "new Random(System.currentTimeMillis())"}, 9.25),
}
_READ = "say(new Scanner({}).next());"
# Each prints "ok".
AT_HOME = {
    "another case": _READ.format('new File("MAZE.txt")'),
    "a backslash": _READ.format(r'new FileReader("data\\words.txt")'),
    "under src": _READ.format('Path.of("src/maze.txt")'),
    "from the working folder": _READ.format(r'new File(System.getProperty("user.dir") + "\\src\\maze.txt")'),
    "a built path": 'Path path = Path.of("Data", "Words.txt");'
    "if (Files.exists(path) && path.toFile().isFile()) say(Files.readString(path));",
    "a resource": _READ.format('Main.class.getResourceAsStream("/Data/words.txt")'),
    "written with a backslash": r'Files.writeString(Path.of("data\\new.txt"), "ok");'
    + _READ.format('Path.of("data/new.txt")'),
    "written under src": 'new FileWriter("src/new.txt").append("ok").close();'
    + _READ.format('new File("src/new.txt")'),
    "appended in another case": 'new FileWriter("Maze.txt", true).append("\\n").close();'
    'System.out.print(Files.readString(Path.of("maze.txt")));',
    "not in a folder that is there": 'new File("saves").mkdir(); if (!new File("saves/maze.txt").exists()) say("ok");',
    "a refusal that it survives": 'try { new ServerSocket(); } catch (IOException e) { say("ok"); }',
    "typing takes time": 'long then = System.nanoTime(); line(); if (System.nanoTime() - then > 1e9) say("ok");',
    "a key that is never pressed": "for (int i = 0; i < 3000 && System.in.available() == 0; i++) {"
    'Math.random(); Thread.sleep(1000); } say(line().isEmpty() ? "ok" : "no");',
    "recursion as deep as the roomiest laptop allows": 'say(deep(40_000) ? "ok" : "no");',
}
# What each needs, in the message's words.
LACKS = {
    "a socket": ("new ServerSocket();", "network"),
    "another program": (
        'try { new ProcessBuilder("no-such").start(); } catch (IOException e) { throw new Error(e); }',
        "program",
    ),
    "the terminal as a file": ('new FileReader("/dev/stdin");', "terminal"),
    "a timer on the real clock": ("CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS);", "timer"),
    "a wait on the real clock": ("new SynchronousQueue<>().poll(60, TimeUnit.SECONDS);", "speed up"),
    "a generator for a library": (
        'javax.crypto.KeyGenerator.getInstance("AES").init(new java.security.SecureRandom());',
        "stand in",
    ),
    "very many arrays in a set": ("Set<int[]> all = new HashSet<>(); while (true) all.add(new int[0]);", "arrays"),
}
_TICK = "say(count); if (++count == 300)"
_POOL = "ScheduledExecutorService pool = Executors.newScheduledThreadPool(1);"
_BELL = (
    f"new Timer(true).schedule(new TimerTask() {{ public void run() {{ {_TICK} {{ cancel(); DONE }} }} }}, 0, 1000);"
)
# Each prints 300 numbers, a second apart.
TICKERS = {
    "a timer": "Timer timer = new Timer();"
    f"timer.scheduleAtFixedRate(new TimerTask() {{ public void run() {{ {_TICK} timer.cancel(); }} }}, 0, 1000);",
    "a timer and a latch": "var latch = new CountDownLatch(1);"
    f"{_BELL.replace('DONE', 'latch.countDown();')} latch.await();",
    "a timer and a spinner": f"{_BELL.replace('DONE', '')} while (count < 300) {{}}",
    "an executor": f"{_POOL} pool.scheduleAtFixedRate(() -> {{ {_TICK} pool.shutdown(); }}, 0, 1, TimeUnit.SECONDS);"
    "pool.awaitTermination(1, TimeUnit.DAYS);",
    "an executor that is stopped from outside": f"{_POOL} var latch = new CountDownLatch(1);"
    f"pool.scheduleWithFixedDelay(() -> {{ {_TICK} latch.countDown(); }}, 0, 1, TimeUnit.SECONDS);"
    "latch.await(); pool.shutdownNow();",
    "a chain of jobs": f"{_POOL} pool.execute(new Runnable() {{ public void run() {{ {_TICK} pool.shutdown();"
    "else pool.schedule(this, 1, TimeUnit.SECONDS); } });",
}
OTHERS = {
    "all bytes": 'say(Arrays.asList(new String(System.in.readAllBytes()).split("\\n")));',
    "collecting": "List<String> lines = new ArrayList<>(); new Scanner(System.in).forEachRemaining(lines::add);"
    "Math.random(); say(lines);",
    "one instant": "Random a = new Random(System.currentTimeMillis()), b = new Random(System.currentTimeMillis());"
    "say(a.nextLong() == b.nextLong());",
    "a constant": "say(new Random(1).nextInt(9)); say(new Random(1).nextInt(9));",
    "an executor waits with it": f"{_POOL} pool.schedule(() -> say(1), 1, TimeUnit.DAYS); line();",
}
MEMBERS = "static volatile int count; static boolean deep(int n) { return n == 0 || deep(n - 1); }"


@pytest.fixture(scope="module")
def program():
    cases = AT_HOME | TICKERS | OTHERS | {name: code for name, (code, _) in LACKS.items()}
    data = {"maze.txt": b"ok", "data/words.txt": b"ok"}
    with opened(menu("java", cases, MEMBERS), "java", data=data, limits={"cpu_seconds": 1.5}) as program:
        yield program


@pytest.mark.parametrize("name", CAVES)
def test_a_treasure_hunt_gets_the_score_that_it_earns_at_home(name):
    edits, score = CAVES[name]
    assert grade_text(replaced(CAVE, edits), "java", "treasure-hunt").score == score


@pytest.mark.parametrize("name", AT_HOME)
def test_what_a_laptop_allows_works(program, name):
    game = play(program, name, "")
    assert (game.error, game.output) == (None, "ok\n")


def test_a_data_file_that_was_read_is_named(program):
    assert [name.replace("\\", "/").rpartition("/")[2] for name in play(program, "another case").opened] == ["maze.txt"]


@pytest.mark.parametrize("name", TICKERS)
def test_a_timer_is_a_pause(program, name):
    for game in program.play_all([Plan((name,))] * 2):
        assert (game.end, game.output.split()) == (End.FINISHED, list(map(str, range(300))))
        assert [pause.millis for pause in game.pauses if pause.millis and pause.at < len(game.output)] == [1000] * 299


def test_a_game_can_end_while_an_executor_waits(program):
    games = program.play_all([Plan(("an executor waits with it",))] * 3)
    assert [(game.end, game.output) for game in games] == [(End.WAITING, "")] * 3


@pytest.mark.parametrize("name", ["all bytes", "collecting"])
def test_the_end_of_input_comes_once_the_lines_are_typed(name):
    with opened(menu("java", {name: OTHERS[name]}), "java") as program:
        game = play(program, name, "1", "2")
    assert (game.end, game.output) == (End.FINISHED, "[1, 2]\n")


def test_generators_of_one_instant_agree_and_those_of_a_constant_stay_steerable(program):
    games = program.play_all(Plan(("one instant",), seed=seed) for seed in range(200))
    assert {game.output for game in games} == {"true\n"}
    assert play(program, "a constant", draws=(0.01, 0.99)).output == "0\n8\n"


@pytest.mark.parametrize("name", LACKS)
def test_what_the_grader_lacks_is_named_and_not_graded(program, name):
    with pytest.raises(NotGraded, match=LACKS[name][1]):
        play(program, name)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the installer gives the newest Java")
def test_the_way_to_a_newer_java_is_not_the_package_that_is_installed():
    need_jdk(17, exactly=True)
    result = grade_text(replaced(CAVE, {MAIN: "static void main"}), "java", "treasure-hunt", jdk="17")
    assert result.status == "not-graded"
    assert "Java 25" in result.message and "adoptium.net" in result.message and "default-jdk" not in result.message


def test_a_private_main_is_not_found_on_an_older_java_either():
    need_jdk(17, exactly=True)
    with opened(replaced(CAVE, {MAIN: "private static void main"}), "java", jdk="17") as program:
        assert "Main method not found" in play(program).error.message
