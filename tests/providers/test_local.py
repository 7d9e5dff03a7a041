import json

import anyio
import psutil
import pytest
from huggingface_hub import constants

from stumble.core.errors import BadInput
from stumble.core.trial import Message, Stop
from stumble.providers import ProviderDown, check_fits, open_provider, parse_model
from support.model_server import ModelServer

SMALL = "local/HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture
def folder(tmp_path):
    """A model with a window of 1,000 tokens, a token for each word, and no usable weights."""
    words = {"type": "WordLevel", "vocab": {"?": 0}, "unk_token": "?"}
    files = {
        "config.json": {"max_position_embeddings": 1000},
        "tokenizer.json": {"version": "1.0", "pre_tokenizer": {"type": "Whitespace"}, "model": words},
        "tokenizer_config.json": {"chat_template": "{{ messages }}"},
        "model.safetensors": {},
    }
    (tmp_path / "tiny").mkdir()
    for name, content in files.items():
        (tmp_path / "tiny" / name).write_text(json.dumps(content))
    return tmp_path / "tiny"


def test_real_model_answers_quietly_and_stops_when_cancelled(capfd):
    """The one test that downloads: 270 MB, once."""
    provider = open_provider(parse_model(f"{SMALL}[max_tokens=4,temperature=0]"), lambda line: None)
    question = [Message("user", "Count from 1 to 100.")]
    others = set(psutil.Process().children())

    async def ask_then_cancel():
        reply = await provider.ask(question)
        [worker] = set(psutil.Process().children()) - others
        async with anyio.create_task_group() as group:
            group.start_soon(provider.ask, question)
            await anyio.wait_all_tasks_blocked()
            group.cancel_scope.cancel()
        return reply, worker

    reply, worker = anyio.run(ask_then_cancel)
    assert reply.text.strip()
    assert (reply.stop, reply.usage.output_tokens, reply.usage.cost_usd) == (Stop.TRUNCATED, 4, 0)
    assert not worker.is_running()
    assert capfd.readouterr().out == ""


def test_fit_is_judged_by_the_models_own_tokenizer(folder):
    entry = parse_model(f"local/{folder}")
    check_fits(entry, [Message("user", "antidisestablishmentarianism " * 500)])
    with pytest.raises(BadInput, match=r"window of 1,000.*--context"):
        check_fits(entry, [Message("user", "a " * 600)])


def test_conversation_that_outgrew_the_window_is_truncated(folder, ask):
    assert ask(f"local/{folder}", [Message("user", "a " * 1000)]).stop is Stop.TRUNCATED


def test_model_that_cannot_load_stops_with_the_reason(folder, ask):
    with pytest.raises(ProviderDown, match=r"could not load it \(\w+Error"):
        ask(f"local/{folder}")


@pytest.mark.parametrize("name", ["config.json", "tokenizer.json", "model.safetensors"])
def test_file_missing_from_a_folder_is_named(folder, name):
    (folder / name).unlink()
    with pytest.raises(BadInput, match=f"no {name}"):
        open_provider(parse_model(f"local/{folder}"), print)


def test_mistyped_folder_gets_its_neighbour(folder):
    with pytest.raises(BadInput, match=f"did you mean 'local/{folder}'"):
        open_provider(parse_model(f"local/{folder}y"), print)


def test_mistyped_repository_gets_the_nearest_name(monkeypatch):
    with ModelServer(lambda request: "unused") as hub:
        monkeypatch.setattr(constants, "ENDPOINT", hub.url)
        with pytest.raises(BadInput, match=f"did you mean '{SMALL}'"):
            open_provider(parse_model(SMALL.replace("Instruct", "Instrct")), print)
