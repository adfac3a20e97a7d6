"""The commands that bring files in and take them out."""

import sys
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import click

from peril import Game, PerilError
from peril.cli.options import (
    SUFFIX,
    AsJson,
    AsPlayer,
    Evening,
    GameFile,
    Players,
    Replace,
    Whole,
    evening_in,
    open_game,
    readers_in,
)
from peril.cli.signatures import Argument, Option
from peril.cli.terminal import columns, plain, print_json, say
from peril.errors import Location
from peril.language.loader import find_pack, load_pack, system_of
from peril.language.pack import Pack
from peril.story.names import names_in
from peril.writing import write_whole

if TYPE_CHECKING:
    from peril.imports import ImportedParty, ImportedTables
    from peril.imports.files import File

Output = Annotated[Path | None, Option("--output", "-o", help="Write to this file.")]
System = Annotated[str | None, Option(help="A game's id or a pack, in place of a saved game.")]
_ON_OFFER = "How they stand now, which --present would take too"


def import_(
    paths: Annotated[list[Path], Argument(metavar="FILE...")],
    system: System = None,
    preview: Annotated[bool, Option("--preview", help="Leave the game as it is.")] = False,
    present: Annotated[
        bool, Option("--present", help="Also take how the files say that each stands now.")
    ] = False,
    afflictions: Annotated[
        bool, Option("--afflictions", help="Read stat blocks, even from a Foundry actor.")
    ] = False,
    output: Output = None,
    replace: Replace = False,
    game: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Read a party (a spreadsheet, Foundry, D&D Beyond and others), stat blocks or roll tables.

    Examples: peril import party.csv; peril import venom.txt --system pf2e -o venom.yaml
    """
    from peril.imports.files import File
    from peril.imports.foundry.tables import holds_tables, tables_in
    from peril.imports.party import party_in
    from peril.pasting.files import holds_blocks

    files = [*map(File.read, paths)]
    imported: ImportedParty | ImportedTables
    offer: list[tuple[str, str]] = []
    if any(map(holds_tables, files)):
        imported = tables_in(files, system)
    else:
        opened = None if system else open_game(game)
        pack = opened.pack if opened else load_pack(find_pack(system or ""))
        if afflictions or any(holds_blocks(file, pack) for file in files):
            _import_blocks(files, pack, system, output, replace, as_json)
            return
        imported = party_in(pack, files)
        imported = imported.with_present() if present else imported
        offer = imported.on_offer(names_in(pack))
        if opened and not output:
            _take_up(opened, imported, preview, as_json)
            return
    if output or not as_json:
        _write(imported.as_yaml().encode(), output, replace)
    if as_json:
        print_json(imported.to_dict())
    else:
        _show_notes(imported)
        for line in (_ON_OFFER, *(f"  {who}: {now}" for who, now in offer)) if offer else ():
            print(plain(line).plain, file=sys.stderr)


def _import_blocks(
    files: "list[File]",
    pack: Pack,
    system: str | None,
    output: Path | None,
    replace: bool,
    as_json: bool,
) -> None:
    from peril.cli.pasted import show_pasted
    from peril.pasting.pasted import blocks_in

    # A game may hold an older copy of its rules than those that the new file will extend.
    system = system or system_of(pack)
    pasted = blocks_in(files, load_pack(find_pack(system)), system).with_checks()
    if output:
        _write(pasted.as_yaml().encode(), output, replace)
    if as_json:
        print_json(pasted.to_dict())
    else:
        show_pasted(pasted, output)


def _take_up(game: Game, imported: "ImportedParty", only_preview: bool, as_json: bool) -> None:
    preview = game.preview(sheets=imported.party)
    if is_taken := bool(preview.changes or preview.consequences) and not only_preview:
        game.take_up_previewed(preview)
    if as_json:
        print_json(imported.to_dict() | preview.to_dict() | {"taken_up": is_taken})
        return
    _show_notes(imported)
    say("What was read", "bold")
    columns((plain(who, "cyan"), numbers) for who, numbers in imported.as_read(game.names))
    if offer := imported.on_offer(game.names):
        say(_ON_OFFER, "bold")
        columns((plain(who, "cyan"), now) for who, now in offer)
    for line in (*preview.changes, *preview.consequences):
        say(line)
    say("Imported; 'peril undo' takes it back." if is_taken else "The game is unchanged.", "bold")


def _show_notes(imported: "ImportedParty | ImportedTables") -> None:
    """On standard error, so that they stay out of what is piped to a file."""
    for (file, who), notes in groupby(imported.notes, lambda note: (note.where.file, note.who)):
        lines = [f"{file}: {who}" if who else file]
        lines += [f"  {f'line {n.where.line}: ' * bool(n.where.line)}{n.text}" for n in notes]
        print(plain("\n".join(lines)).plain, file=sys.stderr)


def export(
    format: Annotated[str, Argument(help="csv, jsonl, markdown, discord or html.")],
    affliction: Annotated[
        str | None, Argument(help="For html: this affliction, in place of the party.")
    ] = None,
    player: AsPlayer = None,
    players: Players = False,
    evening: Evening = None,
    whole: Whole = False,
    system: System = None,
    output: Output = None,
    replace: Replace = False,
    game: GameFile = None,
) -> None:
    """Write the log (csv, jsonl), the recap (markdown, discord) or a page to print (html).

    Examples: peril export discord --players; peril export html sewer-plague -o plague.html
    """
    from peril import exports

    as_players = readers_in(player, players)
    if affliction and format != "html":
        raise PerilError(f"only html takes an affliction; to name a file, use -o {affliction}")
    if system and (not affliction or as_players is not None):
        raise PerilError("--system is only for the GM's page of an affliction")
    if not affliction:
        is_recap = format in exports.FORMATS and exports.FORMATS[format].is_recap
        span = evening_in(evening, whole, is_recap)
        content = exports.export(open_game(game), format, as_players, span)
    elif system:
        content = exports.rule_page(load_pack(find_pack(system)), affliction).encode()
    else:
        content = exports.affliction_page(open_game(game), affliction, as_players).encode()
    _write(content, output, replace)


def _write(content: bytes, path: Path | None, replace: bool) -> None:
    if path is None:
        click.echo(content, nl=False)
        return
    if path.suffix.lower() == SUFFIX:
        raise PerilError("that is a saved game's name; choose another", Location(str(path), 0))
    write_whole(path, content, replace=replace)
