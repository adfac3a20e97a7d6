"""Damage and healing in words."""

from collections import Counter
from collections.abc import Iterable, Iterator

from peril.compiler.core.instances import NO_SOURCE
from peril.language.schedules import TIMED
from peril.state.records import Record, TrackChange
from peril.story.names import Names

UNNAMED = ("", NO_SOURCE.id, TIMED)  # what harm is put down to when it has no cause to tell


def changes_in(records: Iterable[Record]) -> list[TrackChange]:
    return [r for r in records if r["kind"] in ("damage", "heal", "capped")]


def added_up(records: Iterable[Record]) -> list[Record]:
    """With like changes to one track that come in a row as one."""
    found: list[Record] = []
    for record in records:
        match changes_in([*found[-1:], record]):
            case [a, b] if (a["kind"], a["track"], a["rule"]) == (b["kind"], b["track"], b["rule"]):
                found[-1] = b | {"change": a["change"] + b["change"]}
            case _:
                found.append(record)
    return found


def is_harm(track: str, change: int, names: Names) -> bool:
    known = names.pack.tracks.get(track)
    return (change > 0) == bool(known and known.rises)


def change_of(
    track: str, change: int, names: Names, cause: str = "", with_amount: bool = True
) -> str:
    """As in "lose 4 HP to the cold". The cause is a rule."""
    known = names.pack.tracks.get(track)
    if change > 0:
        verb, link = "regain" if known and known.is_pool else "gain", "from"
    else:
        verb, link = ("lose", "to") if is_harm(track, change, names) else ("shed", "through")
    because = "" if cause in UNNAMED else f" {link} {names.cause(cause)}"
    amount = names.amount(track, abs(change)) if with_amount else names.title(track)
    return f"{verb} {amount}{because}"


def totals(
    changes: list[TrackChange], names: Names, cause: str = "", with_levels: bool = True
) -> Iterator[str]:
    """What some changes come to, for each track. It may also say where they leave it."""
    net: Counter[str] = Counter()
    for change in changes:
        net[change["track"]] += change["change"]
    now = {change["track"]: change["now"] for change in changes}
    moved = [track for track in net if net[track]]
    for track in moved:
        said = change_of(track, net[track], names, cause * (track == moved[0]))
        yield f"{said} (now {now[track]:,})" if with_levels else said
