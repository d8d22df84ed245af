"""One step as controls: a short list is buttons, and a long one is dropdowns with its best few above them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from discord import ButtonStyle

from bot.games.kit import Preview
from bot.ui.markup import clip
from bot.ui.panels.entries import Entries, Entry
from bot.ui.panels.steps import Cursor
from bot.ui.screen import MOST_OPTIONS, Button, Item, Screen, token
from engine.core.errors import IllegalAnswer
from engine.core.prompt import Answer, Option, Step
from engine.core.text import Text, Words, capital, joined

T = TypeVar("T")
Does = Callable[[str, Cursor], str]
"""Gives the action for a verb (pick, tick, done or page) at a cursor."""
MOST_BUTTONS = 14
"""Of a step's own. With its text, pictures and other buttons, a panel then stays within 40 components."""
_MOST_BESIDE_A_LIST, _MOST_PICKED_OUT, _SELECTS_A_PAGE = 10, 5, 3
_LABEL_ON_A_PHONE, _NOTES_ROOM = 42, 700


def _split(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """Into equal parts, so that no part is a lone item."""
    count = -(-len(items) // most)
    return [items[len(items) * part // count : len(items) * (part + 1) // count] for part in range(count)]


def _pager(screen: Screen, does: Does, cursor: Cursor, pages: Sequence[tuple[str, str]]) -> None:
    """`pages` holds the first and last label of each."""
    page, count = cursor.page, len(pages)
    if count > 1:
        first = max(0, min(page - MOST_OPTIONS // 2, count - MOST_OPTIONS))
        items = [
            Item(
                Text("Page {page} of {pages}", page=number + 1, pages=count),
                str(number),
                f"{clip(start, 47)} … {clip(end, 47)}",
            )
            for number, (start, end) in enumerate(pages[first : first + MOST_OPTIONS], first)
        ]
        more = Text("More choices (page {page} of {pages})", page=page + 1, pages=count)
        screen.select(does("page", cursor), more, items)


def _style(option: Option) -> ButtonStyle:
    return ButtonStyle.secondary if option.quiet or (option.button and option.then) else ButtonStyle.primary


class PickOne:
    """`held` are the cards that the panel describes already, and `hinted` the move that a hint advises."""

    def __init__(self, entries: Entries, cursor: Cursor, held: Mapping[str, str], hinted: Answer) -> None:
        step = self.step = entries.step
        self._held, self._hinted = held, hinted
        apart = [entries.single(option) for option in step.options if option.button]
        entries.previewed(
            [entry for entry in apart if not (entry.options[0].quiet or entry.options[0].then_usual)]
        )
        self.apart, spilled = apart[-_MOST_BESIDE_A_LIST:], apart[:-_MOST_BESIDE_A_LIST]
        listed = entries.previewed(entries.listed) + spilled
        said = {entry.preview for entry in listed}
        self.common = said.pop() if len(said) == 1 and len(listed) > 1 else None
        """What every choice would do, if they would all do the same."""
        for entry in listed if self.common else ():
            entry.preview = None
        few = len(listed) + len(apart) <= MOST_BUTTONS and sum(map(len, self._notes(listed))) <= _NOTES_ROOM
        if len(listed) < 2 or (few and not (step.paired and len(listed) > 2)):
            self.buttons, listed = listed, []
        else:
            best = [e for e in (*entries.pairs(), *listed) if e.worth > 0 or self._is_hinted(e)]
            best.sort(key=lambda entry: not self._is_hinted(entry))
            self.buttons = best[: min(_MOST_PICKED_OUT, _MOST_BESIDE_A_LIST - len(self.apart))]
        self.pages = _split(listed, _SELECTS_A_PAGE * MOST_OPTIONS)
        self.cursor = replace(cursor, page=min(cursor.page, max(len(self.pages) - 1, 0)))

    def _is_hinted(self, entry: Entry) -> bool:
        return tuple(option.id for option in entry.options) == self._hinted[: len(entry.options)]

    def _mark(self, entry: Entry) -> str:
        return "💡 " if self._is_hinted(entry) else "★ " if entry.worth > 0 else ""

    def _label(self, entry: Entry) -> tuple[str, str]:
        """A button's label, and what is left to say of it above."""
        does = str(entry.preview.words) if entry.preview and entry.worth else ""
        for name in (entry.label, entry.short) if does else ():
            if len(name + does) + 4 <= _LABEL_ON_A_PHONE:
                return f"{name}: {does}", ""
        option = entry.options[-1]
        known = option.card in self._held or (option.place and entry.short != entry.label)
        return entry.label, " · ".join(filter(None, (does, "" if known else str(option.detail))))

    def _notes(self, entries: Sequence[Entry]) -> list[str]:
        return [f"{label}: {note}" for label, note in map(self._label, entries) if note]

    def notes(self) -> list[Words]:
        """What the controls have no room to say."""
        lines: list[Words] = [*self._notes([*self.buttons, *self.apart])]
        if self.common:
            lines.insert(0, Text("Whichever you pick: {effect}", effect=self.common.words))
        elif rest := self._rest():
            otherwise = Text("Otherwise: {effect}", effect=rest.words)
            lines.append(otherwise if len(self.buttons) > 1 else capital(rest.words))
        previews = [self.common, *(entry.preview for entry in (*self.buttons, *self.apart))]
        if any(preview and preview.won and preview.contested for preview in previews):
            lines.append(Text("A rival's hidden card could still step in."))
        return lines

    def _rest(self) -> Preview | None:
        """What the unmarked choices do, if that is known of them all."""
        idle = {entry.preview for entry in self.buttons if not entry.worth}
        return idle.pop() if len(idle) == 1 and not self.pages else None

    def button(self, entry: Entry, does: Does) -> Button:
        option, cursor = entry.options[0], self.cursor
        style = ButtonStyle.success if entry.worth > 0 else _style(option)
        label = self._mark(entry) + self._held.get(option.card or "", "") + self._label(entry)[0]
        return Button(label, does("pick", cursor.at(*cursor.draft, *entry.tokens)), style)

    def add_lists(self, screen: Screen, does: Does, plain: Callable[[Words], str]) -> None:
        step, cursor = self.step, self.cursor
        screen.buttons(*(self.button(entry, does) for entry in self.buttons))
        parts = _split(self.pages[cursor.page], MOST_OPTIONS) if self.pages else []
        for number, part in enumerate(parts):
            items = []
            for entry in part:
                detail = joined(
                    (entry.preview.words if entry.preview else "", entry.options[-1].detail), " · "
                )
                items.append(Item(self._mark(entry) + entry.label, entry.value, plain(detail)))
            asks = Text("Pick two, or one to see what each partner does") if step.paired else plain(step.text)
            span = f"{clip(part[0].short, 30)} … {clip(part[-1].short, 30)}"
            placeholder = Text("More: {span}", span=span) if number else asks
            screen.select(
                does("pick", cursor.at(*cursor.draft)), placeholder, items, 1, 2 if step.paired else 1
            )
        _pager(screen, does, cursor, [(page[0].label, page[-1].label) for page in self.pages])


class PickSeveral:
    """A step that takes several options. Those ticked so far are in the cursor."""

    def __init__(self, step: Step, cursor: Cursor) -> None:
        self.step, self._listed = step, step.listed
        self.pages = [
            self._listed[at : at + MOST_OPTIONS] for at in range(0, len(self._listed), MOST_OPTIONS)
        ]
        self.cursor = replace(cursor, page=min(cursor.page, len(self.pages) - 1))

    @property
    def ticked(self) -> list[Option]:
        return [option for position, option in enumerate(self._listed) if position in self.cursor.ticked]

    def tick(self, tokens: Sequence[str]) -> Cursor:
        """The cursor after this page's ticks have been set to `tokens`."""
        here = dict(enumerate(self.pages[self.cursor.page], self.cursor.page * MOST_OPTIONS))
        ticked = {position for position, option in here.items() if token(option.id) in tokens}
        ticked |= self.cursor.ticked - here.keys()
        if len(ticked) > self.step.most:
            raise IllegalAnswer(Text("Choose at most {most}. Untick one first.", most=self.step.most))
        return replace(self.cursor, ticked=frozenset(ticked))

    def add_to(self, screen: Screen, does: Does, entries: Entries, held: Collection[str]) -> list[Button]:
        """Returns the buttons that go beneath."""
        step, cursor, ticked = self.step, self.cursor, self.ticked
        least, most, count = int(step.least), int(step.most), len(ticked)
        if least == most:
            choose = Text("Choose {most}", most=most)
            label = Text("Confirm {count} of {most}", count=count, most=most)
        else:
            choose = Text("Choose {least} to {most}", least=least, most=most)
            label = Text("Confirm {count} of {least} to {most}", count=count, least=least, most=most)
        short = count < least
        confirm = Button(label, does("done", cursor), ButtonStyle.success, short)
        page, described = self.pages[cursor.page], all(o.card in held or not o.detail for o in self._listed)
        buttons = [
            Button(
                entries.label(option),
                does("pick", cursor.at(*cursor.draft, token(option.id))),
                _style(option),
            )
            for option in step.options
            if option.button
        ]
        if len(page) == 1 or (described and len(step.options) < MOST_BUTTONS):
            first = cursor.page * MOST_OPTIONS
            screen.buttons(*(self._toggle(at, does, entries) for at in range(first, first + len(page))))
            buttons[:0] = [confirm] * (step.least < step.most or len(self.pages) > 1)
        else:
            items = [Item(entries.label(o), token(o.id), entries.plain(o.detail), o in ticked) for o in page]
            if len(self.pages) > 1:
                screen.select(does("tick", cursor), choose, items, 0, step.most)
                buttons.insert(0, confirm)
            else:
                screen.select(does("pick", cursor.at(*cursor.draft)), choose, items, step.least, step.most)
        _pager(
            screen, does, cursor, [(entries.label(each[0]), entries.label(each[-1])) for each in self.pages]
        )
        return buttons

    def _toggle(self, position: int, does: Does, entries: Entries) -> Button:
        """The tick that makes up the most that can be picked also confirms them."""
        after = replace(self.cursor, ticked=self.cursor.ticked ^ {position})
        on, label = position in self.cursor.ticked, entries.label(self._listed[position])
        how = "done" if len(after.ticked) == self.step.most else "pick"
        style = ButtonStyle.success if on else ButtonStyle.primary
        return Button("✓ " * on + label, does(how, after), style, len(after.ticked) > self.step.most)
