"""Patched class files behave as the JDK's own `java` runs the originals, and a JDK is found or asked for."""

import subprocess
import sys
from contextlib import closing

import pytest

from grader.errors import NotGraded
from grader.grading.workers import Workers
from grader.languages.java import jdk
from grader.plan import Plan
from grader.play.game import End
from tests.engine_support import menu, opened, play
from tests.support import need_jdk

# Loops, guarded calls and watched methods, in every awkward place. The verifier checks all that a host loads.
AWKWARD = """
import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.function.*;
public class Main {
    interface Mover {
        default int move(int by) { int sum = 0; for (int i = 0; i < by; i++) sum += i; return sum; }
        static Predicate<File> remover() { return Set.of(1, 2).contains(1) ? File::delete : null; }
    }
    enum Way { UP, DOWN }
    static class Log extends PrintWriter {
        Log(boolean first) throws IOException { super(first ? "one.txt" : "two.txt"); for (;;) if (first) break; }
    }
    static class Save extends File {
        Save() { super("save.txt"); }
        boolean renew() throws IOException { return createNewFile() && super.delete(); }
    }
    static class Die extends Random { Die() { super(1); } int roll() { return nextInt(1); } }
    static class Runner extends Thread {
        public void run() { try { for (long i = 0; i < 2; i++) sleep(1); } catch (InterruptedException e) {} }
    }
    interface Opener { Writer open(String name) throws IOException; }
    static long total;
    static { for (double d = 0; d < 3; d++) total += d; }
    static double move(long a, double b, char c, float[] d) { while (a-- > 0) b += c; return b + d.length; }
    static void say(Object value) { System.out.println(value); }

    public static void main(String[] args) throws Exception {
        long big = 1L << 40; double half = 0.5;
        outer:
        for (int i = 0; i < 6; i++) {
            try (Writer w = new BufferedWriter(new FileWriter(i % 2 == 0 ? "even.txt" : "odd.txt", i > 1))) {
                switch (i) { case 0: continue; case 1: w.write("a"); case 2: w.write("b"); break; case 5: break outer; }
                switch (i * 1000) { case 1000: new File("none").delete(); break; case 4000: continue; default: }
                switch (i) { }
                switch ("k" + i) { case "k1": say(new File("d" + i).mkdir()); break; default: say(big + half); }
                switch (Way.values()[i % 2]) { case UP: do big++; while (big % 3 != 0); break; default: half *= 2; }
            } catch (IllegalStateException e) { throw e; } finally { for (int j = 0; j < 2; j++) total += j; }
        }
        say(Files.readString(Path.of("odd.txt")) + Files.readString(Path.of("even.txt")) + total);
        say(new StringBuilder(switchless(Files.writeString(Path.of("n.txt"), half > 0 ? "x" : "y"))).length());
        try (RandomAccessFile file = new RandomAccessFile("n.txt", "rw")) { file.writeLong(big); say(file.length()); }
        new Log(true).close();
        Opener opener = FileWriter::new;
        opener.open("ref.txt").close();
        BooleanSupplier bound = new File("ref.txt")::delete;
        say(bound.getAsBoolean() + " " + Mover.remover().test(new File("one.txt")) + " " + new Save().renew());
        Files.move(Files.copy(Path.of("n.txt"), Path.of("c.txt")), Path.of("d1", "m.txt"));
        say(File.createTempFile("abc", null, null).delete());
        say(Files.deleteIfExists(Files.createTempFile("a", "b")));
        try { new FileWriter("no/such/folder.txt"); } catch (FileNotFoundException e) { say(e.getMessage()); }
        try { Set.of(1, 1); } catch (IllegalArgumentException e) { say(e.getMessage()); }
        BiFunction<String, Integer, Map<String, Integer>> pair = Map::of;
        say(pair.apply("a", 1) + " " + Set.of() + Set.copyOf(List.of(1, 1)) + Map.ofEntries(Map.entry(1, 2)));
        Runnable lambda = () -> { int n = 3; while (n > 0) synchronized (Main.class) { total += n--; } };
        lambda.run();
        Runner runner = new Runner(); runner.start(); runner.join();
        say(move(2, 0.5, 'a', new float[3]) + " " + new Mover() {}.move(4) + " " + new Die().roll() + " " + total);
        say(factorial(5));
        MANY_LOCALS
        say(new File("last").mkdir());
    }
    static long factorial(long n) { do { if (n < 2) return 1; } while (n < 0); return n * factorial(n - 1); }
    static String switchless(Path path) { return path.toString(); }
}
""".replace("MANY_LOCALS", "".join(f"long v{n} = {n};" for n in range(140)))


@pytest.mark.parametrize("version", [11, 17, 21, 25])
def test_patched_classes_print_what_the_originals_do(version, tmp_path):
    need_jdk(version, exactly=True)
    (tmp_path / "Main.java").write_text(AWKWARD, encoding="utf-8")
    java = [jdk.find_jdk(str(version)).tool("java"), "-XX:TieredStopAtLevel=1", "Main.java"]
    at_home = subprocess.run(java, cwd=tmp_path, capture_output=True, encoding="utf-8", check=True).stdout
    with opened(AWKWARD, "java", watch=("move",), jdk=str(version)) as program:
        assert not any("verif" in word.lower() for word in program.build.command.argv if word.startswith("-X"))
        for game in program.play_all([Plan(watch=5)] * 2):
            assert (game.error, game.output) == (None, at_home)
            assert [call.result for call in game.calls] == [197.5, 6]


NEW_STYLE = 'void main() { IO.println("Hello, " + IO.readln("Name? ")); }'


def test_a_main_with_no_class_plays_on_25():
    need_jdk(25)
    with opened(NEW_STYLE, "java", jdk="") as program:
        games = program.play_all([Plan(("Ada",)), Plan(("Bo",)), Plan()])
    assert [game.turns for game in games] == [["Name? ", "Hello, Ada\n"], ["Name? ", "Hello, Bo\n"], ["Name? "]]
    assert games[2].end is End.WAITING


@pytest.mark.parametrize(
    ("source", "needed"),
    [
        (NEW_STYLE, "Java 25"),
        ("class Main { public static void main(String[] a) {\njava.util.List.of(1).getFirst(); } }", "Java 21"),
        ("import org.apache.commons.Dice;\nclass Main { public static void main(String[] a) {} }", "library"),
    ],
)
def test_what_an_older_jdk_lacks_is_not_the_students_fault(source, needed):
    need_jdk(17, exactly=True)
    with pytest.raises(NotGraded, match=needed), opened(source, "java", jdk="17"):
        pass


def test_a_window_is_not_graded_but_a_mistake_with_a_colour_is_a_crash():
    cases = {"colour": "new java.awt.Color(300, 0, 0);", "window": 'javax.swing.JOptionPane.showInputDialog("?");'}
    with opened(menu("java", cases), "java") as program:
        assert play(program, "colour").error.kind == "java.lang.IllegalArgumentException"
        with pytest.raises(NotGraded, match="window"):
            play(program, "window")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Makes pretend JDKs, on a machine that has no other."""
    monkeypatch.setattr(jdk, "_INSTALL_FOLDERS", (str(tmp_path / "*"),))
    monkeypatch.setenv("PATH", str(tmp_path / "stub" / "bin"))
    monkeypatch.delenv("JAVA_HOME", raising=False)

    def make(name, version, tools=("java", "javac")):
        (tmp_path / name / "bin").mkdir(parents=True)
        for tool in tools:
            (tmp_path / name / "bin" / (tool + ".exe" * (sys.platform == "win32"))).touch(0o755)
        if version:
            (tmp_path / name / "release").write_text(f'JAVA_VERSION="{version}"\n', encoding="utf-8")

    return make


find_afresh = jdk.find_jdk.__wrapped__


def test_the_newest_jdk_is_taken_unless_one_is_named(install, tmp_path):
    install("a", "17.0.2")
    install("b", "21")
    install("c", "25", tools=("java",))
    assert [find_afresh(wanted).major for wanted in ("", "17", str(tmp_path / "a"))] == [21, 17, 17]


@pytest.mark.parametrize(
    ("present", "said"),
    [
        (None, "no JDK was found"),
        (("stub", None), "no JDK was found"),  # as macOS ships
        (("jre", "21", ("java",)), "only a runtime"),
        (("old", "1.8.0_392"), "11 or later is needed"),
    ],
)
def test_without_a_usable_jdk_the_message_says_how_to_get_one(install, present, said):
    if present:
        install(*present)
    with pytest.raises(NotGraded, match=f"{said}.*Install a JDK with: "):
        find_afresh()


def greet():
    with opened('class Main { public static void main(String[] a) { System.out.print("hi"); } }', "java") as program:
        return play(program).output


def test_a_worker_leaves_the_compiler_of_its_parent_alone():
    assert greet() == "hi"
    with closing(Workers(2)) as workers:
        assert dict(workers.run({1: greet, 2: greet}, if_lost=str)) == {1: "hi", 2: "hi"}
    assert greet() == "hi"


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_a_jdk_without_a_release_file_is_asked_for_its_version(tmp_path):
    need_jdk()
    real = jdk.find_jdk()
    for part in ("bin", "lib"):
        (tmp_path / part).symlink_to(real.home / part)
    assert jdk.find_jdk(str(tmp_path)).major == real.major
