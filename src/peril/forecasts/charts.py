"""A chart as data, which the terminal, the page and a file each draw in their own way."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import cycle
from textwrap import fill
from typing import NamedTuple

from peril.odds.chances import Chance
from peril.syntax.expressions.durations import SECONDS

_DASHES = ("-", "--", "-.", ":")


class Series(NamedTuple):
    name: str
    values: Sequence[float]
    lows: Sequence[float]
    highs: Sequence[float]


def in_percent(name: str, chances: Sequence[Chance]) -> Series:
    columns = ([100 * getattr(c, part) for c in chances] for part in ("chance", "low", "high"))
    return Series(name, *columns)


def time_axis(seconds: Sequence[int]) -> tuple[str, list[float]]:
    """A unit, and the moments in it. The unit is the largest that gives several marks."""
    fitting = (unit for unit in ("day", "hour", "minute") if seconds[-1] >= 3 * SECONDS[unit])
    unit = next(fitting, "second")
    return f"{unit}s", [moment / SECONDS[unit] for moment in seconds]


@dataclass(frozen=True)
class Chart:
    title: str
    x_label: str
    x: Sequence[float] | Sequence[str]  # numbers give lines, and names give bars
    series: Sequence[Series]
    y_label: str = "%"

    @property
    def is_bars(self) -> bool:
        return not self.x or isinstance(self.x[0], str)

    def image(self, kind: str) -> bytes:
        """The bytes of a picture, whose `kind` is "png" or "svg"."""
        from matplotlib import rc_context
        from matplotlib.figure import Figure

        # Names may hold dollar signs, which are not mathematics.
        with rc_context({"text.parse_math": False, "svg.fonttype": "none"}):
            figure = Figure((7.5, 4), dpi=150, layout="constrained")
            axes = figure.subplots()
            for (name, values, lows, highs), dashes in zip(self.series, cycle(_DASHES)):
                if self.is_bars:
                    axes.barh(range(len(self.x)), values, tick_label=self.x, height=0.6)
                    axes.hlines(range(len(self.x)), lows, highs, color="black")
                    axes.invert_yaxis()
                else:
                    axes.plot(self.x, values, dashes, label=f" {name}")  # "_" would hide it
                    axes.fill_between(self.x, lows, highs, alpha=0.18)
            labels = (self.y_label, self.x_label)[:: 1 if self.is_bars else -1]
            axes.set(xlabel=labels[0], ylabel=labels[1])
            figure.suptitle(fill(self.title, 75))
            axes.spines[["top", "right"]].set_visible(False)
            if self.series and not self.is_bars:
                figure.legend(loc="outside lower center", ncols=3, frameon=False)
            figure.savefig(file := BytesIO(), format=kind)
        return file.getvalue()
