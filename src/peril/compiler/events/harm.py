"""Damage and healing. A ledger remembers each point's cause, as each heals on its own terms."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce
from operator import or_
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from peril.compiler.character import effects, scores, selectors, sheets
from peril.compiler.core import values
from peril.compiler.core.instances import NO_SOURCE, Source
from peril.compiler.core.scope import TRIGGER, Scope
from peril.compiler.core.values import NONE, Amount, Value, Words, as_flag, as_number, named
from peril.compiler.events import handlers, notes
from peril.compiler.events.handlers import Body
from peril.errors import PerilError
from peril.language.pack import Track
from peril.language.rules import LOWERING
from peril.machine import terms
from peril.machine.ir import Assign, If
from peril.machine.terms import Place, Slot, Term
from peril.syntax.expressions.syntax import Tree

# What damage or healing is dealt `as`. Each of them is one word, or none.
Kinds: TypeAlias = Sequence[Words]

UNRECORDED = Slot("unrecorded")
_MOST_KINDS = 256
_LOWERED_BY = "the rules that last lowered "


class Entry(NamedTuple):
    source: Source
    kinds: tuple[str, ...]  # what the damage was dealt `as`
    owed: Place

    def tags(self, scope: Scope, track: Track) -> Words:
        origin = effects.source_tags(replace(scope, source=self.source))
        if self.owed is UNRECORDED:
            lowerers = values.as_words(scope.character.variable(_LOWERED_BY + track.id).read())
            marks = {selectors.FROM + word: flag for word, flag in lowerers.flags.items()}
            origin |= selectors.tags_of(scope, lowerers) | Words(marks)
        return origin | selectors.tags_of(scope, named(track.id, *self.kinds))


def entries(scope: Scope, track: Track) -> list[Entry]:
    shared: list[Entry] = scope.facts.read((scope.character.generic, "ledger", track))
    return [_as_owed(scope, entry) for entry in shared]


def _as_owed(scope: Scope, entry: Entry) -> Entry:
    return entry._replace(owed=terms.at(terms.located(entry.owed)[0], scope.character.seat))


def entry_for(scope: Scope, track: Track, source: Source, kinds: tuple[str, ...]) -> Entry:
    role = scope.character.generic
    if not scope.facts.read(topic := (role, "ledger", track, source, kinds)):
        entry = Entry(source, kinds, Slot(f"{track.id} from {source.id}", role.seat))
        scope.facts.add(topic, entry)
        scope.facts.add((role, "ledger", track), entry, (source, kinds))
    return _as_owed(scope, scope.facts.read(topic)[0])


def is_final(scope: Scope) -> Term:
    """Whether the character is past harm and help."""
    return terms.any_of(i.active for i in scope.listed(scope.character, "final"))


def _shift(scope: Scope, track: Track, amount: Term, worse: bool) -> Term:
    """Move the track by at most `amount`, within its bounds. Returns how far it went."""
    now = sheets.current(scope, track.id).top
    low, high = scores.bounds(scope, track)
    upwards = worse == track.rises
    if (edge := high if upwards else low) is not None:
        room = terms.subtract(edge, now) if upwards else terms.subtract(now, edge)
        amount = terms.minimum(amount, room)
    moved = scope.kept_term(terms.maximum(amount, 0))
    after = terms.add(now, moved) if upwards else terms.subtract(now, moved)
    scope.character.variable(track.id).write(scope, Amount(after), may_grow=edge is None)
    return moved


def _report(scope: Scope, kind: str, track: Track, moved: Term) -> None:
    now = Amount(sheets.current(scope, track.id).top)
    change = moved if (kind == "damage") == track.rises else terms.subtract(0, moved)
    notes.tell(scope, kind, track=track.id, change=Amount(change), now=now)


def blame(scope: Scope, source: Source, when: Term = True) -> None:
    """If the character dies before anything else harms them, this is what killed them."""
    blamed = scope.character.blamed
    scope.emit(Assign(blamed, terms.select(when, cause_number(scope, source), blamed)))


def cause_number(scope: Scope, source: Source) -> int:
    return scope.build.causes.setdefault(source.id, len(scope.build.causes))


def _entry_kinds(kinds: Kinds) -> list[tuple[Term, tuple[str, ...]]]:
    """Each set of kinds that some damage might be of, with its test."""
    certain = {kind: None for each in kinds for kind, flag in each.flags.items() if flag is True}
    found: list[tuple[Term, tuple[str, ...]]] = [(True, (*certain,))]
    for each in kinds:
        options: list[tuple[Term, tuple[str, ...]]] = []
        rest: Term = True
        for kind, flag in (item for item in each.flags.items() if item[0] not in certain):
            options.append((terms.both(rest, flag), (kind,)))
            rest = terms.both(rest, terms.negate(flag))
        longer = (
            (terms.decided(terms.both(so_far, flag)), (*before, *more))
            for so_far, before in found
            for flag, more in (*options, (rest, ()))
        )
        found = [option for option in longer if option[0] is not False]
        if len(found) > _MOST_KINDS:
            raise PerilError(f"this damage could be of over {_MOST_KINDS} mixtures of kinds")
    return found


def lose(scope: Scope, track: Track, amount: Term, kinds: Kinds) -> Term:
    """Harm that no rule can come between."""
    moved = _shift(scope, track, amount, worse=True)
    blame(scope, scope.occasion.behind or scope.source, terms.less(0, moved))
    for flag, entry_kinds in _entry_kinds(kinds):
        owed = entry_for(scope, track, scope.source, entry_kinds).owed
        scope.emit(Assign(owed, terms.add(owed, terms.select(flag, moved, 0))))
    _report(scope, "damage", track, moved)
    return moved


def _amount_in_hand(scope: Scope) -> Term:
    """The event's amount, as its `before` handlers have left it."""
    return terms.maximum(as_number(scope.locals["amount"].read()).whole, 0)


def damage(scope: Scope, track: Track, amount: Amount, kinds: Kinds) -> None:
    def deal(inner: Scope) -> dict[str, Value]:
        wanted = _amount_in_hand(inner)
        dealt = lose(inner, track, wanted, kinds)
        return {"dealt": Amount(dealt), "excess": Amount(terms.subtract(wanted, dealt))}

    _change(scope, "damage", track, amount, reduce(or_, kinds, NONE), deal)


def _change(
    scope: Scope, event: str, track: Track, amount: Amount, kinds: Words, body: Body
) -> None:
    # A roll of nothing is still an event, but a fixed amount of nothing is none.
    if (is_any := not values.is_from_sheets(amount.top) or terms.differ(amount.top, 0)) is False:
        return
    tags = selectors.tags_of(scope, named(track.id) | kinds)
    given: dict[str, Value] = {"track": named(track.id), "amount": Amount(amount.whole)}
    is_due = terms.both(is_any, terms.negate(is_final(scope)))
    scope.when(is_due, lambda s: handlers.happen(s, event, tags, given, body))


def _harm_to_reach(scope: Scope, track: Track, level: Amount) -> Term:
    """The harm that would bring a track to a level. It is negative if that takes healing."""
    gap = terms.subtract(sheets.current(scope, track.id).top, level.whole)
    return terms.subtract(0, gap) if track.rises else gap


def reduce_to(scope: Scope, track: Track, level: Amount, kinds: Kinds) -> None:
    """Harm the track as far as a level, unless it is past that already."""
    gap = _harm_to_reach(scope, track, level)
    wanted = terms.both(terms.less(0, gap), terms.negate(is_final(scope)))
    scope.when(wanted, lambda inner: lose(inner, track, gap, kinds))


def set_to(scope: Scope, track: Track, level: Amount) -> None:
    """Sets a track by decree, so that no handler, lock or death stands in the way."""
    gap = scope.kept_term(_harm_to_reach(scope, track, level))

    def restore(inner: Scope) -> None:
        moved = _shift(inner, track, terms.subtract(0, gap), worse=False)
        _drain(inner, moved, [(entry, True) for entry in entries(inner, track)])
        _report(inner, "heal", track, moved)

    scope.when(terms.less(0, gap), lambda inner: lose(inner, track, gap, ()))
    scope.when(terms.less(gap, 0), restore)


def move_with_maximum(scope: Scope, track: Track, level: Amount) -> None:
    """Moves a track with its maximum. That is no harm or healing, so the ledger is left alone."""
    change = scope.kept_term(terms.subtract(level.top, sheets.current(scope, track.id).top))
    scope.character.variable(track.id).write(scope, level)
    scope.when(terms.differ(change, 0), lambda inner: _report(inner, "heal", track, change))


def _drain(scope: Scope, amount: Term, debts: list[tuple[Entry, Term]]) -> None:
    for entry, open_ in debts:
        taken = scope.kept_term(terms.select(open_, terms.minimum(entry.owed, amount), 0))
        scope.emit(Assign(entry.owed, terms.subtract(entry.owed, taken)))
        amount = scope.kept_term(terms.subtract(amount, taken))


def heal(scope: Scope, track: Track, amount: Amount, kinds: Kinds, only: Tree) -> None:
    means = reduce(or_, kinds, NONE)

    def mend(inner: Scope) -> dict[str, Value]:
        wanted = _amount_in_hand(inner)
        opened: list[tuple[Entry, Term]] = []
        locked_by = NONE
        locked: Term = 0
        within_reach: Term = 0
        for entry, owed in _with_unrecorded(inner, track):
            tags = entry.tags(inner, track)
            picked = selectors.matches(scope, only, tags)
            locks = effects.holders(inner, "locks", tags | means)
            open_ = inner.kept_term(terms.both(picked, terms.negate(as_flag(locks))))
            opened.append((entry, open_))
            locked = terms.add(locked, terms.select(as_flag(locks), owed, 0))
            within_reach = terms.add(within_reach, terms.select(open_, owed, 0))
            in_the_way = terms.both(picked, terms.less(0, owed))
            locked_by |= values.as_words(values.choose(in_the_way, locks, NONE))
        locked_by = values.as_words(inner.kept(locked_by))
        allowed = wanted
        # Where nothing is shut, healing reads no ledger, so odds need not keep one.
        if not all(open_ is True for _, open_ in opened):
            unlocked = terms.subtract(scores.lost(inner, track.id).top, locked)
            allowed = terms.minimum(wanted, terms.minimum(within_reach, unlocked))
        healed = _shift(inner, track, allowed, worse=False)
        _drain(inner, healed, opened[:-1])
        inner.when(terms.less(0, healed), lambda s: _report(s, "heal", track, healed))
        held_back = terms.both(terms.less(healed, wanted), as_flag(locked_by))
        inner.when(held_back, lambda s: notes.tell(s, "locked", track=track.id, by=locked_by))
        return {"dealt": Amount(healed), "excess": Amount(terms.subtract(wanted, healed))}

    _change(scope, "heal", track, amount, means, mend)


def _with_unrecorded(scope: Scope, track: Track) -> Iterator[tuple[Entry, Term]]:
    """The ledger, then the room under a lifted ceiling, which is put down to what lowered it."""
    known = entries(scope, track)
    yield from ((entry, entry.owed) for entry in known)
    rest = terms.subtract(scores.lost(scope, track.id).top, terms.total(e.owed for e in known))
    yield Entry(NO_SOURCE, (), UNRECORDED), terms.maximum(rest, 0)


def unhealed(scope: Scope, name: str, selector: Tree) -> Amount:
    track = sheets.track_named(scope, name)
    picked = (
        terms.select(selectors.matches(scope, selector, entry.tags(scope, track)), owed, 0)
        for entry, owed in _with_unrecorded(scope, track)
    )
    return Amount(terms.minimum(terms.total(picked), scores.lost(scope, name).top))


def hand_over(scope: Scope, heir: Source) -> None:
    """Put this rule's damage down to another."""
    for track in scope.pack.tracks.values():
        for entry in entries(scope, track):
            if entry.source == scope.source != heir:
                owed = entry_for(scope, track, heir, entry.kinds).owed
                scope.emit(Assign(owed, terms.add(owed, entry.owed)), Assign(entry.owed, 0))


def keep_in_bounds(scope: Scope, track: Track) -> None:
    """A falling maximum takes the track with it, and no debt in the ledger exceeds what is lost."""
    build, character = scope.build, scope.character
    for watch in (_clamp, _trim):
        lower = partial(watch, track=track)
        routine = build.own_routine(character.generic, (watch, track), lower, track.where)
        build.routines.watch(routine, (character.ready,))


def _ceiling(scope: Scope, track: Track) -> Term | None:
    """The highest that a track may now be, or None if that stays where the track began."""
    high = scores.bounds(scope.steadied(TRIGGER), track)[1]
    if high is None or not terms.is_fixed(high):
        return high
    is_same = terms.decided(terms.equal(high, sheets.opening(scope, track).top))
    return None if is_same is True else high


def _clamp(scope: Scope, track: Track) -> None:
    if (high := _ceiling(scope, track)) is None:
        return scope.block.clear()

    def lower(inner: Scope) -> None:
        change = Amount(inner.kept_term(terms.subtract(high, sheets.current(inner, track.id).top)))
        inner.character.variable(track.id).write(inner, Amount(high))
        tags = selectors.tags_of(inner, named(track.id))
        by = reduce(or_, (effects.holders(inner, kind, tags) for kind in LOWERING))
        inner.character.variable(_LOWERED_BY + track.id).write(inner, by)
        notes.tell(inner, "capped", track=track.id, change=change, now=Amount(high), by=by)

    over = terms.decided(terms.less(high, sheets.current(scope, track.id).top))
    return scope.emit(If(over, scope.nested(lower)[0] if over is not False else ()))


def _trim(scope: Scope, track: Track) -> None:
    if _ceiling(scope, track) is None:
        return scope.block.clear()
    lost = terms.maximum(scores.lost(scope, track.id).top, 0)
    owed = [entry.owed for entry in entries(scope, track)]
    stale = terms.any_of(terms.less(lost, slot) for slot in owed)
    return scope.emit(If(stale, [Assign(slot, terms.minimum(slot, lost)) for slot in owed]))
