"""One step as controls: a short list is buttons, and a long one is dropdowns with its best few above them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from discord import ButtonStyle

from bot.ui.markup import clip
from bot.ui.panels import labels
from bot.ui.panels.entries import WINS, Entries, Entry, unlike_own
from bot.ui.panels.steps import Cursor
from bot.ui.screen import MOST_OPTIONS, Button, Item, Screen, token
from engine.core.errors import IllegalAnswer
from engine.core.prompt import Answer, Option, Step
from engine.core.text import Text, Words, joined

T = TypeVar("T")
Does = Callable[[str, Cursor], str]
"""Gives the action for a verb (pick, tick, done or page) at a cursor."""
MOST_BUTTONS = 14
"""Of a step's own. With its text, pictures and other buttons, a panel then stays within 40 components."""
_MOST_BESIDE_A_LIST, _MOST_PICKED_OUT, _SELECTS_A_PAGE = 10, 5, 3
USUAL_HEIGHT, MOST_HEIGHT = 4 * labels.BUTTON_LINE, 300
"""Pixels for a step's controls and notes. Past the first labels shorten, and past the second it is a list."""
_IN_A_NOTE, _MARKS = 20, 50
"""Letters of a label that a note repeats, and pixels of a line that are left for a mark or a place."""
_HINTED = "💡"
_PICK_TWO, _ALL_CHOICES = Text("Pick two, or one at a time"), Text("All choices, in full")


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


def _add_buttons(screen: Screen, buttons: Sequence[Button]) -> None:
    for row in labels.rows(str(button.label) for button in buttons):
        screen.buttons(*buttons[row])


def _namings(shown: Sequence[Entry], called: Sequence[str], held: Mapping[str, str]) -> Iterator[list[str]]:
    """What to call these choices: first so that each fits a line, and then so that two do."""
    full = [entry.label for entry in shown]
    whole = [
        entry.shortened(labels.WIDTH - _MARKS, held, name)
        if name or labels.width(entry.label) > labels.WIDTH
        else entry.label
        for entry, name in zip(shown, called, strict=True)
    ]
    yield unlike_own(shown, labels.unless_alike(whole, full))
    halves = [entry.shortened(labels.HALF, held, name) for entry, name in zip(shown, called, strict=True)]
    yield unlike_own(shown, labels.unless_alike(halves, full))


class _Layout(NamedTuple):
    labels: list[str]
    notes: list[Words]
    height: int


def _fullest(layouts: Iterable[_Layout], room: int) -> _Layout:
    """The first that fits, or else the lowest."""
    tried = []
    for layout in layouts:
        if layout.height <= room:
            return layout
        tried.append(layout)
    return min(tried, key=lambda layout: layout.height)


class PickOne:
    """`held` are the cards that the picture shows already, and `hinted` the move that a hint advises."""

    def __init__(self, entries: Entries, cursor: Cursor, held: Mapping[str, str], hinted: Answer) -> None:
        step = self.step = entries.step
        self._held, self._hinted, self._plain = held, hinted, entries.plain
        self._called, apart = entries.called, entries.apart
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
        few = len(listed) + len(apart) <= MOST_BUTTONS and not (step.paired and len(listed) > 2)
        self.pages: list[Sequence[Entry]] = []
        if (few or len(listed) < 2) and (self._lay_out(listed) <= MOST_HEIGHT or len(listed) < 3):
            self.cursor = replace(cursor, page=0)
            return
        self.pages = _split(listed, _SELECTS_A_PAGE * MOST_OPTIONS)
        self.cursor = replace(cursor, page=min(cursor.page, len(self.pages) - 1))
        # A short list keeps the buttons that fit, and its dropdown says what their notes would have.
        best = [e for e in (*entries.pairs(), *listed) if few or e.worth > 0 or self._is_hinted(e)]
        best.sort(key=lambda entry: (not self._is_hinted(entry), entry.mark != WINS))
        del best[min(MOST_BUTTONS if few else _MOST_PICKED_OUT, _MOST_BESIDE_A_LIST - len(self.apart)) :]
        while self._lay_out(best) > MOST_HEIGHT and len(best) > 1:
            best.pop()

    def _lay_out(self, buttons: list[Entry]) -> int:
        """Makes these the buttons, and returns the step's height."""
        self.buttons, shown = buttons, [*buttons, *self.apart]
        lists = len(_split(self.pages[self.cursor.page], MOST_OPTIONS)) if self.pages else 0
        below = labels.DROPDOWN * (lists + (len(self.pages) > 1))
        layouts = (
            self._layout(shown, names, inline=inline)
            for names in _namings(shown, self._called(shown), self._held)
            for inline in (True, False)
        )
        layout = _fullest(layouts, USUAL_HEIGHT - below)
        self._labels = {entry.value: label for entry, label in zip(shown, layout.labels, strict=True)}
        self._notes = layout.notes
        return layout.height + below

    def _layout(self, shown: Sequence[Entry], names: Sequence[str], *, inline: bool) -> _Layout:
        """What a choice does is on its button if `inline` and it fits, or else in a shared note."""
        idle = [entry.preview for entry in self.buttons if not entry.mark]
        usual = idle[0] if len(set(idle)) == 1 and not self.pages else None
        unsaid = {preview for preview in idle if idle.count(preview) > 1}
        made: list[str] = []
        noted: dict[str, list[tuple[Entry, str]]] = {}
        briefly = labels.unless_alike([clip(name.partition(" · ")[0], _IN_A_NOTE) for name in names], names)
        for entry, name, brief in zip(shown, names, briefly, strict=True):
            option, preview = entry.options[-1], entry.preview
            label = self._mark(entry) + self._held.get(entry.options[0].card or "", "") + name
            does = preview.words if preview and preview not in unsaid else ""
            if does and inline and labels.width(f"{label}: {does}") <= labels.WIDTH:
                label, does = f"{label}: {does}", ""
            known = option.card in self._held or (option.place and entry.short != entry.label)
            in_list = self.pages and not option.button
            detail = "" if known or in_list else self._plain(option.detail)
            for note in (does, "" if detail in label else detail):
                if note:
                    noted.setdefault(note, []).append((entry, brief))
            made.append(label)
        notes = [self._note(note, about, shown) for note, about in noted.items()]
        if self.common:
            notes.insert(0, Text("Whichever you pick: {effect}", effect=self.common.words))
        elif usual and usual in unsaid:
            notes.append(Text("Otherwise: {effect}", effect=usual.words))
        previews = [self.common, *(entry.preview for entry in shown)]
        if any(preview and preview.won and preview.contested for preview in previews):
            notes.append(Text("A rival's hidden card could still step in."))
        return _Layout(made, notes, labels.height(made[: len(self.buttons)], notes))

    def _note(self, note: str, about: Sequence[tuple[Entry, str]], shown: Sequence[Entry]) -> Words:
        """It begins with their mark alone, if it is true of every button with that mark."""
        mark = about[0][0].mark
        marked = [entry for entry in shown if entry.mark == mark]
        if mark and marked == [entry for entry, _ in about]:
            return f"{mark} {note}"
        return f"{', '.join(name for _, name in about)}: {note}"

    def _is_hinted(self, entry: Entry) -> bool:
        hinted = self._hinted[: len(entry.options)]
        return bool(hinted) and tuple(option.id for option in entry.options) == hinted

    def _mark(self, entry: Entry) -> str:
        return f"{_HINTED * self._is_hinted(entry)}{entry.mark} ".lstrip()

    def notes(self) -> list[Words]:
        """What the controls have no room to say."""
        return list(self._notes)

    def button(self, entry: Entry, does: Does) -> Button:
        style = ButtonStyle.success if entry.mark == WINS else _style(entry.options[0])
        cursor = self.cursor.at(*self.cursor.draft, *entry.tokens)
        return Button(self._labels[entry.value], does("pick", cursor), style)

    def add_lists(self, screen: Screen, does: Does, plain: Callable[[Words], str]) -> None:
        step, cursor = self.step, self.cursor
        _add_buttons(screen, [self.button(entry, does) for entry in self.buttons])
        parts = _split(self.pages[cursor.page], MOST_OPTIONS) if self.pages else []
        spans = [f"{clip(part[0].short, 20)} … {clip(part[-1].short, 20)}" for part in parts]
        for number, (part, span) in enumerate(
            zip(parts, labels.told_apart(spans, [""] * len(spans)), strict=True)
        ):
            items = []
            for entry in part:
                detail = joined(
                    (entry.preview.words if entry.preview else "", entry.options[-1].detail), " · "
                )
                items.append(Item(self._mark(entry) + entry.label, entry.value, plain(detail)))
            asks = _PICK_TWO if step.paired else _ALL_CHOICES if self.buttons else plain(step.text)
            if len(parts) > 1 and not step.paired:
                asks = span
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

    def add_to(self, screen: Screen, does: Does, entries: Entries, held: Mapping[str, str]) -> list[Button]:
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
        listed, first = entries.listed, cursor.page * MOST_OPTIONS
        page = listed[first : first + MOST_OPTIONS]
        buttons = [
            Button(
                entry.label, does("pick", cursor.at(*cursor.draft, *entry.tokens)), _style(entry.options[0])
            )
            for entry in entries.apart
        ]
        if names := self._as_buttons(page, entries, held):
            _add_buttons(screen, [self._toggle(at, name, does) for at, name in enumerate(names, first)])
            buttons[:0] = [confirm] * (step.least < step.most or len(self.pages) > 1)
        else:
            items = [
                Item(entry.label, entry.value, entries.plain(option.detail), option in ticked)
                for entry in page
                for option in entry.options
            ]
            if len(self.pages) > 1:
                screen.select(does("tick", cursor), choose, items, 0, step.most)
                buttons.insert(0, confirm)
            else:
                screen.select(does("pick", cursor.at(*cursor.draft)), choose, items, step.least, step.most)
        pages = [listed[at : at + MOST_OPTIONS] for at in range(0, len(listed), MOST_OPTIONS)]
        _pager(screen, does, cursor, [(each[0].label, each[-1].label) for each in pages])
        return buttons

    def _as_buttons(self, page: Sequence[Entry], entries: Entries, held: Mapping[str, str]) -> list[str]:
        """Their labels, or none if a dropdown suits them better."""
        described = all(option.card in held or not option.detail for option in self._listed)
        if len(page) > 1 and not (described and len(self.step.options) < MOST_BUTTONS):
            return []
        namings = _namings(page, entries.called(page), held)
        layout = _fullest((_Layout(names, [], labels.height(names)) for names in namings), USUAL_HEIGHT)
        return layout.labels if layout.height <= MOST_HEIGHT else []

    def _toggle(self, position: int, label: str, does: Does) -> Button:
        """The tick that makes up the most that can be picked also confirms them."""
        after = replace(self.cursor, ticked=self.cursor.ticked ^ {position})
        on = position in self.cursor.ticked
        how = "done" if len(after.ticked) == self.step.most else "pick"
        style = ButtonStyle.success if on else ButtonStyle.primary
        return Button("✓ " * on + label, does(how, after), style, len(after.ticked) > self.step.most)
