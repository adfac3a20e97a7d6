"""The exact cases in icepool. Each gives its outcomes by name."""

from icepool import Die, d, d6, d100


def cold():
    def suffer(pools, damage):
        hp, nhp = pools
        return (hp, max(0, nhp - damage)) if nhp > 0 else (max(0, hp - damage), 0)

    pools, damage = Die([(67, 67)]), 3 @ d(5)
    for check in range(18):
        dc = 61 + 90 // 10 - 5 * check
        taken = (d100 - 1 <= dc).if_else(0, damage) if dc > 0 else damage
        pools = pools.map(suffer, taken.simplify(), star=False)
    return {"Ada dead": pools.marginals[0].probability(0)}


def toxin():
    def boxes(power):
        if power <= 0:
            return 0
        successes = 5 @ (d6.explode(depth=1) >= max(2, power))  # no target is over 12
        return successes.map(lambda count: (3, 1, 0)[count // 2])

    stun = (4 @ (2 @ d6 - 3).map(boxes)).clip(max_outcome=10)
    return {"Ada unconscious": stun.probability(10), "Ada stun": stun.mean()}


def overdose():
    def minute(state, passed):
        hp, passes = state
        if hp == 0 or passes == 2:
            return state
        return (hp, passes + 1) if passed else (max(0, hp - 5), 0)

    series = (3 @ (d100 - 1 <= 60) == 3).simplify()
    start = series.if_else((67, 2), (62, 0))
    end = start.map(minute, series, star=False, repeat=30)
    return {"Ada dead": end.marginals[0].probability(0)}
