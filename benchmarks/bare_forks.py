"""The limit for any harness: one fork for each program, with no sandbox, no limits and no store."""

import json
import os
import sys

PRELOADED = ("collections", "copy", "hashlib", "math", "random", "re", "string", "typing")


def main(path: str, cores: int) -> None:
    for name in PRELOADED:
        __import__(name)
    with open(path) as file:
        programs = json.load(file)
    for number, program in enumerate(programs):
        if number >= cores and os.wait()[1]:
            sys.exit("a program failed")
        if not os.fork():
            exec(program, {})
            os._exit(0)
    if any(os.wait()[1] for _ in programs[:cores]):
        sys.exit("a program failed")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
