"""The story cut down for a journal: no dice, each day's harm in a sum, each illness told once."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from peril.language.routes import JOURNEY
from peril.state.records import Record
from peril.story import harm
from peril.story.encounters import with_scenes
from peril.story.grammar import listed
from peril.story.lines import Item, Line, lines_of
from peril.story.narrator import Narrator
from peril.story.phrases import Cast, Share, phrase
from peril.story.travel_days import passing_arrivals
from peril.syntax.expressions.durations import DAY, HOUR

_SUMMED = ("damage", "heal", "capped")
_DEEDS = ("action", "move")
_DAILY_ROUND = ("start", "stop", "end")  # such as setting out, on a day that a journey tells
_LEFT_OUT = (
    *("check", "regraded", "rolled", "banned", "locked", "command", "unchanged", "refused"),
    *("skipped", "aim", "answer", "decision", "fight"),
)


class _Bout(NamedTuple):
    """Harm or healing that is told as one sum, where it began."""

    position: int
    rule: str
    track: str
    amounts: Counter[str]


def digest(log: Sequence[Record], cast: Cast, start_time: int, dead: Set[str]) -> list[Line]:
    """`dead` has those who are dead by the end of the log."""

    def day_of(record: Record) -> int:
        return (start_time + record["clock"]) // DAY + 1

    log, days = [*with_scenes(log)], [*map(day_of, log)]
    renamed = _renamings(log)
    later = {position for chain in renamed.values() for position in chain}
    untold = later | {*_of_the_dead(log, dead, cast)} | {*passing_arrivals(log, day_of)}
    kept = [*_worth_telling(log, days, cast, untold)]
    told_aloud = {day_of(r) for r in log if r["kind"] == "note" and r.get("aloud")}
    items, narrator = [], Narrator(cast)
    narrated = narrator.items([_without_calls(log[n]) for n in kept])

    def habit(item: Item) -> object:
        return item.said.clauses, log[kept[item.positions[-1]]]["clock"] % DAY

    # What the others do daily is no news of someone who joins or leaves, and does it only once.
    habits = {habit(item) for item in narrated if narrator.days_running(item) > 1}
    for item in narrated:
        positions = [kept[n] for n in item.positions]
        is_daily = habit(item) in habits and log[positions[-1]]["kind"] in _DAILY_ROUND
        if is_daily and days[positions[-1]] in told_aloud:
            continue
        chain = [(log[n]["rule"], days[n]) for first in positions for n in renamed.get(first, ())]
        if names := [(cast.names.title(n), day) for n, day in chain if n in cast.names.pack.rules]:
            taken = listed([f"for {name} on day {day}" for name, day in names])
            first, *rest = item.said.clauses
            clauses = f"{first} (it is taken {taken})", *rest
            item = item._replace(said=item.said._replace(clauses=clauses))
        items.append(item._replace(positions=positions))
    return [*lines_of([*_gathered(items, log, days), *_sums(log, days, cast)], log, cast)]


def _without_calls(record: Record) -> Record:
    return record | {"calls": {}} if record["kind"] == "start" else record


def _gathered(items: list[Item], log: Sequence[Record], days: list[int]) -> Iterator[Item]:
    """What befalls several people in one day is told where it befalls the first of them.

    What someone does, or where they go, is told when it happens.
    """
    firsts: dict[object, list[Item]] = {}
    for item in sorted(items, key=lambda item: item.positions[-1]):
        last = log[item.positions[-1]]
        when = (last["clock"],) if last["kind"] in _DEEDS else days[item.positions[-1]]
        same = firsts.setdefault((when, item.said), [])
        if any((each.who, each.patient) == (item.who, item.patient) for each in same):
            same.clear()
        same.append(item)
        yield item._replace(positions=same[0].positions)


def _of_the_dead(log: Sequence[Record], dead_at_the_end: Set[str], cast: Cast) -> Iterator[int]:
    """The dead lie in the same weather as the living, but its coming and going is no news."""
    dead = {*dead_at_the_end}
    for position in reversed(range(len(log))):
        record = log[position]
        if record["kind"] not in _DAILY_ROUND:
            continue
        if cast.names.is_final(record["rule"]):
            (dead.discard if record["kind"] == "start" else dead.add)(record["who"])
        elif record["who"] in dead and record.get("of") == "rule":
            takes_hold = record["kind"] == "start" and cast.names.is_affliction(record["rule"])
            yield from () if takes_hold else (position,)


def _worth_telling(
    log: Sequence[Record], days: list[int], cast: Cast, untold: Set[int]
) -> Iterator[int]:
    remarks: set[object] = set()
    struck: dict[tuple[str, str], int] = {}
    begun: dict[tuple[str, str], int] = {}
    on_the_road = {record["clock"] for record in log if _is_news_of_the_road(record)}
    for position, record in enumerate(log):
        if position in untold:
            continue
        whose, clock = (record["who"], record["rule"]), record["clock"]
        if record["kind"] in ("damage", "start"):
            (struck if record["kind"] == "damage" else begun)[whose] = clock
        # To tell only that a blow or a poison was over would make it sound harmless.
        ends_in_harm = record["kind"] == "end" and struck.get(whose) == clock
        is_sudden = begun.get(whose) == clock or cast.names.is_affliction(record["rule"])
        if ends_in_harm and is_sudden and record.get("of") == "rule":
            continue
        if record["kind"] == "note":
            key = days[position], record["who"], *record["text"], *record.get("terms", {}).items()
            if record.get("routine") or (key in remarks and clock not in on_the_road):
                continue
            remarks.add(key)
            is_of_stores = not record["who"] and cast.names.wording(record["rule"]).daily
            if is_of_stores and (days[position] - 1, *key[1:]) in remarks:
                continue  # they had run out the day before too
        if record["kind"] not in _SUMMED and record["kind"] not in _LEFT_OUT:
            yield position


def _is_news_of_the_road(record: Record) -> bool:
    """Such as an encounter. A second in one day is news again, though its words are the same."""
    return record["rule"] == JOURNEY and bool(record.get("aloud")) and not record.get("routine")


def _renamings(log: Sequence[Record]) -> dict[int, list[int]]:
    """For each position at which players first learn of something, those where it is renamed."""
    firsts: dict[tuple[str, str], int] = {}
    chains: dict[int, list[int]] = {}
    for position, record in enumerate(log):
        if record["kind"] == "start":
            first = firsts.pop((record["who"], record.get("was") or ""), position)
            firsts[record["who"], record["rule"]] = first
            if first != position:
                chains.setdefault(first, []).append(position)
    return chains


def _bouts(log: Sequence[Record], days: list[int], cast: Cast) -> list[_Bout]:
    """A rule's harm or healing is summed over a day, and the GM's own until a lull of an hour.

    A rule that begins again after such a lull, as a second fall does, has a new sum too. So does
    one whose harm someone has made good in between.
    """
    bouts: list[_Bout] = []
    latest: dict[tuple[int, str, str, bool], tuple[int, _Bout]] = {}
    begun: dict[str, int] = {}
    by_hand = {*harm.UNNAMED, *cast.names.pack.verbs}
    for position, record in enumerate(log):
        if record["kind"] == "start":
            begun[record["rule"]] = record["clock"]
        if cast.names.is_final(record["rule"]):  # that the dead have nothing left goes unsaid
            continue
        for change in (each for each in harm.changes_in([record]) if each["change"]):
            rule, track, clock = change["rule"], change["track"], change["clock"]
            key = days[position], rule, track, change["change"] > 0
            cause = clock if rule in by_hand else begun.get(rule, 0)
            if key not in latest or cause - latest[key][0] > HOUR:
                if rule in by_hand and not harm.is_harm(track, change["change"], cast.names):
                    latest = {
                        (day, by, of, is_rise): held
                        for (day, by, of, is_rise), held in latest.items()
                        if day == key[0] and (by in by_hand or of != track or is_rise == key[3])
                    }
                bouts.append(bout := _Bout(position, rule, track, Counter()))
            else:
                bout = latest[key][1]
            latest[key] = clock, bout
            bout.amounts[change["who"]] += change["change"]
    return bouts


def _sums(log: Sequence[Record], days: list[int], cast: Cast) -> Iterator[Item]:
    for position, rule, track, amounts in _bouts(log, days, cast):
        is_counted, is_even = amounts.keys() & cast.crowd.group_of, len({*amounts.values()}) == 1
        if len(amounts) > 1 and (is_counted or is_even):
            amount = amounts.total() if is_counted else max(amounts.values())
            said = harm.change_of(track, amount, cast.names, rule)
            yield Item(
                [position], (*amounts,), phrase(f"{said} {'in all' if is_counted else 'apiece'}")
            )
            continue
        for who, amount in amounts.items():
            gist = phrase(harm.change_of(track, amount, cast.names, rule, with_amount=False))
            said = harm.change_of(track, amount, cast.names, rule)
            yield Item([position], (who,), phrase(said), share=Share(gist, (), f"{abs(amount):,}"))
