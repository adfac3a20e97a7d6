"""What a step or a sheet gives for a parameter, or else its default."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from peril.compiler.binding import own_names, parameters
from peril.compiler.core import values
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import NONE, Deferred, Handed, Value
from peril.errors import PerilError
from peril.language.params import Param
from peril.language.rules import VALUE, Rule
from peril.syntax.documents import Node
from peril.syntax.expressions.syntax import Formula


def bound(scope: Scope, param: Param, given: Node | None) -> Value:
    """The value of what was given, or else of the default."""
    node = given if given and given.value is not None else param.default
    if node is None:
        raise PerilError(f"'{param.id}' needs a value", scope.where)
    written = param.read(node)
    deferred = Deferred({Handed(param, node): True}, scope)
    if not isinstance(written, Formula):
        return _steps(scope, node, deferred)
    if param.each_use:
        return deferred
    return parameters.worked_out(scope, param, written)


def all_bound(
    scope: Scope, params: Mapping[str, Param], given: Mapping[str, Node]
) -> dict[str, Value]:
    return {name: bound(scope, params[name], node) for name, node in given.items()}


def all_kept(
    scope: Scope, params: Mapping[str, Param], given: Mapping[str, Node]
) -> dict[str, Value]:
    """The values of what was given, safe from whatever the steps that follow may change."""
    return {name: scope.kept(value) for name, value in all_bound(scope, params, given).items()}


def left_out(scope: Scope, owner: str, param: Param, is_displaced: bool = False) -> Value:
    """A parameter that `is_displaced` must follow the one that was given instead of it."""
    supposed = scope.build.supposed.get(owner, {}).get(param.id)
    if supposed and not is_displaced:
        return bound(scope, param, supposed)
    scope.build.uses.defaults[f"{owner}.{param.id}"] = param
    return bound(scope, param, None)


def as_supposed(scope: Scope, rule: Rule, given: Node) -> Node:
    """What one rule gives another as it starts it, with a forecast's knobs turned.

    A rule that starts itself passes on what it made of the knob. A condition's value and the word
    that tells copies apart say what happens to the character, so those stay the starter's too.
    """
    supposed = scope.build.supposed.get(rule.id, {})
    kept = (rule.one_per, VALUE if rule.is_valued else "")
    turned = {name: node for name, node in supposed.items() if name not in kept}
    return rule.amended(given, turned) if turned and scope.source.id != rule.id else given


def _steps(scope: Scope, node: Node, written: Deferred) -> Value:
    """A lone name may be steps that were themselves handed over."""
    handed = own_names.own(scope, node.id()) if isinstance(node.value, str) else None
    return written if handed is None else handed


def default_when_idle(scope: Scope, rule: Rule, param: Param) -> Value:
    """What `rule.param` is while the rule is not running: its default, if that stands alone."""
    default = scope.build.supposed.get(rule.id, {}).get(param.id, param.default)
    written = default and param.read(default)
    if not isinstance(written, Formula) or any(
        name in rule.params or name in rule.vars for name in written.names()
    ):
        return NONE
    outside = replace(scope, instance=None, locals={}).steadied("")
    block, value = outside.nested(lambda inner: bound(inner, param, default))
    return NONE if block or isinstance(value, Deferred) else value


def run_handed(scope: Scope, handed: Value) -> None:
    """Steps that were given as an argument run where they were written, if that is in reach."""
    if handed == NONE:
        return
    if not isinstance(handed, Deferred):
        raise PerilError(f"expected steps, not {values.described(handed)}")
    home = handed.scope or scope
    home = replace(
        home, block=scope.block, trail=scope.trail, locals={**scope.locals, **home.locals}
    )
    for body, flag in handed.flags.items():
        if isinstance(body.written, tuple):
            home.when(flag, partial(Scope.run, body=body.written))
