"""Knobs for the parameters of rules, gear and actions."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeAlias

from msgspec import structs

from peril.compiler.forecasting.values_read import Read
from peril.errors import TYPED
from peril.forecasts.cases import Case
from peril.forecasts.knobs.knob import Knob, knob_for, stated, text_of
from peril.forecasts.knobs.present import present
from peril.language.pack import Pack
from peril.language.params import Param
from peril.language.party import Sheet
from peril.language.plans import Script
from peril.language.rules import Rule
from peril.language.steps import Start
from peril.state.saves import (
    InPlace,
    SavedRule,
    as_typed,
    in_places,
    is_running,
    is_the_plans,
    typed_parameters,
)
from peril.state.words import plain_word
from peril.story.names import names_of
from peril.syntax.documents import Fields, Node, identifier, node_of, packed, unpacked

# A later `change` is left as it was written, since it says what is to be different from then on.
_VERBS = ("start", "do")
_ARTICLE = re.compile("^(the|an?) ")
_ByCharacter: TypeAlias = dict[str, str | None]


class _Use(NamedTuple):
    """A rule that is to be started or an action that is to be done."""

    arguments: Fields
    place: str = ""  # whose hazard it is


def parameter_knobs(case: Case) -> Iterator[Knob]:
    """The knobs, with gear last.

    Each shows the value in force, or else the one that is to be given.
    """
    pack, written, in_force = case.script.pack, _written(case), _in_force(case)
    names = dict.fromkeys((*written, *(each.rule.id for each in case.running)))
    holders = ("", *(sheet.name for sheet in case.script.party if sheet.name not in case.dead))
    gear = {*pack.rules.of_kind("gear")}
    for name in sorted(names, key=gear.__contains__):
        rule, uses = pack.rules.get(name), written.get(name, [])
        for key, param in (rule or pack.actions[name]).params.items():
            if param.type == "steps":
                continue
            turn = partial(_with_parameter, name=name, param=key)
            theirs = in_force.get((name, key))
            shown = _planned(case, uses, param) if theirs is None else [*theirs.values()]
            knob = knob_for(f"{name}.{key}", _label(case.script, name, key), param, shown, turn)
            reads = frozenset(Read(who, name, key) for who in holders) if rule else None
            is_key = rule and key == rule.one_per and name not in written
            fixed = f"it tells one {name} from another" if is_key else ""
            if by_place := _for_each_place(case, name, param, uses, theirs or {}):
                fixed = f"it differs between places, so say {' or '.join(k.name for k in by_place)}"
            yield replace(knob, rule=name, reads=reads, fixed=fixed)
            yield from by_place


def _label(script: Script, rule: str, param: str, place: str = "") -> str:
    """A label such as "wind speed at the pass". A parameter's title may name its rule already."""
    names = names_of(script)
    whose, title = (_ARTICLE.sub("", t) for t in (names.title(rule), names.title(param, rule)))
    label = title if whose in title else f"{whose} {title}"
    return f"{label} at {names.place(place)}" if place else label


def _planned(case: Case, uses: list[_Use], param: Param) -> list[str | None]:
    return [stated(case, param, _node(use, param)) for use in uses]


def _node(use: _Use, param: Param) -> Node | None:
    return use.arguments.get(param.id) or param.default


def _for_each_place(
    case: Case, name: str, param: Param, uses: list[_Use], in_force: _ByCharacter
) -> list[Knob]:
    """A knob for each place, if the places differ.

    One for them all would make some of them worse.
    """
    places = {use.place: [u for u in uses if u.place == use.place] for use in uses if use.place}
    texts = ((text_of(_node(use, param)) for use in own) for own in places.values())
    if len({(*dict.fromkeys(own),) for own in texts}) < 2:
        return []
    knobs = []
    for place, there in places.items():
        own = _planned(case, there, param)
        if None in own:  # it has been worked out for those who are there
            own = [v for who, v in in_force.items() if _is_in(case, who, place)] or own
        turn = partial(_with_parameter, name=name, param=param.id, place=place)
        label = _label(case.script, name, param.id, place)
        knob = knob_for(f"{place}.{name}.{param.id}", label, param, own, turn)
        reads = frozenset([Read("", name, param.id, place)])
        knobs.append(replace(knob, rule=name, place=place, reads=reads))
    return knobs


def _is_in(case: Case, who: str, place: str) -> bool:
    return as_typed(case.saved[who]["values"].get("place")) == place


def _in_force(case: Case) -> dict[tuple[str, str], _ByCharacter]:
    """The values in force for each of the living, by rule and parameter.

    One that is rolled at each use is given as written, since asking for it would roll its dice.
    """
    asked: dict[str, list[str]] = defaultdict(list)
    meant: dict[str, tuple[str, str]] = {}
    for who, rule in (each for each in case.running if each.who not in case.dead):
        for key, param in rule.params.items():
            text = f"'{rule.id}'.{key}"
            meant[text] = rule.id, key
            if param.type != "steps" and not param.each_use:
                asked[text].append(who)
    found: dict[tuple[str, str], _ByCharacter] = defaultdict(dict)
    for (who, text), value in present(case, asked).items():
        found[meant[text]][who] = value
    for who, rule in (each for each in case.running if each.who not in case.dead):
        for key in (k for k, p in rule.params.items() if p.each_use and p.type != "steps"):
            entries = (e for e in case.saved[who]["rules"] if plain_word(e["id"]) == rule.id)
            given = typed_parameters(rule, filter(is_running, entries)).get(key)
            found[rule.id, key][who] = stated(case, rule.params[key], Node(given or None, TYPED))
    return {pair: found[pair] or {"": None} for pair in meant.values()}


def _written(case: Case) -> dict[str, list[_Use]]:
    pack, uses = case.script.pack, defaultdict(list)
    for place, name, given, _ in _in_places(case):
        uses[name].append(_Use(given, place))
    saved = (rule for state in case.saved.values() for rule in state["rules"])
    held = [unpacked(rule["text"]) for rule in saved if is_the_plans(rule)]
    for node in (inner for outer in (*case.script.written, *held) for inner in outer.walk()):
        if name := _used(pack, node):
            given = _arguments(pack, name, node.fields().optional("with"))
            uses[name].append(_Use(given, _place_of(node)))
    for sheet in () if case.saved else case.script.party:
        for piece in (step for step in sheet.gear if isinstance(step, Start)):
            uses[piece.rule.text].append(_Use(_arguments(pack, piece.rule.text, piece.given)))
    return uses


def _in_places(case: Case) -> list[InPlace]:
    return [*in_places(case.saved[""], case.script.pack)] if case.saved else []


def _place_of(step: Node) -> str:
    return identifier(step.fields().text("place"))


def _used(pack: Pack, node: Node) -> str:
    fields = node.fields() if isinstance(node.value, dict) else {}
    for verb in _VERBS:
        name = identifier(text_of(fields.get(verb)))
        if name in (pack.actions if verb == "do" else pack.rules):
            return name
    return ""


def _arguments(pack: Pack, name: str, given: Node) -> Fields:
    return pack.rules[name].arguments(given) if name in pack.rules else given.fields()


def _given(node: Node, pack: Pack, name: str, param: str, value: Node, place: str) -> Node:
    """A step with the argument given wherever the rule or action is used, or only in one place."""
    again = partial(_given, pack=pack, name=name, param=param, value=value, place=place)
    if isinstance(node.value, list):
        return Node([*map(again, node.value)], node.where)
    if not isinstance(node.value, dict):
        return node
    if _used(pack, node) != name:
        return Node({key: again(child) for key, child in node.value.items()}, node.where)
    fields = node.fields()
    if place not in ("", _place_of(node)):
        return node
    old, rule = fields.optional("with"), pack.rules.get(name)
    given = rule.amended(old, {param: value}) if rule else {**old.fields(), param: value}
    return node_of({**fields, "with": given}, node.where)


def _with_parameter(case: Case, value: Node, name: str, param: str, place: str = "") -> Case:
    """Sets a parameter in the plan, on the sheets, and in all that a saved game has running."""
    pack = case.script.pack
    if name in pack.rules and not place:
        case = _for_copies_to_come(case, pack.rules[name], param, value)
    rewrite = partial(_given, pack=pack, name=name, param=param, value=value, place=place)

    def rewritten(rule: SavedRule) -> SavedRule:
        is_held = is_the_plans(rule)
        return rule | {"text": packed(rewrite(unpacked(rule["text"])))} if is_held else rule

    if case.resumed and case.saved:
        saved = {n: s | {"rules": [*map(rewritten, s["rules"])]} for n, s in case.saved.items()}
        case = replace(case, resumed=case.resumed._replace(characters=saved))
        change = {"change": name, "with": {param: value}}
        for there in dict.fromkeys(p for p, rule, *_ in _in_places(case) if rule == name):
            case = case.supposing(change | {"place": there}) if place in ("", there) else case
        is_running = any(rule.id == name and param != rule.one_per for _, rule in case.running)
        case = case.supposing(change) if is_running and not place else case
    elif name in pack.rules:
        party = (_equipped(sheet, pack.rules[name], param, value) for sheet in case.script.party)
        case = case.with_script(party=(*party,))
    return case.instead(map(rewrite, case.script.written))


def _for_copies_to_come(case: Case, rule: Rule, param: str, value: Node) -> Case:
    """The value reaches the copies that other rules start or hold, as contagion does."""
    supposed = case.script.supposed
    own = rule.amended(node_of(supposed.get(rule.id), TYPED), {param: value}).pairs()
    return case.with_script(supposed={**supposed, rule.id: own})


def _equipped(sheet: Sheet, gear: Rule, param: str, value: Node) -> Sheet:
    def rated(piece: Start) -> Start:
        if piece.rule.text != gear.id:
            return piece
        return structs.replace(piece, given=gear.amended(piece.given, {param: value}))

    return structs.replace(sheet, gear=(*map(rated, sheet.gear),))
