"""A scenario, ready to be played or forecast. docs/forecasts.md explains each question.

The forecasts are imported as they are needed, since NumPy is slow to import and play does without.
"""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from peril.compiler.assumptions import Assumptions, assumptions
from peril.forecasts.cases import Case, Step
from peril.language.plans import Script
from peril.machine.backends.play import Hand, SeededHand
from peril.odds.effort import A_GLANCE, PATIENCE, Method, Options, Progress, effort_of, fresh_seed
from peril.run import Run
from peril.scripts import read_script
from peril.story.names import Names, names_of
from peril.story.phrases import Cast, cast_of
from peril.syntax.documents import parse_text, read_document

if TYPE_CHECKING:
    from peril.compiler.translation import Resumed
    from peril.forecasts.comparisons import Comparison
    from peril.forecasts.final_state import Odds
    from peril.forecasts.knobs import Knob
    from peril.forecasts.replays import Replays
    from peril.forecasts.risks import Risk
    from peril.forecasts.roads import Roads
    from peril.forecasts.supplies import Supplies
    from peril.forecasts.sweeps import Solved, Sweep
    from peril.forecasts.times import Recovery, Stay

ANY_DEATH = "anyone dies"


class Scenario:
    """A party and its plan. It never changes: `then`, `changed` and `options` give new ones."""

    def __init__(self, script: Script, resumed: "Resumed | None" = None) -> None:
        self.system = script.pack.id
        self.title = script.title
        self._case = Case(script, resumed)

    def checked(self) -> "Scenario":
        """Raises now whatever error is certain to come of the plan."""
        _ = self._case.translation
        return self

    def then(self, *steps: Step) -> "Scenario":
        """A scenario with more steps at the end of the plan, such as {"wait": "3 hours"}."""
        return _scenario(self._case.then(steps)) if steps else self

    @property
    def names(self) -> Names:
        """How its ids read to people."""
        return names_of(self._case.script)

    @property
    def cast(self) -> Cast:
        """Whom its story is about."""
        return cast_of(self._case.script)

    @property
    def groups(self) -> dict[str, str]:
        """Each character's group, by name. It is blank for someone in no group."""
        return {sheet.name: sheet.group for sheet in self._case.script.party}

    @property
    def has_plan(self) -> bool:
        """Whether there is a plan to forecast. A saved game has none until it is given one."""
        return not self._case.resumed or bool(self._case.script.plan)

    @property
    def assumed(self) -> Assumptions:
        return assumptions(self._case.translation)

    @property
    def options(self) -> dict[str, "Scenario"]:
        """The plan, followed by each of the file's `options`."""
        return {name: self.then(*steps) for name, steps in self._case.script.options.items()}

    @property
    def knobs(self) -> "list[Knob]":
        """The parameters, waits, stats and rulings that bear on the plan."""
        from peril.forecasts.knobs import in_play

        return in_play(self._case)

    def changed(self, values: Mapping[str, object], outcome: str | None = None) -> "Scenario":
        """A scenario with new values for knobs, such as {"temperature.severity": 5, "Ada.hp": 40}.

        A parameter that can make no difference is refused. So is such a stat or ruling, if you give
        the `outcome` that you will ask about.
        """
        return all_changed({"": self}, values, outcome)[""]

    def run(self, seed: int | None = None, hand: Hand | None = None) -> Run:
        """Play the plan once. The same seed gives the same dice; a `hand` supplies its own."""
        seed = fresh_seed() if seed is None else seed
        return self._case.play(hand or SeededHand(seed), seed)

    def odds(
        self,
        method: Method = "auto",
        trials: int | None = None,
        seed: int | None = None,
        progress: Progress | None = None,
        points: int = 0,
        seconds: float = PATIENCE,
    ) -> "Odds":
        """How things may stand when the plan ends, and at about so many `points` on the way."""
        effort = effort_of(
            method=method, trials=trials, seed=seed, progress=progress, seconds=seconds
        )
        from peril.forecasts.final_state import odds

        return odds(self._case, effort, points)

    def replays(self, seed: int | None = None) -> "Replays":
        """A typical and a bad play, each with the seed for `run`."""
        from peril.forecasts.replays import replays

        return replays(self.run, self._case.script.pack, fresh_seed() if seed is None else seed)

    def risk(self, outcome: str = ANY_DEATH, **options: Unpack[Options]) -> "Risk":
        """The chance of an outcome, such as "anyone nhp < 20", at any time."""
        from peril.forecasts.risks import risk

        return risk(self._case, outcome, effort_of(**options))

    def how_long(
        self,
        outcome: str = ANY_DEATH,
        limit: float = 0.05,
        within: str = "30 days",
        then: Iterable[Step] = (),
        **options: Unpack[Options],
    ) -> "Stay":
        """How long the last wait can be before the risk passes the limit, counting what follows."""
        from peril.forecasts.times import how_long

        return how_long(self._case, outcome, limit, within, [*then], effort_of(**options))

    def recovery(
        self, outcome: str = "everyone fit", within: str = "180 days", **options: Unpack[Options]
    ) -> "Recovery":
        """How long the last wait must be for an outcome to come about."""
        from peril.forecasts.times import recovery

        return recovery(self._case, outcome, within, effort_of(**options))

    def travelling(self, *steps: Step) -> "Scenario":
        """A scenario whose plan ends as the party arrives. Any steps come just before that wait."""
        return _scenario(self._case.travelling(steps))

    def leaving(self, when: str) -> "Scenario":
        """A scenario put off until a date, such as "1 June". A game's is given that date."""
        return _scenario(self._case.leaving(when))

    @property
    def routes(self) -> dict[str, "Scenario"]:
        """The journey, made with each of the file's `options`."""
        return {name: self.travelling(*steps) for name, steps in self._case.script.options.items()}

    def arrival(self, points: int = 0, **options: Unpack[Options]) -> "Odds":
        """When the party arrives, which is the answer's `ending`, and in what state."""
        from peril.forecasts.final_state import odds

        return odds(
            self._case.travelling(), effort_of(**Options(seconds=A_GLANCE) | options), points
        )

    def supplies(self, limit: float = 0.05, **options: Unpack[Options]) -> "Supplies":
        """The food and water to carry, for no more than this chance of going short on the way."""
        from peril.forecasts.supplies import supplies

        return supplies(self._case.travelling(), limit, effort_of(**options))

    def sweep(
        self,
        name: str,
        values: Iterable[object] = (),
        outcome: str = ANY_DEATH,
        **options: Unpack[Options],
    ) -> "Sweep":
        """The risk at each value of a knob. A value such as "1..9" is a range."""
        from peril.forecasts.sweeps import sweep

        return sweep(self._case, name, values, outcome, effort_of(**options))

    def solve(
        self,
        name: str,
        target: float,
        outcome: str = ANY_DEATH,
        low: object = "",
        high: object = "",
        **options: Unpack[Options],
    ) -> "Solved":
        """The value of a knob at which the risk is nearest to the target."""
        from peril.forecasts.sweeps import solve

        return solve(self._case, name, target, outcome, (str(low), str(high)), effort_of(**options))


def _scenario(case: Case) -> Scenario:
    scenario = Scenario(case.script, case.resumed)
    scenario._case = case
    return scenario


def all_changed(
    plans: Mapping[str, Scenario], values: Mapping[str, object], outcome: str | None = None
) -> dict[str, Scenario]:
    """As `Scenario.changed`, for plans that are to be compared. A knob need bear on only one."""
    if not values:
        return dict(plans)
    from peril.forecasts.knobs import changed

    cases = changed({name: plan._case for name, plan in plans.items()}, values, outcome)
    return {name: _scenario(case) for name, case in cases.items()}


def compare(
    plans: Mapping[str, Scenario], outcome: str = ANY_DEATH, **options: Unpack[Options]
) -> "Comparison":
    """Each plan's risk, and how far it differs from the first plan's."""
    from peril.forecasts.comparisons import compare

    return compare(
        {name: plan._case for name, plan in plans.items()}, outcome, effort_of(**options)
    )


def compare_roads(plans: Mapping[str, Scenario], **options: Unpack[Options]) -> "Roads":
    """Ways to make a journey, weighed by what befalls the party and then by the time taken."""
    from peril.forecasts.roads import roads

    cases = {name: plan._case.travelling() for name, plan in plans.items()}
    return roads(cases, effort_of(**options))


def load_scenario(path: str | PathLike[str]) -> Scenario:
    """Read a scenario file. Raises `PerilError`, with the file and line, if anything is wrong."""
    return Scenario(read_script(read_document(Path(path)), Path(path).parent)).checked()


def parse_scenario(text: str, folder: str | PathLike[str] = ".") -> Scenario:
    """Like `load_scenario`, from YAML text. A pack's path is taken from `folder`."""
    document = parse_text(text, "<scenario>")
    return Scenario(read_script(document, Path(folder))).checked()
