"""An edition: the pack and the sheets that a game is played with, until it takes up others."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import TYPE_CHECKING

from msgspec import Struct, field

from peril.game.journal import Stored
from peril.game.outcomes import Outcome
from peril.game.own_rules import OwnRules, with_own_rules
from peril.game.take_up.corrections import offer_for, shipped_stamp
from peril.language.loader import pack_from_bytes, pack_to_bytes
from peril.language.pack import Pack
from peril.language.party import read_party
from peril.language.plans import Script
from peril.scenario import Scenario
from peril.state.saves import Packed
from peril.state.turns import Command, State
from peril.story.phrases import Cast, cast_of
from peril.syntax.documents import Node, packed, unpacked

if TYPE_CHECKING:
    from peril.game.referee import Referee


class Edition(Struct, frozen=True, eq=False, dict=True):
    title: str
    seed: int
    party: Node  # as a scenario writes it
    pack: Pack
    base: Callable[[], Pack]  # without the GM's own rules and homebrew; few commands need it
    inline: Node  # the scenario's own rules, which are in the base, and outlast a change of pack
    homebrew: str
    kept: Callable[[str], str | None]  # the numbers that players have typed
    own: OwnRules = field(default_factory=dict)  # on top of the base, and beneath the homebrew
    additions: tuple[Node, ...] = ()  # files that are in the base, and outlast a change of pack

    @classmethod
    def read(cls, stored: Stored, kept: Callable[[str], str | None]) -> "Edition":
        setup, pack = stored.setup, pack_from_bytes(stored.pack)
        base = cache(lambda: pack if stored.base == stored.pack else pack_from_bytes(stored.base))
        party, homebrew = unpacked(setup["party"]), setup["homebrew"]
        inline, own = unpacked(setup["inline"]), setup.get("own", {})
        title, seed, added = setup["title"], setup["seed"], setup.get("additions", ())
        additions = tuple(map(unpacked, added))
        return cls(title, seed, party, pack, base, inline, homebrew, kept, own, additions)

    def stored(self) -> Stored:
        setup = {"title": self.title, "seed": self.seed, "party": packed(self.party)}
        packs = map(cache(pack_to_bytes), (self.pack, self.base()))
        setup |= {"inline": packed(self.inline), "homebrew": self.homebrew}
        setup |= {"own": self.own} if self.own else {}
        setup |= {"additions": [*map(packed, self.additions)]} if self.additions else {}
        setup["current_at"] = "" if offer_for(self.base()) else shipped_stamp()
        return Stored(setup, *packs)

    @cached_property
    def beneath_homebrew(self) -> Pack:
        return with_own_rules(self.base(), self.own)

    @cached_property
    def script(self) -> Script:
        return Script(self.pack, self.title, {}, read_party(self.pack, self.party))

    @cached_property
    def cast(self) -> Cast:
        return cast_of(self.script)

    @cached_property
    def _referee(self) -> "Referee":
        from peril.game.referee import Referee  # reading a game does without the compiler

        return Referee(self.script, self.cast, self.seed, self.kept)

    def carry_out(self, state: State, command: Command) -> Outcome:
        return self._referee.carry_out(state, command)

    def length_of(self, state: State, steps: list[Packed]) -> int:
        """The seconds that some steps of a plan would take."""
        return self._referee.length_of(state, steps)

    def length_of_a_round(self, state: State) -> int:
        if (rulings := repr(state["rulings"])) not in self._rounds:
            self._rounds[rulings] = self._referee.seconds_in(state, "1 round")
        return self._rounds[rulings]

    @cached_property
    def _rounds(self) -> dict[str, int]:
        """By the rulings, which may change it."""
        return {}

    def get_ready(self, state: State) -> None:
        self._referee.get_ready(state)

    def scenario(self, state: State, asking: Command | None = None) -> Scenario:
        return self._referee.scenario(state, asking)
