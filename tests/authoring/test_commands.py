"""`grade-kit new`, `record` and `verify`, as an author runs them."""

import json
import shutil

import pytest

from grader import resources
from grader.authoring.handouts import handout_text
from grader.cli import kit
from grader.spec.load import load_spec
from tests.authoring.commands import run_here
from tests.support import ROOT, folder_with, grade_folder, grade_text, need_jdk, status_of

QUICK = ("--seeds", 1, "--jobs", 1)


@pytest.fixture
def toss(tmp_path):
    """A new exercise, in Python alone."""
    assert kit.main(["new", str(tmp_path / "toss")]) == 0
    for part in ("reference", "template"):
        shutil.rmtree(tmp_path / "toss" / part / "java")
    return tmp_path / "toss"


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def verify(folder, *options):
    return run_here("grade-kit", "verify", *QUICK, *options, cwd=folder)


def record(folder, *options, typed=""):
    return run_here("grade-kit", "record", *options, cwd=folder, typed=typed)


def test_a_new_exercise_passes_verify_as_it_is(tmp_path):
    need_jdk()
    assert run_here("grade-kit", "new", "coin-toss", cwd=tmp_path).returncode == 0
    done = verify(tmp_path / "coin-toss")
    assert done.returncode == 0, done.stdout
    assert "4 of 4 faulty changes to the Java reference" in done.stdout
    assert "6 of 6 faulty changes to the Python reference" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["toss"], "already exists"),
        (["My Game"], "small letters"),
        (["treasure-hunt"], "--from treasure-hunt"),
        (["cave", "--from", "treasure"], "Did you mean `treasure-hunt`?"),
        (["cave", "--from", "treasure-hunt", "--reference", "gone"], "There is no gone"),
    ],
)
def test_new_refuses_a_wrong_call_and_writes_nothing(toss, arguments, says):
    before = sorted(toss.parent.rglob("*"))
    done = run_here("grade-kit", "new", *arguments, cwd=toss.parent)
    assert (done.returncode, sorted(toss.parent.rglob("*"))) == (2, before)
    assert says in done.stderr


@pytest.mark.parametrize("base", ["treasure-hunt", "maze-robot", "mouse-island"])
def test_a_new_variant_is_its_base_until_a_comment_is_changed(tmp_path, base):
    assert kit.main(["new", str(tmp_path / "mine"), "--from", base]) == 0
    path, built_in = tmp_path / "mine" / "playgrade.yaml", load_spec(base)
    head, _, changes = path.read_text(encoding="utf-8").partition("want to change.\n")
    assert list((tmp_path / "mine" / "reference" / "python").glob("*.py"))
    for text in (head, head + "\n" + changes.partition("# replace:")[0].replace("# ", "")):
        path.write_text(text, encoding="utf-8")
        spec = load_spec(path)
        assert (spec.name, spec.checks, spec.settings) == ("mine", built_in.checks, built_in.settings)


def test_an_installed_kit_says_that_it_has_no_reference_and_takes_a_checkouts(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(resources, "REFERENCES", None)
    assert kit.main(["new", str(tmp_path / "cave"), "--from", "treasure-hunt"]) == 0
    assert "There is no reference for treasure-hunt" in capsys.readouterr().out
    need_jdk()
    command = ["verify", "--exercise", str(tmp_path / "cave"), "--seeds", "1", "--changes", "0", "--jobs", "1"]
    assert kit.main(command) == 1
    assert "There is no reference for treasure-hunt" in capsys.readouterr().out
    assert kit.main([*command, "--reference", str(ROOT)]) == 0
    assert "The Python reference gets full marks" in capsys.readouterr().out


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_record_adds_a_check_and_keeps_the_rest_of_the_file(toss, encoding, line_end):
    path = toss / "playgrade.yaml"
    head, tail = path.read_text(encoding="utf-8"), "\n# Ours.\nlimits:\n  threads: 4\n"
    path.write_bytes((head + tail).replace("\n", line_end).encode(encoding))
    for side in ("heads", "tails"):
        done = record(toss, "no", "--title", "Call: #1", "--points", "2.5", "--given", f"coin={side}", typed="tails\n")
        assert done.returncode == 0, done.stderr
    spec, text = load_spec(toss), path.read_bytes().decode(encoding)
    assert text.startswith(head.replace("\n", line_end)) and text.endswith(tail.replace("\n", line_end))
    assert (spec.checks[-1].id, spec.checks[-1].title, spec.max_score) == ("no", "Call: #1", 12.5)
    assert [(game.given, game.transcript) for game in spec.scenarios_of("no")] == [
        ({"coin": "heads"}, "Heads or tails? «tails»\nThe coin shows heads.\nYou lose.\n"),
        ({"coin": "tails"}, "Heads or tails? «tails»\nThe coin shows tails.\nYou win!\n"),
    ]


@pytest.mark.parametrize("printed", ["  # indented\n\n\ttab: {x}\n---\n# last", "bell \a and\u2028more"])
def test_record_writes_any_text_as_it_was_printed(toss, printed):
    (toss / "reference" / "python" / "toss.py").write_text(f"print({printed!a})", encoding="utf-8")
    for _ in range(2):
        assert record(toss, "art", "--match", "exact").returncode == 0
    first, second = load_spec(toss).scenarios_of("art")
    assert first == second
    assert first.transcript.replace("\a", "") == printed.replace("\a", "") + "\n"


def test_a_game_whose_draws_have_no_names_is_found_again_in_another_program(tmp_path):
    (tmp_path / "playgrade.yaml").write_text("name: dice\nchecks:\n- {id: runs, points: 1}", encoding="utf-8")
    (tmp_path / "answer.py").write_text("from random import *\nprint(randint(1, 6), randint(1, 20))", encoding="utf-8")
    assert record(tmp_path, "two", "--reference", "answer.py", "--seed", "5").returncode == 0
    assert len(load_spec(tmp_path).scenarios[0].draws) == 2
    other = "from random import *\nb = 20 - int(random() * 20)\nprint(choice('654321'), b)"
    assert grade_text(other, "python", tmp_path).score == 2
    assert grade_text("from random import *\nprint(randint(1, 6))", "python", tmp_path).score == 0


def test_a_recorded_check_is_judged_beside_a_built_in_referee(tmp_path):
    (tmp_path / "playgrade.yaml").write_text("extends: treasure-hunt\n", encoding="utf-8")
    done = record(tmp_path, "typo", "--given", "chest=1,2", typed="x\nu\nu\nr\n")
    assert done.returncode == 0, done.stderr
    source = (ROOT / "reference/treasure-hunt/python/treasure_hunt.py").read_text(encoding="utf-8")
    transposed = source.replace("chest_x = ", "first = ").replace("chest_y = ", "chest_y, chest_x = first, ")
    assert grade_text(transposed, "python", tmp_path).score == 11
    result = grade_text(source.replace(".upper()", ""), "python", tmp_path)
    assert [check.id for check in result.checks if not check.passed] == ["typo"]


@pytest.mark.parametrize(
    ("options", "program", "says"),
    [
        (["sample"], "print(1)", "already"),
        (["A b"], "print(1)", "small letters"),
        (["mine", "--given", "coin=edge"], "print(1)", "heads or tails"),
        (["mine", "--given", "coin"], "print(1)", "NAME=VALUE"),
        (["mine", "--given", "coin=heads", "--given", "coin=tails"], "print(1)", "twice"),
        (["mine", "--exercise", "treasure-hunt"], "print(1)", "built in"),
        (["--refresh"], "print(1)", "nothing to refresh"),
        (["mine"], "print(1 / 0)", "ZeroDivisionError"),
        (["mine"], "print(", "line 1"),
        (["mine"], "print('\\u00ab')", "mark typed text"),
    ],
)
def test_record_refuses_and_leaves_the_spec_alone(toss, options, program, says):
    (toss / "reference" / "python" / "toss.py").write_text(program, encoding="utf-8")
    before = (toss / "playgrade.yaml").read_bytes()
    done = record(toss, *options)
    assert (done.returncode, (toss / "playgrade.yaml").read_bytes()) == (2, before)
    assert says in done.stderr


def test_record_refuses_the_name_of_a_referees_finding(tmp_path):
    (tmp_path / "playgrade.yaml").write_text("extends: treasure-hunt\n", encoding="utf-8")
    assert "name of a finding" in record(tmp_path, "edge-early").stderr
    assert record(tmp_path, "wording", typed="u\n").returncode == 0


SUMS = "name: sums\nrandom:\n  a: {between: [0, 9]%s}\n  b: {between: [0, 9]%s}\nchecks:\n- {id: runs, points: 1}\n"
SHOWN = (", shown: '{a} plus'", ", shown: 'plus {b}'")


@pytest.mark.parametrize(
    ("shown", "pairs"),
    [
        (("", ""), "((digit(), digit()) for _ in 'xy')"),
        (SHOWN, "((digit(), digit()) for _ in 'xy')"),
        (SHOWN, "zip([digit(), digit()], [digit(), digit()])"),
        (SHOWN, "((digit(), 9 - digit())[::-1] for _ in 'xy')"),
    ],
)
def test_record_gives_each_name_its_own_values_in_whatever_order_they_are_drawn(tmp_path, shown, pairs):
    (tmp_path / "playgrade.yaml").write_text(SUMS % shown, encoding="utf-8")
    source = f"from random import *\ndigit = lambda: randint(0, 9)\nfor a, b in {pairs}: input(f'{{a}} plus {{b}}? ')"
    (tmp_path / "sums.py").write_text(source, encoding="utf-8")
    done = record(tmp_path, "two", "--reference", "sums.py", "--given", "b=5,2", "--given", "a=3,8", typed="8\n10\n")
    assert done.returncode == 0, done.stderr
    (game,) = load_spec(tmp_path).scenarios
    assert (game.given, game.transcript) == ({"a": [3, 8], "b": [5, 2]}, "3 plus 5? «8»\n8 plus 2? «10»\n")


def test_record_refuses_a_game_that_lacks_a_given_value(tmp_path):
    (tmp_path / "playgrade.yaml").write_text(SUMS % SHOWN, encoding="utf-8")
    (tmp_path / "sums.py").write_text("from random import *\nprint(randrange(9), 'plus', 1)", encoding="utf-8")
    done = record(tmp_path, "one", "--reference", "sums.py", "--given", "a=9")
    assert (done.returncode, load_spec(tmp_path).scenarios) == (2, ())
    assert "`a` was to be 9, but the reference drew 8" in done.stderr


def test_a_bare_question_mark_between_braces_is_text_to_every_command(toss):
    checks = "  - {id: asks, points: 1, steps: [{says: Heads or tails?}]}\n  - {id: more, hidden: true, points: 1, "
    edit(toss / "playgrade.yaml", "  - id: coin\n", checks + "steps: [{never: Why?}]}\n  - id: coin\n")
    assert record(toss, "another", typed="heads\n").returncode == 0
    assert status_of("grade-kit", "start", toss, toss.parent / "out") == 0
    assert load_spec(toss.parent / "out").scenarios_of("asks")[0].steps[0].text == "Heads or tails?"


def test_agreeing_needs_fresh_games_but_no_reference(toss, tmp_path):
    spec, answer = toss / "playgrade.yaml", tmp_path / "answer"
    edit(spec, "  - id: coin\n", "  - {id: any, points: 1, agree: {inputs: [heads, tails]}}\n  - id: coin\n")
    shutil.copytree(toss / "reference" / "python", answer)

    def check_mine():
        return run_here("check-mine", answer, "--exercise", toss)

    assert "record --refresh" in check_mine().stdout
    stale = verify(toss).stdout
    assert stale.count("FAIL") == stale.count("record --refresh") == 1
    assert record(toss, "--refresh").returncode == 0
    games = json.loads((toss / "playgrade.games.json").read_text(encoding="utf-8"))["checks"]["any"]["games"]
    assert len(games) == 4
    shutil.rmtree(toss / "reference")
    assert check_mine().returncode == 0
    edit(answer / "toss.py", "if call == coin", "if call == coin or call == 'tails'")
    assert [check.id for check in grade_folder(answer, toss).checks if not check.passed] == ["any"]
    edit(spec, "[heads, tails]}}", "[heads]}}")
    assert check_mine().returncode == 2
    (toss / "playgrade.games.json").write_text('{"checks": [', encoding="utf-8")
    assert "is damaged" in check_mine().stderr


def test_random_input_may_have_decimals(toss):
    edit(
        toss / "playgrade.yaml",
        "  - id: coin\n",
        "  - {id: any, points: 1, agree: {inputs: [-0.5..0.25]}}\n  - id: coin\n",
    )
    assert record(toss, "--refresh").returncode == 0
    typed = {game.inputs[0] for game in load_spec(toss).scenarios_of("any")}
    assert len(typed) > 10
    assert typed <= {f"{hundredths / 100:.2f}" for hundredths in range(-50, 26)}


def test_record_says_that_a_check_keeps_its_points(toss):
    said = [record(toss, "more", "--points", points, typed="heads\n").stdout for points in (2, 2, 5)]
    assert ["keeps its title, points and match" in each for each in said] == [False, False, True]
    assert load_spec(toss).max_score == 12


def test_the_handout_names_the_checks_that_look_for_words(toss):
    assert "in `sample`, `coin` and `right-call` only" in handout_text(load_spec(toss))


@pytest.mark.parametrize(
    ("lines", "named", "says"),
    [
        ("referee: r.py\nchecks: [{id: total, points: 1}]", "", "in `total` only"),
        ("referee: r.py\nchecks: [{id: total, points: 1}]", "wording=[]", "Wording is not scored"),
        ("referee: r.py\nchecks: [{id: hi, points: 1, steps: [says: hi]}]", "wording=[]", "in `hi` only"),
        ("checks: [{id: any, points: 1, agree: {inputs: [a]}}]", "", "in `any` only"),
        ("checks: [{id: runs, points: 1}, {id: hi, points: 0, required: true, steps: [says: hi]}]", "", "in `hi` only"),
        ("checks: [{id: sum, points: 1, steps: [number: 3]}]", "", "Wording is not scored"),
    ],
)
def test_a_handout_says_that_wording_is_not_scored_only_if_that_is_so(tmp_path, lines, named, says):
    folder_with(folder_with(tmp_path, f"name: own\n{lines}", "playgrade.yaml"), "", "r.py")
    folder_with(tmp_path / "template", f"{{{{ common_rules({named}) }}}}", "README.md.j2")
    assert says in handout_text(load_spec(tmp_path))


def test_verify_fails_on_a_diagnosis_that_blames_other_code(tmp_path):
    shutil.copytree(ROOT / "reference" / "treasure-hunt" / "python", tmp_path / "python")
    options = ("--exercise", "treasure-hunt", "--reference", tmp_path, "--changes", 1)  # it drops EDGE
    for blame, status, says in (
        ("crash: EDGE = | inside", 0, "ok    No diagnosis"),
        ("crash: inside", 1, "is diagnosed as `crash`"),
        ("crahs: inside", 2, "blame.txt, line 1"),
    ):
        (tmp_path / "blame.txt").write_text(blame, encoding="utf-8")
        done = verify(tmp_path, *options)
        assert (done.returncode, says in done.stdout + done.stderr) == (status, True), done.stdout + done.stderr


def test_verify_shows_a_surviving_change_until_it_is_listed_as_harmless(toss):
    edit(toss / "reference" / "python" / "toss.py", "call = ", "rounds = 1\ncall = ")
    done = verify(toss)
    assert done.returncode == 1
    assert "FAIL  6 of 9 faulty changes" in done.stdout
    assert "-rounds = 1\n        +rounds = 2\n" in done.stdout
    labels = [line.partition("label: ")[2] for line in done.stdout.split("\n") if "label: " in line]
    (toss / "reference" / "harmless.txt").write_text("\n".join(["# Never used.", *labels]), encoding="utf-8")
    assert verify(toss).returncode == 0


@pytest.mark.parametrize(
    ("file", "old", "new", "says"),
    [
        ("reference/python/toss.py", "You lose.", "Bad luck.", "it loses `sample`"),
        ("template/python/toss.py", "pass", "input(); print('You win')", "It earns 3 for `right-call`"),
        ("template/README.md.j2", "{{ rubric() }}", "| `runs` | 2 |\n| `coin` | 1 |", "does not give `coin` its 2"),
        ("template/README.md.j2", "## Points", "| Total | 12 |", "total is 12, but the checks add up to 10"),
        (
            "template/README.md.j2",
            "## Points",
            "```\nHeads or tails? heads\n...\nYou lost.\n```".replace("...", "The coin shows tails."),
            'Line 3 of a sample run in the handout, "You lost."',
        ),
    ],
)
def test_verify_finds_an_unsound_exercise(toss, file, old, new, says):
    edit(toss / file, old, new)
    done = verify(toss, "--changes", 0)
    assert (done.returncode, done.stdout.count("FAIL")) == (1, 1)
    assert says in done.stdout
