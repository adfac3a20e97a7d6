"""What the names in a rule come to for a creature with no conditions and no special defences."""

from dataclasses import dataclass, field, replace

from peril.language.rules import Rule
from peril.reference.prose.constants import (
    FALSE,
    ONE,
    TRUE,
    ZERO,
    combined,
    is_plain,
    is_rolled,
    truth_of,
)
from peril.reference.prose.scope import Scope
from peril.syntax.expressions.syntax import Binary, Call, Formula, Name, Number, Timed, Tree


@dataclass(frozen=True)
class PlainScope(Scope):
    read: set[str] = field(default_factory=set)  # every name so far, in all of one rule's scopes
    first_values: dict[str, Tree] = field(default_factory=dict)  # of the counters
    has_usual_sheet: bool = False  # otherwise its stats are left open

    def value(self, tree: Tree) -> Tree:
        match tree:
            case Name(name) if name in self.bound:
                self.read.add(name)
            case Name(name) | Call(name) if name in self.pack.effects:
                return FALSE
            case Name(name) if name in self.pack.rules:
                return FALSE
            case Name(name) if self.has_usual_sheet and name in self.pack.stats:
                return self._usual(name)
            case Call("average", (Name(name),)) if name in self.pack.stats:
                self.read.add(str(tree))
                return replace(self, has_usual_sheet=True)._usual(name)
            case Call(name, arguments) if name in self.pack.formulas:
                return self._spelt_out(name, arguments) or super().value(tree)
            case Name(name) if self.has_usual_sheet and name in self.pack.formulas:
                return self._spelt_out(name, ()) or super().value(tree)
        match found := super().value(tree):
            case Binary(">", dice, nothing) if nothing == ZERO and _is_always_something(dice):
                return TRUE
        return found

    def _usual(self, stat: str) -> Tree:
        param = self.pack.stats[stat].param
        usual = self.argument(param, param.default) if param.default else None
        return usual if isinstance(usual, Tree) else Name(stat)

    def _spelt_out(self, name: str, arguments: tuple[Tree, ...]) -> Tree | None:
        formula, inner = self.pack.formulas[name], self.entering(name)
        given = dict(zip(formula.params, map(self.value, arguments), strict=False))
        return inner.let(given).value(formula.body.tree) if inner else None


def entered(rule: Rule, scope: Scope) -> Scope:
    """With the rule's parameters at their defaults. Its counters are left open."""
    assert isinstance(scope, PlainScope)
    first_values = scope.first_values
    # A parameter that is worked out at each use may read any other, and be read by any.
    each_use = [param for param in rule.params.values() if param.each_use]
    for param in (*each_use, *(p for p in rule.params.values() if not p.each_use), *each_use):
        value = scope.argument(param, param.default) if param.default else None
        scope = scope.let({param.id: value or scope.unknown(param.id, rule.id)})
    for name, formula in rule.vars.items():
        if isinstance(first := scope.value(formula.tree), Number):
            first_values[name], first = first, scope.unknown(name)
        scope = scope.let({name: first})
    return scope


def is_so(test: Tree) -> bool | None:
    """None if only play can tell. Dice count as true, as a rolled onset does."""
    return _is_always_something(test.amount if isinstance(test, Timed) else test) or truth_of(test)


def usually(test: Formula, scope: Scope) -> bool | None:
    """Whether it is true of a creature whose sheet has the game's usual values."""
    assert isinstance(scope, PlainScope)
    usual = replace(scope, has_usual_sheet=True)
    return truth_of(usual.value(usual.value(test.tree)))


def at_first(value: Tree, scope: Scope) -> Tree:
    """With each counter in a sum as it is when the rule starts."""
    assert isinstance(scope, PlainScope)
    match value:
        case Binary(sign, left, right):
            return combined(sign, at_first(left, scope), at_first(right, scope))
        case Name(name):
            return ONE if name == "nth" else scope.first_values.get(name, value)
    return value


def _is_always_something(amount: Tree) -> bool:
    return is_plain(amount) and is_rolled(amount) and "-" not in str(amount)
