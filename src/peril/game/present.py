"""Questions about a game as it stands. None of them changes it."""

import gc
import re
from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct

from peril.errors import TYPED, PerilError
from peril.game import journeys
from peril.game.editions import Edition
from peril.game.endings import Endings, endings_of
from peril.game.game_file import GameFile
from peril.game.journal import Turn
from peril.game.patients import patients_of
from peril.game.plain_words import expression_for
from peril.game.take_up.corrections import Offer, offer_for, shipped_stamp
from peril.language.routes import JOURNEY
from peril.language.rules import Rule
from peril.scenario import Scenario
from peril.state.journeys import Packed
from peril.state.records import Aim, Answered, Shown
from peril.state.saves import in_places, typed_parameters
from peril.state.turns import running
from peril.syntax.documents import Node, identifier, node_of, packed


class Present(Struct, frozen=True):
    file: GameFile
    turn: Turn

    @property
    def edition(self) -> Edition:
        return self.file.edition(self.turn)

    def words(self) -> list[str]:
        turn, pack = self.turn, self.edition.pack
        return [*turn.status["characters"], *turn.state["places"], *pack.rules, *pack.actions]

    def corrections(self) -> Offer | None:
        setup = self.file.journal.setup(self.turn.state.get("edition", "")).setup
        is_current = setup.get("current_at") == shipped_stamp()
        return None if is_current else offer_for(self.edition.base())

    def ask(self, expressions: Sequence[str], who: Sequence[str]) -> list[Answered | Aim]:
        whom = {"who": who} if who else {}
        steps = [packed(node_of({"ask": expression, **whom}, TYPED)) for expression in expressions]
        outcome = self.edition.carry_out(self.turn.state, {"steps": steps, "unasked": True})
        return [record for record in outcome.records if record["kind"] in ("answer", "aim")]

    def explain(self, words: str, who: Sequence[str]) -> list[Answered | Aim]:
        """Plain words are read as an expression first. One that only names itself is no answer."""
        if not re.fullmatch(r"[^\W\d][\w -]*", words := words.strip()):
            return self.ask([words], who)
        with suppress(PerilError):
            answers = self.ask([words], who)
            if all(each.get("answer") != identifier(words) for each in answers):
                return answers
        return self.ask([expression_for(self.edition.pack, words)], who)

    def stats(self, who: str) -> dict[str, Shown]:
        had, stats = self._stats_given(who), self.edition.pack.stats.items()
        return self._values([name for name, stat in stats if stat.on_sheet and name in had], who)

    def blank_stats(self, who: str, among: Sequence[str]) -> dict[str, Shown]:
        stats = self.edition.pack.stats.items()
        blank = {name for name, stat in stats if stat.param.default} - self._stats_given(who)
        return self._values([name for name in among if name in blank], who)

    def _stats_given(self, who: str) -> set[str]:
        name = self.turn.named(who)
        given = next(sheet.stats for sheet in self.edition.script.party if sheet.name == name)
        return {*given, *self.turn.state["characters"][name]["values"]}

    def _values(self, expressions: list[str], who: str) -> dict[str, Shown]:
        answers = self.ask(expressions, [self.turn.named(who)])
        return {each["question"]: each["answer"] for each in answers if each["kind"] != "aim"}

    def packed(self) -> Packed:
        anyone = next(iter(self.turn.status["characters"]), "")
        return journeys.packed(lambda asked: self._values(asked, anyone) if anyone else {})

    def parameters(self, rule: str, who: str) -> dict[str, str]:
        known = self._rule(rule)
        entries = running(self.turn.state, known.id, who and self.turn.named(who))
        return typed_parameters(known, (entry for _, entry in entries))

    def parameters_of_each(self, rule: str) -> list[dict[str, str]]:
        known = self._rule(rule)
        return [typed_parameters(known, [each]) for _, each in running(self.turn.state, known.id)]

    def parameters_by_character(self, rule: str) -> dict[str, dict[str, str]]:
        names = self.turn.status["characters"] if rule in self.edition.pack.rules else ()
        return {name: values for name in names if (values := self.parameters(rule, name))}

    def hazard(self, rule: str, place: str, who: str) -> dict[str, str]:
        names = [self.turn.named(who)] if who else self.turn.status["characters"]
        found = [
            each.typed
            for each in in_places(self.turn.state["characters"][""], self.edition.pack)
            if each[:2] == (identifier(place), identifier(rule)) and each.is_for_any(names)
        ]
        if any(other != found[0] for other in found):
            raise PerilError(f"{rule} in {place} differs between characters, so say whose")
        return found[0] if found else {}

    def endings(self, rule: str, who: str) -> Endings:
        return endings_of(
            self.edition, self.turn, self._rule(rule).id, who and self.turn.named(who)
        )

    def patients(self, action: str) -> list[str]:
        known = Node(action, TYPED).choice("action", self.edition.pack.actions)
        return patients_of(self.edition, self.turn, known)

    def scenario(self) -> Scenario:
        """A step that is waiting for a roll has not yet touched the state, so it comes first."""
        asking = self.turn.command if self.turn.status["questions"] else None
        return self.edition.scenario(self.turn.state, asking)

    def get_ready(self) -> None:
        """On a journey a day is rehearsed too, since the first takes longest to play."""
        state = self.turn.state
        self.edition.get_ready(state)
        if any(running(state, JOURNEY)) and "fight" not in state:
            steps = [packed(node_of({"wait": "1 day"}, TYPED))]
            self.edition.carry_out(state, {"steps": steps, "unasked": True, "is_wait": True})
        gc.collect()  # or the first command would pause to look through all that has been made

    def _rule(self, typed: str) -> Rule:
        rules = self.edition.pack.rules
        return rules[Node(typed, TYPED).choice("rule", rules)]
