"""The ranked fixes, as a table and then one by one."""

from collections.abc import Mapping, Sequence

from stumble.analysis.evidence import Evidence
from stumble.analysis.faults import Kind
from stumble.analysis.fixes import Fix, Fixes
from stumble.core.text import count
from stumble.report.blocks import Block, Bullets, Code, Heading
from stumble.report.table import Table
from stumble.report.words import listed, ranged

NOTHING = "These runs show no diagnostic, finding or suspect task."

_LINES_SHOWN = 16
_LINE_LENGTH = 200
_GAPS = {
    Kind.UNEXPLAINED_CODE: "The toolchain's explain command does not know",
    Kind.UNDOCUMENTED_CODE: "The docs that were shown never name",
}
_PREFIXES = {
    Kind.INVENTED_NAME: "invented name ",
    Kind.INVENTED_SYNTAX: "invented syntax ",
    Kind.SUSPECT_TASK: "task ",
}


def document(result: Fixes, top: int | None) -> list[Block]:
    warnings = [Bullets(result.warnings)] if result.warnings else []
    return [Heading("What to fix"), *warnings, *fixes(result.fixes, result.unnamed, top, top)]


def fixes(
    found: Sequence[Fix], unnamed: Mapping[str, int], rows: int | None, details: int | None
) -> list[Block]:
    """A table of the first `rows`, and the evidence of the first `details`."""
    main = entries(found)
    blocks: list[Block] = [_table(main[:rows])] if main else [NOTHING]
    if rows is not None and len(main) > rows:
        blocks.append(f"And {len(main) - rows:,} more; stumble fixes --top 0 lists all.")
    blocks += remarks(found, unnamed)
    first_with: dict[tuple[Evidence, ...], int] = {}
    for number, fix in enumerate(main[:details], 1):
        said, *examples = explanation(fix)
        first = first_with.setdefault(fix.evidence, number)
        blocks += [Heading(f"{number}. {subject(fix)} (owner: {fix.owner})", 3), said]
        blocks += examples if first == number or not examples else [f"Its example is that of {first}."]
    return blocks


def entries(found: Sequence[Fix]) -> list[Fix]:
    """Codes that are unexplained or undocumented repeat their diagnostic's figures, so they are summed up."""
    return [fix for fix in found if fix.kind not in _GAPS]


def subject(fix: Fix) -> str:
    return _PREFIXES.get(fix.kind, "") + fix.subject + (f" in {fix.language}" if fix.language else "")


def fix_rate(fix: Fix) -> str | None:
    return f"{ranged(fix.fix_rate, fix.fix_rate_ci95)} of {fix.retries:,}" if fix.retries else None


def _table(found: Sequence[Fix]) -> Table:
    rows = [
        [number, subject(fix), fix.solves_lost, fix_rate(fix), fix.owner]
        for number, fix in enumerate(found, 1)
    ]
    return Table(
        ["", "what to fix", "solves lost", "fix rate", "owner"], rows, ["", "solves lost", "fix rate"]
    )


def remarks(found: Sequence[Fix], unnamed: Mapping[str, int]) -> list[Block]:
    lines = []
    for kind, words in _GAPS.items():
        for language in dict.fromkeys(fix.language for fix in found if fix.kind is kind):
            gaps = [fix for fix in found if fix.kind is kind and fix.language == language]
            codes = listed((fix.subject for fix in gaps), 20)
            lines.append(
                f"{words} {count(len(gaps), 'code')} of {language}: {codes} (owner: {gaps[0].owner})."
            )
    if unnamed:
        split = ", ".join(f"{trials:,} {outcome}" for outcome, trials in sorted(unnamed.items()))
        lines.append(f"Unsolved trials that ended on no diagnostic or finding: {split}.")
    return [Bullets(lines)] if lines else []


def explanation(fix: Fix) -> list[Block]:
    tokens = f" ({count(fix.tokens_wasted, 'output token')})" if fix.tokens_wasted else ""
    cost = (
        f"Seen in {count(fix.trials, 'trial')} of {count(fix.tasks, 'task')}, where it cost "
        f"{count(fix.solves_lost, 'solve')} and {count(fix.attempts_wasted, 'attempt')}{tokens}."
    )
    said = " ".join(filter(None, (fix.reason, _names(fix), cost)))
    return [said, *(block for index, each in enumerate(fix.evidence) for block in _example(each, not index))]


def _names(fix: Fix) -> str | None:
    if fix.kind not in (Kind.INVENTED_NAME, Kind.INVENTED_SYNTAX):
        return None
    mention = {True: ", which the docs mention", False: ", which the docs never mention", None: ""}
    nearest = f"The nearest real name is {fix.nearest}{mention[fix.nearest_in_docs]}." if fix.nearest else ""
    return f"Models wrote {fix.subject}{mention[fix.in_docs]}. {nearest}".strip()


def _example(example: Evidence, first: bool) -> list[Block]:
    where = f"{example.suite}/{example.task}, {example.solver}, attempt {example.attempt}"
    blocks: list[Block] = []
    if first:
        blocks.append(f"Shortest example ({where}): {brief(example.message)}")
        blocks += [Code(_excerpt(example.code, example.line))] if example.code else []
    if example.repair:
        lead = "The repair that worked:" if first else f"A repair that worked ({where}):"
        blocks += [lead, Code(_excerpt(example.repair, None), "diff")]
    return blocks


def brief(message: str) -> str:
    return message if len(message) <= _LINE_LENGTH else f"{message[:_LINE_LENGTH]}..."


def _excerpt(code: str, line: int | None) -> str:
    """The lines around the one that is blamed, which is marked."""
    lines = [brief(each) for each in code.rstrip().split("\n")]
    blamed = line if line and 0 < line <= len(lines) else 0
    if blamed:
        lines = [
            f"{'>' if number == blamed else ' '} {each}".rstrip() for number, each in enumerate(lines, 1)
        ]
    start = max(0, min(blamed - _LINES_SHOWN // 2, len(lines) - _LINES_SHOWN))
    end = start + _LINES_SHOWN
    return "\n".join(["..."] * bool(start) + lines[start:end] + ["..."] * (end < len(lines)))
