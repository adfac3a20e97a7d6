"""The party's sheets as a scenario writes them, changed in the middle of a game."""

import re
from collections.abc import Container, Iterable, Iterator
from difflib import get_close_matches
from unicodedata import normalize

from peril.language.pack import Pack
from peril.language.party import read_party, sheet_values
from peril.language.plans import Script
from peril.language.spelling import spelt
from peril.language.steps import Start
from peril.language.who import read_who
from peril.story.grammar import plural, some_of
from peril.story.names import Names
from peril.syntax.documents import Fields, Node, identifier, node_of, words_in

_ACCENTS = "[\u0300-\u036f]"
_ALIKE = 0.85  # as two names are that differ by a slip or an accent


def _by_name(party: Node) -> dict[str, Fields]:
    entries: dict[str, Fields] = {}
    for entry in party.items():
        fields = entry.fields()
        if entries.setdefault(fields["name"].text().casefold(), fields) is not fields:
            raise entry.error(f"two characters are called '{fields['name'].text()}'")
    return entries


def updated(pack: Pack, party: Node, sheets: Node) -> Node:
    """What the new sheet leaves out stays as it was. Nobody is renamed."""
    entries = {name: dict(fields) for name, fields in _by_name(party).items()}
    members = {sheet.name.casefold() for sheet in read_party(pack, party)}
    for name, new in _by_name(sheets).items():
        if not (old := entries.get(name)):
            if name in members:  # a routine that names the member would then mean the newcomer
                raise new["name"].error(f"two characters are called '{new['name'].text()}'")
            entries[name] = new
            continue
        if "count" in new and new.text("count") != (old["count"].text() if "count" in old else ""):
            raise new["count"].error("a group's count cannot change; add another group")
        given = {key: node for key, node in new.optional("stats").fields().items() if node.value}
        stats = {**old["stats"].fields(), **given} if "stats" in old else given
        entries[name] = old | new | {"name": old["name"], "stats": Node(stats, new.where)}
        if spoken_of := new.ids("only-gear"):
            worn = _pieces(old.get("gear") or Node(None, new.where))
            kept = [piece for name, piece in worn if name not in spoken_of]
            entries[name]["gear"] = Node([*kept, *new.optional("gear").items()], new.where)
    return Node([Node(dict(e), e["name"].where) for e in entries.values()], party.where)


def recast(party: Node, leaving: Container[str], returning: Iterable[Node]) -> Node:
    """Without the entries of some characters or groups, and with some others."""
    staying = [entry for entry in party.items() if entry.fields().text("name") not in leaving]
    return Node([*staying, *dict.fromkeys(returning)], party.where)


def trimmed(party: Node, pack: Pack) -> Node:
    """Without the stats and gear that the pack no longer has."""
    known, entries = sheet_values(pack), []
    for fields in _by_name(party).values():
        stats = {name: n for name, n in fields.optional("stats").fields().items() if name in known}
        gear = [piece for name, piece in _pieces(fields.optional("gear")) if name in pack.rules]
        entries.append(node_of({**fields, "stats": stats, "gear": gear}, fields.where))
    return Node(entries, party.where)


def _pieces(gear: Node) -> Iterator[tuple[str, Node]]:
    for item in gear.items():
        if isinstance(item.value, dict):
            yield from ((identifier(k), Node({k: n}, item.where)) for k, n in item.value.items())
        else:
            yield item.id(), item


def arrivals(old: Node, new: Node, retired: Container[str]) -> list[str]:
    """Who leaves, joins or comes back, in sentences that anyone may hear."""
    before, after = _by_name(old), _by_name(new)

    def told(fields: Fields, verb: str) -> str:
        name = fields["name"].text()
        if "count" in fields:
            return f"{fields['count'].text()} {plural(name)} {verb} the party"
        return f"{name} {verb}s the party"

    return [
        *(told(fields, "leave") for key, fields in before.items() if key not in after),
        *(
            told(fields, "rejoin" if fields["name"].text() in retired else "join")
            for key, fields in after.items()
            if key not in before
        ),
    ]


def near_names(old: Node, new: Node) -> Iterator[str]:
    """A warning for each newcomer who may be someone of the party, spelt another way."""
    before = {key: fields["name"].text() for key, fields in _by_name(old).items()}
    known = {key: _bare_words(key) for key in before}
    for key, fields in _by_name(new).items():
        if key in before:
            continue
        own = _bare_words(key)
        alike = [k for k, w in known.items() if _is_short_for(own, w) or _is_short_for(w, own)]
        if near := alike or get_close_matches(key, before, 1, _ALIKE):
            name, other = fields["name"].text(), before[near[0]]
            yield f"{name} will be someone new. To change {other}'s sheet, write {other}"


def _bare_words(name: str) -> list[str]:
    return words_in(re.sub(_ACCENTS, "", normalize("NFD", name)))


def _is_short_for(few: list[str], words: list[str]) -> bool:
    """Whether each of the few begins one of the words."""
    return bool(few) and all(any(word.startswith(each) for word in words) for each in few)


def changes(names: Names, old: Node, new: Node) -> list[str]:
    """To the sheets of those who are in both."""
    before, lines = _by_name(old), []
    for key, now in _by_name(new).items():
        then = before.get(key, now)
        if said := [*_of_stats(names, then, now), *_of_gear(names, then, now)]:
            lines.append(f"{now['name'].text()}'s sheet: {some_of(said, '; ')}")
    return lines


def advances(names: Names, old: Node, new: Node) -> Iterator[str]:
    """The new values of the stats that are worded `aloud`, in sentences that anyone may hear."""
    before = _by_name(old)
    for key, now in _by_name(new).items():
        had = before.get(key, now).optional("stats").fields()
        for stat, value in now.optional("stats").fields().items():
            if names.wording(stat).aloud and spelt(value) not in ("", spelt(had.optional(stat))):
                yield f"{now['name'].text()} is now {names.amount(stat, spelt(value))}"


def _of_stats(names: Names, old: Fields, new: Fields) -> Iterator[str]:
    before, after = (sheet.optional("stats").fields() for sheet in (old, new))
    for stat in before | after:
        was, now = (names.text(spelt(stats.optional(stat))) for stats in (before, after))
        if was != now:
            yield f"{names.title(stat)} {now or 'left blank'}{f' (was {was})' if was else ''}"


def _of_gear(names: Names, old: Fields, new: Fields) -> Iterator[str]:
    before, after = (
        [(name, piece.plain()) for name, piece in _pieces(sheet.optional("gear"))]
        for sheet in (old, new)
    )
    had, has = dict(before), dict(after)
    for name in had | has:
        if name not in has:
            yield f"no longer has {names.title(name)}"
        elif name not in had:
            yield f"now has {names.title(name)}"
        elif [p for p in before if p[0] == name] != [p for p in after if p[0] == name]:
            yield f"a change to {names.title(name)}"


def given_anew(script: Script, sheets: Node, known: Container[str]) -> list[tuple[str, str]]:
    """The stats and tracks that the sheets give for those who are in the game already."""
    return [
        (who, name)
        for fields in _by_name(sheets).values()
        for who in read_who(script.party, {"who": fields["name"]})
        for name, node in fields.optional("stats").fields().items()
        if node.value and who in known
    ]


def level_steps(old: Script, new: Script) -> Iterator[object]:
    """Of a track that does not begin full, such as exhaustion, a sheet gives the present level.

    Only a level that differs from the last sheet's is taken, so that what play has done stays.
    """
    before = {sheet.name: sheet.stats for sheet in old.party}
    for sheet in (sheet for sheet in new.party if sheet.name in before):
        for name, level in sheet.stats.items():
            if (track := new.pack.tracks.get(name)) and not track.is_pool:
                was = before[sheet.name].get(name)
                if level.text() != (was.text() if was else str(track.start or 0)):
                    yield {"set": {name: level}, "who": sheet.name}


def gear_steps(pack: Pack, old: Node, new: Node) -> Iterator[object]:
    """Only where the sheets differ, so that what was put on or taken off in play stays so."""
    before, after = _gear(pack, old), _gear(pack, new)
    for who, pieces in after.items():
        had = before.get(who, {})
        yield from ({"stop": name, "who": who} for name in had if name not in pieces)
        for name, given in pieces.items():
            if name not in had or had[name].plain() != given.plain():
                yield {"start": name, "with": given, "who": who, "afresh": True}


def _gear(pack: Pack, party: Node) -> dict[str, dict[str, Node]]:
    return {
        sheet.name: {step.rule.text: step.given for step in sheet.gear if isinstance(step, Start)}
        for sheet in read_party(pack, party)
    }
