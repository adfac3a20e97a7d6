"""A pack's `rests`: those that something may last until, and when each counts as finished."""

from msgspec import Struct

from peril.language import formulas
from peril.syntax.documents import Node
from peril.syntax.expressions.syntax import Formula

MOMENTS = ("before", "after")
REST_KEYS = ("about", *MOMENTS, "while", "lasts")


class Rest(Struct, frozen=True, eq=False):
    """A rest is finished at an event, or else once a test has stayed true for long enough."""

    written: Node
    formulas: tuple[Formula, ...]  # so that their names are checked with the pack's others

    def as_a_part(self, steps: object) -> dict[str, object]:
        """A part that takes the steps as the rest is finished."""
        fields = self.written.fields()
        if "while" in fields:
            return {"while": fields["while"], "lasts": fields["lasts"], "then": steps}
        return {moment: {fields[moment].text(): steps} for moment in MOMENTS if moment in fields}


def read_rest(name: str, node: Node) -> Rest:
    fields = node.fields(REST_KEYS)
    events = [formulas.selector(fields[m].text(), fields[m].where) for m in MOMENTS if m in fields]
    if fields.keys() & {"while", "lasts"} != (set() if events else {"while", "lasts"}):
        raise node.error(f"'{name}' needs either 'after' or 'before', or else 'while' and 'lasts'")
    if events:
        return Rest(node, (*events,))
    return Rest(node, (formulas.formula(fields["while"]), formulas.duration(fields["lasts"])))
