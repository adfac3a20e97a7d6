"""Players keep their own copies of their sheets. This follows what each has yet to write down.

Undoing a command rubs nothing off a sheet of paper, so what has been ticked off is kept beside
the turns. After an undo, whatever was written down too soon shows as a change back.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from peril.errors import PerilError, unknown
from peril.game import players
from peril.game.journal import Journal, Turn
from peril.game.questions import Misread
from peril.game.recorder import Report
from peril.state.copies import Copy, Differences, Kept, Numbers
from peril.state.status import Status, with_values
from peril.state.words import maximum_of
from peril.story.copies import sheet_gauges
from peril.story.crowds import Crowd
from peril.story.harm import changes_in
from peril.story.names import Names
from peril.syntax.documents import identifier

_MOST_DIGITS = 9


def copy_of(status: Status, who: str, names: Names) -> Copy:
    """Blank for someone who has yet to join."""
    if who not in status["characters"]:
        return Copy(numbers={}, conditions=[], gear=[])
    sheet, _ = players.at_a_glance(status["characters"][who], names)
    maxima = {maximum_of(track): most for track, most in sheet["maxima"].items()}
    readings = sheet["gauges"]
    written = [gauge for own in sheet_gauges(names).values() for gauge in own] if readings else []
    return Copy(
        numbers=sheet["tracks"] | maxima,
        conditions=[name for name in with_values(sheet) if not names.wording(name).off_sheet],
        gear=sheet["gear"],
        gauges={name: left for name in written if isinstance(left := readings.get(name), int)},
        stats=sheet.get("stats", {}),
    )


def differences(kept: Kept, now: Copy) -> Differences:
    was = kept["ticked"]
    pairs = ((name, was["numbers"].get(name), value) for name, value in now["numbers"].items())
    before, after = (dict.fromkeys(each["conditions"] + each["gear"]) for each in (was, now))
    gauges = ((n, was.get("gauges", {}).get(n), left) for n, left in now.get("gauges", {}).items())
    then, later = was.get("stats", {}), now.get("stats", {})
    stats = ((name, then.get(name), later.get(name)) for name in then | later)
    return Differences(
        numbers={name: [old, new] for name, old, new in pairs if (old or 0) != new}
        | {name: [old, new] for name, old, new in (*gauges, *stats) if old != new},
        gained=[name for name in after if name not in before],
        lost=[name for name in before if name not in after],
        sent={name: value for name, value in kept["sent"].items() if name in now["numbers"]},
        sheet=now,
    )


class CopyReader(Struct, frozen=True, dict=True):
    """How each copy differs from Peril's sheet. It writes nothing."""

    journal: Journal

    @cached_property
    def _beginning(self) -> tuple[Status, dict[str, Numbers]]:
        """The first turn's status, and each track that a prepared plan changed, as it was."""
        first, before = self.journal.turn(1), dict[str, Numbers]()
        for record in changes_in(self.journal.records(first)):
            own = before.setdefault(record["who"], {})
            own.setdefault(record["track"], record["now"] - record["change"])
        return first.status, before

    def or_first(self, kept: Kept | None, who: str, names: Names) -> Kept:
        """Until it is first ticked off, a copy is the sheet that the game was begun with."""
        if kept and "gauges" in kept["ticked"]:
            return kept
        status, before = self._beginning
        first = copy_of(status, who, names)
        if kept:  # it was ticked off before copies had gauges
            ticked = kept["ticked"] | {"gauges": first.get("gauges", {})}
            return Kept(ticked=ticked, sent=kept["sent"])
        numbers = first["numbers"] | before.get(who, {})
        return Kept(ticked=first | {"numbers": numbers, "conditions": []}, sent={})

    def of(self, status: Status, who: str, kept: Mapping[str, Kept], names: Names) -> Differences:
        return differences(self.or_first(kept.get(who), who, names), copy_of(status, who, names))


class Copies(Struct, frozen=True, dict=True):
    journal: Journal
    names: Callable[[], Names]  # which change when the game takes up other rules

    @cached_property
    def _reader(self) -> CopyReader:
        return CopyReader(self.journal)

    def changes(self, turn: Turn, who: Sequence[str]) -> dict[str, Differences]:
        party, kept = turn.status["characters"], self.journal.copies()
        crowd = Crowd.of(party)
        names = map(turn.named, who) if who else (n for n in party if n not in crowd or n in kept)
        return {name: self._reader.of(turn.status, name, kept, self.names()) for name in names}

    def _change(self, names: Iterable[str], change: Callable[[str, Kept], Kept]) -> None:
        first = {who: self._reader.or_first(None, who, self.names()) for who in names}
        self.journal.keep_copies(
            lambda kept: {who: change(who, kept.get(who, own)) for who, own in first.items()}
        )

    def tick_off(self, copies: Mapping[str, Copy]) -> None:
        self._change(copies, lambda who, kept: Kept(ticked=copies[who], sent=kept["sent"]))

    def follow_sheets(self, before: Status, after: Status, returning: Collection[str]) -> None:
        """A new sheet comes from the player, who need not copy its stats back from Peril."""
        then, now = before["characters"], after["characters"]
        if newcomers := [who for who in now if who not in then and who not in returning]:
            self.tick_off({who: copy_of(after, who, self.names()) for who in newcomers})

        def renewed(who: str) -> set[str]:
            return then.get(who, now[who]).get("stats", {}).keys() - now[who].get("stats", {})

        def without_them(who: str, kept: Kept) -> Kept:
            ticked = kept["ticked"].get("stats", {})
            stats = {name: value for name, value in ticked.items() if name not in renewed(who)}
            return kept | {"ticked": kept["ticked"] | {"stats": stats}}

        if some := [*filter(renewed, now)]:
            self._change(some, without_them)

    def send(self, turn: Turn, who: str, typed: Mapping[str, object]) -> None:
        """A number that Peril has already needs no word from the GM."""
        name = turn.named(who)
        present = copy_of(turn.status, name, self.names())["numbers"]
        numbers = _read_numbers(present, typed)
        agreed = {key: value for key, value in numbers.items() if present[key] == value}

        def sent(_: str, kept: Kept) -> Kept:
            return _written(Kept(ticked=kept["ticked"], sent=kept["sent"] | numbers), agreed)

        self._change([name], sent)

    def accept(
        self,
        turn: Turn,
        who: str,
        typed: Mapping[str, object] | None,
        follow: Callable[[Mapping[str, object]], Report],
    ) -> Report:
        name = turn.named(who)
        present = copy_of(turn.status, name, self.names())["numbers"]
        numbers = self._sent(turn, name) if typed is None else _read_numbers(present, typed)
        if numbers.items() <= present.items():
            report = Report(f"{name} has those numbers already", [], turn.status)
        else:
            report = follow({"set": numbers, "who": [name]})
        self._change([name], lambda _, kept: _written(kept, numbers))
        return report

    def refuse(self, turn: Turn, who: str, seen: Numbers | None) -> None:
        name = turn.named(who)
        numbers = seen or self._sent(turn, name)
        self._change([name], lambda _, kept: _written(kept, numbers))

    def _sent(self, turn: Turn, name: str) -> Numbers:
        if not (sent := self.changes(turn, [name])[name]["sent"]):
            raise PerilError(f"{name} has sent nothing")
        return sent


def _written(kept: Kept, numbers: Numbers) -> Kept:
    """Once the player's copy is known to say these, whatever Peril's does."""
    ticked = kept["ticked"].copy()
    ticked["numbers"] = ticked["numbers"] | numbers
    waiting = {name: value for name, value in kept["sent"].items() if numbers.get(name) != value}
    return Kept(ticked=ticked, sent=waiting)


def _read_numbers(present: Numbers, typed: Mapping[str, object]) -> Numbers:
    """A `Misread` tells nothing that the player does not know."""
    numbers = {}
    for key, value in typed.items():
        if (name := identifier(key)) not in present:
            raise unknown("track or maximum", key, present)
        text = str(value).strip().replace("\N{MINUS SIGN}", "-")
        if not ((digits := text.removeprefix("-")).isdecimal() and len(digits) <= _MOST_DIGITS):
            raise Misread(f"'{text[:20]}' is not a whole number; give what the sheet says now")
        numbers[name] = int(text)
    if not numbers:
        raise Misread("give at least one number")
    for name, value in numbers.items():
        if value > (most := (present | numbers).get(maximum_of(name), value)):
            raise Misread(f"{value:,} is over the maximum of {most:,}")
    return numbers
