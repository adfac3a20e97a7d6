"""A character's saved state, carried over from one pack to an edited one.

What the new pack lacks is dropped. What it adds to a running rule is listed under `behind`, for the
compiler to catch up on.
"""

from collections.abc import Iterator

from msgspec import Struct, field

from peril.errors import PerilError
from peril.language import formulas, vocabulary
from peril.language.contents import contents
from peril.language.pack import Pack
from peril.language.params import Param
from peril.language.plan_verbs import read_plan_step
from peril.language.plans import Script
from peril.language.rules import Rule
from peril.language.steps import Planned
from peril.state.saves import Behind, Owner, SavedHazard, SavedRule
from peril.state.words import COPY_MARK, kept_for, maximum_of, plain_word
from peril.syntax.documents import unpacked
from peril.syntax.expressions.syntax import Dice, Formula


class Carrier(Struct):
    old: Script
    new: Script
    notes: dict[str, list[str]] = field(default_factory=dict)  # what happens, and to whom

    def _note(self, who: str, text: str) -> None:
        whom = self.notes.setdefault(text, [])
        whom += [who] * (who not in whom[-1:])  # characters are carried over one at a time

    def character(self, who: str, saved: Owner) -> Owner:
        pack = self.new.pack
        kinds = (pack.stats, self.old.pack.stats), (pack.tracks, self.old.pack.tracks)
        kept = {name for now, then in kinds for name in now if name in then}
        kept |= {maximum_of(name) for name in kept & pack.tracks.keys()}
        kept = {variable for name in kept for variable in kept_for(name)}
        carried: Owner = {
            "values": {name: value for name, value in saved["values"].items() if name in kept},
            "harm": [entry for entry in saved["harm"] if entry[0] in pack.tracks],
            "rules": self._rules(who, saved["rules"]),
            "edited": True,
        }
        if "hazards" in saved:
            carried["hazards"] = [*self._hazards(saved["hazards"])]
        return carried

    def _hazards(self, hazards: list[SavedHazard]) -> Iterator[SavedHazard]:
        for hazard in hazards:
            try:
                self.new.pack.rules[hazard["rule"]].arguments(unpacked(hazard["given"]))
            except (KeyError, PerilError):
                label = f"{hazard['rule']} in {hazard['place']}"
                self._note("", f"{label} is dropped, since it needs something that is gone")
            else:
                yield hazard

    def _rules(self, who: str, entries: list[SavedRule]) -> list[SavedRule]:
        """Each entry refers to those around it by their places in the list."""
        before: list[Rule | None] = []
        after: list[Rule | None] = []
        kept: dict[int, SavedRule] = {}
        for place, entry in enumerate(entries):
            before.append(old := _rule(self.old.pack, entry, before))
            new = _rule(self.new.pack, entry, after)
            assert old
            if new and entry["kind"] == "hold" and _fits(self.old, old) > _fits(self.new, new):
                new = None
            after.append(new)
            label = _label(entries, entry)
            if new:
                kept[place] = self._carried(who, label, entry, old, new, [*kept])
            elif entry["state"].get("active") and ("in" not in entry or entry["in"] in kept):
                self._drop(who, label, entry, before, after, kept)
        return [*kept.values()]

    def _drop(
        self,
        who: str,
        label: str,
        entry: SavedRule,
        before: list[Rule | None],
        after: list[Rule | None],
        kept: dict[int, SavedRule],
    ) -> None:
        if entry["kind"] == "hold":
            self._note(who, f"{label} is dropped, since it needs something that is gone")
        elif entry["kind"] == "stage" and (now := after[entry["in"]]) and now.stages:
            then = before[entry["in"]]
            assert then
            place = min([*then.stages].index(entry["id"]), len(now.stages) - 1)
            stage = kept[entry["in"]]["behind"]["stage"] = [*now.stages][place]
            self._note(who, f"{label} is gone, so stage {stage} begins")
        else:
            self._note(who, f"{label} is gone, so it ends; any harm that it did stays")

    def _carried(
        self, who: str, label: str, entry: SavedRule, old: Rule, new: Rule, places: list[int]
    ) -> SavedRule:
        lost = _timers(old) - _timers(new)
        state = {name: value for name, value in entry["state"].items() if name not in lost}
        carried = entry | {"state": state}
        if "in" in entry:
            carried["in"] = places.index(entry["in"])
        if (owner := entry.get("owner")) is not None:
            carried["owner"] = places.index(owner)
        if "separate" in new.switches and COPY_MARK not in entry["id"]:
            carried["id"] = f"{entry['id']}{COPY_MARK}0"  # a plain id would stand for every copy
        if not state.get("active"):
            return carried
        if "in" in entry and new.holds_while:
            state["open"] = True  # so that a part which has just been given a `while` can end
        if "in" not in entry and _wording(self.old.pack, old) != _wording(self.new.pack, new):
            self._note(who, f"{label} goes on as edited; a timer that is set keeps its time")
        return carried | {"behind": _behind(old, new)}


def _rule(pack: Pack, entry: SavedRule, found: list[Rule | None]) -> Rule | None:
    around = (place for place in (entry.get("in"), entry.get("owner")) if place is not None)
    if any(found[place] is None for place in around):
        return None
    if entry["kind"] == "hold":
        try:
            return pack.reader.inline(entry["id"], unpacked(entry["text"]))
        except PerilError:
            return None
    if "in" not in entry:
        return pack.rules.get(plain_word(entry["id"]))
    parent = found[entry["in"]]
    assert parent
    if entry["kind"] == "stage":
        return parent.stages.get(entry["id"])
    parts = [part for part in parent.parts if part.id == entry["id"]]
    return parts[entry["nth"]] if entry["nth"] < len(parts) else None


def _fits(script: Script, held: Rule) -> bool:
    """A held part, such as a routine, keeps its own text."""
    try:
        for thing in contents(script.pack, held):
            if isinstance(thing, Formula):
                vocabulary.check_formula(script.pack, thing)
            for node in thing.plan.items() if isinstance(thing, Planned) else ():
                read_plan_step(script.pack, script.party, node)
    except PerilError:
        return False
    return True


def _label(entries: list[SavedRule], entry: SavedRule) -> str:
    own = plain_word(entry["id"]) or "an effect"
    own = f"stage {own}" if entry["kind"] == "stage" else own
    return f"{own} of {_label(entries, entries[entry['in']])}" if "in" in entry else own


def _wording(pack: Pack, rule: Rule) -> list[str]:
    """With that of its templates."""
    return [thing.text for thing in contents(pack, rule) if isinstance(thing, Formula)]


def _timers(rule: Rule) -> set[str]:
    timers = {"every": rule.every or rule.first, "lasts": rule.lasts}
    return {name for name, length in timers.items() if length}


def _behind(old: Rule, new: Rule) -> Behind:
    lines = [(held.kind, held.selector.text, held.value.text) for held in old.held]
    steady = [part.id for part in old.parts if not (part.holds_while or part.starts_when)]
    behind: Behind = {
        "params": [*_changed_defaults(old.params, new.params)],
        "vars": [name for name in new.vars if name not in old.vars],
        "effects": [
            place
            for place, held in enumerate(new.held)
            if held.value.contains(Dice)
            and (held.kind, held.selector.text, held.value.text) not in lines
        ],
        "timers": sorted(_timers(new) - _timers(old)),
        "parts": [
            place
            for place, part in enumerate(new.parts)
            if not (part.holds_while or part.starts_when or part.id in steady)
        ],
    }
    if new.stages and not old.stages:
        behind["stage"] = next(iter(new.stages))
    return behind


def _changed_defaults(old: dict[str, Param], new: dict[str, Param]) -> Iterator[str]:
    """Also those that are worked out from one that has changed."""
    changed: set[str] = set()
    for name, param in new.items():
        is_edited = name not in old or old[name].default_text != param.default_text
        if is_edited or (param.default and changed & {*formulas.mentions(param.default)}):
            changed.add(name)
            yield name
