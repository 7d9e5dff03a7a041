"""Finds, without running anything, cases that a program could pass without solving the task."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from stumble.grading.matching import same_output
from stumble.tasks.function import FunctionCase, FunctionTask
from stumble.tasks.program import ProgramCase, ProgramTask
from stumble.tasks.types import same_value

_ECHOES: dict[str, Callable[[ProgramCase], str]] = {
    "its standard input": lambda case: case.stdin + "".join(case.files.values()),
    "its arguments": lambda case: " ".join(case.args),
    "its arguments, one to a line": lambda case: "\n".join(case.args),
    "its first argument": lambda case: "".join(case.args[:1]),
    "its last argument": lambda case: "".join(case.args[-1:]),
}
_WORD = re.compile(r"-?\d+(?:\.\d+)?|\w+")
_BASE_CASES = {"0", "1", "-1", "none"}
_WORDS_BETWEEN_INPUTS = 2
_WORDS_BEFORE_ANSWER = 6


def trivial_solution(task: ProgramTask | FunctionTask) -> str | None:
    """A constant or input-echoing solution that passes every case, in words."""
    return next(_trivial_programs(task) if isinstance(task, ProgramTask) else _trivial_functions(task), None)


def _trivial_programs(task: ProgramTask) -> Iterator[str]:
    def passes(output: Callable[[ProgramCase], str]) -> bool:
        return all(
            (case.stdout is None or same_output(output(case).encode(), case.stdout.encode(), task.match))
            and all(text in output(case) for text in case.stdout_contains)
            for case in task.cases
        )

    if len({case.exit_code for case in task.cases} - {None}) > 1:
        return
    everything = "\n".join(text for case in task.cases for text in case.stdout_contains)
    constant = next((case.stdout for case in task.cases if case.stdout is not None), everything)
    if passes(lambda case: constant):
        yield f"a constant program that prints {constant!r:.60}"
    for what, echo in _ECHOES.items():
        if passes(echo) or passes(lambda case, echo=echo: echo(case) + "\n"):  # type: ignore[misc]
            yield f"a program that echoes {what}"


def _trivial_functions(task: FunctionTask) -> Iterator[str]:
    cases, tolerance = task.cases, task.function.tolerance
    if len({case.error for case in cases}) > 1 or len({case.prints for case in cases} - {None}) > 1:
        return
    if all(same_value(case.returns, cases[0].returns, tolerance) for case in cases):
        yield (
            "a function that always fails"
            if cases[0].error
            else f"a constant function, {cases[0].returns!r:.60}"
        )
    for index, name in enumerate(task.function.params):
        if all(same_value(case.args[index], case.returns, tolerance) for case in cases):
            yield f"a function that echoes its argument {name!r}"


def leaked_case(task: ProgramTask | FunctionTask, prompt: str) -> int | None:
    """The number of a case whose input stands in the prompt with its answer close behind.

    Inputs of only 0, 1, -1 and bare constructors are let be: a prompt has to state its base cases.
    """
    words = " ".join(_WORD.findall(prompt.casefold()))
    types = task.types.values() if isinstance(task, FunctionTask) else ()
    base = _BASE_CASES | {name.casefold() for each in types for name in each.variants or ()}
    cases: Sequence[ProgramCase | FunctionCase] = task.cases
    for number, case in enumerate(cases, 1):
        *inputs, answer = [" ".join(_WORD.findall(part.casefold())) for part in _parts(case)]
        inputs = [text for text in inputs if text]
        if (
            answer
            and set(" ".join(inputs).split()) - base
            and all(text in words for text in (*inputs, answer))
        ):
            given = _gap(_WORDS_BETWEEN_INPUTS).join(map(re.escape, inputs))
            if re.search(rf" {given}{_gap(_WORDS_BEFORE_ANSWER)}{re.escape(answer)} ", f" {words} "):
                return number
    return None


def _gap(words: int) -> str:
    return rf" (?:\S+ ){{0,{words}}}"


def _parts(case: ProgramCase | FunctionCase) -> list[str]:
    """Each input, and last the answer."""
    if isinstance(case, ProgramCase):
        inputs = (arg for arg in case.args if arg not in case.files)
        return [*inputs, case.stdin, *case.files.values(), case.stdout or " ".join(case.stdout_contains)]
    return [*map(_written, case.args), "" if case.error else _written(case.returns) + (case.prints or "")]


def _written(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
