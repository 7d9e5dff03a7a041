"""Writes files for a user to start from."""

from collections.abc import Mapping
from pathlib import Path

from stumble.core.errors import BadInput


def write_new(files: Mapping[Path, str]) -> list[Path]:
    """Write them all, or none if one is already there."""
    for path in files:
        if path.exists():
            raise BadInput(f"{path}: already exists; move it, or choose another name")
    for path, text in files.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        except OSError as error:
            raise BadInput(
                f"{path.parent}: cannot be written ({error.strerror}); name another folder"
            ) from None
    return list(files)
