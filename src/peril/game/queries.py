"""All that can be asked of a saved game without changing it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from os import PathLike
from pathlib import Path
from typing import Any

from peril.errors import TYPED, PerilError
from peril.game import players, recap
from peril.game.editions import Edition
from peril.game.endings import Endings, endings_of
from peril.game.journal import Journal, Turn
from peril.game.take_up.corrections import Offer, offer_for, shipped_stamp
from peril.language.pack import Pack
from peril.language.party import character_called
from peril.run import Record
from peril.scenario import Scenario
from peril.state.saves import in_places, typed_parameters
from peril.state.turns import running
from peril.syntax.documents import Node, identifier, node_of, packed


class Queries:
    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path)
        self._journal = journal = Journal(self.path)
        journal.check()
        self._editions = lru_cache(3)(lambda n: Edition.read(journal.setup(n), journal.kept_roll))

    def _edition(self, turn: Turn | None = None) -> Edition:
        return self._editions((turn or self._journal.head()[0]).state.get("edition", ""))

    @property
    def revision(self) -> int:
        """It rises with every change, undoing included. Read it before what it is to vouch for."""
        return self._journal.revision()

    @property
    def pack(self) -> Pack:
        return self._edition().pack

    @property
    def homebrew(self) -> str:
        """The text that was last taken up."""
        return self._edition().homebrew

    @property
    def base_pack(self) -> Pack:
        """The pack that `homebrew` is on top of."""
        return self._edition().base()

    @property
    def words(self) -> list[str]:
        """What commands can name, for completion."""
        turn, _ = self._journal.head()
        pack = self._edition(turn).pack
        return [*turn.status["characters"], *turn.state["places"], *pack.rules, *pack.actions]

    def status(self, as_player: str | None = None) -> dict[str, Any]:
        status = self._journal.head()[0].status
        return status if as_player is None else players.status_for(status, named(status, as_player))

    def log(self, last: int | None = None, as_player: str | None = None) -> list[Record]:
        turn, _ = self._journal.head()
        if as_player is None:
            return self._journal.records(turn, last)
        names = [named(turn.status, as_player)]
        return self._journal.records(turn, last, lambda batch: players.records_for(batch, names))

    def story(self, as_players: Sequence[str] | None = None) -> recap.Story:
        """The GM's, or for some players; an empty list means all of them."""
        turn, _ = self._journal.head()
        title = self._journal.setup().setup["title"]
        whole = recap.Story(title, turn.status, lambda: self._journal.records(turn))
        return whole if as_players is None else whole.known_to(as_players)

    def recap(self, as_players: Sequence[str] | None = None) -> str:
        return recap.markdown(self.story(as_players))

    def ask(self, expression: str, who: Sequence[str] = ()) -> list[Record]:
        """A value or a check's target with its breakdown. Nothing is changed or recorded."""
        return self._asked(self._journal.head()[0], [expression], who)

    def get_ready(self) -> None:
        """Translate the rules that the coming days can reach, so that no wait stops to do it."""
        turn, _ = self._journal.head()
        self._edition(turn).get_ready(turn.state)

    def stats(self, who: str) -> dict[str, Any]:
        """The present value of each stat that is on the character's sheet, or was set since."""
        turn, _ = self._journal.head()
        edition, name = self._edition(turn), named(turn.status, who)
        given = next(sheet.stats for sheet in edition.script.party if sheet.name == name)
        had = {*given, *turn.state["characters"][name]["values"]}
        wanted = [n for n, stat in edition.pack.stats.items() if stat.on_sheet and n in had]
        return {told["question"]: told["answer"] for told in self._asked(turn, wanted, [name])}

    def parameters(self, rule: str, who: str = "") -> dict[str, str]:
        """Those in force for a running rule, as they would be typed. None, if it is not running."""
        turn, _ = self._journal.head()
        known = self._edition(turn).pack.rules
        rule = Node(rule, TYPED).choice("rule", known)
        entries = running(turn.state, rule, who and named(turn.status, who))
        return typed_parameters(known[rule], (entry for _, entry in entries))

    def hazard(self, rule: str, place: str, who: str = "") -> dict[str, str]:
        """The parameters that a place has for one of its hazards, as they would be typed.

        Where they differ between characters, `who` says whose are wanted.
        """
        turn, _ = self._journal.head()
        world, pack = turn.state["characters"][""], self._edition(turn).pack
        names = [named(turn.status, who)] if who else turn.status["characters"]
        found = [
            each.typed
            for each in in_places(world, pack)
            if each[:2] == (identifier(place), identifier(rule)) and each.is_for_any(names)
        ]
        if any(other != found[0] for other in found):
            raise PerilError(f"{rule} in {place} differs between characters, so say whose")
        return found[0] if found else {}

    def endings(self, rule: str, who: str = "") -> Endings:
        """What would end a running rule, and what keeps it going."""
        turn, _ = self._journal.head()
        edition = self._edition(turn)
        rule = Node(rule, TYPED).choice("rule", edition.pack.rules)
        return endings_of(edition, turn, rule, who and named(turn.status, who))

    @property
    def corrections(self) -> Offer | None:
        """An offer to take up the shipped rules, if they are not those that the game holds."""
        turn, _ = self._journal.head()
        setup = self._journal.setup(turn.state.get("edition", "")).setup
        is_current = setup.get("current_at") == shipped_stamp()
        return None if is_current else offer_for(self._edition(turn).base())

    def _asked(self, turn: Turn, expressions: Sequence[str], who: Sequence[str]) -> list[Record]:
        whom = {"who": who} if who else {}
        steps = [packed(node_of({"ask": expression, **whom}, TYPED)) for expression in expressions]
        outcome = self._edition(turn).carry_out(turn.state, {"steps": steps, "unasked": True})
        return [record for record in outcome.records if record["kind"] in ("answer", "aim")]

    def fact(self, number: int) -> Record:
        turn, _ = self._journal.head()
        if not 1 <= number <= turn.facts_so_far:
            raise PerilError(f"the facts run from 1 to {turn.facts_so_far}")
        return self._journal.record(turn, number)

    def why(self, who: str, what: str) -> list[Record]:
        """What changed a track, stat or condition, each with the checks that led to it.

        A value that the party shares, such as `provisions.water`, needs no `who`.
        """
        turn, _ = self._journal.head()
        rule, _, value = (what := identifier(what)).rpartition(".")
        owner = self._edition(turn).pack.rules.get(rule)
        name = "" if not who or (owner and "shared" in owner.switches) else named(turn.status, who)
        if owner:
            sift = partial(filter, partial(_changes, who=name, rule=rule, value=value))
            return self._journal.records(turn, sift=sift)
        records = self._journal.records(
            turn, sift=lambda batch: (r for r in batch if name in (r["who"], r["for"]))
        )
        direct = [r for r in records if what in (r.get("track"), r.get("stat"), r["rule"])]
        causes = {(record["clock"], record["rule"]) for record in direct}
        return [record for record in records if (record["clock"], record["rule"]) in causes]

    def scenario(self, *steps: Mapping[str, object]) -> Scenario:
        """The game as it stands, secrets included, with a plan to forecast. Nothing is changed.

        A step that is waiting for a roll has not yet touched the state, so the plan begins with it.
        """
        turn, _ = self._journal.head()
        asking = turn.command if turn.status["questions"] else None
        return self._edition(turn).scenario(turn.state, asking).then(*steps)


def _changes(record: Record, who: str, rule: str, value: str) -> bool:
    is_about = value in record.get("given", ()) or (record["kind"], record.get("name")) == (
        "value",
        value,
    )
    return is_about and (record["who"], record["rule"]) == (who, rule)


def named(status: Mapping[str, Any], who: str) -> str:
    return character_called(who, status["characters"])
