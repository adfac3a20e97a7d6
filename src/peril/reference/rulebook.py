"""One game's rules for reading, with the rulings that are in force."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from msgspec import structs

from peril.language.contents import everything
from peril.language.loader import find_pack, load_pack
from peril.language.mentions import reached_from, written_names
from peril.language.pack import Pack
from peril.language.params import Param
from peril.language.procedures import Verb
from peril.language.rules import UNANNOUNCED, Rule
from peril.language.spelling import on_one_line
from peril.language.steps import Invoke
from peril.reference import search
from peril.reference.entries import Entry, Value, described, kind_of
from peril.reference.house_rules import house_rules_in
from peril.story.grammar import capital
from peril.story.names import names_in
from peril.syntax.documents import Node, words_in

# Where a rule is browsed if none of its tags has a `group`.
_GROUPS = {
    "affliction": "Afflictions",
    "rule": "Hazards and routines",
    "action": "Actions",
    "condition": "Conditions",
    "gear": "Gear",
    "check": "Checks",
}


_USUAL, _MOST_TELLING = "usual", 3  # a stat's tag, and how many to pick if none has it


class _Listed(NamedTuple):
    """As much of a rule or an action as its entry needs."""

    id: str
    kind: str
    about: str
    tags: tuple[str, ...]
    written: Node
    is_affliction: bool

    @classmethod
    def of(cls, thing: Rule | Verb) -> "_Listed":
        is_affliction = isinstance(thing, Rule) and bool(thing.affliction)
        return cls(thing.id, kind_of(thing), thing.about, thing.tags, thing.written, is_affliction)


class Rulebook:
    def __init__(self, system: str | Pack) -> None:
        """`system` is a pack, a shipped pack's id, or a path to a pack."""
        self.pack = pack = load_pack(find_pack(system)) if isinstance(system, str) else system
        self.names = names_in(pack)
        templates = {
            n: pack.reader.read(n, node, "template") for n, node in pack.reader.templates.items()
        }
        self.others: list[Rule | Verb] = [*pack.verbs.values(), *templates.values()]
        self.rulings: Mapping[str, str] = {}
        self._entries: dict[_Listed, Entry] = {}

    @property
    def things(self) -> list[Rule | Verb]:
        return [*self.pack.rules.values(), *self.others]

    def under(self, rulings: Mapping[str, object]) -> "Rulebook":
        """The same rules in a game that has changed some settings."""
        typed = {name: on_one_line(value) for name, value in rulings.items()}
        if typed == self.rulings:
            return self
        ruled = copy(self)
        ruled.rulings, ruled._entries = typed, {}
        return ruled

    def entry(self, thing: Rule | Verb) -> Entry:
        return self._entry(_Listed.of(thing))

    def _entry(self, thing: _Listed) -> Entry:
        """A description may quote numbers, so any that were changed since are put before it."""
        if thing not in self._entries:
            about = self.names.text(thing.about)
            changes = [self._setting(*pair) for pair in house_rules_in(thing.written)]
            ruled: list[str] = []
            if settings := {**self._amended_settings, **self.rulings}:
                parts = (thing.written, *(rule.written for rule in self.set_off.get(thing.id, ())))
                named = {name for part in parts for name in written_names(part)}
                for name in filter(named.__contains__, settings):
                    said = self._setting((name,), settings[name])
                    (ruled if name in self.rulings else changes).append(said)
            if about and (changes or ruled):
                why = "House rule" if changes else "Ruling in force"
                about = f"{why}: {', '.join(changes + ruled)}. Without it: {about}"
            title, group = self.names.label(thing.id), self._group(thing)
            self._entries[thing] = Entry(thing.id, thing.kind, about, thing.tags, title, group)
        return self._entries[thing]

    def _setting(self, path: Iterable[str], value: str) -> str:
        return " ".join((*map(self.names.title, path), self.names.text(value)))

    def _group(self, thing: _Listed) -> str:
        wording, kind = self.pack.wording, thing.kind
        given = (wording[name].group for name in (thing.id, *thing.tags) if name in wording)
        is_affliction = kind == "rule" and thing.is_affliction
        usual = _GROUPS.get("affliction" if is_affliction else kind, "")
        return capital(next(filter(None, given), usual))

    @cached_property
    def set_off(self) -> dict[str, list[Rule]]:
        """For each rule, the rules that start by themselves because of it, and so do its work."""
        found = defaultdict(list)
        for rule in self.pack.rules.where(lambda outline: outline.is_watched):
            if test := rule.starts_when or rule.holds_while:
                for name in reached_from(self.pack, Node(test.text, rule.where)):
                    found[name].append(rule)
        return found

    @cached_property
    def _amended_settings(self) -> dict[str, str]:
        written = self.pack.document.fields().optional("settings").fields()
        amended = (name for name, node in written.items() if any(house_rules_in(node)))
        return {n: described(self.pack.settings[n]).default for n in amended}

    def in_force(self, param: Param) -> Value:
        """A parameter as it is listed. A default that names a setting gives way to its value."""
        value = described(param)
        if setting := self.pack.settings.get(value.default):
            default = self.rulings.get(setting.id) or described(setting).default
            return replace(value, default=default)
        return value

    def entries(self) -> list[Entry]:
        """All that a plan can name, in the pack's order."""
        outlines = self.pack.rules.outlines.items()
        rules = (name for name, outline in outlines if outline.switches.isdisjoint(UNANNOUNCED))
        others = (t for t in self.others if kind_of(t) not in ("procedure", "template"))
        return [*(self._entry(self._listed(name)) for name in rules), *map(self.entry, others)]

    def _listed(self, name: str) -> _Listed:
        """To read every rule would slow a search, so one that describes itself is left unread."""
        rules = self.pack.rules
        outline, written = rules.outlines[name], rules.written[name]
        if "about" not in written.pairs():
            return _Listed.of(rules[name])
        about = written.fields().text("about")
        return _Listed(name, outline.kind, about, outline.tags, written, outline.is_affliction)

    def search(self, words: str, group: str = "", likely_kind: str = "rule") -> list[Entry]:
        """The entries that some everyday words may mean, best first. With none, all by title."""
        entries = [entry for entry in self.entries() if group in ("", entry.group)]
        entries.sort(key=lambda entry: (entry.kind != likely_kind, entry.title))
        found = search.ranked(words, {e: search.describe(self.names, e) for e in entries})
        if likely_kind == "action":  # to take a drug is wanted before the drug's own rule
            typed = {*words_in(words)}
            found.sort(key=lambda e: not (e.kind == "action" and typed <= {*words_in(e.title)}))
        return found

    def search_settings(self, words: str) -> list[Value]:
        texts = {
            v: search.Description(v.id, self.names.title(v.id), v.about) for v in self.settings
        }
        return search.ranked(words, texts)

    def groups(self) -> list[str]:
        """The headings to browse by: those that the pack gives, and then the usual ones."""
        usual = [*_GROUPS.values()]
        found = {entry.group for entry in self.entries()}
        return [*sorted(found - {*usual}), *(group for group in usual if group in found)]

    @property
    def settings(self) -> list[Value]:
        return [*map(described, self.pack.settings.values())]

    @property
    def stats(self) -> list[Value]:
        return [described(stat.param) for stat in self.pack.stats.values() if stat.on_sheet]

    def choices(self, param: Param) -> list[str]:
        """Every word that it may be, or none if it is free."""
        pack = self.pack
        if param.type == "flag":
            return ["true", "false"]
        if param.running and param.choices:
            return [*param.choices]
        if param.type == "stat":
            tagged = {n: stat.tags for n, stat in pack.stats.items() if stat.on_sheet}
        elif param.type == "rule" or (param.type == "list" and param.tagged):
            tagged = {n: rule.tags for n, rule in pack.rules.outlines.items()}
        else:
            return [*param.choices]
        return [name for name, tags in tagged.items() if param.tagged in ("", name, *tags)]

    def narrowed(self, params: Iterable[Param], running: Collection[str]) -> list[Param]:
        """One that names a running rule is left with those that are, or left out if none is."""
        found = []
        for param in params:
            if not param.running:
                found.append(param)
            elif choices := tuple(name for name in self.choices(param) if name in running):
                found.append(structs.replace(param, choices=choices))
        return found

    def parameters(self, thing: Rule | Verb) -> list[Param]:
        """The parameters that a GM may give, with a rule's own before those of its templates."""
        own = {*thing.written.pairs(), *thing.written.fields().optional("params").pairs()}
        params = (param for param in thing.params.values() if param.type != "steps")
        return sorted(params, key=lambda param: param.id not in own)

    def stores(self, rules: Iterable[str]) -> dict[str, str]:
        """For each gauge of these rules that simply shows a value, that value's name in a plan."""
        return {
            gauge: f"{rule.id}.{shown.text}"
            for rule in filter(None, map(self.pack.rules.get, rules))
            for gauge, shown in rule.gauges.items()
            if shown.text in (*rule.params, *rule.vars)
        }

    def telling_stats(self) -> list[str]:
        """The stats to ask for first: those that the pack marks, or else the most checked."""
        pack = self.pack
        if marked := [name for name, stat in pack.stats.items() if _USUAL in stat.tags]:
            return marked
        calls = (step for step in everything(pack) if isinstance(step, Invoke))
        checked = Counter(str(call.given.optional(call.verb).value) for call in calls)
        stats = {stat.id for stat in self.stats}
        return [name for name, _ in checked.most_common() if name in stats][:_MOST_TELLING]
