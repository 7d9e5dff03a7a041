"""Finds every command and file that a manifest names."""

import glob
import os
from collections.abc import Mapping
from pathlib import Path

from stumble.core.errors import BadInput
from stumble.core.folders import expanded
from stumble.languages import discovery
from stumble.languages.loading import path_beside
from stumble.languages.manifest import PLACEHOLDER, Language


def fill(word: str, values: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), word)


def locate(language: Language, needs: discovery.Needs) -> tuple[dict[str, str], dict[str, str]]:
    """The file that each word of a command stands for, and the placeholders. Adds what they need."""
    commands = [*language.commands().values(), *(language.docs.commands if language.docs else ())]
    places = {"here": str(language.folder)}
    firsts = [argv[0] for argv in commands if not PLACEHOLDER.search(argv[0].replace("{here}", ""))]
    firsts += [language.worker.command] if language.worker else []
    programs = {}
    for name in dict.fromkeys([*firsts, *language.tools]):
        path = _find_tool(language, name)
        programs[name] = str(path)
        if path.is_file() and os.access(path, os.X_OK):
            needs.add_program(path)
        else:
            needs.add_file(path)
    places |= {name: programs[name] for name in language.tools}
    for python, module in {(argv[0], argv[2]) for argv in commands if argv[1:2] == ("-m",) and argv[2:]}:
        if discovery.is_python(Path(programs.get(python, ""))):
            needs.add_python(Path(programs[python]), [module.partition(".")[0]])
    for word in dict.fromkeys(word for argv in commands for word in argv[1:]):
        named = Path(word.replace("{here}", places["here"]))
        beside = path_beside(language, word) or (named if named.is_absolute() else None)
        if beside and os.path.exists(beside) and not discovery.in_system(beside):
            programs[f"./{word}"] = str(beside)
            needs.add_file(beside)
    for entry in language.readable:
        _add_readable(language, fill(entry, places), needs)
    return programs, places


def _add_readable(language: Language, entry: str, needs: discovery.Needs) -> None:
    pattern = os.path.normpath(language.folder / os.path.expanduser(entry))
    for path in map(Path, [pattern] if os.path.exists(pattern) else sorted(glob.glob(pattern))):
        if discovery.too_broad(path):
            raise BadInput(f"{language.name}: readable: {path} is too broad; name the toolchain's folder")
        needs.readable.append(path)
        needs.sources.append(path)


def _find_tool(language: Language, name: str) -> Path:
    def command(word: str) -> Path:
        given = language.binary if word == language.version[0] else None
        tool = language.tools.get(word)
        word = (given or (tool if isinstance(tool, str) else word)).replace("{here}", str(language.folder))
        beside = language.folder / word if given and (language.folder / word).is_file() else word
        if found := discovery.find_command(str(beside), language.folder):
            return found
        if "/" in word:
            where = language.folder / expanded(word)
            raise BadInput(f"{language.name}: {where} is not an executable file; build it, or mend the path")
        raise _missing(language, f"`{word}` is not on PATH")

    tool = language.tools.get(name)
    if tool is None or isinstance(tool, str):
        return command(name)
    found = command(tool.command)
    if language.binary and name == language.version[0] and tool.paths == (".",):
        return found
    for pattern in tool.paths:
        if matches := sorted(glob.glob(os.path.normpath(f"{glob.escape(str(found.resolve()))}/{pattern}"))):
            return Path(matches[0])
    if language.binary and name == language.version[0]:
        return found
    raise _missing(language, f"`{name}` is not with {found.resolve()}")


def _missing(language: Language, what: str) -> BadInput:
    cure = f"install it with: {language.install}" if language.install else "install it, or give its path"
    return BadInput(f"{language.name}: {what}; {cure}")
