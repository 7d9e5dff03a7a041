"""The executor that sends jobs to a Dask cluster."""
# mypy: allow-untyped-calls

import copyreg
import io
import math
import pickle
import time
import uuid
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from pathlib import Path
from typing import Any, cast

import anyio
from distributed import Client, Future, KilledWorker

from stumble.core.errors import InfraError, StumbleError
from stumble.engine.cluster import worker
from stumble.engine.cluster.needs import need_of
from stumble.engine.cluster.roster import LOOK_SECONDS, Roster, submit
from stumble.engine.executor import Installed, Job, Source, T

_CONNECT_SECONDS = 10
_TRIES = 4
_JOBS_FOR_A_THREAD = 2
"""One is on its way while another is computed."""


class _Lost(Exception):
    """The job's worker has gone, and its work with it."""


class ClusterExecutor:
    def __init__(
        self, address: str, sandbox: str, hidden: Sequence[Path], say: Callable[[str], None]
    ) -> None:
        self._client = _connect(address)
        self._session = worker.Session(uuid.uuid4().hex, sandbox, (*hidden, *worker.tls_files()))
        self._roster = Roster(self._client, self._session, say)
        self._stand_ins: dict[type, Callable[[Any], Any]] = dict(copyreg.dispatch_table)
        self._agents: Counter[str] = Counter()
        self._threads = anyio.CapacityLimiter(math.inf)
        self.width = 0

    def require(self, wanted: Sequence[tuple[Source, Installed]]) -> None:
        needs = {id(found): need_of(source, found, self._session.hidden) for source, found in wanted}
        self._stand_ins |= {type(found): self._stand_in for _, found in wanted}
        self._roster.require(needs)
        self.width = _JOBS_FOR_A_THREAD * sum(self._roster.fit().values())

    async def compute(self, job: Job[T]) -> T:
        return await anyio.to_thread.run_sync(
            self._run, job, False, abandon_on_cancel=True, limiter=self._threads
        )

    async def wait_on(self, job: Job[T]) -> T:
        return await anyio.to_thread.run_sync(
            self._run, job, True, abandon_on_cancel=True, limiter=self._threads
        )

    def close(self) -> None:
        self._client.close()

    def _stand_in(self, found: Installed) -> tuple[Any, ...]:
        return worker.installed, (self._session.id, id(found))

    def _run(self, job: Job[T], waits: bool) -> T:
        request = io.BytesIO()
        pickler = pickle.Pickler(request)
        pickler.dispatch_table = self._stand_ins
        pickler.dump(job)
        for _ in range(_TRIES):
            try:
                return cast(T, self._try(request.getvalue(), waits))
            except _Lost:
                continue
        raise InfraError(f"the job lost its worker {_TRIES} times")

    def _try(self, request: bytes, waits: bool) -> Any:
        while not (fit := self._roster.fit()):
            time.sleep(0.1)
        # Dask counts a job that waits as no load, and would give them all to one worker.
        agents = [min(fit, key=lambda address: self._agents[address] / fit[address])] if waits else []
        workers = agents or list(fit)
        self._agents.update(agents)
        try:
            future = submit(self._client, workers, worker.work, self._session.id, request, waits)
            result = self._result(future, workers)
        finally:
            self._agents.subtract(agents)
        if isinstance(result, worker.Unchecked):
            self._roster.forget(result.address)
            raise _Lost
        if isinstance(result, StumbleError):
            raise result
        return result

    def _result(self, future: Future[Any], workers: list[str]) -> Any:
        """Dask itself moves a job from a lost worker to another of `workers`, while one is left."""
        while True:
            try:
                return future.result(timeout=LOOK_SECONDS)
            except TimeoutError:
                if not self._roster.has_any(workers):
                    raise _Lost from None
            except (KilledWorker, CancelledError, OSError):
                raise _Lost from None


def _connect(address: str) -> Client:
    try:
        return Client(address, timeout=_CONNECT_SECONDS, set_as_default=False, name="stumble")
    except (OSError, RuntimeError, TypeError, ValueError, ImportError) as error:
        cure = (
            "check that it is running, and for tls:// the `distributed.comm.tls` keys of Dask's configuration"
        )
        raise InfraError(
            f"cannot reach the scheduler at {address} ({error.__cause__ or error}); {cure}"
        ) from None
