"""Asks languages about the faults in a run: which names were invented, and which codes `explain` knows."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from stumble.analysis.caveats import incomplete
from stumble.analysis.faults import FaultLog
from stumble.analysis.fixes import Fixes, rank
from stumble.analysis.results import gather, pin_warnings
from stumble.analysis.source import Source
from stumble.core.errors import StumbleError
from stumble.core.verdict import Diagnostic
from stumble.store import Store

if TYPE_CHECKING:
    from stumble.languages import Language, Toolchain
    from stumble.sandbox import Sandbox


class Interpreter:
    """Languages and sandboxes are loaded only once a diagnostic calls for them."""

    def __init__(self, store: Store, stack: ExitStack) -> None:
        self._store, self._stack = store, stack
        self._language = cache(self._pinned)
        self._toolchain = cache(self._resolve)
        self._sandbox = cache(self._open)
        self.unknown_name = lru_cache(4096)(self._unknown_name)
        self.warnings: list[str] = []

    def _unknown_name(self, run_id: str, name: str, diagnostic: Diagnostic) -> str | None:
        language = self._language(run_id, name)
        return language.unknown_name(diagnostic) if language else None

    def explains(self, run_id: str, name: str, code: str) -> bool | None:
        from stumble.languages import explain

        toolchain = self._toolchain(run_id, name)
        return explain(toolchain, code, self._sandbox()) is not None if toolchain else None

    def _pinned(self, run_id: str, name: str) -> "Language | None":
        from stumble.languages import Language, bundled_languages, load_language

        if text := self._store.pinned_text(run_id, f"language:{name}"):
            return Language.model_validate_json(text)
        return load_language(name) if name in bundled_languages() else None

    def _resolve(self, run_id: str, name: str) -> "Toolchain | None":
        """From the manifest on this machine: a pinned one may have come in a stranger's bundle."""
        pinned = self._language(run_id, name)
        if not (pinned and pinned.explain):
            return None
        from stumble.engine.origin import source_of
        from stumble.languages import load_language, resolve_toolchain

        run = self._store.run(run_id)
        try:
            toolchain = resolve_toolchain(load_language(source_of(run, "language", name)), self._sandbox())
        except StumbleError as error:
            self.warnings.append(f"The explain command of {name} was not asked: {error}")
            return None
        pin = run.pins.get(f"toolchain:{name}")
        if pin and pin.label != toolchain.version:
            self.warnings.append(
                f"Codes of {pin.label} were put to the explain command of {toolchain.version}."
            )
        return toolchain if toolchain.language.explain else None

    def _open(self) -> "Sandbox":
        from stumble.sandbox import open_sandbox

        return self._stack.enter_context(closing(open_sandbox(hidden=[self._store.folder])))


@contextmanager
def interpreting(store: Store) -> Iterator[Interpreter]:
    with ExitStack() as stack:
        yield Interpreter(store, stack)


def find_fixes(source: Source, runs: str | Sequence[str]) -> Fixes:
    with interpreting(source.store) as interpreter:
        log = FaultLog(interpreter.unknown_name)
        results = gather(source, runs, log.watch)
        ranked = rank(source, results, log, interpreter.explains)
    warnings = [*incomplete(results.sheets.values()), *pin_warnings(results.runs), *interpreter.warnings]
    return Fixes(ranked, dict(log.unnamed), warnings)
