"""A page built as a tree, so that no text can become markup. It needs no other file."""

from collections.abc import Iterable, Sequence
from importlib.resources import files
from string import Template
from typing import TypeAlias
from xml.etree.ElementTree import Element, tostring

from peril.spreadsheets import printable

Content: TypeAlias = Element | str


def tag(name: str, *contents: Content, **attributes: str) -> Element:
    element = Element(name, attributes)
    for content in contents:
        if isinstance(content, Element):
            element.append(content)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + content
        else:
            element.text = (element.text or "") + content
    return element


def terms(pairs: Iterable[tuple[str, Content]]) -> Element:
    """Those with nothing to say are left out."""
    said = ((term, meaning) for term, meaning in pairs if meaning != "")
    return tag("dl", *(e for term, meaning in said for e in (tag("dt", term), tag("dd", meaning))))


def table(headings: Sequence[str], rows: Iterable[Sequence[Content]]) -> Element:
    head = tag("thead", tag("tr", *(tag("th", heading) for heading in headings)))
    body = [tag("tr", *(tag("td", cell) for cell in row)) for row in rows]
    return tag("table", head, tag("tbody", *body)) if body else tag("table")


def section(heading: str, *contents: Element) -> list[Element]:
    """Nothing, if it would be empty."""
    filled = [content for content in contents if len(content) or content.text]
    return [tag("section", tag("h2", heading), *filled)] if filled else []


def page(title: str, subtitle: str, *contents: Element) -> str:
    frame = Template((files(__package__) / "page.html").read_text("utf-8"))
    header = tag("header", tag("h1", title), tag("p", subtitle))
    return frame.substitute(title=_spelt(tag("title", title)), contents=_spelt(header, *contents))


def _spelt(*elements: Element) -> str:
    return printable("\n".join(tostring(each, "unicode", method="html") for each in elements))
