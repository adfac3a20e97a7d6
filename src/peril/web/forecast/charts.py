"""The library's charts, drawn by ECharts. Lines differ in dashes and marks, not only colour."""

from collections.abc import Iterator
from typing import Any

from nicegui import ui

from peril.forecasts.charts import Chart, Series
from peril.web.parts import Tag, note, span

_DASHES = ("solid", "dashed", "dotted", [10, 4, 2, 4])
_MARKS = ("circle", "rect", "triangle", "diamond", "emptyCircle", "emptyRect", "emptyTriangle")
_SIGNS = "●■▲◆○□△"
_TEXT = {"color": "var(--dim)", "fontSize": 12}
_RULE = {"lineStyle": {"color": "var(--edge)"}}
_MARKS_PER_LINE = 6


def top_of(charts: list[Chart]) -> float | None:
    """One scale for charts that stand side by side."""
    highest = max((high for c in charts for s in c.series for high in s.highs), default=0)
    return next((top for top in (1, 2, 5, 10, 25, 50, 75, 100) if highest <= top + 1e-6), None)


def draw(chart: Chart, top: float | None) -> None:
    if not chart.series:
        note("Nothing is likely to change in this time.", "note blank")
        return
    unit = "%" * (chart.y_label == "%")
    axis = {"type": "value", "axisLabel": _TEXT, "nameTextStyle": _TEXT, "splitLine": _RULE}
    options = {
        "animation": False,
        "grid": {"left": 44, "right": 14, "top": 10, "bottom": 42},
        "tooltip": {"trigger": "axis", "confine": True, "className": "tip"},
        "xAxis": axis | {"name": chart.x_label, "nameLocation": "middle", "nameGap": 26},
        "yAxis": axis | {"max": top, "axisLabel": _TEXT | {"formatter": f"{{value}}{unit}"}},
        "series": [part for n, each in enumerate(chart.series) for part in _band(chart, each, n)],
    }
    options["xAxis"] |= {"max": "dataMax", "splitLine": {"show": False}, "splitNumber": 4}
    with Tag(tag="figure", aria_label=chart.title):
        Tag("hint", chart.title, "figcaption")
        ui.echart(options, renderer="svg").classes("chart")
        with Tag("legend"):
            for number, series in enumerate(chart.series):
                with Tag(tag="span"):
                    span(_SIGNS[number % len(_SIGNS)], f"series-{number % len(_MARKS)}")
                    span(f" {series.name}")


def _band(chart: Chart, series: Series, number: int) -> Iterator[dict[str, Any]]:
    """A line, and its interval as an area stacked on a line that is not drawn."""
    colour = f"var(--series-{number % len(_MARKS)})"
    line = {"type": "line", "name": series.name, "emphasis": {"disabled": True}}
    unseen = line | {"stack": number + 1, "stackStrategy": "all", "symbol": "none"}
    unseen |= {"lineStyle": {"opacity": 0}, "tooltip": {"show": False}}
    widths = [high - low for low, high in zip(series.lows, series.highs, strict=True)]
    x = [round(float(each), 2) for each in chart.x]
    yield unseen | {"data": [*zip(x, series.lows, strict=True)]}
    yield unseen | {
        "data": [*zip(x, widths, strict=True)],
        "areaStyle": {"color": colour, "opacity": 0.16},
    }
    gap = max(1, len(x) // _MARKS_PER_LINE)
    points = enumerate(zip(x, series.values, strict=True))
    yield line | {
        "data": [
            {"value": [at, round(y, 2)], "symbolSize": 0 if (n - number) % gap else 8}
            for n, (at, y) in points
        ],
        "symbol": _MARKS[number % len(_MARKS)],
        "itemStyle": {"color": colour},
        "lineStyle": {"color": colour, "width": 2.2, "type": _DASHES[number % len(_DASHES)]},
    }
