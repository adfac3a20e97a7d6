"""A GM who has read nothing does only what the page tells them."""

import peril


def test_a_party_is_typed_in_and_the_page_leads_on_to_a_running_hazard(serve, person, tmp_path):
    with serve(tmp_path) as server:
        gm = person(server.link)
        assert gm.look("isInSight", "Game")
        gm.choose("Game", "Fifth edition")
        gm.sees("A name is enough to begin")
        assert gm.look("isInSight", "Name of character 1") and gm.look("isInSight", "Begin")
        gm.fill("Title", "Over the pass")
        gm.fill("Constitution save of character 1", -20)
        gm.fill("Constitution save of character 2", 20)
        gm.click("Name of character 1")
        gm.enter("Wick", "Brenna", "")  # and no game begins with Wick alone
        gm.is_on("Begin")
        gm.enter("")

        gm.sees("Click Add hazard", "Due next")
        gm.sees("What happens is told here", "The story so far")
        gm.find_hazard("cold")
        gm.sees("A blank takes the faint value")
        gm.submit("Start")
        gm.sees("Now let time pass: click a time in this list", "Due next")
        gm.do("1h", "Due next")
        gm.sees("Exhaustion 1", "Wick")  # no d20 makes up for -20
        gm.no_longer_sees("Now let time pass")
        gm.no_longer_sees("What happens is told here")
        gm.click("Wick fails*", "The story so far")
        gm.sees("Rolled 1d20")

    [saved] = tmp_path.rglob("over-the-pass.peril")
    status = peril.Game(saved).status()
    assert ([*status["characters"]], status["clock"]) == (["Wick", "Brenna"], 3600)


def test_a_party_is_read_from_a_file_and_each_empty_view_says_what_it_is_for(
    server, person, tmp_path
):
    (sheet := tmp_path / "party.csv").write_text("Name,HP\nSefa,31\nOrrin,44\n")
    gm = person(server.link)
    gm.choose("Game", "Fifth edition")
    gm.sees("A spreadsheet headed as above")
    gm.window.choose_file(sheet)
    gm.sees("HP 44")  # a name would not do, as Start lists the parties of earlier games
    gm.click("Begin")
    gm.sees("31 / 31", "Sefa")

    gm.click("Add characters, or update their sheets")
    gm.sees("Save or print what has happened")
    for view, purpose in {
        "Journey": "Take the party across country",
        "Forecast": "See how dangerous something would be",
        "Rules": "Look up any rule",
        "Homebrew": "Make a disease, a poison, a trap or a hazard",
        "Players": "A link shows what one character knows",
        "Table": "This is where you run the game",
    }.items():
        gm.click(view, "Views")
        gm.sees(purpose)
