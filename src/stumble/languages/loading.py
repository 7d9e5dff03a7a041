"""Finds a manifest by name or path, and reads it with all that it extends and names."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from stumble.core.documents import Document, read_toml
from stumble.core.errors import unknown
from stumble.core.folders import expanded
from stumble.core.text import read_text
from stumble.languages.manifest import Language, merged

BUNDLED = Path(__file__).resolve().parent
MANIFEST = "language.toml"
_FILLED_ON_LOADING = ("folder", "texts", "ancestors")
_OWN = {"name", "title", "extends"}


def bundled_languages() -> list[str]:
    return sorted(_bundled())


def _bundled() -> dict[str, Path]:
    """A folder's `language.toml` takes the folder's name, and any other manifest in it takes its own."""
    paths = BUNDLED.glob("*/*.toml")
    return {path.parent.name if path.name == MANIFEST else path.stem: path for path in paths}


def load_language(name_or_path: str | Path) -> Language:
    path = _find(str(name_or_path), Path())
    if path is None:
        cure = "Name a bundled language, or the path of a manifest."
        raise unknown("language", str(name_or_path), bundled_languages(), cure)
    return _load(path, ())


def _find(name: str, base: Path) -> Path | None:
    if bundled := _bundled().get(name):
        return bundled
    path = base / expanded(name)
    if (path / MANIFEST).is_file():
        return path / MANIFEST
    return path if path.suffix == ".toml" or path.is_file() else None


def _load(path: Path, children: tuple[Path, ...]) -> Language:
    document = read_toml(path)
    for key in _FILLED_ON_LOADING:
        if key in document.data:
            raise document.error((key,), "unknown key; remove it")
    folder = path.resolve().parent
    parent = _parent(document, children)
    data = document.data
    if parent:
        inherited = parent.model_dump(mode="json", exclude=_OWN, exclude_defaults=True)
        if data.keys() & {"check", "build", "run"}:  # what held for the parent's commands may not for these
            inherited = {
                key: inherited[key] for key in inherited if key not in ("build_checks", "run_checks")
            }
        data = merged(_anchored(inherited, parent), data) | {"ancestors": parent.names}
        data.setdefault("title", parent.title)
    language = _filled(replace(document, data=data), document, folder)
    texts, versions = language.texts, {}
    for pattern, keys in language.versions.items():
        variant = _filled(replace(document, data=merged(data, keys)), document, folder)
        texts = variant.texts | texts
        docs = variant.model_dump(mode="json", include={"docs"}) if "docs" in keys else {}
        versions[pattern] = keys | docs
    if language.worker:
        replace(document, data=merged(data, language.worker.otherwise)).parse(Language)
    return language.model_copy(update={"texts": texts, "versions": versions})


def _filled(whole: Document, own: Document, folder: Path) -> Language:
    language = whole.parse(Language)
    update: dict[str, Any] = {"folder": folder, "texts": _texts(language, own, folder)}
    if docs := language.docs:
        update["docs"] = docs.model_copy(update={"files": tuple(folder / expanded(f) for f in docs.files)})
    return language.model_copy(update=update)


def _parent(document: Document, children: tuple[Path, ...]) -> Language | None:
    name = document.data.get("extends")
    if not isinstance(name, str):
        return None
    path = _find(name, document.path.parent)
    if path is None:
        raise document.error(("extends",), str(unknown("language", name, bundled_languages())))
    chain = (*children, document.path.resolve())
    if path.resolve() in chain:
        raise document.error(("extends",), "leads back to this manifest; extend another")
    return _load(path, chain)


def _anchored(data: dict[str, Any], parent: Language) -> dict[str, Any]:
    """The parent's keys, with its paths made absolute: they are relative to it, not to its child."""

    def anchor(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: anchor(item) for key, item in value.items()}
        if isinstance(value, list):
            return [anchor(item) for item in value]
        if isinstance(value, str):
            return str(path_beside(parent, value) or value.replace("{here}", str(parent.folder)))
        return value

    keys = {*(key.split(".")[0] for key in parent.commands()), "binary", "tools", "env", "docs"}
    readable = [p if p.startswith(("~", "{")) else str(parent.folder / p) for p in parent.readable]
    return data | {key: anchor(data[key]) for key in keys & data.keys()} | {"readable": anchor(readable)}


def path_beside(language: Language, word: str) -> Path | None:
    """The file beside the manifest that a word of a command names, if it names one."""
    generated = (language.driver and language.driver.file, *language.texts)
    if word in generated or word.removeprefix("./").startswith(f"{Path(language.solution_file).stem}."):
        return None
    if not word.strip("./") or word.startswith("/") or len(word) > 255:
        return None
    path = language.folder / word
    return path if ("." in word or "/" in word) and "\0" not in word and path.exists() else None


def _texts(language: Language, document: Document, folder: Path) -> dict[str, str]:
    preload = language.worker.preload if language.worker else ()
    named: dict[str, tuple[str, ...]] = dict.fromkeys(language.files, ("files",))
    named |= {name: ("worker", "preload") for name in preload if name.endswith(".py")}
    if language.driver:
        named[language.driver.template] = ("driver", "template")
    texts = {}
    for name, field in named.items():
        own = field[-1] in (document.data.get(field[0], ()) if field[1:] else document.data)
        if name in language.texts and not (own and (folder / name).is_file()):
            texts[name] = language.texts[name]
        elif (folder / name).is_file():
            texts[name] = read_text(folder / name)
        else:
            raise document.error(field, f"there is no file {name!r} beside the manifest; add it")
    return texts
