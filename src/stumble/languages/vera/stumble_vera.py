"""`vera run` in two halves, so that a solution is compiled once and run for each case.

`vera run` itself would also refuse arguments to `main`, and add a newline to what the program prints.
"""

import json
import pickle
import re
import sys
from importlib import import_module
from typing import Any

BUILT = "solution.pickle"
_COLLECTOR_BYTES = 1 << 15  # Room for the stack of roots that follows the strings.


class _Compiled(BaseException):
    """Carries the module out of `vera run`, past its handlers, just before it would run."""


def build(path: str, entry: str) -> int:
    cli, codegen, wasmtime = map(import_module, ("vera.cli", "vera.codegen", "wasmtime"))

    def stop(compiled: Any, **_: object) -> None:
        raise _Compiled(compiled)

    vars(codegen)["execute"] = stop
    try:
        return int(cli.cmd_run(path, as_json=True, fn_name=entry))
    except _Compiled as stopped:
        (compiled,) = stopped.args
    config = wasmtime.Config()
    config.wasm_exceptions = True
    config.parallel_compilation = False
    try:
        machine_code = wasmtime.Module(wasmtime.Engine(config), _roomy(compiled.wat)).serialize()
    except wasmtime.WasmtimeError as error:
        print(_failure({"severity": "error", "description": str(error)}))
        return 1
    with open(BUILT, "wb") as file:
        pickle.dump((compiled, bytes(machine_code)), file)
    print(json.dumps({"ok": True}))
    return 0


def _roomy(wat: str) -> str:
    """Vera gives a module one page of memory, which the strings of a task's cases can overflow."""
    strings = sum(len(data.encode()) for data in re.findall(r"(?m)^ *\(data .*", wat))
    pages = 1 + (strings + _COLLECTOR_BYTES) // (1 << 16)
    return re.sub(r'(\(memory \(export "[^"]+"\)) 1\)', rf"\1 {pages})", wat, count=1)


def run(entry: str, numbers: list[int], args: list[str]) -> int:
    cli, codegen, wasmtime = map(import_module, ("vera.cli", "vera.codegen", "wasmtime"))
    with open(BUILT, "rb") as file:
        compiled, machine_code = pickle.load(file)
    load = wasmtime.Module.deserialize
    vars(wasmtime)["Module"] = lambda engine, _: load(engine, machine_code)
    try:
        done = codegen.execute(compiled, fn_name=entry, args=numbers, cli_args=args, tee_stdout=True)
    except import_module("vera.runtime.traps").WasmTrapError as trap:
        (diagnostic,) = cli.trap_envelope("solution.vera", trap)["diagnostics"]
        diagnostic["frames"] = diagnostic["frames"][:10]
        own = (frame["line_start"] for frame in diagnostic["frames"] if not frame["is_builtin"])
        diagnostic["location"]["line"] = next(own, 0)
    except (RuntimeError, wasmtime.WasmtimeError) as error:
        diagnostic = {"severity": "error", "description": str(error)}
    else:
        return int(done.exit_code or 0)
    print(f"\n{_failure(diagnostic)}", file=sys.stderr)
    return 1


def _failure(diagnostic: object) -> str:
    return json.dumps({"ok": False, "diagnostics": [diagnostic]})


if __name__ == "__main__":
    action, *rest = sys.argv[1:]
    if action == "build":
        sys.exit(build(*rest))
    sys.exit(run("main", [], rest) if action == "run" else run("stumble_main", [int(rest[0])], []))
