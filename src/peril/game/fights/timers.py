"""Which timers fall on a turn, and how a fight moves them.

The clock moves by a whole round at the top of the order. A timer that falls on a turn is held back
by as much, and is brought a round nearer when that turn comes. So each timer stays an ordinary one,
and a wait or a forecast needs to know nothing of the fight.
"""

from collections.abc import Callable, Iterator
from operator import itemgetter
from typing import NamedTuple

from peril.machine.ir import IDLE, PAUSED
from peril.state.fights import Edge, Falls, Fight
from peril.state.saves import SavedRule
from peril.state.status import Status, Timer, rule_of, situation_of
from peril.state.turns import State
from peril.state.words import plain_word

_EVENTS = {"every": "repeats", "lasts": "runs out"}
_EDGES: tuple[Edge, ...] = ("start", "end")


class SavedTimer(NamedTuple):
    owner: str
    position: int  # of its rule, among the owner's
    path: tuple[str, ...]  # its rule's name, after those of the rules around it
    purpose: str
    due: int
    point: str  # of a turn, if its rule names one

    @property
    def key(self) -> str:
        return "\n".join((self.owner, *self.path, self.purpose))

    def is_too_new(self, fight: Fight) -> bool:
        """To run out at the end of this turn."""
        return self.purpose == "lasts" and self.key in fight["just_set"]

    def falls(self, fight: Fight) -> Falls | None:
        """None, if it goes by the clock."""
        is_fighting = any(each["name"] == self.owner for each in fight["order"])
        if is_fighting and self.point in ("start", "end"):
            return Falls(whose=self.owner, edge="end" if self.point == "end" else "start")
        if whose := fight["set_in"].get(self.key):
            return Falls(whose=whose, edge="end" if self.point == "source-end" else "start")
        return None


def _path(rules: list[SavedRule], entry: SavedRule) -> tuple[str, ...]:
    outer = _path(rules, rules[entry["in"]]) if "in" in entry else ()
    told_apart_by = (entry.get("place"), entry.get("of"), entry.get("nth"))
    return *outer, entry["id"], " ".join(str(each) for each in told_apart_by if each)


def _timers(state: State) -> Iterator[SavedTimer]:
    for owner, saved in state["characters"].items():
        for position, entry in enumerate(saved["rules"]):
            for purpose in _EVENTS:
                if (due := entry["state"].get(purpose, IDLE)) < IDLE:
                    point = entry.get("turn", {}).get(purpose, "")
                    path = _path(saved["rules"], entry)
                    yield SavedTimer(owner, position, path, purpose, due, point)


def _moved(state: State, seconds: int, picks: Callable[[SavedTimer], object]) -> State:
    owners = {**state["characters"]}
    for timer in _timers(state):
        if timer.due < PAUSED and picks(timer):
            rules = [*owners[timer.owner]["rules"]]
            entry, due = rules[timer.position], max(timer.due + seconds, state["clock"])
            rules[timer.position] = entry | {"state": entry["state"] | {timer.purpose: due}}
            owners[timer.owner] = owners[timer.owner] | {"rules": rules}
    return state | {"characters": owners}


def held_back(state: State, one_round: int) -> State:
    """Ready for the clock to move by a round."""
    return _moved(state, one_round, lambda timer: timer.falls(state["fight"]))


def brought_nearer(state: State, point: Falls, one_round: int) -> State:
    """What lasts until the end of the next turn does not end with the turn that began it."""
    fight = state["fight"]

    def picks(timer: SavedTimer) -> bool:
        return timer.falls(fight) == point and not (
            timer.is_too_new(fight) and point["edge"] == "end"
        )

    return _moved(state, -one_round, picks)


def back_on_the_clock(state: State, one_round: int) -> State:
    """As the fight ends. What is still held back in this round gets its true time again."""
    fight = state["fight"]
    names = [each["name"] for each in fight["order"]]
    to_come = names[names.index(fight["whose"]) + 1 :]
    return _moved(
        state, -one_round, lambda t: not t.point and fight["set_in"].get(t.key) in to_come
    )


def with_new_timers(before: State, after: State) -> State:
    """Notes whose turn it was for each timer that has just been set, unless time has passed."""
    fight, earlier = after["fight"], {timer.key: timer.due for timer in _timers(before)}
    timers, is_same_moment = [*_timers(after)], before["clock"] == after["clock"]

    def is_new(timer: SavedTimer) -> bool:
        due = earlier.get(timer.key, IDLE)
        is_renewed = timer.purpose == "lasts" and due != timer.due and max(due, timer.due) < PAUSED
        return due == IDLE or is_renewed

    new = [timer.key for timer in timers if is_same_moment and is_new(timer)]
    set_in = fight["set_in"] | dict.fromkeys(new, fight["whose"])
    just_set = {*fight["just_set"], *new} if is_same_moment else set()
    keys = [timer.key for timer in timers]
    fight = fight | {
        "set_in": {key: set_in[key] for key in keys if key in set_in},
        "just_set": [key for key in keys if key in just_set],
    }
    return after | {"fight": fight}


def due_in_turns(status: Status, state: State, one_round: int) -> list[Timer]:
    """What is due, in the order that it will come, with the turn that each thing falls on."""
    fight = state["fight"]
    points = [Falls(whose=each["name"], edge=edge) for each in fight["order"] for edge in _EDGES]
    turn_end = Falls(whose=fight["whose"], edge="end")
    to_come = points[points.index(turn_end) :] if turn_end in points else []
    falling = {
        (t.owner, plain_word(t.path[0]), _EVENTS[t.purpose], t.due - state["clock"]): (t, falls)
        for t in _timers(state)
        if (falls := t.falls(fight))
    }

    def told(timer: Timer) -> tuple[tuple[bool, int, int], Timer]:
        """With its place in the order."""
        holder = status["places"].get(timer["place"]) or situation_of(status, timer["who"])
        key = timer["who"], rule_of(holder, timer["rule"]), timer["event"], timer["seconds"]
        if key not in falling:
            return (timer["paused"], timer["seconds"], -1), timer
        saved, falls = falling[key]
        is_ahead = falls in to_come and not (falls == turn_end and saved.is_too_new(fight))
        seconds = timer["seconds"] - one_round * is_ahead
        timer = timer | {"falls": falls}
        if is_ahead and seconds <= 0 and not timer["paused"]:
            timer["this_round"] = True
        return (timer["paused"], seconds, points.index(falls) if falls in points else -1), timer

    return [timer for _, timer in sorted(map(told, status["due"]), key=itemgetter(0))]
