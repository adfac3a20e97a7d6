"""The commands that look ahead, from a scenario or from a saved game, which they leave alone."""

from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from time import process_time
from typing import TYPE_CHECKING, Annotated, NamedTuple

import peril
from peril.cli.inputs import (
    File,
    For,
    PlanOption,
    Set,
    Then,
    amended,
    on_the_road,
    opened,
    share_of,
    steps_in,
    timed,
    ways_to_travel,
)
from peril.cli.options import AsJson, GameFile, Replace, Seed, Verbose, pairs_of
from peril.cli.signatures import Argument, Option
from peril.cli.terminal import print_json, progress_bar
from peril.errors import PerilError
from peril.odds.effort import A_GLANCE, PATIENCE, Options, fresh_seed
from peril.run import check_playable
from peril.scenario import ANY_DEATH, all_changed

if TYPE_CHECKING:
    from peril.forecasts.answers import Answer

_POINTS = 24
_PROMPTLY, _HURRIED = 2.5, 1.4  # seconds


class Way(StrEnum):
    auto = "auto"
    exact = "exact"
    sample = "sample"


class Count(StrEnum):
    group = "group"
    place = "place"


Method = Annotated[Way, Option(help="auto is exact when that is quick.")]
Trials = Annotated[int | None, Option(help="By default, 40,000 or what fits in two seconds.")]
Outcome = Annotated[
    str, Option("--of", help="The outcome: 'everyone dies', 'Ada hp < 10 at the end'.")
]
Save = Annotated[
    list[Path] | None, Option(help="Write the chart as .png or .svg, or the table as .csv.")
]
Within = Annotated[str, Option(help="How far ahead to look.")]


class _Asking(NamedTuple):
    """The options that every question has."""

    way: Way
    trials: int | None
    seed: int | None
    save: list[Path] | None
    replace: bool
    as_json: bool

    def answer(self, scenario: peril.Scenario, ask: "Callable[[Options], Answer]") -> None:
        from peril.cli.answers import show
        from peril.forecasts.answers import check_destination

        paths = dict.fromkeys(self.save or ())
        for path in paths:
            check_destination(path, self.replace)
        # Starting up and reading a large scenario come out of the time for sampling.
        seconds = min(PATIENCE, max(_HURRIED, _PROMPTLY - process_time()))
        options = Options(method=self.way.value, trials=self.trials, seed=self.seed)
        with progress_bar() as progress:
            answer = ask(options | {"progress": progress, "seconds": seconds})
        for path in paths:
            answer.save(path, self.replace)
        if self.as_json:
            print_json(answer.to_dict())
        else:
            show(scenario, answer)


def run(
    file: File = None,
    then: Then = None,
    length: For = None,
    values: Set = None,
    option: PlanOption = None,
    seed: Seed = None,
    verbose: Verbose = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Play a scenario and tell its story, or try out what might happen next in a game.

    Example: peril run examples/5e-blizzard.yaml --seed 1 --verbose
    """
    from peril.cli import stories

    scenario = timed(amended(opened(file, game), then, length, values, option))
    check_playable(len(scenario.groups))
    played = scenario.run(seed)
    if as_json:
        print_json(played.to_dict())
    else:
        stories.show_run(scenario, played, verbose)


def odds(
    file: File = None,
    then: Then = None,
    length: For = None,
    values: Set = None,
    option: PlanOption = None,
    curves: Annotated[bool, Option("--curves", help="Chart the risks over time.")] = False,
    curve: Annotated[str | None, Option(help="Chart this track or condition.")] = None,
    by: Annotated[Count | None, Option(help="Chart a crowd by group or by place.")] = None,
    replays: Annotated[
        bool, Option("--replays", help="Find seeds for a typical and a bad run.")
    ] = False,
    method: Method = Way.auto,
    trials: Trials = None,
    seed: Seed = None,
    save: Save = None,
    replace: Replace = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """What happens? Each outcome's chance, and what does the killing.

    Examples: peril odds examples/5e-blizzard.yaml --curves; peril odds --for 3h
    """
    scenario = timed(amended(opened(file, game), then, length, values, option))
    points = _POINTS if curves or curve or by else 0
    if replays:
        check_playable(len(scenario.groups))
    seed = fresh_seed() if seed is None else seed

    def ask(options: Options) -> "Answer":
        found = scenario.odds(points=points, **options).charting(curve, by and by.value)
        if replays and found.basis.ended != "interrupted":
            with suppress(KeyboardInterrupt):
                return found.with_replays(scenario.replays(seed))
        return found

    _Asking(method, trials, seed, save, replace, as_json).answer(scenario, ask)


def risk(
    file: File = None,
    outcome: Outcome = ANY_DEATH,
    then: Then = None,
    length: For = None,
    values: Set = None,
    option: PlanOption = None,
    method: Method = Way.auto,
    trials: Trials = None,
    seed: Seed = None,
    save: Save = None,
    replace: Replace = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """The chance of one outcome.

    Example: peril risk examples/5e-blizzard.yaml --of 'anyone exhaustion >= 3'
    """
    scenario = timed(amended(opened(file, game), then, length, values, option, outcome))
    asking = _Asking(method, trials, seed, save, replace, as_json)
    asking.answer(scenario, lambda o: scenario.risk(outcome, **o))


def how_long(
    file: File = None,
    outcome: Outcome = ANY_DEATH,
    limit: Annotated[str, Option(help="The most risk that you will take.")] = "5%",
    then: Then = None,
    afterwards: Annotated[
        list[str] | None, Option(help="Steps after the stay, for harm that comes late.")
    ] = None,
    within: Within = "30 days",
    values: Set = None,
    option: PlanOption = None,
    method: Method = Way.auto,
    trials: Trials = None,
    seed: Seed = None,
    save: Save = None,
    replace: Replace = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """How long can we stay before the risk passes a limit?

    Example: peril how-long examples/5e-blizzard.yaml --limit 5%
    """
    scenario = amended(
        opened(file, game), then, None, values, option, None if afterwards else outcome
    )
    asked = outcome, share_of(limit), within, steps_in(afterwards)
    asking = _Asking(method, trials, seed, save, replace, as_json)
    asking.answer(scenario, lambda o: scenario.how_long(*asked, **o))


def when_fit(
    file: File = None,
    outcome: Outcome = "everyone fit",
    then: Then = None,
    within: Within = "180 days",
    values: Set = None,
    option: PlanOption = None,
    method: Method = Way.auto,
    trials: Trials = None,
    seed: Seed = None,
    save: Save = None,
    replace: Replace = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """When is everyone fit again?

    Example: peril when-fit --then 'move: hut'
    """
    scenario = amended(opened(file, game), then, None, values, option, outcome)
    asking = _Asking(method, trials, seed, save, replace, as_json)
    asking.answer(scenario, lambda o: scenario.recovery(outcome, within, **o))


def compare(
    files: Annotated[
        list[Path] | None,
        Argument(help="Scenarios, or one with options. Left out, the game."),
    ] = None,
    plan: Annotated[
        list[str] | None, Option(metavar="NAME=STEPS", help="One way to go on.")
    ] = None,
    outcome: Outcome = ANY_DEATH,
    then: Then = None,
    length: For = None,
    values: Set = None,
    method: Method = Way.auto,
    trials: Trials = None,
    seed: Seed = None,
    save: Save = None,
    replace: Replace = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Which plan is better?

    Example: peril compare --plan 'push on=' --plan 'dig in=move: snow-hole' --for 12h
    """
    starts = {str(file): opened(file, game) for file in files or ()} or {"": opened(None, game)}
    (_, first), *others = starts.items()
    if others and plan:
        raise PerilError("compare several files, or several plans for one, but not both at once")
    typed = {name.strip(): first.then(*steps_in([text])) for name, text in pairs_of(plan).items()}
    ways = starts if others else typed or first.options
    plans = {name: timed(amended(way, then, length, None)) for name, way in ways.items()}
    plans = all_changed(plans, pairs_of(values, by_last=True), outcome)
    asking = _Asking(method, trials, seed, save, replace, as_json)
    asking.answer(first, lambda o: peril.compare(plans, outcome, **o))


def sweep(
    file: File = None,
    vary: Annotated[
        str, Option(metavar="NAME[=VALUES]", help="As in severity=1..9 or wait=1h,2h,4h.")
    ] = "",
    outcome: Outcome = ANY_DEATH,
    target: Annotated[
        str | None, Option(help="Find the value that gives this chance, such as 10%.")
    ] = None,
    then: Then = None,
    length: For = None,
    values: Set = None,
    option: PlanOption = None,
    method: Method = Way.auto,
    trials: Trials = None,
    seed: Seed = None,
    save: Save = None,
    replace: Replace = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """What should I set? Without --vary, it lists what can be varied.

    Example: peril sweep examples/5e-blizzard.yaml --vary wait --target 10%
    """
    scenario = timed(amended(opened(file, game), then, length, values, option, outcome))
    if not vary:
        from peril.cli.searches import show_knobs

        show_knobs(scenario, as_json)
        return
    name, _, given = vary.partition("=")

    def ask(options: Options) -> "Answer":
        if target is None:
            return scenario.sweep(name, given.split(",") if given else (), outcome, **options)
        low, dots, high = given.partition("..")
        if given and not dots:
            raise PerilError(f"with --target, give a range such as {name}=1..9, or no values")
        return scenario.solve(name, share_of(target), outcome, low, high, **options)

    _Asking(method, trials, seed, save, replace, as_json).answer(scenario, ask)


def arrival(
    file: File = None,
    plan: Annotated[
        list[str] | None, Option(metavar="NAME=STEPS", help="One way to make the journey.")
    ] = None,
    vary: Annotated[
        str, Option(metavar="NAME=VALUES", help="Values to compare, as in pace=slow,normal,fast.")
    ] = "",
    leaving: Annotated[
        list[str] | None, Option(metavar="DATE", help="A date to set out on. Repeat it to compare.")
    ] = None,
    then: Then = None,
    values: Set = None,
    option: PlanOption = None,
    curves: Annotated[bool, Option("--curves", help="Chart the risks over time.")] = False,
    method: Method = Way.auto,
    trials: Trials = None,
    seed: Seed = None,
    save: Save = None,
    replace: Replace = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """When do they arrive, and in what state? Or which route, pace or month is safer?

    Examples: peril arrival; peril arrival --vary pace=slow,normal,fast
    """
    ways = ways_to_travel(
        on_the_road(opened(file, game), then, option), plan, vary, leaving, option
    )
    ways = all_changed(ways, pairs_of(values, by_last=True), ANY_DEATH)
    first, *others = ways.values()
    asking = _Asking(method, trials, seed, save, replace, as_json)
    if others:
        asking.answer(first, lambda o: peril.compare_roads(ways, **o))
    else:
        asking.answer(first, lambda o: first.arrival(_POINTS * curves, **o | {"seconds": A_GLANCE}))


def supplies(
    file: File = None,
    limit: Annotated[str, Option(help="The chance of going short that you will take.")] = "5%",
    then: Then = None,
    values: Set = None,
    option: PlanOption = None,
    method: Method = Way.auto,
    trials: Trials = None,
    seed: Seed = None,
    save: Save = None,
    replace: Replace = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """How much food and water will see them through the journey?

    Example: peril supplies --limit 5%
    """
    scenario = amended(on_the_road(opened(file, game), then, option), None, None, values)
    asking = _Asking(method, trials, seed, save, replace, as_json)
    asking.answer(scenario, lambda o: scenario.supplies(share_of(limit), **o))
