import json
import subprocess
import sys
from dataclasses import fields, replace
from textwrap import dedent

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from grader import resources
from grader.errors import UserError
from grader.spec.load import builtin_names, load_spec
from grader.spec.model import Limits
from grader.spec.schema import SCHEMA_FILE, SPEC, schema_text

SMALL = """\
name: echo
title: Écho
random:
  die: {between: [1, 6]}
checks:
  - id: repeats
    points: 2
    transcript: |
      Say: «no»
      no
"""
STEPS = "name: a\nchecks:\n  - id: b\n    points: 1\n    steps:\n"
CAVE = "extends: treasure-hunt\n"


@pytest.fixture
def load(tmp_path):
    def load_text(content, name="playgrade.yaml"):
        path = tmp_path / name
        path.write_bytes(dedent(content).encode() if isinstance(content, str) else content)
        return load_spec(path)

    return load_text


def test_a_built_in_spec_loads():
    spec = load_spec("treasure-hunt")
    (lose,) = spec.scenarios_of("sample-lose")
    assert (spec.max_score, lose.inputs, lose.given) == (10, ("L",) * 6, {"chest": [2, 3]})
    assert "-4..4" in next(check.rule for check in spec.checks if check.id == "chest")
    assert spec.template == resources.TEMPLATES / "treasure-hunt"
    assert spec.files == ()
    assert not any(check.scripted for check in spec.checks)


def test_own_findings_come_after_the_compile_error_and_before_the_other_common_ones(load):
    spec = load(SMALL + "findings:\n  mine: {title: T, message: M}\n  wording: {hint: Look again.}\n")
    assert list(spec.findings)[:5] == ["compile-error", "mine", "repeats", "wording", "crash"]
    assert spec.findings["wording"].hint == "Look again."
    assert spec.findings["wording"].title == load(SMALL).findings["wording"].title
    assert load(SMALL).findings["wording"].hint != "Look again."


@pytest.mark.parametrize("text", ["no", "N", "on", "010", "1:30", "1.10", "0x1F", "null", "~", "2024-01-02", "1e3"])
def test_typed_lines_stay_as_written(load, text):
    spec = load(STEPS + f"      - type: {text}\n      - line: {text}\n")
    assert [step.text for step in spec.scenarios[0].steps] == [text, text]


def test_only_plain_decimals_and_true_or_false_get_a_type(load):
    spec = load(SMALL + "settings:\n  all: [no, N, 010, 1:30, 10, -2.5, true, '10', 1_000, .inf]\n")
    assert spec.settings["all"] == ["no", "N", "010", "1:30", 10, -2.5, True, "10", 1000, ".inf"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_the_way_a_spec_is_saved_changes_nothing(load, encoding, line_end):
    mark = "\ufeff" * (encoding == "utf-16-be")
    assert load((mark + SMALL).replace("\n", line_end).encode(encoding)) == load(SMALL)


def test_an_accent_may_be_a_character_of_its_own(load):
    assert load(SMALL.replace("É", "E\u0301")).title == "Écho"


MISTAKES = {
    "unknown key": (SMALL.replace("points", "pionts"), 7, "Did you mean `points`?"),
    "outdented key": (SMALL + "points: 2\n", 11, "belongs under `checks`"),
    "repeated key": (SMALL + "    points: 3\n", 11, "already set on line 7"),
    "repeated check": (SMALL + "  - id: repeats\n", 11, "already a check `repeats` on line 6"),
    "tab": (SMALL.replace("    points", "\tpoints"), 7, "tab"),
    "tab in a transcript's margin": (SMALL.replace("      no", "\tno"), 10, "tab"),
    "no-break spaces": (SMALL + "\xa0\xa0points: 1\n", 11, "no-break"),
    "no-break space after a key": (SMALL.replace("name: ", "name:\xa0"), 1, "no-break"),
    "fence": (f"```yaml\n{SMALL}```\n", 1, "Markdown fence"),
    "octal": (SMALL.replace("points: 2", "points: 010"), 7, "leading zero"),
    "minutes": (SMALL.replace("points: 2", "points: 1:30"), 7, "must be a number"),
    "decimal comma": (SMALL.replace("points: 2", "points: 1,5"), 7, "1.5"),
    "negative points": (SMALL.replace("points: 2", "points: -1"), 7, "from 0"),
    "no points": (SMALL.replace("    points: 2\n", ""), 6, "lacks `points`"),
    "nothing to earn": (SMALL.replace("points: 2", "points: 0"), 5, "0 points in all"),
    "yes for true": (SMALL + "    bonus: yes\n", 11, "`true` or `false`"),
    "colon in text": (SMALL + "    rule: Say: hello\n", 11, "in quotes"),
    "hash in text": (SMALL + "    rule: Guess #1 counts\n", 11, "drops `#1 counts`"),
    "only a comment": (SMALL + "    rule: #1 counts\n", 11, "drops `#1 counts`"),
    "no value": (SMALL + "    rule:\n", 11, "has no value"),
    "brace first": (SMALL + "    rule: {edge}\n", 11, "in quotes"),
    "anchor": (SMALL + "    rule: &more of it\n", 11, "anchor"),
    "alias": (SMALL + "    rule: *bold*\n", 11, "quotes"),
    "tag": (SMALL + "    rule: !!python/object/apply:os.getcwd []\n", 11, "tag"),
    "open quote": (SMALL + '    rule: "open\n    title: x\n', 11, "Close the quotes"),
    "backslash": (STEPS + '      - regex: "\\d+"\n', 6, "single quotes"),
    "two documents": (SMALL + "---\nname: b\n", 11, "second document"),
    "folded transcript": (SMALL.replace("|", ">"), 8, "`transcript: |`"),
    "unclosed typed text": (SMALL.replace("»", ""), 9, "one « and one »"),
    "inputs twice": (SMALL + "    inputs: [a]\n", 11, "Remove `inputs`"),
    "control character": (SMALL + "    rule: a\x1b[31m\n", 11, "U+001B"),
    "newer format": ("hologram: 1\nformat: 2\n", 2, "Upgrade playgrade"),
    "older encoding": (SMALL.encode("cp1252"), 2, "UTF-8"),
    "no name": (SMALL.replace("name: echo\n", ""), 1, "needs `name`"),
    "path as name": (SMALL.replace("echo", "../echo"), 1, "small letters"),
    "no referee file": (SMALL + "referee: gone.py\n", 11, "There is no"),
    "unknown referee": (SMALL + "referee: treasure-hnut\n", 11, "`treasure-hunt`"),
    "unjudged check": (SMALL + "  - {id: idle, points: 1}\n", 11, "Nothing judges"),
    "undeclared draw": (SMALL + "    given: {dice: 3}\n", 11, "Did you mean `die`?"),
    "impossible draw": (SMALL + "    given: {die: [3, 7]}\n", 11, "from 1 to 6"),
    "unseen draw": (SMALL + "  - {id: fair, points: 1, varies: die}\n", 11, "`shown`"),
    "idle tolerance": (SMALL + "    tolerance: 0.1\n", 11, "match: loose"),
    "comma between brackets": (STEPS + "      - {says: Hello, world}\n", 6, "a comma ends the text"),
    "placeholder in a transcript": (SMALL + "      It was {die}.\n", 8, "`{die}` is not filled in"),
    "word that reads as a flag": (
        SMALL.replace("between: [1, 6]", "one_of: [true, false]") + "    given: {die: true}\n",
        11,
        "in quotes",
    ),
    "steps that only type": (STEPS + "      - type: a\n", 5, "expect nothing"),
    "two steps in one": (STEPS + "      - type: a\n        says: b\n", 6, "does one thing"),
    "value never captured": (STEPS + "      - says: Code {code}\n      - type: '{cod}'\n", 7, "`code`"),
    "bad pattern": (STEPS + "      - regex: (a\n", 6, "regular expression"),
    "unknown base": ("extends: treasure_hunt\n", 1, "`treasure-hunt`"),
    "extends itself": ("extends: playgrade.yaml\n", 1, "circle"),
    "replace alone": (SMALL + "replace: {a: b}\n", 11, "`extends`"),
    "mistyped setting": (CAVE + "settings:\n  egde: 7\n", 3, "Did you mean `edge`?"),
    "setting of another kind": (CAVE + "settings:\n  edge: 07\n", 3, "a whole number"),
    "word for a list": (CAVE + "settings:\n  win_words: won\n", 3, "a list"),
    "mistyped check": (CAVE + "checks:\n  - {id: sample_win, points: 0}\n", 3, "`sample-win`"),
    "mistyped finding": (CAVE + "findings:\n  crsh: {hint: x}\n", 3, "`crash`"),
    "mistyped value": (CAVE + "findings:\n  crash:\n    message: Oh, {eror}\n", 4, "`error`"),
    "mistyped setting in a rule": (CAVE + "checks:\n  - id: win\n    rule: In {edg}\n", 4, "`edge`"),
    "quotes that mark typed text": (CAVE + "replace:\n  Treasure found!: «Oro»\n", 3, "add none"),
    "new placeholder": (CAVE + "replace:\n  chest: a {box}\n", 3, "stands for nothing"),
    "mistyped phrase": (CAVE + "replace:\n  Treasure fuond!: x\n", 3, "`Treasure found!`"),
}


@pytest.mark.parametrize(("content", "line", "fix"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_reported_with_its_file_line_and_fix(load, tmp_path, content, line, fix):
    with pytest.raises(UserError) as raised:
        load(content)
    assert str(raised.value).startswith(f"{tmp_path / 'playgrade.yaml'}, line {line}: ")
    assert fix in str(raised.value)


ALIASES = "settings:\n  a0: &a0 [x, x]\n" + "".join(
    f"  a{level + 1}: &a{level + 1} [{f'*a{level}, ' * 9}]\n" for level in range(12)
)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (ALIASES, "at most"),
        ("a: " + "[" * 500, "at most"),
        ("#" * 2_000_000, "1 MB"),
        ("# only\n", "empty"),
    ],
    ids=["aliases", "depth", "size", "empty"],
)
def test_a_file_that_cannot_be_a_spec_is_refused(load, content, cause):
    with pytest.raises(UserError, match=cause):
        load(content)


def test_a_folder_stands_for_its_only_spec(load, tmp_path):
    load(SMALL, "one.yml")
    assert load_spec(tmp_path).name == "echo"
    load(SMALL, "two.yaml")
    with pytest.raises(UserError, match=r"one\.yml, two\.yaml"):
        load_spec(tmp_path)


def test_a_built_in_name_is_never_taken_for_a_folder(load, tmp_path, monkeypatch):
    (tmp_path / "treasure-hunt").mkdir()
    load(SMALL, "treasure-hunt/playgrade.yaml")
    monkeypatch.chdir(tmp_path)
    assert (load_spec("treasure-hunt").name, load_spec("./treasure-hunt").name) == ("treasure-hunt", "echo")


def test_loading_does_not_run_the_referee_but_the_digest_follows_it(load, tmp_path):
    digests = set()
    for comment in ("# one", "# two"):
        (tmp_path / "referee.py").write_text(f"raise SystemExit  {comment}\n", encoding="utf-8")
        spec = load(SMALL + "referee: referee.py\n")
        digests.add(spec.digest)
    assert len(digests) == 2
    assert spec.files == (tmp_path / "playgrade.yaml", tmp_path / "referee.py")


def test_a_variant_changes_only_what_it_names(load):
    base = load_spec("treasure-hunt")
    spec = load(CAVE + "settings: {edge: 7}\nchecks:\n  - {id: sample-win, points: 0}\n")
    assert spec.settings == {**base.settings, "edge": 7}
    assert spec.checks[1] == replace(base.checks[1], points=0)
    assert "-7..7" in spec.checks[-1].rule
    assert (spec.max_score, spec.scenarios, spec.template) == (9, base.scenarios, base.template)
    assert spec.digest != base.digest


def test_replace_takes_whole_words_once_and_leaves_placeholders(load):
    spec = load(CAVE + "replace: {L: R, R: L, found: hallado, Treasure found!: ¡Tesoro!, edge: borde}\n")
    assert spec.scenarios_of("sample-lose")[0].inputs == ("R",) * 6
    assert spec.scenarios_of("sample-win")[0].transcript.endswith("(U, D, R, L): «U»\n¡Tesoro!\n")
    assert "hallado" in spec.settings["win_words"]
    assert spec.reword("Left L {edge} {{ spec.edge }} edge") == "Left R {edge} {{ spec.edge }} borde"


def test_a_variant_leaves_the_next_spec_as_it_was(load):
    before = load(SMALL)
    assert "código" in load(CAVE + "replace: {program: código}\n").findings["crash"].title
    assert load(SMALL) == before


def test_a_variant_of_a_variant_and_its_new_check(load, tmp_path):
    load(CAVE + "replace: {Treasure found!: Gold!}\n", "first.yaml")
    spec = load("""
        extends: first.yaml
        replace: {Gold: Silver}
        checks:
          - {id: greets, title: Greets, points: 1, steps: [{says: welcome}]}
    """)
    assert spec.reword("Treasure found!") == "Silver!"
    assert [check.id for check in spec.checks if check.scripted] == ["greets"]
    assert spec.files == (tmp_path / "first.yaml", tmp_path / "playgrade.yaml")


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_a_damaged_spec_loads_or_gets_a_message(tmp_path_factory, data):
    text = SMALL + "  - id: s\n    points: 1\n    given: {die: 2}\n    steps: [{says: 'a {b}'}, {ends: true}]\n"
    text = data.draw(st.sampled_from([text, CAVE + "replace: {L: I}\nsettings:\n  edge: 7\n"]))
    at, cut = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 12))
    path = tmp_path_factory.getbasetemp() / "damaged.yaml"
    path.write_bytes(
        (text[:at] + data.draw(st.text("[]{}:-&*!|>#'\"\n\t «a1", max_size=3)) + text[at + cut :]).encode()
    )
    try:
        assert load_spec(path).max_score > 0
    except UserError as error:
        assert "damaged.yaml" in str(error)


def test_the_published_schema_is_the_loaders():
    assert SCHEMA_FILE.read_text(encoding="utf-8") == schema_text(), "Run scripts/write_schema.py"
    assert set(SPEC.keys["limits"].keys) == {field.name for field in fields(Limits)}


def test_the_schema_accepts_our_specs_and_refuses_a_mistyped_key():
    validator = jsonschema.Draft7Validator(json.loads(SCHEMA_FILE.read_text(encoding="utf-8")))
    validator.check_schema(validator.schema)
    examples = (resources.SPECS.parent / "examples" / "exercises").glob("*/playgrade.yaml")
    for path in [*(load_spec(name).path for name in builtin_names()), *examples]:
        validator.validate(yaml.safe_load(path.read_text(encoding="utf-8")))
    assert not validator.is_valid(yaml.safe_load(SMALL.replace("points", "pionts")))


def test_pyyaml_without_its_c_parser_gives_the_same_spec():
    code = (
        "import yaml; vars(yaml).pop('CBaseLoader', None); from grader.spec.load import load_spec;"
        "print(ascii(load_spec('treasure-hunt')))"
    )
    shown = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert shown.strip() == ascii(load_spec("treasure-hunt"))
