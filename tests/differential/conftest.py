"""CI runs every Python call, and a seeded part of the rest. PLAYGRADE_DIFFERENTIAL=all runs everything."""

import os
import random
import sys

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


def seeded_part(names, count):
    names = sorted(names)
    if os.environ.get("PLAYGRADE_DIFFERENTIAL") == "all":
        return names
    return random.Random(0).sample(names, min(count, len(names)))
