"""Opens a store, and holds everything that is written to one."""

import json
import sqlite3
import time
import uuid
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import fields
from datetime import UTC, datetime
from operator import attrgetter
from pathlib import Path
from typing import Any

from stumble.core.defaults import store_folder
from stumble.core.errors import BadInput
from stumble.core.hashing import text_hash
from stumble.core.run import Pin
from stumble.core.trial import Attempt, Cell, Reply, Usage
from stumble.core.verdict import Outcome, Verdict
from stumble.store.database import Database, StoreError
from stumble.store.reading import CELL_COLUMNS, IS_TRIAL, Reader

FILE_NAME = "stumble.db"
_USAGE = attrgetter(*(field.name for field in fields(Usage)))


@contextmanager
def open_store(given: str | Path | None, create: bool = False) -> Iterator["Store"]:
    folder = store_folder(given)
    if not (folder / FILE_NAME).is_file():
        if not create:
            raise BadInput(
                f"{folder}: holds no runs; start one with `stumble run`, or name a store with --store"
            )
        _make_folder(folder)
    with open_file(folder / FILE_NAME) as store:
        yield store


@contextmanager
def open_file(path: Path) -> Iterator["Store"]:
    database = Database(path)
    with closing(database.sql), database.translated():
        yield Store(database)


def has_store(given: str | Path | None) -> bool:
    return (store_folder(given) / FILE_NAME).is_file()


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError, PermissionError) as error:
        raise BadInput(f"{folder}: cannot be a store ({error.strerror}); give --store a folder") from None
    except OSError as error:
        raise StoreError(
            f"{folder}: cannot be made ({error.strerror}); free some space and run again"
        ) from None


class Store(Reader):
    @property
    def folder(self) -> Path:
        return self._db.path.parent

    def transaction(self) -> AbstractContextManager[None]:
        """Makes the writes inside it happen together or not at all."""
        return self._db.transaction()

    @contextmanager
    def claim(self, run_id: str) -> Iterator[None]:
        """Be the only process that works on a run. The claim ends with the process, however that ends."""
        with closing(self._lock(run_id, wait=1)) as lock:
            if not lock.in_transaction:
                raise BadInput(
                    f"run {run_id!r} is already running in another process; "
                    f"watch it with `stumble status {run_id}`, or choose another --run-id"
                )
            yield

    def is_live(self, run_id: str) -> bool:
        with closing(self._lock(run_id, wait=0)) as lock:
            return not lock.in_transaction

    def _lock(self, run_id: str, wait: float) -> sqlite3.Connection:
        # An empty database serves as the lock, because SQLite's locking works on every system.
        _make_folder(self.folder / "locks")
        lock = sqlite3.connect(self.folder / "locks" / text_hash(run_id)[:16], wait, isolation_level=None)
        try:
            lock.execute("PRAGMA journal_mode = MEMORY")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
        return lock

    def save_run(
        self,
        run_id: str,
        grid: Mapping[str, Any],
        pins: Mapping[str, Pin],
        names: Mapping[str, str],
        family: str | None = None,
        created: str | None = None,
    ) -> None:
        """Create the run or add to it. A pin that differs from the one in force takes its place."""
        created = created or datetime.now(UTC).isoformat(timespec="seconds")
        with self.transaction():
            self._sql.execute(
                "INSERT OR IGNORE INTO runs VALUES (?, ?, ?, '{}', '{}')", (run_id, created, family)
            )
            run = self.run(run_id)
            self._sql.execute(
                "UPDATE runs SET grid = ?, names = ? WHERE id = ?",
                (json.dumps(grid), json.dumps({**run.names, **names}), run_id),
            )
            for key, pin in pins.items():
                if run.pins.get(key) != pin:
                    text = None if pin.text is None else self._db.put_text(pin.text)
                    row = (run_id, key, pin.hash, pin.label, text)
                    self._sql.execute("INSERT INTO pins VALUES (NULL, ?, ?, ?, ?, ?)", row)

    def add_trials(self, run_id: str, cells: Iterable[tuple[Cell, int | None]]) -> None:
        """Add those that the run lacks, each with its tier."""
        query = (
            f"INSERT OR IGNORE INTO trials (run_id, {CELL_COLUMNS}, tier) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
        )
        with self.transaction():
            self._sql.executemany(query, ((run_id, *cell, tier) for cell, tier in cells))

    def record(self, run_id: str, cell: Cell, attempt: Attempt) -> None:
        """Store an attempt. A stored reply is never replaced; a new verdict joins the earlier ones."""
        reply, put = attempt.reply, self._db.put_text
        paid = attempt.verdict is None and reply.usage.seconds is not None
        with self._db.transaction(durable=paid):
            (trial_id,) = self._sql.execute(
                f"SELECT id FROM trials WHERE {IS_TRIAL}", (run_id, *cell)
            ).fetchone()
            key = (trial_id, attempt.number)
            if not self._sql.execute(
                "SELECT 1 FROM attempts WHERE (trial_id, number) = (?, ?)", key
            ).fetchone():
                prompt = json.dumps([(message.role, put(message.content)) for message in attempt.prompt])
                artifacts = json.dumps({name: put(text) for name, text in reply.artifacts.items()})
                self._sql.execute(
                    "INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, NULL)",
                    (*key, prompt, put(reply.text), artifacts, reply.stop.value, *_USAGE(reply.usage)),
                )
            if attempt.verdict is not None:
                verdict = self._db.put_verdict(attempt.verdict)
                code = None if attempt.code is None else put(attempt.code)
                self._sql.execute(
                    "UPDATE attempts SET (code, verdict, grading_seconds) = (?, ?, ?) "
                    "WHERE (trial_id, number) = (?, ?)",
                    (code, verdict, attempt.grading_seconds, *key),
                )
                self._sql.execute(
                    "INSERT INTO gradings VALUES (NULL, ?, ?, ?, ?)", (*key, verdict, time.time())
                )

    def end_trial(
        self,
        run_id: str,
        cell: Cell,
        outcome: Outcome | None,
        reason: str = "",
        length: int | None = None,
        cut_short: bool = False,
    ) -> None:
        reason = reason.encode("utf-8", "replace").decode()
        query = f"""
            UPDATE trials SET (outcome, reason, length, cut_short, ended) = (?, ?, ?, ?, ?) WHERE {IS_TRIAL}
        """
        with self.transaction():
            self._sql.execute(query, (outcome, reason, length, cut_short, time.time(), run_id, *cell))

    def cache_verdict(self, key: str, verdict: Verdict) -> None:
        with self.transaction():
            row = (key, self._db.put_verdict(verdict))
            self._sql.execute("INSERT OR REPLACE INTO verdict_cache VALUES (?, ?)", row)

    def save_answer(self, run_id: str, key: str, reply: Reply) -> None:
        with self._db.transaction(durable=True):
            row = (key, run_id, self._db.put_text(reply.text), reply.usage.cost_usd)
            self._sql.execute("INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?)", row)

    def charge(self, run_id: str, reply: Reply) -> None:
        """Keep a reply that was paid for and is of no use, so that it counts against the run's budget."""
        self.save_answer(run_id, uuid.uuid4().hex, reply)
