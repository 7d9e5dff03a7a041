"""A local model's files: a folder, or a Hugging Face repository in the Hub's own cache."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi, constants, hf_hub_download, try_to_load_from_cache
from huggingface_hub.errors import HFValidationError
from huggingface_hub.utils.tqdm import tqdm
from tokenizers import CompiledTokenizer, Tokenizer

from stumble.core.documents import read_json
from stumble.core.errors import BadInput, InfraError, nearest, unknown
from stumble.core.folders import expanded
from stumble.core.trial import Message
from stumble.providers.entry import ModelEntry
from stumble.providers.keys import scrub, secret

_SUGGESTED = tuple(f"HuggingFaceTB/SmolLM2-{size}-Instruct" for size in ("135M", "360M", "1.7B"))
_INDEX = "model.safetensors.index.json"
_TEMPLATES = ("chat_template.jinja", "chat_template.json")
_NEEDED = ("config.json", "tokenizer.json", "tokenizer_config.json")
_SMALL_FILES = (*_NEEDED, *_TEMPLATES, _INDEX, "generation_config.json")
_WINDOW_FIELDS = ("max_position_embeddings", "n_positions", "max_seq_len")
_FRAMING = 16
"""Tokens allowed for each turn's delimiters. A template may also add a turn or two of its own."""
_PROGRESS_SECONDS = 3


@dataclass(frozen=True)
class LocalModel:
    folder: Path
    window: int | None
    tokenizer: CompiledTokenizer

    def count(self, messages: Sequence[Message]) -> int:
        texts = (
            self.tokenizer.encode(message.content, truncation=None, padding=None) for message in messages
        )
        return sum(len(text.ids) for text in texts) + _FRAMING * (len(messages) + 3)


def read_model(entry: ModelEntry) -> LocalModel:
    """All but the weights, so that a prompt can be refused before they are downloaded."""
    return _read_model(ModelEntry(model=entry.model, context_window=entry.context_window))


@cache
def _read_model(entry: ModelEntry) -> LocalModel:
    folder = _own_folder(entry) or _small_files(entry)
    for name in _NEEDED:
        if not (folder / name).is_file():
            raise BadInput(f"{entry.model}: no {name}; name a model in Hugging Face's safetensors layout")
    templated = "chat_template" in _object(folder / "tokenizer_config.json")
    if not (templated or any((folder / name).is_file() for name in _TEMPLATES)):
        raise BadInput(f"{entry.model}: no chat template; name an instruction-tuned model")
    config = _object(folder / "config.json")
    config |= config.get("text_config") or {}
    window = next((config[name] for name in _WINDOW_FIELDS if type(config.get(name)) is int), None)
    try:
        tokenizer = Tokenizer.from_file(folder / "tokenizer.json").compile()
    except (ValueError, OSError) as error:
        raise BadInput(f"{folder / 'tokenizer.json'}: {error}; download it again") from None
    return LocalModel(folder, entry.context_window or window, tokenizer)


def download(entry: ModelEntry, progress: Callable[[str], None]) -> LocalModel:
    """The model, with its weights on disk."""
    model = read_model(entry)
    index = model.folder / _INDEX
    names = set(_object(index).get("weight_map", {}).values()) if index.is_file() else {"model.safetensors"}
    for name in sorted(name for name in names if not (model.folder / name).is_file()):
        if _own_folder(entry):
            raise BadInput(f"{model.folder}: no {name}; put the model's safetensors weights there")
        progress(f"Downloading {entry.model_id}: {name}")
        with _hub_errors(entry):
            _fetch(entry, name, model.folder.name, progress)
    return model


def _object(path: Path) -> dict[str, Any]:
    document = read_json(path)
    if not isinstance(document.data, dict):
        raise document.error((), "expected an object; download the file again")
    return document.data


def _own_folder(entry: ModelEntry) -> Path | None:
    with suppress(RuntimeError, OSError):  # an unknown ~user, or a name too long for a path
        path = expanded(entry.model_id)
        if path.is_dir():
            return path.resolve()
        if entry.model_id.startswith(("/", ".", "~")):
            beside = [
                f"local/{other}" for other in path.parent.glob("*") if (other / "config.json").is_file()
            ]
            raise unknown("model", entry.model, beside, "There is no such folder.")
    return None


def _small_files(entry: ModelEntry) -> Path:
    """A copy in the cache is used as it is: it needs no network, and the model stays the same in a run."""
    with _hub_errors(entry):
        if isinstance(cached := try_to_load_from_cache(entry.model_id, "config.json"), str):
            folder = Path(cached).parent
            if all((folder / name).is_file() for name in _NEEDED):
                return folder
        info = HfApi().model_info(entry.model_id, token=secret("HF_TOKEN"))
        held = {file.rfilename for file in info.siblings or ()}
        if not held & {_INDEX, "model.safetensors"}:
            raise BadInput(
                f"{entry.model}: no safetensors weights; serve other formats as openai-compatible/"
            )
        # config.json comes last, so that its presence shows that the rest arrived.
        for name in filter(held.__contains__, _SMALL_FILES[1:]):
            _fetch(entry, name)
        return _fetch(entry, "config.json").parent


def _fetch(
    entry: ModelEntry, name: str, revision: str | None = None, progress: Callable[[str], None] | None = None
) -> Path:
    class Bar(tqdm):
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **options | {"disable": True})  # type: ignore[no-untyped-call]
            self.shown = time.monotonic()

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            if progress and self.total and time.monotonic() - self.shown > _PROGRESS_SECONDS:
                self.shown = time.monotonic()
                progress(f"Downloading {entry.model_id}: {self.n / 1e6:,.0f} of {self.total / 1e6:,.0f} MB")

    token = secret("HF_TOKEN")
    return Path(hf_hub_download(entry.model_id, name, revision=revision, token=token, tqdm_class=Bar))


@contextmanager
def _hub_errors(entry: ModelEntry) -> Iterator[None]:
    try:
        yield
    except BadInput:
        raise
    except Exception as error:  # the Hub's client passes on its HTTP library's errors, and the disk's
        responses = (getattr(it, "response", None) for it in (error, error.__cause__))
        absent = any(getattr(response, "status_code", None) in (401, 403, 404) for response in responses)
        match = nearest(entry.model_id, [*_SUGGESTED, *_cached_repositories()], cutoff=0.6)
        others = [f"local/{match}"] if match and match != entry.model_id else []
        if absent or isinstance(error, HFValidationError):
            cure = "It is no folder, and no repository open to you; a gated one needs HF_TOKEN."
            raise unknown("model", entry.model, others, cure) from None
        hint = f", or did you mean {others[0]!r}?" if others else ""
        said = str(error).strip().partition("\n")[0]
        raise InfraError(scrub(f"{entry.model}: cannot be downloaded ({said}); run again{hint}")) from None


def _cached_repositories() -> list[str]:
    folders = Path(constants.HF_HUB_CACHE).glob("models--*/snapshots")
    return [folder.parent.name.removeprefix("models--").replace("--", "/") for folder in folders]
