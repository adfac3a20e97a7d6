"""Translations on disk, so that the next command need not make them again."""

import copyreg
import pickle
from contextlib import suppress
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any

from peril.cache_entries import file_for, read_entry, write_entry
from peril.compiler.events.harm import UNRECORDED
from peril.gc_pause import collected_later
from peril.language.plans import Script
from peril.machine.ir import END, NOW
from peril.machine.terms import ANYONE, ME, Slot

# With fewer routines translated, doing it again is about as quick as keeping it.
WORTH_KEEPING = 100
# These are known by their identity, which a copy would not have.
_FIXTURES = [NOW, END, ME, ANYONE, UNRECORDED]


def setting_of(script: Script) -> str:
    """All that a translation rests on, but for the pack, the plan and the saved state."""
    runs = groupby(script.party, lambda sheet: (sheet.where, sheet.group, sheet.stats, sheet.gear))
    party = [(alike, [sheet.name for sheet in run]) for alike, run in runs]
    return repr((script.rulings, script.supposed, party))


def file_of(script: Script, *more: object) -> Path | None:
    """None for a pack that is not in the cache itself."""
    key = script.pack.digest + repr((setting_of(script), more)).encode()
    return file_for("translation", key) if script.pack.digest else None


def fetch(file: Path | None) -> Any:
    """It comes with a copy of the pack, whose rules are those that it knows."""
    with collected_later():
        return pickle.loads(content) if file and (content := read_entry(file)) else None


def keep(file: Path | None, translated: object) -> None:
    """Nothing is kept if it is too deep, or if another thread reads more of its pack meanwhile."""
    pickler = pickle.Pickler(content := BytesIO())
    pickler.dispatch_table = {**copyreg.dispatch_table, Slot: _reduced}
    with suppress(RuntimeError), collected_later():
        if file:
            pickler.dump(translated)
            write_entry(file, content.getvalue())


def _reduced(slot: Slot) -> Any:
    if slot in _FIXTURES:
        return _fixture, (_FIXTURES.index(slot),)
    return slot.__reduce_ex__(pickle.DEFAULT_PROTOCOL)


def _fixture(number: int) -> Slot:
    return _FIXTURES[number]
