"""Characters who join a party, leave it or come back, and what that does to the saved state.

A game keeps nothing of someone who has left but the number of their last turn, from which their
sheet and their state are read again if they come back.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from peril.errors import TYPED, PerilError, unknown
from peril.game.editions import Edition
from peril.game.game_file import GameFile
from peril.game.journal import Turn
from peril.language.party import Sheet
from peril.language.plans import Script
from peril.language.schedules import WATCHES, is_reaction, steps_held
from peril.language.who import called, in_brief, read_who
from peril.machine.ir import PAUSED
from peril.state.saves import Owner, Owners, SavedRule, is_the_plans, renumbered
from peril.state.turns import State, place_of
from peril.syntax.documents import Fields, Node, node_of, packed, unpacked

_MOMENTS = ("every", "lasts", "since")  # the parts of a rule's state that are by the clock


class Returning(NamedTuple):
    """Someone who was retired, as they were in their last turn."""

    name: str
    entry: Node  # theirs or their group's, in the party as a scenario writes it
    turn: Turn
    edition: Edition

    def saved(self, clock: int) -> Owner:
        """No time has passed for them, and they are in no place."""
        then, away = self.turn.state["characters"][self.name], clock - self.turn.state["clock"]
        rules = _without_parts_of(then["rules"], {"", *self.turn.status["characters"]})
        for entry in rules:
            moments = ((key, entry["state"].get(key, PAUSED)) for key in _MOMENTS)
            entry["state"] = entry["state"] | {key: n + away for key, n in moments if n < PAUSED}
        values = {name: value for name, value in then["values"].items() if name != "place"}
        return then | {"values": values, "rules": rules}

    def steps(self, edition: Edition) -> Iterator[object]:
        """They are no longer exposed to the hazards of the place where they were."""
        state, place = self.turn.state, place_of(self.turn.state, self.name)
        for hazard in state["characters"][""]["hazards"]:
            is_theirs = hazard["place"] == place and self.name in (hazard["only"] or [self.name])
            if is_theirs and hazard["rule"] in edition.pack.rules:
                yield {"stop": hazard["rule"], "who": self.name}


def leavers(party: tuple[Sheet, ...], typed: Sequence[str]) -> list[str]:
    names = read_who(party, {"who": node_of(typed, TYPED)}) if typed else ()
    alone = {*in_brief(party, names)}
    if member := next((s for s in party if s.group and s.name in alone), None):
        raise PerilError(f"{member.name} is one of a group, and only all of {member.group} can go")
    if len(names) == len(party):
        raise PerilError("nobody would be left in the party; add the new characters first")
    return [*names]


def returners(
    file: GameFile, turn: Turn, typed: Sequence[str], sheets: Node | None
) -> list[Returning]:
    """Those who are named, and those who are given a sheet again."""
    retired = turn.state.get("retired", {})
    known = {name.casefold(): name for name in retired}
    given = [entry.fields().text("name") for entry in sheets.items()] if sheets else []
    names = [known[name.casefold()] for name in given if name.casefold() in known]
    for name in typed:
        if not (found := called(name, [*retired])):
            raise unknown("retired character", name, retired)
        names.append(found)
    returning = []
    for name in dict.fromkeys(names):
        edition = file.edition(last := file.journal.turn(retired[name]))
        entry = next(e for e in edition.party.items() if e.fields().text("name") == name)
        members = read_who(edition.script.party, {"who": entry.fields()["name"]})
        returning += [Returning(member, entry, last, edition) for member in members]
    return returning


def reseated(turn: Turn, leaving: Collection[str], party: Node) -> State:
    """With a note of who is away from the new `party`, and no turns in a fight for the leavers."""
    state, present = turn.state, {entry.fields().text("name") for entry in party.items()}
    gone = {turn.status["characters"][name].get("group", name): turn.id for name in leaving}
    if retired := state.get("retired", {}) | gone:
        state = state | {"retired": {n: last for n, last in retired.items() if n not in present}}
    if fight := state.get("fight"):
        order = [e | {"has_left": True} if e["name"] in leaving else e for e in fight["order"]]
        state = state | {"fight": fight | {"order": order}}
    return state


class Recasting(NamedTuple):
    """A change from one party to another, as it bears on what names the characters."""

    script: Script  # as it was
    after: tuple[Sheet, ...]

    @property
    def before(self) -> tuple[Sheet, ...]:
        return self.script.party

    @property
    def _gone(self) -> set[str]:
        return {sheet.name for sheet in self.before} - {sheet.name for sheet in self.after}

    def owners(self, saved: Owners) -> Owners:
        """The party's reaction ends if all those whom it watched have gone."""
        gone = self._gone
        staying = {who: self.owner(owner) for who, owner in saved.items() if who not in gone}
        spent = _watches_in(saved) - _watches_in(staying)
        rules = _without(staying[""]["rules"], lambda entry: entry["id"] + WATCHES in spent)
        return staying | {"": staying[""] | {"rules": rules}}

    def owner(self, saved: Owner) -> Owner:
        if [sheet.name for sheet in self.before] == [sheet.name for sheet in self.after]:
            return saved
        gone, rules = self._gone, []
        for entry in _without(_without_parts_of(saved["rules"], gone), self._is_left_idle):
            if is_the_plans(entry):
                text = unpacked(entry["text"])
                entry["text"] = packed(self._text(text, is_reaction(text)))
            rules.append(entry)
        recast = saved | {"rules": rules}
        if "hazards" in saved:
            recast["hazards"] = [
                hazard | {"only": only}
                for hazard in saved["hazards"]
                if (only := [n for n in hazard["only"] if n not in gone]) or not hazard["only"]
            ]
        return recast

    def _is_left_idle(self, entry: SavedRule) -> bool:
        """Whether it is an event or a routine whose every step was for those who have gone."""
        steps = steps_held(unpacked(entry["text"])) if is_the_plans(entry) else []
        return bool(steps) and not any(self._step(step, False) for step in steps)

    def _text(self, node: Node, takes_newcomers: bool, are_steps: bool = False) -> Node:
        """A reaction's steps list those whom they are for, even if that is everyone."""
        if isinstance(node.value, dict):
            inner = {
                key: self._text(each, takes_newcomers, key == "plan" or are_steps)
                for key, each in node.value.items()
            }
            return Node(inner, node.where)
        if not isinstance(node.value, list):
            return node
        items = [self._step(each, takes_newcomers) if are_steps else each for each in node.value]
        kept = [self._text(each, takes_newcomers, are_steps) for each in items if each]
        return Node(kept, node.where)

    def _step(self, step: Node, takes_newcomers: bool) -> Node | None:
        """None, if those whom it is for have all gone, or the one who does it."""
        if not isinstance(fields := step.value, dict):
            return step
        everyone, gone = [sheet.name for sheet in self.before], self._gone
        if "by" in fields and called(fields["by"].text(), everyone) in gone:
            return None
        if leavers := self._parameters_naming_leavers(step.fields()):
            given = fields["with"].fields() | dict.fromkeys(leavers, "none")
            fields = fields | {"with": node_of(given, step.where)}
        if "who" not in fields:
            return Node(fields, step.where)
        who = read_who(self.before, fields)
        staying = [name for name in who if name not in gone]
        if takes_newcomers and len(who) == len(everyone):
            staying = [sheet.name for sheet in self.after]
        named = node_of(in_brief(self.after, staying), step.where)
        return Node(fields | {"who": named}, step.where) if staying else None

    def _parameters_naming_leavers(self, step: Fields) -> list[str]:
        pack, gone = self.script.pack, {name.casefold() for name in self._gone}
        verb = next((each for each in ("start", "change", "do") if each in step), "")
        if not (verb and isinstance(step.optional("with").value, dict)):
            return []
        taker = (pack.actions if verb == "do" else pack.rules).get(step[verb].id())
        people = (p.id for p in (taker.params.values() if taker else ()) if p.type == "character")
        return [name for name in people if step["with"].fields().text(name).casefold() in gone]


def shared_reactions(characters: Owners, before: Collection[str]) -> list[SavedRule]:
    """A newcomer's copy of each reaction that all those who were there `before` have alike."""

    def reactions(who: str) -> Mapping[str, SavedRule]:
        held = (entry for entry in characters[who]["rules"] if is_the_plans(entry))
        return {
            repr((entry["id"], entry["text"])): entry
            for entry in held
            if entry["id"].endswith(WATCHES) or is_reaction(unpacked(entry["text"]))
        }

    first, *others = [reactions(who) for who in before if who in characters]
    return [entry for key, entry in first.items() if all(key in own for own in others)]


def meeting_place(turn: Turn, is_out: Collection[str]) -> str | None:
    """Where the party is, if all who are in play are in one place."""
    party = turn.status["characters"]
    places = {sheet["place"] for who, sheet in party.items() if who not in is_out}
    return places.pop() if len(places) == 1 else None


def _watches_in(saved: Owners) -> set[str]:
    names = (entry["id"] for owner in saved.values() for entry in owner["rules"])
    return {name for name in names if name.endswith(WATCHES)}


def _without_parts_of(entries: list[SavedRule], holders: Collection[str]) -> list[SavedRule]:
    """Without the rules of those other owners, and the parts that they hold here."""
    return _without(entries, lambda entry: "of" in entry and entry["of"] in holders)


def _without(entries: list[SavedRule], goes: Callable[[SavedRule], bool]) -> list[SavedRule]:
    """Copies of the entries, but for some and all that is within those."""
    lost: set[int] = set()
    for place, entry in enumerate(entries):
        if goes(entry) or entry.get("in") in lost:
            lost.add(place)
    return renumbered(entries, [place for place in range(len(entries)) if place not in lost])
