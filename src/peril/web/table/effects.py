"""The penalties, bonuses and bans that a character is under."""

from collections import Counter
from typing import Any

from peril.reference import Rulebook
from peril.story.standing import sources_of
from peril.web.parts.tags import Tag, span
from peril.web.parts.wording import words
from peril.web.screen import Screen

_MOST_LINES = 4
_BUILT_IN = {"adjusts": "{:+} ", "scales": "\N{MULTIPLICATION SIGN}{} ", "caps": "At most {} "}


def rule_of(label: str) -> str:
    """Without its stage."""
    return label.partition(": ")[0]


def rules_on(sheet: dict[str, Any]) -> set[str]:
    """All that is running on a character, or for the whole party."""
    labels = (*sheet["running"], *sheet["gear"], *sheet.get("conditions", ()))
    return {*map(rule_of, labels)}


def who_has(screen: Screen, rule: str) -> list[str]:
    """A blank name stands for the whole party."""
    status = screen.now.status
    sheets = {**status["characters"], "": status["shared"]}
    return [name for name, sheet in sheets.items() if rule in rules_on(sheet)]


def modifiers(sheet: dict[str, Any], book: Rulebook) -> list[dict[str, Any]]:
    """What ails them comes first, and then the broadest. Gear is taken for granted."""
    lines = Counter(source for effect in sheet["effects"] for source, _ in effect["from"])

    def rank(effect: dict[str, Any]) -> tuple[bool, int, int]:
        sources = [source for source, _ in effect["from"]]
        ails = any(rule_of(source) in sheet["conditions"] for source in sources)
        return not ails, min(map(lines.__getitem__, sources)), len(effect["on"])

    felt = [e for e in sheet["effects"] if any(s not in sheet["gear"] for s, _ in e["from"])]
    return sorted((effect for effect in felt if effect["kind"] in book.modifiers), key=rank)


def _size(effect: dict[str, Any]) -> str:
    net, kind = effect["net"], effect["kind"]
    if net is None or net is True:
        return f"{words(kind)}{'' if net else ' varies'} "
    return _BUILT_IN[kind].format(net) if kind in _BUILT_IN else f"{words(kind)} {net} "


def _line(size: str, on: str) -> None:
    with Tag("effect", title=on):
        Tag("", size, "b")
        span(f"on {on}")


def one(effect: dict[str, Any]) -> None:
    _line(_size(effect), effect["on"])


def in_brief(effects: list[dict[str, Any]]) -> None:
    """Those of one kind and size share a line."""
    lines: dict[str, list[str]] = {}
    for effect in effects:
        lines.setdefault(_size(effect), []).append(effect["on"])
    for size, targets in [*lines.items()][:_MOST_LINES]:
        _line(size, "; ".join(targets))
    if len(lines) > _MOST_LINES:
        span(f"and {len(lines) - _MOST_LINES} more", "dim")


def with_sources(effects: list[dict[str, Any]]) -> None:
    with Tag("effects"):
        for effect in effects:
            one(effect)
            span(sources_of(effect), "dim")
