"""What is given for a time, as a rule that a plan holds until the first of its endings.

A bonus or a change to a stat is such a rule by itself. A condition, a hazard or a piece of gear is
started as usual, and holds a *limit*, which stops it. So a limit cannot outlast a cure, its save is
the rule's own, and several limits on one rule overlap: only the last to run out stops it.

The limit on a condition with a value holds that value instead, as any holder would. So a higher
value for a time gives way to a lower one that lasts longer.
"""

import re
from collections.abc import Mapping, Sequence

from peril.language import formulas
from peril.language.bonuses import Bonus
from peril.language.called_checks import check_step
from peril.language.expiries import EACH_ROUND, Expiry
from peril.language.pack import Pack
from peril.language.rules import VALUE, Rule
from peril.language.schedules import FOR_SOME, TIMED
from peril.language.spelling import spelt
from peril.language.steps import Change, Direct, Steps, read_steps
from peril.syntax.documents import Fields, Node, identifier, node_of
from peril.syntax.expressions.syntax import Dice

LIMIT = "time-limit"  # the tag of a limit
TIME_LEFT = "time-left"  # in a limit that renews another, what was left of that one
# The parts that wait for the save, a turn, a time of day and each rest. A part that had only the
# rest's name would be taken for the rule of that name.
SAVE, TURN, TIME, REST = "the-save", "the-turn", "the-time", "the-end-of-"
# How the keys begin among the rule's `rulings`, which keep what the GM gave for the story to tell.
# The others are those of an expiry, and "KIND on SELECTOR" for a line of a bonus.
ADDED, WITH, ON = "add ", "with ", " on "
GIVEN, OVER = "given", "over"  # what a note may tell of it


def amount_of(what: str) -> str:
    """The variable that keeps how much was added to something."""
    return f"{what}-change"


def as_a_name(text: str) -> str:
    """A text without the signs that end a quotation or a list, or mark a copy or a character."""
    return re.sub(r"['\"{},#@]", "", re.sub(r"\.(?=[a-z])", " ", text))


def changed(
    pack: Pack, amounts: Mapping[str, Node], expiry: Expiry, name: str, like: Node
) -> Steps:
    """The step that changes stats, maxima and tracks for a time.

    A pool rises with its maximum, and any other track gives the amount back at the end.
    """
    tracks = [pack.tracks[what] for what in amounts if what in pack.tracks]
    counters = [track.id for track in tracks if not track.is_pool]
    gains = {t.id: f"max({amount_of(t.id)}, 0)" if t.is_pool else amount_of(t.id) for t in tracks}
    rule = {
        "vars": {amount_of(what): amount for what, amount in amounts.items()},
        "adjusts": {what: amount_of(what) for what in amounts if what not in counters},
        "on-start": [{"add": {what: gain}} for what, gain in gains.items()],
        "on-end": [{"add": {what: f"-{amount_of(what)}"}} for what in counters],
        "rulings": {ADDED + what: amount for what, amount in amounts.items()} | expiry.typed,
    }
    return _by_itself(pack, rule, expiry, name, like)


def bonus(pack: Pack, lines: Sequence[Bonus], expiry: Expiry, name: str, like: Node) -> Steps:
    held: dict[str, dict[str, str]] = {}
    for line in lines:
        held.setdefault(line.kind, {})[line.on] = line.size
    told = {line.kind + ON + line.on: line.size for line in lines} | expiry.typed
    return _by_itself(pack, {**held, "rulings": told}, expiry, name, like)


def _by_itself(pack: Pack, rule: dict[str, object], expiry: Expiry, name: str, like: Node) -> Steps:
    whole = rule | _endings(pack, expiry, [{"release": f"'{name}'"}], [TIMED], like)
    return read_steps(node_of({"hold": whole, "name": name, "ends-with": "nothing"}, like.where))


def why_it_cannot_last(pack: Pack, rule: Rule) -> str:
    """Why a rule cannot be started for a time. It is blank if the rule can be."""
    opening = rule.hooks.get("on-start", ())
    harmed = {key.text for step in opening if isinstance(step, Change) for key, _ in step.amounts}
    counters = (name for name, track in pack.tracks.items() if not track.is_pool)
    counted = next((name for name in counters if name in harmed), "")
    hint = f"; for a time, use 'add' with {counted}=1" if counted else ""
    if any(isinstance(s, Direct) and (s.verb, s.target) == ("end", None) for s in opening):
        return f"'{rule.id}' is over as soon as it starts, so it cannot last{hint}"
    if rule.holds_while and counted in rule.holds_while.names():
        return f"'{rule.id}' lasts while there is any {counted}{hint}"
    return ""


def limit(pack: Pack, rule: Rule, given: Fields, expiry: Expiry, like: Node) -> Steps:
    """The step by which a rule that has just been started holds its limit.

    A limit is named for its endings, so one that is given again replaces itself.
    """
    arguments = {WITH + key: spelt(node) for key, node in given.items() if node.value}
    holds_a_value = rule.is_valued and "lingers" not in rule.switches
    apart_by = WITH + (VALUE if holds_a_value else rule.one_per)
    which = {
        k: text for k, text in arguments.items() if k == apart_by or "separate" in rule.switches
    }
    name, siblings = _name(which | expiry.typed), _name({"limits": rule.id, **which})
    ending: list[object] = [{"release": f"'{name}' and own"}]
    ending += [] if holds_a_value else [_stop_if_last(rule, siblings)]
    # A rule that stops clocks must not stop its own limit's.
    clock = [FOR_SOME] if any(held.kind == "pauses" for held in rule.held) else []
    whole = _endings(pack, expiry, ending, [TIMED, LIMIT, siblings, *clock], like)
    whole["rulings"] = arguments | expiry.typed
    if holds_a_value:
        whole["has"] = {rule.id: given[VALUE]} if VALUE in given else rule.id
    if expiry.length and formulas.duration(Node(expiry.length, like.where)).contains(Dice):
        whole["lasts"] = f"max({expiry.length}, {TIME_LEFT})"
    return read_steps(node_of({"hold": whole, "name": name, "ends-with": "this"}, like.where))


def _stop_if_last(rule: Rule, siblings: str) -> object:
    """A `stop` would reach every copy of the rule, and would leave an affliction to run."""
    must_end = rule.has_copies or rule.runs_its_course
    steps: list[object] = ["end" if must_end else {"stop": f"'{rule.id}'"}]
    if rule.kind == "gear":  # the story passes over gear that is only taken off
        steps.insert(0, {"note": f"has {{'{rule.id}'}} no longer"})
    is_last = "true" if "separate" in rule.switches else f"not has('{siblings}')"
    return {"if": is_last, "then": steps}


def _name(said: Mapping[str, str]) -> str:
    return identifier(as_a_name(" ".join(f"{key} {text}" for key, text in said.items())))


def _endings(
    pack: Pack, expiry: Expiry, ending: object, tags: list[str], like: Node
) -> dict[str, object]:
    """Time runs out on the dead too, but they make no saves and take no rests."""
    parts: dict[str, dict[str, object]] = {}
    final = ", ".join(
        name for name, each in pack.rules.outlines.items() if "final" in each.switches
    )
    is_alive = f"not has([{final}])" if final else "true"
    if expiry.turn:
        parts[TURN] = {"lasts": EACH_ROUND, "turn": expiry.turn, "then": ending}
    if expiry.time:
        parts[TIME] = {"lasts": f"until('{expiry.time}')", "then": ending}
    if save := expiry.save:
        step = check_step(pack, save.check, save.subject, save.given, like) | {"pass": ending}
        parts[SAVE] = {"while": is_alive, "every": save.every, "do": step}
        parts[SAVE] |= {"turn": "end"} if save.every == EACH_ROUND else {}
    for rest in expiry.rests:
        parts[REST + rest] = pack.rests[rest].as_a_part({"if": is_alive, "then": ending})
    clock = {"tags": FOR_SOME} if FOR_SOME in tags else {}
    timer = {"lasts": expiry.length, "then": ending} if expiry.length else {}
    own = {name: part | clock for name, part in parts.items()}
    return {"tags": tags, "relentless": True, "parts": own, **timer}
