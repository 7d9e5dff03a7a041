"""One file for each model API: a request in, a reply or a typed failure out."""

from stumble.providers.base import Provider, ProviderDown, Rejected, Transient
from stumble.providers.entry import ModelEntry, Price, parse_model
from stumble.providers.keys import env_files, hide, scrub, secret
from stumble.providers.opening import check_fits, open_provider
from stumble.providers.prices import cost, worst_cost
from stumble.providers.tokens import estimate_tokens

__all__ = [
    "ModelEntry",
    "Price",
    "Provider",
    "ProviderDown",
    "Rejected",
    "Transient",
    "check_fits",
    "cost",
    "env_files",
    "estimate_tokens",
    "hide",
    "open_provider",
    "parse_model",
    "scrub",
    "secret",
    "worst_cost",
]
