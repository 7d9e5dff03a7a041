"""Checks, before money is spent, all that a run would need."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import anyio
from anyio.from_thread import start_blocking_portal

from stumble.core.errors import StumbleError
from stumble.core.trial import Message, Mode, Reply, Stop
from stumble.engine.budget import Budget
from stumble.engine.entrants import load_prompts
from stumble.engine.kit import Kit
from stumble.engine.plan import DocsKey, Entrant, assign, assignments
from stumble.engine.requests import Requests
from stumble.languages import bundled_languages, load_language
from stumble.providers import check_fits, estimate_tokens
from stumble.solvers.agents import load_agent, resolve_agent
from stumble.solvers.model import ModelSolver
from stumble.tasks.project import ProjectTask
from stumble.workflows.checks import Check, Checked, check
from stumble.workflows.prove_language import prove_language

_RETRIES = 1


def preflight(kit: Kit) -> Checked:
    _ = kit.suites, kit.manifests  # a wrong name is bad input, not a failed check
    agents = [load_agent(kit.grid.path(name)) for name in kit.grid.agents]
    try:
        sandbox = kit.sandbox
    except StumbleError as error:
        return Checked((check("sandbox", "opens", False, str(error)),))
    checks = [
        Check(
            f"sandbox: {sandbox.name}",
            item.what,
            "ok" if item.enforced else "note",
            _enforced(item.enforced, item.how),
        )
        for item in sandbox.guarantees()
    ]
    checks += _toolchains(kit)
    for agent in agents:
        try:
            checks.append(check("agents", agent.name, True, resolve_agent(agent, sandbox).version))
        except StumbleError as error:
            checks.append(check("agents", agent.name, False, str(error)))
    entrants = [Entrant(ModelSolver(model, kit.say), model) for model in kit.grid.models]
    judges = [Entrant(ModelSolver(kit.grid.judge, kit.say))] if kit.grid.judge else []
    models = {e.solver.name: e for e in (*judges, *entrants)}
    checks += _models(kit, list(models.values()))
    return Checked(tuple(checks))


def _enforced(enforced: bool, how: str) -> str:
    return how if enforced else f"not enforced: {how}"


def _toolchains(kit: Kit) -> Iterator[Check]:
    """Each language that is named is proven. With none named, the bundled ones are only looked for."""
    projects = {
        task.toolchain_name: assign(suite.name, task, None, Mode.FULL_SPEC, "none")
        for suite in kit.suites
        for task in suite.tasks
        if isinstance(task, ProjectTask)
    }
    for name, assignment in projects.items():
        try:
            yield check("toolchains", name, True, kit.toolchain_for(assignment).version)
        except StumbleError as error:
            yield check("toolchains", name, False, str(error))
    if kit.grid.languages or kit.grid.targets:
        for language in kit.manifests.values():
            for step in prove_language(language, kit.sandbox):
                yield check(f"language: {language.name}", step.name, step.ok, step.detail)
        return
    for name in () if projects else bundled_languages():
        try:
            yield check("toolchains", name, True, kit.toolchain(load_language(name)).version)
        except StumbleError as error:
            yield Check("toolchains", name, "note", str(error))


def _models(kit: Kit, entrants: list[Entrant]) -> list[Check]:
    if not entrants:
        return []
    checks: list[Check] = []
    docs: dict[DocsKey, str] = {}
    prompts: dict[str, list[Sequence[Message]]] = {entrant.solver.name: [] for entrant in entrants}
    templates = load_prompts(kit.grid)
    try:
        asked = [(t, a) for t, a in assignments(kit, kit.suites) if not a.lacking]
    except StumbleError as error:
        return [check("models", "have a task to answer", False, str(error))]
    for target, assignment in asked:
        if (key := (assignment.cell.language, assignment.cell.context)) not in docs:
            docs[key] = ""
            try:
                docs[key] = kit.docs(assignment)
                checks.append(
                    check(
                        "contexts",
                        "/".join(key),
                        True,
                        f"about {estimate_tokens(docs[key]):,} tokens" if docs[key] else "no docs",
                    )
                )
            except StumbleError as error:
                checks.append(check("contexts", "/".join(key), False, str(error)))
        prompt = templates.opening(replace(assignment, docs=docs[key]))
        for entrant in entrants:
            prompts[entrant.solver.name] += [prompt] * entrant.takes(target, assignment)
    solvers = [entrant.solver for entrant in entrants if isinstance(entrant.solver, ModelSolver)]
    with start_blocking_portal() as portal:
        return checks + portal.call(_try_all, kit, solvers, prompts)


async def _try_all(
    kit: Kit, solvers: list[ModelSolver], prompts: dict[str, list[Sequence[Message]]]
) -> list[Check]:
    grid = kit.grid.model_copy(update={"retries": min(kit.grid.retries, _RETRIES)})
    requests = Requests(grid, Budget(grid.budget, 0.0), kit.say, lambda usd: None)
    results: dict[str, Check] = {}

    async def try_one(solver: ModelSolver) -> None:
        by_length = sorted(prompts[solver.name], key=lambda prompt: sum(len(m.content) for m in prompt))
        try:
            if not by_length:
                raise StumbleError("it answers none of the selected tasks")
            solver.connect()
            check_fits(solver.entry, by_length[-1])
            reply = await requests.ask(solver, by_length[0])
            results[solver.name] = Check(
                "models", solver.name, "ok" if reply.stop is Stop.END else "note", _answered(reply)
            )
        except StumbleError as error:
            results[solver.name] = check("models", solver.name, False, str(error))
        finally:
            await solver.aclose()

    async with anyio.create_task_group() as group:
        for solver in solvers:
            group.start_soon(try_one, solver)
    return [results[solver.name] for solver in solvers]


def _answered(reply: Reply) -> str:
    usage = reply.usage
    how = {Stop.END: "answered", Stop.TRUNCATED: "was cut off by its token limit", Stop.REFUSED: "refused"}
    tokens = (
        ""
        if usage.output_tokens is None
        else f", {usage.input_tokens} tokens in and {usage.output_tokens} out"
    )
    price = "price unknown" if usage.cost_usd is None else f"${usage.cost_usd:.4f}"
    return f"{how[reply.stop]} in {usage.seconds or 0:.1f} s{tokens}, {price}"
