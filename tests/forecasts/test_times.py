HOUR, DAY = 3600, 86400


def test_how_long_finds_the_first_moment_over_the_limit(plan, effort, failing):
    # Alone, the risk is 1 in 16 after four hours and 3 in 16 after five.
    alone = plan(party="[{name: Ada}]")

    assert failing(4, 4) < 0.1 < failing(4, 5)
    assert alone.how_long(limit=0.1, **effort).seconds == 5 * HOUR
    assert plan().how_long(limit=0.1, **effort).seconds == 4 * HOUR


def test_the_stay_is_counted_from_the_last_wait(plan):
    stay = plan("[wait: 3 days, start: frost, wait: 1 hour, wait: 1 hour]").how_long()

    assert stay.seconds == 4 * HOUR


def test_a_safe_place_has_no_limit(plan):
    stay = plan("[start: chill]").how_long(within="2 days")

    assert (stay.seconds, stay.within) == (None, 2 * DAY)
    assert "stays within 5.0% for 2 days" in str(stay)


def test_harm_that_comes_after_leaving_shortens_the_stay(plan):
    rays = plan("[start: rays]")

    assert rays.how_long().seconds == 3 * HOUR + DAY
    assert rays.how_long(then=[{"stop": "rays"}, {"wait": "1 week"}]).seconds == 3 * HOUR


def test_everyone_is_fit_when_the_last_of_them_is(plan, effort, near):
    # Each needs one pass at even chances, so both are fit within n hours with (1 - 2^-n)^2.
    recovery = plan("[damage: {health: 5}, start: rest]").recovery(within="10 hours", **effort)

    assert (recovery.party.median, recovery.party.late) == (2 * HOUR, 6 * HOUR)
    assert recovery.characters["Ada"].late == 5 * HOUR
    assert recovery.party.chance.chance == near((1 - 2**-10) ** 2)


def test_what_keeps_someone_unfit_is_named(plan, effort, near):
    recovery = plan("[{start: ague, who: Ada}]").recovery(**effort)

    assert recovery.party.chance.chance == near(0.5)
    assert (recovery.party.soon, recovery.party.late) == (2 * DAY, None)
    assert recovery.hindrances["Ada"]["dead"].chance == near(0.5)
    assert "Bo" not in recovery.hindrances


def test_what_was_over_before_the_stay_does_not_count(plan):
    rested = plan("[start: chill, wait: 2 hours, heal: {health: 1}]")

    assert rested.how_long("anyone weary", within="1 day", then=[{"wait": "1s"}]).seconds is None


def test_only_those_who_are_never_fit_have_anything_left(plan):
    steps = (
        "[{damage: {health: 1}, who: Bo}, start: frost, {when: anyone dead, then: [stop: rest]}]"
    )

    assert [*plan(steps).recovery(within="1 day", method="exact").hindrances] == ["Bo"]
