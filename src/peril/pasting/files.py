"""Telling a file of stat blocks from one of characters, before either is read."""

import re

from peril.imports.files import File
from peril.imports.spreadsheets import has_headings
from peril.language.pack import Pack
from peril.pasting import foundry

_OF_NOTES = (".md", ".markdown", ".html", ".htm")


def holds_blocks(file: File, pack: Pack) -> bool:
    if documents := foundry.documents_in(file.json):
        return foundry.are_for_pasting(documents, pack)
    if file.suffix not in (".txt", *_OF_NOTES) or file.json is not None:
        return False
    can_read = "pasting" in pack.document.fields()
    is_prose = re.search(r"\w+ \w+ \w+ \w+", file.text.replace("*", ""))
    return bool(can_read and is_prose) and not has_headings(pack, file.text, file.name)
