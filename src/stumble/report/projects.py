"""The sections of a report that only project tasks have."""

from stumble.analysis.faults import Kind
from stumble.analysis.projects import STAGES, Capability
from stumble.analysis.report import Report
from stumble.report.blocks import Block, Heading
from stumble.report.fixes import brief
from stumble.report.sections import figure_table, score_columns
from stumble.report.table import Table
from stumble.report.words import Labels, amount


def capabilities(report: Report) -> list[Block]:
    if not report.capabilities:
        return []
    label = Labels(report.groups)
    rows = [
        [
            f"{row.name}, {label(row)}",
            row.task,
            *(_stage(row, stage) for stage in STAGES),
            f"{row.solved}/{row.trials}",
        ]
        for row in report.capabilities
    ]
    order = {f"{group.name}, {label(group)}": index for index, group in enumerate(report.groups)}
    rows.sort(key=lambda row: order[str(row[0])])
    table = Table(["solver", "task", *STAGES, "solved"], rows, [*STAGES, "solved"], grouped=True)
    return [
        Heading("Capability matrix"),
        "Each trial's last attempt. A dash is a grader that the task lacks.",
        table,
    ]


def _stage(row: Capability, stage: str) -> str | None:
    if stage == "quality" and row.quality is not None:
        return f"score {amount(row.quality)}"
    if stage not in row.graded:
        return None
    if not row.graded[stage]:
        return "not graded" if stage == "quality" else "not run"
    if row.trials == 1:
        return "pass" if row.passed[stage] else "fail"
    return f"{row.passed[stage]}/{row.graded[stage] if stage == 'quality' else row.trials}"


def slices(report: Report) -> list[Block]:
    table = figure_table(report, report.slices, {**score_columns()}, {"slice": lambda row: row.slice})
    return [Heading("Slices"), table] if report.slices else []


def failure_modes(report: Report) -> list[Block]:
    modes = sorted(
        (fix for fix in report.fixes if fix.kind is Kind.FAILURE_MODE), key=lambda fix: -fix.trials
    )
    rows = [
        [
            fix.subject,
            fix.trials,
            fix.tasks,
            fix.owner,
            f"{fix.evidence[0].task}: {brief(fix.evidence[0].message)}",
        ]
        for fix in modes
    ]
    table = Table(["failure mode", "trials", "tasks", "owner", "evidence"], rows, ["trials", "tasks"])
    return [Heading("Failure modes"), table] if rows else []
