"""Selectors: tags joined by and, or and not, which pick checks, damage and running rules."""

from peril.compiler.binding import own_names
from peril.compiler.character import whereabouts
from peril.compiler.core import values
from peril.compiler.core.instances import Instance
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import Words, as_flag, named
from peril.errors import unknown
from peril.language.rules import Rule
from peril.machine import terms
from peril.machine.terms import Term
from peril.state.words import SEAT_MARK, plain_word
from peril.syntax.expressions import syntax
from peril.syntax.expressions.syntax import Tree

# The tag that says which rule a check or some damage comes from. No pack can spell it.
FROM = "from "


def matches(scope: Scope, selector: Tree, tags: Words) -> Term:
    """A variable stands for the words that it holds, and any other expression for its truth."""
    match selector:
        case syntax.Name():
            if (name := selector.id) in ("all", "own"):
                return name == "all" or tags.has(FROM + scope.source.id)
            if (value := own_names.own(scope.for_names, name)) is None:
                return tags.has(name)
        case syntax.Listing(items):
            return terms.any_of(matches(scope, item, tags) for item in items)
        case syntax.Unary("not", operand):
            return terms.negate(matches(scope, operand, tags))
        case syntax.Binary("and", left, right):
            first = matches(scope, left, tags)
            return first is not False and terms.both(first, matches(scope, right, tags))
        case syntax.Binary("or", left, right):
            return terms.either(matches(scope, left, tags), matches(scope, right, tags))
        case _:
            value = scope.for_names.with_tags(tags).evaluate(selector)
    if not isinstance(value, Words):
        return as_flag(value)
    return terms.any_of(terms.both(f, tags.has(plain_word(w))) for w, f in value.flags.items())


def enrol(scope: Scope, instance: Instance) -> None:
    """Make known that the instance can run."""
    for tag in ("all", *instance.tags):
        scope.enlist(instance.character, ("tagged", tag), instance)


def tagged(scope: Scope, tag: str) -> list[Instance]:
    """What can run on the character, or on the party as a whole, and has this tag."""
    return scope.own_and_shared("tagged", tag)


def running(scope: Scope, selector: Tree) -> dict[Instance, Term]:
    """Each instance that the selector might pick, and whether it is running and picked."""
    candidates = dict.fromkeys(i for tag in leads(scope, selector) for i in tagged(scope, tag))
    return values.possible(
        (
            i,
            terms.both(
                whereabouts.reaches(scope, i),
                matches(scope, selector, named(*i.tags, FROM + i.source.id)),
            ),
        )
        for i in candidates
    )


def has(scope: Scope, selector: Tree) -> Term:
    return terms.any_of(running(scope, selector).values())


def leads(scope: Scope, selector: Tree) -> list[str]:
    """Tags of which anything that the selector picks has at least one."""
    match selector:
        case syntax.Name(name) if name != "own":
            if (value := own_names.own(scope.for_names, name)) is None:
                return [name]
            if isinstance(value, Words) and len(value.flags) <= 1:  # more would lose their order
                return [*map(plain_word, value.flags)]
        case syntax.Quoted(word):
            return [word]
        case syntax.Binary("and", left, _):
            return leads(scope, left)
        case syntax.Binary("or", left, right):
            return leads(scope, left) + leads(scope, right)
    return ["all"]


def instances_named(scope: Scope, word: str) -> list[Instance]:
    """The instances of a rule that could be running. A plain id stands for every copy."""
    name = plain_word(word)
    known = [i for i in tagged(scope, name) if i.is_whole and i.rule.id == name]
    return [i for i in known if i.word == word] if word != plain_word(word) else known


def tags_of(scope: Scope, words: Words) -> Words:
    """The words, and the tags of the stats, tracks and rules that they name."""
    pack = scope.pack
    found: list[tuple[str, Term]] = []
    for word, flag in words.flags.items():
        if word != SEAT_MARK:
            word = plain_word(word)
            things = (pack.stats.get(word), pack.tracks.get(word), pack.rules.outlines.get(word))
            found += [(tag, flag) for tag in (word, *(t for x in things if x for t in x.tags))]
    return Words(values.possible(found))


def rule_named(scope: Scope, word: str) -> Rule:
    if plain_word(word) not in scope.pack.rules:
        raise unknown("rule", word, scope.pack.rules)
    return scope.pack.rules[plain_word(word)]
