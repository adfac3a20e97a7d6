"""Questions about what has happened in a game, up to a turn."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct

from peril.game import blobs, evenings, players
from peril.game.game_file import GameFile
from peril.game.journal import Turn
from peril.game.recap import Story
from peril.language.who import character_called
from peril.state.records import Record
from peril.story.copies import summed_up
from peril.story.names import Names, names_at
from peril.syntax.documents import identifier


class History(Struct, frozen=True):
    file: GameFile
    turn: Turn

    @property
    def _names(self) -> Names:
        return names_at(self.turn.state, self.file.edition(self.turn).pack)

    @property
    def _everyone_ever(self) -> list[str]:
        return [*self.turn.status["characters"], *self.turn.state.get("retired", ())]

    def _named(self, typed: str) -> str:
        return character_called(typed, self._everyone_ever)

    def log(self, last: int | None, as_player: str | None) -> list[Record]:
        if as_player is None:
            return self.file.journal.records(self.turn, last)
        seen = partial(players.records_for, readers=[self._named(as_player)], names=self._names)
        return self.file.journal.records(self.turn, last, seen, blobs.has_more_than_dice)

    def story(self, as_players: Sequence[str] | None, evening: int | None) -> Story:
        """An earlier evening's ends with how things stood then."""
        journal, turn, after, number = self.file.journal, self.turn, 0, 0
        if evening is not None:
            number, after, last_turn = evenings.chosen(every := self.evenings(), evening)
            turn, number = journal.turn(last_turn), number if every[1:] else 0
        read = partial(journal.records, turn, after=after)
        news = partial(read, worth_reading=blobs.has_more_than_dice)

        def summed(who: str) -> dict[str, str]:
            sheet = turn.status["characters"][who]
            return summed_up(self._names, sheet, sheet["conditions"])

        if as_players is None:
            title = journal.setup().setup["title"]
            return Story(title, turn.status, read, news, self._names, summed, number)
        names = [*map(self._named, as_players)] or self._everyone_ever
        status = players.status_for(turn.status, *filter(turn.status["characters"].get, names))

        def seen() -> list[Record]:
            return [*players.records_for(news(), names, self._names, with_feelings=False)]

        # The GM's title may give the plot away.
        return Story("", status, seen, seen, self._names, summed, number)

    def evenings(self) -> list[evenings.Evening]:
        return evenings.evenings_of(self.file.journal, self.turn)

    def why(self, who: str, what: str, last: int | None) -> list[Record]:
        rule, _, value = (what := identifier(what)).rpartition(".")
        owner = self.file.edition(self.turn).pack.rules.get(rule)
        name = "" if not who or (owner and "shared" in owner.switches) else self._named(who)
        if owner:
            sift, words = partial(_of_a_rule, who=name, rule=rule, value=value), (rule, value)
        else:
            sift, words = partial(_of_a_sheet, who=name, what=what), (name, what)
        return self.file.journal.records(self.turn, last, sift, blobs.naming(*words))


def _of_a_sheet(turn: list[Record], who: str, what: str) -> Iterator[Record]:
    """What changed a track, a stat or a condition, with all that its cause did in that instant."""
    own = [record for record in turn if who in (record["who"], record["for"])]
    direct = (r for r in own if what in (r.get("track"), r.get("stat"), r["rule"]))
    causes = {(record["clock"], record["rule"]) for record in direct}
    return (record for record in own if (record["clock"], record["rule"]) in causes)


def _of_a_rule(turn: list[Record], who: str, rule: str, value: str) -> Iterator[Record]:
    return (r for r in turn if (r["who"], r["rule"]) == (who, rule) and _sets(r, value))


def _sets(record: Record, variable: str) -> bool:
    if record["kind"] in ("start", "stage", "stop", "end", "retune"):
        return variable in record["given"]
    return record["kind"] == "value" and record["name"] == variable
