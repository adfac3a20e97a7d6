"""What `peril odds` reports, from the chances of an exact model's final states.

A scale multiplies the hit points and the time for cold and the overdose, and the time for the
toxin. Flu is over long before the wait is, so it has that many different patients.
"""

from collections import defaultdict


def cold(hp, nhp, long_dead):
    lasting = {"unconscious": nhp <= 0, "dead": hp == 0, "brain-dead": long_dead}
    return {"hp": hp, "nhp": nhp, "wounds": 0}, lasting, {}, "exposure"


def toxin(boxes):
    tracks = {"stun": min(boxes, 10), "physical": max(boxes - 10, 0)}
    return tracks, {"unconscious": boxes >= 10, "dead": boxes > 25}, {}, "toxic-area"


def overdose(hp, full, poisoned, long_dead):
    now = {"overdose": poisoned, "dead": hp == 0, "brain-dead": long_dead}
    return {"hp": hp, "nhp": full, "wounds": 0}, now, {"overdose": hp < full}, "overdose"


def flu(stage, hp, nhp):
    """The stage is the last that was reached: 1 incubation, 2-4 flu, 5-8 pneumonia and 9 death."""
    now = dict.fromkeys(("fatigued", "pneumonia", "dead", "brain-dead"), stage == 9)
    began = {"flu": 1, "contagious": 2, "fatigued": 3, "pneumonia": 5}
    ever = {condition: stage >= first for condition, first in began.items()}
    return {"hp": hp, "nhp": nhp, "wounds": 0}, now, ever, "pneumonia"


def patients(scale):
    """Each one's Fortitude."""
    return {f"Patient {n}" if n else "Ada": 70 - n for n in range(scale)}


def report(solve, case, scale):
    """Chances by such names as "Ada hp 12", "Ada dead", "Ada ever flu" and "Ada killed by flu".

    `solve` takes a model's name and its constants, and gives each final state with its chance.
    """
    model = case.removesuffix("-untimed")
    if model == "flu":
        timed = int(case == model)
        party = {who: {"fortitude": n, "timed": timed} for who, n in patients(scale).items()}
    else:
        party = {"Ada": {"scale": scale}}
    describe = {"cold": cold, "toxin": toxin, "overdose": overdose, "flu": flu}[model]
    chances = defaultdict(float)
    for who, constants in party.items():
        for state, chance in solve(model, constants):
            tracks, now, ever, cause = describe(*state)
            for track, value in tracks.items():
                chances[who, track, value] += chance
            for condition, holds in now.items():
                chances[who, condition] += holds * chance
            for condition, held in (now | ever).items():
                chances[who, "ever", condition] += held * chance
            chances[who, "killed by", cause] += now["dead"] * chance
    return {" ".join(map(str, key)): chance for key, chance in chances.items()}
