"""A pack's own tests: given a sheet, steps and scripted dice, expect this state."""

from collections import defaultdict, deque
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from peril.errors import PerilError, located
from peril.language import formulas, plan_steps, plan_verbs, plans, vocabulary
from peril.language.loader import kept_within, load_pack
from peril.language.pack import Pack
from peril.language.party import Sheet, read_party, read_sheet
from peril.language.who import read_who
from peril.machine.ir import Roll
from peril.run import Run
from peril.scenario import Scenario
from peril.story.names import names_in
from peril.story.phrases import Cast
from peril.story.timeline import spelt_out
from peril.story.trace import details, trace_of
from peril.syntax.documents import Fields, Node, read_document

_KEYS = (
    *("covers", "rulings", "stats", "gear", "party", "places", "route", "dice", "plan"),
    *("expect", "says", "error"),
)
_ONLY_CHARACTER = "Ada"


class ScriptedHand:
    """Faces in the order given for each kind of die. The last one repeats for ever.

    A key with a count, such as `7d5`, gives totals for rolls of exactly that many dice.
    """

    def __init__(self, script: Node) -> None:
        self._queues: dict[str, deque[int]] = defaultdict(deque)
        for die, faces in script.pairs().items():
            for face in faces.items():
                if not face.text().removeprefix("-").isdecimal():
                    raise face.error(f"expected a face of {die}, not '{face.text()}'")
                self._queues[die.lower()].append(int(face.text()))

    def _next(self, key: str) -> int:
        queue = self._queues[key]
        return queue.popleft() if len(queue) > 1 else queue[0]

    def __call__(self, roll: Roll, count: int, mark: int) -> list[int]:
        name, faces = roll.pool.die_name(mark), roll.pool.faces(mark)
        if f"{count}{name}" in self._queues:
            each, extra = divmod(self._next(f"{count}{name}"), count)
            shown = [each + (n < extra) for n in range(count)]
        elif name in self._queues:
            shown = [self._next(name) for _ in range(count)]
        else:
            raise PerilError(f"{roll.roller[1]} rolls {count}{name}, which 'dice' does not give")
        for face in shown:
            if face not in faces and not (roll.pool.explodes and face > faces[-1]):
                raise PerilError(f"a {name} cannot show {face}")
        return shown


class PackTest(Struct, frozen=True):
    name: str
    pack: Pack
    fields: Fields

    @property
    def covers(self) -> tuple[str, ...]:
        return tuple(node.text() for node in self.fields.optional("covers").items())

    def outcome(self) -> Run | PerilError:
        try:
            return self._play()
        except PerilError as error:
            return error

    def _play(self) -> Run:
        pack, fields = self.pack, self.fields
        if "party" in fields:
            party = read_party(pack, fields["party"])
        else:
            party = (read_sheet(pack, _ONLY_CHARACTER, fields),)
        last = Node({"expect": fields.optional("expect")}, fields.where)
        plan = [
            s
            for node in (*plans.scenery(fields), *plans.steps_in(fields), last)
            for s in self._steps(party, node)
        ]
        rulings = plans.read_rulings(pack, fields.optional("rulings"))
        scenario = Scenario(plans.Script(pack, self.name, rulings, party, tuple(plan)))
        with located(fields.where):
            return scenario.run(seed=0, hand=ScriptedHand(fields.optional("dice")))

    def _steps(self, party: tuple[Sheet, ...], node: Node) -> Iterator[plan_steps.PlanStep]:
        if "expect" not in node.fields():
            yield from plan_verbs.read_plan_step(self.pack, party, node)
            return
        fields = node.fields(("expect", "who"))
        who = read_who(party, fields) if "who" in fields else (party[0].name,)
        for text, expected in fields["expect"].pairs().items():
            question = formulas.formula(Node(text, expected.where))
            vocabulary.check_formula(self.pack, question)
            yield plan_steps.Ask(expected.where, who, question, formulas.formula(expected))

    def failures(self) -> list[str]:
        return self.failures_in(self.outcome())

    def failures_in(self, outcome: Run | PerilError) -> list[str]:
        """What went otherwise than expected. A test that expects nothing fails."""
        wanted_error = self.fields.text("error")
        if isinstance(outcome, PerilError):
            return [] if wanted_error and wanted_error in outcome.cause else [str(outcome)]
        log, where = outcome.log, self.fields.where
        expectations = [record for record in log if record["kind"] == "expectation"]
        sayings = [node.text() for node in self.fields.optional("says").items()]
        if wanted_error or not (expectations or sayings):
            return [f"{where}: {'no error was raised' if wanted_error else 'nothing is expected'}"]
        cast = Cast(names_in(self.pack))
        versions = ((trace_of(r), spelt_out(r, cast), *details(r)) for r in log if sayings)
        told = "\n".join(text for texts in versions for text in texts)
        return [
            f"{r['at']}: {r['question']} is {r['answer']}, not {r['expected']}"
            for r in expectations
            if not r["agrees"]
        ] + [f"{where}: the story never says '{text}'" for text in sayings if text not in told]


def pack_tests(path: Path) -> list[PackTest]:
    """The tests in the pack's `tests` folder."""
    pack = load_pack(path)
    return [
        PackTest(name, pack, node.fields(_KEYS))
        for file in sorted(path.glob("tests/*.yaml"))
        for name, node in read_document(kept_within(path, file)).pairs().items()
    ]
