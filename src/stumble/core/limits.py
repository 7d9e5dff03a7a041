"""The caps on one command."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Limits:
    cpu_seconds: float = 10.0
    memory_mb: int = 2048
    output_bytes: int = 1 << 20
    disk_mb: int = 256
    processes: int = 128
    wall_seconds: float | None = None
    """None lets the sandbox derive it from `cpu_seconds`, allowing for a loaded machine."""
