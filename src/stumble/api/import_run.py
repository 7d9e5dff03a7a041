"""`stumble.import_run`."""

from pathlib import Path

from stumble.core.errors import BadInput
from stumble.store import open_store
from stumble.store.bundle import is_bundle, read_bundle


def import_run(file: str | Path, *, run_id: str | None = None, store: str | Path | None = None) -> str:
    """Take in a bundle, and return the run's id."""
    if not is_bundle(Path(file)):
        raise BadInput(f"{file}: not a bundle; make one with `stumble export RUN --bundle FILE`")
    with open_store(store, create=True) as opened:
        return read_bundle(Path(file), opened, run_id)
