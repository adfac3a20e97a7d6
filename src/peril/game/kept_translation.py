"""A game's rules stay translated from one command to the next, in memory and on disk."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from peril.compiler import keeping
from peril.compiler.core.build import Build
from peril.compiler.translation import Resumed, Translation, new_build, translate
from peril.errors import PerilError
from peril.language.plan_verbs import read_plan_step
from peril.language.plans import Script
from peril.machine.stopping import Stopped
from peril.state.saves import Packed
from peril.syntax.documents import unpacked

_Result = TypeVar("_Result")
# A build keeps every rule that has ever run, so it is begun anew once it has so many more routines.
_MOST_GROWTH = 600
_WORTH_KEEPING_AGAIN = 40  # routines translated


def with_plan(script: Script, steps: Iterable[Packed]) -> Script:
    read = (read_plan_step(script.pack, script.party, unpacked(step)) for step in steps)
    return script.with_plan(step for each in read for step in each)


class _Spare(NamedTuple):
    build: Build
    rulings: str
    first_size: int = 0


class KeptTranslation:
    def __init__(self) -> None:
        self._spares: dict[None, _Spare] = {}  # one, taken out while in use

    def use(
        self,
        script: Script,
        steps: list[Packed],
        resumed: Resumed,
        work: Callable[[Translation], _Result],
    ) -> _Result:
        """A command with no steps has changed the state beforehand, as a new ruling does."""

        def used(spare: _Spare, is_open: bool) -> _Result:
            build, before = spare.build, spare.build.facts.work_done
            own = with_plan(replace(script, pack=build.pack, party=build.party.sheets), steps)
            result = work(translate(own, resumed, build, at_rest=is_open and bool(steps)))
            spare = spare._replace(first_size=spare.first_size or len(build.routines.bodies))
            if not is_open and build.facts.work_done - before > _WORTH_KEEPING_AGAIN:
                build.begin(range(0))  # drops what served only this command
                keeping.keep(keeping.file_of(script, "game"), spare)
            self._spares[None] = spare
            return result

        last, rulings = self._spares.pop(None, None), repr(script.rulings)
        is_open = last is not None and last.rulings == rulings
        spare = last if is_open else keeping.fetch(keeping.file_of(script, "game"))
        if spare and len(spare.build.routines.bodies) < spare.first_size + _MOST_GROWTH:
            try:
                return used(spare, is_open)
            except Stopped:
                raise
            except PerilError:
                pass  # it may lie in a branch that a new translation would know is never taken
        return used(_Spare(new_build(script, live=True), rulings), is_open=False)
