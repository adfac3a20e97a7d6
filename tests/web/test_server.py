"""Who is let in, asked without a browser."""

import re
import socket
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from peril.web import network
from peril.web.links import Links, Seat, Site

MANUAL = Path(__file__).parents[2] / "docs/screen.md"
SOCKET = "/_nicegui_ws/socket.io/?EIO=4&transport="
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


def fetch(served, path=None, **headers):
    with closing(HTTPConnection(network.LOOPBACK, served.port, timeout=60)) as connection:
        connection.request("GET", path or urlsplit(served.link).path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode()


def test_the_gms_pages_need_the_secret(server, begin):
    game_page = urlsplit(begin()[1]).path
    _, _, secret, key = game_page.split("/")

    assert fetch(server)[0] == fetch(server, game_page)[0] == 200
    assert len(secret) >= 22
    for path in ("/", "/gm/", "/gm/guess/", f"/gm/%C3%A9/{key}", f"/gm/{server.port}/{key}"):
        status, page = fetch(server, path)
        assert (status, secret in page, "Ada" in page) == (404, False, False)
    assert fetch(server, f"/gm/{server.port}/{key}", Cookie="peril=guess")[0] == 404
    assert fetch(server, f"/player/{secret}")[0] == 404


def test_a_players_link_is_good_for_that_character_of_that_game_only(server, begin):
    game, link = begin()
    path = max(server.folder.glob("game-*.peril"), key=lambda path: path.stat().st_mtime)
    links = Links(server.folder / "data")
    token = links.token(Seat(str(path), "1", "Ada"))

    status, page = fetch(server, f"/player/{token}")

    assert (status, '"Ada"' in page, '"Bo"' in page) == (200, True, False)
    assert fetch(server, f"/gm/{token}/{link.rpartition('/')[2]}")[0] == 404
    assert fetch(server, f"/player/{links.token(Seat(str(path), '2', 'Ada'))}")[0] == 404
    assert token.encode() not in path.read_bytes() and game.revision == 0


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.invalid"},
        {"Host": "localhost.elsewhere.invalid"},
        {"Origin": "http://elsewhere.invalid"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(server, headers):
    assert fetch(server, **headers)[0] == 403
    assert fetch(server, f"{SOCKET}polling", **headers)[0] == 403
    assert fetch(server, f"{SOCKET}websocket", **UPGRADE, **headers)[0] == 403


def test_the_pages_own_origin_is_let_in(server):
    own = f"http://{network.LOOPBACK}:{server.port}"

    assert fetch(server, f"{SOCKET}websocket", **UPGRADE, Origin=own)[0] == 101
    assert fetch(server, Host=f"localhost:{server.port}")[0] == 200


@pytest.mark.parametrize(("share", "address"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_it_listens_on_loopback_unless_shared(share, address):
    with network.listen(0, share) as listener:
        assert listener.getsockname()[0] == address


def test_a_shared_demo_opens_at_once_and_answers_to_this_machines_addresses(
    serve, server, tmp_path
):
    options = re.findall(r"^peril serve (.*)", MANUAL.read_text("utf-8"), re.MULTILINE)
    assert options == ["--demo", "--share"]

    with serve(tmp_path, *options) as shared:
        status, page = fetch(shared)
        for address in network.own_addresses():
            assert fetch(shared, Host=f"{address}:{shared.port}")[0] == 200
            assert fetch(server, Host=f"{address}:{server.port}")[0] == 403
        assert fetch(shared, Host="elsewhere.invalid")[0] == 403

    assert status == 200 and "3 July 1204" in page
    assert not re.search(r'(src|href)="(https?:)?//', page)  # so it works offline
    assert [*tmp_path.glob("*.peril")] == []


def test_a_busy_port_or_a_missing_game_is_a_clear_error(command, tmp_path, monkeypatch):
    monkeypatch.setenv("PERIL_DATA", str(tmp_path))
    with socket.create_server((network.LOOPBACK, 0)) as taken:
        busy = command("serve", "--no-browser", "--port", taken.getsockname()[1])
    missing = command("serve", "--no-browser", "--port", 0, "--game", tmp_path / "lost.peril")

    assert (busy.status, missing.status) == (2, 2)
    assert "try another --port" in busy.err and "lost.peril: cannot be read" in missing.err


def test_the_port_at_which_a_games_phones_last_joined_is_remembered(tmp_path):
    links = Links(tmp_path)
    assert links.last_port("a") is None

    for path, port in (("a", 5001), ("b", 5002), ("a", 5003), ("b", 5004)):
        links.note_visit(links.token(Seat(path, "1", "Ada")), Site("den", port))

    assert [*map(Links(tmp_path).last_port, "abc")] == [5003, 5004, 5004]


def test_the_last_port_is_used_again_unless_it_is_taken(monkeypatch):
    monkeypatch.setattr(network, "USUAL_PORT", 0)
    with network.listen(0, False) as holder:
        last = holder.getsockname()[1]
        with network.listen(None, False, last) as listener:
            assert listener.getsockname()[1] != last
    with network.listen(None, False, last) as listener:
        assert listener.getsockname()[1] == last
