"""Compares what was printed with what was expected, as bytes, and names what the eye would miss."""

import unicodedata


def same_output(got: bytes, expected: bytes, match: str = "exact") -> bool:
    if match == "tokens":
        return got.split() == expected.split()
    if match == "lines":
        return _lines(got) == _lines(expected)
    return got == expected


def _lines(data: bytes) -> list[bytes]:
    return [line.rstrip() for line in data.rstrip().split(b"\n")]


def invisible_difference(got: bytes, expected: bytes) -> str:
    try:
        text, wanted = got.decode(), expected.decode()
    except UnicodeDecodeError as error:
        return f"the output is not valid UTF-8 at byte {error.start + 1}"
    if text == wanted:
        return ""
    differences = (
        (not text, "nothing was printed"),
        (text + "\n" == wanted, "the last newline is missing"),
        (
            text.replace("\r\n", "\n") == wanted,
            "lines end in a carriage return and a newline (\\r\\n), not \\n",
        ),
        (text.rstrip("\n") == wanted.rstrip("\n"), "the number of newlines at the end differs"),
        (text.removeprefix("\ufeff") == wanted, "the output starts with a byte order mark"),
        (_lines(got) == _lines(expected), "only the space at the ends of lines differs"),
        (text.split() == wanted.split(), "only the spacing differs"),
        (_visible(text) == _visible(wanted), "only invisible characters or the form of accents differ"),
    )
    return next((note for applies, note in differences if applies), "")


def _visible(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFC", text) if c.isprintable() or c == "\n")
