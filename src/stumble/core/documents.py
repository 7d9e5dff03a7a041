"""Users' TOML and JSON files, validated with errors that name the file, the line, the field and the cure."""

import json
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from stumble.core.errors import BadInput, nearest
from stumble.core.locate import Field, existing_part, json_line, toml_line
from stumble.core.text import MAX_LINES_BYTES, read_text

MAX_NESTING = 200
_MAX_PROBLEMS = 5

M = TypeVar("M", bound=BaseModel)


class Format(BaseModel):
    """Base of every file format: frozen, and closed to unknown keys. Field docstrings reach its schema."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True, defer_build=True)


class FieldError(ValueError):
    """Raised in a validator, to blame a field below the model that is being validated."""

    def __init__(self, field: Field, message: str) -> None:
        super().__init__(message)
        self.field = field


@dataclass(frozen=True)
class Document:
    path: Path
    text: str
    data: Any
    syntax: str
    first_line: int = 1

    def parse(self, model: type[M], **filled: Any) -> M:
        """Validate the document, with `filled` standing for the fields that it leaves out."""
        if not isinstance(self.data, dict):
            raise self.error((), 'expected an object; write {"key": value, ...}')
        try:
            return model.model_validate({**filled, **self.data})
        except ValidationError as error:
            raise BadInput("\n".join(str(self.error(*p)) for p in problems(error, model))) from None

    def error(self, field: Field, message: str) -> BadInput:
        name = field_name(existing_part(self.data, field))
        return BadInput(f"{self.where(field)}: " + (f"{name}: " if name else "") + message)

    def where(self, field: Field) -> str:
        """`path:line` of the field, or of the nearest thing around it that exists."""
        present = existing_part(self.data, field)
        locate = toml_line if self.syntax == "toml" else json_line
        return f"{self.path}:{self.first_line - 1 + (locate(self.text, present) if present else 1)}"


def read_toml(path: Path) -> Document:
    text = read_text(path)
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"at line (\d+)", str(error))
        line = found[1] if found else text.count("\n") + 1
        raise BadInput(f"{path}:{line}: not valid TOML: {error}; mend that line") from None
    except RecursionError:
        raise _too_deep(str(path)) from None
    _check_nesting(data, str(path))
    return Document(path, text, data, "toml")


def read_json(path: Path) -> Document:
    return _json_document(path, read_text(path), 1)


def read_json_lines(path: Path) -> Iterator[Document]:
    # Not splitlines(): a JSON string may hold U+2028 and its kin unescaped.
    for number, line in enumerate(read_text(path, MAX_LINES_BYTES).split("\n"), 1):
        if line.strip():
            yield _json_document(path, line, number)


def _json_document(path: Path, text: str, first_line: int) -> Document:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        where = f"{path}:{first_line + error.lineno - 1}"
        raise BadInput(f"{where}: not valid JSON: {error.msg} at column {error.colno}; mend it") from None
    except ValueError as error:
        raise BadInput(f"{path}:{first_line}: {error}") from None
    except RecursionError:
        raise _too_deep(f"{path}:{first_line}") from None
    _check_nesting(data, f"{path}:{first_line}")
    return Document(path, text, data, "json", first_line)


def _check_nesting(data: Any, where: str) -> None:
    level = [data]
    for _ in range(MAX_NESTING + 1):
        containers = [item for item in level if isinstance(item, dict | list)]
        if not containers:
            return
        level = [
            child for item in containers for child in (item.values() if isinstance(item, dict) else item)
        ]
    raise _too_deep(where)


def _too_deep(where: str) -> BadInput:
    return BadInput(f"{where}: nested deeper than the limit of {MAX_NESTING} levels; flatten it")


def field_name(field: Field) -> str:
    """`cases[3].stdout`, with items counted from 1 as people count them."""
    return "".join(f"[{key + 1}]" if isinstance(key, int) else f".{key}" for key in field).lstrip(".")


def problems(error: ValidationError, model: type[BaseModel]) -> list[tuple[Field, str]]:
    """Each fault as a field and a plain message. A misspelt key comes first: it explains a missing one."""
    details = sorted(error.errors(), key=lambda detail: detail["type"] != "extra_forbidden")
    return [_problem(detail, model) for detail in details[:_MAX_PROBLEMS]]


def _problem(detail: ErrorDetails, model: type[BaseModel]) -> tuple[Field, str]:
    field, kind = detail["loc"], detail["type"]
    cause = detail.get("ctx", {}).get("error")
    if isinstance(cause, FieldError):
        return (*field, *cause.field), str(cause)
    if cause is not None:
        return field, str(cause)
    if kind == "missing":
        return field, f"{field[-1]!r} is missing; add it"
    if kind == "extra_forbidden":
        match = nearest(str(field[-1]), _keys(model) - {field[-1]}, cutoff=0.6)
        return field, "unknown key; " + (f"did you mean {match!r}?" if match else "remove it")
    wanted = re.sub(r"^Input should be", "should be", detail["msg"])
    wanted = re.sub(r"a valid (tuple|list)", "an array", wanted)
    wanted = re.sub(r"a valid dictionary( or instance of \w+)?", "a table", wanted)
    return field, f"{wanted}, not {detail['input']!r:.60}"


def _keys(model: type[BaseModel]) -> set[str]:
    schema = model.model_json_schema()
    return {key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", ())}
