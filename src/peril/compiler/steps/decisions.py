"""The GM's calls. At the table the GM is asked, and anywhere else the default stands."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from peril.compiler.binding import own_names, parameters
from peril.compiler.core import reading, values
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import NONE, Amount, Flag, Value, Words, as_flag, as_words
from peril.compiler.events import notes, shared_rolls
from peril.compiler.events.rolls import SIZED
from peril.compiler.expressions import names
from peril.compiler.rules import retuning
from peril.errors import TYPED, PerilError
from peril.language.params import Param
from peril.language.procedures import Procedure
from peril.language.steps import Decide
from peril.machine import terms
from peril.machine.ir import Assign, Decision, Roll
from peril.machine.terms import Slot, Term
from peril.state.words import GIVEN

_NO_OR_YES = ("no", "yes")
_PARTS = {"whole": 1, "duration": 1, "number": 100}


def decide(scope: Scope, step: Decide) -> Scope:
    """Returns the scope for the steps that follow."""
    if step.default is None:
        _decide_parameter(scope, step)
        return scope
    default = reading.word_or_value_of(scope, step.default)
    return scope.let({step.name: _answer(scope, step, default, step.choices, None)})


def _decide_parameter(scope: Scope, step: Decide) -> None:
    """Asks for a parameter that the GM has not given.

    A rule then goes on as if it had been started with the answer.
    """
    name = step.name
    actions = [
        verb for verb in scope.trail.site if isinstance(verb, Procedure) and name in verb.params
    ]
    owner = None if actions and name in scope.locals else own_names.owner_of(scope, name)
    if owner and name in owner.rule.params:
        param, given = owner.rule.params[name], owner.variable(GIVEN).read()
    elif actions and GIVEN in scope.locals:
        param, given = actions[-1].params[name], scope.locals[GIVEN].read()
    else:
        raise PerilError(f"'decide' needs a 'default', since '{name}' is no parameter")
    choices = parameters.choices(scope, param)
    if param.each_use or param.type == "list" or not (choices or param.type in ("flag", *_PARTS)):
        raise PerilError(f"'{name}' cannot be asked for: it is no flag, choice, number or duration")

    def ask(inner: Scope) -> None:
        default = names.look_up(inner, name)
        answer = inner.kept(_answer(inner, step, default, [*choices], param))
        if owner:
            retuning.revise(inner, owner, {name: answer}, quietly=True)
        else:
            inner.assign(name, answer)

    scope.when(terms.negate(as_words(given).has(name)), ask)


def _answer(
    scope: Scope, step: Decide, default: Value, choices: Sequence[str], param: Param | None
) -> Value:
    answer = default
    if scope.build.live or _roller(scope, step)[1:] in (s[1:] for s in scope.build.settled):
        if param and param.type in _PARTS and not choices:
            ask = partial(_amount, step=step, default=default, param=param)
        else:
            ask = partial(_choice, step=step, default=default, choices=choices)
        answer = shared_rolls.once_for_all(scope, step.where, ask) if step.together else ask(scope)
    if not step.is_players:
        notes.tell(scope, "decision", question=step.question, answer=answer)
    return answer


def _choice(scope: Scope, step: Decide, default: Value, choices: Sequence[str]) -> Value:
    answers = (*choices,) or _NO_OR_YES
    usual = as_words(default) if choices else Words({"yes": as_flag(default)})
    places = (terms.select(usual.has(answer), n, 0) for n, answer in enumerate(answers))
    face = _asked(scope, step, Decision(step.question, answers), terms.add(terms.total(places), 1))
    chosen = Words({answer: terms.equal(face, n) for n, answer in enumerate(answers, 1)})
    return chosen if choices else Flag(chosen.has("yes"))


def _amount(scope: Scope, step: Decide, default: Value, param: Param) -> Value:
    if default == NONE:
        raise PerilError(f"'{param.id}' needs a default, for when nobody can be asked")
    asked = Decision(step.question, (), _PARTS[param.type], param.type == "duration")
    face = _asked(scope, step, asked, values.as_amount(default).over(asked.bottom))
    answer = Amount(face, asked.bottom, int(asked.timed))
    return parameters.checked(replace(scope, where=TYPED), param, answer)


def _roller(scope: Scope, step: Decide) -> tuple[str, ...]:
    return "", scope.source.id, step.name


def _asked(scope: Scope, step: Decide, decision: Decision, default: Term) -> Slot:
    slot = Slot("decision")
    sides, seat = len(decision.answers), scope.character.seat
    roll = Roll(slot, SIZED, 1, sides, _roller(scope, step), decision, seat)
    if scope.build.live and (step.is_players or step.among):
        among = reading.words_of(scope.for_names, step.among) if step.among else NONE
        notes.tell(scope, "terms", among=among, is_players=Flag(step.is_players))
    scope.emit(Assign(slot, default), roll)
    return slot
