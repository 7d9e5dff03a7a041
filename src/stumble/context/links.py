"""Finds the files that an llms.txt links."""

from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

from stumble.context.markdown import links
from stumble.core.text import count

INDEX = "llms.txt"

_NAMED = 3


def linked(
    index: str | Path, text: str, suffixes: tuple[str, ...], say: Callable[[str], None]
) -> list[str | Path]:
    """Each linked doc, as a file or a URL. `index` is where the llms.txt itself is."""
    found: dict[str, str | Path | None] = {}
    for link in filter(None, (urldefrag(link).url for link in links(text) if _parses(link))):
        is_doc = unquote(urlsplit(link).path).lower().endswith(suffixes)
        found[link] = (
            None if not is_doc else _beside(index, link) if isinstance(index, Path) else _on_site(index, link)
        )
    if left := [link for link, place in found.items() if place is None]:
        more = " and more" * (len(left) > _NAMED)
        say(
            f"warning: {index}: left out {count(len(left), 'link')} to what is not a text file of its own "
            f"site or folder: {', '.join(left[:_NAMED])}{more}"
        )
    itself = index.resolve() if isinstance(index, Path) else index
    return [place for place in dict.fromkeys(found.values()) if place and place != itself]


def _parses(link: str) -> bool:
    try:
        return "\0" not in unquote(urlsplit(link).path)
    except ValueError:
        return False


def _on_site(index: str, link: str) -> str | None:
    """A page from the web does not get to choose which other hosts are asked."""
    url = urljoin(index, link)
    return url if urlsplit(url)[:2] == urlsplit(index)[:2] else None


def _beside(index: Path, link: str) -> str | Path | None:
    """A site's source links its own files by their public URLs, so a file in the folder comes first."""
    folder, parts = index.resolve().parent, urlsplit(link)
    file = (folder / unquote(parts.path).lstrip("/")).resolve()
    if file.is_relative_to(folder) and file.is_file():
        return file
    return link if parts.scheme in ("http", "https") else None
