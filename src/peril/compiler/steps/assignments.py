"""What `set` and `add` can change: locals, variables, stats, tracks, maxima and time remaining."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from peril.compiler.binding import own_names, parameters
from peril.compiler.character import scores, selectors, sheets, whereabouts
from peril.compiler.core import comparing, each_word, reading, values
from peril.compiler.core.instances import NO_SOURCE, Character, Instance
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import (
    Amount,
    Flag,
    Value,
    Words,
    as_amount,
    as_number,
    as_words,
    named,
)
from peril.compiler.events import harm, notes
from peril.compiler.expressions import names
from peril.compiler.rules import retuning, timers, valued
from peril.errors import PerilError, unknown
from peril.language.pack import Track
from peril.language.params import WORD_TYPES, Param
from peril.language.rules import VALUE
from peril.machine import terms
from peril.state.words import GIVEN, maximum_of, plain_word
from peril.syntax.expressions.syntax import Formula, Member, Name


class _Change(Struct, frozen=True):
    value: Value
    adding: bool

    def of(self, old: Callable[[], Value]) -> Value:
        """The new value. The old one is read only if it matters."""
        if not self.adding:
            return self.value
        before = old()
        if isinstance(before, Words) and isinstance(self.value, Words):
            return before | self.value
        return values.combined(as_amount(before), as_amount(self.value), terms.add)


def assign(scope: Scope, adding: bool, target: Formula, formula: Formula) -> None:
    """A bare name is itself the place to change; a list, as in `[x]`, holds the names of places."""
    naming = _holds_words(scope, target)
    value = scope.kept(reading.read(replace(scope, naming=naming), formula, lambda v: v))
    change = _Change(value, adding)
    if isinstance(tree := target.tree, Member):
        owners = as_words(scope.for_names.evaluate(tree.owner))
        given: dict[str, Any] = {"name": str(tree.part), "change": change}
        each_word.for_each(
            scope, owners, partial(_of_a_rule, **given), partial(_of_another, **given)
        )
    else:
        targets = named(tree.id) if isinstance(tree, Name) else reading.words_of(scope, target)
        each_word.for_each(scope, targets, partial(_apply, change=change))


def _holds_words(scope: Scope, target: Formula) -> bool:
    aside = replace(scope, block=[])
    if isinstance(target.tree, Member):
        old = aside.evaluate(target.tree)
    elif (own := own_names.own(aside, target.text)) is not None:
        old = own
    elif stat := scope.pack.stats.get(target.text):
        if stat.on_sheet and stat.param.type in WORD_TYPES:
            return True
        old = names.look_up(aside, target.text)
    else:
        return False
    return isinstance(old, Words) and old != values.NONE


def _is_the_gms(scope: Scope) -> bool:
    return scope.source == NO_SOURCE and scope.instance is None


def _apply(scope: Scope, name: str, change: _Change) -> None:
    pack = scope.pack
    if name in scope.locals:
        scope.assign(name, change.of(scope.locals[name].read))
    elif owner := own_names.owner_of(scope, name):
        _set_variable(scope, owner, name, change)
    elif name in pack.stats:
        _set_stat(scope, name, change)
    elif name in pack.tracks:
        _set_track(scope, pack.tracks[name], change.of(partial(sheets.current, scope, name)))
    elif name == "remaining":
        left = change.of(partial(names.look_up, scope, name))
        timers.set_remaining(scope, names.lasting(scope), values.as_duration(left).top)
    else:
        chain = scope.instance.chain() if scope.instance else ()
        own = [n for instance in chain for n in (*instance.rule.params, *instance.rule.vars)]
        raise unknown("variable", name, (*scope.locals, *own, *pack.stats, *pack.tracks))


def _set_variable(scope: Scope, owner: Instance, name: str, change: _Change) -> None:
    """Sets a rule's variable. A change to one that the whole party shares is told in the story."""
    variable = owner.variable(name)
    if owner.rule.is_valued and name == VALUE:
        valued.set_to(scope, owner, change.of(variable.read))
        return
    is_shared = owner.is_whole and owner.character.is_world
    before = scope.kept(variable.peek()) if is_shared else None
    variable.write(scope, change.of(variable.read))
    if name in owner.rule.params:  # it is no longer its default, so no change works it out again
        given = owner.variable(GIVEN)
        given.write(scope, as_words(given.peek()) | named(name))
    if before is not None:
        _tell_value(scope, owner, name, before, routine=True)


def _tell_value(scope: Scope, owner: Instance, name: str, before: Value, routine: bool) -> None:
    now = names.look_up(scope.as_owner(owner), name)
    if routine and not isinstance(now, Amount):
        return
    cause = notes.name_unless(scope, scope.character, owner.character)
    told = {"name": name, "was": before, "now": now, "routine": Flag(routine), "by": cause}
    scope.as_owner(owner).when(
        terms.negate(comparing.same(before, now)), lambda s: notes.tell(s, "value", **told)
    )


def _of_another(scope: Scope, character: Character, name: str, change: _Change) -> None:
    _apply(replace(scope, character=character, instance=None, locals={}), name, change)


def _of_a_rule(scope: Scope, word: str, name: str, change: _Change) -> None:
    """A value of a running rule, or else a track's maximum."""
    if word in scope.pack.tracks and name == "max":
        _set_maximum(scope, scope.pack.tracks[word], change)
    else:
        rule = selectors.rule_named(scope, word)
        if name not in (known := (*rule.params, *rule.vars, "remaining")):
            raise unknown(f"value of {plain_word(word)}", name, known)
        for copy in selectors.instances_named(scope, word):
            scope.when(
                whereabouts.reaches(scope, copy),
                partial(_from_outside, owner=copy, name=name, change=change),
            )


def _from_outside(scope: Scope, owner: Instance, name: str, change: _Change) -> None:
    inside = scope.as_owner(owner)
    if owner.rule.is_valued and name == VALUE:
        _set_variable(inside, owner, name, change)
        return
    before = scope.kept(names.look_up(inside, name))
    if param := owner.rule.params.get(name):
        new = change.of(lambda: before)
        new = _clamped(inside, param, new) if change.adding else new
        bound = {name: scope.kept(parameters.checked(inside, param, new))}
        retuning.revise(scope, owner, bound, quietly=True)
    elif name in owner.rule.vars:
        owner.variable(name).write(scope, change.of(lambda: before))
    else:
        _apply(inside, name, change)
    _tell_value(scope, owner, name, before, routine=False)


def _clamped(scope: Scope, param: Param, value: Value) -> Value:
    for limit, pick in ((param.low, terms.maximum), (param.high, terms.minimum)):
        if limit:
            edge = as_amount(reading.value_of(scope, limit))
            value = values.combined(as_amount(value), edge, pick)
    return value


def _set_stat(scope: Scope, name: str, change: _Change) -> None:
    """The GM's word is checked as a sheet is, but what a plan adds only stops at a floor."""
    stat, by_hand = scope.pack.stats[name], _is_the_gms(scope)
    value = change.of(partial(sheets.base, scope, name))
    if by_hand and (scope.is_typed or not change.adding):
        value = parameters.checked(scope, stat.param, value)
    before = scope.kept(sheets.base(scope, name)) if scope.is_typed else value
    sheets.set_base(scope, name, value, by_hand, anew=by_hand and not change.adding)
    now = sheets.base(scope, name)
    changed = not scope.is_typed or terms.negate(comparing.same(before, now))
    if name == "place":
        scope.when(changed, lambda inner: notes.tell(inner, "move", place=now))
    elif stat.on_sheet or by_hand:
        harm.blame(scope, scope.source)
        felt = {"felt": scores.stat(scope, name)} if scope.is_typed else {}
        scope.when(changed, lambda inner: notes.tell(inner, "stat", stat=name, now=now, **felt))


def _set_track(scope: Scope, track: Track, value: Value) -> None:
    if isinstance(value, Flag):
        raise PerilError("expected a number, not true or false")
    level = as_number(scope.kept(value))
    harm.set_to(scope, track, level)
    if scope.is_typed:
        now = Amount(sheets.current(scope, track.id).top)
        hint = f", unless {maximum_of(track.id)} is raised" * track.is_pool
        at_most: list[Value | str] = [f"{track.id} can be no more than ", now, hint]
        at_least: list[Value | str] = [f"{track.id} can be no less than ", now]
        scope.when(terms.less(now.top, level.whole), partial(notes.refuse, text=at_most))
        scope.when(terms.less(level.whole, now.top), partial(notes.refuse, text=at_least))


def _set_maximum(scope: Scope, track: Track, change: _Change) -> None:
    """The track moves with its maximum, though that neither fells nor lifts anyone."""
    if not track.is_pool:
        raise PerilError(f"'{track.id}' has no maximum of the character's own to change")
    name = maximum_of(track.id)
    was = scope.kept_term(scores.maximum(scope, track.id).top)
    level = scope.kept_term(sheets.current(scope, track.id).top)
    value = as_number(scope.kept(change.of(partial(sheets.base, scope, name))))
    if by_hand := _is_the_gms(scope):
        scope.require(terms.less(0, value.whole), f"{name} should be at least 1")
    sheets.set_base(scope, name, Amount(value.whole), by_hand, anew=by_hand and not change.adding)
    now = scope.kept_term(scores.maximum(scope, track.id).top)
    harm.blame(scope, scope.source)
    told = {"now": Amount(value.whole), "felt": Amount(now)}
    scope.when(terms.differ(was, now), lambda s: notes.tell(s, "stat", stat=name, **told))
    moved = terms.add(level, terms.subtract(now, was))
    left = Amount(terms.maximum(moved, 1))
    scope.when(terms.less(0, level), partial(harm.move_with_maximum, track=track, level=left))
    if scope.is_typed:
        text = f"has lost more {track.id} than that, so keeps 1; if it was a slip, undo it"
        scope.when(
            terms.both(terms.less(0, level), terms.less(moved, 1)),
            partial(notes.refuse, text=[text]),
        )
