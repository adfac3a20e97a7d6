"""From `--share` to a roll made on a phone, by way of the picture on the GM's screen."""

from io import BytesIO
from urllib.parse import urlsplit

import zxingcpp
from PIL import Image

import peril
from peril.web import network

from ..conftest import PACK


def scan(gm, name):
    gm.open("Show the code", name)
    codes = gm.wait_until(
        lambda: zxingcpp.read_barcodes(Image.open(BytesIO(gm.window.screenshot()))), "a QR code"
    )
    gm.escape()
    [code] = codes
    return code.text


def test_a_phone_scans_its_code_takes_a_character_and_answers_a_roll(
    serve, person, write, tmp_path
):
    path = tmp_path / "shared.peril"
    game = peril.Game.create(path, write(PACK, party="[{name: Ada}, {name: Bo}]"), 1)

    with serve(tmp_path, "--share", "--game", path) as server:
        gm = person(server.link)
        gm.click("Players")
        link = scan(gm, "Bo")
        address = (*network.own_addresses(), network.LOOPBACK)[0]
        assert urlsplit(link).netloc == f"{address}:{server.port}"

        bo = person(link, phone=True)
        bo.sees("20 / 20", "Bo")
        bo.sees("Keep this page open")
        assert "Ada" not in bo.look("text")
        with gm.turn():
            gm.choose("Dice", "The player rolls checks", "Bo")
        gm.click("Table")
        gm.find_hazard("frost")
        gm.tick("Ada")
        gm.submit("Start")
        gm.do("Wait 1 hour")
        with gm.turn():
            bo.fill("Result", 88)  # against a grit of 50
            bo.click("Send")

        bo.sees("88", "Your last roll")
        for reader in (bo, gm):
            reader.sees("18 / 20", "Bo")
        gm.click("Players")
        gm.click("Revoke", "Bo")
        bo.wait_until(lambda: "This link opens nothing" in bo.look("text"), "to be shut out")

    assert [(d["who"], d["typed"]) for r in game.log() for d in r["dice"]] == [("Bo", "88")]
    assert "Traceback" not in (tmp_path / "errors.txt").read_text()
