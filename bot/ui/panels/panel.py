"""A player's private panel: the news, the board and the hand, and the controls for a whole turn."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from discord import ButtonStyle

from bot.games.kit import Focus, Lesson, Page
from bot.tables import turns
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.panels.clicks import Click
from bot.ui.panels.controls import PickOne, PickSeveral
from bot.ui.panels.entries import Entries
from bot.ui.panels.news import CatchUp, catch_up
from bot.ui.panels.steps import Cursor, Walk, walk
from bot.ui.posts.public import due, my_hand, players, rematch, result, status
from bot.ui.screen import Button, Screen, action
from bot.ui.words import drawn, link, say, sections
from engine.core.errors import IllegalAnswer
from engine.core.game import SomeView
from engine.core.prompt import Answer
from engine.core.text import Text, Words, joined

_LEAST_PAGE = 500


@dataclass
class Panel:
    table: Table
    seat: int
    cursor: Cursor = field(default_factory=Cursor)
    notice: str = ""
    """Markdown."""
    pictures: bool = True
    away: bool = False
    """It is shown outside the table's channel."""
    click: Click | None = None
    """It shows where this leads, in place of `cursor`, unless the table has moved on."""

    def __post_init__(self) -> None:
        table, tutorial = self.table, self.table.kit.tutorial
        learning = table.record.kind == "tutorial"
        self.lesson: Lesson | None = tutorial.lesson(table.match) if tutorial and learning else None
        prompt = table.prompt
        over = self.lesson and self.lesson.last
        self.prompt = prompt if prompt and prompt.seat == self.seat and not over else None
        self._only = self.lesson.answers if self.lesson else ()
        if self.click:
            current = self.click.revision == table.match.revision
            self.cursor = self.click.shown_after(self._walk) if current else Cursor()

    def answer_from(self, click: Click) -> Answer | None:
        """The whole answer, if this click completes one. Raises IllegalAnswer."""
        reached = click.follow(self._walk)
        return None if isinstance(reached, Cursor) else reached

    def _walk(self, draft: Sequence[str]) -> Walk:
        if self.prompt is None:
            raise IllegalAnswer(Text("There is nothing to choose now."))
        return walk(self.prompt, draft, self._only)

    def screen(self) -> Screen:
        table, screen = self.table, Screen(self.table.kit.colour)
        notice = "\n".join(f"> {line}" for line in markup.clip(self.notice, 700).splitlines())
        where = markup.small(link(table)) if self.away and not self.lesson else ""
        if table.record.status == "over":
            return self._finished(
                screen.text(f"### {Text('The game is over')}", where, notice, result(table))
            )
        controls = Screen()
        question = self._ask(controls) if self.prompt else self._waiting()
        head = "\n".join(filter(None, (f"### {self._heading()}", where, self._standing())))
        news = catch_up(table, self.seat) if table.dealt_in(self.seat) else CatchUp([], "")
        page = self._page(news)
        room = screen.room - len(head + notice + question) - 20
        words = "\n".join(filter(None, (sections(table, page.sections), self._orders())))
        beside = markup.clip(words, max(room - _LEAST_PAGE, 1)) if page.pictures else ""
        paged = "\n".join(filter(None, (news.markdown, "" if page.pictures else words)))
        text_pages = markup.split_pages(paged, max(room - len(beside), _LEAST_PAGE))
        text_page = min(self.cursor.text_page, len(text_pages) - 1)
        # A phone shows the foot of the panel, so the pictures and what answers a click go by the controls.
        screen.text(head, text_pages[text_page]).text(beside).pictures(page.pictures).text(notice).text(
            question
        )
        return screen.extend(controls).buttons(*self._buttons(text_page, len(text_pages)))

    def _does(self, how: str, cursor: Cursor) -> str:
        return action("move", self.table.id, self.table.match.revision, how, cursor)

    def _heading(self) -> Text:
        if self.lesson:
            return Text("{game}: tutorial", game=self.table.kit.title)
        if not self.prompt:
            return Text("Your hand")
        return Text("Your turn") if self.table.match.active == self.seat else Text("Your choice")

    @cached_property
    def _view(self) -> SomeView:
        return self.table.view(self.seat)

    def _standing(self) -> str:
        table = self.table
        if not table.dealt_in(self.seat):
            return ""
        own = Text("You: {standing}", standing=table.kit.table.standing(self._view, self.seat))
        return markup.small(say(table, f"{own}\n{table.kit.panel.race(self._view)}"))

    def _page(self, news: CatchUp) -> Page:
        table, kit, view = self.table, self.table.kit, self._view
        if not table.dealt_in(self.seat):
            return Page()

        def in_words() -> Page:
            """The hand goes first, as a large table runs on to further pages."""
            return Page([*kit.panel.in_words(view), *kit.table.in_words(view)])

        if not self.pictures:
            return in_words()

        def picture() -> Page:
            return Page(pictures=[*filter(None, [kit.panel.picture(view, news.numbered, Focus())])])

        page = drawn(table, picture, lambda: in_words().sections)
        return Page([*kit.panel.details(view), *page.sections], page.pictures) if page.pictures else page

    def _orders(self) -> str:
        return markup.small(
            "\n".join(
                say(self.table, f"{order.text}: {option.label}")
                for order, chosen in self.table.match.standing_orders(self.seat)
                for option in order.options
                if option.id == chosen and not (self.prompt and option is order.options[0])
            )
        )

    def _waiting(self) -> str:
        table = self.table
        if self.lesson:
            return str(self.lesson.text)
        joining = "" if table.dealt_in(self.seat) else Text("You will be dealt in when this play is over.")
        return str(joined((status(table, mentioning=False), joining), "\n"))

    def _ask(self, controls: Screen) -> str:
        """Adds the step's controls, and returns the words that go above them."""
        assert self.prompt
        table, walked = self.table, self._walk(self.cursor.draft)
        step = walked.step
        if step is None:
            raise IllegalAnswer(Text("That choice has been made."))
        entries, held = Entries(table, self.seat, walked, self._only), table.kit.panel.held(self._view)
        if step.most > 1:
            controls.buttons(*PickSeveral(step, self.cursor).add_to(controls, self._does, entries, held))
            notes = []
        else:
            notes = self._pick_one(PickOne(entries, self.cursor, held, self._hinted(walked.answer)), controls)
        lines = [str(self.lesson.text)] if self.lesson else []
        if walked.chosen and not self.cursor.draft:
            # The opening question had only one answer, but it says what this one is about.
            lines.append(markup.small(markup.clip(say(table, self.prompt.step.text), 200)))
        lines.append(
            markup.small(markup.clip(markup.escape(" › ".join(map(entries.label, walked.chosen))), 300))
        )
        asked = markup.clip(say(table, step.text), 1100)  # Room for the whole text of a by-hand card.
        if not self.lesson or (walked.chosen and step.listed):  # Or the lesson has just said it.
            lines.append(f"**{asked}**{due(table)}")
        lines.append(markup.small(markup.clip(say(table, joined(notes, "\n")), min(900, 1300 - len(asked)))))
        return "\n".join(filter(None, lines))

    def _pick_one(self, pick: PickOne, controls: Screen) -> list[Words]:
        pick.add_lists(controls, self._does, self.table.plain)
        notes, buttons = pick.notes(), []
        for entry in pick.apart:
            buttons.append(button := pick.button(entry, self._does))
            usual = (
                entry.answer and entry.options[0].then_usual and turns.usual_after(self.table, entry.answer)
            )
            if usual:
                cursor = pick.cursor.at(*pick.cursor.draft, *entry.tokens)
                buttons[-1:] = [
                    Button(button.label, self._does("usual", cursor), ButtonStyle.danger),
                    Button(entry.options[0].then_usual, button.action),
                ]
                notes.append(f"{entry.label}: {usual.label}")
        controls.buttons(*buttons)
        return notes

    def _hinted(self, path: Answer) -> Answer:
        """What is left of the move that a hint advises, if the draft is still on its way."""
        advice = self.table.advice
        answers = advice.hint.answers[advice.followed :] if advice and advice.seat == self.seat else ()
        return answers[0][len(path) :] if answers and answers[0][: len(path)] == path else ()

    def _buttons(self, text_page: int, text_pages: int) -> list[Button]:
        table, cursor, record = self.table, self.cursor, self.table.record
        drafting, buttons = bool(cursor.draft or cursor.ticked), []
        if cursor.draft:
            buttons.append(Button(Text("Back"), self._does("pick", cursor.at(*cursor.draft[:-1]))))
        elif table.prompt and not self.lesson and table.match.can_undo(self.seat):
            buttons.append(Button(Text("Undo"), action("undo", record.id, table.match.revision)))
        if self.prompt and record.hints:
            buttons.append(Button(Text("Hint"), action("hint", record.id, table.match.revision, cursor)))
        if not self.prompt and not self.lesson:
            buttons.append(my_hand(table))
        if text_pages > 1:
            turned = replace(cursor, text_page=(text_page + 1) % text_pages)
            does = self._does("pick", turned) if self.prompt else action("hand", record.id, turned.text_page)
            buttons.append(
                Button(Text("Read on ({page}/{pages})", page=text_page + 1, pages=text_pages), does)
            )
        # These open beside the panel, so that a half-made selection stays.
        buttons.append(Button(Text("Browse"), action("look" if drafting else "browse", record.id)))
        buttons.append(Button(Text("Cards"), action("cards", record.id)))
        if table.match.standing_orders(self.seat) and not drafting:
            buttons.append(Button(Text("Standing orders"), action("orders", record.id)))
        if self.lesson and not drafting:
            buttons.append(Button(Text("Start again"), action("tutorial", record.game)))
        return buttons

    def _finished(self, screen: Screen) -> Screen:
        table = self.table
        if not table.begun:
            return screen
        view = table.view(None)
        ending = [event for event in table.seen_by(None, table.events) if event.turn == table.turn][-4:]
        how = [markup.escape(table.sentence(event)) for event in ending if event.kind != "over"]
        page = drawn(table, lambda: table.kit.table.summary(view))
        screen.text(markup.small(markup.clip("\n".join(how), 600))).pictures(
            page.pictures if self.pictures else ()
        )
        screen.text(players(table, view), markup.clip(sections(table, page.sections), 1500))
        return screen.buttons(rematch(table), Button(Text("Browse"), action("browse", table.id)))
