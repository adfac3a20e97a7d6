"""A rule as a book would print it, from the rule itself and with the numbers in force."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from peril.errors import TYPED, PerilError, strictly, unknown
from peril.language import vocabulary
from peril.language.contents import contents
from peril.language.mentions import reached_from
from peril.language.params import Param
from peril.language.procedures import Definition, Lookup, Verb
from peril.language.remedies import actions_bearing_on
from peril.language.rules import Rule
from peril.reference.entries import Entry, Value, kind_of
from peril.reference.prose.course import Passage, Stage, passage
from peril.reference.prose.passages import Thing, default_in_words, prose_of
from peril.reference.prose.sentences import Quotation, lower_case
from peril.reference.rulebook import Rulebook
from peril.story.grammar import listed, some_of
from peril.syntax.documents import FLAGS, Node, as_yaml, identifier, node_of
from peril.syntax.expressions.syntax import Formula

# What a stat block shows under headings of their own, and so leaves out of the rule as written.
_SHOWN_APART = ("about", "rulings", "params", "tags")
_GIVEN = "given"
_MOST_SET_OFF = _MOST_SUGGESTED = 3


@dataclass(frozen=True)
class StatBlock:
    entry: Entry
    opening: list[Passage]  # how it is caught, and what it does throughout
    stages: list[Stage]
    closing: list[Passage]  # how it ends, how it is treated, and what its terms mean
    params: list[Value]  # its own before those of its templates
    written: Any  # the rule's own YAML, as plain data
    uses: list[str]  # the templates and procedures that it is built on
    rulings: dict[str, str]
    shared_rulings: dict[str, str]  # those of what it is built on
    settings: list[Value]

    def as_yaml(self) -> str:
        return as_yaml(self.written, compact=True)


def stat_blocks(book: Rulebook, name: str, given: Mapping[str, str] = {}) -> list[StatBlock]:
    """The stat blocks for a name, with the parameters that are `given`.

    There is usually one, but a rule and an action may share a name.
    """
    pack, wanted = book.pack, identifier(name)
    known = [*pack.rules, *(thing.id for thing in book.others), *pack.formulas, *pack.tables]
    if wanted not in known:
        wanted = next((n for n in known if identifier(book.names.title(n)) == wanted), wanted)
    things = (pack.rules.get(wanted), *(thing for thing in book.others if thing.id == wanted))
    found: list[Thing] = [
        *filter(None, (*things, pack.formulas.get(wanted), pack.tables.get(wanted)))
    ]
    if not found:
        meant = [f"'{entry.id}'" for entry in book.search(name)[:_MOST_SUGGESTED]]
        if meant:
            raise PerilError(f"unknown rule '{name}'; did you mean {listed(meant, 'or')}?")
        raise unknown("rule", name, known)
    fitting = [t for t in found if isinstance(t, Rule | Verb) and {*given} <= {*t.params}]
    return [_block(book, wanted, thing, given) for thing in (given and fitting) or found]


def as_running(
    book: Rulebook, name: str, running: Mapping[str, Mapping[str, str]]
) -> list[StatBlock]:
    """A rule's stat blocks, with the parameters that most of those who have it have.

    `running` gives the parameters of each character.
    """
    blocks = stat_blocks(book, name)
    alike: dict[tuple[tuple[str, str], ...], list[str]] = {}
    for who, values in running.items():
        alike.setdefault((*values.items(),), []).append(who)
    if not alike or not (rule := book.pack.rules.get(blocks[0].entry.id)):
        return blocks
    cases = sorted(alike.items(), key=lambda case: -len(case[1]))
    usual = {n: text for n, text in cases[0][0] if _is_readable(rule.params[n], text)}
    block = _block(book, rule.id, rule, usual, "in force")
    numbers = [f"These are the numbers for {some_of(cases[0][1])}."]
    pairs_of_values = zip(block.params, blocks[0].params, strict=True)
    if changed := [
        f"{lower_case(now.title)}, {now.reads}"
        for now, was in pairs_of_values
        if now.reads != was.reads
    ]:
        numbers.append(f"Unlike the usual ones: {'; '.join(changed)}.")
    for pairs, whose in cases[1:]:
        unlike = (pair for pair in pairs if pair not in cases[0][0])
        own = {name: FLAGS.get(text, text or None) for name, text in unlike}
        numbers.append(f"For {some_of(whose)}: {book.names.parameters(rule.id, own)}.")
    now = passage("In force", (*map(Quotation, numbers),))
    return [replace(block, opening=[*now, *block.opening]), *blocks[1:]]


def _is_readable(param: Param, text: str) -> bool:
    """A character's name, for one, need not be a word of the rule language."""
    with suppress(PerilError), strictly():
        return bool(text and param.read(Node(text, TYPED)))
    return False


def _block(
    book: Rulebook, name: str, thing: Thing, given: Mapping[str, str], basis: str = _GIVEN
) -> StatBlock:
    pack, names = book.pack, book.names
    params = thing.params if isinstance(thing, Rule | Verb) else {}
    arguments = node_of(given, TYPED).fields(params, f"parameter of {name}")
    for key, node in arguments.items() if basis == _GIVEN else ():
        if isinstance(read := params[key].read(node), Formula):
            vocabulary.check_formula(pack, read)
    prose, terms = prose_of(names, thing, _rulings(book), arguments)
    if isinstance(thing, Definition | Lookup):
        kind, about, source = _source(book, name, thing)
        entry = Entry(name, kind, about, (), names.label(name), "")
        return StatBlock(entry, prose.opening, [], terms, [], source, [], {}, {}, [])

    reached = reached_from(pack, thing.written)
    shared = [
        t for t in book.others if t.id in reached and t is not thing and kind_of(t) != "action"
    ]
    parts = [p for p in contents(pack, thing) if isinstance(p, Rule | Verb)]
    inherited = {key: names.text(text) for part in shared for key, text in part.rulings.items()}
    return StatBlock(
        entry=book.entry(thing),
        opening=prose.opening,
        stages=prose.stages,
        closing=[
            *prose.closing,
            *(_related(book, thing) if isinstance(thing, Rule) else ()),
            *terms,
        ],
        params=[
            in_words(book, param, name, arguments.get(param.id), basis)
            for param in book.parameters(thing)
        ],
        written={k: v.plain() for k, v in thing.written.pairs().items() if k not in _SHOWN_APART},
        uses=[each.id for each in shared],
        rulings={
            k: names.text(t) for p in parts for k, t in p.rulings.items() if k not in inherited
        },
        shared_rulings=inherited,
        settings=[in_words(book, p) for n, p in pack.settings.items() if n in reached],
    )


def in_words(
    book: Rulebook, param: Param, of: str = "", given: Node | None = None, basis: str = ""
) -> Value:
    """A setting, or a parameter `of` some rule, with the value that is in force."""
    value, names = book.in_force(param), book.names
    if not of and param.id in book.rulings:
        given, basis = _rulings(book)[param.id], "your ruling"
    if given:
        value = replace(value, default=given.text(), basis=basis)
    reads = value.default and default_in_words(names, param, _rulings(book), value.default, of)
    return replace(
        value, title=names.label(param.id, of), reads=reads, about=names.text(value.about)
    )


def _rulings(book: Rulebook) -> dict[str, Node]:
    return {setting: Node(value, TYPED) for setting, value in book.rulings.items()}


def all_stat_blocks(book: Rulebook) -> list[StatBlock]:
    return [_block(book, thing.id, thing, {}) for thing in book.things]


def _source(book: Rulebook, name: str, thing: Definition | Lookup) -> tuple[str, str, Any]:
    if isinstance(thing, Definition):
        return "formula", "", {name: thing.body.text}
    return "table", thing.about, book.pack.document.fields()["tables"].fields()[name].plain()


def _related(book: Rulebook, rule: Rule) -> Iterator[Passage]:
    """The rules that it sets off, and the actions that bear on it."""
    pack, names = book.pack, book.names

    def told(things: Iterable[Rule | Verb]) -> tuple[str, ...]:
        entries = map(book.entry, things)
        return (*(Quotation(": ".join(filter(None, (e.title, e.about)))) for e in entries),)

    set_off = [
        r for r in book.set_off.get(rule.id, ()) if r is not rule and "hidden" not in r.switches
    ]
    if rule.kind == "rule" and len(set_off) <= _MOST_SET_OFF:
        yield from passage("Brings on", told(set_off))
    wordings = (names.wording(rule.id), *(names.wording(stage, rule.id) for stage in rule.stages))
    helps = dict.fromkeys(name for wording in wordings for name in wording.helps)
    if treatments := [pack.verbs[name] for name in helps if name in pack.verbs]:
        yield from passage("Treatment" if rule.affliction else "What helps", told(treatments))
    elif rule.kind != "template":
        yield from passage("Actions", told([pack.verbs[n] for n in actions_bearing_on(pack, rule)]))
