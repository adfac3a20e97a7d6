"""A crowd at a glance: how many there are in each group and place, and how they fare."""

from collections.abc import Callable
from functools import partial

from peril.story.cards import cases
from peril.story.crowds import Count
from peril.story.grammar import capital
from peril.story.levels import ranges
from peril.story.names import Names
from peril.web.parts.tags import Tag, button, column_heads, span


def counts(
    find: Callable[[str], object], names: Names, by_group: list[Count], by_place: list[Count]
) -> None:
    for title, rows in (("Group", by_group), ("Place", by_place)):
        if rows:
            with Tag("counts odds", tag="table", aria_label=f"By {title.lower()}"):
                column_heads((title, "People", "Levels", "Conditions"))
                for count in rows:
                    name = names.place_label(count.name) if title == "Place" else count.name
                    _row(names, name, count, find)


def _row(names: Names, name: str, count: Count, find: Callable[[str], object]) -> None:
    with Tag(tag="tr"):
        with Tag(tag="th", scope="row"):
            button(name, partial(find, name), "link", title="Show their cards")
        Tag("", f"{count.people:,}", "td")
        Tag("", ranges(names, count), "td")
        with Tag(tag="td"), Tag("chips"):
            for condition, text in cases(names, count).items():
                button(capital(text), partial(find, names.label(condition)), "chip condition")
            if not count.conditions:
                span("None", "dim")
