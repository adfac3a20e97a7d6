"""A played world as plain data, and that data as the start of another program.

Everything is kept by name, never by its place in a program: docs/table.md has the format.
"""

from collections.abc import Mapping
from fractions import Fraction
from operator import itemgetter
from typing import Any

from peril.compiler import harm, lifecycle, places, steps, timers, triggers, values
from peril.compiler.build import Build
from peril.compiler.instances import Character, Instance, Source
from peril.compiler.scope import Scope
from peril.compiler.values import NONE, Amount, Deferred, Flag, Handed, Value, Words, named
from peril.compiler.variables import Variable
from peril.language.params import Param
from peril.language.rules import Rule
from peril.machine.ir import IDLE, Assign
from peril.machine.terms import Slot, Term
from peril.state.saves import Owner, Owners, SavedRule, SavedValue
from peril.state.words import COPY_MARK
from peril.syntax.documents import packed, unpacked

_BLANK: dict[str, int] = {
    "active": False,
    "imposed": False,
    "open": False,
    "own cause": False,
    "every": IDLE,
    "lasts": IDLE,
}


def save(build: Build, world: Mapping[Slot, Any]) -> Owners:
    owners = (*build.party, build.everyone)
    instances = [instance for owner in owners for instance in owner.instances.values()]
    in_use = {outer for i in instances if world[i.active] for outer in i.chain()}
    saved = {owner.name: _owner(build, owner, world, in_use) for owner in owners}
    saved[""]["hazards"] = [
        {"place": h.place, "rule": h.rule.id, "given": packed(h.given), "only": sorted(h.only)}
        for h in build.facts.read(places.HAZARDS)
        if world[h.active]
    ]
    return saved


def _owner(
    build: Build, owner: Character, world: Mapping[Slot, Any], in_use: set[Instance]
) -> Owner:
    wanted = (i for i in owner.instances.values() if i in in_use or world[triggers.is_open(i)])
    needed = {outer for instance in wanted for outer in instance.chain()}
    outermost_first = sorted(needed, key=lambda i: (build.rank(i)[1:], i.character.seat))
    kept = {instance: place for place, instance in enumerate(outermost_first)}
    entries = [_identity(instance, kept, owner) for instance in kept]
    for instance, entry in zip(kept, entries, strict=True):
        if instance.character is owner:
            _fill(entry, instance, world, instance in in_use)
    return {
        "values": _variables(owner.variables, world),
        "harm": [
            (track.id, entry.source.id, [*entry.source.tags], [*entry.kinds], world[entry.owed])
            for track in build.pack.tracks.values()
            for entry in build.facts.read((owner, "ledger", track))
            if world[entry.owed]
        ],
        "rules": entries,
    }


def _identity(instance: Instance, kept: Mapping[Instance, int], owner: Character) -> SavedRule:
    rule, parent = instance.rule, instance.parent
    entry = SavedRule(kind=rule.kind, id=instance.word, state={}, values={}, borrowed=[])
    if instance.character is not owner:
        entry["of"] = instance.character.name
    if parent:
        entry["in"] = kept[parent]
    elif instance.place:
        entry["place"] = instance.place
    if parent and rule.kind == "part":
        entry["nth"] = [part for part in parent.rule.parts if part.id == rule.id].index(rule)
    if rule.kind == "hold":
        entry["text"] = packed(rule.written)
        entry["source"] = instance.source.id, [*instance.source.tags]
        entry["owner"] = kept[instance.owner] if instance.owner else None
    return entry


def _fill(entry: SavedRule, instance: Instance, world: Mapping[Slot, Any], in_use: bool) -> None:
    slots = sorted(pair for pair in instance.slots.items() if in_use or pair[0] in triggers.WAITING)
    entry["state"] = {name: world[slot] for name, slot in slots if world[slot] != slot.initial}
    if in_use:
        entry["values"] = _variables(instance.variables, world)
        entry["borrowed"] = sorted(instance.borrowed)


def _variables(
    variables: Mapping[str, Variable], world: Mapping[Slot, Any]
) -> dict[str, SavedValue]:
    def look_up(term: Term) -> Term:
        return world[term] if isinstance(term, Slot) else term

    known = ((name, variable) for name, variable in sorted(variables.items()) if variable.is_set)
    return {name: _plain(values.mapped(variable.value, look_up)) for name, variable in known}


def _plain(value: Value) -> SavedValue:
    if isinstance(value, Flag):
        return bool(value.term)
    if isinstance(value, Words):
        return (
            {"words": {word: bool(flag) for word, flag in value.flags.items()}}
            if value.flags
            else None
        )
    if isinstance(value, Amount):
        return {"number": str(value.constant), "unit": value.unit} if value.given else None
    handed = next((handed for handed, chosen in value.flags.items() if chosen), None)
    return {"text": packed(handed.node), "type": handed.param.type} if handed else None


def restore(scope: Scope, saved: Owner) -> None:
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
    for kept in saved["rules"]:
        found.append(instance_for(scope, kept, found))
        _revive(scope.as_owner(found[-1]), found[-1], kept)


def instance_for(scope: Scope, data: SavedRule, found: list[Instance]) -> Instance:
    parent = found[data["in"]] if "in" in data else None
    if "of" in data:
        owners = (*scope.build.party, scope.build.everyone)
        scope = scope._replace(character=next(each for each in owners if each.name == data["of"]))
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


def _revive(scope: Scope, instance: Instance, data: SavedRule) -> None:
    instance.borrowed.update(data["borrowed"])
    for name, value in data["values"].items():
        _put(scope, instance.variable(name), value, instance.rule)
    for name, number in data["state"].items():
        scope.emit(Assign(instance.slot(name, _BLANK.get(name, 0)), number))
    if data["state"].get("open") and not data["state"].get("active"):
        triggers.may_be_lifted(scope, instance)
    if data["state"].get("active"):
        lifecycle.make_known(scope, instance)
        for purpose in filter(data["state"].__contains__, ("every", "lasts")):
            timers.resume(scope, instance, purpose, data["state"][purpose])
        for rule in instance.rule.parts:
            if rule.holds_while or rule.starts_when:
                triggers.watch(scope, instance.child(rule))


def _put(scope: Scope, variable: Variable, data: SavedValue, rule: Rule | None) -> None:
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
