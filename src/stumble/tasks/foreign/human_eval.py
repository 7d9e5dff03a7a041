"""HumanEval's `.jsonl`: a stub, test code and the body that completes the stub."""

from stumble.core.documents import Document, OpenFormat
from stumble.tasks.base import Text
from stumble.tasks.function import Name, TestedTask
from stumble.tasks.suite import Found

NAME = "human-eval"


class Problem(OpenFormat):
    task_id: Text
    prompt: Text
    entry_point: Name
    test: Text
    canonical_solution: str | None = None


def read_problem(document: Document) -> Found:
    source = document.parse(Problem)
    solution = source.canonical_solution
    task = TestedTask(
        id=source.task_id,
        title=source.entry_point,
        description=f"Write `{source.entry_point}`, as its docstring describes it.",
        entry_point=source.entry_point,
        stub=source.prompt,
        test=source.test,
        references={"py": source.prompt + solution} if solution else {},
    )
    return Found(task, document, (document.path,))
