CLOSERS = {"(": ")", "[": "]", "{": "}"}


def unquoted(source: str) -> str:
    pieces = source.split("'")
    if len(pieces) % 2 == 0:
        raise ValueError("a quotation is never closed")
    return "".join(pieces[::2])


def bracket_depth(source: str) -> int:
    expected: list[str] = []
    deepest = 0
    for character in unquoted(source):
        if character in CLOSERS:
            expected.append(CLOSERS[character])
            deepest = max(deepest, len(expected))
        elif character in CLOSERS.values() and (not expected or expected.pop() != character):
            raise ValueError(f"unexpected {character}")
    if expected:
        raise ValueError("a bracket is never closed")
    return deepest
