"""Loads what a grid names. The sandbox and the toolchains are opened only if something needs them."""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from importlib.util import find_spec
from itertools import product
from pathlib import Path

from stumble.context.docs import DEFAULT, Page, joined, load_pages
from stumble.core.defaults import store_folder
from stumble.core.errors import BadInput
from stumble.core.folders import cache_folder
from stumble.core.trial import Mode
from stumble.engine.executor import Executor, Installed, Job, LocalExecutor, Source, T, cores
from stumble.engine.grid import Grid, Target
from stumble.grading.generated import with_generated_cases
from stumble.grading.project import ProjectToolchain, resolve_project_toolchain
from stumble.languages import Language, Toolchain, load_language, resolve_toolchain
from stumble.providers.keys import env_files
from stumble.sandbox import Sandbox, open_sandbox
from stumble.solvers.agents import ResolvedAgent, load_agent, resolve_agent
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
        self._executor: Executor | None = None
        self._installed: list[tuple[Source, Installed]] = []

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

    @property
    def executor(self) -> Executor:
        """A cluster's workers are checked for all that has been found so far, and later for the rest."""
        if self._executor is None:
            self._executor = (
                self._cluster(self.grid.scheduler) if self.grid.scheduler else LocalExecutor(self.sandbox)
            )
            self._executor.require(self._installed)
        return self._executor

    async def wait_on(self, job: Job[T]) -> T:
        return await self.executor.wait_on(job)

    def agent(self, name: str) -> ResolvedAgent:
        resolved = resolve_agent(load_agent(self.grid.path(name)), self.sandbox)
        self._found(resolved.agent, resolved)
        return resolved

    def toolchain(self, language: Language) -> Toolchain:
        if language.name not in self._toolchains:
            toolchain = resolve_toolchain(language, self.sandbox)
            self._found(toolchain.language, toolchain)
            self._toolchains[language.name] = toolchain
        return self._toolchains[language.name]

    def toolchain_for(self, assignment: Assignment) -> Toolchain | ProjectToolchain:
        task, key = assignment.task, (assignment.cell.suite, assignment.cell.task)
        if not isinstance(task, ProjectTask):
            return self.toolchain(assignment.coded[0])
        if key not in self._project_toolchains:
            toolchain = resolve_project_toolchain(task, self.sandbox)
            self._found(task, toolchain)
            self._project_toolchains[key] = toolchain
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
        if self._executor:
            self._executor.close()
        if self._sandbox:
            self._sandbox.close()

    def _found(self, source: Source, installed: Installed) -> None:
        self._installed.append((source, installed))
        if self._executor:
            self._executor.require([(source, installed)])

    def _cluster(self, address: str) -> Executor:
        if not find_spec("distributed"):
            raise BadInput("--scheduler needs Dask; install it with: pip install 'stumble[cluster]'")
        from stumble.engine.cluster.executor import ClusterExecutor

        if self.grid.agents and not address.startswith("tls://"):
            self.say("warning: agents have the network, and a cluster without TLS runs anyone's code")
        return ClusterExecutor(address, self.sandbox.name, self._hidden(), self.say)

    def _hidden(self) -> list[Path]:
        """The answers and the keys. A suite's folder that also holds a toolchain is hidden file by file."""
        hidden = [*always_hidden(), store_folder(self.grid.store).absolute()]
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
            hidden += _histories(suite.root)
        return hidden


def always_hidden() -> list[Path]:
    """The answers and the keys that a machine has, whatever is run on it."""
    return [BUNDLED, *_histories(BUNDLED), cache_folder() / "unsaved", *env_files()]


def _histories(path: Path) -> list[Path]:
    return [git for folder in (path, *path.parents) if (git := folder / ".git").exists()]
