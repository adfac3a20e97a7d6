"""What each of the GM's commands means, as a turn that is yet to be played."""

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import NamedTuple, cast

from peril.errors import TYPED, PerilError, unknown
from peril.game.editions import Edition
from peril.game.journal import Journal, Turn
from peril.game.questions import TYPINGS, as_dice
from peril.game.rollers import ROLLERS
from peril.language import plan_verbs, plans
from peril.language.spelling import spelt
from peril.language.who import read_who
from peril.state.records import ANSWER, REROLL, Said
from peril.state.saves import events_in, in_places
from peril.state.turns import Command, Roller, State, allowed_places, held_by_the_plan
from peril.story.crowds import MOST_LISTED
from peril.story.grammar import capital, some_of
from peril.story.names import names_at
from peril.syntax.documents import Node, node_of, packed
from peril.syntax.expressions.durations import format_duration

NOTHING: Command = {"steps": [], "is_wait": False, "unasked": True}
OPEN_ENDED = "until something shows"
_LONGEST_WATCH = {"wait": "1 year"}
_CHANGED = ", with a roll changed"
_ROLLING = {
    "peril": "Peril rolls",
    "player": "players roll the checks",
    "player-all": "players roll everything",
    "secret": "Peril rolls in secret",
}
_SAID_AS = {"who": "for", "place": "in", "move": "move to", "call": "call for", "for": "lasting"}


class Intent(NamedTuple):
    title: str
    base: Turn  # the turn that it goes on from
    state: State  # the base's, with what the command changes outright
    command: Command = NOTHING
    typed: Mapping[str, str] = {}  # the numbers to keep through an undo, by roll
    replaces: int | None = None  # the turn that it does again
    steps: Sequence[Node] = ()  # that the title is made from
    reads: str = ""  # its heading in the log, where there are no steps to make one from


def follow(turn: Turn, steps: Iterable[Mapping[str, object]], stops: bool) -> Intent:
    typed = [node_of(step, TYPED) for step in steps]
    meant = (node_of(_LONGEST_WATCH, TYPED) if _is_open_ended(step) else step for step in typed)
    nodes = plan_verbs.with_names(meant, events_in(turn.state["characters"]))
    is_wait = any("wait" in node.fields() for node in nodes)
    if is_wait and len(nodes) > 1:
        raise PerilError("a wait is a command of its own")
    for name in (name for node in nodes for name in node.fields().optional("who").items()):
        turn.refuse_if_retired(name.text())
    plans.check_places_and_events(
        nodes, allowed_places(turn.state), [*held_by_the_plan(turn.state)]
    )
    command = Command(
        steps=[*map(packed, nodes)],
        unasked=not stops,
        is_wait=is_wait,
        stops=stops and is_wait,
        open_ended=any(map(_is_open_ended, typed)),
    )
    state = with_places(turn.state, nodes)
    title = "; ".join(_title(step, state.get("spellings", {})) for step in typed)
    return Intent(title, turn, state, command, steps=typed)


def go_on(turn: Turn, stops: bool) -> Intent:
    if not (rest := turn.status["wait_left"]):
        raise PerilError("there is no unfinished wait")
    if awaiting := turn.status.get("awaiting"):
        intent = follow(turn, [{"wait": _rest_of_wait(turn)}], stops)
        typed = node_of({"wait": f"until {awaiting}"}, TYPED)
        return intent._replace(title=_title(typed, {}), steps=[typed])
    length = OPEN_ENDED if turn.status.get("open_ended") else format_duration(rest)
    return follow(turn, [{"wait": length}], stops)


def _rest_of_wait(turn: Turn) -> str:
    left, awaiting = f"{turn.status['wait_left']} seconds", turn.status.get("awaiting")
    return f"until {awaiting}, at most {left}" if awaiting else left


def answer(turn: Turn, results: Mapping[str, object], rest: bool, by_player: bool) -> Intent:
    asked = {question["who"]: question for question in turn.status["questions"]}
    if not asked:
        raise PerilError("nothing has been asked")
    given = {}
    for who, result in results.items():
        name = who and turn.named(who)
        if name not in asked:
            raise PerilError(f"{name} has no open question; waiting for {some_of([*asked])}")
        given[asked[name]["key"]] = as_dice(asked[name], str(result).strip().lower(), by_player)
    answers = turn.command.get("answers", {}) | given
    shown = [question["key"] for question in asked.values()]
    command: Command = {**turn.command, "answers": answers, "unasked": rest}
    command["shown"] = [*dict.fromkeys((*turn.command.get("shown", ()), *shown))]
    if command["is_wait"]:
        command["steps"] = [packed(node_of({"wait": _rest_of_wait(turn)}, TYPED))]
    # Only numbers are worth keeping, and a question that is on show withdraws an earlier one.
    typed = dict.fromkeys(shown, "") | {k: n for k, n in given.items() if not n.isalpha()}
    return Intent(ANSWER, turn, turn.state, command, typed)


def force(journal: Journal, turn: Turn, revision: int, fact: int, result: object | None) -> Intent:
    base = journal.turn(turn.base) if turn.base else turn
    if not (dice := journal.record(turn, fact)["dice"]):
        raise PerilError(f"nothing was rolled for fact {fact}; 'log -v' shows the dice")
    if fact <= base.facts_so_far:
        raise PerilError(f"fact {fact} is not from the last command; undo back to it first")
    if base.state.get("edition") != turn.state.get("edition"):
        raise PerilError("what was rolled in taking something up cannot be forced")
    forced = f"{REROLL} {revision}" if result is None else str(result).strip().lower()
    answers = turn.command.get("answers", {}) | {dice[-1]["key"]: forced}
    title = f"reroll {fact}" if result is None else f"force {fact} {forced}"
    command: Command = {**turn.command, "answers": answers}
    reads = _with_a_changed_roll(cast(Said, journal.record(turn, base.facts_so_far + 1)))
    return Intent(title, base, base.state, command, replaces=turn.id, reads=reads)


def _with_a_changed_roll(heading: Said) -> str:
    was = heading.get("reads") or capital(str(heading["text"][0]))
    return was.removesuffix(_CHANGED) + _CHANGED


def set_roller(turn: Turn, edition: Edition, roller: str, who: Sequence[str], rule: str) -> Intent:
    pack, party = edition.pack, edition.script.party
    if roller not in ROLLERS:
        raise unknown("roller", roller, ROLLERS)
    rule = rule and Node(rule, TYPED).choice("rule", (*pack.rules, *pack.actions))
    names = read_who(party, {"who": node_of(who, TYPED)}) if who else ("",)
    lines = [Roller(who=name, rule=rule, roller=roller) for name in names]
    others = _not_replaced(turn.state["rollers"], {*names}, rule)
    rollers = sorted([*others, *lines], key=lambda line: bool(line["rule"]))
    title = _ROLLING[roller] + f" for {some_of(who)}" * bool(who) + f" in {rule}" * bool(rule)
    return Intent(title, turn, turn.state | {"rollers": rollers})


def set_typing(turn: Turn, typing: str) -> Intent:
    way = Node(typing, TYPED).choice("way of typing", TYPINGS)
    return Intent(f"players type their {way}", turn, turn.state | {"typing": way})


def set_rulings(turn: Turn, edition: Edition, rulings: Mapping[str, object]) -> Intent:
    node = node_of(rulings, TYPED)
    read = plans.read_rulings(edition.pack, node)
    if "start-time" in read:
        raise PerilError("start-time cannot change once a game has begun")
    changed = turn.state["rulings"] | {name: packed(value) for name, value in read.items()}
    return Intent(f"ruling {spelt(node)}".strip(), turn, turn.state | {"rulings": changed})


def drop_place(turn: Turn, edition: Edition, typed: str) -> Intent:
    hazards = [*in_places(turn.state["characters"][""], edition.pack)]
    where = {who: sheet["place"] for who, sheet in turn.status["characters"].items()}
    known = (
        *turn.state["places"],
        *(each.place for each in hazards),
        *filter(None, where.values()),
    )
    place = Node(typed, TYPED).choice("place", known)
    title = names_at(turn.state, edition.pack).place(place)
    if there := [who for who in where if where[who] == place]:
        raise PerilError(f"first move {some_of(there)} out of {title}")
    for plan in turn.status.get("plans", {}).values():
        if place in map(Node.id, plans.places_named(node_of(plan["steps"], TYPED).items())):
            raise PerilError(f"first call off what is due to happen at {title}")
    rules = dict.fromkeys(each.rule for each in hazards if each.place == place)
    intent = follow(turn, ({"end": rule, "place": place} for rule in rules), stops=True)
    state = turn.state | {"places": [each for each in turn.state["places"] if each != place]}
    return intent._replace(title=f"drop {place} from the places", state=state, steps=())


def with_places(state: State, steps: Sequence[Node]) -> State:
    """Going to a place adds it too, where any may be named."""
    written = (step.fields() for step in steps)
    new = (each[verb].id() for each in written for verb in ("new-place", "move") if verb in each)
    state = state | {"places": [*dict.fromkeys((*state["places"], *new))]}
    spellings = plans.with_spellings(state.get("spellings", {}), plans.places_named(steps))
    return state | {"spellings": spellings} if spellings else state


def _not_replaced(lines: list[Roller], names: Set[str], rule: str) -> list[Roller]:
    return [n for n in lines if n["rule"] != rule or not ("" in names or n["who"] in names)]


def _is_open_ended(step: Node) -> bool:
    return str(step.fields().optional("wait").value).lower().startswith("until something")


def _title(step: Node, spellings: Mapping[str, str]) -> str:
    """As in "start falling with metres 6 for Ada"."""
    given = ((key, item) for key, item in step.pairs().items() if item.value)
    return " ".join(f"{_SAID_AS.get(k, k)} {_said(k, item, spellings)}" for k, item in given)


def _said(key: str, item: Node, spellings: Mapping[str, str]) -> str:
    if key in ("move", "place"):
        return spellings.get(item.id(), item.text())
    if key == "who" and isinstance(item.value, list):
        return some_of([*map(spelt, item.value)], most=MOST_LISTED)
    return spelt(item)
