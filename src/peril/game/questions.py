"""What the table is asked, and how a typed answer becomes the faces of dice."""

import re
from collections.abc import Callable
from fractions import Fraction

from msgspec import Struct

from peril.errors import TYPED, PerilError, unknown
from peril.machine.ir import Decision
from peril.state import status
from peril.syntax.dice import Pool
from peril.syntax.documents import Node
from peril.syntax.expressions.durations import format_duration

TYPINGS = ("dice", "totals")
_VERDICTS = {"pass": True, "passed": True, "fail": False, "failed": False}
_MOST_EXPLODED = 200  # on one die, so that a silly total is refused at once


class Misread(PerilError):
    """A result that the dice cannot show. It speaks of the dice alone, so players may read it."""


class Question(Struct, frozen=True):
    key: str  # names this one roll for good
    who: str
    rule: str
    clock: int
    text: str
    dice: str = ""  # none for a decision
    choices: tuple[str, ...] = ()  # a decision's answers, or pass and fail if those will do
    default: str = ""
    plus: int = 0  # what is added to the dice, as far as the character knows
    span: tuple[int, ...] = ()  # the least and the most that the dice can come to, if they end
    timed: bool = False  # a decision whose answer is a length of time
    reads: status.Reading = "dice"
    purpose: str = ""  # what a player is told that it is for
    includes: str = ""  # how `plus` is made up, if Peril has rolled some of it

    def to_dict(self) -> status.Question:
        asked = status.Question(
            key=self.key,
            who=self.who,
            rule=self.rule,
            clock=self.clock,
            text=self.text,
            dice=self.dice,
            purpose=self.purpose,
            choices=[*self.choices],
            default=self.default,
            plus=self.plus,
            span=[*self.span],
            timed=self.timed,
            wants="dice",
            reads=self.reads,
        )
        return asked | {"includes": self.includes} if self.includes else asked


def wanted(question: status.Question, typing: str) -> status.Question:
    """The question, with whether a lone number is taken as the dice or as the total."""
    return question | {"wants": "total" if question["plus"] and typing == "totals" else "dice"}


def as_dice(question: status.Question, answer: str, by_player: bool) -> str:
    """What the dice showed, from whatever was typed. "total 15" and "die 11" say which they are."""
    if by_player and not question["dice"]:
        raise PerilError("that is the GM's call")
    if by_player and not re.fullmatch(r"auto|(total|dic?e)?[-\d ,+]+", answer):
        raise Misread("type the number that you rolled; only the GM can say pass or fail")
    said = re.fullmatch(r"(total|dic?e)? ?(-?\d{1,6})", answer)
    if not (said and question["dice"]):
        return answer
    if (said[1] or question["wants"]) != "total":
        return said[2]
    shown = int(said[2]) - question["plus"]
    low, high = question["span"] or (shown, shown)
    if not low <= shown <= high:
        added = f"with {question['plus']:+} added, {question['dice']} comes to"
        raise Misread(
            f"{added} {low + question['plus']} to {high + question['plus']}, not {said[2]}"
        )
    return str(shown)


class Call(Struct, frozen=True):
    """A decision of the GM's, whose answers are faces to the machine."""

    decision: Decision
    seconds_in: Callable[[str], int]

    def answer_for(self, face: int) -> str:
        if self.decision.answers:
            return self.decision.answers[face - 1]
        return format_duration(face) if self.decision.timed else f"{face / self.decision.bottom:g}"

    def face_for(self, answer: str) -> int:
        if answers := self.decision.answers:
            return answers.index(Node(answer, TYPED).choice("answer", answers)) + 1
        if self.decision.timed:
            return self.seconds_in(answer)
        decimals = r"(\.\d\d?)?" * (self.decision.bottom > 1)
        if not re.fullmatch(rf"[-+]?\d{{1,9}}{decimals}", answer):
            raise PerilError(f"this takes a {'whole ' * (not decimals)}number, not '{answer}'")
        return int(Fraction(answer) * self.decision.bottom)


class Throw(Struct, frozen=True):
    """Some dice, and for a check what they must show."""

    pool: Pool
    count: int
    mark: int
    goal: int | None = None
    under: bool = False

    def extreme(self, passing: bool) -> list[int]:
        faces = self.pool.faces(self.mark)
        top = max(faces[-1], self.mark + 1, self.goal or 0) if self.pool.explodes else faces[-1]
        return [faces[0] if passing == self.under else top] * self.count

    def passes(self, shown: list[int]) -> bool:
        total, goal = self.pool.total(shown, self.mark), self.goal or 0
        return total <= goal if self.under else total >= goal

    @property
    def span(self) -> tuple[int, ...]:
        totals = [self.pool.total([f] * self.count, self.mark) for f in self.pool.faces(self.mark)]
        return () if self.pool.explodes else (min(totals), max(totals))

    @property
    def reads(self) -> status.Reading:
        if self.pool.counts:
            return "successes"
        return "die" if 1 in (self.count, abs(self.pool.keep)) else "dice"

    @property
    def is_settled(self) -> bool:
        return self.passes(self.extreme(True)) == self.passes(self.extreme(False))

    def faces_for(self, answer: str, verdict_will_do: bool) -> list[int]:
        """From each die's face, one total, or pass or fail."""
        dice = self.pool.describe(self.count, self.mark)
        if answer in _VERDICTS:
            if not verdict_will_do:
                raise Misread(f"the number on {dice} matters here, so '{answer}' is not enough")
            return self.extreme(_VERDICTS[answer])
        if re.fullmatch(r"[-\d ,+]+", answer) and "-" in answer:
            raise Misread(f"{dice} cannot show {answer}")
        if not re.fullmatch(r"\d{1,6}([ ,+]+\d{1,6})*", answer):
            known = ("a number", *(("pass", "fail") * verdict_will_do))
            raise Misread(unknown("result", answer, known).cause)
        numbers = re.findall(r"\d+", answer)
        if len(numbers) == self.count:
            return [self._face(number, dice) for number in numbers]
        if len(numbers) > 1:
            raise Misread(f"{dice} has {self.count} dice, not {len(numbers)}")
        if (shown := self._adding_up_to(int(numbers[0]))) is None:
            raise Misread(f"{dice} cannot come to {answer}")
        return shown

    def _face(self, number: str, dice: str) -> int:
        """A die with no zero reads 0 or 00 as its highest face."""
        faces, face = self.pool.faces(self.mark), int(number)
        if face == 0 and faces[0] == 1 and faces[-1] in (10, 100):
            return faces[-1]
        if face in faces or (self.pool.explodes and face > faces[-1]):
            return face
        raise Misread(f"{dice} cannot show {number}")

    def _adding_up_to(self, total: int) -> list[int] | None:
        pool, faces = self.pool, self.pool.faces(self.mark)
        if pool.explodes:
            faces = range(faces[0], max(faces[-1], min(total, _MOST_EXPLODED), self.mark) + 1)
        by_worth = {pool.worth(face, self.mark): face for face in faces}
        ways: dict[int, list[int]] = {0: []}
        for _ in range(min(abs(pool.keep) or self.count, self.count)):
            ways = {
                so_far + worth: [*shown, face]
                for so_far, shown in ways.items()
                for worth, face in by_worth.items()
                if so_far + worth <= total
            }
        if (shown := ways.get(total)) is None:
            return None
        dropped = min(shown) if pool.keep > 0 else max(shown)
        return [*shown, *[dropped] * (self.count - len(shown))]
