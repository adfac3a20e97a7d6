"""Who would do an action for others, where the GM has yet to say."""

from collections.abc import Sequence

from peril.language.contents import contents
from peril.language.mentions import reached_from
from peril.language.party import Sheet
from peril.language.procedures import NAMED
from peril.state.status import Character, Status
from peril.story.cards import sole_cause
from peril.story.copies import sheet_gauges
from peril.story.names import Names
from peril.story.phrases import PATIENT
from peril.syntax.documents import FLAGS
from peril.syntax.expressions.syntax import Formula


class Helpers:
    """Those who could do one action."""

    def __init__(self, action: str, status: Status, names: Names, party: Sequence[Sheet]) -> None:
        self._action, self._status, self._names = action, status, names
        self._sheets = {sheet.name: sheet for sheet in party}
        self._drawn_on = reached_from(names.pack, names.pack.actions[action].written)
        self._stores = {r: g for r, g in sheet_gauges(names).items() if r in self._drawn_on}

    @property
    def may_be_outsiders(self) -> bool:
        return NAMED in self._drawn_on

    def offered_to(self, patient: str) -> str | None:
        """Another if possible. It is blank if that does not matter, and None if nobody can."""
        if not self.is_aided():
            return ""
        able = self._able(patient)
        if others := [who for who in able if who != patient]:
            return min(others, key=self._unfitness)
        is_for_a_few = self._keepers() or self._names.wording(self._action).skilled_only
        return (patient if able else None) if is_for_a_few else ""

    def for_the_party(self) -> str:
        """Whoever has some of the power that it draws on, and can act. Blank if nobody has."""
        party = self._status["characters"]
        able = (w for w in self._keepers() if self._has_stock(party[w]) and w in self._able(w))
        return min(able, key=self._unfitness, default="")

    def likeliest(self, patients: Sequence[str]) -> str:
        """Whoever's turn it is, or else who has what it draws on. Blank stands for themselves."""
        if not (patients and (self.may_be_outsiders or "actor" in self._drawn_on)):
            return ""
        able, party = self._able(patients[0]), self._status["characters"]
        if (fight := self._status.get("fight")) and fight["whose"] in able:
            return fight["whose"]
        able = [who for who in able if self._has_stock(party[who])] or able
        best = max(map(self._skill, able), default=None)
        able = [who for who in able if self._skill(who) == best]
        # Several who each did it for themselves would each pay for it.
        if {*patients} <= {*able} and not (patients[1:] and self.may_be_outsiders):
            return ""
        return min(able, key=self._unfitness, default="")

    def is_aided(self) -> bool:
        """Whether it matters who does it."""
        pack = self._names.pack
        written = contents(pack, pack.actions[self._action])
        is_worded_so = any(PATIENT in text for text in self._names.wording(self._action).begins)
        return is_worded_so or any(isinstance(f, Formula) and "actor" in f.names() for f in written)

    def _keepers(self) -> list[str]:
        """Those who have a power that it draws on. Gear is no such thing, as anyone may use it."""
        outlines = self._names.pack.rules.outlines
        powers = {g for r, own in self._stores.items() if outlines[r].kind != "gear" for g in own}
        party = self._status["characters"]
        return [who for who, sheet in party.items() if not powers.isdisjoint(sheet["gauges"])]

    def _able(self, patient: str) -> list[str]:
        party, pack = self._status["characters"], self._names.pack
        outlines = pack.rules.outlines.items()
        grave = {name for name, outline in outlines if outline.switches & {"alert", "final"}}
        deeds = {tag for action in pack.actions.values() for tag in action.tags}

        def can_act(sheet: Character) -> bool:
            bans = (e for e in sheet["effects"] if e["kind"] == "bans" and e["on"] in deeds)
            causes = {cause for ban in bans for cause, _ in ban["from"]} & self._drawn_on
            return grave.isdisjoint(sheet["conditions"]) and all(
                self._is_woken_from(sole_cause(sheet, cause)) for cause in causes
            )

        anyone_may = not self._names.wording(self._action).skilled_only
        return [
            who
            for who in self._keepers() or party
            if party[who]["place"] == party[patient]["place"] and can_act(party[who])
            if anyone_may or any(self._skill(who))
        ]

    def _is_woken_from(self, rule: str) -> bool:
        """Whether the rule is such as sleep, and the action knows how to break it."""
        return rule in self._drawn_on and bool(self._names.wording(rule).leaves)

    def _skill(self, who: str) -> tuple[int, int]:
        """How many of the action's yes-or-no stats they have, and the best of its numbers."""
        sheet, flags, numbers = self._status["characters"][who], 0, [0]
        changed = {**sheet["gauges"], **sheet.get("stats", {})}
        for stat in self._names.wording(self._action).skill:
            known = self._names.pack.stats.get(stat)
            written = self._sheets[who].stats.get(stat) or (known and known.param.default)
            text = str(changed.get(stat, written.text() if written else ""))
            flags += FLAGS.get(text, False)
            numbers += [int(text)] if text.isdecimal() else []
        return flags, max(numbers)

    def _has_stock(self, sheet: Character) -> bool:
        return any(sheet["gauges"].get(gauge) for own in self._stores.values() for gauge in own)

    def _unfitness(self, who: str) -> tuple[bool, list[int], bool, int]:
        """The fittest has what the action draws on, is best at it, and ails least."""
        sheet = self._status["characters"][who]
        has = {*sheet["gear"], *sheet["rule_of"].values()} - {*sheet["conditions"]}
        ailments = sum(not self._names.is_benign(name) for name in sheet["conditions"])
        lack = [-each for each in self._skill(who)]
        return not self._has_stock(sheet), lack, self._drawn_on.isdisjoint(has), ailments
