"""What project tasks share: a toolchain, runners, classifiers and a catalogue of failure modes."""

import os
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from stumble.core.documents import Document, Format, read_toml
from stumble.core.text import read_text
from stumble.tasks.base import Text
from stumble.tasks.project_files import Patterns, RepoPath, read_tree
from stumble.tasks.project_graders import Classifier, Compile, Names, Runner

SUITE_FILE = "suite.toml"
_BUNDLED = Path(__file__).resolve().parent.parent / "suites"

Variable = Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]


class Need(Format):
    """Something that the user installs. Its path fills in `{NAME}`, and the sandbox can read it."""

    program: Text | None = None
    """A program on PATH."""
    folder: Text | None = None
    """A folder, which may start with `~` or with `{cache}`, Stumble's cache."""
    package: Text | None = None
    """A Python package, by its import name, installed for `{python}`: the Python that runs Stumble."""
    env: Variable | None = None
    """A variable that, when set, gives the program or the folder instead."""
    holds: tuple[RepoPath, ...] = ()
    """Paths that the folder must hold. When given, they alone make its fingerprint."""
    optional: bool = False
    """Where it is absent, `{NAME}` is empty."""
    install: Text
    """How to get it."""

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if [self.program, self.folder, self.package].count(None) != 2:
            raise ValueError("should have exactly one of `program`, `folder` and `package`; keep one")
        return self


class ToolchainSpec(Format):
    name: Text
    """Stands in the `language` column of reports."""
    version: Names
    """Prints the version. If it fails, its output is shown as what is missing."""
    needs: dict[Variable, Need] = {}
    env: dict[Variable, str] = {}
    """Variables for graders and agents. `{tools}` and the needs are filled in."""
    lexers: dict[str, Text] = {}
    """For a file ending that Pygments does not know, the lexer that finds its comments and strings."""
    preload: tuple[Text, ...] = ()
    """Modules to import once, so that a script run by `{python}` starts warm. It changes only speed."""
    notes: str = ""
    """Tells an agent how to build and test in its workspace."""


class FailureMode(Format):
    description: Text
    owner: Text
    """Who should fix it: `docs`, `sdk`, `compiler`, `model`, or any name that the suite's users know."""


def _none_for_false(value: Any) -> Any:
    if value is True:
        raise ValueError("should be a table; write false, or a [compile] table with a command")
    return None if value is False else value


class Shared(Format):
    """The keys that a task takes from `suite.toml`, unless it sets them itself."""

    editable: Patterns = ()
    """The files that are graded, as .gitignore patterns. Changes to any other are discarded."""
    compile: Annotated[
        Compile | None,
        BeforeValidator(_none_for_false, json_schema_input_type=Compile | Literal[False] | None),
    ] = None
    """`compile = false` does without the suite's."""
    runners: dict[str, Runner] = {}
    classifiers: tuple[Classifier, ...] = ()
    failure_modes: dict[Text, FailureMode] = {}
    docs: str = ""
    """The file that is the default context."""
    extends: tuple[Text, ...] = ()
    """Bundled suites by name, or files like `suite.toml` by path, whose keys are taken in too."""
    tools: SkipJsonSchema[dict[RepoPath, str]] = {}
    """The files of `_tools/`, which graders and agents find at `{tools}`, with `{tools}/bin` on PATH."""
    held_out: SkipJsonSchema[dict[RepoPath, str]] = {}
    """The files of `_held_out/` and `held_out/`, laid over the repository only while tests run."""


class SuiteFile(Shared):
    toolchain: ToolchainSpec | None = None


BUILT_IN_MODES = {
    "COMPILE-FAILED": "The submission does not compile.",
    "TESTS-FAILED": "A held-out test does not pass.",
    "INVARIANT-BROKEN": "The submission breaks one of the task's invariants.",
    "WEAK-TESTS": "The submitted tests fail on correct code, or pass on faulty code.",
    "WRONG-ANSWER": "The answer misses what the task asks for, or claims what is not so.",
}


def inherited(task: Document) -> dict[str, Any]:
    """The task's data over that of its suite."""
    modes = {code: {"description": text, "owner": "model"} for code, text in BUILT_IN_MODES.items()}
    data: dict[str, Any] = {"failure_modes": modes}
    for layer in (*suite_layers(task), task):
        folder, held_out = layer.path.parent, "held_out" if layer is task else "_held_out"
        files = {"tools": read_tree(folder / "_tools"), "held_out": read_tree(folder / held_out)}
        data = _merged(data, {**_own(layer), **files})
    return data


def suite_layers(task: Document) -> list[Document]:
    """The nearest `suite.toml` above the task, and all that the two of them extend."""
    above = (folder / SUITE_FILE for folder in task.path.resolve().parents)
    return _layers([*islice(filter(Path.is_file, above), 1), *_extended(task)], seen=[])


def _layers(paths: Sequence[Path], seen: list[Path]) -> list[Document]:
    """Each file once, after those that it extends."""
    layers = []
    for path in map(Path.resolve, paths):
        if path not in seen:
            seen.append(path)
            document = read_toml(path)
            document.parse(SuiteFile)
            layers += [*_layers(_extended(document), seen), document]
    return layers


def _extended(document: Document) -> list[Path]:
    names = document.data.get("extends", [])
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise document.error(("extends",), 'should be an array of names; write extends = ["pydantic"]')
    paths = []
    for index, name in enumerate(names):
        if (found := suite_file(name, document.path.parent)) is None:
            problem = f"{name!r} is neither a file nor a bundled suite of project tasks; check the path"
            raise document.error(("extends", index), problem)
        paths.append(found)
    return paths


def suite_file(name: str, base: Path) -> Path | None:
    """The file that a path, or the name of a bundled suite, stands for."""
    return next(
        filter(os.path.isfile, (base / name, _BUNDLED / name / SUITE_FILE, base / name / SUITE_FILE)), None
    )


def _own(document: Document) -> dict[str, Any]:
    data = {key: value for key, value in document.data.items() if key != "extends"}
    if (docs := data.get("docs")) and isinstance(docs, str):
        if not (path := document.path.parent / docs).is_file():
            raise document.error(("docs",), f"there is no file {path}; name one, relative to this file")
        data["docs"] = read_text(path)
    return data


def _merged(base: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    data = {**base, **over}
    for key in ("failure_modes", "runners", "tools", "held_out"):
        if isinstance(over.get(key), dict):
            data[key] = {**base.get(key, {}), **over[key]}
    if isinstance(over.get("classifiers"), list):
        data["classifiers"] = [*over["classifiers"], *base.get("classifiers", ())]
    return data
