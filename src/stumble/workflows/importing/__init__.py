"""Takes in the results that older benchmarks stored, as runs."""

from stumble.workflows.importing.finding import find_histories
from stumble.workflows.importing.history import save_history

__all__ = ["find_histories", "save_history"]
