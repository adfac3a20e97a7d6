"""How things stand after a turn, as plain data that can be shown without consulting a rule."""

import re
from collections.abc import Callable
from math import prod
from typing import Any

from peril.language.pack import Pack
from peril.run import Record, Run

# On shown numbers, what `compiler.effects.combined` does on terms.
_FOLDS: dict[str, Callable[[list[Any]], Any]] = {
    "sum": sum,
    "product": prod,
    "max": lambda numbers: max(0, *numbers),
    "min": lambda numbers: min(0, *numbers),
    "any": any,
}


def status_of(run: Run, pack: Pack, clock: int) -> dict[str, Any]:
    present: dict[str, list[Record]] = {}
    in_places: dict[str, list[Record]] = {}
    for record in run.present:
        among, owner = (in_places, record["at"]) if "at" in record else (present, record["who"])
        among.setdefault(owner, []).append(record)
    early = clock - run.clock  # a question's instant has come, though it is not yet played

    def situation_of(who: str) -> dict[str, Any]:
        """What a place is running counts as running on those who are there."""
        place = next(r["place"] for r in present[who] if r["kind"] == "whereabouts")
        return {"place": place} | _situation(present[who] + in_places.get(place, []), pack)

    sheets = {name: vars(state) | situation_of(name) for name, state in run.characters.items()}
    return {
        "clock": clock,
        "start_time": run.start_time,
        "characters": sheets,
        "shared": situation_of(""),
        "places": {place: _situation(records, pack) for place, records in in_places.items()},
        "due": [d._replace(seconds=d.seconds - early * (not d.paused))._asdict() for d in run.due],
    }


def _situation(records: list[Record], pack: Pack) -> dict[str, Any]:
    running = [record for record in records if record["kind"] == "running"]
    shown = [record for record in running if not record["hidden"]]
    return {
        "running": [r["label"] for r in shown if r["of"] in ("rule", "stage")],
        "causes": {r["label"]: r["held_by"] for r in shown if r["held_by"]},
        "gear": [record["label"] for record in shown if record["of"] == "gear"],
        "gauges": {name: value for r in running for name, value in r["gauges"].items()},
        "effects": _effects(running, pack),
        "known": {
            "conditions": sorted({r["known_as"] for r in running if r["listed"] and r["known_as"]}),
            "gauges": {n: v for r in running if r["known"] for n, v in r["gauges"].items()},
        },
    }


def _effects(running: list[Record], pack: Pack) -> list[dict[str, Any]]:
    """Lines that pick the same things are netted. `why` gives all that bears on one check."""
    alike: dict[tuple[str, str, str], list[list[Any]]] = {}
    for record in running:
        for kind, how, selector, value in record["effects"]:
            if value and selector and not pack.effects[kind].hidden:
                picked = _in_words(selector.replace("self.id", record["rule"]))
                alike.setdefault((kind, how, picked), []).append([record["label"], value])
    return [
        {"kind": kind, "on": on, "net": _net(kind, how, [size for _, size in held]), "from": held}
        for (kind, how, on), held in alike.items()
    ]


def _in_words(selector: str) -> str:
    excepted = re.sub(r"^not ", "all but ", selector.replace(" and not ", " except "))
    return re.sub(r"^own\b", "its own", excepted)


def _net(kind: str, how: str, sizes: list[Any]) -> Any:
    if not all(isinstance(size, int | float) for size in sizes):
        return None
    return min(sizes) if kind == "caps" else _FOLDS[how](sizes)  # a ceiling does not count 0
