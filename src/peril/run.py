"""One play of a scenario: its story, and how things stand at the end."""

from bisect import insort
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from msgspec import Struct, field

from peril.calendars.dates import spelt_date
from peril.calendars.days import day_at
from peril.compiler.assumptions import Assumptions, assumptions
from peril.compiler.core.instances import NO_SOURCE, Instance
from peril.compiler.outputs import KINDS
from peril.errors import PerilError
from peril.language.party import MOST_CHARACTERS
from peril.language.rules import Rule
from peril.language.schedules import WATCHES, Planned, planned_in
from peril.language.timed_effects import LIMIT
from peril.language.who import in_brief
from peril.machine.backends.play import One
from peril.machine.backends.traces import LeftOut, Rolled
from peril.machine.ir import IDLE, NOW, PAUSED
from peril.machine.terms import WORLD
from peril.state.records import Present, Record
from peril.state.status import Health

if TYPE_CHECKING:
    from peril.compiler.translation import Translation


def check_playable(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        raise PerilError(
            f"this party has {characters:,} characters, and at most {MOST_CHARACTERS:,} can be "
            "played, as a play tells all that happens to each; lower its counts, or use 'odds'"
        )


class Due(NamedTuple):
    who: str
    rule: str
    event: str  # "repeats" or "runs out"
    seconds: int  # from now
    paused: bool
    place: str = ""  # whose clock it is on, if a place's


class CharacterState(Struct, frozen=True):
    tracks: dict[str, int]
    maxima: dict[str, int]
    conditions: list[str]
    condition_values: dict[str, int] = field(default_factory=dict)  # of those that have one

    def to_dict(self) -> Health:
        health = Health(tracks=self.tracks, maxima=self.maxima, conditions=self.conditions)
        if self.condition_values:
            health["condition_values"] = self.condition_values
        return health


class Run:
    def __init__(self, translation: "Translation", world: One, seed: int) -> None:
        self._translation = translation
        self._world = world
        self.seed = seed
        self.clock: int = world[NOW]
        self.start_time = translation.start_time

    @cached_property
    def records(self) -> list[Record | Present]:
        return [*_records(self._world)]

    @cached_property
    def log(self) -> list[Record]:
        """Everything that happened, in order. Dice go with the record that follows them."""
        return [cast(Record, record) for record in self.records if record["kind"] not in KINDS]

    @property
    def present(self) -> list[Present]:
        """Notes on how things stand at the end."""
        return [cast(Present, record) for record in self.records if record["kind"] in KINDS]

    @cached_property
    def characters(self) -> dict[str, CharacterState]:
        program = self._translation.program
        states = {name: CharacterState({}, {}, []) for name in program.names}
        for key, slot in program.outputs.items():
            for seat, state in enumerate(states.values()):
                if key.kind == "tracks":
                    state.tracks[key.id] = self._world.of(slot, seat)
                elif self._world.of(slot, seat):
                    insort(state.conditions, key.id)
        for record in self.records:
            if record["kind"] == "maximum":
                states[record["who"]].maxima[record["track"]] = record["maximum"]
            elif record["kind"] == "valued" and record["value"]:
                states[record["who"]].condition_values[record["name"]] = record["value"]
        return states

    @property
    def due(self) -> list[Due]:
        """The timers that are set, soonest first. Those of the dead are left out."""
        build, world, found = self._translation.build, self._world, []
        alarms = [
            a for a in self._translation.alarms if "hidden" not in a.instance.root.rule.switches
        ]
        final = [instance.active for instance in build.facts.read((build.party.role, "final"))]
        for who, seat in {"": WORLD, **build.party.seats}.items():
            is_gone = bool(who) and any(world.of(active, seat) for active in final)
            for timer, instance, purpose in alarms:
                moment = (
                    IDLE if instance.character.is_world == bool(who) else world.of(timer.due, seat)
                )
                if moment < IDLE and not ((paused := moment >= PAUSED) and is_gone):
                    event = "repeats" if purpose == "every" else "runs out"
                    seconds = moment - (PAUSED if paused else self.clock)
                    found.append(Due(who, instance.label, event, seconds, paused, instance.place))
        return sorted(found, key=lambda due: (due.paused, due.seconds))

    @property
    def plans(self) -> dict[str, Planned]:
        """The routines, events, reactions and time limits that are set, by label."""
        build = self._translation.build
        seats, holders, rules = build.party.seats, dict[str, list[str]](), dict[str, list[Rule]]()
        for owner, members in ((build.world.generic, {"": WORLD}), (build.party.role, seats)):
            for held in filter(_is_the_plans, build.facts.read((owner, ("tagged", "all")))):
                if having := [
                    n for n, seat in members.items() if self._world.of(held.active, seat)
                ]:
                    holders.setdefault(held.label, []).extend(filter(None, having))
                    rules.setdefault(held.label, []).append(held.rule)
        everybody = in_brief(build.party.sheets, [*seats]) if rules else []
        watched = {name: who for name, who in holders.items() if len(who) < len(seats)}
        return {
            name: planned_in(
                [r.written for r in own], holders[name], watched.get(name + WATCHES, []), everybody
            )
            for name, own in rules.items()
            if "hidden" not in own[0].switches
        }

    @property
    def assumed(self) -> Assumptions:
        return assumptions(self._translation)

    def date_at(self, clock: int) -> str:
        """Blank, if there is no calendar."""
        if not (calendar := self._translation.build.pack.calendar):
            return ""
        return spelt_date(calendar, day_at(calendar, self.start_time + clock).date)

    def to_dict(self) -> dict[str, Any]:
        return {
            "clock": self.clock,
            **({"date": date} if (date := self.date_at(self.clock)) else {}),
            "seed": self.seed,
            "characters": {name: state.to_dict() for name, state in self.characters.items()},
            "due": [due._asdict() for due in self.due],
            "assumed": self.assumed.to_dict(),
            "log": self.log,
        }


def _is_the_plans(instance: Instance) -> bool:
    if LIMIT in instance.rule.tags:
        return True
    return instance.rule.kind == "hold" and instance.source == NO_SOURCE and not instance.within


def _records(world: One) -> Iterator[Record | Present]:
    dice: list[dict[str, Any]] = []
    for entry in world.trace:
        if isinstance(entry, Rolled):
            who, rule, *_ = entry.roll.roller
            if not entry.roll.decision:
                dice.append({"who": who, "rule": rule, **entry.to_dict()})
        elif isinstance(entry, LeftOut):
            yield _left_out(entry)
        else:
            told = {"clock": entry.clock, **entry.note.describe(entry.values), "dice": dice}
            yield cast("Record | Present", told)
            dice = []


def _left_out(entry: LeftOut) -> Record:
    clock, note, values = entry.first
    check = note.describe(values)
    whose = {key: check[key] for key in ("who", "rule", "for", "at", "known") if key in check}
    text = f"From here, {entry.checks:,} more checks leave it as it stands, and are not listed."
    return cast(Record, {"clock": clock, "kind": "note", **whose, "text": [text], "dice": []})
