"""Puts the code examples in docs to the toolchain's check."""

import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from stumble.context.docs import joined
from stumble.context.examples import Example, examples
from stumble.context.markdown import lines_of
from stumble.core.errors import BadInput
from stumble.core.text import clip
from stumble.core.verdict import Diagnostic
from stumble.engine.executor import cores
from stumble.engine.kit import Kit
from stumble.grading.stages import Grading
from stumble.languages import Language

Status = Literal["ok", "failed", "fragment", "error example"]

_ENTRY_POINT = re.compile(r"\bmain\s*\(", re.I)
_IMPORTING = "import|use|using|from|module|package"
_DECLARING = (
    "fn|fun|func|function|def|pub|public|private|export|type|struct|shape|class|enum|data|trait|const"
)
_DECLARED = re.compile(rf"(?:^|`)(?:(?:{_DECLARING}) +)+(\w+)", re.M)
_UNKNOWN = re.compile(r"unknown|undefined|undeclared|unresolved|cannot find|not found", re.I)
_OPENER = re.compile(r"^(?!//|--|#|/\*|\{-)([^\W\d]\w*|[^\s{})\]])", re.M)
_LONGEST_MESSAGE = 400


@dataclass(frozen=True)
class CheckedExample:
    file: str
    line: int
    """Where the example's code starts."""
    language: str
    status: Status
    error_line: int | None = None
    """The line of the docs that the toolchain points at."""
    code: str | None = None
    message: str = ""


@dataclass(frozen=True)
class DocsValidation:
    examples: tuple[CheckedExample, ...]
    untagged: int
    """Code blocks that name no language, and were not checked."""

    @property
    def ok(self) -> bool:
        return all(example.status != "failed" for example in self.examples)


def validate_docs(kit: Kit) -> DocsValidation:
    if not kit.grid.languages:
        raise BadInput("--context needs --language, whose toolchain checks the examples")
    checked: list[CheckedExample] = []
    untagged: set[Example] = set()
    for language in kit.languages.values():
        if not (language.check or language.build):
            raise BadInput(
                f"{language.name} cannot check code without running it; add `check` to its manifest"
            )
        pages = [page for context in kit.grid.contexts for page in kit.pages(language, context)]
        found = examples(pages)
        checked += check_examples(
            kit, language, [each for each in found if each.is_in(language)], joined(pages)
        )
        untagged |= {example for example in found if not example.tag}
    return DocsValidation(tuple(checked), len(untagged))


def check_examples(kit: Kit, language: Language, found: Sequence[Example], docs: str) -> list[CheckedExample]:
    """An example that passes is `ok` whatever it looks like; only one that fails needs an excuse."""
    kit.toolchain(language)  # once, before the threads need it
    with ThreadPoolExecutor(cores()) as pool:
        faults = list(pool.map(partial(_fault, kit, language), (example.code for example in found)))
    hello = language.examples.hello
    sound = "\n".join(
        [hello or "", *(e.code for e, fault in zip(found, faults, strict=True) if fault is None)]
    )
    is_script = not _ENTRY_POINT.search(hello or sound)
    openers = None if is_script else {*f"{_DECLARING}|{_IMPORTING}".split("|"), *_OPENER.findall(sound)}
    return list(map(_Judge(language, openers, set(_DECLARED.findall(docs))).judged, found, faults))


@dataclass(frozen=True)
class _Judge:
    language: Language
    openers: set[str] | None
    """The words that may open an unindented line. None in a language of scripts, where any may."""
    declared: set[str]
    """The names that the docs declare anywhere."""

    def judged(self, example: Example, fault: Diagnostic | None) -> CheckedExample:
        place = example.page, example.line, self.language.name
        if fault is None:
            return CheckedExample(*place, "ok")
        lines = lines_of(example.code)
        at = fault.line - 1 if fault.line and fault.line <= len(lines) else None
        status: Status = "failed"
        if example.shows_an_error:
            status = "error example"
        elif example.marked_partial or self._is_fragment(
            example.code, fault, "" if at is None else lines[at]
        ):
            status = "fragment"
        return CheckedExample(
            *place, status, None if at is None else example.line + at, fault.code, fault.message
        )

    def _is_fragment(self, code: str, fault: Diagnostic, line: str) -> bool:
        """Statements where the language wants declarations, or code that builds on another example."""
        if _ENTRY_POINT.search(code):
            return False
        if self.openers is not None and not self.openers.issuperset(_OPENER.findall(code)):
            return True
        name = self.language.unknown_name(fault)
        suspects = [name] if name else re.findall(r"\w+", line) if _UNKNOWN.search(fault.message) else []
        return bool(self.declared.intersection(suspects).difference(_DECLARED.findall(code)))


def _fault(kit: Kit, language: Language, code: str) -> Diagnostic | None:
    """The first thing that the toolchain objects to. Declarations alone are lent an entry point."""
    fault, hello = _first_fault(kit, language, code), language.examples.hello or ""
    if fault is None or not _ENTRY_POINT.search(hello) or _ENTRY_POINT.search(code):
        return fault
    after = _first_fault(kit, language, f"{code}\n{hello}")
    if after is None or after.message != fault.message:
        return after
    # Where a file must open with a package line, the entry point has to come first.
    before = _first_fault(kit, language, f"{hello}\n{code}")
    if before is None or before.message == fault.message:
        return before and fault
    line = (before.line or 0) - hello.count("\n") - 1
    return replace(before, line=line) if line > 0 else fault


def _first_fault(kit: Kit, language: Language, code: str) -> Diagnostic | None:
    stage, argv = ("check", language.check) if language.check else ("build", language.build)
    grading = Grading(
        code.encode(errors="replace").decode(), kit.toolchain(language), kit.sandbox, kit.grid.limits
    )
    if not argv or grading.record(grading.step(stage, argv, grading.sources())):
        return None
    return next(iter(grading.diagnostics), Diagnostic(None, clip(grading.output[stage], _LONGEST_MESSAGE)))
