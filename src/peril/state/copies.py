"""What a player's own copy of their sheet says, and how Peril's has come to differ from it."""

from typing import NotRequired, TypeAlias, TypedDict

# By the names that `set` takes, such as "hp" and "hp.max".
Numbers: TypeAlias = dict[str, int]


class Copy(TypedDict):
    """It has only what the player may know."""

    numbers: Numbers
    conditions: list[str]
    gear: list[str]
    gauges: NotRequired[Numbers]  # those that belong on a sheet. They cannot be set by name
    stats: NotRequired[Numbers]  # only those that have changed in play


class Kept(TypedDict):
    """What the game's file holds for one player. It is no part of any turn."""

    ticked: Copy
    sent: Numbers  # for the GM to accept or refuse


class Differences(TypedDict):
    numbers: dict[str, list[int | None]]  # as ticked off and as it is now, where those are known
    gained: list[str]  # conditions and gear
    lost: list[str]
    sent: Numbers
    sheet: Copy  # Peril's, as it is now
