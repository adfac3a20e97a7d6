"""What is said of someone, and the sentence that it makes once it has its subject."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from peril.language.plans import Script
from peril.state.status import AnyStatus
from peril.state.turns import State
from peril.story.crowds import NO_CROWD, Crowd
from peril.story.grammar import capital, full_stop, listed, of_one
from peril.story.names import Names, names_at, names_of

PATIENT = "{patient}"  # stands in a phrase for those whom an action is done for
SELF = "{themselves}"  # and this for those who do it, where they are their own patients
_THEIR = "their "
_FEWEST_IN_A_PARTY = 3
_MOST_NAMED = 8


class Form(Enum):
    DOING = auto()  # "fall ill"
    THEIRS = auto()  # "tank runs dry"
    REMARK = auto()  # a pack's own sentence, which follows the name and a colon
    IMPERSONAL = auto()  # "The wind drops"


class Phrase(NamedTuple):
    form: Form
    clauses: tuple[str, ...]
    lead: str = ""  # such as "Over an hour, "


class Share(NamedTuple):
    """What is said of several together, and then of one of them: in clauses, or else in figures."""

    gist: Phrase
    clauses: tuple[str, ...]
    figures: str = ""


def phrase(text: str) -> Phrase:
    """From text as a pack's wording has it."""
    if text.startswith(_THEIR):
        return Phrase(Form.THEIRS, (text.removeprefix(_THEIR),))
    return Phrase(Form.DOING if text[:1].islower() else Form.IMPERSONAL, (text,))


def remark(text: str) -> Phrase:
    return Phrase(Form.REMARK, (text,))


class Cast(Struct, frozen=True):
    """Whom a story is about, and whom it is told to."""

    names: Names
    party: Sequence[str] = ()
    crowd: Crowd = NO_CROWD
    reader: str = ""  # the one who is "you"

    def at(self, state: State) -> "Cast":
        """With the places spelt as a game has them."""
        return replace(self, names=names_at(state, self.names.pack))

    def sentence(
        self,
        said: Phrase,
        who: Sequence[str],
        details: Sequence[str] = (),
        patients: Sequence[str] = (),
    ) -> str:
        """Where there is no name, it is about the party. The details follow a colon."""
        who = [*filter(None, who)]
        text = self._doing(who, said.clauses) if said.form is Form.DOING else listed(said.clauses)
        if said.form is Form.THEIRS:
            whose = "your" if who == [self.reader] else f"{self.called(who)}'s"
            text = f"{whose} {text.removeprefix('the ')}"
        elif said.form is Form.REMARK and who not in ([], [self.reader]):
            text = text if text.startswith(f"{who[0]} ") else f"{self.called(who)}: {text}"
        elif said.form is Form.IMPERSONAL and said.lead and text[1:2].islower():
            text = text[0].lower() + text[1:]
        text = said.lead + (text.replace(PATIENT, self.called(patients)) if any(patients) else text)
        text += f": {_in_series(details)}" if details else ""
        return full_stop(text if who and text.startswith(who[0]) else capital(text))

    def shared_out(self, gist: Phrase, shares: Sequence[tuple[Sequence[str], Share]]) -> str:
        """As in "Ada and Bo lose HP: Ada 3 and Bo 5"."""
        alike: dict[Share, list[str]] = {}
        for who, share in shares:
            alike.setdefault(share, []).extend(who)
        everyone = [name for who, _ in shares for name in who]
        if len(alike) == 1 and (same := shares[0][1].clauses):
            return self.sentence(gist._replace(clauses=(*gist.clauses, *same)), everyone)
        details = [
            self._doing(who, share.clauses)
            if share.clauses
            else f"{self.called(who)} {share.figures}"
            for share, who in alike.items()
        ]
        return self.sentence(gist, everyone, details)

    def _doing(self, who: Sequence[str], clauses: Sequence[str]) -> str:
        subject, is_plural = self._subject(who)
        said = listed(clauses if is_plural else [*map(of_one, clauses)])
        return f"{subject} {said.replace(SELF, 'yourself' if subject == 'you' else 'themselves')}"

    def called(self, who: Sequence[str]) -> str:
        return self._subject(who)[0]

    def _subject(self, who: Sequence[str]) -> tuple[str, bool]:
        if len(who) == 1:
            return ("you", True) if who[0] == self.reader else (who[0], False)
        if not who or len(who) == len(self.party) >= _FEWEST_IN_A_PARTY:
            return "everyone" if self.crowd else "the party", False
        if any(name in self.crowd for name in who):
            return self.crowd.phrase(who), True
        if len(who) > _MOST_NAMED:
            return f"{', '.join(who[:3])} and {len(who) - 3} others", True
        return listed(who), True


def _in_series(details: Sequence[str]) -> str:
    """Semicolons keep apart those that are lists themselves."""
    are_lists = any(" and " in each or ", " in each for each in details)
    return "; ".join(details) if are_lists else listed(details)


def cast_of(script: Script) -> Cast:
    groups = {sheet.name: sheet.group for sheet in script.party}
    return Cast(names_of(script), [*groups], Crowd.among(groups))


def cast_in(status: AnyStatus, names: Names, reader: str = "") -> Cast:
    return Cast(names, [*status["characters"]], Crowd.of(status["characters"]), reader)
