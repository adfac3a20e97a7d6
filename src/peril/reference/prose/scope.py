"""What the names in a rule stand for, as far as can be told before it is played."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from itertools import count
from typing import NamedTuple, TypeAlias

from msgspec import structs

from peril.language.formulas import KEY
from peril.language.pack import Pack
from peril.language.params import WORD_TYPES, Param
from peril.language.procedures import Lookup, Procedure, Verb
from peril.language.steps import Steps
from peril.reference.prose import constants
from peril.reference.prose.constants import FALSE, NONE, TRUE, ZERO, Unknown, combined, truth_of
from peril.story.names import Names
from peril.syntax.documents import FLAGS, Node
from peril.syntax.expressions.syntax import (
    Binary,
    Call,
    Choice,
    Dice,
    Formula,
    Listing,
    Member,
    Name,
    Quoted,
    Timed,
    Tree,
    Unary,
    walk,
)

_SHORT = 9  # the operands and operators of a formula that is spelt out where it is used
_MOST_EXPANSIONS = 5_000
_DEEPEST = 16
_TAKING_SELECTORS = ("has", "running", "rules", "stats", "tagged", "harm")


class Handed(NamedTuple):
    """Steps that were given as an argument."""

    steps: Steps


Bound: TypeAlias = Tree | Handed


@dataclass(frozen=True)
class Scope:
    names: Names
    rulings: Mapping[str, Node]
    bound: Mapping[str, Bound] = field(default_factory=dict)
    within: tuple[str, ...] = ()  # the formulas and procedures that are being spelt out
    facts: frozenset[Tree] = frozenset()  # the tests that must have passed to get here
    has_notes: bool = True  # Elsewhere a note explains a play, and adds nothing to the rule.
    # Shared by all the scopes of one stat block.
    terms: dict[str, Tree] = field(default_factory=dict)  # what was too long to spell out, by title
    expansions: Iterator[int] = field(default_factory=count)

    @property
    def pack(self) -> Pack:
        return self.names.pack

    def let(self, values: Mapping[str, Bound]) -> "Scope":
        return replace(self, bound={**self.bound, **values})

    def knowing(self, test: Tree) -> "Scope":
        return replace(self, facts=self.facts | {*constants.operands(test, "and")})

    def test(self, tree: Tree) -> Tree:
        """What is left of a test once all that is known already has been taken out."""
        each = [*constants.operands(self.value(tree), "and")]
        if any(constants.opposite(test) in self.facts for test in each):
            return FALSE
        return joined("and", (test for test in each if test not in self.facts))

    def unknown(self, name: str, of: str = "") -> Unknown:
        return Unknown(name, self.names.title(name, of))

    def entering(self, name: str) -> "Scope | None":
        """The scope inside a formula or procedure. None if spelling it out would never end."""
        is_spent = len(self.within) > _DEEPEST or next(self.expansions) > _MOST_EXPANSIONS
        is_endless = is_spent or name in self.within
        return None if is_endless else replace(self, within=(*self.within, name))

    def argument(self, param: Param, node: Node) -> Bound:
        read = param.read(node)
        if not isinstance(read, Formula):
            return Handed(read)
        return self.words(read.tree) if param.type in WORD_TYPES else self.value(read.tree)

    def with_arguments(self, verb: Verb, given: Mapping[str, Bound]) -> "Scope":
        """A parameter that is not given has its default, or else is left open."""
        scope = self
        for name, param in verb.params.items():
            usual = scope.argument(param, param.default) if param.default else None
            scope = scope.let({name: given.get(name) or usual or scope.unknown(name, verb.id)})
        return scope

    def words(self, tree: Tree) -> Tree:
        """Where a word is wanted, the name of a stat, a track or a rule stands for itself."""
        match tree:
            case Name(name) if name not in self.bound and self._is_a_thing(name):
                return Quoted(name)
            case Listing(items):
                found = [word for word in map(self.words, items) if word != NONE]
                nested = (word.items if isinstance(word, Listing) else (word,) for word in found)
                return Listing(tuple(word for words in nested for word in words))
            case Choice(then, test, otherwise):
                return _chosen(self.words(then), self.value(test), self.words(otherwise))
        return self.value(tree)

    def _is_a_thing(self, name: str) -> bool:
        stat = self.pack.stats.get(name)
        is_score = stat is not None and stat.param.type not in WORD_TYPES
        return is_score or name in self.pack.tracks or name in self.pack.rules

    def value(self, tree: Tree) -> Tree:
        match tree:
            case Unknown():
                return tree
            case Name("begun-at-a-stage"):  # a stat block tells of a rule from its beginning
                return constants.FALSE
            case Name(name):
                return self._named(name)
            case Dice(times):
                times = self.value(times)
                return ZERO if times == ZERO else structs.replace(tree, count=times)
            case Timed(amount, unit):
                return Timed(self.value(amount), unit)
            case Unary("not", operand):
                return self._denied(self.value(operand))
            case Unary(_, operand):
                return constants.minus(self.value(operand))
            case Binary("is", left, selector):
                return self._fits(self.words(left), selector)
            case Binary("in", left, right):
                return combined("in", self.words(left), self.words(right))
            case Binary("==" | "!=" as sign, left, right):
                return combined(sign, *self._compared(left, right))
            case Binary(sign, left, right):
                return combined(sign, self.value(left), self.value(right))
            case Choice(then, test, otherwise):
                if (truth := truth_of(test := self.value(test))) is not None:
                    return self.value(then if truth else otherwise)
                return _chosen(self.value(then), test, self.value(otherwise))
            case Listing():
                return self.words(tree)
            case Call("today", (Name("dated"),)):
                return constants.flag(self.pack.calendar)
            case Call(function, arguments):
                return self._called(function, arguments)
            case Member(owner, part):
                return self._member(self.words(owner), part)
        return tree

    def _compared(self, left: Tree, right: Tree) -> tuple[Tree, Tree]:
        first = self.value(left)
        return first, self.words(right) if isinstance(first, Quoted) else self.value(right)

    def _named(self, name: str) -> Tree:
        pack = self.pack
        if (bound := self.bound.get(name)) is not None:
            return NONE if isinstance(bound, Handed) else bound
        if name in (*FLAGS, "none"):
            return constants.flag(FLAGS[name]) if name in FLAGS else NONE
        if (setting := pack.settings.get(name)) and (inner := self.entering(name)):
            given = self.rulings.get(name) or setting.default
            value = inner.argument(setting, given) if given else NONE
            return NONE if isinstance(value, Handed) else value
        if name in pack.formulas:
            return self._expanded(name, ())
        is_value = name in pack.stats or name in pack.effects or self._is_a_thing(name)
        return Quoted(name) if name in pack.words and not is_value else Name(name)

    def _expanded(self, name: str, arguments: tuple[Tree, ...]) -> Tree:
        """A formula of the pack's. One that is long, or that has wording, keeps its name."""
        formula, kept = self.pack.formulas[name], Call(name, arguments) if arguments else Name(name)
        if not (inner := self.entering(name)):
            return kept
        body = inner.let(dict(zip(formula.params, arguments, strict=False))).value(
            formula.body.tree
        )
        is_named = name in self.pack.wording or sum(1 for _ in walk(body)) > _SHORT
        if truth_of(body) is not None or not is_named:
            return body
        if not arguments:
            self.terms.setdefault(self.names.title(name), body)
        return kept

    def _called(self, function: str, given: tuple[Tree, ...]) -> Tree:
        pack = self.pack
        if function in _TAKING_SELECTORS or function in pack.effects:
            return Call(function, (*map(self.selector, given),))
        if function == "those":
            return Call(function, (*map(self.value, given[:1]), *map(self._of_another, given[1:])))
        takes_words = function in ("score", "pick") or function in pack.verbs
        arguments = (*map(self.words if takes_words else self.value, given),)
        if function in pack.formulas:
            return self._expanded(function, arguments)
        if isinstance(verb := pack.verbs.get(function), Procedure) and not verb.body:
            return self._given_by(verb, arguments) or Call(function, arguments)
        if function in pack.tables and arguments:
            column = constants.as_word(arguments[1]) if given[1:] else ""
            found = self._looked_up(pack.tables[function], arguments[0], column)
            return found or Call(function, arguments)
        return constants.applied(function, arguments)

    def _given_by(self, procedure: Procedure, arguments: tuple[Tree, ...]) -> Tree | None:
        """What a procedure with no steps gives."""
        if not procedure.gives or not (inner := self.entering(procedure.id)):
            return None
        given = dict(zip(procedure.params, arguments, strict=False))
        return inner.with_arguments(procedure, given).value(procedure.gives.tree)

    def _of_another(self, test: Tree) -> Tree:
        return self.let({"stage": self.unknown("stage")}).value(test)

    def _looked_up(self, table: Lookup, key: Tree, column: str) -> Tree | None:
        for row in table.rows:
            if (fits := self.is_row(row.test, key)) is not False:
                inner = self.entering(table.id) if fits and column in row.result else None
                return inner.value(row.result[column].tree) if inner else None
        return None

    def is_row(self, test: Formula, key: Tree) -> bool | None:
        return truth_of(self.let({KEY: key}).value(test.tree))

    def _member(self, owner: Tree, part: Name | Call) -> Tree:
        if isinstance(owner, Quoted) and isinstance(part, Name):
            if (stat := self.pack.stats.get(owner.word)) and part.id in stat.data:
                return self.words(stat.data[part.id].tree)
            if owner == self.bound.get("self") and part.id in (*self.bound, "id"):
                return owner if part.id == "id" else self.value(part)
        if isinstance(part, Call):
            part = Call(part.id, (*map(self.selector, part.arguments),))
        return Member(owner, part)

    def selector(self, tree: Tree) -> Tree:
        """A selector with each variable's words in place of its name."""
        match tree:
            case Name(name) if name in self.bound and not isinstance(self.bound[name], Handed):
                found = self.value(tree)
                if (words := constants.words_of(found)) is None:
                    return found
                return joined("or", map(Name, words))
            case Name(name) if name in self.pack.settings or name in self.pack.formulas:
                return self.value(tree)
            case Binary("and" | "or" as sign, left, right):
                return combined(sign, self.selector(left), self.selector(right))
            case Unary("not", operand):
                return constants.opposite(self.selector(operand))
            case Binary():
                return self.value(tree)
            case Listing(items):
                return Listing((*map(self.selector, items),))
        return tree

    def _fits(self, thing: Tree, selector: Tree) -> Tree:
        if not isinstance(thing, Quoted):
            return Binary("is", thing, self.selector(selector))
        pack, word = self.pack, thing.word
        tagged = pack.rules.outlines.get(word) or pack.stats.get(word) or pack.tracks.get(word)
        tags = {word, *(tagged.tags if tagged else ())}
        names = (part.id for part in walk(selector) if isinstance(part, Name))
        return self.let({name: constants.flag(name in tags) for name in names}).value(selector)

    def _denied(self, test: Tree) -> Tree:
        """The opposite of a test. That a rule spares the dead and the absent is left unsaid."""
        kept = (each for each in constants.operands(test, "or") if not self._is_out_of_play(each))
        return constants.opposite(joined("or", kept))

    def _is_out_of_play(self, test: Tree) -> bool:
        test = test.part if isinstance(test, Member) else test
        outline = self.pack.rules.outlines.get(test.id) if type(test) is Name else None
        return outline is not None and ("final" in outline.switches or self.is_absence(str(test)))

    def is_absence(self, name: str) -> bool:
        """Whether it is a condition that stops everything on a character."""
        held = self.pack.rules[name].held if name in self.pack.rules else ()
        return any((line.kind, line.selector.text) == ("pauses", "all") for line in held)


def joined(sign: str, tests: Iterable[Tree]) -> Tree:
    return reduce(partial(combined, sign), tests, constants.flag(sign == "and"))


def _chosen(then: Tree, test: Tree, otherwise: Tree) -> Tree:
    if (truth := truth_of(test)) is not None or then == otherwise:
        return otherwise if truth is False else then
    if (then, otherwise) == (TRUE, FALSE):
        return test
    if then == ZERO:
        return Choice(otherwise, constants.opposite(test), then)
    return Choice(then, test, otherwise)
