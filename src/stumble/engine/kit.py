"""Loads what a grid names. The sandbox and the toolchains are opened only if something needs them."""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import product
from pathlib import Path

from stumble.context.docs import DEFAULT, Page, joined, load_pages
from stumble.core.defaults import store_folder
from stumble.core.errors import BadInput
from stumble.core.folders import cache_folder
from stumble.core.trial import Mode
from stumble.engine.executor import Executor, LocalExecutor, cores
from stumble.engine.grid import Grid, Target
from stumble.grading.generated import with_generated_cases
from stumble.grading.project import ProjectToolchain, resolve_project_toolchain
from stumble.languages import Language, Toolchain, load_language, resolve_toolchain
from stumble.providers.keys import env_files
from stumble.sandbox import Sandbox, open_sandbox
from stumble.solvers.base import Assignment
from stumble.tasks.function import FunctionTask
from stumble.tasks.loading import BUNDLED, bundled_suites, load_suite
from stumble.tasks.program import ProgramTask
from stumble.tasks.project import ProjectTask
from stumble.tasks.selection import check_ids, load_suites, select
from stumble.tasks.suite import Suite, Task

Say = Callable[[str], None]


@contextmanager
def open_kit(grid: Grid, say: Say) -> Iterator["Kit"]:
    kit = Kit(grid, say)
    try:
        yield kit
    finally:
        kit.close()


class Kit:
    def __init__(self, grid: Grid, say: Say) -> None:
        self.grid = grid
        self.say = say
        self._toolchains: dict[str, Toolchain] = {}
        self._project_toolchains: dict[tuple[str, str], ProjectToolchain] = {}
        self._sandbox: Sandbox | None = None

    @cached_property
    def whole_suites(self) -> list[Suite]:
        grid = self.grid
        if grid.suites or not grid.tasks:
            return load_suites([grid.path(name) for name in grid.suites or ("cli",)])
        return [load_suite(name) for name in bundled_suites()]

    @cached_property
    def suites(self) -> list[Suite]:
        """Cut down to the selected tasks."""
        grid = self.grid
        subsets = [target.tasks for target in grid.targets] + [model.tasks for model in grid.models]
        check_ids(self.whole_suites, [task for subset in subsets for task in subset])
        return select(self.whole_suites, grid.tasks, grid.tiers, grid.filters)

    @cached_property
    def suites_with_cases(self) -> list[Suite]:
        """The selected tasks, with their generated cases."""
        sandbox = self.sandbox

        def completed(task: Task) -> Task:
            if isinstance(task, ProgramTask | FunctionTask):
                return with_generated_cases(task, self.grid.seed, sandbox)
            return task

        with ThreadPoolExecutor(cores()) as pool:
            return [replace(suite, tasks=tuple(pool.map(completed, suite.tasks))) for suite in self.suites]

    @cached_property
    def targets(self) -> list[Target]:
        grid = self.grid
        every = product(
            grid.languages or ("python",), grid.modes or (Mode.FULL_SPEC,), grid.contexts or (DEFAULT,)
        )
        return list(grid.targets) or [Target(language=lang, mode=m, context=c) for lang, m, c in every]

    @cached_property
    def languages(self) -> dict[str, Language]:
        """The manifests, each as it stands for the version that is installed."""
        return {given: self.toolchain(m).language if m.versions else m for given, m in self.manifests.items()}

    @cached_property
    def manifests(self) -> dict[str, Language]:
        """By the name or path that the grid gives."""
        loaded = {target.language: load_language(self.grid.path(target.language)) for target in self.targets}
        first: dict[str, str] = {}
        for given, language in loaded.items():
            if loaded[other := first.setdefault(language.name, given)] != language:
                raise BadInput(f"{other} and {given} are both named {language.name!r}; give one another name")
        return loaded

    @property
    def sandbox(self) -> Sandbox:
        self._sandbox = self._sandbox or open_sandbox(self.grid.sandbox, self._hidden())
        return self._sandbox

    @cached_property
    def executor(self) -> Executor:
        return LocalExecutor(self.sandbox)

    def toolchain(self, language: Language) -> Toolchain:
        if language.name not in self._toolchains:
            self._toolchains[language.name] = resolve_toolchain(language, self.sandbox)
        return self._toolchains[language.name]

    def toolchain_for(self, assignment: Assignment) -> Toolchain | ProjectToolchain:
        task, key = assignment.task, (assignment.cell.suite, assignment.cell.task)
        if not isinstance(task, ProjectTask):
            return self.toolchain(assignment.coded[0])
        if key not in self._project_toolchains:
            self._project_toolchains[key] = resolve_project_toolchain(task, self.sandbox)
        return self._project_toolchains[key]

    def docs(self, assignment: Assignment) -> str:
        if isinstance(assignment.task, ProjectTask) and assignment.cell.context == DEFAULT:
            return assignment.task.docs
        return joined(self.pages(assignment.language, assignment.cell.context))

    def pages(self, language: Language | None, context: str) -> list[Page]:
        def run_command(argv: Sequence[str]) -> str:
            assert language
            return self.toolchain(language).output(argv, self.sandbox)

        return load_pages(self.grid.path(context), language, run_command, self.say)

    def close(self) -> None:
        if self._sandbox:
            self._sandbox.close()

    def _hidden(self) -> list[Path]:
        """The answers and the keys. A suite's folder that also holds a toolchain is hidden file by file."""
        hidden = [BUNDLED, store_folder(self.grid.store).absolute(), cache_folder() / "unsaved", *env_files()]
        hidden += [Path(self.grid.path(self.grid.replies))] if self.grid.replies else []
        shown = [Path.cwd(), Path(sys.prefix), *(Path(path) for path in self.grid.paths.values())]
        for suite in self.whole_suites:
            shared = any(
                path.resolve() != suite.root and path.resolve().is_relative_to(suite.root) for path in shown
            )
            whole = not shared and suite.root != Path.cwd()
            hidden += [suite.root] * whole + [
                f for f in suite.files if not (whole and f.is_relative_to(suite.root))
            ]
            hidden += [
                git for folder in (suite.root, *suite.root.parents) if (git := folder / ".git").exists()
            ]
        return hidden
