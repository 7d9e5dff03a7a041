"""Asks languages about the faults in a run: which names were invented, and which codes `explain` knows."""

from collections.abc import Sequence

from stumble.analysis.caveats import incomplete
from stumble.analysis.faults import FaultLog
from stumble.analysis.fixes import Fixes, rank
from stumble.analysis.results import gather, pin_warnings
from stumble.analysis.source import Source
from stumble.core.verdict import Diagnostic
from stumble.store import Store


class Interpreter:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.warnings: list[str] = []

    def unknown_name(self, run_id: str, language: str, diagnostic: Diagnostic) -> str | None:
        return None

    def explains(self, run_id: str, language: str, code: str) -> bool | None:
        return None


def find_fixes(source: Source, runs: str | Sequence[str]) -> Fixes:
    interpreter = Interpreter(source.store)
    log = FaultLog(interpreter.unknown_name)
    results = gather(source, runs, log.watch)
    ranked = rank(source, results, log, interpreter.explains)
    warnings = [*incomplete(results.sheets.values()), *pin_warnings(results.runs), *interpreter.warnings]
    return Fixes(ranked, dict(log.unnamed), warnings)
