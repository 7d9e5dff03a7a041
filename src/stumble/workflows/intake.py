"""Turns a real failure into a draft task with that failure planted."""

import os
import re
import shlex
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomli_w

from stumble.core.errors import BadInput
from stumble.core.text import clip, fenced
from stumble.core.trial import Trial
from stumble.core.verdict import StageResult, Verdict
from stumble.tasks.base import CodeTask
from stumble.tasks.function import TestedTask
from stumble.tasks.project import TASK_FILE, ProjectTask
from stumble.tasks.project_files import LITTER, is_binary, read_tree, write_tree
from stumble.tasks.project_suite import SUITE_FILE, suite_file
from stumble.workflows.validate_project import failed_checks

_ERROR_FILE = re.compile(r"(errors?|stderr|output|traceback)(\.(txt|log))?|[^/]+\.log", re.I)
_ERROR_CHARS = 8000
_NO_COMMAND = ["sh", "-c", "echo 'task.toml: set the command of [compile]' >&2; exit 1"]
_TO_FINISH = """\
# A draft. To finish it:
# 1. Put the corrected files in reference/.
# 2. Make sure that [compile], or held-out tests under [[functional]], show the failure, and name them in
#    `caught_by`. Add tests of what the code should do, so that deleting it does not solve the task.
# 3. If there is a [toolchain] below, give it the command that prints its version.
# 4. Say in brief.md what the user wanted, and take out anything private.
# 5. Run `stumble validate --suite` on this folder.

"""


def draft_from_folder(
    source: Path, name: str, folder: Path, *, suite: str | None = None, command: str | None = None
) -> list[Path]:
    """`source` holds a user's failing code, and their error in `error.txt`.

    The toolchain is that of `suite`, or else of a `suite.toml` above the draft. `command` shows the failure.
    """
    if not source.is_dir():
        raise BadInput(f"{source}: no such folder; name one that holds the failing code and error.txt")
    for path in source.rglob("*"):  # the folder is a stranger's, and the draft will be shown to solvers
        leaves = path.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(source.resolve())
        if leaves and set(LITTER).isdisjoint(path.relative_to(source).parts):
            raise BadInput(f"{path}: a link to something outside {source}; remove it")
    files = {path: text for path, text in read_tree(source).items() if not Path(path).name.startswith(".env")}
    errors = [files.pop(path) for path in list(files) if _ERROR_FILE.fullmatch(path)]
    if not errors:
        raise BadInput(f"{source}: holds no error; put what the user saw in error.txt")
    editable = ["/" + re.sub(r"([*?[\\ ])", r"\\\1", path) for path in files if not is_binary(files[path])]
    if not editable:
        raise BadInput(f"{source}: holds no code; put the user's failing files beside the error")
    planted = {"name": "as-reported", "why": "The user's code, unchanged.", "base": "start"}
    data = {"title": name, "category": "debug", "slice": "fix", "editable": editable}
    error = fenced(clip("\n".join(errors).strip(), _ERROR_CHARS))
    draft = {
        TASK_FILE: _TO_FINISH
        + _toml(
            {**data, **_graders(folder, suite, command), "planted": [{**planted, "caught_by": ["compile"]}]}
        ),
        "brief.md": f"This code fails as shown below. Fix it, and keep what it is meant to do.\n\n{error}\n",
        **_under("start", files),
    }
    return _write(folder, name, _under(name, draft))


def _graders(folder: Path, suite: str | None, command: str | None) -> dict[str, Any]:
    try:
        argv = shlex.split(command or "")
    except ValueError as error:
        raise BadInput(f"{command!r} is not a command ({error}); mend its quotes") from None
    data: dict[str, Any] = {"compile": {"command": argv}} if argv else {}
    if suite:
        if (path := suite_file(suite, Path())) is None:
            raise BadInput(f"{suite}: has no {SUITE_FILE}; name a suite of project tasks, such as pydantic")
        return {"extends": [str(path.resolve()) if Path(suite).exists() else suite], **data}
    if any((above / SUITE_FILE).is_file() for above in (folder.resolve(), *folder.resolve().parents)):
        return data
    toolchain = {"name": Path(argv[0]).name if argv else "draft", "version": ["echo", "unknown"]}
    return {"toolchain": toolchain, "compile": {"command": argv or _NO_COMMAND}}


def draft_from_trial(task: ProjectTask | CodeTask, trial: Trial, name: str, folder: Path) -> list[Path]:
    """A copy of the trial's task, with the trial's last failed attempt planted in it."""
    failed = [
        (attempt.code, attempt.verdict)
        for attempt in trial.attempts
        if attempt.code and attempt.verdict and _caught_by(attempt.verdict, task)
    ]
    where = f"{trial.cell.task} by {trial.cell.solver} in run {trial.run_id}"
    if not failed:
        raise BadInput(f"{where}: no attempt has code that a grader failed; choose a trial that has one")
    if isinstance(task, TestedTask):
        raise BadInput(f"{where}: a task that brings its own test code has no file format to be drafted in")
    code, verdict = failed[-1]
    planted = {"why": f"From {where}.", "caught_by": _caught_by(verdict, task)}
    if isinstance(task, ProjectTask):
        return _write(folder, name, _under(name, _project_files(task, code, planted)))
    planted |= {"language": trial.cell.language, "code": code, "outcome": verdict.outcome.value}
    data = _dump(task, "references", "generator")
    data["planted"] = [*data.get("planted", ()), planted]
    beside = {**task.references, **({"cases.py": task.generator} if task.generator else {})}
    return _write(
        folder, name, {f"{name}.{end}": text for end, text in {"toml": _toml(data), **beside}.items()}
    )


def _caught_by(verdict: Verdict, task: ProjectTask | CodeTask) -> list[str]:
    if not verdict.outcome.scored:
        return []
    if isinstance(task, ProjectTask):
        return [name for stage, name in failed_checks(verdict) if stage != "quality"]
    return [stage for stage, result in verdict.stages.items() if result is StageResult.FAIL]


def _project_files(task: ProjectTask, code: str, planted: dict[str, Any]) -> dict[str, str]:
    trees = {
        "start": task.start,
        "reference": task.reference,
        "held_out": task.held_out,
        "_tools": task.tools,
    }
    data = _dump(task, "description", "docs", "start", "reference", "held_out", "tools")
    data.setdefault("compile", False)  # and not that of a suite which the draft lands in
    taken = {item.name for item in task.planted}
    name = next(name for n in range(len(taken) + 1) if (name := f"from-trial-{n + 1}") not in taken)
    changes = task.graded_changes(code)
    new = {
        "name": name,
        "base": "start",
        "files": {path: text for path, text in changes.items() if text is not None},
        "deletes": [path for path, text in changes.items() if text is None],
    }
    data["planted"] = [
        *data.get("planted", ()),
        {key: value for key, value in (new | planted).items() if value},
    ]
    trees |= {f"planted/{item['name']}": item.pop("files", {}) for item in data["planted"]}
    files = {"brief.md": f"{task.description}\n"}
    if task.docs:
        data["docs"], files["docs.md"] = "docs.md", task.docs
    for root, tree in trees.items():
        files |= _under(root, tree)
    return {TASK_FILE: _toml(data), **files}


def _dump(task: ProjectTask | CodeTask, *apart: str) -> dict[str, Any]:
    return task.model_dump(mode="json", exclude={"id", *apart}, exclude_defaults=True)


def _toml(data: dict[str, Any]) -> str:
    try:
        text = tomli_w.dumps(data, multiline_strings=True)
    except TypeError:
        raise BadInput("the task holds a null, which TOML cannot; copy its own file instead") from None
    return text if tomllib.loads(text) == data else tomli_w.dumps(data)  # those lose a carriage return


def _under(root: str, files: Mapping[str, str]) -> dict[str, str]:
    return {f"{root}/{path}": text for path, text in files.items()}


def _write(folder: Path, name: str, files: Mapping[str, str]) -> list[Path]:
    if not re.fullmatch(r"[A-Za-z0-9][\w-]{0,99}", name):
        raise BadInput(f"{name!r} cannot name a task; use letters, digits and hyphens, as in lost-alias")
    for top in {path.partition("/")[0] for path in files}:
        if (folder / top).exists():
            raise BadInput(f"{folder / top}: already exists; choose another name")
    try:
        write_tree(folder, files)
    except OSError as error:
        raise BadInput(f"{folder}: cannot be written ({error.strerror}); choose another folder") from None
    return [folder / path for path in files]
