"""Writes a task to start from."""

import re
from pathlib import Path

from stumble.core.errors import BadInput, unknown
from stumble.core.scaffolding import write_new
from stumble.core.text import read_text

KINDS = ("program", "function")
_SCAFFOLDS = Path(__file__).parent / "scaffolds"


def scaffold_task(name: str, folder: Path, kind: str) -> list[Path]:
    """Write `NAME.toml` and its Python reference. Nothing is overwritten."""
    if kind not in KINDS:
        raise unknown("kind", kind, KINDS, "A project task is drafted with --from.")
    if not re.fullmatch(r"[^\W_][\w-]*", name):
        raise BadInput(f"{name!r} cannot name a task; use letters, digits, underscores and hyphens")
    sources = {f"{name}.toml": f"{kind}.txt", f"{name}.py": f"{kind}.reference.txt"}
    return write_new({folder / file: read_text(_SCAFFOLDS / source) for file, source in sources.items()})
