"""Pages to print: the party's state, a rule for the GM, and a handout for players."""

from collections.abc import Callable, Iterable
from xml.etree.ElementTree import Element

from peril.errors import unknown
from peril.exports.html import page, section, table, tag, terms
from peril.game.game import Game
from peril.game.recap import Story
from peril.language.pack import Pack
from peril.reference import Rulebook
from peril.reference.prose.course import Passage
from peril.reference.prose.sentences import Line
from peril.reference.stat_blocks import StatBlock, as_running, stat_blocks
from peril.state.status import AnyStatus, timers_of
from peril.story import cards
from peril.story.crowds import Count, Crowd
from peril.story.due import Due, due_in, due_next, limits_on
from peril.story.grammar import capital
from peril.story.levels import levels
from peril.story.names import Names
from peril.story.standing import present_time
from peril.story.time_left import lasting_in
from peril.story.timeline import timeline
from peril.syntax.documents import identifier
from peril.syntax.expressions.durations import format_clock


def party_page(story: Story) -> str:
    status, names = story.status, story.names
    party = status["characters"]
    crowd = Crowd.of(party)

    def counted(counts: Iterable[Count], label: Callable[[str], str] = str) -> Element:
        return terms((label(count.name), cards.summary(names, count)) for count in counts)

    parts = [
        *section("By group", counted(crowd.by_group(party))),
        *section("By place", counted(crowd.by_place(party), names.place_label)),
        *(part for who in party if who not in crowd for part in section(who, _sheet(story, who))),
    ]
    if "due" in status:
        parts += section("Shared", terms(cards.rows(names, status["shared"])))
        due = section("Due next", _due(due_in(names, status)))
    else:
        parts += section("Shared", terms(cards.gauges(names, status["shared"]).values()))
        due = []
    return page(story.title or "The party", _as_of(story), tag("main", *parts), *due)


def rule_page(pack: Pack, name: str) -> str:
    """A rule as a book would print it."""
    return _rule_page(pack, stat_blocks(Rulebook(pack), name)[0])


def rule_page_of(game: Game, name: str) -> str:
    """With the game's rulings, the numbers in force, and who has it."""
    book = Rulebook(game.pack).under(game.rulings)
    rule, story = stat_blocks(book, name)[0].entry.id, game.story()
    cases = _having(story.status, book.names, rule)
    running = {who: own for who, own in game.parameters_by_character(rule).items() if who in cases}
    return _rule_page(book.pack, as_running(book, rule, running)[0], story)


def _rule_page(pack: Pack, block: StatBlock, story: Story | None = None) -> str:
    def passages(some: list[Passage]) -> Element:
        return terms((passage.heading, _outline(passage.lines)) for passage in some)

    stages = ((stage.name, stage.lasts, _outline(stage.lines)) for stage in block.stages)
    rulings = (block.rulings | block.shared_rulings).values()
    parts = [
        tag("p", block.entry.in_words),
        passages(block.opening),
        table(("Stage", "Lasts", "What happens"), stages),
        passages(block.closing),
        *(section("Cases", *_cases(story, block.entry.id)) if story else ()),
        *section("Numbers", terms((value.title, value.in_words) for value in block.params)),
        *section("Rulings", tag("ul", *(tag("li", ruling) for ruling in rulings))),
        *section("Settings", terms((value.title, value.in_words) for value in block.settings)),
        tag("footer", pack.credit),
    ]
    subtitle = f"{pack.title}. {_as_of(story)}" if story else pack.title
    return page(block.entry.title, subtitle, *parts)


def handout(story: Story, name: str) -> str:
    """Only from a players' story, where an affliction goes by the name that they know."""
    records, characters = story.records(), story.status["characters"]
    known = {record["rule"] for record in records if record["kind"] == "start"}
    known |= {condition for sheet in characters.values() for condition in sheet["conditions"]}
    if (wanted := identifier(name)) not in known:
        raise unknown("affliction (as the players know it)", name, known)
    cases = (
        (who, _sheet(story, who)) for who, c in characters.items() if wanted in c["conditions"]
    )
    start = story.status["start_time"]
    lines = timeline([record for record in records if record["rule"] == wanted], story.cast, start)
    told = ((format_clock(start + line.clock), line.text) for line in lines)
    return page(
        story.names.label(wanted),
        _as_of(story),
        *section("Who has it", terms(cases)),
        *section("So far", table(("When", "What"), told)),
    )


def _as_of(story: Story) -> str:
    return f"As of {present_time(story.status)}"


def _sheet(story: Story, who: str) -> Element:
    status, names = story.status, story.names
    sheet = status["characters"][who]
    holder = status["characters"][who] if "due" in status else None
    lasting = lasting_in(names, status).get(who, ())
    ailing = cards.conditions(names, sheet, holder, lasting)
    return terms(
        [
            *((level.label, level.amount) for level in levels(names, sheet)),
            ("Conditions", capital(", ".join(map(str, ailing))) or "None"),
            ("Place", names.place_label(place) if (place := sheet["place"]) else ""),
            *cards.rows(names, sheet, sheet, lasting),
        ]
    )


def _due(due: Iterable[Due]) -> Element:
    return table(("When", "What"), ((capital(each.when), each.text) for each in due))


def _having(status: AnyStatus, names: Names, name: str) -> list[str]:
    """Those who are only exposed to an affliction do not have it."""
    if "due" not in status or not (rule := names.pack.rules.get(name)):
        return []
    return [
        who
        for who, sheet in status["characters"].items()
        if rule.listed_as in sheet["conditions"]
        or (not rule.affliction and name in cards.stages_in(sheet))
    ]


def _cases(story: Story, rule: str) -> tuple[Element, ...]:
    status, names = story.status, story.names
    if "due" not in status:
        return ()
    having, crowd = _having(status, names, rule), Crowd.of(status["characters"])
    timers = (timer for timer in timers_of(status, rule) if timer["who"] in ("", *having))
    due = due_next(names, timers, limits_on(status, rule), crowd=crowd)
    return terms((who, _sheet(story, who)) for who in having), _due(due)


def _outline(lines: Iterable[Line]) -> Element:
    items = (tag("li", line.text, *[_outline(line.below)] * bool(line.below)) for line in lines)
    return tag("ul", *items, **{"class": "outline"})
