"""What a GM with no terminal does in the page: letting phones join, and quitting."""

import socket
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from peril.web import network


def is_listening(address, port):
    with socket.socket() as caller:
        return caller.connect_ex((address, port)) == 0


def quit_from(gm):
    gm.click("Quit Peril")
    gm.click("Quit")
    expect(gm.page.get_by_role("heading", name="Peril has stopped")).to_be_visible()


def test_quit_asks_first_and_then_ends_the_process(serve, tab, tmp_path):
    with serve(tmp_path) as served:
        gm = tab(served.link)
        gm.click("Quit Peril")
        gm.click("Keep playing")
        expect(gm.dialog).to_have_count(0)
        assert is_listening(network.LOOPBACK, served.port)

        quit_from(gm)

        assert served.process.wait(60) == 0
    expect(gm.page.get_by_role("button")).to_have_count(0)
    assert (tmp_path / "errors.txt").read_text() == ""


@pytest.mark.skipif(not network.own_addresses(), reason="this computer is on no network")
def test_phones_join_once_they_are_let_and_none_can_quit(serve, tab, tmp_path):
    address = network.own_addresses()[0]
    with serve(tmp_path, "--demo") as served:
        gm = tab(served.link)
        gm.click("Players")
        assert not is_listening(address, served.port)

        gm.click("Let phones join")

        expect(gm.button("Let phones join")).to_have_count(0)
        link = gm.link_of("Shared view")
        assert urlsplit(link).netloc == f"{address}:{served.port}"
        phone = tab(link, phone=True)
        expect(phone.page.locator("body")).to_contain_text("3 July 1204")
        expect(phone.button("Quit Peril")).to_have_count(0)
        tablet = tab(served.link.replace(network.LOOPBACK, address))  # with the GM's own link
        expect(tablet.button("Players")).to_be_visible()
        expect(tablet.button("Quit Peril")).to_have_count(0)

        quit_from(gm)

        assert served.process.wait(60) == 0
    assert (tmp_path / "errors.txt").read_text() == ""
