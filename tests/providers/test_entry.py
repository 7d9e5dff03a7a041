import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stumble.core.documents import read_toml
from stumble.core.errors import BadInput
from stumble.providers import ModelEntry, Price, parse_model


@pytest.mark.parametrize(
    ("spec", "provider", "name"),
    [
        ("claude-sonnet-4-5", "anthropic", "claude-sonnet-4-5"),
        ("gpt-5", "openai", "gpt-5"),
        ("openrouter/qwen/qwen3:free", "openrouter", "qwen/qwen3:free"),
        ("local//models/mine", "local", "/models/mine"),
    ],
)
def test_spec_resolves_and_names_its_solver_as_typed(spec, provider, name):
    entry = parse_model(spec)
    assert (entry.provider, entry.model_id, entry.solver) == (provider, name, spec)


def test_only_options_that_shape_a_request_make_another_solver():
    entry = parse_model("gpt-5[price=1/0.5/2, temperature=0, reasoning_mode=pro, base_url=http://u:p@h/v1]")
    assert entry.solver == "gpt-5[reasoning_mode=pro,temperature=0.0]"
    assert entry.price == Price(input=1, cached=0.5, output=2)
    assert entry.pin() == {
        "model": "openai/gpt-5",
        "max_tokens": 64_000,
        "reasoning_mode": "pro",
        "temperature": 0,
    }
    assert parse_model("gpt-5[name=mine]").solver == "mine"


@settings(derandomize=True, max_examples=50, deadline=None)
@given(
    reasoning_effort=st.sampled_from([None, "low", "max"]),
    max_tokens=st.none() | st.integers(1, 10**6),
    temperature=st.none() | st.floats(0, 2),
)
def test_solver_name_reads_back_as_the_same_entry(**options):
    entry = ModelEntry(model="openai/m", **options)
    assert parse_model(entry.solver) == entry


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("antropic/claude-x", "did you mean 'anthropic/claude-x'"),
        ("refrence", "did you mean 'reference'"),
        ("gemini-2.5-pro", "did you mean 'gemini/gemini-2.5-pro'"),
        ("HuggingFaceTB/SmolLM2", "did you mean 'local/HuggingFaceTB/SmolLM2'"),
        ("openai/", "write openai/NAME"),
        ("", "the providers are"),
        ("claude-x[temperature=1]", "anthropic does not accept temperature"),
        ("gemini/m[reasoning_mode=pro]", "gemini does not accept reasoning_mode"),
        ("gpt-5[reasoning_effort=hihg]", "did you mean 'high'"),
        ("gpt-5[max_token=5]", "did you mean 'max_tokens'"),
        ("gpt-5[max_tokens=0]", "greater than 0"),
        ("gpt-5[max_tokens=1,max_tokens=2]", "given twice"),
        ("gpt-5[pro]", "has no value"),
        ("gpt-5[max_tokens=5", "not closed"),
        ("gpt-5[price=3]", "INPUT/OUTPUT"),
        ("gpt-5[price=nan/1]", "price.input"),
        ("gpt-5[base_url=localhost:80]", "not a URL"),
        ("gpt-5[key_env=sk-123]", "not its value"),
    ],
)
def test_bad_spec_gets_its_cure(text, said):
    with pytest.raises(BadInput, match=said):
        parse_model(text)


def test_fault_in_a_file_gets_its_line(tmp_path):
    (path := tmp_path / "m.toml").write_text('model = "claude-x"\ntemperature = 1\n')
    with pytest.raises(BadInput, match=r"m.toml:2: temperature: anthropic does not accept"):
        read_toml(path).parse(ModelEntry)


def test_naming_a_model_imports_no_sdk():
    code = "import sys, stumble.providers as p; p.parse_model('gpt-5').pin(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"openai", "anthropic", "google.genai", "genai_prices", "httpx"} & set(loaded.split())
