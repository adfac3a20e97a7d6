"""A character's workings as an entry of the party, with an account of them."""

from collections.abc import Iterator

from peril.errors import Location
from peril.imports.entries import NAME, EntryReader
from peril.imports.mapping.workings import Worked, Workings
from peril.imports.notes import Kind, Note
from peril.syntax.documents import Fields, Node, identifier, node_of

_KINDS: dict[str, Kind] = {"ignored": "ignored", "derived": "derived", "mismatch": "mismatch"}


def entry_of(
    reader: EntryReader, rules: Fields, workings: Workings, who: str, where: Location
) -> Node:
    cells: dict[str, object] = {NAME: who, "gear": []}
    for name in rules["sheet"].fields((*reader.values, *reader.gear), "stat"):
        cells[name] = workings.cell(name, reader.values.get(name))
    pairs = ((Node(key, where), node_of(cell, where)) for key, cell in cells.items())
    return reader.entry(pairs, where, "stat")


def account_for(reader: EntryReader, rules: Fields, workings: Workings, entry: Node) -> None:
    """Notes how the totals came about, what is left out, and how the character now stands."""
    who, where = entry.fields().text(NAME), entry.where
    reader.notes += (Note("derived", where, who, text) for text in _sums(reader, workings, entry))
    for name, ways in rules.optional("present").fields(reader.pack.tracks, "track").items():
        worked = workings.attempt(f"the present {name}", ways)
        if worked and isinstance(worked.value, int):
            reader.present.setdefault(who, {})[name] = worked.value
    for text in workings.problems:
        reader.ignore(where, text, who)
    for remark in rules.optional("remarks").items():
        named = remark.fields().get("kind")
        kind = _KINDS[named.choice("kind of note", _KINDS)] if named else "ignored"
        for text in workings.remarks(remark):
            reader.note(kind, where, text, who)


def _sums(reader: EntryReader, workings: Workings, entry: Node) -> Iterator[str]:
    """How each of an entry's numbers came about. A stat that is only its first term is left out."""
    fields = entry.fields()
    for name, given in fields["stats"].pairs().items():
        if (worked := workings.named(name)) and given.text() == str(worked.value):
            sizes = [*worked.parts.values()]
            if any(sizes if name in reader.pack.tracks else sizes[1:]):
                yield f"{name} {_as_sum(worked)}"
    for piece in fields["gear"].items():
        name = piece.value if isinstance(piece.value, str) else next(iter(piece.pairs()))
        rating = "" if name == piece.value else f" ({_rating_in_words(piece.pairs()[name])})"
        source = worked.source if (worked := workings.named(name)) else ""
        yield name + rating + (f", from {source}" if identifier(source) not in ("", name) else "")


def _rating_in_words(rating: Node) -> str:
    if isinstance(rating.value, dict):
        return ", ".join(
            f"{param} {_rating_in_words(node)}" for param, node in rating.value.items()
        )
    return ", ".join(word.text() for word in rating.items())


def _as_sum(worked: Worked) -> str:
    terms = " + ".join(f"{size:g} {label}" for label, size in worked.parts.items() if size)
    return f"{worked.value:g} = {terms.replace('+ -', '- ')}"
