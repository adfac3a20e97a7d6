"""Characters as values: going through them, choosing among them, and what their sheets fix."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from peril.compiler.core import values
from peril.compiler.core.instances import Character
from peril.compiler.core.scope import Scope, Workings, is_pure
from peril.compiler.core.values import NONE, Flag, People, Value, Words, as_flag, named
from peril.machine import terms
from peril.machine.ir import Assign, Block, Each, Statement
from peril.machine.terms import ANYONE, ME, Op, Slot, Term
from peril.state.words import SEAT_MARK

# A longer test is not written out wherever its set is used. It is worked out once for each seat.
_LONGEST_TEST = 600


def _only_seat(scope: Scope) -> int | None:
    """The seat of the routine in hand, if it is for one character alone."""
    seats = scope.draft.seats
    return seats[0] if len(seats) == 1 else None


def character_at(scope: Scope, seat: Term) -> Character:
    party = scope.build.party
    return party.role.own if seat == _only_seat(scope) else party.at(seat)


def value_of(scope: Scope, character: Character) -> Words:
    """A character as a value. The world is no character, but its value is not `none`."""
    if character.is_world:
        return named(SEAT_MARK)
    known = _only_seat(scope) if character.seat is ME else None
    return scope.build.party.one(character.seat if known is None else known)


def seen(scope: Scope, column: Term) -> Term:
    """One of the roster's columns, for the character in hand."""
    if not (isinstance(column, Slot) and column.column):
        return column
    if (seat := scope.character.seat) is ME and (seats := scope.draft.seats):
        first = column.column[seats[0]]
        return first if all(column.column[other] == first for other in seats) else column
    return terms.rebuilt("at", (column, seat, 0))


def is_among(scope: Scope, names: Collection[str]) -> Term:
    """Whether the character in hand has one of these names. The world's name is blank."""
    return "" in names if scope.character.is_world else seen(scope, scope.build.party.among(names))


def _in_loop(scope: Scope, lower: Callable[[Scope, Character], Value]) -> tuple[Slot, Block, Value]:
    seat, block = terms.seat_slot(), list[Statement]()
    workings = scope.workings and Workings(block, scope.locals, spoilt=scope.workings.spoilt)
    value = lower(replace(scope, block=block, workings=workings), scope.build.party.at(seat))
    if scope.workings and workings:
        scope.workings.spoilt = workings.spoilt
    return seat, block, value


def for_each(
    scope: Scope, people: People | None, act: Callable[[Scope, Character], object]
) -> None:
    """Acts for each of some people, in the party's order. They should have been `kept` first."""
    if people is None:
        return
    if (only := people.seat) is not None:
        scope.when(people.test, lambda inner: act(inner, character_at(inner, only)))
        return

    def once(inner: Scope, character: Character) -> Value:
        inner.when(people.has(character.seat), lambda s: act(s, character))
        return NONE

    seat, block, _ = _in_loop(scope, once)
    if block:
        scope.emit(Each(seat, 0, len(people.names), block))


def as_everyone(scope: Scope, act: Callable[[Scope], object]) -> None:
    everyone = scope.build.party.everyone.people
    for_each(scope, everyone, lambda inner, each: act(replace(inner, character=each)))


def those(scope: Scope, people: People | None, test: Callable[[Scope], Term]) -> Words:
    """Those of whom the test, made as each of them, is true."""
    if people is None:
        return NONE

    def passes(inner: Scope, character: Character) -> Value:
        as_them = replace(inner, character=character)
        is_member = people.test if people.seat is not None else people.has(character.seat)
        block, flag = as_them.nested(test)
        inner.when(is_pure(block) or is_member, lambda s: s.emit(*block))
        return Flag(terms.both(is_member, flag))

    if people.seat is not None:
        flag = as_flag(passes(scope, character_at(scope, people.seat)))
        return NONE if flag is False else Words({}, replace(people, test=flag))
    seat, block, value = _in_loop(scope, passes)
    if (whole := _in_one_term(block, as_flag(value), seat)) is not None:
        return NONE if whole is False else Words({}, People(people.names, whole))
    return Words({}, scope.gathered(people.names, seat, block, as_flag(value)))


def _in_one_term(block: Block, test: Term, seat: Slot) -> Term | None:
    """The test for ANYONE, with what the block sets aside put back into it."""
    if not is_pure(block):
        return None
    known: dict[Term, Term] = {seat: ANYONE}
    sizes: dict[Term, int] = {}
    for statement in (*block, Assign(result := Slot("test"), test)):
        assert isinstance(statement, Assign)
        parts = terms.parts_of(statement.value)
        surveyed = (part for part in parts if type(part) is Op and part.name in terms.SURVEYS)
        sizes[statement.slot] = sum(sizes.get(p, 1) if type(p) is Slot else 1 for p in parts)
        if sizes[statement.slot] > _LONGEST_TEST or known.keys() & terms.slots_in(*surveyed):
            return None
        known[statement.slot] = terms.rewritten(
            statement.value, lambda term: known.get(term) if type(term) is Slot else None
        )
    return known[result]


def nth(scope: Scope, people: People, place: Term) -> People:
    """The one at a place among them, counted from 1."""
    if people.seat is not None:
        return replace(people, test=terms.both(people.test, terms.equal(place, 1)))
    passed, found, seat = Slot("passed"), Slot("found"), terms.seat_slot()
    counting = [
        Assign(found, terms.select(terms.less(passed, place), seat, found)),
        Assign(passed, terms.add(passed, terms.select(people.has(seat), 1, 0))),
    ]
    scope.emit(Assign(passed, 0), Assign(found, 0), Each(seat, 0, len(people.names), counting))
    is_there = terms.both(terms.less(0, place), terms.at_most(place, passed))
    return People(people.names, scope.kept_term(is_there), scope.kept_term(found))


def over(scope: Scope, people: People, value: Callable[[Scope], Value]) -> Value:
    """A test is true if it is true of any of them. Any other value is the last one's."""
    if people.seat is None:
        sample = _in_loop(scope, lambda inner, each: value(replace(inner, character=each)))[2]
        if isinstance(sample, Flag) or sample == NONE:
            found = those(scope, people, lambda inner: as_flag(value(inner)))
            return Flag(as_flag(found)) if isinstance(sample, Flag) else NONE
        people = nth(scope, people, scope.kept_term(people.count))
    assert people.seat is not None
    return replace(scope, character=character_at(scope, people.seat)).only_if(people.test, value)


def plainly(words: Words, other: Words) -> Words:
    """Some words made ready for comparing with characters: a character's name becomes them."""
    if not other.people:
        return words
    result = Words(
        {w: f for w, f in words.flags.items() if w not in other.people.names}, words.people
    )
    for name in (word for word in words.flags if word not in result.flags):
        one = People(other.people.names, words.flags[name], other.people.names.index(name))
        result |= Words({}, one)
    return result


def apart(a: Words, b: Words) -> Term:
    """Whether some character is in one of them and not in the other."""
    if a.people and b.people and a.people.seat is not None and b.people.seat is not None:
        is_same = terms.both(
            terms.both(a.people.test, b.people.test), terms.equal(a.people.seat, b.people.seat)
        )
        return terms.both(terms.either(a.people.test, b.people.test), terms.negate(is_same))
    return as_flag(Words({}, values.joined(a.people, b.people, values.unlike)))


def in_both(a: People | None, b: People | None) -> Term:
    if not (a and b):
        return False
    one, other = (a, b) if a.seat is not None else (b, a)
    if one.seat is not None:
        return terms.both(one.test, other.has(one.seat))
    return terms.anyone(terms.both(a.test, b.test))
