"""Routines, scheduled events and reactions, told by what they will do."""

import re
from collections.abc import Mapping, Sequence

from peril.errors import TYPED
from peril.language.bonuses import read_bonus
from peril.language.expiries import read_expiry
from peril.language.outcomes import EVERYONE
from peril.language.plan_verbs import verbs_in
from peril.language.plans import places_named, with_spellings
from peril.language.procedures import OUTSIDER, THEMSELVES
from peril.language.routes import LEG, TRAVEL_TAG, leg_terms
from peril.language.schedules import REACTIONS, TIMINGS, Planned
from peril.language.spelling import spelt
from peril.language.timed_effects import ON
from peril.state.records import Shown
from peril.story import expiries
from peril.story.grammar import capital, listed, signed, some_of
from peril.story.names import Names, names_in
from peril.story.predicates import predicate
from peril.syntax.documents import FLAGS, Fields, Node, identifier, node_of
from peril.syntax.expressions.parser import parse

# How the names begin or end that `plan_verbs.with_names` makes up.
_MADE_UP = re.compile(rf"^({'|'.join((*TIMINGS, *REACTIONS))}|bonus)-|[+-]\S*-(for|until)-")
_MOST_NAMED = 4
_BY_AMOUNT = ("damage", "heal", "set", "add")


def name_of(names: Names, event: str) -> str:
    """Blank, unless someone chose its name."""
    return "" if _MADE_UP.search(event) else names.title(event)


def event(names: Names, name: str, planned: Planned) -> str:
    """As in "Strong wind, once anyone is under 20 HP". It does not say for whom it is set."""
    if not (planned["steps"] or planned["changes"]):
        return names.label(name)
    if changes := planned["changes"]:
        amounts = [f"{signed(by)} to {_adjusted(names, what)}" for what, by in changes.items()]
        said = f"{listed(amounts)} wears off"
    else:
        said = steps(names, node_of(planned["steps"], TYPED).items(), planned["who"])
    if test := planned["test"]:
        said += f", {'whenever' if planned['repeats'] else 'once'} {_subject(planned)} "
        said += predicate(names, parse(test).tree)
    return capital(f"{title}: {said}" if (title := name_of(names, name)) else said)


def _subject(planned: Planned) -> str:
    if not planned["of"]:
        return "someone" if planned["who"][1:] else "".join(planned["who"])
    if planned["of"] == EVERYONE or not 0 < len(planned["watched"]) <= _MOST_NAMED:
        return planned["of"]
    return listed(planned["watched"], "or")


def _people(who: Sequence[str]) -> str:
    return listed(who) if len(who) <= _MOST_NAMED else some_of(who, most=_MOST_NAMED)


def _adjusted(names: Names, what: str) -> str:
    return f"maximum {names.title(what)}" if what in names.pack.tracks else names.title(what)


def steps(names: Names, nodes: Sequence[Node], who: Sequence[str] = ()) -> str:
    """Steps of a plan, which are for `who` unless they say otherwise. Nobody means the party."""
    names = names_in(names.pack, *with_spellings(names.spellings, places_named(nodes)).items())
    return "; ".join(_step(names, node.fields(), who) for node in nodes)


def command(names: Names, nodes: Sequence[Node], plans: Mapping[str, Planned]) -> str:
    """Blank unless the steps are actions, timed, put off or switched. The rest read as typed."""
    if len(nodes) == 1 and (said := _calling_off(names, nodes[0].fields(), plans)):
        return said
    if len(nodes) == 1 and _is_a_wordy_start(names, nodes[0].fields()):
        return f"Start {steps(names, nodes)}"
    is_worded = all(_reads_better(node.fields()) for node in nodes)
    return capital(steps(names, nodes)) if is_worded else ""


def _calling_off(names: Names, step: Fields, plans: Mapping[str, Planned]) -> str:
    """Blank, unless the step cancels an event that has only a made-up name."""
    name = identifier(step.text("cancel"))
    if name not in plans or not plans[name]["steps"] or name_of(names, name):
        return ""
    who = _people([item.text() for item in step.optional("who").items()])
    return f"Call off{f' for {who}' * bool(who)}: {event(names, name, plans[name])}"


def _is_a_wordy_start(names: Names, step: Fields) -> bool:
    """As typed, a switch would read "true" or "false", and a journey's terms would run together."""
    given = step.optional("with").value
    if not ({"start"} <= {*step} <= {"start", "with", "who", "place"} and isinstance(given, dict)):
        return False
    rule = names.pack.rules.outlines.get(name := step["start"].id())
    is_of_a_journey = rule and TRAVEL_TAG in rule.tags and name != LEG
    return bool(is_of_a_journey) or any(isinstance(_shown(node), bool) for node in given.values())


def _reads_better(step: Fields) -> bool:
    """The words for a timing would leave out anything more, such as its name or its end."""
    (verb, *_), is_timed = verbs_in(step), not step.keys().isdisjoint(("bonus", "until"))
    return verb == "do" or is_timed or (verb in TIMINGS and {*step} <= {verb, "then", "who"})


def _step(names: Names, step: Fields, usual: Sequence[str]) -> str:
    verb = verbs_in(step)[0]
    main, own = step[verb], [item.text() for item in step.optional("who").items()]
    who = own if own != [*usual] else []
    whom = f" for {_people(who)}" if who else ""
    if verb in (*TIMINGS, *REACTIONS):
        when = {"daily": "daily at"}.get(verb, verb)
        timing = names.formula(main.text()) if verb in REACTIONS else main.text()
        return f"{when} {timing}, {steps(names, step['then'].items(), usual)}{whom}"
    if length := expiries.how_long(names, read_expiry(names.pack, step).typed):
        whom = f" {length}{',' * bool(whom)}{whom}"
    if verb == "bonus":
        return _bonus(names, main) + whom
    if verb in _BY_AMOUNT:
        return listed([_amount(names, verb, *pair) for pair in main.pairs().items()]) + whom
    if verb == "move":
        going = "go" if len(who or usual) > 1 else "goes"
        subject = _people(who or usual) or "the party"
        return f"{subject} {going} to {names.place(main.id())}"
    if verb in ("start", "change", "stop", "end", "next"):
        place = f" at {names.place(step['place'].id())}" if "place" in step else ""
        return _of_a_rule(names, verb, main.id(), step) + place + whom
    if verb == "do":
        return _action(names, main.id(), step, whom)
    if verb == "cancel":
        return f"{name_of(names, main.id()) or 'an event'} is called off{whom}"
    return (f"{names.formula(spelt(main))} is worked out" if verb == "ask" else "a ruling") + whom


def _bonus(names: Names, written: Node) -> str:
    lines = read_bonus(names.pack, written)
    return expiries.what(names, "", {line.kind + ON + line.on: line.size for line in lines})


def _action(names: Names, action: str, step: Fields, whom: str) -> str:
    given = {key: _shown(node) for key, node in step.optional("with").fields().items()}
    how = f" ({names.parameters(action, given)})" if given else ""
    actor = "someone outside the party" if step.text("by") == OUTSIDER else step.text("by")
    by = f", by {actor}" if actor else ""
    if actor == THEMSELVES:
        who = [item.text() for item in step.optional("who").items()]
        by = "" if len(who) == 1 else ", each for themselves"
    return names.title(action) + how + whom + by + " from afar" * step.flag("from-afar")


def _of_a_rule(names: Names, verb: str, name: str, step: Fields) -> str:
    if not (rule := names.pack.rules.get(name)):
        return names.title(name)
    terms = leg_terms(step.optional("with")) if name == LEG else step.optional("with")
    given = {key: _shown(node) for key, node in rule.arguments(terms).items()}
    if name == LEG and verb == "start" and (said := _of_a_leg(names, given)):
        return said
    if verb in ("start", "change"):
        said = names.rule(name, given)
        return f"a change to {said}" if verb == "change" else said + " on" * (rule.kind == "gear")
    if verb == "next":
        return f"the next stage of {names.title(name)}"
    return f"{names.title(name)} off" if rule.kind == "gear" else f"an end to {names.title(name)}"


def _of_a_leg(names: Names, given: Mapping[str, Shown]) -> str:
    """Blank, unless the step drops a leg or lays one out."""
    title = names.place(str(given.get("spelling") or given.get("name", "the-way")).strip("'"))
    if given.get("dropped") is True:
        return f"leave out {title}"
    lengths = (f"{given[unit]} {unit}" for unit in ("miles", "km") if unit in given)
    return next((f"go by {title}, {length}" for length in lengths if "terrain" in given), "")


def _shown(node: Node) -> Shown:
    return None if (text := spelt(node)) == "none" else FLAGS.get(text, text)


def _amount(names: Names, verb: str, key: str, node: Node) -> str:
    owner, _, name = identifier(key).rpartition(".")
    what = _adjusted(names, owner) if name == "max" else names.title(name, owner)
    amount = names.value(_shown(node))
    if verb == "set":
        return f"{what} set to {amount}"
    if verb == "add":
        return f"{signed(amount)} to {what}"
    return f"{amount} {what} {'healed' if verb == 'heal' else 'of harm'}"
