"""What a scenario says: the system, the rulings, the party, the places and the plan."""

import re
from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct, field
from msgspec.structs import replace

from peril.language import routes
from peril.language.pack import Pack
from peril.language.party import Sheet, present_steps
from peril.language.plan_steps import PlanStep
from peril.language.plan_verbs import event_names, read_plan_step, with_names
from peril.syntax.documents import Fields, Node, node_of

_LOST_IN_AN_ID = re.compile(r"['\u2019]|\. |[a-z][A-Z]|\b[IVX]{2,}\b")


class Script(Struct, frozen=True):
    pack: Pack
    title: str
    rulings: dict[str, Node]
    party: tuple[Sheet, ...]
    plan: tuple[PlanStep, ...] = ()
    written: tuple[Node, ...] = ()  # what the plan was read from
    places: tuple[str, ...] = ()
    spellings: Mapping[str, str] = {}  # of the places whose ids would spoil their names
    events: tuple[str, ...] = ()  # the names of those that were set before the plan
    options: Mapping[str, tuple[Node, ...]] = field(default_factory=dict)  # ways to go on
    read: tuple[PlanStep, ...] = ()  # the steps that `written` gave
    # The values of a forecast's knobs, by rule and parameter, for the copies that rules start.
    supposed: Mapping[str, Mapping[str, Node]] = field(default_factory=dict)

    @property
    def is_as_written(self) -> bool:
        """Whether `written` tells its plan from any other, as it does unless steps were put in."""
        return self.plan == self.read

    def then(self, steps: Iterable[Node]) -> "Script":
        """The same script with more steps at the end of its plan."""
        nodes = with_names(steps, (*self.events, *event_names(self.written)))
        more = [step for node in nodes for step in read_plan_step(self.pack, self.party, node)]
        check_places_and_events([*self.written, *nodes], [*self.places], [*self.events])
        plan, read = (*self.plan, *more), (*self.read, *more)
        written = (*self.written, *nodes)
        spellings = with_spellings(self.spellings, places_named(nodes))
        return replace(self, plan=plan, read=read, written=written, spellings=spellings)

    def with_plan(self, steps: Iterable[PlanStep]) -> "Script":
        """The same script with another plan, whose steps have been read already."""
        return replace(self, plan=(*steps,), read=(), written=())


def read_rulings(pack: Pack, node: Node) -> dict[str, Node]:
    """A ruling's id may be written with dots, as in `dice.d10`."""
    dotless = {key.replace(".", "-"): value for key, value in node.pairs().items()}
    return dict(Node(dotless, node.where).fields(pack.settings, "ruling"))


def steps_in(top: Fields) -> list[Node]:
    return with_names(top.optional("plan").items())


def places_in(top: Fields) -> list[str]:
    return [*top.optional("places").fields()]


def places_named(steps: Iterable[Node]) -> Iterator[Node]:
    """Where some steps move anyone or start anything, now or later, and the places they add."""
    for step in (each.fields() for each in steps):
        yield from (step[key] for key in ("move", "place", "new-place") if key in step)
        yield from places_named(step.optional("then").items())


def with_spellings(spellings: Mapping[str, str], places: Iterable[Node]) -> dict[str, str]:
    """With those of the names that an id would spoil, such as "Miller's Rest" or "Deck II"."""
    return {**spellings, **{p.id(): p.text() for p in places if _LOST_IN_AN_ID.search(p.text())}}


def scenery(top: Fields) -> Iterator[Node]:
    """The places' hazards, the characters' first places and wounds, and the route, as steps."""
    for place, hazards in top.optional("places").fields().items():
        for hazard in hazards.items():
            named = (
                node_of({"start": hazard}, hazard.where)
                if isinstance(hazard.value, str)
                else hazard
            )
            yield node_of({**named.fields(("start", "with")), "place": place}, hazard.where)
    for entry in top.optional("party").items():
        if place_node := entry.fields().get("place"):
            yield node_of({"move": place_node, "who": entry.fields()["name"]}, entry.where)
    yield from present_steps(top.optional("party"))
    yield from routes.leg_steps(top.optional("route"))


def check_places_and_events(nodes: list[Node], places: list[str], events: list[str]) -> None:
    """A step may name only the places that are listed, if any are, and the events that were set."""
    for fields in (node.fields() for node in nodes):
        events += [fields["name"].id()] if fields.text("name") else []
        if new := fields.get("new-place"):
            places += [new.id()] * bool(places)
        check_places_and_events(fields.optional("then").items(), places, events)
        if places and (place := fields.get("move") or fields.get("place")):
            place.choice("place", places)
        if "cancel" in fields:
            fields["cancel"].choice("event", events)
