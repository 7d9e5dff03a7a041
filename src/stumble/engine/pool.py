"""Grades many things at once, for jobs that ask no solver."""

from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

import anyio
from anyio.from_thread import start_blocking_portal

from stumble.engine.grader import Grader
from stumble.engine.judge import Judge
from stumble.engine.kit import Kit
from stumble.store import Store

T = TypeVar("T")


def for_each(
    kit: Kit,
    items: Iterable[T],
    work: Callable[[Grader, T], Awaitable[None]],
    store: Store | None = None,
    judge: Judge | None = None,
) -> None:
    """Call `work` on every item, keeping each core busy. `store` holds the verdict cache, if there is one."""
    queue, grader = iter(items), Grader(kit, store, judge)

    async def worker() -> None:
        for item in queue:
            await work(grader, item)
            await anyio.lowlevel.checkpoint()

    async def run_all() -> None:
        try:
            async with anyio.create_task_group() as workers:
                for _ in range(2 * kit.executor.width):
                    workers.start_soon(worker)
        except ExceptionGroup as group:
            raise group.exceptions[0] from None

    with start_blocking_portal() as portal:
        running = portal.start_task_soon(run_all)
        try:
            running.result()
        finally:
            running.cancel()
