"""A character's tracks, and how near each is to its bad end."""

from collections.abc import Sequence
from typing import NamedTuple

from peril.state.status import Effect, Health
from peril.story.crowds import Count
from peril.story.names import Names
from peril.story.standing import out_of

WARNING, CRITICAL = "warning", "critical"


class Level(NamedTuple):
    track: str
    label: str
    value: int
    most: int | None
    rises: bool  # harm adds to it
    danger: str  # a warning with half of it left, and critical with a quarter
    lost: int = 0  # by how much its maximum has been lowered

    @property
    def amount(self) -> str:
        return out_of(self.value, self.most)

    @property
    def alarm(self) -> str:
        """The danger in a word, for those who cannot see its colour."""
        return ("high" if self.rises else "low") if self.danger == WARNING else self.danger

    def __str__(self) -> str:
        return f"{self.label} {self.amount}{f' ({self.alarm})' * bool(self.danger)}"


def levels(names: Names, sheet: Health, effects: Sequence[Effect] = ()) -> list[Level]:
    """A track with no maximum is left out while it is at nothing. The dead are in no danger.

    Where the `effects` that the reader knows of lower a maximum, danger goes by what it was.
    """
    is_over = names.is_dead(sheet)
    found = []
    for track, value in sheet["tracks"].items():
        most, rises = sheet["maxima"].get(track), names.pack.tracks[track].rises
        if value or most is not None:
            lost = 0 if rises or most is None else _lost(track, effects)
            full = (most or 0) + lost
            danger = "" if is_over or not full else _danger(full - value if rises else value, full)
            found.append(Level(track, names.label(track), value, most, rises, danger, lost))
    return found


def _lost(track: str, effects: Sequence[Effect]) -> int:
    """A maximum that is scaled has been rounded, so what it was cannot be told from it."""
    own = [effect for effect in effects if track in effect["on"].split(", ")]
    if any(effect["kind"] == "scales" for effect in own):
        return 0
    return max(0, -int(sum(effect["net"] or 0 for effect in own if effect["kind"] == "adjusts")))


def _danger(left: int, most: int) -> str:
    return CRITICAL if 4 * left <= most else WARNING if 2 * left <= most else ""


def ranges(names: Names, count: Count) -> str:
    """Of a group or a place, as in "HP 3 to 12"."""
    spans = {track: dict.fromkeys(f"{n:,}" for n in ends) for track, ends in count.tracks.items()}
    return ", ".join(f"{names.label(track)} {' to '.join(span)}" for track, span in spans.items())
