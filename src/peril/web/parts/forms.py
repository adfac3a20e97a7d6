"""Forms. The browser keeps what is typed, and sends all of a form's values at once."""

import json
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from typing import Any, TypeAlias

from nicegui import Client, ui
from nicegui.events import MultiUploadEventArguments
from starlette.datastructures import ImmutableMultiDict

from peril.syntax.documents import MOST_FILE_BYTES
from peril.web.parts.tags import Tag, button, span
from peril.web.parts.wording import words

Values: TypeAlias = ImmutableMultiDict[str, str]
Handler: TypeAlias = Callable[[Values], object]


def values_of(pairs: Iterable[Sequence[str]]) -> Values:
    return ImmutableMultiDict([(name, str(value).strip()) for name, value in pairs])


def form(
    on_submit: Handler | None = None, on_change: Handler | None = None, style: str = "stack"
) -> Tag:
    made = Tag(style, tag="form", autocomplete="off")
    send = "event => peril.isTicked(event) && emit(peril.values(event))"
    if on_submit:
        made.on("submit.prevent", lambda e: on_submit(values_of(e.args)), js_handler=send)
    else:
        made.on("submit.prevent", js_handler="() => {}")
    if on_change:
        made.on("input", lambda e: on_change(values_of(e.args)), js_handler=send, throttle=0.15)
    return made


def instant(act: Callable[[Values], Awaitable[object]]) -> Tag:
    """A form whose menu gives a command as it is changed, and goes back if that is refused."""

    async def change(values: Values) -> None:
        await act(values)
        if not made.is_deleted:
            made.client.run_javascript(f"getHtmlElement({made.id})?.reset()")

    made = form(on_change=change, style="")
    made.set(data_instant=True)
    return made


def forget(client: Client, name: str) -> None:
    """The browser keeps what is typed within a `data_keep` of that name, until this."""
    client.run_javascript(f"peril.forget({json.dumps(name)})")


def entry(name: str, value: str = "", **attributes: Any) -> Tag:
    return Tag(tag="input", name=name, defaultValue=value, autocapitalize="off", **attributes)


def menu(name: str, options: Mapping[str, str], value: str = "", **attributes: Any) -> Tag:
    with Tag(tag="select", name=name, **attributes) as made:
        for key, label in options.items():
            Tag("", label, "option", value=key, defaultSelected=key == value)
    return made


def labelled(label: str, style: str = "field") -> Tag:
    with Tag(style, tag="label") as made:
        span(label, "label")
    return made


def field(label: str, name: str, value: str = "", hints: Iterable[str] = (), **more: Any) -> None:
    with labelled(label) as made:
        hints = [*hints]
        entry(name, value, list=f"hints-{made.id}" if hints else None, **more)
    if hints:
        hint_list(f"hints-{made.id}", hints)


def hint_list(name: str, hints: Iterable[str]) -> None:
    with Tag(tag="datalist", id=name):
        for hint in hints:
            Tag(tag="option", value=hint)


def choice(label: str, name: str, options: Mapping[str, str], value: str = "") -> None:
    with labelled(label):
        menu(name, options, value, aria_label=label)


def named(ids: Iterable[str]) -> dict[str, str]:
    return {name: words(name) for name in ids}


def ticks(label: str, name: str, options: Sequence[str], ticked: Iterable[str]) -> None:
    ticked = {*(ticked if len(options) > 1 else options)}
    with Tag("ticks", tag="fieldset").on("input", js_handler="event => peril.isTicked(event)"):
        Tag("label", label, "legend")
        if len(options) > 2:
            flip = Tag("link", "All or none", "button", type="button")
            flip.on("click", js_handler="event => peril.tickAll(event)")
        for option in options:
            with Tag("tick", tag="label"):
                entry(name, option, type="checkbox", defaultChecked=option in ticked)
                span(option)


def given(values: Values, prefix: str) -> dict[str, str]:
    """The fields under a prefix that were filled in."""
    return {k.removeprefix(prefix): v for k, v in values.items() if v and k.startswith(prefix)}


def file_button(
    label: str, suffixes: Iterable[str], take: Callable[[dict[str, bytes]], Awaitable[None]]
) -> None:
    """`take` is given the contents of the chosen files, by name."""

    async def uploaded(event: MultiUploadEventArguments) -> None:
        upload.reset()
        await take({file.name: await file.read() for file in event.files})

    accepted = ", ".join(suffixes)
    upload: ui.upload = ui.upload(
        multiple=True,
        auto_upload=True,
        max_file_size=MOST_FILE_BYTES,
        on_multi_upload=uploaded,
        on_rejected=lambda: ui.notify(
            f"A file was left out. Choose {accepted}, up to {MOST_FILE_BYTES:,} bytes."
        ),
    ).style("display: none")
    upload.props["accept"] = accepted
    pick = button(label, lambda: None, sign="upload_file")
    pick.on("click", js_handler=f"() => runMethod({upload.id}, 'pickFiles', [])")
