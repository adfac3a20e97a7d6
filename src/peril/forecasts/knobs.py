"""All that can be changed about a plan without rewriting it: parameters, stats, rulings, waits."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from typing import Any

from peril.documents import Node, identifier, node_of, packed, unpacked
from peril.engine.words import plain_word
from peril.errors import TYPED, unknown
from peril.forecasts.cases import Case
from peril.language.params import SCORE_TYPES, Param
from peril.language.party import Sheet
from peril.language.plans import PlanStep, Retuning, read_plan_step


@dataclass(frozen=True)
class Knob:
    name: str
    type: str  # as for a pack's values: "whole", "duration", "flag", "word" and so on
    value: str  # as it is written now, or "" if that is not one plain value
    turn: Callable[[Case, Node], Case] = field(repr=False, compare=False)
    choices: tuple[str, ...] = ()
    low: str = ""
    high: str = ""
    about: str = ""
    who: str = ""  # for one character's stat
    bears: bool = field(default=True, repr=False)  # false if the plan may never read it


def _text(node: Node | None) -> str:
    return node.value if node and isinstance(node.value, str) else ""


def _knob(name: str, param: Param, given: Node | None, turn: Callable[[Case, Node], Case]) -> Knob:
    low, high = (limit.text if limit else "" for limit in (param.low, param.high))
    choices = ("false", "true") if param.type == "flag" else param.choices
    value = _text(given or param.default)
    return Knob(name, param.type, value, turn, choices, low, high, param.about)


def knobs(case: Case) -> dict[str, Knob]:
    found: dict[str, Knob] = {}
    for knob in (*_parameters(case), *_waits(case), *_stats(case), *_rulings(case)):
        found.setdefault(_key(knob.name), knob)
    return found


def _key(name: str) -> str:
    return identifier(name).replace(".", "-")


def knob_named(case: Case, name: str) -> Knob:
    """A parameter needs no rule's name before it if no other rule has one like it."""
    known = knobs(case)
    alike = [k for k in _parameters(case) if k.name.endswith(f".{identifier(name)}")]
    if found := known.get(_key(name)) or (len({k.name for k in alike}) == 1 and alike[0]):
        return found
    short = (knob.name.partition(".")[2] for knob in _parameters(case))
    names = [knob.name for knob in alike] or [*(knob.name for knob in known.values()), *short]
    raise unknown("parameter, stat or ruling", name, names)


def changed(case: Case, name: str, value: object) -> Case:
    return knob_named(case, name).turn(case, node_of(value, TYPED))


def _uses(node: Node) -> Iterator[tuple[str, Node]]:
    """Each rule that is started and each action that is done, with its arguments."""
    fields = node.fields() if isinstance(node.value, dict) else None
    if fields and (name := _text(fields.get("start") or fields.get("do"))):
        yield identifier(name), fields.optional("with")
    for child in () if isinstance(node.value, str) else (fields or {}).values() or node.items():
        if child is not node:
            yield from _uses(child)


def _given(node: Node, name: str, param: str, value: Node, case: Case) -> Node:
    """With the argument given wherever the rule or action is used."""
    again = partial(_given, name=name, param=param, value=value, case=case)
    if isinstance(node.value, list):
        return Node([*map(again, node.value)], node.where)
    if not isinstance(node.value, dict):
        return node
    pairs = {key: again(child) for key, child in node.value.items()}
    fields, pack = node.fields(), case.script.pack
    if identifier(_text(fields.get("start") or fields.get("do"))) == name:
        old = fields.optional("with")
        given = pack.rules[name].arguments(old) if "start" in fields else old.fields()
        pairs = {**fields, "with": node_of({**given, param: value}, node.where)}
    return Node(pairs, node.where)


def _saved_rules(case: Case) -> Iterator[tuple[str, dict[str, Any]]]:
    saved = case.resumed.characters if case.resumed else None
    return ((who, rule) for who, state in (saved or {}).items() for rule in state["rules"])


def _running(case: Case) -> Iterator[tuple[str, str, dict[str, Any]]]:
    for who, rule in _saved_rules(case):
        if rule["kind"] != "hold" and "in" not in rule and rule["state"].get("active"):
            yield who, rule["id"], rule["values"]


def _parameters(case: Case) -> Iterator[Knob]:
    pack = case.script.pack
    held = [unpacked(rule["text"]) for _, rule in _saved_rules(case) if "text" in rule]
    uses = [use for node in (*case.script.written, *held) for use in _uses(node)]
    for _, copy, values in _running(case):
        plain = {key: _saved_text(value) for key, value in values.items()}
        uses.append((plain_word(copy), node_of(plain, TYPED)))
    gear = {name for name, rule in pack.rules.items() if rule.kind == "gear"}
    for name, given in sorted(uses, key=lambda use: use[0] in gear):
        if owner := pack.rules.get(name) or pack.actions.get(name):
            written = given.fields() if isinstance(given.value, dict) else {}
            for key, param in owner.params.items():
                if param.type != "steps":
                    turn = partial(_with_parameter, name=name, param=key)
                    yield _knob(f"{name}.{key}", param, written.get(key), turn)


def _saved_text(data: Any) -> object:
    if isinstance(data, dict) and "number" in data:
        return f"{data['number']} seconds" if data["unit"] else data["number"]
    if isinstance(data, dict):
        words = [word for word, held in data.get("words", {}).items() if held]
        return f"[{', '.join(words)}]" if len(words) > 1 else "".join(words)
    return data


def _with_parameter(case: Case, value: Node, name: str, param: str) -> Case:
    """In the plan, in the game's places and routines, and in what is running now."""
    rewrite = partial(_given, name=name, param=param, value=value, case=case)
    if case.resumed and case.resumed.characters:

        def rewritten(rule: dict[str, Any]) -> dict[str, Any]:
            return (
                rule | {"text": packed(rewrite(unpacked(rule["text"])))} if "text" in rule else rule
            )

        saved = {
            who: state | {"rules": [*map(rewritten, state["rules"])]}
            for who, state in case.resumed.characters.items()
        }
        case = replace(case, resumed=case.resumed._replace(characters=saved))
        case = case.supposing(_retunings(case, value, name, param))
    return case.instead(map(rewrite, case.script.written))


def _retunings(case: Case, value: Node, name: str, param: str) -> Iterator[PlanStep]:
    """The parameter that tells a rule's copies apart stays as it is."""
    for who, copy, values in _running(case):
        rule = case.script.pack.rules[plain_word(copy)]
        is_new = _text(node_of(_saved_text(values.get(param)), TYPED)) != _text(value)
        if rule.id == name and param != rule.one_per and is_new:
            yield Retuning(TYPED, (who,), rule, copy, {param: value})


def _waits(case: Case) -> Iterator[Knob]:
    def turn(case: Case, value: Node, number: int) -> Case:
        steps: list[Node] = [*case.script.written]
        steps[_wait_places(case)[number]] = node_of({"wait": value}, TYPED)
        return case.instead(steps)

    for number, place in enumerate(_wait_places(case)):
        name = f"wait.{number + 1}" if number else "wait"
        length = _text(case.script.written[place].fields()["wait"])
        yield Knob(name, "duration", length, partial(turn, number=number), low="0 seconds")


def _wait_places(case: Case) -> list[int]:
    return [place for place, node in enumerate(case.script.written) if "wait" in node.fields()]


def _stats(case: Case) -> Iterator[Knob]:
    pack, party = case.script.pack, case.script.party
    params = {name: stat.param for name, stat in pack.stats.items() if stat.on_sheet}
    params |= {name: Param(name, track.where, "whole") for name, track in pack.tracks.items()}
    for name, param in params.items():
        given = {sheet.name: _present(case, sheet, param) for sheet in party}
        knob = _knob(
            name, param, given[party[0].name], partial(_with_stat, name=name, who=[*given])
        )
        yield replace(knob, bears=any(given.values()))
        for who, value in given.items():
            knob = _knob(f"{who}.{name}", param, value, partial(_with_stat, name=name, who=[who]))
            yield replace(knob, who=who, bears=value is not None)


def _saved_values(case: Case, who: str) -> dict[str, Any]:
    """A game's tracks, and the stats that it has changed. Of a score it keeps only the change."""
    saved = case.resumed.characters if case.resumed else None
    return saved[who]["values"] if saved else {}


def _present(case: Case, sheet: Sheet, param: Param) -> Node | None:
    given, saved = sheet.stats.get(param.id), _saved_values(case, sheet.name)
    if param.id not in saved:
        return given
    now, was = _saved_text(saved[param.id]), _text(given or param.default)
    if param.id in case.script.pack.stats and param.type in SCORE_TYPES:
        now = int(was) + Fraction(str(now)) if re.fullmatch(r"[-+]?\d+", was) else ""
    return node_of(str(now).lower(), TYPED)


def _with_stat(case: Case, value: Node, name: str, who: list[str]) -> Case:
    """Where a game has moved on from the sheet, it is set by decree."""
    if moved := [each for each in who if name in _saved_values(case, each)]:
        step = node_of({"set": {name: value}, "who": moved}, TYPED)
        case = case.supposing(read_plan_step(case.script.pack, case.script.party, step))
    who = [each for each in who if each not in moved]
    party = (
        replace(sheet, stats=sheet.stats | {name: value}) if sheet.name in who else sheet
        for sheet in case.script.party
    )
    return replace(case, script=replace(case.script, party=(*party,)))


def _rulings(case: Case) -> Iterator[Knob]:
    def turn(case: Case, value: Node, name: str) -> Case:
        rulings = case.script.rulings | {name: value}
        return replace(case, script=replace(case.script, rulings=rulings))

    for name, param in case.script.pack.settings.items():
        given = case.script.rulings.get(name)
        yield replace(_knob(name, param, given, partial(turn, name=name)), bears=given is not None)


def in_play(case: Case) -> list[Knob]:
    """The knobs that were set, or that the plan's rules read."""
    build = case.translation.build
    read = {*build.defaults_read, *(f"{who}.{stat}" for who, stat in build.defaulted)}
    read.update(stat for _, stat in build.defaulted)
    return [knob for knob in knobs(case).values() if knob.bears or knob.name in read]
