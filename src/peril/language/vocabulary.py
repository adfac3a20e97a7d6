"""Find misspelt names when a pack is read, also in the branches that no scenario has taken."""

import re
from collections.abc import Collection, Iterator

from peril.calendars.dates import calendar_words
from peril.errors import PerilError, complain, unknown
from peril.language import formulas, steps
from peril.language.contents import declared_in, everything
from peril.language.pack import COMBINATIONS, SECTIONS, Pack, Stat, Track
from peril.language.params import Param
from peril.language.procedures import WHOM, Check, Definition, Lookup, Verb
from peril.language.rules import Rule
from peril.syntax.documents import FLAGS
from peril.syntax.expressions.syntax import Call, Formula, Name, Quoted, walk

FUNCTIONS = (
    *("min", "max", "floor", "ceil", "round", "abs", "count", "total", "die", "pick", "score"),
    *("has", "running", "rules", "stats", "tagged", "harm", "until", "chance", "those"),
    *("together", "average", "dice-of", "today", "day-roll"),
)
OF_TODAY = (
    *("number", "day", "weekday", "month", "year", "season", "moon"),
    *("sunrise", "sunset", "climate-month", "dated"),
)
_VALUES = (
    *("none", "clock", "time-of-day", "elapsed", "remaining", "nth", "stage", "self", "source"),
    *("me", "actor", "party", "nearby", "passed", "roll", "margin", "target", "result", "track"),
    *("actor-named", "by-themselves", "from-outside", "amount", "dealt", "excess", "explained"),
    *("base", "change", "changed", "was", "degree", "shift", "lost", "id", "all"),
    *("own", "other", "this", "begun-at-a-stage"),
    *(formulas.KEY, WHOM),
)
# The sections whose keys no formula can use.
_WITHOUT_NAMES = {"rulings", "dice", "wording", "imports", "drafts", "pasting", "calendar"}
# Those that can be amended without taking a name away, or using one.
_FREELY_AMENDED = _WITHOUT_NAMES - {"dice", "calendar"} | {"tags"}
_EVENTS = ("damage", "heal", "start", "restart", "end", "action")


def check_names(pack: Pack, base: Pack | None = None) -> None:
    """Refuses any name that the pack does not know, and fills in the pack's `words` and `names`.

    If it only adds to the `base` that it amends, what that has is not gone through again.
    """
    base = base if base and _only_adds(pack, base) else None
    things = everything(pack, beyond=base)
    written = [thing for thing in things if isinstance(thing, Formula)]
    things = [thing for thing in things if not isinstance(thing, Formula)]
    trees = {id(formula.tree): formula.tree for formula in written}  # a text has one tree
    leaves = [leaf for tree in trees.values() for leaf in walk(tree)]
    pack.words = {*pack.tags, *COMBINATIONS, *_EVENTS, "rule", "condition", "gear"}
    pack.words.update(base.words if base else ())
    pack.words.update(word for thing in things for word in _words_of(thing))
    pack.words.update(leaf.word for leaf in leaves if isinstance(leaf, Quoted))
    pack.words.update(calendar_words(pack.calendar) if pack.calendar else ())
    pack.names = {
        *FLAGS,
        *FUNCTIONS,
        *OF_TODAY,
        *_VALUES,
        *pack.words,
        *pack.effects,
        *pack.formulas,
        *(base.names if base else ()),
    }
    pack.names.update(name for thing in things for name in names_declared_by(thing))
    pack.names.update(declared_in(pack, *{*SECTIONS} - _WITHOUT_NAMES))
    # What the players call a rule may be a word that nothing else uses.
    labels = (thing.known_as.tree for thing in things if isinstance(thing, Rule) and thing.known_as)
    pack.words.update({label.id for label in labels if isinstance(label, Name)} - pack.names)
    pack.names |= pack.words
    if all(leaf.id in pack.names for leaf in leaves if isinstance(leaf, Name | Call)):
        return
    kinds = dict(pair for thing in things for pair in _kinds_wanted(pack, thing))
    for formula in written:
        check_formula(pack, formula, kinds.get(formula, "name"))


def _only_adds(pack: Pack, base: Pack) -> bool:
    """Whether every entry of the base's that has names in it is still there, as it was."""
    now, before = pack.document.fields(), base.document.fields()
    return all(
        now[section].pairs().get(key) is entry
        for section in before.keys() & {*SECTIONS} - _FREELY_AMENDED
        for key, entry in before[section].pairs().items()
    )


def _kinds_wanted(pack: Pack, thing: object) -> Iterator[tuple[object, str]]:
    """The places that take one kind of name, so that a suggestion can be of that kind."""
    match thing:
        case Rule():
            yield from ((condition, "condition") for condition in thing.conditions)
        case steps.Start():
            yield thing.rule, "rule"
        case steps.Change(verb="damage" | "heal" | "reduce"):
            yield from ((track, "track") for track, _ in thing.amounts)
        case steps.Invoke() if verb := pack.verbs.get(thing.verb):
            main, given = verb.params.get(verb.main), thing.given[thing.verb]
            if main and main.type == "stat" and isinstance(given.value, str):
                yield main.read(given), "stat"


def check_formula(pack: Pack, formula: Formula, kind: str = "name") -> None:
    for name in formula.names():
        if name not in pack.names:
            kind = kind if isinstance(formula.tree, Name) else "name"
            error = unknown(kind, name, _of_kind(pack, kind), formula.where)
            if any(part in pack.names for part in re.findall(r"^(.+)-\d\w*$", name)):
                cause = f"unknown name '{name}'; to subtract, put spaces around the minus"
                first, _, value = name.rpartition("-")
                if kind == "condition" and first in pack.rules:
                    cause = f"unknown {kind} '{first} {value}'; write {{{first}: {value}}}"
                error = PerilError(cause, formula.where)
            complain(error)


def _of_kind(pack: Pack, kind: str) -> Collection[str]:
    if kind == "condition":
        return [*pack.rules, *pack.reader.templates]
    kinds: dict[str, Collection[str]] = {
        "rule": pack.rules,
        "track": pack.tracks,
        "stat": [*pack.stats, *pack.tracks],
    }
    return kinds.get(kind, pack.names)


def _words_of(thing: object) -> Iterator[str]:
    match thing:
        case Param() | steps.Decide():
            yield from thing.choices
        case Rule() | Verb() | Track():
            yield from (thing.id, *thing.tags)
        case Stat():
            yield from thing.tags
        case steps.Hold():
            yield thing.name
        case steps.Change(tags=Formula() as tags):
            yield from tags.names()
    if isinstance(thing, Rule):
        yield thing.listed_as
    if isinstance(thing, Check) and thing.degrees:
        yield from thing.degrees.names
    if isinstance(thing, Track):
        yield from thing.damage_types
    if isinstance(thing, Lookup):
        yield from (column for row in thing.rows for column in row.result)


def names_declared_by(thing: object) -> Iterator[str]:
    match thing:
        case Param() | Lookup():
            yield thing.id
        case Rule():
            yield from thing.vars
        case Stat():
            yield from thing.data
        case Check():
            yield from thing.results
        case Definition():
            yield from thing.params
        case steps.Let():
            yield from thing.values
        case steps.Each() | steps.Decide():
            yield thing.name
