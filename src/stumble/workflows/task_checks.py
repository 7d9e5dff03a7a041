"""The checks of `validate` that need no toolchain."""

from collections.abc import Iterator

from stumble.core.errors import unknown
from stumble.core.trial import Mode
from stumble.engine.plan import assign
from stumble.languages import Language, bundled_languages, reference_for
from stumble.languages.shapes import integers
from stumble.solvers.prompts import Prompts
from stumble.tasks.function import FunctionTask, TestedTask
from stumble.tasks.program import ProgramTask
from stumble.workflows.checks import Check, check
from stumble.workflows.weakness import leaked_case, trivial_solution


def task_checks(
    suite: str, task: ProgramTask | FunctionTask | TestedTask, languages: list[Language], prompts: Prompts
) -> Iterator[Check]:
    subject = f"{suite}/{task.id}"
    applies = [
        language for language in languages if not task.languages or set(task.languages) & set(language.names)
    ]
    if not any(reference_for(language, task) for language in applies):
        yield Check(subject, "has no reference", "note", "nothing shows that it can be solved")
    known = {*bundled_languages(), *(name for language in languages for name in language.names)}
    for name in sorted({planted.language for planted in task.planted} - known):
        cure = str(unknown("language", name, known, "Name its manifest with --language."))
        yield Check(subject, "planted fault not tried", "note", cure)
    if isinstance(task, TestedTask):
        return
    if not task.cases:
        yield Check(subject, "has no cases", "note", "it is never scored")
        return

    def holds(name: str, fault: object, detail: str) -> Check:
        return check(subject, name, not fault, detail if fault else "")

    trivial = trivial_solution(task)
    yield holds("no trivial solution passes", trivial, f"{trivial} passes; add a case that it fails")
    asked = [assign(suite, task, language, mode, "none") for language in applies for mode in Mode]
    texts = dict.fromkeys(prompts.opening(each)[-1].content for each in asked if not each.lacking)
    leak = next(filter(None, (leaked_case(task, text) for text in texts)), None)
    yield holds(
        "no case leaks into a prompt", leak, f"the prompt shows case {leak} and its answer; change one"
    )
    if isinstance(task, FunctionTask):
        largest = max(map(abs, integers([(case.args, case.returns) for case in task.cases])), default=0)
        narrow = [
            language.name for language in applies if language.driver and largest > language.driver.max_int
        ]
        cure = "use smaller values, or list the task's `languages`"
        yield holds("every value fits", narrow, f"{largest} does not fit {', '.join(narrow)}; {cure}")
