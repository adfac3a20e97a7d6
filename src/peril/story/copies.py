"""What a player has yet to write on their own copy of the sheet, in words."""

from collections.abc import Container, Iterable
from functools import lru_cache

from peril.state.copies import Differences, Numbers
from peril.state.status import Effect, Situation
from peril.story.cards import gauge_title, summed_under
from peril.story.grammar import capital, listed
from peril.story.names import Names


@lru_cache(maxsize=8)
def sheet_gauges(names: Names) -> dict[str, list[str]]:
    """For each rule whose gauges belong on a character's sheet, their names."""
    pack = names.pack
    marked = {name for name, wording in pack.wording.items() if wording.on_sheet}
    outlines = pack.rules.outlines.items()
    rules = (pack.rules[n] for n, outline in outlines if not marked.isdisjoint((n, *outline.tags)))
    return {rule.id: [g for each in (rule, *rule.parts) for g in each.gauges] for rule in rules}


def summed_up(names: Names, holder: Situation, conditions: Iterable[str]) -> dict[str, str]:
    """Those that come only of something such as sleep, each with its one word for them all."""
    return {name: one.text for name in conditions if (one := summed_under(names, holder, name))}


def without(
    left_out: Container[str], conditions: list[str], effects: list[Effect]
) -> tuple[list[str], list[Effect]]:
    """All but some conditions, and all but the effects that come only of those."""
    return [name for name in conditions if name not in left_out], [
        effect
        for effect in effects
        if not (effect["from"] and all(cause in left_out for cause, _ in effect["from"]))
    ]


def number_title(names: Names, name: str) -> str:
    """Of a track, of its maximum, of a stat or of a gauge."""
    track, _, is_maximum = name.partition(".")
    if name in names.pack.stats:
        return names.title(name)
    if track not in names.pack.tracks:
        return gauge_title(names, name)
    return f"{'maximum ' * bool(is_maximum)}{names.title(track)}"


def to_copy(names: Names, differences: Differences) -> list[str]:
    """As in "HP 40, down 27 from 67"."""
    lines = [
        f"{number_title(names, name)} {_since(was, now)}"
        for name, (was, now) in differences["numbers"].items()
    ]
    for verb, things in (("write down", differences["gained"]), ("cross out", differences["lost"])):
        lines += [f"{verb}: {', '.join(map(names.title, things))}"] if things else []
    return [*map(capital, lines)]


def _since(was: int | None, now: int | None) -> str:
    """A stat has no present value here once its only change has been undone."""
    if was is None or now is None:
        return f"back to what it was before it became {was:,}" if now is None else f"{now:,}"
    return f"{now:,}, {'up' if now > was else 'down'} {abs(now - was):,} from {was:,}"


def sent(names: Names, differences: Differences) -> str:
    """As in "HP 20"."""
    return capital(_numbers(names, differences["sent"]))


def refused(names: Names, waiting: Numbers, differences: Differences) -> str:
    """Of the numbers that were `waiting`, those that are now on the player's copy alone."""
    left = {
        name: was
        for name, (was, _) in differences["numbers"].items()
        if was is not None and was == waiting.get(name) and name not in differences["sent"]
    }
    return f"Your GM did not accept {_numbers(names, left)}." if left else ""


def _numbers(names: Names, numbers: Numbers) -> str:
    return listed([f"{number_title(names, name)} {value:,}" for name, value in numbers.items()])


def overlooked(names: Names, differences: Differences) -> str:
    """A warning, if what was sent may leave out a change that the player has not ticked off."""
    missed = [
        f"{(now or 0) - was:+,} {number_title(names, name)}"
        for name, (was, now) in differences["numbers"].items()
        if name in differences["sent"] and was is not None
    ]
    return f"That may leave out {listed(missed)}, not yet ticked off." if missed else ""
