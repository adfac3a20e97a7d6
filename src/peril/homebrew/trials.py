"""Some mistakes show only in use, such as a number where a duration belongs.

So each rule is translated as if a plain character met it and then waited. Nothing is played.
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
_SAMPLES = {"flag": "true", "duration": "1 hour", "list": "[]", "steps": []}


def errors_in_use(pack: Pack, rules: Iterable[str], actions: Iterable[str]) -> Iterator[PerilError]:
    """A complaint about what the trial itself made up is no fault of the pack's."""
    plans: list[list[object]] = [[], *([_start(pack, name)] for name in rules)]
    for name in actions:
        action = pack.actions[name]
        needed = filter(pack.rules.__contains__, action.needs.names() if action.needs else ())
        deed = {"do": name, "with": _samples(pack, action.params)}
        plans.append([*(_start(pack, rule) for rule in needed), deed])
    stats = _samples(pack, {n: stat.param for n, stat in pack.stats.items() if stat.on_sheet})
    party = (Sheet("Someone", _TRIAL, stats, ()),)
    for plan in plans:
        steps = node_of([*plan, {"wait": "5000 weeks"}], _TRIAL).items()
        try:
            Scenario(Script(pack, "", {}, party).then(steps)).checked()
        except PerilError as error:
            if error.where != _TRIAL:
                yield error
                if not plan:  # then every other trial would say the same
                    return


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
