"""What every kind of task has."""

from typing import Annotated

from pydantic import Field, StrictInt
from pydantic.json_schema import SkipJsonSchema

from stumble.core.documents import Format
from stumble.core.hashing import text_hash
from stumble.core.verdict import Outcome

Text = Annotated[str, Field(min_length=1)]


class BaseTask(Format):
    id: Text
    """Unique in its suite. The file's name by default."""
    title: Text
    description: Text
    """What is asked, in words that suit every language."""
    tier: StrictInt | None = None
    """Its difficulty, from 1."""
    tags: tuple[str, ...] = ()

    def pin(self) -> str:
        """The hash of everything in the task that shapes a prompt or a verdict."""
        return text_hash(self.model_dump_json(exclude=set(_UNPINNED), exclude_defaults=True))


_UNPINNED = ("title", "tier", "tags", "references", "planted")


class Planted(Format):
    """A wrong solution that `validate` expects to be caught."""

    language: Text
    why: Text
    """What is wrong with it."""
    code: Text
    caught_by: Annotated[tuple[str, ...], Field(min_length=1)]
    """Exactly the stages that fail: `check`, `verify`, `build` or `run`."""
    outcome: Outcome | None = None
    """The outcome that it must get, where that matters."""


class CodeTask(BaseTask):
    """A task that is answered with one file of code."""

    languages: tuple[str, ...] = ()
    """The only languages that it applies to. Empty means all."""
    descriptions: dict[str, str] = {}
    """A description for one language, used there in place of the neutral one."""
    planted: tuple[Planted, ...] = ()
    references: SkipJsonSchema[dict[str, str]] = {}
    """Solutions by the ending of their file's name: `gcd.py` beside `gcd.toml` is `py`."""
    generator: SkipJsonSchema[str | None] = None
    """The source of `ID.cases.py`, whose `cases(rng)` yields further cases."""
