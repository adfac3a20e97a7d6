"""A piece of YAML spelt on one line, for a title, a name or a message."""

from peril.syntax.documents import Node


def spelt(node: Node, between: str = ", ") -> str:
    """A node in bare words, as in "metres 6". The items of a list are joined by `between`."""
    if isinstance(node.value, dict):
        given = ((key, item) for key, item in node.value.items() if item.value)
        return " ".join(f"{key} {spelt(item, between)}" for key, item in given)
    if isinstance(node.value, list):
        return between.join(spelt(item, between) for item in node.value)
    return node.value or ""


def on_one_line(data: object) -> str:
    """Plain data as YAML has it within brackets, as in "{dc: 12, tags: [cold, wet]}"."""
    if isinstance(data, dict):
        return f"{{{', '.join(f'{key}: {on_one_line(item)}' for key, item in data.items())}}}"
    if isinstance(data, list):
        return f"[{', '.join(map(on_one_line, data))}]"
    return "nothing" if data is None else " ".join(str(data).split())
