"""The table, worked by keyboard alone."""

PARTY = "[{name: Ada, stats: {grit: 0}}, {name: Bo, stats: {grit: 50}}]"


def test_a_short_evening(begin, person):
    game, link = begin(party=PARTY)
    gm = person(link, mouse=False)

    gm.open("Dice")
    gm.choose("For", "Bo")
    gm.submit("Apply")
    gm.is_on("Dice")

    gm.open("Add hazard")
    gm.is_on("Search")
    gm.window.type("hourly")
    gm.no_longer_sees("Marsh ague")
    gm.window.press("ArrowDown")
    gm.enter("")
    gm.is_on("Depth")
    gm.window.type("3")
    gm.submit("Start")
    gm.is_on("Add hazard")

    # The steps of time are disabled while a roll is open, and get the focus back afterwards.
    gm.do("Wait 1 hour")
    gm.is_on("Bo rolls 1d100")
    with gm.turn():
        gm.enter(70)
    gm.is_on("Wait 1 hour")
    gm.sees("14 / 20", "Bo")

    # The track that opens this dialog is drawn afresh before the dialog closes.
    gm.open("Health*", "Ada")
    gm.is_on("Amount")
    gm.window.type("4")
    gm.submit("Heal")
    gm.is_on("Health 18 / 20")
    with gm.turn():
        game.follow({"damage": {"health": 1}, "who": "Ada"})  # as if from a terminal
    gm.is_on("Health 17 / 20")

    # This chip is gone for good, so the focus waits on its card, and Undo brings it back.
    gm.open("Frost*", "Ada")
    gm.submit("Stop")
    gm.is_on("(Ada)")
    with gm.turn():
        game.undo()
    gm.wait_until(lambda: (gm.look("focus") or "").startswith("Frost"), "the chip")

    gm.open("Fight")
    gm.fill("Initiative 1", 1)
    gm.submit("Begin the fight")
    gm.do("Next turn")
    gm.is_on("Next turn")
    gm.do("End fight")
    gm.open("Harm")
    gm.tick("Bo")
    gm.fill("Amount", 5)
    gm.submit("Damage")
    gm.sees("9 / 20", "Bo")
    gm.do("Undo")

    sheets = game.status()["characters"].values()
    assert [sheet["tracks"]["health"] for sheet in sheets] == [20 - 6 + 4 - 1, 20 - 6]


def test_a_long_list_is_one_stop_and_a_dialog_keeps_the_focus_until_it_closes(begin, person):
    game, link = begin(party=PARTY)
    game.follow({"start": "frost", "who": "Ada"})
    game.wait("1 hour")
    gm = person(link, mouse=False)

    gm.reach("Ada fails*", "The story so far")
    gm.window.press("ArrowUp")
    line = gm.look("focus")
    assert line.startswith("Ada now faces frost")
    gm.open(line, "The story so far")
    gm.reach("Close")
    for keys in (["Tab"], ["Shift", "Tab"]):
        gm.window.press(*keys)
        gm.is_on("Close")
    gm.escape()
    gm.is_on(line)

    gm.click("Rules", "Views")
    gm.reach("Switches and assumed values")
    for keys in ("Tab", "ArrowDown", "Tab"):
        gm.window.press(keys)
    assert gm.look("focus").endswith("(assumed)")


def test_an_arrow_on_the_menu_of_places_moves_nobody(begin, person):
    game, link = begin(party=PARTY)
    game.follow(*({"new-place": place} for place in ("camp", "pit", "tower")), {"move": "pit"})
    gm = person(link, mouse=False)

    gm.reach("Place of Ada")
    for keys in ("ArrowDown", "Escape"):
        gm.window.press(keys)
    gm.do("Wait 1 hour")

    assert game.status()["characters"]["Ada"]["place"] == "pit"
