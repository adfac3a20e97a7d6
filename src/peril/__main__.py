"""The `peril` process."""

import atexit
import gc

from peril import cli


def main() -> None:
    # Nearly all that a command makes stays in use, so looking for cycles is time lost, at exit too.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    cli.main()


if __name__ == "__main__":
    main()
