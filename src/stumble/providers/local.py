"""A model on this machine, run by mistralrs in a child process, one request at a time."""

import json
import re
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import anyio
from anyio.abc import Process
from anyio.streams.buffered import BufferedByteReceiveStream

from stumble.core.trial import Message, Reply, Stop, Usage
from stumble.providers.base import ProviderDown, Transient
from stumble.providers.entry import ModelEntry
from stumble.providers.local_files import download

_STOPS = {"stop": Stop.END, "length": Stop.TRUNCATED}
_DIED = (anyio.IncompleteRead, anyio.BrokenResourceError, OSError)


class Local:
    def __init__(self, entry: ModelEntry, progress: Callable[[str], None]) -> None:
        if find_spec("mistralrs") is None:
            raise ModuleNotFoundError("No module named 'mistralrs'")
        self._entry, self._progress = entry, progress
        self._model = download(entry, progress)
        self._turn = anyio.Lock()
        self._worker: _Worker | None = None

    async def ask(self, messages: Sequence[Message]) -> Reply:
        limit = self._entry.token_limit
        if self._model.window is not None:
            limit = min(limit, self._model.window - self._model.count(messages))
        if limit <= 0:
            return Reply("", Stop.TRUNCATED, Usage(output_tokens=0, cost_usd=0.0))
        async with self._turn:
            try:
                worker = self._worker or await self._load()
                return await self._generate(worker, messages, limit)
            except BaseException:  # cancellation too: the worker would go on with a reply that nobody reads
                await self.aclose()
                raise

    async def aclose(self) -> None:
        worker, self._worker = self._worker, None
        if worker is not None:
            await worker.end()

    async def _load(self) -> "_Worker":
        self._progress(f"Loading {self._entry.model_id}")
        self._worker = worker = _Worker()
        try:
            await worker.start(self._model.folder)
        except _DIED:
            raise ProviderDown(
                f"{self._entry.model}: mistralrs could not load it ({await worker.last_words()}); "
                "choose a smaller or more common model, or serve it as openai-compatible/"
            ) from None
        return worker

    async def _generate(self, worker: "_Worker", messages: Sequence[Message], limit: int) -> Reply:
        turns = [{"role": message.role, "content": message.content} for message in messages]
        started = time.monotonic()
        try:
            await worker.send(messages=turns, max_tokens=limit, temperature=self._entry.pin()["temperature"])
            events = [await worker.receive()]
            while not events[-1]["finish"]:
                events.append(await worker.receive())
        except _DIED:
            raise Transient(f"{self._entry.model}: mistralrs stopped ({await worker.last_words()})") from None
        last = events[-1]
        if last["finish"] not in _STOPS:
            raise Transient(f"{self._entry.model}: the reply ended with {last['finish']!r}")
        text, reasoning = ("".join(event[part] for event in events) for part in ("text", "reasoning"))
        usage = Usage(
            input_tokens=last["input_tokens"],
            output_tokens=last["output_tokens"],
            cost_usd=0.0,
            seconds=time.monotonic() - started,
        )
        return Reply(text, _STOPS[last["finish"]], usage, {"reasoning": reasoning} if reasoning else {})


class _Worker:
    def __init__(self) -> None:
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (open until `end`)
        self._process: Process | None = None

    async def start(self, folder: Path) -> None:
        script = Path(__file__).with_name("local_worker.py")
        # In a session of its own, so that Ctrl-C reaches only Stumble, and is not taken for a crash.
        self._process = await anyio.open_process(
            [sys.executable, "-P", script, folder], stderr=self._log, start_new_session=True
        )
        assert self._process.stdout
        self._lines = BufferedByteReceiveStream(self._process.stdout)
        await self.receive()

    async def send(self, **request: Any) -> None:
        assert self._process and self._process.stdin
        await self._process.stdin.send(json.dumps(request).encode() + b"\n")

    async def receive(self) -> Any:
        return json.loads(await self._lines.receive_until(b"\n", 1 << 24))

    async def last_words(self) -> str:
        if self._process is not None:
            with anyio.move_on_after(5):  # it closes its pipe before it prints why
                await self._process.wait()
        self._log.seek(0)
        lines = self._log.read().decode(errors="replace").splitlines()
        errors = (line for line in reversed(lines) if re.match(r"[\w.]*(Error|Exception)\b", line))
        return next(errors, "it was killed, perhaps for lack of memory")[:400]

    async def end(self) -> None:
        self._log.close()
        if self._process is not None:
            with suppress(ProcessLookupError):
                self._process.kill()
            with anyio.CancelScope(shield=True):
                await self._process.aclose()
