"""A place for a value. It takes slots only for the parts of that value which are seen to vary."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import partial
from math import lcm
from typing import Any, NamedTuple, Protocol

from peril.compiler.core import values
from peril.compiler.core.inference import Facts
from peril.compiler.core.values import FINEST, NONE, Amount, Deferred, Flag, People, Value, Words
from peril.errors import PerilError
from peril.machine import terms
from peril.machine.ir import Assign, Each, Statement
from peril.machine.terms import ANYONE, ME, Slot, Term, at

_NUMBER, _GIVEN, _WORD, _SEAT, _PRESENT, _PEOPLE = range(6)


class Store:
    """What translation has found out about a variable, which every character shares."""

    def __init__(self, name: str, seat: int | None, facts: Facts) -> None:
        self.name, self.facts = name, facts
        self.slots: dict[Hashable, Slot] = {}
        self.was_read = False  # by anything that has been translated
        self.varies = False
        self.columns: list[Slot] = []  # that it is made of, if it does not vary
        self.is_list = False  # it may hold more than one word, so each has a flag and not a number
        self._seat = seat
        self._first: Value | None = None
        self._example: Value = NONE  # the first that was not none, which fixes the type
        self._optional = False
        self._bottom = 1  # a denominator that suits all that it has been given, if any does
        self._unit = 0
        self._keys: dict[Any, None] = {}
        self._names: Sequence[str] = ()  # the party's, if it has been given characters
        self._holds_several = False
        self._amounts: dict[Amount, None] = {}
        self._outcomes: list[set[int] | None] = []  # as they were when they were last asked for

    @property
    def is_set(self) -> bool:
        return self._first is not None

    def value(self, seat: Term) -> Value:
        if not self.varies:
            first = self._first or NONE
            return values.mapped(first, partial(_for_seat, seat=seat)) if self.columns else first
        if isinstance(self._example, Amount):
            given = at(self._slot(_GIVEN), seat) if self._optional else True
            return Amount(at(self._slot(_NUMBER), seat), self._bottom, self._unit, given=given)
        if isinstance(self._example, Flag):
            return Flag(at(self._slot(_GIVEN), seat))
        if self.is_list:
            flags: dict[Any, Term] = {key: at(self._slot(key), seat) for key in self._keys}
        else:
            word = at(self._slot(_WORD), seat)
            flags = {key: terms.equal(word, number) for number, key in enumerate(self._keys, 1)}
        return (
            Deferred(flags)
            if isinstance(self._example, Deferred)
            else Words(flags, self._people(seat))
        )

    def _people(self, seat: Term) -> People | None:
        if row := self.row:
            return People(self._names, at(row, seat, ANYONE))
        if not self._names:
            return None
        whose = at(self._slot(_SEAT), seat) if self._names[1:] else 0
        return People(self._names, at(self._slot(_PRESENT), seat), whose)

    @property
    def row(self) -> Slot | None:
        """A flag for each character, if it may hold several."""
        return self._slot(_PEOPLE) if self._holds_several else None

    def parts(self, value: Any) -> Iterator[tuple[Slot, Term]]:
        """What each slot holds of a value that it has admitted, the `row` aside."""
        if not self.varies:
            return
        if isinstance(self._example, Amount):
            yield self._slot(_NUMBER), values.as_amount(value).over(self._bottom)
            if self._optional:
                yield self._slot(_GIVEN), values.is_given(value)
        elif isinstance(self._example, Flag):
            yield self._slot(_GIVEN), values.as_flag(value)
        elif self.is_list:
            yield from ((self._slot(key), value.flags.get(key, False)) for key in self._keys)
        elif self._keys:
            held = (n for n, key in enumerate(self._keys, 1) if value.flags.get(key))
            yield self._slot(_WORD), next(held, 0)
        if self._names and not self._holds_several:
            yield self._slot(_PRESENT), value.people.test if value.people else False
            yield self._slot(_SEAT), value.people.seat if value.people else 0

    def expect(self, words: Iterable[str]) -> None:
        """Reserves places for some words, so that they keep this order should they come."""
        before = self._shape()
        self._keys.update(dict.fromkeys(words))
        self._revise(before)

    def admit(self, value: Value, is_own: bool = False) -> Value:
        """Returns the value as it is kept. A character's own columns are as good as constants."""
        value, before = _conformed(value), self._shape()
        if self._example == NONE:
            self._example = value
        elif value != NONE and type(value) is not type(self._example):
            held, given = values.described(self._example), values.described(value)
            raise PerilError(f"'{self.name}' holds {held}, so it cannot be given {given}")
        is_constant = values.is_constant(value)
        if (
            is_own
            and isinstance(value, Amount)
            and value.given is True
            and terms.is_fixed(value.top)
        ):
            self.columns, is_constant = self.columns or terms.slots_in(value.top), True
        if isinstance(value, Words | Deferred):
            self._keys.update(dict.fromkeys(value.flags))
            self.is_list |= len(value.flags) > 1 or any(f is not True for f in value.flags.values())
            if isinstance(value, Words) and value.people:
                self._names = value.people.names
                self._holds_several |= value.people.seat is None
        elif isinstance(value, Amount):
            self._bottom = min(lcm(self._bottom, value.bottom), FINEST)
            self._unit = self._unit or value.unit
            self._amounts[value] = None
        self._optional |= _may_be_none(value)
        self._first = self._first or value
        self.varies |= value != self._first or not is_constant
        self._revise(before)
        return value

    def _revise(self, before: object) -> None:
        if self._shape() != before:
            self.facts.revise(self)
        if self._outcomes and self._outcomes != [terms.outcomes(self._slot(_NUMBER))]:
            self._outcomes = []
            self.facts.revise((self, "numbers"))

    def _shape(self) -> object:
        numbers = self._bottom, self._optional, self._unit
        words = len(self._keys), self.is_list, bool(self._names), self._holds_several
        return self._first is None, self.varies and (type(self._example), numbers, words)

    def _numbers(self) -> list[Term]:
        self.facts.rely_on((self, "numbers"))
        if not self._outcomes:
            self._outcomes = [None]  # so that finding them does not come back here
            self._outcomes = [terms.outcomes(self._slot(_NUMBER))]
        return [0] * self._optional + [amount.over(self._bottom) for amount in self._amounts]

    def _word_numbers(self) -> range:
        return range(len(self._keys) + 1)

    def _slot(self, key: Hashable) -> Slot:
        if key not in self.slots:
            initial = 0 if key in (_NUMBER, _WORD, _SEAT) else False
            self.slots[key] = slot = Slot(self.name, self._seat, initial)
            slot.width = len(self._names) * (key == _PEOPLE)
            if key in (_NUMBER, _WORD):
                slot.sources = self._numbers if key == _NUMBER else self._word_numbers
        return self.slots[key]


def _for_seat(term: Term, seat: Term) -> Term:
    return terms.rewritten(
        term, lambda t: terms.rebuilt("at", (t, seat, 0)) if type(t) is Slot else None
    )


def _may_be_none(value: Value) -> bool:
    return value.given is not True if isinstance(value, Amount) else value == NONE


def _conformed(value: Value) -> Value:
    if isinstance(value, Amount):
        return values.as_duration(value) if value.unit else value._replace(parts=())
    return Deferred(value.flags) if isinstance(value, Deferred) else value


class _Writer(Protocol):
    def emit(self, *statements: Statement) -> None: ...
    def kept(self, value: Value) -> Value: ...


class Variable(NamedTuple):
    """A store as one character has it."""

    store: Store
    seat: Term

    def read(self) -> Value:
        self.store.was_read = True
        return self.peek()

    def peek(self) -> Value:
        """The value, for telling or changing it, which does not count as the rules using it."""
        self.store.facts.rely_on(self.store)
        return self.store.value(self.seat)

    def write(self, scope: _Writer, value: Value, may_grow: bool = True) -> None:
        store = self.store
        value = store.admit(value, self.seat is ME)
        store.facts.rely_on(store)
        if len(parts := [*store.parts(value)]) > 1 or store.row:
            value = scope.kept(value)  # it may read the slots that are about to change
            parts = [*store.parts(value)]
        for slot, term in parts:
            grows = may_grow and slot is store.slots.get(_NUMBER)
            scope.emit(Assign(at(slot, self.seat), terms.bounded(term) if grows else term))
        if row := store.row:
            people, seat = values.as_words(value).people, terms.seat_slot()
            filling = Assign(at(row, self.seat, seat), people.has(seat) if people else False)
            scope.emit(Each(seat, 0, row.width, [filling]))
