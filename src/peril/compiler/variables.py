"""A place for a value. It takes slots only for the parts of that value which are seen to vary."""

from collections.abc import Hashable
from math import lcm
from typing import TYPE_CHECKING, Any

from peril.compiler import values
from peril.compiler.values import FINEST, NONE, Amount, Deferred, Flag, Value, Words
from peril.errors import PerilError
from peril.machine import terms
from peril.machine.ir import Assign
from peril.machine.terms import Slot, Term

if TYPE_CHECKING:
    from peril.compiler.scope import Scope


class Variable:
    def __init__(self, name: str, seat: int | None) -> None:
        self.name = name
        self.slots: dict[Hashable, Slot] = {}
        self._seat = seat
        self.was_read = False  # by anything that has been translated
        self._first: Value | None = None
        self._example: Value = NONE  # the first that was not none, which fixes the type
        self._varies = self._optional = False
        self._bottom = 1  # a denominator that suits all that it has been given, if any does
        self._unit = 0
        self._keys: dict[Any, None] = {}

    def read(self, scope: "Scope") -> Value:
        self.was_read = True
        return self.peek(scope)

    def peek(self, scope: "Scope") -> Value:
        """For telling or changing the value, which is not the same as the rules using it."""
        scope.facts.rely_on(self)
        return self.value

    @property
    def is_set(self) -> bool:
        return self._first is not None

    @property
    def value(self) -> Value:
        if not self._varies:
            return self._first or NONE
        if isinstance(self._example, Amount):
            given = self._slot("given", False) if self._optional else True
            return Amount(self._slot("", 0), self._bottom, self._unit, given=given)
        if isinstance(self._example, Flag):
            return Flag(self._slot("", False))
        return type(self._example)({key: self._slot(key, False) for key in self._keys})

    def write(self, scope: "Scope", value: Value, may_grow: bool = True) -> None:
        value = self._conformed(value)
        before = self._shape()
        self._admit(value)
        if self._shape() != before:
            scope.facts.revise(self)
        scope.facts.rely_on(self)
        if not self._varies:
            return
        if isinstance(self._example, Amount):
            top = values.as_amount(value).over(self._bottom)
            given = scope.kept_term(values.is_given(value)) if self._optional else True
            scope.emit(Assign(self._slot("", 0), terms.bounded(top) if may_grow else top))
            if self._optional:
                scope.emit(Assign(self._slot("given", False), given))
        elif isinstance(self._example, Flag):
            scope.emit(Assign(self._slot("", False), values.as_flag(value)))
        else:
            kept: Any = scope.kept(value)  # its flags may read the slots that are about to change
            scope.emit(
                *(Assign(self._slot(k, False), kept.flags.get(k, False)) for k in self._keys)
            )

    def _conformed(self, value: Value) -> Value:
        if isinstance(value, Amount):
            return values.as_duration(value) if value.unit else value._replace(parts=())
        return Deferred(value.flags) if isinstance(value, Deferred) else value

    def _shape(self) -> object:
        kind = type(self._example), self._bottom, self._optional, self._unit, len(self._keys)
        return self._first is None, self._varies, self._varies and kind

    def _admit(self, value: Value) -> None:
        if self._example == NONE:
            self._example = value
        elif value != NONE and type(value) is not type(self._example):
            held, given = values.described(self._example), values.described(value)
            raise PerilError(f"'{self.name}' holds {held}, so it cannot be given {given}")
        parts: list[Term]
        if isinstance(value, Words | Deferred):
            self._keys.update(dict.fromkeys(value.flags))
            parts = [*value.flags.values()]
        elif isinstance(value, Amount):
            common = lcm(self._bottom, value.bottom)
            self._bottom = min(common, FINEST)
            self._unit = self._unit or value.unit
            parts = [value.top, value.given]
        else:
            parts = [value.term]
        self._optional |= values.is_given(value) is not True
        self._first = self._first or value
        self._varies |= value != self._first or not all(isinstance(part, int) for part in parts)

    def _slot(self, key: Hashable, initial: int) -> Slot:
        if key not in self.slots:
            self.slots[key] = Slot(self.name, self._seat, initial)
        return self.slots[key]
