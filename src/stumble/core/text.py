"""Reads text files as people save them: with a BOM, in UTF-16, with CRLF, gzipped."""

import codecs
import gzip
import os
import re
import zlib
from pathlib import Path

from stumble.core.errors import BadInput

MAX_DOCUMENT_BYTES = 16 << 20
MAX_LINES_BYTES = 1 << 30
_START_BYTES = 1 << 16
BOM = "\ufeff"

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, limit: int = MAX_DOCUMENT_BYTES) -> str:
    """The file's text, with every line ended by a bare line feed."""
    # Its size is asked first, so that a huge file is refused without being read.
    if (os.path.isfile(path) and path.stat().st_size > limit) or len(data := _read(path, limit + 1)) > limit:
        raise BadInput(f"{path}: larger than the limit of {limit >> 20} MiB; split it")
    return decode(data, str(path))


def read_start(path: Path) -> str | None:
    """Enough of the file to tell what it is, or None if it is not text."""
    data = _read(path, _START_BYTES)
    text = data.decode(_encoding(data), "replace")
    return None if "\0" in text else text


def _read(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            # Browsers unpack a download and keep its name, so the name says nothing.
            source = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file
            chunks = []
            while size > 0 and (chunk := source.read(min(size, 1 << 20))):
                chunks.append(chunk)
                size -= len(chunk)
            return b"".join(chunks)
    except FileNotFoundError:
        raise BadInput(f"{path}: no such file; check the path") from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise BadInput(f"{path}: not a whole gzip file ({error}); download it again") from None
    except OSError as error:
        raise BadInput(f"{path}: cannot be read ({error.strerror}); name a readable file") from None


def decode(data: bytes, source: str) -> str:
    encoding = _encoding(data)
    try:
        return _with_line_feeds(data.decode(encoding)).lstrip(BOM)
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, "replace")
        line = _with_line_feeds(before).count("\n") + 1
        name = encoding.upper().removesuffix("-SIG")
        raise BadInput(f"{source}:{line}: not valid {name}; save the file as UTF-8") from None


def _with_line_feeds(text: str) -> str:
    # A CRLF file that Windows converts a second time ends its lines with two carriage returns.
    return re.sub("\r\r\n|\r\n?", "\n", text) if "\r" in text else text


def _encoding(data: bytes) -> str:
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return encoding
    if len(data) > 1 and data[:2].count(0) == 1:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def clip(text: str, limit: int) -> str:
    """Both ends of a long text, with a note of how much lies between them."""
    if len(text) <= limit:
        return text
    half = limit // 2
    return f"{text[:half]}\n[{len(text) - 2 * half} characters left out]\n{text[-half:]}"


def fenced(text: str, tag: str = "") -> str:
    """A Markdown code block that nothing in the text can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return "\n".join((fence + tag, text.removesuffix("\n"), fence))


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")
