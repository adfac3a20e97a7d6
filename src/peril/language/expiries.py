"""When something that is given for a time ends, from a step's `for`, `until` and `every`.

`until` is read as a GM would type it, as in "DC 13 con save" or "a long rest".
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from peril.calendars.moments import read_moment
from peril.errors import PerilError, unknown
from peril.language import formulas
from peril.language.called_checks import called_for, check_step, checks_of, subjects_of
from peril.language.pack import Pack
from peril.language.procedures import Check
from peril.syntax.documents import Fields, Node, identifier
from peril.syntax.expressions.durations import format_time
from peril.syntax.expressions.syntax import Name, Number, Timed

ENDING_KEYS = ("for", "until", "every")
EACH_ROUND = "1 round"
# By the point of a turn at which each falls.
TURNS = {
    "end": "the end of their next turn",
    "start": "the start of their next turn",
    "source-end": "the end of the source's next turn",
}

# A comma parts two endings, unless a parameter of the save or its period comes after it.
_BETWEEN = re.compile(r",? or |;|, (?![\w-]+[ =:]*[-+]?\d|every|each|at )")
_FILLER = re.compile(
    r"\b(until|till|they|he|she|it|an?|the|their|its|his|her|next|finish(es|ed)?|completes?|takes?"
    r"|ma(kes?|de)|pass(es|ed)?|succe(eds?( on)?|ssful)|is|(?<=\w )ends|end of|after)\b"
)
_TURN = re.compile(
    r"(?:until )?(?:the )?(start|beginning|end) of "
    r"(?:(?:the )?(source|caster|attacker)['\u2019]?s? |(?:the|their|its|his|her|your) )?"
    r"(?:next )?turn"
)
_EACH_TURN = re.compile(r"(at )?(the )?end of (each|every) (of \w+ )?turns?|(each|every) turn")
_PERIOD = re.compile(r"\b(?:every|each) (.+)$")
_PAIR = re.compile(r"([\w-]+) ?= ?(\S+)")


class Save(Struct, frozen=True):
    """Any of the game's checks, made again and again until it is passed."""

    check: Check
    subject: str
    given: dict[str, str]
    every: str = EACH_ROUND

    def __str__(self) -> str:
        pairs = (f"{name}={value}" for name, value in self.given.items())
        return " ".join(filter(None, (self.subject, self.check.id, *pairs)))


class Expiry(Struct, frozen=True):
    """The endings of something that is given for a time. It ends at whichever comes first."""

    length: str = ""
    time: str = ""  # of day
    turn: str = ""  # a key of TURNS
    save: Save | None = None
    rests: tuple[str, ...] = ()

    @property
    def typed(self) -> dict[str, str]:
        """The keys of a step that give it again, spelt in one way however it was first typed."""
        untils = (self.time, TURNS.get(self.turn), str(self.save or ""), *self.rests)
        every = self.save.every if self.save and self.save.every != EACH_ROUND else ""
        keys = {"for": self.length, "until": " or ".join(filter(None, untils)), "every": every}
        return {key: text for key, text in keys.items() if text}


def refuse_negative(node: Node) -> None:
    if node.text().startswith("-"):
        raise node.error(f"'{node.text()}' cannot be negative here")


def read_expiry(pack: Pack, fields: Fields) -> Expiry:
    """The endings that a step gives. A step with none of the keys gives an empty expiry."""
    expiry = Expiry(_length(fields["for"]) if "for" in fields else "")
    for item in fields.optional("until").items():
        for phrase in _BETWEEN.split(" ".join(item.text().lower().split())):
            expiry = _with_ending(pack, expiry, Node(phrase, item.where))
    if "until" in fields and "until" not in expiry.typed:
        raise fields["until"].error(f"say until what, as in {_examples(pack)}")
    if "every" not in fields:
        return expiry
    if not expiry.save:
        raise fields["every"].error("'every' is how often a save is made, so name one in 'until'")
    return replace(expiry, save=replace(expiry.save, every=_length(fields["every"])))


def _length(node: Node) -> str:
    refuse_negative(node)
    if re.match(r"until\b|.*\b(turn|rest|save)$", node.text().lower()):
        raise node.error(f"'{node.text()}' is no length of time, so give it under 'until'")
    match tree := formulas.duration(node).tree:
        case Number():
            raise node.error(f"'{node.text()}' needs a unit, such as rounds, minutes or hours")
        case Timed(Number(amount)) if not amount:
            raise node.error(f"'{node.text()}' is no time at all")
    return str(tree)


def _with_ending(pack: Pack, expiry: Expiry, phrase: Node) -> Expiry:
    text = phrase.text()
    words = " ".join(_FILLER.sub("", text).split())
    if turn := _TURN.fullmatch(text):
        point = "end" if turn[1] == "end" else "start"
        if turn[2] and point == "start":
            raise phrase.error("for the start of the source's next turn, give it for 1 round")
        _refuse_another(phrase, expiry.turn, "turn")
        return replace(expiry, turn="source-end" if turn[2] else point)
    if rest := _rest_names(pack).get(identifier(words)):
        return replace(expiry, rests=(*dict.fromkeys((*expiry.rests, rest)),))
    if time := _time_of_day(words):
        _refuse_another(phrase, expiry.time, "time of day")
        return replace(expiry, time=time)
    save = _save(pack, phrase)
    _refuse_another(phrase, expiry.save, "save")
    return replace(expiry, save=save)


def _refuse_another(phrase: Node, earlier: object, what: str) -> None:
    if earlier:
        raise phrase.error(f"it can last until only one {what}, and '{phrase.text()}' is a second")


def _time_of_day(words: str) -> str:
    """The time that some words name, such as "14:00" or "dawn". It is blank if they name none."""
    with suppress(PerilError):
        if (moment := read_moment(None, words)).is_daily:
            return moment.time if isinstance(moment.time, str) else format_time(moment.time)
    return ""


def _rest_names(pack: Pack) -> dict[str, str]:
    """A rest also goes by its first word, as in "a short or long rest"."""
    found = {rest.partition("-")[0]: rest for rest in pack.rests}
    for rest in pack.rests:
        if wording := pack.wording.get(rest):
            found[identifier(_FILLER.sub("", wording.title.lower()))] = rest
    found |= dict.fromkeys(("rest", "any-rest"), next(iter(pack.rests), ""))
    return {name: rest for name, rest in found.items() if name} | {r: r for r in pack.rests}


def _save(pack: Pack, phrase: Node) -> Save:
    text, every = _EACH_TURN.sub("", phrase.text()), EACH_ROUND
    if period := _PERIOD.search(text):
        text, every = text[: period.start()], _length(Node(period[1].strip(), phrase.where))
    given = dict(_PAIR.findall(text))
    text = _PAIR.sub("", text)
    names = {name for check in checks_of(pack).values() for name in check.params}
    for name in sorted(names, key=len, reverse=True):
        number = re.compile(rf"\b{re.escape(name).replace('-', '- ?')}:? ?([-+]?\d+)\b")
        if found := number.search(text):
            given[name], text = found[1].removeprefix("+"), number.sub("", text, 1)
    words = re.sub(r"[(),]", " ", _FILLER.sub("", text)).split()
    check, subject = called_for(pack, _spelt_out(pack, words, phrase))
    check_step(pack, check, subject, given, phrase)
    ordered = {name: given[name] for name in sorted(given)}
    return Save(check, subject, ordered, every)


def _spelt_out(pack: Pack, words: list[str], phrase: Node) -> Node:
    """The words for a save, with ids in place of a check's other names and a stat's short one."""
    checks, text = checks_of(pack), " ".join(words)
    others = ((also, n) for n in checks if n in pack.wording for also in pack.wording[n].also)
    for also, name in sorted(others, key=lambda pair: -len(pair[0])):
        if also not in checks and also not in pack.stats:
            text = re.sub(rf"\b{re.escape(also)}\b", name, text)
    if not checks.keys() & {identifier(text), *text.split()}:
        subjects = {subject for check in checks.values() for subject in subjects_of(pack, check)}
        if identifier(text) not in subjects:
            raise _no_such_ending(pack, phrase, text)
    for name, check in checks.items():
        if name in text.split() and (short := identifier(text.replace(name, "", 1))):
            fitting = [each for each in subjects_of(pack, check) if each.startswith(short)]
            if len(fitting) == 1:
                return Node(f"{fitting[0]} {name}", phrase.where)
    return Node(text, phrase.where)


def _no_such_ending(pack: Pack, phrase: Node, words: str) -> PerilError:
    text = phrase.text()
    with suppress(PerilError):
        if not isinstance(formulas.duration(phrase).tree, Name | Number):
            return phrase.error(f"'{text}' is a length of time, so give it under 'for'")
    if "rest" in words.split() and not pack.rests:
        return phrase.error(f"this game has no rest to wait for; try {_examples(pack)}")
    if "rest" in words.split():
        return unknown("rest", words, (rest.replace("-", " ") for rest in pack.rests), phrase.where)
    known = [*_in_words(pack), *TURNS.values()]
    meant = TURNS["end"] if "turn" in words.split() else unknown("ending", words, known).meant
    hint = f"did you mean '{meant}'?" if meant else f"try {_examples(pack)}"
    return phrase.error(f"unknown ending '{text}'; {hint}")


def _in_words(pack: Pack) -> Iterator[str]:
    """Each check that could be the save, and then each rest."""
    for name, check in checks_of(pack).items():
        yield from [f"{subject} {name}" for subject in subjects_of(pack, check)] or [name]
    yield from (rest.replace("-", " ") for rest in pack.rests)


def _examples(pack: Pack) -> str:
    known = [*_in_words(pack)]
    some = dict.fromkeys((*known[:1], *known[len(known) - len(pack.rests) :], TURNS["end"]))
    return " or ".join(f"'{example}'" for example in some)
