"""HumanEval's samples as an Inspect AI task. The answers are given, so that only grading is timed."""

import json
import sys
from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput
from inspect_ai.scorer import CORRECT, INCORRECT, Score, accuracy, scorer
from inspect_ai.solver import solver
from inspect_ai.util import sandbox


@solver
def given():
    async def solve(state, generate):
        state.output = ModelOutput.from_content("mockllm/model", state.metadata["program"])
        return state

    return solve


@scorer(metrics=[accuracy()])
def tests_pass():
    async def score(state, target):
        done = await sandbox().exec([sys.executable, "-c", state.output.completion], timeout=30)
        return Score(value=CORRECT if done.success else INCORRECT)

    return score


@task
def samples(programs):
    rows = [Sample("Complete it.", metadata={"program": p}) for p in json.loads(Path(programs).read_text())]
    return Task(rows, solver=given(), scorer=tests_pass(), sandbox="local")
