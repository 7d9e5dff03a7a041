"""The store's format. A change is a new step at the end of `STEPS`; released steps are never edited."""

import sqlite3
from pathlib import Path

from stumble.core.errors import BadInput

APPLICATION_ID = 0x53544D42  # "STMB"

STEPS = (
    """
    CREATE TABLE texts (hash TEXT NOT NULL UNIQUE, body BLOB NOT NULL);
    CREATE TABLE runs (
        id TEXT PRIMARY KEY, created TEXT NOT NULL, family TEXT, grid TEXT NOT NULL, names TEXT NOT NULL
    );
    -- Appended to: the last row for a key is in force.
    CREATE TABLE pins (
        id INTEGER PRIMARY KEY, run_id TEXT NOT NULL, key TEXT NOT NULL,
        hash TEXT NOT NULL, label TEXT NOT NULL, text TEXT
    );
    CREATE INDEX pins_by_run ON pins (run_id, key);
    -- `length` is set when regrading ends a trial sooner: attempts past it are kept but do not count.
    CREATE TABLE trials (
        id INTEGER PRIMARY KEY, run_id TEXT NOT NULL,
        suite TEXT NOT NULL, task TEXT NOT NULL, language TEXT NOT NULL, solver TEXT NOT NULL,
        mode TEXT NOT NULL, context TEXT NOT NULL, sample INTEGER NOT NULL,
        tier INTEGER, outcome TEXT, reason TEXT NOT NULL DEFAULT '',
        length INTEGER, cut_short INTEGER NOT NULL DEFAULT 0, ended REAL,
        UNIQUE (run_id, suite, task, language, solver, mode, context, sample)
    );
    -- `reply` and `code` are hashes of texts, `prompt` and `artifacts` JSON that holds such hashes.
    CREATE TABLE attempts (
        trial_id INTEGER NOT NULL, number INTEGER NOT NULL,
        prompt TEXT NOT NULL, reply TEXT NOT NULL, artifacts TEXT NOT NULL, stop TEXT NOT NULL,
        input_tokens INTEGER, cached_tokens INTEGER, output_tokens INTEGER, reasoning_tokens INTEGER,
        cost_usd REAL, seconds REAL, code TEXT, verdict TEXT, grading_seconds REAL,
        PRIMARY KEY (trial_id, number)
    ) WITHOUT ROWID;
    -- `summary` is what figures need; `evidence` is the toolchain's output and the failing case.
    CREATE TABLE verdicts (hash TEXT NOT NULL UNIQUE, summary TEXT NOT NULL, evidence TEXT NOT NULL);
    -- Appended to: every verdict that an attempt has had.
    CREATE TABLE gradings (
        id INTEGER PRIMARY KEY, trial_id INTEGER NOT NULL, number INTEGER NOT NULL,
        verdict TEXT NOT NULL, created REAL NOT NULL
    );
    CREATE INDEX gradings_by_trial ON gradings (trial_id);
    CREATE TABLE verdict_cache (key TEXT PRIMARY KEY, verdict TEXT NOT NULL) WITHOUT ROWID;
    -- Paid replies that belong to no attempt, such as a judge's, by the hash of their request.
    CREATE TABLE answers (
        key TEXT NOT NULL, run_id TEXT NOT NULL, reply TEXT NOT NULL, cost_usd REAL, PRIMARY KEY (key, run_id)
    ) WITHOUT ROWID;
    """,
)
FORMAT_VERSION = len(STEPS)


def format_version(connection: sqlite3.Connection, path: Path) -> int:
    """The file's version, refusing one that is not ours or is newer, before anything is written to it."""
    version, application, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if tables and application != APPLICATION_ID:
        raise BadInput(f"{path}: a database, but not Stumble's; name another with --store")
    if version > FORMAT_VERSION:
        raise BadInput(
            f"{path}: has format version {version}, newer than this Stumble's {FORMAT_VERSION}, "
            "and was left untouched; upgrade Stumble, or name another store with --store"
        )
    return int(version)


def migrate(connection: sqlite3.Connection, path: Path) -> None:
    """Bring the file up to date. Call it in a write transaction: another process may be doing the same."""
    for step in STEPS[format_version(connection, path) :]:
        statement = ""
        for line in step.splitlines(keepends=True):  # executescript() would commit
            statement += line
            if sqlite3.complete_statement(statement):
                connection.execute(statement)
                statement = ""
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
