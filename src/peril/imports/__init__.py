"""The files that GMs already have: parties, Foundry's actors and its roll tables."""

from peril.imports.foundry.tables import ImportedTables, load_tables
from peril.imports.notes import Note
from peril.imports.party import ImportedParty, load_party, parse_party

__all__ = ["ImportedParty", "ImportedTables", "Note", "load_party", "load_tables", "parse_party"]
