"""What a name means where it stands, and what follows a dot."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from peril.compiler.binding import arguments, own_names
from peril.compiler.character import effects, known_as, scores, selectors, sheets, whereabouts
from peril.compiler.core import each_word, people, reading, values
from peril.compiler.core.instances import NO_SOURCE, Instance
from peril.compiler.core.scope import TRIGGER, WATCHED, Scope
from peril.compiler.core.values import NONE, Amount, Flag, Value, Words, as_words, named
from peril.compiler.expressions import pack_formulas
from peril.compiler.rules import lifecycle, timers
from peril.errors import PerilError, unknown
from peril.language.rules import VALUE
from peril.machine import terms
from peril.machine.ir import NOW
from peril.machine.terms import Term
from peril.state.words import SEAT_MARK, plain_word
from peril.syntax.documents import FLAGS
from peril.syntax.expressions.durations import DAY
from peril.syntax.expressions.syntax import Member, Name, Tree


def look_up(scope: Scope, name: str) -> Value:
    """Nearest first: locals, the rules around, the language's own names, then the pack's."""
    pack = scope.pack
    if (value := own_names.own(scope, name)) is not None:
        return value
    if name in FLAGS:
        return Flag(FLAGS[name])
    if name in _BUILT_IN:
        return _BUILT_IN[name](scope)
    if name in pack.settings:
        return setting(scope, name)
    if name in pack.formulas and not pack.formulas[name].params:
        return pack_formulas.apply(scope, name, ())
    if name in pack.stats and not (scope.naming and sheets.is_score(scope, name)):
        return scores.stat(scope, name)
    if scope.naming:
        return named(name)
    if name in pack.tracks:
        return sheets.current(scope, name)
    if name in pack.effects:
        return effects.combined(scope, name, scope.occasion.tags)
    if name in pack.rules:
        return Flag(selectors.has(scope, Name(name)))
    if name in pack.words:
        return named(name)
    if name in pack.names:
        raise PerilError(f"'{name}' has no value here")
    raise unknown("name", name, pack.names)


def setting(scope: Scope, name: str) -> Value:
    param = scope.pack.settings[name]
    scope.build.uses.rulings[name].add(scope.routine)
    if name not in scope.build.rulings:
        scope.build.uses.defaults[name] = param
    inner = replace(scope.inside(param, name), instance=None, locals={})
    if scope.build.live:  # the setting may be a die, which is as open as the rule that reads it
        inner = inner.with_openness(known_as.may_ask(scope))
    value = arguments.bound(inner, param, scope.build.rulings.get(name))
    return value.called(name) if isinstance(value, Amount) else value


def _nearest(scope: Scope, what: str, fits: Callable[[Instance], object]) -> Instance:
    for instance in scope.instance.chain() if scope.instance else ():
        if fits(instance):
            return instance
    raise PerilError(f"this is not inside {what}")


def staged(scope: Scope) -> Instance:
    return _nearest(scope, "a rule with stages", lambda instance: instance.rule.stages)


def lasting(scope: Scope) -> Instance:
    return _nearest(scope, "a rule or stage with 'lasts'", lambda instance: instance.rule.lasts)


def _stage(scope: Scope) -> Value:
    instance = staged(scope)
    flags: dict[str, Term] = {s.rule.id: s.active for s in scope.listed(instance, "stages")}
    if not any(map(str.isdecimal, flags)):  # so that it is 0 until a numbered stage is reached
        flags |= dict.fromkeys([*filter(str.isdecimal, instance.rule.stages)][:1], False)
    return Words(flags)


def _begun_at_a_stage(scope: Scope) -> Value:
    root = _nearest(scope, "a rule", lambda _: True).root
    return values.Flag(values.as_flag(lifecycle.chosen_stage(root)))


def _clock(scope: Scope) -> Term:
    if scope.limits.steady == TRIGGER:
        raise PerilError(f"{TRIGGER} cannot watch the clock; use 'lasts' or 'every'")
    if scope.limits.steady == WATCHED:
        raise PerilError("this outcome changes by the second, so ask for its risk 'at the end'")
    return NOW


def since_the_first_midnight(scope: Scope) -> Term:
    return terms.add(_clock(scope), values.as_duration(setting(scope, "start-time")).top)


def _time_of_day(scope: Scope) -> Amount:
    return Amount(terms.remainder(since_the_first_midnight(scope), DAY), 1, 1)


def _elapsed(scope: Scope) -> Amount:
    since = _nearest(scope, "a rule", lambda _: True).slot("since")
    return Amount(terms.subtract(_clock(scope), since), 1, 1)


def _remaining(scope: Scope) -> Amount:
    return Amount(timers.remaining(lasting(scope), _clock(scope)), 1, 1)


_BUILT_IN: dict[str, Callable[[Scope], Value]] = {
    "none": lambda _: NONE,
    "clock": lambda scope: Amount(_clock(scope), 1, 1),
    "time-of-day": _time_of_day,
    "elapsed": _elapsed,
    "remaining": _remaining,
    "nth": lambda s: Amount(_nearest(s, "a rule with 'every'", lambda i: i.rule.every).slot("nth")),
    "stage": _stage,
    "begun-at-a-stage": _begun_at_a_stage,
    "self": lambda scope: named(scope.instance.root.word if scope.instance else scope.source.id),
    "me": lambda scope: people.value_of(scope, scope.character),
    "nearby": whereabouts.nearby,
    "party": whereabouts.those_reached,
}


def seen_from(scope: Scope, word: str, tree: Tree) -> Value:
    """An expression's value inside a running rule."""
    return _inside(scope, word, tree, NONE, with_locals=True)


def _inside(scope: Scope, word: str, tree: Tree, idle: Value, with_locals: bool = False) -> Value:
    for instance in selectors.instances_named(scope, word):
        inner = replace(scope.as_owner(instance), naming=scope.naming)
        if with_locals:  # though the rule's own names come first
            free = [n for n in scope.locals if not (own_names.owner_of(inner, n) or n in _BUILT_IN)]
            inner = replace(inner, locals={name: scope.locals[name] for name in free})
        value = inner.only_if(instance.active, lambda s: s.evaluate(tree))
        idle = values.choose(whereabouts.reaches(scope, instance), value, idle)
    return idle


def member(scope: Scope, tree: Member) -> Value:
    whose = tree.owner
    part: Tree = tree.part
    if isinstance(tree.owner, Member):  # `actor.flu.stage` is `flu.stage`, for the actor
        first = replace(scope, naming=True, block=[]).evaluate(tree.owner.owner)
        if isinstance(first, Words) and (first.people or SEAT_MARK in first.flags):
            whose, part = tree.owner.owner, Member(tree.owner.part, tree.part)
    owners = as_words(scope.for_names.evaluate(whose))
    as_character = partial(Scope.evaluate, tree=part)
    return each_word.over(
        scope, owners, lambda inner, word: _member(inner, word, part), as_character
    )


def _member(scope: Scope, word: str, part: Tree) -> Value:
    pack, name = scope.pack, str(part)
    if word == SEAT_MARK:  # the world has no sheet
        return NONE
    if word in pack.tracks and name in scores.TRACK_PARTS:
        return scores.TRACK_PARTS[name](scope, word)
    if word in pack.stats and name in scores.STAT_PARTS:
        return scores.STAT_PARTS[name](scope, word)
    if word in pack.stats and plain_word(word) not in pack.rules:
        data = pack.stats[word].data.get(name)
        return reading.word_or_value_of(scope, data) if data else NONE
    if plain_word(word) not in pack.rules:
        if word in pack.words or word in (scope.source.id, NO_SOURCE.id):
            return NONE
        raise unknown("name", word, (*pack.rules, *pack.stats, *pack.tracks))
    if name == "id":
        return named(plain_word(word))
    rule = pack.rules[plain_word(word)]
    found: Value = NONE
    if rule.is_valued and name == VALUE:
        found = values.ZERO
    elif name in rule.params and rule.params[name].default:
        found = arguments.default_when_idle(scope, rule, rule.params[name])
    known = {"stage": rule.stages, "remaining": rule.lasts, "nth": rule.every, "elapsed": True}
    if name in rule.params or name in rule.vars or known.get(name):
        found = _inside(scope, word, part, found)
    return found._replace(parts=()) if isinstance(found, Amount) else found


def is_tagged(scope: Scope, thing: Tree, selector: Tree) -> Term:
    words = as_words(scope.for_names.evaluate(thing))
    return selectors.matches(scope, selector, selectors.tags_of(scope, words))
