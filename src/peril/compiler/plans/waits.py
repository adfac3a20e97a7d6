"""Waits whose end is not known beforehand: one for a test, and any that comes after it.

Such a wait is given the latest moment at which it could end, and the slot END cuts it short.
"""

from collections.abc import Callable
from functools import partial

from peril.calendars.moments import Moment
from peril.compiler.core import people, reading
from peril.compiler.core.build import Build
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import as_flag
from peril.compiler.events import harm
from peril.compiler.plans import outcomes
from peril.language.outcomes import ANYONE, EVERYONE
from peril.language.plan_steps import Awaited, Wait
from peril.language.steps import read_steps
from peril.machine import terms
from peril.machine.ir import END, NOW, Assign, If
from peril.machine.terms import WORLD, Place, Slot, Term
from peril.syntax.documents import node_of

# How a wait for a test stands. One that is still OPEN at its end has given up.
OPEN, MET, NOBODY_LEFT = range(3)
NEVER = 2**40  # later than any plan ends


class Vigil:
    """One wait for a test. What counts is how the test stands at the end of an instant."""

    def __init__(
        self, build: Build, wait: Wait, awaited: Awaited, longest: int, latest: int
    ) -> None:
        self.awaited, self.longest, self.latest, self._where = awaited, longest, latest, wait.where
        self.result = Slot("result", WORLD, OPEN)
        self.met_at, self.took = Slot("met at", WORLD, NEVER), Slot("took", WORLD, NEVER)
        self._is_on, self._deadline = Slot("waiting", WORLD, False), Slot("deadline", WORLD)
        self._was_dead = Slot("dead already", build.party.role.seat, False)

    def begin(self, scope: Scope) -> None:
        if needed := self.awaited.needs:
            cause = "nobody is on a journey, so nobody will arrive; start the journey first"
            scope.require(reading.flag_of(scope, needed), cause)
        if self.awaited.outcome.of in ("", ANYONE):
            people.as_everyone(scope, lambda s: s.emit(Assign(self._own(s), harm.is_final(s))))
        deadline = terms.add(NOW, self.longest)
        scope.emit(Assign(self._deadline, deadline), Assign(END, deadline))
        scope.emit(Assign(self._is_on, True))

    def watch(self, scope: Scope) -> None:
        result = scope.kept_term(self._result(scope))
        end = terms.select(terms.equal(result, OPEN), self._deadline, NOW)
        is_news = terms.both(self._is_on, terms.differ(result, self.result))
        scope.emit(If(is_news, [Assign(self.result, result), Assign(END, end)]))

    def finish(self, scope: Scope) -> None:
        """A game's wait may have been stopped short of its end, and then there is no news."""
        text = self.awaited.text.replace("{", "").replace("}", "")
        news = {
            OPEN: f"The wait until {text} has gone on for as long as it may, and gives up.",
            NOBODY_LEFT: f"The wait until {text} ends, as nobody is left to wait for.",
        }
        took = terms.add(terms.subtract(NOW, self._deadline), self.longest)
        scope.emit(
            Assign(self._is_on, False),
            If(terms.equal(self.result, MET), [Assign(self.met_at, NOW), Assign(self.took, took)]),
        )
        for result, said in news.items():
            is_so = terms.both(terms.equal(NOW, END), terms.equal(self.result, result))
            steps = read_steps(node_of({"note": said}, self._where))
            scope.when(is_so, partial(Scope.run, body=steps))

    def _own(self, scope: Scope) -> Place:
        return terms.at(self._was_dead, scope.character.seat)

    def _result(self, scope: Scope) -> Term:
        """A test of everyone is of those alive now, and one of anyone of those who began alive."""
        of, who, test = self.awaited.outcome

        def any_is(flag: Callable[[Scope], Term]) -> Term:
            def counts(each: Scope) -> Term:
                return terms.both(people.is_among(each, who), flag(each))

            found = people.those(scope, scope.build.party.everyone.people, counts)
            return scope.kept_term(as_flag(found))

        def is_awaited(each: Scope) -> Term:
            excused = self.awaited.excused
            is_excused = reading.flag_of(each, excused) if excused else False
            return terms.negate(terms.either(harm.is_final(each), is_excused))

        def falls_short(each: Scope) -> Term:
            return terms.negate(outcomes.holds(each, test))

        def has_met(each: Scope) -> Term:
            return terms.both(terms.negate(self._own(each)), outcomes.holds(each, test))

        anyone_left = any_is(is_awaited)
        if of == EVERYONE:
            lagging = any_is(lambda s: terms.both(is_awaited(s), falls_short(s)))
            # With nobody left, "everyone dies" has come true, though not "everyone arrived".
            of_the_dead = not self.awaited.is_arrival and terms.negate(any_is(falls_short))
            is_met = terms.select_flag(anyone_left, terms.negate(lagging), of_the_dead)
        else:
            is_met = any_is(has_met)
        return terms.select(is_met, MET, terms.select(anyone_left, OPEN, NOBODY_LEFT))


def note_lead(scope: Scope, lead: Slot, latest: int) -> None:
    """Keeps how much sooner a wait has ended than it might have."""
    scope.emit(Assign(lead, terms.subtract(latest, NOW)))


def set_end(scope: Scope, length: int | Moment, start_time: int) -> None:
    """Sets the end of a wait that begins at no set time.

    A moment that has passed by then is not waited for.
    """
    if isinstance(length, int):
        scope.emit(Assign(END, terms.add(NOW, length)))
        return
    moment = length.next_from(terms.add(NOW, start_time + 1), scope.kept_term)
    scope.emit(Assign(END, terms.maximum(terms.subtract(moment, start_time), NOW)))
