"""A play, on the terminal."""

from rich.text import Text

from peril import Run, Scenario
from peril.cli.terminal import columns, console, heading, plain, say, show_assumptions
from peril.expressions.durations import MINUTE, format_clock, format_duration
from peril.play.timeline import timeline

_MOST_DUE = 10


def show_run(scenario: Scenario, run: Run, verbose: bool) -> None:
    say(f"{scenario.title or 'A play'} ({scenario.system}, seed {run.seed})", "bold")
    say()
    show_timeline(run, verbose)
    heading(f"At {format_clock(run.start_time + run.clock)}, after {format_duration(run.clock)}")
    rows = []
    for name, state in run.characters.items():
        tracks = (
            f"{track} {value:,}{f'/{state.maxima[track]:,}' if track in state.maxima else ''}"
            for track, value in state.tracks.items()
            if value or track in state.maxima
        )
        rows.append((name, "  ".join(tracks), plain(", ".join(state.conditions), "yellow")))
    columns(rows)
    if due := run.due:
        heading("Due next")
        columns(
            (
                f"{'paused at' if d.paused else 'in'} {format_duration(d.seconds)}",
                d.who,
                f"{d.rule} {d.event}",
            )
            for d in due[:_MOST_DUE]
        )
        if len(due) > _MOST_DUE:
            say(f"  and {len(due) - _MOST_DUE} more")
    show_assumptions(run.assumed)


def show_timeline(run: Run, verbose: bool) -> None:
    """A folded stretch is dated by its end."""
    lines = timeline(run.log, verbose)
    with_seconds = any((run.start_time + line.end) % MINUTE for line in lines)
    width = max(map(len, run.characters))
    clock_width = len(format_clock(run.start_time + run.clock, with_seconds))
    page = Text()
    shown = ""
    for line in lines:
        clock = format_clock(run.start_time + line.end, with_seconds)
        page.append(f"{clock if clock != shown else '':<{clock_width}}  ", "dim")
        page.append(plain(f"{line.who:<{width}}  ", "cyan"))
        page.append(plain(line.text, "bold" if line.notable else ""))
        if line.end > line.start:
            page.append(f" (over {format_duration(line.end - line.start)})", "dim")
        for detail in line.details:
            page.append(plain(f"\n{'':<{clock_width + width + 6}}{detail}", "dim"))
        page.append("\n")
        shown = clock
    console().print(page, end="", soft_wrap=True)
