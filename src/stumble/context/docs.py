"""The docs that a solver is shown."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from stumble.context.fetching import fetch
from stumble.context.links import INDEX, linked
from stumble.core.errors import BadInput, unknown
from stumble.core.folders import expanded
from stumble.core.text import read_text
from stumble.languages import Language

DEFAULT, NONE, PRIMER = NAMES = ("default", "none", "primer")
_DOC_SUFFIXES = (".md", ".mdx", ".markdown", ".txt", ".rst", ".adoc")


@dataclass(frozen=True)
class Page:
    name: str
    text: str
    path: Path | None = None
    """Its file, if it has one."""
    is_code: bool = False
    """An example that is a whole file."""

    @property
    def label(self) -> str:
        """Where a person finds it."""
        if self.path is None:
            return self.name
        path = Path(os.path.abspath(self.path))
        return (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()


def joined(pages: Sequence[Page]) -> str:
    """The pages as one text, which is what a prompt holds and a run pins."""
    if len(pages) == 1:
        return pages[0].text.strip("\n") + "\n"  # how a file ends must not change its pin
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
    """`context` is `default`, `none`, `primer`, a URL, a file or a folder. An llms.txt brings its links."""
    extension = language.extension if language else None
    if context not in NAMES:
        return _pages_at(context if is_url(context) else expanded(context), extension, say)
    if context == NONE or language is None or language.docs is None:
        return []
    if context == PRIMER:
        primer = language.folder / "primer.md"
        if not primer.is_file():
            raise BadInput(f"{language.name} has no primer.md beside its manifest; give --context a path")
        return read_pages(primer)
    docs = language.docs
    return [
        *(page for path in docs.files for page in _pages_at(Path(path), extension, say)),
        *(Page(" ".join(argv), run_command(argv)) for argv in docs.commands),
        *(_pages_at(docs.url, extension, say) if docs.url else []),
    ]


def _pages_at(place: str | Path, extension: str | None, say: Callable[[str], None]) -> list[Page]:
    pages = read_pages(place, extension) if isinstance(place, Path) else [Page(place, fetch(place, say))]
    if Path(str(place).partition("?")[0]).name == INDEX:
        for link in linked(place, pages[0].text, _suffixes(extension), say):
            if isinstance(link, Path):
                pages.append(_file_page(link, Path(place).resolve().parent, extension))
            else:
                pages.append(Page(link, fetch(link, say), is_code=link.endswith(extension or ())))
    return pages


def read_pages(path: Path, extension: str | None = None) -> list[Page]:
    """A file, or a folder's docs and its examples with this extension, in the order of their names."""
    if not path.exists():
        raise unknown("context", str(path), NAMES, "Otherwise --context takes a file, a folder or a URL.")
    if path.is_dir():
        pages = [_file_page(file, path, extension) for file in _doc_files(path, _suffixes(extension))]
    else:
        pages = [_file_page(path, path.parent, extension)]
    if not any(page.text.strip() for page in pages):
        raise BadInput(f"{path}: holds no docs; add some, or run without on purpose with --context none")
    return pages


def _suffixes(extension: str | None) -> tuple[str, ...]:
    return (*_DOC_SUFFIXES, extension) if extension else _DOC_SUFFIXES


def _file_page(file: Path, root: Path, extension: str | None) -> Page:
    return Page(file.relative_to(root).as_posix(), read_text(file), file, file.name.endswith(extension or ()))


def _doc_files(root: Path, suffixes: tuple[str, ...]) -> list[Path]:
    files: list[Path] = []
    for folder, folders, names in os.walk(root):
        folders[:] = sorted(name for name in folders if name[0] != "." and name != "node_modules")
        files += [Path(folder, n) for n in sorted(names) if n[0] != "." and n.lower().endswith(suffixes)]
    return files
