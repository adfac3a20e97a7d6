"""A parameter's value, refused if it is of the wrong type or out of range."""

from collections.abc import Collection
from functools import partial

from msgspec.structs import replace

from peril.compiler.core import reading, refusals, values
from peril.compiler.core.refusals import Piece
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import NONE, Amount, Flag, Value, Words
from peril.errors import PerilError, located, unknown
from peril.language.params import WORD_TYPES, Param
from peril.machine import terms
from peril.state.words import plain_word
from peril.syntax.expressions.syntax import Formula, Listing, Name

_WANTED = {
    "number": "a number",
    "whole": "a whole number",
    "flag": "true or false",
    "duration": "a duration such as '10 minutes'",
}


def worked_out(scope: Scope, param: Param, formula: Formula) -> Value:
    scope = replace(scope, where=formula.where, naming=param.type in WORD_TYPES)
    with located(formula.where):
        return checked(scope, param, _evaluated(scope, param, formula))


def _evaluated(scope: Scope, param: Param, formula: Formula) -> Value:
    items = formula.tree.items if isinstance(formula.tree, Listing) else (formula.tree,)
    if param.type == "character":
        return _character(scope, formula.text)
    if param.choices and all(str(item) in param.choices for item in items):
        return values.named(*map(str, items))
    if (
        isinstance(formula.tree, Name)
        and formula.tree.id not in scope.pack.names
        and not scope.naming
    ):
        wanted = _WANTED.get(param.type)
        if wanted:
            raise PerilError(f"'{param.id}' should be {wanted}, not '{formula.text}'")
    return scope.evaluate(formula.tree)


def _character(scope: Scope, typed: str) -> Value:
    party = scope.build.party
    seats = {name.casefold(): seat for name, seat in party.seats.items()}
    if (name := typed.strip().casefold()) in seats:
        return party.one(seats[name])
    if name not in ("", "none"):
        raise unknown("character", typed, party.names)
    return NONE


def checked(scope: Scope, param: Param, value: Value) -> Value:
    if value == NONE or param.type in ("any", "steps"):
        return value
    if param.type in WORD_TYPES and not isinstance(value, Flag):
        return _among(scope, param, values.as_words(value))
    if param.type == "flag" and isinstance(value, Flag):
        return value
    if isinstance(value, Amount) and param.type == "duration":
        return _in_range(scope, param, values.as_duration(value))
    if isinstance(value, Amount) and not value.unit and param.type in ("number", "whole"):
        if param.type == "whole":
            whole = terms.equal(terms.remainder(value.top, value.bottom), 0)
            scope.require(whole, f"'{param.id}' should be a whole number")
        return _in_range(scope, param, value)
    wanted = _WANTED.get(param.type, "a word")
    raise PerilError(f"'{param.id}' should be {wanted}, not {values.described(value)}")


def _in_range(scope: Scope, param: Param, amount: Amount) -> Amount:
    for limit, word in ((param.low, "least"), (param.high, "most")):
        if limit:
            given, edge, _, _ = values.aligned(
                amount, values.as_amount(reading.value_of(scope, limit))
            )
            fits = terms.at_most(edge, given) if word == "least" else terms.at_most(given, edge)

            fits = terms.either(fits, terms.negate(amount.given))
            text: list[Piece] = [f"'{param.id}' should be at {word} {limit}"]
            text += [", not ", (amount, "that")] if values.is_from_sheets(amount.top) else []
            scope.when(terms.negate(terms.decided(fits)), partial(refusals.fail, pieces=text))
    return amount


def _among(scope: Scope, param: Param, words: Words) -> Words:
    known = choices(scope, param)
    if words.people and known:
        raise PerilError(f"'{param.id}' should be one of its choices, not a character")
    if param.type != "list" and sum(flag is True for flag in words.flags.values()) > 1:
        raise PerilError(f"'{param.id}' takes one word, not a list")
    for word, flag in words.flags.items():
        if known and plain_word(word) not in known:
            scope.require(terms.negate(flag), unknown(param.id, word, known).cause)
    return Words(
        {w: f for w, f in words.flags.items() if not known or plain_word(w) in known}, words.people
    )


def choices(scope: Scope, param: Param) -> Collection[str]:
    pack, tag = scope.pack, param.tagged
    if param.choices:
        return param.choices
    if param.type == "stat":
        things = (each for kind in (pack.stats, pack.tracks) for each in kind.items())
        return [name for name, each in things if not tag or tag in each.tags]
    if tag and param.type in ("rule", "list"):
        return pack.rules.tagged(tag)
    return pack.rules if param.type == "rule" else ()
