"""What it would mean for a game to take up an edited pack, or changed sheets."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from peril.errors import TYPED, PerilError
from peril.game.editions import Edition
from peril.game.fights.orders import is_out
from peril.game.game_file import GameFile
from peril.game.journal import Turn
from peril.game.outcomes import Outcome, said
from peril.game.own_rules import OwnRules, what_changes, with_own_rules
from peril.game.status import whole
from peril.game.take_up import comings_and_goings, rosters
from peril.game.take_up.additions import addition_at, joined, with_additions
from peril.game.take_up.comings_and_goings import Recasting, Returning
from peril.game.take_up.rehousing import rehoused
from peril.game.take_up.saved_state import Carrier
from peril.language import differences
from peril.language.loader import TEXT, extended, find_pack, load_pack, system_of
from peril.language.pack import Pack
from peril.language.params import SCORE_TYPES
from peril.language.party import bare_sheets, present_steps
from peril.language.who import in_brief, read_who
from peril.run import check_playable
from peril.scenario import Scenario
from peril.scripts import INLINE, KEYS, inline_rules, is_scenario, system_named
from peril.state.records import Record
from peril.state.saves import Number, Owner, Owners, as_typed
from peril.state.status import Character, Status
from peril.state.words import as_set, by_hand, maximum_of
from peril.story.crowds import Crowd
from peril.story.grammar import some_of
from peril.story.names import names_in
from peril.story.standing import level
from peril.syntax.documents import Node, node_of, packed, parse_text, read_document


@dataclass(frozen=True)
class Preview:
    changes: list[str]  # to the pack and the sheets
    consequences: list[str]  # for the game as it stands
    revision: int
    title: str  # of the command that would take it up
    edition: Edition = field(repr=False)
    outcome: Outcome = field(repr=False)

    def scenario(self, *steps: Mapping[str, object]) -> Scenario:
        """The game as it would then stand, with a plan to forecast."""
        return self.edition.scenario(self.outcome.state).then(*steps)

    def to_dict(self) -> dict[str, object]:
        return {key: getattr(self, key) for key in ("changes", "consequences", "revision")}


class Edit(NamedTuple):
    """What is to be taken up."""

    path: str | PathLike[str] | None  # a pack or a scenario
    text: str | None  # homebrew
    sheets: object
    calendar: Node | None = None  # a whole section
    own: OwnRules | None = None
    leaving: Sequence[str] | None = None
    returning: Sequence[str] | None = None

    def title(self, old: Edition) -> str:
        path, text, sheets, calendar, own, leaving, returning = self
        if who := leaving or returning:
            return f"{'retire' if leaving else 'bring back'} {some_of(who)}"
        if calendar:
            return "set the calendar"
        if own is not None and text is None and not (path or sheets):
            return what_changes(old.own, own)
        is_homebrew = text is not None or own is not None
        parts = (path and Path(path).name, is_homebrew and "homebrew", sheets and "sheets")
        return f"take up {', '.join(str(part) for part in parts if part)}"


def _edited(old: Edition, edit: Edit, sheets: Node | None) -> Edition:
    path, text = edit.path, edit.text
    base, inline, additions = old.base(), old.inline, old.additions
    if path and (addition := addition_at(path)):
        base, additions = with_additions(base, [addition]), joined(additions, addition)
    elif path is not None:
        base, inline = _base_at(Path(path), old)
        base = with_additions(base, additions)
    if calendar := edit.calendar:
        base = extended(base, Node({"calendar": calendar}, calendar.where))
        inline = Node(inline.pairs() | {"calendar": calendar}, inline.where)
    homebrew = old.homebrew if text is None else text
    own = old.own if edit.own is None else edit.own
    is_same = not (path or calendar) and (homebrew, own) == (old.homebrew, old.own)
    pack = old.pack if is_same else extended(with_own_rules(base, own), parse_text(homebrew, TEXT))
    party = rosters.trimmed(old.party, pack)
    party = party if sheets is None else rosters.updated(pack, party, sheets)
    new = replace(old, party=party, pack=pack, base=lambda: base, inline=inline)
    return replace(new, homebrew=homebrew, own=own, additions=additions)


def _base_at(path: Path, old: Edition) -> tuple[Pack, Node]:
    """From a pack's path or id; or from a scenario, whose own rules replace the old one's."""
    path, inline = find_pack(str(path)), old.inline
    if path.is_file() and is_scenario(document := read_document(path)):
        top = document.fields((*KEYS, *INLINE))
        pack = system_named(top, path.parent)
        calendar = {key: node for key, node in inline.pairs().items() if key == "calendar"}
        inline = Node(calendar | inline_rules(pack, top, path.parent).pairs(), top.where)
    else:
        pack = load_pack(path)
    if old.pack.tracks and old.pack.tracks.keys().isdisjoint(pack.tracks):
        hint = f"to amend this one, begin it with 'extends: {system_of(old.pack)}'"
        raise pack.document.error(f"this is another game, with none of the same tracks; {hint}")
    return extended(pack, inline), inline


def preview(turn: Turn, revision: int, file: GameFile, edit: Edit) -> Preview:
    old, entries = file.edition(turn), node_of(edit.sheets, TYPED)
    sheets = None if edit.sheets is None else bare_sheets(entries)
    if () in (edit.leaving, edit.returning):
        raise PerilError("say who")
    leaving = comings_and_goings.leavers(old.script.party, edit.leaving or ())
    returning = comings_and_goings.returners(file, turn, edit.returning or (), sheets)
    gone = in_brief(old.script.party, leaving)
    known = rosters.recast(old.party, gone, (each.entry for each in returning))
    new = _edited(replace(old, party=known), edit, sheets)
    check_playable(len(new.script.party))
    places = {who: character["place"] for who, character in turn.status["characters"].items()}
    saved, restarts, moves = rehoused(turn.state["characters"], places, old.pack, new.pack)
    carrier = Carrier(old.script, new.script)
    characters = _carried_over(carrier, saved, returning, turn.state["clock"])
    newcomers = [sheet.name for sheet in new.script.party if sheet.name not in characters]
    given = rosters.given_anew(new.script, sheets, characters) if sheets else []
    reactions = comings_and_goings.shared_reactions(characters, places) if newcomers else []
    characters |= {name: {"values": {}, "harm": [], "rules": reactions} for name in newcomers}
    rulings = {n: value for n, value in turn.state["rulings"].items() if n in new.pack.settings}
    state = comings_and_goings.reseated(turn, leaving, new.party)
    state = {**state, "characters": characters, "rulings": rulings}
    corrected = [(who, name) for who, name in given if _uncorrect(new.pack, characters[who], name)]
    steps = [*_always_running(old, new, newcomers), *(s for r in returning for s in r.steps(new))]
    steps += rosters.gear_steps(new.pack, rosters.trimmed(known, new.pack), new.party)
    steps += (*_arriving(turn, new, newcomers), *rosters.level_steps(old.script, new.script))
    steps += (*restarts, *present_steps(entries))
    steps += ({"ask": name, "who": who} for who, name in corrected)
    steps = [packed(node_of(step, TYPED)) for step in steps]
    outcome = new.carry_out(state, {"steps": steps, "unasked": True})
    if _keep_harm(new.pack, characters, turn.status, whole(outcome.status)):
        outcome = new.carry_out(state, {"steps": steps, "unasked": True})
    status = whole(outcome.status)
    if status["start_time"] != turn.status["start_time"]:
        raise PerilError("start-time cannot change once a game has begun")
    earlier = {each.name: each.turn.status["characters"][each.name] for each in returning}
    _keep_changed_stats(status, turn.status["characters"] | earlier, {*given})
    arrivals = rosters.arrivals(old.party, new.party, turn.state.get("retired", ()))
    of_sheets = rosters.changes(names_in(new.pack), known, new.party)
    changes = [*differences.between_packs(old.pack, new.pack), *arrivals, *of_sheets]
    crowd = Crowd.among({sheet.name: sheet.group for sheet in new.script.party})
    briefly = crowd.phrase if crowd else some_of
    consequences = [
        *rosters.near_names(old.party, new.party),
        *moves,
        *(f"{briefly([*filter(None, who)]) or 'All'}: {n}" for n, who in carrier.notes.items()),
        *_of_rulings(turn.state["rulings"], old.pack, new.pack),
        *_of_characters(turn.status["characters"], status["characters"], crowd),
        *crowd.told(
            (r["who"], f": {r['question']} was changed in play, and will be {r['answer']}")
            for r in outcome.records
            if r["kind"] == "answer"
        ),
    ]
    news = (*arrivals, *rosters.advances(names_in(new.pack), known, new.party))
    told: list[Record] = [said(state, "party", text) | {"aloud": True} for text in news]
    told += (said(state, "party", text) for text in of_sheets)
    told += (record for record in outcome.records if record["kind"] != "answer")
    consequences = [*map(names_in(old.pack).text, map(new.cast.names.text, consequences))]
    outcome = outcome._replace(records=told)
    return Preview(changes, consequences, revision, edit.title(old), new, outcome)


def _carried_over(carrier: Carrier, saved: Owners, returning: list[Returning], now: int) -> Owners:
    """The state of the world, of those who stay and of those who come back, under the new rules."""
    party = carrier.new.party
    staying = Recasting(carrier.old, party).owners(saved)
    carried = {who: carrier.character(who, own) for who, own in staying.items()}
    for each in returning:
        own = Recasting(each.edition.script, party).owner(each.saved(now))
        carried[each.name] = replace(carrier, old=each.edition.script).character(each.name, own)
    return carried


def _keep_changed_stats(
    status: Status, before: Mapping[str, Character], given: Container[tuple[str, str]]
) -> None:
    """All but those that a new sheet has `given`."""
    for who, sheet in status["characters"].items():
        if stats := before.get(who, sheet).get("stats"):
            sheet["stats"] = {name: now for name, now in stats.items() if (who, name) not in given}


def _uncorrect(pack: Pack, character: Owner, name: str) -> bool:
    """A sheet takes the place of the GM's corrections, but what rules have done to a score stays.

    Says whether it is a stat that had changed in play.
    """
    values = character["values"]
    changed = maximum_of(name) if name in pack.tracks else name
    if (change := values.pop(changed, None)) is None:
        return False
    if name in pack.tracks or pack.stats[name].param.type in SCORE_TYPES:
        values.pop(as_set(changed), None)
        own = values.pop(by_hand(changed), None)
        by_rules = Fraction(as_typed(change)) - Fraction(as_typed(own) or 0)
        values[changed] = Number(number=str(by_rules), unit=0)
    return name in pack.stats


def _always_running(old: Edition, new: Edition, newcomers: list[str]) -> Iterator[object]:
    """What a new game would have done for the newcomers, and for everyone with the new rules."""
    for name, rule in new.pack.rules.items():
        ran = name in old.pack.rules and "always" in old.pack.rules[name].switches
        if "always" in rule.switches and not (rule.holds_while or rule.starts_when):
            if not ran:
                yield {"start": name}
            elif newcomers and "shared" not in rule.switches:
                yield {"start": name, "who": newcomers}


def _arriving(turn: Turn, new: Edition, newcomers: list[str]) -> Iterator[object]:
    """Whoever joins or comes back goes where the party is, unless a new sheet names a place."""
    state, party = turn.state, turn.status["characters"]
    out = [who for who in party if is_out(who, turn.status, new.cast.names)]
    for fields in (entry.fields() for entry in new.party.items()):
        first, *_ = read_who(new.script.party, {"who": fields["name"]})
        if first in newcomers and (place := fields.get("place")):
            move = place if state["any_place"] else place.choice("place", state["places"])
            yield {"move": move, "who": fields["name"]}
        elif first not in party and (here := comings_and_goings.meeting_place(turn, out)):
            yield {"move": here, "who": fields["name"]}


def _keep_harm(pack: Pack, characters: Owners, before: Status, after: Status) -> bool:
    """A track moves with its maximum, though that neither fells anyone nor lifts the fallen."""
    moved = False
    for who, then in before["characters"].items():
        maxima = after["characters"][who]["maxima"] if who in characters else {}
        for name in then["maxima"].keys() & maxima.keys():
            value, change = then["tracks"][name], maxima[name] - then["maxima"][name]
            if change and value > 0 and pack.tracks[name].is_pool:
                characters[who]["values"][name] = {"number": str(max(value + change, 1)), "unit": 0}
                moved = True
    return moved


def _of_rulings(rulings: Mapping[str, object], old: Pack, new: Pack) -> Iterator[str]:
    for name in rulings:
        if name not in new.settings:
            yield f"The ruling {name} is dropped, since that setting is gone"
        elif old.settings[name].default_text != new.settings[name].default_text:
            yield f"The game's own ruling on {name} stands, in spite of the new default"


def _of_characters(
    before: dict[str, Character], after: dict[str, Character], crowd: Crowd
) -> Iterator[str]:
    return crowd.told(
        (who, news)
        for who, now in after.items()
        for news in _news(before.get(who), now, who in crowd)
    )


def _news(then: Character | None, now: Character, in_brief: bool) -> Iterator[str]:
    """Each follows a name."""
    if not then:
        return
    for name in now["tracks"]:
        if name in then["tracks"] and level(then, name) != level(now, name):
            change = (
                "changes" if in_brief else f"goes from {level(then, name)} to {level(now, name)}"
            )
            yield f": {name} {change}"
    for word, one, other in (("now", now, then), ("no longer", then, now)):
        if names := [name for name in one["conditions"] if name not in other["conditions"]]:
            yield f": {word} {', '.join(names)}"
