"""A loop over rules that asks of each whether an effect picks it, as contagion does.

It need only visit those that some holder of the effect might pick, however many the pack has.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from peril.compiler.binding import own_names
from peril.compiler.character import effects
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import Words, named
from peril.language.steps import Each, If
from peril.state.words import plain_word
from peril.syntax.expressions.syntax import Binary, Call, Listing, Name, Tree, Unary

_ANY = named("any")


def worth_visiting(scope: Scope, step: Each, among: Words) -> Words:
    rules, kind = scope.pack.rules, _effect_needed(scope, step)
    if not kind:
        return among
    tags: set[str | None] = set()
    anyone = replace(scope, character=scope.build.party.role.own)
    for holder in anyone.own_and_shared("holds", kind):
        view = replace(scope.as_owner(holder), block=[]).for_names
        for held in holder.rule.held:
            tags.update(_leads(view, held.selector.tree) if held.kind == kind else ())
    if None in tags:
        return among
    picked = {name for tag in tags if tag for name in (tag, *rules.tagged(tag))}
    idle = rules.outlines.keys() - picked - scope.pack.stats.keys() - scope.pack.tracks.keys()
    return Words(
        {word: flag for word, flag in among.flags.items() if word not in idle}, among.people
    )


def _effect_needed(scope: Scope, step: Each) -> str:
    """The effect that must pick a word for the loop to do anything with it, if there is one."""
    pack, found = scope.pack, ""
    match step.body:
        case (If(test=test, otherwise=()),):
            for condition in _conditions(test.tree):
                match condition.operand if isinstance(condition, Unary) else condition:
                    case Call(kind, (Name(step.name),)) if kind in pack.effects:
                        found = found if isinstance(condition, Unary) else kind
                    case Call("has", (Name(),)):
                        pass
                    case Name(name) if name in pack.rules and name not in pack.formulas:
                        pass
                    case _:  # it might roll dice
                        return ""
    is_plain = found and found != "surrounds" and effects.combination(scope, found) == _ANY
    return found if is_plain else ""


def _conditions(test: Tree) -> Iterator[Tree]:
    """Each of these must be true, of somebody, for the test to be."""
    match test:
        case Binary("and", left, right):
            yield from (*_conditions(left), *_conditions(right))
        case Call("those", (Name("nearby" | "party"), inner)):
            yield from _conditions(inner)
        case _:
            yield test


def _leads(scope: Scope, selector: Tree) -> Iterator[str | None]:
    """Tags of which whatever it picks has at least one. None stands for anything at all."""
    match selector:
        case Listing(items):
            yield from (tag for item in items for tag in _leads(scope, item))
        case Name(name) if name not in ("all", "own", "other"):
            value = own_names.own(scope, name)
            if isinstance(value, Words):
                yield from map(plain_word, value.flags)
            else:
                yield name if value is None else None
        case _:
            yield None
