"""Runs an agent once, in the sandbox, with a fresh workspace and a fresh home."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from jinja2 import TemplateError

from stumble.core.errors import BadInput, InfraError
from stumble.core.text import clip
from stumble.core.trial import Reply, Stop
from stumble.grading.project import ProjectToolchain
from stumble.languages import Toolchain, discovery
from stumble.providers.keys import scrub
from stumble.sandbox import Command, Completed, Sandbox, read_file
from stumble.solvers.agents.login import hide_tokens, passed_variables, shared_files
from stumble.solvers.agents.manifest import rendered
from stumble.solvers.agents.resolving import LIMITS, ResolvedAgent
from stumble.solvers.agents.transcript import Printed
from stumble.solvers.agents.workspace import changed_files, diff, prepare
from stumble.tasks.project import ProjectTask
from stumble.tasks.project_files import Changes, submission, write_tree

DOCS_FILE = "DOCUMENTATION.md"
_ARGUMENT_BYTES = 120_000
_TEXT_CHARS = 20_000
_TRANSCRIPT_CHARS = 16 << 20


@dataclass(frozen=True)
class AgentResult:
    reply: Reply
    """Its artifacts are `prompt`, `transcript`, `diff` and, where there is one, `stderr`, `model` and
    `stopped`, the limit that ended its work."""
    files: Changes


class AgentFailed(InfraError):
    """The agent could not log in, was rate limited or crashed. `reply` holds what it did and spent."""

    def __init__(self, message: str, reply: Reply | None = None) -> None:
        super().__init__(message)
        self.reply = reply


def run_agent(
    resolved: ResolvedAgent,
    *,
    prompt: str,
    files: Mapping[str, str],
    docs: str | None,
    toolchain: ProjectToolchain | Toolchain,
    sandbox: Sandbox,
    timeout: float,
    web: bool,
    graded: Callable[[str], bool] = lambda path: "/" not in path,
) -> AgentResult:
    """At the time limit, gives what is there. `graded` names the new files that must not be crowded out."""
    agent, start = resolved.agent, dict(files)
    docs_file = next(name for n in range(len(files) + 1) if (name := "_" * n + DOCS_FILE) not in files)
    if docs:
        start[docs_file] = docs
        prompt += f"\n\nThe documentation to work from is in `{docs_file}`."
    with sandbox.folder() as folder, sandbox.folder() as home:
        prepare(folder, start, resolved, sandbox)
        login = shared_files(agent)
        variables = passed_variables(agent)
        write_tree(home, {**_settings(resolved, variables, web), **login})
        command = _command(resolved, prompt, web, folder, toolchain)
        limits = replace(LIMITS, wall_seconds=timeout, cpu_seconds=timeout * (os.cpu_count() or 1) + 60)
        env = {**command.env, **variables, "HOME": str(home)}
        done = sandbox.run(replace(command, env=env, writable=(home,), limits=limits))
        hide_tokens((read_file(home, name) or b"").decode(errors="replace") for name in login)  # if renewed
        changes = changed_files(folder, start, graded)
    if docs:
        changes.pop(docs_file, None)
    return _result(resolved, done, {"prompt": prompt, "diff": diff(start, changes)}, changes)


def agent_submission(result: AgentResult, task: ProjectTask) -> str:
    return submission(task.start, result.files)


def _settings(resolved: ResolvedAgent, variables: Mapping[str, str], web: bool) -> dict[str, str]:
    agent = resolved.agent
    try:
        return {
            path: rendered(text, env=variables, model=agent.model, web=web)
            for path, text in agent.home.items()
        }
    except TemplateError as error:
        raise BadInput(f"{agent.name}: home: {error}; set that variable, and list it in `env`") from None


def _command(
    resolved: ResolvedAgent, prompt: str, web: bool, folder: Path, toolchain: ProjectToolchain | Toolchain
) -> Command:
    agent = resolved.agent
    words = (*resolved.command, *(() if web else agent.web_off or ()))
    as_argument = any("{prompt}" in word for word in words)
    data = prompt.replace("\0", "").encode(errors="replace")
    if as_argument and len(data) > _ARGUMENT_BYTES:
        raise InfraError(
            f"{agent.name}: the prompt is too long for an argument; remove {{prompt}} to use stdin"
        )
    values = {"prompt": data.decode(), "model": agent.model or ""}
    argv = tuple(re.sub(r"\{(prompt|model)\}", lambda match: values[match[1]], word) for word in words)
    # The toolchain comes first, so that the agent's `python` or `node` is the one that grades it.
    folders = os.pathsep.join(filter(None, (toolchain.env.get("PATH"), resolved.env["PATH"]))).split(
        os.pathsep
    )
    path = sorted(dict.fromkeys(folders), key=lambda entry: entry in discovery.SYSTEM_PATH)
    env = {**toolchain.env, **resolved.env, "PATH": os.pathsep.join(path)}
    readable = tuple(dict.fromkeys((*toolchain.readable, *resolved.readable)))
    return Command(argv, folder, b"" if as_argument else data, env, readable, network=True)


def _result(
    resolved: ResolvedAgent, done: Completed, artifacts: dict[str, str], changes: Changes
) -> AgentResult:
    agent, queries = resolved.agent, resolved.agent.transcript
    printed = Printed(agent, *(scrub(data.decode(errors="replace")) for data in (done.stdout, done.stderr)))
    extras = {
        "stderr": clip(printed.stderr, _TEXT_CHARS),
        "model": printed.text(queries.model),
        "stopped": f"at its {'time' if done.cap in ('wall', 'cpu') else done.cap} limit" if done.cap else "",
    }
    artifacts = {**artifacts, "transcript": clip(printed.stdout, _TRANSCRIPT_CHARS)}
    reply = Reply(
        text=clip(printed.text(queries.text) if queries.text else printed.stdout, _TEXT_CHARS),
        stop=Stop.REFUSED if printed.value(queries.refused) is True else Stop.END,
        usage=printed.usage(done.wall_seconds),
        artifacts=artifacts | {name: text for name, text in extras.items() if text},
    )
    if trouble := printed.trouble(exit_code=done.exit_code, stopped=bool(done.cap), worked=bool(changes)):
        raise AgentFailed(f"{agent.name} could not do its work: {clip(trouble, 600)}", reply)
    return AgentResult(reply, changes)
