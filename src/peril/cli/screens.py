"""A game at the table, on the terminal."""

from collections.abc import Iterable, Mapping
from shlex import quote
from typing import TYPE_CHECKING

from peril.cli import cards
from peril.cli.logs import show_news
from peril.cli.questions import show_questions, show_requests
from peril.cli.terminal import heading, print_json, say
from peril.game.game import Report
from peril.game.take_up.corrections import Offer
from peril.game.take_up.preview import Preview
from peril.state.copies import Differences
from peril.state.records import ANSWER
from peril.state.status import AnyStatus, Character, OwnSheet, Status
from peril.story.cards import Row, gauges, rows
from peril.story.crowds import MOST_LISTED, Crowd
from peril.story.due import due_in
from peril.story.fights import order_of, present_turn
from peril.story.grammar import capital, some_of
from peril.story.names import Names
from peril.story.phrases import cast_in
from peril.story.scenes import action_rows, scenes_in
from peril.story.standing import present_time
from peril.story.time_left import lasting_in
from peril.syntax.expressions.durations import format_duration

if TYPE_CHECKING:
    from peril.homebrew import Problem

_MOST_LINES = 200


def show_report(report: Report, names: Names, as_json: bool) -> None:
    if as_json:
        print_json(report.to_dict())
        return
    status = report.status
    is_wait = bool(report.command and report.command["is_wait"])
    show_news(report.records, cast_in(status, names), status["start_time"], is_wait)
    if not (report.records or is_wait or report.title == ANSWER):
        say(capital(names.formula(report.title)))
    say(f"It is {present_time(status)}.", "dim")
    _show_turn(status)
    is_watching = is_wait and status["open_ended"] and "awaiting" not in status
    if is_watching and not (status["wait_left"] or status["stopped"]):
        say("Nothing showed in all that time; 'undo' takes the wait back.", "bold yellow")
    _show_stop(status, names)


def show_preview(preview: Preview) -> None:
    for title, lines in (("Changes", preview.changes), ("In this game", preview.consequences)):
        say(title, "bold")
        for line in lines or ["nothing"]:
            say(f"  {line}")


def show_problems(problems: "list[Problem]") -> None:
    for problem in problems:
        say(str(problem), "red" if problem.is_error else "yellow")


def _show_turn(status: AnyStatus) -> None:
    if fight := status.get("fight"):
        order = f" ({order_of(fight['order'])})" if "order" in fight else ""
        say(present_turn(fight) + order, "bold")


def _show_stop(status: Status, names: Names) -> None:
    if reasons := status["stopped"]:
        say(f"Stopped: {some_of(reasons, ' ')}", "bold yellow")
    for remedy in status["remedies"]:
        action, who = remedy["action"], remedy["who"]
        command = f"do {action}" if action else "move PLACE"
        command += f" --who {quote(who)}" + f" --by {quote(remedy['by'])}" * bool(remedy["by"])
        say(f"  {names.label(action) or 'Leaving'} might help {who}: {command}")
    if status["questions"]:
        show_questions(status["questions"])
    elif status["wait_left"] and "awaiting" in status:
        say(f"'continue' goes on until {status['awaiting']}.", "dim")
    elif (left := status["wait_left"]) and not status.get("open_ended"):
        say(f"'continue' waits the other {format_duration(left)}.", "dim")


def show_offer(offer: Offer) -> None:
    say()
    say(offer.text, "bold yellow")
    command = f"peril take-up {offer.system or 'FILE'}"
    say(f"'{command}' shows the changes, and '{command} --yes' takes them up.", "dim")


def show_status(
    names: Names, status: AnyStatus, changes: Mapping[str, Differences], verbose: bool = False
) -> None:
    say(present_time(status), "bold")
    _show_turn(status)
    party: Mapping[str, Character | OwnSheet] = status["characters"]
    crowd = Crowd.of(party)
    for title, counts in (("By group", crowd.by_group(party)), ("By place", crowd.by_place(party))):
        if counts:
            heading(title)
            cards.show_counts(names, counts, of_places=title == "By place")
    if crowd:
        say("'status NAME' shows one person, or a group, a place or those with a condition.", "dim")
    senders = {name for name, own in changes.items() if own["sent"]}
    listed = {name: own for name, own in party.items() if name not in crowd or name in senders}
    lasting = lasting_in(names, status)
    cards.show_cards(names, listed, changes, lasting)
    if "due" not in status:
        _show_section("Shared", gauges(names, status["shared"]).values())
        show_requests(status["questions"])
        return
    offers = {scene.place: action_rows(names, scene) for scene in scenes_in(names, status)}
    shared = rows(names, status["shared"], lasting=lasting.get("", ()))
    _show_section("Shared", [*shared, *offers.get("", ())])
    for place, own in status["places"].items():
        _show_section(names.place_label(place), [*rows(names, own), *offers.get(place, ())])
    cards.show_due(due_in(names, status), verbose)
    if any(names.is_final(each) for sheet in listed.values() for each in sheet["conditions"]):
        say("'retire NAME' takes someone who has died out of the party.", "dim")
    if senders:
        say("'accept NAME' or 'refuse NAME' answers a player who has sent numbers.", "bold yellow")
    _show_stop(status, names)


def show_some(
    names: Names,
    status: AnyStatus,
    some: Mapping[str, Character | OwnSheet],
    changes: Mapping[str, Differences],
    verbose: bool,
) -> None:
    """Of many, each has one line."""
    say(present_time(status), "bold")
    if len(some) > MOST_LISTED:
        cards.show_in_brief(names, some)
        return
    cards.show_cards(names, some, changes, lasting_in(names, status))
    if "due" in status:
        cards.show_due(due_in(names, status, some), verbose)


def _show_section(title: str, said: Iterable[Row]) -> None:
    if said := [*said]:
        heading(title)
        cards.show_rows(said)
