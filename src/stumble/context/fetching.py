"""Fetches docs from a URL, and keeps the last copy for when it cannot be reached."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

from stumble.core.errors import BadInput
from stumble.core.folders import cache_folder
from stumble.core.hashing import text_hash
from stumble.core.text import MAX_DOCUMENT_BYTES, decode, read_text


class _Unreachable(Exception):
    pass


def fetch(url: str, say: Callable[[str], None]) -> str:
    copy = cache_folder() / "docs" / text_hash(url)
    try:
        text = _download(url)
    except _Unreachable as error:
        if not copy.is_file():
            raise BadInput(
                f"the docs at {url} cannot be fetched ({error}), and there is no earlier copy; "
                "give --context a file or folder, or run without docs on purpose with --context none"
            ) from None
        day = datetime.fromtimestamp(copy.stat().st_mtime, UTC).date()
        say(f"warning: the docs at {url} cannot be fetched ({error}); using the last copy, from {day}")
        return read_text(copy)
    with suppress(OSError):  # the copy is only a fallback
        copy.parent.mkdir(parents=True, exist_ok=True)
        partial = copy.with_suffix(f".{os.getpid()}")
        partial.write_text(text, encoding="utf-8")
        partial.replace(copy)
    return text


def _download(url: str) -> str:
    import httpx

    data = bytearray()
    try:
        with httpx.stream("GET", url, follow_redirects=True, timeout=20) as response:
            if response.status_code != 200:
                raise _Unreachable(f"HTTP {response.status_code}")
            for chunk in response.iter_bytes():
                data += chunk
                if len(data) > MAX_DOCUMENT_BYTES:
                    raise _Unreachable(f"larger than {MAX_DOCUMENT_BYTES >> 20} MiB")
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise _Unreachable(str(error) or type(error).__name__) from None
    text = decode(bytes(data), url)
    if not text.strip():
        raise _Unreachable("the page is empty")
    if url.endswith((".md", ".txt")) and text.lstrip().lower().startswith(("<!doctype html", "<html")):
        raise _Unreachable("a web page came in its place")
    return text
