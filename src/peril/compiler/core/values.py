"""The values of the rule language, each made of the machine's whole numbers and flags."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from math import lcm
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from peril.errors import PerilError
from peril.language.formulas import fingerprint
from peril.language.params import Param
from peril.language.steps import Steps
from peril.machine import terms
from peril.machine.terms import ANYONE, EACH, Op, Term
from peril.state.words import SEAT_MARK, plain_word
from peril.syntax.documents import Node
from peril.syntax.expressions.durations import format_duration
from peril.syntax.expressions.syntax import Formula

if TYPE_CHECKING:
    from peril.compiler.core.scope import Scope

# A fraction whose denominator cannot be foreseen is rounded to this. It is exact for four decimal
# places, and for every fraction down to tenths.
FINEST = 630_000
_Key = TypeVar("_Key")
_PLAIN = frozenset((int, bool))


class Amount(NamedTuple):
    """An exact fraction, whose denominator is known beforehand. Durations are in seconds."""

    top: Term
    bottom: int = 1
    unit: int = 0  # for a duration, the seconds in the unit that it was written in
    parts: "tuple[tuple[str, Amount], ...]" = ()  # what it is the sum of, for explanations
    given: Term = True  # false where it is really `none`, standing in as 0

    @property
    def whole(self) -> Term:
        """The amount rounded down."""
        return terms.divide(self.top, self.bottom)

    @property
    def constant(self) -> Fraction | None:
        return Fraction(self.top, self.bottom) if isinstance(self.top, int) else None

    def over(self, bottom: int) -> Term:
        """The numerator for another denominator, rounded down if it does not fit."""
        common = lcm(bottom, self.bottom)
        return terms.divide(terms.multiply(self.top, common // self.bottom), common // bottom)

    def explained(self, label: str) -> "tuple[tuple[str, Amount], ...]":
        return self.parts or ((label, self),)

    def called(self, label: str) -> "Amount":
        top, bottom, unit, _, given = self
        return Amount(top, bottom, unit, ((label, Amount(top, bottom, unit)),), given)


class Flag(Struct, frozen=True):
    term: Term


class People(Struct, frozen=True):
    """The character at one seat, if the test holds. With no seat, ANYONE of whom it holds."""

    names: Sequence[str]  # of the whole party
    test: Term
    seat: Term | None = None

    def has(self, seat: Term) -> Term:
        if self.seat is None:
            return terms.for_seat(self.test, seat)
        return terms.both(self.test, terms.equal(self.seat, seat))

    @property
    def anyone(self) -> Term:
        return terms.anyone(self.test) if self.seat is None else self.test

    @property
    def count(self) -> Term:
        return terms.count(self.test, len(self.names) if self.seat is None else 1)


def unlike(a: Term, b: Term) -> Term:
    return terms.select_flag(b, terms.negate(a), a)


def joined(a: People | None, b: People | None, join: Callable[[Term, Term], Term]) -> People | None:
    """Two sets of people as one. `join` is told whether each has someone, and says if it does."""
    if not (some := a or b):
        return None
    left, right = (side or replace(some, test=False) for side in (a, b))
    if left.seat == right.seat:
        both = replace(some, test=join(left.test, right.test))
    else:
        both = People(some.names, join(left.has(ANYONE), right.has(ANYONE)))
    return None if both.test is False else both


class Words(Struct, frozen=True):
    """A word, or a list of words: each that it might hold, and whether it does."""

    flags: Mapping[str, Term]
    people: People | None = None  # it may hold characters too

    def has(self, word: str) -> Term:
        return self.flags.get(word, False)

    def __or__(self, other: "Words") -> "Words":
        people = joined(self.people, other.people, terms.either)
        return Words(_paired(self.flags, other.flags, terms.either), people)


@dataclass(frozen=True, slots=True)
class Handed:
    """An argument as it was written. Two with the same text on the same line are equal."""

    param: Param = field(compare=False)
    node: Node = field(compare=False)
    _text: tuple[int, int] = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_text", (self.node.where.line, fingerprint(self.node)))

    @property
    def written(self) -> Formula | Steps:
        return self.param.read(self.node)


class Deferred(Struct, frozen=True):
    """A formula or some steps, handed over to be used later, and perhaps many times."""

    flags: Mapping[Handed, Term]
    scope: "Scope | None" = None  # where it was written, if that is in the same routine


Value: TypeAlias = Amount | Flag | Words | Deferred

# Nothing: as a number it is 0, and as a flag it is false.
NONE = Words({})
ZERO = Amount(0)


def exactly(number: Fraction | int, unit: int = 0) -> Amount:
    return Amount(number.numerator, number.denominator, unit)


def named(*words: str) -> Words:
    return Words(dict.fromkeys(words, True))


def possible(flags: Iterable[tuple[_Key, Term]]) -> dict[_Key, Term]:
    merged: dict[_Key, Term] = {}
    for key, flag in flags:
        if flag is not False:
            merged[key] = terms.either(merged.get(key, False), flag)
    return merged


def _paired(
    a: Mapping[_Key, Term], b: Mapping[_Key, Term], join: Callable[[Term, Term], Term]
) -> dict[_Key, Term]:
    return possible((key, join(a.get(key, False), b.get(key, False))) for key in {**a, **b})


def described(value: Value) -> str:
    if isinstance(value, Amount):
        return "a duration" if value.unit else "a number"
    if isinstance(value, Words) and value.people:
        return "a character"
    if isinstance(value, Words):
        return f"the word '{next(iter(value.flags), 'none')}'"
    return "true or false" if isinstance(value, Flag) else "steps"


def as_amount(value: Value) -> Amount:
    """A value as a number. True is 1, and a word such as a stage's name may be a number."""
    if isinstance(value, Amount):
        return value
    if isinstance(value, Flag):
        return Amount(terms.select(value.term, 1, 0))
    if isinstance(value, Words) and (value == NONE or any(map(str.isdecimal, value.flags))):
        numbers = (
            terms.select(f, int(word), 0) for word, f in value.flags.items() if word.isdecimal()
        )
        return Amount(terms.total(numbers))
    raise PerilError(f"expected a number, not {described(value)}")


def as_number(value: Value) -> Amount:
    if (amount := as_amount(value)).unit:
        raise PerilError("expected a number, not a duration")
    return amount


def as_duration(value: Value) -> Amount:
    if not isinstance(value, Amount) and value != NONE:
        raise PerilError(f"expected a duration such as '10 minutes', not {described(value)}")
    amount = as_amount(value)
    if not amount.unit and amount.top != 0:
        raise PerilError("a duration needs a unit, as in '10 minutes'")
    return Amount(amount.whole, 1, amount.unit or 1, given=amount.given)


def is_given(value: Value) -> Term:
    return value.given if isinstance(value, Amount) else as_flag(value)


def as_flag(value: Value) -> Term:
    if isinstance(value, Flag):
        return value.term
    if isinstance(value, Amount):
        return terms.differ(value.top, 0)
    anyone = value.people.anyone if isinstance(value, Words) and value.people else False
    return terms.either(terms.any_of(value.flags.values()), anyone)


def as_words(value: Value) -> Words:
    if isinstance(value, Words):
        return value
    if isinstance(value, Amount) and not value.unit and (tops := terms.outcomes(value.top)):
        numbers = {top: str(Fraction(top, value.bottom)) for top in sorted(tops)}
        return Words({word: terms.equal(value.top, top) for top, word in numbers.items()})
    raise PerilError(f"expected a word, not {described(value)}")


def count(words: Words) -> Term:
    ones = (terms.select(flag, 1, 0) for flag in words.flags.values())
    return terms.add(terms.total(ones), words.people.count if words.people else 0)


def aligned(a: Amount, b: Amount) -> tuple[Term, Term, int, int]:
    """Both numerators over a common denominator, that denominator, and the unit."""
    if bool(a.unit) != bool(b.unit) and (b if a.unit else a).top != 0:
        raise PerilError("a duration and a plain number are mixed; give both a unit")
    bottom = lcm(a.bottom, b.bottom)
    return a.over(bottom), b.over(bottom), bottom, b.unit or a.unit


def combined(a: Amount, b: Amount, join: Callable[[Term, Term], Term]) -> Amount:
    left, right, bottom, unit = aligned(a, b)
    return Amount(join(left, right), bottom, unit)


def product(a: Amount, b: Amount) -> Amount:
    if a.unit and b.unit:
        raise PerilError("two durations cannot be multiplied")
    if a.bottom * b.bottom > FINEST**2:  # or a product of three would soon be too large
        a, b = (Amount(x.over(FINEST), FINEST, x.unit) if x.bottom > FINEST else x for x in (a, b))
    top, bottom = terms.multiply(a.top, b.top), a.bottom * b.bottom
    if isinstance(top, int):
        return exactly(Fraction(top, bottom), a.unit or b.unit)
    return Amount(top, bottom, a.unit or b.unit)


def negative(amount: Amount) -> Amount:
    parts = tuple((label, negative(part)) for label, part in amount.parts)
    return amount._replace(top=terms.subtract(0, amount.top), parts=parts, given=True)


def choose(test: Term, then: Value, otherwise: Value) -> Value:
    if isinstance(test, int):
        return then if test else otherwise
    if isinstance(then, Amount) or isinstance(otherwise, Amount):
        a, b = as_amount(then), as_amount(otherwise)
        parts = (*_only_if(test, a.parts), *_only_if(terms.negate(test), b.parts))
        chosen = combined(a, b, lambda x, y: terms.select(test, x, y))
        chosen = chosen._replace(given=terms.select_flag(test, is_given(then), is_given(otherwise)))
        whole_story = all(side.parts or side.top == 0 for side in (a, b))
        return chosen._replace(parts=parts) if whole_story else chosen
    if isinstance(then, Flag) or isinstance(otherwise, Flag):
        return Flag(terms.select_flag(test, as_flag(then), as_flag(otherwise)))
    yes, no, pick = as_words(then), as_words(otherwise), partial(terms.select_flag, test)
    people = joined(yes.people, no.people, pick)
    if yes.people and no.people and yes.people.seat is not None and no.people.seat is not None:
        seat = terms.select(test, yes.people.seat, no.people.seat)
        people = People(yes.people.names, pick(yes.people.test, no.people.test), seat)
    return Words(_paired(yes.flags, no.flags, pick), people)


def is_personal(term: Term) -> bool:
    """Whether it may differ from one character to another."""
    return any(
        slot.seat == EACH or (slot.copy_of is not None and is_personal(slot.copy_of))
        for slot in terms.slots_in(term)
    )


def is_from_sheets(term: Term) -> bool:
    """Whether it is fixed for each character."""
    if isinstance(term, Op):
        is_cell = term.name == "at"
        return all(map(is_from_sheets, term.operands[:1] if is_cell else term.operands))
    if isinstance(term, int) or term.column or terms.is_seat(term):
        return True
    return term.copy_of is not None and is_from_sheets(term.copy_of)


def _only_if(test: Term, parts: Iterable[tuple[str, Amount]]) -> list[tuple[str, Amount]]:
    return [(label, part._replace(top=terms.select(test, part.top, 0))) for label, part in parts]


def mapped(value: Value, change: Callable[[Term], Term]) -> Value:
    """The value with each of the machine's terms in it changed, but for a test of ANYONE."""
    if isinstance(value, Flag):
        return Flag(change(value.term))
    if isinstance(value, Words):
        if (people := value.people) and people.seat is not None:
            people = People(people.names, change(people.test), change(people.seat))
        return Words({word: change(flag) for word, flag in value.flags.items()}, people)
    if isinstance(value, Deferred):
        return replace(value, flags={body: change(flag) for body, flag in value.flags.items()})
    top, bottom, unit, parts, given = value
    parts = tuple([(name, Amount(change(p.top), p.bottom, p.unit)) for name, p in parts])
    return Amount(change(top), bottom, unit, parts, change(given))


def by_name(value: Value) -> dict[str, tuple[Term, Words]]:
    """Each word or character that it might be, with whether it is, and that value alone."""
    words = as_words(value)
    found = {word: (flag, named(word)) for word, flag in words.flags.items()}
    for seat, name in enumerate(words.people.names) if words.people else ():
        if words.people and (flag := words.people.has(seat)) is not False:
            found[SEAT_MARK + name] = flag, Words({}, People(words.people.names, True, seat))
    return found


def several(value: Value) -> People | None:
    """The characters that it holds, if that may be more than one."""
    people = value.people if isinstance(value, Words) else None
    return people if people and people.seat is None else None


def is_constant(value: Value) -> bool:
    parts: Iterable[Term]
    if isinstance(value, Amount):
        parts = value.top, value.given, *(part.top for _, part in value.parts)
    elif isinstance(value, Flag):
        parts = (value.term,)
    elif isinstance(value, Words) and (one := value.people):
        parts = *value.flags.values(), one.test, ANYONE if one.seat is None else one.seat
    else:
        parts = value.flags.values()
    return _PLAIN.issuperset(map(type, parts))


def shown(value: Value) -> Any:
    """A value that no longer depends on anything, as plain data."""
    if isinstance(value, Flag):
        return value.term
    if isinstance(value, Words):
        words = [plain_word(word) for word, flag in value.flags.items() if flag]
        if (one := value.people) and one.test and isinstance(one.seat, int):
            words.append(one.names[one.seat])
        return ", ".join(words) or None
    if not isinstance(value, Amount) or not value.given:
        return None
    number = value.constant or Fraction(0)
    if value.unit:
        return format_duration(int(number))
    return int(number) if number.denominator == 1 else float(number)
