"""A pack, read in spite of its mistakes and then looked over for those that reading cannot see."""

from collections.abc import Callable, Collection, Iterator
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from peril.errors import MOST_PROBLEMS, Location, gathering
from peril.gc_pause import collected_later
from peril.homebrew.lint import (
    misspelt_overrides,
    number_ranges,
    tables,
    timers,
    trial_plans,
    wording,
)
from peril.homebrew.lint.stages import Routes
from peril.homebrew.problems import Problem
from peril.language import steps
from peril.language.contents import contents, everything
from peril.language.pack import RULE_SECTIONS, SECTIONS, Pack
from peril.language.params import Param
from peril.language.procedures import Lookup
from peril.language.rules import Rule
from peril.syntax.documents import Fields, Node, identifier
from peril.syntax.expressions.syntax import Call, Dice, Formula, walk

# Whether a place is in what is being checked, rather than in the pack that it extends.
Own = Callable[[Location | None], bool]
_STANDS_ALONE = (
    "this has no tracks and extends no game; to add to a game, begin it with 'extends', "
    "and for one file of a pack, name the folder"
)


class Examined(NamedTuple):
    pack: Pack | None  # if it could be read at all
    problems: list[Problem]


@collected_later()
def examine(
    read: Callable[[], Pack],
    file: str,
    is_own: Own,
    since: Pack | None = None,
    outside: Collection[str] = (),
) -> Examined:
    """Entries that are just as in `since` are not tried again. `outside` has places and events."""
    pack, found = None, []
    with gathering() as errors:
        pack = read()
        found = [problem for problem in _by_eye(pack, is_own) if is_own(problem.where)]
    problems = [Problem.of(error, Location(file, 0)) for error in errors]
    # What could not be read has been left out, so whatever depends on it would seem wrong too.
    spoilt = {problem.where for problem in problems}
    problems += [problem for problem in found if problem.where not in spoilt]
    if pack and not errors:
        problems += (p for p in wording.mistakes(pack, is_own, outside) if is_own(p.where))
    if pack:
        spoilt |= {problem.where for problem in found if problem.is_error}
        problems += [p for p in _by_trial(pack, is_own, spoilt, since) if p.where not in spoilt]
        if errors and not pack.tracks and "extends" not in pack.document.pairs():
            problems.append(Problem(pack.document.where.file, 0, _STANDS_ALONE))
    return Examined(pack, [p if is_own(p.where) else _laid_to_the_edit(p) for p in problems])


def _laid_to_the_edit(problem: Problem) -> Problem:
    """What lies beneath was sound by itself."""
    cause = f"your changes break this: {problem.cause.partition(';')[0]}"
    return problem._replace(cause=f"{cause}; put back what it needs, or amend it too", meant="")


def _by_eye(pack: Pack, is_own: Own) -> Iterator[Problem]:
    things = everything(pack)
    rules = [rule for rule in pack.rules.values() if is_own(rule.where)]
    nested = (thing for thing in contents(pack, rules) if isinstance(thing, Rule))
    yield from Routes(pack, things).unreached(nested)
    yield from misspelt_overrides.near_misses(pack, things, is_own)
    values = (thing for thing in things if isinstance(thing, Formula | Param))
    yield from number_ranges.impossible(
        pack, (value for value in values if is_own(_written_at(value)))
    )
    for rule in rules:
        yield from timers.too_short(pack, rule)
    for thing in things:
        match thing:
            case Rule(kind="hold") if is_own(thing.where):
                yield from timers.too_short(pack, thing)
            case Rule(kind="part") if is_own(thing.where) and thing.id in pack.reader.templates:
                yield from timers.too_short(pack, thing)
            case steps.Table() if is_own(thing.where):
                yield from tables.faults(pack, thing.rows, thing.key, thing.where)
            case Lookup() if is_own(thing.where):
                keys: list[Formula | None] = [*_rolled_keys(thing, things)]
                for key in keys or [None]:
                    yield from tables.faults(pack, thing.rows, key, thing.where, shared=True)


def _written_at(value: Formula | Param) -> Location | None:
    return value.default.where if isinstance(value, Param) and value.default else value.where


def _rolled_keys(table: Lookup, things: list[object]) -> Iterator[Formula]:
    for formula in (thing for thing in things if isinstance(thing, Formula)):
        for tree in walk(formula.tree) if table.id in formula.text else ():
            if isinstance(tree, Call) and tree.id == table.id and tree.arguments:
                key = replace(formula, tree=tree.arguments[0], text=str(tree.arguments[0]))
                if key.contains(Dice):
                    yield key


def _by_trial(
    pack: Pack, is_own: Own, spoilt: set[Location], since: Pack | None
) -> Iterator[Problem]:
    """Its own rules and actions, and one rule for each other entry that it adds or amends."""
    sections = pack.document.fields()
    earlier = since.document.fields() if since else Fields(sections.where)
    tried: list[str] = []
    faulty: set[str] = set()
    for section in (name for name in SECTIONS if name in sections and name != "tags"):
        entries = sections[section].value if is_own(sections[section].where) else None
        for key, entry in entries.items() if isinstance(entries, dict) else ():
            name = identifier(key.partition("(")[0])
            if spoilt and any(node.where in spoilt for node in entry.walk()):
                if section not in (*RULE_SECTIONS, "actions"):
                    return
                faulty.add(name)
            elif not is_own(entry.where) or _is_among(key, entry, earlier.optional(section)):
                continue
            elif section in RULE_SECTIONS:
                tried += [name] if name in pack.rules else []
            else:
                tried += islice((n for n, rule in pack.rules.items() if name in rule.mentions), 1)
    sound = [*dict.fromkeys(tried)]
    if faulty:
        sound = [n for n in sound if faulty.isdisjoint((n, *pack.rules[n].mentions))]
    actions = [n for n, action in pack.actions.items() if is_own(action.where) and n not in faulty]
    faults = trial_plans.faults_in_use(pack, sound, actions, is_own)
    for where, error, is_certain in islice(faults, MOST_PROBLEMS):
        if error.cause.startswith("no row") and _reads_the_sheet(pack, error.where):
            continue  # the table need not cover a plain character
        if is_own(error.where) or error.where is None:
            yield Problem.of(error, where)._replace(is_error=is_certain)
        else:
            yield Problem.at(where, f"in use, at {error.where}: {error.cause}", is_certain)


def _reads_the_sheet(pack: Pack, where: Location | None) -> bool:
    formulas = (thing for thing in everything(pack) if isinstance(thing, Formula))
    names = {name for formula in formulas if formula.where == where for name in formula.names()}
    return not names.isdisjoint((*pack.stats, *pack.tracks))


def _is_among(key: str, entry: Node, section: Node) -> bool:
    return key in section.pairs() and section.pairs()[key].plain() == entry.plain()
