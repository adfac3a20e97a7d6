"""Which rules are running on whom."""

from peril.state.status import Status, situation_of
from peril.story.cards import stages_in
from peril.web.screen import Screen

MOST_ASKED = 8  # Of a crowd that has the same rule, only so many characters are looked at.


def rules_on(status: Status, who: str) -> set[str]:
    """All that is running on a character or, with a blank name, for the whole party."""
    sheet = situation_of(status, who)
    conditions = status["characters"][who]["conditions"] if who else ()
    return {*stages_in(sheet), *sheet["gear"], *conditions}


def who_has(screen: Screen, rule: str) -> list[str]:
    """A blank name stands for the whole party."""
    now = screen.now
    return [name for name in (*now.names, "") if rule in rules_on(now.status, name)]
