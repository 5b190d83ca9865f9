"""The Java host's shortcuts must be invisible: a quick Scanner, and classes that are reset instead of reloaded."""

import random

import pytest

from grader.plan import Plan
from tests.support import program_of

# It calls the Scanner methods that its first line names, and prints what each gives or throws.
READER = """
import java.util.Scanner;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        REAL
        System.out.println(in.getClass().getSimpleName());
        for (char call : in.nextLine().toCharArray()) {
            try {
                if (call == 'n') System.out.println("[" + in.next() + "]");
                if (call == 'l') System.out.println("[" + in.nextLine() + "]");
                if (call == 'i') System.out.println(in.nextInt());
                if (call == 'd') System.out.println(in.nextDouble());
                if (call == 'f') System.out.println(in.nextFloat());
                if (call == 'g') System.out.println(in.nextLong());
                if (call == 'b') System.out.println(in.nextBoolean());
                if (call == 'D') System.out.println(in.hasNextDouble());
                if (call == 'G') System.out.println(in.hasNextLong());
                if (call == 'N') System.out.println(in.hasNext());
                if (call == 'L') System.out.println(in.hasNextLine());
                if (call == 'I') System.out.println(in.hasNextInt());
                if (call == 'c') in.close();
                if (call == 's') in = new Scanner(System.in);
            } catch (RuntimeException e) {
                System.out.println(e);
            }
        }
    }
}
"""
WORDS = [
    "",
    " ",
    "\t",
    "U",
    "up",
    "7",
    "-12",
    "+3",
    "1,000",
    "99999999999",
    *("2.5", "-0.0", "0.1", "1.", ".5", "1.-5", "1.2.3", "1e3", "1d", "NaN", "Infinity", "a_b", "true", "FALSE"),
    "-",
    "007",
    "é",
    "٣",
    "\u2028",
    "x" * 1500,
]


def test_the_quick_scanner_gives_and_reads_exactly_what_the_real_one_does():
    dice = random.Random(1)
    plans = [
        Plan(
            inputs=(
                "".join(dice.choices("nliNLIcsdfgbDG", weights=(5, 5, 5, 3, 3, 3, 0.3, 1, 4, 2, 2, 1, 1, 1), k=8)),
                *(" ".join(dice.choices(WORDS, k=dice.randrange(3))) for _ in range(dice.randrange(5))),
            ),
            end_input=True,
        )
        for _ in range(1000)
    ]
    played = {}
    for extra in ("", "in.radix();"):
        with program_of(READER.replace("REAL", extra), "java") as program:
            games = program.play_all(plans)
        kind = games[0].turns[0].strip()
        played[kind] = [(game.end, game.turns[1:]) for game in games]
    for plan, quick, real in zip(plans, played["QuickScanner"], played["Scanner"], strict=True):
        assert quick == real, plan.inputs


@pytest.mark.parametrize(
    ("members", "others", "shown"),
    [
        ("static int count; static long big; static String word;", "", "count++ + ' ' + big++ + (word += 'a')"),
        ("static final int[] SEEN = {1}; static final double FIRST = Math.random();", "", "SEEN[0]++ + ' ' + FIRST"),
        ("static int count; static { System.out.print('s'); }", "enum Side { A, B }", "Side.B.name() + count++"),
        ("", "class Tally { static int count; }", "Tally.count++"),
        (
            "",
            "class Shop { static final java.util.List<Integer> ALL = new java.util.ArrayList<>(); }",
            'Shop.ALL.add(1) + "" + Shop.ALL',
        ),
        ("static int first = Tally.count++;", "class Tally { static int count = 5; }", "first + ' ' + Tally.count++"),
        ("static int set;", "class Late { static int seen = Main.set; }", "++set + ' ' + Late.seen"),
        ("", "class Late { static final double DRAWN = Math.random(); }", "Math.random() + ' ' + Late.DRAWN"),
        ("", "enum Side { A; int visits; }", "Side.A.visits++"),
        ("", "enum Side { A; final int[] visits = {0}; }", "Side.A.visits[0]++"),
        ("", "enum Side { A; final double weight = Math.random(); }", "Side.A.weight"),
        ("", "interface Shared { int[] VISITS = {0}; }", "Shared.VISITS[0]++"),
    ],
)
def test_no_static_state_outlives_a_game(members, others, shown):
    main = f"public static void main(String[] args) {{ System.out.println({shown}); }}"
    first, second = Plan(draws=(0.25, 0.5)), Plan(draws=(0.75, 0.125))
    source = f"public class Main {{ {members} {main} }} {others}"
    with program_of(source, "java") as program:
        after_another = program.play_all([first, second])[1]
    with program_of(source, "java") as program:
        alone = program.play(second)
    assert alone.output.strip()
    assert (after_another.output, after_another.end) == (alone.output, alone.end)
