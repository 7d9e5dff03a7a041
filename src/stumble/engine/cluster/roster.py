"""Which of a cluster's workers have been checked and found fit. No other is sent a job."""
# mypy: allow-untyped-calls

import pickle
import threading
import time
import uuid
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from distributed import Client, Future

from stumble.core.errors import BadInput, InfraError
from stumble.engine.cluster import worker
from stumble.engine.cluster.needs import Need
from stumble.engine.cluster.worker import build

LOOK_SECONDS = 1.0
_PATIENCE_SECONDS = 60
"""How long a cluster may be without a fit worker, as it is while its only one starts again."""
_MOST_LISTED = 5


@dataclass(frozen=True)
class _Call:
    """Made by being unpickled, so the scheduler handles only bytes and needs no Stumble."""

    function: Callable[..., Any]
    args: tuple[Any, ...]

    def __reduce__(self) -> tuple[Any, ...]:
        return self.function, self.args


def submit(client: Client, workers: Iterable[str], function: Callable[..., Any], *args: Any) -> Future[Any]:
    key, call = f"stumble_{function.__name__}-{uuid.uuid4().hex}", pickle.dumps(_Call(function, args))
    future: Future[Any] = client.submit(pickle.loads, call, key=key, workers=list(workers))
    return future


class Roster:
    def __init__(self, client: Client, session: worker.Session, say: Callable[[str], None]) -> None:
        self._client, self._session, self._say = client, session, say
        self._lock = threading.Lock()
        self._requests: list[bytes] = []
        self._checks: dict[str, list[Future[Any]]] = {}
        self._faults: dict[str, str | None] = {}
        """Of the workers whose checks are done."""
        self._threads: dict[str, int] = {}
        self._looked = self._manned = time.monotonic()

    def require(self, needs: dict[int, Need]) -> None:
        """Check every worker now. Raises BadInput unless all that have been at work so far are fit."""
        with self._lock:
            left_out = {address for address, fault in self._faults.items() if fault}
            self._requests.append(pickle.dumps((self._session, needs)))
            self._faults = {address: self._faults[address] for address in left_out}
            self._look()
            if not self._threads:
                self._say("Waiting for a worker to join the cluster.")
            while not self._threads or self._threads.keys() - self._faults.keys():
                self._check_manned()
                time.sleep(0.1)
                self._look()
            faults = [
                f"  {at}: {fault}" for at, fault in self._faults.items() if fault and at not in left_out
            ]
        if faults:
            head = f"{len(faults)} of the cluster's {len(self._threads)} workers cannot do this work:"
            raise BadInput("\n".join([head, *faults[:_MOST_LISTED]]))

    def fit(self) -> dict[str, int]:
        """Each fit worker's threads. Raises InfraError once there has been none for too long."""
        with self._lock:
            if time.monotonic() - self._looked >= LOOK_SECONDS:
                for address in self._look():
                    self._say(f"warning: worker {address} is left out: {self._faults[address]}")
            fit = {address: self._threads[address] for address, fault in self._faults.items() if not fault}
            if not fit:
                self._check_manned()
            return fit

    def has_any(self, addresses: Iterable[str]) -> bool:
        self.fit()
        return not self._threads.keys().isdisjoint(addresses)

    def forget(self, address: str) -> None:
        """Have this worker checked again."""
        with self._lock:
            if address in self._faults:
                del self._faults[address], self._checks[address]

    def _check_manned(self) -> None:
        if time.monotonic() - self._manned > _PATIENCE_SECONDS:
            raise InfraError(f"the cluster has had no fit worker for {_PATIENCE_SECONDS} s; start one")

    def _look(self) -> list[str]:
        """Returns the workers that have just been found unfit."""
        self._threads = self._live()
        self._faults = {at: fault for at, fault in self._faults.items() if at in self._threads}
        self._checks = {at: self._checks.get(at, []) for at in self._threads}
        unfit = []
        for address in self._threads.keys() - self._faults.keys():
            checks = self._checks[address]
            for request in self._requests[len(checks) :]:
                checks.append(submit(self._client, [address], worker.check, build(), request))
            if all(check.done() for check in checks):
                self._faults[address] = fault = next(filter(None, map(_fault, checks)), None)
                unfit += [address] if fault else []
        self._looked = time.monotonic()
        if not all(self._faults.get(address) for address in self._threads):
            self._manned = self._looked
        return unfit

    def _live(self) -> dict[str, int]:
        try:
            if self._client.status == "running":
                return dict(self._client.nthreads())
        except OSError:
            pass
        raise InfraError("the connection to the scheduler was lost")


def _fault(check: Future[Any]) -> str | None:
    try:
        fault: str | None = check.result(timeout=10)
    except ImportError as error:
        return f"it cannot import Stumble ({error}); install it there"
    except Exception as error:
        return f"its check failed: {error!r}"
    return fault
