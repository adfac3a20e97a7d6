"""Printing. Users' text is never read as markup."""

import json
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import IO, Literal

from rich.console import Console, ConsoleOptions, RenderableType
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

from peril.cli.streams import harmless, with_codes
from peril.compiler.assumptions import Assumptions
from peril.story.assumed import stats_assumed, values_assumed
from peril.story.crowds import Crowd
from peril.story.names import Names

_PATIENCE = 0.5  # seconds of work before a progress bar appears


class _Console(Console):
    """Its own codes pass, and those in any text that it is given do not."""

    @property  # type: ignore[misc]
    def file(self) -> IO[str]:
        return with_codes(super().file)

    def render(
        self, renderable: RenderableType, options: ConsoleOptions | None = None
    ) -> Iterator[Segment]:
        for text, style, control in super().render(renderable, options):
            yield Segment(text if control else harmless(text), style, control)


@cache
def console() -> Console:
    return _Console(markup=False, highlight=False, emoji=False)


def plain(text: str, style: str = "") -> Text:
    """Cleaned before it is measured, so that columns line up."""
    return Text(harmless(text).replace("\t", " "), style)


def say(text: str = "", style: str = "") -> None:
    console().print(plain(text, style), soft_wrap=True)


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def heading(text: str) -> None:
    say()
    say(text, "bold")


def columns(rows: Iterable[Sequence[str | Text]], right: Sequence[int] = ()) -> None:
    """An indented table without rules. Only its last column wraps."""
    table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    for row in rows:
        for position in range(len(table.columns), len(row)):
            justify: Literal["left", "right"] = "right" if position in right else "left"
            table.add_column(justify=justify, no_wrap=position < len(row) - 1, overflow="fold")
        table.add_row(*(plain(cell) if isinstance(cell, str) else cell for cell in row))
    if table.rows:
        console().print(table)


def show_assumptions(
    names: Names, assumed: Assumptions, crowd: Crowd, verbose: bool = False
) -> None:
    """Spelt out, each value has the name that is typed to change it."""
    if values := values_assumed(names, assumed):
        heading("Assumed, not from the book")
        columns((*row, *[key] * verbose) for key, row in values.items())
        say("  'rules' and 'show' give the names to change under 'rulings' or 'with'.", "dim")
    if assumed.stats:
        heading("Not on the sheet, so taken as")
        columns(stats_assumed(names, assumed, crowd))


@contextmanager
def progress_bar() -> Iterator[Callable[[float], None]]:
    """On a terminal's standard error, and only once the work has proved slow."""
    began = time.monotonic()
    update: Callable[[float], None] | None = None
    with ExitStack() as stack:

        def report(done: float) -> None:
            nonlocal update
            if update is None and time.monotonic() - began > _PATIENCE and sys.stderr.isatty():
                from rich.progress import Progress

                bar = Progress(console=_Console(stderr=True), transient=True)
                task = stack.enter_context(bar).add_task("Working out the odds", total=1)

                def update(share: float) -> None:
                    bar.update(task, completed=share)

            if update:
                update(done)

        yield report
