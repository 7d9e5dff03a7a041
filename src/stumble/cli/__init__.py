"""The command line, one file for each command: parse, call, print."""

from stumble.cli.app import main

__all__ = ["main"]
