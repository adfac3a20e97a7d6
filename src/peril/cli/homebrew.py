"""The commands for writing rules."""

import typer

app = typer.Typer()
