"""Everything that can be found wrong with a model before it is asked."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module

from stumble.core.errors import BadInput, unknown
from stumble.core.trial import Message
from stumble.providers import catalogue
from stumble.providers.base import Provider
from stumble.providers.endpoint import context_window, find_endpoint
from stumble.providers.entry import ModelEntry
from stumble.providers.tokens import REPLY_ROOM, likely_tokens


def open_provider(entry: ModelEntry, progress: Callable[[str], None]) -> Provider:
    """Asks no model. A `local/` model is downloaded here, and loaded when it is first asked."""
    if entry.provider == "local":
        with _needs_extra(entry):
            from stumble.providers.local import Local

            return Local(entry, progress)
    from stumble.providers.hosted import Hosted

    _check_spelling(entry)
    endpoint = find_endpoint(entry)
    with _needs_extra(entry):
        module = import_module(f"stumble.providers.{entry.service.module}")
    return Hosted(entry, endpoint, module.Api(entry, endpoint))


def check_fits(entry: ModelEntry, messages: Sequence[Message]) -> None:
    """Refuse a prompt that leaves no room for a reply. A model whose window is unknown passes."""
    if entry.provider == "local":
        with _needs_extra(entry):
            from stumble.providers.local_files import read_model

            model = read_model(entry)
        window, tokens = model.window, model.count(messages)
    else:
        window, tokens = context_window(entry), likely_tokens(messages)
    room = min(entry.token_limit, REPLY_ROOM)
    if window is not None and tokens + room > window:
        raise BadInput(
            f"{entry.model}: the prompt is too long: about {tokens:,} tokens, and {room:,} for the reply, "
            f"in a context window of {window:,}; give shorter docs with --context PATH, "
            "or --context none, or choose a model with a larger window"
        )


def _check_spelling(entry: ModelEntry) -> None:
    if entry.price is None and (mended := catalogue.respelt(entry.service, entry.model_id)):
        cure = f"If the name is right, give its price: {entry.model}[price=INPUT/OUTPUT]."
        raise unknown("model", entry.model, [entry.model.removesuffix(entry.model_id) + mended], cure)


@contextmanager
def _needs_extra(entry: ModelEntry) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        package = f"stumble[{entry.service.extra}]" if entry.service.extra else "stumble"
        raise BadInput(f"{entry.model}: {error}; install it with: pip install '{package}'") from None
