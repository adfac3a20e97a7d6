"""A pack's own steps. Each use is written out in place, as an event that rules may answer."""

from collections.abc import Mapping, Sequence
from functools import partial, reduce
from typing import Any

from msgspec.structs import replace

from peril.compiler.binding import arguments, own_names, parameters
from peril.compiler.character import effects, known_as, selectors
from peril.compiler.core import each_word, people, reading, values
from peril.compiler.core.instances import Character
from peril.compiler.core.scope import Occasion, Scope
from peril.compiler.core.values import NONE, Flag, Value, Words, as_flag, as_words, named
from peril.compiler.events import checks, handlers, notes
from peril.errors import PerilError
from peril.language.params import WORD_TYPES
from peril.language.procedures import NAMED, WHOM, Check, Procedure, Verb
from peril.machine import terms
from peril.state.words import GIVEN
from peril.syntax.documents import Fields
from peril.syntax.expressions.syntax import Tree

ACTION = "action"
# A procedure that an action's `needs` calls sets this once it has said why the action is not done.
EXPLAINED = "explained"
# These begin as the plan's `by` has them. Such a procedure may set them, if the rules know better.
FROM_OUTSIDE, BY_THEMSELVES = "from-outside", "by-themselves"


def invoke(scope: Scope, verb: Procedure | Check, given: Fields) -> Scope:
    """Returns the scope for the steps that follow, which see the results."""
    bound = {name: arguments.bound(scope, verb.param(name), node) for name, node in given.items()}
    return scope.let(perform(scope, verb, bound))


def perform(scope: Scope, verb: Procedure | Check, bound: Mapping[str, Value]) -> dict[str, Value]:
    options = {name: value for name, value in bound.items() if name not in verb.params}
    actor: dict[str, Value] = {
        "actor": options.get("by") or people.value_of(scope, scope.character),
        NAMED: Flag("by" in options),
        FROM_OUTSIDE: Flag(FROM_OUTSIDE in options),
    }
    is_action = isinstance(verb, Procedure) and verb.is_action
    if isinstance(verb, Procedure) and verb.asks_whom:
        scope = scope.let({WHOM: options.get(WHOM) or people.value_of(scope, scope.character)})
    inner, tags, given = _prepared(scope.let(actor) if is_action else scope, verb, bound)
    if isinstance(verb, Check):
        return checks.make(scope, inner, verb, tags, given, options)
    if verb.is_action:
        given |= actor | {GIVEN: named(*bound)}
        inner = replace(
            inner,
            occasion=Occasion(inner.occasion.tags, scope.character, known_as.is_open(scope, verb)),
        )
        tags |= named(ACTION)
    opened = handlers.opened(inner, verb.id, tags, given)
    ahead = opened.kept_term(handlers.goes_ahead(opened))
    allowed = as_flag(opened.only_if(ahead, lambda inner: Flag(_allowed(inner, verb))))
    result = opened.only_if(allowed, lambda ahead: _carry_out(ahead, verb, scope))
    return {"result": result} if verb.gives else {}


def _prepared(
    scope: Scope, verb: Verb, bound: Mapping[str, Value]
) -> tuple[Scope, Words, dict[str, Value]]:
    """Fill in the defaults. The tags are the verb's own and those of each word that it is given."""
    inner = scope.inside(verb, verb.id)
    given = {name: bound[name] for name in verb.params if name in bound}
    for name, param in verb.params.items():
        if name not in given:
            given[name] = arguments.left_out(inner.inside(param).let(given), verb.id, param)
    words = [value for value in (*given.values(), bound.get("tags")) if isinstance(value, Words)]
    return (
        inner,
        named(*verb.tags) | selectors.tags_of(scope, reduce(Words.__or__, words, NONE)),
        given,
    )


def _allowed(scope: Scope, verb: Procedure) -> terms.Term:
    if verb.is_action:
        scope = scope.let({EXPLAINED: Flag(False), BY_THEMSELVES: scope.locals[NAMED].read()})
    has_target = reading.flag_of(scope, verb.needs) if verb.needs else True
    if not verb.is_action:
        return has_target
    actor = scope.locals["actor"].read()
    on_actor = partial(_bans_on, patient=scope.character)
    bans = as_words(each_word.over(scope, as_words(actor), lambda s, _: on_actor(s), on_actor))
    told: dict[str, Any] = {"action": verb.id, "actor": actor}
    told |= {"secret": Flag(True)} if known_as.SECRET in verb.tags else {}
    for key, name in (("outside", FROM_OUTSIDE), ("own", BY_THEMSELVES)):
        if (flag := as_flag(scope.locals[name].read())) is not False:
            told[key] = Flag(flag)
    telling = Flag(known_as.needs_an_affliction(scope, verb))
    unexplained = terms.negate(as_flag(scope.locals[EXPLAINED].read()))
    tell_skipped = partial(notes.tell, kind="skipped", telling=telling, **told)
    scope.when(
        has_target,
        lambda s: notes.tell(s, "action", banned_by=bans, **told),
        lambda s: s.when(unexplained, tell_skipped),
    )
    return terms.both(has_target, terms.negate(as_flag(bans)))


def _bans_on(scope: Scope, patient: Character) -> Value:
    """The dead can do nothing for another. With nobody named, it may be the GM's doing."""
    is_another = terms.differ(scope.character.seat, patient.seat)
    final = (
        (i.word, terms.both(is_another, i.active)) for i in scope.listed(scope.character, "final")
    )
    return effects.holders(scope, "bans", scope.occasion.tags) | Words(values.possible(final))


def _carry_out(scope: Scope, verb: Procedure, caller: Scope) -> Value:
    done = handlers.cancelling_as(scope, caller).run(verb.body)
    result = done.kept(reading.value_of(done, verb.gives)) if verb.gives else NONE
    handlers.handle(scope.let({"result": result}), "after", verb.id)
    return result


def as_value(scope: Scope, verb: Procedure | Check, trees: Sequence[Tree]) -> Value:
    """A procedure gives its result, and a check its target."""
    if isinstance(verb, Check):
        return reading.number_of(posed(scope, verb, trees), verb.target)
    if not verb.gives:
        raise PerilError(f"'{verb.id}' gives no value")
    return perform(scope, verb, _in_order(scope, verb, trees))["result"]


def posed(scope: Scope, check: Check, trees: Sequence[Tree]) -> Scope:
    """The scope of a check that is asked about and not rolled."""
    inner, tags, given = _prepared(scope, check, _in_order(scope, check, trees))
    return inner.with_tags(tags | named(check.id) | effects.source_tags(scope)).let(given)


def _in_order(scope: Scope, verb: Verb, trees: Sequence[Tree]) -> dict[str, Value]:
    """After its first argument, a check also takes tags."""
    bound: dict[str, Value] = {}
    tags: list[str] = []
    waiting = [*verb.params.values()]
    for position, tree in enumerate(trees):
        word = str(tree)
        is_tag = word in scope.pack.words and own_names.own(replace(scope, block=[]), word) is None
        if waiting and word in waiting[0].choices:
            bound[waiting.pop(0).id] = named(word)
        elif is_tag and isinstance(verb, Check) and (position or not waiting):
            tags.append(word)
        elif waiting:
            param = waiting.pop(0)
            value = replace(scope, naming=param.type in WORD_TYPES).evaluate(tree)
            bound[param.id] = parameters.checked(scope, param, value)
        else:
            raise PerilError(f"'{tree}' is one too many for {verb.id}()")
    return {**bound, "tags": named(*tags)}
