"""The page's main uses. Each is written once, and runs in Chromium and in Firefox."""

from contextlib import ExitStack

import pytest

from ..conftest import LAPTOP, PHONE
from .people import Person, Typist
from .windows import ChromiumWindow, running_firefox


@pytest.fixture(scope="session")
def firefox(installed, tmp_path_factory):
    program = installed("firefox-esr", "firefox")
    with running_firefox(program, tmp_path_factory.mktemp("firefox")) as running:
        yield running


@pytest.fixture(params=["chromium", "firefox"])
def person(request):
    """Opens a link in a browser profile of its own, and gives whoever sits at it."""
    is_firefox = request.param == "firefox"
    maker, windows = request.getfixturevalue("firefox" if is_firefox else "tab"), []

    def person(link, phone=False, mouse=True):
        if is_firefox:
            windows.append(stack.enter_context(maker.window(PHONE if phone else LAPTOP)))
        else:
            windows.append(ChromiumWindow(maker(phone=phone).page))
        return (Person if mouse else Typist)(windows[-1]).visit(link)

    with ExitStack() as stack:
        yield person
    assert [error for window in windows for error in window.errors] == []
