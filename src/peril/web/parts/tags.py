"""Elements, and lists of them that are drawn again only where they change."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any

from nicegui import ui

_NOTHING_YET = object()


class Tag(ui.element):
    """Plain HTML, which draws several times faster than a Quasar component."""

    def __init__(
        self, style: str = "", text: str = "", tag: str = "div", **attributes: Any
    ) -> None:
        super().__init__(tag)
        self._text = text or None
        if style:
            self._props["class"] = style
        if attributes:
            self.set(**attributes)

    def set(self, **attributes: Any) -> None:
        named = {name.replace("_", "-"): value for name, value in attributes.items()}
        if any(self._props.get(name) != value for name, value in named.items()):
            self._props.update(named)

    def say(self, text: str) -> None:
        if text != (self._text or ""):
            self._text = text or None
            self.update()


class Live(Tag):
    """Drawn again only when its data changes, so a page hears nothing of what it cannot see."""

    def __init__(self, draw: Callable[..., object], style: str = "", **attributes: Any) -> None:
        super().__init__(style, **attributes)
        self._draw = draw
        self._shown: object = _NOTHING_YET

    def show(self, *data: object) -> None:
        if data != self._shown:
            self._shown = data
            with self.clear():
                self._draw(*data)


class Rows(Tag):
    """A list in which each row is left alone, with anything typed in it, while its key stays."""

    def __init__(self, draw: Callable[[Any], Tag], style: str = "", **attributes: Any) -> None:
        super().__init__(style, **attributes)
        self._draw = draw
        self._rows: dict[Hashable, Any] = {}

    def show(self, items: Mapping[Any, object]) -> None:
        if [*items] == [*self._rows]:
            return
        for key in self._rows.keys() - items.keys():
            self._rows[key].delete()
        with self:
            self._rows = {k: self._rows.get(k) or self._draw(item) for k, item in items.items()}
        self.default_slot.children[:] = self._rows.values()
        self.update()  # in case only their order has changed


class Cards(Rows):
    """One for each name. Whatever `make` gives has a `show` of its own."""

    def __init__(self, make: Callable[[str], Tag]) -> None:
        super().__init__(make, "cards")

    def show_each(self, data: Mapping[str, object]) -> None:
        self.show({name: name for name in data})
        for name, own in data.items():
            self._rows[name].show(own)


def live_card(label: str, draw: Callable[..., object]) -> Live:
    return Live(draw, "card", tag="article", aria_label=label)


def span(text: str, style: str = "") -> Tag:
    return Tag(style, text, "span")


def heading(text: str, rank: int = 3) -> Tag:
    return Tag("", text, f"h{rank}")


def note(text: str, style: str = "note") -> Tag:
    return Tag(style, text, "p")


def column_heads(labels: Iterable[str]) -> None:
    with Tag(tag="tr"):
        for label in labels:
            Tag("label", label, "th", scope="col")


def introduction(purpose: str, first_steps: str) -> Tag:
    """Says what a view is for and how to begin. It is shown while there is nothing else to show."""
    with Tag("introduction", role="note") as made:
        note(purpose, "lead")
        note(first_steps)
    return made


def icon(name: str) -> Tag:
    return Tag("material-icons", name, "i", aria_hidden="true")


def button(
    text: str, act: Callable[[], object] | None = None, style: str = "", sign: str = "", **more: Any
) -> Tag:
    """Without an action, it submits its form."""
    made = Tag(style, "" if sign else text, "button", type="button" if act else "submit", **more)
    if sign:
        with made:
            icon(sign)
            if text:
                span(text)
    if act:
        made.set(data_sends=True)
        made.on("click", lambda _: act(), args=[])
    return made


def icon_button(sign: str, label: str, act: Callable[[], object]) -> Tag:
    return button("", act, "quiet", sign, aria_label=label, title=label)


def copy_button(text: str) -> None:
    made = button("Copy", style="quiet", sign="content_copy", data_text=text)
    made.on("click", js_handler="event => peril.copy(event.currentTarget.dataset.text)")


def theme_button() -> None:
    with Tag("quiet", tag="button", aria_label="Dark or light", title="Dark or light") as made:
        icon("contrast")
    made.on("click", js_handler="() => peril.switchTheme()")
