"""`stumble.new`."""

from pathlib import Path

from stumble.core.errors import BadInput, unknown
from stumble.engine.origin import pinned_task
from stumble.languages.scaffold import scaffold_language
from stumble.solvers.agents import scaffold_agent
from stumble.store import open_store
from stumble.tasks.scaffold import scaffold_task
from stumble.workflows.intake import draft_from_folder, draft_from_trial

_THINGS = ("task", "language", "agent")


def new(
    thing: str,
    name: str,
    *,
    folder: str | Path | None = None,
    kind: str = "program",
    source: str | Path | None = None,
    task: str | None = None,
    suite: str | None = None,
    command: str | None = None,
    store: str | Path | None = None,
) -> list[Path]:
    """Scaffold a `task`, a `language` or an `agent`, and return the files.

    A task may be drafted from a `source`: a run's id, with `task`, or a folder of failing code, with the
    `suite` whose toolchain it needs and the `command` that shows the failure.
    """
    if thing not in _THINGS:
        raise unknown("thing to scaffold", thing, _THINGS)
    given = Path(name.removesuffix(".toml"))
    default = "tasks" if thing == "task" and given.name == name.removesuffix(".toml") else "."
    place = Path(folder or default) / given.parent
    if thing != "task":
        return (scaffold_language if thing == "language" else scaffold_agent)(given.name, place)
    if source is None:
        return scaffold_task(given.name, place, kind)
    if Path(source).is_dir() and task is None:
        return draft_from_folder(Path(source), given.name, place, suite=suite, command=command)
    return _from_run(str(source), task, given.name, place, store)


def _from_run(
    run_id: str, task_id: str | None, name: str, folder: Path, store: str | Path | None
) -> list[Path]:
    with open_store(store) as opened:
        opened.run(run_id)
        failed = [
            trial.cell
            for trial in opened.trials(run_id, code=True)
            if any(a.code and a.verdict and a.verdict.outcome != "solved" for a in trial.attempts)
        ]
        ids = dict.fromkeys(cell.task for cell in failed)
        if task_id not in ids and (task_id or len(ids) != 1):
            which = f"choose one with --task: {', '.join(list(ids)[:10])}" if ids else "name another run"
            raise BadInput(f"run {run_id!r} has failed attempts at {len(ids)} tasks; {which}")
        cell = next(cell for cell in failed if task_id in (None, cell.task))
        task = pinned_task(opened, run_id, cell)
        if task is None:
            raise BadInput(
                f"run {run_id!r} has no copy of the task; `stumble regrade --suite PATH --apply` adds it"
            )
        return draft_from_trial(task, opened.trial(run_id, cell), name, folder)
