"""Times whole commands, sandbox on and verdict cache off, each beside its peer. See docs/speed.md."""

import argparse
import contextlib
import json
import math
import os
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import psutil
from peers import Peers
from timing import STUMBLE, Timed, best_of, show, show_ratio, timed, timed_together

from stumble.engine.executor import cores
from stumble.languages import load_language
from stumble.languages.discovery import find_command
from stumble.languages.driver import render_program
from stumble.tasks.loading import load_suite
from support.cluster import Cluster
from support.doubling import RIGHT, fence, write_suite
from support.model_server import ModelServer

HERE = Path(__file__).resolve().parent
CALL_EVERY_CASE = """(globalThis as any).$driver = (d: any) => d.cases.forEach((args: string) => {
  try { console.log(JSON.stringify(d.wire(d.call(...JSON.parse(args))))); } catch { console.log("error"); }
});
"""
HUMAN_EVAL = """import sys
from human_eval.evaluation import evaluate_functional_correctness as evaluate
assert evaluate("samples.jsonl", [1], int(sys.argv[1]), 30, "problems.jsonl")["pass@1"] == 1
"""


@dataclass(frozen=True)
class Bench:
    peers: Peers
    size: float
    every: int

    def sized(self, whole: int) -> int:
        return math.ceil(whole * self.size)

    def functions(self) -> list:
        tasks = load_suite("functions").tasks
        return list(tasks[:: round(1 / self.size)])


def run(*flags: object, solved: int, **env: str) -> Timed:
    """A figure counts only if the verdicts are right."""
    shutil.rmtree(".stumble", ignore_errors=True)
    ours = timed([*STUMBLE, "run", "--run-id", "r", "--no-cache", "--format", "json", *flags], **env)
    if (found := sum(group["solved"] for group in json.loads(ours.output)["groups"])) != solved:
        sys.exit(f"{found} trials were solved, and {solved} should have been")
    return ours


def write_lines(name: str, rows: Iterable[object]) -> str:
    with open(name, "w") as file:
        file.writelines(json.dumps(row) + "\n" for row in rows)
    return name


def human_eval(bench: Bench) -> None:
    """HumanEval's canonical solutions, ten times each"""
    problems = bench.peers.human_eval_problems()[: bench.sized(164)]
    inspect, python, samples = bench.peers.inspect(), bench.peers.folder / "bin/python", problems * 10
    answers = ({"task_id": p["task_id"], "completion": p["canonical_solution"]} for p in samples)
    files = write_lines("problems.jsonl", problems), write_lines("samples.jsonl", answers)
    whole = "{prompt}{canonical_solution}\n{test}\ncheck({entry_point})"
    programs = Path(write_lines("programs.json", [[whole.format(**p) for p in samples]])).resolve()
    ours = run("--suite", files[0], "--replies", files[1], solved=len(samples))
    show(f"Stumble, {len(samples):,} samples", ours)
    floor = timed([python, HERE / "bare_forks.py", programs, cores()])
    show("a bare fork for each", f"{floor}: Stumble takes {ours.seconds / floor.seconds:.1f} times as long")
    peer = timed([python, "-c", HUMAN_EVAL, cores()])
    show_ratio(f"human-eval {bench.peers.version('human-eval')}", peer, ours, 4)
    task = Path(shutil.copy(HERE / "inspect_task.py", ".")).name
    flags = ("--model", "mockllm/model", "--display", "plain", "--max-subprocesses", cores())
    peer = timed([inspect, "eval", task, "-T", f"programs={programs}", *flags], XDG_DATA_HOME=os.getcwd())
    if not re.search(r"accuracy +1\.0", peer.output):
        sys.exit(f"Inspect AI failed a sample:\n{peer.output[-2000:]}")
    show_ratio(f"Inspect AI {bench.peers.version('inspect-ai')}", peer, ours, 10)


def references(tasks: list, language: str) -> Timed:
    flags = ("--suite", "functions", "--language", language, "--model", "reference", "--task")
    run(*flags, tasks[0].id, solved=1)  # A toolchain's first use on a machine fingerprints it.
    ours = run(*flags, ",".join(task.id for task in tasks), solved=len(tasks))
    show(f"Stumble, {len(tasks)} solutions", ours)
    return ours


def vera(bench: Bench) -> None:
    """Check, verify and run the Vera references of `functions`"""
    tasks, language, program = bench.functions(), load_language("vera"), find_command("vera", Path())
    ours, commands = references(tasks, "vera"), []
    for task in tasks:
        code = task.references["vera"]
        Path(name := f"{task.id}.vera").write_text(code)
        commands += [([program, *step[1:-1], name], False) for step in (language.check, language.verify)]
        for number, case in enumerate(task.cases):
            alone = task.named_for(language.names).model_copy(update={"cases": (case,)})
            Path(name := f"{task.id}_{number}.vera").write_text(render_program(language, alone, code))
            commands.append(([program, "run", name, "--fn", "stumble_main", "--", 0], case.error))
    some = commands[:: bench.every]
    peer = timed_together(some).times(len(commands) / len(some))
    show_ratio(f"cold, {len(some)} of {len(commands)} commands", peer, ours, 10)


def typescript(bench: Bench) -> None:
    """Run the TypeScript references of `functions`; only Stumble checks their types"""
    tasks, language, tsx = bench.functions(), load_language("typescript"), bench.peers.tsx()
    for task in tasks:
        program = render_program(language, task.named_for(language.names), task.references["ts"])
        Path(f"{task.id}.ts").write_text(CALL_EVERY_CASE + program)
    ours = references(tasks, "typescript")
    peer = timed_together([([tsx, f"{task.id}.ts"], False) for task in tasks])
    show_ratio(timed([tsx, "--version"]).output.partition("\n")[0], peer, ours, 3)


def requests(bench: Bench) -> None:
    """A model that takes 1 s, --parallel 100; each reply is a Python program with one case"""
    trials = 100 * bench.sized(20)
    suite = write_suite(tasks=20, cases=[(2, 4)])
    with ModelServer(lambda request: time.sleep(1) or fence(f"# {request.number}\n{RIGHT}")) as server:
        flags = ("--model", "openai-compatible/slow", "--base-url", server.url, "--parallel", 100)
        env = {"NO_PROXY": "127.0.0.1", **server.env}
        ours = run("--suite", suite, "--samples", trials // 20, *flags, solved=trials, **env)
    ratio = ours.seconds / (trials / 100)
    show(f"Stumble, {trials:,} trials", f"{ours}: {ratio:.2f}x the ideal", "1.3x", ratio <= 1.3)


def replayed(trials: int, every: int, *flags: object) -> Timed:
    replies = (fence(f"# {n}\n{RIGHT}") if n % every == 0 else "" for n in range(trials))
    rows = ({"task_id": f"t{n // every % 100}", "reply": reply} for n, reply in enumerate(replies))
    suite, solved = write_suite(tasks=100, cases=[(2, 4)]), math.ceil(trials / every)
    return run("--suite", suite, "--replies", write_lines("replies.jsonl", rows), *flags, solved=solved)


def scale(bench: Bench) -> None:
    """Replies from a file, each a Python program with one case"""
    show("replies that hold code", f"1 in {bench.every}")
    runs = {trials: replayed(trials, bench.every) for trials in map(bench.sized, (1000, 10_000, 100_000))}
    (fewest, first), *_, (most, last) = runs.items()
    for trials, ours in runs.items():
        show(
            f"{trials:,} trials",
            f"{ours}, {1000 * ours.seconds / trials:.2f} ms each, {ours.megabytes:.0f} MB",
        )
    time_each, memory = last.seconds / most / (first.seconds / fewest), last.megabytes / first.megabytes
    show("time for each, largest to smallest", f"{time_each:.2f}x", "in proportion", time_each <= 1.1)
    show("memory, largest to smallest", f"{memory:.2f}x", "2x", memory <= 2)
    for command, goal in (("status", 1), ("report", 10)):
        ours = timed([*STUMBLE, command, "r"])
        show(f"{command}, at the largest", ours, f"{goal} s", ours.seconds < goal)


def help_(bench: Bench) -> None:
    """--help, the best of five"""
    ours = best_of(5, [*STUMBLE, "--help"])
    show("Stumble", ours)
    show_ratio("Inspect AI", best_of(5, [bench.peers.inspect(), "--help"]), ours, 8)


def cluster(bench: Bench) -> None:
    """What a cluster cannot share out: a scheduler and two workers on this machine, at two sizes"""
    few, many = bench.sized(200), bench.sized(1200)
    with Cluster(Path.cwd() / "cluster") as dask:
        dask.worker(), dask.worker()
        scheduler, costs = psutil.Process(dask.scheduler.pid), []
        for trials in (few, few, many):  # The first has the workers import Stumble.
            before = sum(scheduler.cpu_times()[:2])
            ours = replayed(trials, 1, "--scheduler", dask.address)
            costs.append((ours.cpu_seconds, sum(scheduler.cpu_times()[:2]) - before))
    for name, small, large in zip(("the command and its store", "the scheduler"), *costs[1:], strict=True):
        each = (large - small) / (many - few)
        show(name, f"{1000 * each:.1f} ms of CPU for each trial, or {1 / each:.0f} trials a second")


ROWS = {"humaneval": human_eval, "vera": vera, "typescript": typescript, "requests": requests}
ROWS |= {"scale": scale, "help": help_, "cluster": cluster}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; by default all")
    parser.add_argument("--peers", type=Path, metavar="DIR", help="where the peers are, or are to be kept")
    parser.add_argument("--size", type=float, default=1, metavar="F", help="do this share of each row's work")
    every = "time every Nth cold Vera command, and put code in every Nth reply of `scale`"
    parser.add_argument("--every", type=int, default=1, metavar="N", help=every)
    options = parser.parse_args()
    if set(options.rows) - ROWS.keys() or not 0 < options.size <= 1 or options.every < 1:
        parser.error(f"rows are {', '.join(ROWS)}; --size is over 0 and at most 1; --every is at least 1")
    print(f"{cores()} cores, Python {sys.version.split()[0]}, load {os.getloadavg()[0]:.1f}")
    with tempfile.TemporaryDirectory(prefix="stumble-bench-") as top:
        bench = Bench(Peers((options.peers or Path(top, "peers")).resolve()), options.size, options.every)
        for name in options.rows or ROWS:
            print(f"\n{name}: {ROWS[name].__doc__}", flush=True)
            with contextlib.chdir(tempfile.mkdtemp(dir=top)):
                ROWS[name](bench)


if __name__ == "__main__":
    main()
