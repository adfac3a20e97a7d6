"""How things stand after a turn, as plain data that can be shown without consulting a rule."""

from collections.abc import Iterable
from typing import cast

from peril.compiler.core.instances import NO_SOURCE
from peril.game.situations import situation_from
from peril.language.pack import Pack
from peril.language.party import Sheet
from peril.language.schedules import SPARED, Planned
from peril.run import CharacterState, Due, Run
from peril.state.records import Record, Running
from peril.state.saves import SavedRule, words_in
from peril.state.status import (
    Character,
    Health,
    Located,
    PutAside,
    Status,
    Timer,
)
from peril.state.turns import State
from peril.state.words import plain_word


def status_of(run: Run, pack: Pack, clock: int, state: State) -> Status:
    """As if the command had run to its end, with nothing to ask."""
    where: dict[str, str | None] = {}
    on: dict[str, list[Running]] = {}
    in_places: dict[str, list[Running]] = {}
    for record in run.present:
        if record["kind"] == "whereabouts":
            where[record["who"]] = record["place"]
        elif record["kind"] == "running":
            among, owner = (in_places, record["at"]) if "at" in record else (on, record["who"])
            among.setdefault(owner, []).append(record)
    early = clock - run.clock  # a question's instant has come, though it is not yet played

    def saved(who: str, place: str | None) -> list[SavedRule]:
        owners = state["characters"]
        around = [entry for entry in owners[""]["rules"] if entry.get("place") == place]
        return owners[who]["rules"] + around if who else around

    def located(who: str) -> Located:
        """What a place is running counts as running on those who are there."""
        felt = on.get(who, []) + in_places.get(where[who] or "", [])
        return {"place": where[who], **situation_from(felt, pack, saved(who, where[who]))}

    def character(name: str, state: CharacterState) -> Character:
        return cast(Character, {**health_of(state), **located(name)})

    plans = _with_the_spared(run.plans, saved("", None))
    status: Status = {
        "clock": clock,
        "start_time": run.start_time,
        "characters": {name: character(name, state) for name, state in run.characters.items()},
        "shared": located(""),
        "places": {p: situation_from(own, pack, saved("", p)) for p, own in in_places.items()},
        "due": [timer_of(due, early) for due in run.due],
        "planned": [*plans],
        "plans": plans,
        "stopped": [],
        "remedies": [],
        "wait_left": 0,
        "questions": [],
    }
    return status | {"date": date} if (date := run.date_at(clock)) else status


def _with_the_spared(plans: dict[str, Planned], worlds: list[SavedRule]) -> dict[str, Planned]:
    spared = {plain_word(e["id"]): words_in(e["values"].get(SPARED)) for e in worlds}
    return {n: plan | {"spared": spared[n]} if spared.get(n) else plan for n, plan in plans.items()}


def health_of(state: CharacterState) -> Health:
    return state.to_dict()


def timer_of(due: Due, early: int = 0) -> Timer:
    return cast(Timer, due._replace(seconds=due.seconds - early * (not due.paused))._asdict())


def whole(status: Status | PutAside) -> Status:
    """That of a command which leaves every roll to Peril, and so is never put aside."""
    assert "clock" in status
    return status


def with_changed_stats(
    status: Status, before: Status, records: Iterable[Record], pack: Pack
) -> Status:
    """Each character's `stats` go on from before, unless the status gives them afresh."""
    party = {**status["characters"]}
    for who, then in before["characters"].items():
        if "stats" in then and who in party and "stats" not in party[who]:
            party[who] = party[who] | {"stats": then["stats"]}
    for record in records:
        if record["kind"] == "stat" and (record.get("known") or record["rule"] == NO_SOURCE.id):
            who, stat, now = record["who"], pack.stats.get(record["stat"]), record["now"]
            if who and stat and stat.on_sheet and type(now) is int:
                stats = party[who].get("stats", {}) | {record["stat"]: now}
                party[who] = party[who] | {"stats": stats}
    return status | {"characters": party}


def with_groups(status: Status, party: Iterable[Sheet]) -> Status:
    sheets = status["characters"]
    members = {s.name: sheets[s.name] | {"group": s.group} for s in party if s.group}
    return status | {"characters": sheets | members}
