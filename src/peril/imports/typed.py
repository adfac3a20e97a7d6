"""A party typed into a form. Cells are read as a spreadsheet's are, but nothing is passed over."""

from collections.abc import Iterator, Mapping, Sequence

from peril.compiler.translation import translate
from peril.errors import TYPED, Location, PerilError
from peril.imports.entries import NAME, EntryReader
from peril.language.pack import Pack
from peril.language.party import gear_called, read_party
from peril.language.plans import Script
from peril.syntax.documents import Node, identifier

Row = Mapping[str, str]  # each column's text


class _Reader(EntryReader):
    def _unknown_gear(self, typed: str, where: Location, who: str) -> str:
        """What is typed is meant for Peril, so another word for a piece of gear will do."""
        if (meant := gear_called(self.pack, typed)) in self.gear:
            return meant
        return super()._unknown_gear(typed, where, who)

    def _stat(self, name: str, cell: Node) -> Node:
        """A sign marks a bonus, which is not what a stat that starts from 1 wants."""
        stat = self.pack.stats.get(name)
        if cell.text().startswith("+") and stat and str(stat.param.low) == "1":
            raise cell.error(f"'{name}' takes the number itself, and not a bonus of {cell.text()}")
        return super()._stat(name, cell)

    def _of_the_unknown(self, what: str, word: str, meant: str) -> str:
        if what == "gear" and not meant:
            if any(identifier(word) in action.split("-") for action in self.pack.actions):
                return f"'{word}' is used under Action, so leave it out of the gear"
            return f"Peril has no rule for '{word}', so leave it out of the gear"
        return f"unknown {what} '{word}'" + f"; did you mean '{meant}'?" * bool(meant)


def typed_party(pack: Pack, rows: Sequence[Row]) -> list[Node]:
    """If it is refused, the error tells every fault, and whose each is."""
    if not all(NAME in row for row in rows):
        raise PerilError("every character needs a name")
    reader = _Reader(pack)
    try:
        return _read(reader, rows)
    except PerilError:
        faults = [f"For {row[NAME]}, {fault}" for row in rows for fault in _faults(reader, row)]
        if not faults:
            raise
        sentences = (fault if fault.endswith("?") else f"{fault}." for fault in faults)
        raise PerilError(" ".join(sentences)) from None


def _read(reader: EntryReader, rows: Sequence[Row]) -> list[Node]:
    reader = reader.apart()
    cells = ([(Node(key, TYPED), Node(text, TYPED)) for key, text in row.items()] for row in rows)
    entries = [reader.entry(pairs, TYPED, "column") for pairs in cells]
    if reader.notes:
        raise PerilError("; ".join(note.text for note in reader.notes))
    party = read_party(reader.pack, Node(entries, TYPED))
    translate(Script(reader.pack, "", {}, party))  # which refuses values out of range
    return entries


def _faults(reader: EntryReader, row: Row) -> Iterator[str]:
    """Each cell is tried alone, since reading stops at the first that is wrong."""
    if _fault(reader, row):
        alone = ({NAME: row[NAME], key: text} for key, text in row.items() if key != NAME)
        yield from filter(None, (_fault(reader, cell) for cell in alone))


def _fault(reader: EntryReader, row: Row) -> str:
    try:
        _read(reader, [row])
    except PerilError as error:
        return error.cause
    return ""
