"""Printing. Users' text is never read as markup."""

import json
import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Literal

from rich.console import Console
from rich.table import Table
from rich.text import Text

from peril.engine.assumptions import Assumptions

_PATIENCE = 0.5  # seconds of work before a progress bar appears


@cache
def console() -> Console:
    return Console(markup=False, highlight=False, emoji=False)


def plain(text: str, style: str = "") -> Text:
    """Control characters could rewrite the screen, so they are shown as spaces."""
    return Text(re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]", " ", text), style)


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


def show_assumptions(assumed: Assumptions) -> None:
    rows = [(name, value) for name, value in assumed.settings.items()]
    rows += [(name, "an assumed table") for name in assumed.tables]
    if rows:
        heading("Assumed, not from the book (change under 'rulings', or a rule's under 'with')")
        columns(rows)
    if assumed.stats:
        heading("Not on the sheet, so taken as")
        columns(
            (who, "; ".join(f"{k} = {v}" for k, v in s.items())) for who, s in assumed.stats.items()
        )


@contextmanager
def progress_bar() -> Iterator[Callable[[float], None]]:
    """On standard error, and only once the work has proved slow."""
    began = time.monotonic()
    update: Callable[[float], None] | None = None
    with ExitStack() as stack:

        def report(done: float) -> None:
            nonlocal update
            if update is None and time.monotonic() - began > _PATIENCE:
                from rich.progress import Progress

                screen = Console(stderr=True)
                bar = Progress(console=screen, transient=True, disable=not screen.is_terminal)
                task = stack.enter_context(bar).add_task("Working out the odds", total=1)

                def update(share: float) -> None:
                    bar.update(task, completed=share)

            if update:
                update(done)

        yield report
