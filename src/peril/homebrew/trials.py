"""Some mistakes show only when a rule is put to use. Each edited rule is tried on a plain sheet."""

from peril.language.pack import Pack


def edited(pack: Pack, base: Pack) -> list[str]:
    """The entries that the pack adds to its base, or amends."""
    return [
        name
        for name, rule in pack.rules.items()
        if name not in base.rules or rule.written is not base.rules[name].written
    ]
