"""Which of several plans is better, and by how much.

The plans are weighed by one measure after another, the gravest first. Each measure puts aside
those that are clearly worse than the best, and the next has a say only among the rest.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple, TypeVar

from peril.forecasts.answers import Answer, with_interval
from peril.forecasts.dangers import Danger, dangers, ending, harm_to, level, mean_of, track_dangers
from peril.forecasts.final_state import Odds
from peril.forecasts.phrases import RARE, figure, often, roughly
from peril.forecasts.risks import Risk
from peril.forecasts.survivors import NO_CHANCE
from peril.forecasts.times import Recovery, Stay
from peril.forecasts.turnouts import margin
from peril.forecasts.wait_ends import Ending
from peril.odds.chances import Chance
from peril.story.grammar import capital, listed

_Answer = TypeVar("_Answer", bound=Answer)
_ROUNDING = 1e-9
_SLIGHT = 0.05  # Short of death, a danger that is less by this share of itself is no less.
_NEARLY = 0.02  # A sampled median is taken to be good to this share of itself.


class _Measure(NamedTuple):
    sizes: Mapping[str, Chance]  # by plan, with their intervals; the less the better
    # Of some plans, with the worst first: a clause for that one, and a figure for each other.
    told: Callable[[Sequence[str]], Sequence[str]]
    least: float = _ROUNDING  # a smaller difference does not count

    def best_of(self, plans: Sequence[str]) -> list[str]:
        best = min((self.sizes[plan] for plan in plans), key=lambda size: size.chance)
        gaps = {plan: self.sizes[plan].minus(best) for plan in plans}
        return [
            plan for plan, gap in gaps.items() if gap.low < _ROUNDING or gap.chance < self.least
        ]

    def sentence(self, plans: Sequence[str]) -> str:
        plans = sorted(plans, key=lambda plan: -self.sizes[plan].chance)
        alike: dict[str, list[str]] = {}
        for plan, said in zip(plans, self.told(plans), strict=True):
            alike.setdefault(said, []).append(plan)
        parts = (f"with {listed(own, 'or')}, {said}" for said, own in alike.items())
        return f"{capital('; '.join(parts))}."


def better_plan(answers: Mapping[str, Answer], odds: Mapping[str, Odds] | None = None) -> str:
    """The answers are to one question. If they are risks, `odds` may break a tie between them."""
    if risks := _those(answers, Risk):
        measures = [_risk(risks), *_harms(odds or {})]
        return _weighed([*answers], measures, _alike(risks), risks, _arrivals(odds or {}))
    if stays := _those(answers, Stay):
        return _weighed([*answers], [_stay(stays)])
    if recoveries := _those(answers, Recovery):
        return _weighed([*answers], _recovery(recoveries))
    if not (odds := _those(answers, Odds)):
        return ""
    measures = [*_deaths(odds), *_harms(odds)]
    return _weighed([*answers], measures, _nobody_dies(odds), None, _arrivals(odds))


def is_tied(risks: Mapping[str, Risk]) -> bool:
    return len(_risk(risks).best_of([*risks])) > 1


def _those(answers: Mapping[str, Answer], kind: type[_Answer]) -> dict[str, _Answer]:
    return {plan: each for plan, each in answers.items() if isinstance(each, kind)}


def _weighed(
    plans: list[str],
    measures: Iterable[_Measure],
    alike: str = "",
    risks: Mapping[str, Risk] | None = None,
    arrivals: Mapping[str, Ending] | None = None,
) -> str:
    """The verdict on some plans.

    Among journeys, the time taken decides last, and is told even if it has not decided.
    """
    left, said = plans, [alike]
    for measure in measures:
        if len(best := measure.best_of(left)) < len(left):
            said.append(measure.sentence(left))
            left = best
    is_slower = False
    if arrivals and len(quickest := (time := _time_taken(arrivals)).best_of(plans)) < len(plans):
        said.append(time.sentence(plans))
        left = time.best_of(left)
        is_slower = left[0] not in quickest
    if left == plans:
        lead = "Nothing tells the plans apart."
    elif risks and next(iter(risks.values())).said.is_feared is None:
        lead = ""
    elif left[1:]:
        lead = f"{_opening(listed(left))} are best, and nothing tells them apart."
    elif is_slower:
        lead = f"{_opening(left[0])} is {'safest' if plans[2:] else 'safer'}, but slower."
    else:
        lead = f"{_opening(left[0])} is {'best' if plans[2:] else 'better'}."
    return " ".join(filter(None, (lead, *said)))


def _opening(plans: str) -> str:
    """A plan that goes by its file's name keeps its spelling."""
    return plans if "." in plans else capital(plans)


def _either_way(plans: Mapping[str, object]) -> str:
    return "either way" if len(plans) == 2 else "with any of them"


def _nobody_dies(plans: Mapping[str, Odds]) -> str:
    is_safe = not any(odds.anyone_dies.chance for odds in plans.values())
    return f"Nobody dies {_either_way(plans)}." * is_safe


def _alike(risks: Mapping[str, Risk]) -> str:
    """What the plans have in common, if their risks are no different."""
    first = next(iter(risks.values()))
    if len(_risk(risks).best_of([*risks])) < len(risks):
        return ""
    if not any(risk.chance for risk in risks.values()):
        nobody = first.is_of_any_death
        said = "Nobody dies" if nobody else f"It never happens that {first.said.clause},"
        return f"{said} {_either_way(risks)}."
    said = first.crowd.in_words(briefly=True) if first.crowd else first.how_often
    return f"{said} {_either_way(risks)}{', or nearly' * (first.low < first.high)}."


def _measure(
    sizes: Mapping[str, Chance], clause: Callable[[str], str], brief: Callable[[str], str]
) -> _Measure:
    return _Measure(sizes, lambda plans: [clause(plans[0]), *map(brief, plans[1:])])


def _chances(clause: str, chances: Mapping[str, Chance], is_hoped: bool = False) -> _Measure:
    # Chances that clearly differ must not be rounded until they read the same.
    pairs = combinations(chances.values(), 2)
    is_fine = any(often(a) == often(b) and _differ(a, b) for a, b in pairs)

    def brief(plan: str) -> str:
        return f"{chances[plan].chance:.2%}" if is_fine else often(chances[plan], briefly=True)

    def in_full(plan: str) -> str:
        if not (chance := chances[plan]).chance:
            return f"it never happens that {clause}"
        return f"{clause} {brief(plan)} of the time" if is_fine else f"{clause} {often(chance)}"

    sizes = {plan: _negated(each) if is_hoped else each for plan, each in chances.items()}
    return _measure(sizes, in_full, brief)


def _differ(one: Chance, other: Chance) -> bool:
    gap = one.minus(other)
    return gap.low >= _ROUNDING or gap.high <= -_ROUNDING


def _head_counts(
    verb: str, means: Mapping[str, Chance], people: Mapping[str, int], is_hoped: bool = False
) -> _Measure:
    return _measure(
        {plan: _negated(mean) if is_hoped else mean for plan, mean in means.items()},
        lambda plan: f"about {figure(means[plan].chance)} of {people[plan]:,} {verb}",
        lambda plan: figure(mean) if (mean := means[plan].chance) else "none",
    )


def _negated(size: Chance) -> Chance:
    return Chance(-size.chance, -size.high, -size.low)


def _total(sizes: Iterable[Chance]) -> Chance:
    """The sum of some sizes. Its interval is the widest possible, as people's fates may be tied."""
    return Chance(*map(sum, zip(*map(with_interval, (NO_CHANCE, *sizes)), strict=True)))


def _risk(risks: Mapping[str, Risk]) -> _Measure:
    said = next(iter(risks.values())).said
    crowds = {plan: risk.crowd for plan, risk in risks.items() if risk.crowd}
    if len(crowds) < len(risks):
        chances = {plan: risk.of_party for plan, risk in risks.items()}
        return _chances(said.clause, chances, said.is_feared is False)
    means = {
        plan: Chance(crowd.expected, crowd.expected - reach, crowd.expected + reach)
        for plan, crowd in crowds.items()
        for reach in [margin(crowd.standard_error(risks[plan].trials))]
    }
    people = {plan: crowd.people for plan, crowd in crowds.items()}
    return _head_counts(said.verb, means, people, said.is_feared is False)


def _deaths(plans: Mapping[str, Odds]) -> Iterator[_Measure]:
    if not any(odds.is_deadly for odds in plans.values()):
        yield _chances("someone dies", {plan: odds.anyone_dies for plan, odds in plans.items()})


def _harms(plans: Mapping[str, Odds]) -> Iterator[_Measure]:
    """The measures of harm, in the order that they count: how many die, and then each danger."""
    dead = {
        plan: mean_of(odds.everyone.dead, odds.trials)
        if odds.everyone
        else _total(fate.dies for fate in odds.characters.values())
        for plan, odds in plans.items()
    }
    if dead:
        yield _head_counts("die", dead, {plan: odds.people for plan, odds in plans.items()})
    if arrivals := _arrivals(plans):
        never = {plan: end.unmet for plan, end in arrivals.items()}
        yield _chances("they fail to arrive", never)._replace(least=RARE)
    own = {plan: dangers(odds) for plan, odds in plans.items()}
    found = sorted((d for each in own.values() for d in each.values()), key=lambda d: d.rank)
    routine = {danger.id for danger in found if danger.is_routine}
    found += (danger for odds in plans.values() for danger in track_dangers(odds))
    for name, like in {d.id: d for d in found if d.id not in routine}.items():
        each = {plan: own[plan].get(name, like._replace(sizes={})) for plan in plans}
        if like.gravity is None:  # what one plan heals and another does not is a difference too
            each = {plan: like._replace(sizes=harm_to(odds, name)) for plan, odds in plans.items()}
        sizes = {plan: _total(danger.sizes.values()) for plan, danger in each.items()}
        least = max(like.least, _SLIGHT * max(abs(size.chance) for size in sizes.values()))
        yield _Measure(sizes, partial(_whom_it_befalls, plans, each), least)


def _whom_it_befalls(
    odds: Mapping[str, Odds], each: Mapping[str, Danger], plans: Sequence[str]
) -> list[str]:
    """A danger in each plan, told of the character to whom the choice matters most."""
    worst, best = each[plans[0]], each[plans[-1]]
    gaps = {
        name: worst.sizes.get(name, NO_CHANCE).chance - best.sizes.get(name, NO_CHANCE).chance
        for name in (*worst.sizes, *best.sizes)
    }
    who = max(gaps, key=gaps.__getitem__)
    recovers = any(each[plan].sizes.get(who, NO_CHANCE).chance < 0 for plan in plans)
    if recovers and all(who in odds[plan].characters for plan in plans):
        first, *others = (odds[plan] for plan in plans)
        return [ending(first, worst.id, who), *(level(other, worst.id, who) for other in others)]
    return [worst.told(odds[plans[0]], [who]), *(each[p].size(who, True) for p in plans[1:])]


def _arrivals(plans: Mapping[str, Odds]) -> dict[str, Ending]:
    """How each plan's journey ends. It is empty unless every plan waits for the party to arrive."""
    ends = {p: odds.ending for p, odds in plans.items() if odds.ending and odds.ending.is_arrival}
    return ends if len(ends) == len(plans) else {}


def _time_taken(arrivals: Mapping[str, Ending]) -> _Measure:
    def size(end: Ending) -> Chance:
        seconds = end.median.takes if end.median else end.longest + 1
        return Chance(seconds, seconds, seconds)

    def length(plan: str) -> str:
        median = arrivals[plan].median
        return roughly(median.takes) if median else "for ever"

    sizes = {plan: size(end) for plan, end in arrivals.items()}
    least = max(_SLIGHT * min(size.chance for size in sizes.values()), _ROUNDING)
    measure = _measure(sizes, lambda plan: f"the journey typically takes {length(plan)}", length)
    return measure._replace(least=least)


def _stay(stays: Mapping[str, Stay]) -> _Measure:
    def size(stay: Stay) -> Chance:
        ends = (stay.seconds, stay.low, stay.high)
        return _negated(Chance(*(stay.within + 1 if end is None else end for end in ends)))

    sizes = {plan: size(stay) for plan, stay in stays.items()}
    return _measure(sizes, lambda p: f"they can stay {stays[p].length}", lambda p: stays[p].length)


def _recovery(plans: Mapping[str, Recovery]) -> Iterator[_Measure]:
    """Being fit at all comes before being fit soon."""
    first = next(iter(plans.values()))
    clause = f"{first.said.clause} within {roughly(first.within)}"
    chances = {plan: each.party.chance for plan, each in plans.items()}
    yield _chances(clause, chances, is_hoped=True)._replace(least=_NEARLY)

    def size(each: Recovery) -> Chance:
        median = each.within + 1 if each.party.median is None else each.party.median
        reach = _NEARLY * median * bool(each.trials)
        return Chance(median, median - reach, median + reach)

    def after(plan: str) -> str:
        median = plans[plan].party.median
        return "later, or never" if median is None else f"after {roughly(median)}"

    sizes = {plan: size(each) for plan, each in plans.items()}
    yield _measure(sizes, lambda plan: f"{first.said.clause} typically {after(plan)}", after)
