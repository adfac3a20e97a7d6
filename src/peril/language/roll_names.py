"""From a GM's words for some rolls, such as "Strength and Dexterity saves", to their selector."""

import re
from functools import lru_cache

from peril.errors import unknown
from peril.language.called_checks import checks_of, subjects_of
from peril.language.pack import Pack
from peril.syntax.documents import Node, words_in

_SMALL_WORDS = {"a", "an", "the", "their", "against", "vs", "versus", "involving", "with", "made"}
_EVERYTHING = ("all", "all rolls", "everything", "rolls")


def selector_for(pack: Pack, rolls: str, node: Node) -> str:
    """The selector for some rolls.

    In "Strength and Dexterity saves", the last word serves for both.
    """
    phrases, checks = _phrases(pack), checks_of(pack)
    if whole := phrases.get(singular(rolls)):
        return whole
    parts = [singular(part).split() for part in re.split(r",? (?:and|or) |, ?", rolls)]
    last = _tags(pack, parts[-1], node)
    noun = parts[-1][-1:] if parts[-1][1:] and phrases.get(parts[-1][-1]) in checks else []
    found = []
    for words in parts[:-1]:
        tags = _tags(pack, words, node)
        found.append(_tags(pack, words + noun, node) if checks.keys().isdisjoint(tags) else tags)
    nouns_first = (sorted(tags, key=lambda tag: tag not in checks) for tags in (*found, last))
    joined = (" and ".join(_operand(tag, bool(tags[1:])) for tag in tags) for tags in nouns_first)
    return ", ".join(dict.fromkeys(joined))


def _operand(selector: str, is_narrowed: bool) -> str:
    """A selector as one side of an `and`.

    A tag such as d20-test is quoted, or it would be a roll.
    """
    if " " not in selector:
        return f"'{selector}'" if re.match(r"d?\d", selector) else selector
    return f"({selector.replace(', ', ' or ')})" if is_narrowed else selector


def _tags(pack: Pack, words: list[str], node: Node) -> list[str]:
    """The tags that some words name. The longest phrase that the game knows is taken first."""
    phrases, tags = _phrases(pack), list[str]()
    while words:
        sizes = range(len(words), 0, -1)
        size = next((n for n in sizes if " ".join(words[:n]) in phrases), 0)
        if size and (words[size:] == [] or words[:size] != ["all"]):
            tags += [phrases[" ".join(words[:size])]] * (not tags or words[:size] != ["roll"])
        elif stat := next((s for s in pack.stats if singular(s) == " ".join(words)), ""):
            raise node.error(f"'{stat}' is no roll; to change a stat, use 'add'")
        elif words[0] not in (*_SMALL_WORDS, "all"):
            raise unknown("kind of roll", words[0], phrases, node.where)
        words = words[size or 1 :]
    if not tags:
        raise node.error(f"say which rolls '{node.text()}' is for")
    return [*dict.fromkeys(tags)]


def rolls_in(pack: Pack) -> list[str]:
    """The tags that a check has of itself: its kind, its own tags and its subject."""
    checks = checks_of(pack).values()
    own = (tag for check in checks for tag in (check.id, *check.tags))
    return [*dict.fromkeys((*own, *(s for check in checks for s in subjects_of(pack, check))))]


@lru_cache(maxsize=8)
def _phrases(pack: Pack) -> dict[str, str]:
    """The selector for each way of naming some rolls. Of two alike, the later counts."""
    subjects = [name for name in rolls_in(pack) if name in pack.stats]
    causes = (tag for name, rule in pack.rules.outlines.items() for tag in (name, *rule.tags))
    of_subjects = (tag for subject in subjects for tag in pack.stats[subject].tags)
    tags = dict.fromkeys((*causes, *pack.actions, *pack.tags, *of_subjects, *rolls_in(pack)))
    found = {s[:3]: s for kind in reversed(checks_of(pack)) for s in _abbreviable(pack, kind)}
    found |= {singular(name): "all" for name in _EVERYTHING}
    for name in checks_of(pack).keys() & pack.wording.keys():
        found |= {singular(also): name for also in pack.wording[name].also}
    found |= {singular(title_of(pack, tag)): tag for tag in tags}
    for key, entry in pack.document.fields().optional("wording").pairs().items():
        if isinstance(entry.value, dict) and (picks := entry.fields().text("picks")):
            found[singular(picks)] = key
            if " " in key:
                found |= {
                    singular(also.text()): key for also in entry.fields().optional("also").items()
                }
    return found | {singular(tag): tag for tag in tags}


def _abbreviable(pack: Pack, kind: str) -> list[str]:
    """The subjects of a kind of check that their first three letters tell apart."""
    subjects = subjects_of(pack, checks_of(pack)[kind])
    return [s for s in subjects if sum(other.startswith(s[:3]) for other in subjects) == 1]


def title_of(pack: Pack, name: str) -> str:
    return pack.wording[name].title or name if name in pack.wording else name


def singular(text: str) -> str:
    """A phrase in lower case and without hyphens, with each word in the singular."""
    words = words_in(text)
    return " ".join(
        re.sub(r"ies$", "y", re.sub(r"(?<=us)es$|(?<![sui])(?<!ie)s$", "", w)) for w in words
    )
