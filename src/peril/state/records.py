"""The records of a play: each thing that happened, as plain data. `kind` tells them apart.

`compiler/events/notes.py` makes them. A pair or a row is declared as a tuple, and is a list in the
data.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

# A rule's value as people see it. A length of time is text, and so are words, with commas between.
Shown: TypeAlias = int | float | str | bool | None
# A number that is a sum comes with its named parts, under its own key with "_parts" added.
Part: TypeAlias = tuple[str, Shown]
Parts: TypeAlias = list[Part]


ANSWER = "answer"  # the title of the command that answers questions
# How the answer begins that had a roll made again with fresh dice.
REROLL = "reroll"


class Asked(TypedDict):
    """A check that a player was asked for, as far as their character knows."""

    purpose: str
    plus: int
    agrees: bool  # they would work out the same verdict from the dice


class Dice(TypedDict):
    """One roll. It goes with the record that follows it."""

    who: str
    rule: str
    dice: str  # as in "2d6"
    faces: list[int]
    total: int
    key: NotRequired[str]  # in a game, it names this one roll for good
    roller: NotRequired[str]
    typed: NotRequired[str]  # the answer, if someone gave one
    asked: NotRequired[Asked]


_Common = TypedDict(
    "_Common",
    {
        "clock": int,
        "who": str,  # blank for the world
        "rule": str,
        "for": str,  # the patient, when a check is made for someone else
        "dice": list[Dice],
        "at": NotRequired[str],  # the place whose own rule it is; for an expectation, its line
        "known": NotRequired[str | None],  # in a game, the players' name for the rule
        "n": NotRequired[int],  # in a game, its number
    },
)


class _Aimed(_Common):
    direction: str
    target: Shown
    target_parts: NotRequired[Parts]
    plus: int | float
    plus_parts: NotRequired[Parts]


class Checked(_Aimed):
    kind: Literal["check"]
    check: list[str | None]  # its subject, if that is a word, and its kind
    roll: int
    passed: bool
    influences: dict[str, str | None]  # the rules behind each kind of effect
    results: dict[str, Shown]
    degree: NotRequired[str]  # of success, if its kind has degrees
    known_degree: NotRequired[str]  # in a game, as the player would work it out


class Regraded(_Common):
    """A rule has changed the degree of the check before it."""

    kind: Literal["regraded"]
    degree: str


class Rolled(_Common):
    """What a player is told of a check that they rolled."""

    kind: Literal["rolled"]
    purpose: str
    roll: int | None  # None if the GM gave a verdict instead
    plus: int
    are_successes: bool
    passed: bool | None
    degree: NotRequired[str]


class Aim(_Aimed):
    """What a check would need, if it were made now."""

    kind: Literal["aim"]
    question: str
    influences: dict[str, str | None]
    # The least and the most that dice add to `plus`, if it may have any. None if not known.
    dice_least: NotRequired[int | None]
    dice_most: NotRequired[int | None]
    chance: int | float | None  # as a percentage
    banned_by: str | None


class Prompt(_Aimed):
    """A check that is about to be rolled at the table. It is no part of the story."""

    kind: Literal["prompt"]
    check: list[str | None]
    mark: int  # what the dice must show
    known_plus: int
    known_mark: int
    influences: dict[str, str | None]
    rolled_in: NotRequired[int]  # the part of `plus` that Peril has rolled
    rolled_for: NotRequired[list[str | None]]  # the rules that give those dice


class Banned(_Common):
    kind: Literal["banned"]
    check: list[str | None]
    by: str


class TrackChange(_Common):
    kind: Literal["damage", "heal", "capped"]
    track: str
    change: int
    now: int
    by: NotRequired[str | None]  # the rules that cap it


class Locked(_Common):
    kind: Literal["locked"]
    track: str
    by: str


class StatChange(_Common):
    kind: Literal["stat"]
    stat: str
    now: Shown
    now_parts: NotRequired[Parts]
    felt: NotRequired[Shown]  # with all that affects it
    felt_parts: NotRequired[Parts]


class ValueChange(_Common):
    """Of a rule's variable."""

    kind: Literal["value"]
    name: str
    was: Shown
    was_parts: NotRequired[Parts]
    now: Shown
    now_parts: NotRequired[Parts]
    routine: bool
    by: str  # the character who changed it, if it is not their own


class Transition(_Common):
    """A rule begins, ends or enters a stage, or exposure to it ends."""

    kind: Literal["start", "stage", "stop", "end"]
    name: str
    of: str  # the kind of rule
    given: dict[str, Shown]
    named: NotRequired[str | None]  # only in what a game of format 2 recorded
    final: NotRequired[bool]  # it is the end of the character
    was: NotRequired[str | None]  # for players, of a sign: what they knew the rule as until now
    by_hand: NotRequired[bool]  # for players: it came with no move, whatever the instant holds
    calls: NotRequired[dict[str, Shown]]  # the GM's to give, and left at their defaults


class Retuned(_Common):
    kind: Literal["retune"]
    given: dict[str, Shown]


class Prevented(_Common):
    kind: Literal["prevented"]
    by: str


class Shows(_Common):
    kind: Literal["shows"]
    name: str
    was: NotRequired[str | None]


class Moved(_Common):
    kind: Literal["move"]
    place: str | None


class Acted(_Common):
    kind: Literal["action", "skipped"]
    action: str
    actor: str
    banned_by: NotRequired[str | None]
    secret: NotRequired[bool]
    outside: NotRequired[bool]  # it is done by someone outside the party
    own: NotRequired[bool]  # the actor is known to do it, and does not stand in for nobody
    telling: NotRequired[bool]  # that it is skipped would tell whether there is an affliction


class TableRow(_Common):
    kind: Literal["table"]
    key: str
    result: Shown
    result_parts: NotRequired[Parts]


class Answered(_Common):
    """The GM's decision, or the value of what a step asked."""

    kind: Literal["decision", "answer"]
    question: str
    answer: Shown
    answer_parts: NotRequired[Parts]


class Expectation(_Common):
    kind: Literal["expectation"]
    question: str
    answer: Shown
    answer_parts: NotRequired[Parts]
    expected: str
    agrees: bool


class Said(_Common):
    """A `pause` is why a wait ends early. The last four kinds are a game's own."""

    kind: Literal["note", "refused", "pause", "command", "unchanged", "fight", "party"]
    text: list[Shown]
    terms: NotRequired[dict[str, Shown]]  # of what is given for a time
    reads: NotRequired[str]  # a command in words, where its text reads badly
    aloud: NotRequired[bool]  # all the players hear it
    routine: NotRequired[bool]  # a note that journals leave out
    # For a pause that is for no text of the rule's: the kind of rule that has begun, or "sign".
    of: NotRequired[str]
    name: NotRequired[str]


Record: TypeAlias = (
    Checked
    | Regraded
    | Rolled
    | Aim
    | Banned
    | TrackChange
    | Locked
    | StatChange
    | ValueChange
    | Transition
    | Retuned
    | Prevented
    | Shows
    | Moved
    | Acted
    | TableRow
    | Answered
    | Expectation
    | Said
)


class Maximum(_Common):
    kind: Literal["maximum"]
    track: str
    maximum: int


class Valued(_Common):
    """The value of a condition, which is 0 if they do not have it."""

    kind: Literal["valued"]
    name: str
    value: int


class Whereabouts(_Common):
    kind: Literal["whereabouts"]
    place: str | None


class Running(_Common):
    """A rule, a stage or a part. Its `rule` is the one that it belongs to."""

    kind: Literal["running"]
    label: str
    of: str
    hidden: bool
    listed: bool  # among the character's conditions
    held_by: list[str | None]  # None for each rule that might hold it, and does not
    known_as: str | None
    gauges: dict[str, Shown]
    effects: list[tuple[str, str, str, Shown]]  # kind, how it combines, selector and size
    stands_for: dict[str, str | None]  # the words in each variable that those selectors name


# How things stand when a play ends. These are no part of the story.
Present: TypeAlias = Maximum | Valued | Whereabouts | Running
