"""The code examples in docs, and what the docs themselves say of each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from textwrap import dedent

from stumble.context.docs import Page
from stumble.context.markdown import fences, lines_of
from stumble.languages import Language

_BAD = r"wrong|bad|incorrect|invalid|broken|don'?t|do not|avoid"
_FAILS = (
    r"(?:does|will|would)(?: not|n't) (?:compile|parse|type-?check)|won't compile|"
    r"fails to (?:compile|parse)"
)
_ERROR_IN_INFO = re.compile(r"compile_fail|error|fail|wrong|bad|invalid", re.I)
_ERROR_IN_LEAD = re.compile(
    rf"^\W*(?:{_BAD}|error)\W*(?:$|[:(—–-])|❌|✗|^\W*(?:don'?t|do not|never|avoid)\b[^.]*:\W*$"
    rf"|(?:{_FAILS}|\bis rejected|\bis an error|\bfails with|\bthis fails)[^.]*:\W*$",
    re.I,
)
_ERROR_IN_CODE = re.compile(
    rf"(?://|#|--|/\*)\s*(?:(?:{_BAD}|(?:\w+ )?error(?: ?\[?[A-Z]+\d+\]?)?) ?[:!—–(]"
    rf"|❌|✗|{_FAILS})",
    re.I,
)
_PARTIAL_IN_INFO = re.compile(r"ignore|fragment|skip|no.?check|snippet|partial", re.I)
_PARTIAL_IN_COMMENT = re.compile(r"<!--.*(?:skip|fragment|ignore|no.?check).*-->", re.I)
_ELLIPSIS = re.compile(r"(?:^|[\s({\[,])(?:\.\.\.|…)(?:$|[\s)}\],;])|^>>> ", re.M)
_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*"')


@dataclass(frozen=True)
class Example:
    page: str
    line: int
    """Of its first line of code, counted from 1."""
    code: str
    tag: str
    shows_an_error: bool = False
    """Whether the docs call it wrong."""
    marked_partial: bool = False

    def is_in(self, language: Language) -> bool:
        tags = (*language.names, *language.aliases, language.extension.lstrip("."))
        return self.tag in map(str.casefold, tags)


def examples(pages: Sequence[Page]) -> list[Example]:
    """Every code block, whatever its language, and every file of code."""
    return [example for page in pages for example in _of_page(page) if example.code.strip()]


def _of_page(page: Page) -> Iterator[Example]:
    if page.is_code:
        yield Example(page.label, 1, page.text, page.name.rpartition(".")[2].casefold())
        return
    lines, previous_end = lines_of(page.text), 0
    for fence in fences(page.text):
        before = [line.strip() for line in lines[previous_end : fence.start] if line.strip()]
        lead = next((line for line in reversed(before) if not line.startswith("<!--")), "")
        attributes = fence.info.casefold().replace(fence.tag, "", 1)
        wrong = (
            _ERROR_IN_INFO.search(attributes)
            or _ERROR_IN_LEAD.search(lead)
            or _ERROR_IN_CODE.search(fence.code)
        )
        partial = (
            _PARTIAL_IN_INFO.search(attributes)
            or _PARTIAL_IN_COMMENT.search("".join(before[-1:]))
            or _ELLIPSIS.search(_STRING.sub('""', fence.code))
        )
        yield Example(page.label, fence.start + 2, dedent(fence.code), fence.tag, bool(wrong), bool(partial))
        previous_end = fence.end
