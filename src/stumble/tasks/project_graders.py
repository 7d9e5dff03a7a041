"""How a project task declares its graders."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, JsonValue, StrictInt, model_validator

from stumble.core.documents import FieldError, Format
from stumble.tasks.base import Text
from stumble.tasks.project_files import Patterns, RepoPath

PASS_ON_ORIGINAL = "pass-on-original"


def _regex(pattern: str) -> str:
    try:
        re.compile(pattern)
    except (re.error, OverflowError) as error:
        raise ValueError(f"not a regular expression ({error}); mend it") from None
    return pattern


def _query(expression: str) -> str:
    import jmespath

    try:
        jmespath.compile(expression)
    except ValueError as error:
        raise ValueError(f"not a JMESPath query ({' '.join(str(error).split())}); mend it") from None
    return expression


Regex = Annotated[Text, AfterValidator(_regex)]
Query = Annotated[Text, AfterValidator(_query)]
Names = Annotated[tuple[Text, ...], Field(min_length=1)]


class Step(Format):
    command: tuple[str, ...] = ()
    """Runs in a fresh copy of the repository. `{tools}` and the toolchain's needs are filled in."""
    timeout: Annotated[float, Field(gt=0, le=86_400)] = 120
    """Seconds of CPU time. A larger `--timeout` raises it."""
    memory: Annotated[StrictInt, Field(gt=0)] = 2048
    """Megabytes. A larger `--memory` raises it."""
    crashed: Regex | None = None
    """Output of a failed command that shows the toolchain's own trouble, which is never scored."""

    def has_crashed(self, output: str) -> bool:
        return bool(self.crashed and re.search(self.crashed, output, re.M))


class Compile(Step):
    command: Names
    outputs: Patterns = ()
    """What it builds. Each pattern must match a file, and only these files reach the later graders."""
    inputs: Patterns = ()
    """All the files that it reads. When given, it sees no others, and its result is cached by them."""
    tools: Patterns = ("*",)
    """The files of `_tools/` that it uses. A change to any other keeps its cached results."""
    errors: Regex | None = None
    """One error in its output, with a `message` group and optional `code` and `line` groups."""
    failure_mode: Text = "COMPILE-FAILED"

    @model_validator(mode="after")
    def _errors_have_messages(self) -> Self:
        if self.errors and "message" not in re.compile(self.errors).groupindex:
            raise FieldError(("errors",), "has no group named message; add (?P<message>.*)")
        return self


class Runner(Step):
    """Runs tests, and reports them in the file `{report}` or, if the command has none, on stdout."""

    results: Query | None = None
    """For a report in JSON or JSON Lines: a query that gives a list of `{name, passed, message}`.
    Without it, the report is JUnit XML."""
    sealed: bool = False
    """The runner reads a one-time word on stdin before it loads the submission, and puts it in the report."""
    not_applicable: Regex | None = None
    """A message of a test that did not pass, which shows that the runner cannot judge this submission."""
    requires: Text | None = None
    """An optional need of the toolchain. Where it is absent these tests are left out, and said to be."""


class TestRun(Runner):
    runner: Text | None = None
    """One of the suite's `runners`, which supplies the keys left out here."""
    args: tuple[str, ...] = ()
    """Added to the command."""

    @model_validator(mode="after")
    def _has_command(self) -> Self:
        if not self.command:
            raise ValueError('has no command; add command = [...], or runner = "NAME"')
        return self


class Tests(TestRun):
    """Held-out tests."""

    expect: Names
    """The tests that must each be seen to pass."""
    decoys: tuple[Text, ...] = ()
    """Tests that no submission can pass, and that must be seen to fail: they expose a forged report."""
    failure_mode: Text = "TESTS-FAILED"
    failure_modes: dict[str, Text] = {}
    """Another failure mode for a single test, by its name."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.expect

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        if stray := sorted(set(self.failure_modes) - set(self.expect)):
            raise FieldError(("failure_modes", stray[0]), "is not among the tests in `expect`; add it there")
        return self


class Scan(Format):
    files: Patterns = ("*",)
    """Which of the editable files to read."""
    strings: bool = False
    """Whether to look inside string literals too. Comments are never read."""


class Classifier(Scan):
    """Names a failure mode when a pattern appears. It fails nothing by itself."""

    failure_mode: Text
    pattern: Regex
    on: Literal["source", "output"] = "source"
    """`output` is what a failed compile or a failed test printed."""


class SourceCheck(Scan):
    name: Text
    forbid: Regex | None = None
    require: Regex | None = None
    classified: bool = False
    """Forbids whatever the source classifiers of its failure mode match."""
    failure_mode: Text = "INVARIANT-BROKEN"

    @model_validator(mode="after")
    def _has_pattern(self) -> Self:
        if not (self.forbid or self.require or self.classified):
            raise ValueError("checks nothing; add forbid = 'PATTERN' or require = 'PATTERN'")
        return self


class ArtifactCheck(Format):
    name: Text
    file: Text
    """A pattern for one JSON file among the compile's outputs."""
    query: Query
    equals: JsonValue = True
    failure_mode: Text = "INVARIANT-BROKEN"


class Edit(Format):
    """Replaces the one place where `old` stands in a file."""

    file: RepoPath
    old: Text
    new: str


def edited(files: Mapping[str, str], edits: tuple[Edit, ...], *field: str | int) -> dict[str, str]:
    files = dict(files)
    for index, edit in enumerate(edits):
        if edit.file not in files:
            raise FieldError((*field, "edits", index, "file"), f"there is no {edit.file}; check the path")
        if (found := files[edit.file].count(edit.old)) != 1:
            problem = f"stands {found} times in {edit.file}; quote text that stands there once"
            raise FieldError((*field, "edits", index, "old"), problem)
        files[edit.file] = files[edit.file].replace(edit.old, edit.new)
    return files


class Mutant(Format):
    name: Text
    why: Text
    edits: Annotated[tuple[Edit, ...], Field(min_length=1)]
    harmless: bool = False
    """It changes no behaviour, so the tests must still pass: they may not just compare the source."""


class Mutation(TestRun):
    """Runs the solver's own tests, which must pass on the original and fail on each mutant."""

    mutants: Annotated[tuple[Mutant, ...], Field(min_length=1)]
    failure_mode: Text = "WEAK-TESTS"

    @property
    def names(self) -> tuple[str, ...]:
        return (PASS_ON_ORIGINAL, *(mutant.name for mutant in self.mutants))


class InvariantTests(Tests):
    failure_mode: Text = "INVARIANT-BROKEN"


class Invariants(Format):
    source: tuple[SourceCheck, ...] = ()
    artifact: tuple[ArtifactCheck, ...] = ()
    tests: tuple[InvariantTests, ...] = ()
    mutation: Mutation | None = None


Item = str | StrictInt | bool | dict[str, str | StrictInt | bool]


class Question(Format):
    """One key of `answer.json`, graded without a judge."""

    name: Text
    ask: Text
    """Shown to the solver. Say what form the answer takes."""
    expect: tuple[Item, ...]
    """Every item that the answer must hold, in any order. An object is compared on these keys alone."""
    tolerate: tuple[Item, ...] = ()
    """Items that are neither needed nor wrong."""
    max_wrong: Annotated[StrictInt, Field(ge=0)] = 0
    """How many other items it may hold, so that listing everything does not win."""
    failure_mode: Text = "WRONG-ANSWER"


class RubricPoint(Format):
    name: Text
    text: Text
    weight: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 1


class MustFind(RubricPoint):
    failure_mode: Text = "WRONG-ANSWER"


class Quality(Format):
    """What `--judge` grades."""

    rubric: tuple[RubricPoint, ...] = ()
    """Scored beside the outcome, which it never changes."""
    must_find: tuple[MustFind, ...] = ()
    """A submission that misses one of these is not solved."""
    pass_mark: Annotated[float, Field(ge=0, le=1)] = 0.6
    """The share of the points' weight that passes the quality stage."""

    @property
    def points(self) -> tuple[RubricPoint, ...]:
        return (*self.must_find, *self.rubric)
