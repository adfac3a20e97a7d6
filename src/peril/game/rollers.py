"""Who rolls what at the table, and a world that stops for it."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import Any, cast

from msgspec import Struct
from msgspec.structs import replace

from peril.compiler.core.instances import NO_SOURCE
from peril.game.questions import Call, Question, Throw
from peril.language.procedures import GM_ROLLS
from peril.machine.backends.play import One, SeededHand
from peril.machine.backends.traces import Noted, Rolled
from peril.machine.ir import NOW, Note, Roll
from peril.machine.passes.known_rolls import Made
from peril.machine.terms import Slot
from peril.state.records import REROLL, Asked, Prompt
from peril.state.turns import DiceCounts, Roller
from peril.story import checks
from peril.story.grammar import capital
from peril.story.names import Names

PLAYERS_OWN = ("player", "player-all")
ROLLERS = ("peril", *PLAYERS_OWN, "secret")
AUTO = "auto"  # the answer that hands a roll back to Peril


class Rolling(Struct):
    """How this command's dice are to be had."""

    seed: int
    counts: DiceCounts  # of each stream's rolls so far
    rollers: Sequence[Roller]
    answers: Mapping[str, str]
    kept: Callable[[str], str | None]  # typed for this roll before an undo
    only_compared: Callable[[Roll], bool]
    seconds_in: Callable[[str], int]  # a typed length of time
    names: Names
    unasked: bool = False


class Rollers:
    """The table's settings, of which the last that fits a roll decides."""

    def __init__(self, lines: Sequence[Roller]) -> None:
        self._lines = lines
        self._numbers = {(line["who"], line["rule"]): n for n, line in enumerate(lines)}

    def of(self, who: str, rule: str = "", known: bool = True) -> str:
        """Asking for a roll would give a secret away, so only a setting for that rule does it."""
        last = max(self._numbers.get(key, -1) for key in product(("", who), ("", rule)))
        if last < 0:
            return "peril"
        line = self._lines[last]
        return line["roller"] if known or line["rule"] else "secret"


class Table(One):
    """An unanswered roll is made with stand-in dice, so that the instant can finish and everyone's
    question be put at once. Such a play is thrown away.
    """

    def __init__(self, rolling: Rolling, limit: int, stops: bool) -> None:
        super().__init__(self._throw)
        self.limit = limit
        self.questions: dict[str, Question] = {}
        self.pauses: list[Noted] = []
        self.throws: list[dict[str, Any]] = []  # more about each roll in the trace
        self.seeded = SeededHand(rolling.seed)
        for who, streams in rolling.counts.items():
            self.seeded.rolled.update({(who, *stream): n for stream, n in streams})
        self._rolling = rolling
        self._rollers = Rollers(rolling.rollers)
        self._stops = stops
        self._answered: set[tuple[str, ...]] = set()
        self._made: dict[tuple[str, ...], list[Made]] = {}
        self._may_ask = False
        self._default = 0  # the face of the answer that the next decision takes if none is given
        self._terms: Mapping[str, Any] = {}  # on which the next decision is asked
        self._last: Noted | None = None
        self._acted: Noted | None = None

    @property
    def counts(self) -> DiceCounts:
        counts: DiceCounts = {}
        for (who, *stream), n in sorted(self.seeded.rolled.items()):
            counts.setdefault(who, []).append((stream, n))
        return counts

    @property
    def settled(self) -> dict[tuple[str, ...], list[Made]]:
        """The rolls of each stream that has had an answer, up to its roller's open question."""
        return {stream: made for stream, made in self._made.items() if stream in self._answered}

    def roll(self, slot: Slot, roll: Roll, count: int, mark: int) -> None:
        self._default = self[slot]
        super().roll(slot, roll, count, mark)
        if count and roll.roller[0] not in self.questions:
            self._made.setdefault(roll.roller, []).append(Made(roll.pool, count, self[slot]))

    def shorten(self) -> None:
        def rolls() -> list[int]:
            return [id(e) for e in self.trace if isinstance(e, Rolled) and not e.roll.decision]

        throws = dict(zip(rolls(), self.throws, strict=True))
        super().shorten()
        self.throws = [throws[roll] for roll in rolls()]

    def note(self, note: Note, values: Sequence[Any]) -> None:
        if note.kind == "throw":
            (self._may_ask,) = values
            return
        if note.kind == "terms":
            self._terms = note.describe(values)
            return
        self._last = noted = Noted(self[NOW], note, values)
        if note.kind == "action":
            self._acted = noted
        if note.kind == "pause":
            self.pauses.append(noted)
            self.limit = self[NOW] if self._stops else self.limit
        elif note.kind != "prompt":
            self.keep(noted)

    def _throw(self, roll: Roll, count: int, mark: int) -> list[int]:
        shown = self.seeded(roll, 0 if roll.decision else count, mark)
        dice = roll.pool.describe(count, mark)
        nth = f"{roll.topic} {roll.day}" if roll.topic else self.seeded.rolled[roll.roller]
        key = "\n".join((*roll.roller, str(nth), str(self[NOW]), dice))
        if roll.decision:
            return [self._decide(roll, key)]
        about: dict[str, Any] = {"key": key}
        self.throws.append(about)
        rolling = self._rolling
        if not (rolling.rollers or key in rolling.answers):
            return shown
        last = self._last
        prompt = None
        if last and last.note.kind == "prompt":
            prompt = cast(Prompt, last.note.describe(last.values))
        who, rule = roll.roller
        about["roller"] = roller = self._rollers.of(who, rule, self._may_ask)
        if prompt and GM_ROLLS in rolling.names.pack.verbs[prompt["check"][-1] or ""].tags:
            about["roller"] = roller = "peril"
        throw = as_known = Throw(roll.pool, count, mark)
        if prompt:
            throw = replace(throw, goal=prompt["mark"], under=prompt["direction"] == "at-most")
            as_known = replace(throw, goal=prompt["known_mark"])
        answer = rolling.answers.get(key)
        if answer is None and (not who or roller not in ("player-all", prompt and "player")):
            return shown
        verdict_will_do = bool(prompt) and rolling.only_compared(roll)
        is_settled = verdict_will_do and as_known.is_settled and not rolling.names.is_blind(rule)
        if answer is None and is_settled:
            return shown
        answer = answer or rolling.kept(key) or None
        if answer is None and not rolling.unasked:
            question = Question(key, who, rule, self[NOW], self._for_the_gm(prompt, rule), dice)
            self._ask(
                replace(
                    question,
                    choices=("pass", "fail") * verdict_will_do,
                    plus=prompt["known_plus"] if prompt else 0,
                    span=throw.span,
                    reads=throw.reads,
                    purpose=self._purpose(prompt),
                    includes=checks.made_up_of(prompt, rolling.names) if prompt else "",
                )
            )
        if answer is None:
            return shown
        if answer != AUTO:
            about["typed"] = answer
            if re.fullmatch(rf"{REROLL} \d+", answer):
                shown = SeededHand(hash((rolling.seed, int(answer.split()[1]))))(roll, count, mark)
            else:
                self._answered.add(roll.roller)
                shown = throw.faces_for(answer, verdict_will_do)
        if prompt and roller in PLAYERS_OWN:
            agrees = as_known.passes(shown) == throw.passes(shown)
            purpose, plus = self._purpose(prompt), prompt["known_plus"]
            about["asked"] = Asked(purpose=purpose, plus=plus, agrees=agrees)
        return shown

    def _for_the_gm(self, prompt: Prompt | None, rule: str) -> str:
        names = self._rolling.names
        if not prompt:
            return "" if rule == NO_SOURCE.id else f"For {names.cause(rule)}."
        stakes = "" if prompt["for"] else names.wording(rule).stakes
        return f"{checks.asked_of_the_gm(prompt, names, self._action_for(prompt))} {stakes}".strip()

    def _purpose(self, prompt: Prompt | None) -> str:
        """The GM may have a player roll for a secret, which even the kind of check might betray."""
        if not (prompt and self._may_ask):
            return ""
        names, rule = self._rolling.names, prompt["rule"]
        is_open = rule in names.pack.verbs or names.is_innate(rule)
        known = prompt.get("known") or rule * is_open
        return capital(checks.name_of(prompt | {"rule": known}, names, self._action_for(prompt)))

    def _action_for(self, prompt: Prompt) -> str:
        """The action in which a medic is making the check, if they are."""
        if not (prompt["for"] and self._acted and self._acted.clock == self[NOW]):
            return ""
        acted = self._acted.note.describe(self._acted.values)
        is_theirs = (acted["actor"], acted["who"]) == (prompt["who"], prompt["for"])
        return str(acted["action"]) if is_theirs else ""

    def _decide(self, roll: Roll, key: str) -> int:
        assert roll.decision
        call, answer = Call(roll.decision, self._rolling.seconds_in), self._rolling.answers.get(key)
        (who, rule, _), terms, self._terms = roll.roller, self._terms, {}
        is_wanted = not terms.get("is_players") or self._rollers.of(who, rule) in PLAYERS_OWN
        if answer is None and is_wanted and not self._rolling.unasked:
            question, choices, *_ = roll.decision
            if among := terms.get("among"):
                choices = tuple(choice for choice in choices if choice in among.split(", "))
            default = call.answer_for(self._default)
            names = self._rolling.names
            text = f"{names.label(rule)}: " * (rule != NO_SOURCE.id) + names.text(question)
            asked = Question(key, who, rule, self[NOW], text, "", choices, default)
            self._ask(replace(asked, timed=roll.decision.timed))
        if answer is not None:
            self._answered.add(roll.roller)
        return self._default if answer is None or answer == AUTO else call.face_for(answer)

    def _ask(self, question: Question) -> None:
        """What a character rolls next may hang on this roll, so each is asked one thing."""
        self.questions.setdefault(question.who, question)
        self.limit = self[NOW]
