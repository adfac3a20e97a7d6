"""A command in a fight. Passing the turn on is several plays, and a question may come in any."""

from typing import cast

from peril.errors import TYPED, PerilError
from peril.game.commands import NOTHING
from peril.game.editions import Edition
from peril.game.fights import timers
from peril.game.fights.orders import is_out
from peril.game.kept_translation import with_plan
from peril.game.outcomes import Outcome, said
from peril.language.plan_steps import Wait
from peril.state.fights import Combatant, Edge, Falls, Fight, TurnOrder
from peril.state.records import Answered, Record
from peril.state.status import PutAside, Status
from peril.state.turns import Command, State
from peril.story.fights import advice_on, order_of
from peril.syntax.documents import node_of, packed

_LONGEST_WAIT = 10  # rounds; any longer, and the fight is taken to be over
_OWN_ROLL, _DIE = "initiative-roll", "initiative-die"


def carry_out(edition: Edition, status: Status, state: State, command: Command) -> Outcome:
    """Any command at all, given the `status` that goes with its state."""
    if "fight" not in state and "fight" not in command:
        return edition.carry_out(state, command)
    play = _Play(edition, status, state, command)
    match command.get("fight"):
        case None:
            return play.during_a_turn()
        case _ if "next_up" in state.get("fight", {}):
            return play.turn_on()
        case {"verb": "join", "who": dict(joining)}:
            return play.join(joining)
        case {"verb": "leave", "who": dict(leaving)}:
            return play.leave([*leaving])
        case {"verb": "end"}:
            return play.end(_step(wait="0 seconds"))
    return play.turn_on()


def with_turns(edition: Edition, status: Status, state: State) -> Status:
    """The status, with the order of turns if there is a fight, and without it if not."""
    status = status.copy()
    status.pop("fight", None)
    if fight := state.get("fight"):
        status["fight"] = TurnOrder(
            order=fight["order"], round=fight["round"], whose=fight["whose"]
        )
        status["due"] = timers.due_in_turns(status, state, edition.length_of_a_round(state))
    return status


def _step(**step: object) -> list[object]:
    return [packed(node_of(step, TYPED))]


def _after(fight: Fight) -> Fight:
    """Once what was next up has been played."""
    fight = fight.copy()
    match fight.pop("next_up"):
        case "start":
            return fight
        case "round":
            return fight | {"next_up": "start"}
    names = [each["name"] for each in fight["order"]]
    following = (names.index(fight["whose"]) + 1) % len(names)
    fight |= {"whose": names[following], "just_set": []}
    return fight | {"next_up": "start" if following else "round"}


class _Play:
    def __init__(self, edition: Edition, status: Status, state: State, command: Command) -> None:
        self._edition, self._command = edition, command
        self._state, self._status = state, status
        self._round = edition.length_of_a_round(state)
        self._records: list[Record] = []
        self._is_played = False

    @property
    def _fight(self) -> Fight:
        return self._state["fight"]

    def during_a_turn(self) -> Outcome:
        """A wait goes by the clock, and comes round to the same turn.

        How long a wait for a test lasts is known only once it has been played.
        """
        before, steps = self._state, self._command["steps"]
        longest = _LONGEST_WAIT * self._round
        plan = with_plan(self._edition.script, steps).plan if self._command.get("is_wait") else ()
        is_fixed = any(isinstance(step, Wait) and not step.awaited for step in plan)
        if not is_fixed or self._edition.length_of(before, steps) <= longest:
            outcome = self._edition.carry_out(before, self._command)
            if outcome.state["clock"] - before["clock"] <= longest:
                noted = self._noted(before, outcome.state)
                return self._with_advice(outcome)._replace(state=noted)
        self._records.append(said(before, "fight", "The fight is over"))
        return self.end(steps)

    def _with_advice(self, outcome: Outcome) -> Outcome:
        advice = advice_on(outcome.records, self._fight["whose"], self._edition.cast.names)
        told = [said(outcome.state, "fight", text) for text in advice]
        return outcome._replace(records=outcome.records + told)

    def _noted(self, before: State, after: State) -> State:
        after = timers.with_new_timers(before, after)
        rounds = (after["clock"] - after["fight"]["began"]) // self._round
        return after | {"fight": after["fight"] | {"round": rounds + 1}}

    def end(self, steps: list[object]) -> Outcome:
        state = timers.back_on_the_clock(self._state, self._round)
        del state["fight"]
        outcome = self._edition.carry_out(state, self._command | {"steps": steps})
        if "clock" not in outcome.status:
            return outcome._replace(state=self._state)
        return outcome._replace(records=self._records + outcome.records)

    def join(self, joining: dict[str, str]) -> Outcome:
        rolls = self._rolled({n: typed for n, typed in joining.items() if not typed[:1].isdigit()})
        counts = joining | {name: str(roll["answer"]) for name, roll in rolls.items()}
        new = [Combatant(name=n, count=float(count), has_left=False) for n, count in counts.items()]
        fight = self._state.get("fight")
        staying = [each for each in fight["order"] if each["name"] not in joining] if fight else []
        order = sorted([*staying, *new], key=lambda each: -each["count"])
        told = said(self._state, "fight", f"Initiative: {order_of(order)}")
        told["dice"] = [dice for roll in rolls.values() for dice in roll["dice"]]
        self._records.append(told)
        if fight:
            self._change(fight | {"order": order})
            return self._outcome()
        first, now = order[0]["name"], self._state["clock"]
        fight = Fight(order=order, round=1, whose=first, began=now, set_in={}, just_set=[])
        self._change(fight | {"next_up": "start"})
        return self.turn_on()

    def _rolled(self, bonuses: dict[str, str]) -> dict[str, Answered]:
        """A character with no bonus given rolls their own. The GM's turns borrow someone's dice."""
        if not bonuses:
            return {}
        if _OWN_ROLL not in self._edition.pack.formulas:
            first = next(iter(bonuses))
            raise PerilError(
                f"this game's rules have no roll for initiative, so give {first} a number"
            )
        party, steps = self._status["characters"], []
        for name, bonus in bonuses.items():
            is_own = name in party and not bonus
            roll = _OWN_ROLL if is_own else f"{_DIE} + ({bonus.lstrip('+') or 0})"
            steps += _step(ask=roll, who=name if name in party else next(iter(party)))
        outcome = self._edition.carry_out(self._state, self._command | NOTHING | {"steps": steps})
        self._state = outcome.state
        answers = (record for record in outcome.records if record["kind"] == "answer")
        return dict(zip(bonuses, answers, strict=True))

    def leave(self, leaving: list[str]) -> Outcome:
        order = [
            each | {"has_left": True} if each["name"] in leaving else each
            for each in self._fight["order"]
        ]
        self._change(self._fight | {"order": order})
        return self.turn_on() if self._fight["whose"] in leaving else self._outcome()

    def turn_on(self) -> Outcome:
        """To the start of the next turn that someone can take, or as far as a question."""
        for _ in self._fight["order"]:
            self._change(self._fight | {"next_up": self._fight.get("next_up", "end")})
            while "next_up" in self._fight:
                if asking := self._step_on():
                    return asking
            if not self._is_passed_over(self._fight["whose"]):
                break
        return self._outcome()

    def _step_on(self) -> Outcome | None:
        point = self._fight["next_up"]
        if point == "round":
            asking = self._played(timers.held_back(self._state, self._round), "1 round")
        else:
            asking = self._at(point)
        if not asking:
            self._change(_after(self._fight))
        return asking

    def _is_passed_over(self, name: str) -> bool:
        has_left = any(each["has_left"] for each in self._fight["order"] if each["name"] == name)
        return has_left or is_out(name, self._status, self._edition.cast.names)

    def _at(self, edge: Edge) -> Outcome | None:
        point = Falls(whose=self._fight["whose"], edge=edge)
        state = timers.brought_nearer(self._state, point, self._round)
        is_unmoved = state["characters"] == self._state["characters"]
        return None if is_unmoved else self._played(state, "0 seconds")

    def _played(self, state: State, length: str) -> Outcome | None:
        """None if it was played. If it asks something, all of it is put aside."""
        is_instant = length == "0 seconds"
        command = self._command | {"steps": _step(wait=length), "stops": is_instant}
        outcome = self._edition.carry_out(state, command)
        if outcome.status["questions"]:
            return self._outcome(outcome)
        status = cast(Status, outcome.status)
        if self._is_played:
            status["stopped"] = self._status["stopped"] + status["stopped"]
            status["remedies"] = self._status["remedies"] + status["remedies"]
        self._state, self._status = self._noted(state, outcome.state), status
        self._records += self._with_advice(outcome).records
        self._is_played = True
        return None

    def _change(self, fight: Fight) -> None:
        self._state = self._state | {"fight": fight}

    def _outcome(self, asking: Outcome | None = None) -> Outcome:
        news = PutAside(questions=asking.status["questions"] if asking else [], wait_left=0)
        status = self._status | {"questions": news["questions"]} if self._is_played else news
        return Outcome(self._state, status, self._records, asking.settled if asking else {})
