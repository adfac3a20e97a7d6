"""What the packs hold, for reading: lists of rules, a search, and the stat block of each."""

from peril.reference.entries import Entry, Value
from peril.reference.game_choices import titles
from peril.reference.rulebook import Rulebook

__all__ = ["Entry", "Rulebook", "Value", "titles"]
