"""VeraBench's `problems/**/*.json`, with the `solutions/LANGUAGE/` folders beside them as references."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from pydantic import StrictInt, ValidationError

from stumble.core.documents import Document, OpenFormat, problems
from stumble.tasks.base import Text
from stumble.tasks.foreign.vera_types import DataType, Signature, read_signature
from stumble.tasks.function import FunctionTask, Name
from stumble.tasks.native import read_references
from stumble.tasks.suite import Found

NAME = "vera-bench"

_MAX_FOLDERS_UP = 3


class _Contracts(OpenFormat):
    requires: tuple[str, ...] = ()
    ensures: tuple[str, ...] = ()
    effects: str = "pure"

    def lines(self) -> list[str]:
        clauses = [("requires", self.requires), ("ensures", self.ensures), ("effects", (self.effects,))]
        return [f"  {word}({text})" for word, texts in clauses for text in texts]


class _Case(OpenFormat):
    args: tuple[Any, ...] = ()
    expected: Any


class Problem(OpenFormat):
    id: Text
    tier: StrictInt | None = None
    title: Text | None = None
    description: Text
    description_neutral: str = ""
    signature: Text
    contracts: _Contracts = _Contracts.model_construct()
    entry_point: Name
    tags: tuple[str, ...] = ()
    test_cases: tuple[_Case, ...]
    adt: DataType | None = None
    return_adt: DataType | None = None
    notes: Any = None


class Solutions:
    """Finds each problem's solutions, listing a folder only once."""

    def __init__(self) -> None:
        self._listed: dict[Path, dict[str, list[Path]]] = {}

    def find(self, problem: Path, problem_id: str) -> tuple[Path | None, list[Path]]:
        nearby = (parent / "solutions" for parent in problem.resolve().parents[:_MAX_FOLDERS_UP])
        folder = next((folder for folder in nearby if folder in self._listed or folder.is_dir()), None)
        if folder is None:
            return None, []
        if folder not in self._listed:
            self._listed[folder] = defaultdict(list)
            for path in sorted(folder.glob("*/*.*")):
                words = path.name.partition(".")[0].replace("-", "_").split("_")
                for length in range(len(words)):
                    self._listed[folder]["_".join(words[: length + 1])].append(path)
        return folder, self._listed[folder].get(problem_id.replace("-", "_"), [])


def read_problem(document: Document, solutions: Solutions) -> Found:
    source = document.parse(Problem)
    try:
        signature = read_signature(source.signature, [t for t in (source.adt, source.return_adt) if t])
    except ValueError as error:
        raise document.error(("signature",), str(error)) from None
    if signature.undefined and source.test_cases:
        message = f'its cases need the type {signature.undefined[0]}; define it under "adt"'
        raise document.error(("signature",), message)
    folder, paths = solutions.find(document.path, source.id)
    # Of two files with one ending, the shorter name is the solution and the other a copy of it.
    named = {path.name.partition(".")[2]: path for path in sorted(paths, key=lambda path: -len(path.name))}
    fields = {
        "id": source.id,
        "title": source.title or source.id,
        "tier": source.tier,
        "tags": source.tags,
        "description": source.description_neutral or source.description,
        "descriptions": {"vera": source.description},
        "signatures": {"vera": signature.restated("\n".join((source.signature, *source.contracts.lines())))},
        "function": _function(source.entry_point, signature),
        "types": signature.types,
        "cases": [_case(case, signature) for case in source.test_cases],
        "references": read_references(named),
    }
    try:
        task = FunctionTask.model_validate(fields)
    except ValidationError as error:
        field, message = problems(error, FunctionTask)[0]
        theirs = {"cases": "test_cases", "returns": "expected", "prints": "expected", "types": "adt"}
        raise document.error(
            [theirs.get(k, k) if isinstance(k, str) else k for k in field], message
        ) from None
    return Found(task, document, (document.path, *filter(None, [folder])))


def _function(name: str, signature: Signature) -> dict[str, Any]:
    first, *others = name.split("_")
    named = {"name": name, "names": {"typescript": first + "".join(map(str.capitalize, others))}}
    if signature.undefined:
        return {**named, "typed": False}
    params = {f"arg{number}": str(type_) for number, type_ in enumerate(signature.params, 1)}
    return {**named, "params": params, "returns": str(signature.returns), "trims_prints": signature.prints}


def _case(case: _Case, signature: Signature) -> dict[str, Any]:
    args = [*map(signature.value, case.args, signature.params), *case.args[len(signature.params) :]]
    expected = case.expected
    if signature.prints:
        return {"args": args, "prints": expected.strip() if isinstance(expected, str) else expected}
    return {"args": args, "returns": signature.value(expected, signature.returns)}
