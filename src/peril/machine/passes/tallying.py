"""Keep a running count for each survey of the characters, so contagion does not cost by the pair.

A survey such as "anyone else in my place who is ill" falls into parts: what is asked of the other
alone (ill), keys that must match the asker's (the place), and someone to leave out (me). Each
character is counted under their keys while they pass, and recounted whenever that may change.
"""

from collections import defaultdict
from math import prod
from typing import NamedTuple

from msgspec.structs import replace

from peril.machine import ir, terms
from peril.machine.ir import NOW, Assign, Block, Call, Each, If, Program, Routine, Statement
from peril.machine.terms import ANYONE, EACH, ME, WORLD, Op, Slot, Term, at, depends_on

_MOST_CELLS = 100_000


class _Key(NamedTuple):
    term: Term  # of ANYONE
    span: range
    is_mutual: bool  # the asker wants their own


class _Question(NamedTuple):
    test: Term  # of ANYONE
    keys: tuple[_Key, ...]
    is_exact: bool  # the number is wanted, and not only whether there is anyone


def tallied(program: Program) -> Program:
    tallies: dict[_Question, _Tally] = {}
    seats = len(program.names)

    def counted(term: Term) -> Term | None:
        if not _is_survey(term):
            return None
        assert isinstance(term, Op)
        guard, question, asked, left_out = _taken_apart(term.operands[0], term.name == "count")
        if question is None:
            return term
        if question not in tallies:
            tallies[question] = _Tally(question, seats)
        number = tallies[question].number(asked, left_out)
        if question.is_exact:
            return terms.select(guard, number, 0)
        return terms.both(guard, terms.less(0, number))

    def reading(statement: Statement) -> Block:
        return [ir.with_terms(statement, lambda term: terms.rewritten(term, counted))]

    asking = (pair for pair in program.bodies.items() if _asks(*pair))
    changed = {routine: ir.expanded(body, reading) for routine, body in asking}
    if not tallies:
        return program
    watchers = [w.anew(changed[w.routine]) if w.routine in changed else w for w in program.watchers]
    for tally in tallies.values():
        watchers = [tally.heard_by(watcher) for watcher in watchers]
    return _recounting(
        replace(program, bodies=program.bodies | changed, watchers=watchers), [*tallies.values()]
    )


def _is_survey(term: Term) -> bool:
    return type(term) is Op and term.name in ("anyone", "count")


def _asks(routine: Routine, body: Block) -> bool:
    """An open game links the same bodies for each command, so the answer is kept."""
    if routine.surveying[0] is not body:
        acting = (statement for statement in ir.walk(body) if type(statement) is not ir.Note)
        looks = terms.parts_of(*(term for each in acting for term in ir.terms_of(each)))
        routine.surveying = body, any(map(_is_survey, looks))
    return routine.surveying[1]


def _is_theirs(term: Term) -> bool:
    """Whether it reads nothing but the state of the one surveyed, and the world's."""
    if isinstance(term, Op) and term.name == "at":
        slot, seat, _ = terms.located(term)
        return seat is ANYONE and not slot.width
    if isinstance(term, Op):
        return term.name not in terms.SURVEYS and all(map(_is_theirs, term.operands))
    return isinstance(term, int) or term is ANYONE or (term.seat == WORLD and term is not NOW)


def _taken_apart(
    test: Term, is_exact: bool
) -> tuple[Term, _Question | None, list[Term], Term | None]:
    """What is asked of the asker alone; the question; the asker's keys; and whom it leaves out."""
    guards, tests, left_out = [], [], None
    pairs: list[tuple[_Key, Term]] = []
    for part in terms.joined_by("both", test):
        if not depends_on(part, ANYONE):
            guards.append(part)
            continue
        if _is_theirs(part):
            tests.append(part)
            continue
        if not (isinstance(part, Op) and part.name in ("equal", "differ")):
            return True, None, [], None
        mine, theirs = sorted(part.operands, key=lambda side: depends_on(side, ANYONE))
        if depends_on(mine, ANYONE) or not _is_theirs(theirs):
            return True, None, [], None
        if part.name == "differ" and theirs is ANYONE and left_out in (None, mine):
            left_out = mine
        elif part.name == "equal" and (known := terms.outcomes(theirs)):
            span = range(min(0, *known), max(0, *known) + 1)
            pairs.append((_Key(theirs, span, terms.for_seat(theirs, ME) == mine), mine))
        else:
            return True, None, [], None
    pairs.sort(key=lambda pair: not pair[0].is_mutual)
    if prod(len(key.span) for key, _ in pairs) > _MOST_CELLS:
        return True, None, [], None
    question = _Question(terms.all_of(tests), tuple(key for key, _ in pairs), is_exact)
    return terms.all_of(guards), question, [mine for _, mine in pairs], left_out


def _index(keys: list[tuple[range, Term]]) -> Term:
    """From 0, with the first key as the lowest digit."""
    index: Term = 0
    for span, term in reversed(keys):
        index = terms.add(terms.multiply(index, len(span)), terms.subtract(term, span.start))
    return index


class _Tally:
    def __init__(self, question: _Question, seats: int) -> None:
        self.question, self.routine = question, Routine("a count", EACH, quiet=True)
        self._seats, self._is_heard = seats, False
        # Its first item is for those who do not pass.
        self._counts = Slot("tally", WORLD, width=1 + prod(len(k.span) for k in question.keys))
        self._counted = Slot("counted under", EACH)
        self._stirred = Slot("tally changed", EACH, False)

    def number(self, asked: list[Term], left_out: Term | None) -> Term:
        keys = [*zip(self.question.keys, asked, strict=True)]
        fits = terms.all_of(
            terms.both(terms.at_most(key.span.start, term), terms.less(term, key.span.stop))
            for key, term in keys
            if not key.is_mutual
        )
        item = terms.select(fits, terms.add(_index([(k.span, t) for k, t in keys]), 1), 0)
        number: Term = at(self._counts, ME, item)
        if left_out is not None:
            is_counted = terms.equal(at(self._counted, left_out), item)
            number = terms.subtract(number, terms.select(is_counted, 1, 0))
        return terms.select(fits, number, 0)

    def heard_by(self, watcher: ir.Watcher) -> ir.Watcher:
        """A character's watcher hears only of the counts that could matter to that character."""
        if watcher.routine.seat != EACH or self._counts not in watcher.reads:
            return watcher
        self._is_heard = True
        return replace(watcher, reads=watcher.reads - {self._counts} | {self._stirred})

    def recount(self) -> Block:
        test, keys, _ = self.question
        own = _index([(key.span, terms.for_seat(key.term, ME)) for key in keys])
        was, now = Slot("was"), Slot("now")
        moving: list[Statement] = [Assign(was, self._counted), Assign(self._counted, now)]
        for item, step in ((was, -1), (now, 1)):
            cell = at(self._counts, ME, item)
            moving.append(Assign(cell, terms.add(cell, step)))
        bounding, stirring = self._stirring(was, now) if self._is_heard else ([], [])
        return [
            *bounding,
            Assign(now, terms.select(terms.for_seat(test, ME), terms.add(own, 1), 0)),
            If(terms.differ(now, self._counted), [*moving, *stirring]),
        ]

    def _stirring(self, was: Slot, now: Slot) -> tuple[Block, Block]:
        """Those who share some mutual keys are found between the first and last who ever have."""
        mutual = [key for key in self.question.keys if key.is_mutual]
        rooms, other = prod(len(key.span) for key in mutual), Slot("seat")
        first, stop = (
            Slot("first", WORLD, self._seats, width=rooms),
            Slot("stop", WORLD, width=rooms),
        )

        def room_of(seat: Term) -> Term:
            return _index([(key.span, terms.for_seat(key.term, seat)) for key in mutual])

        def stir(item: Slot, most: int) -> Statement:
            room = Slot("room")
            is_news = self.question.is_exact or terms.at_most(at(self._counts, ME, item), most)
            tell = If(terms.equal(room_of(other), room), [Assign(at(self._stirred, other), True)])
            everyone = Each(other, at(first, ME, room), at(stop, ME, room), [tell])
            finding = Assign(room, terms.remainder(terms.subtract(item, 1), rooms))
            return If(terms.both(terms.less(0, item), is_news), [finding, everyone])

        low, high = at(first, ME, room_of(ME)), at(stop, ME, room_of(ME))
        bounding = [
            Assign(low, terms.minimum(low, ME)),
            Assign(high, terms.maximum(high, terms.add(ME, 1))),
        ]
        # Where an asker may be left out, the second to come and the last but one to go matter too.
        return bounding, [stir(was, 1), stir(now, 2)]


def _recounting(program: Program, tallies: list[_Tally]) -> Program:
    seat, inputs = Slot("seat"), defaultdict(list)
    for tally in tallies:
        test, keys, _ = tally.question
        for slot in {*terms.slots_in(test, *(key.term for key in keys))}:
            inputs[slot].append(tally.routine)

    def for_all(routines: list[Routine]) -> Statement:
        return Each(seat, 0, len(program.names), [Call(routine, seat) for routine in routines])

    def followed(statement: Statement) -> Block:
        if (slot := ir.written(statement)) is None or slot not in inputs:
            return [statement]
        if slot.seat != EACH:
            return [statement, for_all(inputs[slot])]
        return [statement, *(Call(r, ir.seat_written(statement)) for r in inputs[slot])]

    bodies = ir.following_writes(program.bodies, inputs.keys(), followed)
    bodies |= {tally.routine: tally.recount() for tally in tallies}
    opening = Routine("a count", WORLD, quiet=True)
    bodies[opening] = [for_all([tally.routine for tally in tallies])]
    steps = [[Call(opening), *program.steps[0]], *program.steps[1:]]
    return replace(program, steps=steps, bodies=bodies)
