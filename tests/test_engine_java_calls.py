"""Arguments, files, direct calls and traced lines in Java."""

import pytest

from grader.plan import Invocation, Plan
from grader.play.game import End
from tests.engine_support import opened

SOURCE = """\
import java.nio.file.*;
import java.util.*;
public class Main {
    enum Suit { HEARTS, SPADES }
    static int calls;
    public static void main(String[] args) throws Exception {
        if (args.length == 0) {
            Files.writeString(Path.of("out.txt"), Files.readString(Path.of("in.txt")) + "!");
            System.exit(0);
        } else {
            System.out.print(
                new StringBuilder(args.length > 1 ? "many" : "one")
                    .append(Arrays.toString(args)));
        }
    }
    private static int getLevel() { return new Scanner(System.in).nextInt() + new Random().nextInt(10) + calls++; }
    static String kind(double x) { return "double"; }
    static String kind(int x) { return "int"; }
    static String kind(long x) { return "long"; }
    static String kind(Object x) { return "object"; }
    static String kind(String x) { return "text"; }
    static Object[] all(char c, float f, boolean b, Suit s, char[][] grid) { return new Object[] {c, f, b, s, grid}; }
    static Map<Integer, Set<Double>> same(Map<Integer, Set<Double>> map) { map.get(1).add(0.5); return map; }
    static <T extends Comparable<T>> T most(List<T> items) { return Collections.max(items); }
    static int sum(int... numbers) { return Arrays.stream(numbers).sum(); }
    static void sortInPlace(int[] numbers) { Arrays.sort(numbers); }
    static double divide(double a, double b) { return a / b; }
    static int refuse() { throw new IllegalArgumentException("no"); }
    static void leave() { System.exit(1); }
}
class Account {
    int balance = 5;
    Account deposit(int amount) { balance += amount; return this; }
    static StringBuilder repeat(String text, int times) { return new StringBuilder(text.repeat(times)); }
}
"""


@pytest.fixture(scope="module")
def program():
    with opened(SOURCE, "java") as program:
        yield program


def called(program, name, *args, **plan):
    return program.play(Plan(call=Invocation(name, args), **plan))


def test_arguments_arrive_as_given(program):
    assert program.play(Plan(args=("3", "", "é ;\t"))).output == "many[3, , é ;\t]"


def test_a_plans_files_are_read_and_what_is_written_is_recorded(program):
    games = program.play_all(Plan(files=(("in.txt", text),)) for text in "ab")
    assert [game.written for game in games] == [{"out.txt": "a!"}, {"out.txt": "b!"}]


def test_a_method_gets_the_plans_inputs_and_draws_and_fresh_statics(program):
    assert [called(program, "get_level", inputs=("2",), draws=(0.55,)).result for _ in range(2)] == [7, 7]


@pytest.mark.parametrize(
    ("call", "result"),
    [
        (("kind", 1), "int"),
        (("kind", 2**40), "long"),
        (("kind", 1.0), "double"),
        (("kind", "1"), "text"),
        (("kind", [1]), "object"),
        (("all", "x", 1, True, "spades", ["ab", ["c"]]), ["x", 1.0, True, "SPADES", [["a", "b"], ["c"]]]),
        (("same", {"1": [2]}), {"1": [2.0, 0.5]}),
        (("most", ["a", "c", "b"]), "c"),
        (("sum", 1, 2, 3), 6),
        (("sum", [1, 2]), 3),
        (("sum",), 0),
        (("divide", -1, 0), float("-inf")),
        (("deposit", 2), {"balance": 7}),
        (("repeat", "é", 5000), "é" * 5000),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_arguments_take_the_methods_types_and_the_result_comes_back(program, call, result):
    game = called(program, *call)
    assert (game.end, game.returned, repr(game.result)) == (End.FINISHED, True, repr(result))


def test_a_change_to_an_argument_is_seen(program):
    game = called(program, "sort_in_place", [2, 1])
    assert (game.returned, game.result, game.after) == (True, None, ([1, 2],))


def test_a_call_that_does_not_return_says_why(program):
    calls = (["refuse"], ["leave"], ["absent"], ["divide", 1], ["deposit", 0.5], ["deposit", 2**31], ["deposit", None])
    games = [called(program, *call) for call in calls]
    assert [(game.found, game.returned) for game in games] == [(True, False)] * 2 + [(False, False)] * 5
    assert (games[0].error.kind, games[0].error.message) == ("java.lang.IllegalArgumentException", "no")


def test_a_traced_game_gives_the_lines_that_ran(program):
    plans = [Plan(args=("a",), trace=True), Plan(files=(("in.txt", ""),), trace=True), Plan(args=("a",))]
    games = program.play_all(plans)
    of_main = {place for place in program.all_lines() if place.line in (3, *range(6, 16))}
    missed = [sorted(place.line for place in of_main - game.lines) for game in games]
    assert missed == [[8, 9], [11, 12, 13], [7, 8, 9, 11, 12, 13]]
    assert games[0].output == games[2].output == "one[a]"
