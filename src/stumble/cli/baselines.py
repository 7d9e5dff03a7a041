from typing import Any

from stumble.api.run import run
from stumble.cli.common import FormatOption, TableFormat
from stumble.cli.flags import GRADING, SELECTION, with_flags
from stumble.cli.run import show_result


@with_flags(*SELECTION, "languages", "modes", "seed", "parallel", "run_id", *GRADING)
def command(format: FormatOption = TableFormat.TEXT, *, options: dict[str, Any]) -> None:
    """Run the tasks' references: the same as `run --model reference`."""
    show_result(run(progress=True, models="reference", **options), format)
