"""Picks tasks by id, tier and text."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from stumble.core.errors import BadInput, unknown
from stumble.tasks.base import BaseTask
from stumble.tasks.loading import load_suite, plain_name
from stumble.tasks.suite import Suite


def load_suites(names: Sequence[str]) -> list[Suite]:
    suites = {suite.root: suite for suite in map(load_suite, names)}
    taken: dict[str, Suite] = {}
    uses = Counter(suite.name for suite in suites.values())
    for loaded in suites.values():
        # Two parts of one benchmark cannot both go by its name.
        suite = replace(loaded, name=plain_name(loaded.root)) if uses[loaded.name] > 1 else loaded
        if (first := taken.setdefault(suite.name, suite)) is not suite:
            raise BadInput(f"{first.root} and {suite.root} are both named {suite.name!r}; rename one")
    return list(taken.values())


def check_ids(suites: Sequence[Suite], ids: Sequence[str]) -> None:
    known = {task.id for suite in suites for task in suite.tasks}
    for task_id in ids:
        if task_id not in known:
            raise unknown("task", task_id, known, "`stumble list tasks` shows them all.")


def select(
    suites: Sequence[Suite], ids: Sequence[str] = (), tiers: Sequence[int] = (), texts: Sequence[str] = ()
) -> list[Suite]:
    """The suites, cut down to the tasks that meet every kind of condition given."""
    check_ids(suites, ids)
    chosen = [replace(s, tasks=tuple(t for t in s.tasks if matches(t, ids, tiers, texts))) for s in suites]
    if not any(suite.tasks for suite in chosen):
        given = {"--task": ids, "--tier": tiers, "--filter": texts}
        asked = " ".join(f"{flag} {','.join(map(str, values))}" for flag, values in given.items() if values)
        raise BadInput(f"no task matches {asked}; `stumble list tasks` shows their ids, tiers and tags")
    return [suite for suite in chosen if suite.tasks]


def matches(task: BaseTask, ids: Sequence[str], tiers: Sequence[int], texts: Sequence[str] = ()) -> bool:
    names = "\n".join((task.id, task.title, *task.tags)).casefold()
    return (
        (not ids or task.id in ids)
        and (not tiers or task.tier in tiers)
        and (not texts or any(text.casefold() in names for text in texts))
    )
