"""A pack: one game's dice, sheet, checks and rules."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import TypeVar

from msgspec import Struct, field

from peril.calendars.reading import read_calendar
from peril.calendars.shape import Calendar
from peril.errors import Location, complain, passable
from peril.language import formulas, procedures
from peril.language.params import Param, read_basis, read_param, spelt_out
from peril.language.procedures import Check, Definition, Lookup, Procedure
from peril.language.rests import Rest, read_rest
from peril.language.rule_index import Outline, Rules
from peril.language.rules import RuleReader, read_ruling_texts
from peril.language.steps import VERBS
from peril.language.wording import Wording, read_wording
from peril.syntax.documents import Fields, Node
from peril.syntax.expressions.syntax import Formula

ADDITION = "addition"  # a game that takes up the file keeps its pack, and gains the file's rules
HEADINGS = ("title", "about", "credit", "extends", "uses", ADDITION)
RULE_SECTIONS = {"conditions": "condition", "gear": "gear", "rules": "rule"}
SECTIONS = (
    *("settings", "rulings", "dice", "tags", "stats", "vars", "tracks", "effects", "formulas"),
    *("tables", "checks", "procedures", "actions", "templates", *RULE_SECTIONS),
    *("rests", "wording", "imports", "drafts", "pasting", "calendar"),
)
# Where a `Pack` keeps a section's entries, if that is not under the section's own name.
_KEPT_IN = {
    "vars": "stats",
    **dict.fromkeys(("checks", "procedures", "actions"), "verbs"),
    **dict.fromkeys(RULE_SECTIONS, "rules.outlines"),
}
COMBINATIONS = ("sum", "product", "max", "min", "any")
STAT_KEYS = ("tags", "data", "floor", "ceiling")  # beside those of any value
TRACK_KEYS = (
    *("about", "basis", "tags", "counts", "start", "min", "max"),
    *("damage-types", "blows", "together"),
)
EFFECT_KEYS = ("about", "combine", "hidden", "shown-while")
DIRECTIONS = ("up", "down")

_Entry = TypeVar("_Entry")


class Stat(Struct, frozen=True, eq=False):
    param: Param
    tags: tuple[str, ...]
    data: dict[str, Formula]
    floor: Formula | None
    ceiling: Formula | None
    on_sheet: bool  # otherwise it is the rules' own record of a character


class Track(Struct, frozen=True, eq=False):
    id: str
    where: Location
    about: str
    basis: str
    tags: tuple[str, ...]
    rises: bool  # harm adds to it
    start: Formula | None
    low: Formula | None
    high: Formula | None
    damage_types: tuple[str, ...]  # the first is for a plan's damage that names none
    blows: tuple[str, ...]  # tags that the GM may give damage beside its type
    together: bool  # a plan's damage to several characters is rolled once

    @property
    def is_pool(self) -> bool:
        """Whether it starts full, so that the number on the sheet is its maximum."""
        return bool(self.high and not self.rises)


class Effect(Struct, frozen=True, eq=False):
    """A kind of held effect, and how several of that kind combine."""

    combine: Formula
    hidden: bool = False  # the rules' own bookkeeping
    shown_while: Formula | None = None  # otherwise it bears on nothing, and no card lists it


class Pack(Struct, eq=False):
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
    rules: Rules
    rests: dict[str, Rest]
    reader: RuleReader
    wording: dict[str, Wording]
    calendar: Calendar | None
    # Filled in by `vocabulary`: the names that stand for themselves, and every name of any kind.
    words: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)
    digest: bytes = b""  # of all that it was read from, if it is in the cache

    @property
    def actions(self) -> dict[str, Procedure]:
        return {n: v for n, v in self.verbs.items() if isinstance(v, Procedure) and v.is_action}


def read_pack(
    name: str, document: Node, base: Pack | None = None, outlines: dict[str, Outline] | None = None
) -> Pack:
    """The pack that a document describes. Rules whose `outlines` are given are left unread.

    So is any entry that it leaves as it was in the `base` that it amends.
    """
    top = document.fields((*HEADINGS, *SECTIONS), "section")

    def entries(section: str, read: Callable[[str, Node], _Entry]) -> dict[str, _Entry]:
        found, was = {}, before.optional(section).fields()
        known = attrgetter(_KEPT_IN.get(section, section))(base) if was else {}
        for key, node in top.optional(section).fields().items():
            with passable():
                is_read = was.get(key) is node and key in known
                found[key] = known[key] if is_read else read(key, node)
        return found

    _refuse_clashes(top, ("settings", "stats", "vars", "tracks", "effects", "formulas", "tables"))
    _refuse_clashes(top, ("checks", "procedures", "actions"), reserved=tuple(VERBS))
    _refuse_clashes(top, (*RULE_SECTIONS, "templates"))
    reader = RuleReader(top.optional("templates").fields(), (*top.optional("effects").fields(),))
    is_alike = base and reader.learn_from(base.reader)
    before = base.document.fields() if base and is_alike else Fields(document.where)
    definitions = {}
    for head, node in top.optional("formulas").pairs().items():
        with passable():
            called, definition = procedures.read_definition(head, node)
            definitions[called] = definition

    def outline(name: str, node: Node, kind: str) -> Outline:
        return Outline.of(reader.entry(name, node, kind))

    def rules() -> Rules:
        written = {k: v for part in RULE_SECTIONS for k, v in top.optional(part).fields().items()}
        known = outlines or {
            key: each
            for section, kind in RULE_SECTIONS.items()
            for key, each in entries(section, partial(outline, kind=kind)).items()
        }
        return Rules(reader, written, known)

    return Pack(
        id=name,
        document=document,
        title=top.text("title", name),
        about=top.text("about"),
        credit=top.text("credit"),
        rulings=read_ruling_texts(top),
        settings=entries("settings", _read_setting),
        dice=entries("dice", lambda _, node: formulas.formula(node)),
        tags=top.ids("tags"),
        stats=entries("stats", partial(_read_stat, on_sheet=True))
        | entries("vars", partial(_read_stat, on_sheet=False)),
        tracks=entries("tracks", _read_track),
        effects=entries("effects", _read_effect),
        formulas=definitions,
        tables=entries("tables", procedures.read_lookup),
        verbs={
            **entries("checks", procedures.read_check),
            **entries("procedures", partial(procedures.read_procedure, is_action=False)),
            **entries("actions", partial(procedures.read_procedure, is_action=True)),
        },
        rules=rules(),
        rests=entries("rests", read_rest),
        reader=reader,
        wording=entries("wording", read_wording),
        calendar=read_calendar(top["calendar"]) if top.optional("calendar").value else None,
    )


def _refuse_clashes(top: Fields, sections: tuple[str, ...], reserved: tuple[str, ...] = ()) -> None:
    homes = dict.fromkeys(reserved, "the language's own steps")
    for section in sections:
        for name, node in top.optional(section).fields().items():
            if homes.setdefault(name, section) != section:
                complain(node.error(f"'{name}' is already among {homes[name]}"))


def _read_setting(name: str, node: Node) -> Param:
    setting = read_param(name, node)
    if setting.default is None:
        raise node.error(f"setting '{name}' needs a default")
    return setting


def _read_stat(name: str, node: Node, on_sheet: bool) -> Stat:
    fields = spelt_out(node).fields()
    data = {key: formulas.words(value) for key, value in fields.optional("data").fields().items()}
    floor, ceiling = (formulas.optional(fields, k) for k in ("floor", "ceiling"))
    param = read_param(name, node, STAT_KEYS)
    return Stat(param, fields.ids("tags"), data, floor, ceiling, on_sheet)


def _read_track(name: str, node: Node) -> Track:
    fields = node.fields(TRACK_KEYS)
    rises = "counts" in fields and fields["counts"].choice("direction", DIRECTIONS) == "up"
    start, low, high = (formulas.optional(fields, key) for key in ("start", "min", "max"))
    about, basis = fields.text("about"), read_basis(fields)
    damage = fields.ids("damage-types"), fields.ids("blows"), fields.flag("together")
    return Track(
        name, node.where, about, basis, fields.ids("tags"), rises, start, low, high, *damage
    )


def _read_effect(name: str, node: Node) -> Effect:
    fields = node.fields(EFFECT_KEYS)
    shown_while = formulas.optional(fields, "shown-while")
    return Effect(formulas.words(fields["combine"]), fields.flag("hidden"), shown_while)
