"""A saved game, and all that a GM can do with it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from os import PathLike
from pathlib import Path
from typing import Self

from peril.errors import TYPED, Location, PerilError, unknown
from peril.game.editions import Edition
from peril.game.journal import Journal, Turn
from peril.game.queries import named
from peril.game.questions import TYPINGS, as_dice
from peril.game.recording import Recorder, Report, numbered
from peril.game.rollers import ROLLERS
from peril.game.take_up import preview
from peril.game.take_up.preview import Preview
from peril.language import plan_verbs, plans
from peril.language.party import read_who
from peril.odds.effort import fresh_seed
from peril.scripts import fetched, inline_rules, script_of
from peril.state.saves import events_in
from peril.state.turns import Command, Roller, State, allowed_places, held_by_the_plan
from peril.story.wording import REROLL
from peril.syntax.documents import Node, node_of, packed, parse_text, read_document
from peril.syntax.expressions.durations import format_duration

__all__ = ["Game", "Report"]

_NOTHING: Command = {"steps": [], "is_wait": False, "unasked": True}
_SCENARIO = "<scenario>"
_SAID_AS = {"who": "for", "place": "in", "move": "move to", "for": "lasting"}
OPEN_ENDED = "until something shows"
_LONGEST_WATCH = {"wait": "1 year"}


class Game(Recorder):
    """Each call reads the file afresh and is one transaction, so nothing needs closing."""

    @classmethod
    def create(
        cls,
        path: str | PathLike[str],
        scenario: str | PathLike[str] | Mapping[str, object] | None = None,
        seed: int | None = None,
        prepared: bool = False,
        *,
        text: str = "",
        folder: str | PathLike[str] = ".",
    ) -> Self:
        """With a scenario's system, rules, rulings, party and places.

        The scenario is a path, or data, or YAML `text`; the last two name files from `folder`.
        If `prepared`, its plan is followed as far as the first wait.
        """
        if scenario is None:
            document = parse_text(text, _SCENARIO)
        elif isinstance(scenario, Mapping):
            document = node_of(scenario, Location(_SCENARIO, 0))
        else:
            document, folder = read_document(Path(scenario)), Path(scenario).parent
        pack, top = fetched(document, Path(folder))
        script, seed = script_of(pack, top), fresh_seed() if seed is None else seed
        edition = Edition(
            script.title,
            seed,
            top["party"],
            pack,
            lambda: pack,
            inline_rules(top),
            "",
            lambda _: None,
        )
        rulings = {name: packed(node) for name, node in script.rulings.items()}
        places = [*script.places]
        state = State(
            clock=0,
            turns=0,
            dice={},
            rollers=[],
            characters={},
            rulings=rulings,
            places=places,
            any_place=not places,
        )
        plan = plans.steps_in(top) if prepared else []
        steps = (*plans.scenery(top), *takewhile(lambda step: "wait" not in step.fields(), plan))
        command: Command = {"steps": [*map(packed, steps)], "unasked": True}
        after, status, records, _ = edition.carry_out(_with_places(state, steps), command)
        first = Turn(0, None, None, len(records), "new", command, status, after)
        Journal(Path(path)).create(edition.stored(), first, numbered(records, 0))
        return cls(path)

    def follow(self, *steps: Mapping[str, object], stops: bool = True) -> Report:
        """Carry out steps of a plan, such as {"start": "cold", "who": "Ada"}."""
        turn, revision = self._ready()
        typed = [node_of(step, TYPED) for step in steps]
        open_ended = any(map(_is_open_ended, typed))
        meant = (node_of(_LONGEST_WATCH, TYPED) if _is_open_ended(step) else step for step in typed)
        nodes = plan_verbs.with_names(meant, events_in(turn.state["characters"]))
        is_wait = any("wait" in node.fields() for node in nodes)
        if is_wait and len(nodes) > 1:
            raise PerilError("a wait is a command of its own")
        plans.check_names(nodes, allowed_places(turn.state), [*held_by_the_plan(turn.state)])
        written = [*map(packed, nodes)]
        command = Command(
            steps=written,
            unasked=not stops,
            is_wait=is_wait,
            stops=stops and is_wait,
            open_ended=open_ended,
        )
        return self._play(
            turn,
            revision,
            "; ".join(map(_title, typed)),
            command,
            state=_with_places(turn.state, nodes),
        )

    def wait(self, duration: str, through: bool = False) -> Report:
        """Stops at the first thing that needs the GM, unless it is to go `through` everything."""
        return self.follow({"wait": duration}, stops=not through)

    def go_on(self, through: bool = False) -> Report:
        """Go on with the rest of a wait that stopped."""
        status = self._ready()[0].status
        if not (rest := status["wait_left"]):
            raise PerilError("there is no unfinished wait")
        return self.wait(OPEN_ENDED if status.get("open_ended") else format_duration(rest), through)

    def answer(
        self, results: Mapping[str, object], rest: bool = False, by_player: bool = False
    ) -> Report:
        """Give results by character. With `rest`, Peril rolls all else that this command asks.

        What comes `by_player` may only be what the dice showed.
        """
        turn, revision = self._head()
        asked = {question["who"]: question for question in turn.status["questions"]}
        if not asked:
            raise PerilError("nothing has been asked")
        given = {}
        for who, result in results.items():
            name = named(turn.status, who) if who else ""
            if name not in asked:
                raise PerilError(f"{name} has no open question; waiting for {', '.join(asked)}")
            given[asked[name]["key"]] = as_dice(asked[name], str(result).strip().lower(), by_player)
        answers = turn.command.get("answers", {}) | given
        shown = [question["key"] for question in asked.values()]
        command: Command = {**turn.command, "answers": answers, "unasked": rest}
        command["shown"] = [*dict.fromkeys((*turn.command.get("shown", ()), *shown))]
        if command["is_wait"]:
            command["steps"] = [
                packed(node_of({"wait": f"{turn.status['wait_left']} seconds"}, TYPED))
            ]
        # Only numbers are worth keeping, and a question that is on show withdraws an earlier one.
        typed = dict.fromkeys(shown, "") | {k: n for k, n in given.items() if not n.isalpha()}
        return self._play(turn, revision, "answer", command, typed)

    def force(self, fact: int, result: object | None = None) -> Report:
        """Do the last command again, with a fact's last roll as given, or else rolled afresh."""
        turn, revision = self._head()
        base = self._journal.turn(turn.base) if turn.base else turn
        if not (dice := self.fact(fact)["dice"]):
            raise PerilError(f"nothing was rolled for fact {fact}; 'log -v' shows the dice")
        if fact <= base.facts_so_far:
            raise PerilError(f"fact {fact} is not from the last command; undo back to it first")
        if base.state.get("edition") != turn.state.get("edition"):
            raise PerilError("what was rolled in taking something up cannot be forced")
        answer = f"{REROLL} {revision}" if result is None else str(result).strip().lower()
        answers = turn.command.get("answers", {}) | {dice[-1]["key"]: answer}
        title = f"reroll {fact}" if result is None else f"force {fact} {answer}"
        command: Command = {**turn.command, "answers": answers}
        return self._play(base, revision, title, command, previous=turn.id)

    def set_roller(self, roller: str, who: Sequence[str] = (), rule: str = "") -> Report:
        turn, revision = self._ready()
        script = self._edition(turn).script
        if roller not in ROLLERS:
            raise unknown("roller", roller, ROLLERS)
        rule = rule and Node(rule, TYPED).choice("rule", (*script.pack.rules, *script.pack.actions))
        names = read_who(script.party, {"who": node_of(who, TYPED)}) if who else ("",)
        lines = [Roller(who=name, rule=rule, roller=roller) for name in names]
        others = (line for line in turn.state["rollers"] if not _is_replaced(line, names, rule))
        rollers = sorted([*others, *lines], key=lambda line: bool(line["rule"]))
        title = " ".join(("dice", roller, *who, rule)).strip()
        return self._play(turn, revision, title, _NOTHING, state=turn.state | {"rollers": rollers})

    def set_typing(self, typing: str) -> Report:
        """Whether the table types what its `dice` show, or its `totals`."""
        turn, revision = self._ready()
        state = turn.state | {"typing": Node(typing, TYPED).choice("way of typing", TYPINGS)}
        return self._play(turn, revision, f"typing {typing}", _NOTHING, state=state)

    def set_rulings(self, rulings: Mapping[str, object]) -> Report:
        turn, revision = self._ready()
        node = node_of(rulings, TYPED)
        read = plans.read_rulings(self._edition(turn).pack, node)
        if "start-time" in read:
            raise PerilError("start-time cannot change once a game has begun")
        changed = turn.state["rulings"] | {name: packed(value) for name, value in read.items()}
        title = f"ruling {_spelt(node)}".strip()
        return self._play(turn, revision, title, _NOTHING, state=turn.state | {"rulings": changed})

    def preview(
        self,
        path: str | PathLike[str] | None = None,
        *,
        text: str | None = None,
        sheets: object = None,
    ) -> Preview:
        """What `take_up` would do. Nothing is changed."""
        return self._preview(*self._head(), path, text, sheets)

    def take_up(
        self,
        path: str | PathLike[str] | None = None,
        *,
        text: str | None = None,
        sheets: object = None,
    ) -> Report:
        """Play on with an edited pack, or with changed or added characters.

        `path` is a pack or a scenario, whose pack takes the place of the game's. `text` is homebrew
        on top of that, in place of any earlier text. `sheets` is a list like a scenario's `party`.
        """
        turn, revision = self._ready()
        preview = self._preview(turn, revision, path, text, sheets)
        parts = (path and Path(path).name, text is not None and "homebrew", sheets and "sheets")
        title = f"take up {', '.join(str(part) for part in parts if part)}"
        stored = preview.edition.stored()
        outcome = preview.outcome._replace(state=preview.outcome.state | {"edition": stored.id})
        return self._record(turn, revision, title, _NOTHING, outcome, edition=stored)

    def _preview(
        self,
        turn: Turn,
        revision: int,
        path: str | PathLike[str] | None,
        text: str | None,
        sheets: object,
    ) -> Preview:
        old, entries = self._edition(turn), None if sheets is None else node_of(sheets, TYPED)
        new = preview.edited(old, None if path is None else Path(path), text, entries)
        return preview.preview(turn, revision, old, new, entries)


def _with_places(state: State, steps: Iterable[Node]) -> State:
    new = (step.fields()["new-place"].id() for step in steps if "new-place" in step.fields())
    return state | {"places": [*dict.fromkeys((*state["places"], *new))]}


def _is_replaced(line: Roller, names: Sequence[str], rule: str) -> bool:
    return line["rule"] == rule and ("" in names or line["who"] in names)


def _is_open_ended(step: Node) -> bool:
    return str(step.fields().optional("wait").value).lower().startswith("until something")


def _title(step: Node) -> str:
    """As in "start falling with metres 6 for Ada"."""
    given = ((key, item) for key, item in step.pairs().items() if item.value)
    return " ".join(f"{_SAID_AS.get(key, key)} {_spelt(item)}" for key, item in given)


def _spelt(node: Node) -> str:
    if isinstance(node.value, dict):
        return " ".join(f"{key} {_spelt(item)}" for key, item in node.value.items() if item.value)
    return ", ".join(map(_spelt, node.value)) if isinstance(node.value, list) else node.value or ""
