"""Why a wait stops, what is at stake, and what the party could do about it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from peril.game.helpers import Helpers
from peril.language.pack import Pack
from peril.language.party import Sheet
from peril.machine.passes.pruning import reachable
from peril.state.records import Record, Said
from peril.state.saves import Owner, in_places
from peril.state.status import Remedy, Status
from peril.story import clauses
from peril.story.crowds import MOST_LISTED
from peril.story.names import Names
from peril.story.phrases import Cast, Phrase, phrase
from peril.story.scenes import actions_for
from peril.syntax.documents import Node, identifier

_MOST_REMEDIES = 4  # for each character
_PLAIN_HARM = ("damage", "stat")


class Reason(NamedTuple):
    who: str
    said: Phrase
    rule: str
    stage: str = ""


def reason_for(pause: Said, names: Names) -> Reason:
    stage = pause.get("name", "") if pause.get("of") in ("stage", "part") else ""
    return Reason(pause["who"], clauses.clause(pause, names), pause["rule"], stage)


def last_chance(log: Iterable[Record], began: int, names: Names) -> tuple[int, Reason] | None:
    """If this wait kills someone by degrees, the moment of the last harm before the fatal one."""
    harmed: dict[str, list[Record]] = {}
    for record in log:
        if _is_harm(record, names.pack):
            harmed.setdefault(record["who"], []).append(record)
        elif record["kind"] == "start" and record["final"]:
            who, end = record["who"], record["clock"]
            if earlier := [r for r in harmed.get(who, ()) if began < r["clock"] < end]:
                last, cause = earlier[-1], _cause(harmed[who][-1], names.pack)
                said = "are close to the end"
                if last["kind"] == "damage":
                    said += f", at {names.amount(last['track'], last['now'])}"
                said += f", and may not survive more of {names.cause(cause)}"
                return last["clock"], Reason(who, phrase(said), cause)
    return None


def _is_harm(record: Record, pack: Pack) -> bool:
    if record["kind"] in _PLAIN_HARM:
        return record.get("change") != 0
    is_more = record["kind"] in ("start", "note", "value", "retune")
    return is_more and record["rule"] in pack.rules and pack.rules[record["rule"]].is_drain


def _cause(harm: Record, pack: Pack) -> str:
    """A drain is put down to the rule that rolled for it, such as a curse."""
    is_drain = harm["kind"] not in _PLAIN_HARM
    rolled = (dice["rule"] for dice in reversed(harm["dice"]) if dice["rule"] in pack.rules)
    return next(rolled, harm["rule"]) if is_drain else harm["rule"]


def as_it_stands(reason: Reason, log: Sequence[Record]) -> Reason:
    """Nothing is at stake in a rule that has ended already."""
    own = (r for r in reversed(log) if (r["who"], r["rule"]) == (reason.who, reason.rule))
    last = next((record for record in own if record["kind"] in ("start", "end")), None)
    return reason._replace(rule="", stage="") if last and last["kind"] == "end" else reason


def told(reasons: Iterable[Reason], cast: Cast) -> list[str]:
    """Those who stop it for the same reason share a sentence."""
    alike: dict[tuple[Phrase, str], list[str]] = {}
    for who, said, rule, stage in reasons:
        own = cast.names.wording(stage, rule).stakes if stage else ""
        alike.setdefault((said, own or cast.names.wording(rule).stakes), []).append(who)
    return [f"{cast.sentence(said, who)} {stakes}".strip() for (said, stakes), who in alike.items()]


def remedies(
    reasons: Sequence[Reason], status: Status, cast: Cast, party: Sequence[Sheet]
) -> list[Remedy]:
    """The actions that the pack offers, or else those that bear on the rule."""
    names, pack = cast.names, cast.names.pack
    found: dict[str, list[str]] = {}
    for who, _, rule, stage in reasons:
        if who and who not in cast.crowd and rule in pack.rules:
            found.setdefault(who, []).extend(actions_for(names, rule, stage))
    offers = []
    for who, actions in found.items():
        helpers = {name: Helpers(name, status, names, party).offered_to(who) for name in actions}
        own = [
            Remedy(who=who, action=name, by=by) for name, by in helpers.items() if by is not None
        ]
        offers += own[:_MOST_REMEDIES]
    return offers + _for_the_party((r.rule for r in reasons if not r.who), status, names, party)


def _for_the_party(
    rules: Iterable[str], status: Status, names: Names, party: Sequence[Sheet]
) -> list[Remedy]:
    helps = dict.fromkeys(name for rule in rules for name in names.wording(rule).helps)
    return [
        Remedy(who=keeper, action=name, by=keeper)
        for name in helps
        if name in names.pack.actions
        if (keeper := Helpers(name, status, names, party).for_the_party())
    ]


def warnings(reasons: Iterable[Reason], cast: Cast) -> dict[str, str]:
    """What is said of each of the party's own troubles that an action might help."""
    helped = (r for r in reasons if not r.who and cast.names.wording(r.rule).helps)
    return {reason.rule: told([reason], cast)[0] for reason in helped}


def keep_warnings(
    before: Status, after: Status, steps: Iterable[Node], names: Names, party: Sequence[Sheet]
) -> None:
    """Help for one of the party's troubles leaves the others standing, with their offers."""
    if not (warned := before.get("warnings")):
        return
    done = {identifier(action.text()) for step in steps if (action := step.pairs().get("do"))}
    left = {
        rule: said for rule, said in warned.items() if done.isdisjoint(names.wording(rule).helps)
    }
    if left and left != warned:
        after["warnings"] = left
        after["stopped"] = [*after["stopped"], *left.values()]
        after["remedies"] = after["remedies"] + _for_the_party(left, after, names, party)


def ways_out(reasons: Iterable[Reason], status: Status, world: Owner, pack: Pack) -> list[Remedy]:
    """Leaving a place whose hazard is the reason, or keeps it going."""
    found = {}
    for who, _, rule, _ in reasons:
        if sheet := status["characters"].get(who):
            causes = reachable(sheet["held_by"], [rule])
            hazards = (each for each in in_places(world, pack) if each.place == sheet["place"])
            if any(
                each.rule in causes and not pack.rules[each.rule].affliction for each in hazards
            ):
                found[who] = Remedy(who=who, action="", by="")
    return [*found.values()][:MOST_LISTED]
