"""The value or check that a GM means by words such as "con save" or "maximum HP"."""

from peril.errors import TYPED, PerilError, unknown
from peril.imports.entries import EntryReader
from peril.language.called_checks import called_for
from peril.language.pack import Pack
from peril.state.words import maximum_of
from peril.syntax.documents import Node, identifier, words_in


def expression_for(pack: Pack, words: str) -> str:
    """Whatever may head a column of a party's sheets will do for that value."""
    name = EntryReader(pack).meaning(words) or identifier(words)
    if name in pack.tracks and any(word.startswith("max") for word in words_in(words)):
        return maximum_of(name)
    if any(name in known for known in (pack.tracks, pack.stats, pack.formulas, pack.rules)):
        return name
    try:
        check, subject = called_for(pack, Node(words, TYPED))
    except PerilError:
        raise unknown("check or value", words, (*pack.tracks, *pack.stats)) from None
    return f"{check.id}({subject})"
