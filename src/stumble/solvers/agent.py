"""An agent CLI, as a solver. It has one attempt, since it runs a loop of its own."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from stumble.core.hashing import data_hash
from stumble.core.run import Pin
from stumble.core.trial import Message, Reply
from stumble.grading.project import ProjectToolchain
from stumble.languages import Toolchain
from stumble.sandbox import Sandbox
from stumble.solvers.agents import ResolvedAgent, agent_submission, run_agent
from stumble.solvers.base import CODE, Assignment, Solver
from stumble.tasks.project import ProjectTask
from stumble.tasks.suite import Task


@dataclass(frozen=True)
class AgentJob:
    agent: ResolvedAgent
    task: Task
    toolchain: Toolchain | ProjectToolchain
    prompt: str
    docs: str
    timeout: float
    web: bool

    def run(self, sandbox: Sandbox) -> Reply:
        task, toolchain = self.task, self.toolchain
        graded: Callable[[str], bool]
        if isinstance(task, ProjectTask):
            files, graded = task.start, task.is_graded
        else:
            assert isinstance(toolchain, Toolchain)
            solution = toolchain.language.solution_file
            files, graded = {name: data.decode() for name, data in toolchain.files().items()}, solution.__eq__
        result = run_agent(
            self.agent,
            prompt=self.prompt,
            files=files,
            docs=self.docs,
            toolchain=toolchain,
            sandbox=sandbox,
            timeout=self.timeout,
            web=self.web,
            graded=graded,
        )
        code = agent_submission(result, task) if isinstance(task, ProjectTask) else result.files.get(solution)
        return replace(result.reply, artifacts={**result.reply.artifacts, CODE: code or ""})


class AgentSolver(Solver):
    reads_docs = True
    has_workspace = True

    def __init__(
        self,
        agent: ResolvedAgent,
        timeout: float,
        web: bool,
        toolchain_for: Callable[[Assignment], Toolchain | ProjectToolchain],
        launch: Callable[[AgentJob], Awaitable[Reply]],
    ) -> None:
        self.name = self.provider = agent.agent.name
        self.web = web or not agent.agent.can_turn_web_off
        self._agent, self._timeout, self._toolchain_for, self._launch = agent, timeout, toolchain_for, launch

    async def ask(self, assignment: Assignment, messages: Sequence[Message]) -> Reply:
        toolchain, prompt = self._toolchain_for(assignment), messages[-1].content
        job = AgentJob(
            self._agent, assignment.task, toolchain, prompt, assignment.docs, self._timeout, self.web
        )
        return await self._launch(job)

    def pin(self, assignment: Assignment) -> tuple[str, Pin]:
        agent = self._agent
        label = f"{agent.version}, web {'on' if self.web else 'off'}, {self._timeout:g} s"
        return f"agent:{self.name}", Pin(data_hash((agent.agent.pin(), agent.fingerprint, label)), label)

    def worst_cost(self, messages: Sequence[Message]) -> float | None:
        return None
