"""The instructor's pages say what the grader does."""

import re

import pytest

from grader.gradebook.table import MOST_MB
from grader.intake import limits
from tests.support import ROOT, grade_text

PAGE, PLATFORMS = ((ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("instructors.md", "platforms.md"))


@pytest.mark.parametrize(
    ("name", "words", "points"),
    [("treasure-hunt", "Welcome to", 8), ("maze-robot", "Move number", 7.5), ("mouse-island", "Welcome to", 8)],
)
def test_with_the_wording_checks_at_zero_other_words_cost_nothing(tmp_path, name, words, points):
    variant = tmp_path / "original.yaml"
    variant.write_text(re.search(rf"```yaml\n(extends: {name}\n.*?)```", PAGE, re.DOTALL)[1], encoding="utf-8")
    reference = next((ROOT / "reference" / name / "python").glob("*.py")).read_text(encoding="utf-8")
    assert words in reference
    result = grade_text(reference.replace(words, "Here is"), "python", variant)
    assert sum(check.score for check in result.checks if not check.bonus) == result.max_score == points


def test_the_stated_limits_are_the_real_ones():
    for figures in (
        f"{limits.ARCHIVE_BYTES // limits.MB} MB packed, {limits.UNPACKED_BYTES // limits.MB} MB unpacked",
        f"{limits.ARCHIVE_ENTRIES:,} entries",
        f"| {limits.ARCHIVE_DEPTH} deep",
        f"| {limits.FOLDER_DEPTH} deep",
        f"| {limits.FILES:,} |",
        f"| {limits.SOURCE_FILES:,}, and {limits.KEPT_BYTES // limits.MB} MB",
        f"| {limits.FILE_BYTES // limits.MB} MB |",
        f"may be {MOST_MB} MB",
    ):
        assert figures in PLATFORMS
