"""Measure how well models write a language or SDK, find what to fix, and prove that the fix helped.

The names here are the whole Python API. Each is imported when first used, to keep the command line quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from stumble.core.errors import BadInput, InfraError, StumbleError

if TYPE_CHECKING:
    from stumble.api.ablate import ablate
    from stumble.api.browse import list_items, show
    from stumble.api.compare import compare
    from stumble.api.export import export, export_bundle, export_code
    from stumble.api.fixes import fixes
    from stumble.api.import_run import import_run
    from stumble.api.improve import improve
    from stumble.api.new import new
    from stumble.api.preflight import preflight
    from stumble.api.prompts import prompts
    from stumble.api.regrade import regrade
    from stumble.api.report import build_report
    from stumble.api.run import estimate, run
    from stumble.api.status import status
    from stumble.api.validate import validate

__all__ = [
    "BadInput",
    "InfraError",
    "StumbleError",
    "ablate",
    "build_report",
    "compare",
    "estimate",
    "export",
    "export_bundle",
    "export_code",
    "fixes",
    "import_run",
    "improve",
    "list_items",
    "new",
    "preflight",
    "prompts",
    "regrade",
    "run",
    "show",
    "status",
    "validate",
]

_MODULES = {
    "build_report": "report",
    "estimate": "run",
    "export_bundle": "export",
    "export_code": "export",
    "list_items": "browse",
    "show": "browse",
}
"""The file in `api` of each function that is not named like its file."""


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'stumble' has no attribute {name!r}")
    return getattr(import_module(f"stumble.api.{_MODULES.get(name, name)}"), name)


def __dir__() -> list[str]:
    return __all__
