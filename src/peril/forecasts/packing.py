"""A case in which the party has been given other stores, and what those weigh."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from peril.compiler.forecasting import probes
from peril.errors import TYPED, PerilError
from peril.forecasts.cases import Case, Step
from peril.forecasts.knobs.rulings import ruling_knobs
from peril.language import formulas, routes
from peril.language.loader import extended
from peril.language.pack import Pack
from peril.machine.ir import Output
from peril.odds.effort import Effort
from peril.odds.solver import solve
from peril.odds.tallies import Counting
from peril.story.names import names_in
from peril.syntax.documents import Node, node_of
from peril.syntax.expressions.syntax import Member, Name, walk

_PLENTY = 10_000  # units of each store, for each character
_WEIGHING_TRIALS = 100
# A rule and a formula that are added to the pack, so that only what is really packed has weight.
_SURPLUS, _GROSS = "surplus-of-a-forecast", "gross-weight-in-a-forecast"


class Store(NamedTuple):
    """The rule, and the value of it, in which a game keeps a store."""

    rule: str
    value: str


@dataclass(frozen=True)
class Load:
    pounds: int
    limit: int  # what the party and its animals can carry, besides their gear
    is_weighed: bool  # whether a load above the limit slows them


class Packing:
    """The case's plan ends in the wait for their arrival, and the stores change just before it."""

    def __init__(self, case: Case) -> None:
        self._case = case
        self.stores = {name: _store(case.script.pack, name) for name in routes.STORES}
        self.reader = case.living(sheet.name for sheet in case.script.party)[0]
        self.plenty = _PLENTY * len(case.script.party)

    def in_words(self, store: str, amount: int) -> str:
        rule, value = self.stores[store]
        return names_in(self._case.script.pack).amount(value, amount, rule)

    def unburdened(self) -> Case:
        """The party has plenty more than it could use, and no load slows it."""
        rulings = {**self._case.script.rulings, routes.WEIGH_STORES: Node("false", TYPED)}
        case = self._case.with_script(rulings=rulings)
        return self._after(case, self._changed("add", dict.fromkeys(self.stores, self.plenty)))

    def burdened(self, packed: dict[str, int] | None = None) -> Case:
        """The party has plenty, but feels the weight only of what is `packed`, or else of its own.

        The amounts are rulings, so that one translation serves for them all.
        """
        case = self._with_a_surplus
        knobs = {knob.name: knob for knob in ruling_knobs(case)}
        for name in self.stores:
            amount = Node(str(packed[name] if packed else -1), TYPED)
            case = knobs[_packed(name)].turn(case, amount)
        return case

    def load(self, packed: dict[str, int], effort: Effort) -> Load:
        """What the amounts weigh by the game's formula, and what can be carried as they set out."""
        case = self._after(self._case, self._changed("set", packed))
        case, reader = case.instead(case.script.written[:-1]), self.reader
        measures = {
            "pounds": f"ceil({routes.STORES_WEIGHT})",
            "limit": f"floor({routes.LOAD_LIMIT}())",
            "weighed": f"1 if {routes.WEIGH_STORES} else 0",
        }
        read = {name: formulas.formula(Node(text, TYPED)) for name, text in measures.items()}
        survey = probes.Survey(lambda _: (), [reader], since=-1, at_end=probes.numbers(read))
        seats = [case.translation.build.party.seats[reader]]
        brief = replace(effort, method="auto", trials=_WEIGHING_TRIALS, progress=lambda _: None)
        _, (seen,) = solve(probes.surveyed(case.translation, survey), Counting(seats, seats), brief)
        pounds, limit, weighed = (
            seen[Output(reader, probes.NUMBER, n)].quantile(0.5) for n in read
        )
        return Load(pounds, limit, bool(weighed))

    @cached_property
    def _with_a_surplus(self) -> Case:
        """The plenty is weighed alone, and that is left out until the stores are set outright."""
        script, weight = self._case.script, routes.STORES_WEIGHT
        left_out = f"{_SURPLUS}.pounds if {_SURPLUS} and 2 * {_GROSS} > {_SURPLUS}.pounds else 0"
        had = {f"{name}-had": f"{level} if {level} else 0" for name, level in routes.STORES.items()}
        sections = {
            "settings": {_packed(name): {"type": "whole", "default": -1} for name in self.stores},
            "formulas": {
                _GROSS: script.pack.formulas[weight].body.text,
                weight: f"{_GROSS} - ({left_out})",
            },
            "rules": {_SURPLUS: {"shared": True, "hidden": True, "vars": {"pounds": 0, **had}}},
        }
        pack = extended(script.pack, node_of(sections, TYPED))
        amounts = {
            n: f"{self.plenty} + ({_SURPLUS}.{n}-had if {_packed(n)} < 0 else {_packed(n)})"
            for n in self.stores
        }
        steps: list[Step] = [
            {"start": _SURPLUS},
            *self._changed("set", dict.fromkeys(self.stores, self.plenty)),
            {"within": f"running({_SURPLUS})", "do": {"set": {"pounds": _GROSS}}},
            *self._changed("set", amounts),
        ]
        return self._after(self._case.with_script(pack=pack), steps)

    def _changed(self, verb: str, amounts: Mapping[str, object]) -> list[Step]:
        return [
            {"within": f"running({rule})", "do": {verb: {value: amounts[name]}}}
            for name, (rule, value) in self.stores.items()
        ]

    def _after(self, case: Case, steps: list[Step]) -> Case:
        """The case with these steps before its last wait. The stores are begun if need be."""
        rules = dict.fromkeys(store.rule for store in self.stores.values())
        starting = [{"if": f"not {rule}", "start": rule} for rule in rules]
        *before, wait = case.script.written
        return case.instead([*before, {"run": [*starting, *steps], "who": [self.reader]}, wait])


def _packed(store: str) -> str:
    return f"{store}-packed-in-a-forecast"


def _store(pack: Pack, name: str) -> Store:
    """A store is kept in the first value of a rule that the game's formula for it reads."""
    formula = pack.formulas.get(routes.STORES[name])
    for part in walk(formula.body.tree) if formula else ():
        match part:
            case Member(Name(rule), Name(value)):
                return Store(rule, value)
    raise PerilError(f"{pack.id} has no stores of {name} to count")
