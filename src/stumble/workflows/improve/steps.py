"""Split the tasks, get patches, let them compete, and measure the winner once."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, field, replace
from pathlib import Path

from stumble.analysis.contest import ORIGINAL, Contest, Proof, Split, winner
from stumble.analysis.intervals import Interval
from stumble.analysis.paired import FEWEST_TASKS
from stumble.analysis.source import Source
from stumble.context.docs import Page, joined
from stumble.context.patches import Unfit, changed, unified, with_diff, with_reply
from stumble.core.errors import BadInput
from stumble.core.hashing import text_hash
from stumble.core.text import count, read_text
from stumble.workflows.experiment import Experiment, Forecast, Paused, Work
from stumble.workflows.improve.editor import Editor, choose_editor
from stumble.workflows.improve.guards import check_patch
from stumble.workflows.lab import Lab, check_output


@dataclass(frozen=True)
class Candidate:
    context: str | None
    """Its name in the run."""
    diff: str | None
    dropped: str | None = None
    """Why it was not measured."""
    working_gain: float | None = None


@dataclass(frozen=True, kw_only=True)
class Improvement(Experiment):
    proven: bool
    verdict: str
    diff: str | None
    """Only a proven patch is here. The others are among the candidates."""
    tested: str | None
    """The context that met the held-out tasks."""
    before: float | None
    after: float | None
    gain: float | None
    ci95: Interval | None
    p_value: float | None
    detectable: float | None
    seed: int
    working: tuple[str, ...]
    held_out: tuple[str, ...]
    samples: int
    """For each held-out task, on each side."""
    candidates: tuple[Candidate, ...]


@dataclass
class _Search:
    """What is known so far, which a pause leaves as it is."""

    lab: Lab
    contest: Contest[str]
    candidates: list[Candidate] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    tested: str | None = None
    proof: Proof = field(default_factory=lambda: Proof(None, None))

    def admit(self, pages: Sequence[Page], by_editor: bool) -> Candidate:
        text, diff = joined(pages), unified(changed(self.lab.pages, pages))
        name = f"patch-{text_hash(text)[:8]}"
        try:
            if name in self.texts:
                raise Unfit("it repeats an earlier patch")
            check_patch(self.lab, pages, by_editor)
        except Unfit as why:
            return Candidate(None, diff, str(why))
        self.texts[name] = text
        return Candidate(name, diff)

    def edit(self, editor: Editor) -> str:
        """Returns the verdict."""
        lab, split = self.lab, self.contest.split
        lab.measure("baseline", split.on_working({ORIGINAL: self.contest.original}))
        source = Source(lab.store, tasks={lab.tasks[task] for task in split.working})
        trials = source.trials(lab.run_id)
        failed = [t for t in trials if t.cell.context == ORIGINAL and t.scored and not t.solved]
        if not failed:
            return "no proven gain: every working task was solved, so there was nothing to mend"
        for reply in editor.replies(source, failed):
            try:
                self.candidates.append(self.admit(with_reply(lab.pages, reply), by_editor=True))
            except Unfit as why:
                self.candidates.append(Candidate(None, None, str(why)))
        if not self.texts:
            return "no proven gain: every patch was dropped"
        gains = self.contest.compete(self.texts)
        self.candidates = [
            replace(each, working_gain=gains.get(each.context or "")) for each in self.candidates
        ]
        best = winner(gains)
        return self.prove(best) if best else "no proven gain: no patch did better on the working tasks"

    def prove(self, name: str) -> str:
        self.proof, self.tested = self.contest.prove(name, self.texts[name]), name
        return "proven gain" if self.proof.proven else "no proven gain on the held-out tasks"


def improve(
    lab: Lab,
    samples: int | None,
    editor_spec: str | None,
    patches: int,
    patch: Path | None,
    output: Path | None,
) -> Improvement | Forecast:
    check_output(output, lab, patch)
    split = Split.choose(lab.tasks, lab.plan.grid.seed, samples, needs_working=patch is None)
    search = _Search(lab, Contest(split, joined(lab.pages), lab.measure))
    editor = None if patch else Editor(lab, choose_editor(lab, editor_spec), patches)
    if patch:
        search.candidates.append(_own_patch(search, patch))
    _begin(search, editor)
    paused = None
    try:
        verdict = search.edit(editor) if editor else search.prove(*search.texts)
    except Paused as stop:
        paused, verdict = stop, "incomplete"
    if lab.dry_run:
        return lab.forecast(paused, _planned(search, editor))
    result = _result(search, lab.outcome(paused, editor is None or editor.is_priced), verdict)
    if output and result.diff:
        output.write_text(result.diff, encoding="utf-8", newline="")
    return result


def _own_patch(search: _Search, patch: Path) -> Candidate:
    cure = "Make it with `git diff` or `diff -u`, from the docs that --context names"
    try:
        candidate = search.admit(with_diff(search.lab.pages, read_text(patch)), by_editor=False)
    except Unfit as why:
        raise BadInput(f"{patch}: {why}. {cure}") from None
    if candidate.dropped:
        raise BadInput(f"{patch}: {candidate.dropped}; mend the patch")
    return candidate


def _begin(search: _Search, editor: Editor | None) -> None:
    lab, split = search.lab, search.contest.split
    if editor and not split.working:
        raise BadInput("one task cannot be split into working and held-out tasks; select more")
    source = f"{editor.patches} from {editor.model.name}" if editor else next(iter(search.texts))
    label = f"{source}, {count(split.held_out_samples, 'sample')}"
    lab.begin(label, (label, astuple(split), editor and editor.model.entry.pin()))
    if editor and not lab.dry_run:
        editor.check_ready()
    if len(split.held_out) < FEWEST_TASKS:
        needed = FEWEST_TASKS + bool(editor)
        lab.warn(
            f"With {count(len(split.held_out), 'held-out task')}, no gain can be proven; "
            f"select {needed} tasks or more."
        )


def _planned(search: _Search, editor: Editor | None) -> list[Work]:
    """The original docs stand in for patches that are not yet written."""
    lab, split, docs = search.lab, search.contest.split, search.contest.original
    prove = lab.work("prove", split.on_held_out({ORIGINAL: docs, "patch": docs}))
    if editor is None:
        return [prove]
    return [
        lab.work("baseline", split.on_working({ORIGINAL: docs})),
        editor.work(editor.patches),
        lab.work("compete", split.on_working({f"patch-{number}": docs for number in range(editor.patches)})),
        prove,
    ]


def _result(search: _Search, outcome: Experiment, verdict: str) -> Improvement:
    lab, split, proof = search.lab, search.contest.split, search.proof
    found = proof.difference
    return Improvement(
        **vars(outcome),
        proven=proof.proven,
        verdict=verdict,
        diff=next(each.diff for each in search.candidates if each.context == search.tested)
        if proof.proven
        else None,
        tested=search.tested,
        before=found.before if found else None,
        after=found.after if found else None,
        gain=found.delta if found else None,
        ci95=found.ci95 if found else None,
        p_value=found.p_value if found else None,
        detectable=proof.detectable,
        seed=lab.plan.grid.seed,
        working=tuple(lab.tasks[task] for task in split.working),
        held_out=tuple(lab.tasks[task] for task in split.held_out),
        samples=split.held_out_samples,
        candidates=tuple(search.candidates),
    )
