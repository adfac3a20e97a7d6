"""Records gathered into episodes, each a cause with what came of it at once."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import TypeAlias

from msgspec import Struct, field
from msgspec.structs import replace

from peril.compiler.core.instances import NO_SOURCE
from peril.language.rules import VALUE
from peril.language.schedules import TIMED
from peril.state.records import Record
from peril.story import clauses, expiries, harm, stores
from peril.story.names import NOTHING, Names
from peril.story.phrases import Form, Phrase, phrase

# Each record goes with its position in the log.
Placed: TypeAlias = tuple[int, Record]

# A stretch of these is folded into one sentence.
ROUTINE = ("check", "regraded", "damage", "heal", "table", "locked", "banned", "capped", "stat")
_TRANSITIONS = ("start", "stage", "stop", "end", "retune")
_WITH_A_VALUE = re.compile(r"are now ([\w -]+) (\d+)")
_CAUSES = ("check", "banned", "action", "skipped", "rolled", "move", "command")


class Episode(Struct):
    who: str
    patient: str
    clock: int
    told: list[Placed] = field(default_factory=list)
    untold: list[Placed] = field(default_factory=list)  # what goes without saying
    hazards: list[str] = field(default_factory=list)  # that are met on moving

    @property
    def first(self) -> Record:
        return self.told[0][1]

    @property
    def records(self) -> list[Record]:
        return [record for _, record in self.told]

    @property
    def is_routine(self) -> bool:
        """A check that is made for a patient is part of their treatment's story."""
        return not self.first["for"] and all(record["kind"] in ROUTINE for _, record in self.told)

    @property
    def is_uneventful(self) -> bool:
        return all(record["kind"] == "check" and record["passed"] for _, record in self.told)

    def without_its_edges(self) -> "Episode":
        """If it is an exposure that was thrown off at once, only the checks are left to tell."""
        if not self.told[2:]:
            return self
        first, *checks, last = self.told
        kinds, rules = (first[1]["kind"], last[1]["kind"]), {r["rule"] for r in self.records}
        inner = replace(self, told=checks, untold=[*self.untold, first, last])
        is_thrown_off = kinds == ("start", "end") and len(rules) == 1 and inner.is_uneventful
        return inner if is_thrown_off else self

    def split(self) -> list["Episode"]:
        """Into its routine and its news. To throw something off at once is routine."""
        routine = [placed for placed in self.told if placed[1]["kind"] in ROUTINE]
        if len(routine) in (0, len(self.told)):
            return [self]
        news = [placed for placed in self.told if placed[1]["kind"] not in ROUTINE]
        kinds, rules = [r["kind"] for _, r in news], {r["rule"] for _, r in news}
        is_thrown_off = kinds == ["start", "end"] and len(rules) == 1
        rest = [] if is_thrown_off else [replace(self, told=news)]
        return [Episode(self.who, "", self.clock, routine), *rest]

    def phrases(self, names: Names) -> list[Phrase]:
        """What one character does in a row makes one sentence."""
        found: list[Phrase] = []
        named: set[str] = set()
        harmful = {record["rule"] for record in self.records if record["kind"] == "damage"}
        for before, record in pairwise([None, *harm.added_up(self.records)]):
            assert record
            if length := _length_of_what_began(before, record, names):
                *earlier_clauses, last = found[-1].clauses
                found[-1] = found[-1]._replace(clauses=(*earlier_clauses, f"{last} {length}"))
                continue
            if record["kind"] == "check" and self.patient:
                record = record | {"for": "", "rule": NO_SOURCE.id}  # the action has said all that
            said = clauses.clause(record, names, with_cause=record["rule"] not in named)
            if record["kind"] == "end" and record["of"] == "rule" and record["rule"] in harmful:
                if names.is_affliction(record["rule"]):
                    # Its own words for ending, such as "shake it off", would sound harmless.
                    said = phrase(f"their {names.title(record['rule'])} has run its course")
                elif _has(self.told, "start", record["rule"]):
                    continue  # a trap or a blow is over at once
            named.add(record["rule"])
            if found and found[-1].form is said.form and said.form in (Form.DOING, Form.THEIRS):
                earlier, (text,) = found[-1].clauses, said.clauses
                if record.get("of") != "condition" and not names.is_valued(record["rule"]):
                    text = _with_it(text, names.title(record["rule"]), earlier)
                found[-1] = found[-1]._replace(clauses=_joined(earlier, text))
            else:
                found.append(said)
        return found


def _length_of_what_began(before: Record | None, record: Record, names: Names) -> str:
    """A time limit goes in the same clause as the start of its rule."""
    if not (before and before["kind"] == "start" and before["rule"] == record["rule"]):
        return ""
    if record["kind"] != "note" or record.get("of") != TIMED:
        return ""
    return expiries.how_long(names, record["terms"])


def _with_it(clause: str, title: str, earlier: tuple[str, ...]) -> str:
    """What a clause ends in is not named again, unless it is a plural or has an article."""
    if not re.search(rf"\b{re.escape(title)}\b", " ".join(earlier)) or title.endswith("s"):
        return clause
    return re.sub(rf"(?<!\bthe)(?<!\ba) {re.escape(title)}(?=$| \(\d)", " it", clause)


def _joined(earlier: tuple[str, ...], clause: str) -> tuple[str, ...]:
    """Conditions that begin together share the words that open their clauses."""
    if (valued := _WITH_A_VALUE.fullmatch(clause)) and earlier[-1].startswith("are now "):
        latest, was_told = re.subn(
            rf"\b{re.escape(valued[1])} \d+", f"{valued[1]} {valued[2]}", earlier[-1]
        )
        if was_told:  # only its last value is news
            return *earlier[:-1], latest
    for opening, link in (("are now ", " and "), ("are no longer ", " or ")):
        if earlier[-1].startswith(opening) and clause.startswith(opening):
            both = f"{earlier[-1].replace(link, ', ')}{link}{clause.removeprefix(opening)}"
            return *earlier[:-1], both
    return *earlier, clause


class Sorter:
    """It remembers what it has seen, since what is said again is no news."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self._stages: dict[tuple[str, str], str] = {}
        self._locks: set[tuple[str, str, str]] = set()
        self._skipped: set[tuple[str, str, str]] = set()
        self._remarks: dict[tuple[str, str], object] = {}

    def episodes(self, log: Sequence[Record]) -> list[Episode]:
        found: list[Episode] = []
        commanded = {record["clock"] for record in log if record["kind"] == "command"}
        for (clock, who), run in groupby(enumerate(log), _moment):
            for whole in self._of_one(who, clock, [*run]):
                episode = (
                    whole if clock in commanded or not commanded else whole.without_its_edges()
                )
                if found and _is_the_check_for(episode, action := found[-1]):
                    is_typed = action.first["rule"] == action.first.get("action")
                    is_usual = episode.is_uneventful and not is_typed
                    (action.untold if is_usual else action.told).extend(episode.told)
                else:
                    found.append(episode)
        return found

    def _of_one(self, who: str, clock: int, run: list[Placed]) -> list[Episode]:
        episodes: list[Episode] = []
        move: Episode | None = None
        implied: set[str] = set()
        for placed in run:
            record = placed[1]
            last = episodes[-1] if episodes else None
            if record["kind"] == "move":
                episodes.append(move := Episode(who, "", clock, [placed]))
            elif self._is_silent(record, run, implied):
                (last.untold if last else []).append(placed)
            elif move and self._comes_with_the_place(record, run):
                move.untold.append(placed)
                if record["kind"] == "start" or record["kind"] == "retune":
                    move.hazards.append(self._names.rule(record["rule"], record["given"]))
            elif last and last is not move and _follows_from(record, last):
                last.told.append(placed)
            else:
                episodes.append(Episode(*clauses.parties_to(record), clock, [placed]))
            if record["kind"] in ("start", "end"):
                implied |= self._names.implied_by(record["rule"])
        return episodes

    def _comes_with_the_place(self, record: Record, run: list[Placed]) -> bool:
        if record["kind"] == "end" and self._names.is_affliction(record["rule"]):
            return _has(run, "stop", record["rule"])
        if "was" in record or record.get("by_hand"):
            return False
        is_whole = record["kind"] in ("start", "stop", "end", "retune")
        wording = self._names.wording(record["rule"])
        has_its_say = record["kind"] == "start" and wording.begins and not wording.reads
        return is_whole and record.get("of", "rule") == "rule" and not has_its_say

    def _was_only_exposed(self, record: Record) -> bool:
        """Whether its affliction is still in a first stage that nobody is told of."""
        rule, names = record["rule"], self._names
        stage = self._stages.get((record["who"], rule))
        if not (stage and rule in names.pack.rules and names.is_affliction(rule)):
            return False
        is_first = stage == next(iter(names.pack.rules[rule].stages), None)
        return is_first and names.wording(stage, rule).quiet

    def _is_silent(self, record: Record, run: list[Placed], implied: set[str]) -> bool:
        rule, names = record["rule"], self._names
        if record["kind"] == "stage":
            before, stage = self._stages.get((record["who"], rule)), record["name"]
            self._stages[record["who"], rule] = stage
            wording = names.wording(stage, rule)
            return before == stage or wording.quiet or wording.begins == (NOTHING,)
        if record["kind"] == "start":
            self._stages.pop((record["who"], rule), None)
        if record["kind"] in _TRANSITIONS:
            is_hushed = clauses.own_words(record["kind"], rule, {}, names) == NOTHING
            is_both = _has(run, "stop", rule) and _has(run, "end", rule)
            unsaid = "end" if self._was_only_exposed(record) else "stop"
            is_over = is_both and record["kind"] == unsaid
            is_gear = record.get("of") == "gear"
            return is_hushed or is_over or is_gear or rule in implied or names.wording(rule).quiet
        if record["kind"] == "skipped":
            return _was_in(self._skipped, (record["who"], record["actor"], record["action"]))
        if record["kind"] == "action" and not record["banned_by"]:
            self._skipped.discard((record["who"], record["actor"], record["action"]))
            is_chore = record["actor"] == record["who"] and rule not in (
                NO_SOURCE.id,
                record["action"],
            )
            return is_chore or names.wording(record["action"]).quiet
        if record["kind"] == "damage" and _has(run, "start", rule) and names.is_final(rule):
            return True  # it goes without saying that the dead have no health left
        if record["kind"] == "command":
            self._locks.clear()
            self._skipped.clear()
        if record["kind"] == "locked":
            return _was_in(self._locks, (record["who"], record["track"], record["by"]))
        if record["kind"] == "note" and (record.get("of") == TIMED or record.get("aloud")):
            return False
        if record["kind"] == "note" and any(r["kind"] in ROUTINE for _, r in run):
            before_it = self._remarks.get((record["who"], rule))
            self._remarks[record["who"], rule] = record["text"]
            return before_it == record["text"] and not any(r["kind"] == "action" for _, r in run)
        if record["kind"] == "value":
            return (
                record["routine"] or names.wording(rule).quiet or stores.is_used_up(record, names)
            )
        return record["kind"] in ("table", "pause")


def _was_in(seen: set[tuple[str, str, str]], key: tuple[str, str, str]) -> bool:
    """From now on it is."""
    was_there = key in seen
    seen.add(key)
    return was_there


def _moment(placed: Placed) -> tuple[int, str]:
    return placed[1]["clock"], placed[1]["who"]


def _has(run: list[Placed], kind: str, rule: str) -> bool:
    return any((record["kind"], record["rule"]) == (kind, rule) for _, record in run)


def _is_the_check_for(check: Episode, action: Episode) -> bool:
    is_same = (check.who, check.first["for"], check.clock) == (
        action.who,
        action.patient,
        action.clock,
    )
    return is_same and bool(action.patient) and check.first["kind"] == "check"


def _follows_from(record: Record, episode: Episode) -> bool:
    """Another rule's harm is another matter, but a condition is taken to come of the last harm."""
    first, last = episode.told[0][1], episode.told[-1][1]
    if first["kind"] == "command" or episode.who != record["who"]:
        return False
    is_over = record["kind"] == "end" and record["of"] == "condition"
    if is_over and _has(episode.told, "start", record["rule"]):
        return False  # a whole round of a fight is one instant
    if record["kind"] in _CAUSES:
        return record["kind"] == "check" and last["kind"] in ("start", "action")
    if record["kind"] in ROUTINE or record.get("of") == TIMED:
        return record["rule"] in (first["rule"], last["rule"]) or record["kind"] == "capped"
    is_a_value = record["kind"] == "retune" and VALUE in record["given"]
    return record["rule"] == first["rule"] or record.get("of") == "condition" or is_a_value
