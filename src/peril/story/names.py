"""A game's ids and values as people read them: by its pack's `wording`, or else from the id."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from peril.language.pack import Pack
from peril.language.plans import Script
from peril.language.procedures import BLIND
from peril.language.rules import VALUE
from peril.language.wording import Wording
from peril.state.records import Shown
from peril.state.status import Health
from peril.state.turns import State
from peril.state.words import plain_word
from peril.story.grammar import capital, listed, with_plurals

NOTHING = "none"  # as wording, says that there is nothing to say

_BLANK = Wording()
_REMEMBERED = 4_096
_OWN = {"title", "also", "group"}  # a tag has these for itself, and not for its rules
_INITIALS = re.compile(r"(?<![\w'])[b-df-hj-np-tv-xz]{2,3}\b")  # no word is without a vowel
_SHORTENED = {"ST", "MT", "FT", "DR", "MR", "MRS", "RD"}  # in a place's name, these are no initials
_HYPHEN = re.compile(r"(?<=[^\s-])-(?=\S)|(?<=--)-")  # in an id, as in "celsius--25"
_ID = re.compile(r"(?<![\w'./-])[a-z][a-z\d]*(?:-[a-z\d]+)*(?![\w'/-])")
_TYPED_OR_ID = re.compile(f"`[^`]*`|{_ID.pattern}")
_MEMBER = re.compile(r"\b([a-z][a-z\d-]*)\.(?!ya?ml\b)([a-z][a-z\d-]*)")
_VALUE = re.compile(r"\{([\w-]+)\}")


def spaced(name: str) -> str:
    """An id or a dotted path, in plain words. Signs and decimal points stay."""
    text = re.sub(r"\b\.(?=[a-z])", ": ", _HYPHEN.sub(" ", name))
    return _INITIALS.sub(lambda found: found[0].upper(), text)


def number(value: float) -> str:
    return f"{round(value, 2):,}".removesuffix(".0") if abs(value) >= 0.01 else f"{value:g}"


class Names:
    """`of` is the rule that a stage, part, parameter or gauge belongs to."""

    def __init__(self, pack: Pack, spellings: Iterable[tuple[str, str]] = ()) -> None:
        self.pack = pack
        self.spellings = dict(spellings)
        self.wording = cache(self._wording)
        self.title = cache(self._title)
        self.text = lru_cache(_REMEMBERED)(self._text)
        self.implied_by = cache(self._implied_by)

    def _wording(self, name: str, of: str = "") -> Wording:
        """What its own entry leaves out is taken from those of its rule's tags."""
        name, of, written = plain_word(name), plain_word(of), self.pack.wording
        own = written.get(name, _BLANK)
        if of:
            nearer = [written.get(f"{owner}.{name}") for owner in (of, *self._tags(of))]
            nearer += map(written.get, self._templates_of(name, of))
            return _merged([*nearer, Wording(own.title) if name in self.pack.rules else own])
        blanks = {key: getattr(_BLANK, key) for key in _OWN}
        shared = (written[tag]._replace(**blanks) for tag in self._tags(name) if tag in written)
        return _merged([own, *shared])

    def _templates_of(self, stage: str, rule: str) -> list[str]:
        """A numbered stage has no name to be worded by, so it takes its templates' wording."""
        stages = (
            self.pack.rules[rule].stages if stage.isdecimal() and rule in self.pack.rules else {}
        )
        tags = stages[stage].tags if stage in stages else ()
        return [tag for tag in tags if tag in self.pack.reader.templates]

    def _tags(self, name: str) -> tuple[str, ...]:
        thing = self.pack.rules.outlines.get(name) or self.pack.verbs.get(name)
        return thing.tags if thing else ()

    def _title(self, name: str, of: str = "") -> str:
        """As it reads in the middle of a sentence."""
        if title := self.wording(name, of).title:
            return title
        condition, _, value = name.rpartition(" ")
        if value.isdecimal() and self.is_valued(condition):
            return f"{self.title(condition)} {value}"
        stat, plain = self.pack.stats.get(name), spaced(plain_word(name))
        return in_capitals(plain) if stat and stat.on_sheet and not of else plain

    def label(self, name: str, of: str = "") -> str:
        """As it reads by itself, on a button or at the head of a line."""
        return capital(self.title(name, of))

    def place(self, name: str) -> str:
        """As it reads after "in" or "to". With no title, it is taken for a proper name."""
        plain = spaced(self.spellings.get(name, name))
        words = (w.lower() if w.rstrip(".") in _SHORTENED else w for w in plain.split())
        return self.wording(name).title or in_capitals(" ".join(words))

    def place_label(self, name: str) -> str:
        return capital(self.place(name).removeprefix("the "))

    def value(self, value: Shown) -> str:
        if value is None or isinstance(value, bool):
            return {None: "none", True: "yes", False: "no"}[value]
        return self.text(value) if isinstance(value, str) else number(value)

    def _text(self, text: str) -> str:
        """Text that rules or commands have made, with titles for the ids in it.

        An ordinary word stays as it is unless it is all that there is, and so does what is quoted.
        """
        words = text.split(", ")
        if all(word and plain_word(word) in self.pack.names for word in words):
            return listed([*map(self.title, words)])
        return _TYPED_OR_ID.sub(lambda found: self._in_text(found[0]), text)

    def formula(self, text: str) -> str:
        """What is made of ids alone, such as a command or an expression."""
        text = _MEMBER.sub(lambda found: self.member(*found.groups()), text)
        return _ID.sub(lambda found: self._in_text(found[0], is_id="-" in found[0]), text)

    def member(self, owner: str, name: str) -> str:
        """What is written as `hp.max` or `wind.kph`."""
        if owner in self.pack.tracks and name == "max":
            return f"maximum {self.title(owner)}"
        return f"{self.title(name, owner)} of {self.title(owner)}"

    def _in_text(self, word: str, is_id: bool = False) -> str:
        is_id = is_id or ("-" in word and (word in self.pack.names or word in self.pack.wording))
        return self.title(word) if is_id or word in self.pack.tracks else word

    def amount(self, name: str, value: Shown, of: str = "") -> str:
        """A track, parameter or gauge with its value, as in "12 HP" or "45 km/h"."""
        if said := self.filled(self.wording(name, of).reads, {"value": value}):
            return said
        title = self.title(name, of)
        if isinstance(value, bool):
            return title if value else f"not {title}"
        pair = title, self.value(value)
        return " ".join(reversed(pair) if name in self.pack.tracks and not of else pair)

    def rule(self, name: str, given: Mapping[str, Shown]) -> str:
        """A rule with its parameters, as in "a 45 km/h wind"."""
        if said := self.filled(self.wording(name).reads, given, name):
            return said
        if self.is_valued(name) and given.get(VALUE):
            return f"{self.title(name)} {given[VALUE]}"
        return self.title(name) + (f" ({self.parameters(name, given)})" if given else "")

    def parameters(self, rule: str, given: Mapping[str, Shown]) -> str:
        return ", ".join(self.amount(name, value, rule) for name, value in given.items())

    def cause(self, rule: str) -> str:
        return self.wording(rule).cause or self.title(rule)

    def is_affliction(self, rule: str) -> bool:
        """A name that is no rule's is one by which the players know an affliction."""
        outline = self.pack.rules.outlines.get(rule)
        return not outline or outline.is_affliction

    def is_final(self, rule: str) -> bool:
        outline = self.pack.rules.outlines.get(rule)
        return bool(outline and "final" in outline.switches)

    def is_dead(self, sheet: Health | None) -> bool:
        """Whether they have a final condition, whatever the game calls it."""
        return bool(sheet and any(map(self.is_final, sheet["conditions"])))

    def is_valued(self, rule: str) -> bool:
        outline = self.pack.rules.outlines.get(rule)
        return bool(outline and outline.kind == "condition" and self.pack.rules[rule].is_valued)

    def is_benign(self, rule: str) -> bool:
        return rule in self.pack.rules and "benign" in self.pack.rules.outlines[rule].switches

    def is_blind(self, name: str) -> bool:
        """Whether what its checks need is kept from the players."""
        return BLIND in self._tags(name)

    def is_innate(self, rule: str) -> bool:
        """Whether it runs on everyone from the start, and is no secret."""
        outline = self.pack.rules.outlines.get(rule)
        return bool(outline and outline.switches & {"always", "hidden"} == {"always"})

    def _implied_by(self, rule: str) -> frozenset[str]:
        """The conditions that come with a rule so surely that they go without saying."""
        rules, found = self.pack.rules, set[str]()
        is_telling = rule in rules and (
            rules.outlines[rule].kind == "condition" or self.wording(rule).begins
        )
        waiting = [rule] * bool(is_telling)
        while waiting:
            had = {has.text for has in rules[waiting.pop()].conditions} & rules.keys()
            new = {n for n in had - found if not rules.outlines[n].switches & {"alert", "final"}}
            new -= {*filter(self.is_valued, new)}  # the value is news
            found |= new
            waiting += new
        return frozenset(found - {rule})

    def filled(self, texts: Iterable[str], values: Mapping[str, Shown], rule: str = "") -> str:
        """The first of the texts for which there are all the values. `{name}` is the rule's."""
        known = {key: self.value(value) for key, value in values.items() if value is not None}
        known.setdefault("name", self.title(rule))
        fitting = (text for text in texts if known.keys() >= {*_VALUE.findall(text)})
        return with_plurals(_VALUE.sub(lambda found: known[found[1]], next(fitting, "")))


def blanks_in(text: str) -> list[str]:
    """The names in its braces."""
    return _VALUE.findall(text)


@lru_cache(maxsize=8)
def names_in(pack: Pack, *spellings: tuple[str, str]) -> Names:
    return Names(pack, spellings)


def names_of(script: Script) -> Names:
    return names_in(script.pack, *script.spellings.items())


def names_at(state: State, pack: Pack) -> Names:
    return names_in(pack, *state.get("spellings", {}).items())


def in_capitals(text: str) -> str:
    return " ".join(w if w in ("of", "the", "to", "and") else capital(w) for w in text.split())


def _merged(entries: Iterable[Wording | None]) -> Wording:
    columns = zip(*filter(None, entries), strict=True)
    return Wording._make(next(filter(None, column), column[0]) for column in columns)
