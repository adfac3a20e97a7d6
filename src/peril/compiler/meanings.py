"""The language put together, and its use outside any plan, as for a roll or a ruling."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

from peril.compiler.core import values
from peril.compiler.core.build import Build, Meanings
from peril.compiler.core.instances import NO_SOURCE
from peril.compiler.core.scope import Draft, Scope, raise_first
from peril.compiler.core.values import Value
from peril.compiler.expressions import operators
from peril.compiler.rules import unfolding
from peril.compiler.steps import verbs
from peril.errors import PerilError
from peril.language.pack import Pack
from peril.machine.ir import Routine
from peril.machine.terms import WORLD
from peril.syntax.documents import Node

MEANINGS = Meanings(operators.evaluate, verbs.run, unfolding.begin, unfolding.finish)


def pack_scope(pack: Pack, rulings: Mapping[str, Node] = MappingProxyType({})) -> Scope:
    """A scope with a pack and its rulings, but no party."""
    return bare_scope(Build(MEANINGS, pack, rulings, []))


def bare_scope(build: Build) -> Scope:
    """A scope for what belongs to no character."""
    return Scope(build, Draft(Routine("", WORLD)), [], build.world, None, NO_SOURCE)


def fixed(scope: Scope, lower: Callable[[Scope], Value], varies: bool = False) -> Value:
    """A value that is needed before anything is rolled."""
    block, value = scope.nested(lower)
    raise_first(block)
    if not varies and not values.is_constant(value):
        raise PerilError("this must be a fixed value, without dice")
    return value
