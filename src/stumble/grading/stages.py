"""The steps that every grader of code takes: check, verify, build, and run a case apart from the others."""

import os
import re
import signal
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from stumble.core.errors import InfraError
from stumble.core.limits import Limits
from stumble.core.text import clip
from stumble.core.verdict import Diagnostic, FailedCase, Finding, Outcome, StageResult, Verdict
from stumble.languages import Language, Toolchain
from stumble.languages.diagnostics import Reading, read_output
from stumble.languages.toolchain import TOOL_LIMITS
from stumble.sandbox import read_file, write_file
from stumble.sandbox.command import Completed, Sandbox

MAX_SHOWN = 20_000
_CANNOT_START = (126, 127)
_FAULTS = (signal.SIGILL, signal.SIGABRT, signal.SIGFPE, signal.SIGSEGV)
_FOLDER_AS_SEEN = re.compile(r"(?<![\w.-])/attempt(?:-tmp)?/")


@dataclass(frozen=True)
class File:
    data: bytes
    executable: bool = False


Files = Mapping[str, File]


@dataclass(frozen=True)
class Ran:
    """What came of a command, with no path of its folder left in the text."""

    done: Completed
    stdout: str
    stderr: str
    files: Files
    """What its folder held afterwards, where that was asked for."""

    @property
    def failed(self) -> bool:
        return bool(self.done.exit_code or self.done.cap)


@dataclass(frozen=True)
class Step:
    """What came of check, verify or build."""

    stage: str
    ran: Ran
    reading: Reading

    @property
    def passed(self) -> bool:
        return self.reading.ok and not self.ran.failed


@dataclass
class Grading:
    """One solution on its way to a verdict."""

    code: str
    toolchain: Toolchain
    sandbox: Sandbox
    limits: Limits
    results: dict[str, StageResult] = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    output: dict[str, str] = field(default_factory=dict)
    details: dict[str, Any] = field(default_factory=dict)
    lines_before: int = 0
    """How far a driver has moved the solution down its file."""

    @property
    def language(self) -> Language:
        return self.toolchain.language

    def sources(self) -> dict[str, File]:
        files = self.toolchain.files() | {self.language.solution_file: self.code.encode()}
        return {name: File(data) for name, data in files.items()}

    def execute(
        self, argv: Sequence[str], files: Files, limits: Limits, *, keep: bool = False, **given: Any
    ) -> Ran:
        """Run in a fresh folder. A busy machine can use up the wall clock, so that must happen twice."""
        for _ in range(2):
            with self.sandbox.folder() as folder:
                for name, file in files.items():
                    write_file(folder, name, file.data, executable=file.executable)
                done = self.sandbox.run(self.toolchain.command(argv, folder, limits, **given))
                kept = _snapshot(folder) if keep and not (done.exit_code or done.cap) else {}
            if done.cap != "wall":
                break
        if done.cap:
            self.details["capped"] = True
        return Ran(done, _pathless(done.stdout, folder), _pathless(done.stderr, folder), kept)

    def step(
        self, stage: str, argv: Sequence[str], files: Files, *, keep: bool = False, **given: str
    ) -> Step:
        ran = self.execute(argv, files, TOOL_LIMITS, keep=keep, **given)
        text = f"{ran.stdout}\n{ran.stderr}"
        step = Step(stage, ran, read_output(self.language.diagnostics.reader(stage), text, stage))
        if not step.passed and not ran.done.cap and self._crashed(step, text):
            said = clip(text.strip(), 1500)
            raise InfraError(f"{self.language.name}: {stage} crashed ({ending(ran.done)}): {said}")
        return step

    def _crashed(self, step: Step, text: str) -> bool:
        code, pattern = step.ran.done.exit_code, self.language.diagnostics.crash
        if code < 0 or (pattern and re.search(pattern, text, re.MULTILINE)):
            return True
        if step.reading.diagnostics:
            return False
        return code in _CANNOT_START or code - 128 in _FAULTS or not self.toolchain_starts()

    def toolchain_starts(self) -> bool:
        return self.toolchain.run(self.language.version, self.sandbox).exit_code == 0

    def record(self, step: Step, *, in_driver: bool = False) -> bool:
        self.results[step.stage] = StageResult.PASS if step.passed else StageResult.FAIL
        if not step.passed:
            found = step.reading.diagnostics
            self.diagnostics += map(self._own_line, found) if in_driver else found
            text = "\n".join(filter(None, (step.ran.stdout.strip("\n"), step.ran.stderr.strip("\n"))))
            self.output[step.stage] = clip(text, MAX_SHOWN) or f"{step.stage} {ending(step.ran.done)}"
        return step.passed

    def check(self, passed: bool = False) -> Verdict | None:
        """Check, unless a later step has `passed` for it, and verify. Only a failed check is a verdict."""
        language = self.language
        if language.check and passed:
            self.results["check"] = StageResult.PASS
        elif language.check and not self.record(step := self.step("check", language.check, self.sources())):
            return self.refusal(step)
        if language.verify:
            self.record(step := self.step("verify", language.verify, self.sources()))
            self.details |= {"obligations": step.reading.counts} if step.reading.counts else {}
        return None

    def without_cases(self) -> Verdict:
        """Never scored, even when the check fails: a task that can only be lost would bias every rate."""
        self.check()
        return self.verdict(Outcome.NOT_APPLICABLE, reason="the task has no cases")

    def refusal(self, step: Step, reason: str = "") -> Verdict:
        if step.ran.done.cap:
            return self.verdict(capped(step.ran.done), reason=f"{step.stage} {ending(step.ran.done)}")
        return self.verdict(Outcome.CHECK_FAILED, reason=reason)

    def unfit(self, message: str) -> Verdict:
        """The verdict on code that is sound, but is not what the task asked to be able to call."""
        stage = next(stage for stage in ("build", "check", "run") if stage in self.language.stages)
        self.results[stage] = StageResult.FAIL
        self.output[stage] = message
        self.diagnostics.append(Diagnostic(None, message, None, stage))
        return self.verdict(Outcome.CHECK_FAILED, reason=message)

    def crash(self, ran: Ran, case: FailedCase, reason: str = "") -> Verdict:
        """The verdict on a case that hit a cap or ended in an error."""
        done = ran.done
        if done.cap:
            return self.failure(capped(done), case, f"the program {ending(done)}")
        stderr = ran.stderr[-MAX_SHOWN:]
        found = read_output(self.language.diagnostics.reader("run"), stderr, "run").diagnostics
        pattern = self.language.diagnostics.runtime_crash
        crashed = pattern and re.search(pattern, stderr, re.MULTILINE)
        if not found and done.exit_code and (crashed or not self.toolchain_starts()):
            raise InfraError(f"{self.language.name}: the toolchain crashed in a run: {clip(stderr, 1500)}")
        reason = reason or f"the program {ending(done)}"
        last_line = clip(stderr.strip().rpartition("\n")[2], 300) if done.exit_code else ""
        found = found or (Diagnostic(_signal_name(done), last_line or reason, None, "run"),)
        self.diagnostics += map(self._own_line, found)
        pattern = self.language.diagnostics.contract_violation
        if pattern and any(re.search(pattern, f"{each.code}: {each.message}") for each in found):
            self.details["contract_violation"] = True
        return self.failure(Outcome.RUNTIME_ERROR, case, reason)

    def failure(self, outcome: Outcome, case: FailedCase, reason: str = "") -> Verdict:
        self.results["run"] = StageResult.FAIL
        texts = {key: clip(getattr(case, key), MAX_SHOWN) for key in ("given", "expected", "got", "stderr")}
        return self.verdict(outcome, FailedCase(case.number, note=case.note, **texts), reason)

    def solved(self) -> Verdict:
        self.results["run"] = StageResult.PASS
        return self.verdict(Outcome.SOLVED)

    def verdict(self, outcome: Outcome, case: FailedCase | None = None, reason: str = "") -> Verdict:
        stages = {stage: self.results.get(stage, StageResult.NOT_RUN) for stage in self.language.stages}
        found = tuple(self.diagnostics), tuple(self.findings)
        return Verdict(outcome, stages, *found, self.output, case, reason, self.details)

    def _own_line(self, diagnostic: Diagnostic) -> Diagnostic:
        line = (diagnostic.line or 0) - self.lines_before
        return replace(diagnostic, line=line if 0 < line <= self.code.rstrip().count("\n") + 1 else None)


def capped(done: Completed) -> Outcome:
    return Outcome.TIMEOUT if done.cap in ("cpu", "wall") else Outcome.RESOURCE_LIMIT


def ending(done: Completed) -> str:
    if done.cap:
        names = {"cpu": "CPU time", "wall": "wall-clock time", "processes": "process"}
        return f"hit the {names.get(done.cap, done.cap)} limit"
    return (
        f"was killed by {_signal_name(done)}" if done.exit_code < 0 else f"exited with code {done.exit_code}"
    )


def _signal_name(done: Completed) -> str | None:
    names = {-each.value: each.name for each in signal.Signals}
    return names.get(done.exit_code, f"signal {-done.exit_code}") if done.exit_code < 0 else None


def _pathless(data: bytes, folder: Path) -> str:
    text = data.decode(errors="replace").replace(f"{folder}/", "").replace(str(folder), ".")
    return _FOLDER_AS_SEEN.sub("", text)


def _snapshot(folder: Path) -> dict[str, File]:
    files = {}
    for parent, _, names in os.walk(folder):
        for path in (Path(parent, name) for name in names):
            name = str(path.relative_to(folder))
            if (data := read_file(folder, name, TOOL_LIMITS.disk_mb << 20)) is not None:
                files[name] = File(data, bool(path.lstat().st_mode & 0o100))
    return files
