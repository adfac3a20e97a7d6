"""Standard output and error. All that Peril writes to them passes through here.

Control codes in a stranger's pack could rewrite the screen, so they come out as spaces.
"""

import atexit
import os
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from io import TextIOWrapper
from typing import IO, Any, TextIO, cast

from peril.errors import PerilError

_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]|\r(?!\n)")


def harmless(text: str) -> str:
    return _CONTROL_CODES.sub(" ", text)


def _cleaned(content: str | bytes) -> str | bytes:
    if isinstance(content, str):
        return harmless(content)
    return harmless(content.decode(errors="replace")).encode()


class _Guarded:
    """A stream that cleans what is written to it, and fails in words."""

    def __init__(self, stream: IO[Any], cleans: bool) -> None:
        self.stream = stream
        self._cleans = cleans

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)

    @property
    def buffer(self) -> "_Guarded":
        return _Guarded(cast(TextIO, self.stream).buffer, self._cleans)

    def write(self, content: str | bytes) -> int:
        with self._failing_in_words():
            self.stream.write(_cleaned(content) if self._cleans else content)
        return len(content)

    def flush(self) -> None:
        with self._failing_in_words():
            self.stream.flush()

    @contextmanager
    def _failing_in_words(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if isinstance(error, BrokenPipeError):  # the reader has had enough, as `head` does
                raise SystemExit(1) from None
            cause = f"the output cannot be written: {error.strerror}"
            raise PerilError(f"{cause}; any change to the game has been saved") from None


def with_codes(stream: IO[str]) -> TextIO:
    """For what writes colours and cursor movements of its own, and cleans users' text itself."""
    return cast(TextIO, _Guarded(stream.stream, False) if isinstance(stream, _Guarded) else stream)


@contextmanager
def guarded() -> Iterator[None]:
    with ExitStack() as stack:
        for stream, redirect in ((sys.stdout, redirect_stdout), (sys.stderr, redirect_stderr)):
            if not isinstance(stream, _Guarded):
                stack.enter_context(redirect(cast(TextIO, _Guarded(stream, True))))
        yield


def prepare() -> None:
    """Files and pipes carry UTF-8, as exports do: Windows would give them a code page that lacks
    most names' letters. A terminal shows a question mark for what it lacks.
    """
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # it was closed before Peril began
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: PTH123, SIM115
        if isinstance(stream := getattr(sys, name), TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    atexit.register(_drop_what_is_unwritten)


def _drop_what_is_unwritten() -> None:
    """Python would try it again as it exits, and complain in its own words."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
