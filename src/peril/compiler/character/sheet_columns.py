"""What the party's sheets say, as one value for whichever character is in hand."""

from collections.abc import Callable, Sequence
from functools import partial
from math import lcm
from typing import NamedTuple

from msgspec.structs import replace

from peril.compiler.binding import arguments, parameters
from peril.compiler.core import people, values
from peril.compiler.core.instances import Instance
from peril.compiler.core.roster import Roster
from peril.compiler.core.scope import Scope, raise_first
from peril.compiler.core.uses import Use
from peril.compiler.core.values import NONE, Amount, Flag, Value, Words
from peril.language.params import WORD_TYPES, Param
from peril.machine import terms
from peril.machine.terms import ME, Slot, Term
from peril.syntax.documents import FLAGS, Node
from peril.syntax.expressions.syntax import Call, Dice, Formula


class _Entries(NamedTuple):
    """What the sheets give for one stat. Each kind of entry has a column for whose it is."""

    plain: tuple[Term, Value]  # those that are the same whatever else is so, as columns
    formulas: list[tuple[Term, Node]]
    missing: Term


def note_use(scope: Scope, name: str) -> None:
    seat, instance = scope.character.seat, scope.instance
    is_known = seat is ME or isinstance(seat, int)
    running: Instance | None = instance.root if instance and seat is ME else None
    running = running if running and running.generic is running else None
    whose = tuple(column for column in scope.trail.site if isinstance(column, Slot))
    scope.build.uses.stats[name].add(Use(scope.routine, seat if is_known else None, running, whose))


def given(scope: Scope, param: Param, otherwise: Callable[[Scope], Value]) -> Value:
    if scope.character.is_world:
        return otherwise(scope)
    entries = scope.facts.once(("sheets", param.id), partial(_entries, scope, param))

    def plain(inner: Scope) -> Value:
        value = values.mapped(entries.plain[1], partial(people.seen, inner))
        return parameters.checked(inner, param, value) if _has_moving_limits(param) else value

    ways: list[tuple[Term, Callable[[Scope], Value]]]
    ways = [
        (entries.plain[0], plain),
        (entries.missing, lambda s: otherwise(s.inside(entries.missing))),
    ]
    ways += [
        (whose, partial(arguments.bound, param=param, given=n)) for whose, n in entries.formulas
    ]
    seen = ((people.seen(scope, whose), way) for whose, way in ways)
    return _first_of(scope, [(flag, way) for flag, way in seen if flag is not False])


def _first_of(scope: Scope, ways: Sequence[tuple[Term, Callable[[Scope], Value]]]) -> Value:
    if len(ways) == 1:
        return ways[0][1](scope)
    head, rest = ways[: len(ways) // 2], ways[len(ways) // 2 :]
    test = terms.any_of(flag for flag, _ in head)
    return scope.either(test, partial(_first_of, ways=head), partial(_first_of, ways=rest))


def _has_moving_limits(param: Param) -> bool:
    return any(limit and limit.names() for limit in (param.low, param.high))


def _is_plain(scope: Scope, param: Param, node: Node) -> bool:
    written, pack = param.read(node), scope.pack
    if not isinstance(written, Formula) or written.contains(Dice) or param.each_use:
        return False
    names = [name for name in written.names() if name not in FLAGS and name not in param.choices]
    valued = (pack.stats, pack.settings, pack.formulas)
    is_words = param.type in WORD_TYPES and not any(n in kind for n in names for kind in valued)
    return (not names or is_words) and not written.contains(Call)


def _entries(scope: Scope, param: Param) -> _Entries:
    party, loose = scope.build.party, replace(param, low=None, high=None)
    alike: dict[object, Node] = {}
    nodes = [
        (node := sheet.stats.get(param.id)) and alike.setdefault(_text(node), node)
        for sheet in party.sheets
    ]
    constants: dict[Node | None, Value] = {}
    for node in (node for node in alike.values() if _is_plain(scope, param, node)):
        read = partial(
            arguments.bound, param=loose if _has_moving_limits(param) else param, given=node
        )
        block, value = replace(scope, workings=None).nested(read)
        raise_first(block)
        if values.is_constant(value) and not block:
            constants[node] = value
    filler = next(iter(constants.values()), NONE)
    stacked = _stacked(party, [constants.get(node, filler) for node in nodes])
    formulas = [node for node in alike.values() if node not in constants]
    return _Entries(
        (party.column(node in constants for node in nodes), stacked),
        [(party.column(node is formula for node in nodes), formula) for formula in formulas],
        party.column(node is None for node in nodes),
    )


def _text(node: Node) -> object:
    return node.value if isinstance(node.value, str) else repr(node.plain())


def _stacked(party: Roster, each: Sequence[Value]) -> Value:
    """One value whose terms are columns."""
    distinct = [*{id(value): value for value in each}.values()]
    if len(distinct) == 1:
        return distinct[0]

    def column(part: Callable[[Value], Term]) -> Term:
        parts = {id(value): part(value) for value in distinct}
        return party.column(cell for value in each if isinstance(cell := parts[id(value)], int))

    if any(isinstance(value, Amount) for value in distinct):
        amounts = [*map(values.as_amount, distinct)]
        bottom, unit = lcm(*(a.bottom for a in amounts)), max(a.unit for a in amounts)
        top = column(lambda value: values.as_amount(value).over(bottom))
        return Amount(top, bottom, unit, given=column(values.is_given))
    if any(isinstance(value, Flag) for value in distinct):
        return Flag(column(values.as_flag))
    words = dict.fromkeys(word for value in distinct for word in values.as_words(value).flags)
    return Words({word: column(partial(_has, word=word)) for word in words})


def _has(value: Value, word: str) -> Term:
    return values.as_words(value).has(word)
