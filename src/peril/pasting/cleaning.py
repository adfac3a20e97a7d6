"""Text as it arrives from a PDF, a website, a note or Foundry, made plain. Lines are kept."""

import re
import unicodedata
from collections.abc import Collection

from markdown_it import MarkdownIt

from peril.imports.foundry.inline_rolls import without_inline_rolls
from peril.imports.html_text import WITHIN_A_LINE, text_of

_MARKS = {
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2212", "-"),
    **dict.fromkeys("\u2018\u2019\u02bc", "'"),
    **dict.fromkeys("\u201c\u201d", '"'),
    **dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff", ""),
}
_MARKDOWN = MarkdownIt("zero", {"html": True}).enable(
    ["emphasis", "link", "image", "backticks", "escape", "entity", "html_inline"]
)
# Markdown's blocks are not parsed, since a column may break just before the "+ 3" of a roll.
_LINE_MARKUP = re.compile(
    r"^ *(?:[-*_=] ?){3,} *$|^(?:[ \t]*(?:>|#{1,6} |\[![\w-]+\]|[-*+\u2022] (?![ \t]*\d)))+", re.M
)
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
_WITHIN_A_LINE = (*WITHIN_A_LINE, "code", "img")  # with those that Markdown makes


def cleaned(text: str, known: Collection[str] = ()) -> str:
    """A word that has been broken within a line is mended if it is among those `known`."""
    text = re.sub(r"\x1b\[[0-9;]*m", "", text)  # colours, copied from a terminal
    text = "\n".join(unicodedata.normalize("NFKC", text).splitlines())
    text = _WIKI_LINK.sub(r"\1", without_inline_rolls(text))
    text = text_of(_MARKDOWN.renderInline(_LINE_MARKUP.sub("", text)), "\n", _WITHIN_A_LINE)
    text = unicodedata.normalize("NFKC", text).translate(str.maketrans(_MARKS))
    text = re.sub("\u00ad\\s*", "", text)
    text = "".join(c if c.isprintable() or c == "\n" else " " for c in text)
    text = "\n".join(filter(None, (" ".join(line.split()) for line in text.split("\n"))))
    text = re.sub(r"(?<=[^\W\d]{2})-\n(?=[a-z])", "", text)
    text = re.sub(r"(?<=\w)-\n(?=\w)", "-", text)

    def mended(broken: re.Match[str]) -> str:
        return broken[1] if (broken[1] + broken[2]).lower() in known else broken[0]

    text = re.sub(r"\b([A-Za-z]+)- (?=([a-z]+))", mended, text)
    return re.sub(r"\b([A-Za-z]*f[fil]) (?=([a-z]+))", mended, text)
