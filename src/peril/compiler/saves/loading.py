"""A saved game as the first values of a program's slots. Nothing starts, rolls or is told."""

from collections import defaultdict
from fractions import Fraction
from operator import itemgetter

from msgspec.structs import replace

from peril.compiler.character import sheets
from peril.compiler.core import values
from peril.compiler.core.instances import Character, Instance, Source
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import NONE, Deferred, Flag, Handed, People, Value, Words, named
from peril.compiler.core.variables import Store
from peril.compiler.events import harm
from peril.compiler.rules import hazards, lifecycle, timers, triggers, unfolding
from peril.language.params import Param
from peril.language.rules import Rule
from peril.machine import terms
from peril.machine.ir import IDLE, Program
from peril.machine.terms import ANYONE, EACH, WORLD, Place, Slot
from peril.state.saves import Owner, Owners, SavedRule, SavedValue
from peril.state.words import COPY_MARK, SEAT_MARK, kept_for, maximum_of
from peril.syntax.documents import unpacked

_BLANK: dict[str, int] = {
    "active": False,
    "imposed": False,
    "open": False,
    "own cause": False,
    "every": IDLE,
    "lasts": IDLE,
}


class Loader:
    """Makes known all that a save holds, and fills the slots once that has been translated."""

    def __init__(self, scope: Scope, saved: Owners) -> None:
        self._scope, build = scope, scope.build
        self._cells: list[tuple[Place, int, int]] = []
        self._values: dict[tuple[Store, str], tuple[Value, list[int]]] = {}
        changeable = (*scope.pack.stats, *map(maximum_of, scope.pack.tracks))
        self._scores = {kept: sheets.is_score(scope, n) for n in changeable for kept in kept_for(n)}
        for name, owner in saved.items():
            character = build.party.role.own if name else build.world
            self._owner(
                replace(scope, character=character), owner, build.party.seats.get(name, WORLD)
            )

    def _owner(self, scope: Scope, saved: Owner, seat: int) -> None:
        pack, character = scope.pack, scope.character
        for name, data in saved["values"].items():
            store = character.variable(name).store
            if name in self._scores:
                if not store.is_set:
                    sheets.may_change(scope, name, self._scores[name])
                self._cells.append((sheets.was_changed(character, name), seat, True))
            elif name not in pack.tracks and not store.is_set:
                store.admit(NONE)
            self._put(store, data, None, seat)
        for track, source, tags, kinds, owed in sorted(saved["harm"], key=itemgetter(-1)):
            entry = harm.entry_for(scope, pack.tracks[track], Source(source, (*tags,)), (*kinds,))
            self._cells.append((entry.owed, seat, owed))
            self._cells.append((character.blamed, seat, harm.cause_number(scope, entry.source)))
        for each in saved.get("hazards", ()):
            rule, given = pack.rules[each["rule"]], unpacked(each["given"])
            hazard = hazards.hazard_for(scope, each["place"], rule, given, frozenset(each["only"]))
            self._cells.append((hazard.active, seat, True))
        found = instances_in(scope, saved)
        for instance, kept in zip(found, saved["rules"], strict=True):
            if "of" not in kept:
                self._rule(scope, instance, kept, seat)
            if instance.whose:
                holder = saved["rules"][kept["in"]]
                own = scope.build.party.seats[kept["of"]] if "of" in kept else seat
                whose = scope.build.party.seats[holder["of"]] if "of" in holder else seat
                self._cells.append((instance.whose, own, whose))

    def _rule(self, scope: Scope, instance: Instance, data: SavedRule, seat: int) -> None:
        instance.borrowed.update(data["borrowed"])
        for name, value in data["values"].items():
            self._put(instance.belongings.store(name), value, instance.rule, seat)
        for name, number in (state := data["state"]).items():
            self._cells.append((instance.belongings.slot(name, _BLANK.get(name, 0)), seat, number))
        if state.get("open") and not state.get("active"):
            triggers.may_be_lifted(scope, instance)
        if state.get("active"):
            scope.build.routine(instance, "running", _make_known)
            for purpose in filter(state.__contains__, ("every", "lasts")):
                timers.resume(scope, instance, purpose, state[purpose])

    def _put(self, store: Store, data: SavedValue, rule: Rule | None, seat: int) -> None:
        if (key := (store, repr(data))) not in self._values:
            self._values[key] = store.admit(self._value(store, data, rule)), []
        self._values[key][1].append(seat)

    def _value(self, store: Store, data: SavedValue, rule: Rule | None) -> Value:
        if isinstance(data, bool):
            return Flag(data)
        if not data:
            return NONE
        if "number" in data:
            return values.exactly(Fraction(data["number"]), data["unit"])
        if "words" in data:
            return self._words(store, data["words"])
        node = unpacked(data["text"])
        param = rule.params.get(store.name) if rule else None
        return Deferred({Handed(param or Param(store.name, node.where, data["type"]), node): True})

    def _words(self, store: Store, words: dict[str, bool]) -> Words:
        party = self._scope.build.party
        plain = [word for word in words if word == SEAT_MARK or not word.startswith(SEAT_MARK)]
        store.expect(plain)
        flags = named(*filter(words.get, plain)).flags
        names = [name for name in party.names if words.get(SEAT_MARK + name)]
        if len(names) < 2:
            return Words(flags, party.one(party.seats[names[0]]).people if names else None)
        column = party.among((*names,))
        test = terms.at(column, ANYONE) if isinstance(column, Slot) else column
        return Words(flags, People(party.names, test))

    def start(self, program: Program) -> dict[Slot, list[int]]:
        start: dict[Slot, list[int]] = defaultdict(list)

        def put(slot: Slot, seat: int, cell: terms.Term, item: int = 0) -> None:
            assert isinstance(cell, int)
            cells = start[slot] = start[slot] or [slot.initial] * program.size_of(slot)
            cells[item * len(program.names) + seat if slot.seat == EACH else item] = cell

        for place, seat, cell in self._cells:
            put(terms.located(place)[0], seat, cell)
        for (store, _), (value, seats) in self._values.items():
            parts = [(slot, part, 0) for slot, part in store.parts(value)]
            if (row := store.row) and (people := values.as_words(value).people):
                parts += [(row, people.has(item), item) for item in range(row.width)]
            for slot, part, item in parts:
                for seat in seats:
                    put(slot, seat, part, item)
        return dict(start)


def _make_known(scope: Scope, instance: Instance) -> None:
    unfolding.make_known(scope, instance)
    for rule in instance.rule.parts:
        if rule.holds_while or rule.starts_when:
            triggers.watch(scope, instance.child(rule))


def instances_in(scope: Scope, saved: Owner) -> list[Instance]:
    """An instance for each of an owner's saved rules."""
    found: list[Instance] = []
    for data in saved["rules"]:
        character, party = scope.character, scope.build.party
        if "of" in data:
            character = party.at(party.seats[data["of"]]) if data["of"] else scope.build.world
        found.append(_instance(scope, character, data, found))
    return found


def _instance(
    scope: Scope, character: Character, data: SavedRule, found: list[Instance]
) -> Instance:
    parent = found[data["in"]] if "in" in data else None
    if data["kind"] == "hold":
        name, text = data["id"], data["text"]
        rule = scope.facts.once(
            (name, repr(text)), lambda: scope.pack.reader.inline(name, unpacked(text))
        )
        owner = None if data["owner"] is None else found[data["owner"]]
        part = character.part(rule, parent, owner, Source(data["source"][0], (*data["source"][1],)))
        lifecycle.join_family(scope, part)
        return part
    if parent is None:
        name, _, copy = data["id"].partition(COPY_MARK)
        return character.instance(scope.pack.rules[name], copy, data.get("place", ""))
    if data["kind"] == "stage":
        return parent.child(parent.rule.stages[data["id"]])
    return parent.child([part for part in parent.rule.parts if part.id == data["id"]][data["nth"]])
