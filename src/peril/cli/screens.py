"""A game at the table, on the terminal."""

from typing import TYPE_CHECKING, Any

from peril.cli.questions import show_questions
from peril.cli.stories import sheet_row, show_due, show_timeline
from peril.cli.terminal import columns, heading, plain, print_json, say
from peril.game.game import OPEN_ENDED, Report
from peril.game.take_up.corrections import Offer
from peril.game.take_up.preview import Preview
from peril.story.standing import present_time, situation
from peril.syntax.expressions.durations import format_duration

if TYPE_CHECKING:
    from peril.homebrew import Problem

_MOST_LINES = 200


def show_report(report: Report, as_json: bool) -> None:
    if as_json:
        print_json(report.to_dict())
        return
    status = report.status
    show_timeline(report.records, status["start_time"], verbose=False, most=_MOST_LINES)
    if not report.records and not report.title.startswith(("wait", "answer")):
        say(report.title)
    say(f"It is {present_time(status)}.", "dim")
    if report.title == f"wait {OPEN_ENDED}" and not (status["wait_left"] or status["stopped"]):
        say("Nothing showed in all that time; 'undo' takes the wait back.", "bold yellow")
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
    if reasons := status.get("stopped"):
        say(f"Stopped for {'; '.join(reasons)}", "bold yellow")
    if status["questions"]:
        show_questions(status["questions"])
    elif (left := status.get("wait_left")) and not status.get("open_ended"):
        say(f"'continue' waits the other {format_duration(left)}.", "dim")


def show_offer(offer: Offer) -> None:
    say()
    say(offer.text, "bold yellow")
    command = f"peril take-up {offer.system or 'FILE'}"
    say(f"'{command}' shows the changes, and '{command} --yes' takes them up.", "dim")


def show_status(status: dict[str, Any]) -> None:
    say(present_time(status), "bold")
    for name, character in status["characters"].items():
        _, tracks, conditions = sheet_row(name, character)
        heading(f"{name}, in {character['place']}" if character["place"] else name)
        columns([(tracks, conditions)])
        _show_situation(character)
    if status["shared"]["gauges"] or status["shared"].get("running"):
        heading("Shared")
        _show_situation(status["shared"])
    for place, own in status.get("places", {}).items():
        heading(place)
        _show_situation(own)
    show_due(status.get("due", []))
    _show_stop(status)


def _show_situation(holder: dict[str, Any]) -> None:
    columns((plain(key, "dim"), text) for key, text in situation(holder))
