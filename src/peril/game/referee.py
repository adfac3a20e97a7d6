"""One command, carried out on a saved state."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, cast

from msgspec import Struct, field
from msgspec.structs import replace

from peril.compiler.saves import saving
from peril.compiler.translation import Resumed, Translation, length_of, seconds_in
from peril.errors import TYPED
from peril.game import stops
from peril.game.kept_translation import KeptTranslation, with_plan
from peril.game.outcomes import Outcome
from peril.game.pass_or_fail import only_compared
from peril.game.questions import TYPINGS, wanted
from peril.game.rollers import Rolling, Table
from peril.game.status import status_of
from peril.gc_pause import collected_later
from peril.language.plans import Script
from peril.machine.backends.replaying import Evaluators
from peril.machine.ir import END, IDLE, NOW
from peril.run import Run
from peril.scenario import Scenario
from peril.state.records import Dice, Said
from peril.state.saves import Packed, events_in
from peril.state.status import PutAside, Stop
from peril.state.turns import Command, State, allowed_places
from peril.story.phrases import Cast
from peril.syntax.documents import node_of, packed, unpacked

_AHEAD = "1 week"


def _waiting(length: str) -> Any:
    return packed(node_of({"wait": length}, TYPED))


def _resumed(state: State) -> Resumed:
    return Resumed(state["clock"], state["characters"], state["turns"])


class Referee(Struct, frozen=True):
    script: Script  # with no plan
    cast: Cast
    seed: int
    kept: Callable[[str], str | None]
    _translated: KeptTranslation = field(default_factory=KeptTranslation)
    _evaluators: Evaluators = field(default_factory=Evaluators)

    def _script_for(self, state: State) -> Script:
        rulings = {name: unpacked(node) for name, node in state["rulings"].items()}
        return replace(self.script, rulings=rulings, spellings=state.get("spellings", {}))

    def scenario(self, state: State, asking: Command | None = None) -> Scenario:
        """A command that is `asking` for rolls is finished first, with the answers so far."""
        script, places = self._script_for(state), (*allowed_places(state),)
        script = replace(script, places=places, events=(*events_in(state["characters"]),))
        if asking is None:
            return Scenario(script, _resumed(state))
        steps = [_waiting("0 seconds")] if asking["is_wait"] else asking["steps"]
        settled = self.carry_out(state, {**asking, "steps": steps}).settled
        resumed = _resumed(state)._replace(settled=settled)
        if asking["is_wait"]:
            return Scenario(script, resumed._replace(supposed=with_plan(script, steps).plan))
        return Scenario(script, resumed).then(*map(unpacked, steps))

    @collected_later()
    def carry_out(self, state: State, command: Command) -> Outcome:
        played = partial(self._outcome, state=state, command=command)
        return self._translated.use(
            self._script_for(state), command["steps"], _resumed(state), played
        )

    def length_of(self, state: State, steps: list[Packed]) -> int:
        return length_of(with_plan(self._script_for(state), steps), _resumed(state))

    def seconds_in(self, state: State, duration: str) -> int:
        return seconds_in(self._script_for(state), duration)

    def get_ready(self, state: State) -> None:
        self._translated.use(self._script_for(state), [_waiting(_AHEAD)], _resumed(state), bool)

    def _outcome(self, translation: Translation, state: State, command: Command) -> Outcome:
        """A wait gets as far as its first question. Any other command is put aside whole."""
        began = state["clock"]
        evaluator = self._evaluators.of(translation.program, command.get("is_wait", False))
        compared = cache(lambda: only_compared(translation.program))
        may_stop, told = command.get("stops", False), self.cast.at(state)
        names = told.names
        rolling = Rolling(
            self.seed,
            state["dice"],
            state["rollers"],
            command.get("answers", {}),
            lambda key: None if key in command.get("shown", ()) else self.kept(key),
            lambda roll: roll.slot in compared(),
            partial(self.seconds_in, state),
            names,
            command.get("unasked", False),
        )

        def play(limit: int) -> Table:
            table = Table(rolling, limit, may_stop)
            evaluator.run(table)
            return table

        table = play(IDLE)
        typing, clock = state.get("typing", TYPINGS[0]), table[NOW]
        questions = [wanted(question.to_dict(), typing) for question in table.questions.values()]
        awaiting = "".join(vigil.awaited.text for vigil in translation.vigils)
        if questions and clock == began:
            status = PutAside(
                questions=questions, wait_left=translation.clock - began, awaiting=awaiting
            )
            return Outcome(state, status, [], table.settled)
        if questions:
            table = play(clock - 1)
        run = Run(translation, table, self.seed)
        # Any other command has nothing to stop, but help is offered for a collapse that it causes.
        is_heeded = may_stop or not command.get("is_wait", False)
        pauses = (cast(Said, p.note.describe(p.values)) for p in table.pauses if is_heeded)
        reasons = [stops.reason_for(pause, names) for pause in pauses]
        if may_stop and (warning := stops.last_chance(run.log, began, names)):
            clock, reasons, questions = warning[0], [warning[1]], []
            run = Run(translation, table := play(clock), self.seed)
        for dice, about in zip(
            (d for r in run.records for d in r["dice"]), table.throws, strict=False
        ):
            dice.update(cast(Dice, about))
        state = state | {
            "clock": clock,
            "turns": state["turns"] + 1,
            "dice": table.counts,
            "characters": saving.save(translation.build, table),
        }
        now = status_of(run, self.script.pack, clock, state)
        reasons = [stops.as_it_stands(reason, run.log) for reason in reasons]
        leaving = stops.ways_out(reasons, now, state["characters"][""], self.script.pack)
        stop = Stop(
            stopped=stops.told(reasons, told) if may_stop else [],
            remedies=leaving + stops.remedies(reasons, now, told, self.script.party),
            wait_left=min(translation.clock, table[END]) - clock,
            awaiting=awaiting,
            questions=questions,
        )
        if may_stop and (warnings := stops.warnings(reasons, told)):
            stop["warnings"] = warnings
        return Outcome(state, now | stop, run.log, {})
