"""How things stand, in words: the rows that a screen, a recap and a printed page all show.

A players' status lacks what is running, its causes and its effects.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from peril.syntax.expressions.durations import format_clock, format_duration


def present_time(status: Mapping[str, Any]) -> str:
    return format_clock(status["start_time"] + status["clock"])


def level(character: Mapping[str, Any], track: str) -> str:
    """As in "12/20"."""
    value, most = character["tracks"][track], character["maxima"].get(track)
    return f"{value:,}" if most is None else f"{value:,}/{most:,}"


def track_levels(character: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Each track that has a maximum or a value."""
    for track, value in character["tracks"].items():
        if value or track in character["maxima"]:
            yield track, level(character, track)


def situation(holder: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """A character's, or what the party shares."""
    running = holder.get("running", ())
    if innermost := [r for r in running if not any(s.startswith(f"{r}: ") for s in running)]:
        yield "running", ", ".join(innermost)
    if holder.get("gear"):
        yield "gear", ", ".join(holder["gear"])
    yield from ((name, f"from {causes}") for name, causes in holder.get("causes", {}).items())
    yield from ((name, str(value)) for name, value in holder["gauges"].items())
    alike: dict[tuple[str, str], list[str]] = {}
    for effect in holder.get("effects", ()):
        alike.setdefault((effect["kind"], sources_of(effect)), []).append(effect["on"])
    for (kind, sources), picked in sorted(alike.items()):
        yield kind, f"{'; '.join(picked)}: {sources}"


def sources_of(effect: Mapping[str, Any]) -> str:
    """As in "net 15 (5 from limp, 10 from weary)"."""
    sources, net = effect["from"], effect["net"]
    if net is True:
        return f"from {', '.join(name for name, _ in sources)}"
    given = ", ".join(f"{size} from {name}" for name, size in sources)
    return f"net {net} ({given})" if len(sources) > 1 and net is not None else given


def due_rows(due: Iterable[Mapping[str, Any]]) -> list[tuple[str, str, str]]:
    """When, what and who. Those whose timers agree share a row."""
    together: dict[tuple[str, str], list[str]] = {}
    for timer in due:
        when = f"{'paused at' if timer['paused'] else 'in'} {format_duration(timer['seconds'])}"
        whose = timer["who"] or timer["place"]
        together.setdefault((when, f"{timer['rule']} {timer['event']}"), []).append(whose)
    return [(when, what, ", ".join(who)) for (when, what), who in together.items()]
