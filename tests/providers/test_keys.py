import os

import pytest

from stumble.core.errors import InfraError
from stumble.providers import env_files, scrub, secret
from support.model_server import KEY, Answer, Failure


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line", ["MY_KEY={}", 'export MY_KEY="{}"', "MY_KEY = '{}' # mine"])
def test_key_is_read_from_an_env_file_above_and_not_exported(tmp_path, monkeypatch, encoding, line):
    (tmp_path / ".env").write_bytes(f"{line.format(KEY)}\r\nOTHER=1\r\n".encode(encoding))
    (tmp_path / "below" / ".env").mkdir(parents=True)  # a virtual environment
    monkeypatch.chdir(tmp_path / "below")
    assert secret("MY_KEY") == KEY
    assert "MY_KEY" not in os.environ
    assert env_files()[0] == tmp_path / ".env"
    assert scrub(f"a {KEY} b") == "a [redacted] b"


def test_environment_wins_unless_it_is_empty(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("ONE=file\nTWO=file\n")
    monkeypatch.setenv("ONE", "shell")
    monkeypatch.setenv("TWO", "")
    assert (secret("ONE"), secret("TWO"), secret("THREE")) == ("shell", "file", None)


def test_key_echoed_by_a_server_is_removed(serve, ask, spec):
    serve(Answer(KEY, reasoning=KEY))
    reply = ask(spec)
    assert (reply.text, reply.artifacts) == ("[redacted]", {"reasoning": "[redacted]"})
    serve(Failure(401, "x" * 185 + KEY + "x" * 500))
    with pytest.raises(InfraError) as failure:
        ask(spec)
    assert KEY[:10] not in str(failure.value)


@pytest.mark.parametrize("key", ["test", "ollama", "12345678", "placeholder"])
def test_placeholder_key_leaves_a_reply_alone(serve, ask, monkeypatch, key):
    serve(f"print('{key}')")
    monkeypatch.setenv("OPENAI_COMPATIBLE_API_KEY", key)
    assert ask("openai-compatible/m").text == f"print('{key}')"


def test_credentials_in_a_url_are_sent_but_never_shown(serve, ask):
    server = serve(lambda request: Failure(400, f"bad URL {url}"))
    url = server.url.replace("//", "//me:pw@") + "?token=abc-123456"
    with pytest.raises(InfraError) as failure:
        ask(f"openai-compatible/m[base_url={url}]")
    assert f"bad URL {server.url}?token=[redacted]" in str(failure.value)
    assert server.requests[0].path == "/v1/chat/completions?token=abc-123456"
    assert server.requests[0].headers["authorization"].startswith("Basic ")
