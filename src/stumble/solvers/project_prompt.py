"""What a solver is told of a project task, and how a plain model's reply becomes a submission."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from stumble.solvers.blocks import Block, fenced_blocks, without_reasoning
from stumble.tasks.project import ANSWER_FILE, ProjectTask
from stumble.tasks.project_files import Changes, changes_in, is_binary, is_inside, submission

_HOW_TO_REPLY = """\
Reply with every file that you add or change, each one whole. Put its path alone on a line, and then its \
contents in a fenced code block:

path/of/the.file
```
its contents
```

If a file holds three backticks, fence it with four. To delete a file, write `DELETE path/of/the.file` alone \
on a line."""

_PATH = r"[\w.@+-]+(?:/[\w.@+-]+)*"
_DELETE = re.compile(rf"^[ \t*`-]*DELETE:? +`?({_PATH})[ \t*`]*$", re.M)
_LABEL = re.compile(rf"[\s#*`>-]*(?:\d+\. [*`]*)?(?:(?i:file|path):[\s*`]*)?({_PATH})[\s*`:]*")
_NAMES_ITSELF = re.compile(
    rf"\s*(?:#|//|--|<!--|/\*)\s*(?:(?i:file(?:name)?|path):\s*)?({_PATH})\s*(?:-->|\*/)?\s*"
)
_ILLUSTRATES = re.compile(r"\b(usage|examples?|outputs?|prints|run(ning)?|before|original)\b", re.I)
_NOT_A_FILE = {"console", "output", "pycon", "diff", "shell", "sh", "bash", "text"}


def project_statement(task: ProjectTask) -> str:
    """For a plain model: the brief, the whole repository, and how to reply with files."""
    files = [f"{path}\n{fenced(text)}" for path, text in task.start.items()]
    repository = (
        "\n\n".join(["The repository holds these files.", *files]) if files else "The repository is empty."
    )
    return "\n\n".join([*_asked(task), repository, _HOW_TO_REPLY])


def agent_statement(task: ProjectTask) -> str:
    """For an agent, which finds the repository in its working folder."""
    where = (
        "The repository is your working folder. Leave your work in its files; no one will answer questions."
    )
    return "\n\n".join(filter(None, [*_asked(task), where, task.toolchain.notes.strip()]))


def _asked(task: ProjectTask) -> Iterator[str]:
    yield task.description
    if task.questions:
        keys = "\n".join(f'- "{question.name}": {question.ask}' for question in task.questions)
        yield f"Write `{ANSWER_FILE}`, with one JSON object that has these keys:\n\n{keys}"
    patterns = [*task.editable, *([f"/{ANSWER_FILE}"] if task.questions else [])]
    listed = ", ".join(f"`{pattern}`" for pattern in patterns)
    yield f"Only files that match these .gitignore patterns are graded: {listed}. Other changes are lost."


def fenced(text: str) -> str:
    if is_binary(text):
        return "(a binary file)"
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall(r"`+", text))])
    return f"{fence}\n{text}" + ("" if text.endswith("\n") or not text else "\n") + fence


def files_from_reply(text: str, task: ProjectTask, *, truncated: bool = False) -> str | None:
    """The submission in a reply. None if it holds no file, or was cut off inside one."""
    text = without_reasoning(text)
    if (given := changes_in(text)) and all(map(task.is_graded, given)):  # a submission, as `export` gives it
        return submission(task.start, given)
    blocks = fenced_blocks(text)
    changes: Changes = dict.fromkeys(
        path for path in _DELETE.findall(_prose(text, blocks)) if is_inside(path)
    )
    unnamed = []
    for block in blocks:
        path = _path_of(block, task)
        if truncated and not block.closed:
            return None
        if path:
            changes[path] = block.code
        elif block.tag not in _NOT_A_FILE and block.code.strip():
            unnamed.append(block)
    changes = _guessed(unnamed, changes, task) | changes
    return submission(task.start, changes) if changes else None


def _prose(text: str, blocks: list[Block]) -> str:
    for block in blocks:
        text = text.replace(block.code, "")
    return text


def _path_of(block: Block, task: ProjectTask) -> str | None:
    """The file that a block is for: named in the line before it, or in a comment that opens it."""
    lead_in = block.before.strip().rpartition("\n")[2]
    for label in (_LABEL.fullmatch(lead_in), _NAMES_ITSELF.fullmatch(block.code.partition("\n")[0])):
        if label and (path := _known(label[1], task)):
            return path
    if block.tag in _NOT_A_FILE or _ILLUSTRATES.search(lead_in) or _DELETE.fullmatch(lead_in):
        return None
    named = {path for word in re.findall(_PATH, lead_in) if (path := _known(word.rstrip("."), task))}
    graded = [path for path in named if task.is_graded(path) and _suits(block, path, task)]
    return graded[0] if len(graded) == 1 else None


def _known(word: str, task: ProjectTask) -> str | None:
    """The path that a word stands for, if it is in the repository or could be graded there."""
    word = word.removeprefix("./")
    if not is_inside(word):
        return None
    if word in task.start or (task.is_graded(word) and re.search(r"[./]", word)):
        return word
    same_name = [path for path in task.start if path.endswith(f"/{word}") and task.is_graded(path)]
    return same_name[0] if len(same_name) == 1 else None


def _suits(block: Block, path: str, task: ProjectTask) -> bool:
    """Whether a block that is not plainly labelled could be all of this file, and not an excerpt."""
    is_json = PurePosixPath(path).suffix == ".json"
    return (block.tag == "json") <= is_json and 3 * len(block.code) >= len(task.start.get(path, ""))


def _guessed(unnamed: list[Block], named: Changes, task: ProjectTask) -> Changes:
    """Where only one file can be meant, a block needs no path."""
    if task.questions:
        answers = [block for block in unnamed if block.code.lstrip().startswith("{")]
        return {ANSWER_FILE: answers[-1].code} if answers else {}
    asked = {path for word in re.findall(_PATH, task.description) if (path := _known(word.rstrip("."), task))}
    targets = [path for path in asked if task.is_graded(path)]
    if named or len(targets) != 1:
        return {}
    blocks = [block for block in unnamed if _suits(block, targets[0], task)]
    longest = max((len(block.code) for block in blocks), default=0)
    whole = [block for block in blocks if 2 * len(block.code) >= longest]
    return {targets[0]: whole[-1].code} if whole else {}
