import socket
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from stumble.providers import ProviderDown, Rejected, Transient
from support.model_server import Answer, Failure, Raw


@pytest.mark.parametrize(
    ("answer", "kind", "said"),
    [
        (Failure(429), Transient, "rate limited"),
        (Failure(529), Transient, "overloaded"),
        (Raw(b"<html>Bad gateway</html>", 502), Transient, "502"),
        (Failure(200, "upstream broke"), Transient, "upstream broke"),
        (Raw(b""), Transient, None),
        (Raw({}), Transient, None),
        (Raw(b"<html>"), Transient, None),
        (Answer(" "), Transient, "empty reply"),
        (Answer("half a reply", drop="reset"), Transient, "no whole reply"),
        (Answer("half a reply", drop="quiet"), Transient, "ended before"),
        (Failure(401), ProviderDown, r"check \w+_API_KEY"),
        (Failure(402), ProviderDown, "credit"),
        (Failure(404), Rejected, "model not found"),
        (Failure(400, "unsupported parameter"), Rejected, "unsupported parameter"),
    ],
)
def test_failure_has_one_kind_in_every_api_and_is_asked_once(serve, ask, spec, answer, kind, said):
    server = serve(answer)
    with pytest.raises(kind, match=said):
        ask(spec)
    assert len(server.requests) == 1


def gemini_limit(quota):
    details = [{"violations": [{"quotaId": quota}]}, {"retryDelay": "17s"}]
    message = "You exceeded your current quota"
    error = {"code": 429, "status": "RESOURCE_EXHAUSTED", "message": message, "details": details}
    return Raw({"error": error}, 429)


@pytest.mark.parametrize(
    ("model", "answer", "kind", "said"),
    [
        ("openai/m", Failure(429, "no", "insufficient_quota"), ProviderDown, "credit"),
        ("openai/m", Failure(200, "no", "insufficient_quota"), ProviderDown, "credit"),
        ("anthropic/m", Failure(400, "Your credit balance is too low"), ProviderDown, "credit"),
        ("moonshot/m", Failure(429, "no", "exceeded_current_quota_error"), ProviderDown, "credit"),
        ("gemini/m", gemini_limit("RequestsPerDay"), ProviderDown, "quota"),
        ("gemini/m", Failure(400, "API key not valid"), ProviderDown, "GEMINI_API_KEY"),
        ("openai/m", Failure(429, "Rate limit reached; see /account/billing"), Transient, "rate limited"),
        ("openai/m", Failure(403, "no access", "model_not_found"), Rejected, "model not found"),
        ("openai/m", Failure(400, "no", "context_length_exceeded"), Rejected, "--context"),
        ("openrouter/m", Raw({"choices": []}), Transient, "empty"),
        ("openrouter/m", Raw({"choices": [{"finish_reason": "error"}]}), Transient, "'error'"),
        ("openai/m", Raw({"status": "cancelled"}), Transient, "cancelled"),
        ("gemini/m", Raw({"candidates": [{"finishReason": "OTHER"}]}), Transient, "OTHER"),
    ],
)
def test_each_providers_own_wording_is_understood(serve, ask, model, answer, kind, said):
    serve(answer)
    with pytest.raises(kind, match=said):
        ask(model)


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"Retry-After": "7"}, 7),
        ({"Retry-After": "1", "retry-after-ms": "250"}, 0.25),
        ({"Retry-After": "Wed, 21 Oct 2015 07:28:00 GMT"}, 0),
        ({"Retry-After": "soon"}, None),
        ({"Retry-After": "inf"}, None),
    ],
)
@pytest.mark.parametrize("spec", ["anthropic/m", "openai/m"])
def test_retry_after_is_passed_on(serve, ask, spec, headers, seconds):
    serve(Failure(429, headers=headers))
    with pytest.raises(Transient) as failure:
        ask(spec)
    assert (failure.value.retry_after, failure.value.throttled) == (seconds, True)


def test_retry_after_may_be_a_date_or_in_the_body(serve, ask):
    date = format_datetime(datetime.now(UTC) + timedelta(days=1), usegmt=True)
    for answer, seconds in (
        (Failure(503, headers={"Retry-After": date}), 86_400),
        (gemini_limit("Minute"), 17),
    ):
        serve(answer)
        with pytest.raises(Transient) as failure:
            ask("gemini/m")
        assert failure.value.retry_after == pytest.approx(seconds, rel=0.01)


def test_overload_in_mid_stream_is_throttling_and_keeps_its_charge(serve, ask):
    start = b'data: {"message": {"usage": {"input_tokens": 1000, "output_tokens": 0}}}\n\n'
    serve(Raw(start + b'data: {"type": "error", "error": {"type": "overloaded_error"}}\n\n'))
    with pytest.raises(Transient) as failure:
        ask("anthropic/m[price=2/2]")
    assert (failure.value.throttled, failure.value.cost_usd) == (True, 0.002)


def test_server_that_is_down_is_named(serve, ask, spec):
    serve("unused")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(Transient, match=url):
            ask(f"{spec}[base_url={url}]")


def test_missing_model_gets_the_nearest_that_the_server_lists(serve, ask):
    serve(Failure(404), models=["llama3.2:3b", "qwen3:8b"])
    with pytest.raises(Rejected, match="did you mean 'openai-compatible/qwen3:8b'"):
        ask("openai-compatible/qwen3")
