"""The files that GMs already have: parties, Foundry's actors and its roll tables."""

from peril.imports.notes import Note
from peril.imports.party import ImportedParty, load_party, parse_party

__all__ = ["ImportedParty", "Note", "load_party", "parse_party"]
