"""Puts the code examples in docs to the toolchain's check."""

import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Literal

from stumble.context.examples import Example, examples
from stumble.core.errors import BadInput
from stumble.core.text import clip
from stumble.core.verdict import Diagnostic
from stumble.engine.executor import cores
from stumble.engine.kit import Kit
from stumble.grading.stages import Grading
from stumble.languages import Language

Status = Literal["ok", "failed", "fragment", "error example"]

_ENTRY_POINT = re.compile(r"\bmain\s*\(", re.I)
_DECLARING = (
    "fn|fun|func|function|def|pub|public|private|export|import|use|using|from|module|package|type|struct|"
    "class|enum|data|trait|impl|interface|const|static"
)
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
        found = examples([page for context in kit.grid.contexts for page in kit.pages(language, context)])
        checked += check_examples(kit, language, [example for example in found if example.is_in(language)])
        untagged |= {example for example in found if not example.tag}
    return DocsValidation(tuple(checked), len(untagged))


def check_examples(kit: Kit, language: Language, found: Sequence[Example]) -> list[CheckedExample]:
    """An example that passes is `ok` whatever it looks like; only one that fails needs an excuse."""
    kit.toolchain(language)  # once, before the threads need it
    with ThreadPoolExecutor(cores()) as pool:
        faults = list(pool.map(partial(fault_in, kit, language), (example.code for example in found)))
    sound = [example.code for example, fault in zip(found, faults, strict=True) if fault is None]
    openers = {*_DECLARING.split("|"), *_OPENER.findall("\n".join([language.examples.hello or "", *sound]))}
    return list(_judged(language, found, faults, openers))


def _judged(
    language: Language, found: Sequence[Example], faults: Sequence[Diagnostic | None], openers: set[str]
) -> Iterator[CheckedExample]:
    for example, fault in zip(found, faults, strict=True):
        place = example.page, example.line, language.name
        if fault is None:
            yield CheckedExample(*place, "ok")
            continue
        status: Status = "failed"
        if example.shows_an_error:
            status = "error example"
        elif example.marked_partial or _is_fragment(language, example, fault, found, openers):
            status = "fragment"
        within = fault.line and fault.line <= example.code.count("\n") + 1
        line = example.line + fault.line - 1 if fault.line and within else None
        yield CheckedExample(*place, status, line, fault.code, fault.message)


def _is_fragment(
    language: Language, example: Example, fault: Diagnostic, others: Sequence[Example], openers: set[str]
) -> bool:
    """Statements where the language wants declarations, or code that builds on another example."""
    if _ENTRY_POINT.search(example.code):
        return False
    if _has_entry_point(language) and not openers.issuperset(_OPENER.findall(example.code)):
        return True
    name = language.unknown_name(fault)
    declared = re.compile(rf"\b(?:{_DECLARING}) +{re.escape(name or '')}\b")
    return bool(name) and any(declared.search(other.code) for other in others if other is not example)


def _has_entry_point(language: Language) -> bool:
    """Without one, a program is a script, and a statement may stand anywhere."""
    return language.examples.hello is None or bool(_ENTRY_POINT.search(language.examples.hello))


def fault_in(kit: Kit, language: Language, code: str) -> Diagnostic | None:
    """The first thing that the toolchain objects to. Declarations alone are lent an entry point."""
    fault, hello = _first_fault(kit, language, code), language.examples.hello
    if fault is None or not hello or not _has_entry_point(language) or _ENTRY_POINT.search(code):
        return fault
    after = _first_fault(kit, language, f"{code}\n{hello}")
    # Where a file must open with a package line, the entry point has to come first.
    return after and _first_fault(kit, language, f"{hello}\n{code}") and after


def _first_fault(kit: Kit, language: Language, code: str) -> Diagnostic | None:
    stage, argv = ("check", language.check) if language.check else ("build", language.build)
    grading = Grading(
        code.encode(errors="replace").decode(), kit.toolchain(language), kit.sandbox, kit.grid.limits
    )
    if not argv or grading.record(grading.step(stage, argv, grading.sources())):
        return None
    return next(iter(grading.diagnostics), Diagnostic(None, clip(grading.output[stage], _LONGEST_MESSAGE)))
