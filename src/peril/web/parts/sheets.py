"""The pieces of a character's card that the GM's and the players' pages share."""

from collections.abc import Callable, Mapping

from peril.web.parts.tags import Tag, button, span
from peril.web.parts.wording import words


def tracks(
    values: Mapping[str, int],
    maxima: Mapping[str, int],
    explain: Callable[[str], object] | None = None,
) -> None:
    """One with no maximum is left out while it is at nothing."""
    with Tag("tracks"):
        for track, value in values.items():
            most = maxima.get(track)
            if not value and most is None:
                continue
            with Tag("track", tag="button" if explain else "div", data_track=track) as row:
                span(words(track), "label")
                with Tag("amount"):
                    Tag("", f"{value:,}", "b")
                    if most is not None:
                        span(f" / {most:,}")
                if most:
                    with Tag("meter", aria_hidden="true"):
                        Tag().style(f"width: {max(0, min(100, 100 * value / most)):.0f}%")
            if explain:
                row.on("click", lambda _, track=track: explain(track), args=[])


def gauges(
    readings: Mapping[str, object], openers: Mapping[str, Callable[[], object]] | None = None
) -> None:
    for name, reading in readings.items():
        opener = (openers or {}).get(name)
        with button("", opener, "gauge") if opener else Tag("gauge"):
            span(words(name), "label")
            Tag("", str(reading), "b")
