"""Knobs as first values of slots, so that one translation serves for any setting of them."""

from collections.abc import Sequence

from peril.compiler.core.values import Amount
from peril.machine import ir, terms
from peril.machine.ir import NOW, Fail, If, Program
from peril.machine.terms import WORLD, Slot, Term

# A script reads its first dial as `dial(0)`.
DIAL = "dial"


class Dials:
    def __init__(self, settings: Sequence[Amount] = ()) -> None:
        """Only the denominators and the units of the settings are used."""
        self._slots = [Slot(DIAL, WORLD, sources=self._anything) for _ in settings]
        self.amounts = [a._replace(top=s) for a, s in zip(settings, self._slots, strict=True)]
        # Translation has wanted to know a setting, as for a stage's name or an exact division.
        self.were_needed = False

    def _anything(self) -> list[Term]:
        self.were_needed = True
        return [NOW]

    def set_to(self, settings: Sequence[Amount]) -> dict[Slot, list[int]]:
        tops = (amount.top for amount in settings)
        return {
            slot: [top] for slot, top in zip(self._slots, tops, strict=True) if isinstance(top, int)
        }

    def refusals(self, program: Program) -> list[Term]:
        """The tests of nothing but the dials by which the program fails, as for a value's range."""

        def in_full(term: Term) -> Term | None:
            if type(term) is Slot and term.copy_of is not None and not terms.is_seat(term):
                return terms.rewritten(term.copy_of, in_full)
            return None

        guards = (s for s in ir.statements_of(program) if isinstance(s, If))
        tests = (terms.rewritten(s.test, in_full) for s in guards if [*map(type, s.then)] == [Fail])
        return [test for test in tests if {*terms.slots_in(test)} <= {*self._slots}]

    def are_refused(self, refusals: list[Term], settings: Sequence[Amount]) -> bool:
        cells: dict[Term, Term] = {slot: top for slot, (top,) in self.set_to(settings).items()}
        return any(terms.rewritten(test, cells.get) for test in refusals)
