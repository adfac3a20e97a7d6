"""The locals, parameters and variables of the steps and rules that enclose a formula."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from peril.compiler.binding import parameters
from peril.compiler.core import values
from peril.compiler.core.instances import Instance
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import NONE, Amount, Deferred, Value
from peril.errors import PerilError
from peril.syntax.expressions.syntax import Formula


def own(scope: Scope, name: str, part: Callable[[Formula], Formula] | None = None) -> Value | None:
    """A local or a variable, if one has this name. Of a kept formula, `part` picks what counts."""
    if name in scope.locals:
        value = scope.locals[name].read()
    elif owner := owner_of(scope, name):
        variable = owner.variable(name)
        value = variable.read()
        scope = scope.hiding(*scope.limits.hidden, variable)
    else:
        return None
    if isinstance(value, Deferred):
        return _used(scope, value, part)
    if part:
        raise PerilError(f"'{name}' is worked out already; give it 'each-use: true'")
    return value.called(name) if isinstance(value, Amount) and not value.parts else value


def owner_of(scope: Scope, name: str) -> Instance | None:
    """The nearest rule or part that has a parameter or variable by this name."""
    hidden = scope.limits.hidden
    for instance in scope.instance.chain() if scope.instance else ():
        if instance.declares(name) and not (hidden and instance.variable(name) in hidden):
            return instance
    return None


def _used(scope: Scope, deferred: Deferred, part: Callable[[Formula], Formula] | None) -> Value:
    home = replace(
        (deferred.scope or scope), block=scope.block, trail=scope.trail, workings=scope.workings
    )
    result: Value = NONE
    for body, flag in deferred.flags.items():
        if not isinstance(body.written, Formula):
            return deferred
        formula = part(body.written) if part else body.written
        work_out = partial(parameters.worked_out, param=body.param, formula=formula)
        result = values.choose(flag, home.only_if(flag, work_out), result)
    return result
