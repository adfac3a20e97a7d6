"""The `peril` process."""

import atexit
import gc
import os
import signal

from peril.gc_pause import collect_seldom

_INTERRUPTED = 130


def main() -> None:
    # Nothing has been done yet, and an import that is interrupted may fail in any way.
    usual = signal.signal(signal.SIGINT, _leave)
    # Nearly all that a command makes stays in use, so looking for cycles is time lost, at exit too.
    collect_seldom(is_brief=True)
    atexit.register(gc.freeze)
    # Peril multiplies no matrices, and NumPy's threads for that would spin as they wait for work.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from peril import cli

    cli.streams.prepare()
    try:
        signal.signal(signal.SIGINT, usual)
        cli.main()
    except KeyboardInterrupt:
        raise SystemExit(_INTERRUPTED) from None
    finally:
        signal.signal(signal.SIGINT, _leave)


def _leave(*_: object) -> None:
    os._exit(_INTERRUPTED)


if __name__ == "__main__":
    main()
