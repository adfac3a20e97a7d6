"""One character's headings and cells, as an entry of a scenario's `party`."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from copy import copy
from difflib import get_close_matches

from peril.errors import Location, PerilError
from peril.imports import cells
from peril.imports.mapping.rules import COLUMNS, import_rules
from peril.imports.notes import Kind, Note
from peril.language.pack import Pack
from peril.language.params import Param
from peril.language.party import ENTRY_KEYS, NOW, gear_called, sheet_values
from peril.syntax.documents import Node, identifier, node_of

NAME = "name"
_DIE_SIZE = "die-size"  # the tag of a stat for which "d10" means 10
_PEOPLE = ("character", "pc", "player character", "party member", "crew member")
_ROLES = ("char", "member", "hero", "adventurer", "npc", "creature", "full")
# The headings that people use in any game.
_HEADINGS = {
    NAME: (*_PEOPLE, *(f"{who}{s} name" for who in (*_PEOPLE, *_ROLES) for s in ("", "'s"))),
    "gear": ("equipment", "items", "inventory"),
}


def _squeezed(text: str) -> str:
    """A heading's letters alone, so that "Temp HP", "temp_hp" and "tempHp" are the same."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())


class EntryReader:
    """Makes entries of headings and cells, and keeps a note of whatever it passes over."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.notes: list[Note] = []
        self.present: dict[str, dict[str, int]] = {}  # each character's tracks, as they now stand
        self.decimal_comma = False  # whether the file may come from where 1.250 is 1250
        self.values = sheet_values(pack)
        self.gear = {name: pack.rules[name] for name in pack.rules.of_kind("gear")}
        self._gear_names = {_squeezed(name): name for name in self.gear}
        self._said: set[tuple[str, str]] = set()
        self._known = {_squeezed(heading): name for heading, name in self._headings()}
        self._gear_names |= {word: n for word, n in self._known.items() if n in self.gear}
        del self._known["stats"]
        self._meanings: dict[str, str | None] = {}

    def _headings(self) -> list[tuple[str, str]]:
        """Each heading with its meaning. Of two that are alike, the later prevails."""
        ids = (*self.gear, *self.values, *ENTRY_KEYS)
        columns = (
            import_rules(self.pack).optional(COLUMNS).fields((*self.values, *self.gear), "stat")
        )
        plain = [(text, name) for name in ids for text in _HEADINGS.get(name, ())]
        plain += [(node.text(), name) for name, nodes in columns.items() for node in nodes.items()]
        plain += [(name, name) for name in ids]
        maxima = [
            (form.format(text), name)
            for text, name in plain
            if name in self.pack.tracks
            for form in ("max {}", "{} max", "maximum {}", "{} maximum")
        ]
        return maxima + plain

    def apart(self) -> "EntryReader":
        """A copy of this reader, with notes of its own."""
        other = copy(self)
        other.notes, other._said = [], set()
        return other

    def meaning(self, heading: str) -> str | None:
        if heading not in self._meanings:
            self._meanings[heading] = self._known.get(_squeezed(heading))
        return self._meanings[heading]

    def ignore(self, where: Location, text: str, who: str = "") -> None:
        self.note("ignored", where, text, who)

    def note(self, kind: Kind, where: Location, text: str, who: str) -> None:
        if (who, text) not in self._said:
            self._said.add((who, text))
            self.notes.append(Note(kind, where, who, text))

    def entry(self, pairs: Iterable[tuple[Node, Node]], where: Location, what: str) -> Node:
        given = self._by_meaning(pairs, what)
        if NAME not in given or not given[NAME].value:
            raise PerilError("a character needs a name", where)
        name = cells.one_line(given.pop(NAME).text())
        entry: dict[str, object] = {NAME: name}
        stats: dict[str, Node] = {}
        gear: list[Node] = []
        has_blank_gear = any(cells.is_blank(c) for key, c in given.items() if self._is_gear(key))
        # A blank says nothing, so a game keeps what it had. Only gear can be said to be none.
        given = {
            key: cell
            for key, cell in given.items()
            if not cells.is_blank(cell) or (self._is_gear(key) and cell.value == [])
        }
        for key, cell in given.items():
            if self._is_gear(key) and cells.says_none(cell):
                continue
            if key in self.values:
                stats[key] = self._stat(key, cell)
            elif key == "gear":
                gear += (p for item in self._items(cell) for p in self._listed(*item, name))
            elif key in self.gear:
                gear += self._worn(key, cell, name)
            elif key == NOW and not isinstance(cell.value, dict):
                self.ignore(cell.where, f"'{NOW}' is left out, since it names no track")
            else:
                entry[key] = cell
        entry["stats"] = {key: stats[key] for key in self.values if key in stats}
        if any(map(self._is_gear, given)):
            entry["gear"] = gear  # even if empty, since a game then takes off what was worn
            if has_blank_gear and "gear" not in given:
                entry["only-gear"] = [*filter(self._is_gear, given)]
        return node_of(entry, where)

    def _stat(self, name: str, cell: Node) -> Node:
        stat = self.pack.stats.get(name)
        is_a_die = stat and _DIE_SIZE in stat.tags and isinstance(cell.value, str)
        if is_a_die and (die := re.fullmatch(r"1?[dD](\d+)", cell.text().strip())):
            cell = Node(die[1], cell.where)
        return cells.value(self.values[name], cell, self.decimal_comma)

    def _is_gear(self, key: str) -> bool:
        return key == "gear" or (key in self.gear and key not in self.values)

    def _by_meaning(self, pairs: Iterable[tuple[Node, Node]], what: str) -> dict[str, Node]:
        given: dict[str, Node] = {}
        headings: dict[str, str] = {}
        for heading, cell in pairs:
            text = heading.text()
            if not (key := self.meaning(text)):
                if text or cell.value:
                    self._pass_over(what, text, self._known, heading.where)
                continue
            if key in headings:
                # Beside its maximum, a track's plain heading is for its present value.
                plain, most = sorted((headings[key], text), key=_is_maximum)
                if _is_maximum(plain) or not _is_maximum(most):
                    raise heading.error(f"'{headings[key]}' and '{text}' both give {key}; keep one")
                self.ignore(heading.where, f"'{plain}' is left out, since '{most}' gives {key}")
                if not _is_maximum(text):
                    continue
            given[key], headings[key] = cell, text
        return given

    def _pass_over(
        self, what: str, word: str, known: dict[str, str], where: Location, who: str = ""
    ) -> None:
        text = self._of_the_unknown(what, word, "")
        if (who, text) not in self._said:
            # A slip seldom touches the first letter, and a short form is near to too many words.
            typed = _squeezed(word)
            alike = [other for other in known if other[:1] == typed[:1] and len(other) > 3]
            close = get_close_matches(typed, alike, n=1, cutoff=0.75)
            meant = known[close[0]] if close else ""
            self.ignore(where, self._of_the_unknown(what, word, meant), who)
            self._said.add((who, text))

    def _of_the_unknown(self, what: str, word: str, meant: str) -> str:
        text = f"unknown {what} '{word}' is left out" if word else f"an unnamed {what} is left out"
        return text + f"; did you mean '{meant}'?" * bool(meant)

    def _items(self, cell: Node) -> Iterator[tuple[str, Node]]:
        """Each piece's name and rating, from YAML or from "coat, mask 4; ward (cold, fire)"."""
        if isinstance(cell.value, dict):
            yield from cell.value.items()
        elif isinstance(cell.value, list):
            yield from (item for node in cell.value for item in self._items(node))
        else:
            for text in re.findall(r"(?:[^,;|\n(\[]|[(\[][^)\]]*[)\]]?)+", cell.value or ""):
                rated = re.fullmatch(r"([^:=(\[]+)[:=(\[](.*)|(.+)\s([+-]?\d+)", text.strip())
                if rated and _squeezed(text) not in self._gear_names:
                    rating = (rated[2] or rated[4] or "").strip(" ([])")
                    yield (rated[1] or rated[3]).strip(), Node(rating, cell.where)
                elif text.strip():
                    yield text.strip(), Node(None, cell.where)

    def _listed(self, typed: str, rating: Node, who: str) -> list[Node]:
        if not (name := self._gear_names.get(_squeezed(typed))):
            name = self._unknown_gear(typed, rating.where, who)
        if not name:
            return []
        return self._worn(name, rating if rating.value else Node("true", rating.where), who)

    def _unknown_gear(self, typed: str, where: Location, who: str) -> str:
        """Blank, if it is left out. An inventory is too loose for another word to be enough."""
        meant = gear_called(self.pack, typed)
        known = {_squeezed(typed): meant} if meant in self.gear else self._gear_names
        self._pass_over("gear", typed, known, where, who)
        return ""

    def _worn(self, name: str, cell: Node, who: str) -> list[Node]:
        """The cell is a tick, or else the rating."""
        if isinstance(cell.value, dict):
            return [Node({name: cell}, cell.where)]
        param = next(iter(self.gear[name].params.values()), None)
        tick = cells.tick(cell)
        if param is None or (tick is not None and cell.value != "1"):
            worn = cells.value(Param(name, cell.where, "flag"), cell).flag()
            return [Node(name, cell.where)] if worn else []
        rating = cells.value(param, cell, self.decimal_comma)
        if param.type == "list" and param.choices:
            for word in rating.items():
                if word.text() not in param.choices:
                    choices = {_squeezed(choice): choice for choice in param.choices}
                    self._pass_over(name, word.text(), choices, cell.where, who)
            rating = Node([w for w in rating.items() if w.text() in param.choices], cell.where)
        return [Node({name: rating}, cell.where)] if rating.value else []


def _is_maximum(heading: str) -> bool:
    return "max" in identifier(heading)
