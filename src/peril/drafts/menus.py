"""What a draft may hold in one game, and how that game spells it: a pack's `drafts` section."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from peril.drafts.model import REMINDER, UNREAD, Effect
from peril.drafts.model import Check as Asked
from peril.language.pack import Pack
from peril.language.procedures import Check
from peril.language.templates import merged
from peril.story.names import Names
from peril.syntax.documents import Fields, Node, read_document

Entry: TypeAlias = dict[str, Any]  # a piece of a pack, as plain data

KEYS = (
    *("check", "track", "choices", "effects", "moments", "ties", "shapes", "traits"),
    *("staged", "shortcuts", "by-level", "copying"),
)
_CHECK_KEYS = (
    *("kind", "stats", "difficulty", "title", "against", "tags", "usual"),
    *("spares", "doubles", "doubled-as"),
)
_KIND_KEYS = (
    *("title", "what", "amount", "does", "holds", "holds-with-amount", "keeps", "recast"),
    *("stays", "needs", "reads", "named-amounts"),
)


class CheckMenu(NamedTuple):
    kind: str  # the pack's id for it
    stats: dict[str, str]  # titles by id, with the usual one first
    difficulty: str  # the check's parameter that a draft's `dc` fills, if it has one
    title: str  # of the difficulty
    against: bool  # whether it is tagged with the damage and the conditions that it wards off
    spares: str  # the degree of success at which there is not even half damage
    doubles: str  # the degree at which damage that a success would halve is doubled
    doubled_as: str  # a tag for that damage
    tags: list[str]  # that it always has
    usual: int | None  # the difficulty that a blank stands for, if there is one


@dataclass(frozen=True)
class Kind:
    """A kind of effect."""

    title: str
    choices: dict[str, str]  # for its `what`: titles by id
    amount: str  # "required", "optional" or "none"
    does: list[Any]  # steps
    holds: Entry | None  # the keys of a stage or part, for as long as it lasts
    holds_with_amount: Entry | None
    keeps: Entry  # keys that the rule itself needs for it
    stays: bool  # what it does would be lost if the rule ended
    recast: dict[str, str]  # the kind that it becomes when a later sentence says more
    reads: str = ""  # with `{what}` and `{amount}`
    named_amounts: dict[str, str] = field(default_factory=dict)  # words that stand for a number


class Moment(NamedTuple):
    title: str
    time: str
    turn: str
    event: str  # in place of a time


@dataclass(frozen=True)
class Menu:
    pack: Pack
    check: CheckMenu | None
    track: str
    kinds: dict[str, Kind]
    special: dict[tuple[str, str], Kind]  # for one `what` of a kind
    moments: dict[str, Moment]
    traits: dict[str, str]
    section: Fields

    def kind_of(self, effect: Effect) -> Kind:
        return self.special.get((effect.kind, effect.what)) or self.kinds[effect.kind]

    def describe(self, piece: Effect | Asked) -> str:
        """In a few words, such as "2d6 poison damage, every 1 hour"."""
        if isinstance(piece, Asked):
            assert self.check
            stat = self.check.stats.get(piece.stat, "")
            number = "to be asked" if piece.dc is None else piece.dc
            return f"{stat} {self.check.kind}, {self.check.title} {number}".strip()
        kind = self.kinds[piece.kind]
        what = kind.choices.get(piece.what, piece.what)
        given = ", ".join(filter(None, (what, piece.amount)))
        plain = f"{kind.title} ({given})" if given else kind.title
        words = kind.reads.format(what=what, amount=piece.amount) if kind.reads else plain
        times = (piece.every and self.each(piece.every), piece.lasts and self.length(piece.lasts))
        return ", ".join(filter(None, (" ".join(words.split()), *times)))

    def length(self, time: str) -> str:
        return f"until {self.moments[time].title}" if time in self.moments else f"for {time}"

    def each(self, time: str) -> str:
        return (
            f"each time at {self.moments[time].title}" if time in self.moments else f"every {time}"
        )

    def spelling(self, *path: str) -> Any:
        """A part of the section as plain data, or `None`."""
        node = self.section.optional(path[0])
        for key in path[1:]:
            node = node.fields().optional(key)
        return node.plain()


@cache
def _general() -> Node:
    return read_document(Path(__file__).with_name("general.yaml"))


def menu_of(pack: Pack) -> Menu:
    own = pack.document.fields().get("drafts")
    section = (merged(_general(), own) if own else _general()).fields(KEYS)
    title = Names(pack).title
    track = section.text("track", next(iter(pack.tracks), ""))
    check = _check(pack, section.optional("check").fields(_CHECK_KEYS))
    lists = _usual_choices(pack, track, check).items()
    choices = {name: {each: title(each) for each in ids} for name, ids in lists} | {
        name: _choices(node, pack) for name, node in section.optional("choices").fields().items()
    }
    written = {
        name: node.fields(_KIND_KEYS)
        for name, node in section["effects"].pairs().items()
        if "needs" not in node.fields()
        or node.fields().text("needs") in (*pack.rules, track and "track")
    }
    kinds = {name: _kind(fields, choices) for name, fields in written.items() if "." not in name}
    for name, text in ((REMINDER, "a reminder"), (UNREAD, "a piece that was not understood")):
        kinds[name] = Kind(text, {}, "none", [], None, None, {}, False, {})
    special = {
        (kind, what): _kind(fields, choices)
        for name, fields in written.items()
        for kind, _, what in [name.partition(".")]
        if what
    }
    moments = {
        name: Moment(*(node.fields(Moment._fields).text(key) for key in Moment._fields))
        for name, node in section["moments"].fields().items()
    }
    traits = {trait: title(trait) for trait in section.ids("traits")}
    return Menu(pack, check, track, kinds, special, moments, traits, section)


def _check(pack: Pack, given: Fields) -> CheckMenu | None:
    """Unless the pack says, it is its first check of a stat, made harder by its next parameter."""
    checks = {
        name: verb
        for name, verb in pack.verbs.items()
        if isinstance(verb, Check) and verb.params and verb.params[verb.main].type == "stat"
    }
    if not checks:
        return None
    check = checks[given["kind"].choice("check", checks) if "kind" in given else next(iter(checks))]
    tag = check.params[check.main].tagged
    stats = given.ids("stats") or [
        name for name, stat in pack.stats.items() if stat.on_sheet and (not tag or tag in stat.tags)
    ]
    numbers = (n for n, param in check.params.items() if param.type in ("whole", "number"))
    difficulty, title = given.text("difficulty", next(numbers, "")), Names(pack).title
    return CheckMenu(
        check.id,
        {stat: title(stat) for stat in stats},
        difficulty,
        given.text("title", title(difficulty)),
        given.flag("against"),
        given.text("spares"),
        given.text("doubles"),
        given.text("doubled-as"),
        [*given.ids("tags")],
        int(given.text("usual")) if "usual" in given else None,
    )


def _choices(node: Node, pack: Pack) -> dict[str, str]:
    """A pack gives titles by id, or a list of ids, or one tag for all the rules that have it."""
    if isinstance(node.value, dict):
        return {key: text.text() for key, text in node.pairs().items()}
    if isinstance(node.value, str):
        ids = [name for name, each in pack.rules.outlines.items() if node.value in each.tags]
    else:
        ids = [each.text() for each in node.items()]
    return dict(zip(ids, map(Names(pack).title, ids), strict=True))


def _usual_choices(pack: Pack, track: str, check: CheckMenu | None) -> dict[str, list[str]]:
    """The lists that a pack need not give."""
    pools = [name for name, each in pack.tracks.items() if each.is_pool]
    conditions = pack.document.fields().optional("conditions").fields().items()
    unfit = (name for name, node in conditions if {"final", "benign"}.isdisjoint(node.pairs()))
    return {
        "damage-type": [*pack.tracks[track].damage_types] if track else [],
        "condition": [*unfit],
        "score": [*pools, *(check.stats if check else ())],
    }


def _kind(fields: Fields, choices: dict[str, dict[str, str]]) -> Kind:
    def entry(key: str) -> Entry | None:
        return {k: v.plain() for k, v in fields[key].pairs().items()} if key in fields else None

    amounts = ("required", "optional")
    return Kind(
        fields.text("title"),
        choices[fields["what"].choice("list of choices", choices)] if "what" in fields else {},
        fields["amount"].choice("amount", amounts) if "amount" in fields else "none",
        [step.plain() for step in fields.optional("does").items()],
        entry("holds"),
        entry("holds-with-amount"),
        entry("keeps") or {},
        fields.flag("stays"),
        entry("recast") or {},
        fields.text("reads"),
        entry("named-amounts") or {},
    )
