"""The things that can be picked at one step, each with what it would do."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.games.kit import Preview
from bot.tables.table import Table
from bot.ui.panels.labels import fitted, told_apart
from bot.ui.panels.steps import Walk, is_asked, narrow
from bot.ui.screen import token
from engine.core.game import SomeView
from engine.core.prompt import Answer, Option, Step
from engine.core.text import Derived, Text

log = logging.getLogger(__name__)
WINS, HELPS, HURTS = "🏆", "★", "▽"
_OWN = Text("Back"), Text("Undo"), Text("Hint"), Text("More"), Text("My hand"), Text("Start again")
"""The panel's own buttons."""


@dataclass(slots=True)
class Entry:
    """One choice on the screen. It is two of the engine's, where those are `joined` or `paired`."""

    options: tuple[Option, ...]
    tokens: tuple[str, ...]
    label: str
    short: str
    """The label, as the names of places if it has any."""
    answer: Answer | None = None
    """The whole move, if picking this makes one."""
    preview: Preview | None = None

    @property
    def value(self) -> str:
        return "".join(self.tokens)

    @property
    def worth(self) -> float:
        return self.preview.worth if self.preview else 0

    @property
    def mark(self) -> str:
        if self.preview and self.preview.won:
            return WINS
        return HELPS if self.worth > 0 else HURTS if self.worth < 0 else ""

    def shortened(self, pixels: int, held: Mapping[str, str], called: str = "") -> str:
        """With less of what the picture shows. A card keeps some of its name, since it may be lost."""
        first, placed = self.options[0], self.short != self.label
        if placed and (len(self.options) > 1 or not first.card):
            return self.short
        if len(self.options) > 1 or not (placed or first.card in held):
            return self.label
        lead = f"{self.short} " * placed
        title, dot, facts = (called or self.label.removeprefix(lead)).partition(" · ")
        return lead + fitted(title, pixels, held.get(first.card or "", "")) + dot + facts


class Entries:
    def __init__(
        self, table: Table, seat: int, walked: Walk, only: Sequence[Answer] = (), view: SomeView | None = None
    ) -> None:
        assert walked.step
        self._table, self._path, self._only, self.step = table, walked.answer, only, walked.step
        self._view, self.plain = view or table.view(seat), table.plain
        self._names: dict[str, str] = {}

    def name(self, option: Option) -> str:
        if option.place and option.place not in self._names:
            self._names[option.place] = str(self._table.kit.panel.place_name(self._view, option.place))
        return self._names[option.place] if option.place else ""

    def label(self, option: Option) -> str:
        return f"{self.name(option)} {self.plain(option.label)}".strip()

    def called(self, entries: Sequence[Entry]) -> list[str]:
        """What the picture calls each, if not its title. A lesson names the titles, so they stay."""
        options = [entry.options[0] for entry in entries if len(entry.options) == 1]
        names = {} if self._only else self._table.kit.panel.called(self._view, options)
        return [names.get(entry.options[0].id, "") * (len(entry.options) == 1) for entry in entries]

    def single(self, option: Option) -> Entry:
        label = self.label(option)
        answer = None if self.step.paired and not option.button else _whole(self._path, self.step, option)
        return Entry((option,), (token(option.id),), label, self.name(option) or label, answer)

    @cached_property
    def _all(self) -> list[Entry]:
        """No two read alike."""
        found = [entry for option in self.step.options for entry in self._entries(option)]
        details = [Derived(self.plain, entry.options[-1].detail) for entry in found]
        for entry, label in zip(found, told_apart([entry.label for entry in found], details), strict=True):
            entry.short, entry.label = label if entry.short == entry.label else entry.short, label
        return found

    @property
    def listed(self) -> list[Entry]:
        """In the engine's order."""
        return [entry for entry in self._all if not entry.options[0].button]

    @property
    def apart(self) -> list[Entry]:
        return [entry for entry in self._all if entry.options[0].button]

    def _entries(self, first: Option) -> Iterator[Entry]:
        after = first.next_step() if self.step.joined and not first.button else None
        if after is None:
            yield self.single(first)
            return
        path = (*self._path, first.id)
        for second in narrow(after, path, self._only).options:
            tokens = (token(first.id), *[token(second.id)] * (not after.forced))
            lead = f"{self.name(first) or self.label(first)} {self.step.joined}"
            label, short = f"{lead} {self.label(second)}", f"{lead} {self.name(second) or self.label(second)}"
            yield Entry((first, second), tokens, label, short, _whole(path, after, second))

    def pairs(self) -> list[Entry]:
        """At a `paired` step, whole answers that would help, to be offered beside the list."""
        previews, step = self._table.kit.previews, self.step
        if not (previews and step.paired and self._table.record.previews) or self._path or self._only:
            return []
        found = []
        for answer in previews.pairs(self._table.match):
            one, other = map(step.find, answer)
            label = f"{self.label(one)} {step.paired} {self.label(other)}"
            short = f"{self.name(one)} {step.paired} {self.name(other)}"
            found.append(Entry((one, other), tuple(map(token, answer)), label, short, answer))
        return [entry for entry in self.previewed(found) if entry.worth > 0]

    def previewed(self, entries: Sequence[Entry]) -> list[Entry]:
        """With what each would do, and those that matter first."""
        table, previews = self._table, self._table.kit.previews
        answers = [entry.answer for entry in entries if entry.answer]
        if previews and table.record.previews and answers:
            try:
                found = previews.of(table.match, answers)
            except Exception:
                log.exception("Table %d could not preview its choices", table.id)
                found = {}
            for entry in entries:
                entry.preview = found.get(entry.answer or ())
        return sorted(entries, key=lambda entry: (entry.mark != WINS, entry.worth == 0, -entry.worth))


def unlike_own(entries: Sequence[Entry], names: Sequence[str]) -> list[str]:
    """A card that is named like one of the panel's own buttons is put in quotes."""
    own = {str(label).casefold() for label in _OWN}
    return [
        str(Text("“{title}”", title=name)) if entry.options[0].card and name.casefold() in own else name
        for entry, name in zip(entries, names, strict=True)
    ]


def _whole(path: Answer, step: Step, option: Option) -> Answer | None:
    """The answer that picking this completes, through any steps that are not asked."""
    if step.most > 1 and not option.button:
        return None
    path += (option.id,)
    after = option.next_step()
    if after is None:
        return path
    if is_asked(after, step):
        return None
    return (
        path + tuple(each.id for each in after.forced)
        if after.most > 1
        else _whole(path, after, after.forced[0])
    )
