"""Translation by optimism.

Each routine is translated on what is known so far: a rule that nothing has started does not exist,
and a variable that has only been given 3 is 3. Facts only ever grow, and a routine is translated
again whenever one that it read has grown, so the work ends with every assumption true.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Set
from operator import itemgetter
from typing import Any, TypeAlias, TypeVar

Task: TypeAlias = Callable[[], None]
_Made = TypeVar("_Made")

_MOST_TRANSLATIONS = 2_000


class Facts:
    def __init__(self) -> None:
        self._known: dict[Hashable, dict[Any, Any]] = defaultdict(dict)
        # For each topic, the tasks that have read it, each with the `work_done` when it last did.
        self._readers: dict[Hashable, dict[Task, int]] = defaultdict(dict)
        self._made: dict[Hashable, Any] = {}
        self._new: dict[Task, None] = {}
        self._stale: dict[Task, None] = {}
        self._current: Task | None = None
        self.work_done = 0  # tasks, counted each time

    def rely_on(self, topic: Hashable) -> None:
        if self._current:
            self._readers[topic][self._current] = self.work_done

    def revise(self, topic: Hashable) -> None:
        """The task in hand need not be done again for a fact that it has yet to read this time."""
        for task, when in self._readers.pop(topic, {}).items():
            if task is not self._current or when == self.work_done:
                self._stale[task] = None

    def read(self, topic: Hashable) -> list[Any]:
        self.rely_on(topic)
        return [*self._known[topic]]

    def add(self, topic: Hashable, fact: Hashable, rank: Any = ()) -> None:
        """Facts are read in order of rank, so the order in which they were found never shows."""
        if fact not in self._known[topic]:
            ranked = [*self._known[topic].items(), (fact, rank)]
            self._known[topic] = dict(sorted(ranked, key=itemgetter(1)))
            self.revise(topic)

    def once(self, topic: Hashable, make: Callable[[], _Made]) -> _Made:
        """Something that is made when it is first wanted, and never changes."""
        if topic not in self._made:
            self._made[topic] = make()
        found: _Made = self._made[topic]
        return found

    def schedule(self, task: Task) -> None:
        self._new[task] = None

    def drop(self, tasks: Set[Task]) -> None:
        """They will not be done again."""
        lists: tuple[dict[Task, Any], ...] = (*self._readers.values(), self._stale, self._new)
        for readers in lists if tasks else ():
            for task in readers.keys() & tasks:
                del readers[task]

    def settle(self) -> None:
        """New tasks go first, so that a stale one is redone once for many facts."""
        times: Counter[Task] = Counter()
        while queue := self._new or self._stale:
            self._current = task = next(iter(queue))
            del queue[task]
            times[task] += 1
            self.work_done += 1
            assert times[task] < _MOST_TRANSLATIONS, "facts keep growing, which is a fault of ours"
            task()
        self._current = None
