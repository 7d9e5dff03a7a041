"""Writes the commented files that a new language starts from."""

import re
from pathlib import Path

from stumble.core.errors import BadInput
from stumble.core.scaffolding import write_new
from stumble.core.text import read_text
from stumble.languages.loading import BUNDLED


def scaffold_language(name: str, folder: Path) -> list[Path]:
    """Write `NAME.toml`, and a driver to adapt. Nothing is overwritten."""
    if not re.fullmatch(r"\w[\w.+-]*", name):
        raise BadInput(f"{name!r} cannot name a language; use letters, digits, dots and hyphens")
    sources = {f"{name}.toml": "manifest.txt", f"{name}.jinja": "driver.txt"}
    texts = {file: read_text(BUNDLED / "templates" / source) for file, source in sources.items()}
    return write_new({folder / file: text.replace("LANGUAGE", name) for file, text in texts.items()})
