"""Rules about the source are judged from the syntax tree, and doubt goes to the student."""

import builtins
import math
import sys

import pytest

from grader.judge.source import breaches
from grader.spec.model import Check, SourceRule
from grader.spec.source_rules import CONSTRUCTS, fault_in


def java(members, head=""):
    return {"Game.java": f"{head}class Game {{ {members} }}"}


def in_main(body, head=""):
    return java(f"public static void main(String[] args) {{ {body} }}", head)


def python(source):
    return {"game.py": source}


def broken(sources, **rule):
    return list(breaches([Check("style", "Style", 1, source=SourceRule(**rule))], sources))


USED = [
    ("loop", in_main("do { } while (a);"), python("x = [n for n in a]")),
    ("for", in_main("for (;;) { }"), python("for n in a: pass")),
    ("for-each", in_main("for (int n : a) { }"), python("for n in a: pass")),
    ("while", in_main("while (a) { }"), python("while a: pass")),
    ("do-while", in_main("do { } while (a);")),
    ("nested-loop", in_main("while (a) if (b) for (;;) { }"), python("while a:\n  for n in b: pass")),
    ("comprehension", python("sum(n for n in a)")),
    ("break", in_main("out: while (a) switch (b) { case 1: break out; }"), python("while a: break")),
    ("continue", in_main("while (a) continue;"), python("while a: continue")),
    ("if", in_main("if (a) { }"), python("if a: pass")),
    ("ternary", in_main("x = a ? 1 : 2;"), python("x = 1 if a else 2")),
    ("switch", in_main("x = switch (a) { default -> 1; };"), python("match a:\n  case 1: pass")),
    ("function", java("void ask() { }"), python("def ask(): pass")),
    ("return", in_main("return;"), python("def main(): return")),
    ("recursion", java("int f(int n) { return this.f(n - 1); }"), python("def f(n): return f(n - 1)")),
    ("recursion", java("void a() { b(); } void b() { Game.a(); }"), python("class A:\n def f(self): self.f()")),
    ("recursion", java("Game next; int size() { return next.size(); }")),
    ("recursion", {"a.py": "import b\ndef f(): b.g()", "b.py": "from a import f\ndef g(): f()"}),
    ("lambda", in_main("f(x -> 1);"), python("f(lambda: 1)")),
    ("global", java("static int n; void f() { n++; }"), python("def f():\n  global n\n  n = 1")),
    ("global", {"Game.java": "import module java.base;\nint n;\nvoid main() { n += 1; }"}),
    ("class", in_main("", "record Cell(int x) { } "), python("class Cell: pass")),
    ("list", in_main("int[] a = {1};"), in_main("var a = new ArrayList<Integer>();"), python("a = list(b)")),
    ("dictionary", in_main("var a = Map.of();"), python("a = {}")),
    ("try", in_main("try { } finally { }"), python("try: pass\nexcept E: pass")),
    ("throw", in_main("throw e;"), python("raise E")),
    ("import", in_main("", "import java.util.*;"), python("from a import b")),
    ("sort", in_main("Arrays.sort(a);"), python("a.sort()")),
    ("Arrays.sort", in_main("java.util.Arrays.sort(a);"), in_main("sort(a);", "import static java.util.Arrays.*;")),
    ("java.util.Random", in_main("new Random();", "import java.util.*;")),
    ("Scanner.nextInt", in_main("var in = new Scanner(System.in); in.nextInt();")),
    ("Math.max", in_main("a.reduce(Math::max);")),
    ("System.exit", in_main("System.exit(0);")),
    ("math.sqrt", python("from math import sqrt as root"), python("import math as m\nm.sqrt(2)")),
    ("math.sqrt", python("from math import *\nprint(f'{sqrt(2)}')")),
    ("random", in_main("Math.random();"), python("from random import randint")),
    ("abs", python("list(map(abs, steps))")),
    ("str.split", python("input().split()")),
]
UNUSED = [
    ("loop", in_main('// for (;;) { }\n say("while (a) { }");'), python("# for n in a:\nprint('while a: pass')")),
    ("nested-loop", in_main("while (a) { } while (b) { }"), python("for n in [m for m in a]: pass")),
    ("function", in_main(""), python("print(1)")),
    ("class", in_main("")),
    ("list", in_main("")),
    ("Scanner.nextInt", in_main("Random dice = new Random(); dice.nextInt();")),
    ("recursion", python("class A(B):\n  def __init__(self): super().__init__()")),
    ("recursion", java("void show(int a) { show(a, 1); } void show(int a, int b) { }")),
    ("recursion", java("List<Integer> all; void add(int n) { all.add(n); }")),
    ("recursion", java("void println(String s) { System.out.println(s); } void f() { super.f(); }")),
    ("recursion", python("import random\ndef choice(a): return random.choice(a)")),
    ("recursion", python("class A:\n  def print(self): print(self)")),
    ("global", java("static final int N = 1; int own; void f() { own++; }"), python("N = 1\ndef f(): return N")),
    ("sum", in_main("int sum = 0; sum++;"), python("sum = 0\nprint(sum)"), python("def f(sum): return sum")),
    ("sorted", python("'''sorted(a)'''\nunsorted(a)")),
    ("int", python("def f(n: int) -> int: return n")),
    ("Arrays", in_main("new Scanner(System.in);", "import java.util.*;")),
]
ARGUABLE = [
    ("break", in_main("while (a) switch (b) { case 1: break; }")),
    ("global", java("static Scanner in = new Scanner(System.in); void f() { int in = 0; in++; }")),
    ("max", java("int max(int a) { return a; } void f() { max(1); }"), python("def max(a): pass\nmax(1)")),
    ("max", {"a.py": "from b import max\nmax(1)", "b.py": "def max(a): pass"}),
    ("recursion", java("void show(int a) { show(a + text); } void show(String a) { }")),
    ("recursion", python("class A:\n  def size(self): return self.next.size()")),
    ("function", python("def main(): pass")),
    ("String.equals", in_main("in.nextLine().equals(a);")),
    ("random.randint", python("def f(dice): dice.randint(1, 6)")),
]


def cases(table):
    return [(word, sources) for word, *programs in table for sources in programs]


@pytest.mark.parametrize(
    ("word", "sources", "lacks", "has"),
    [(*case, False, True) for case in cases(USED)]
    + [(*case, True, False) for case in cases(UNUSED)]
    + [(*case, False, False) for case in cases(ARGUABLE)],
)
def test_a_rule(word, sources, lacks, has):
    assert (bool(broken(sources, uses=(word,))), bool(broken(sources, avoids=(word,)))) == (lacks, has)


def test_every_construct_is_tried():
    assert set(CONSTRUCTS) <= {word for word, *_ in USED}


def test_a_breach_shows_its_first_line():
    sources = {"Game.java": "class Game { // é\n void f() {\n Math.abs(1);\n Math.abs(2); } }"}
    lacking, used = broken(sources, uses=("recursion or while",), avoids=("Math.abs", "loop"))
    assert (lacking.advice.title, lacking.location) == ("The program does not use recursion or a `while` loop", None)
    assert (used.location.file, used.location.line, used.advice.kind) == ("Game.java", 3, "code-rule")
    assert used.advice.message.endswith("`Math.abs`, which this assignment rules out. So does one more line.")


def test_a_long_sum_is_no_trouble():
    assert broken(in_main("x = " + "a + " * 3000 + "abs(1);"), avoids=("abs",))


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        ("recusion", "recursion"),
        ("Loop", "loop"),
        ("contine", "continue"),
        ("globals", "global"),
        ("whlie", "while"),
        ("brake", "break"),
        ("nested_loop", "nested-loop"),
        ("while loops", "while"),
        ("fucntion", "function"),
    ],
)
def test_a_misspelt_construct_is_refused(word, meant):
    assert f"Did you mean `{meant}`?" in fault_in(SourceRule(avoids=(word,)))


def test_a_real_name_is_not_taken_for_a_slip():
    names = {*dir(builtins), *sys.stdlib_module_names, *dir(str), *dir(list), *dir(math), "Arrays", "List", "globals()"}
    assert {name for name in names if fault_in(SourceRule(avoids=(name,)))} == {"globals"}


@pytest.mark.parametrize(
    "rule", [{}, {"avoids": ("elif",)}, {"uses": ("+=",)}, {"uses": ("array",), "avoids": ("list",)}]
)
def test_a_rule_that_could_tell_no_programs_apart_is_refused(rule):
    assert fault_in(SourceRule(**rule))
