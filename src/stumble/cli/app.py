"""The table of commands. Each is imported only when it is called, which keeps `--help` quick."""

import gc
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from stumble.core.errors import StumbleError, unknown
from stumble.core.printable import printable

COMMANDS = {
    "run": "Run the trials of a grid that the store lacks.",
    "preflight": "Check keys, models, toolchains and the sandbox.",
    "status": "Show the scoreboard of a live or ended run.",
    "report": "Report on one run, or on several merged.",
    "fixes": "List what to fix, ranked.",
    "compare": "Measure the paired difference between two sides.",
    "ablate": "Measure what each section of the docs is worth.",
    "improve": "Find a patch to the docs, and prove it on held-out tasks.",
    "regrade": "Grade stored code again and list what would change.",
    "validate": "Prove a suite, or the examples in a language's docs.",
    "prompts": "Print a grid's prompts as JSON Lines.",
    "export": "Write a run's trials, its code, or a bundle of it.",
    "import": "Take in a bundle, or an older benchmark's results.",
    "list": "List suites, tasks, languages, agents or runs.",
    "show": "Read one trial, or one task.",
    "new": "Scaffold a task, a language or an agent.",
    "baselines": "Run the references: `run --model reference`.",
    "grade": "Regrade and apply: `regrade RUN --apply`.",
}


def main() -> None:
    gc.set_threshold(50_000)  # at the default, a tenth of start-up goes on collections that free nothing
    try:
        _dispatch(sys.argv[1:])
    except StumbleError as error:
        print(f"error: {printable(str(error))}", file=sys.stderr)
        sys.exit(error.exit_code)
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        print(f"error: {printable(str(error))}", file=sys.stderr)
        sys.exit(3)


def _dispatch(args: list[str]) -> None:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        no_args_is_help=True,
        context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 110},
    )
    app.callback()(_root)
    if args and args[0] in COMMANDS:
        module = args[0] + "_" * (args[0] in ("import", "list"))
        app.command(args[0])(import_module(f"stumble.cli.{module}").command)
    elif args and not args[0].startswith("-"):
        raise unknown("command", args[0], COMMANDS)
    else:
        for name, summary in COMMANDS.items():
            app.command(name, help=summary)(lambda: None)
    app(args, prog_name="stumble")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"stumble {import_module('importlib.metadata').version('stumble')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Measure how well models write a language or SDK, find what to fix, and prove that the fix helped.

    Exit codes: 0 done, 1 a check failed, 2 bad input, 3 incomplete and worth running again.
    """
