import contextlib

import pytest

from stumble.sandbox import open_sandbox
from support.sandboxed import Python


@pytest.fixture(scope="session", params=["bubblewrap", "landlock"])
def sandbox(request):
    with contextlib.closing(open_sandbox(request.param)) as opened:
        yield opened


@pytest.fixture(params=["cold", "warm"])
def python(sandbox, request, monkeypatch):
    monkeypatch.delenv("STUMBLE_COLD", raising=False)
    return Python(sandbox, warm=request.param == "warm")
