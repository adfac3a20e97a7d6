"""A rule as a book would print it."""

from collections.abc import Iterable

from peril.reference import Value
from peril.reference.prose.course import Passage
from peril.reference.prose.sentences import Line
from peril.reference.stat_blocks import StatBlock
from peril.story.grammar import capital
from peril.web.parts.tags import Tag, column_heads, heading, note, span


def in_brief(block: StatBlock) -> None:
    """Draws what a rule does, without its parameters, its rulings or its source."""
    with Tag("stat-block"):
        _passages(block.opening)
        if block.stages:
            with Tag("stages", tag="table"):
                column_heads(("Stage", "Lasts", "What happens"))
                for stage in block.stages:
                    with Tag(tag="tr"):
                        Tag("", stage.name, "th", scope="row")
                        Tag("", stage.lasts, "td")
                        with Tag(tag="td"):
                            _outline(stage.lines)
        _passages(block.closing)


def stat_block(block: StatBlock) -> None:
    note(block.entry.in_words, "lead")
    in_brief(block)
    if block.params:
        heading("Parameters")
        values(block.params)
    if rulings := block.rulings | block.shared_rulings:
        heading("Rulings")
        with Tag("rulings", tag="ul"):
            for text in rulings.values():
                Tag("", text, "li")
    if block.written:
        with Tag(tag="details"):
            Tag("", "Its source, in YAML", "summary")
            Tag("", block.as_yaml(), "pre", tabindex=0)


def _passages(passages: list[Passage]) -> None:
    if passages:
        with Tag(tag="dl"):
            for passage in passages:
                Tag("", passage.heading, "dt")
                with Tag(tag="dd"):
                    _outline(passage.lines)


def _outline(lines: Iterable[Line]) -> None:
    with Tag("outline", tag="ul"):
        for line in lines:
            with Tag("", line.text, "li"):
                if line.below:
                    _outline(line.below)


def values(some: list[Value]) -> None:
    with Tag(tag="dl"):
        for value in some:
            Tag("", value.title, "dt")
            with Tag(tag="dd"):
                basis = f" ({value.basis})" * (value.basis != "book")
                Tag("", f"{capital(value.reads) or 'Required'}{basis} ", "b")
                span(value.about)
