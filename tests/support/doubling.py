"""A tiny suite, and the replies that a scripted model gives to it."""

import json
import re
from pathlib import Path

RIGHT = "import sys\nprint(2 * int(sys.argv[1]))\n"
WRONG = "import sys\nprint(int(sys.argv[1]) ** 2)\n"
BROKEN = "print(\n"
CASES = ((2, 4), (731, 1462), (905, 1810))


def fence(code, tag="python"):
    return f"```{tag}\n{code}```"


def write_suite(tasks=1, cases=CASES, folder="suite"):
    """Tasks t0, t1 ... that each double a number. A task's description holds its id."""
    Path(folder).mkdir(exist_ok=True)
    body = "".join(f'\n[[cases]]\nargs = ["{given}"]\nstdout = "{wanted}\\n"\n' for given, wanted in cases)
    for number in range(tasks):
        Path(folder, f"t{number}.toml").write_text(
            f'description = "Double the argument (t{number})."\n{body}'
        )
        Path(folder, f"t{number}.py").write_text(RIGHT)
    return folder


def task_of(request):
    return re.search(r"\((t\d+)\)", request.text)[1]


def write_replies(*replies, task="t0", name="replies.jsonl"):
    Path(name).write_text("".join(json.dumps({"task_id": task, "reply": reply}) + "\n" for reply in replies))
    return name


def run_args(server, *extra, run_id="r", model="openai-compatible/fake"):
    named = ("--run-id", run_id) if run_id else ()
    return ("run", "--suite", "suite", "--model", model, "--base-url", server.url, *named, *extra)
