"""The little English that sentences need: lists, plurals, and verbs that agree."""

import re
from collections.abc import Sequence

_NAMED = 3
_IRREGULAR = {"are": "is", "were": "was", "have": "has", "do": "does", "go": "goes"}
_UNCHANGING = ("can", "cannot", "could", "may", "might", "must", "will", "would", "is", "has")
_FIRST_VERB = re.compile(r"^((?:now|still|no longer|never|also|each|\w+ically) )?([a-z]+)")
_PLURAL = re.compile(r"\((e?s)\)")
_NUMBER = re.compile(r"\d[\d,.]*")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def full_stop(text: str) -> str:
    return text if text.rstrip("\"')").endswith((".", "!", "?")) else f"{text}."


def without_braces(text: str) -> str:
    """For a GM's own words in a note or in wording, where braces would be worked out."""
    return text.replace("{", "(").replace("}", ")")


def listed(items: Sequence[str], last: str = "and") -> str:
    """As in "Ada, Bo and Cy"."""
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if items[1:] else "".join(items)


def some_of(names: Sequence[str], between: str = ", ", most: int = 8) -> str:
    if len(names) <= most:
        return between.join(names)
    return f"{between.join(names[:_NAMED])} and {len(names) - _NAMED:,} more"


def with_article(title: str) -> str:
    if re.match(r"(the|an?) ", title):
        return title
    return f"{'an' if title[:1].lower() in 'aeiou' else 'a'} {title}"


def signed(amount: str) -> str:
    return amount if amount.startswith(("-", "+")) else f"+{amount}"


def people(many: int) -> str:
    return "1 person" if many == 1 else f"{many:,} people"


def counted(number: int, thing: str) -> str:
    return with_plurals(f"{number:,} {thing}(s)")


def plural(noun: str) -> str:
    """Of a group's name, which may be plural already."""
    if noun.endswith("man"):
        return f"{noun[:-2]}en"
    return noun if noun.endswith("s") or not noun[-1:].islower() else _with_s(noun)


def with_plurals(text: str) -> str:
    """Each "(s)" or "(es)" goes by the last number before it."""

    def ending(found: re.Match[str]) -> str:
        numbers = _NUMBER.findall(text, 0, found.start())
        return "" if numbers and numbers[-1].rstrip(".,") == "1" else found[1]

    return _PLURAL.sub(ending, text) if "s)" in text else text


def of_one(said: str) -> str:
    """What is said of several, as in "fall ill", as it is said of one."""
    return _FIRST_VERB.sub(
        lambda found: (found[1] or "").replace("each ", "") + _agreeing(found[2]), said
    )


def of_several(said: str) -> str:
    """What is said of one, as in "falls ill", as it is said of several."""
    return _FIRST_VERB.sub(lambda found: (found[1] or "") + _without_s(found[2]), said)


def _without_s(verb: str) -> str:
    if irregular := [several for several, one in _IRREGULAR.items() if one == verb]:
        return irregular[0]
    if verb.endswith(("ss", "us")):
        return verb
    return re.sub(r"(?<=ss|sh|ch|zz|.x)es$|s$", "", re.sub(r"(?<=\w\w)ies$", "y", verb))


def _agreeing(verb: str) -> str:
    if verb in _IRREGULAR or verb in _UNCHANGING:
        return _IRREGULAR.get(verb, verb)
    return _with_s(verb)


def _with_s(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return word + ("es" if word.endswith(("s", "sh", "ch", "x", "z")) else "s")
