"""The manifest: all that Stumble knows of a language, as data."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, StrictBool, StrictInt, model_validator
from pydantic.json_schema import SkipJsonSchema

from stumble.core.documents import FieldError, Format
from stumble.core.errors import nearest
from stumble.core.hashing import data_hash
from stumble.core.verdict import Diagnostic

PLACEHOLDER = re.compile(r"(?<!\$)\{([a-z][\w-]*)\}")
_PLACEHOLDERS = ("file", "exe", "args", "case", "code", "here", "cache", "python")


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"not a regular expression ({error}); mend it") from None
    return pattern


def _listed(value: str | tuple[str, ...]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else value


Argv = tuple[str, ...]
Required = Annotated[Argv, Field(min_length=1)]
Pattern = Annotated[str, AfterValidator(_compiles)]
FileName = Annotated[str, Field(pattern=r"^\w[\w.-]*$")]
Paths = Annotated[str | tuple[str, ...], AfterValidator(_listed)]
Kind = Literal["int", "float", "bool", "string", "unit", "list", "option", "tuple", "record", "variant"]


class Reader(Format):
    """Where errors are in a command's output: a `pattern`, or paths into JSON or JSON Lines.

    A path is dotted, as in `spans.0.line`, and `*` stands for every item. Of several, the first found counts.
    """

    pattern: Pattern | None = None
    """Matches one error, with the groups `message`, and optionally `code` and `line`."""
    items: Paths = ("",)
    """The path from each JSON value to its errors. By default each value is one."""
    where: dict[str, str | bool | int] = {}
    """Paths in an item, and the values that make it an error and not a warning."""
    code: Paths = ()
    message: Paths = ()
    line: Paths = ()
    ok: str | None = None
    """The path to a flag that must be true for the stage to pass, whatever the exit code."""
    counts: dict[str, str] = {}
    """Figures to keep from `verify`, by name: `proved`, `runtime`, `total`."""

    @model_validator(mode="after")
    def _finds_messages(self) -> Self:
        if self.pattern is not None and "message" not in re.compile(self.pattern).groupindex:
            raise FieldError(("pattern",), "has no group for the message; add (?P<message>.*)")
        return self


class Diagnostics(Reader):
    """How to read every stage's errors, unless the stage has a table of its own here."""

    verify: Reader | None = None
    build: Reader | None = None
    run: Reader | None = None
    """Reads the standard error of a run that failed."""
    crash: Pattern | None = None
    """Matches the output of a compiler that broke down, which is never scored."""
    runtime_crash: Pattern | None = None
    """The same, for the standard error of a run."""
    contract_violation: Pattern | None = None
    """Matches `CODE: message` of a run-time error that the code's own contract raised."""
    unknown_names: tuple[Pattern, ...] = ()
    """Each matches a message about a name that does not exist, with the name as its first group."""

    def reader(self, stage: str) -> Reader:
        return {"verify": self.verify, "build": self.build, "run": self.run}.get(stage) or self


class Docs(Format):
    """The default context."""

    files: tuple[Path, ...] = ()
    commands: tuple[Required, ...] = ()
    """Commands that print docs."""
    url: str | None = None


class Tool(Format):
    """A file of the toolchain that lies near a command."""

    command: str
    paths: tuple[str, ...]
    """Globs from the command's real file: `.` is that file, `..` its folder. The first match counts."""


class Input(Format):
    """How a program gets a case's input."""

    args: Literal["args", "stdin", "none"] = "args"
    """`stdin` sends them first on standard input, one to a line."""
    stdin: Literal["stdin", "file", "none"] = "stdin"
    """`file` puts it in a file that the first argument names."""
    files: StrictBool = True
    """Whether a program can read files."""
    exit_code: StrictBool = True
    """Whether a program can choose its exit code."""


class Driver(Format):
    """How function tasks are called."""

    template: str
    """A Jinja file that defines the macros `interface()`, `program()` and `echo()`."""
    file: FileName | None = None
    """Where the program goes, beside the solution. By default it takes the solution's place."""
    build: Argv | None = None
    """By default the language's `build`, or else its `check`. Empty for none."""
    quick_build: Argv = ()
    """Tried first, where `build_checks` is set. It may refuse good code, but must never accept bad code."""
    run: Required | None = None
    """By default the language's `run`, with the case's number, from 0, as its one argument."""
    lacks: tuple[Kind | Literal["error", "prints"], ...] = ()
    """The kinds of value and of expectation that the language cannot express."""
    max_int: StrictInt = 2**63
    """The greatest magnitude that its integers hold exactly."""
    reserved: tuple[str, ...] = ()
    """Words that cannot name a parameter or a field, and so get an underscore after them."""


class WarmWorker(Format):
    """For a toolchain written in Python: import it once, and fork for each command."""

    command: str
    """Python itself, or a script that Python runs. `{python}` is then that Python."""
    entry: str | None = None
    """The `module:function` that the script calls."""
    preload: tuple[str, ...] = ()
    """Modules to import, or Python files beside the manifest to run, before the first fork."""
    otherwise: dict[str, Any] = {}
    """Keys that replace the manifest's where `command` is not Python, as a shell wrapper is not."""


class Contracts(Format):
    """How to tell that a function promises nothing."""

    scope: Pattern | None = None
    """Matches the function's header, with `{name}` for its name. By default, all of the code."""
    promise: Pattern
    """Matches one promise in the header."""
    trivial: tuple[Pattern, ...] = ()
    """Each matches the whole of a promise that says nothing."""
    comment: Pattern | None = None
    """Matches a comment, which promises nothing either."""


class Examples(Format):
    """Code that `preflight` proves the manifest with."""

    hello: str | None = None
    """A program that prints `hello` and a newline. Common extensions have one by default."""
    broken: str = "@@ ) this is not a program ( @@\n"
    """A program with an error."""


class Language(Format):
    name: Annotated[str, Field(pattern=r"^\w[\w.+#-]*$")]
    title: str = ""
    """Its name in prompts and reports."""
    extends: str | None = None
    """A bundled language or a manifest, whose keys stand wherever this one has none."""
    binary: str | None = None
    """Stands for the first word of `version`, in every command."""
    extension: Annotated[str, Field(pattern=r"^\.\w[\w.+-]*$")]
    filename: FileName | None = None
    """The solution's file. By default `solution` and the extension."""
    ending: str | None = None
    """How the names of its reference solutions end. By default the extension, without its dot."""
    aliases: tuple[str, ...] = ()
    """Further tags that mark a code fence as this language."""
    install: str | None = None
    """The command that installs the toolchain."""
    version: Required
    check: Argv = ()
    verify: Argv = ()
    build: Argv = ()
    build_checks: StrictBool = False
    """Whether `build` finds all that `check` does, so that `check` need only run when `build` fails."""
    run: Required
    run_checks: StrictBool = False
    """Whether a program that exits with 0 would pass `check`, which runs only if its first case does not."""
    explain: Argv = ()
    """Prints what `{code}` means, and fails if it does not know."""
    explained: Pattern | None = None
    """The part of that output which explains `{code}`. With no match, the code is unknown."""
    test: Argv = ()
    """Runs a task's Python test code, as `python/tested.py` does."""
    prepare: Argv = ()
    """Runs once for each toolchain, to fill `{cache}`, which every later command can only read."""
    tools: dict[str, str | Tool] = {}
    """Where to find commands and other files. Each is a placeholder too."""
    env: dict[str, str] = {}
    readable: tuple[str, ...] = ()
    """Further files and folders of the toolchain. They are part of its fingerprint."""
    files: tuple[FileName, ...] = ()
    """Files beside the manifest to copy beside every solution."""
    notes: str = ""
    """What the prompt of a program task says of entry points, arguments and output."""
    input: Input = Input()
    diagnostics: Diagnostics = Diagnostics()
    docs: Docs | None = None
    driver: Driver | None = None
    worker: WarmWorker | None = None
    contracts: Contracts | None = None
    examples: Examples = Examples()
    versions: dict[Pattern, dict[str, Any]] = {}
    """Keys that replace those above when a pattern matches what `version` prints."""

    folder: SkipJsonSchema[Path] = Path()
    texts: SkipJsonSchema[dict[str, str]] = {}
    """The text of each file that the manifest names, so that a machine without them can use it."""
    ancestors: SkipJsonSchema[tuple[str, ...]] = ()
    """The names of the languages that it extends, nearest first."""

    @model_validator(mode="after")
    def _complete(self) -> Self:
        object.__setattr__(self, "title", self.title or self.name)
        known = (*_PLACEHOLDERS, *self.tools)
        for field, argv in self.commands().items():
            for name in PLACEHOLDER.findall(" ".join(argv)):
                if name not in known:
                    cure = f"did you mean {{{nearest(name, known)}}}?"
                    raise FieldError(field.split("."), f"unknown placeholder {{{name}}}; {cure}")
        return self

    def for_version(self, version: str) -> "Language":
        """The manifest as it stands for the version of the toolchain that is installed."""
        keys = next((keys for pattern, keys in self.versions.items() if re.search(pattern, version)), None)
        return self if keys is None else self._with(keys, without="versions")

    def without_worker(self) -> "Language":
        return self._with(self.worker.otherwise if self.worker else {}, without="worker")

    def _with(self, keys: dict[str, Any], without: str) -> "Language":
        return Language.model_validate(merged(self.model_dump(mode="json", exclude={without}), keys))

    def commands(self) -> dict[str, Argv]:
        """Every command that it has, by its key."""
        keys = ("version", "check", "verify", "build", "run", "explain", "test", "prepare")
        commands = {key: getattr(self, key) for key in keys}
        if self.driver:
            commands |= {
                f"driver.{key}": getattr(self.driver, key) for key in ("build", "quick_build", "run")
            }
        return {key: argv for key, argv in commands.items() if argv}

    @property
    def stages(self) -> tuple[str, ...]:
        return tuple(stage for stage in ("check", "verify", "build", "run") if getattr(self, stage))

    @property
    def solution_file(self) -> str:
        return self.filename or f"solution{self.extension}"

    @property
    def names(self) -> tuple[str, ...]:
        """Its own name, then those that it inherits a task's signatures and descriptions from."""
        return (self.name, *self.ancestors)

    def pin(self) -> str:
        """The hash of all that shapes a prompt or a verdict. Where files lie is the fingerprint's affair."""
        unpinned = {"folder", "extends", "binary", "tools", "readable", "install", "docs", "examples"}
        return data_hash(_placeless(self.model_dump(mode="json", exclude=unpinned, exclude_defaults=True)))

    def unknown_name(self, diagnostic: Diagnostic) -> str | None:
        """The function, module or type that a diagnostic says does not exist."""
        for pattern in self.diagnostics.unknown_names:
            if found := re.search(pattern, diagnostic.message):
                return next((group for group in found.groups() if group), found[0])
        return None


def _placeless(data: dict[str, Any]) -> dict[str, Any]:
    def words(value: Any) -> Any:
        if isinstance(value, str):
            return Path(value).name if re.fullmatch(r"~?/.*/.*", value) else value
        if isinstance(value, list):
            return [words(item) for item in value]
        return {key: words(item) for key, item in value.items()} if isinstance(value, dict) else value

    return {
        key: value if key in ("diagnostics", "contracts", "texts", "notes") else words(value)
        for key, value in data.items()
    }


def merged(base: dict[str, Any], keys: dict[str, Any]) -> dict[str, Any]:
    """Tables are merged key by key, except `docs`: two sources would show the docs twice."""
    tables = {k for k in base.keys() & keys.keys() if isinstance(base[k], dict) and isinstance(keys[k], dict)}
    return base | keys | {key: merged(base[key], keys[key]) for key in tables - {"docs"}}
