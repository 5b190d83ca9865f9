"""The choices that can change a grade, besides the files and the spec."""

import os
from dataclasses import dataclass, field

DEFAULT_SEED = 1


@dataclass(frozen=True)
class Options:
    seed: int = DEFAULT_SEED
    sandbox: bool = True
    jdk: str = field(default_factory=lambda: os.environ.get("PLAYGRADE_JDK", ""))
    """A JDK's folder or major version; empty for the newest."""
