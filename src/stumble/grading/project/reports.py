"""Reads a test runner's report: JUnit XML, or JSON through a query."""

import contextlib
import json
from dataclasses import dataclass
from typing import Any, Literal
from xml.etree import ElementTree


@dataclass(frozen=True)
class Result:
    name: str
    """With its class or module, where the report has one."""
    status: Literal["passed", "failed", "skipped"]
    message: str = ""

    def is_named(self, name: str) -> bool:
        return self.name == name or self.name.endswith((f".{name}", f"::{name}"))


def read_report(text: str, query: str | None) -> list[Result]:
    """The results in a report. One that is cut short or garbled holds none."""
    return _from_json(text, query) if query else _from_junit(text)


def _from_junit(text: str) -> list[Result]:
    if "<!ENTITY" in text:
        return []
    try:
        root = ElementTree.fromstring(text.strip())
    except (ElementTree.ParseError, ValueError):
        return []
    return [_junit_result(case) for case in root.iter("testcase")]


def _junit_result(case: ElementTree.Element) -> Result:
    name = ".".join(filter(None, (case.get("classname"), case.get("name"))))
    for tag in ("failure", "error", "skipped"):
        if (problem := case.find(tag)) is not None:
            message, body = problem.get("message", ""), (problem.text or "").strip()
            text = body if body.startswith(message) else f"{message}\n{body}".strip()
            return Result(name, "skipped" if tag == "skipped" else "failed", text)
    return Result(name, "skipped" if case.get("status") in ("notrun", "disabled", "skipped") else "passed")


def _from_json(text: str, query: str) -> list[Result]:
    rows = search(query, json_or_lines(text))
    return [
        Result(
            row["name"], "passed" if row.get("passed") is True else "failed", str(row.get("message") or "")
        )
        for row in (rows if isinstance(rows, list) else ())
        if isinstance(row, dict) and isinstance(row.get("name"), str)
    ]


def json_or_lines(text: str) -> Any:
    with contextlib.suppress(ValueError, RecursionError):
        return json.loads(text)
    rows = []
    for line in text.split("\n"):
        with contextlib.suppress(ValueError, RecursionError):  # runners mix plain lines in
            rows.append(json.loads(line))
    return rows


def search(query: str, data: Any) -> Any:
    """What a JMESPath query finds, or None where the data has not the shape that it takes for granted."""
    import jmespath

    try:
        return jmespath.search(query, data)
    except (ValueError, TypeError, RecursionError):
        return None
