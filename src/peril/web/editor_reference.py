"""Beside the YAML editor: the words that it may use, to be searched."""

from peril.homebrew.glossary import Glossary
from peril.web.parts.forms import field, form
from peril.web.parts.tags import Live, Tag, heading, note

_MOST_LISTED = 30  # under each heading


class Reference(Tag):
    def __init__(self, words: Glossary) -> None:
        super().__init__("reference", tag="details")
        self._words = words
        with self:
            Tag("", "Reference", "summary")
            with form(on_change=lambda values: found.show(values["word"].lower())):
                field("Look up a word", "word", type="search")
                note("The editor offers these as you type, or with Ctrl+Space.", "hint")
                found = Live(self._draw, "stack")
        self.on("toggle.once", lambda: found.show(""), args=[])

    def _draw(self, wanted: str) -> None:
        words = self._words
        lists = {
            "The keys of a rule": words.keys,
            "Steps": words.steps,
            "Templates, for like": words.templates,
            "Conditions, for has": words.conditions,
            "Tracks, for damage": words.tracks,
            "Sections": words.sections,
        }
        for title, lines in lists.items():
            found = [word for word, line in lines.items() if wanted in f"{word} {line}".lower()]
            if found:
                heading(title)
                with Tag(tag="dl"):
                    for word in found[:_MOST_LISTED]:
                        Tag("", word, "dt")
                        takes = (
                            ", ".join(words.params.get(word, ())) if lines is not words.keys else ""
                        )
                        Tag("", lines[word] + f" It takes {takes}." * bool(takes), "dd")
            if more := len(found[_MOST_LISTED:]):
                note(f"Type to search {more} more.", "hint")
