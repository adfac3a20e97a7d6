"""A played world as plain data. All is kept by name, never by its place in a program."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from peril.compiler.character import sheets, whereabouts
from peril.compiler.core import values
from peril.compiler.core.build import Build
from peril.compiler.core.instances import Instance, Role
from peril.compiler.core.values import Amount, Flag, Value, Words
from peril.compiler.core.variables import Store
from peril.compiler.rules import triggers
from peril.machine import terms
from peril.machine.backends.play import One
from peril.machine.terms import ME, WORLD, Slot, Term
from peril.state.saves import Owner, Owners, Packed, SavedRule, SavedValue
from peril.state.words import SEAT_MARK
from peril.syntax.documents import packed


class _Running(NamedTuple):
    instance: Instance
    seat: int


def save(build: Build, world: One) -> Owners:
    saver = _Saver(build, world)
    saved = {name: saver.owner(build.party.role, seat) for name, seat in build.party.seats.items()}
    saved[""] = saver.owner(build.world.generic, WORLD)
    saved[""]["hazards"] = [
        {"place": h.place, "rule": h.rule.id, "given": packed(h.given), "only": sorted(h.only)}
        for h in build.facts.read(whereabouts.HAZARDS)
        if world[h.active]
    ]
    return saved


class _Saver:
    def __init__(self, build: Build, world: One) -> None:
        self._build, self._world = build, world
        roles = (build.party.role, build.world.generic)
        instances = [instance for role in roles for instance in role.instances.values()]
        self._ranks = {instance: build.rank(instance)[1:] for instance in instances}
        active = (each for instance in instances for each in self._where(instance, "active"))
        self._in_use = {outer for each in active for outer in self._chain(each)}
        waiting = (each for instance in instances for each in self._where(instance, "open"))
        self._wanted: dict[int, set[_Running]] = {}
        for each in (*self._in_use, *waiting):
            self._wanted.setdefault(each.seat, set()).update(self._chain(each))
        self._texts: dict[Instance, Packed] = {}
        self._values: dict[tuple[Any, ...], SavedValue] = {}

    def _where(self, instance: Instance, flag: str) -> list[_Running]:
        slot = instance.belongings.slots.get(flag)
        cells = self._world[slot] if slot else ()
        if isinstance(cells, list | tuple):
            return [_Running(instance, seat) for seat, is_so in enumerate(cells) if is_so]
        return [_Running(instance, instance.belongings.seat)] * bool(cells)

    def _chain(self, running: _Running) -> Iterator[_Running]:
        yield running
        instance, seat = running
        if parent := instance.within:
            seat = self._world.of(instance.whose, seat) if instance.whose else seat
            yield from self._chain(_Running(parent, WORLD if parent.character.is_world else seat))

    def owner(self, role: Role, seat: int) -> Owner:
        needed = self._wanted.get(seat, ())
        outermost_first = sorted(needed, key=lambda each: (self._ranks[each.instance], each.seat))
        kept = {each: place for place, each in enumerate(outermost_first)}
        world, build = self._world, self._build
        return {
            "values": self._sheet(role, seat),
            "harm": [
                (track.id, entry.source.id, [*entry.source.tags], [*entry.kinds], owed)
                for track in build.pack.tracks.values()
                for entry in build.facts.read((role, "ledger", track))
                if (owed := world.of(entry.owed, seat))
            ],
            "rules": [self._rule(each, kept, seat) for each in kept],
        }

    def _sheet(self, role: Role, seat: int) -> dict[str, SavedValue]:
        """The tracks, and what has been changed."""
        changed = (
            (name, value)
            for name, value in self._variables(role.stores, seat).items()
            if self._world.of(terms.located(sheets.was_changed(role.own, name))[0], seat)
            or (value and not self._build.facts.read((role, "changed", name)))
        )
        return dict(changed)

    def _rule(self, running: _Running, kept: Mapping[_Running, int], owner: int) -> SavedRule:
        (instance, seat), chain = running, [*self._chain(running)]
        rule, parent = instance.rule, instance.within
        entry = SavedRule(kind=rule.kind, id=instance.word, state={}, values={}, borrowed=[])
        if parent:
            entry["in"] = kept[chain[1]]
        elif instance.place:
            entry["place"] = instance.place
        if parent and rule.kind == "part":
            entry["nth"] = [part for part in parent.rule.parts if part.id == rule.id].index(rule)
        if rule.kind == "hold":
            if instance not in self._texts:
                self._texts[instance] = packed(rule.written)
            entry["text"] = self._texts[instance]
            entry["source"] = instance.source.id, [*instance.source.tags]
            entry["owner"] = kept[chain[levels]] if (levels := instance.levels_to_owner) else None
        if seat != owner:
            entry["of"] = "" if seat == WORLD else self._build.party.names[seat]
            return entry
        for name, slot in sorted(instance.belongings.slots.items()):
            is_wanted = running in self._in_use or name in triggers.WAITING
            if is_wanted and (cell := self._world.of(slot, seat)) != slot.initial:
                entry["state"][name] = cell
        if running in self._in_use:
            entry["values"] = self._variables(instance.belongings.stores, seat)
            entry["borrowed"] = sorted(instance.borrowed)
            if rule.turn:
                entry["turn"] = {"every" if rule.every or rule.first else "lasts": rule.turn}
        return entry

    def _variables(self, stores: Mapping[str, Store], seat: int) -> dict[str, SavedValue]:
        return {name: self._value(s, seat) for name, s in sorted(stores.items()) if s.is_set}

    def _value(self, store: Store, seat: int) -> SavedValue:
        """Characters who have the same value share its data."""
        cells = {slot: self._cell(slot, seat) for slot in (*store.slots.values(), *store.columns)}
        if (key := (store, *cells.values())) not in self._values:

            def known(term: Term) -> Term:
                return terms.rewritten(term, lambda t: cells[t] if isinstance(t, Slot) else None)

            value = values.mapped(store.value(ME), known)
            self._values[key] = _plain(
                value, store.is_list, cells[row] if (row := store.row) else ()
            )
        return self._values[key]

    def _cell(self, slot: Slot, seat: int) -> Any:
        """What a slot holds for one seat. For a row, that is the items that are true."""
        if not slot.width:
            return self._world.of(slot, seat)
        row = self._world[slot] if seat == WORLD else self._world[slot][seat :: slot.width]
        return tuple(item for item, is_so in enumerate(row) if is_so)


def _plain(value: Value, is_list: bool, seats: tuple[int, ...]) -> SavedValue:
    if isinstance(value, Flag):
        return bool(value.term)
    if isinstance(value, Words):
        words = {word: bool(flag) for word, flag in value.flags.items() if flag or is_list}
        if people := value.people:
            held = [people.seat] * bool(people.test) if isinstance(people.seat, int) else seats
            words |= {SEAT_MARK + people.names[seat]: True for seat in held}
        return {"words": words} if any(words.values()) else None
    if isinstance(value, Amount):
        return {"number": str(value.constant), "unit": value.unit} if value.given else None
    handed = next((handed for handed, chosen in value.flags.items() if chosen), None)
    return {"text": packed(handed.node), "type": handed.param.type} if handed else None
