"""Readers for other benchmarks' task files, which run unchanged."""

from collections.abc import Iterator
from pathlib import Path

from stumble.core.documents import read_json
from stumble.core.text import read_text
from stumble.tasks.foreign.zero_agent_bench import read_zero_task
from stumble.tasks.suite import Found


def read_foreign(path: Path) -> Iterator[Found]:
    """The tasks in a file of a format that we know. Any other file holds none."""
    if path.suffix.lower() == ".json":
        text = read_text(path)
        if '"testCases"' in text or '"prompt"' in text:
            yield read_zero_task(read_json(path))
