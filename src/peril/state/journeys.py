"""A journey as it stands, as plain data."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

Progress: TypeAlias = Literal["not begun", "travelling", "halted", "in camp", "arrived"]


class Leg(TypedDict):
    name: str  # its id
    title: str
    terrain: str
    miles: float
    miles_done: float
    is_finished: bool
    is_current: bool  # the party is on it, or will set out along it
    road: bool
    water: str
    given: dict[str, str]  # all its parameters as they would be typed, with blanks left out


class Store(TypedDict):
    amount: float  # in the game's own unit
    a_day: float  # what the party and its animals take
    days: float | None  # None if they take nothing
    by_magic: int  # days for one that magic has made, which are not in the amount


class Secrets(TypedDict):
    is_lost: bool
    miles_wasted: float
    miles_mistaken: float  # those of them that the party believes it has gained


class Packed(TypedDict):
    stores: dict[str, Store]  # food and water, if they are counted
    load: float  # the pounds that the stores weigh
    load_limit: float  # the pounds that the party and its animals can carry, besides gear
    is_overloaded: bool  # so that it goes at half speed


class Journey(Packed):
    progress: Progress
    day: int  # of the journey, which is 0 until the party first sets out
    legs: list[Leg]  # in order
    miles_done: float
    miles_left: float
    pace: str  # what the party keeps, which may be slower than its orders
    orders: dict[str, str]  # the journey's parameters as they would be typed
    jobs: dict[str, str]  # who is the navigator, the forager and the lookout, if anyone
    watches: list[str]  # in turn
    animals: dict[str, int]  # by kind
    secrets: NotRequired[Secrets]  # for the GM alone
