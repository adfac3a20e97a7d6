"""New parameters for a rule that is running, and all that follows from them."""

from collections.abc import Iterator, Mapping
from functools import partial

from peril.compiler.character import effects
from peril.compiler.core import comparing, reading, values
from peril.compiler.core.instances import Instance
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import NONE, Amount, Deferred, Value, Words, as_words, named
from peril.compiler.events import notes
from peril.compiler.rules import announcing, lifecycle, timers, valued
from peril.language import formulas
from peril.language.rules import VALUE
from peril.machine import ir, terms
from peril.machine.terms import Term
from peril.state.words import GIVEN
from peril.syntax.expressions.syntax import Formula

# For each name that may have changed, whether it has.
Changes = dict[str, Term]
# What each of a rule's formulas came to before a change, unless it takes dice.
Starts = dict[Formula, Value | None]


def retune(scope: Scope, instance: Instance, bound: Mapping[str, Value]) -> None:
    """Changes the parameters alone, for a rule whose own steps see to its timers."""
    _tell(scope, instance, _take(scope, instance, bound, {}))


def revise(
    scope: Scope,
    instance: Instance,
    bound: Mapping[str, Value],
    afresh: bool = False,
    quietly: bool = False,
) -> None:
    """Changes a rule as if it had been started so.

    Its variables, timers, parts and stages follow.
    """
    if instance.rule.is_valued and VALUE in bound:
        revise(scope, instance, {n: v for n, v in bound.items() if n != VALUE}, quietly=quietly)
        valued.set_to(scope, instance, bound[VALUE])
        return
    family = dict(_with_parts(scope, instance)) if bound or afresh else {}
    at_stake = {*(instance.rule.params if afresh else bound), *instance.rule.displaced_by(bound)}
    before = {member: _as_started(scope, member, at_stake) for member in family}
    changes: Changes = {}
    for member, is_ours in family.items():
        is_first = member is instance
        felt = {name: terms.both(is_ours, flag) for name, flag in changes.items()}
        felt |= _take(scope, member, bound if is_first else {}, felt, afresh and is_first)
        if is_first and not quietly:
            _tell(scope, instance, felt)
        _follow(scope.as_owner(member), member, before[member], felt)
        changes = felt if is_ours is True else felt | changes
    is_from_within = scope.instance is not None and scope.instance.root is instance
    if family and not is_from_within and (hook := instance.rule.hooks.get("on-change")):
        own = {name: changes.get(name, False) for name in instance.rule.params}
        inner = scope.as_owner(instance).with_openness(False)
        inner = inner.let({"changed": Words(values.possible(own.items()))})
        if instance.rule.is_valued:
            inner = inner.let({"was": Amount(valued.value_of(instance))})
        inner.when(terms.any_of(own.values()), partial(Scope.run, body=hook))


def _with_parts(
    scope: Scope, instance: Instance, is_ours: Term = True
) -> Iterator[tuple[Instance, Term]]:
    """A rule and its parts, each with whether it is this rule's.

    Another character's copy may hold the same part.
    """
    yield instance, is_ours
    for owned in scope.listed(instance, "owns"):
        party = scope.build.party
        holders = map(party.at, range(len(party))) if owned.is_apart else [owned.character]
        for character in holders:
            part = owned.of(character)
            assert part.owner
            is_held = terms.equal(part.owner.character.seat, instance.character.seat)
            yield from _with_parts(scope, part, terms.both(is_ours, is_held))


def _any_changed(scope: Scope, names: list[str], changes: Changes) -> Term:
    read = scope.build.names_reached(names)
    return terms.any_of(flag for name, flag in changes.items() if name in read)


def _differs(old: Value, new: Value) -> Term:
    if isinstance(old, Deferred) and isinstance(new, Deferred):
        alike = (terms.both(flag, new.flags.get(text, False)) for text, flag in old.flags.items())
        return terms.negate(terms.any_of(alike))
    return type(old) is not type(new) or terms.negate(comparing.same(old, new))


def _take(
    scope: Scope,
    instance: Instance,
    bound: Mapping[str, Value],
    outer: Changes,
    afresh: bool = False,
) -> Changes:
    """A default that depends on a change is worked out again. What was given earlier stays."""
    record = instance.variable(GIVEN)
    given = NONE if afresh else as_words(scope.kept(record.read()))
    displaced = instance.rule.displaced_by(bound)
    given = Words({name: flag for name, flag in given.flags.items() if name not in displaced})
    changes: Changes = {}
    for name, param in instance.rule.params.items():
        variable = instance.variable(name)
        stale: Term = name in bound
        if param.default and not stale:
            read = formulas.mentions(param.default)
            stale = afresh or name in displaced or _any_changed(scope, read, outer | changes)
            stale = terms.both(stale, terms.both(instance.active, terms.negate(given.has(name))))
        if stale is False:
            continue
        old = scope.kept(variable.peek())
        if name in bound:
            variable.write(scope, bound[name])
        else:
            default = partial(lifecycle.take_default, instance=instance, param=param)
            scope.when(stale, partial(default, is_displaced=name in displaced))
        changes[name] = scope.kept_term(_differs(old, variable.peek()))
    if bound or afresh:
        record.write(scope, given | named(*bound))
    return changes


def _tell(scope: Scope, instance: Instance, changes: Changes) -> None:
    now = {name: instance.variable(name).peek() for name in changes}
    told = partial(
        notes.tell, kind="retune", given=announcing.as_told(now), named=Words({**changes})
    )
    scope.as_owner(instance).when(terms.any_of(changes.values()), told)


def _as_started(scope: Scope, instance: Instance, at_stake: set[str]) -> Starts:
    """The variables and timers that are made of those names. Such variables join `at_stake`."""
    for name, param in instance.rule.params.items():
        if param.default and at_stake & scope.build.names_reached(formulas.mentions(param.default)):
            at_stake.add(name)
    found: Starts = {}
    lengths = [("", setting.formula) for setting in timers.settings(instance)]
    for name, formula in (*instance.rule.vars.items(), *lengths):
        if at_stake & scope.build.names_reached(formula.names()):
            at_stake.add(name)
            found[formula] = _unrolled(scope.as_owner(instance), instance, formula, name)
    return found


def _unrolled(scope: Scope, instance: Instance, formula: Formula, name: str = "") -> Value | None:
    """A formula's value, or None if it takes dice. `name` is the variable that it is for."""
    inner = scope.hiding(instance.variable(name)) if name else scope
    work_out = partial(reading.value_of, formula=formula)
    block, value = inner.nested(lambda s: s.kept(s.only_if(instance.active, work_out)))
    if ir.rolls_dice(block):
        return None
    scope.emit(*block)
    return value


def _follow(scope: Scope, instance: Instance, before: Starts, changes: Changes) -> None:
    """What was rolled for a variable stands, but effects and lengths are rolled anew."""

    def is_stale(formula: Formula) -> Term:
        return terms.both(instance.active, _any_changed(scope, formula.names(), changes))

    for name, formula in instance.rule.vars.items():
        if (old := before.get(formula)) is None or is_stale(formula) is False:
            continue
        if (new := _unrolled(scope, instance, formula, name)) is not None:
            variable = instance.variable(name)
            changes[name] = scope.kept_term(_differs(old, new))
            moved = _moved(variable.peek(), old, new)
            scope.when(changes[name], partial(variable.write, value=moved))
    for held in instance.rule.held:
        scope.when(is_stale(held.value), partial(effects.take_up, instance=instance, lines=[held]))
    for purpose, formula, in_use in timers.settings(instance):
        reset = partial(_reset, purpose=purpose, formula=formula, old=before.get(formula))
        scope.when(terms.both(is_stale(formula), in_use), partial(reset, instance=instance))


def _reset(
    scope: Scope, instance: Instance, purpose: str, formula: Formula, old: Value | None
) -> None:
    """The time that has run counts towards the new length. A period that was rolled runs out."""
    if old is not None:
        was = values.as_duration(old).top
    elif purpose == "lasts":
        elapsed = terms.subtract(ir.NOW, instance.slot("since"))
        was = terms.add(elapsed, timers.remaining(instance, ir.NOW))
    else:
        return
    longer = terms.subtract(reading.seconds_of(scope, formula), was)
    timers.shift(scope, instance, purpose, scope.kept_term(longer))


def _moved(now: Value, old: Value, new: Value) -> Value:
    """A number moves by the difference. Anything else follows unless steps have changed it."""
    if isinstance(now, Amount) and isinstance(old, Amount) and isinstance(new, Amount):
        return values.combined(now, values.combined(new, old, terms.subtract), terms.add)
    return values.choose(_differs(now, old), now, new)
