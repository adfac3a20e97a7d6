"""What has changed between two pieces of YAML, in words."""

from collections.abc import Iterator

from peril.language.pack import HEADINGS, Pack
from peril.language.spelling import on_one_line
from peril.syntax.documents import Node, identifier

_LONGEST = 60
_MOST_LINES = 40
_MOST_IDS = 8
_REWORDED = "wording: some things are told in other words, which changes no rule"


def between_packs(old: Pack, new: Pack) -> list[str]:
    before, after = old.document.fields(), new.document.fields()
    sections = [name for name in before | after if name not in (*HEADINGS, "wording")]
    pairs = {name: (before.optional(name), after.optional(name)) for name in sections}
    lines = [line for name, pair in pairs.items() for line in between(*pair, name)]
    if len(lines) > _MOST_LINES:
        lines = [line for name, pair in pairs.items() for line in _by_entry(*pair, name)]
    is_reworded = before.optional("wording").plain() != after.optional("wording").plain()
    return lines + [_REWORDED] * is_reworded


def _by_entry(old: Node, new: Node, section: str) -> Iterator[str]:
    """Lines that only name the entries that differ, for when there is too much to spell out."""
    before, after = _parts(old, new) or {}, _parts(new, old) or {}
    changed = [key for key in before if key in after and before[key].plain() != after[key].plain()]
    added, removed = [k for k in after if k not in before], [k for k in before if k not in after]
    for verb, keys in (("changes", changed), ("adds", added), ("removes", removed)):
        if keys:
            more = f" and {len(keys) - _MOST_IDS:,} more" * (len(keys) > _MOST_IDS)
            yield f"{section}: {verb} {', '.join(keys[:_MOST_IDS])}{more}"


def between(old: Node, new: Node, path: str) -> Iterator[str]:
    if old is new or old.plain() == new.plain():
        return
    before, after = _parts(old, new), _parts(new, old)
    if before is None or after is None:
        yield f"{path}: {_brief(old)} becomes {_brief(new)}"
        return
    for key in before | after:
        if key not in after:
            yield f"{path}: removes {key}"
        elif key not in before:
            is_short = isinstance(after[key].value, str)
            yield f"{path}: adds {key}{f' ({_brief(after[key])})' if is_short else ''}"
        else:
            yield from between(before[key], after[key], f"{path}.{key}")


def _parts(node: Node, other: Node) -> dict[str, Node] | None:
    """Lists are compared item by item while they keep their length."""
    if isinstance(node.value, dict) or (node.value is None and isinstance(other.value, dict)):
        return {identifier(key): part for key, part in node.pairs().items()}
    if isinstance(node.value, list) and isinstance(other.value, list):
        is_alike = len(node.value) == len(other.value)
        return {str(n): item for n, item in enumerate(node.value, 1)} if is_alike else None
    return None


def _brief(node: Node) -> str:
    text = on_one_line(node.plain())
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}..."
