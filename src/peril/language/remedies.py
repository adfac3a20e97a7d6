"""Which actions bear on a rule, as far as can be told without playing them."""

from collections.abc import Iterator

from peril.language.contents import contents
from peril.language.pack import Pack
from peril.language.procedures import Procedure
from peril.language.rules import Handler, Rule
from peril.syntax.expressions.syntax import Binary, Call, Name, Tree, Unary, walk


def actions_bearing_on(pack: Pack, rule: Rule) -> list[str]:
    """The actions that need the rule or one of its kind, and those that the rule answers."""
    own = {rule.id, *rule.tags, *(name for has in rule.conditions for name in has.names())}
    handlers = (thing for thing in contents(pack, rule) if isinstance(thing, Handler))
    answered = {name for handler in handlers for name in handler.selector.names()}

    def needs_it(action: Procedure) -> bool:
        return bool(action.needs and own & {*_wanted(pack, action.needs.tree, set())})

    return [name for name, action in pack.actions.items() if name in answered or needs_it(action)]


def _wanted(pack: Pack, test: Tree, seen: set[str]) -> Iterator[str]:
    """The names in a test and in its formulas, apart from those that it only rules out."""
    match test:
        case Unary("not"):
            return
        case Binary("and" | "or", left, right):
            yield from (*_wanted(pack, left, seen), *_wanted(pack, right, seen))
            return
    for name in (part.id for part in walk(test) if isinstance(part, Name | Call)):
        yield name
        if name in pack.formulas and name not in seen:
            seen.add(name)
            yield from _wanted(pack, pack.formulas[name].body.tree, seen)
