"""All that players may see. Nothing passes unless it is named here."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import cast

from peril.compiler.core.instances import NO_SOURCE
from peril.errors import PerilError
from peril.game.questions import Misread
from peril.language.routes import JOURNEY, ROUTE
from peril.language.rules import VALUE
from peril.state.journeys import Journey, Leg
from peril.state.records import Acted, Checked, Record, Transition
from peril.state.status import Character, OwnSheet, PlayersStatus, Question, Request, Status
from peril.story import stores
from peril.story.checks import degrees_of
from peril.story.clauses import is_told_as_tried
from peril.story.copies import summed_up, without
from peril.story.names import Names


def status_for(status: Status, *names: str) -> PlayersStatus:
    sheets = {name: _sheet(status["characters"][name]) for name in names}
    seen: PlayersStatus = {
        "clock": status["clock"],
        "start_time": status["start_time"],
        "characters": sheets,
        "shared": {"gauges": status["shared"]["known"]["gauges"]},
        "questions": [_request(q) for q in status["questions"] if q["who"] in sheets and q["dice"]],
    }
    if "date" in status:
        seen["date"] = status["date"]
    if fight := status.get("fight"):
        whose = fight["whose"] if fight["whose"] in status["characters"] else ""
        seen["fight"] = {"round": fight["round"], "whose": whose}
    return seen


def _sheet(character: Character) -> OwnSheet:
    sheet = OwnSheet(
        tracks=character["tracks"],
        maxima=character["maxima"],
        place=character["place"],
        gear=character["gear"],
        conditions=character["known"]["conditions"],
        gauges=character["known"]["gauges"],
        feels=character["known"].get("feels", []),
        effects=character["known"].get("effects", []),
    )
    values = character.get("condition_values", {})
    if known := {name: values[name] for name in sheet["conditions"] if name in values}:
        sheet["condition_values"] = known
    if "stats" in character:
        sheet["stats"] = character["stats"]
    return sheet | {"group": character["group"]} if "group" in character else sheet


def at_a_glance(character: Character, names: Names) -> tuple[OwnSheet, list[str]]:
    """A sheet without what comes only of something such as sleep, and the words that replace it."""
    sheet = _sheet(character)
    summed = summed_up(names, character, sheet["conditions"])
    sheet["conditions"], sheet["effects"] = without(summed, sheet["conditions"], sheet["effects"])
    return sheet, [*dict.fromkeys(summed.values())]


def journey_for(journey: Journey) -> Journey:
    """By the party's own reckoning, which does not know that it is lost, nor what lies in wait."""
    mistaken = journey["secrets"]["miles_mistaken"]
    legs: list[Leg] = []
    for leg in journey["legs"]:
        done = round(leg["miles_done"] + mistaken * leg["is_current"], 1)
        given = {name: text for name, text in leg["given"].items() if name in ("climate", "mph")}
        legs.append({**leg, "miles_done": done, "given": given})
    return Journey(
        progress=journey["progress"],
        day=journey["day"],
        legs=legs,
        miles_done=round(journey["miles_done"] + mistaken, 1),
        miles_left=round(journey["miles_left"] - mistaken, 1),
        pace=journey["pace"],
        orders=journey["orders"],
        jobs=journey["jobs"],
        watches=journey["watches"],
        stores=journey["stores"],
        animals=journey["animals"],
        load=journey["load"],
        load_limit=journey["load_limit"],
        is_overloaded=journey["is_overloaded"],
    )


def _request(asked: Question) -> Request:
    request = Request(
        who=asked["who"],
        dice=asked["dice"],
        purpose=asked["purpose"],
        plus=asked["plus"],
        wants=asked["wants"],
        reads=asked["reads"],
    )
    return request | {"includes": asked["includes"]} if "includes" in asked else request


def refusal_for(error: PerilError) -> str:
    """Any other error may name a hidden rule."""
    return str(error) if isinstance(error, Misread) else "That was not taken. Please tell your GM."


def records_for(
    records: Iterable[Record], readers: Iterable[str], names: Names, with_feelings: bool = True
) -> Iterator[Record]:
    """Under the names that the players know things by, and without targets or the GM's dice.

    The records may come in either order, so long as those of an instant are together.
    """
    seen_by = {*readers}
    for _, group in groupby(records, itemgetter("clock")):
        instant = [*group]
        patients = {r["who"] for r in instant if is_told_as_tried(r) and r.get("actor") in seen_by}
        signs = {(r["who"], r["rule"]): r["known"] for r in instant if r["kind"] == "shows"}
        movers = _moves(instant)
        for record in _signs_first(instant) if signs else instant:
            who, known = record["who"], record["known"]
            if record["kind"] == "stage":
                known = known or signs.get((who, record["rule"]))
                is_felt = with_feelings and known and {who} == seen_by
                details = _felt(record, names) if is_felt else None
                if names.wording(record["name"], record["rule"]).aloud and known == record["rule"]:
                    is_theirs = not who or who in seen_by
                    details = {"name": record["name"], "of": "stage", "given": {}}
                    details = details if is_theirs else None
            elif record.get("aloud"):
                details = {"text": record.get("text"), "aloud": True}
                known = record["rule"] if record["rule"] in (JOURNEY, ROUTE) else None
                details |= {"routine": True} if record.get("routine") else {}
            elif who in seen_by or (who in patients and _is_for_a_medic(record, seen_by)):
                details = _known(record, names)
                if details and record["kind"] == "start":
                    details["by_hand"] = not _came_with_a_move(record, movers.get(who, []))
            elif record["kind"] == "value" and known and stores.is_last(record, names):
                details = {"kind": "note", "text": [stores.run_out(record, names)]}
            else:
                continue
            if details is not None:
                about = {"clock": record["clock"], "kind": record["kind"], "who": who}
                veiled = {"rule": known or NO_SOURCE.id, "for": "", "dice": []}
                yield cast(Record, about | veiled | details)


def _signs_first(instant: list[Record]) -> list[Record]:
    """A first sign is noticed last of all, but is told before what its stage brings."""
    is_backwards = instant[0]["n"] > instant[-1]["n"]
    stages: dict[tuple[str, str], int] = {}
    moved: dict[int, float] = {}
    for record in reversed(instant) if is_backwards else instant:
        key = record["who"], record["rule"]
        if record["kind"] in ("command", "action"):
            stages.clear()
        elif record["kind"] == "stage":
            stages[key] = record["n"]
        elif record["kind"] == "shows" and key in stages and not record.get("was"):
            moved[record["n"]] = stages[key] - 0.5
    return sorted(instant, key=lambda r: moved.get(r["n"], r["n"]), reverse=is_backwards)


def _moves(instant: list[Record]) -> dict[str, list[Record]]:
    """For each character who moves, their moves and the commands."""
    commands = [record for record in instant if record["kind"] == "command"]
    moves: dict[str, list[Record]] = {}
    for move in (record for record in instant if record["kind"] == "move"):
        moves.setdefault(move["who"], [*commands]).append(move)
    return moves


def _came_with_a_move(start: Record, causes: list[Record]) -> bool:
    """Players see no commands, so they could not tell it from what was started after the move."""
    last = max((r for r in causes if r["n"] < start["n"]), key=itemgetter("n"), default=None)
    return bool(last and last["kind"] == "move")


def _is_for_a_medic(record: Record, medics: set[str]) -> bool:
    """They see what they do for a patient, and what the patient is then thought to have."""
    return record["kind"] == "shows" or (is_told_as_tried(record) and record.get("actor") in medics)


def _felt(stage: Transition, names: Names) -> dict[str, object] | None:
    feels = names.wording(stage["name"], stage["rule"]).feels
    return {"kind": "note", "text": [feels]} if feels else None


def _known(record: Record, names: Names) -> dict[str, object] | None:
    known = record["known"]
    if record["kind"] in ("damage", "heal", "capped") and record["change"]:
        track, change, now = record["track"], record["change"], record["now"]
        return {"track": track, "change": change, "now": now, "by": None}
    if record["kind"] in ("start", "retune") and known == record["rule"] and names.is_valued(known):
        value = {name: value for name, value in record["given"].items() if name == VALUE}
        return {"name": known, "of": "condition", "given": value} if value else None
    if record["kind"] in ("start", "end") and known:
        rule = names.pack.rules.get(known)  # a table's name may give the plot away
        is_table = rule and rule.is_roll_table
        return None if is_table else {"name": known, "of": record["of"], "given": {}}
    if record["kind"] == "shows":
        return {"kind": "start", "name": known, "of": "rule", "given": {}, "was": record.get("was")}
    if record["kind"] == "move":
        return {"place": record["place"]}
    if record["kind"] == "check":
        return _rolled(record, names)
    if record["kind"] in ("action", "skipped") and is_told_as_tried(record):
        action, actor = record["action"], record["actor"]
        return {
            "kind": "action",
            "action": action,
            "actor": actor,
            "banned_by": _in_view(record, names),
            **{key: True for key in ("outside", "own") if record.get(key)},
        }
    return None


def _in_view(action: Acted, names: Names) -> str | None:
    """The conditions that keep someone from acting, of those that anyone can see."""
    rules = names.pack.rules
    holders = (rules[n] for n in (action.get("banned_by") or "").split(", ") if n in rules)
    plain = (r for r in holders if not (r.affliction or r.known_as or "hidden" in r.switches))
    return ", ".join(rule.listed_as for rule in plain if rule.kind == "condition") or None


def _rolled(check: Checked, names: Names) -> dict[str, object] | None:
    """The verdict is the one that they would work out, so it betrays no secret bonus or penalty.

    A medic gets none, since a diagnosis that followed a failure would be known for a false one.
    """
    dice = next((each for each in check["dice"] if "asked" in each), None)
    if not (dice and dice["asked"]["purpose"]):
        return None
    is_untold = check["for"] or names.is_blind(check["rule"])
    is_graded = "known_degree" in check and not (is_untold or dice.get("typed", "").isalpha())
    rolled: dict[str, object] = {
        "kind": "rolled",
        "purpose": dice["asked"]["purpose"],
        "roll": None if dice.get("typed", "").isalpha() else check["roll"],
        "plus": dice["asked"]["plus"],
        "are_successes": check["direction"] == "each-at-least",
        "passed": None if is_untold else check["passed"] == dice["asked"]["agrees"],
    }
    if is_graded:
        degrees, seeming = degrees_of(check, names), check["known_degree"]
        rolled |= {"degree": seeming, "passed": degrees and degrees.passes(seeming)}
    return rolled
