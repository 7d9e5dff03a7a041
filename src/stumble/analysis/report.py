"""Everything that a report says."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from stumble.analysis import figures
from stumble.analysis.caveats import caveats, incomplete
from stumble.analysis.faults import FaultLog, NameReader
from stumble.analysis.figures import GroupFigures, RunFigures, TaskFigures, TierFigures
from stumble.analysis.fixes import Explains, Fix, rank
from stumble.analysis.languages import LanguageComparison, compare_languages
from stumble.analysis.projects import Capability, ProjectLog, SliceFigures, by_slice
from stumble.analysis.results import Results, gather, whole_pins
from stumble.analysis.source import Source


@dataclass(frozen=True)
class RunRecord:
    id: str
    created: str
    pins: dict[str, str]
    """What each pin but the tasks' stood at, in words."""


@dataclass(frozen=True)
class Report:
    runs: list[RunRecord]
    complete: bool
    warnings: list[str]
    groups: list[GroupFigures]
    languages: list[LanguageComparison]
    tiers: list[TierFigures]
    slices: list[SliceFigures]
    capabilities: list[Capability]
    trend: list[RunFigures]
    fixes: list[Fix]
    unnamed: dict[str, int]
    """Unsolved trials that ended on no diagnostic or finding, by outcome."""
    results: Results = field(repr=False, compare=False)

    def tasks(self) -> Iterator[TaskFigures]:
        """A row for each group and task, made as it is asked for: there may be very many."""
        return figures.by_task(self.results)


def analyse(
    source: Source, run_ids: str | Sequence[str], unknown_name: NameReader, explains: Explains | None = None
) -> Report:
    faults, projects = FaultLog(unknown_name), ProjectLog()
    results = gather(source, run_ids, faults.watch, projects.watch)
    capabilities = list(projects.capabilities(results))
    return Report(
        runs=[
            RunRecord(
                run.id, run.created, {key: pin.label or pin.hash[:12] for key, pin in whole_pins(run).items()}
            )
            for run in results.runs
        ],
        complete=not incomplete(results.sheets.values()),
        warnings=caveats(results),
        groups=figures.by_group(results),
        languages=compare_languages(results),
        tiers=list(figures.by_tier(results)),
        slices=list(by_slice(results, capabilities)),
        capabilities=capabilities,
        trend=list(figures.by_run(results)),
        fixes=rank(source, results, faults, explains),
        unnamed=dict(faults.unnamed),
        results=results,
    )
