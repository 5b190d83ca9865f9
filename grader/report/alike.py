"""What the look for copies left in an output folder. It is kept out of the results, which students see."""

import json
from pathlib import Path

from grader.written import is_unchanged

SIMILAR_FILE = "similar.json"
SIMILAR_PAGE = "similar.html"
SIMILAR_FILES = (SIMILAR_FILE, SIMILAR_PAGE)


def clusters_in(out: Path) -> list[dict[str, list[str]]] | None:
    """The `students` and `names` of each, in the page's order, where the first is `#set1`. None if nobody looked."""
    if not all(is_unchanged(out / name) for name in SIMILAR_FILES):
        return None
    clusters: list[dict[str, list[str]]] = json.loads((out / SIMILAR_FILE).read_bytes())["clusters"]
    return clusters
