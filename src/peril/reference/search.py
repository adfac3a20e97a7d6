"""Finding things by everyday words: stems, words for the same thing, beginnings and small typos."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple, TypeVar

from peril.reference.entries import Entry
from peril.story.names import Names
from peril.syntax.documents import words_in

T = TypeVar("T")

_SMALL_WORDS = {"a", "an", "and", "by", "for", "from", "in", "of", "on", "the", "to", "with"}
_ENDINGS = re.compile(
    r"(?<=\w{3})(?:ations?|ation|ness|ings?|(?<=\w{4})ions?|ous|ies|ied|ed|es|(?<![su])s|y)$"
)
_LIKE_ENOUGH = 0.8
_SHORTEST_TYPO = 4
# How far a word counts, by how it was found.
_SAME, _OTHER_ENDING, _BEGINNING, _SYNONYM, _TYPO = 1.0, 0.8, 0.7, 0.55, 0.5


class Description(NamedTuple):
    """The texts by which something is found."""

    id: str
    title: str
    about: str
    aliases: str = ""
    kinds: str = ""
    aliases_of_kinds: str = ""

    def weighted(self) -> list[tuple[float, str]]:
        """Each text with how far a word of it counts, the least first.

        A word for a whole kind, such as "disease", means its members before what is named for it.
        """
        names = f"{self.id} {self.aliases}"
        texts = (self.about, self.aliases_of_kinds, names, self.title, self.kinds)
        return [*zip((2.0, 7.5, 8.0, 8.5, 9.0), texts, strict=True)]


_FAINT = 1.2  # A description that only has a word like the one typed is no match.


def describe(names: Names, entry: Entry) -> Description:
    written = names.pack.wording
    tags = [text for tag in entry.tags for text in (tag, names.title(tag))]
    shared = [word for tag in entry.tags if tag in written for word in written[tag].also]
    aliases = names.wording(entry.id).also
    kinds = (entry.kind, entry.group, *tags)
    return Description(
        entry.id, entry.title, entry.about, " ".join(aliases), " ".join(kinds), " ".join(shared)
    )


def ranked(typed: str, things: Mapping[T, Description]) -> list[T]:
    """The things that answer to every typed word, best first. Equals keep their order."""
    if not (words := _words(typed)):
        return [] if typed.strip() else [*things]
    indexes = {thing: _index(description) for thing, description in things.items()}
    known = {word for index in indexes.values() for word in index}
    readings = [_readings(word, known) for word in words]
    scores = {}
    for thing, index in indexes.items():
        each = [
            max((index[w] * fit for w, fit in r.items() if w in index), default=0) for r in readings
        ]
        if min(each) > _FAINT:
            title = _words(things[thing].title)
            is_whole = [*map(_stem, title)] == [*map(_stem, words)]
            # Of two titles that have the word, the shorter is more nearly what was meant.
            scores[thing] = sum(each) * (1 + is_whole) - len(title) / 100
    # Whoever types a whole id means just that.
    named = {thing for thing in scores if "-" in typed and things[thing].id == typed}
    return sorted(scores, key=lambda thing: (thing not in named, -scores[thing]))


def _readings(word: str, known: Iterable[str]) -> dict[str, float]:
    """The known words that a typed one may stand for, and how well."""
    stem, synonyms = _stem(word), _synonyms()
    stems = {each: _stem(each) for each in known}
    meant = {stem: _OTHER_ENDING}
    is_known = stem in synonyms or any(
        each.startswith(word) or s == stem for each, s in stems.items()
    )
    if not is_known and len(word) >= _SHORTEST_TYPO:
        alike = [each for each in (*stems, *synonyms) if each[0] == word[0]]
        meant = {_stem(each): _TYPO for each in get_close_matches(word, alike, 3, _LIKE_ENOUGH)}
    fits: dict[str, float] = {}
    for reading, fit in meant.items():
        for place, other in enumerate(synonyms.get(reading, ())):
            fits.setdefault(other, (_SAME if is_known else fit) * _SYNONYM * 0.98**place)
    fits |= meant
    found = {
        each: max(fits.get(s, 0), _BEGINNING * each.startswith(word)) for each, s in stems.items()
    }
    return {each: _SAME if each == word else fit for each, fit in found.items() if fit}


@lru_cache(maxsize=4096)
def _index(description: Description) -> dict[str, float]:
    return {word: weight for weight, text in description.weighted() for word in _words(text)}


def _words(text: str) -> list[str]:
    words = words_in(text)
    return [word for word in words if word not in _SMALL_WORDS] or words


@lru_cache(maxsize=16_384)
def _stem(word: str) -> str:
    """A stem that is the same for "starve", "starving" and "starvation". It need not be a word."""
    return re.sub(r"(?<=\w{3})e$|(?<=\w\w(\w))\1$", "", _ENDINGS.sub("", word))


@cache
def _synonyms() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for line in (files(__package__) / "synonyms.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            alike, _, broader = (part.split() for part in line.partition(">"))
            for word in alike:
                found.setdefault(_stem(word), []).extend(map(_stem, (*alike, *broader)))
    return found
