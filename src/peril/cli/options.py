"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Seed = Annotated[int | None, typer.Option(help="The same seed gives the same dice.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
GameFile = Annotated[
    Path | None,
    typer.Option("--game", envvar="PERIL_GAME", help="By default, the folder's only .peril file."),
]
Who = Annotated[list[str] | None, typer.Option(help="A character or group. By default, everyone.")]
Pairs = Annotated[list[str] | None, typer.Argument(metavar="[KEY=VALUE]...")]
AsPlayer = Annotated[str | None, typer.Option("--as", help="Only what this player may know.")]
Through = Annotated[bool, typer.Option("--through", help="Stop for nothing, and ask nothing.")]
Verbose = Annotated[bool, typer.Option("--verbose", "-v", help="Show every die and modifier.")]
