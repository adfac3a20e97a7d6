"""Calls: the language's own functions, and a pack's formulas, tables and procedures."""

from collections.abc import Callable, Iterable
from functools import reduce

from peril.compiler.binding import own_names
from peril.compiler.character import effects, scores, selectors
from peril.compiler.core import each_word, people, values
from peril.compiler.core.dials import DIAL
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import (
    Amount,
    Flag,
    Value,
    Words,
    as_amount,
    as_flag,
    as_number,
    as_words,
)
from peril.compiler.events import check_odds, harm, procedures, rolls, shared_rolls
from peril.compiler.expressions import names, pack_formulas, today
from peril.compiler.expressions.pack_formulas import Arguments
from peril.errors import PerilError, unknown
from peril.language.procedures import Check
from peril.machine import terms
from peril.machine.ir import Assign
from peril.machine.terms import Slot, Term
from peril.syntax.expressions import syntax
from peril.syntax.expressions.durations import DAY
from peril.syntax.expressions.syntax import Tree


def call(scope: Scope, tree: syntax.Call) -> Value:
    pack, name, given = scope.pack, tree.id, tree.arguments
    if name in _FUNCTIONS:
        function, fewest, most = _FUNCTIONS[name]
        pack_formulas.count_arguments(name, given, fewest, most)
        return function(scope, given)
    if name in pack.formulas:
        return pack_formulas.apply(scope, name, given)
    if name in pack.tables:
        pack_formulas.count_arguments(name, given, 1, 2)
        return pack_formulas.look_up(scope, pack.tables[name], given)
    if name in pack.effects:
        return effects.combined(scope, name, selectors.tags_of(scope, _words(scope, given)))
    if name in pack.verbs:
        return procedures.as_value(scope, pack.verbs[name], given)
    if name == DIAL and (dials := scope.build.dials.amounts):
        return dials[int(str(given[0]))]
    raise unknown("function", name, (*_FUNCTIONS, *pack.formulas, *pack.tables, *pack.verbs))


def _words(scope: Scope, given: Arguments) -> Words:
    return as_words(scope.evaluate(syntax.Listing(tuple(given))))


def _average(scope: Scope, given: Arguments) -> Value:
    """The mean of a whole number over all the characters, wherever they are."""
    total = Slot("total")

    def add(theirs: Scope) -> None:
        theirs.emit(Assign(total, terms.add(total, as_number(theirs.evaluate(given[0])).whole)))

    scope.emit(Assign(total, 0))
    people.as_everyone(scope, add)
    return Amount(scope.kept_term(total), max(len(scope.build.party.names), 1))


def _extreme(pick: Callable[[Term, Term], Term]) -> Callable[[Scope, Arguments], Value]:
    def extreme(scope: Scope, given: Arguments) -> Value:
        amounts = (as_amount(scope.evaluate(argument)) for argument in given)
        return reduce(lambda a, b: values.combined(a, b, pick), amounts)

    return extreme


def _rounding(nudge: Callable[[int], int]) -> Callable[[Scope, Arguments], Value]:
    """A duration is rounded in the unit that it was written in."""

    def rounded(scope: Scope, given: Arguments) -> Value:
        amount = as_amount(scope.evaluate(given[0]))
        step = amount.bottom * (amount.unit or 1)
        whole = terms.divide(terms.add(amount.top, nudge(step)), step)
        return Amount(terms.multiply(whole, amount.unit or 1), 1, amount.unit)

    return rounded


def _abs(scope: Scope, given: Arguments) -> Value:
    amount = as_amount(scope.evaluate(given[0]))
    return values.combined(amount, values.negative(amount), terms.maximum)


def _count(scope: Scope, given: Arguments) -> Value:
    match given[0]:
        case syntax.Binary(">=", syntax.Dice() as dice, mark):
            return rolls.successes(scope, dice, as_number(scope.evaluate(mark)).whole)
    return Amount(values.count(_words(scope, given)))


def _total(scope: Scope, given: Arguments) -> Value:
    match given:
        case (syntax.Dice() as dice, syntax.Listing(items)):
            scores = [as_number(scope.evaluate(item)).whole for item in items]
            return rolls.total(scope, dice, scores)
    raise PerilError("total() takes dice, then a list of what each face is worth")


def _die(scope: Scope, given: Arguments) -> Value:
    return rolls.sized(scope, as_number(scope.evaluate(given[0])).whole)


def _dice_of(scope: Scope, given: Arguments) -> Value:
    rolled = own_names.own(scope, str(given[0]), syntax.Formula.dice_alone)
    if rolled is None:
        raise PerilError("dice-of() takes the name of a parameter that has 'each-use: true'")
    return rolled


def _running(scope: Scope, given: Arguments) -> Value:
    found = selectors.running(scope, given[0]).items()
    return Words(values.possible((i.word, flag) for i, flag in found if i.is_whole))


def _those(scope: Scope, given: Arguments) -> Value:
    """The characters, or running rules, of whom the test is true."""
    among, test = _words(scope, given[:1]), given[1]
    rules = (
        (word, terms.both(flag, as_flag(names.seen_from(scope, word, test))))
        for word, flag in among.flags.items()
    )
    chosen = people.those(scope, among.people, lambda s: as_flag(s.evaluate(test)))
    return Words(values.possible(rules), chosen.people)


def _rules(scope: Scope, given: Arguments) -> Value:
    rules, leads = scope.pack.rules, selectors.leads(scope, given[0])
    if "all" in leads:
        return _listed(scope, given[0], rules)
    fitting = {name for tag in leads for name in (tag, *rules.tagged(tag))} & rules.outlines.keys()
    ids = sorted(fitting, key=rules.positions.__getitem__)
    is_one_tag = isinstance(given[0], syntax.Name)
    return Words(dict.fromkeys(ids, True)) if is_one_tag else _listed(scope, given[0], ids)


def _listed(scope: Scope, selector: Tree, ids: Iterable[str]) -> Words:
    tagged = ((name, selectors.tags_of(scope, values.named(name))) for name in ids)
    return Words(values.possible((n, selectors.matches(scope, selector, t)) for n, t in tagged))


def _harm(scope: Scope, given: Arguments) -> Value:
    selector = given[1] if len(given) > 1 else syntax.Name("all")
    tracks = _words(scope, given[:1])
    return each_word.over(scope, tracks, lambda inner, track: harm.unhealed(inner, track, selector))


def _chance(scope: Scope, given: Arguments) -> Value:
    match given[0]:
        case syntax.Call(name, trees) if isinstance(check := scope.pack.verbs.get(name), Check):
            if chance := check_odds.chance(procedures.posed(scope, check, trees), check):
                return chance
    raise PerilError("chance() takes a check that only compares one pool of dice with its target")


def _together(scope: Scope, given: Arguments) -> Value:
    what = scope.where, str(given[0])
    return shared_rolls.once_for_all(scope, what, lambda inner: inner.evaluate(given[0]))


def _day_roll(scope: Scope, given: Arguments) -> Value:
    if not isinstance(given[0], syntax.Quoted):
        raise PerilError("day-roll() takes a word in quotes, a day's number and some dice")
    day = scope.kept_term(as_number(scope.evaluate(given[1])).whole)
    return shared_rolls.of_the_day(scope, given[0].word, day, lambda s: s.evaluate(given[2]))


def _today(scope: Scope, given: Arguments) -> Value:
    ahead = as_number(scope.evaluate(given[1])).whole if given[1:] else 0
    return today.today(scope, str(given[0]), ahead)


def _until(scope: Scope, given: Arguments) -> Value:
    """The time to the next such time of day: a whole day, if it is that time now."""
    if isinstance(given[0], syntax.Quoted):
        return today.until(scope, given[0].word, may_be_now=bool(given[1:]))
    then = values.as_duration(scope.evaluate(given[0])).top
    now = as_amount(names.look_up(scope, "time-of-day")).top
    return Amount(terms.subtract(DAY, terms.remainder(terms.subtract(now, then), DAY)), 1, 1)


_FUNCTIONS: dict[str, tuple[Callable[[Scope, Arguments], Value], int, int]] = {
    "min": (_extreme(terms.minimum), 2, pack_formulas.MANY),
    "max": (_extreme(terms.maximum), 2, pack_formulas.MANY),
    "floor": (_rounding(lambda step: 0), 1, 1),
    "ceil": (_rounding(lambda step: step - 1), 1, 1),
    "round": (_rounding(lambda step: step // 2), 1, 1),
    "abs": (_abs, 1, 1),
    "average": (_average, 1, 1),
    "count": (_count, 1, 1),
    "total": (_total, 2, 2),
    "die": (_die, 1, 1),
    "dice-of": (_dice_of, 1, 1),
    "pick": (lambda scope, given: rolls.pick(scope, _words(scope, given)), 1, pack_formulas.MANY),
    "score": (lambda scope, given: each_word.over(scope, _words(scope, given), scores.score), 1, 1),
    "has": (lambda scope, given: Flag(selectors.has(scope, given[0])), 1, 1),
    "running": (_running, 1, 1),
    "rules": (_rules, 1, 1),
    "stats": (lambda scope, given: _listed(scope, given[0], scope.pack.stats), 1, 1),
    "tagged": (
        lambda scope, given: Flag(selectors.matches(scope, given[0], scope.occasion.tags)),
        1,
        1,
    ),
    "harm": (_harm, 1, 2),
    "chance": (_chance, 1, 1),
    "those": (_those, 2, 2),
    "together": (_together, 1, 1),
    "until": (_until, 1, 2),
    "today": (_today, 1, 2),
    "day-roll": (_day_roll, 3, 3),
}
