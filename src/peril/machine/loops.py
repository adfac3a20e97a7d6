"""When rules are taken to loop without end, and how that is reported."""

from collections.abc import Sequence

from peril.errors import PerilError
from peril.machine.code import Routine

MOST_REENTRIES = 12
MOST_SWEEPS_AT_ONCE = 1_000
MOST_SWEEPS = 2_000_000


def _named(routines: Sequence[Routine]) -> str:
    return ", ".join(dict.fromkeys(routine.label for routine in routines))


def endless(routines: Sequence[Routine]) -> PerilError:
    cause = f"these rules loop forever without time passing: {_named(routines)}"
    return PerilError(cause, routines[0].where)


def restless(routines: Sequence[Routine]) -> PerilError:
    cause = f"more than {MOST_SWEEPS:,} events in one wait; still going: {_named(routines)}"
    return PerilError(cause, routines[0].where)
