from collections import Counter, defaultdict
from dataclasses import asdict
from typing import Annotated, Any

import typer

from stumble.api.validate import MOST_MUTANTS, validate
from stumble.cli.common import FormatOption, TableFormat, print_json
from stumble.cli.flags import GRADING, SELECTION, with_flags
from stumble.core.text import count
from stumble.report.blocks import Block, Bullets, Heading, as_text
from stumble.report.table import Table
from stumble.workflows.checks import Check
from stumble.workflows.doc_examples import CheckedExample, DocsValidation
from stumble.workflows.mutation import Mutation
from stumble.workflows.validate import Validation

_SUBJECTS_NAMED = 5


@with_flags(*SELECTION, "languages", "contexts", "prompts", "seed", *GRADING)
def command(
    mutants: Annotated[
        bool, typer.Option("--mutants", help="Also count the mutants that the cases kill.")
    ] = False,
    max_mutants: Annotated[int, typer.Option(metavar="N", min=1, help="For each reference.")] = MOST_MUTANTS,
    format: FormatOption = TableFormat.TEXT,
    *,
    options: dict[str, Any],
) -> None:
    """Prove a suite: references pass, and planted faults are caught by exactly the checks that claim them.

    With --context and --language, check the code examples in those docs instead.
    """
    result = validate(mutants=mutants, max_mutants=max_mutants, progress=True, **options)
    if format is TableFormat.JSON:
        print_json({"ok": result.ok, **asdict(result)})
    else:
        print(as_text(_examples(result) if isinstance(result, DocsValidation) else _blocks(result)), end="")
    raise typer.Exit(0 if result.ok else 1)


def _examples(result: DocsValidation) -> list[Block]:
    statuses = ("ok", "failed", "fragment", "error example")
    tally = Counter((example.language, str(example.status)) for example in result.examples)
    rows = [
        (name, *(tally[name, status] for status in statuses))
        for name in dict.fromkeys(name for name, _ in tally)
    ]
    blocks: list[Block] = [
        Table(("language", *statuses), rows, statuses)
        if rows
        else "No code block is tagged with this language."
    ]
    if result.untagged:
        blocks.append(f"Not checked: {count(result.untagged, 'code block')} with no language tag.")
    if failed := [_failure(example) for example in result.examples if example.status == "failed"]:
        return [
            *blocks,
            Heading("Failed"),
            Bullets(failed),
            f"Not valid: {count(len(failed), 'example')} failed.",
        ]
    return [
        *blocks,
        "Valid." if any(example.status == "ok" for example in result.examples) else "Nothing was proven.",
    ]


def _failure(example: CheckedExample) -> str:
    at = f" (line {example.error_line})" if example.error_line not in (None, example.line) else ""
    return ": ".join(filter(None, (f"{example.file}:{example.line}", example.code, example.message))) + at


def _blocks(result: Validation) -> list[Block]:
    tally = Counter((item.name, item.status) for item in result.checks)
    names = dict.fromkeys(item.name for item in result.checks if item.status != "note")
    rows = [(name, tally[name, "ok"], tally[name, "failed"]) for name in names]
    blocks: list[Block] = [Table(("check", "ok", "failed"), rows, ("ok", "failed"))]
    if notes := _notes([item for item in result.checks if item.status == "note"]):
        blocks += [Heading("Not proven"), Bullets(notes)]
    if result.mutation:
        blocks += _mutation(result.mutation)
    if failed := [
        f"{item.subject}: {item.name}: {item.detail}" for item in result.checks if item.status == "failed"
    ]:
        blocks += [Heading("Failed"), Bullets(failed)]
    return [*blocks, f"Not valid: {count(len(failed), 'check')} failed." if failed else "Valid."]


def _notes(notes: list[Check]) -> list[str]:
    subjects = defaultdict(list)
    for note in notes:
        subjects[note.name, note.detail].append(note.subject)
    return [
        ", ".join(names[:_SUBJECTS_NAMED])
        + (f" and {len(names) - _SUBJECTS_NAMED} more" if names[_SUBJECTS_NAMED:] else "")
        + f": {name}: {detail}"
        for (name, detail), names in subjects.items()
    ]


def _mutation(found: Mutation) -> list[Block]:
    if found.kill_rate is None:
        return [Heading("Mutants"), "No reference yielded a mutant that passes the check."]
    summary = f"The cases kill {found.killed:,} of {count(found.mutants, 'mutant')} ({found.kill_rate:.1%})."
    if not found.survivors:
        return [Heading("Mutants"), summary]
    rows = [(f"{s.task} ({s.language})", s.line, s.before, s.after) for s in found.survivors]
    table = Table(("task", "line", "reference", "survivor"), rows, ("line",), grouped=True)
    return [Heading("Mutants"), f"{summary} Each survivor lacks a case, or else changes no behaviour.", table]
