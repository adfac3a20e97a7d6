"""An actor as a character. An export holds inputs and not totals, so the pack derives those."""

import re
from collections.abc import Iterator

from peril.documents import Fields, Node, node_of
from peril.errors import Location, PerilError, located
from peril.imports.cells import one_line
from peril.imports.entries import NAME, EntryReader, import_rules
from peril.imports.foundry import effects
from peril.imports.foundry.documents import Document, find, first, is_actor
from peril.imports.foundry.mapping import Worked, Workings
from peril.imports.notes import Note
from peril.language.party import sheet_values

_KEYS = ("system", "types", "words", "dormant", "inherited", "values", "sheet", "remarks")


def from_actor(reader: EntryReader, actor: Document, where: Location) -> Node:
    with located(where):
        rules = _rules_for(reader, actor)
        sheet = _Actor(reader, rules, actor, where)
        sheet.apply_effects()
        return reader.entry([*sheet.cells()], where, "stat")


def _rules_for(reader: EntryReader, actor: Document) -> Fields:
    if not is_actor(actor):
        raise PerilError("this is a Foundry roll table, not a character")
    if not (rules := import_rules(reader.pack, "foundry").fields(_KEYS)):
        raise PerilError(f"the pack '{reader.pack.id}' does not say how to read a Foundry actor")
    if "system" not in actor:
        raise PerilError("exported by Foundry 9 or older; export it again from a later version")
    wanted, system = (
        rules["system"].text(),
        first(actor, "_stats.systemId", "flags.exportSource.system"),
    )
    if system not in (None, wanted):
        raise PerilError(f"this actor is from Foundry's '{system}', and the pack reads '{wanted}'")
    if actor["type"] not in rules.ids("types"):
        kinds = ", ".join(rules.ids("types"))
        raise PerilError(f"this actor is a '{actor['type']}', and the pack reads {kinds}")
    return rules


class _Actor:
    def __init__(self, reader: EntryReader, rules: Fields, data: Document, where: Location) -> None:
        self._reader, self._rules, self._data, self._where = reader, rules, data, where
        self._name = one_line(str(first(data, NAME) or ""))

    def _workings(self) -> Workings:
        def uncounted(term: str) -> None:
            self._ignore(f"the bonus '{term}' is not a fixed number, and is left out")

        return Workings(self._reader.pack, self._rules, self._data, uncounted)

    def _ignore(self, text: str) -> None:
        self._reader.ignore(self._where, text, self._name)

    def _derived(self, text: str) -> None:
        self._reader.notes.append(Note("derived", self._where, self._name, text))

    def apply_effects(self) -> None:
        for path, sources in self._rules.optional("inherited").pairs().items():
            if not find(self._data, path):
                value = first(self._data, *(source.text() for source in sources.items()))
                effects.put(self._data, path, value)
        for change in sorted(self._lasting_changes(), key=lambda change: change.priority):
            said = f"{change.effect} ({change.mode} {change.value}: {change.path})"
            if effects.apply(self._data, change):
                self._derived(f"counts the effect {said}")
            else:
                self._ignore(f"cannot work out the effect {said}")

    def _lasting_changes(self) -> Iterator[effects.Change]:
        """Those that bear on something that the pack reads."""
        workings, dormant = self._workings(), self._rules.optional("dormant")
        formulas = str([self._rules.optional(key).plain() for key in ("values", "sheet")])
        read = tuple(
            f"{path}." for path in re.findall(r"\b(?<!\.)(?:system|flags)(?:\.\w+)+", formulas)
        )

        def is_dormant(item: Document) -> bool:
            return bool((worked := workings.result(dormant, item=item)) and worked.value)

        for effect in effects.in_force(self._data, is_dormant):
            if effects.is_passing(effect):
                self._ignore(f"the passing effect '{effects.name_of(effect)}' is left out")
            else:
                yield from (c for c in effects.changes(effect) if f"{c.path}.".startswith(read))

    def cells(self) -> Iterator[tuple[Node, Node]]:
        pack, workings, where = self._reader.pack, self._workings(), self._where
        stats = sheet_values(pack)
        gear = [name for name, rule in pack.rules.items() if rule.kind == "gear"]
        yield Node(NAME, where), Node(self._name, where)
        for name in self._rules["sheet"].fields((*stats, *gear), "stat"):
            worked = workings.named(name)
            yield Node(name, where), node_of(worked and worked.value, where)
            if worked and worked.value and name not in stats:
                rating = "" if worked.value is True else f" ({worked.value})"
                self._derived(f"{name}{rating}{worked.source and ', from ' + worked.source}")
            elif (
                worked
                and worked.parts
                and (name in pack.tracks or any([*worked.parts.values()][1:]))
            ):
                self._derived(f"{name} {_as_sum(worked)}")
        for remark in self._rules.optional("remarks").items():
            for text in workings.remarks(remark):
                self._ignore(text)


def _as_sum(worked: Worked) -> str:
    terms = " + ".join(f"{size:g} {label}" for label, size in worked.parts.items() if size)
    return f"{worked.value:g} = {terms.replace('+ -', '- ') or 'nothing'}"
