"""What to fix, ranked."""

from collections.abc import Sequence
from pathlib import Path

from stumble.analysis.fixes import Fixes
from stumble.analysis.source import Source
from stumble.store import open_store
from stumble.workflows.fixes import find_fixes


def fixes(runs: str | Sequence[str], store: str | Path | None = None, *, publish: bool = False) -> Fixes:
    """The faults in these runs, by solves lost, each with its owner and its shortest example.

    `publish` withholds every text that could show a held-out case.
    """
    with open_store(store) as opened:
        return find_fixes(Source(opened, publish), runs)
