"""Runs a task's generator, in the sandbox, for the cases that a seed gives."""

import json
import sys
from pathlib import Path

from pydantic import ValidationError

from stumble.core.documents import field_name, problems
from stumble.core.errors import BadInput
from stumble.core.limits import Limits
from stumble.core.text import clip
from stumble.sandbox import Command, Sandbox, write_file
from stumble.tasks.function import FunctionTask
from stumble.tasks.program import ProgramTask

_LIMITS = Limits(cpu_seconds=120, output_bytes=64 << 20)
_RUNNER = """
import contextlib, json, random, runpy, sys
sys.path.append(".")
with contextlib.redirect_stdout(sys.stderr):
    cases = list(runpy.run_path("generator.py")["cases"](random.Random(sys.argv[1])))
json.dump(cases, sys.stdout)
"""


def with_generated_cases(
    task: ProgramTask | FunctionTask, seed: int, sandbox: Sandbox
) -> ProgramTask | FunctionTask:
    """The task with its generator's cases after its written ones. Its Python reference can be imported."""
    if task.generator is None:
        return task
    python = Path(sys.executable).resolve()
    with sandbox.folder() as folder:
        write_file(folder, "generator.py", task.generator.encode())
        if "py" in task.references and task.id.isidentifier():
            write_file(folder, f"{task.id}.py", task.references["py"].encode())
        argv = (str(python), "-SP", "-c", _RUNNER, f"{task.id}/{seed}")
        env, readable = {"PYTHONHASHSEED": "0"}, (Path(sys.base_prefix),)
        done = sandbox.run(Command(argv, folder, env=env, readable=readable, limits=_LIMITS))
    source = f"{task.id}.cases.py, with seed {seed}"
    if done.exit_code or done.cap:
        trouble = (
            f"went past the {done.cap} limit" if done.cap else clip(done.stderr.decode(errors="replace"), 800)
        )
        raise BadInput(f"{source}: failed; mend its cases(rng):\n{trouble}")
    fields = task.model_dump(exclude={"generator"}, exclude_unset=True)
    try:
        return type(task).model_validate(
            {**fields, "cases": [*fields.get("cases", ()), *json.loads(done.stdout)]}
        )
    except ValidationError as error:
        field, message = problems(error, type(task))[0]
        raise BadInput(f"{source}: {field_name(field)}: {message}") from None
