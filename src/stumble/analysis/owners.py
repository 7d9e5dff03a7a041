"""Who should fix a fault, and why."""

from typing import NamedTuple

from stumble.analysis.counts import TRIVIAL_CONTRACT
from stumble.core.verdict import Finding

DOCS = "docs"
LLMS_TXT = "llms.txt"
MESSAGES = "error messages"
EXAMPLES = "examples"
PROTOCOL = "protocol"
TASK = "task"

_RECOVERS = 0.5
_WIDESPREAD = 3


class Owner(NamedTuple):
    name: str
    reason: str


def of_diagnostic(fix_rate: float | None, in_docs: bool | None) -> Owner:
    """`in_docs` is None where no docs were shown."""
    if fix_rate is not None and fix_rate < _RECOVERS:
        return Owner(MESSAGES, "Models read this message and mostly make the same mistake again.")
    lead = "No attempt followed it" if fix_rate is None else "Next attempts are often rid of it"
    if in_docs is None:
        return Owner(LLMS_TXT, f"{lead}, and no docs were shown that could have prevented it.")
    if in_docs:
        return Owner(EXAMPLES, f"{lead}. The docs name it, yet models still write it: show the right form.")
    return Owner(DOCS, f"{lead}, and the docs never name it.")


def of_finding(finding: Finding, description: str | None) -> Owner:
    if finding.code == TRIVIAL_CONTRACT:
        return Owner(finding.owner, "Models write contracts that promise nothing: show ones that do.")
    return Owner(finding.owner, f"{description or ''} The suite's catalogue names this owner.".strip())


def of_invented_name(
    nearest: str | None, in_docs: bool | None, nearest_in_docs: bool | None, solvers: int, tasks: int
) -> Owner:
    if in_docs:
        return Owner(DOCS, "The docs mention this name, yet the toolchain rejects it as models use it.")
    if in_docs is None:
        return Owner(LLMS_TXT, "Models were shown no docs, so they guessed the name.")
    if nearest and not nearest_in_docs:
        return Owner(DOCS, "Models cannot learn the real name from the docs.")
    if solvers > 1 and tasks >= _WIDESPREAD:
        return Owner(
            PROTOCOL, "Several solvers expect it on several tasks, docs or not: consider providing it."
        )
    if nearest:
        return Owner(EXAMPLES, "The docs have a name like it, yet models miss that one: show it in use.")
    return Owner(DOCS, "The docs have no name like it: say what to write instead.")


def of_invented_syntax(in_docs: bool | None) -> Owner:
    if in_docs is None:
        return Owner(LLMS_TXT, "Models were shown no docs, so they borrowed another language's syntax.")
    if in_docs:
        return Owner(EXAMPLES, "The docs mention it, yet models misuse it: show the right form.")
    return Owner(DOCS, "Models borrow it from other languages: say what to write instead.")


UNEXPLAINED = Owner(
    MESSAGES, "The toolchain reports this code, but its own explain command does not know it."
)
UNDOCUMENTED = Owner(DOCS, "The toolchain reports this code, but the docs that were shown never name it.")
SUSPECT = Owner(
    TASK, "Nearly every solver fails it in every language, though they solve others: check the task."
)
