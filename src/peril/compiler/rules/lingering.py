"""Conditions that outlast their holder. It starts them, and they end in their own way."""

from functools import partial

from msgspec.structs import replace

from peril.compiler.binding import arguments, own_names
from peril.compiler.character import whereabouts
from peril.compiler.core import people, reading
from peril.compiler.core.instances import Instance
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import NONE
from peril.compiler.rules import starting
from peril.language.rules import VALUE, Rule
from peril.syntax.documents import Node
from peril.syntax.expressions.syntax import Formula


def inflict(scope: Scope, holder: Instance) -> None:
    rules = scope.pack.rules
    for formula in holder.rule.conditions:
        for name in reading.words_of(replace(scope, block=[]), formula).flags:
            if name in rules and "lingers" in rules.outlines[name].switches:
                start = partial(_start, holder=holder, condition=rules[name], entry=formula)
                if holder.character.is_world:
                    people.as_everyone(scope, start)
                else:
                    start(scope)


def _start(scope: Scope, holder: Instance, condition: Rule, entry: Formula) -> None:
    """A parameter that is left out takes the holder's value of the same name, if it has one."""
    shared = (n for n in condition.params if n != VALUE and own_names.owner_of(scope, n))
    given = {name: Node(name, holder.rule.where) for name in shared}
    given |= holder.rule.arguments_for(entry, condition)
    supposed = arguments.as_supposed(scope, condition, Node(given, holder.rule.where))
    is_had = reading.words_of(scope, entry).has(condition.id)
    scope.when(
        whereabouts.reaches(scope, holder),
        lambda inner: inner.when(
            is_had, lambda s: starting.start(s, condition, supposed, NONE, False)
        ),
    )
