"""Each language's ready-made files, named for an exercise."""

import re
from string import Template

from grader.languages import registry


def scaffold_file(name: str, language: str, scaffold: str = "starter") -> tuple[str, str]:
    """The file's name and text. `scaffold` is `starter` or `game`."""
    words = re.findall("[a-z0-9]+", name)
    stem = registry.scaffold(language).stem_of(words if name[0].isalpha() else ["exercise", *words])
    text = Template(registry.file_text(language, f"scaffold/{scaffold}.txt")).substitute(stem=stem)
    return f"{stem}{registry.SUFFIXES[language]}", text
