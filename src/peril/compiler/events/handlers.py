"""Events, and the `before` and `after` handlers that running rules set on them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeAlias

from msgspec.structs import replace

from peril.compiler.character import effects, selectors, whereabouts
from peril.compiler.core.instances import Instance
from peril.compiler.core.scope import Local, Scope
from peril.compiler.core.values import Flag, Value, Words, as_flag, named
from peril.errors import located
from peril.language.rules import Handler
from peril.machine import terms
from peril.syntax.expressions.syntax import Binary, Listing, Name, Quoted, Tree

# What happens, given the event's names. It returns more names for the `after` handlers.
Body: TypeAlias = Callable[[Scope], Mapping[str, Value] | None]
CANCELLED = "the event is cancelled"


def listen(scope: Scope, instance: Instance) -> None:
    for handler in instance.rule.handlers:
        for event in handler.events:
            topic = (instance.character.generic, handler.moment, event)
            scope.facts.add(topic, (instance.generic, handler), scope.build.rank(instance))


def opened(scope: Scope, event: str, tags: Words, given: Mapping[str, Value]) -> Scope:
    """The scope within an event, once its `before` handlers have had their say."""
    tags = named(event) | tags | effects.source_tags(scope)
    origin = scope.instance.root.word if scope.instance else scope.source.id
    names = {**given, "source": named(origin), CANCELLED: Flag(False)}
    inner = scope.inside(event).with_tags(tags).let(names)
    handle(inner, "before", event)
    return inner


def goes_ahead(scope: Scope) -> terms.Term:
    return terms.negate(as_flag(scope.locals[CANCELLED].read()))


def cancelling_as(scope: Scope, caller: Scope) -> Scope:
    """A procedure that is under way cannot be cancelled, so its `cancel` is its caller's."""
    own = {name: local for name, local in scope.locals.items() if name != CANCELLED}
    theirs = {CANCELLED: caller.locals[CANCELLED]} if CANCELLED in caller.locals else {}
    return replace(scope, locals=own | theirs)


def happen(scope: Scope, event: str, tags: Words, given: Mapping[str, Value], body: Body) -> None:
    def go_ahead(inner: Scope) -> None:
        handle(inner.let(body(inner) or {}), "after", event)

    inner = opened(scope, event, tags, given)
    inner.when(goes_ahead(inner), go_ahead)


def handle(scope: Scope, moment: str, event: str) -> None:
    """A handler does not answer the events that it causes itself, though another's copy may."""
    roles = dict.fromkeys((scope.character.generic, scope.build.world.generic))
    for shared, handler in [
        fact for role in roles for fact in scope.facts.read((role, moment, event))
    ]:
        owner = shared.of(scope.character)
        earlier = scope.trail.seats_visiting((shared, handler))
        if len(earlier) < len(scope.build.party):
            is_new = terms.all_of(terms.differ(owner.character.seat, seat) for seat in earlier)
            scope.when(is_new, partial(_run, owner=owner, handler=handler))


def _run(scope: Scope, owner: Instance, handler: Handler) -> None:
    mark, seat = (owner.generic, handler), owner.character.seat
    is_again = bool(scope.trail.seats_visiting(mark))
    scope = replace(scope, trail=scope.trail.visiting(mark, seat)).inside(mark)
    view = replace(scope.as_owner(owner), character=scope.character).hiding()
    with located(handler.selector.where):
        fits = selectors.matches(
            view, _with_event_quoted(handler.selector.tree), scope.occasion.tags
        )
    if fits is not False:
        fits = terms.both(fits, terms.negate(effects.is_suppressed(scope, owner)))

    def answer(inner: Scope) -> None:
        if is_again:
            inner.trail.limit_links(seat)
        inner.run(handler.body)

    names = _of_event(scope)
    if handler.moment == "after":
        del names[CANCELLED]
    is_sequel = "damage" in handler.events and "always" in owner.root.rule.switches
    behind = (scope.occasion.behind or scope.source) if is_sequel else None
    inner = replace(view, locals=names, occasion=view.occasion._replace(behind=behind))
    inner.when(terms.both(whereabouts.reaches(scope, owner), fits), answer)


def _with_event_quoted(selector: Tree) -> Tree:
    """The first name is the event, even if a variable shares it."""
    match selector:
        case Name(event):
            return Quoted(event)
        case Binary(operator, left, right):
            return Binary(operator, _with_event_quoted(left), right)
        case Listing(items):
            return Listing(tuple(map(_with_event_quoted, items)))
    return selector


def _of_event(scope: Scope) -> dict[str, Local]:
    """The event's own names, without those of whatever caused it."""
    depth = len(scope.locals[CANCELLED].site)
    return {name: local for name, local in scope.locals.items() if len(local.site) >= depth}
