def all_that_ada_sees(game):
    return game.status("Ada"), game.log(as_player="Ada"), game.recap(["Ada"]), game.recap([])


def test_a_hidden_infection_changes_nothing_that_a_player_sees_until_it_shows(new_game):
    party = "[{name: Ada, stats: {grit: 1}}, {name: Bo}]"
    well, sick = new_game("well.peril", party), new_game("sick.peril", party)
    sick.follow({"start": "ague", "who": "Ada"})
    for game in (well, sick):
        game.set_roller("player", ["Ada"])
        game.follow({"do": "dose", "who": "Ada", "by": "Bo"})
        game.wait("2 days 23 hours")
    assert "ague" in sick.status()["characters"]["Ada"]["conditions"]
    assert all_that_ada_sees(sick) == all_that_ada_sees(well)

    sick.wait("1 hour")

    assert sick.status("Ada")["characters"]["Ada"]["conditions"] == ["illness", "weary"]
    assert "ague" not in str(all_that_ada_sees(sick))


def test_a_player_sees_only_their_own_sheet(game):
    game.follow({"damage": {"health": 3}})

    assert "Bo" not in str((game.status("Ada"), game.log(as_player="Ada"), game.recap(["Ada"])))


def test_names_stay_text_in_a_recap(new_game):
    game = new_game(party='[{name: "<b>*Ada*"}]')

    assert r"**\<b\>\*Ada\***" in game.recap()
