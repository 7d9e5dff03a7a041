"""`vera run` in two halves, so that a solution is compiled once and run for each case.

`vera run` itself would also refuse arguments to `main`, and add a newline to what the program prints.
"""

import json
import pickle
import sys
from importlib import import_module
from typing import Any

BUILT = "solution.pickle"


def build(path: str, entry: str) -> int:
    cli, codegen, wasmtime = map(import_module, ("vera.cli", "vera.codegen", "wasmtime"))

    def save(compiled: Any, **_: object) -> None:
        config = wasmtime.Config()
        config.wasm_exceptions = True
        config.parallel_compilation = False
        machine_code = wasmtime.Module(wasmtime.Engine(config), compiled.wat).serialize()
        with open(BUILT, "wb") as file:
            pickle.dump((compiled, bytes(machine_code)), file)
        print(json.dumps({"ok": True}))
        sys.exit(0)

    vars(codegen)["execute"] = save
    return int(cli.cmd_run(path, as_json=True, fn_name=entry))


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
        print("\n" + json.dumps({"ok": False, "diagnostics": [diagnostic]}), file=sys.stderr)
        return 1
    return int(done.exit_code or 0)


if __name__ == "__main__":
    action, *rest = sys.argv[1:]
    if action == "build":
        sys.exit(build(*rest))
    sys.exit(run("main", [], rest) if action == "run" else run("stumble_main", [int(rest[0])], []))
