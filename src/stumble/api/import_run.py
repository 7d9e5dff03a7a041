"""`stumble.import_run`."""

from pathlib import Path

from stumble.core.errors import BadInput
from stumble.core.folders import expanded
from stumble.engine.grid import Grid
from stumble.engine.options import overlaid
from stumble.store import open_store
from stumble.store.bundle import is_bundle, read_bundle
from stumble.workflows.importing import find_histories, save_history


def import_run(path: str | Path, *, run_id: str | None = None, store: str | Path | None = None) -> list[str]:
    """Take in a bundle, or the results of VeraBench or zero-agent-bench, and return the runs' ids."""
    source = expanded(path)
    run_id = overlaid(Grid(), {"run_id": run_id}).run_id
    if is_bundle(source):
        with open_store(store, create=True) as opened:
            return [read_bundle(source, opened, run_id)]
    histories = find_histories(source)
    if run_id and len(histories) > 1:
        raise BadInput(f"{path}: holds {len(histories)} runs; name one of them, or leave out --run-id")
    with open_store(store, create=True) as opened:
        return [save_history(history, opened, run_id) for history in histories]
