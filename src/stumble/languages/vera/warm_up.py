"""Does once, before the first fork, what every Vera command would do for itself."""

import gc
import pickle
from contextlib import suppress
from functools import cache
from importlib import import_module

_MODULES = ("checker.eq_ability", "codegen", "resolver", "verifier", "runtime.traps")
_PROGRAM = """
public fn main(@Unit -> @Unit) requires(true) ensures(true) effects(<IO>) { IO.print(show(Some(1))) }
"""


def _parse_the_prelude_once() -> None:
    """Vera parses it three times in each command. Every use still gets a tree of its own."""
    prelude = import_module("vera.prelude")
    parse = prelude._parse_source
    pickled = cache(lambda source: pickle.dumps(parse(source)))
    vars(prelude)["_parse_source"] = lambda source: pickle.loads(pickled(source))
    try:
        tree = import_module("vera.parser").parse(_PROGRAM)
        program = import_module("vera.transform").transform(tree)
        import_module("vera.checker").typecheck(program, _PROGRAM)
        import_module("vera.codegen").compile(program, source=_PROGRAM)
    except Exception:
        vars(prelude)["_parse_source"] = parse
        raise


def main() -> None:
    # Only speed is at stake, so a build of Vera whose insides differ must not fail here.
    for name in ("wasmtime", *(f"vera.{module}" for module in _MODULES)):
        with suppress(Exception):
            import_module(name)
    with suppress(Exception):
        _parse_the_prelude_once()
    gc.set_threshold(100_000)


if __name__ == "preload":
    main()
