"""How much food and water will see them through?

One forecast answers it. The party is given more than it could use, and each case tells how far the
stores fall. What is foraged and what is drawn from a river on the way are therefore counted.
"""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from peril.compiler.forecasting import drawdown, probes
from peril.errors import TYPED, PerilError
from peril.forecasts import searches, wait_ends
from peril.forecasts.answers import Answer, Row
from peril.forecasts.cases import Case, Step
from peril.forecasts.charts import Chart, in_percent
from peril.forecasts.phrases import CERTAIN, often
from peril.language import formulas, routes
from peril.language.pack import Pack
from peril.machine.ir import Output
from peril.odds.chances import Chance, Distribution, stated
from peril.odds.effort import Effort
from peril.odds.solver import solve
from peril.odds.tallies import Counting
from peril.story.grammar import listed
from peril.story.names import names_in
from peril.syntax.documents import Node
from peril.syntax.expressions.syntax import Member, Name, walk

_PLENTY = 10_000  # units of each store, for each character
_POINTS = 60
_WEIGHING_TRIALS = 100


class _Store(NamedTuple):
    """The rule, and the value of it, in which a game keeps a store."""

    rule: str
    value: str


@dataclass(frozen=True)
class Need:
    pack: int  # so much, in the game's own unit
    typical: int  # the median of what is needed
    reads: str  # what to pack, as in "42 gallons of water"
    spread: Distribution = field(repr=False)


@dataclass(frozen=True)
class Load:
    pounds: int
    limit: int  # what the party and its animals can carry, besides their gear

    @property
    def warning(self) -> str:
        if self.pounds <= self.limit:
            return ""
        return (
            f"That weighs {self.pounds:,} pounds, and they can carry only {self.limit:,}, so they "
            "need more animals, a vehicle or somewhere to restock. "
            "These figures suppose that the load does not slow them. "
        )


@dataclass(frozen=True, kw_only=True)
class Supplies(Answer):
    """What to pack. Its chances are among the cases in which the party arrives."""

    limit: float  # the chance of going short that is put up with
    stores: dict[str, Need]  # food and water; empty if they never arrive
    load: Load | None  # of those amounts
    enough_now: Chance | None  # that what they have already would do
    ending: wait_ends.Ending  # of a party that wants for nothing

    @property
    def finding(self) -> str:
        if not self.enough_now:
            return f"No amount of food and water will do. {self.ending}"
        needs = listed([need.reads for need in self.stores.values() if need.pack])
        if not needs:
            return f"They need carry no food or water. {self.ending}"
        times = round(1 / self.limit) if self.limit else 0
        is_round = times > 1 and abs(times * self.limit - 1) < 1e-9
        share = f"{times - 1:,} times in {times:,}" if is_round else stated(1 - self.limit)
        is_sure = all(need.spread.within(0, need.pack) >= CERTAIN for need in self.stores.values())
        how_often = "" if is_sure else f" {share}{'' if is_round else ' of the time'}"
        now = "never enough" if not self.enough_now.chance else f"enough {often(self.enough_now)}"
        return (
            f"With {needs}, they arrive without going short{how_often}. "
            f"{self.load.warning if self.load else ''}What they have now is {now}. {self.ending}"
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
    kept = {name: _store(case.script.pack, name) for name in routes.STORES}
    reader = case.living(sheet.name for sheet in case.script.party)[0]
    given, plenty = case, _PLENTY * len(case.script.party)
    case = _with_plenty(case, kept, reader, plenty)
    translation = case.translation
    levels = [
        formulas.formula(Node(f"floor({drawdown.PARTS} * ({level} if {level} else 0))", TYPED))
        for level in map(routes.STORES.get, kept)
    ]
    probe = drawdown.Drawdown(levels, plenty, translation.vigils[-1])
    survey = probe.survey(reader, len(case.script.plan) - 1)
    survey = survey._replace(shared={**survey.shared, **wait_ends.outputs(translation)})
    counting = Counting([translation.build.party.seats[reader]])
    basis, (seen,) = solve(probes.surveyed(translation, survey), counting, effort)
    ending, names = wait_ends.ending(case, seen, basis), names_in(case.script.pack)
    answer = Supplies(
        basis=basis,
        already_dead=case.dead,
        limit=limit,
        stores={},
        load=None,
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
        name: Need(amount, spread.quantile(0.5), names.amount(value, amount, rule), spread)
        for (name, (rule, value)), amount, spread in zip(
            kept.items(), amounts, spreads, strict=True
        )
    }
    among = replace(basis, trials=basis.trials and round(basis.trials * arrives))
    enough = among.estimate(min(1, seen[drawdown.ENOUGH].within(1, 1) / arrives))
    load = _load(given, dict(zip(kept.values(), amounts, strict=True)), reader, effort)
    return replace(answer, stores=stores, load=load, enough_now=enough)


def _load(case: Case, packed: dict[_Store, int], reader: str, effort: Effort) -> Load:
    """What the amounts weigh by the game's own formula, and what can be carried as they set out."""
    case = case.instead(_stocked(case, "set", packed, reader)[:-1])
    measures = {"pounds": f"ceil({routes.STORES_WEIGHT})", "limit": f"floor({routes.LOAD_LIMIT}())"}
    read = {name: formulas.formula(Node(text, TYPED)) for name, text in measures.items()}
    survey = probes.Survey(lambda _: (), [reader], since=-1, at_end=probes.numbers(read))
    seats = [case.translation.build.party.seats[reader]]
    brief = replace(effort, method="auto", trials=_WEIGHING_TRIALS, progress=lambda _: None)
    _, (seen,) = solve(probes.surveyed(case.translation, survey), Counting(seats, seats), brief)
    return Load(**{name: seen[Output(reader, probes.NUMBER, name)].quantile(0.5) for name in read})


def _store(pack: Pack, name: str) -> _Store:
    """A store is kept in the first value of a rule that the game's formula for it reads."""
    formula = pack.formulas.get(routes.STORES[name])
    for part in walk(formula.body.tree) if formula else ():
        match part:
            case Member(Name(rule), Name(value)):
                return _Store(rule, value)
    raise PerilError(f"{pack.id} has no stores of {name} to count")


def _stocked(case: Case, verb: str, amounts: dict[_Store, int], reader: str) -> list[Step]:
    """The plan, with the stores changed before its last wait. They are begun if need be."""
    rules = dict.fromkeys(store.rule for store in amounts)
    starting = [{"if": f"not {rule}", "start": rule} for rule in rules]
    changing = [
        {"within": f"running({rule})", "do": {verb: {value: amount}}}
        for (rule, value), amount in amounts.items()
    ]
    *before, wait = case.script.written
    return [*before, {"run": [*starting, *changing], "who": [reader]}, wait]


def _with_plenty(case: Case, kept: dict[str, _Store], reader: str, plenty: int) -> Case:
    """The party has more than it could use, and the weight of that is no burden."""
    rulings = case.script.rulings
    if routes.WEIGH_STORES in rulings:
        rulings = {**rulings, routes.WEIGH_STORES: Node("false", TYPED)}
    case = case.with_script(rulings=rulings)
    return case.instead(_stocked(case, "add", dict.fromkeys(kept.values(), plenty), reader))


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
