"""What every roll table needs to become a rule, whether it comes from a file or is typed."""

import re
import unicodedata
from collections.abc import Collection

from peril.errors import PerilError
from peril.language.pack import Pack
from peril.story.grammar import without_braces
from peril.syntax.dice.pool import MOST_FACES, standard_die
from peril.syntax.documents import FLAGS, identifier
from peril.syntax.expressions import syntax

MOST_ROWS = 2_000


def read_out(text: str) -> dict[str, str]:
    """The step that gives a row's words."""
    return {"note": without_braces(text)}


def in_plain_dice(formula: str, base: Pack) -> str:
    """A table's die always runs from 1 up, whatever d66 or a pack's own dice mean elsewhere."""

    def spelt(die: re.Match[str]) -> str:
        return f"d(1..{die[1]})" if die[1] == "66" or die[0] in base.dice else die[0]

    return re.sub(r"d(\d+)", spelt, formula.lower())


def reach(tree: syntax.Tree, formula: str) -> tuple[int, int]:
    """The lowest and highest totals."""
    match tree:
        case syntax.Number(value) if value.denominator == 1:
            return int(value), int(value)
        case syntax.Dice(syntax.Number(count), sides, False, keep):
            faces, dice = standard_die(sides).faces, min(abs(keep) or MOST_FACES, int(count))
            return dice * faces[0], dice * faces[-1]
        case syntax.Binary("+" | "-" | "*" as sign, left, right):
            pairs = [(a, b) for a in reach(left, formula) for b in reach(right, formula)]
            totals = [a + b if sign == "+" else a - b if sign == "-" else a * b for a, b in pairs]
            return min(totals), max(totals)
    raise PerilError(f"cannot roll '{formula}'; a table takes plain dice and whole numbers")


def span_of(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}{'..' if low < 0 else '-'}{high}"


def id_for(text: str, kind: str, taken: Collection[str], most: int) -> str:
    """An id from the first few words, which cannot be read as a number, a die or a flag."""
    letters = identifier(unicodedata.normalize("NFKC", text))
    word = "-".join(re.findall(r"[^\W_]{1,30}", letters)[:most]) or kind
    if re.match(r"d?\d", word) or word in (*FLAGS, "else", "none"):
        word = f"{kind}-{word}"
    numbered = (f"{word}-{n}" for n in range(2, len(taken) + 3))
    return word if word not in taken else next(w for w in numbered if w not in taken)
