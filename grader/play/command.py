"""A process to start, and what it may touch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from grader.spec.model import Limits


@dataclass(frozen=True)
class Command:
    argv: Sequence[str]
    scratch: Path
    """The only folder that it may write to."""
    cwd: Path
    readable: Sequence[Path] = ()
    """The runtime's files and folders."""
    env: Mapping[str, str] = field(default_factory=dict)
    limits: Limits = field(default_factory=Limits)
    sandbox: bool = True
    read_only: bool = False
    """It may not write even to `scratch`."""
