import pytest
from genai_prices import Usage as Listed
from genai_prices import calc_price

from stumble.core.trial import Message, Usage
from stumble.providers import cost, parse_model, worst_cost
from support.model_server import Answer, Raw


@pytest.mark.parametrize("size", [10_000, 300_000])
@pytest.mark.parametrize(
    ("spec", "provider"),
    [
        ("anthropic/claude-sonnet-4-5", "anthropic"),
        ("openai/gpt-5.6-sol", "openai"),
        ("gemini/gemini-2.5-pro", "google"),
        ("moonshot/kimi-k2.5", "moonshotai"),
        ("openrouter/anthropic/claude-sonnet-4.5", "openrouter"),
    ],
)
def test_cost_agrees_with_the_price_list_in_every_tier(serve, ask, spec, provider, size):
    serve(Answer("hi", input_tokens=size, cached_tokens=5000, written_tokens=2000, output_tokens=700))
    usage = Listed(input_tokens=size, cache_read_tokens=5000, cache_write_tokens=2000, output_tokens=700)
    listed = calc_price(usage, spec.partition("/")[2], provider_id=provider).total_price
    assert ask(spec).usage.cost_usd == pytest.approx(float(listed))


def test_unknown_price_is_none_until_the_user_gives_one():
    usage, messages = Usage(1_000_000, 500_000, 100_000), [Message("user", "hi")]
    for unknown in map(parse_model, ("gpt-99", "openai-compatible/gpt-5")):
        assert (cost(unknown, usage), worst_cost(unknown, messages)) == (None, None)
    assert cost(parse_model("gpt-99[price=2/1/10]"), usage) == pytest.approx(2.5)
    assert cost(parse_model("gpt-99[price=2/10]"), usage) == pytest.approx(3)
    assert cost(parse_model("gpt-5"), Usage()) is None
    assert (cost(parse_model("local/a/b"), Usage()), worst_cost(parse_model("local/a/b"), messages)) == (0, 0)


def test_what_openrouter_says_it_charged_is_the_cost(serve, ask):
    serve(Raw({"choices": [{"message": {"content": "hi"}}], "usage": {"cost": 0.25}}))
    assert ask("openrouter/new/model").usage.cost_usd == 0.25


@pytest.mark.parametrize("spec", ["claude-sonnet-4-5[max_tokens=9]", "claude-x[price=1/1,max_tokens=9]"])
def test_worst_cost_covers_a_token_for_each_byte_all_written_to_the_cache(serve, ask, spec):
    messages = [Message("user", "𝔘" * 1000)]
    serve(Answer("hi", input_tokens=4010, written_tokens=4010, output_tokens=9))
    paid = ask(spec, messages).usage.cost_usd
    assert paid <= worst_cost(parse_model(spec), messages) < paid * 1.1
