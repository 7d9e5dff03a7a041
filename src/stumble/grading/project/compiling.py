"""The compile grader, and its cache."""

import contextlib
import json
import tempfile
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

from stumble.core.errors import InfraError
from stumble.core.folders import cache_folder
from stumble.core.hashing import data_hash
from stumble.core.text import clip
from stumble.core.verdict import Diagnostic, Outcome
from stumble.grading.project.checks import Failure
from stumble.grading.project.workspace import Bench, Ran
from stumble.languages.diagnostics import read_output
from stumble.languages.manifest import Reader
from stumble.tasks.project_files import matches, matching
from stumble.tasks.project_graders import Compile

_OUTPUT_CHARS = 20_000


@dataclass(frozen=True)
class Built:
    outputs: dict[str, str]
    failure: Failure | None = None
    diagnostics: tuple[Diagnostic, ...] = ()


def build(step: Compile, files: Mapping[str, str], bench: Bench) -> Built:
    ran = _run(step, matching(files, step.inputs or ("*",)), bench)
    absent = [pattern for pattern in step.outputs if pattern[:1] != "!" and not matching(ran.kept, [pattern])]
    if not (ran.exit_code or ran.cap or absent):
        return Built(ran.kept)
    diagnostics = read_output(Reader(pattern=step.errors), ran.output, "compile").diagnostics
    if ran.cap:
        got = f"the compile was stopped at its limit on {ran.cap}"
    elif not ran.exit_code:
        got = f"the compile ended without making {absent[0]}"
    else:
        got = diagnostics[0].message if diagnostics else ran.output or f"exit code {ran.exit_code}"
    output = clip(ran.output, _OUTPUT_CHARS) or got
    outcome = ran.stopped or Outcome.CHECK_FAILED
    return Built({}, Failure(step.failure_mode, "it compiles", got, outcome, output=output), diagnostics)


def _run(step: Compile, files: Mapping[str, str], bench: Bench) -> Ran:
    entry = _entry(step, files, bench) if step.inputs and bench.cache else None
    if entry:
        with contextlib.suppress(OSError, ValueError, TypeError):
            kept = Ran(**json.loads(entry.read_text()))
            if not (kept.exit_code and step.has_crashed(kept.output)):
                return kept
    ran = bench.run(step, files, lambda path: matches(path, step.outputs))
    if ran.exit_code < 0 and not ran.cap:
        name = bench.toolchain.name
        raise InfraError(f"the {name} toolchain died of signal {-ran.exit_code}: {clip(ran.output, 1000)}")
    if entry and not ran.cap:
        _remember(entry, ran)
    return ran


def _entry(step: Compile, files: Mapping[str, str], bench: Bench) -> Path:
    toolchain = bench.toolchain
    compiler = [toolchain.version, toolchain.installed, matching(toolchain.tools, step.tools)]
    key = data_hash([step.command, step.outputs, files, compiler, bench.limits_for(step).memory_mb])
    return cache_folder() / "compiles" / f"{key}.json"


def _remember(entry: Path, ran: Ran) -> None:
    with contextlib.suppress(OSError):  # without the cache it is only slower
        entry.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=entry.parent, delete=False) as file:
            json.dump(asdict(ran), file)
        Path(file.name).replace(entry)
