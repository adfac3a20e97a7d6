"""Knobs for stats and tracks, for one character or for all the living."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from peril.compiler.forecasting.values_read import Read
from peril.forecasts.cases import Case
from peril.forecasts.knobs.knob import Knob, knob_for, stated, text_of
from peril.forecasts.knobs.present import present
from peril.language import formulas
from peril.language.params import Param
from peril.language.party import Sheet, sheet_values
from peril.state.words import maximum_of
from peril.story.crowds import Crowd
from peril.story.names import names_in
from peril.syntax.documents import Node
from peril.syntax.expressions.syntax import Dice


def stat_knobs(case: Case, read: Collection[Read] | None, member: str = "") -> Iterator[Knob]:
    """In a game, a track's knob is its present value, and its maximum has a knob of its own.

    Given what the plan has `read`, it also works out the derived values among them, which is slow.
    Of those in a crowd, only the `member` has knobs of their own.
    """
    pack, party = case.script.pack, case.script.party
    crowd = Crowd.among({sheet.name: sheet.group for sheet in party})
    singled_out = [sheet for sheet in party if sheet.name == member or sheet.name not in crowd]
    params = sheet_values(pack)
    capped = [name for name, track in pack.tracks.items() if track.high and case.saved]
    pools = [name for name in capped if pack.tracks[name].is_pool]
    params |= {maximum_of(name): params[name] for name in pools}
    # What to ask the engine for each. A maximum is corrected without the effects that are on it.
    asking = {name: name if name in pack.tracks else f"'{name}'.base" for name in params}
    asking |= {maximum_of(name): f"{name}.base" for name in pools}
    asked = {asking[name]: _moved(case, name) for name in params}
    settled = [sheet.name for sheet in party if case.saved or not _is_rolled(sheet)]
    for name in params if read is not None else ():
        whom = [n for n in settled if name not in pack.stats or Read(n, "", name) in (read or ())]
        asked[asking[name]] = [*dict.fromkeys((*asked[asking[name]], *whom))]
        asked |= {name: whom} if name in pack.stats and case.saved else {}
    now = present(case, asked | {maximum_of(name): [s.name for s in party] for name in capped})

    def value(sheet: Sheet, name: str, param: Param) -> str | None:
        if (found := now.get((sheet.name, asking[name]))) is not None:
            return found
        return stated(case, param, sheet.stats.get(name) or param.default)

    names = names_in(pack)
    titles = {name: names.title(name) for name in params}
    titles |= {maximum_of(name): f"maximum {names.title(name)}" for name in pools}

    def knob(typed: str, whose: str, name: str, sheets: Sequence[Sheet]) -> Knob:
        who, param = [sheet.name for sheet in sheets], params[name]
        values = (value(sheet, name, param) for sheet in sheets)
        label = f"{whose}'s {titles[name]}"
        made = knob_for(typed, label, param, values, partial(_with_stat, name=name, who=who))
        in_play = dict.fromkeys(now.get((each, name), made.value) for each in who)
        if made.value and [*in_play] != [made.value]:
            made = made.remarking(f"This is before effects, which make it {' or '.join(in_play)}.")
        if name in capped and who:
            return replace(made, high=min((now[each, maximum_of(name)] for each in who), key=int))
        is_stat = name in pack.stats
        return replace(made, reads=frozenset(Read(n, "", name) for n in who) if is_stat else None)

    dead = {*case.dead}
    living = [sheet for sheet in party if sheet.name not in dead]
    for name in params:
        yield knob(name, "everyone", name, living)
        for sheet in singled_out:
            why = f"{sheet.name} is dead, and a forecast is about the living"
            own = knob(f"{sheet.name}.{name}", sheet.name, name, [sheet])
            yield replace(own, who=sheet.name, fixed=why if sheet.name in dead else "")


def _is_rolled(sheet: Sheet) -> bool:
    """Whether a sheet has dice, so that what is derived from it may differ from play to play."""
    texts = (node for node in sheet.stats.values() if re.search(r"d\d", text_of(node)))
    return any(formulas.formula(node).contains(Dice) for node in texts)


def _moved(case: Case, name: str) -> list[str]:
    """The characters whose value may have changed in play since their sheets were written."""
    is_stat = name in case.script.pack.stats
    saved = case.saved.items()
    return [who for who, state in saved if who and (name in state["values"] or not is_stat)]


def _with_stat(case: Case, value: Node, name: str, who: list[str]) -> Case:
    """Sets a stat or track on the sheets. In a saved game it is set by decree, as at the table."""
    script = case.script
    if not case.saved:
        chosen = {*who}
        party = (
            structs.replace(sheet, stats=sheet.stats | {name: value})
            if sheet.name in chosen
            else sheet
            for sheet in script.party
        )
        return case.with_script(party=(*party,))
    step: dict[str, object] = {"set": {name: value}}
    if track := script.pack.tracks.get(name):
        hint = f"; {maximum_of(name)} is the knob for its maximum" * track.is_pool
        unmet = {"if": f"{name} != floor(wanted)", "refuse": f"{name} cannot go that far{hint}"}
        step = {"run": [{"let": {"wanted": value}}, {"set": {name: "wanted"}}, unmet]}
    return case.supposing({**step, "who": who})
