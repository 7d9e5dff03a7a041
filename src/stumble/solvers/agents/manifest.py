"""An agent's manifest: how to start its CLI, what it may be given, and how to read what it prints."""

import json
import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, model_validator
from pydantic.json_schema import SkipJsonSchema

from stumble.core.documents import Document, FieldError, Format, read_toml
from stumble.core.errors import BadInput, unknown
from stumble.core.folders import expanded
from stumble.core.hashing import data_hash
from stumble.core.scaffolding import write_new
from stumble.tasks.base import Text
from stumble.tasks.project_files import RepoPath
from stumble.tasks.project_graders import Names, Query
from stumble.tasks.project_suite import Variable

BUNDLED = Path(__file__).resolve().parent


def rendered(template: str, **values: Any) -> str:
    from jinja2 import Environment, StrictUndefined

    jinja = Environment(undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    return jinja.from_string(template).render(values)


def _template(text: str) -> str:
    from jinja2 import Environment, TemplateSyntaxError, meta

    try:
        names = meta.find_undeclared_variables(Environment().parse(text))
    except TemplateSyntaxError as error:
        raise ValueError(f"not a Jinja template ({error}); mend it") from None
    if stray := sorted(names - {"env", "model", "web"}):
        raise ValueError(f"uses {stray[0]!r}; a template is given only env, model and web")
    return text


def _in_home(path: str) -> str:
    if not path.startswith("~/") or ".." in path.split("/") or not path[2:].strip("/."):
        raise ValueError(f'{path!r} is not a file in your home; write it like "~/.codex/auth.json"')
    return path


class Transcript(Format):
    """JMESPath queries over the list of JSON values that the agent prints. What they miss is unknown."""

    text: Query | None = None
    """Its closing message."""
    model: Query | None = None
    """The model that really answered."""
    input_tokens: Query | None = None
    """Cached ones included."""
    cached_tokens: Query | None = None
    output_tokens: Query | None = None
    total_tokens: Query | None = None
    """In place of `output_tokens`, which is then the total less the input."""
    cost_usd: Query | None = None
    refused: Query | None = None
    error: Query | None = None
    """Why it could not reach its model, if that is how it ended."""


class Agent(Format):
    name: Text
    """The solver's name in results."""
    extends: Text | None = None
    """A bundled agent or another manifest, which supplies the keys left out here."""
    command: Names
    """Runs in the task's workspace. `{model}` is filled in, and so is `{prompt}`, which is else stdin."""
    model: Text | None = None
    provider: Text | None = None
    """Whose prices give the cost, where the agent reports only tokens."""
    version: tuple[str, ...] = ()
    install: str = ""
    """The command that installs it."""
    env: tuple[Variable, ...] = ()
    """Variables that are passed on, from the environment or `.env`."""
    login: tuple[Variable, ...] = ()
    """Variables that each hold a key. The first that is set is passed on, and one must be."""
    share: tuple[Annotated[str, AfterValidator(_in_home)], ...] = ()
    """Files of a subscription login, copied to the same place in the fresh home, in place of `login`."""
    set_env: dict[Variable, str] = {}
    readable: tuple[Text, ...] = ()
    """Further files and folders that it may read."""
    home: dict[RepoPath, Annotated[str, AfterValidator(_template)]] = {}
    """Files to write in the fresh home: Jinja templates that are given `env`, `model` and `web`."""
    web_off: tuple[str, ...] | None = None
    """Arguments that `--web off` adds. Leave it out only if the agent's web tools cannot be turned off."""
    transcript: Transcript = Transcript()
    folders: SkipJsonSchema[tuple[Path, ...]] = ()
    """Where its manifest lies, and then those that it extends. Paths are relative to them."""

    @model_validator(mode="after")
    def _takes_its_model(self) -> Self:
        if self.model is None and any("{model}" in word for word in self.command):
            raise FieldError(("command",), 'has {model}, but no model is named; add model = "..."')
        return self

    @property
    def can_turn_web_off(self) -> bool:
        return self.web_off is not None

    def pin(self) -> str:
        """The hash of everything in the manifest that shapes the agent's work."""
        unpinned = {"name", "extends", "install", "folders", "login", "share"}
        return data_hash(self.model_dump(mode="json", exclude=unpinned, exclude_defaults=True))


def bundled_agents() -> list[str]:
    return sorted(path.stem for path in BUNDLED.glob("*.toml"))


def load_agent(name_or_path: str | Path) -> Agent:
    """A bundled agent or a manifest's path, either of which `[model=NAME]` may follow."""
    spec = str(name_or_path)
    options = re.fullmatch(r"(.+)\[(.*)\]", spec)
    name = options[1] if options else spec
    if (path := _find(name, Path())) is None:
        raise unknown("agent", name, bundled_agents(), "Name a bundled agent, or the path of a manifest.")
    agent = _load(path, ())
    if not options:
        return agent
    if not (chosen := re.fullmatch(r"\s*model\s*=\s*(\w[^\s,=]*)\s*", options[2])):
        raise BadInput(f"--agent {spec}: the only option is the model; write {name}[model=NAME]")
    if not any(
        "model" in text for text in (*agent.home.values(), *filter(lambda w: "{" in w, agent.command))
    ):
        raise BadInput(f"{path}: command: has no place for a model; add {{model}} to it")
    return agent.model_copy(update={"name": f"{agent.name}[model={chosen[1]}]", "model": chosen[1]})


def _find(name: str, base: Path) -> Path | None:
    if name in bundled_agents():
        return BUNDLED / f"{name}.toml"
    path = base / expanded(name)
    return path if path.suffix == ".toml" or path.is_file() else None


def _load(path: Path, children: tuple[Path, ...]) -> Agent:
    document = read_toml(path)
    parent = _parent(document, children)
    inherited = parent.model_dump(exclude={"name"}, exclude_defaults=True) if parent else {}
    folders = [
        folder for folder in (path.resolve().parent, *inherited.get("folders", ())) if folder != BUNDLED
    ]
    data = {**inherited, **document.data, "folders": folders}
    for key in ("set_env", "home", "transcript"):
        if isinstance(data.get(key), dict):
            data[key] = {**inherited.get(key, {}), **data[key]}
    return replace(document, data=data).parse(Agent, name=path.stem)


def _parent(document: Document, children: tuple[Path, ...]) -> Agent | None:
    if not isinstance(name := document.data.get("extends"), str):
        return None
    if (path := _find(name, document.path.parent)) is None:
        raise document.error(("extends",), str(unknown("agent", name, bundled_agents())))
    chain = (*children, document.path.resolve())
    if path.resolve() in chain:
        raise document.error(("extends",), "leads back to this manifest; extend another")
    return _load(path, chain)


_SCAFFOLD = """\
name = {name}
command = [{name}, "{{prompt}}"]  # runs in the task's workspace, and must end by itself
env = ["{key}"]  # the only variables passed on

# version = [{name}, "--version"]
# web_off = ["--no-web"]  # the arguments that --web off adds

# [transcript]  # JMESPath queries over the JSON values that it prints
# input_tokens = "[-1].usage.input_tokens"
# output_tokens = "[-1].usage.output_tokens"
"""


def scaffold_agent(name: str, folder: Path) -> list[Path]:
    """Write a manifest to start from."""
    if not re.fullmatch(r"[A-Za-z][\w.-]*", name, re.ASCII):
        raise BadInput(f"{name!r} cannot name an agent; use letters, digits and hyphens, as in my-agent")
    text = _SCAFFOLD.format(name=json.dumps(name), key=re.sub(r"\W", "_", name).upper() + "_KEY")
    return write_new({folder / f"{name}.toml": text})
