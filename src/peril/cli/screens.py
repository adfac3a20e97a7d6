"""A game at the table, on the terminal."""

from typing import TYPE_CHECKING, Any

from peril.cli.stories import sheet_row, show_due, show_timeline
from peril.cli.terminal import columns, heading, plain, print_json, say
from peril.expressions.durations import format_clock, format_duration
from peril.game.game import Report
from peril.game.taking_up import Preview

if TYPE_CHECKING:
    from peril.homebrew import Problem


def _now(status: dict[str, Any]) -> str:
    return format_clock(status["start_time"] + status["clock"])


def show_report(report: Report, as_json: bool) -> None:
    if as_json:
        print_json(report.to_dict())
        return
    status = report.status
    show_timeline(report.records, status["start_time"], verbose=False)
    if not report.records and not report.title.startswith(("wait", "answer")):
        say(report.title)
    say(f"It is {_now(status)}.", "dim")
    _show_stop(status)


def show_preview(preview: Preview) -> None:
    for title, lines in (("Changes", preview.changes), ("In this game", preview.consequences)):
        say(title, "bold")
        for line in lines or ["nothing"]:
            say(f"  {line}")


def show_problems(problems: "list[Problem]") -> None:
    for problem in problems:
        say(str(problem), "red" if problem.is_error else "yellow")


def _show_stop(status: dict[str, Any]) -> None:
    for reason in status.get("stopped", ()):
        say(f"Stopped for {reason}", "bold yellow")
    if status["questions"]:
        heading("Waiting for ('answer NAME=RESULT ...', or 'answer --rest' to have them rolled)")
        columns((plain(q["who"], "cyan"), q["dice"], _asked(q)) for q in status["questions"])
    elif status.get("wait_left"):
        say(f"{format_duration(status['wait_left'])} of the wait is left, for 'continue'.")


def _asked(question: dict[str, Any]) -> str:
    text = ": ".join(filter(None, (question.get("rule"), question.get("text"))))
    return f"{text} [{'/'.join(question['choices'])}]" if question["choices"] else text


def show_status(status: dict[str, Any]) -> None:
    say(_now(status), "bold")
    for name, character in status["characters"].items():
        _, tracks, conditions = sheet_row(name, character)
        heading(f"{name}, in {character['place']}" if character["place"] else name)
        columns([(tracks, conditions)])
        _show_situation(character)
    if status["shared"]["gauges"] or status["shared"].get("running"):
        heading("Shared")
        _show_situation(status["shared"])
    show_due(status.get("due", []))
    _show_stop(status)


def _show_situation(situation: dict[str, Any]) -> None:
    rows = [(key, ", ".join(situation[key])) for key in ("running", "gear") if situation.get(key)]
    rows += [(name, f"from {causes}") for name, causes in situation.get("causes", {}).items()]
    rows += [(name, str(value)) for name, value in situation["gauges"].items()]
    for effect in situation.get("effects", ()):
        sources, net = effect["from"], effect["net"]
        given = ", ".join(name if size is True else f"{size} from {name}" for name, size in sources)
        is_sum = len(sources) > 1 and net is not None and net is not True
        rows.append(
            (effect["kind"], f"{effect['on']}: {f'net {net} ({given})' if is_sum else given}")
        )
    columns((plain(key, "dim"), text) for key, text in rows)
