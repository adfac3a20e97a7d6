"""Three hours at severity 3, with `d20` rolling the dice."""

import d20

OUTCOMES = ("Ada dead", "Ada hp", "Ada nhp")


def trial():
    hp = nhp = 67
    for check in range(18):
        dc = 61 + 90 // 10 - 5 * check
        if dc <= 0 or d20.roll("1d100").total - 1 > dc:
            damage = d20.roll("3d5").total
            if nhp <= 0:
                hp = max(0, hp - damage)
            nhp -= damage
            if hp == 0:
                break
    return hp == 0, hp, nhp
