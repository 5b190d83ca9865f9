"""A few lines on top of Treasure Hunt change what is graded and what is handed out."""

import pytest

from grader.kit.template import handout_files, starter_files
from tests.authoring.commands import run_here
from tests.support import ROOT, exercise, grade_text, need_jdk, replaced

VARIANTS = ROOT / "examples" / "variants"
ANSWER = (ROOT / "reference/treasure-hunt/python/treasure_hunt.py").read_text(encoding="utf-8")
SPANISH = {
    "Welcome to treasure hunt!": "¡Bienvenido a la búsqueda del tesoro!",
    "Treasure coordinates randomly generated...": "Coordenadas del tesoro generadas al azar...",
    "Manhattan distance to chest:": "Distancia Manhattan al cofre:",
    "Enter direction (U, D, L, R):": "Elige una dirección (U, D, L, R):",
    "Treasure found!": "¡Tesoro encontrado!",
    "You reached the end of the cave... you lost!": "Llegaste al final de la cueva... ¡perdiste!",
}


def changed(replacements, source=ANSWER):
    return replaced(source, replacements)


def lost(source, variant):
    result = grade_text(source, "python", VARIANTS / variant)
    assert result.status == "graded", result.message
    return {check.id for check in result.checks if check.score < check.max_score}


def handout(variant):
    return handout_files(exercise(VARIANTS / variant).spec)["README.md"].decode()


def test_a_larger_cave():
    larger = changed({"EDGE = 5": "EDGE = 7", "EDGE = 4": "EDGE = 6"})
    assert lost(larger, "big-cave.yaml") == set()
    assert lost(ANSWER, "big-cave.yaml") >= {"lose", "sample-lose"}
    assert lost(changed({"EDGE = 6": "EDGE = 7"}, larger), "big-cave.yaml") == {"chest"}
    text = handout("big-cave.yaml")
    assert "15 × 15" in text and "-7..7" in text
    assert "Manhattan distance to chest: 12\nEnter direction (U, D, L, R): L\nYou reached the end" in text


def test_messages_in_spanish():
    spanish = changed(SPANISH)
    assert lost(spanish, "spanish.yaml") == set()
    assert lost(ANSWER, "spanish.yaml") == {"sample-win", "sample-lose"}
    assert lost(changed({"<= EDGE": "< EDGE"}, spanish), "spanish.yaml") == {"lose", "sample-lose"}
    starter = b"".join(starter_files(exercise(VARIANTS / "spanish.yaml").spec, "python").values()).decode()
    for english, translated in SPANISH.items():
        assert translated in handout("spanish.yaml")
        assert english not in handout("spanish.yaml") + starter


def test_the_title_is_reworded_too(tmp_path):
    (tmp_path / "playgrade.yaml").write_text("extends: mouse-island\nreplace: {Mouse: Rat}\n", encoding="utf-8")
    assert handout(tmp_path).startswith("# Rat Island\n")


def test_other_weights():
    own_words = changed({"Treasure found!": "You win!", "Welcome to treasure hunt!": "Hello."})
    assert grade_text(own_words, "python", VARIANTS / "logic-only.yaml").score == 10
    no_abs = changed({"abs(chest_x - x)": "(chest_x - x)"})
    assert grade_text(no_abs, "python", VARIANTS / "logic-only.yaml").score == 6
    assert "| `distance` | 4 |" in handout("logic-only.yaml")
    assert "Wording is not scored" in handout("logic-only.yaml")


@pytest.mark.parametrize("variant", ["big-cave.yaml", "spanish.yaml", "logic-only.yaml"])
def test_verify_fits_the_references_to_a_variant(variant):
    need_jdk()
    done = run_here("grade-kit", "verify", "--exercise", VARIANTS / variant, "--seeds", 1, "--changes", 0, "--jobs", 1)
    assert done.returncode == 0, done.stdout
    assert done.stdout.count("reference gets full marks") == 2
