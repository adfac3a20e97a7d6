"""How things stand after a turn, as plain data that can be shown without consulting a rule."""

import re
from collections.abc import Callable
from math import prod
from typing import Any

from peril.play.run import Record, Run

_COMBINE: dict[str, Callable[[list[Any]], Any]] = {
    "sum": sum,
    "product": prod,
    "max": max,
    "min": min,
    "any": any,
}


def status_of(run: Run, clock: int) -> dict[str, Any]:
    present: dict[str, list[Record]] = {}
    for record in run.present:
        present.setdefault(record["who"], []).append(record)
    early = clock - run.clock  # a question's instant has come, though it is not yet played
    return {
        "clock": clock,
        "start_time": run.start_time,
        "characters": {
            name: vars(state) | _situation(present[name]) for name, state in run.characters.items()
        },
        "shared": _situation(present[""]),
        "due": [d._replace(seconds=d.seconds - early * (not d.paused))._asdict() for d in run.due],
    }


def _situation(records: list[Record]) -> dict[str, Any]:
    running = [record for record in records if record["kind"] == "running"]
    shown = [record for record in running if not record["hidden"]]
    effects: dict[tuple[str, str, str], list[tuple[str, Any]]] = {}
    for record in running:
        for kind, how, selector, value in record["effects"]:
            if value and kind != "surrounds":
                effects.setdefault((kind, how, selector), []).append((record["label"], value))
    return {
        "place": next(record["place"] for record in records if record["kind"] == "whereabouts"),
        "running": [r["label"] for r in shown if r["of"] in ("rule", "stage")],
        "causes": {r["label"]: r["held_by"] for r in shown if r["held_by"]},
        "gear": [record["label"] for record in shown if record["of"] == "gear"],
        "gauges": {name: value for r in running for name, value in r["gauges"].items()},
        "effects": [
            {
                "kind": kind,
                "on": _picked(selector),
                "net": _net(how, held),
                "from": [*map(list, held)],
            }
            for (kind, how, selector), held in effects.items()
        ],
        "known": {
            "conditions": sorted({r["known_as"] for r in running if r["listed"] and r["known_as"]}),
            "gauges": {n: v for r in running if r["known"] for n, v in r["gauges"].items()},
        },
    }


def _picked(selector: str) -> str:
    excepted = re.sub(r"^not ", "all but ", selector.replace(" and not ", " except "))
    return re.sub(r"^own\b", "its own", excepted)


def _net(how: str, held: list[tuple[str, Any]]) -> Any:
    """Of the lines that share one selector. `why` gives all that bears on a particular check."""
    numbers = [value for _, value in held if isinstance(value, int | float)]
    return _COMBINE[how](numbers) if len(numbers) == len(held) else None
