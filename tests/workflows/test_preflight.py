from pathlib import Path

from support.doubling import write_suite
from support.model_server import Failure, ModelServer


def results(result, subject):
    return {c["name"]: (c["status"], c["detail"]) for c in result.json["checks"] if subject in c["subject"]}


def test_each_model_is_tried_once_with_its_real_parameters(stumble):
    models = "openai-compatible/good[temperature=0.25],openai-compatible/gone,claude-haiku-4-5"
    with ModelServer(
        lambda request: Failure(404, "no such model") if request.model == "gone" else "Hi"
    ) as server:
        flags = ("--suite", write_suite(tasks=3), "--model", models, "--base-url", server.url)
        result = stumble("preflight", *flags, "--format", "json", expect=1)
    good, gone, keyless = results(result, "models").values()
    assert good[0] == "ok" and gone[0] == keyless[0] == "failed"
    assert "no such model" in gone[1] and "ANTHROPIC_API_KEY" in keyless[1]
    asked = {request.model: request for request in server.requests}
    assert len(server.requests) == 2 and asked["good"].body["temperature"] == 0.25
    assert "Double the argument" in asked["good"].text


def test_it_says_what_the_sandbox_does_not_enforce(stumble):
    assert "not enforced" in stumble("preflight", "--sandbox", "none", "--language", "python").out


def test_a_missing_toolchain_fails_preflight_and_stops_a_run_before_any_request(stumble):
    manifest = (
        'name="x"\nextension=".x"\ninstall="get-x now"\nversion=["no-such-x"]\nrun=["no-such-x","{args}"]'
    )
    Path("x.toml").write_text(manifest)
    assert "get-x now" in stumble("preflight", "--language", "x.toml", expect=1).out
    with ModelServer(lambda request: "Hi") as server:
        flags = ("--language", "x.toml", "--model", "openai-compatible/m", "--base-url", server.url)
        assert "get-x now" in stumble("run", *flags, expect=2).err
    assert not server.requests
