"""What a formula can come to, where that depends on nothing but its dice."""

from peril.errors import PerilError
from peril.expressions.syntax import Formula
from peril.language.pack import Pack
from peril.rolling import RollOdds, roll_odds


def spread(pack: Pack, formula: Formula) -> RollOdds | None:
    if formula.names():
        return None
    try:
        return roll_odds(str(formula.tree), pack)
    except PerilError:
        return None  # a trial will report it, if it is a mistake
