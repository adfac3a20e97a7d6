"""Following a game while anyone may change it, for screens that stay open."""

from functools import cached_property
from itertools import groupby, takewhile
from operator import itemgetter
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from peril.game import journeys, players
from peril.game.copies import CopyReader
from peril.game.evenings import evenings_of
from peril.game.facts import Facts
from peril.game.journal import Journal, Turn
from peril.game.questions import TYPINGS
from peril.game.rollers import Rollers
from peril.language.pack import Pack
from peril.language.routes import WATCHKEEPING
from peril.language.rules import Rule
from peril.state.copies import Differences, Kept
from peril.state.journeys import Journey
from peril.state.records import Record
from peril.state.saves import InPlace, in_places, typed_parameters
from peril.state.status import Character, OwnSheet, PlayersStatus, Question, Status
from peril.state.turns import rulings_in, running
from peril.story.copies import summed_up, without
from peril.story.crowds import Crowd
from peril.story.lines import Line
from peril.story.names import Names
from peril.syntax.documents import Plain

_MOST_MORE = 4  # times as many facts as were asked for


class Snapshot(Struct, frozen=True, eq=False, dict=True):
    """The whole game at one revision."""

    revision: int
    turn: Turn
    records: Facts
    undone: str  # the title of what redo would put back
    kept: dict[str, Kept]  # of the players' own copies, which change without a new revision
    copies: CopyReader

    @property
    def status(self) -> Status:
        return self.turn.status

    @property
    def names(self) -> list[str]:
        return [*self.status["characters"]]

    @cached_property
    def crowd(self) -> Crowd:
        return Crowd.of(self.status["characters"])

    @property
    def listed(self) -> list[str]:
        """Those who are not counted in a crowd."""
        return [name for name in self.names if name not in self.crowd]

    @cached_property
    def evenings(self) -> int:
        return len(evenings_of(self.copies.journal, self.turn))

    @property
    def retired(self) -> list[str]:
        return [*self.turn.state.get("retired", ())]

    @property
    def done(self) -> str:
        """The title of what undo would take back."""
        return "" if self.turn.previous is None else self.turn.title

    def places(self, pack: Pack) -> dict[str, list[InPlace]]:
        """Each with its hazards. A rule is listed more than once if it differs between people."""
        visited = filter(None, (sheet["place"] for sheet in self.status["characters"].values()))
        listed = self.turn.state["places"]
        places: dict[str, list[InPlace]] = {place: [] for place in (*listed, *visited)}
        for hazard in in_places(self.turn.state["characters"][""], pack):
            places.setdefault(hazard.place, []).append(hazard)
        return places

    def parameters(self, rule: Rule, who: str) -> dict[str, str]:
        return typed_parameters(rule, (e for _, e in running(self.turn.state, rule.id, who)))

    def journey(self, names: Names) -> Journey | None:
        return journeys.account(self.turn, names)

    def at_a_glance(self, who: str, names: Names) -> tuple[OwnSheet, list[str]]:
        return players.at_a_glance(self.as_shown(who, names), names)

    def as_shown(self, who: str, names: Names) -> Character:
        """A roll is asked for just before its moment, when the watcher has yet to be woken."""
        sheet = self.status["characters"][who]
        if any((q["who"], q["rule"]) == (who, WATCHKEEPING) for q in self.status["questions"]):
            asleep = summed_up(names, sheet, sheet["conditions"])
            known = sheet["known"].copy()
            known["conditions"], known["effects"] = without(
                asleep, known["conditions"], known.get("effects", [])
            )
            conditions, effects = without(asleep, sheet["conditions"], sheet["effects"])
            return {**sheet, "conditions": conditions, "effects": effects, "known": known}
        return sheet

    def journey_for_players(self, names: Names) -> Journey | None:
        return players.journey_for(account) if (account := self.journey(names)) else None

    @property
    def sets_out(self) -> int:
        return journeys.sets_out(self.turn)

    @property
    def has_fixed_places(self) -> bool:
        return not self.turn.state["any_place"]

    @property
    def rulings(self) -> dict[str, Plain]:
        return rulings_in(self.turn.state)

    @property
    def typing(self) -> str:
        return self.turn.state.get("typing", TYPINGS[0])

    def roller(self, who: str) -> str:
        return self._rollers.of(who)

    def rolled_by(self, roller: str) -> dict[str, list[str]]:
        """Who has this setting, for every rule (a blank) and for each that has its own."""
        rules = dict.fromkeys(("", *(line["rule"] for line in self.turn.state["rollers"])))
        own = {(line["who"], line["rule"]) for line in self.turn.state["rollers"]}
        having = {
            rule: [
                who
                for who in self.names
                if self._rollers.of(who, rule) == roller
                and (not rule or not own.isdisjoint([(who, rule), ("", rule)]))
            ]
            for rule in rules
        }
        return {rule: who for rule, who in having.items() if who}

    @cached_property
    def _rollers(self) -> Rollers:
        return Rollers(self.turn.state["rollers"])

    def changes(self, who: str, names: Names) -> Differences:
        return self.copies.of(self.status, who, self.kept, names)

    def question_for(self, who: str) -> Question | None:
        return next((asked for asked in self.status["questions"] if asked["who"] == who), None)

    def behind(self, line: Line) -> list[Record]:
        """The facts that a line of the story tells of."""
        return [self.records[number - 1] for number in sorted(line.facts)]

    def latest(self, facts: int) -> list[Record]:
        """About so many. They begin with a command if one is near, and else with an instant."""
        first = max(0, len(self.records) - facts)
        earlier = range(first, max(0, first - _MOST_MORE * facts), -1)
        commands = (n for n in earlier if self.records[n]["kind"] == "command")
        instants = (n for n in earlier if self.records[n]["clock"] > self.records[n - 1]["clock"])
        return self.records[next(commands, 0) or next(instants, first) :]

    def can_force(self, fact: Record) -> bool:
        newest_first = takewhile(lambda record: record["n"] > fact["n"], reversed(self.records))
        return bool(fact["dice"] and self.done) and all(
            r["kind"] != "command" for r in newest_first
        )

    def seen_by(
        self, readers: list[str], last: int, names: Names
    ) -> tuple[PlayersStatus, list[Record]]:
        """About the `last` records, in whole instants.

        Only those that they see are counted, or the story's length would betray the rest.
        """
        newest: list[Record] = []
        seen = players.records_for(reversed(self.records), readers, names)
        for _, instant in groupby(seen, itemgetter("clock")):
            newest += instant
            if len(newest) >= last:
                break
        return players.status_for(self.status, *readers), newest[::-1]


class Watcher:
    def __init__(self, path: Path) -> None:
        self._journal = Journal(path)
        self._journal.check()
        setup = self._journal.setup()[0]
        self.title: str = setup["title"] or path.stem
        self.seed: int = setup["seed"]
        self._copies = CopyReader(self._journal)
        self._last: Snapshot | None = None

    def status(self) -> Status:
        return self._journal.head()[0].status

    def look(self) -> Snapshot:
        """The same snapshot for as long as nothing changes. Only new facts are read."""
        kept = self._journal.copies()
        if self._last is None or self._last.revision != self._journal.revision():
            turn, revision = self._journal.head()
            undone = self._journal.undone_after(turn)
            title = undone.title if undone else ""
            facts = self._last.records.as_of(turn) if self._last else Facts(self._journal, turn)
            self._last = Snapshot(revision, turn, facts, title, kept, self._copies)
        elif kept != self._last.kept:
            self._last = replace(self._last, kept=kept)
        return self._last
