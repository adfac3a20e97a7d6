"""How a character stands in the cases in which they are alive at the end."""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from peril.compiler.forecasting import endings
from peril.compiler.forecasting.probes import NEVER
from peril.forecasts.phrases import CERTAIN, RARE
from peril.machine.ir import Output
from peril.odds.chances import Basis, Chance, Distribution

if TYPE_CHECKING:
    from peril.forecasts.final_state import Fate

NO_CHANCE = Chance(0.0, 0.0, 0.0)
NOTICEABLE = 0.05  # of a point on a track, on average


@dataclass(frozen=True)
class Survivor:
    """The conditions that were seen on a living character, and the tracks that move.

    It is empty for someone who hardly ever lives.
    """

    conditions: dict[str, Chance]
    ever: dict[str, Chance]
    tracks: dict[str, Distribution]
    changes: dict[str, Distribution]  # in each track, since the start

    @property
    def passing(self) -> list[str]:
        """The conditions that are sure to come, and to go again."""
        sure = (name for name, chance in self.ever.items() if chance.chance >= CERTAIN)
        return [name for name in sure if name not in self.conditions]


def without_never(spread: Distribution) -> Distribution:
    """The spread among the cases in which there is a value at all."""
    chances = {value: p for value, p in spread.chances.items() if value != NEVER}
    whole = sum(chances.values())
    return Distribution({value: p / whole for value, p in chances.items()})


def survivor(
    seen: Mapping[Hashable, Distribution], who: str, basis: Basis, quiet: Collection[str]
) -> Survivor:
    """How a character stands if alive.

    A `quiet` condition counts only if it may last to the end.
    """
    if (lives := seen[Output(who, endings.ALIVE, "")].within(1, 1)) < RARE:
        return Survivor({}, {}, {}, {})
    among = replace(basis, trials=basis.trials and round(basis.trials * lives))

    def spreads(kind: str) -> dict[str, Distribution]:
        keys = (key for key in seen if isinstance(key, Output))
        return {key.id: seen[key] for key in keys if (key.who, key.kind) == (who, kind)}

    def chances(kind: str) -> dict[str, Chance]:
        shares = ((name, spread.within(1, 1) / lives) for name, spread in spreads(kind).items())
        return {name: among.estimate(min(share, 1)) for name, share in shares if share}

    changes = {name: without_never(spread) for name, spread in spreads(endings.MOVED).items()}
    changes = {name: each for name, each in changes.items() if _moves(each)}
    tracks = {n: without_never(each) for n, each in spreads(endings.LEFT).items() if n in changes}
    now, ever = chances(endings.HAS), chances(endings.HAD)
    ever = {name: chance for name, chance in ever.items() if name in now or name not in quiet}
    return Survivor(now, ever, tracks, changes)


def _moves(changes: Distribution) -> bool:
    return sum(abs(change) * chance for change, chance in changes.chances.items()) >= NOTICEABLE


def ailing(survivor: Survivor, harmless: Collection[str]) -> Survivor:
    """Without the conditions that are no ills, such as being under shelter."""
    now, ever = (
        {name: chance for name, chance in chances.items() if name not in harmless}
        for chances in (survivor.conditions, survivor.ever)
    )
    return replace(survivor, conditions=now, ever=ever)


def in_a_crowd(fate: "Fate") -> Survivor:
    """A crowd's survivors are not counted apart, so this only drops what is as likely as death."""
    dies = fate.dies.chance
    fatal = {name for name, now in fate.conditions.items() if dies and now.chance == dies}
    now, ever = (
        {name: each for name, each in chances.items() if each.chance and name not in fatal}
        for chances in (fate.conditions, fate.ever)
    )
    return Survivor(now, ever, {n: s for n, s in fate.tracks.items() if len(s.chances) > 1}, {})
