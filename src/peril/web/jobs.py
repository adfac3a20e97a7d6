"""What the worker processes do. Each job takes the game, and gives plain data."""

import json
import os
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from peril import Game, PerilError, Scenario, homebrew
from peril.drafts import Affliction
from peril.forecasts.answers import Answer
from peril.forecasts.final_state import Odds
from peril.forecasts.levelling import levelled
from peril.forecasts.survivors import NOTICEABLE
from peril.homebrew.own.trials import Trial, Tuned
from peril.language.routes import LEG_BOOKKEEPING
from peril.reference.stat_blocks import StatBlock
from peril.scenario import ANY_DEATH
from peril.story.crowds import Crowd
from peril.story.names import names_in

Step: TypeAlias = Mapping[str, Any]

_SEED = 1  # the same each time, so that a figure moves only when something has changed
_POINTS, _REMEMBERED = 24, 16
_GLANCE = 0.4  # seconds of sampling, for a risk that follows a form as it is typed
_ROUGH_TRIALS = 2_400  # which give any chance to 2 points
_FEW_JOURNEYS = 600  # and these to 4


@lru_cache(2)
def _opened(path: Path, _seed: int) -> Game:
    return Game(path)


@cache
def _give_way() -> None:
    """A worker runs at a lower priority, so that the table stays quick when the cores are busy."""
    if hasattr(os, "nice"):
        os.nice(5)


def carry_out(game: tuple[Path, int], job: Callable[..., Any], *request: object) -> Any:
    _give_way()
    try:
        return job(_opened(*game), *request)
    except PerilError as error:
        return error


def get_ready(game: Game) -> str:
    """This job starts a worker and loads the pack, so that the first forecast need not."""
    return game.pack.id


class Checked(NamedTuple):
    text: str
    problems: list[homebrew.Problem]
    is_sound: bool
    rules: dict[str, bool]  # those that it adds or changes, and whether each is an affliction
    titles: dict[str, str]  # of those rules


def check(game: Game, text: str) -> Checked:
    draft = homebrew.Draft(text, game)
    pack = draft.pack
    rules = {name: bool(pack.rules[name].affliction) for name in draft.rules} if pack else {}
    titles = {name: names_in(pack).label(name) for name in rules} if pack else {}
    return Checked(text, draft.problems, draft.is_sound, rules, titles)


UNTIL_ARRIVAL = "until arrival"
LEAVING = "leaving"  # the key of a step that only gives a plan its date
OF_THE_ROAD = ("arrival", "supplies")  # the kinds of question that look as far as that


class Question(NamedTuple):
    limit: float = 0.05
    kind: str = "odds"
    span: str = "1 day"
    outcome: str = ANY_DEATH
    within: str = "30 days"

    @property
    def ahead(self) -> str:
        if self.kind in OF_THE_ROAD:
            return UNTIL_ARRIVAL
        return self.span if self.kind == "odds" else self.within


class Dial(NamedTuple):
    """A knob, without the means to turn it."""

    name: str
    label: str
    type: str
    value: str
    choices: tuple[str, ...]
    low: str
    high: str
    about: str
    who: str
    rule: str
    usual: str
    remark: str


class Answered(NamedTuple):
    answer: Answer | PerilError
    dials: list[Dial]


def forecast(
    game: Game,
    plans: list[Sequence[Step]],
    question: Question,
    changes: dict[str, str],
    in_full: bool = False,
) -> list[Answered]:
    """Unless it is wanted `in_full`, a journey or a moved slider is answered roughly at first."""
    is_hurried = bool(changes) or question.ahead == UNTIL_ARRIVAL
    asked = (game, game.revision, question, is_hurried and not in_full)
    found = [_answered(*asked, json.dumps(plan), (*changes.items(),)) for plan in plans]
    level = levelled({n: a for n, (a, _) in enumerate(found) if isinstance(a, Answer)})
    return [Answered(level.get(n, answer), dials) for n, (answer, dials) in enumerate(found)]


def foresee_the_road(game: Game) -> None:
    """Works out when they arrive, so that it is at hand if asked before the game changes."""
    forecast(game, [()], Question(kind="arrival"), {})


def is_rough(answers: list[Answered]) -> bool:
    return any(isinstance(a, Answer) and a.basis.ended == "trials" for a, _ in answers)


@lru_cache(_REMEMBERED)
def _planned(game: Game, _revision: int, plan: str, span: str) -> Scenario:
    steps = json.loads(plan)
    scenario = game.scenario()
    for step in (step for step in steps if LEAVING in step):
        scenario = scenario.leaving(step[LEAVING])
    steps = [step for step in steps if LEAVING not in step]
    if span == UNTIL_ARRIVAL:
        return scenario.travelling(*steps)
    return scenario.then(*steps, {"wait": span})


@lru_cache(_REMEMBERED)
def _answered(
    game: Game,
    revision: int,
    question: Question,
    roughly: bool,
    plan: str,
    changes: tuple[tuple[str, str], ...],
) -> Answered:
    """Answers are kept, so changing one plan leaves the others, and a slider moves back at once."""
    dials: dict[str, Dial] = {}
    answer: Answer | PerilError
    try:
        span = question.ahead
        scenario = _planned(game, revision, plan, span)
        crowd = Crowd.among(scenario.groups)
        unwanted = ("wait", *LEG_BOOKKEEPING)
        for knob in (k for k in scenario.knobs if k.name not in unwanted and k.who not in crowd):
            dials[knob.name] = Dial(*(getattr(knob, field) for field in Dial._fields))
        scenario = scenario.changed({name: value for name, value in changes if name in dials})
        if question.kind == "how-long":
            answer = scenario.how_long(question.outcome, question.limit, span, seed=_SEED)
        elif question.kind == "recovery":
            answer = scenario.recovery(within=span, seed=_SEED)
        elif question.kind == "supplies":
            answer = scenario.supplies(question.limit, seed=_SEED)
        else:
            few = _FEW_JOURNEYS if span == UNTIL_ARRIVAL else _ROUGH_TRIALS
            trials = few if roughly and not crowd else None
            answer = scenario.odds(trials=trials, seed=_SEED, points=_POINTS)
    except PerilError as error:
        answer = error
    return Answered(answer, [*dials.values()])


class Risked(NamedTuple):
    span: str
    odds: Odds  # with the steps and any new homebrew
    usual: Odds  # with neither

    @property
    def tells(self) -> bool:
        """Whether the steps have yet made any difference to anyone's tracks."""
        return any(
            abs(track.mean - self.usual.characters[who].tracks[name].mean) >= NOTICEABLE
            for who, fate in self.odds.characters.items()
            if who in self.usual.characters
            for name, track in fate.tracks.items()
            if name in self.usual.characters[who].tracks
        )


def risk(game: Game, steps: list[Step], spans: list[str], text: str | None) -> Risked:
    """The first span that shows harm is used, since a slow hazard looks safe for an hour."""
    source = game if text is None else game.preview(text=text)
    for span in spans:
        if (risked := _risked(game, source.scenario(*steps, {"wait": span}), span)).tells:
            break
    return risked


def _risked(game: Game, scenario: Scenario, span: str) -> Risked:
    odds = scenario.odds(seed=_SEED, seconds=_GLANCE)
    return Risked(span, odds, _left_alone(game, game.revision, span))


def blocks_of_draft(game: Game, draft: Affliction, was: str) -> tuple[list[StatBlock], list[str]]:
    """With what the edit would do to those who have the rule."""
    trial = Trial(game, draft, was)
    return trial.stat_blocks(), trial.consequences


def risk_of_draft(game: Game, draft: Affliction, was: str, span: str) -> Risked:
    return _risked(game, Trial(game, draft, was).exposed(span), span)


def tune(game: Game, draft: Affliction, was: str, chance: float, outcome: str, span: str) -> Tuned:
    return Trial(game, draft, was).tuned(chance, outcome, span)


@lru_cache(_REMEMBERED)
def _left_alone(game: Game, revision: int, span: str) -> Odds:
    return _planned(game, revision, "[]", span).odds(seed=_SEED, seconds=_GLANCE)
