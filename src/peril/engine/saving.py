"""A played world as plain data, and that data as the start of another program.

Everything is kept by name, never by its place in a program: docs/table.md has the format.
"""

from collections.abc import Mapping
from fractions import Fraction
from operator import itemgetter
from typing import Any, TypeAlias

from peril.documents import packed, unpacked
from peril.engine import gates, harm, lifecycle, places, steps, timers, values
from peril.engine.build import Build
from peril.engine.instances import Character, Instance, Source
from peril.engine.scope import Scope
from peril.engine.values import NONE, Amount, Deferred, Flag, Handed, Value, Words, named
from peril.engine.variables import Variable
from peril.language.params import Param
from peril.language.rules import Rule
from peril.machine.code import IDLE, Assign
from peril.machine.terms import Slot, Term
from peril.state.words import COPY_MARK

Saved: TypeAlias = dict[str, Any]
_BLANK: dict[str, int] = {
    "active": False,
    "imposed": False,
    "open": False,
    "every": IDLE,
    "lasts": IDLE,
}


def save(build: Build, world: Mapping[Slot, Any]) -> Saved:
    """By character. The world, with its places, events and shared rules, is under ""."""
    saved = {c.name: _character(build, c, world) for c in (*build.party, build.everyone)}
    saved[""]["hazards"] = [
        {"place": h.place, "rule": h.rule.id, "given": packed(h.given), "only": sorted(h.only)}
        for h in build.facts.read(places.HAZARDS)
        if world[h.active]
    ]
    return saved


def _character(build: Build, character: Character, world: Mapping[Slot, Any]) -> Saved:
    running = {
        outer for i in character.instances.values() if world[i.active] for outer in i.chain()
    }
    waiting = {i for i in character.instances.values() if world[gates.is_open(i)]}
    kept = sorted({outer for i in running | waiting for outer in i.chain()}, key=build.rank)
    return {
        "values": _variables(character.variables, world),
        "harm": [
            [track.id, entry.source.id, [*entry.source.tags], [*entry.kinds], world[entry.owed]]
            for track in build.pack.tracks.values()
            for entry in build.facts.read((character, "ledger", track))
            if world[entry.owed]
        ],
        "rules": [
            _identity(instance, kept) | _contents(instance, world, instance in running)
            for instance in kept
        ],
    }


def _identity(instance: Instance, kept: list[Instance]) -> Saved:
    rule, parent = instance.rule, instance.parent
    identity: Saved = {"kind": rule.kind, "id": instance.word}
    if parent:
        identity["in"] = kept.index(parent)
    elif instance.place:
        identity["place"] = instance.place
    if parent and rule.kind == "part":
        identity["nth"] = [part for part in parent.rule.parts if part.id == rule.id].index(rule)
    if rule.kind == "hold":
        identity["text"] = packed(rule.written)
        identity["source"] = [instance.source.id, [*instance.source.tags]]
        identity["owner"] = kept.index(instance.owner) if instance.owner else None
    return identity


def _contents(instance: Instance, world: Mapping[Slot, Any], in_use: bool) -> Saved:
    slots = sorted(instance.slots.items()) if in_use else [("open", gates.is_open(instance))]
    return {
        "state": {name: world[slot] for name, slot in slots if world[slot] != slot.initial},
        "values": _variables(instance.variables, world) if in_use else {},
        "borrowed": sorted(instance.borrowed) if in_use else [],
    }


def _variables(variables: Mapping[str, Variable], world: Mapping[Slot, Any]) -> Saved:
    def look_up(term: Term) -> Term:
        return world[term] if isinstance(term, Slot) else term

    known = ((name, variable) for name, variable in sorted(variables.items()) if variable.is_set)
    return {name: _plain(values.mapped(variable.value, look_up)) for name, variable in known}


def _plain(value: Value) -> Any:
    if isinstance(value, Flag):
        return value.term
    if isinstance(value, Words):
        return {"words": dict(value.flags)} if value.flags else None
    if isinstance(value, Amount):
        return {"number": str(value.constant), "unit": value.unit} if value.given else None
    handed = next((handed for handed, chosen in value.flags.items() if chosen), None)
    return handed and {"text": packed(handed.node), "type": handed.param.type}


def restore(scope: Scope, saved: Saved) -> None:
    """Put one character back as they were. Nothing starts, rolls or is told."""
    pack, character = scope.pack, scope.character
    for name, data in saved["values"].items():
        scope.facts.add((character, "changed", name), True)
        _put(scope, character.variable(name), data, None)
    for track, source, tags, kinds, owed in sorted(saved["harm"], key=itemgetter(-1)):
        entry = harm.entry_for(scope, pack.tracks[track], Source(source, (*tags,)), (*kinds,))
        scope.emit(Assign(entry.owed, owed))
        harm.blame(scope, entry.source)
    for each in saved.get("hazards", ()):
        rule, given = pack.rules[each["rule"]], unpacked(each["given"])
        hazard = places.hazard_for(scope, each["place"], rule, given, frozenset(each["only"]))
        scope.emit(Assign(hazard.active, True))
    found: list[Instance] = []
    for data in saved["rules"]:
        found.append(instance_for(scope, data, found))
        _revive(scope.as_owner(found[-1]), found[-1], data)


def instance_for(scope: Scope, data: Saved, found: list[Instance]) -> Instance:
    parent = found[data["in"]] if "in" in data else None
    if data["kind"] == "hold":
        rule = scope.pack.reader.inline(data["id"], unpacked(data["text"]))
        owner = None if data["owner"] is None else found[data["owner"]]
        source = Source(data["source"][0], (*data["source"][1],))
        part = scope.character.part(rule, parent, owner, source)
        steps.join_family(scope, part)
        return part
    if parent is None:
        name, _, copy = data["id"].partition(COPY_MARK)
        return scope.character.instance(scope.pack.rules[name], copy, data.get("place", ""))
    if data["kind"] == "stage":
        return parent.child(parent.rule.stages[data["id"]])
    return parent.child([part for part in parent.rule.parts if part.id == data["id"]][data["nth"]])


def _revive(scope: Scope, instance: Instance, data: Saved) -> None:
    instance.borrowed.update(data["borrowed"])
    for name, value in data["values"].items():
        _put(scope, instance.variable(name), value, instance.rule)
    for name, value in data["state"].items():
        scope.emit(Assign(instance.slot(name, _BLANK.get(name, 0)), value))
    if data["state"].get("active"):
        lifecycle.make_known(scope, instance)
        for purpose in filter(data["state"].__contains__, ("every", "lasts")):
            timers.resume(scope, instance, purpose, data["state"][purpose])
        for rule in instance.rule.parts:
            if rule.holds_while or rule.starts_when:
                gates.watch(scope, instance.child(rule))


def _put(scope: Scope, variable: Variable, data: Any, rule: Rule | None) -> None:
    value: Value = NONE
    if isinstance(data, bool):
        value = Flag(data)
    elif data and "number" in data:
        value = values.exactly(Fraction(data["number"]), data["unit"])
    elif data and "words" in data:
        variable.write(scope, named(*data["words"]))  # it goes on expecting words, in this order
        value = named(*(word for word, held in data["words"].items() if held))
    elif data:
        node = unpacked(data["text"])
        param = rule.params.get(variable.name) if rule else None
        param = param or Param(variable.name, node.where, data["type"])
        value = Deferred({Handed(param, node): True})
    variable.write(scope, value)
