"""A game's journey: how it stands, and what the commands for it mean.

The rules are the shared ones for travel. This module only reads their values and writes steps.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from fractions import Fraction

from peril.errors import TYPED, PerilError, unknown
from peril.game import commands
from peril.game.commands import Intent
from peril.game.journal import Turn
from peril.language.routes import (
    ANIMALS,
    DUNGEON_TURN,
    JOURNEY,
    LEG,
    LOAD_LIMIT,
    STORES,
    STORES_WEIGHT,
    WEIGH_STORES,
    leg_step,
    name_for,
    spelling_of,
)
from peril.state.journeys import Journey, Leg, Packed, Progress, Secrets, Store
from peril.state.saves import SavedRule, as_typed, typed_parameters, words_in
from peril.state.turns import running
from peril.story.names import Names, in_capitals
from peril.syntax.documents import Node, identifier, node_of
from peril.syntax.expressions.durations import DAY

_HOUR = DAY // 24
_PER_MILE = 5280 * _HOUR  # the rules keep a distance as feet an hour times seconds
_JOBS = {"navigator": "guide", "forager": "gatherer", "lookout": "scout"}
# The values in which a journey keeps count of the stores, and what each is worked out from.
_COUNTED = {
    **{f"{name}-in-store": level for name, level in STORES.items()},
    **{f"{name}-each-day": f"{name}-used()" for name in STORES},
    "load-carried": STORES_WEIGHT,
    "load-allowed": f"{LOAD_LIMIT}()",
    "is-weighed": WEIGH_STORES,
}


def account(turn: Turn, names: Names) -> Journey | None:
    """The journey as the save has it, or None if there is neither a route nor a journey."""
    journey, pack = _one(turn, JOURNEY), names.pack
    if not (journey or _route(turn)):
        return None
    ahead = next((entry for entry in _route(turn) if not _flag(entry, "finished")), None)
    legs = [_leg(entry, entry is ahead, names) for entry in _route(turn)]
    lost, has_set_out = _one(turn, "off-course"), _number(journey, "days-out") > 0
    jobs = {job: _text(journey, holder) for job, holder in _JOBS.items()}
    kept = (name for name in (*_COUNTED, "magic-food") if _text(journey, name))
    counts = {name: float(_number(journey, name)) for name in kept}
    return Journey(
        progress=_progress(turn, journey),
        day=int(_number(journey, "days-out")),
        legs=legs,
        miles_done=round(sum(leg["miles_done"] for leg in legs), 1),
        miles_left=round(sum(leg["miles"] - leg["miles_done"] for leg in legs), 1),
        pace=_text(journey, "gait" if has_set_out else "pace"),
        orders=typed_parameters(pack.rules[JOURNEY], [journey] if journey else []),
        jobs={job: who for job, who in jobs.items() if who},
        watches=words_in(journey["values"].get("watchers")) if journey else [],
        animals={
            _text(entry, "kind"): int(_number(entry, "head"))
            for _, entry in running(turn.state, ANIMALS)
        },
        **_packed(counts | {"is-weighed": _flag(journey, "is-weighed")}),
        secrets=Secrets(
            is_lost=bool(lost),
            miles_wasted=_miles(lost, "wasted"),
            miles_mistaken=_miles(lost, "mistaken"),
        ),
    )


def packed(ask: Callable[[list[str]], Mapping[str, object]]) -> Packed:
    """Before the party sets out no journey keeps count of the stores, so the rules are asked."""
    answers = ask([*_COUNTED.values()])
    counts = ((name, answers.get(asked)) for name, asked in _COUNTED.items())
    return _packed({name: count for name, count in counts if isinstance(count, int | float)})


def next_day(turn: Turn, stops: bool) -> Intent:
    """A wait until an hour before the party next sets out, with a day's travel in it."""
    if not (journey := _one(turn, JOURNEY)):
        raise PerilError("the party is not on a journey; start one first")
    now = turn.status["start_time"] + turn.status["clock"]
    to_morning = (sets_out(turn) - now) % DAY
    is_under_way = _number(journey, "days-out") > 0 or _flag(journey, "day-is-open")
    length = to_morning - _HOUR + (0 if is_under_way and to_morning > _HOUR else DAY)
    return _titled("next day", commands.follow(turn, [{"wait": f"{length} seconds"}], stops))


def dungeon_turn(turn: Turn) -> Intent:
    return _titled("a dungeon turn", commands.follow(turn, [{"wait": DUNGEON_TURN}], stops=True))


def sets_out(turn: Turn) -> int:
    """The seconds after midnight at which each day of the journey begins."""
    return int(_number(_one(turn, JOURNEY), "sets-out"))


def has_leg(turn: Turn, name: str) -> bool:
    return identifier(name) in _names(turn)


def add_leg(turn: Turn, typed: str, given: Mapping[str, object], position: int | None) -> Intent:
    known = _names(turn)
    name = identifier(typed) or name_for(str(given.get("terrain", "")), known)
    if name in known:
        raise PerilError(f"the route has a leg called '{name}' already; change it, or rename this")
    return _set_leg(
        turn,
        f"add {_as_a_title(spelling_of(typed) or name)} to the route",
        typed if identifier(typed) else name,
        given,
        position,
    )


def change_leg(turn: Turn, name: str, given: Mapping[str, object], position: int | None) -> Intent:
    name = _known(turn, name)
    if not given and position is None:
        raise PerilError(f"say what to change about '{name}', such as its miles or its position")
    return _set_leg(turn, f"change {_title_of(turn, name)} on the route", name, given, position)


def drop_leg(turn: Turn, name: str) -> Intent:
    name = _known(turn, name)
    title = f"drop {_title_of(turn, name)} from the route"
    return _set_leg(turn, title, name, {"dropped": True}, None)


def another_way(
    journey: Journey, instead_of: Collection[str], name: str, given: Mapping[str, object]
) -> Iterator[Node]:
    """The steps of a plan in which a new leg takes the place of some others."""
    known = [leg["name"] for leg in journey["legs"]]
    name = name if identifier(name) else name_for(str(given.get("terrain", "")), known)
    if identifier(name) in known:
        raise PerilError(f"the route has a leg called '{name}' already; give this another name")
    dropped = [leg for leg in journey["legs"] if leg["name"] in instead_of]
    order = {"order": dropped[0]["given"]["order"]} if dropped else {}
    yield leg_step(name, node_of({**given, **order}, TYPED))
    yield from (leg_step(leg["name"], node_of({"dropped": True}, TYPED)) for leg in dropped)


def _set_leg(
    turn: Turn, title: str, name: str, given: Mapping[str, object], position: int | None
) -> Intent:
    order = {} if position is None else {"order": str(_order_at(turn, identifier(name), position))}
    step = leg_step(name, node_of({**given, **order}, TYPED))
    steps = (step, *(() if has_leg(turn, name) else _clearing(turn)))
    return _titled(title, commands.follow(turn, [each.pairs() for each in steps], stops=True))


def _clearing(turn: Turn) -> Iterator[Node]:
    """A new leg begins a new route, if a day has dawned since the party finished the old one.

    Any sooner, it is the next hex of the same journey.
    """
    is_over = all(_flag(entry, "finished") for entry in _route(turn))
    if is_over and not _flag(_one(turn, JOURNEY), "has-begun"):
        yield from (leg_step(old, node_of({"dropped": True}, TYPED)) for old in _names(turn))


def _order_at(turn: Turn, name: str, position: int) -> Fraction:
    """A leg's new `order` falls between its neighbours', so that no other leg need change."""
    others = [entry for entry in _route(turn) if _text(entry, "name") != name]
    behind = sum(_flag(entry, "finished") for entry in others)
    if not behind < position <= len(others) + 1:
        span = f"from {behind + 1} to {len(others) + 1}"
        raise PerilError(f"a leg that lies ahead can have a position {span}, not {position}")
    orders = [_number(entry, "order") for entry in others]
    ahead = orders[behind:] or [max(orders, default=Fraction(0)) + 2]
    # Once it is finished in its turn, it must still come after those that are finished now.
    last = max((order for order in orders[:behind] if order < ahead[0]), default=ahead[0] - 2)
    edges = [last, *ahead, ahead[-1] + 2]
    return (edges[position - behind - 1] + edges[position - behind]) / 2


def _as_a_title(leg: str) -> str:
    return in_capitals(leg.replace("-", " "))


def _title_of(turn: Turn, name: str) -> str:
    leg = next(entry for entry in _route(turn) if _text(entry, "name") == name)
    return _as_a_title(_text(leg, "spelling") or name)


def _titled(title: str, intent: Intent) -> Intent:
    return intent._replace(title=title, steps=())


def _known(turn: Turn, typed: str) -> str:
    if not has_leg(turn, typed):
        raise unknown("leg", typed, _names(turn))
    return identifier(typed)


def _names(turn: Turn) -> list[str]:
    return [_text(entry, "name") for entry in _route(turn)]


def _route(turn: Turn) -> list[SavedRule]:
    legs = (entry for _, entry in running(turn.state, LEG))
    return sorted(legs, key=lambda leg: (not _flag(leg, "finished"), _number(leg, "order")))


def _leg(entry: SavedRule, is_current: bool, names: Names) -> Leg:
    given = typed_parameters(names.pack.rules[LEG], [entry])
    miles = round(float(_number(entry, "miles")), 1)
    return Leg(
        name=given["name"],
        title=names.place(given.get("spelling") or given["name"]),
        terrain=given["terrain"],
        miles=miles,
        miles_done=min(_miles(entry, "covered"), miles),
        is_finished=_flag(entry, "finished"),
        is_current=is_current,
        road=_flag(entry, "road"),
        water=given["water"],
        given={name: text for name, text in given.items() if text},
    )


def _progress(turn: Turn, journey: SavedRule | None) -> Progress:
    if not journey:
        return "not begun"
    if _flag(journey, "is-there"):
        return "arrived"
    if _one(turn, "camp"):
        return "in camp"
    return "halted" if _flag(journey, "is-halted") else "travelling"


def _packed(counts: Mapping[str, float]) -> Packed:
    load, limit = counts.get("load-carried", 0), counts.get("load-allowed", 0)
    return Packed(
        stores={name: _store(name, counts) for name in STORES if f"{name}-in-store" in counts},
        load=round(load),
        load_limit=round(limit),
        is_overloaded=bool(counts.get("is-weighed")) and load > limit,
    )


def _store(name: str, counts: Mapping[str, float]) -> Store:
    amount, a_day = counts[f"{name}-in-store"], counts.get(f"{name}-each-day", 0)
    days = round(amount / a_day, 1) if a_day else None
    return Store(
        amount=amount, a_day=a_day, days=days, by_magic=int(counts.get(f"magic-{name}", 0))
    )


def _one(turn: Turn, rule: str) -> SavedRule | None:
    return next((entry for _, entry in running(turn.state, rule)), None)


def _text(entry: SavedRule | None, name: str) -> str:
    return as_typed(entry["values"].get(name)) if entry else ""


def _flag(entry: SavedRule | None, name: str) -> bool:
    return entry is not None and entry["values"].get(name) is True


def _number(entry: SavedRule | None, name: str) -> Fraction:
    value = entry["values"].get(name) if entry else None
    return Fraction(value["number"] if isinstance(value, dict) and "number" in value else 0)


def _miles(entry: SavedRule | None, name: str) -> float:
    return round(float(_number(entry, name) / _PER_MILE), 1)
