"""The options of a run: one model, shared by the flags, sweep files, `stumble.toml` and the Python API."""

import os
import re
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, StrictInt, model_validator
from pydantic.json_schema import SkipJsonSchema

from stumble.core.documents import Format
from stumble.core.limits import Limits
from stumble.core.trial import REFERENCE, Mode
from stumble.providers import ModelEntry, Price

T = TypeVar("T")


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str | int | dict | os.PathLike) else value


def _as_text(value: Any) -> Any:
    return os.fspath(value) if isinstance(value, os.PathLike) else value


def _address(text: str) -> str:
    found = re.fullmatch(r"((tcp|tls)://)?([\w.-]+|\[[\da-fA-F:.]+\]):(?P<port>\d{1,5})", text, re.ASCII)
    if not found or not 0 < int(found["port"]) < 1 << 16:
        raise ValueError("not a scheduler's address; write tcp://HOST:PORT or tls://HOST:PORT")
    return text


Many = Annotated[tuple[T, ...], BeforeValidator(_as_list)]
Name = Annotated[str, Field(min_length=1), BeforeValidator(_as_text)]
Count = Annotated[StrictInt, Field(ge=1, le=1_000_000)]
Seconds = Annotated[float, Field(gt=0, le=1e6)]

MODEL_OPTIONS = ("base_url", "reasoning_effort", "reasoning_mode", "max_tokens", "temperature", "price")
_SINGULAR = ("suite", "task", "tier", "filter", "language", "mode", "context", "target", "model", "agent")


class Target(Format):
    """A language, a mode and a context that are measured together."""

    language: Name
    mode: Mode = Mode.FULL_SPEC
    context: Name = "default"
    name: str | None = None
    """What a model's `targets` calls it. Its language by default."""
    tasks: Many[str] = ()
    """The only tasks that it gets."""
    samples: Count | None = None


class Model(ModelEntry):
    """A model, and the part of the grid that it answers."""

    label: str | None = None
    """What reports and charts call it. Changing it changes no result."""
    targets: Many[str] = ()
    """The only targets that it answers, by name."""
    tasks: Many[str] = ()
    tiers: Many[StrictInt] = ()
    samples: Count | None = None
    opt_in: StrictBool = False
    """Left out unless `--include` or `--model` names it."""


class Grid(Format):
    suites: Many[Name] = ()
    """Bundled names, or folders and files."""
    tasks: Many[str] = ()
    tiers: Many[StrictInt] = ()
    filters: Many[str] = ()
    """Texts to find in a task's id, title or tags."""

    languages: Many[Name] = ()
    modes: Many[Mode] = ()
    contexts: Many[Name] = ()
    targets: Many[Target] = ()
    """Chosen combinations, in place of every language in every mode with every context."""

    models: Many[Model] = ()
    reference: StrictBool = False
    """Whether the tasks' references answer too. Naming `reference` as a model sets it."""
    include: Many[str] = ()
    """Opt-in models to run."""
    agents: Many[Name] = ()
    replies: Name | None = None
    judge: Model | None = None
    web: Literal["on", "off"] = "on"

    base_url: str | None = None
    """This and the five after it apply to each model that has none of its own."""
    reasoning_effort: str | None = None
    reasoning_mode: str | None = None
    max_tokens: Count | None = None
    temperature: float | None = None
    price: Price | None = None

    attempts: Count = 3
    samples: Count = 1
    retry_on: Literal["any", "check"] = "any"
    feedback: Literal["case", "toolchain"] = "case"
    prompts: Name | None = None
    """A folder of prompt templates."""
    seed: StrictInt = 0
    """Chooses the cases of tasks that generate theirs."""
    timeout: Seconds = 10
    """CPU seconds for one case."""
    memory: Annotated[StrictInt, Field(ge=16, le=1 << 24)] = 2048
    """Megabytes for one case."""
    agent_timeout: Seconds = 1200

    parallel: Annotated[StrictInt, Field(ge=1, le=2000)] = 4
    """Requests in flight, for each provider."""
    retries: Annotated[StrictInt, Field(ge=0, le=100)] = 6
    """How often a request that fails for a passing reason is sent again."""
    budget: Annotated[float, Field(ge=0, allow_inf_nan=False)] | None = None
    """The most that the whole run may spend, in US dollars."""
    run_id: Annotated[str, Field(pattern=r"^\w[\w.@+=:, -]{0,99}$")] | None = None
    store: Name | None = None
    cache: StrictBool = True
    sandbox: Literal["auto", "bubblewrap", "landlock", "none"] = "auto"
    scheduler: Annotated[str, AfterValidator(_address)] | None = None
    """The Dask scheduler whose workers grade, and run agents."""

    sweep: SkipJsonSchema[str | None] = None
    """The sweep file and preset that it came from."""
    paths: SkipJsonSchema[dict[str, str]] = {}
    """Where each name that is a file really is, whatever folder it was written relative to."""

    @model_validator(mode="before")
    @classmethod
    def _spelt_like_flags(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        keys = {key: str(key).replace("-", "_") for key in data}
        data = {keys[key] + "s" * (keys[key] in _SINGULAR): value for key, value in data.items()}
        models = _as_list(data.get("models"))
        if isinstance(models, list | tuple) and any(map(_is_reference, models)):
            data |= {"reference": True, "models": [model for model in models if not _is_reference(model)]}
        return data

    @property
    def limits(self) -> Limits:
        return Limits(cpu_seconds=float(self.timeout), memory_mb=self.memory)

    def path(self, name: str) -> str:
        return self.paths.get(name, name)


def _is_reference(model: Any) -> bool:
    return model in (REFERENCE, {"model": REFERENCE})


class Sweep(Grid):
    """A sweep file."""

    presets: dict[str, Grid] = {}
    """Named variations, chosen with `--preset`."""
