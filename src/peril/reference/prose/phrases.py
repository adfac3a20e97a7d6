"""Tests, selectors and effects in words, as well as amounts."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from peril.reference.prose import constants
from peril.reference.prose.amounts import COMPARISONS, Amounts, is_test
from peril.reference.prose.constants import FALSE, NONE, TRUE, ZERO, Unknown, is_plain, operands
from peril.story import effects
from peril.story.grammar import listed, of_one
from peril.syntax.expressions.syntax import (
    Binary,
    Call,
    Choice,
    Listing,
    Member,
    Name,
    Number,
    Quoted,
    Tree,
    Unary,
    walk,
)

_OTHER = {"and": "or", "or": "and"}
_OPENING = re.compile(r"^they (?:are (?:not )?|(?:do not )?have )")
_A_STATE = re.compile(r"\w+ (?:from|to) \{on\}")  # as an effect reads, such as "safe from {on}"
_ADJECTIVE = re.compile(
    r"(?:\w\wed|[ai]ble|ous|ive|less|proof|[ae]nt|[ou]ne|^\w+ing)$(?<!ment)|^in |^asleep$"
)


class Phrases(Amounts):
    def picked(self, selector: Tree) -> str:
        return effects.picked(self.names, selector, self._variables(selector))

    def effect(self, kind: str, selector: Tree, size: Tree) -> str:
        if isinstance(size, Choice) and size.otherwise in (ZERO, NONE, FALSE):
            return f"{self.effect(kind, selector, size.then)} if {self.test(size.test)}"
        given = self._variables(selector)
        if size == TRUE or is_test(size):
            said = effects.held(self.names, kind, selector, True, given)
            return said if size == TRUE else f"{said} if {self.test(size)}"
        is_bare = isinstance(size, Unary) or (is_plain(size) and not isinstance(size, Binary))
        text = self.amount(size) if is_bare else f"({self.amount(size)})"
        shown = float(size.value) if isinstance(size, Number) else text
        return effects.held(self.names, kind, selector, shown, given)

    def _variables(self, selector: Tree) -> dict[str, str]:
        """The words for those parts of a selector that are not tags."""
        tags = Name | Quoted | Listing | Unary
        parts = (p for p in walk(selector) if isinstance(p, Unknown) or not isinstance(p, tags))
        return {
            str(p): self.test(p) if is_test(p) or isinstance(p, Unknown) else self.amount(p)
            for p in parts
        }

    def test(self, tree: Tree, is_denied: bool = False) -> str:
        no = "not " * is_denied
        match tree:
            case Unary("not", operand):
                return self.test(operand, not is_denied)
            case Binary("and" | "or" as sign):
                joint = _OTHER[sign] if is_denied else sign
                return _compound([*self._clauses(tree, joint, is_denied)], joint)
            case Binary(sign, left, right) if sign in COMPARISONS:
                comparison = COMPARISONS[constants.OPPOSITES[sign] if is_denied else sign]
                return f"{self.operand(left, True)} {comparison.format(self.operand(right, True))}"
            case Binary("in", left, Listing(items)):
                return f"{self.amount(left)} is {no}{listed([*map(self.amount, items)], 'or')}"
            case Binary("in", left, right):
                among = "" if isinstance(right, Quoted) else "among "
                return f"{self.amount(left)} is {no}{among}{self.amount(right)}"
            case Binary("is", left, selector):
                return f"{self.amount(left)} is {no}{self.one_of(selector)}"
            case Call("has", (selector,)):
                said = self.one_of(selector)
                return _state(said, _is_adjective(said), is_denied)
            case Call("tagged", (selector,)):
                return (
                    f"it {'does not involve' if is_denied else 'involves'} {self.one_of(selector)}"
                )
            case Call("those", (among, test)):
                some = "none" if is_denied else "any"
                return f"for {some} of {self.amount(among)}, {self.test(test)}"
            case Member(owner, part) if not isinstance(owner, Quoted) and self._is_state(part):
                said = self.test(part, is_denied)
                if said.startswith("they "):
                    return f"{self.amount(owner)} {of_one(said.removeprefix('they '))}"
                return f"{said} ({self.amount(owner)})"
            case Choice(then, test, otherwise):
                either = f"{self.test(then, is_denied)} where {self.test(test)}"
                return f"({either}, or else {self.test(otherwise, is_denied)})"
            case Name(name) | Call(name) if not isinstance(tree, Unknown):
                return self._named_test(tree, name, is_denied)
            case Unknown(name, title):
                self.mentioned.add(name)
                return no + title
        return no + self.amount(tree)

    def _is_state(self, part: Name | Call) -> bool:
        return part.id == "has" or part.id in self.names.pack.rules

    def _named_test(self, tree: Tree, name: str, is_denied: bool) -> str:
        pack = self.names.pack
        if name == "passed":
            return f"the roll {'fails' if is_denied else 'passes'}"
        outline, said = pack.rules.outlines.get(name), self.amount(tree)
        if name in pack.effects and isinstance(tree, Call) and tree.arguments:
            what = listed([*map(self.picked, tree.arguments)])
            if name == "prevents":
                return f"they are {'not ' * is_denied}safe from {what}"
            if any(map(_A_STATE.fullmatch, self.names.wording(name).reads[:1])):
                return _state(
                    self.names.filled(self.names.wording(name).reads, {"on": what}), True, is_denied
                )
            title = self.names.title(name)
            joint = "to" if _is_adjective(title) else "against"
            return _state(f"{title} {joint} {what}", _is_adjective(title), is_denied)
        if outline or name in pack.effects or name in pack.tracks:
            is_final = outline is not None and "final" in outline.switches
            return _state(said, is_final or _is_adjective(said), is_denied)
        return "not " * is_denied + said

    def _clauses(self, test: Tree, joint: str, is_denied: bool) -> Iterator[str]:
        """The clauses of a test that `joint` joins, once each denial has been carried inwards."""
        match test:
            case Unary("not", operand):
                yield from self._clauses(operand, joint, not is_denied)
            case Binary("and" | "or" as sign, left, right) if (sign == joint) != is_denied:
                yield from (
                    c for side in (left, right) for c in self._clauses(side, joint, is_denied)
                )
            case Binary("and" | "or"):
                yield f"({self.test(test, is_denied)})"
            case _:
                yield self.test(test, is_denied)

    def one_of(self, selector: Tree) -> str:
        """A selector of rules, of which one is enough."""
        tags = [tag for tag in operands(selector, "and") if tag != Name("own")] or [selector]
        either = [*operands(tags[0], "or")] if len(tags) == 1 else []
        if either:
            return listed([*map(self.picked, either)], "or")
        return " ".join(map(self.picked, tags))


def _is_adjective(title: str) -> bool:
    return bool(_ADJECTIVE.search(title))


def _state(said: str, is_adjective: bool, is_denied: bool) -> str:
    if is_adjective:
        return f"they are {'not ' * is_denied}{said}"
    return f"they {'do not ' * is_denied}have {said}"


def _compound(clauses: Sequence[str], joint: str) -> str:
    """Clauses that begin alike share their beginning, as in "they are not wet or cold"."""
    merged = []
    for opening, alike in groupby(clauses, lambda clause: "".join(_OPENING.findall(clause))):
        rest = [clause.removeprefix(opening) for clause in alike]
        inner = _OTHER[joint] if "not" in opening else joint
        is_shared = opening and (inner == "or" or "not" not in opening)
        merged += [opening + listed(rest, inner)] if is_shared else [opening + r for r in rest]
    return f", {joint} ".join(merged) if len(merged) < len(clauses) else listed(merged, joint)
