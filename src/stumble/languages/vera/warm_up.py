"""Does once, before the first fork, what every Vera command would do for itself."""

import importlib
from contextlib import suppress

_MODULES = ("checker", "codegen", "resolver", "verifier", "reconcile", "runtime.traps")
_PROGRAM = """
public fn main(@Unit -> @Unit) requires(true) ensures(true) effects(<IO>) { IO.print(show(Some(1))) }
"""


def main() -> None:
    # Only speed is at stake, so a build of Vera whose insides differ must not fail here.
    for name in ("wasmtime", "pickle", *(f"vera.{module}" for module in _MODULES)):
        with suppress(Exception):
            importlib.import_module(name)
    with suppress(Exception):
        tree = importlib.import_module("vera.parser").parse(_PROGRAM)
        program = importlib.import_module("vera.transform").transform(tree)
        importlib.import_module("vera.checker").typecheck(program, _PROGRAM)
        importlib.import_module("vera.codegen").compile(program, source=_PROGRAM)


main()
