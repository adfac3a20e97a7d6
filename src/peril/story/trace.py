"""One record in brief, under its ids, as `--verbose` lists it and a pack's tests look for it."""

from collections.abc import Iterator, Mapping

from peril.compiler.core.instances import NO_SOURCE
from peril.state.records import (
    Aim,
    Banned,
    Checked,
    Record,
    Retuned,
    Shown,
    Transition,
)
from peril.story.checks import as_rolled, from_dice
from peril.story.workings import sum_of, thrown

_VERBS = {"start": "begins", "end": "ends", "stop": "exposure ends", "retune": "changes"}
_GEAR_VERBS = {"start": "put on", "end": "taken off", "stop": "taken off"}


def trace_of(record: Record) -> str:
    where, rule = f"in {record['at']}, " if "at" in record else "", record["rule"]
    if record["kind"] in ("start", "end") and record["of"] == "condition":
        now = "now" if record["kind"] == "start" else "no longer"
        return f"{where}{now} {record['name']}{_given(record)}"
    if record["kind"] in _VERBS:
        return f"{where}{rule} {_clause(record)}"
    is_plain = record["kind"] in ("action", "skipped") or rule == NO_SOURCE.id
    return where + _clause(record) if is_plain else f"{where}{rule}: {_clause(record)}"


def _given(record: Transition | Retuned) -> str:
    given, calls = record["given"], {} if record["kind"] == "retune" else record.get("calls", {})
    usual = {
        name: value for name, value in calls.items() if name not in given and value is not None
    }
    parts = [_pairs(given), usual and f"{_pairs(usual)}, as you did not say"]
    return f" ({'; '.join(str(part) for part in parts if part)})" if given or usual else ""


def _pairs(values: Mapping[str, Shown]) -> str:
    return ", ".join(f"{name} {_plain(value)}" for name, value in values.items())


def _plain(value: Shown) -> str:
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def _clause(record: Record) -> str:
    match record["kind"]:
        case "check":
            return _result(record) + (f", {record['degree']}" if "degree" in record else "")
        case "regraded":
            return f"the degree becomes {record['degree']}"
        case "rolled":
            return as_rolled(record, record.get("degree", ""))
        case "banned":
            return f"{_check(record)} fails unrolled, because of {record['by']}"
        case "heal" if not record["change"]:
            return f"{record['track']} can go no further than {record['now']}"
        case "damage" if not record["change"]:
            return f"no harm to {record['track']}"
        case "damage" | "heal":
            return f"{record['change']:+} {record['track']} (now {record['now']})"
        case "capped":
            cause = f", because of {record['by']}" if record.get("by") else ""
            return f"{record['track']} held down to {record['now']}{cause}"
        case "locked":
            return f"{record['track']} cannot heal, because of {record['by']}"
        case "table":
            return f"{record['key']} gives {_plain(record['result'])}"
        case "stage":
            return f"stage {record['name']}" if record["name"].isdigit() else str(record["name"])
        case "stat":
            now, felt = _plain(record["now"]), _plain(record.get("felt", record["now"]))
            affected = f", or {felt} with all that affects it" * (felt != now)
            return f"{record['stat']} is now {now}{affected}"
        case "value":
            by = f", through {record['by']}" if record["by"] else ""
            return (
                f"{record['name']} goes from {_plain(record['was'])} to {_plain(record['now'])}{by}"
            )
        case "command":
            return f"> {record['text'][0]}"
        case "start" | "end" | "stop" | "retune" as kind:
            return (
                f"{(_GEAR_VERBS if record.get('of') == 'gear' else _VERBS)[kind]}{_given(record)}"
            )
        case "move":
            return f"moves to {record['place']}"
        case "shows":
            return f"now known to the players as {record['name']}"
        case "decision":
            return f"{record['question']} {_plain(record['answer'])}"
        case "prevented":
            return f"prevented by {record['by']}"
        case "action" if record["banned_by"]:
            helper = "" if record["actor"] == record["who"] else f"{record['actor']} "
            return f"{helper}cannot do {record['action']}, because of {record['banned_by']}"
        case "action":
            helped = record["actor"] != record["who"]
            return f"{record['action']}{' from ' + record['actor'] if helped else ''}"
        case "skipped":
            return f"{record['action']} skipped: it does not apply now"
        case "aim":
            return _aim(record)
        case "answer" | "expectation":
            parts = sum_of(record.get("answer_parts"))
            return f"{record['question']} is {_plain(record['answer'])}{parts}"
    terms = (f", {key}: {_plain(value)}" for key, value in record.get("terms", {}).items())
    return "".join((*map(_plain, record["text"]), *terms))


def _result(record: Checked) -> str:
    rolled = f"{record['roll']}{record['plus']:+}" if record["plus"] else str(record["roll"])
    if record["direction"] == "each-at-least":
        rolled = f"{rolled} success{'es' * (rolled != '1')}"
    if record["dice"] and record["dice"][-1].get("typed", "").isalpha():
        rolled = "as declared"
    if record["dice"] and record["dice"][-1].get("roller") == "secret":
        rolled = f"{rolled} in secret"
    flags = "".join(f", {name}" for name, value in record["results"].items() if value is True)
    verdict = f"{'passed' if record['passed'] else 'failed'}{flags}"
    verdict = f"for {record['for']} {verdict}" if record["for"] else verdict
    return f"{_check(record)} {verdict} ({rolled}, needs {_goal(record)})"


def _goal(record: Checked | Aim) -> str:
    direction = record["direction"].replace("each", "a die of").replace("-", " ")
    return f"{direction} {record['target']}"


def _influences(record: Checked | Aim) -> list[str]:
    return [f"{kind} from {by}" for kind, by in record["influences"].items() if by]


def _aim(record: Aim) -> str:
    if record["banned_by"]:
        return f"{record['question']} fails unrolled, because of {record['banned_by']}"
    target = f"{_goal(record)}{sum_of(record.get('target_parts'))}"
    plus = (
        f", adding {record['plus']}{sum_of(record.get('plus_parts'))}"
        if record["plus"] or record.get("plus_parts")
        else ""
    )
    chance = "" if record["chance"] is None else f"; {record['chance']}% to pass"
    influences = "".join(
        f", with {influence}" for influence in (*from_dice(record), *_influences(record))
    )
    return f"{record['question']} needs {target}{plus}{influences}{chance}"


def _check(record: Checked | Banned) -> str:
    return (
        " ".join(word for word in record["check"] if word and word != record["rule"])
        or record["rule"]
    )


def details(record: Record) -> Iterator[str]:
    for dice in record["dice"]:
        purpose = "" if dice["rule"] == record["rule"] else f" (for {dice['rule']})"
        yield f"{thrown(dice)}{purpose}"
    if record["kind"] == "check":
        yield from filter(None, _sums(record))
    if record["kind"] in ("check", "aim"):
        yield from _influences(record)
    for name, value in record["results"].items() if record["kind"] == "check" else ():
        if not isinstance(value, bool):
            yield f"{name} {_plain(value)}"


def _sums(record: Checked) -> Iterator[str]:
    yield sum_of(record.get("target_parts"), f"target {record['target']} = ")
    yield sum_of(record.get("plus_parts"), f"plus {record['plus']} = ")
