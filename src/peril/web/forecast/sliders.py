"""A slider for any parameter, stat or ruling that bears on the plans."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from peril.web.jobs import Dial
from peril.web.parts.forms import Values, entry, form, given, menu, named
from peril.web.parts.tags import Live, Rows, Tag, icon_button, span
from peril.web.parts.wording import words

_AMOUNT = re.compile(r"(-?\d+(?:\.\d+)?)( [a-z]+)?")
_USUAL_TOP = 10


class Sliders:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._known: dict[str, Dial] = {}
        self._shown: dict[str, Dial] = {}
        self.changes: dict[str, str] = {}
        with form(on_change=self._slide):
            self._rows = Rows(self._row, "stack")
        self._menu = Live(self._draw_menu)

    def offer(self, dials: list[Dial]) -> None:
        self._known = {dial.name: dial for dial in dials}
        self._redraw()

    def _redraw(self) -> None:
        self._rows.show(self._shown)
        self._menu.show(sorted(self._known.keys() - self._shown.keys(), key=_by_owner))

    def _draw_menu(self, names: list[str]) -> None:
        with form(on_change=self._add):
            options = {"": "Add a slider…"} | {name: words(name) for name in names}
            menu("name", options, aria_label="Add a slider")

    def _add(self, values: Values) -> None:
        if dial := self._known.get(values["name"]):
            self._shown[dial.name] = dial
            self._redraw()

    def _remove(self, name: str) -> None:
        self._shown.pop(name, None)
        self.changes = {key: value for key, value in self.changes.items() if key != name}
        self._redraw()
        self._on_change()

    def _slide(self, values: Values) -> None:
        typed = given(values, "").items()
        self.changes = {k: v for k, v in typed if k in self._shown and v != self._shown[k].value}
        self._on_change()

    def _row(self, dial: Dial) -> Tag:
        with Tag("slider", title=dial.about) as row:
            with Tag("row spread"):
                span(f"{words(dial.name)}{f' (now {dial.value})' if dial.value else ''}", "label")
                icon_button("close", f"Remove {dial.name}", partial(self._remove, dial.name))
            if dial.choices:
                menu(dial.name, named(dial.choices), dial.value, aria_label=dial.name)
                return row
            with Tag("row tight"):
                slider = Tag(tag="input", type="range", **_scale(dial))
                slider.set(aria_label=f"Slide {dial.name}")
                slider.on("input", js_handler="event => peril.slide(event.target)")
                entry(dial.name, dial.value, aria_label=dial.name)
        return row


def _by_owner(name: str) -> tuple[bool, str]:
    """A rule's parameters come first, and a character's own stats last."""
    return "." not in name or not name.islower(), name.swapcase()


def _scale(dial: Dial) -> dict[str, Any]:
    """Around the present value and in its unit, within the parameter's own limits."""
    found = _AMOUNT.fullmatch(dial.value)
    now = float(found[1]) if found else 0.0
    unit = (found and found[2]) or (" hours" if dial.type == "duration" else "")
    reach = max(3 * abs(now), _USUAL_TOP)
    low, high = (-reach if now < 0 else int(bool(unit))), reach
    if not unit:
        low = max(low, float(dial.low)) if re.fullmatch(r"-?[\d.]+", dial.low) else low
        high = min(high, float(dial.high)) if re.fullmatch(r"-?[\d.]+", dial.high) else high
    step = 1 if now.is_integer() else 0.1
    return {"min": low, "max": high, "step": step, "defaultValue": now, "data_unit": unit}
