"""Every treatment, pause and ending of each pack, against every affliction that it can meet.

A patient catches the affliction, and the play is forked at some moment of its course. One fork is
left alone and each of the others is treated, ended or paused, all with the same dice from there on.

- The treated die no more often, and end with no more harm and no more conditions.
- Under a pause nothing moves, and afterwards the course goes on just as it would have.
- Once the affliction is over and the harm is healed, the patient is as they were before it.
- Taking away one affliction leaves a second as it would have been alone.
- No message holds "0 seconds" or an empty value, and what one promises happens on time.

`treatments/GAME.yaml` says how, with these keys. NAMES is a list of ids or tags, and REASONS maps
each id or tag to what the game's text or a ruling says. STEPS are those of a plan, in which `who`
is Patient unless it is given, and the word AFFLICTION stands for the affliction's id.

    patient, medic   Their sheets (`stats` and `gear`). A frail patient shows the most.
    rulings, setup   As in a scenario; STEPS that come first.
    harm             The tracks that measure harm, if not all do.
    watch            Expressions to compare as stats are, such as `arm-injury.severity`.
    afflictions      Each rule marked `affliction` is played, and so is any other that is named
                     here. A key that is a tag, or `all`, speaks for each one that it fits, and
                     later keys win. Any other key names a harm with no rule, which needs `start`.
      with, stage    For its `start` step. `with` may be a list, whose entries take turns.
      start          STEPS that bring it on, in place of that one.
      horizon        A time that covers its course. The forks are compared so long after they part.
      beside         The second affliction: a list of ids, each of which is tried.
      lasting        REASONS for the rules, parts, stats, tracks and maxima (`hp.max`) that may
                     outlast it. These add up. What a lasting rule holds need not be listed.
      skip           Why it cannot be played.
    treatments       By name. `end` and `stop` are always among them.
      steps          STEPS. Left out, the Medic does the action of that name.
      for            NAMES of the afflictions on which it must be seen to act. It is tried on all
                     the others too, unless its steps mention AFFLICTION.
      refused        NAMES of those for which its steps are an error whatever the dice.
      before         True if it is given ahead of the affliction. Done well, it kills nobody.
      worse          REASONS for the afflictions whose patients it may leave worse off.
      lasting        As above, for what the treatment itself leaves.
    pauses           By the id of the rule that is started and stopped. `benched` is always one.
      spares         REASONS for the afflictions that go on under it.
    no-treatment     REASONS for each other action, and each other rule that holds `pauses`.
    promises         For each message that gives a time, by some of its words:
      kept-by        `end` or `stage`, of the rule that spoke, or words of a later message.
      sooner         Why that rule may end, or the promise be kept, before its time.
      no-promise     Why the time is no promise.

An edition's file amends that of the game that it extends, entry by entry, and `removed` drops one.
Only the afflictions that the edition has reworked are played again.

Each affliction is translated once, with all its steps, which are then played in any order.
"""

import json
import re
from collections import Counter
from contextlib import suppress
from functools import cache, cached_property
from itertools import count, islice, pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

from peril.compiler.translation import seconds_in, translate
from peril.errors import TYPED, PerilError
from peril.language.loader import find_pack, lineage, load_pack, systems
from peril.machine.backends.evaluator import Evaluator
from peril.machine.backends.play import One, SeededHand
from peril.machine.backends.traces import Noted
from peril.machine.ir import NOW, Advance
from peril.machine.passes.linking import link
from peril.reference.inheritance import reworked
from peril.scripts import read_script
from peril.syntax.documents import node_of, parse_text, read_document
from peril.syntax.expressions.durations import DAY, format_duration

FOLDER = Path(__file__).with_name("treatments")
GAMES = [*systems()]
KEYS = {
    "afflictions": {"with", "stage", "start", "horizon", "beside", "lasting", "skip"},
    "treatments": {"steps", "for", "refused", "before", "worse", "lasting"},
    "pauses": {"spares"},
    "promises": {"kept-by", "sooner", "no-promise"},
}
OTHER_KEYS = {"patient", "medic", "rulings", "setup", "harm", "watch", "no-treatment"}
PATIENT, ITSELF = "Patient", "AFFLICTION"
ENDINGS = {verb: {"steps": [{verb: ITSELF}]} for verb in ("end", "stop")}

FORKS = 12  # for each treatment, and up to MOST_FORKS while it looks the worse
MOST_FORKS = 240
FEW_FORKS = 4  # for each second affliction
TRIES_FOR_A_FORK = 40
SIGMAS = 3
TIME = re.compile(r"-?([\d,]+ (day|hour|minute|second)s? ?)+")


def listed(value):
    return value if isinstance(value, list) else [] if value is None else [value]


def data_of(system):
    data = {}
    for file in (FOLDER / f"{game}.yaml" for game in lineage(system)[::-1]):
        for key, section in read_document(file).plain().items():
            if isinstance(section, dict):
                entries = data.get(key, {}) | section
                section = {name: entry for name, entry in entries.items() if entry != "removed"}
            data[key] = section
    return data


class Game:
    """A pack and its data file."""

    def __init__(self, system):
        self.system = system
        self.pack = load_pack(find_pack(system))
        self.data = data_of(system)
        self.treatments = ENDINGS | {
            name: {"steps": [{"do": name, "by": "Medic"}], **entry}
            for name, entry in self.section("treatments").items()
        }
        self.pauses = {"benched": {}} | self.section("pauses")
        self.harm = listed(self.data.get("harm")) or [*self.pack.tracks]

    def section(self, key):
        return {name: entry or {} for name, entry in (self.data.get(key) or {}).items()}

    def fits(self, affliction, names):
        rule = self.pack.rules.get(affliction)
        return not {"all", affliction, *(rule.tags if rule else ())}.isdisjoint(names)

    def entry(self, affliction):
        entries = [
            e for key, e in self.section("afflictions").items() if self.fits(affliction, [key])
        ]
        lasting = {name: why for e in entries for name, why in e.get("lasting", {}).items()}
        return {key: value for e in entries for key, value in e.items()} | {"lasting": lasting}

    @property
    def afflictions(self):
        rules = self.pack.rules
        tags = {"all", *(tag for rule in rules.values() for tag in rule.tags)} - {*rules}
        named = (name for name in self.section("afflictions") if name not in tags)
        found = dict.fromkeys((*(name for name in rules if rules[name].affliction), *named))
        return [name for name in found if "skip" not in self.entry(name)]

    @property
    def own_afflictions(self):
        inherited = {*self.pack.rules} - reworked(self.system)
        return [name for name in self.afflictions if name not in inherited]

    def onsets(self, affliction):
        """The steps for each way in which it begins."""
        entry = self.entry(affliction)
        if "start" in entry:
            return [aimed(entry["start"], affliction)]
        step = {"start": affliction} | {key: entry[key] for key in entry.keys() & {"stage"}}
        return [[step | {"with": given}] for given in listed(entry.get("with", {}))]

    def meets(self, treatment, affliction):
        entry = self.treatments[treatment]
        if treatment in ENDINGS:
            return affliction in self.pack.rules
        if is_aimed(entry) and not self.fits(affliction, listed(entry.get("for"))):
            return False
        return not self.fits(affliction, listed(entry.get("refused")))


game_of = cache(Game)


def aimed(steps, affliction):
    return json.loads(json.dumps(listed(steps)).replace(ITSELF, affliction))


def is_aimed(treatment):
    return ITSELF in json.dumps(treatment["steps"])


class Moves:
    """Named lists of steps, translated as one plan. Any of them can be played at any time."""

    def __init__(self, game, moves, longest):
        party = [{"name": name, **game.data.get(name.lower(), {})} for name in (PATIENT, "Medic")]
        written = {"system": game.system, "party": party, "rulings": game.data.get("rulings", {})}
        script = read_script(parse_text(json.dumps(written), "<treatments>"), FOLDER)
        spans = {}
        for name, steps in {**moves, "room for the timers": [{"wait": longest}]}.items():
            first = len(script.plan)
            steps = [step if "wait" in step else {"who": PATIENT, **step} for step in steps]
            script = script.then(node_of(step, TYPED) for step in steps)
            spans[name] = first, len(script.plan)
        self.seconds = cache(lambda duration: seconds_in(script, duration))
        self.translation = translate(script)
        self.program = link(self.translation.program)
        self._evaluator = Evaluator(self.program)
        starts, self._blocks, clock = self.translation.starts, [], 0
        for block, (action, _) in zip(
            self._evaluator.program.steps, self._evaluator._steps, strict=True
        ):
            if block and isinstance(block[0], Advance):
                action, clock = self._waiting(block[0].until - clock), block[0].until
            self._blocks.append(action)
        self._spans = {name: slice(starts[a], starts[b]) for name, (a, b) in spans.items()}
        self._spans |= {"arrive": slice(starts[0]), "report": slice(starts[-1], None)}

    def _waiting(self, seconds):
        return lambda world: self.wait_until(world, world[NOW] + seconds)

    def wait_until(self, world, moment):
        world.advance(self._evaluator.clockwork, max(moment, world[NOW]))
        return world

    def play(self, world, *names):
        for name in names:
            for action in self._blocks[self._spans[name]]:
                action(world)
        return world


def fork(world, seed=None):
    """A copy with no story so far. Without a seed of its own, it has the dice that were to come."""
    copy = One(SeededHand(world.seed if seed is None else seed))
    copy.seed = world.seed if seed is None else seed
    copy.hand.rolled.update(world.hand.rolled if seed is None else {})
    world.copy_to(copy)
    return copy


def told(world, *kinds):
    noted = (e for e in world.trace if isinstance(e, Noted) and e.note.kind in kinds)
    return [{"clock": entry.clock, **entry.note.describe(entry.values)} for entry in noted]


def state(world):
    kept = ((slot, v) for slot, v in world.items() if slot.seat is not None)
    first = world.program.first_cells
    return {slot: v for slot, v in kept if v != slot.initial and v != [*first(slot)]}


def differences(first, second):
    names = (name for name in {**first, **second} if first.get(name) != second.get(name))
    return {name: (first.get(name), second.get(name)) for name in names}


class Fork(NamedTuple):
    well: One  # before the affliction
    onset: tuple[str, int]
    ill: One
    untreated: One  # at the horizon


class Ward:
    """One affliction, and all that can be done about it. Each finding is a line of `faults`."""

    def __init__(self, game, affliction):
        self.game, self.affliction, self.faults = game, affliction, {}
        self.entry = entry = game.entry(affliction)
        self.treatments = {n: t for n, t in game.treatments.items() if game.meets(n, affliction)}
        self.seconds = [name for name in listed(entry.get("beside")) if name != affliction]
        self.onsets = {("onset", n): steps for n, steps in enumerate(game.onsets(affliction))}
        stats = [name for name, stat in game.pack.stats.items() if stat.on_sheet]
        moves = {
            "setup": listed(game.data.get("setup")),
            **self.onsets,
            **{("second", name): game.onsets(name)[0] for name in self.seconds},
            **{("treat", n): aimed(t["steps"], affliction) for n, t in self.treatments.items()},
            **{(verb, name): [{verb: name}] for name in game.pauses for verb in ("start", "stop")},
            **{("lift", name): self._lifting(name) for name in self._lasting(*self.treatments)},
            "heal": [{"heal": dict.fromkeys(game.harm, 10_000)}],
            "ask": [{"ask": name} for name in (*stats, *listed(game.data.get("watch")))],
        }
        self.moves = Moves(game, moves, f"4 * ({entry['horizon']}) + 2 days")
        self.horizon = self.moves.seconds(entry["horizon"])
        build = self.moves.translation.build
        self.instances = [
            *build.party.role.instances.values(),
            *build.world.generic.instances.values(),
        ]
        self._own = [i for i in self.instances if i.is_whole and i.rule.id == affliction]
        self._final = [i for i in self.instances if "final" in i.rule.switches]
        self._forks, self._more_forks = [], self._forking()
        self._tidied_well = cache(lambda lasting: self.tidied(self.well, lasting))

    def _lasting(self, *treatments):
        extra = (name for t in treatments for name in self.treatments[t].get("lasting", {}))
        return [*dict.fromkeys((*self.entry["lasting"], *extra))]

    def _lifting(self, name):
        pack = self.game.pack
        is_tag = name in pack.rules or (
            name in pack.words and name not in {*pack.stats, *pack.tracks}
        )
        return [{"run": [{"end": f"'{name}'"}, {"release": f"'{name}'"}]}] * is_tag

    def fault(self, what, example):
        self.faults.setdefault(what, example)

    def is_dead(self, world):
        return any(world.of(instance.active, 0) for instance in self._final)

    def is_over(self, world):
        is_rule = self.affliction in self.game.pack.rules
        return is_rule and not any(world.of(instance.active, 0) for instance in self._own)

    def outputs(self, world, kind):
        outputs = self.moves.translation.program.outputs.items()
        return {key.id: world.of(slot, 0) for key, slot in outputs if key.kind == kind}

    def standing(self, world, apart_from=()):
        """Whatever runs, and every number, by name."""
        seen = self.moves.play(fork(world), "ask", "report")
        numbers = self.outputs(seen, "tracks")
        numbers |= {r["question"]: r["answer"] for r in told(seen, "answer")}
        maxima = (r for r in told(seen, "maximum") if r["who"] == PATIENT)
        numbers |= {f"{r['track']}.max": r["maximum"] for r in maxima}
        running = {
            instance.label + " (an unnamed hold)" * (not instance.rule.id): "running"
            for instance in self.instances
            if world.of(instance.active, 0) and not self._is_among(instance, {*apart_from})
        }
        return running | {name: n for name, n in numbers.items() if name not in apart_from}

    def _is_among(self, instance, names):
        """A routine that a plan set going belongs to no rule, and is always left out."""
        if instance.owner:
            return not names.isdisjoint(instance.tags) or self._is_among(instance.owner, names)
        is_routine = not (instance.is_whole or instance.parent) and instance.source.id == "other"
        return is_routine or not names.isdisjoint(instance.tags)

    @cached_property
    def well(self):
        world = One(SeededHand(0))
        world.seed = 0
        world.begin(self.moves.program)
        return self.moves.play(world, "arrive", "setup")

    def forks(self):
        for n in count():
            if n == len(self._forks):
                self._forks.append(next(self._more_forks))
            yield self._forks[n]

    def _forking(self):
        """The dice after a fork are fresh, since the old ones had a part in choosing its moment."""
        moves, onsets = self.moves, [*self.onsets]
        for seed in count(1):
            made = len(self._forks)
            assert seed <= TRIES_FOR_A_FORK * (made + 1), (
                f"{self.affliction} seldom takes hold: give it `with`, `stage` or `start`"
            )
            onset = onsets[made % len(onsets)]
            caught = moves.play(fork(self.well, seed), onset)
            if self.is_over(caught):
                continue
            began = caught[NOW]
            course = moves.wait_until(fork(caught), began + self.horizon)
            course.trace[:0] = caught.trace
            self.read_messages(course, "untreated")
            turns = {began, *(r["clock"] for r in told(course, "start", "stage", "end"))}
            if not (self.is_over(course) or self.is_dead(course)):
                turns.add(course[NOW])
            luck = Random(seed)
            first, last = luck.choice([*pairwise(sorted(turns))] or [(began, began + 1)])
            ill = moves.wait_until(caught, luck.choice((first, luck.randrange(first, last))))
            if not (self.is_over(ill) or self.is_dead(ill)):
                ill = fork(ill, -seed)
                untreated = moves.wait_until(fork(ill), ill[NOW] + self.horizon)
                yield Fork(fork(self.well, -seed), onset, ill, untreated)

    def give(self, treatment, world):
        """The treated world, or None if the treatment was refused or did nothing."""
        with suppress(PerilError):
            treated = self.moves.play(fork(world), ("treat", treatment))
            self.read_messages(treated, treatment)
            if state(treated) != state(world) or treated.hand.rolled != world.hand.rolled:
                return treated
        return None

    def pair(self, treatment, case):
        """The treated and the untreated at the horizon, if the treatment acts."""
        moves, is_ahead = self.moves, self.treatments[treatment].get("before")
        if not (treated := self.give(treatment, case.well if is_ahead else case.ill)):
            return None
        untreated = case.untreated
        if is_ahead:
            untreated = moves.play(moves.wait_until(fork(case.well), treated[NOW]), case.onset)
            moves.wait_until(untreated, untreated[NOW] + self.horizon)
            moves.play(treated, case.onset)
        else:
            self.look_for_remains(treated, treatment)
            if treatment == "end" and not self.is_over(treated):
                self.fault("end does not end it", self.when(case))
        moves.wait_until(treated, untreated[NOW])
        self.read_messages(treated, treatment)
        self.look_for_remains(treated, treatment)
        return treated, untreated

    def when(self, case):
        stages = [
            i.label for i in self.instances if i.rule.kind == "stage" and case.ill.of(i.active, 0)
        ]
        return f"after {format_duration(case.ill[NOW])}, in {stages}"

    def harms(self, world, treatment):
        """Of each, more is worse."""
        seen, pack = self.moves.play(fork(world), "report"), self.game.pack
        levels, lasting = (
            self.outputs(seen, "tracks"),
            self.treatments[treatment].get("lasting", ()),
        )
        conditions = (name for name, held in self.outputs(seen, "conditions").items() if held)
        harms = {t: levels[t] if pack.tracks[t].rises else -levels[t] for t in self.game.harm}
        return harms | {"conditions": sum(not self.game.fits(c, lasting) for c in conditions)}

    def compare(self, treatment):
        """A sign test on each measure. Dying is worse on all of them than living."""
        entry, worse, better, acts = self.treatments[treatment], Counter(), Counter(), False
        is_meant = self.game.fits(self.affliction, listed(entry.get("for")))
        may_harm = self.game.fits(self.affliction, entry.get("worse", ()))
        for n, case in enumerate(islice(self.forks(), MOST_FORKS), 1):
            if pair := self.pair(treatment, case):
                acts, dead = True, [self.is_dead(world) for world in pair]
                treated, untreated = (self.harms(world, treatment) for world in pair)
                for measure in ("deaths", *treated):
                    gap = dead[0] - dead[1]
                    if not any(dead) and measure != "deaths":
                        gap = treated[measure] - untreated[measure]
                    worse[measure] += gap > 0
                    better[measure] += gap < 0
            suspect = {} if may_harm else worse - better
            for measure, lead in suspect.items():
                if lead**2 >= SIGMAS**2 * (worse[measure] + better[measure]):
                    tally = f"worse in {worse[measure]} of {n}, better in {better[measure]}"
                    return self.fault(f"{treatment} is worse than nothing for {measure}", tally)
            if n >= FORKS and not suspect and (acts or not is_meant):
                return None
        return None if acts else self.fault(f"{treatment} never acts on it", f"{MOST_FORKS} tries")

    def give_to_the_healthy(self, treatment):
        """Beside an exposure, even a deadly precaution can look the better choice."""
        for case in islice(self.forks(), FORKS):
            treated = self.give(treatment, case.well)
            went_well = treated and all(check["passed"] for check in told(treated, "check"))
            if went_well and self.is_dead(self.moves.wait_until(treated, self.horizon)):
                self.fault(f"{treatment} kills the healthy", "though no check of it failed")

    def tidied(self, world, lasting):
        world = self.moves.play(fork(world), *(("lift", name) for name in lasting), "heal")
        return self.standing(world, lasting)

    def look_for_remains(self, world, *treatment):
        if self.is_over(world) and not self.is_dead(world):
            lasting = (*self._lasting(*treatment),)
            changes = differences(self._tidied_well(lasting), self.tidied(world, lasting))
            left = [name for name, (_, after) in changes.items() if after is not None]
            for name, (before, after) in changes.items():
                if name in left and not any(name.startswith(f"{outer}: ") for outer in left):
                    how = treatment[0] if treatment else "its own end"
                    self.fault(f"{name} is left behind", f"after {how}: {after}, from {before}")

    def take_one_of_two(self, treatment, second):
        """It should make no difference whether the second comes just before or just after."""
        steps = self.treatments[treatment]["steps"]
        if any("wait" in step for step in listed(steps)):
            return
        for case in islice(self.forks(), FEW_FORKS):
            both = self.give(treatment, self.moves.play(fork(case.ill), ("second", second)))
            alone = self.give(treatment, case.ill)
            if not (both and alone and self.is_over(both) and self.is_over(alone)):
                continue
            self.moves.play(alone, ("second", second))
            by_luck = (*self._lasting(treatment), *self.game.harm)
            first, last = (self.standing(world, by_luck) for world in (both, alone))
            if second in first and second in last and (changes := differences(last, first)):
                self.fault(f"{treatment} disturbs {second}", f"(alone, beside it): {changes}")

    def pause(self, name):
        """It lasts whole days, so that the time of day is the same afterwards."""
        moves, length = self.moves, (self.horizon // DAY + 1) * DAY
        for case in islice(self.forks(), FORKS):
            paused = moves.play(fork(case.ill), ("start", name))
            before = self.standing(paused)
            moves.wait_until(paused, paused[NOW] + length)
            if changes := differences(before, self.standing(paused)):
                return self.fault(f"it moves while {name}", f"{self.when(case)}: {changes}")
            moves.wait_until(moves.play(paused, ("stop", name)), case.untreated[NOW] + length)
            if changes := differences(self.standing(case.untreated), self.standing(paused)):
                return self.fault(f"{name} alters its course", f"{self.when(case)}: {changes}")
        return None

    def read_messages(self, world, occasion):
        notes = told(world, "note")
        for n, note in enumerate(notes):
            text = wording(note)
            if None in note["text"] or "none" in note["text"] or re.search(r"\b0 seconds", text):
                self.fault(f"a message is wrong: {form(note)}", f"{occasion}: {text}")
            elif times := [piece for piece in note["text"] if TIME.fullmatch(str(piece))]:
                moment = note["clock"] + self.moves.seconds(times[0].replace(",", ""))
                if broken := self._broken(world, note, moment, notes[n + 1 :]):
                    self.fault(f"{broken}: {form(note)}", f"{occasion}: {text}")

    def _broken(self, world, note, moment, later):
        promises = self.game.section("promises")
        words = next((words for words in promises if words in wording(note)), None)
        if words is None:
            return "a time is given that `promises` does not list"
        promise = promises[words]
        if "no-promise" in promise:
            return None

        def clocks(records):
            own = (r for r in records if (r["who"], r["rule"]) == (note["who"], note["rule"]))
            return [r["clock"] for r in own if note["clock"] <= r["clock"] <= moment]

        if clocks(r for r in later if words in wording(r)):
            return None  # a later promise replaces it
        kept_by, deaths = promise["kept-by"], [r for r in told(world, "start") if r["final"]]
        ends = clocks(r for r in told(world, "end") if r["name"] == r["rule"])
        kept = ends if kept_by == "end" else clocks(r for r in later if kept_by in wording(r))
        kept = clocks(told(world, "stage")) if kept_by == "stage" else kept
        if moment in kept or any(r["clock"] <= moment for r in deaths):
            return None
        if ends or (kept and kept_by != "stage"):
            return None if "sooner" in promise else "it is over before the promised time"
        return "a promise is not kept on time" if moment <= world[NOW] else None


def wording(note):
    return "".join(map(str, note["text"]))


def form(note):
    """The same for each telling of a message."""
    return re.sub(r"\d+", "N", TIME.sub("TIME ", wording(note)))


@pytest.mark.parametrize(
    ("system", "affliction"), [(s, name) for s in GAMES for name in game_of(s).own_afflictions]
)
def test_treatments_pauses_and_endings_do_right_by_an_affliction(system, affliction):
    game = game_of(system)
    ward = Ward(game, affliction)

    for case in islice(ward.forks(), FORKS):
        ward.look_for_remains(case.untreated)
    for name, treatment in ward.treatments.items():
        ward.compare(name)
        if treatment.get("before") and not game.fits(affliction, treatment.get("worse", ())):
            ward.give_to_the_healthy(name)
        for second in ward.seconds if is_aimed(treatment) and not treatment.get("before") else ():
            ward.take_one_of_two(name, second)
    for name, pause in game.pauses.items():
        if not game.fits(affliction, pause.get("spares", ())):
            ward.pause(name)

    if ward.faults:
        found = (f"{affliction}: {what} ({example})" for what, example in ward.faults.items())
        pytest.fail("\n".join(found), pytrace=False)


@pytest.mark.parametrize("system", GAMES)
def test_each_action_and_pause_is_tried_or_said_to_be_no_treatment(system):
    game = game_of(system)
    rules, excused = game.pack.rules, game.data.get("no-treatment", {})
    steps = json.dumps([treatment["steps"] for treatment in game.treatments.values()])
    tried = {*re.findall(r'"(?:do|start)": "([^"]+)"', steps), *game.pauses}
    pausing = {name for name, rule in rules.items() if any(h.kind == "pauses" for h in rule.held)}

    assert {*game.pack.actions, *pausing} - tried - {*excused} == set()
    assert {*excused} <= {*game.pack.actions, *rules}
    assert all(excused.values())


@pytest.mark.parametrize("system", GAMES)
def test_a_data_file_leaves_nothing_untried_by_a_slip(system):
    game = game_of(system)

    assert game.data.keys() <= {*KEYS, *OTHER_KEYS}
    for section, keys in KEYS.items():
        assert {key for entry in game.section(section).values() for key in entry} <= keys
    assert game.afflictions
    for name in game.afflictions:
        assert {*listed(game.entry(name).get("beside"))} - {name}, f"{name} needs `beside`"
    for name, treatment in game.section("treatments").items():
        meant = listed(treatment.get("for"))
        assert meant, f"{name} needs `for`"
        assert all(any(game.fits(a, [each]) for a in game.afflictions) for each in meant), name
