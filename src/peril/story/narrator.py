"""What is worth saying of a log: the news as it comes, and routine in as few words as will do."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from peril.compiler.core.instances import NO_SOURCE
from peril.language.routes import JOURNEY
from peril.state.records import Record
from peril.story import checks, harm, stretches
from peril.story.encounters import with_scenes
from peril.story.episodes import Episode, Sorter
from peril.story.lines import Item
from peril.story.phrases import Cast, Form, Phrase, phrase
from peril.syntax.expressions.durations import DAY

# These are told once, and not again each day that a routine repeats them.
_HABITS = ("start", "end", "stop", "retune", "stage", "move", "action", "skipped", "refused")
_FEWEST_FOLDED = 3
_MOST_TURNS = 6  # in a day


class _Habit(NamedTuple):
    told_at: int  # a position in the log
    last: int  # by the clock


class Narrator:
    """It goes through a log once, and holds routine back until it knows how much there is."""

    def __init__(self, cast: Cast) -> None:
        self._cast, self._names = cast, cast.names
        self._items: list[Item] = []
        # By character, or for a crowd by day, and then by rule.
        self._routine: dict[str | int, dict[str, list[Episode]]] = {}
        self._passes: dict[str, list[Episode]] = {}  # by rule
        self._counted: dict[object, list[Item]] = {}  # a crowd's news, a day at a time
        self._habits: dict[object, _Habit] = {}
        self._days: Counter[tuple[int, Phrase]] = Counter()  # on which each has been repeated
        self._tended: dict[str, tuple[int, Item]] = {}  # each patient's last treatment by habit
        self._rising: dict[tuple[str, str], bool] = {}  # by character and track
        self._turns: Counter[tuple[str, int]] = Counter()  # by character and day

    def items(self, log: Sequence[Record]) -> list[Item]:
        for episode in Sorter(self._names).episodes([*with_scenes(log)]):
            if episode.first["kind"] == "command":
                self._catch_up()
            if episode.who in self._cast.crowd:  # their numbers differ, so those are added up
                for part in episode.split():
                    self._take(part, episode.clock // DAY)
            else:
                self._take(episode, episode.who)
        self._catch_up()
        if any(record.get("aloud") and record["rule"] == JOURNEY for record in log):
            return self._items  # each day is told by itself, and should not speak of later ones
        return [*map(self._with_its_days, self._items)]

    def _take(self, episode: Episode, whose: str | int) -> None:
        if episode.is_routine:
            if whose == episode.who and self._turns_the_tide(episode):
                self._tell_routine(self._routine.pop(whose, {}))
            held = self._routine.setdefault(whose, {})
            held.setdefault(episode.first["rule"], []).append(episode)
        else:
            self._news(episode)

    def _turns_the_tide(self, episode: Episode) -> bool:
        """Healing folded across harm would not add up, unless they take turns all day long."""
        has_turned = False
        for change in (each for each in harm.changes_in(episode.records) if each["change"]):
            key, is_rise = (episode.who, change["track"]), change["change"] > 0
            has_turned |= self._rising.get(key, is_rise) != is_rise
            self._rising[key] = is_rise
        self._turns[today := (episode.who, episode.clock // DAY)] += has_turned
        return has_turned and self._turns[today] <= _MOST_TURNS

    def _news(self, episode: Episode) -> None:
        cause, is_counted = episode.told[0][0], episode.who in self._cast.crowd
        positions = [*(n for n in _positions([episode]) if n != cause), cause]
        may_be_habit = all(map(self._may_be_habit, episode.records))
        for said in episode.phrases(self._names):
            item = Item(positions, (episode.who,), said, True, episode.hazards, episode.patient)
            if may_be_habit and self._is_habit(episode, said):
                self._tended[episode.patient] = episode.clock, item
                continue
            if episode.first["kind"] == "note" and not self._is_worth_remarking(episode, said):
                continue
            if is_counted:
                period = 1 if episode.first["kind"] == "move" else DAY  # a group moves at once
                key = said, episode.patient, episode.clock // period
                self._counted.setdefault(key, []).append(item)
                continue
            self._items.append(item)
            if not self._names.is_benign(episode.first["rule"]):
                self._tell_routine(self._routine.pop(episode.who, {}))

    def _may_be_habit(self, record: Record) -> bool:
        is_ailment = record.get("of") == "condition" and not self._names.is_benign(record["rule"])
        return record["kind"] in _HABITS and not is_ailment

    def _is_habit(self, episode: Episode, said: Phrase) -> bool:
        """Whether the same thing happened exactly a day before."""
        key = episode.who, episode.patient, episode.clock % DAY, said
        habit = self._habits.get(key)
        if habit and habit.last == episode.clock - DAY:
            self._habits[key] = habit._replace(last=episode.clock)
            self._days[habit.told_at, said] += 1
            return True
        self._habits[key] = _Habit(episode.told[0][0], episode.clock)
        return False

    def days_running(self, item: Item) -> int:
        return 1 + self._days[item.positions[-1], item.said._replace(lead="")]

    def _with_its_days(self, item: Item) -> Item:
        """The first telling of a habit says how long it goes on."""
        days = self.days_running(item)
        if days < _FEWEST_FOLDED or item.said.form is not Form.DOING or item.said.lead:
            return item
        return item._replace(said=item.said._replace(lead=f"For {days} days running, "))

    def _is_worth_remarking(self, episode: Episode, said: Phrase) -> bool:
        """A daily treatment is told again only along with a result that is not the last one."""
        is_repeated = self._is_habit(episode, said)
        clock, treatment = self._tended.get(episode.who, (None, None))
        if not (episode.who and treatment and clock == episode.clock):
            return True
        if not is_repeated and episode.who not in self._cast.crowd:
            self._items.append(self._tended.pop(episode.who)[1])
        return not is_repeated

    def _catch_up(self) -> None:
        for held in self._routine.values():
            self._tell_routine(held)
        for episodes in self._passes.values():
            self._tell_passes(episodes)
        for same in self._counted.values():
            who = (*dict.fromkeys(name for item in same for name in item.who),)
            positions = [position for item in same for position in item.positions]
            self._items.append(same[0]._replace(positions=positions, who=who))
        for held_back in (self._routine, self._passes, self._counted):
            held_back.clear()

    def _tell_routine(self, held: dict[str, list[Episode]]) -> None:
        for rule, episodes in held.items():
            who = _everyone_in(episodes)
            moments = {episode.clock for episode in episodes if not episode.is_uneventful}
            are_unrelated = rule == NO_SOURCE.id and any(
                e.first["kind"] == "check" for e in episodes
            )
            is_long = len(moments) >= _FEWEST_FOLDED and not are_unrelated
            if is_long or (moments and who[1:]):
                records = [record for episode in episodes for record in episode.records]
                said = stretches.folded(records, self._names, is_of_one=not who[1:])
                share = None if who[1:] else stretches.share_in(records, self._names)
                self._items.append(Item(_positions(episodes), who, said, False, share=share))
                continue
            for episode in episodes:
                if episode.is_uneventful:
                    self._passes.setdefault(rule, []).append(episode)
                else:
                    self._tell(episode)

    def _tell(self, episode: Episode) -> None:
        said = episode.phrases(self._names)
        share = None if said[1:] else stretches.share_in(episode.records, self._names)
        positions, who = _positions([episode]), (episode.who,)
        self._items += (Item(positions, who, each, False, share=share) for each in said)

    def _tell_passes(self, episodes: list[Episode]) -> None:
        """All of a rule's in one command are one line."""
        rolls = [r for episode in episodes for r in episode.records if r["kind"] == "check"]
        who = _everyone_in(episodes)
        is_at_once = len({roll["clock"] for roll in rolls}) == 1
        if is_at_once and (len(rolls) == len(who) or rolls[0]["rule"] == NO_SOURCE.id):
            for episode in episodes:
                self._tell(episode)
            return
        once = checks.outcome(rolls[0], self._names, with_numbers=False)
        said = once if len(rolls) == len(who) else stretches.tally(rolls, self._names)
        told = phrase(said)._replace(lead=stretches.over(rolls))
        self._items.append(Item(_positions(episodes), who, told, is_news=False))


def _positions(episodes: Iterable[Episode]) -> list[int]:
    return sorted(n for episode in episodes for n, _ in (*episode.told, *episode.untold))


def _everyone_in(episodes: Iterable[Episode]) -> tuple[str, ...]:
    return (*dict.fromkeys(episode.who for episode in episodes),)
