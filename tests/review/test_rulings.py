"""Writing an answer into a spec."""

import pytest

from grader.errors import UserError
from grader.spec.load import load_spec, spec_of_solution
from grader.spec.rulings import add_lines
from tests.support import folder_with


@pytest.mark.parametrize(
    "text",
    [
        "# mine\nallow: {old: true}",
        "# mine\nallow:\n    old: true  # since May\n\nout_of: 20\n",
        "# mine\r\nallow:\r\n  old: true\r\n  new: true\r\n",
        "# mine\nallow: {old: true}\nout_of: 20\nallow: {new: true}\n",
        "# mine\nallow: {new: true}\nallow: {old: true}\n",
    ],
)
def test_an_answer_joins_the_other_rulings_and_keeps_the_comments(tmp_path, text):
    path, solution = tmp_path / "playgrade.yaml", folder_with(tmp_path / "solution", "print(1)")
    path.write_bytes(text.encode())
    add_lines(path, ["allow: {new: false}"])
    assert spec_of_solution(solution, path).allow == {"old": True, "new": False}
    assert path.read_text(encoding="utf-8").count("#") == text.count("#")


def test_a_built_in_spec_and_a_damaged_one_are_left_alone(tmp_path):
    with pytest.raises(UserError, match="is built in"):
        add_lines(load_spec("treasure-hunt").path, ["allow: {new: true}"])
    path = tmp_path / "playgrade.yaml"
    path.write_text("allow: [\n", encoding="utf-8")
    with pytest.raises(UserError, match=r"playgrade\.yaml"):
        add_lines(path, ["allow: {new: true}"])
    assert path.read_text(encoding="utf-8") == "allow: [\n"
