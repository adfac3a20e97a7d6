"""Pasted text, or files that hold it, as drafts, rules and notes."""

from dataclasses import dataclass
from threading import Lock
from typing import Any

from peril.drafts import Affliction, Menu, Written, menu_of, write
from peril.errors import Location, PerilError, located
from peril.imports.files import File, FileName
from peril.imports.grids import decoded
from peril.imports.notes import Note
from peril.language.pack import Pack
from peril.pasting import foundry
from peril.pasting.readings import Reading

MOST_CHARACTERS = 20_000
MOST_ITEMS = 300
PASTED = "<pasted>"  # the file of what is given as text
_ONE_READER = Lock()  # a grammar compiles its phrases as it goes, so threads take turns


@dataclass(frozen=True)
class Pasted:
    readings: list[Reading]  # one for each text, or each of Foundry's items
    written: Written
    notes: list[Note]

    @property
    def drafts(self) -> list[Affliction]:
        return [draft for reading in self.readings for draft in reading.drafts]

    def with_checks(self) -> "Pasted":
        """For where there is no form to ask in. Stages alone do not say what is rolled."""
        for reading in self.readings:
            for draft, gaps in zip(reading.drafts, reading.gaps, strict=True):
                lacks = {gap.kind: gap.lack for gap in gaps}
                if draft.stages and {"stat", "dc"} <= lacks.keys():
                    cure = "add that to the text, or paste it in the page"
                    raise PerilError(f"{draft.name} has stages, but {lacks['stat']}; {cure}")
        return self

    def as_yaml(self) -> str:
        return self.written.as_yaml()

    def to_dict(self) -> dict[str, Any]:
        return {
            "pack": self.written.pack,
            "notes": [note.to_dict() for note in self.notes],
            "readings": [reading.to_dict() for reading in self.readings],
        }


def paste(text: str, pack: Pack, system: str = "") -> Pasted:
    """The rules extend `system`, or else the pack's game. The text may be Foundry's JSON."""
    return blocks_in([File(PASTED, text.encode(errors="replace"))], pack, system)


def load_blocks(pack: Pack, path: FileName, *more: FileName, system: str = "") -> Pasted:
    return blocks_in([*map(File.read, (path, *more))], pack, system)


def blocks_in(files: list[File], pack: Pack, system: str = "") -> Pasted:
    menu = menu_of(pack)
    readings: list[Reading] = []
    notes: list[Note] = []
    for file in files:
        with located(file.where):
            if documents := foundry.documents_in(file.json):
                found, passed_over = _read_items(documents, menu)
            else:
                text = file.text if file.name == PASTED else decoded(file.content, file.name)[0]
                found, passed_over = [_read(text, menu)], []
            if not any(reading.drafts for reading in found):
                raise PerilError(
                    f"no affliction is found in this, as {pack.title} words them; "
                    "it needs a check with what follows from it, or stages"
                )
        readings += found
        notes += (note for reading in found for note in _notes(reading, file.where))
        if passed_over:
            text = f"no affliction is found in {', '.join(passed_over)}"
            notes.append(Note("ignored", file.where, "", text))
    drafts = [draft for reading in readings for draft in reading.drafts]
    return Pasted(readings, write(drafts, menu, system), notes)


def _read(text: str, menu: Menu) -> Reading:
    from peril.pasting.cleaning import cleaned
    from peril.pasting.grammar import grammar_of
    from peril.pasting.reader import Reader

    grammar = grammar_of(menu.pack)
    if len(text) > MOST_CHARACTERS:
        cause = f"this has {len(text):,} characters, and stat blocks may have {MOST_CHARACTERS:,}"
        raise PerilError(f"{cause}; copy only the afflictions that you want")
    with _ONE_READER:
        return Reader(cleaned(text, grammar.words), grammar, menu).read()


def _read_items(documents: list[dict[str, Any]], menu: Menu) -> tuple[list[Reading], list[str]]:
    """With the names of the items that hold no affliction."""
    items = [item for document in documents for item in foundry.items_in(document, menu.pack)]
    if len(items) > MOST_ITEMS:
        raise PerilError(f"more than {MOST_ITEMS} items; export only those that you want")
    readings, passed_over = [], []
    for item in items:
        reading = _read(item.text, menu)
        for draft in reading.drafts:
            draft.own_level = item.rank if draft.own_level is None else draft.own_level
        is_bare = not any(draft.main_check or draft.duration for draft in reading.drafts)
        if not reading.drafts or (item.owner and is_bare):
            passed_over.append(item.name)
        else:
            readings.append(reading)
    return readings, passed_over


def _notes(reading: Reading, where: Location) -> list[Note]:
    notes = []
    for span in reading.spans:
        if span.status in ("unread", "aside", "description"):
            who = "" if span.draft is None else reading.drafts[span.draft].name
            text = " ".join(span.text.split()).strip(",; ")
            notes.append(Note("unread" if span.status == "unread" else "ignored", where, who, text))
    for draft, gaps in zip(reading.drafts, reading.gaps, strict=True):
        notes += (Note("missing", where, draft.name, gap.text) for gap in gaps)
    return notes
