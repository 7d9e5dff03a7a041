"""Keeps paid replies that a full store could not take, until the same run is started again."""

import json
import os
from dataclasses import asdict
from pathlib import Path

from pydantic import TypeAdapter

from stumble.core.folders import cache_folder
from stumble.core.hashing import data_hash
from stumble.core.trial import Attempt, Cell
from stumble.engine.kit import Say
from stumble.store import Store


class Rescue:
    def __init__(self, store: Store, run_id: str, say: Say) -> None:
        self._store, self._run_id, self._say = store, run_id, say
        name = data_hash((str(store.folder.resolve()), run_id, store.run(run_id).created))[:24] + ".jsonl"
        # Memory is the last resort, for when the cache folder is on the same full disk.
        self._paths = (cache_folder() / "unsaved" / name, Path("/dev/shm", f"stumble-unsaved-{name}"))

    def keep(self, cell: Cell, attempt: Attempt) -> None:
        line = json.dumps({"cell": cell, "attempt": asdict(attempt)})
        for path in self._paths:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                with open(path, "a", encoding="ascii", opener=_private) as file:
                    file.write(f"\n{line}\n")
                return
            except OSError:
                continue
        self._say(f"This reply could be stored nowhere:\n{json.dumps([cell, attempt.reply.text])}")

    def restore(self) -> None:
        for path in self._paths:
            if path.is_file() and (not hasattr(os, "getuid") or path.lstat().st_uid == os.getuid()):
                for line in path.read_text(encoding="ascii").split("\n"):
                    try:
                        row = json.loads(line)
                    except ValueError:  # blank, or cut short when that disk filled too
                        continue
                    attempt = TypeAdapter(Attempt).validate_python(row["attempt"])
                    self._store.record(self._run_id, Cell(*row["cell"]), attempt)
                path.unlink()


def _private(path: str, flags: int) -> int:
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0), 0o600)
