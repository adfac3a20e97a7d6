"""Some mistakes show only in use, such as a number where a duration belongs.

So each rule is translated as if a plain character met it and then waited. Nothing is played.
Most of that work is the game's own rules of harm, so rules are tried together until one fails.
"""

from collections.abc import Iterable, Iterator, Mapping

from peril.documents import Node, node_of
from peril.errors import Location, PerilError
from peril.language.pack import Pack
from peril.language.params import Param
from peril.language.party import Sheet
from peril.language.plans import Script
from peril.scenario import Scenario

_TRIAL = Location("<trial>", 0)
_TOGETHER = 16
_Trial = tuple[Location, list[object]]
_SAMPLES = {"flag": "true", "duration": "1 hour", "list": "[]", "steps": []}


def errors_in_use(
    pack: Pack, rules: Iterable[str], actions: Iterable[str]
) -> Iterator[tuple[Location, PerilError]]:
    """Each with the place of what was being tried."""
    if error := _tried(pack, []):
        if error.where != _TRIAL:
            yield pack.document.where, error  # and every other trial would say the same
        return
    plans: list[_Trial] = [(pack.rules[name].where, [_start(pack, name)]) for name in rules]
    for action in map(pack.actions.__getitem__, actions):
        needed = filter(pack.rules.__contains__, action.needs.names() if action.needs else ())
        deed = {"do": action.id, "with": _samples(pack, action.params)}
        plans.append((action.where, [*(_start(pack, rule) for rule in needed), deed]))
    for first in range(0, len(plans), _TOGETHER):
        yield from _failures(pack, plans[first : first + _TOGETHER])


def _failures(pack: Pack, trials: list[_Trial]) -> Iterator[tuple[Location, PerilError]]:
    """A complaint about what a trial itself made up is no fault of the pack's."""
    error = _tried(pack, [step for _, plan in trials for step in plan])
    if error and (half := len(trials) // 2):
        yield from _failures(pack, trials[:half])
        yield from _failures(pack, trials[half:])
    elif error and error.where != _TRIAL:
        yield trials[0][0], error


def _tried(pack: Pack, plan: list[object]) -> PerilError | None:
    stats = _samples(pack, {n: stat.param for n, stat in pack.stats.items() if stat.on_sheet})
    steps = node_of([*plan, {"wait": "5000 weeks"}], _TRIAL).items()
    try:
        Scenario(Script(pack, "", {}, (Sheet("Someone", _TRIAL, stats, ()),)).then(steps)).checked()
    except PerilError as error:
        return error
    return None


def _start(pack: Pack, name: str) -> object:
    return {"start": name, "with": _samples(pack, pack.rules[name].params)}


def _samples(pack: Pack, params: Mapping[str, Param]) -> dict[str, Node]:
    required = (param for param in params.values() if param.default is None)
    return {param.id: node_of(_sample(pack, param), _TRIAL) for param in required}


def _sample(pack: Pack, param: Param) -> object:
    if param.choices or param.low:
        return param.choices[0] if param.choices else str(param.low)
    tags = {
        "stat": {name: stat.tags for name, stat in pack.stats.items() if stat.on_sheet},
        "rule": {name: rule.tags for name, rule in pack.rules.items()},
    }
    fitting = (n for n, has in tags.get(param.type, {}).items() if param.tagged in (*has, ""))
    return next(fitting, _SAMPLES.get(param.type, 1))
