"""Keeps a spec that was only found, and so is not trusted, to the files of its own folder."""

import os
from pathlib import Path
from typing import NamedTuple

from grader import resources
from grader.errors import UserError


class Fence(NamedTuple):
    folder: Path | None
    """None for a spec that the user named."""

    def admit(self, path: Path) -> Path:
        """Call it before the file is read or even looked for, since an error could tell what lies outside."""
        real = Path(os.path.realpath(path))
        if self.folder and real.parent != resources.SPECS and not real.is_relative_to(self.folder.resolve()):
            raise UserError(
                f"{path} leads out of {self.folder}. A spec that was found there may use only that folder's files. "
                "If you trust it, name it with --exercise."
            )
        return path
