"""The commands by which characters leave the party and come back."""

from peril.cli.options import AsJson, GameFile, Words, names_in
from peril.cli.table import carry_out


def retire(name: Words, game: GameFile = None, as_json: AsJson = False) -> None:
    """Take a dead or departed character out of the party. Their story stays.

    Examples: peril retire Ada; peril retire Ada,Bo
    """
    carry_out(game, as_json, lambda opened: opened.retire(*names_in([" ".join(name)], opened)))


def rejoin(name: Words, game: GameFile = None, as_json: AsJson = False) -> None:
    """Bring back a retired character, as they were when they left. Example: peril rejoin Ada"""
    carry_out(game, as_json, lambda opened: opened.rejoin(" ".join(name)))
