"""What a solver is told of a project task, and how a plain model's reply becomes a submission."""

import re
from collections.abc import Iterator

from stumble.core.text import fenced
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
_LABEL = re.compile(rf"[\s#*`>-]*(?:\d+\. [*`]*)?(?:(?i:file|path):[\s*`]*)?/?({_PATH})[\s*`:]*")
_NAMES_ITSELF = re.compile(
    rf"\s*(?:#|//|--|<!--|/\*)\s*(?:(?i:file(?:name)?|path):\s*)?({_PATH})\s*(?:-->|\*/)?\s*"
)
_FENCE = re.compile(r"[ \t]*(`{3,}|~{3,})[ \t]*([^`]*?)[ \t]*")
_PATH_IN_FENCE = re.compile(rf"""(?:^|[\s:="'])((?=[^\s"']*[./]\w){_PATH})["']?$""")
_MARKDOWN = re.compile(r"\.md\W*$|^(markdown|md)$", re.M)
_ILLUSTRATES = re.compile(r"\b(usage|examples?|outputs?|prints|run(ning)?|before|original)\b", re.I)
_ONLY_FOR = {
    **dict.fromkeys(("sh", "bash", "shell"), ".sh"),
    **dict.fromkeys(("text", "console", "output", "pycon"), ".txt"),
    "json": ".json",
    "diff": ".diff",
}
"""Tags that mostly mark an illustration, and the one ending of a file that each may be."""


def project_statement(task: ProjectTask) -> str:
    """For a plain model: the brief, the whole repository, and how to reply with files."""
    shown = {
        path: "(a binary file)" if is_binary(text) else fenced(text) for path, text in task.start.items()
    }
    files = [f"{path}\n{text}" for path, text in shown.items()]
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


def files_from_reply(text: str, task: ProjectTask, *, truncated: bool = False) -> str | None:
    """The submission in a reply. None if it holds no file, or was cut off inside one."""
    text = without_reasoning(text)
    if (given := changes_in(text)) and all(map(task.is_graded, given)):  # a submission, as `export` gives it
        return submission(task.start, given)
    if task.questions and text.lstrip().startswith("{") and "```" not in text:
        return submission(task.start, {ANSWER_FILE: text})
    text = _mended(text)
    blocks = fenced_blocks(text)
    if truncated and not all(block.closed for block in blocks):
        return None
    changes: Changes = dict.fromkeys(filter(is_inside, _DELETE.findall(_prose(text, blocks))))
    unnamed = []
    for block in blocks:
        if path := _labelled(block, task) or _mentioned(block, changes, task):
            changes[path] = block.code
        elif block.code.strip():
            unnamed.append(block)
    changes = _guessed(unnamed, changes, task) | changes
    return submission(task.start, changes) if changes else None


def _mended(text: str) -> str:
    """The reply with a path in a fence's own line moved above it, and a Markdown file's fence widened
    where the file holds blocks of its own."""
    lines = text.replace("\r\n", "\n").split("\n")
    opened, marks, nests, depth = None, "", False, 0
    for number, line in enumerate(lines):
        if not (fence := _FENCE.fullmatch(line)):
            continue
        if opened is None:
            opened, marks = number, fence[1]
            above = "\n".join(lines[max(number - 2, 0) : number]).strip().rpartition("\n")[2]
            nests = marks == "```" and bool(_MARKDOWN.search(f"{above}\n{fence[2]}"))
            if named := _PATH_IN_FENCE.search(fence[2]):
                lines[number] = f"{named[1]}\n{line}"
        elif fence[2] or not fence[1].startswith(marks):
            depth += nests and fence[1] == marks
        elif depth:
            depth -= 1
        else:
            if nests:
                lines[opened], lines[number] = (
                    lines[at].replace(marks, "`" * 9, 1) for at in (opened, number)
                )
            opened = None
    return "\n".join(lines)


def _prose(text: str, blocks: list[Block]) -> str:
    return "\n".join([*(block.before for block in blocks), re.split("```|~~~", text)[-1]])


def _lead_in(block: Block) -> str:
    return block.before.strip().rpartition("\n")[2]


def _labelled(block: Block, task: ProjectTask) -> str | None:
    """The path that stands alone above a block, or in a comment that opens it."""
    label = _LABEL.fullmatch(_lead_in(block))
    if label and (path := _known(label[1], task)):
        return path
    if label and is_inside(label[1]) and re.search(r"/|\.\w+$", label[1]):
        return label[1]
    comment = _NAMES_ITSELF.fullmatch(block.code.partition("\n")[0])
    return _known(comment[1], task) if comment else None


def _mentioned(block: Block, changes: Changes, task: ProjectTask) -> str | None:
    """The one file that the sentence above a block speaks of."""
    lead_in = _lead_in(block)
    if _ILLUSTRATES.search(lead_in) or _DELETE.fullmatch(lead_in):
        return None
    paths = _graded_in(lead_in, task)
    return paths[0] if len(paths) == 1 and _is_whole(block, paths[0], {**task.start, **changes}) else None


def _graded_in(text: str, task: ProjectTask) -> list[str]:
    paths = {_known(word.rstrip("."), task) for word in re.findall(_PATH, text)}
    return [path for path in paths if path and task.is_graded(path)]


def _known(word: str, task: ProjectTask) -> str | None:
    """The path that a word stands for, if it is in the repository or could be graded there."""
    word = word.removeprefix("./")
    if not is_inside(word):
        return None
    if word in task.start or (task.is_graded(word) and re.search(r"[./]", word)):
        return word
    same_name = [path for path in task.start if path.endswith(f"/{word}") and task.is_graded(path)]
    return same_name[0] if len(same_name) == 1 else None


def _is_whole(block: Block, path: str, files: Changes) -> bool:
    """Whether a block that is not plainly labelled could be all of this file, and not an excerpt."""
    fits = path.endswith(_ONLY_FOR.get(block.tag, ""))
    return fits and 2 * len(block.code) >= len(files.get(path) or "")


def _guessed(unnamed: list[Block], named: Changes, task: ProjectTask) -> Changes:
    """Where only one file can be meant, a block needs no path."""
    if task.questions:
        answers = [block for block in unnamed if block.code.lstrip().startswith("{")]
        return {ANSWER_FILE: answers[-1].code} if answers else {}
    targets = _graded_in(task.description, task)
    if named or len(targets) != 1:
        return {}
    blocks = [block for block in unnamed if _is_whole(block, targets[0], {**task.start})]
    longest = max((len(block.code) for block in blocks), default=0)
    whole = [block for block in blocks if 2 * len(block.code) >= longest]
    return {targets[0]: whole[-1].code} if whole else {}
