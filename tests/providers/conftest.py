from contextlib import ExitStack

import anyio
import pytest

from stumble.core.trial import Message
from stumble.providers import keys, open_provider, parse_model
from support.model_server import ModelServer, provider_variables


@pytest.fixture(autouse=True)
def no_real_account(monkeypatch, tmp_path):
    for name in provider_variables():
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(keys, "_replacements", {})


@pytest.fixture
def serve(monkeypatch):
    """Start a server that gives this answer, or runs this script, and point every provider at it."""
    with ExitStack() as stack:

        def start(answer, models=()):
            script = answer if callable(answer) else lambda request: answer
            server = stack.enter_context(ModelServer(script, models))
            for name, value in server.env.items():
                monkeypatch.setenv(name, value)
            return server

        yield start


@pytest.fixture
def ask():
    def ask(spec, messages=None):
        async def once():
            provider = open_provider(parse_model(spec), lambda line: None)
            try:
                return await provider.ask(messages or [Message("system", "docs"), Message("user", "task")])
            finally:
                await provider.aclose()

        return anyio.run(once)

    return ask


@pytest.fixture(params=["anthropic", "openai", "gemini", "openai-compatible"])
def spec(request):
    """One model for each wire format."""
    return f"{request.param}/m"
