import sys

import pytest

from stumble.core.errors import BadInput
from stumble.core.trial import Message
from stumble.providers import check_fits, open_provider, parse_model
from stumble.providers.endpoint import find_endpoint
from support.model_server import KEY


def opening(spec):
    return open_provider(parse_model(spec), print)


def test_missing_key_or_endpoint_is_named():
    with pytest.raises(BadInput, match=r"ANTHROPIC_API_KEY.*\.env"):
        opening("claude-x")
    with pytest.raises(BadInput, match="MY_OWN_KEY"):
        opening("gpt-x[key_env=MY_OWN_KEY]")
    with pytest.raises(BadInput, match="--base-url"):
        opening("openai-compatible/m")


def test_missing_extra_gets_its_install_command(serve, monkeypatch):
    serve("unused")
    monkeypatch.setitem(sys.modules, "anthropic", None)
    monkeypatch.delitem(sys.modules, "stumble.providers.anthropic_messages", raising=False)
    with pytest.raises(BadInput, match=r"pip install 'stumble\[anthropic\]'"):
        opening("claude-x")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("claude-sonet-4-5", "claude-sonnet-4-5"), ("gemini/gemini-2.5-flsh", "gemini/gemini-2.5-flash")],
)
def test_misspelt_model_gets_the_nearest_name(typed, meant):
    with pytest.raises(BadInput, match=f"did you mean '{meant}'"):
        opening(typed)


@pytest.mark.parametrize(
    "spec", ["claude-sonnet-9-1", "gpt-9-nova", "claude-test", "claude-sonet-4-5[price=1/1]"]
)
def test_model_newer_than_the_price_list_runs(serve, ask, spec):
    serve("hi")
    assert ask(spec).text == "hi"


def test_base_url_wins_over_the_variable(serve, ask, spec):
    given, _ = serve("given"), serve("from the variable")
    assert ask(f"{spec}[base_url={given.url}]").text == "given"


def test_no_other_account_is_told_to_a_server(serve, ask, monkeypatch):
    server = serve("hi")
    for name in "ANTHROPIC_AUTH_TOKEN", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID":
        monkeypatch.setenv(name, "elsewhere")
    ask("anthropic/m")
    ask("moonshot/m")
    assert "elsewhere" not in str([request.headers for request in server.requests])


def test_openais_key_is_not_lent_to_another_host(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    entry = parse_model("openai-compatible/m[base_url=https://models.invalid/v1]")
    assert find_endpoint(entry).key != KEY
    monkeypatch.setenv("OPENAI_BASE_URL", entry.base_url)
    assert find_endpoint(entry).key == KEY


@pytest.mark.parametrize(
    "spec", ["openai-compatible/small", "gpt-x[context_window=4096]", "claude-haiku-4-5"]
)
def test_context_too_long_is_refused(serve, spec):
    serve("unused", models=[{"id": "small", "max_model_len": 4096}])
    check_fits(parse_model(spec), [Message("system", "word " * 1000)])
    with pytest.raises(BadInput, match="--context"):
        check_fits(parse_model(spec), [Message("system", "word " * 200_000)])


def test_unknown_window_passes_and_a_known_one_shrinks_the_token_limit(serve, ask):
    server = serve("hi", models=["plain", {"id": "small", "max_model_len": 4096}])
    check_fits(parse_model("openai-compatible/plain"), [Message("system", "word " * 200_000)])
    ask("openai-compatible/small", [Message("user", "word" * 3000)])
    assert 500 < server.requests[0].body["max_tokens"] < 4096 - 3000
