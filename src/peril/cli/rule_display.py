"""The packs, on the terminal."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from textwrap import indent

from peril.cli.terminal import columns, heading, plain, say
from peril.reference import Entry, Rulebook, StatBlock, Value

_MOST_NAMED = 4
_HEADINGS = {
    "rule": "Rules, for 'start' and 'stop'",
    "action": "Actions, for 'do'",
    "condition": "Conditions",
    "gear": "Gear",
    "check": "Checks, for 'why' and a plan's 'ask'",
}


def show_systems(books: list[Rulebook]) -> None:
    counts = [Counter(entry.kind for entry in book.entries())["rule"] for book in books]
    rows = zip(books, counts, strict=True)
    columns((plain(b.pack.id, "cyan"), f"{count} rules", b.pack.title) for b, count in rows)
    say("\n'peril rules SYSTEM' lists a game's rules.")


def show_entries(book: Rulebook, entries: list[Entry], with_settings: bool) -> None:
    if not entries:
        return
    heading(f"{book.pack.title} ({book.pack.id})")
    for kind, title in _HEADINGS.items():
        if rows := [(plain(e.id, "cyan"), e.about) for e in entries if e.kind == kind]:
            say(title)
            columns(rows)
    if with_settings:
        _show_values("Stats", book.stats)
        say(f"  Tracks: {', '.join(book.pack.tracks)}")
        _show_values("Settings, for 'rulings'", _ruled(book, book.settings))
        heading("Credit")
        columns([(book.pack.credit,)])


def stat_blocks(book: Rulebook, name: str) -> list[StatBlock]:
    return [replace(b, settings=_ruled(book, b.settings)) for b in book.stat_blocks(name)]


def _ruled(book: Rulebook, settings: list[Value]) -> list[Value]:
    rulings = book.rulings
    return [
        replace(s, default=rulings[s.id], basis="your ruling") if s.id in rulings else s
        for s in settings
    ]


def show_stat_block(block: StatBlock, running: Mapping[str, Mapping[str, str]] = {}) -> None:
    """`running` has the parameters in force for each character who has it now."""
    entry = block.entry
    say(f"{entry.id} ({', '.join((entry.kind, *entry.tags))})", "bold")
    columns([(entry.about,)])
    alike: dict[str, list[str]] = {}
    for who, values in running.items():
        typed = ", ".join(f"{name} {value}" for name, value in values.items() if value)
        alike.setdefault(typed, []).append(who)
    if alike:
        heading("In force now, for 'change'")
        columns((plain(_few(names), "cyan"), typed) for typed, names in alike.items())
    _show_values("Parameters, for 'with'", block.params)
    if block.written:
        heading("As written")
        say(indent(block.as_yaml(), "  ").rstrip())
    if block.uses:
        heading("Built on (each can be shown in turn)")
        columns([(", ".join(block.uses),)])
    if rulings := block.rulings | block.shared_rulings:
        heading("Rulings")
        columns((plain(name, "cyan"), text) for name, text in rulings.items())
    _show_values("Switches and assumed values, for 'rulings'", block.settings)


def _few(names: list[str]) -> str:
    others = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + f" and {others} more" * (others > 0)


def _show_values(title: str, values: list[Value]) -> None:
    if values:
        heading(title)
        columns((plain(value.id, "cyan"), value.summary) for value in values)
