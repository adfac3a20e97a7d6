"""What the story is told as a rule starts, changes stage, stops or ends."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from peril.compiler.core.instances import Instance
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import NONE, Deferred, Flag, Value, Words, as_words, possible
from peril.compiler.events import notes
from peril.language.contents import calls_asked
from peril.language.pack import Pack
from peril.language.rules import Rule
from peril.state.words import GIVEN
from peril.syntax.expressions.syntax import Formula


def as_told(bound: Mapping[str, Value]) -> dict[str, Value]:
    """A formula that is kept for later is told as it was written, and steps are not told."""

    def told(value: Value) -> Value:
        if not isinstance(value, Deferred):
            return value
        written = ((handed.written, flag) for handed, flag in value.flags.items())
        return Words(possible((w.text, flag) for w, flag in written if isinstance(w, Formula)))

    return {name: told(value) for name, value in bound.items()}


def tell(scope: Scope, instance: Instance, kind: str) -> None:
    rule = instance.rule
    said = as_words(instance.variable(GIVEN).read()) if kind == "start" else NONE
    given = as_told({name: instance.variable(name).peek() for name in said.flags})
    if not rule.is_unannounced:
        more: dict[str, Any] = {"final": Flag("final" in rule.switches)}
        if kind == "start" and (calls := left_unasked(scope, instance)):
            more["calls"] = as_told(calls)
        notes.tell(scope, kind, name=rule.id, of=rule.kind, given=given, named=said, **more)


def left_unasked(scope: Scope, instance: Instance) -> dict[str, Value]:
    """At the table, the parameters that a rule leaves to the GM but does not ask for."""
    find = partial(_unasked_calls, scope.pack, instance.rule)
    calls = scope.facts.once((instance.rule, "unasked"), find) if scope.build.live else ()
    return {name: instance.variable(name).peek() for name in calls}


def _unasked_calls(pack: Pack, rule: Rule) -> list[str]:
    calls = [name for name, param in rule.params.items() if param.basis == "decision"]
    asked = calls_asked(pack, rule) if calls else ()
    return [name for name in calls if name not in asked]
