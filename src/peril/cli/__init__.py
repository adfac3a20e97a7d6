"""The `peril` command. It holds no rules: each command calls the library and prints the result."""

import sys

from peril.cli.commands import app
from peril.errors import PerilError


def main() -> None:
    try:
        app()
    except PerilError as error:
        print(f"peril: {error}", file=sys.stderr)
        sys.exit(2)
