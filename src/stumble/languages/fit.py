"""How a task meets a language: whether it applies, its reference, and what the prompt states."""

from collections.abc import Mapping
from dataclasses import dataclass

from stumble.core.text import fenced
from stumble.core.trial import Mode
from stumble.languages.driver import render_interface
from stumble.languages.manifest import Language
from stumble.languages.shapes import Shapes, integers
from stumble.tasks.base import CodeTask
from stumble.tasks.function import FunctionTask, TestedTask
from stumble.tasks.program import ProgramCase, ProgramTask

_INPUT_FILE = "input.txt"


@dataclass(frozen=True)
class Delivery:
    """A case's input, as the language takes it."""

    args: tuple[str, ...]
    stdin: str
    files: Mapping[str, str]


def lacks(language: Language, task: CodeTask) -> str | None:
    """Why the task is `not_applicable` in the language, or None if it applies."""
    if task.languages and not set(task.languages) & set(language.names):
        return f"the task is only for {', '.join(task.languages)}"
    if isinstance(task, TestedTask):
        return None if language.test else f"{language.name} cannot run the task's Python tests"
    if isinstance(task, FunctionTask):
        need = _function_need(language, task)
    else:
        need = _program_need(language, task) if isinstance(task, ProgramTask) else None
    return need and f"{language.name} has no {need}"


def _function_need(language: Language, task: FunctionTask) -> str | None:
    driver = language.driver
    if driver is None:
        return "driver for function tasks"
    for shape in Shapes(task).all:
        if shape.kind in driver.lacks:
            return f"{shape.kind} values"
    if "error" in driver.lacks and any(case.error for case in task.cases):
        return "way to signal an error"
    if "prints" in driver.lacks and any(case.prints for case in task.cases):
        return "way to print from a function"
    values = [(case.args, case.returns) for case in task.cases]
    if driver.max_int < 2**63 and any(abs(number) > driver.max_int for number in integers(values)):
        return f"exact integers beyond {driver.max_int}"
    return None


def _program_need(language: Language, task: ProgramTask) -> str | None:
    way = language.input
    args = [arg for case in task.cases for arg in case.args]
    if args and (way.args == "none" or (way.args == "args" and "{args}" not in language.run)):
        return "command-line arguments"
    if way.args == "stdin" and any("\n" in arg for arg in args):
        return "way to take an argument that holds a newline"
    if way.stdin == "none" and _reads_stdin(task):
        return "standard input"
    if not way.files and any(case.files for case in task.cases):
        return "way to read files"
    if not way.exit_code and any(case.exit_code for case in task.cases):
        return "way to choose its exit code"
    return None


def reference_for(language: Language, task: CodeTask) -> str | None:
    """The reference whose file ends in the language's name, or else in its `ending`."""
    endings = (language.name + language.extension, language.ending or language.extension[1:])
    return next((task.references[ending] for ending in endings if ending in task.references), None)


def description_for(language: Language, task: CodeTask) -> str:
    return _for_language(task.descriptions, language) or task.description


def _for_language(texts: Mapping[str, str], language: Language) -> str | None:
    return next((texts[name] for name in language.names if name in texts), None)


def interface(language: Language, task: CodeTask, mode: Mode | str) -> str:
    """The Markdown that follows the description in a prompt. It never shows a case."""
    if isinstance(task, FunctionTask):
        signature = _for_language(task.signatures, language) if mode == Mode.FULL_SPEC else None
        task = task.named_for(language.names)
        if not task.function.typed:
            stated = f"\n\n{fenced(signature, language.name)}" if signature else ""
            return f"Write a function named `{task.function.name}`.{stated}"
        return render_interface(language, task, signature)
    if isinstance(task, TestedTask):
        return f"Complete this code, and give all of it:\n\n```python\n{task.stub.strip()}\n```"
    lines = ["Write a whole program that prints its answer to standard output."]
    if isinstance(task, ProgramTask):
        lines += _input_notes(language, task)
    return " ".join([*lines, language.notes.strip()]).strip()


def _input_notes(language: Language, task: ProgramTask) -> list[str]:
    notes = []
    has_args = any(case.args for case in task.cases)
    if has_args and language.input.args == "stdin":
        notes.append("The arguments arrive first on standard input, one to a line.")
    elif has_args:
        notes.append("Its arguments are on the command line.")
    if _reads_stdin(task) and language.input.stdin == "file":
        notes.append("In place of standard input, read the file that the first argument names.")
        notes += ["The other arguments follow that one."] if has_args else []
    elif _reads_stdin(task):
        notes.append("Its input is on standard input.")
    return notes


def deliver(language: Language, task: ProgramTask, case: ProgramCase) -> Delivery:
    args, stdin, files = case.args, case.stdin, case.files
    if language.input.stdin == "file" and _reads_stdin(task):
        name = _INPUT_FILE if _INPUT_FILE not in files else f"standard-{_INPUT_FILE}"
        args, stdin, files = (name, *args), "", {**files, name: stdin}
    if language.input.args == "stdin":
        return Delivery((), "".join(f"{arg}\n" for arg in args) + stdin, files)
    return Delivery(args, stdin, files)


def _reads_stdin(task: ProgramTask) -> bool:
    return any(case.stdin for case in task.cases)
