"""Finds what each section of the docs is worth, and the smallest context that scores no worse."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from stumble.analysis import ablation
from stumble.analysis.ablation import Design, Effect, Finding, Kept
from stumble.analysis.arms import Arm
from stumble.analysis.intervals import Interval, Values
from stumble.analysis.paired import FEWEST_TASKS
from stumble.context.sections import Section, assembled, split
from stumble.core.text import count
from stumble.providers import estimate_tokens
from stumble.workflows.experiment import Experiment, Forecast, Paused
from stumble.workflows.lab import Lab, check_output


@dataclass(frozen=True)
class SectionWorth:
    title: str
    page: str
    line: int
    tokens: int
    effect: float | None = None
    """The solved rate with it, minus the rate without it. None until the run is complete."""
    ci95: Interval | None = None
    significant: bool = False
    finding: Finding | None = None
    retested: bool = False


@dataclass(frozen=True)
class Trimmed:
    path: Path
    sections: tuple[str, ...]
    tokens: int
    tokens_saved: int
    delta: float | None
    """Its solved rate minus that of the whole docs. None if nothing smaller did as well."""
    ci95: Interval | None


@dataclass(frozen=True, kw_only=True)
class Ablation(Experiment):
    tasks: int
    samples: int
    seed: int
    detectable: float | None
    sections: tuple[SectionWorth, ...]
    smallest: Trimmed | None


def ablate(lab: Lab, samples: int | None, depth: int, output: Path | None) -> Ablation | Forecast:
    check_output(output, lab)
    sections = split(lab.pages, depth)
    tokens = [estimate_tokens(section.text) for section in sections]
    design = Design.choose(len(sections), len(lab.tasks), lab.plan.grid.seed, samples)
    label = f"{count(design.sections, 'section')}, {count(design.samples, 'sample')}"
    subsets = [(arm.docs, arm.tasks) for arm in design.screen()]
    lab.begin(label, ([len(section.text.strip()) for section in sections], design.samples, subsets))
    if design.tasks < FEWEST_TASKS:
        lab.warn(f"With fewer than {FEWEST_TASKS} tasks, no effect can be significant; select more.")

    def text(kept: Kept) -> str:
        return assembled(sections[index] for index in kept)

    def written(arms: Sequence[Arm[Kept]]) -> list[Arm[str]]:
        return [Arm(arm.name, text(arm.docs), arm.tasks, arm.samples) for arm in arms]

    def measure(phase: str, arms: Sequence[Arm[Kept]]) -> Values:
        return lab.measure(phase, written(arms))

    study = trimmed = paused = None
    try:
        study = ablation.ablate(design, measure)
        trimmed = ablation.smallest(design, study.effects, tokens, measure) if output else None
    except Paused as stop:
        paused = stop
    if lab.dry_run:
        phases = [("screen", design.screen()), ("retest", design.retest(range(design.shortlist)))]
        phases += [("trim", [arm]) for arm in design.longest_trim() if output]
        return lab.forecast(paused, [lab.work(phase, written(arms)) for phase, arms in phases])

    smallest = None
    if trimmed and output:
        kept, found = trimmed
        output.write_text(text(kept), encoding="utf-8")
        size = sum(tokens[index] for index in kept)
        titles = tuple(sections[index].title for index in kept)
        change = (found.delta, found.ci95) if found else (None, None)
        smallest = Trimmed(output, titles, size, sum(tokens) - size, *change)
    effects: Sequence[Effect | None] = study.effects if study else [None] * len(sections)
    return Ablation(
        **vars(lab.outcome(paused)),
        tasks=design.tasks,
        samples=design.samples,
        seed=design.seed,
        detectable=study.detectable if study else None,
        sections=tuple(map(_worth, sections, tokens, effects)),
        smallest=smallest,
    )


def _worth(section: Section, tokens: int, effect: Effect | None) -> SectionWorth:
    worth = SectionWorth(section.title, section.page.label, section.line, tokens)
    return replace(worth, **vars(effect), finding=effect.finding) if effect else worth
