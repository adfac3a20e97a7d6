"""How much food and water will see them through?

One forecast answers it. The party is given more than it could use, and each case tells how far the
stores fall. What is foraged and what is drawn from a river on the way are therefore counted.

Where a heavy load slows the party, more food makes a longer journey. Then the forecast is repeated
with the weight of the last answer, until that is enough.
"""

from dataclasses import dataclass, field, replace

from peril.compiler.forecasting import drawdown, probes
from peril.errors import TYPED
from peril.forecasts import searches, wait_ends
from peril.forecasts.answers import Answer, Row
from peril.forecasts.cases import Case
from peril.forecasts.charts import Chart, in_percent
from peril.forecasts.packing import Load, Packing
from peril.forecasts.phrases import CERTAIN, often
from peril.forecasts.survivors import NO_CHANCE
from peril.language import formulas, routes
from peril.odds.chances import Chance, Distribution, stated
from peril.odds.effort import Effort
from peril.odds.solver import solve
from peril.odds.tallies import Counting
from peril.story.grammar import listed
from peril.syntax.documents import Node

_POINTS = 60


@dataclass(frozen=True)
class Need:
    pack: int  # so much, in the game's own unit
    typical: int  # the median of what is needed
    reads: str  # what to pack, as in "42 gallons of water"
    spread: Distribution = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class Supplies(Answer):
    """What to pack. Its chances are among the cases in which the party arrives."""

    limit: float  # the chance of going short that is put up with
    stores: dict[str, Need]  # food and water; empty if they never arrive
    load: Load | None  # of those amounts
    if_unburdened: str  # what would do if the load did not slow them, where that is less
    enough_now: Chance | None  # that what they have already would do
    ending: wait_ends.Ending  # of a party that wants for nothing

    @property
    def finding(self) -> str:
        if not self.enough_now:
            return f"No amount of food and water will do. {self.ending}"
        if not (needs := _in_words(self.stores)):
            return f"They need carry no food or water. {self.ending}"
        times = round(1 / self.limit) if self.limit else 0
        is_round = times > 1 and abs(times * self.limit - 1) < 1e-9
        share = f"{times - 1:,} times in {times:,}" if is_round else stated(1 - self.limit)
        is_sure = all(need.spread.within(0, need.pack) >= CERTAIN for need in self.stores.values())
        how_often = "" if is_sure else f" {share}{'' if is_round else ' of the time'}"
        now = "never enough" if not self.enough_now.chance else f"enough {often(self.enough_now)}"
        return (
            f"With {needs}, they arrive without going short{how_often}. "
            f"{self._warning}What they have now is {now}. {self.ending}"
        )

    @property
    def _warning(self) -> str:
        if not (load := self.load) or load.pounds <= load.limit:
            return ""
        said = f"That weighs {load.pounds:,} pounds, and they can carry only {load.limit:,}, so"
        if not load.is_weighed:
            return (
                f"{said} they need more animals, a vehicle or somewhere to restock. "
                "The load does not slow them, as the ruling 'weigh stores' is off. "
            )
        said += " they go at half speed until it is lighter. These figures allow for that. "
        return said + f"If they could carry it all, {self.if_unburdened} would do. " * bool(
            self.if_unburdened
        )

    def table(self) -> list[Row]:
        rows = ((name, need.pack, need.typical) for name, need in self.stores.items())
        return [("store", "to pack", "typically needed"), *rows]

    def chart(self) -> Chart:
        most = max((need.spread.quantile(0.995) for need in self.stores.values()), default=0) + 1
        amounts = sorted({most * n // _POINTS for n in range(_POINTS + 1)})
        series = [
            in_percent(name, [self.basis.estimate(need.spread.within(0, n)) for n in amounts])
            for name, need in self.stores.items()
        ]
        return Chart("The chance that so much is enough", "amount packed", amounts, series)


def supplies(case: Case, limit: float, effort: Effort) -> Supplies:
    """The case's plan ends in the wait for their arrival."""
    searches.check_share(limit)
    packing = Packing(case)
    light = _needs(packing, packing.unburdened(), limit, effort)
    if not light.stores:
        return light
    packed = _amounts(light)
    if not (load := packing.load(packed, effort)).is_weighed:
        return replace(light, load=load)

    def carrying(amounts: dict[str, int] | None) -> Supplies:
        again = replace(effort, seconds=effort.seconds / 2).for_step(1, 1)
        found = _needs(packing, packing.burdened(amounts), limit, again)
        if "interrupted" in (light.basis.ended, found.basis.ended):
            raise KeyboardInterrupt
        return found

    while (heavy := carrying(packed)).stores:
        more = {name: max(amount, packed[name]) for name, amount in _amounts(heavy).items()}
        if more == packed:
            stores = {n: _need(packing, n, packed[n], e.spread) for n, e in heavy.stores.items()}
            return replace(
                heavy,
                stores=stores,
                load=packing.load(packed, effort),
                if_unburdened=_in_words(light.stores) * (packed != _amounts(light)),
                enough_now=carrying(None).enough_now or NO_CHANCE,
            )
        packed = more
    return heavy


def _amounts(answer: Supplies) -> dict[str, int]:
    return {name: need.pack for name, need in answer.stores.items()}


def _in_words(stores: dict[str, Need]) -> str:
    return listed([need.reads for need in stores.values() if need.pack])


def _need(packing: Packing, name: str, amount: int, spread: Distribution) -> Need:
    return Need(amount, spread.quantile(0.5), packing.in_words(name, amount), spread)


def _needs(packing: Packing, case: Case, limit: float, effort: Effort) -> Supplies:
    """What is used in a case that has plenty."""
    kept, reader = packing.stores, packing.reader
    translation = case.translation
    levels = [
        formulas.formula(Node(f"floor({drawdown.PARTS} * ({level} if {level} else 0))", TYPED))
        for level in map(routes.STORES.get, kept)
    ]
    probe = drawdown.Drawdown(levels, packing.plenty, translation.vigils[-1])
    survey = probe.survey(reader, len(case.script.plan) - 1)
    survey = survey._replace(shared={**survey.shared, **wait_ends.outputs(translation)})
    counting = Counting([translation.build.party.seats[reader]])
    basis, (seen,) = solve(probes.surveyed(translation, survey), counting, effort)
    ending = wait_ends.ending(case, seen, basis)
    answer = Supplies(
        basis=basis,
        already_dead=case.dead,
        limit=limit,
        stores={},
        load=None,
        if_unburdened="",
        enough_now=None,
        ending=ending,
    )
    if not (arrives := ending.met.chance):
        return answer
    cases = {
        divmod(code, drawdown.BASE)[::-1]: chance / arrives
        for code, chance in seen[drawdown.NEEDS].chances.items()
        if code >= 0
    }
    spreads = [_one_store(cases, place) for place in range(len(kept))]
    amounts = _least_for_all(cases, spreads, 1 - limit)
    stores = {
        name: _need(packing, name, amount, spread)
        for name, amount, spread in zip(kept, amounts, spreads, strict=True)
    }
    among = replace(basis, trials=basis.trials and round(basis.trials * arrives))
    enough = among.estimate(min(1, seen[drawdown.ENOUGH].within(1, 1) / arrives))
    return replace(answer, stores=stores, enough_now=enough)


def _one_store(cases: dict[tuple[int, int], float], place: int) -> Distribution:
    chances = dict.fromkeys(sorted({needs[place] for needs in cases}), 0.0)
    for needs, chance in cases.items():
        chances[needs[place]] += chance
    return Distribution(chances)


def _least_for_all(
    cases: dict[tuple[int, int], float], spreads: list[Distribution], wanted: float
) -> list[int]:
    """Each store is made equally sure, until all of them last together as often as is wanted."""
    shares = sorted({spread.within(0, need) for spread in spreads for need in spread.chances})
    for share in (share for share in shares if share >= wanted - 1e-9):
        amounts = [spread.quantile(share - 1e-9) for spread in spreads]
        lasting = (p for needs, p in cases.items() if all(map(int.__le__, needs, amounts)))
        if sum(lasting) >= wanted - 1e-9:
            return amounts
    return [max(spread.chances) for spread in spreads]
