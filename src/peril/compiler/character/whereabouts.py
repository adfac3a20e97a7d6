"""Where a character is, who is with them, and what in that place bears on them."""

from collections.abc import Iterable
from functools import cached_property, partial

from msgspec import Struct, field
from msgspec.structs import replace

from peril.compiler.character import sheets
from peril.compiler.core import people
from peril.compiler.core.instances import Character, Instance
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import NONE, Words, as_words
from peril.language.formulas import fingerprint
from peril.language.rules import Rule
from peril.machine import terms
from peril.machine.terms import WORLD, Op, Place, Slot, Term
from peril.syntax.documents import Node

HAZARDS = "hazards"


class Hazard(Struct, eq=False, dict=True):
    """A rule that a place might expose people to, with one set of arguments."""

    place: str
    rule: Rule
    given: Node
    only: frozenset[str]  # those whom it is for, if not everyone
    active: Slot = field(default_factory=lambda: Slot("hazard", WORLD, False))

    @cached_property
    def key(self) -> tuple[str, str, int, tuple[str, ...]]:
        return self.rule.id, self.place, fingerprint(self.given), (*sorted(self.only),)

    def exposed(self, character: Character) -> Place:
        """Whether its rule has been started on the character, and not stopped since."""
        return character.slot(self._name, False)

    @cached_property
    def _name(self) -> str:
        return f"exposed to {self.key}"


def number(scope: Scope, places: Iterable[str]) -> Term:
    """The position of the character's place among some, from 1.

    It is 0 for someone in no place, and -1 for someone in another.
    """
    here = as_words(sheets.base(scope, "place"))
    numbers = {place: number for number, place in enumerate(places, 1)}
    match [*here.flags.values()]:
        case [Op("equal", (word, _)), *_] if here.flags == {
            p: terms.equal(word, n) for p, n in numbers.items()
        }:
            return word
    return terms.total(terms.select(f, numbers.get(p, -1), 0) for p, f in here.flags.items())


def known(scope: Scope) -> list[str]:
    """The places where a character might be."""
    anyone = replace(
        scope, character=scope.build.party.at(terms.seat_slot()), block=[], workings=None
    )
    return [*as_words(sheets.base(anyone, "place")).flags]


def nearby(scope: Scope) -> Words:
    """The others in the same place. Those who have been put nowhere are together."""
    if len(party := scope.build.party) < 2 and not scope.character.is_world:
        return NONE
    places, me = known(scope), scope.character.seat
    here = number(scope, places)

    def is_here(other: Scope) -> Term:
        is_another = scope.character.is_world or terms.differ(other.character.seat, me)
        return terms.both(is_another, terms.equal(number(other, places), here))

    return people.those(scope, party.everyone.people, is_here)


def is_in(scope: Scope, place: str) -> Term:
    return as_words(sheets.base(scope, "place")).has(place)


def reaches(scope: Scope, instance: Instance) -> Term:
    """Whether a running instance bears on the one in hand. The world sees into every place."""
    if not instance.place:
        return instance.active
    if scope.character.is_world:
        own = scope.instance.place if scope.instance else ""
        return own in ("", instance.place) and instance.active
    return terms.both(is_in(scope, instance.place), instance.active)


def those_reached(scope: Scope) -> Words:
    """The party, or for a place's own rule those of them who are there."""
    place = scope.instance.place if scope.instance else ""
    everyone = scope.build.party.everyone
    return people.those(scope, everyone.people, partial(is_in, place=place)) if place else everyone


def bears_on(scope: Scope, hazard: Hazard) -> Term:
    if (is_for_them := not hazard.only or people.is_among(scope, hazard.only)) is False:
        return False
    return terms.both(is_for_them, terms.both(is_in(scope, hazard.place), hazard.active))


def surrounding(scope: Scope, tags: Words) -> Term:
    """Whether the character's place has a hazard that is one of these rules."""
    picked = (
        terms.both(tags.has(hazard.rule.id), bears_on(scope, hazard))
        for rule in tags.flags
        for hazard in scope.facts.read((HAZARDS, rule))
    )
    return terms.any_of(picked)
