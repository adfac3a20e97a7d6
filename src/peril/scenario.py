"""A scenario, ready to be played or forecast."""

import secrets
from collections.abc import Callable
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias, get_args

from peril.documents import parse_document, read_document
from peril.errors import PerilError, unknown
from peril.language.plans import Script
from peril.machine.evaluator import Evaluator
from peril.machine.linking import link
from peril.machine.one import Hand, One, SeededHand
from peril.odds.results import Odds
from peril.play.run import Run
from peril.scripts import read_script

if TYPE_CHECKING:
    from peril.odds.solver import Solver

Method: TypeAlias = Literal["auto", "exact", "sample"]
MOST_TRIALS = 10**10


class Scenario:
    def __init__(self, script: Script) -> None:
        from peril.engine.plan import translate  # commands that only read do without the engine

        self.system = script.pack.id
        self.title = script.title
        self._translation = translate(script)

    @cached_property
    def _player(self) -> Evaluator:
        return Evaluator(link(self._translation.program))

    @cached_property
    def _solver(self) -> "Solver":
        from peril.odds.solver import Solver  # NumPy is slow to import, and play does without it

        return Solver(self._translation)

    def run(self, seed: int | None = None, hand: Hand | None = None) -> Run:
        """Play the plan once. The same seed gives the same dice; a `hand` supplies its own."""
        seed = fresh_seed() if seed is None else seed
        world = One(hand or SeededHand(seed))
        self._player.run(world)
        return Run(self._translation, world, seed)

    def odds(
        self,
        method: Method = "auto",
        trials: int | None = None,
        seed: int | None = None,
        progress: Callable[[float], None] = lambda _: None,
    ) -> Odds:
        """How things may stand when the plan ends.

        `auto` is exact if that is quick, and otherwise samples. Without `trials`, sampling stops
        after about two seconds. `progress` is told the share of the work that is done.
        """
        if method not in get_args(Method):
            raise unknown("method", method, get_args(Method))
        if trials is not None and not 1 <= trials <= MOST_TRIALS:
            raise PerilError(f"trials should be from 1 to {MOST_TRIALS:,}, not {trials:,}")
        if method == "exact":
            return self._solver.exact(progress)
        solve = self._solver.auto if method == "auto" else self._solver.sample
        return solve(trials, fresh_seed() if seed is None else seed, progress)


def fresh_seed() -> int:
    """Short enough to type back in."""
    return secrets.randbelow(1_000_000)


def load_scenario(path: str | PathLike[str]) -> Scenario:
    """Read a scenario file. Raises `PerilError`, with the file and line, if anything is wrong."""
    return Scenario(read_script(read_document(Path(path)), Path(path).parent))


def parse_scenario(text: str, folder: str | PathLike[str] = ".") -> Scenario:
    """Like `load_scenario`, from YAML text. A pack's path is taken from `folder`."""
    return Scenario(read_script(parse_document(text.encode(), "<scenario>"), Path(folder)))
