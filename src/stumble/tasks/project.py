"""Project tasks: a starting repository, a brief and graders."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from stumble.core import locate
from stumble.core.documents import Document, FieldError, Format, read_toml
from stumble.core.errors import nearest
from stumble.core.hashing import data_hash
from stumble.core.text import read_text
from stumble.core.verdict import Outcome
from stumble.tasks.base import BaseTask, Text
from stumble.tasks.project_files import (
    Changes,
    RepoPath,
    applied,
    changes_in,
    differences,
    matches,
    read_tree,
    submission,
)
from stumble.tasks.project_graders import (
    Classifier,
    Edit,
    Invariants,
    Mutation,
    Names,
    Quality,
    Question,
    Tests,
    edited,
)
from stumble.tasks.project_suite import Shared, ToolchainSpec, inherited, suite_layers

TASK_FILE = "task.toml"
ANSWER_FILE = "answer.json"
STAGES = ("compile", "functional", "invariants", "quality")

Category = Literal["build", "extend", "migrate", "debug", "audit", "test-writing", "comprehension"]
Slice = Literal["build", "fix", "reason"]
Files = SkipJsonSchema[dict[RepoPath, str]]

_UNPINNED = {"title", "tier", "tags", "reference", "reference_deletes", "planted", "docs"}


class PlantedSubmission(Format):
    """A wrong submission that `validate` expects to be caught: `planted/NAME/`, then `edits`, over `base`."""

    name: Annotated[str, Field(pattern=r"^\w[\w.-]*$")]
    why: Text
    """What is wrong with it."""
    base: Literal["reference", "start"] = "reference"
    edits: tuple[Edit, ...] = ()
    deletes: tuple[RepoPath, ...] = ()
    caught_by: Names
    """Exactly the checks that fail. A stage's name stands for one or more of its checks."""
    findings: tuple[Text, ...] | None = None
    """Exactly the failure modes that it must be tagged with, where that matters."""
    outcome: Outcome | None = None
    files: Files = {}


class ProjectTask(BaseTask, Shared):
    kind: Literal["project"] = "project"
    category: Category
    slice: Slice
    toolchain: ToolchainSpec
    functional: tuple[Tests, ...] = ()
    questions: tuple[Question, ...] = ()
    invariants: Invariants = Invariants()
    quality: Quality = Quality()
    planted: tuple[PlantedSubmission, ...] = ()
    reference_deletes: tuple[RepoPath, ...] = ()
    """Files of `start/` that the reference solution removes."""
    start: Files = {}
    reference: Files = {}
    """The files of `reference/`, which are laid over `start/`."""

    @property
    def toolchain_name(self) -> str:
        return self.toolchain.name

    @property
    def reference_code(self) -> str | None:
        return submission(self.start, self._solution) if self._solution else None

    @property
    def _solution(self) -> Changes:
        return {**dict.fromkeys(self.reference_deletes), **self.reference}

    def planted_code(self, planted: PlantedSubmission, *field: str | int) -> str:
        base = applied(self.start, self._solution if planted.base == "reference" else {})
        files = edited(
            applied(base, {**dict.fromkeys(planted.deletes), **planted.files}), planted.edits, *field
        )
        return submission(self.start, differences(self.start, files))

    def is_graded(self, path: str) -> bool:
        if self.compile and matches(path, self.compile.outputs):
            return False
        return matches(path, self.editable) or (path == ANSWER_FILE and bool(self.questions))

    def graded_changes(self, code: str) -> Changes:
        """The part of a submission that counts. No file of it may stand in the way of one that is fixed."""
        fixed = {path for path in self.start if not self.is_graded(path)}
        folders = {folder for path in fixed for folder in _folders(path)}
        return {
            path: text
            for path, text in changes_in(code).items()
            if self.is_graded(path) and path not in folders and fixed.isdisjoint(_folders(path))
        }

    def classifiers_of(self, mode: str) -> list[Classifier]:
        return [item for item in self.classifiers if item.failure_mode == mode and item.on == "source"]

    @property
    def test_runs(self) -> list[Tests | Mutation]:
        return [*self.functional, *self.invariants.tests, *filter(None, [self.invariants.mutation])]

    @property
    def stages(self) -> list[str]:
        """Those of the four that it has, in order."""
        return [*dict.fromkeys(stage for stage, _ in self.checks()), *["quality"] * bool(self.quality.points)]

    def checks(self) -> list[tuple[str, str]]:
        """The stage and the name of every check that needs no judge."""
        rules = self.invariants
        names = {
            "compile": ["compile"] if self.compile else [],
            "functional": [name for tests in self.functional for name in tests.expect]
            + [question.name for question in self.questions],
            "invariants": [check.name for check in rules.source]
            + [check.name for check in rules.artifact]
            + [name for tests in rules.tests for name in tests.expect]
            + [*(rules.mutation.names if rules.mutation else ())],
        }
        return [(stage, name) for stage in names for name in names[stage]]

    def pin(self) -> str:
        return data_hash(self.model_dump(mode="json", exclude=_UNPINNED, exclude_defaults=True))

    @model_validator(mode="after")
    def _can_be_graded(self) -> Self:
        if not self.checks():
            raise ValueError("has no grader; add [compile], [[functional]], [[questions]] or an invariant")
        if not self.editable and not self.questions:
            raise ValueError('names no file to grade; add editable = ["src/"]')
        names = [name for _, name in self.checks()] + [point.name for point in self.quality.points]
        if twice := [name for name, times in Counter(names).items() if times > 1]:
            raise ValueError(f"has two checks named {twice[0]!r}; rename one")
        if self.invariants.artifact and not (self.compile and self.compile.outputs):
            raise FieldError(("invariants", "artifact"), "has nothing to read; add `outputs` to [compile]")
        if mutation := self.invariants.mutation:
            for index, mutant in enumerate(mutation.mutants):
                field = ("invariants", "mutation", "mutants", index)
                edited(self.start, mutant.edits, *field)
                if any(self.is_graded(edit.file) for edit in mutant.edits):
                    raise FieldError(field, "changes a file that the solver may edit; narrow `editable`")
        return self

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        graders = self.model_dump(include={*Shared.model_fields, *STAGES, "questions"} - {"failure_modes"})
        for field, code in _failure_modes(graders, ()):
            _known(field, "failure mode", code, [*self.failure_modes], "add it to [failure_modes]")
        for need in (run.requires for run in self.test_runs if run.requires):
            _known((), "need", need, [*self.toolchain.needs], "add it to [toolchain.needs]")
        for index, check in enumerate(self.invariants.source):
            if check.classified and not self.classifiers_of(check.failure_mode):
                problem = f"no classifier has the failure mode {check.failure_mode!r}; add one"
                raise FieldError(("invariants", "source", index, "classified"), problem)
        checks = [word for check in self.checks() for word in check]
        for index, planted in enumerate(self.planted):
            self.planted_code(planted, "planted", index)
            for name in planted.caught_by:
                _known(("planted", index, "caught_by"), "check", name, checks, "name a check or a stage")
            for code in planted.findings or ():
                _known(("planted", index, "findings"), "failure mode", code, [*self.failure_modes], "add it")
        return self


def _folders(path: str) -> Iterator[str]:
    return map(str, PurePosixPath(path).parents)


def _known(field: locate.Field, kind: str, name: str, known: list[str], cure: str) -> None:
    if name not in known:
        match = nearest(name, known, cutoff=0.6)
        raise FieldError(
            field, f"unknown {kind} {name!r}; " + (f"did you mean {match!r}?" if match else cure)
        )


def _failure_modes(data: Any, field: locate.Field) -> Iterator[tuple[locate.Field, str]]:
    if isinstance(data, tuple | list):
        for index, item in enumerate(data):
            yield from _failure_modes(item, (*field, index))
    elif isinstance(data, dict) and "failure_mode" in data:
        yield (*field, "failure_mode"), data["failure_mode"]
        for name, code in data.get("failure_modes", {}).items():
            yield (*field, "failure_modes", name), code
    elif isinstance(data, dict):
        for key, item in data.items():
            yield from _failure_modes(item, (*field, key))


def read_project(folder: Path) -> ProjectTask:
    """The task in a folder that holds `task.toml`."""
    document = read_toml(folder / TASK_FILE)
    data = inherited(document)
    name = folder.resolve().name
    filled = {"id": name, "title": name}
    if "description" not in data:
        if not (folder / "brief.md").is_file():
            raise document.error((), "has no brief; write it in brief.md, beside this file")
        filled["description"] = read_text(folder / "brief.md").strip()
    data |= {"start": read_tree(folder / "start"), "reference": read_tree(folder / "reference")}
    for _, planted in _tables(data, "planted"):
        if isinstance(planted.get("name"), str) and planted["name"][:1].isalnum():
            planted["files"] = read_tree(folder / "planted" / planted["name"])
    _fill_from_runners(data, document)
    return replace(document, data=data).parse(ProjectTask, **filled)


def project_sources(folder: Path) -> list[Path]:
    """The files and folders that a task is read from, which a sandbox must hide."""
    paths = [folder]
    for layer in suite_layers(read_toml(folder / TASK_FILE)):
        beside = ("_held_out", layer.data.get("docs"))  # an agent that is given no docs must not find them
        paths += [layer.path, *(layer.path.parent / name for name in beside if name)]
    return [path.resolve() for path in paths if path.exists()]


def _fill_from_runners(data: dict[str, Any], document: Document) -> None:
    runners = data["runners"] if isinstance(data.get("runners"), dict) else {}
    for keys in (("functional",), ("invariants", "tests"), ("invariants", "mutation")):
        for field, tests in _tables(data, *keys):
            if isinstance(name := tests.get("runner"), str):
                if not isinstance(runners.get(name), dict):
                    problem = f"unknown runner {name!r}; add [runners.{name}] here or to suite.toml"
                    raise document.error((*field, "runner"), problem)
                tests.update({**runners[name], **tests})


def _tables(data: Any, *keys: str) -> list[tuple[locate.Field, dict[str, Any]]]:
    """The tables at a field that has yet to be validated."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    if isinstance(data, list):
        return [((*keys, index), item) for index, item in enumerate(data) if isinstance(item, dict)]
    return [(keys, data)] if isinstance(data, dict) else []
