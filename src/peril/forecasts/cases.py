"""A plan, and where it starts from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from msgspec import structs

from peril.calendars.dates import spelt_date
from peril.calendars.days import day_at, whole
from peril.calendars.moments import read_moment
from peril.errors import TYPED, PerilError
from peril.gc_pause import collected_later
from peril.language.loader import extended
from peril.language.plan_steps import SHARED, Order, Wait
from peril.language.plans import Script
from peril.language.routes import ARRIVAL, JOURNEY, LEG, RENEW_WEATHER, WEATHER, starts_the_journey
from peril.language.rules import Rule
from peril.language.steps import read_steps
from peril.machine.backends.evaluator import Evaluator
from peril.machine.backends.play import Hand, One
from peril.machine.passes.linking import link
from peril.run import Run
from peril.state.saves import Owners, event_texts, is_running
from peril.state.words import plain_word
from peril.syntax.documents import Node, node_of
from peril.syntax.expressions.durations import DAY

if TYPE_CHECKING:
    from peril.compiler.core.values import Amount
    from peril.compiler.translation import Resumed, Translation
    from peril.forecasts.translations import Source

Step: TypeAlias = Mapping[str, object] | Node

_SET_OUT = node_of({"start": JOURNEY}, TYPED)


class Running(NamedTuple):
    who: str  # blank for a rule that the party shares
    rule: Rule


@dataclass(frozen=True, eq=False)
class Case:
    script: Script
    resumed: "Resumed | None" = None  # for a saved game
    counts_from: int = 0  # the step of the plan from which outcomes are looked for
    waits_set: frozenset[int] = frozenset()  # the written steps that are waits which a knob has set
    supposed: tuple[Node, ...] = ()  # steps that turn a saved game's knobs
    # Once knobs are turned: the same case with a dial for each number, and the dials' settings.
    twin: "Case | None" = None
    settings: "tuple[Amount, ...]" = ()

    @cached_property
    def start(self) -> "Resumed | None":
        """What is supposed is done as one step, so that it all comes before an open prompt."""
        if not (self.resumed and self.supposed):
            return self.resumed
        body = read_steps(node_of({"plan": self.supposed}, TYPED))
        first = Order(TYPED, (*(sheet.name for sheet in self.script.party), *SHARED), body)
        return self.resumed._replace(supposed=(first, *self.resumed.supposed))

    @cached_property
    def translation(self) -> "Translation":
        """The translation for forecasts, which has dials for the knobs if the rules allow it."""
        from peril.forecasts import translations  # commands that only read do without it

        if not self.twin:
            return self._as_written
        dialled = translations.with_dials(self.twin._source, self.settings)
        return dialled or translations.turned(self._source)

    @property
    def _source(self) -> "Source":
        from peril.forecasts.translations import Source

        return Source(self.script, self.start, self.supposed)

    @cached_property
    def _as_written(self) -> "Translation":
        from peril.forecasts import translations

        return translations.as_written(self._source)

    @cached_property
    def _player(self) -> Evaluator:
        return Evaluator(link(self._as_written.program))

    def play(self, hand: Hand, seed: int) -> Run:
        world = One(hand)
        with collected_later():
            self._player.run(world)
        return Run(self._as_written, world, seed)

    @property
    def saved(self) -> Owners:
        """A game's state, by character."""
        return (self.resumed and self.resumed.characters) or {}

    @cached_property
    def running(self) -> list[Running]:
        """The pack's rules that are running in a game."""
        return [
            Running(who, self.script.pack.rules[plain_word(rule["id"])])
            for who, state in self.saved.items()
            for rule in state["rules"]
            if is_running(rule)
        ]

    @cached_property
    def dead(self) -> tuple[str, ...]:
        """Those whom a saved game has put past harm and help already."""
        final = (each.who for each in self.running if "final" in each.rule.switches)
        return tuple(dict.fromkeys(filter(None, final)))

    def living(self, who: Iterable[str]) -> tuple[str, ...]:
        """A forecast is about those who are alive as it begins."""
        dead = {*self.dead}
        if living := tuple(name for name in who if name not in dead):
            return living
        raise PerilError("they are all dead already, and a forecast is about the living")

    def then(self, steps: Iterable[Step]) -> "Case":
        nodes = [node_of(step, TYPED) for step in steps]
        return replace(
            self, script=self.script.then(nodes), twin=self.twin and self.twin.then(nodes)
        )

    def with_script(self, **changes: object) -> "Case":
        return replace(self, script=structs.replace(self.script, **changes))

    def instead(self, steps: Iterable[Step]) -> "Case":
        return replace(self, script=self.script.with_plan(()), twin=None).then(steps)

    def supposing(self, step: Step) -> "Case":
        """The same case, as if the table had just given this command."""
        return replace(self, supposed=(*self.supposed, node_of(step, TYPED)), twin=None)

    @property
    def _ends_on_arrival(self) -> bool:
        last = self.script.plan[-1] if self.script.plan else None
        return isinstance(last, Wait) and bool(last.awaited and last.awaited.is_arrival)

    def _is_running(self, rule: str) -> bool:
        return any(each.rule.id == rule for each in self.running)

    def _must_set_out(self, plan: Iterable[Node]) -> bool:
        """Whether a game has a route, and nothing has started its journey or is going to."""
        if not self._is_running(LEG) or self._is_running(JOURNEY):
            return False
        return not any(map(starts_the_journey, (*plan, *event_texts(self.saved))))

    def travelling(self, steps: Iterable[Step] = ()) -> "Case":
        """The case with these steps before its wait for arrival, which is added if need be.

        A game's party that has yet to set out does so at once.
        """
        written, case = self.script.written, self
        wait: Step = written[-1] if self._ends_on_arrival else {"wait": f"until {ARRIVAL[0]}"}
        if self._ends_on_arrival:
            twin = self.twin and self.twin.instead(self.twin.script.written[:-1])
            case = replace(self.instead(written[:-1]), twin=twin)
        added = [node_of(step, TYPED) for step in steps]
        own = [node for node in case.script.written if node is not _SET_OUT]
        is_added = len(own) < len(case.script.written)
        if (must := self._must_set_out([*own, *added])) != is_added:
            case = case.instead([*[_SET_OUT] * must, *own])
        case = case.then(added)
        return case if case._ends_on_arrival else case.then([wait])

    def leaving(self, when: str) -> "Case":
        """The same case with the whole plan put off until a date.

        A game's party would eat its stores while it waited, so there today is given that date.
        """
        if not (self.resumed and (calendar := self.script.pack.calendar)):
            if self._is_running(JOURNEY):
                raise PerilError("they have set out already, and the game has no calendar")
            return self.instead([{"wait": f"until {when}"}, *self.script.written])
        from peril.compiler.translation import start_time_of

        now = start_time_of(self.script) + self.resumed.clock
        midnight = now - now % DAY
        days = (whole(read_moment(calendar, when).next_from(midnight)) - midnight) // DAY
        if days < 0:
            raise PerilError(f"{when} has passed")
        first = spelt_date(calendar, day_at(calendar, days * DAY).date)
        section = {**self.script.pack.document.fields()["calendar"].fields(), "date": first}
        pack = extended(self.script.pack, node_of({"calendar": section}, TYPED))
        case = self.with_script(pack=pack).instead(self.script.written)
        renewal = {"run": {"within": f"running({WEATHER})", "do": RENEW_WEATHER}}
        return case.supposing(renewal) if self._is_running(WEATHER) else case

    def staying(self, length: str) -> "Case":
        """The case with one wait in place of any that it ends in. Outcomes count from there."""
        steps = [*self.script.written]
        while steps and "wait" in steps[-1].fields():
            steps.pop()
        if any(place >= len(steps) for place in self.waits_set):
            raise PerilError("the last wait cannot be set here, as its length is the answer")
        case = self.instead([*steps, {"wait": length}])
        twin = self.twin and self.twin.staying(length)
        return replace(case, counts_from=len(case.script.plan) - 1, twin=twin)
