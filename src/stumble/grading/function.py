"""Grades a function: its driver makes each call in the sandbox, and the result is compared outside it."""

import json
from dataclasses import replace
from typing import Any

from stumble.core.text import clip
from stumble.core.verdict import FailedCase, Outcome, StageResult, Verdict
from stumble.grading.matching import invisible_difference
from stumble.grading.stages import File, Files, Grading, Ran, Step, ending
from stumble.languages.driver import render_program
from stumble.languages.shapes import Shapes, Value, typed
from stumble.languages.wire import Call, Marks, decode, read_calls, read_missing
from stumble.tasks.function import FunctionCase, FunctionTask
from stumble.tasks.types import same_value


def grade_function(grading: Grading, task: FunctionTask) -> Verdict:
    if not task.cases:
        return grading.without_cases()
    files = _with_driver(grading, task)
    early = _build_early(grading, files) if grading.language.build_checks else None
    if refused := grading.check(bool(early and early.passed)):
        return refused
    if built := early or _build(grading, files):
        if not built.passed:
            return _misfit(grading, task, built)
        files = built.ran.files
    grading.results["build"] = StageResult.PASS
    return _run_cases(grading, task, files)


def _driver_file(grading: Grading) -> str:
    driver = grading.language.driver
    return (driver and driver.file) or grading.language.solution_file


def _with_driver(grading: Grading, task: FunctionTask, *, held_out: bool = True) -> Files:
    program = render_program(grading.language, task, grading.code, held_out=held_out)
    if _driver_file(grading) == grading.language.solution_file:
        grading.lines_before = _lines_before(grading.code, program)
    return grading.sources() | {_driver_file(grading): File(program.encode())}


def _lines_before(code: str, program: str) -> int:
    """Found by the longest line that survives, since a template may rewrite others, such as `main`."""
    own, lines = code.split("\n"), program.split("\n")
    kept = set(own) & set(lines)
    anchor = max((line for line in own if line in kept), key=len, default="")
    return lines.index(anchor) - own.index(anchor) if anchor.strip() and code.strip() else 0


def _build(grading: Grading, files: Files) -> Step | None:
    language = grading.language
    own = language.driver.build if language.driver else None
    argv = (language.build or language.check) if own is None else own
    stage = "build" if language.build else "check"
    return grading.step(stage, argv, files, keep=True, file=_driver_file(grading)) if argv else None


def _build_early(grading: Grading, files: Files) -> Step | None:
    driver = grading.language.driver
    if driver and driver.quick_build:
        quick = grading.step("build", driver.quick_build, files, keep=True, file=_driver_file(grading))
        if quick.passed:
            return quick
    return _build(grading, files)


def _misfit(grading: Grading, task: FunctionTask, built: Step) -> Verdict:
    """The errors of a driver quote its cases, so those shown come from one that holds none."""
    reason = f"the code does not build with a call of `{task.function.name}` as the task states it"
    shown = _build(grading, _with_driver(grading, task, held_out=False))
    if shown and not shown.passed:
        grading.record(shown, in_driver=True)
        return grading.refusal(shown, reason)
    if built.ran.done.cap:
        grading.results[built.stage] = StageResult.FAIL
        return grading.refusal(built)
    return grading.unfit(f"`{task.function.name}` does not accept every value of the stated types")


def _run_cases(grading: Grading, task: FunctionTask, files: Files) -> Verdict:
    language, marks = grading.language, Marks.of(grading.code)
    argv = (language.driver and language.driver.run) or language.run
    file, index = _driver_file(grading), 0
    while index < len(task.cases):
        number = str(index)
        stdin = f"{number}\n".encode() if language.input.args == "stdin" else b""
        ran = grading.execute(
            argv, files, grading.limits, args=(number,), stdin=stdin, case=number, file=file
        )
        calls = list(read_calls(ran.done.stdout, marks))
        if not calls and (missing := read_missing(ran.done.stdout, marks)):
            return grading.unfit(clip(missing, 500))
        if failed := _judge(grading, task, index, ran, calls):
            return failed
        index += 1
        # A further call counts only if it passed. A failure is judged by a run that starts with it.
        further = calls[1:-1] if ran.done.cap else calls[1:]
        for call, case in zip(further, task.cases[index:], strict=False):
            if call.state not in ("returned", "raised") or _fault(task, case, call, marks):
                break
            index += 1
    return grading.solved()


def _judge(grading: Grading, task: FunctionTask, index: int, ran: Ran, calls: list[Call]) -> Verdict | None:
    case, marks, done = task.cases[index], Marks.of(grading.code), ran.done
    call = calls[0] if calls else None
    if call and call.state == "unfinished" and done.exit_code > 0 and not done.cap:
        call = replace(call, state="raised")
    capped = done.cap and len(calls) < 2
    if call is None or capped or call.state in ("unfinished", "garbled"):
        when = "before the call" if call is None else "before the call returned"
        got = "no result" if capped else f"the program {ending(done)} {when}"
        return grading.crash(ran, _failed(task, index, got, "", ran), "" if capped else got)
    fault = _fault(task, case, call, marks)
    if fault is None:
        return None
    if call.state == "raised" and not case.error:
        ran = replace(ran, stderr=call.text.decode(errors="replace") or ran.stderr)
        return grading.crash(ran, _failed(task, index, *fault, ran), "the call ended in an error")
    return grading.failure(Outcome.WRONG_ANSWER, _failed(task, index, *fault, ran))


def _fault(task: FunctionTask, case: FunctionCase, call: Call, marks: Marks) -> tuple[str, str] | None:
    """What the call gave and a note on it, or None if that is right."""
    function, printed = task.function, call.printed.decode(errors="replace")
    shown = None if case.prints is None else printed
    if call.state == "raised":
        right, value = case.error, None
    else:
        try:
            value = decode(call.text, marks, function.return_type, task.types)
        except ValueError as error:
            return str(error), f"the result is not of the stated type, {function.returns}"
        right = not case.error and same_value(value, case.returns, function.tolerance)
    compared = call.printed.strip() if function.trims_prints else call.printed
    if right and (case.prints is None or compared == case.prints.encode()):
        return None
    note = invisible_difference(compared, case.prints.encode()) if case.prints is not None else ""
    return _outcome_text(task, value, shown), note


def _failed(task: FunctionTask, index: int, got: str, note: str, ran: Ran) -> FailedCase:
    case = task.cases[index]
    given = f"{task.function.name}({', '.join(map(_spelled, Shapes(task).arguments(case.args)))})"
    return FailedCase(index + 1, given, _outcome_text(task, case.returns, case.prints), got, note, ran.stderr)


def _outcome_text(task: FunctionTask, value: Any, printed: str | None) -> str:
    result = "an error" if value is None else _spelled(typed(value, Shapes(task).returns))
    if printed is None:
        return result
    prints = f"prints {json.dumps(printed, ensure_ascii=False)}"
    return prints if task.function.returns == "unit" and value is not None else f"{prints}, then {result}"


def _spelled(value: Value) -> str:
    """A value in a notation that favours no language."""
    items = [_spelled(item) for item in value.items]
    if value.constructor:
        fields = ", ".join(
            f"{s.name}={item}" for s, item in zip(value.constructor.fields, items, strict=True)
        )
        return value.constructor.name + (f"({fields})" if fields else "")
    if value.kind == "option":
        return f"some({items[0]})" if items else "none"
    if value.kind in ("list", "tuple", "unit"):
        return ("[{}]" if value.kind == "list" else "({})").format(", ".join(items))
    return json.dumps(value.value, ensure_ascii=False, check_circular=False).encode(errors="replace").decode()
