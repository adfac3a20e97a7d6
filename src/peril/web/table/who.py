"""The part of a form that says whom it is for. A crowd is ticked by its groups."""

from collections.abc import Sequence

from peril.game.helpers import Helpers
from peril.language.procedures import OUTSIDER, THEMSELVES
from peril.web.parts.forms import Values, choice, field, ticks
from peril.web.screen import Screen


def who_field(screen: Screen, ticked: Sequence[str], among: Sequence[str] = ()) -> None:
    """A member of a group has a box of their own if they are ticked and the rest are not."""
    group_of, chosen = screen.now.crowd.group_of, {*ticked}
    names = among or screen.now.names
    offered = {*names}
    broken = {group for name, group in group_of.items() if name not in offered}
    partly = {group for name, group in group_of.items() if name not in chosen}
    boxes: dict[str, bool] = {}
    for name in names:
        group = group_of.get(name, "")
        if not group or (name in chosen and group in partly):
            boxes[name] = name in chosen
        elif group not in broken:
            boxes[group] = group not in partly
    ticks("Who", "who", [*boxes], (box for box, is_ticked in boxes.items() if is_ticked))


def doer_field(screen: Screen, action: str, patients: Sequence[str], by: str = "") -> None:
    """Where help may come from outside the party, nothing is left for a blank to mean."""
    helpers = Helpers(action, screen.now.status, screen.names, screen.open_game.sheets)
    by = by or helpers.likeliest(patients)
    by = "" if [by] == [*patients] else by
    if not helpers.may_be_outsiders:
        name_field(screen, "Done by", "by", "Themselves", name=by)
    elif screen.now.crowd:
        hints = [THEMSELVES, *screen.now.listed, OUTSIDER]
        field("Done by", "by", by or THEMSELVES, hints, required=True)
    else:
        names = {THEMSELVES: "Themselves"} | {name: name for name in screen.now.listed}
        choice("Done by", "by", names | {OUTSIDER: "Someone outside the party"}, by or THEMSELVES)


def name_field(
    screen: Screen, label: str, key: str, blank: str, groups: Sequence[str] = (), name: str = ""
) -> None:
    """The field takes one name, or none. A crowd is too large for a menu, so there it is typed."""
    names = [*screen.now.listed, *groups]
    if screen.now.crowd:
        field(label, key, name, names, placeholder=blank)
    else:
        choice(label, key, {"": blank} | {each: each for each in names}, name)


def ticked(screen: Screen, values: Values) -> list[str]:
    """Each character whose box, or whose group's, is ticked."""
    boxes, group_of = {*values.getlist("who")}, screen.now.crowd.group_of
    return [name for name in screen.now.names if name in boxes or group_of.get(name) in boxes]
