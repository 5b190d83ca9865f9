"""The starter and the reference that `grade-kit new` writes."""

import sys
from collections.abc import Sequence


def stem_of(words: Sequence[str]) -> str:
    stem = "_".join(words)
    return f"{stem}_game" if stem in sys.stdlib_module_names else stem
