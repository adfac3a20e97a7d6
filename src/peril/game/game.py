"""A saved game, and all that a GM can do with it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import takewhile
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from peril.documents import Node, identifier, node_of, packed, read_document, unpacked
from peril.engine.instances import NO_SOURCE
from peril.errors import Location, PerilError, unknown
from peril.expressions.durations import format_duration
from peril.game import players, recap
from peril.game.hands import REROLL, ROLLERS
from peril.game.journal import Journal, Turn
from peril.language import plans
from peril.language.loader import pack_from_bytes, pack_to_bytes
from peril.language.pack import Pack
from peril.language.party import character_called, read_party, read_who
from peril.play.run import Record
from peril.scenario import Scenario, fresh_seed
from peril.scripts import read_script

if TYPE_CHECKING:
    from peril.game.turns import Referee

# What is typed has no file and line.
_TYPED = Location("", 0)


class Report(NamedTuple):
    """What a command did, and how things stand after it."""

    title: str
    records: list[Record]
    status: dict[str, Any]

    def to_dict(self) -> dict[str, Any]:
        return {**self.status, "command": self.title, "log": self.records}


class Game:
    """Each call reads the file afresh and is one transaction, so nothing needs closing."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self._journal = Journal(Path(path))
        self._journal.check()

    @classmethod
    def create(
        cls,
        path: str | PathLike[str],
        scenario: str | PathLike[str],
        seed: int | None = None,
        prepared: bool = False,
    ) -> "Game":
        """With the scenario's system, rulings, party and places.

        If `prepared`, its plan is followed as far as the first wait.
        """
        document = read_document(Path(scenario))
        script, top = read_script(document, Path(scenario).parent), document.fields()
        seed = fresh_seed() if seed is None else seed
        rulings = {name: packed(node) for name, node in script.rulings.items()}
        state: dict[str, Any] = {
            "clock": 0,
            "turns": 0,
            "dice": {},
            "rollers": [],
            "characters": None,
        }
        state |= {"rulings": rulings, "places": plans.places_in(top)}
        plan = plans.steps_in(top) if prepared else []
        steps = (*plans.scenery(top), *takewhile(lambda step: "wait" not in step.fields(), plan))
        command = {"steps": [*map(packed, steps)], "unasked": True}
        outcome = _referee_for(script, seed, lambda _: None).carry_out(state, command)
        records = _numbered(outcome.records, 0)
        first = Turn(0, None, None, len(records), "new", command, outcome.status, outcome.state)
        setup = {"title": script.title, "seed": seed, "party": packed(top["party"])}
        Journal(Path(path)).create(setup, pack_to_bytes(script.pack), first, records)
        return cls(path)

    @cached_property
    def _referee(self) -> "Referee":
        setup, content = self._journal.setup()
        pack = pack_from_bytes(content)
        script = plans.Script(
            pack, setup["title"], {}, read_party(pack, unpacked(setup["party"])), ()
        )
        return _referee_for(script, setup["seed"], self._journal.kept_roll)

    @property
    def words(self) -> list[str]:
        """What commands can name, for completion."""
        pack, (turn, _) = self._referee.script.pack, self._journal.head()
        return [*turn.status["characters"], *turn.state["places"], *pack.rules, *pack.actions]

    def status(self, as_player: str | None = None) -> dict[str, Any]:
        status = self._journal.head()[0].status
        return status if as_player is None else players.status_for(status, _name(status, as_player))

    def log(self, last: int | None = None, as_player: str | None = None) -> list[Record]:
        turn, _ = self._journal.head()
        if as_player is None:
            return self._journal.records(turn, last)[-(last or 0) :]
        names = [_name(turn.status, as_player)]
        return [*players.records_for(self._journal.records(turn), names)][-(last or 0) :]

    def recap(self, as_players: Sequence[str] | None = None) -> str:
        """The GM's, or for some players; an empty list means all of them."""
        turn, _ = self._journal.head()
        records, status = self._journal.records(turn), turn.status
        if as_players is not None:
            names = [_name(status, name) for name in as_players] or [*status["characters"]]
            records = [*players.records_for(records, names)]
            views = {n: players.status_for(status, n)["characters"][n] for n in names}
            status = status | {"characters": views}
        return recap.markdown(
            self._journal.setup()[0]["title"] or "The story so far", records, status
        )

    def follow(self, *steps: Mapping[str, object], stops: bool = True) -> Report:
        """Carry out steps of a plan, such as {"start": "cold", "who": "Ada"}."""
        turn, revision = self._ready()
        typed = [node_of(step, _TYPED) for step in steps]
        nodes = [plans.with_name(node, turn.facts_so_far + n) for n, node in enumerate(typed, 1)]
        is_wait = any("wait" in node.fields() for node in nodes)
        if is_wait and len(nodes) > 1:
            raise PerilError("a wait is a command of its own")
        running = (rule for each in turn.state["characters"].values() for rule in each["rules"])
        events = [rule["id"] for rule in running if rule["kind"] == "hold" and "in" not in rule]
        plans.check_names(nodes, turn.state["places"], events)
        command = {"steps": [*map(packed, nodes)], "stops": stops and is_wait, "is_wait": is_wait}
        command["unasked"] = not stops
        return self._play(turn, revision, "; ".join(map(_spelt, typed)), command)

    def wait(self, duration: str, through: bool = False) -> Report:
        """Stops at the first thing that needs the GM, unless it is to go `through` everything."""
        return self.follow({"wait": duration}, stops=not through)

    def go_on(self, through: bool = False) -> Report:
        """Go on with the rest of a wait that stopped."""
        if not (rest := self._ready()[0].status["wait_left"]):
            raise PerilError("there is no unfinished wait")
        return self.wait(format_duration(rest), through)

    def answer(self, results: Mapping[str, object], rest: bool = False) -> Report:
        """Give results by character. With `rest`, Peril rolls all else that this command asks."""
        turn, revision = self._journal.head()
        asked = {question["who"]: question for question in turn.status["questions"]}
        if not asked:
            raise PerilError("nothing has been asked")
        given = {}
        for who, result in results.items():
            name = _name(turn.status, who) if who else ""
            if name not in asked:
                raise PerilError(f"{name} has no open question; waiting for {', '.join(asked)}")
            given[asked[name]["key"]] = str(result).strip().lower()
        command = turn.command | {
            "answers": turn.command.get("answers", {}) | given,
            "unasked": rest,
        }
        if command["is_wait"]:
            command["steps"] = [
                packed(node_of({"wait": f"{turn.status['wait_left']} seconds"}, _TYPED))
            ]
        # Only numbers are worth keeping, but any answer withdraws an earlier one.
        typed = {key: "" if answer.isalpha() else answer for key, answer in given.items()}
        return self._play(turn, revision, "answer", command, typed)

    def force(self, fact: int, result: object | None = None) -> Report:
        """Do the last command again, with a fact's last roll as given, or else rolled afresh."""
        turn, revision = self._journal.head()
        base = self._journal.turn(turn.base) if turn.base else turn
        if not base.facts_so_far < fact <= turn.facts_so_far:
            raise PerilError(f"fact {fact} is not from the last command; undo back to it first")
        if not (dice := self.fact(fact)["dice"]):
            raise PerilError(f"nothing was rolled for fact {fact}")
        answer = f"{REROLL} {revision}" if result is None else str(result).strip().lower()
        answers = turn.command.get("answers", {}) | {dice[-1]["key"]: answer}
        title = f"reroll {fact}" if result is None else f"force {fact} {answer}"
        return self._play(
            base, revision, title, turn.command | {"answers": answers}, previous=turn.id
        )

    def set_roller(self, roller: str, who: Sequence[str] = (), rule: str = "") -> Report:
        turn, revision = self._ready()
        script = self._referee.script
        if roller not in ROLLERS:
            raise unknown("roller", roller, ROLLERS)
        rule = rule and Node(rule, _TYPED).choice(
            "rule", (*script.pack.rules, *script.pack.actions)
        )
        names = read_who(script.party, {"who": node_of(who, _TYPED)}) if who else ("",)
        lines = [{"who": name, "rule": rule, "roller": roller} for name in names]
        rollers = sorted([*turn.state["rollers"], *lines], key=lambda line: bool(line["rule"]))
        return self._restate(
            turn, revision, " ".join(("dice", roller, *who, rule)), rollers=rollers
        )

    def set_rulings(self, rulings: Mapping[str, object]) -> Report:
        turn, revision = self._ready()
        node = node_of(rulings, _TYPED)
        read = plans.read_rulings(self._referee.script.pack, node)
        if "start-time" in read:
            raise PerilError("start-time cannot change once a game has begun")
        changed = turn.state["rulings"] | {name: packed(value) for name, value in read.items()}
        return self._restate(turn, revision, f"ruling {_spelt(node)}", rulings=changed)

    def ask(self, expression: str, who: Sequence[str] = ()) -> list[Record]:
        """A value or a check's target with its breakdown. Nothing is changed or recorded."""
        step = node_of({"ask": expression, **({"who": who} if who else {})}, _TYPED)
        command = {"steps": [packed(step)], "unasked": True}
        records = self._referee.carry_out(self._journal.head()[0].state, command).records
        return [record for record in records if record["kind"] in ("answer", "aim")]

    def fact(self, number: int) -> Record:
        turn, _ = self._journal.head()
        if not 1 <= number <= turn.facts_so_far:
            raise PerilError(f"the facts run from 1 to {turn.facts_so_far}")
        return self.log(turn.facts_so_far - number + 1)[0]

    def why(self, who: str, what: str) -> list[Record]:
        """What changed a track, stat or condition, each with the checks that led to it."""
        name, what = _name(self.status(), who), identifier(what)
        records = [record for record in self.log() if name in (record["who"], record["for"])]
        direct = [r for r in records if what in (r.get("track"), r.get("stat"), r["rule"])]
        causes = {(record["clock"], record["rule"]) for record in direct}
        return [record for record in records if (record["clock"], record["rule"]) in causes]

    def scenario(self, *steps: Mapping[str, object]) -> Scenario:
        """The game as it stands, secrets included, with a plan to forecast. Nothing is changed."""
        return self._referee.scenario(self._journal.head()[0].state).then(*steps)

    @property
    def pack(self) -> Pack:
        return self._referee.script.pack

    def undo(self) -> Report:
        turn, revision = self._journal.head()
        if turn.previous is None:
            raise PerilError("there is nothing to undo")
        self._journal.move_head(revision, turn.previous)
        return Report(f"undid: {turn.title}", [], self._journal.turn(turn.previous).status)

    def redo(self) -> Report:
        turn, revision = self._journal.head()
        if (undone := self._journal.undone_after(turn)) is None:
            raise PerilError("there is nothing to redo")
        self._journal.move_head(revision, undone.id)
        return Report(f"redid: {undone.title}", [], undone.status)

    def _ready(self) -> tuple[Turn, int]:
        turn, revision = self._journal.head()
        if waiting := [question["who"] or "the GM" for question in turn.status["questions"]]:
            raise PerilError(f"waiting for an answer from {', '.join(waiting)}; answer, or undo")
        return turn, revision

    def _restate(self, turn: Turn, revision: int, title: str, **changes: object) -> Report:
        base = turn._replace(state=turn.state | changes)
        return self._play(
            base, revision, title.strip(), {"steps": [], "is_wait": False, "unasked": True}
        )

    def _play(
        self,
        base: Turn,
        revision: int,
        title: str,
        command: dict[str, Any],
        typed: Mapping[str, str] | None = None,
        previous: int | None = None,
    ) -> Report:
        state, status, records = self._referee.carry_out(base.state, command)
        if not command["is_wait"]:
            status["wait_left"] = base.status["wait_left"]
        status = base.status | {"stopped": []} | status
        said = {"clock": base.state["clock"], "kind": "command", "text": [title], "known": None}
        said |= {"who": "", "rule": NO_SOURCE.id, "for": "", "dice": []}
        records = _numbered([said, *records], base.facts_so_far)
        so_far = base.facts_so_far + len(records)
        turn = Turn(0, base.id, previous or base.id, so_far, title, command, status, state)
        self._journal.add(revision, turn, records, typed or {})
        return Report(title, records[1:], status)


def _referee_for(script: plans.Script, seed: int, kept: Callable[[str], str | None]) -> "Referee":
    from peril.game.turns import Referee  # reading a game does without the engine

    return Referee(script, seed, kept)


def _numbered(records: list[Record], so_far: int) -> list[Record]:
    for number, record in enumerate(records, so_far + 1):
        record["n"] = number
    return records


def _name(status: Mapping[str, Any], who: str) -> str:
    return character_called(who, status["characters"])


def _spelt(node: Node) -> str:
    if isinstance(node.value, dict):
        return " ".join(f"{key} {_spelt(item)}" for key, item in node.value.items() if item.value)
    return ", ".join(map(_spelt, node.value)) if isinstance(node.value, list) else node.value or ""
