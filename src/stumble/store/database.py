"""The connection, its transactions, and the things kept once by hash: texts and verdicts."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

from stumble.core.errors import BadInput, InfraError, StumbleError
from stumble.core.hashing import text_hash
from stumble.core.verdict import Diagnostic, FailedCase, Finding, Outcome, StageResult, Verdict
from stumble.store.schema import FORMAT_VERSION, format_version, migrate

_BUSY_SECONDS = 120


class StoreError(InfraError):
    """The store cannot be written, most often because its disk is full."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._durable = False
        with self.translated():
            self.sql = sqlite3.connect(
                path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
            try:
                if format_version(self.sql, path) < FORMAT_VERSION:
                    self._use_write_ahead_log()
                    with self.transaction():
                        migrate(self.sql, path)
                self.sql.execute("PRAGMA synchronous = NORMAL")
            except BaseException:
                self.sql.close()
                raise

    def _use_write_ahead_log(self) -> None:
        # This pragma ignores the busy timeout when two processes create the store at once.
        for tries_left in reversed(range(100)):
            try:
                self.sql.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                    raise
                time.sleep(0.05)

    @contextmanager
    def translated(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            raise self._plain(error) from error

    def _plain(self, error: sqlite3.DatabaseError) -> StumbleError:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
            return BadInput(f"{self.path}: not a Stumble store, or a damaged one ({error}); name another")
        if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
            return BadInput(f"{self.path}: cannot be opened for writing ({error}); check its permissions")
        return StoreError(f"{self.path}: cannot be written ({error}); free some disk space and run again")

    @contextmanager
    def transaction(self, *, durable: bool = False) -> Iterator[None]:
        """All or nothing. Every commit survives a killed process; a durable one survives a power cut too."""
        if self.sql.in_transaction:
            yield
            return
        with self.translated():
            if durable != self._durable:
                self.sql.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
                self._durable = durable
            self.sql.execute("BEGIN IMMEDIATE")
            try:
                yield
                self.sql.execute("COMMIT")
            finally:
                self.sql.rollback()

    def put_text(self, text: str) -> str:
        key = text_hash(text)
        if not self.sql.execute("SELECT 1 FROM texts WHERE hash = ?", (key,)).fetchone():
            self.sql.execute("INSERT INTO texts VALUES (?, ?)", (key, text.encode("utf-8", "surrogatepass")))
        return key

    def text(self, key: str) -> str:
        (body,) = self.sql.execute("SELECT body FROM texts WHERE hash = ?", (key,)).fetchone()
        return decode(body)

    def put_verdict(self, verdict: Verdict) -> str:
        fields = _fields(verdict)
        evidence = json.dumps({name: fields.pop(name) for name in ("output", "case")}, default=_fields)
        summary = json.dumps(fields, default=_fields)
        key = text_hash(summary + evidence)
        self.sql.execute("INSERT OR IGNORE INTO verdicts VALUES (?, ?, ?)", (key, summary, evidence))
        return key

    def verdict(self, key: str) -> Verdict:
        query = "SELECT summary, evidence FROM verdicts WHERE hash = ?"
        return read_verdict(*self.sql.execute(query, (key,)).fetchone())


def _fields(value: Any) -> dict[str, Any]:
    """`asdict` would copy every value, which takes longer than storing it."""
    return {name: getattr(value, name) for name in value.__dataclass_fields__}


def decode(body: bytes) -> str:
    return body.decode("utf-8", "surrogatepass")


@lru_cache(maxsize=2048)
def read_verdict(summary: str, evidence: str | None) -> Verdict:
    fields = json.loads(summary) | json.loads(evidence or "{}")
    return Verdict(
        outcome=Outcome(fields["outcome"]),
        stages={name: StageResult(result) for name, result in fields["stages"].items()},
        diagnostics=tuple(Diagnostic(**item) for item in fields["diagnostics"]),
        findings=tuple(Finding(**item) for item in fields["findings"]),
        output=fields.get("output", {}),
        case=FailedCase(**fields["case"]) if fields.get("case") else None,
        reason=fields["reason"],
        details=fields["details"],
    )
