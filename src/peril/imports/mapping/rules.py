"""A pack's `imports` section: for each program, how its characters become sheets."""

from peril.language.pack import Pack
from peril.syntax.documents import Fields, Node

COLUMNS, FOUNDRY = "columns", "foundry"
KEYS = ("like", "words", "lists", "values", "sheet", "present", "remarks")
BUILDER_KEYS = ("title", "known-by", *KEYS)
FOUNDRY_KEYS = (
    *("system", "types", "terms", "dormant", "statuses", "renamed", "inherited", "initial"),
    *KEYS,
)


def import_rules(pack: Pack) -> Fields:
    return pack.document.fields().optional("imports").fields()


def mapping_of(pack: Pack, name: str) -> Fields:
    """An entry of `imports`, merged with those that it is `like`. Its own keys prevail."""
    entries = import_rules(pack)
    whole = entries.optional(name).fields(FOUNDRY_KEYS if name == FOUNDRY else BUILDER_KEYS)
    for other in reversed(whole.optional("like").items()):
        for key, part in entries[other.choice("entry of imports", entries)].fields(KEYS).items():
            own = whole.optional(key)
            if key == "like":
                raise part.error(f"'{name}' is like this entry, which cannot be like another")
            if key == "remarks":
                whole[key] = Node([*part.items(), *own.items()], part.where)
            else:
                whole[key] = Node(part.pairs() | own.pairs(), part.where)
    return whole
