"""Stat blocks, as they are pasted from a book or exported by Foundry, read into drafts."""

from peril.pasting.pasted import Pasted, load_blocks, paste
from peril.pasting.readings import Gap, Reading, Span

__all__ = ["Gap", "Pasted", "Reading", "Span", "load_blocks", "paste"]
