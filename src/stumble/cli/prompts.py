from typing import Any

from stumble.api.prompts import prompts
from stumble.cli.common import print_json_lines
from stumble.cli.flags import SweepArgument, with_flags


@with_flags()
def command(sweep: SweepArgument = None, *, options: dict[str, Any]) -> None:
    """Print a grid's first prompts as JSON Lines. With a "reply" added, each row suits `run --replies`."""
    print_json_lines(prompts(sweep, progress=True, **options))
