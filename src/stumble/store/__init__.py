"""The SQLite store: the only package with SQL."""

from stumble.store.database import StoreError
from stumble.store.reading import Tally
from stumble.store.store import Store, has_store, open_store

__all__ = ["Store", "StoreError", "Tally", "has_store", "open_store"]
