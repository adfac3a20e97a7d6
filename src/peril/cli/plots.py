"""Charts, on the terminal."""

from itertools import cycle, pairwise
from math import ceil, floor, log10

from rich.text import Text

from peril.cli.terminal import columns, console, heading, plain, say
from peril.forecasts.charts import Chart
from peril.odds.chances import percent

_ROWS, _MOST_WIDTH, _MARGIN = 12, 64, 8
_COLOURS = ("red", "blue", "green", "yellow", "magenta", "cyan")
_MARKS, _MOST_LINES = 4, 12


def _number(value: float) -> str:
    return f"{value:.3g}" if abs(value) < 1_000 else f"{value:,.0f}"


def _round_marks(low: float, high: float) -> list[float]:
    unit = 10.0 ** floor(log10((high - low) / _MARKS))
    step = next(n * unit for n in (1, 2, 5, 10) if high - low <= 1.6 * _MARKS * n * unit)
    return [n * step for n in range(ceil(low / step), floor(high / step + 1e-9) + 1)]


def show_lines(chart: Chart, title: str = "") -> None:
    """Each line ends in its letter, so that colour is not needed to tell them apart."""
    from plotille import Canvas  # type: ignore[import-untyped]

    x = [float(value) for value in chart.x]
    values = [value for series in chart.series for value in series.values]
    is_flat = all(len({*series.values}) == 1 for series in chart.series)
    if is_flat or x[0] == x[-1] or console().options.ascii_only:
        return
    low, high = min(0, *values), max(values)
    high = min(100, 4 * ceil(high / 4)) if high > 1 and chart.y_label == "%" else high
    high = high if high > low else low + 1
    width = max(20, min(_MOST_WIDTH, console().width - _MARGIN - 4))
    canvas = Canvas(width + 2, _ROWS + 1, xmin=0, xmax=width + 2, ymin=-0.5, ymax=_ROWS + 0.5)
    legend, ends = [], dict[int, int]()
    for number, (series, colour) in enumerate(zip(chart.series[:_MOST_LINES], cycle(_COLOURS))):
        points = [
            ((a - x[0]) / (x[-1] - x[0]) * (width - 1), (b - low) / (high - low) * _ROWS)
            for a, b in zip(x, series.values, strict=True)
        ]
        for start, end in pairwise(points):
            canvas.line(*start, *end, color=colour)
        letter, row = chr(ord("a") + number), round(points[-1][1])
        ends[row] = ends.get(row, -1) + 1
        canvas.text(width + 1 - ends[row], row, letter, color=colour)
        last = (
            percent(series.values[-1] / 100) if chart.y_label == "%" else _number(series.values[-1])
        )
        legend.append((plain(letter, colour), series.name, f"ends at {last}"))
    heading(title) if title else say()
    for row, line in enumerate(canvas.plot("\n").split("\n")):
        level = low + (high - low) * (_ROWS - row) / _ROWS
        mark = _number(level) + "%" * (chart.y_label == "%") if row % (_ROWS // _MARKS) == 0 else ""
        console().print(plain(f"{mark:>{_MARGIN - 1}} ", "dim") + Text.from_ansi(line), crop=True)
    axis = ""
    for tick in _round_marks(x[0], x[-1]):
        axis = axis.ljust(round((tick - x[0]) / (x[-1] - x[0]) * (width - 1))) + _number(tick) + " "
    say(f"{'':{_MARGIN}}{axis}", "dim")
    say(f"{'':{_MARGIN}}{chart.x_label.center(width).rstrip()}", "dim")
    columns(legend)
    if len(legend) < len(chart.series):
        say(f"These are the first {len(legend)} of {len(chart.series):,}; --save has all.", "dim")
