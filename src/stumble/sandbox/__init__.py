"""Runs a command with limits. Knows nothing of languages."""

from stumble.sandbox.command import Cap, Command, Completed, Guarantee, Sandbox, Worker
from stumble.sandbox.files import read_file, write_file
from stumble.sandbox.opening import open_sandbox

__all__ = [
    "Cap",
    "Command",
    "Completed",
    "Guarantee",
    "Sandbox",
    "Worker",
    "open_sandbox",
    "read_file",
    "write_file",
]
