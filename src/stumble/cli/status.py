from dataclasses import asdict
from datetime import timedelta

from stumble.api.status import Status, status
from stumble.cli.common import FormatOption, RunArgument, StoreOption, TableFormat, dollars, print_json
from stumble.core.text import count
from stumble.report.blocks import Block, Bullets, as_text
from stumble.report.table import Table

_FIGURES = ("trials", "solved", "failed", "n/a", "transient", "pending", "cost")


def command(run: RunArgument, format: FormatOption = TableFormat.TEXT, store: StoreOption = None) -> None:
    """Show the scoreboard of a live or ended run, with transient failures apart from real ones."""
    found = status(run, store=store)
    if format is TableFormat.JSON:
        print_json(asdict(found))
    else:
        print(as_text(_blocks(found)), end="")


def _blocks(found: Status) -> list[Block]:
    state = "running" if found.live else "complete" if found.complete else "incomplete; run it again"
    line = f"{found.run_id} is {state}: {found.done:,} of {count(found.trials, 'trial')} done"
    line += f", {dollars(found.cost_usd)} spent" if found.cost_usd is not None else ""
    line += f", about {timedelta(seconds=round(found.seconds_left))} left" if found.seconds_left else ""
    rows = [
        (
            g.solver,
            g.language,
            g.trials,
            g.solved,
            g.failed,
            g.not_applicable,
            g.transient,
            g.pending,
            dollars(g.cost_usd),
        )
        for g in found.groups
    ]
    blocks: list[Block] = [line + ".", Table(("solver", "language", *_FIGURES), rows, _FIGURES, grouped=True)]
    if reasons := [f"{count(n, 'trial')}: {why}" for why, n in found.transient_reasons.items()]:
        blocks += ["Transient failures, which running again retries:", Bullets(reasons[:10])]
    return blocks
