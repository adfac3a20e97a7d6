"""A character's stats and tracks as the sheet gives them, with the changes made for good."""

from functools import partial

from msgspec.structs import replace

from peril.compiler.binding import arguments
from peril.compiler.character import sheet_columns
from peril.compiler.core import people, reading, values
from peril.compiler.core.instances import Character
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import NONE, ZERO, Amount, Value, as_amount
from peril.errors import unknown
from peril.language.pack import Track
from peril.language.params import SCORE_TYPES, Param
from peril.machine import terms
from peril.machine.ir import Assign
from peril.machine.terms import Place
from peril.state.saves import Owners
from peril.state.words import as_set, by_hand, maximum_of
from peril.syntax.expressions.syntax import Formula

_OPTIONAL = "optional"  # the tag of a stat that most sheets lack, so that its absence is not told


def alone(scope: Scope, place: object, name: str) -> Scope:
    """A sheet's formulas see the sheet, and nothing of the rule that asks."""
    inner = scope.inside((scope.character.generic, place), name)
    return replace(inner, instance=None, locals={}, naming=False).steadied(
        scope.limits.steady or "a sheet"
    )


def is_score(scope: Scope, name: str) -> bool:
    """Whether a name is that of a number on the sheet. A track's maximum is one."""
    stat = scope.pack.stats.get(name)
    return stat is None or (stat.on_sheet and stat.param.type in SCORE_TYPES)


def _written(scope: Scope, name: str) -> Value:
    """A stat as it is typed on the sheet, or else as the pack derives it."""
    if name not in scope.pack.stats:
        return _written_maximum(scope, scope.pack.tracks[name.rpartition(".")[0]])
    stat, uses = scope.pack.stats[name], scope.build.uses

    def derived(inner: Scope) -> Value:
        is_missed = stat.on_sheet and _OPTIONAL not in stat.tags
        if is_missed and stat.param.default and not inner.character.is_world:
            uses.stand_ins[name] = str(stat.param.read(stat.param.default))
        return arguments.bound(inner, stat.param, None)

    sheet_columns.note_use(scope, name)
    return sheet_columns.given(alone(scope, stat, name), stat.param, derived)


def was_changed(character: Character, name: str) -> Place:
    return character.slot(f"changed {name}", False)


def may_change(scope: Scope, name: str, is_a_score: bool) -> None:
    """Make known that a variable keeps some change to a sheet, for those who have had one."""
    scope.facts.add((scope.character.generic, "changed", name), True)
    scope.character.variable(name).store.admit(ZERO if is_a_score else NONE)


def _has_changes(scope: Scope, name: str) -> bool:
    return bool(scope.facts.read((scope.character.generic, "changed", name)))


def _keep(scope: Scope, name: str, value: Value, is_a_score: bool = True) -> None:
    may_change(scope, name, is_a_score)
    scope.character.variable(name).write(scope, value)
    scope.emit(Assign(was_changed(scope.character, name), True))


def base(scope: Scope, name: str) -> Value:
    """A stat with its lasting changes, but without held effects."""
    written = _written(scope, name)
    if not _has_changes(scope, name):
        return written
    change = scope.character.variable(name).read()
    if is_score(scope, name):
        return values.combined(as_amount(written), as_amount(change), terms.add)
    is_changed = written == NONE or was_changed(scope.character, name)
    value = values.choose(is_changed, change, written)
    if written == ZERO and isinstance(value, Amount):  # so that odds seldom need to keep the flag
        return value._replace(top=as_amount(change).top)
    return value


def set_base(scope: Scope, name: str, value: Value, corrects: bool, anew: bool) -> None:
    """A score keeps only the change, so one that is derived goes on following its inputs.

    A game also keeps how much of that the GM `corrects`, since a new sheet takes its place. That is
    all of it if the GM gives the score `anew`.
    """
    if is_score(scope, name):
        value = limited(scope, name, as_amount(value))
        value = values.combined(value, as_amount(_written(scope, name)), terms.subtract)
        value = as_amount(scope.kept(value))
        if anew:
            _keep(scope, as_set(name), value)
        if corrects and scope.build.live:
            kept = (scope.character.variable(each).read() for each in (name, by_hand(name)))
            whole, own = map(as_amount, kept)
            by_rules = ZERO if anew else values.combined(whole, own, terms.subtract)
            _keep(scope, by_hand(name), values.combined(value, by_rules, terms.subtract))
    _keep(scope, name, value, is_score(scope, name))


def lasting_change(scope: Scope, name: str) -> Value:
    """What has been added to a score for good, since the sheet or the GM last gave it outright."""
    if not (is_score(scope, name) and _has_changes(scope, name)):
        return ZERO
    now, given = (as_amount(scope.character.variable(n).read()) for n in (name, as_set(name)))
    return values.combined(now, given, terms.subtract)


def explained(before: Amount, after: Amount, label: str) -> Amount:
    if (after.top, after.bottom) == (before.top, before.bottom):
        return before
    change = values.combined(after, before, terms.subtract)
    return after._replace(parts=(*before.parts, (label, change)))


def limited(scope: Scope, name: str, amount: Amount) -> Amount:
    if not (stat := scope.pack.stats.get(name)):
        return amount
    limited = amount
    for limit, pick in ((stat.floor, terms.maximum), (stat.ceiling, terms.minimum)):
        if limit:
            limited = values.combined(limited, reading.number_of(scope, limit), pick)
    return explained(amount, limited, f"limit on {name}")


def track_named(scope: Scope, name: str) -> Track:
    if name not in scope.pack.tracks:
        raise unknown("track", name, scope.pack.tracks)
    return scope.pack.tracks[name]


def current(scope: Scope, name: str) -> Amount:
    return as_amount(scope.character.variable(name).read()).called(name)


def _from_sheet(scope: Scope, track: Track, otherwise: Formula | None) -> Amount:
    def derived(inner: Scope) -> Value:
        if otherwise and not track.rises and not inner.character.is_world:
            inner.build.uses.stand_ins[track.id] = otherwise.text
        return Amount(reading.number_of(inner, otherwise).whole) if otherwise else ZERO

    whole = Param(track.id, track.where, "whole", low=track.low)
    sheet_columns.note_use(scope, track.id)
    return as_amount(sheet_columns.given(alone(scope, track, track.id), whole, derived))


def normal_maximum(scope: Scope, name: str) -> Amount:
    return as_amount(base(scope, maximum_of(name)))


def _written_maximum(scope: Scope, track: Track) -> Amount:
    if track.is_pool:
        return _from_sheet(scope, track, track.high)
    if track.high is None:
        return opening(scope, track)
    return reading.number_of(alone(scope, track, track.id), track.high)


def opening(scope: Scope, track: Track) -> Amount:
    if track.is_pool:
        return normal_maximum(scope, track.id)
    return _from_sheet(scope, track, track.start)


def fill_in(scope: Scope, saved: Owners) -> None:
    """Check the sheets, and give each track its first value where a saved game has none."""
    party = scope.build.party
    on_sheets = {name for sheet in party.sheets for name in sheet.stats}
    for stat in (stat for name, stat in scope.pack.stats.items() if name in on_sheets):
        sheet_columns.given(alone(scope, stat, stat.param.id), stat.param, lambda _: NONE)
    for track in scope.pack.tracks.values():
        lacking = (not saved or track.id not in saved[name]["values"] for name in party.names)
        scope.when(people.seen(scope, party.column(lacking)), partial(_open, track=track))


def _open(scope: Scope, track: Track) -> None:
    scope.character.variable(track.id).write(scope, opening(scope, track))
