"""The dialogs in which a GM types tables of encounters, and says where each is used."""

from functools import partial

from peril import PerilError
from peril.game import encounters
from peril.homebrew.own.tables import OwnTable, put_table_in, tables_in, take_table_out
from peril.imports.typed_tables import read_table
from peril.language.routes import ENCOUNTERS, EVENTS
from peril.web.parts.forms import Values, choice, field, form, given, labelled
from peril.web.parts.parameters import tables_offered, titled
from peril.web.parts.tags import Live, Tag, button, heading, icon_button, note, span
from peril.web.parts.wording import sentence
from peril.web.screen import Screen

_EXAMPLE = "1-3 A pack of wolves\n4-5 A lost pedlar\n6 An owlbear"
_HOW = (
    "Type or paste one result to a line. Begin each with its numbers, as a book does, or leave"
    " them out to make all equally likely."
)
_NO_TABLE = "None: stop, and I will decide"


async def open_encounters(screen: Screen) -> None:
    if not (found := await screen.consult(lambda g: (encounters.in_use(g), tables_in(g)))):
        return
    in_use, own = found

    async def use(values: Values) -> None:
        await screen.follow({"start": ENCOUNTERS, "with": {EVENTS: "none"} | given(values, "")})

    with screen.dialog.showing("Encounters", "filled"):
        note("Peril rolls for an encounter each day and each night. Only you see the result.")
        if in_use:
            heading("In use")
        for terrain, terms in in_use.items():
            _use_row(screen, terrain, terms)
        heading("Your tables")
        for rule, table in own.items():
            _table_row(screen, rule, table)
        with Tag("row"):
            button("Type a table", partial(_open_table, screen), "primary" * (not own), "add")
        heading("Choose a terrain's table")
        with form(use):
            with Tag("fields"):
                choice("Terrain", "terrain", _terrains(screen))
                tables = tables_offered(screen.book) | {"": _NO_TABLE}
                choice("Table", EVENTS, tables, next(iter(tables)))
                _chances(screen)
            with Tag("row"):
                button("Use it", style="primary" * bool(own))


def _use_row(screen: Screen, terrain: str, terms: dict[str, str]) -> None:
    where, table = screen.names.label(terrain), terms.get(EVENTS, "")
    with Tag("due-row"):
        with Tag("grow"):
            title = screen.names.label(table) if table in screen.book.pack.rules else "you decide"
            Tag("", f"{where}: {title} ", "b")
            span(f"{terms['by-day']}% by day, {terms['by-night']}% by night", "hint")
        stop = partial(screen.command, lambda game: encounters.stop_in(game, terrain))
        icon_button("close", f"Stop encounters: {where}", stop)


def _table_row(screen: Screen, rule: str, table: OwnTable) -> None:
    with Tag("due-row"):
        span(table.name, "grow")
        icon_button("edit", f"Change {table.name}", partial(_open_table, screen, rule, table))
        delete = partial(screen.command, lambda game: take_table_out(game, rule))
        icon_button("delete", f"Delete {table.name}", delete)


def _open_table(screen: Screen, rule: str = "", was: OwnTable | None = None) -> None:
    """A new table is given its terrain in the same form."""
    name, results = was or ("", "")

    async def save(values: Values) -> None:
        made: list[str] = []
        typed = (values["name"], values["results"], rule)
        is_saved = await screen.command(lambda game: made.append(put_table_in(game, *typed)))
        terms = given(values, "with ")
        if is_saved and "terrain" in terms:
            await screen.follow({"start": ENCOUNTERS, "with": terms | {EVENTS: made[0]}})

    with screen.dialog.showing(f"Change {name}" if was else "Type a table", "filled"):
        with form(save, lambda values: reading.show(values["results"])):
            field("Name", "name", name, required=True, placeholder="Such as Harrow Wood")
            note(_HOW, "hint")
            with labelled("Results"):
                box = Tag(tag="textarea", name="results", defaultValue=results, rows=7)
                box.set(required=True, placeholder=_EXAMPLE, aria_label="Results")
            reading = Live(_reading, "table-read", role="status")
            if not was:
                with Tag("fields"):
                    terrains = _terrains(screen) | {"": "Nowhere yet"}
                    choice("Terrain", "with terrain", terrains, next(iter(terrains)))
                    _chances(screen, "with ")
            with Tag("row pinned"):
                button("Save", style="primary")
        reading.show(results)


def _reading(results: str) -> None:
    """How Peril reads what has been typed so far."""
    if not results:
        return
    try:
        table = read_table(results)
    except PerilError as error:
        note(sentence(error), "hint")
        return
    note(f"Peril will roll {table.dice}.", "strong")
    with Tag("facts", tag="dl", tabindex="0", aria_label="The table as Peril reads it"):
        for result in table.results:
            Tag("", result.span, "dt")
            Tag("", result.text, "dd")


def _terrains(screen: Screen) -> dict[str, str]:
    return titled(screen.book, screen.book.pack.rules[ENCOUNTERS].params["terrain"].choices)


def _chances(screen: Screen, prefix: str = "") -> None:
    usual = screen.book.in_force(screen.book.pack.rules[ENCOUNTERS].params["by-day"]).default
    for when in ("day", "night"):
        label, name = f"Chance by {when} (%)", f"{prefix}by-{when}"
        field(label, name, usual, type="number", min=0, max=100, step="any", required=True)
