"""Stats and the bounds of tracks, with all that the running rules do to them."""

from collections.abc import Callable

from peril.compiler.character import effects, selectors, sheets
from peril.compiler.core import reading, values
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import Amount, Value, as_amount, as_number, named
from peril.errors import unknown
from peril.language.pack import Track
from peril.machine import terms
from peril.machine.terms import Term


def stat(scope: Scope, name: str) -> Value:
    value = sheets.base(scope, name)
    if not isinstance(value, Amount):
        return value
    return sheets.limited(scope, name, _affected(scope, name, value, capped=True))


def score(scope: Scope, name: str) -> Value:
    if name in scope.pack.tracks:
        return sheets.current(scope, name)
    if name not in scope.pack.stats:
        raise unknown("stat", name, scope.pack.stats)
    return stat(scope, name)


def _affected(scope: Scope, name: str, amount: Amount, capped: bool) -> Amount:
    tags = selectors.tags_of(scope, named(name))
    amount = as_amount(effects.combined(scope, "adjusts", tags, amount.called(name)))
    scale = as_amount(effects.combined(scope, "scales", tags))
    if scale != Amount(1):
        scaled: Value = Amount(values.product(amount, scale).whole)
        if amount.bottom > 1:  # only scaling rounds it
            scaled = values.choose(terms.equal(scale.top, scale.bottom), amount, scaled)
        amount = sheets.explained(amount, as_amount(scaled), f"{name} scaled")
    return as_amount(effects.combined(scope, "caps", tags, amount)) if capped else amount


def maximum(scope: Scope, name: str) -> Amount:
    return Amount(_affected(scope, name, sheets.normal_maximum(scope, name), capped=False).whole)


def lowest(scope: Scope, track: Track) -> Term | None:
    if track.low:
        return reading.number_of(sheets.alone(scope, (track, "low"), track.id), track.low).whole
    return 0 if track.rises else None


def bounds(scope: Scope, track: Track) -> tuple[Term | None, Term | None]:
    """The lowest and highest that the track may now be."""
    low = lowest(scope, track)
    if track.high is None:
        return low, None
    tags = selectors.tags_of(scope, named(track.id))
    high = as_number(effects.combined(scope, "caps", tags, maximum(scope, track.id))).whole
    return low, high if low is None else terms.maximum(high, low)


def lost(scope: Scope, name: str) -> Amount:
    track, now = scope.pack.tracks[name], sheets.current(scope, name).top
    return Amount(now if track.rises else terms.subtract(maximum(scope, name).top, now))


STAT_PARTS = {"base": sheets.base, "change": sheets.lasting_change}
TRACK_PARTS: dict[str, Callable[[Scope, str], Amount]] = {
    "max": maximum,
    "base": sheets.normal_maximum,
    "lost": lost,
}
