"""A slider for any parameter, stat or ruling that bears on the plans."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from peril.language.params import WORD_TYPES
from peril.story.grammar import capital
from peril.story.names import Names
from peril.syntax.expressions.durations import SECONDS
from peril.web.jobs import Dial
from peril.web.parts.forms import Values, entry, form, menu
from peril.web.parts.tags import Live, Rows, Tag, icon_button, span

_AMOUNT = re.compile(r"([-+]?\d[\d,]*(?:\.\d+)?) *([a-z]*)")
_SECONDS = {unit[0]: seconds for unit, seconds in SECONDS.items()}
_USUAL_TOP = 10
_MIXED = "It differs between the plans."


class Sliders:
    """A slider shows the game's own value until it is moved, and again when the game's changes."""

    def __init__(
        self,
        names: Callable[[], Names],
        on_change: Callable[[], None],
        dials: Iterable[Dial],
        changes: dict[str, str],
    ) -> None:
        self._names, self._on_change = names, on_change
        self._known: dict[str, Dial] = {}
        self._chosen = {dial.name: dial for dial in dials}  # as each was when it was last offered
        self.changes = changes
        with form(on_change=self._slide):
            self._rows = Rows(self._row, "stack")
        self._menu = Live(self._draw_menu)

    @property
    def dials(self) -> tuple[Dial, ...]:
        return (*self._chosen.values(),)

    def offer(self, dials: list[Dial]) -> None:
        """A dial that plans give different values has none to show."""
        self._known = {}
        for dial in dials:
            if self._known.setdefault(dial.name, dial).value != dial.value:
                self._known[dial.name] = self._known[dial.name]._replace(value="", remark=_MIXED)
        before = self._chosen
        self._chosen = {name: self._known.get(name, dial) for name, dial in before.items()}
        self._keep(
            {n: v for n, v in self.changes.items() if before[n].value == self._chosen[n].value}
        )

    def _keep(self, changes: dict[str, str]) -> None:
        is_new, self.changes = changes != self.changes, changes
        self._rows.show({dial: dial for name, dial in self._chosen.items() if name in self._known})
        others = (dial for name, dial in self._known.items() if name not in self._chosen)
        self._menu.show({dial.name: _label(dial) for dial in sorted(others, key=_by_owner)})
        if is_new:
            self._on_change()

    def _draw_menu(self, labels: dict[str, str]) -> None:
        with form(on_change=self._add):
            menu("name", {"": "Add a slider…"} | labels, aria_label="Add a slider")

    def _add(self, values: Values) -> None:
        if dial := self._known.get(values["name"]):
            self._chosen[dial.name] = dial
            self._keep(self.changes)
            self._on_change()

    def _remove(self, name: str) -> None:
        self._chosen.pop(name, None)
        self._keep({key: value for key, value in self.changes.items() if key != name})
        self._on_change()

    def _slide(self, values: Values) -> None:
        typed = self.changes | {name: values[name] for name in self._chosen if name in values}
        self._keep({n: v for n, v in typed.items() if v not in ("", self._chosen[n].value)})

    def _row(self, dial: Dial) -> Tag:
        value, label, names = self.changes.get(dial.name, dial.value), _label(dial), self._names()
        now = f" (now {names.text(dial.value)})" if dial.value else ""
        with Tag("slider", title=dial.about) as row:
            with Tag("row spread"):
                span(f"{label}{now}", "label")
                icon_button("close", f"Remove {label}", partial(self._remove, dial.name))
            if dial.remark:
                span(dial.remark, "hint")
            if dial.choices:
                as_is = {} if dial.value in dial.choices else {"": "As it is"}
                choices = {choice: names.label(choice) for choice in dial.choices}
                menu(dial.name, as_is | choices, value, aria_label=label)
            elif dial.type in WORD_TYPES:
                entry(dial.name, value, type="text", aria_label=label)
            else:
                _slider(dial, value, label)
        return row


def _slider(dial: Dial, value: str, label: str) -> None:
    """The box has the value, and the slider is one way to type in it."""
    with Tag("row tight"):
        slider = Tag(tag="input", type="range", **_scale(dial, value or dial.usual))
        slider.set(aria_label=f"Slide {label}", data_usual=dial.usual)
        slider.on("input", js_handler="event => peril.slide(event.target)")
        box = entry(dial.name, value, aria_label=label)
        box.on("input", js_handler="event => peril.moveThumb(event.target)")


def _label(dial: Dial) -> str:
    """A character's name is left as it is spelt."""
    return dial.label if dial.who else capital(dial.label)


def _by_owner(dial: Dial) -> tuple[bool, str, str]:
    """A rule's parameters come first, and a character's own stats last."""
    return not dial.rule, dial.who, dial.label.casefold()


def _amount(value: str) -> tuple[float, str]:
    """A time in several units is counted in the last of them."""
    parts = [(float(n.replace(",", "")), unit) for n, unit in _AMOUNT.findall(value)]
    if not parts:
        return 0.0, ""
    (_, last), lengths = parts[-1], [_SECONDS.get(unit[:1], 0) for _, unit in parts]
    if len(parts) == 1 or not all(lengths):
        return parts[0]
    return sum(n * length for (n, _), length in zip(parts, lengths, strict=True)) / lengths[
        -1
    ], last


def _scale(dial: Dial, value: str) -> dict[str, Any]:
    """The scale lies around the present value, in its unit and within the parameter's limits."""
    now, unit = _amount(value)
    unit = f" {unit}" if unit else " hours" * (dial.type == "duration")
    reach = max(3 * abs(now), _USUAL_TOP)
    low, high = (-reach if now < 0 else int(bool(unit))), reach
    if not unit:
        low = max(low, float(dial.low)) if re.fullmatch(r"-?[\d.]+", dial.low) else low
        high = min(high, float(dial.high)) if re.fullmatch(r"-?[\d.]+", dial.high) else high
    step = 1 if now.is_integer() else 0.1
    return {"min": low, "max": high, "step": step, "defaultValue": now, "data_unit": unit}
