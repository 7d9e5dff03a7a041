"""Writes the commented files that a new language starts from."""

import re
from pathlib import Path

from stumble.core.errors import BadInput
from stumble.languages.loading import BUNDLED


def scaffold_language(name: str, folder: Path) -> list[Path]:
    """Write `NAME.toml`, and a driver to adapt. Nothing is overwritten."""
    if not re.fullmatch(r"\w[\w.+-]*", name):
        raise BadInput(f"{name!r} cannot name a language; use letters, digits, dots and hyphens")
    sources = {folder / f"{name}.toml": "manifest.txt", folder / f"{name}.jinja": "driver.txt"}
    for path in sources:
        if path.exists():
            raise BadInput(f"{path}: already exists; move it, or choose another name")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, source in sources.items():
            text = (BUNDLED / "templates" / source).read_text(encoding="utf-8")
            path.write_text(text.replace("LANGUAGE", name), encoding="utf-8")
    except OSError as error:
        raise BadInput(f"{folder}: cannot be written ({error.strerror}); name another folder") from None
    return list(sources)
