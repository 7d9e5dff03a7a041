import os

import pytest

from support.cli import Cli
from support.model_server import provider_variables


@pytest.fixture(autouse=True)
def no_real_accounts(monkeypatch):
    for name in provider_variables():
        monkeypatch.delenv(name)


@pytest.fixture
def stumble(tmp_path, monkeypatch):
    """The command line, run in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NO_PROXY", ",".join(filter(None, (os.environ.get("NO_PROXY"), "127.0.0.1"))))
    return Cli()


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
