"""Fifth edition's sentences, in blocks that are made up for these tests. Ada saves at +0."""

import json

import pytest
from pytest import approx

HIT = "Nip. Melee Weapon Attack: +3 to hit, reach 7 ft., one target. Hit: 2 piercing damage"
SAVE = "The target must succeed on a DC 11 Constitution save"
AGAIN = "It can repeat the save at the end of each turn, ending the effect on a success."


def wait(time):
    return {"wait": time}


@pytest.mark.parametrize("system", ["5e", "5e-2014"])
@pytest.mark.parametrize(
    "text",
    [
        "Puff. Each creature nearby must make a DC 11 Dexterity saving throw, taking 8 acid damage "
        "on a failed save, or half that damage on a successful one.",
        "Puff. Dexterity Saving Throw: DC 11, each creature in a 25-foot Cone. Failure: 8 Acid "
        "damage. Success: Half damage.",
        "Puff. A creature in the mist takes 8 acid damage; "
        "a successful DC 11 Dex save halves the damage.",
        "Puff. The target makes a DC 11 Dexterity save. "
        "On a failure  it takes 5 acid damage plus 3 "
        "cold damage. On a success, it takes half the damage.",
    ],
)
def test_half_damage_on_a_success(odds, text, system):
    half = 2 + 1 if "plus" in text else 4

    assert odds(text, system)["lost"] == approx((8 + half) / 2)


@pytest.mark.parametrize("condition", ["poisoned", "blinded"])
def test_a_repeated_save_ends_it_before_its_time(odds, condition):
    text = f"{HIT}, and {SAVE} or be {condition} for 1 minute. {AGAIN}"

    got = odds(text, "5e-2014", wait("2 rounds"))

    assert (got["lost"], got[condition]) == (approx(2), approx(1 / 8))
    assert condition not in odds(text, "5e-2014", wait("1 minute"))


def test_a_second_hit_does_its_damage_again(odds):
    text = f"{HIT}, and {SAVE} or be blinded for 1 minute."

    got = odds(text, "5e", wait("30 seconds"), {"start": "nip"}, wait("45 seconds"))

    assert (got["lost"], got["blinded"]) == (approx(4), approx(1 / 2))


@pytest.mark.parametrize("worse", ["unconscious", "stunned"])
def test_failing_by_five(odds, worse):
    text = (
        f"{HIT}, and {SAVE} or be poisoned for 1 hour. If the save fails by 5 or more, the target "
        f"is also {worse} while poisoned."
    )

    got = odds(text, "5e-2014", wait("10 minutes"))

    assert (got["poisoned"], got[worse]) == (approx(0.5), approx(0.3))
    assert worse not in odds(text, "5e-2014", {"do": "cure-poison"})


def test_damage_wakes_a_sleeper_where_the_text_says_so(odds):
    text = (
        f"Dust. {SAVE.capitalize()} or fall unconscious for 1 hour. The target wakes if it takes "
        "damage or a creature uses an action to wake it."
    )

    assert odds(text, "5e", wait("1 minute"))["unconscious"] == approx(0.5)
    assert "unconscious" not in odds(text, "5e", {"damage": {"hp": 1}})


DISEASE = (
    f"{HIT}, and {SAVE} against disease or become poisoned until cured. Every 24 hours, the target "
    "must repeat the save, reducing its hp maximum by 10 on a failure."
)


def test_a_disease_lowers_the_maximum_until_it_is_cured(odds):
    # The maximum falls below the 498 that the bite left: by 10 or 20, as the two saves go.
    assert odds(DISEASE, "5e-2014", wait("2 days"))["lost"] == approx(2 + (8 / 2 + 18 / 4) / 2)


def test_whoever_is_immune_to_disease_still_feels_the_bite(odds):
    got = odds(DISEASE, "5e", wait("2 days"), gear=[{"immunity": "disease"}])

    assert (got["lost"], "poisoned" in got) == (approx(2), False)


def test_a_maximum_is_lowered_by_the_damage_taken(scenario):
    text = (
        "Chill. Constitution Saving Throw: DC 99. Failure: 7 Necrotic damage, and the target's Hit "
        "Point maximum decreases by an amount equal to the damage taken."
    )

    run = scenario(text, "5e", {"do": "healing", "with": {"amount": 50}}).run(seed=1)

    assert run.to_dict()["characters"]["Ada"]["tracks"]["hp"] == 493


def test_a_venom_that_fells_leaves_its_victim_stable(odds):
    text = (
        "Gas. The target must make a DC 99 Constitution save or take 900 acid damage. If the "
        "acid damage reduces the target to 0 hp, it is stable "
        "but poisoned and paralyzed for 1 hour."
    )

    got = odds(text, "5e-2014", wait("10 minutes"))

    assert (got["stable"], got["paralyzed"], "dead" in got) == (approx(1), approx(1), False)


def test_one_time_at_the_end_of_a_list_is_for_all_of_it(read):
    text = f"Glare. {SAVE} or be blinded and have disadvantage on Wisdom saves for 1 minute."

    (draft,) = read(text, "5e").drafts

    assert (draft.duration, len(draft.failure)) == ("1 minute", 2)


@pytest.mark.parametrize(
    ("sentences", "left"),
    [
        ("If it is wet, the target is also blinded.", 1),
        ("The target is blinded.", 1),
        (f"An elf must then make a DC 15 Wisdom saving throw or be charmed. {AGAIN}", 2),
        ("While charmed, the target is stunned.", 1),
    ],
)
def test_what_cannot_be_placed_is_unread_and_not_applied(read, sentences, left):
    (draft,) = read(f"{HIT}, and {SAVE} or be poisoned for 1 minute. {sentences}", "5e").drafts

    assert [effect.what for effect in draft.failure] == ["poisoned"]
    assert (len(draft.unread), draft.repeat) == (left, None)


def test_a_limit_on_who_saves_is_put_to_the_gm(read):
    text = f"{HIT}. If the target is no elf, it must make a DC 9 Constitution save"
    text += " or be stunned for 1 round."

    assert read(text, "5e").drafts[0].only_if == "Is it so that the target is no elf?"


def test_a_whole_creature_gives_a_rule_for_each_affliction(read):
    text = f"Keen Nose. The newt smells well.\n{HIT}, and {SAVE} or be blinded for 1 minute.\n"
    text += f"Reek (Recharge 6). {SAVE.capitalize()} or be poisoned for 1 round."

    pasted = read(text, "5e-2014")

    assert pasted.written.ids == ["nip", "reek"]
    assert [note.text for note in pasted.notes if note.kind == "unread"] == [
        "Keen Nose. The newt smells well."
    ]


def test_foundrys_inline_rolls(read):
    html = (
        "<p>The target must make a [[/save con 13 format=long]] or take [[/damage 2d6 + 1 poison "
        "average]] damage and be &amp;Reference[poisoned apply=false] for [[/r 1d4]] hours.</p>"
    )
    item = {"name": "Spit", "type": "feat", "system": {"description": {"value": html}}}

    (draft,) = read(json.dumps(item), "5e").drafts

    assert (draft.check.dc, draft.duration, draft.unread) == (13, "1d4 hours", [])
    assert [(each.what, each.amount) for each in draft.failure] == [
        ("poison", "2d6+1"),
        ("poisoned", ""),
    ]


GAZE = (
    "Gaze. Constitution Saving Throw: DC 11. First Failure: The target has the Restrained "
    "condition and repeats the save at the end of its next turn if it is still Restrained, ending "
    "the effect on itself on a success. Second Failure: The target has the Petrified condition "
    "instead of the Restrained condition"
)


@pytest.mark.parametrize(("ending", "next_day"), [(".", 1 / 4), (", for 2 hours.", 0)])
def test_a_second_failure_brings_a_worse_condition(read, odds, ending, next_day):
    text = GAZE + ending

    got = odds(text, "5e", wait("1 minute"))

    assert read(text, "5e").drafts[0].unread == []
    assert odds(text, "5e")["restrained"] == approx(1 / 2)
    assert (got["petrified"], "restrained" in got) == (approx(1 / 4), False)
    assert odds(text, "5e", wait("1 day")).get("petrified", 0) == approx(next_day)


def test_a_second_failure_that_is_unread_is_not_told_of_those_who_pass(read):
    (draft,) = read(GAZE.replace("at the end of its next turn", "at dusk"), "5e").drafts

    assert (draft.always, draft.failure[-1].what[:14]) == ([], "Second Failure")


@pytest.mark.parametrize("caught", ["become infected", "be infested"])
@pytest.mark.parametrize(
    "onset",
    [
        "Symptoms set in 2d6 hours after infection. The",
        "Symptoms set in 2d6 hours after infection and include chills and aches. The",
        "After 2d6 hours, the",
    ],
)
def test_a_disease_with_an_onset_and_exhaustion_that_stays(read, scenario, caught, onset):
    text = (
        f"Fen Ague. {SAVE.replace('11', '99')} or {caught}. {onset} infected character gains 1 "
        "level of exhaustion that cannot be removed until the disease is cured."
    )

    def exhaustion(*plan):
        run = scenario(text, "5e-2014", *plan).run(seed=1)
        return run.to_dict()["characters"]["Ada"]["tracks"]["exhaustion"]

    (draft,) = read(text, "5e-2014").drafts
    ill, rest = wait("12 hours"), {"do": "finish-long-rest"}

    assert (draft.shape, draft.onset, draft.unread) == ("disease", "2d6 hours", [])
    assert (exhaustion(wait("1 hour")), exhaustion(ill, rest)) == (0, 1)
    assert exhaustion(ill, {"do": "lesser-restoration"}, rest) == 0


def test_a_disease_that_is_begun_at_a_stage_is_past_its_save(scenario):
    text = (
        f"Fen Ague. {SAVE} or become infected. Symptoms set in 2d6 hours after infection. "
        "The infected character gains 1 level of exhaustion."
    )

    def is_ill(*plan):
        hardy = scenario(text, "5e-2014", *plan, stats={"constitution-save": 30})
        return hardy.risk("anyone fen-ague at the end").chance

    assert (is_ill(), is_ill({"start": "fen-ague", "stage": "incubating"})) == (0, 1)


SAVE_OR = "Nip. The victim must attempt a DC 11 Constitution save or "


@pytest.mark.parametrize(
    "rest",
    [
        "be poisoned. On a failure, it turns grey, and after three such failures, the target dies.",
        "be poisoned. It glows, and it must repeat the save at moonrise. On a failure, it dies.",
    ],
)
def test_what_depends_on_unread_words_is_not_applied(read, rest):
    (draft,) = read(SAVE_OR + rest, "5e").drafts

    assert [effect.kind for effect in draft.effects if not effect.is_reminder] == ["condition"]


def test_what_happens_on_a_success_or_a_failure_always_happens(odds):
    text = SAVE_OR + "take 4 acid damage. On a success or failure, it is blinded for 1 hour."

    assert odds(text, "5e")["blinded"] == approx(1)


def test_what_holds_while_infected_ends_with_the_infection(odds):
    text = SAVE_OR + "be diseased for 1 hour. While diseased, the target is deafened."

    assert "deafened" in odds(text, "5e", {"wait": "59 minutes"})
    assert not odds(text, "5e", {"wait": "61 minutes"}).get("deafened")


def test_a_lowered_maximum_may_outlast_its_disease_by_a_long_rest(scenario):
    text = (
        "Husk. The victim must attempt a DC 99 Constitution save or become diseased, and "
        "its hit point maximum is reduced by 7. This reduction lasts until it completes a "
        "long rest after this disease ends."
    )

    def maximum(*plan):
        return scenario(text, "5e-2014", *plan).run(seed=1).characters["Ada"].maxima["hp"]

    assert maximum({"do": "finish-long-rest"}, {"end": "husk"}) == 493
    assert maximum({"end": "husk"}, {"do": "finish-long-rest"}) == 500


def test_each_row_shows_its_own_sentence_and_all_that_it_means(read):
    text = (
        SAVE_OR
        + "be blinded and have disadvantage on attack rolls for 1 hour on a failure. It glows."
    )

    rows = {words: span.says for words, span in read(text, "5e").readings[0].rows()}

    assert rows["or be blinded"] == "on a failure: blinded, for 1 hour"
    assert rows["It glows."] == "a reminder on exposure"


def test_a_roll_that_foundry_works_out_elsewhere_is_left_unread(read):
    pasted = read(SAVE_OR + "be poisoned for 1 hour and take [[/damage average]] damage.", "5e")

    assert pasted.drafts[0].unread == ["take (a roll) damage"]


def test_what_follows_the_label_of_a_bad_failure_is_for_that_alone(odds):
    # A 1 to 6 fails by 5 or more, and a 7 to 10 fails by less.
    text = (
        "Nip. Constitution Saving Throw: DC 11. Failure: The target has the Poisoned condition for "
        "1 minute. Failure by 5 or More: It has the Poisoned condition for 1 hour. While "
        "Poisoned, the target has the Stunned condition."
    )

    at_once, later = odds(text, "5e"), odds(text, "5e", wait("30 minutes"))

    assert (at_once["poisoned"], at_once["stunned"]) == (approx(0.5), approx(0.3))
    assert (later["poisoned"], later["stunned"]) == (approx(0.3), approx(0.3))


def test_an_unread_sentence_belongs_to_the_label_before_it(read):
    text = (
        "Hum. Wisdom Saving Throw: DC 11. Failure: The target has the Poisoned condition. It hums. "
        "Failure by 5 or More: It sings. While Poisoned, the target has the Stunned condition. "
        "Failure or Success: Dogs bark."
    )

    (draft,) = read(text, "5e").drafts

    assert [each.what[:8] for each in draft.failure] == [
        *("poisoned", "It hums", "Failure ", "While Po")
    ]
    assert [each.what for each in draft.always] == ["Failure or Success: Dogs bark"]


DAZE = (
    "Daze. Constitution Saving Throw: DC 11. Failure: The target has the Incapacitated condition "
    "until the end of its next turn, when it repeats the save. Second Failure: The target has the "
)


def test_a_second_failure_after_one_turn_brings_sleep(odds):
    text = DAZE + "Unconscious condition for 1 hour. The effect ends if it takes damage."
    later = wait("30 minutes")

    assert odds(text, "5e")["incapacitated"] == approx(1 / 2)
    assert odds(text, "5e", later)["unconscious"] == approx(1 / 4)
    assert "unconscious" not in odds(text, "5e", later, {"damage": {"hp": 1}})


def test_a_second_failure_may_bring_more_saves(odds):
    text = DAZE + (
        "Stunned condition and the victim repeats the save at the end of each turn, ending the "
        "effect on a success."
    )

    assert "stunned" not in odds(text, "5e")
    assert odds(text, "5e", wait("2 rounds"))["stunned"] == approx(1 / 8)


def test_a_maximum_that_no_rest_restores_meanwhile_waits_for_a_rest_after_the_cure(read):
    text = (
        "Gnaw. Constitution Saving Throw: DC 11. First Failure: The victim has the Poisoned "
        "condition. While Poisoned, its maximum HP doesn't return to normal after completing a "
        "Long Rest, and it repeats the save every hour. Subsequent Failures: Its maximum HP "
        "decreases by 3."
    )

    assert [each.kind for each in read(text, "5e").drafts[0].repeat.failure] == ["slow-wasting"]
