"""How a character stands when a plan ends."""

from functools import partial

from msgspec.structs import replace

from peril.compiler.binding import own_names
from peril.compiler.character import effects, known_as, scores, selectors, sheets, whereabouts
from peril.compiler.core import reading, values
from peril.compiler.core.instances import Instance
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import Amount, Flag, Words
from peril.compiler.events import notes
from peril.compiler.rules import triggers, valued
from peril.machine import terms
from peril.machine.ir import Assign, Output
from peril.machine.terms import Slot, Term


def report(scope: Scope) -> None:
    if not scope.character.is_world:
        _sheet(scope)
    if scope.build.live:
        notes.tell(scope, "whereabouts", place=scores.stat(scope, "place"))
        for instance in selectors.tagged(scope, "all"):
            if instance.character == scope.character:
                scope.as_owner(instance).when(instance.active, _running)


def _sheet(scope: Scope) -> None:
    def output(kind: str, name: str, term: Term) -> None:
        key = Output("", kind, name)
        blank = Slot(name, scope.character.generic.seat, False if kind == "conditions" else 0)
        scope.emit(Assign(scope.build.outputs.setdefault(key, blank), term))

    for name, track in scope.pack.tracks.items():
        output("tracks", name, sheets.current(scope, name).top)
        if track.high:
            most, least = scores.maximum(scope, name).top, scores.lowest(scope, track)
            maximum = Amount(most if least is None else terms.maximum(most, least))
            notes.tell(scope, "maximum", track=name, maximum=maximum)
    for name, flag in conditions(scope).items():
        output("conditions", name, flag)
    for instance in selectors.tagged(scope, "all"):
        if instance.rule.is_valued:
            value = terms.select(instance.active, valued.value_of(instance), 0)
            notes.tell(scope, "valued", name=instance.rule.id, value=Amount(value))


def conditions(scope: Scope) -> dict[str, Term]:
    known = selectors.tagged(scope, "all")
    felt = (i for i in known if i.rule.affliction or i.is_condition)
    return values.possible(
        (i.rule.listed_as, terms.both(whereabouts.reaches(scope, i), _is_listed(scope, i)))
        for i in felt
    )


def _is_listed(scope: Scope, instance: Instance) -> Term:
    rule = instance.rule
    if rule.affliction:
        return reading.flag_if(scope.as_owner(instance), instance.active, rule.affliction)
    return rule.kind == "condition" and "hidden" not in rule.switches and instance.active


def _running(scope: Scope) -> None:
    instance = scope.instance
    assert instance
    rule = instance.rule
    in_force = terms.negate(effects.is_suppressed(scope, instance))
    holders = triggers.holders(scope, instance).flags.items()  # its own time limit may be one
    notes.tell(
        scope,
        "running",
        label=instance.label,
        of=rule.kind,
        hidden=Flag(instance.root.rule.is_unannounced),
        listed=Flag(_is_listed(scope, instance)),
        held_by=[Words({r: held}) for r, held in holders if r != rule.id],
        known_as=known_as.of(scope, instance),
        gauges={name: reading.value_of(scope, gauge) for name, gauge in rule.gauges.items()},
        effects=[
            [
                held.kind,
                effects.combination(scope, held.kind),
                held.selector.text,
                scope.only_if(
                    terms.both(in_force, _bears(scope, held.kind)),
                    partial(effects.value_held, holder=instance, held=held),
                ),
            ]
            for held in rule.held
        ],
        stands_for={
            name: words
            for held in rule.held
            for name in held.selector.names()
            if isinstance(words := own_names.own(scope.for_names, name), Words)
        },
    )


def _bears(scope: Scope, kind: str) -> Term:
    """What the world holds may bear on anyone."""
    test = scope.pack.effects[kind].shown_while
    if not test or scope.character.is_world:
        return True
    return values.as_flag(reading.value_of(replace(scope, locals={}, instance=None), test))
