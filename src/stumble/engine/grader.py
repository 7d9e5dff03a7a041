"""Grades through an executor, with the verdict cache in front."""

from dataclasses import astuple

from stumble.core.errors import InfraError
from stumble.core.hashing import data_hash, text_hash
from stumble.core.limits import Limits
from stumble.core.verdict import Outcome, Verdict
from stumble.engine.executor import GRADING_PACKAGES, GradeJob, source_hash
from stumble.engine.judge import Judge
from stumble.engine.kit import Kit
from stumble.languages import Language
from stumble.solvers.base import Assignment
from stumble.store import Store
from stumble.tasks.project import ProjectTask
from stumble.tasks.suite import Task

# These depend on the machine's state as well as on the code.
_NEVER_CACHED = (Outcome.TIMEOUT, Outcome.RESOURCE_LIMIT, Outcome.INFRA_ERROR)


class Grader:
    def __init__(self, kit: Kit, store: Store | None, judge: Judge | None = None) -> None:
        self._kit, self._executor, self._judge = kit, kit.executor, judge
        self._cache = store if kit.grid.cache else None
        self._pins: dict[int, tuple[object, str]] = {}

    async def grade(self, assignment: Assignment, code: str, limits: Limits | None = None) -> Verdict:
        """Raises InfraError if the harness, and not the code, is at fault."""
        kit, task = self._kit, assignment.task
        toolchain = kit.toolchain_for(assignment)
        job = GradeJob(code, task, toolchain, limits or kit.grid.limits, assignment.mode, kit.grid.cache)
        verdict = await self._cached(job, assignment.language)
        if self._judge and isinstance(task, ProjectTask):
            return await self._judge.judged(verdict, task, code)
        return verdict

    async def _cached(self, job: GradeJob, language: Language | None) -> Verdict:
        if self._cache is None:
            return await self._compute(job)
        subject = (self._pin(job.task), language and self._pin(language), job.mode)
        toolchain = (job.toolchain.version, job.toolchain.fingerprint)
        harness = (astuple(job.limits), self._kit.sandbox.name, source_hash(*GRADING_PACKAGES))
        key = data_hash((text_hash(job.code), subject, toolchain, harness))
        if verdict := self._cache.cached_verdict(key):
            return verdict
        verdict = await self._compute(job)
        if verdict.outcome not in _NEVER_CACHED and not verdict.details.get("capped"):
            self._cache.cache_verdict(key, verdict)
        return verdict

    async def _compute(self, job: GradeJob) -> Verdict:
        try:
            return await self._executor.compute(job)
        except InfraError:  # a worker that died is replaced, so once more is worth trying
            return await self._executor.compute(job)

    def _pin(self, thing: Task | Language) -> str:
        # Kept by identity, with the thing itself so that its id is not reused: hashing a task is slow.
        if id(thing) not in self._pins:
            self._pins[id(thing)] = thing, thing.pin()
        return self._pins[id(thing)][1]
