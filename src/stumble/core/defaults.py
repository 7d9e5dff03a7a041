"""`./stumble.toml`: a project's defaults."""

from pathlib import Path

from stumble.core.documents import Document, read_toml
from stumble.core.folders import expanded

DEFAULTS_FILE = Path("stumble.toml")


def project_defaults() -> Document | None:
    return read_toml(DEFAULTS_FILE) if DEFAULTS_FILE.is_file() else None


def store_folder(given: str | Path | None) -> Path:
    """The store that was named, else the project's, else `.stumble`."""
    if given is None and (defaults := project_defaults()):
        given = defaults.data.get("store")
        if not isinstance(given, str | None):
            raise defaults.error(("store",), 'should be a folder; write store = ".stumble"')
    return expanded(given or ".stumble")
