"""Proves a manifest step by step, with the toolchain, sandbox and graders that a run would use."""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from stumble.core.documents import read_toml
from stumble.core.errors import StumbleError
from stumble.core.limits import Limits
from stumble.core.text import clip
from stumble.core.trial import Mode
from stumble.core.verdict import Outcome, Verdict
from stumble.grading import grade_code
from stumble.languages import Language, Toolchain, interface, lacks, reference_for, resolve_toolchain
from stumble.languages.discovery import in_system
from stumble.languages.driver import render_echo
from stumble.languages.loading import BUNDLED
from stumble.sandbox import Sandbox
from stumble.tasks.function import Function, FunctionCase, FunctionTask
from stumble.tasks.loading import load_suite
from stumble.tasks.program import ProgramCase, ProgramTask
from stumble.tasks.types import TypeDef

_HELLO = ProgramTask(id="hello", title="hello", description="Greet.", cases=(ProgramCase(stdout="hello\n"),))
_TYPES = {
    "Point": TypeDef(fields={"x": "int", "y": "int", "label": "string"}),
    "Tree": TypeDef(variants={"Leaf": {}, "Node": {"left": "Tree", "item": "int", "right": "Tree"}}),
}
_VALUES: dict[str, list[Any]] = {
    "int": [0, -7, 2**31, 2**53 - 1, 2**63 - 1, -(2**63)],
    "float": [0.0, 2.0, -0.1234567890123, 1.5e-7, 1e21],
    "bool": [True, False],
    "string": ["", 'say "hi" \\ it\'s\n\t\r$x @y {z} \\(w) %s', "é → 世界 🙂"],
    "list<list<int>>": [[], [[]], [[1, -2], [], [3]]],
    "option<string>": ["none", {"some": ""}, {"some": "none"}],
    "tuple<int, bool, string>": [[-1, True, "a, b"]],
    "list<tuple<int, option<float>>>": [[], [[1, "none"], [2, {"some": 0.5}]]],
    "Point": [{"x": 1, "y": -2, "label": "p"}],
    "Tree": ["Leaf", {"Node": [{"Node": ["Leaf", 1, "Leaf"]}, 2, "Leaf"]}],
}
_NO_NETWORK = re.compile(r"(?i)network is unreachable|name resolution|could not resolve|no such host")


@dataclass(frozen=True)
class Step:
    name: str
    ok: bool
    detail: str


def prove_language(language: Language, sandbox: Sandbox) -> list[Step]:
    try:
        toolchain = resolve_toolchain(language, sandbox)
    except StumbleError as error:
        return [Step("the toolchain is found", False, str(error) + _blocked(str(error), None))]
    found = Step("the toolchain is found", True, f"{toolchain.version} ({toolchain.fingerprint[:12]})")
    return [found, *(_step(name, proof, toolchain) for name, proof in _proofs(toolchain, sandbox))]


def _proofs(toolchain: Toolchain, sandbox: Sandbox) -> Iterator[tuple[str, Callable[[], tuple[bool, str]]]]:
    yield "a good program runs", partial(_good_program, toolchain, sandbox)
    yield "a broken program yields a diagnostic", partial(_broken_program, toolchain, sandbox)
    for type_ in _VALUES if toolchain.language.driver else ():
        yield f"the driver round-trips {type_}", partial(_round_trip, type_, toolchain, sandbox)


def _step(name: str, proof: Callable[[], tuple[bool, str]], toolchain: Toolchain) -> Step:
    try:
        ok, detail = proof()
    except StumbleError as error:
        ok, detail = False, str(error)
    return Step(name, ok, detail if ok else clip(detail, 2000) + _blocked(detail, toolchain))


def _good_program(toolchain: Toolchain, sandbox: Sandbox) -> tuple[bool, str]:
    language = toolchain.language
    hello = language.examples.hello or read_toml(BUNDLED / "hello.toml").data.get(language.extension)
    programs: list[tuple[str | None, ProgramTask]] = [(hello, _HELLO)]
    if not hello:
        tasks = (task for task in load_suite("cli").tasks if isinstance(task, ProgramTask))
        programs = [(reference_for(language, task), task) for task in tasks if not lacks(language, task)]
    for code, task in programs:
        if code:
            return _solved(grade_code(code, task, toolchain, sandbox, Limits()), f"it solved `{task.id}`")
    return True, "not tried: add [examples] to the manifest, with hello = a program that prints hello"


def _broken_program(toolchain: Toolchain, sandbox: Sandbox) -> tuple[bool, str]:
    language = toolchain.language
    verdict = grade_code(language.examples.broken, _HELLO, toolchain, sandbox, Limits())
    compiled = language.check or language.build
    if verdict.outcome is not (Outcome.CHECK_FAILED if compiled else Outcome.RUNTIME_ERROR):
        return False, f"it ended {verdict.outcome}; `check` or `build` must fail on an error, or report one"
    if not verdict.diagnostics:
        return False, f"[diagnostics] finds no error in this output; mend it:\n{_said(verdict)}"
    first = verdict.diagnostics[0]
    message = first.message.partition("\n")[0][:100]
    return True, f"code {first.code or 'none'}, line {first.line or 'none'}: {message}"


def echo_task(type_: str, values: list[Any]) -> FunctionTask:
    """The task of returning one's argument."""
    return FunctionTask(
        id="give_back",
        title="give_back",
        description="Return the argument.",
        function=Function(name="give_back", params={"value": type_}, returns=type_, tolerance=1e-12),
        types={name: definition for name, definition in _TYPES.items() if name in type_},
        cases=tuple(FunctionCase(args=(value,), returns=value) for value in values),
    )


def _round_trip(type_: str, toolchain: Toolchain, sandbox: Sandbox) -> tuple[bool, str]:
    language = toolchain.language
    values = [value for value in _VALUES[type_] if not lacks(language, echo_task(type_, [value]))]
    if not values:
        return True, f"not tried: {lacks(language, echo_task(type_, _VALUES[type_]))}"
    task = echo_task(type_, values)
    interface(language, task, Mode.FULL_SPEC)
    verdict = grade_code(render_echo(language, task), task, toolchain, sandbox, Limits())
    return _solved(verdict, "every value came back")


def _solved(verdict: Verdict, detail: str) -> tuple[bool, str]:
    if verdict.outcome is Outcome.SOLVED:
        return True, detail
    return False, f"{verdict.outcome}: {verdict.reason}\n{_said(verdict)}".replace(": \n", ":\n").strip()


def _said(verdict: Verdict) -> str:
    parts = [text for stage, text in verdict.output.items() if stage != "verify"]
    if case := verdict.case:
        parts += [f"expected {case.expected!r}, got {case.got!r}", case.note, case.stderr]
    return "\n".join(filter(None, parts))


def _blocked(text: str, toolchain: Toolchain | None) -> str:
    """Names what a failure mentions that exists on this machine but not in the sandbox."""
    shown = toolchain.readable if toolchain else ()
    complaints = re.findall(r"(?im)^.*(?:no such|not found|denied|can(?:not|'t)|could not|unable).*", text)
    paths = dict.fromkeys(
        Path(p) for line in complaints for p in re.findall(r"(?<![\w.])/[\w./@+~-]*\w", line)
    )
    hidden = [
        str(path)
        for path in paths
        if os.path.exists(path) and not in_system(path) and not any(map(path.is_relative_to, shown))
    ]
    notes = [f"\nThe sandbox blocked {path}; add it to `readable` in the manifest." for path in hidden[-3:]]
    if _NO_NETWORK.search(text):
        notes.append("\nThe sandbox blocked the network; fetch what the toolchain needs beforehand.")
    return "".join(notes)
