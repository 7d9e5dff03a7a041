"""Looks for patterns in source code, past its comments and strings."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import TYPE_CHECKING

from stumble.core.text import clip
from stumble.core.verdict import Finding
from stumble.grading.project.checks import Failure, finding
from stumble.tasks.project import ProjectTask
from stumble.tasks.project_files import is_binary, matching
from stumble.tasks.project_graders import Scan, SourceCheck

if TYPE_CHECKING:
    from pygments.lexer import Lexer


@dataclass(frozen=True)
class Sources:
    """The graded files of one submission."""

    files: Mapping[str, str]
    lexers: Mapping[str, str]
    _code: dict[tuple[str, bool], str] = field(default_factory=dict)

    def find(self, pattern: str, scan: Scan) -> str | None:
        """The first place where the pattern stands, as `file:line: text`."""
        for path, text in matching(self.files, scan.files).items():
            if (path, scan.strings) not in self._code:
                self._code[path, scan.strings] = code_only(path, text, self.lexers, scan.strings)
            code = self._code[path, scan.strings]
            if found := re.search(pattern, code, re.M):
                line = code.count("\n", 0, found.end() - len(found[0].lstrip()))
                return f"{path}:{line + 1}: " + clip(_unix(text).split("\n")[line].strip(), 200)
        return None


def code_only(path: str, text: str, lexers: Mapping[str, str], strings: bool) -> str:
    """The text with spaces for its comments and, unless `strings`, its strings. Lines stay in place."""
    text = "" if is_binary(text) else _unix(text)
    lexer = _lexer(path, lexers)
    if lexer is None:
        return text
    parts, in_attribute = [], False
    for _, token, value in lexer.get_tokens_unprocessed(text + "\n"):
        kind = str(token).removeprefix("Token.").removeprefix("Literal.")
        # Pygments files attributes and preprocessor lines under comments, yet they are code.
        directive = kind.startswith("Comment.Preproc")
        in_attribute = directive or (in_attribute and kind.startswith("String"))
        string = kind.startswith("String") and not (strings or in_attribute)
        blank = string or kind == "String.Doc" or (kind.startswith("Comment") and not directive)
        parts.append(re.sub(r"[^\n]", " ", value) if blank else value)
    return "".join(parts)[: len(text)]


def _unix(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _lexer(path: str, lexers: Mapping[str, str]) -> "Lexer | None":
    from pygments.lexers import get_lexer_by_name, get_lexer_for_filename
    from pygments.util import ClassNotFound

    name = lexers.get(PurePath(path).suffix)
    try:
        return get_lexer_by_name(name) if name else get_lexer_for_filename(path)
    except ClassNotFound:
        return None


def source_check(check: SourceCheck, task: ProjectTask, sources: Sources) -> Failure | None:
    if check.forbid and (place := sources.find(check.forbid, check)):
        return Failure(check.failure_mode, f"nothing in the source matches {check.forbid}", place)
    for classifier in task.classifiers_of(check.failure_mode) if check.classified else ():
        if place := sources.find(classifier.pattern, classifier):
            avoided = task.failure_modes[check.failure_mode].description
            return Failure(check.failure_mode, f"none of this: {avoided}", place)
    if check.require and not sources.find(check.require, check):
        return Failure(check.failure_mode, f"the source matches {check.require}", f"no {check.require}")
    return None


def classified(task: ProjectTask, sources: Sources, output: str) -> Iterator[Finding]:
    for classifier in task.classifiers:
        if classifier.on == "source":
            evidence = sources.find(classifier.pattern, classifier)
        else:
            evidence = _line_with(classifier.pattern, output)
        if evidence:
            yield finding(task, classifier.failure_mode, evidence)


def _line_with(pattern: str, text: str) -> str | None:
    found = re.search(pattern, text, re.M)
    return text[text.rfind("\n", 0, found.start()) + 1 :].strip().partition("\n")[0] if found else None
