from pathlib import Path
from typing import Annotated

import typer

from stumble.api.new import new
from stumble.cli.common import StoreOption


def command(
    thing: Annotated[str, typer.Argument(metavar="task|language|agent")],
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="Its name, after a folder if you like.")
    ] = None,
    folder: Annotated[
        Path | None,
        typer.Option("--dir", metavar="DIR", help="Where.  [default: tasks for a task, else here]"),
    ] = None,
    kind: Annotated[str, typer.Option(metavar="program|function", help="The kind of task.")] = "program",
    source: Annotated[
        str | None, typer.Option("--from", metavar="RUN|DIR", help="Draft the task from a real failure.")
    ] = None,
    task: Annotated[
        str | None, typer.Option(metavar="ID", help="With --from RUN: the task that failed.")
    ] = None,
    suite: Annotated[
        str | None, typer.Option(metavar="NAME", help="With --from DIR: whose toolchain.")
    ] = None,
    command: Annotated[str | None, typer.Option(metavar="CMD", help="With --from DIR: what fails.")] = None,
    store: StoreOption = None,
) -> None:
    """Scaffold a task, a language or an agent, and print the files' paths."""
    details = {"source": source, "task": task, "suite": suite, "command": command}
    for path in new(thing, name or f"my-{thing}", folder=folder, kind=kind, store=store, **details):
        print(path)
