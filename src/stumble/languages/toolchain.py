"""A language's toolchain on this machine: its commands, ready for the sandbox."""

import glob
import os
import re
import shlex
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from stumble.core.errors import BadInput
from stumble.core.hashing import data_hash
from stumble.core.limits import Limits
from stumble.core.text import clip
from stumble.languages import discovery
from stumble.languages.fingerprint import cache_folder, fingerprint
from stumble.languages.loading import BUNDLED, path_beside
from stumble.languages.manifest import PLACEHOLDER, Language
from stumble.sandbox import write_file
from stumble.sandbox.command import Command, Completed, Sandbox, Worker

TOOL_LIMITS = Limits(cpu_seconds=120, memory_mb=4096, output_bytes=8 << 20, disk_mb=1024, processes=512)
"""For the toolchain's own work. A slow compiler must not cost a solution its time."""


@dataclass(frozen=True)
class Toolchain:
    language: Language
    version: str
    fingerprint: str
    readable: tuple[Path, ...]
    """What the sandbox must show."""
    programs: Mapping[str, str]
    """The file that each first word of a command stands for."""
    places: Mapping[str, str]
    """The placeholders that are the same for every command."""
    env: Mapping[str, str]
    worker: Worker | None = None

    def command(
        self,
        argv: Sequence[str],
        folder: Path,
        limits: Limits = TOOL_LIMITS,
        *,
        args: Sequence[str] = (),
        stdin: bytes = b"",
        **values: str,
    ) -> Command:
        """One of the manifest's commands, with its placeholders filled in."""
        values = {"file": self.language.solution_file, "exe": "./solution.exe", **self.places, **values}
        words = [self.programs.get(argv[0]) or _fill(argv[0], values)]
        for word in argv[1:]:
            words += args if word == "{args}" else [self.programs.get(f"./{word}") or _fill(word, values)]
        worker = self._worker_for(argv)
        return Command(tuple(words), folder, stdin, self.env, self.readable, limits=limits, worker=worker)

    def _worker_for(self, argv: Sequence[str]) -> Worker | None:
        declared = self.language.worker
        if not (self.worker and declared) or argv[0] not in (declared.command, "{python}"):
            return None
        if argv[0] == declared.command and declared.entry:
            return self.worker
        return replace(self.worker, entry=None) if argv[1:] and not argv[1].startswith("-") else None

    def files(self) -> dict[str, bytes]:
        """What goes beside every solution."""
        return {name: self.language.texts[name].encode() for name in self.language.files}

    def run(self, argv: Sequence[str], sandbox: Sandbox, *writable: Path, **values: str) -> Completed:
        """Run a command that needs no solution."""
        with sandbox.folder() as folder:
            for name, data in self.files().items():
                write_file(folder, name, data)
            limits = replace(TOOL_LIMITS, cpu_seconds=1200) if writable else TOOL_LIMITS
            command = self.command(argv, folder, limits, args=(), stdin=b"", **values)
            readable = tuple(path for path in command.readable if path not in writable)
            return sandbox.run(replace(command, readable=readable, writable=writable))

    def output(self, argv: Sequence[str], sandbox: Sandbox, *writable: Path) -> str:
        """What a command prints. Raises BadInput if it fails."""
        done = self.run(argv, sandbox, *writable)
        if done.exit_code or done.cap:
            said = clip((done.stdout + done.stderr).decode(errors="replace").strip(), 1500)
            raise BadInput(
                f"{self.language.name}: `{shlex.join(argv)}` failed in the sandbox "
                f"({f'{done.cap} limit' if done.cap else f'exit code {done.exit_code}'}): {said}\n"
                "If it works outside, add what it reads to `readable`, and the variables it needs to `env`."
            )
        return (done.stdout or done.stderr).decode(errors="replace")


def resolve_toolchain(language: Language, sandbox: Sandbox) -> Toolchain:
    """Find the toolchain and prove that it starts. Raises BadInput, with the command that installs it."""
    toolchain = _resolve(language, sandbox, prepared=not language.versions)
    if language.versions:
        return _resolve(language.for_version(toolchain.version), sandbox, prepared=True)
    return toolchain


def _resolve(language: Language, sandbox: Sandbox, *, prepared: bool) -> Toolchain:
    needs = discovery.Needs()
    programs, places = _locate(language, needs)
    for entry in language.readable:
        pattern = os.path.normpath(language.folder / os.path.expanduser(_fill(entry, places)))
        for found in [pattern] if os.path.exists(pattern) else sorted(glob.glob(pattern)):
            if discovery.too_broad(Path(found)):
                raise BadInput(
                    f"{language.name}: readable: {found} is too broad; name the toolchain's folder"
                )
            needs.readable.append(Path(found))
            needs.sources.append(Path(found))
    digest = fingerprint(needs.sources)
    worker = _worker(language, programs)
    if worker:
        places["python"] = worker.python
        needs.readable += [Path(name) for name in worker.preload if name.endswith(".py")]
    cache = cache_folder() / _cache_key(language, digest) if language.prepare and prepared else None
    if not language.folder.is_relative_to(BUNDLED):
        needs.readable.append(language.folder)
    toolchain = Toolchain(language, "", digest, outermost(needs.readable), programs, places, {}, worker)
    if cache and not cache.exists():
        _prepare(toolchain, needs, cache, sandbox)
    toolchain = _with_env(toolchain, needs, cache)
    version = toolchain.output(language.version, sandbox).strip().partition("\n")[0]
    return replace(toolchain, version=version)


def explain(toolchain: Toolchain, code: str, sandbox: Sandbox) -> str | None:
    """The toolchain's own account of a diagnostic code, or None if it has none."""
    language = toolchain.language
    if not language.explain or not re.fullmatch(r"\w[\w.:/-]*", code):
        return None
    done = toolchain.run(language.explain, sandbox, code=code)
    text = "" if done.exit_code or done.cap else done.stdout.decode(errors="replace")
    if language.explained:
        found = re.search(language.explained.replace("{code}", re.escape(code)), text, re.MULTILINE)
        text = found[0] if found else ""
    return text.strip() or None


def _cache_key(language: Language, digest: str) -> str:
    texts = [language.texts[name] for name in language.files]
    return data_hash([language.prepare, language.env, texts, digest])[:32]


def _fill(word: str, values: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), word)


def _locate(language: Language, needs: discovery.Needs) -> tuple[dict[str, str], dict[str, str]]:
    commands = [*language.commands().values(), *(language.docs.commands if language.docs else ())]
    places = {"here": str(language.folder)}
    firsts = [argv[0] for argv in commands if not PLACEHOLDER.search(argv[0].replace("{here}", ""))]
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
    return programs, places


def _find_tool(language: Language, name: str) -> Path:
    def command(word: str) -> Path:
        given = language.binary if word == language.version[0] else None
        tool = language.tools.get(word)
        word = (given or (tool if isinstance(tool, str) else word)).replace("{here}", str(language.folder))
        beside = language.folder / word if given and (language.folder / word).is_file() else word
        if found := discovery.find_command(str(beside), language.folder):
            return found
        if "/" in word:
            where = language.folder / Path(word).expanduser()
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


def _worker(language: Language, programs: Mapping[str, str]) -> Worker | None:
    declared = language.worker
    if declared is None:
        return None
    program = Path(programs.get(declared.command) or _find_tool(language, declared.command))
    python = program if discovery.is_python(program) else discovery.interpreter(program)
    if python is None or not discovery.is_python(python):
        if any("{python}" in argv for argv in language.commands().values()):
            raise BadInput(
                f"{language.name}: {program} is not a Python script; name the one that pip installed"
            )
        return None
    preload = tuple(_on_disk(language.texts[n]) if n.endswith(".py") else n for n in declared.preload)
    return Worker(str(python), preload, declared.entry)


def _on_disk(source: str) -> str:
    path = cache_folder() / f"preload_{data_hash(source)[:32]}.py"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=path.parent, delete=False) as draft:
            draft.write(source)
        os.chmod(draft.name, 0o644)
        os.replace(draft.name, path)
    return str(path)


def _with_env(toolchain: Toolchain, needs: discovery.Needs, cache: Path | None) -> Toolchain:
    places = {**toolchain.places, **({"cache": str(cache)} if cache else {})}
    folders = [str(path.parent) for path in needs.programs if str(path.parent) not in discovery.SYSTEM_PATH]
    env = {"PATH": os.pathsep.join(dict.fromkeys([*folders, *discovery.SYSTEM_PATH])), **needs.env}
    env |= {name: os.path.expanduser(_fill(value, places)) for name, value in toolchain.language.env.items()}
    readable = (*toolchain.readable, *([cache] if cache else []))
    return replace(toolchain, places=places, env=env, readable=readable)


def _prepare(toolchain: Toolchain, needs: discovery.Needs, cache: Path, sandbox: Sandbox) -> None:
    """Fill a draft and rename it, so that no one reads a cache that is half made."""
    import fcntl

    with cache.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if cache.exists():
            return
        draft = Path(tempfile.mkdtemp(dir=cache.parent))
        try:
            draft.chmod(0o755)
            _with_env(toolchain, needs, draft).output(toolchain.language.prepare, sandbox, draft)
            draft.rename(cache)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def outermost(paths: Sequence[Path]) -> tuple[Path, ...]:
    shown = {path for path in paths if path.is_absolute() and path.exists() and discovery.may_show(path)}
    shown |= {path.resolve() for path in shown if discovery.may_show(path.resolve())}
    return tuple(sorted(path for path in shown if not any(parent in shown for parent in path.parents)))
