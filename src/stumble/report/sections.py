"""The sections of a report. Each is empty when the runs hold nothing for it."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

from stumble.analysis.figures import Figures, GroupFigures, TierFigures
from stumble.analysis.languages import LanguageComparison, Shared
from stumble.analysis.metrics import METRICS, Metric, pass_at
from stumble.analysis.report import Report
from stumble.core.text import count
from stumble.report.blocks import Block, Bullets, Heading
from stumble.report.table import Table
from stumble.report.words import NOTATION, Labels, amount, change, estimated, listed, number, ranged

F = TypeVar("F", bound=Figures)
Columns = dict[str, Callable[[F], object]]

_DIAGNOSTICS_SHOWN = 15


def title(report: Report) -> str:
    return f"Run{'s' * (len(report.runs) > 1)} {listed((run.id for run in report.runs), 4)}"


def scope(report: Report) -> str:
    graded, ungraded, skipped = (
        sum(getattr(group, name) for group in report.groups)
        for name in ("trials", "ungraded", "not_applicable")
    )
    line = f"{graded:,} of {count(graded + ungraded, 'trial')} graded"
    return line + (f", and {skipped:,} not applicable" if skipped else "")


def figure_table(
    report: Report, rows: Sequence[F], columns: Columns[F], keys: Columns[F] | None = None
) -> Table:
    """A row for each of `rows`, without the columns that would be empty."""
    label, keys = Labels(report.groups), keys or {}
    filled = {
        name: cell for name, cell in (keys | columns).items() if any(cell(row) is not None for row in rows)
    }
    cells = [[row.name, label(row), *(cell(row) for cell in filled.values())] for row in rows]
    return Table(["solver", "language", *filled], cells, right=columns.keys(), grouped=True)


def _metric_columns(*metrics: Metric, of: bool = False) -> Columns[Figures]:
    def cell(metric: Metric) -> Callable[[Figures], object]:
        return lambda row: estimated(row.estimates.get(metric.name), metric.unit, of)

    return {metric.label: cell(metric) for metric in metrics}


def _named(*names: str, of: bool = True) -> Columns[Figures]:
    return _metric_columns(*(METRICS[name] for name in names), of=of)


def score_columns() -> Columns[Figures]:
    return {
        "solved": lambda row: f"{row.solved:,}/{row.trials:,}",
        "ungraded": lambda row: f"{row.ungraded:,}" if row.ungraded else None,
        "solved rate": lambda row: ranged(row.solved_rate, row.ci95),
        **_metric_columns(pass_at(1)),
    }


def scores(report: Report) -> list[Table]:
    columns: Columns[GroupFigures] = {
        **score_columns(),
        "attempts": lambda row: amount(row.mean_attempts_to_green, "attempts"),
        "tokens": lambda row: amount(row.output_tokens_per_success, "tokens"),
        "cost": lambda row: amount(row.cost_usd or None, "usd"),
    }
    return [figure_table(report, report.groups, columns)] if report.groups else []


def legend(report: Report) -> list[Block]:
    sizes = [size for group in report.groups if (size := group.detectable_difference)]
    if sizes:
        span = " to ".join(dict.fromkeys(number(size, "rate") for size in (min(sizes), max(sizes))))
        reach = f"A second run like this one can detect a difference of about {span} points."
    else:
        reach = "These tasks are too few to detect any difference."
    uneven = any(each.tasks_left_out for each in report.languages)
    own = "Each row counts all its own tasks, shared or not. " * uneven
    return [f"{own}{NOTATION} Attempts and output tokens are means over solved trials. {reach}"]


def warnings(report: Report) -> list[Block]:
    return [Bullets(report.warnings)] if report.warnings else []


def _section(heading: str, note: str, report: Report, *parts: Columns[Figures]) -> list[Block]:
    tables = [
        figure_table(report, having, {**part})
        for part in parts
        if (having := [row for row in report.groups if any(cell(row) for cell in part.values())])
    ]
    return [Heading(heading), note, *tables] if tables else []


def stages(report: Report) -> list[Block]:
    ks = sorted({int(k) for group in report.groups for k in group.pass_at_k} - {1})
    return _section(
        "First attempts and repairs",
        "check@1, verify@1 and pass@k judge first attempts. fix@1 is how often a failed check was mended "
        "by the second attempt; run correct is how often a first attempt that passed the check was right.",
        report,
        _named("check_at_1", "fix_at_1", "run_correct"),
        _named("verify_at_1", "verified_trivially"),
        *(_metric_columns(*map(pass_at, ks[start : start + 4])) for start in range(0, len(ks), 4)),
    )


def gates(report: Report) -> list[Block]:
    return _section(
        "What the gates catch",
        "First attempts that passed check and verify but were wrong, that their own contract stopped at run "
        "time, and that the verifier refused though they run correctly.",
        report,
        _named("verified_but_wrong", "caught_by_contract", "unverified_but_correct"),
    )


def effort(report: Report) -> list[Block]:
    return _section(
        "Effort and cost",
        "Attempts and output tokens are means over solved trials. Cost per success includes failures.",
        report,
        _named("mean_attempts_to_green", "output_tokens_per_success", "cost_per_success", of=False),
    )


def outcomes(report: Report) -> list[Block]:
    label = Labels(report.groups)
    rows = [
        [
            group.name,
            label(group),
            ", ".join(f"{trials:,} {outcome}" for outcome, trials in group.outcomes.items()),
            estimated(group.estimates.get("refusal_rate"), of=True),
        ]
        for group in report.groups
    ]
    table = Table(["solver", "language", "trials by outcome", "refused"], rows, ["refused"], grouped=True)
    return [Heading("Outcomes"), table] if rows else []


def languages(report: Report) -> list[Block]:
    blocks = [block for each in report.languages for block in _language_comparison(report, each)]
    return [Heading("Languages side by side"), *blocks] if blocks else []


def shared_scope(comparison: Shared) -> str:
    line = f"On the {count(comparison.tasks, 'task')} that can be compared in every language"
    left = [count(comparison.tasks_left_out, "task")] * bool(
        comparison.tasks_left_out
    ) + comparison.solvers_left_out
    return line + (f" (left out: {listed(left, 4)})" if left else "")


def pooled_line(comparison: LanguageComparison) -> str:
    rates = "; ".join(f"{language} {estimated(rate)}" for language, rate in comparison.solved_rates.items())
    return f"{shared_scope(comparison)}, solved: {rates}."


def _language_comparison(report: Report, comparison: LanguageComparison) -> list[Block]:
    gaps = {(gap.solver, gap.language): gap for gap in comparison.gaps}

    def difference(row: Figures) -> str | None:
        gap = gaps.get((row.solver, row.language))
        return f"{change(gap.delta, gap.ci95)}{' *' * gap.significant}" if gap else None

    columns = score_columns() | {f"points against {next(iter(comparison.contexts))}": difference}
    star = " A star marks a difference that a paired test finds significant." * any(
        g.significant for g in gaps.values()
    )
    return [pooled_line(comparison) + star, figure_table(report, comparison.groups, columns)]


def tiers(report: Report) -> list[Block]:
    if len({(row.suite, row.tier) for row in report.tiers}) < 2:
        return []
    keys: Columns[TierFigures] = {"suite": lambda row: row.suite, "tier": lambda row: row.tier}
    return [Heading("Suites and tiers"), figure_table(report, report.tiers, {**score_columns()}, keys)]


def diagnostics(report: Report) -> list[Block]:
    by_language: dict[str, Counter[str]] = {}
    for group in report.groups:
        by_language.setdefault(group.language, Counter()).update(group.diagnostics)
    rows: list[Sequence[object]] = []
    for language, counts in by_language.items():
        rows += [[language, name, f"{times:,}"] for name, times in counts.most_common(_DIAGNOSTICS_SHOWN)]
        if rest := counts.most_common()[_DIAGNOSTICS_SHOWN:]:
            rows.append([language, count(len(rest), "other"), f"{sum(times for _, times in rest):,}"])
    table = Table(["language", "diagnostic", "count"], rows, ["count"], grouped=True)
    return [Heading("Diagnostics"), table] if rows else []


def trend(report: Report) -> list[Block]:
    if not report.trend:
        return []
    table = figure_table(
        report,
        report.trend,
        {**score_columns()},
        {
            "run": lambda row: row.run_id,
            "date": lambda row: row.created[:10],
            "toolchain": lambda row: row.toolchain,
        },
    )
    return [Heading("Trend"), "Each group on the tasks that all its runs graded.", table]


def pins(report: Report) -> list[Block]:
    rows = [
        [f"{run.id}, started {run.created}", key.replace(":", " ", 1), label]
        for run in report.runs
        for key, label in run.pins.items()
    ]
    return [Heading("Pins"), Table(["run", "pin", "value"], rows, grouped=True)] if rows else []
