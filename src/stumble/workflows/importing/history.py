"""An older benchmark's results as a run, and how one is stored."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from itertools import count
from typing import Annotated, Any

from pydantic import Field, StrictInt

from stumble.core.errors import BadInput
from stumble.core.hashing import data_hash, text_hash
from stumble.core.run import Pin
from stumble.core.trial import REFERENCE, Trial
from stumble.store import Store

Number = Annotated[StrictInt, Field(ge=0, le=1 << 50)]
Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]


@dataclass(frozen=True)
class History:
    name: str
    trials: Sequence[Trial]
    grid: dict[str, Any]
    """The rules of its fix loop, which regrading replays."""
    made_by: str
    """The benchmark, with its version if that was recorded."""
    times: Sequence[datetime]
    toolchains: dict[str, str] = field(default_factory=dict)
    """Each language's version, where that was recorded."""


def save_history(history: History, store: Store, run_id: str | None) -> str:
    """Store it, unless it is there already, and return the run's id."""
    trials = sorted(history.trials, key=lambda trial: trial.cell)
    # Kept apart from the trials, so that a run is still known for the same once it has been regraded.
    family = f"import:{data_hash([asdict(trial) for trial in trials])}"
    with store.transaction():
        taken = set(store.run_ids())
        for name in [run_id] if run_id else _names(history.name):
            if name not in taken:
                _write(history, trials, store, name, family)
                return name
            if store.run(name).family == family:
                return name
    raise BadInput(f"the store has another run named {run_id!r}; give this one another --run-id")


def _names(wanted: str) -> Iterable[str]:
    name = re.sub(r"[^\w.@+=-]+", "-", wanted).lstrip(".@+=-")[:90] or "imported"
    yield name
    yield from (f"{name}-{number}" for number in count(2))


def _write(history: History, trials: Sequence[Trial], store: Store, run_id: str, family: str) -> None:
    solvers = {trial.cell.solver: trial.cell.solver for trial in trials}
    labels = {
        **({"prompts": history.made_by} if solvers.keys() - {REFERENCE} else {}),
        **{f"solver:{solver}": f"as {history.made_by} asked it" for solver in solvers if solver != REFERENCE},
        **{f"toolchain:{language}": version for language, version in history.toolchains.items()},
    }
    pins = {key: Pin(text_hash(label), label) for key, label in labels.items()}
    began = min((time.replace(tzinfo=time.tzinfo or UTC) for time in history.times), default=None)
    created = began.astimezone(UTC).isoformat(timespec="seconds") if began else None
    store.save_run(run_id, history.grid, pins, solvers, family, created)
    store.add_trials(run_id, ((trial.cell, trial.tier) for trial in trials))
    for trial in trials:
        for attempt in trial.attempts:
            store.record(run_id, trial.cell, attempt)
        store.end_trial(run_id, trial.cell, trial.outcome, trial.reason, len(trial.attempts))
