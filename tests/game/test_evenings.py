"""Four evenings, each played from its example through the command line, as a GM would."""

import json
from pathlib import Path
from unittest.mock import ANY

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
ROUND, MINUTE, HOUR, DAY = 6, 60, 3600, 86400


@pytest.fixture
def gm(command, tmp_path, monkeypatch):
    """Types a line, with any last word that has spaces in it, and reads the answer."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PERIL_GAME", "")

    def gm(line, *more):
        outcome = command(*line.split(), *more, "--json")
        assert outcome.status == 0, outcome.err
        return json.loads(outcome.out)

    return gm


def sheet(report, who):
    return report["characters"][who]


def asked(report):
    return [(question["who"], question["dice"]) for question in report["questions"]]


def facts(records, **wanted):
    return [record for record in records if wanted.items() <= record.items()]


def test_the_derelict(gm):
    gm("new derelict.peril --seed 1 --from", EXAMPLES / "evening-derelict.yaml")
    gm("dice player-all")

    # At -25 C only Teo, whose heater is dead, must check every ten minutes. He has +2 against 5.
    gm("move corridors")
    now = gm("wait 20 minutes")
    assert (now["clock"], asked(now)) == (10 * MINUTE, [("Teo", "1d10")])
    gm("answer 2")
    gm("answer 4")  # the damage
    gm("answer 10")  # no wound
    now = gm("answer 3")  # the second check, just passed
    assert now["clock"] == 20 * MINUTE
    assert sheet(now, "Teo")["tracks"] == {"hp": 39 - 4, "wounds": 0}

    # Ilya cuts himself on a hatch: 1 + 2 falls two short of the 5 damage. Noor opens her helmet.
    gm("do hurt amount=5 --who Ilya")
    now = gm("answer 1")
    assert sheet(now, "Ilya")["tracks"] == {"hp": 37 - 5, "wounds": 2}
    gm("do open-helmet --who Noor")

    # The party splits. Radiation 7 against a suit rated 6 gives Mara a wound a minute.
    gm("move shuttle --who Teo")
    gm("move reactor --who Mara")
    gm("move bridge --who Ilya")
    # "How long can I stay?" Each wound takes one of her 36 HP.
    assert gm("how-long --of", "Mara dies")["seconds"] == 36 * MINUTE
    assert "radiation sickness" in str(gm("wait 10 minutes")["stopped"])
    now = gm("continue")
    assert sheet(now, "Mara")["tracks"] == {"hp": 36 - 10, "wounds": 10}
    assert sheet(now, "Ilya")["gauges"] == {"air": "2 minutes"}
    gm("move corridors --who Mara")

    # Ilya's half-hour search stops when his tank is empty. He holds his breath against 5, then 7.
    now = gm("wait half an hour")
    assert now["clock"] == (20 + 12) * MINUTE
    assert "tank is empty" in str(now["stopped"])
    gm("continue")
    gm("answer 4")
    now = gm("answer 5")
    assert now["clock"] == 34 * MINUTE
    assert "suffocating" in sheet(now, "Ilya")["conditions"]

    # Six sixes take him below zero, and the wait stops again.
    gm("continue")
    for _ in range(6):
        gm("answer 6")
        now = gm("answer 10")  # no wound
    assert now["clock"] == 34 * MINUTE + 6 * ROUND
    assert sheet(now, "Ilya")["tracks"]["hp"] == 32 - 6 * 6
    assert "unconscious" in sheet(now, "Ilya")["conditions"]

    # Noor runs in. Medicine 3, +3 for intelligence and +2 for perception cannot miss an 8.
    gm("move bridge --who Noor")
    now = gm("do resuscitate --by Noor --who Ilya")
    assert "unconscious" not in sheet(now, "Ilya")["conditions"]
    now = gm("wait 1 minute")
    assert asked(now) == [("Noor", "1d10")]
    assert "breathless" in sheet(now, "Noor")["conditions"]

    # "I had sealed my helmet!" The GM takes back the wait, the rescue and the move.
    for _ in range(3):
        now = gm("undo")
    assert sheet(now, "Noor")["place"] == "corridors"
    assert sheet(now, "Ilya")["tracks"]["hp"] == -4
    gm("do seal-helmet --who Noor")
    gm("move bridge --who Noor")
    gm("do resuscitate --by Noor --who Ilya")
    now = gm("wait 1 minute")
    assert asked(now) == sheet(now, "Noor")["conditions"] == []
    assert sheet(now, "Noor")["gauges"] == {"air": "5 hours 59 minutes"}

    # Only the suffocation damage has come back. The cut and its wounds stay.
    assert sheet(now, "Ilya")["tracks"] == {"hp": 37 - 5, "wounds": 2}

    # Home. Teo thaws at a point an hour, but nothing else mends by itself.
    gm("move shuttle")
    gm("do refill-tank")
    now = gm("wait 2 hours")
    hp = {who: character["tracks"]["hp"] for who, character in now["characters"].items()}
    assert hp == {"Mara": 26, "Ilya": 32, "Noor": 34, "Teo": 35 + 2}
    assert sheet(now, "Ilya")["gauges"] == {"air": "6 hours"}
    assert sheet(now, "Ilya")["conditions"] == []


def test_the_plague_town(gm):
    def seen_by_player(who):
        return sheet(gm("status --as", who), who)["conditions"]

    # The shifts and rounds come with the scenario. Oda's player rolls her own medicine.
    gm("new town.peril --prepared --seed 6 --from", EXAMPLES / "evening-plague-town.yaml")
    gm("dice player --who Oda")

    # Masks, or shorter shifts? Brask makes eight tests at 69 + 30, or else two at 69.
    short = "daily: 09:00, name: shift-begins, then: [move: ward];"
    short += "daily: 11:00, name: shift-ends, then: [move: inn]"
    options = ("--plan", "masks=", "--plan", f"short={short}", "--of", "Brask has(incubating)")
    plans = gm("compare --for 1d --method sample --trials 1000 --seed 1", *options)["plans"]
    assert plans["masks"]["chance"] == pytest.approx(1 - 0.99**8, abs=0.03)
    assert plans["short"]["chance"] == pytest.approx(1 - 0.69**2, abs=0.05)

    # Nobody is asked for the ward's hourly tests, and the wait runs to the first symptoms.
    now = gm("wait until something shows")
    first_day = [r for r in facts(now["log"], kind="check", who="Brask") if r["clock"] < DAY]
    assert [r["clock"] for r in first_day] == [hour * HOUR for hour in range(9, 17)]
    assert {r["target"] for r in first_day} == {69 + 30}  # toughness and a mask
    (onset,) = facts(now["log"], kind="shows")
    (caught,) = facts(now["log"], kind="check", who=(patient := onset["who"]), passed=False)
    assert (onset["clock"] - caught["clock"]) / DAY in range(1, 7)
    assert (now["clock"], asked(now)) == (onset["clock"], [])
    assert seen_by_player(patient) == ["illness"]

    # On her next round Oda rolls 99, a matched failure, and so gives a wrong name.
    now = gm("wait until 08:00")
    assert (now["clock"] % DAY, asked(now)) == (8 * HOUR, [("Oda", "1d100")])
    assert asked(gm("answer 99")) == [("Oda", "1d100")]  # she treats what she takes it for
    now = gm("answer 50")
    diagnosis = facts(now["log"], kind="check", roll=99, who="Oda")[0]
    assert (diagnosis["target"], diagnosis["passed"]) == (65 + 20 + 10, False)  # kit, surgeon
    (false_name,) = seen_by_player(patient)
    assert false_name not in ("illness", "bubonic-plague")
    assert "bubonic-plague" in sheet(now, patient)["conditions"]

    # Her luck does not turn. Untreated, the plague reaches the lungs within D6 days.
    while "pneumonic-plague" not in sheet(now, patient)["conditions"]:
        now = gm("answer 99" if now["questions"] else "wait 6 days")
    assert (now["clock"] - onset["clock"]) / DAY in range(1, 7)
    assert "coughing-blood" in seen_by_player(patient)

    # Play goes on to noon on day 19. On the first night of the cough, all who had not caught it
    # tested at the inn, unmasked and at the plague's own -10.
    healthy = {who for who, character in now["characters"].items() if not character["conditions"]}
    assert "plague" not in gm("recap --players").partition("\n")[2]
    first_hour_in = max(now["clock"], now["clock"] // DAY * DAY + 17 * HOUR)
    left_off = gm(f"wait {18 * DAY + 12 * HOUR - now['clock']} seconds --through")
    tests = facts(gm("log --last 0"), kind="check", clock=first_hour_in)
    targets = {test["who"]: test["target"] for test in tests}
    # Toughness, with 10 for Oda's immunity and for Quill's and Varn's syn-skin.
    unmasked = {who: (70 if who == "Oda" else 69) - 10 for who in healthy}
    assert "Oda" in healthy
    assert targets == unmasked

    # A fortnight later there is only the file, and its recaps.
    Path("town.peril").rename("a-fortnight-later.peril")
    ours, theirs = gm("recap"), gm("recap --players")
    assert "As of Day 19 12:00" in ours and "As of Day 19 12:00" in theirs
    assert false_name in theirs
    assert "For the GM: that is wrong" in ours and "For the GM" not in theirs
    assert gm("status").items() <= (left_off | {"to_copy": ANY}).items()

    # The routine still runs, to the end of the sixth week.
    now = gm("wait 23 days 12 hours --through")
    assert now["clock"] == 42 * DAY
    story = gm("log --last 0")
    assert len(facts(story, kind="move", who="Oda", place="ward")) == 42
    assert len([test for test in facts(story, kind="check") if "resist" in test["check"]]) > 1000
    assert facts(gm("log --last 0 --as", patient), kind="check") == []


def test_the_arctic_march(gm):
    example = EXAMPLES / "evening-arctic-march.yaml"

    def chance_that_chen_drops(interval):
        setting = example.read_text().partition("\nplan:")[0]
        setting = setting.replace("interval: 4 hours", f"interval: {interval}")
        Path("trial.yaml").write_text(f"{setting}\nplan: [wait: 90 minutes]")
        conditions = sheet(gm("odds trial.yaml --seed 1 --method sample --trials 500"), "Chen")[
            "conditions"
        ]
        return conditions.get("unconscious", {"chance": 0})["chance"]

    def time_of(report):
        return report["start_time"] + report["clock"]

    # In preparation. By the book Chen expects to fail six of nine Checks, at 15 of his 65 NHP each.
    assert chance_that_chen_drops("10 minutes") > 0.75
    assert chance_that_chen_drops("4 hours") == 0

    # They set out at 10:00, with seven meals and 26 drinks a head. The GM sees the cold's sum.
    now = gm("new march.peril --prepared --seed 1 --from", example)
    (severity,) = facts(gm("log"), question="effective-severity")
    assert severity["answer"] == 5 + 3 - 3
    parts = {"climate-cold": 5, "wind": 3, "sweater": -1, "heavy-coat": -2}
    assert dict(severity["answer_parts"]) == parts

    # The wind will rise at 14:00, and only the GM knows.
    assert "rising-wind" in str(now["due"])
    assert "rising" not in str([gm("status --as Ada"), gm("log --as Ada"), gm("recap --players")])

    # It comes just before the first Check. Chen's own dice show 54, which costs 6d5, not 5d5.
    (check,) = facts(gm("wait until 15:00")["log"], kind="check", who="Chen")
    assert (check["clock"], check["target"]) == (4 * HOUR, 45 + 8)
    now = gm(f"force {check['n']} 54")
    (frost,) = facts(now["log"], kind="damage", who="Chen")
    assert frost["dice"][0]["dice"] == f"{5 + 4 - 3}d5"
    assert sheet(now, "Chen")["tracks"]["nhp"] == 65 - sum(frost["dice"][0]["faces"])
    assert now["shared"]["gauges"] == {"meals": 21, "drinks": 78 - 2 * 3}

    # "Push on or dig in?" Ada's second Check, at 18:00, is 5 harder: 65 on a die of 0 to 99.
    # In the snow-hole, her clothes bring the severity to 0.
    options = ("--plan", "push on=", "--plan", "dig in=move: snow-hole", "--of", "Ada nhp < 67")
    plans = gm("compare --for 4h --method exact", *options)["plans"]
    assert plans["push on"]["chance"] == pytest.approx((99 - 65) / 100)
    assert plans["dig in"]["chance"] == 0

    # Seven meals last 49 waking hours: 14 on the first day, 19 on the second and 16 on the third.
    now = gm("wait 3 days")
    assert time_of(now) == 2 * DAY + (5 + 16) * HOUR
    assert "last of the food" in str(now["stopped"])
    assert now["shared"]["gauges"] == {"meals": 0, "drinks": 78 - 49 // 2 * 3}

    # The water lasts 52, which is until midnight.
    now = gm("continue")
    assert time_of(now) == 3 * DAY
    assert "last of the water" in str(now["stopped"])

    # They reach the hut at four the next afternoon, hungry and thirsty, and fall on its stores.
    arrival = """at: 16:00, then: [cancel: dig-in, cancel: set-out, move: hut,
        {start: provisions, with: {meals: 30, drinks: 90}},
        {start: sleep-deprivation, with: {sleeps: 12}}]"""
    gm("step", arrival)
    now = gm("wait 1 day --through")
    for need in ("hungry", "thirsty"):
        (met,) = facts(now["log"], kind="end", who="Ada", name=need)
        assert now["start_time"] + met["clock"] == 3 * DAY + 16 * HOUR

    # Midnight has booked the third night of five hours in eight, and every Check is 9 worse.
    assert gm("why Ada check(survival)")[-1]["target"] == 61 + 9 - 3 * 3
    assert gm("why Boris check(dodge)")[-1]["target"] == 25 + 7 - 3 * 3

    # "When is everyone fit?" Each long night pays back four hours, from 08:00, so the ninth is paid
    # at 09:00 on the third morning. The 9 NHP then heal at 3 an hour, and they wake at noon.
    party = gm("when-fit --within 4d")["party"]
    assert party["soon"] == party["late"] == 2 * DAY + 12 * HOUR
    now = gm("wait 2 days 20 hours")
    assert [c["tracks"]["nhp"] for c in now["characters"].values()] == [67, 69, 65]
    assert not any("sleep-deprived" in c["conditions"] for c in now["characters"].values())


def test_the_jungle(gm, command):
    gm("new jungle.peril --prepared --seed 1 --from", EXAMPLES / "evening-jungle.yaml")

    # Each of the four drinks a gallon a day, and no water is sure for the first day or two.
    assert gm("supplies")["stores"]["water"]["pack"] >= 4

    # The river is 300 miles at 2 an hour, so it takes longer than the 11 days or so on foot.
    dropped = ("the-deep-forest", "the-drowned-lands", "the-old-causeway")
    river = "; ".join(f"start: leg, with: {{name: {name}, dropped: true}}" for name in dropped)
    river += "; start: leg, with: {name: the river, terrain: waterborne, miles: 300, road: true}"
    ways = gm("arrival --trials 50 --plan", "on foot=wait: 0 hours", "--plan", f"by boat={river}")
    on_foot, by_boat = (way["ending"]["median"]["day"] for way in ways["plans"].values())
    assert on_foot < 300 / (2 * 8) < by_boat

    gm("stop encounters")
    for rule in ("navigating", "food-gathering", "jungle-fever"):
        gm(f"dice player --rule {rule}")

    def day(navigator=20):
        """The forager never finds anything, and only Wick fails against the fever."""
        now, rolls = gm("next-day"), []
        while now["questions"] or now["wait_left"]:
            results = {"navigating": navigator, "food-gathering": 1}
            given = [
                f"{q['who']}={results.get(q['rule'], 1 if q['who'] == 'Wick' else 20)}"
                for q in now["questions"]
            ]
            rolls.append({question["who"] for question in now["questions"]})
            now = gm("answer", *given) if given else gm("next-day")
        return rolls

    # The road allows 24 miles a day, and heavy rain three quarters of that. The other 18 take six
    # hours of day 2, which leaves two for the jungle, at half of 3 miles an hour.
    for number, sky in enumerate(("heavy-rain", "cloudy", "cloudy"), 1):
        gm(f"weather {number} --sky {sky} --kph 5 --high 30")
    day()
    assert gm("journey")["miles_done"] == 18
    assert gm("journey")["watches"] == ["Brenna", "Dorrin", "Sefa", "Wick"]
    assert gm("weather")["sky"] == "cloudy"
    day()
    assert gm("journey")["miles_done"] == 36 + 3

    # Brenna's 1 + 8 misses DC 15, so only half of the day's 12 miles count.
    assert day(navigator=1)[0] == {"Brenna", "Sefa"}
    truth, belief = gm("journey"), gm("journey --as Brenna")
    assert (truth["miles_done"], truth["secrets"]["is_lost"]) == (39 + 6, True)
    assert (belief["miles_done"], "secrets" in belief) == (39 + 12, False)

    # Insects bite from day 4, and six days' food is gone by day 7. A berry feeds each of them.
    gm("leg the-deep-forest hazard=jungle-fever")
    for _ in (4, 5, 6):
        day()
    truth = gm("journey")
    assert (truth["secrets"]["is_lost"], truth["stores"]["food"]["days"]) == (False, 0)
    now = gm("status")
    assert [n for n, s in now["characters"].items() if "poisoned" in s["conditions"]] == ["Wick"]
    gm("do goodberry --who Sefa")
    assert 10 - 4 in gm("do eat-goodberry")["shared"]["gauges"].values()
    day()
    now = gm("do lesser-restoration condition=disease --who Wick --by Sefa")
    assert "poisoned" not in sheet(now, "Wick")["conditions"]
    assert now["clock"] // DAY + 1 == 8

    # A torch lasts for six turns. Wick's passive 17 meets the pit's DC 10, not the darts' 20.
    gm("start delving")
    gm("start torch --who Brenna")
    assert "torch" in sheet(gm("wait 50 minutes"), "Brenna")["running"]
    assert "torch" not in sheet(gm("wait 10 minutes"), "Brenna")["running"]
    gm("move passage")
    now = gm("move gallery")
    assert "simple-pit: spotted" in now["places"]["passage"]["running"]
    assert "poisoned-darts: spotted" not in now["places"]["gallery"]["running"]
    gm("do spring-trap --who Dorrin")

    # The spider's poison fells Brenna on its turn, which leaves her paralysed and not dying.
    gm("initiative Brenna=9 Dorrin=8 Sefa=7 Wick=6 spider=15")
    now = gm("start giant-spider-bite damage=4 save-damage=80 --who Brenna")
    assert {"poisoned", "paralyzed"} <= {*sheet(now, "Brenna")["conditions"]}
    assert gm("next-turn")["fight"]["whose"] == "Brenna"

    assert "44" in command("status", "--as", "Brenna").out.partition("To copy")[2]
    journal = command("recap", "--players").out
    assert "Deep Forest" in journal
    assert "finds nothing" not in journal
