"""An actor as a character. An export holds inputs and not totals, so the pack derives those."""

import re
from collections.abc import Iterator

from peril.documents import Fields, Node, node_of
from peril.errors import Location, PerilError, located
from peril.imports.cells import one_line
from peril.imports.entries import NAME, EntryReader, import_rules
from peril.imports.foundry import effects
from peril.imports.foundry.documents import Document, first, is_actor
from peril.imports.foundry.mapping import Worked, Workings
from peril.imports.notes import Note

KEYS = (
    *("system", "types", "words", "dormant", "renamed", "inherited"),
    *("values", "sheet", "remarks"),
)


def from_actor(reader: EntryReader, actor: Document, where: Location) -> Node:
    with located(where):
        rules = _rules_for(reader, actor)
        sheet = _Actor(reader, rules, actor, where)
        sheet.apply_effects()
        return reader.entry([*sheet.cells()], where, "stat")


def _rules_for(reader: EntryReader, actor: Document) -> Fields:
    if not is_actor(actor):
        raise PerilError("this is a Foundry roll table, not a character")
    if not (rules := import_rules(reader.pack, "foundry").fields(KEYS)):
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
        self._renamed = {new: old.text() for new, old in rules.optional("renamed").pairs().items()}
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
        for new, old in self._renamed.items():
            effects.put(self._data, old, first(self._data, new, old))
        for path, sources in self._rules.optional("inherited").pairs().items():
            value = first(self._data, path, *(source.text() for source in sources.items()))
            effects.put(self._data, path, value)
        for change in sorted(self._lasting_changes(), key=lambda change: change.priority):
            if effects.apply(self._data, change):
                self._derived(f"counts the effect {change}")
            else:
                self._ignore(f"cannot work out the effect {change}")

    def _lasting_changes(self) -> Iterator[effects.Change]:
        """Those to what the pack reads. One that comes near is reported."""
        workings, dormant = self._workings(), self._rules.optional("dormant")
        read = self._paths_in("values", "sheet")
        near = tuple(f"{path}." for path in (*read, *self._paths_in("remarks")))
        endings = tuple(path[path.index(".") :] for path in read)

        def is_dormant(item: Document) -> bool:
            return bool((worked := workings.result(dormant, item=item)) and worked.value)

        for effect in effects.in_force(self._data, is_dormant):
            if effects.is_passing(effect):
                self._ignore(f"the passing effect '{effects.name_of(effect)}' is left out")
                continue
            for change in effects.changes(effect):
                path = self._renamed.get(change.path, change.path)
                if not f"{path}.".startswith(near):
                    continue
                if path.endswith(endings):
                    yield change._replace(path=path)
                else:
                    self._ignore(f"the effect {change} is left out")

    def _paths_in(self, *keys: str) -> list[str]:
        formulas = str([self._rules.optional(key).plain() for key in keys])
        return re.findall(r"\b[a-z]+(?:\.\w+)+", formulas)

    def cells(self) -> Iterator[tuple[Node, Node]]:
        workings, where = self._workings(), self._where
        yield Node(NAME, where), Node(self._name, where)
        for name in self._rules["sheet"].fields((*self._reader.values, *self._reader.gear), "stat"):
            worked = workings.named(name)
            cell = node_of(worked and worked.value, where)
            yield Node(name, where), cell
            if worked:
                self._explain(name, worked, cell)
        for remark in self._rules.optional("remarks").items():
            for text in workings.remarks(remark):
                self._ignore(text)

    def _explain(self, name: str, worked: Worked, cell: Node) -> None:
        """A stat that is no more than its first term needs no word."""
        sizes = [*worked.parts.values()]
        if name in self._reader.gear and worked.value:
            words = ", ".join(word.text() for word in cell.items())
            rating = "" if worked.value is True else f" ({words})"
            self._derived(f"{name}{rating}{worked.source and ', from ' + worked.source}")
        elif any(sizes if name in self._reader.pack.tracks else sizes[1:]):
            self._derived(f"{name} {_as_sum(worked)}")


def _as_sum(worked: Worked) -> str:
    terms = " + ".join(f"{size:g} {label}" for label, size in worked.parts.items() if size)
    return f"{worked.value:g} = {terms.replace('+ -', '- ')}"
