"""The docs that a solver is shown."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from stumble.context.fetching import fetch
from stumble.core.errors import BadInput, unknown
from stumble.core.text import read_text
from stumble.languages import Language

DEFAULT, NONE, PRIMER = NAMES = ("default", "none", "primer")
_DOC_SUFFIXES = (".md", ".mdx", ".markdown", ".txt", ".rst", ".adoc")


@dataclass(frozen=True)
class Page:
    name: str
    text: str


def joined(pages: Sequence[Page]) -> str:
    """The pages as one text, which is what a prompt holds and a run pins."""
    if len(pages) == 1:
        return pages[0].text
    return "\n".join(f"<!-- {page.name} -->\n\n{page.text.rstrip()}\n" for page in pages)


def is_url(context: str) -> bool:
    return context.startswith(("http://", "https://"))


def is_fetched(context: str, language: Language | None) -> bool:
    """Whether the docs come over the network, so that a resumed run keeps the copy that it began with."""
    return is_url(context) or bool(context == DEFAULT and language and language.docs and language.docs.url)


def load_pages(
    context: str,
    language: Language | None,
    run_command: Callable[[Sequence[str]], str],
    say: Callable[[str], None],
) -> list[Page]:
    """`context` is `default`, `none`, `primer`, a URL, a file or a folder."""
    if is_url(context):
        return [Page(context, fetch(context, say))]
    if context not in NAMES:
        return read_pages(Path(context).expanduser(), language.extension if language else None)
    if context == NONE or language is None or language.docs is None:
        return []
    if context == PRIMER:
        primer = language.folder / "primer.md"
        if not primer.is_file():
            raise BadInput(f"{language.name} has no primer.md beside its manifest; give --context a path")
        return read_pages(primer)
    docs = language.docs
    return [
        *(page for path in docs.files for page in read_pages(Path(path), language.extension)),
        *(Page(" ".join(argv), run_command(argv)) for argv in docs.commands),
        *([Page(docs.url, fetch(docs.url, say))] if docs.url else []),
    ]


def read_pages(path: Path, extension: str | None = None) -> list[Page]:
    """A file, or a folder's docs and its examples with this extension, in the order of their names."""
    if not path.exists():
        raise unknown("context", str(path), NAMES, "Otherwise --context takes a file, a folder or a URL.")
    if path.is_dir():
        files = _doc_files(path, (*_DOC_SUFFIXES, extension or ".md"))
        pages = [Page(file.relative_to(path).as_posix(), read_text(file)) for file in files]
    else:
        pages = [Page(path.name, read_text(path))]
    if not any(page.text.strip() for page in pages):
        raise BadInput(f"{path}: holds no docs; add some, or run without on purpose with --context none")
    return pages


def _doc_files(root: Path, suffixes: tuple[str, ...]) -> list[Path]:
    files: list[Path] = []
    for folder, folders, names in os.walk(root):
        folders[:] = sorted(name for name in folders if name[0] != "." and name != "node_modules")
        files += [Path(folder, n) for n in sorted(names) if n[0] != "." and n.lower().endswith(suffixes)]
    return files
