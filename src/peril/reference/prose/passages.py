"""The body of a stat block: a rule, action, check, formula or table, under a few headings."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from peril.errors import TYPED
from peril.language.params import Param
from peril.language.procedures import Check, Definition, Lookup, Procedure, Verb
from peril.language.rules import Rule
from peril.reference.prose.activity import Activity
from peril.reference.prose.amounts import is_test
from peril.reference.prose.changing_names import changed_by_steps
from peril.reference.prose.constants import NONE, TRUE, truth_of
from peril.reference.prose.course import Course, Passage, Stage, passage
from peril.reference.prose.deeds import row_label
from peril.reference.prose.legibility import is_legible, is_obscure
from peril.reference.prose.phrases import Phrases
from peril.reference.prose.scope import Handed, Scope
from peril.reference.prose.sentences import Line, Quotation
from peril.story.grammar import capital
from peril.story.names import Names
from peril.syntax.documents import Node
from peril.syntax.expressions.syntax import Formula, Quoted

Thing: TypeAlias = Rule | Verb | Definition | Lookup

_MOST_TERMS = 8
_LONGEST_TERM = 200  # characters; a longer formula can be shown by itself
_ABRIDGED = passage("More", (Quotation("Some steps are left out here. `--source` has the rest."),))
_SEPARATE = ("Effects", "Throughout", "With it", "Ends")  # whose lines do not depend on each other


class Prose(NamedTuple):
    opening: list[Passage]
    stages: list[Stage]
    closing: list[Passage]

    def lines(self) -> Iterator[Line]:
        parts: list[Passage | Stage] = [*self.opening, *self.stages, *self.closing]
        return (line for part in parts for line in part.lines)


def prose_of(
    names: Names, thing: Thing, rulings: Mapping[str, Node], given: Mapping[str, Node]
) -> tuple[Prose, list[Passage]]:
    """The body of a stat block, and the passages that say what its terms mean."""
    say = Phrases(names)
    for _ in range(2):  # The second reading knows which variables are worth telling of.
        scope = Scope(names, rulings)
        prose = _read(say, thing, scope, given)
    whole = prose
    if isinstance(thing, Rule | Verb) and thing.about:
        prose = _abridged(whole)
    terms = passage("Where", (*_terms(say, scope, prose),))
    return prose, terms + _ABRIDGED * (prose != whole)


def _abridged(prose: Prose) -> Prose:
    """The prose without what could not be read aloud.

    A sequence of steps is told whole or not at all.
    """

    def kept(passages: list[Passage]) -> Iterator[Passage]:
        for each in passages:
            lines = (*filter(is_legible, each.lines),)
            if lines and (lines == each.lines or each.heading in _SEPARATE):
                yield replace(each, lines=lines)

    stages = [replace(row, lines=(*filter(is_legible, row.lines),)) for row in prose.stages]
    return Prose([*kept(prose.opening)], stages, [*kept(prose.closing)])


def default_in_words(
    names: Names, param: Param, rulings: Mapping[str, Node], text: str, of: str
) -> str:
    """A parameter's or setting's value, given as it would be typed."""
    scope, rule = Scope(names, rulings), names.pack.rules.get(of)
    others = (
        {name: scope.unknown(name, of) for name in rule.params} if rule and param.each_use else {}
    )
    unused = {n: NONE for n, p in rule.params.items() if p.instead_of == param.id} if rule else {}
    value = scope.let(others | unused).argument(param, Node(text, TYPED))
    said = "" if isinstance(value, Handed) else Phrases(names).amount(value)
    return "worked out in play" if is_obscure(said) else said


def _read(say: Phrases, thing: Thing, scope: Scope, given: Mapping[str, Node]) -> Prose:
    if isinstance(thing, Definition):
        scope = scope.let({name: scope.unknown(name) for name in thing.params})
        return Prose(passage("Is", (say.amount(scope.value(thing.body.tree)),)), [], [])
    if isinstance(thing, Lookup):
        return Prose(passage("Rows", (*map(Quotation, _rows(say, thing, scope)),)), [], [])
    activity = Activity(say, changed_by_steps(scope.pack, thing))
    if isinstance(thing, Rule):
        scope = activity.enter(thing, scope.let({"self": Quoted(thing.id)}), given)
        return Prose(*Course(say, activity).of(thing, scope))
    for name, param in thing.params.items():
        is_open = isinstance(thing, Check) or param.basis == "decision" or param.tagged
        node = given.get(name) or (None if is_open else param.default)
        scope = scope.let(
            {name: scope.argument(param, node) if node else scope.unknown(name, thing.id)}
        )
    if isinstance(thing, Check):
        return Prose([*_check(say, thing, scope)], [], [])
    assert isinstance(thing, Procedure)
    needs = scope.value(thing.needs.tree) if thing.needs else TRUE
    opening = passage("Only if", (say.test(needs),) * (truth_of(needs) is None))
    deeds = activity.in_own_words(thing, "do", scope, thing.body)
    if deeds is None:
        deeds = activity.reader.deeds(thing.body, scope)
    opening += passage("Does", deeds)
    gives = (say.amount(scope.value(thing.gives.tree)),) if thing.gives else ()
    return Prose(opening + passage("Gives", gives), [], [])


def _check(say: Phrases, check: Check, scope: Scope) -> Iterator[Passage]:
    def amount(formula: Formula) -> str:
        return say.amount(scope.value(formula.tree))

    plus = f", plus {amount(check.plus)}" if check.plus else ""
    yield from passage("Roll", (amount(check.roll) + plus,))
    reach = "at or under" if check.under else "at or over"
    yield from passage("Target" if check.counts else "Passes", (f"{reach} {amount(check.target)}",))
    if check.degrees:
        (worst, *others), margins = check.degrees
        least = zip(others[::-1], margins[::-1], strict=True)
        rows = [f"{say.names.title(name)} with a margin of {n:+} or better" for name, n in least]
        rows.append(f"otherwise {say.names.title(worst)}")
        yield from passage("Degrees", (Quotation("; ".join(rows)),))
    if check.shift:
        yield from passage("Shifted by", (amount(check.shift),))
    tests = {"Always passes": check.passes_if, "Always fails": check.fails_if}
    tests |= {say.names.label(name, check.id): test for name, test in check.results.items()}
    for heading, formula in tests.items():
        if formula and truth_of(value := scope.value(formula.tree)) is None:
            is_condition = is_test(value) or heading.startswith("Always")
            yield from passage(
                heading, (f"if {say.test(value)}" if is_condition else say.amount(value),)
            )


def _rows(say: Phrases, table: Lookup, scope: Scope) -> Iterator[str]:
    for row in table.rows:
        cells = (
            (say.names.title(name), say.amount(scope.words(cell.tree)))
            for name, cell in row.result.items()
        )
        yield f"{row_label(row.test, say)}: {', '.join(' '.join(cell).strip() for cell in cells)}"


def _terms(say: Phrases, scope: Scope, prose: Prose) -> Iterator[str]:
    """The meanings of the terms that the text uses, and then of those that the meanings use."""
    text = " ".join((*_texts(prose.lines()), *(stage.lasts for stage in prose.stages))).lower()
    waiting = dict(scope.terms)
    waiting_tables = {
        say.names.title(n): t for n, t in scope.pack.tables.items() if n in say.mentioned
    }
    for _ in range(_MOST_TERMS):
        found = {text.find(title.lower()): title for title in (*waiting, *waiting_tables)}
        if not (places := [place for place in found if place >= 0]):
            return
        title = found[min(places)]
        if title in waiting:
            value = waiting.pop(title)
            meaning = (
                f"means that {say.test(value)}" if is_test(value) else f"is {say.amount(value)}"
            )
            if len(meaning) > _LONGEST_TERM or is_obscure(meaning):
                continue
        else:
            rows = "; ".join(map(capital, _rows(say, waiting_tables.pop(title), scope)))
            meaning = f"goes by this table. {rows}"
        text += f" {meaning.lower()}"
        yield Quotation(f"{title} {meaning}")


def _texts(lines: Iterable[Line]) -> Iterator[str]:
    return (text for line in lines for _, text in line.outline())
