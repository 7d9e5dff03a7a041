"""A report as text or Markdown, whole or in brief."""

from pathlib import Path

from stumble.analysis.report import Report
from stumble.report import projects, sections
from stumble.report.blocks import Block, Bullets, Heading, as_markdown, as_text
from stumble.report.data import as_json
from stumble.report.files import destination
from stumble.report.fixes import entries, fixes, subject
from stumble.report.table import Table, terminal, without
from stumble.report.words import Labels, listed

SHORT_FORMATS = ("text", "md", "json")

_SUMMARY_WIDTH = 80
_FIXES_LISTED = 10
_FIXES_EXPLAINED = 3
_HARDEST_TASKS = 20


def write(result: object, blocks: list[Block], chosen: str, output: Path | None) -> None:
    """A result in one of `SHORT_FORMATS`: its fields as JSON, or else its blocks."""
    with destination(output) as out:
        out.write(
            as_json(result) + "\n"
            if chosen == "json"
            else (as_markdown if chosen == "md" else as_text)(blocks)
        )


def summary(report: Report) -> str:
    """What `run` ends with. It fits 80 columns."""
    uneven = [each for each in report.languages if each.tasks_left_out or each.solvers_left_out]
    costly = [fix for fix in entries(report.fixes)[:_FIXES_EXPLAINED] if fix.solves_lost]
    advice = [f"{subject(fix)}: {fix.solves_lost:,} lost (owner: {fix.owner})" for fix in costly]
    return as_text(
        [
            f"{sections.title(report)}: {sections.scope(report)}",
            *map(_fitted, sections.scores(report)),
            *sections.legend(report),
            *map(sections.pooled_line, uneven),
            *sections.warnings(report),
            *([Bullets(advice, "Fix first, by solves lost:")] if advice else []),
        ],
        _SUMMARY_WIDTH,
    )


def _fitted(table: Table) -> Table:
    """Without the columns that matter least, if they do not fit. The whole report has them."""
    for column in ("tokens", "attempts", "cost"):
        if max(map(len, terminal(table, _SUMMARY_WIDTH).split("\n"))) > _SUMMARY_WIDTH:
            table = without(table, column)
    return table


def text(report: Report) -> str:
    return as_text(_document(report, explained=0))


def markdown(report: Report) -> str:
    return as_markdown([*_document(report, _FIXES_EXPLAINED), *sections.pins(report)])


def _document(report: Report, explained: int) -> list[Block]:
    parts = (
        sections.languages,
        projects.capabilities,
        projects.slices,
        projects.failure_modes,
        sections.stages,
        sections.gates,
        sections.effort,
        sections.outcomes,
        sections.tiers,
        _unsolved_tasks,
        sections.diagnostics,
        sections.trend,
    )
    return [
        Heading(sections.title(report), 1),
        f"{sections.scope(report)}.",
        *sections.warnings(report),
        *sections.scores(report),
        *sections.legend(report),
        Heading("What to fix"),
        *fixes(report.fixes, report.unnamed, _FIXES_LISTED, explained),
        *(block for part in parts for block in part(report)),
    ]


def _unsolved_tasks(report: Report) -> list[Block]:
    label, lines = Labels(report.groups), []
    for group in report.groups:
        if missed := report.results.sheets[group.group].hardest():
            names = (task.id + f" ({solved}/{trials})" * (trials > 1) for task, solved, trials in missed)
            lines.append(f"{group.name}, {label(group)}: {listed(names, _HARDEST_TASKS)}")
    return [Heading("Tasks with unsolved trials"), Bullets(lines)] if lines else []
