"""Draws the charts as SVG and PNG. It needs the `charts` extra."""

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from stumble.analysis.report import Report
from stumble.core.errors import BadInput
from stumble.report.files import make_folder
from stumble.report.table import one_line

if TYPE_CHECKING:
    from stumble.report.charts import Chart

NEEDS_EXTRA = "Charts need the charts extra: pip install 'stumble[charts]'"

_WIDTH = 940
_SLIDE = {"width": 1280, "height": 720, "autosize": {"type": "fit", "contains": "padding"}}
_PNG_SCALE = 1.5


def can_draw() -> bool:
    return all(map(find_spec, ("altair", "vl_convert")))


def page_charts(report: Report) -> dict[str, tuple[str, str, str]]:
    """Each chart's title, subtitle and SVG. Empty without the extra."""
    if not can_draw():
        return {}
    from stumble.report.charts import charts

    return {name: (c.title, c.subtitle, _svg(_spec(c))) for name, c in charts(report).items()}


def save_charts(report: Report, folder: Path) -> None:
    if not can_draw():
        raise BadInput(f"--charts: {NEEDS_EXTRA}")
    import vl_convert

    from stumble.report.charts import charts

    make_folder(folder, "--charts")
    for name, chart in charts(report).items():
        titled = {"title": {"text": chart.title, "subtitle": one_line(chart.subtitle)}, "background": "white"}
        for stem, spec in ((name, _spec(chart, margin=24)), (f"{name}-16x9", _spec(chart, 17, 48) | _SLIDE)):
            svg = _svg(spec | titled)
            (folder / f"{stem}.svg").write_text(svg, encoding="utf-8")
            (folder / f"{stem}.png").write_bytes(vl_convert.svg_to_png(svg, scale=_PNG_SCALE))


def _svg(spec: dict[str, Any]) -> str:
    import vl_convert

    return vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])


def _spec(chart: "Chart", size: int = 13, margin: int = 6) -> dict[str, Any]:
    from stumble.report.charts import INK, MUTED, RULE

    config = {
        "font": "Helvetica, Arial, Liberation Sans, sans-serif",
        "view": {"stroke": None},
        "text": {"fontSize": size},
        "title": {"anchor": "start", "color": INK, "fontSize": size * 1.6, "offset": size}
        | {"subtitleColor": MUTED, "subtitleFontSize": size, "subtitlePadding": size / 2},
        "axis": {"labelFontSize": size, "labelColor": MUTED, "labelPadding": 8, "labelLimit": size * 30}
        | {"gridColor": RULE, "domain": False, "ticks": False},
        "axisYBand": {"labelColor": INK},
        "axisXBand": {"labelAngle": 0, "labelColor": INK, "labelOverlap": "greedy"},
        "legend": {"orient": "top", "columns": 3, "labelFontSize": size, "labelColor": INK}
        | {
            "labelLimit": size * 24,
            "symbolType": "circle",
            "symbolOpacity": 1,
            "columnPadding": 20,
            "symbolBaseFillColor": MUTED,
        },
    }
    shape = {"width": _WIDTH, "height": chart.height, "autosize": {"type": "fit-x", "contains": "padding"}}
    padding = dict.fromkeys(("left", "top", "bottom"), margin) | {
        "right": margin + chart.overhang * size // 2
    }
    return (
        chart.layers.to_dict(validate=False)
        | shape
        | {"background": None, "padding": padding, "config": config}
    )
