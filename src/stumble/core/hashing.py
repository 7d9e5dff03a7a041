"""Content hashes: the identity of texts, pins and cache keys."""

import hashlib
import json


def text_hash(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()


def data_hash(data: object) -> str:
    """The hash of JSON data, whatever the order of its keys."""
    return text_hash(json.dumps(data, sort_keys=True, separators=(",", ":")))
