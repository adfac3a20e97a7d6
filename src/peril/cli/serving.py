"""The command that opens the GM's screen."""

import typer

app = typer.Typer()
