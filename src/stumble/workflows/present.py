"""A stored run's tasks and languages as they are today, or as pinned where they are gone."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from stumble.core.errors import BadInput
from stumble.core.hashing import data_hash
from stumble.core.run import Pin, Run, changes
from stumble.core.trial import Cell
from stumble.engine.grid import Grid
from stumble.engine.kit import Kit
from stumble.engine.options import finished, overlaid
from stumble.engine.origin import grid_of, pinned_language, pinned_task, source_of, with_sources
from stumble.engine.plan import judge_pin, language_pins, setting_pins, task_key, task_pin, toolchain_pins
from stumble.languages import Language, bundled_languages, load_language
from stumble.solvers.base import Assignment
from stumble.store import Store
from stumble.tasks.loading import is_suite
from stumble.tasks.project import ProjectTask
from stumble.tasks.suite import Task

_WORDING = {"description", "descriptions", "signatures", "function", "types", "stub", "start", "questions"}
_KEYED_BY_LANGUAGE = ("language", "toolchain", "context", "reference", "replies")


def regrading_grid(run: Run, options: Mapping[str, Any]) -> Grid:
    """The run's options, with the suites that can still be found, under the ones given now."""
    names = {key.partition(":")[2].partition("/")[0] for key in run.pins if key.startswith("task:")}
    suites = tuple(filter(is_suite, (source_of(run, "suite", name) for name in sorted(names))))
    everything = dict.fromkeys(
        ("tasks", "tiers", "filters", "languages", "targets", "models", "agents", "include"), ()
    )
    fresh = {"suites": suites, "sandbox": "auto", "cache": True, "replies": None}
    return finished(overlaid(grid_of(run).model_copy(update=everything | fresh), options))


class Present:
    def __init__(self, kit: Kit, store: Store, run: Run) -> None:
        self.run = run
        self.notes: list[str] = []
        self._kit, self._store = kit, store
        self._languages: dict[str, Language] = {}
        self._tasks: dict[tuple[str, str], Task] = {}
        self._builds = self._match_builds()

    def _match_builds(self) -> dict[str, tuple[str, Language]]:
        """Each language of the run that `--language` replaces, with that build's source and manifest."""
        grid, builds = self._kit.grid, {}
        names = sorted({tally.language for tally in self._store.tallies(self.run.id)})
        for source in map(grid.path, grid.languages):
            build = load_language(source)
            alike = [n for n in names if (old := self._pinned(n)) and old.extension == build.extension]
            replaced = [build.name] if build.name in names else alike
            if len(replaced) != 1:
                raise BadInput(
                    f"{source}: cannot tell which of the run's languages ({', '.join(names)}) it "
                    "is a build of; give it that language's extension, or its name"
                )
            builds[replaced[0]] = source, build
        return builds

    def _pinned(self, name: str) -> Language | None:
        pinned = pinned_language(self._store, self.run.id, name)
        return pinned or (load_language(name) if name in bundled_languages() else None)

    def moved(self, cell: Cell) -> Cell | None:
        """The trial's place after regrading. With `--language`, other languages' trials have none."""
        name = self._new_name(cell.language)
        return cell._replace(language=name) if name else None

    def rekeyed(self, key: str) -> str | None:
        kind, _, rest = key.partition(":")
        if kind not in _KEYED_BY_LANGUAGE:
            return key
        language, slash, rest = rest.partition("/")
        name = self._new_name(language)
        return name and f"{kind}:{name}{slash}{rest}"

    def _new_name(self, language: str) -> str | None:
        if self._builds and language not in self._builds:
            return None
        return self._builds[language][1].name if self._builds else language

    def assignment(self, cell: Cell) -> Assignment:
        task = self._task(cell)
        return Assignment(
            cell, task, None if isinstance(task, ProjectTask) else self._language(cell.language)
        )

    def pins(self, answered: Mapping[Cell, bool]) -> dict[str, Pin]:
        """What these trials are made under from now on. It loads all that they need, so bad input shows."""
        pins = setting_pins(self._kit.grid)
        replied_to = {task_key(cell) for cell, has_reply in answered.items() if has_reply}
        for cell in {(cell.suite, cell.task, cell.language): cell for cell in answered}.values():
            assignment, key = self.assignment(cell), task_key(cell)
            pins |= language_pins(assignment) | toolchain_pins(self._kit, assignment)
            pins[key] = self._task_pin(assignment) if key in replied_to else task_pin(assignment)
        if "judge" in self.run.pins:
            pins["judge"] = judge_pin(self._kit.grid)
        self.notes[:0] = changes(self.run.pins, pins)
        return pins

    def stored_grid(self) -> dict[str, Any]:
        grid = self._kit.grid
        sources = {f"language:{build.name}": source for source, build in self._builds.values()}
        judge = grid.judge and grid.judge.model_dump(mode="json", exclude={"base_url"})
        return with_sources(self.run, sources) | {
            "timeout": grid.timeout,
            "memory": grid.memory,
            "judge": judge,
        }

    def _task_pin(self, assignment: Assignment) -> Pin:
        pin, cell = task_pin(assignment), assignment.cell
        old, old_pin = pinned_task(self._store, self.run.id, cell), self.run.pins.get(task_key(cell))
        reworded = old and old.model_dump(include=_WORDING) != assignment.task.model_dump(include=_WORDING)
        if not reworded and not (old_pin and old_pin.label):
            return pin
        # The replies answered other words, so the run must never pass for one made with today's task.
        return Pin(data_hash(("reworded", pin.hash)), "reworded since its replies were asked for", pin.text)

    @cached_property
    def _today(self) -> dict[tuple[str, str], Task]:
        suites = self._kit.suites_with_cases if self._kit.grid.suites else []
        return {(suite.name, task.id): task for suite in suites for task in suite.tasks}

    def _task(self, cell: Cell) -> Task:
        if (key := (cell.suite, cell.task)) not in self._tasks:
            moved = [task for (_, task_id), task in self._today.items() if task_id == cell.task]
            known_suite = any(suite == cell.suite for suite, _ in self._today)
            task = self._today.get(key) or (moved[0] if len(moved) == 1 and not known_suite else None)
            if task is None and (task := pinned_task(self._store, self.run.id, cell)):
                self._note(f"Some tasks of {cell.suite} are gone, and were graded as the run pinned them.")
            if task is None:
                raise BadInput(f"the run has no copy of task {cell.task!r}; name its suite with --suite PATH")
            self._tasks[key] = task
        return self._tasks[key]

    def _language(self, name: str) -> Language:
        if name not in self._languages:
            manifest = self._builds[name][1] if name in self._builds else self._reloaded(name)
            self._languages[name] = self._kit.toolchain(manifest).language
        return self._languages[name]

    def _reloaded(self, name: str) -> Language:
        # Never the pinned manifest: a bundle from elsewhere must not choose the commands that run here.
        source = source_of(self.run, "language", name)
        try:
            return load_language(source)
        except BadInput as error:
            raise BadInput(f"{error}\nName the manifest of {name} with --language FILE.") from None

    def _note(self, line: str) -> None:
        if line not in self.notes:
            self.notes.append(line)
