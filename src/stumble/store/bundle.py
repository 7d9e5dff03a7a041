"""Moves whole runs. A bundle is a gzipped store that holds one run, so it migrates as stores do."""

import gzip
import json
import shutil
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from stumble.core.errors import BadInput
from stumble.core.trial import Cell
from stumble.store.store import Store, open_file

_SQLITE = b"SQLite format 3\0"


def write_bundle(store: Store, run_id: str, file: Path) -> None:
    store.run(run_id)
    if file.is_dir() or file.resolve().parent == store.folder.resolve():
        raise BadInput(f"{file}: is a folder, or lies in the store; give --bundle another file name")
    with tempfile.TemporaryDirectory() as folder:
        with open_file(Path(folder, "run")) as bundle:
            copy_run(store, run_id, bundle, run_id)
        file.parent.mkdir(parents=True, exist_ok=True)
        partial = file.with_name(f".{file.name}.partial")
        try:
            with Path(folder, "run").open("rb") as source, gzip.open(partial, "wb", 6) as target:
                shutil.copyfileobj(source, target)
            partial.replace(file)
        finally:
            partial.unlink(missing_ok=True)


def is_bundle(file: Path) -> bool:
    try:
        with gzip.open(file) as source:
            return source.read(len(_SQLITE)) == _SQLITE
    except (OSError, EOFError, zlib.error):
        return False


def read_bundle(file: Path, store: Store, run_id: str | None) -> str:
    """Take the bundle's run in, under `run_id` if one is given. Taking in the same run twice does nothing."""
    with tempfile.TemporaryDirectory() as folder:
        unpacked = Path(folder, file.name)
        try:
            with gzip.open(file) as source, unpacked.open("wb") as target:
                shutil.copyfileobj(source, target)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise BadInput(f"{file}: a damaged bundle ({error}); export it again") from None
        with open_file(unpacked) as bundle:
            if len(ids := bundle.run_ids()) != 1:
                raise BadInput(
                    f"{file}: holds {len(ids)} runs, not one; make it with `stumble export --bundle`"
                )
            run_id = run_id or ids[0]
            if run_id not in store.run_ids():
                copy_run(bundle, ids[0], store, run_id)
            elif not _same_run(bundle, ids[0], store, run_id):
                raise BadInput(
                    f"{file}: the store has another run named {run_id!r}; give this one a --run-id"
                )
    return run_id


def _same_run(first: Store, first_id: str, second: Store, second_id: str) -> bool:
    def contents(store: Store, run_id: str) -> list[Any]:
        trials = store.trials(run_id, code=True, surplus=True)
        return [store.run(run_id).pins, *((t.cell, t.outcome, t.attempts) for t in trials)]

    return contents(first, first_id) == contents(second, second_id)


def copy_run(
    source: Store,
    run_id: str,
    target: Store,
    new_id: str,
    move: Callable[[Cell], Cell | None] = lambda cell: cell,
    rekey: Callable[[str], str | None] = lambda key: key,
) -> None:
    """Copy a run with its history. `move` and `rekey` give each trial and pin its new place, or drop it."""
    read, sql = source._sql.execute, target._sql

    def insert(table: str, row: tuple[Any, ...]) -> int | None:
        return sql.execute(
            f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row
        ).lastrowid

    def bring(table: str, *hashes: str | None) -> None:
        for key in filter(None, hashes):
            if not sql.execute(f"SELECT 1 FROM {table} WHERE hash = ?", (key,)).fetchone():
                insert(table, read(f"SELECT * FROM {table} WHERE hash = ?", (key,)).fetchone())

    with target.transaction():
        query = "SELECT created, family, grid, names FROM runs WHERE id = ?"
        created, family, grid, names = read(query, (run_id,)).fetchone()
        insert("runs", (new_id, created, family if new_id == run_id else None, grid, names))
        for key, *pin in read(
            "SELECT key, hash, label, text FROM pins WHERE run_id = ? ORDER BY id", (run_id,)
        ).fetchall():
            if new_key := rekey(key):
                insert("pins", (None, new_id, new_key, *pin))
                bring("texts", pin[-1])
        for key, reply, cost in read(
            "SELECT key, reply, cost_usd FROM answers WHERE run_id = ?", (run_id,)
        ).fetchall():
            insert("answers", (key, new_id, reply, cost))
            bring("texts", reply)
        for old_id, _, *row in read("SELECT * FROM trials WHERE run_id = ?", (run_id,)).fetchall():
            if (cell := move(Cell(*row[:7]))) is None:
                continue
            trial_id = insert("trials", (None, new_id, *cell, *row[7:]))
            for attempt in read("SELECT * FROM attempts WHERE trial_id = ?", (old_id,)).fetchall():
                insert("attempts", (trial_id, *attempt[1:]))
                _, _, prompt, reply, artifacts, *_, code, verdict, _ = attempt
                bring(
                    "texts",
                    reply,
                    code,
                    *(key for _, key in json.loads(prompt)),
                    *json.loads(artifacts).values(),
                )
                bring("verdicts", verdict)
            for grading in read(
                "SELECT * FROM gradings WHERE trial_id = ? ORDER BY id", (old_id,)
            ).fetchall():
                insert("gradings", (None, trial_id, *grading[2:]))
                bring("verdicts", grading[3])
