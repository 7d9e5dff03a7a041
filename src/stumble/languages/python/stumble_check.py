"""Compiles a file without running it, and reports as Python does."""

import sys
import traceback


def main(path: str) -> None:
    with open(path, "rb") as file:
        source = file.read()
    try:
        compile(source, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        if not getattr(error, "lineno", None):
            print(f'  File "{path}"', file=sys.stderr)
        sys.exit("".join(traceback.format_exception_only(error)).rstrip("\n"))


if __name__ == "__main__":
    main(sys.argv[1])
