"""One command, carried out on a saved state."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from peril.documents import unpacked
from peril.engine import saving
from peril.engine.garbage import collected_later
from peril.engine.plan import Resumed, Translation, translate
from peril.game.hands import Rolling, Table
from peril.game.status import status_of
from peril.language import plans
from peril.language.plans import Script
from peril.machine import code
from peril.machine.code import IDLE, NOW, Program, Roll
from peril.machine.evaluator import Evaluator
from peril.machine.linking import link
from peril.machine.pruning import without_story
from peril.machine.terms import Slot
from peril.play.run import Record, Run
from peril.play.wording import spoken
from peril.scenario import Scenario


class Outcome(NamedTuple):
    state: dict[str, Any]
    status: dict[str, Any]
    records: list[Record]


@dataclass(frozen=True)
class Referee:
    script: Script  # with no plan
    seed: int
    kept: Callable[[str], str | None]

    def script_for(self, state: dict[str, Any], command: dict[str, Any]) -> Script:
        pack, party = self.script.pack, self.script.party
        nodes = map(unpacked, command["steps"])
        plan = tuple(step for node in nodes for step in plans.read_plan_step(pack, party, node))
        rulings = {name: unpacked(node) for name, node in state["rulings"].items()}
        return replace(self.script, rulings=rulings, plan=plan)

    def scenario(self, state: dict[str, Any]) -> Scenario:
        running = (rule for each in state["characters"].values() for rule in each["rules"])
        events = (rule["id"] for rule in running if rule["kind"] == "hold" and "in" not in rule)
        script = self.script_for(state, {"steps": []})
        script = replace(script, places=(*state["places"],), events=(*events,))
        return Scenario(script, Resumed(state["clock"], state["characters"], state["turns"]))

    @collected_later()
    def carry_out(self, state: dict[str, Any], command: dict[str, Any]) -> Outcome:
        """A wait gets as far as its first question. Any other command is put aside whole."""
        began = state["clock"]
        resumed = Resumed(began, state["characters"], state["turns"])
        translation = translate(self.script_for(state, command), resumed, live=True)
        evaluator = Evaluator(link(translation.program))
        only_compared = cache(lambda: _only_compared(translation.program))
        stops = command.get("stops", False)
        rolling = Rolling(
            self.seed,
            state["dice"],
            state["rollers"],
            command.get("answers", {}),
            self.kept,
            lambda roll: roll.slot in only_compared(),
            command.get("unasked", False),
        )

        def play(limit: int) -> Table:
            table = Table(rolling, limit, stops)
            evaluator.run(table)
            return table

        table = play(IDLE)
        questions, clock = [*table.questions.values()], table[NOW]
        if questions and clock == began:
            asked = {
                "questions": [q.to_dict() for q in questions],
                "wait_left": translation.clock - began,
            }
            return Outcome(state, asked, [])
        if questions:
            table = play(clock - 1)
        run = Run(translation, table, self.seed)
        reasons = [spoken(pause.note.describe(pause.values)) for pause in table.pauses if stops]
        if stops and (warning := _last_chance(run, began)):
            clock, reasons, questions = warning[0], [warning[1]], []
            run = Run(translation, table := play(clock), self.seed)
        return self._outcome(state, translation, run, table, clock, reasons, questions)

    def _outcome(
        self,
        state: dict[str, Any],
        translation: Translation,
        run: Run,
        table: Table,
        clock: int,
        reasons: list[str],
        questions: list[Any],
    ) -> Outcome:
        records = run.log
        for dice, about in zip(
            (d for r in run.records for d in r["dice"]), table.throws, strict=False
        ):
            dice.update(about)
        state = state | {
            "clock": clock,
            "turns": state["turns"] + 1,
            "dice": table.counts,
            "characters": saving.save(translation.build, table),
        }
        status = status_of(run, clock) | {
            "stopped": reasons,
            "wait_left": translation.clock - clock,
            "questions": [question.to_dict() for question in questions],
        }
        return Outcome(state, status, records)


def _only_compared(program: Program) -> set[Slot]:
    """The rolls that nothing but one comparison reads."""
    statements = [s for body in program.bodies.values() for s in code.walk(body)]
    lasting = {slot for slot in map(code.written, statements) if slot and slot.seat is not None}
    bare = without_story(replace(program, essential=lasting))
    reads = Counter(
        slot for body in bare.bodies.values() for s in code.walk(body) for slot in code.read(s)
    )
    return {s.slot for s in statements if isinstance(s, Roll) and reads[s.slot] <= 1}


def _last_chance(run: Run, began: int) -> tuple[int, str] | None:
    """If this wait kills someone by degrees, the moment of the last harm before the fatal one."""
    harmed: dict[str, list[int]] = {}
    for record in run.log:
        if record["kind"] in ("damage", "stat") and record.get("change") != 0:
            harmed.setdefault(record["who"], []).append(record["clock"])
        elif record["kind"] == "start" and record["final"]:
            earlier = [c for c in harmed.get(record["who"], ()) if began < c < record["clock"]]
            if earlier:
                return earlier[-1], f"{record['who']} is close to the end"
    return None
