"""At the table, keeping up what the players know a running rule as."""

from peril.compiler.character import known_as
from peril.compiler.core import comparing, reading
from peril.compiler.core.instances import Instance
from peril.compiler.core.scope import TRIGGER, Scope
from peril.compiler.core.values import Words, as_flag, as_words
from peril.compiler.events import notes
from peril.compiler.rules import lifecycle
from peril.machine import terms
from peril.machine.ir import Assign, If


def _changes(scope: Scope, instance: Instance) -> bool:
    return bool(scope.build.live and instance.is_whole and instance.rule.known_as)


def _now(scope: Scope, instance: Instance) -> Words:
    return reading.words_of(scope.steadied(TRIGGER), instance.rule.known_as)


def begin(scope: Scope, instance: Instance) -> None:
    """Before its first stage has begun, a rule is known as it will be in that stage."""
    if not _changes(scope, instance):
        return
    entry = lifecycle.first_stage(scope, instance).flags
    stages = {instance.child(instance.rule.stages[name]).active: entry[name] for name in entry}
    scope.emit(*(Assign(active, is_first) for active, is_first in stages.items()))
    instance.variable(known_as.KNOWN).write(scope, _now(scope, instance))
    scope.emit(*(Assign(active, False) for active in stages))


def watch(scope: Scope, instance: Instance) -> None:
    if _changes(scope, instance):
        routine = scope.build.routine(instance, "known", _follow)
        scope.build.routines.watch(routine, (instance.generic.active,))


def _follow(scope: Scope, instance: Instance) -> None:
    """The first sign of something stops a wait."""
    known = instance.variable(known_as.KNOWN)
    name = as_words(scope.kept(scope.only_if(instance.active, lambda s: _now(s, instance))))

    def change(inner: Scope) -> None:
        was = inner.kept(known.read())
        known.write(inner, name)
        inner.when(as_flag(name), lambda s: notes.tell(s, "shows", name=name, was=was))
        shows = terms.both(terms.negate(as_flag(was)), as_flag(name))
        inner.when(shows, lambda s: notes.stop_for(s, f"{instance.rule.id} shows", of="sign"))

    changed = terms.negate(comparing.same(name, known.read()))
    scope.emit(If(terms.both(instance.active, changed), scope.nested(change)[0]))
