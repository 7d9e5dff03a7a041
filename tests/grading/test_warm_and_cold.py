"""Warm workers change no verdict. A seeded sample by default; `make warm-and-cold` tries every solution."""

import os
import random
from contextlib import closing

import pytest

from stumble.core.limits import Limits
from stumble.core.trial import Mode
from stumble.engine.executor import GradeJob
from stumble.grading.generated import with_generated_cases
from stumble.grading.project import resolve_project_toolchain
from stumble.languages import bundled_languages, lacks, load_language, reference_for, resolve_toolchain
from stumble.sandbox import linux, open_sandbox
from stumble.tasks.loading import bundled_suites, load_suite
from stumble.tasks.project import ProjectTask

# A cold Vera solution takes ten seconds, and a Python one half a second.
SAMPLED = {"python": 8}


def solutions():
    """Every reference and planted fault that a warm worker would run."""
    languages = [language for language in map(load_language, bundled_languages()) if language.worker]
    for task in (task for name in bundled_suites() for task in load_suite(name).tasks):
        if isinstance(task, ProjectTask):
            if task.toolchain.preload:
                yield task.toolchain_name, "reference", task, None, task.reference_code
                yield from (
                    (task.toolchain_name, "planted", task, None, task.planted_code(p)) for p in task.planted
                )
            continue
        for language in (language for language in languages if not lacks(language, task)):
            if code := reference_for(language, task):
                yield language.name, "reference", task, language, code
            planted = (fault.code for fault in task.planted if fault.language in language.names)
            yield from ((language.name, "planted", task, language, code) for code in planted)


def chosen():
    groups = {}
    for name, kind, task, *rest in solutions():
        groups.setdefault((name, kind), []).append(pytest.param(task, *rest, id=f"{name}-{kind}-{task.id}"))
    for (name, _), group in groups.items():
        everything = os.environ.get("STUMBLE_TEST_EVERY_SOLUTION")
        yield from group if everything else random.Random(0).sample(group, SAMPLED.get(name, 1))


@pytest.fixture(scope="module")
def sandbox():
    with closing(open_sandbox()) as opened:
        yield opened


@pytest.fixture(scope="module")
def toolchains():
    return {}


@pytest.mark.parametrize(("task", "language", "code"), list(chosen()))
def test_warm_and_cold_verdicts_agree(task, language, code, sandbox, toolchains, monkeypatch):
    if language:
        task = with_generated_cases(task, 0, sandbox)
        toolchains[language.name] = toolchains.get(language.name) or resolve_toolchain(language, sandbox)
    toolchain = toolchains[language.name] if language else resolve_project_toolchain(task, sandbox)
    job = GradeJob(code, task, toolchain, Limits(), Mode.FULL_SPEC, cache=False)
    warmth, exchange = set(), linux.exchange

    def watched(launcher, *rest):
        warmth.add(bool(launcher.purpose.warmth))
        return exchange(launcher, *rest)

    monkeypatch.setattr(linux, "exchange", watched)
    monkeypatch.setenv("STUMBLE_COLD", "1")
    cold = job.run(sandbox)
    assert True not in warmth
    monkeypatch.delenv("STUMBLE_COLD")
    assert job.run(sandbox) == cold
    assert True in warmth or not warmth
