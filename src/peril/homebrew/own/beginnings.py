"""The ways to begin a form: blank, or from the GM's own rule, a game's rule or a paste."""

from contextlib import suppress

from peril.drafts import Affliction, Check, menu_of
from peril.drafts.model import Shape
from peril.errors import PerilError
from peril.homebrew.own.filling import Filling
from peril.homebrew.own.from_rules import start_from
from peril.homebrew.own.unfinished import Begun, Piece
from peril.language.pack import Pack
from peril.pasting import Gap, Pasted, paste
from peril.reference import Rulebook

_SHAPE_WORDS: dict[str, Shape] = {
    **dict.fromkeys(("poison", "venom", "toxin"), "poison"),
    **dict.fromkeys(("trap", "pit", "snare"), "trap"),
    **dict.fromkeys(("bite", "sting", "claw"), "attack"),
    "curse": "curse",
    "hazard": "hazard",
}


def blank(pack: Pack, name: str = "") -> Begun:
    """A name such as "Newt venom" suggests its shape."""
    said = (_SHAPE_WORDS.get(word.removesuffix("s")) for word in name.lower().split())
    return Begun(Filling.blank(menu_of(pack), name, next(filter(None, said), "disease")).values)


def as_it_stands(pack: Pack, begun: Begun) -> Affliction | None:
    """None while the form has a fault, or a number to ask for."""
    draft, faults, missing = Filling(menu_of(pack), begun.values).spelt()
    return None if faults or missing else draft


def editing(pack: Pack, draft: Affliction) -> Begun:
    return Begun(Filling.of(draft, menu_of(pack)).values, was=draft.name)


def like(book: Rulebook, rule: str) -> Begun | None:
    """None if the rule is of no shape that the form knows. The rule itself is never changed."""
    if not (start := start_from(book, rule)):
        return None
    start.draft.name += ", my way"
    values = Filling.of(start.draft, menu_of(book.pack)).values
    return Begun(values, like=rule, left_out=start.left_out)


def can_paste(pack: Pack) -> bool:
    return "pasting" in pack.document.fields()


def get_ready_to_paste(pack: Pack) -> None:
    """A grammar compiles its phrases as it meets them, so it is given a few while the GM copies."""
    menu = menu_of(pack)
    if menu.check:
        check = menu.describe(Check(next(iter(menu.check.stats)), 10))
        with suppress(PerilError):
            paste(f"Trial. {check}. On a failure, 1d6 damage. Stage 1 1d6 damage (1 day)", pack)


def from_paste(pack: Pack, pasted: Pasted) -> list[Begun]:
    """One for each affliction in it, with its share of the text and whatever belongs to none."""
    menu = menu_of(pack)
    return [
        Begun(
            Filling.of(draft, menu).values,
            remarks=[*map(_for_the_form, reading.gaps[number])],
            read=[
                Piece(text, span.status, span.says)
                for text, span in reading.rows()
                if span.draft in (number, None)
            ],
        )
        for reading in pasted.readings
        for number, draft in enumerate(reading.drafts)
    ]


def _for_the_form(gap: Gap) -> str:
    """A missing number is asked for in its field, and not as the terminal asks for it."""
    return (gap._replace(remedy="the form asks for it") if gap.kind == "dc" else gap).text
