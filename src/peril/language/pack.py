"""A pack: one game's dice, sheet, checks and rules."""

from dataclasses import dataclass, field

from peril.documents import Fields, Node
from peril.errors import Location
from peril.expressions.syntax import Formula
from peril.language import phrases, procedures
from peril.language.params import Param, read_basis, read_param, spelt_out
from peril.language.procedures import Check, Definition, Lookup, Procedure
from peril.language.rules import Rule, RuleReader, read_rulings
from peril.language.steps import VERBS

HEADINGS = ("title", "about", "credit", "extends")
RULE_SECTIONS = {"conditions": "condition", "gear": "gear", "rules": "rule"}
SECTIONS = (
    *("settings", "rulings", "dice", "tags", "stats", "vars", "tracks", "effects", "formulas"),
    *("tables", "checks", "procedures", "actions", "templates", *RULE_SECTIONS),
)
COMBINATIONS = ("sum", "product", "max", "min", "any")


@dataclass(frozen=True, eq=False)
class Stat:
    param: Param
    tags: tuple[str, ...]
    data: dict[str, Formula]
    floor: Formula | None
    ceiling: Formula | None
    on_sheet: bool  # otherwise it is the rules' own record of a character


@dataclass(frozen=True, eq=False)
class Track:
    id: str
    where: Location
    about: str
    basis: str
    tags: tuple[str, ...]
    rises: bool  # harm adds to it
    start: Formula | None
    low: Formula | None
    high: Formula | None


@dataclass(frozen=True, eq=False)
class Effect:
    """A kind of held effect, and how several of that kind combine."""

    combine: Formula


@dataclass(eq=False)
class Pack:
    id: str
    document: Node  # all that it was read from
    title: str
    about: str
    credit: str
    rulings: dict[str, str]
    settings: dict[str, Param]
    dice: dict[str, Formula]
    tags: tuple[str, ...]
    stats: dict[str, Stat]
    tracks: dict[str, Track]
    effects: dict[str, Effect]
    formulas: dict[str, Definition]
    tables: dict[str, Lookup]
    verbs: dict[str, Procedure | Check]
    rules: dict[str, Rule]
    reader: RuleReader
    # Filled in by `vocabulary`: the names that stand for themselves, and every name of any kind.
    words: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)

    @property
    def actions(self) -> dict[str, Procedure]:
        return {n: v for n, v in self.verbs.items() if isinstance(v, Procedure) and v.is_action}


def read_pack(name: str, document: Node) -> Pack:
    top = document.fields((*HEADINGS, *SECTIONS), "section")

    def entries(section: str) -> Fields:
        return top.optional(section).fields()

    _refuse_clashes(top, ("settings", "stats", "vars", "tracks", "effects", "formulas", "tables"))
    _refuse_clashes(top, ("checks", "procedures", "actions"), reserved=tuple(VERBS))
    _refuse_clashes(top, (*RULE_SECTIONS, "templates"))
    reader = RuleReader(entries("templates"), tuple(entries("effects")))
    verbs: dict[str, Procedure | Check] = {}
    verbs |= {n: procedures.read_check(n, v) for n, v in entries("checks").items()}
    for section in ("procedures", "actions"):
        for n, node in entries(section).items():
            verbs[n] = procedures.read_procedure(n, node, section == "actions")
    formulas = top.optional("formulas").pairs().items()
    return Pack(
        id=name,
        document=document,
        title=top.text("title", name),
        about=top.text("about"),
        credit=top.text("credit"),
        rulings=read_rulings(top),
        settings={n: _read_setting(n, node) for n, node in entries("settings").items()},
        dice={n: phrases.formula(node) for n, node in entries("dice").items()},
        tags=top.ids("tags"),
        stats={
            n: _read_stat(n, node, on_sheet=section == "stats")
            for section in ("stats", "vars")
            for n, node in entries(section).items()
        },
        tracks={n: _read_track(n, node) for n, node in entries("tracks").items()},
        effects={n: _read_effect(node) for n, node in entries("effects").items()},
        formulas=dict(procedures.read_definition(head, node) for head, node in formulas),
        tables={n: procedures.read_lookup(n, node) for n, node in entries("tables").items()},
        verbs=verbs,
        rules={
            n: reader.read(n, node, kind)
            for section, kind in RULE_SECTIONS.items()
            for n, node in entries(section).items()
        },
        reader=reader,
    )


def _refuse_clashes(top: Fields, sections: tuple[str, ...], reserved: tuple[str, ...] = ()) -> None:
    homes = dict.fromkeys(reserved, "the language's own steps")
    for section in sections:
        for name, node in top.optional(section).fields().items():
            if homes.setdefault(name, section) != section:
                raise node.error(f"'{name}' is already among {homes[name]}")


def _read_setting(name: str, node: Node) -> Param:
    setting = read_param(name, node)
    if setting.default is None:
        raise node.error(f"setting '{name}' needs a default")
    return setting


def _read_stat(name: str, node: Node, on_sheet: bool) -> Stat:
    fields = spelt_out(node).fields()
    data = {key: phrases.words(value) for key, value in fields.optional("data").fields().items()}
    floor, ceiling = (
        phrases.formula(fields[k]) if k in fields else None for k in ("floor", "ceiling")
    )
    param = read_param(name, node, ("tags", "data", "floor", "ceiling"))
    return Stat(param, fields.ids("tags"), data, floor, ceiling, on_sheet)


def _read_track(name: str, node: Node) -> Track:
    fields = node.fields(("about", "basis", "tags", "counts", "start", "min", "max"))
    rises = "counts" in fields and fields["counts"].choice("direction", ("up", "down")) == "up"
    start, low, high = (
        phrases.formula(fields[key]) if key in fields else None for key in ("start", "min", "max")
    )
    about, basis = fields.text("about"), read_basis(fields)
    return Track(name, node.where, about, basis, fields.ids("tags"), rises, start, low, high)


def _read_effect(node: Node) -> Effect:
    return Effect(phrases.words(node.fields(("about", "combine"))["combine"]))
