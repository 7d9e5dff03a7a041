"""Finds a command on this machine, and the files that it needs in order to run."""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

from stumble.core.folders import expanded

SYSTEM_PATH = ("/usr/local/bin", "/usr/bin", "/bin")
_SYSTEM = tuple(map(Path, ("/usr", "/bin", "/sbin", "/lib", "/lib64", "/dev", "/proc", "/sys")))
_SHARED_IN_HOME = (
    ".local",
    ".local/share",
    ".cargo",
    ".config",
    ".cache",
    "Desktop",
    "Documents",
    "Downloads",
)
_SCRIPT_BYTES = 16384
_ASK_PYTHON = """
import importlib.util, json, site, sys
del sys.path[0]
standard = getattr(sys, "stdlib_module_names", ())
specs = [importlib.util.find_spec(name) for name in sys.argv[1:] if name not in standard]
packages = [p for s in specs if s for p in s.submodule_search_locations or [s.origin] if p]
mapped = [p for n, m in list(sys.modules.items()) if n.startswith("__editable__")
          for p in getattr(m, "MAPPING", {}).values()]
user = site.USER_BASE if site.USER_SITE in sys.path else None
print(json.dumps([[sys.prefix, sys.base_prefix, *sys.path, *mapped], packages, user]))
"""


@dataclass
class Needs:
    """What a toolchain's commands need, gathered one command at a time."""

    readable: list[Path] = field(default_factory=list)
    sources: list[Path] = field(default_factory=list)
    """The files and folders that are the toolchain itself, and so make its fingerprint."""
    programs: list[Path] = field(default_factory=list)
    env: dict[str, str] = field(default_factory=dict)

    def add_program(self, path: Path, *, own: bool = True) -> None:
        if path in self.programs:
            return
        self.programs.append(path)
        real = path.resolve()
        self.readable += [*_hops(path), *_installation(real)]
        if own:
            self.sources += [real, *_libraries(real)]
        if is_python(path):
            self.add_python(path, [])
        elif runner := interpreter(path):
            self._add_script(real, runner)

    def _add_script(self, script: Path, runner: Path) -> None:
        text = _head(script)
        if is_python(runner):
            self.programs.append(runner)
            self.readable += _hops(runner)
            self.add_python(runner, re.findall(r"^\s*(?:from|import) (\w+)", text, re.MULTILINE))
        else:
            self.add_program(runner, own=False)
        if runner.name.endswith("sh"):
            for target in _named_files(text, script):
                self.add_file(target)
        elif script.suffix:
            self.add_file(script)

    def add_file(self, path: Path) -> None:
        """A file or folder that a command names. A script may load others of its kind from beside it."""
        if path.is_file() and os.access(path, os.X_OK) and path not in self.programs and not path.suffix:
            self.add_program(path)
        elif path.is_dir():
            self.readable.append(path)
            self.sources += [path] if may_show(path) else []
        else:
            self.readable += [path, *_installation(path.resolve())]
            kin = path.suffix and may_show(path.parent)
            self.sources += sorted(path.parent.glob(f"*{path.suffix}")) if kin else [path]

    def add_python(self, python: Path, imports: list[str]) -> None:
        answer = _ask(python, "-E", "-c", _ASK_PYTHON, *imports)
        folders, packages, user_base = json.loads(answer.splitlines()[-1]) if answer else ([], [], None)
        stumble = Path(__file__).parents[2]
        self.readable += [Path(p) for p in (*folders, *packages) if Path(p) != stumble or "-packages" in p]
        self.sources += map(Path, packages)
        if user_base:
            self.env["PYTHONUSERBASE"] = user_base


def find_command(word: str, folder: Path) -> Path | None:
    """A path is relative to the manifest. A name is looked for beside Stumble's Python, then on PATH."""
    if "/" in word:
        found = shutil.which(folder / expanded(word))
    else:
        found = shutil.which(word, path=str(Path(sys.executable).parent)) or shutil.which(word)
    if found is None:
        return None
    path = Path(os.path.abspath(found))
    # Only links that keep the name are followed: a program may act on the name that it is called by.
    for hop in _hops(path):
        if hop.name != path.name or _in_venv(path):
            break
        path = hop
    return _behind_shim(path, folder) or path


def _behind_shim(path: Path, folder: Path) -> Path | None:
    rustup = path.with_name("rustup")
    if path != rustup and rustup.exists() and rustup.samefile(path):
        manager: str | None = str(rustup)
    elif path.parent.name == "shims":
        root = path.parent.parent
        named = re.search(r"\b(\w+env|asdf|mise)\"? (?:exec|x)\b", _head(path))
        name = named[1] if named else root.name.lstrip(".")
        manager = shutil.which(name, path=f"{root}/bin{os.pathsep}{root}/libexec") or shutil.which(name)
    else:
        return None
    answer = manager and _ask(Path(manager), "which", path.name, folder=folder)
    return Path(answer) if answer and Path(answer).is_file() else None


def interpreter(script: Path) -> Path | None:
    """The program that a script's first line names."""
    text = _head(script)
    # pip starts Python through the shell where its path is too long for a first line, or has a space.
    if through_shell := re.match(r"#!/bin/sh\n'''exec' ['\"]?(/.+?)['\"]? \"\$0\"", text):
        return Path(through_shell[1])
    words = text.partition("\n")[0][2:].split()
    if words and Path(words[0]).name == "env":
        name = next((word for word in words[1:] if not word.startswith("-") and "=" not in word), "")
        return find_command(name, script.parent)
    return Path(words[0]) if words else None


def is_python(path: Path) -> bool:
    return re.fullmatch(r"(python|pypy)[\d.]*", path.name) is not None


def may_show(path: Path) -> bool:
    return not too_broad(path) and not in_system(path)


def too_broad(path: Path) -> bool:
    """Whether a folder holds far more than a toolchain, as a home folder does."""
    home = Path.home().resolve()
    broad = {home, *home.parents, *(home / name for name in _SHARED_IN_HOME)}
    broad |= set(map(Path, ("/root", "/home", "/Users", "/tmp", "/var", "/var/tmp", "/opt", "/mnt", "/etc")))
    real = path.resolve()
    return real in broad or real.parent in (Path("/home"), Path("/Users"))


def in_system(path: Path) -> bool:
    return any(path.is_relative_to(root) for root in _SYSTEM)


def _installation(real: Path) -> list[Path]:
    """The folder that a program was installed or built in, or as much of it as may be shown."""
    if "node_modules" in real.parts:
        return [Path(*real.parts[: real.parts.index("node_modules") + 1])]
    prefix = real.parent.parent if real.parent.name == "bin" else real.parent
    return (
        [prefix] if may_show(prefix) else [real, *(prefix / part for part in ("lib", "libexec", "include"))]
    )


def _libraries(real: Path) -> list[Path]:
    """A rebuild may change only the shared library that a thin program loads."""
    prefix = real.parent.parent
    folders = (real.parent, prefix / "lib") if real.parent.name == "bin" else (real.parent,)
    return [lib for folder in folders if may_show(folder) for lib in sorted(folder.glob("*.so"))]


def _named_files(text: str, script: Path) -> list[Path]:
    """The files that a shell wrapper names, such as the compiler that it starts."""
    text = re.sub(r"\$\(dirname \"?\$0\"?\)\"?", lambda _: str(script.parent), text.partition("\n")[2])
    text = re.sub(r"\$HOME\b|\$\{HOME\}|~(?=/)", lambda _: str(Path.home()), text)
    words = re.findall(r"\"(/[^\"$\n]+)\"|'(/[^'\n]+)'|(?<![\w}])(/[^\s\"';$]+)", text)
    paths = [Path(os.path.normpath("".join(groups))) for groups in words]
    return [path for path in paths if os.path.isfile(path) and not in_system(path) and path != script]


def _hops(path: Path) -> list[Path]:
    hops = [path]
    while hops[-1].is_symlink() and len(hops) < 40:
        hops.append(Path(os.path.normpath(hops[-1].parent.resolve() / hops[-1].readlink())))
    return hops


def _in_venv(path: Path) -> bool:
    return is_python(path) and (path.parent.parent / "pyvenv.cfg").exists()


def _head(path: Path) -> str:
    """The start of a script, and nothing for any other file."""
    try:
        with path.open("rb") as file:
            data = file.read(_SCRIPT_BYTES)
    except OSError:
        return ""
    return data.decode(errors="replace") if data.startswith(b"#!") else ""


def _ask(program: Path, *args: str, folder: Path | None = None) -> str | None:
    """The answer of one of the user's own tools. It runs outside the sandbox, and sees no solution."""
    cwd = folder if folder and folder.is_dir() else None
    try:
        done = subprocess.run(
            [program, *args], capture_output=True, stdin=subprocess.DEVNULL, timeout=60, cwd=cwd, check=True
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return os.fsdecode(done.stdout).strip()
