"""What a scenario says: the system, the rulings, the party and the plan."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from peril.documents import Fields, Node
from peril.errors import Location, PerilError, unknown
from peril.expressions.parser import parse_duration
from peril.expressions.syntax import Formula, Name
from peril.language import phrases, steps, vocabulary
from peril.language.loader import find_pack, load_pack
from peril.language.pack import Pack
from peril.language.procedures import Procedure

KEYS = ("system", "title", "about", "rulings", "party", "plan")
MOST_CHARACTERS = 1_000

_OPTIONS = {
    "start": ("with", "who", "stage"),
    "stop": ("who",),
    "do": ("with", "who", "by"),
    "wait": (),
    "ask": ("who",),
    "run": ("who",),
}


@dataclass(frozen=True)
class Sheet:
    name: str
    where: Location
    stats: dict[str, Node]
    gear: steps.Steps


@dataclass(frozen=True, eq=False)
class PlanStep:
    where: Location
    who: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Wait(PlanStep):
    length: Formula


@dataclass(frozen=True, eq=False)
class Order(PlanStep):
    """Rule steps for each of some characters. The dead are left out, unless it is a `decree`."""

    body: steps.Steps
    decree: bool


@dataclass(frozen=True, eq=False)
class Action(PlanStep):
    action: Procedure
    given: Fields
    by: str | None


@dataclass(frozen=True, eq=False)
class Ask(PlanStep):
    question: Formula
    expected: Formula | None = None


@dataclass(frozen=True)
class Script:
    pack: Pack
    title: str
    rulings: dict[str, Node]
    party: tuple[Sheet, ...]
    plan: tuple[PlanStep, ...]


def read_script(document: Node, folder: Path) -> Script:
    top = document.fields(KEYS)
    pack = load_pack(find_pack(top["system"].text(), folder, top["system"].where))
    party = read_party(pack, top["party"])
    plan = tuple(read_plan_step(pack, party, node) for node in top.optional("plan").items())
    return Script(pack, top.text("title"), read_rulings(pack, top.optional("rulings")), party, plan)


def read_rulings(pack: Pack, node: Node) -> dict[str, Node]:
    """A ruling's id may be written with dots, as in `dice.d10`."""
    dotless = {key.replace(".", "-"): value for key, value in node.pairs().items()}
    return dict(Node(dotless, node.where).fields(pack.settings, "ruling"))


def read_party(pack: Pack, node: Node) -> tuple[Sheet, ...]:
    party: dict[str, Sheet] = {}
    for entry in node.items():
        fields = entry.fields(("name", "stats", "gear"))
        sheet = read_sheet(pack, fields["name"].text(), fields)
        if party.setdefault(sheet.name.casefold(), sheet) is not sheet:
            raise entry.error(f"two characters are called '{sheet.name}'")
    if not 1 <= len(party) <= MOST_CHARACTERS:
        raise node.error(f"a party has from 1 to {MOST_CHARACTERS:,} characters")
    return tuple(party.values())


def read_sheet(pack: Pack, name: str, fields: Fields) -> Sheet:
    if not name:
        raise PerilError("a character needs a name", fields.where)
    known = [*(n for n, stat in pack.stats.items() if stat.on_sheet), *pack.tracks]
    stats = fields.optional("stats").fields(known, "stat")
    gear = [step for item in fields.optional("gear").items() for step in _read_gear(pack, item)]
    return Sheet(name, fields.where, {k: v for k, v in stats.items() if v.value}, tuple(gear))


def _read_gear(pack: Pack, item: Node) -> list[steps.Step]:
    """A lone value beside a piece of gear, its rating, is for its first parameter."""
    gear = {name: rule for name, rule in pack.rules.items() if rule.kind == "gear"}
    pieces = (
        item
        if isinstance(item.value, dict)
        else Node({item.text(): Node(None, item.where)}, item.where)
    )
    starts: list[steps.Step] = []
    for name, given in pieces.fields(gear, "gear").items():
        if isinstance(given.value, str | list):
            if not gear[name].params:
                raise given.error(f"'{name}' has no rating")
            given = Node({next(iter(gear[name].params)): given}, given.where)
        starts.append(steps.Start("start", given.where, _named(name, given), given, None))
    return starts


def _named(name: str, node: Node) -> Formula:
    return Formula(Name(name), name, node.where)


def read_plan_step(pack: Pack, party: tuple[Sheet, ...], node: Node) -> PlanStep:
    fields = node.fields({*_OPTIONS, "with", "who", "by", "stage"})
    verbs = [key for key in fields if key in _OPTIONS]
    if len(verbs) != 1:
        raise node.error(f"each step of a plan has exactly one of {', '.join(_OPTIONS)}")
    verb, main = verbs[0], fields[verbs[0]]
    for key, option in fields.items():
        if key not in (verb, *_OPTIONS[verb]):
            raise option.error(f"'{verb}' takes no '{key}'")
    who = read_who(party, fields)
    if verb == "wait":
        return Wait(main.where, who, parse_duration(main.text(), main.where))
    if verb == "ask":
        return Ask(main.where, who, _checked(pack, phrases.formula(main)))
    if verb == "do":
        action = pack.actions[main.choice("action", pack.actions)]
        given = fields.optional("with").fields(action.params, f"parameter of {action.id}")
        by = _character(party, fields["by"]) if "by" in fields else None
        return Action(main.where, who, action, given, by)
    if verb == "run":
        return Order(main.where, who, steps.read_steps(main), decree=True)
    rule = _named(main.choice("rule", pack.rules), main)
    if verb == "stop":
        return Order(main.where, who, (steps.Direct(verb, main.where, rule),), decree=True)
    if "shared" in pack.rules[rule.text].switches:
        who = ("",)
    stage = phrases.words(fields["stage"]) if "stage" in fields else None
    start = steps.Start(verb, main.where, rule, fields.optional("with"), stage)
    return Order(main.where, who, (start,), decree=False)


def _checked(pack: Pack, formula: Formula) -> Formula:
    vocabulary.check_formula(pack, formula)
    return formula


def read_who(party: tuple[Sheet, ...], fields: Mapping[str, Node]) -> tuple[str, ...]:
    if "who" not in fields:
        return tuple(sheet.name for sheet in party)
    if not fields["who"].items():
        raise fields["who"].error("'who' names nobody; leave it out to mean everyone")
    return tuple(dict.fromkeys(_character(party, node) for node in fields["who"].items()))


def _character(party: tuple[Sheet, ...], node: Node) -> str:
    names = {sheet.name.casefold(): sheet.name for sheet in party}
    if node.text().casefold() not in names:
        raise unknown("character", node.text(), names.values(), node.where)
    return names[node.text().casefold()]
