"""A player's private panel: one phone screen with the news, a picture, the question and its controls."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from discord import ButtonStyle

from bot.games.kit import Focus, Lesson, Page, Section, fitted
from bot.tables import turns
from bot.tables.stories import narrated, standing
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.panels import labels, puzzle
from bot.ui.panels.browse import orders_given, own_standing
from bot.ui.panels.clicks import Click
from bot.ui.panels.controls import PickOne, PickSeveral
from bot.ui.panels.entries import Entries
from bot.ui.panels.news import CatchUp
from bot.ui.panels.steps import Cursor, Walk, walk
from bot.ui.posts.public import due, my_hand, players, rematch, result, status
from bot.ui.screen import Button, Screen, action
from bot.ui.words import drawn, link, say, sections
from engine.core.errors import IllegalAnswer
from engine.core.game import SomeView
from engine.core.prompt import Answer, Option
from engine.core.text import Text, Words, joined

_LEAST_PAGE, _CARD_ROOM, _HAND_ROOM = 500, 400, 1800
_NOTICE_ROOM, _SOLUTION_ROOM = 700, 1500


class _Asked(NamedTuple):
    words: str
    """Markdown, for just above the controls."""
    buttons: Sequence[Button] = ()
    """Those that share the last row with the panel's own."""
    focus: Focus = Focus()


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
    cards: bool = False
    """It also says what the cards in hand do."""
    click: Click | None = None
    """It shows where this leads, in place of `cursor`, unless the table has moved on."""
    streak: int = 0
    """For a puzzle that has been solved."""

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
        table, screen, controls = self.table, Screen(None), Screen()
        attempt = table.record.attempt
        notice = markup.clip(self.notice, _SOLUTION_ROOM if attempt else _NOTICE_ROOM)
        notice = "\n".join(f"> {line}" for line in notice.splitlines())
        where = markup.small(link(table)) if self.away and not table.record.practice else ""
        if table.record.status == "over":
            return self._finished(screen.text(where, notice))
        asked = self._ask(controls) if self.prompt else self._idle()
        news, text_page, text_pages = CatchUp(table, self.seat, self._view), 0, 1
        page = self._page(news, asked.focus)
        opening = puzzle.opening(table) if attempt and self.prompt else ""
        # A phone shows the foot of the panel, so what answers a click goes by the controls.
        if page.pictures:
            # What a selection or a lesson has to say takes the place of the news.
            told = self.cursor.draft or self.lesson or (attempt and notice)
            screen.text(where, "" if told else news.headlines() or opening)
            caption = markup.small(markup.clip(say(table, table.kit.panel.caption(self._view)), 200))
            screen.pictures(page.pictures).text(caption, self._cards(), notice, asked.words)
        else:
            words = joined((opening, markup.small(news.in_full()), self._in_words(page)), "\n")
            room = screen.room - len(where + notice + asked.words) - 20
            pieces = markup.split_pages(words, max(room, _LEAST_PAGE))
            text_page, text_pages = min(self.cursor.text_page, len(pieces) - 1), len(pieces)
            screen.text(where, pieces[text_page]).text(notice, asked.words)
        screen.extend(controls).buttons(*asked.buttons, *self._buttons(text_page, text_pages))
        return screen.reflow(labels.rows)

    def _does(self, how: str, cursor: Cursor) -> str:
        return action("move", self.table.id, self.table.match.revision, how, cursor)

    @cached_property
    def _view(self) -> SomeView:
        return self.table.view(self.seat)

    def _page(self, news: CatchUp, focus: Focus) -> Page:
        def picture() -> Page:
            names = [seat.name for seat in self.table.record.seats]
            drawing = self.table.kit.panel.picture(self._view, news.numbered, focus, names)
            return Page(pictures=[drawing] if drawing else [])

        return drawn(self.table, picture) if self.pictures and self.table.dealt_in(self.seat) else Page()

    def _in_words(self, page: Page) -> str:
        """The hand goes first, as a large table runs on to further pages."""
        table, kit, view = self.table, self.table.kit, self._view
        if not table.dealt_in(self.seat):
            return ""
        words = sections(table, [*page.sections, *kit.panel.in_words(view), *kit.table.in_words(view)])
        return str(joined((own_standing(table, self.seat), words, orders_given(table, self.seat)), "\n"))

    def _cards(self) -> str:
        hand = self.table.kit.panel.in_words(self._view) if self.cards else ()
        return markup.split_pages(markup.small(sections(self.table, hand)), _HAND_ROOM)[0]

    def _idle(self) -> _Asked:
        if not self.table.solved:
            return _Asked(self._waiting())
        words, button = puzzle.ending(self.table, self.streak)
        return _Asked(words, [button])

    def _waiting(self) -> str:
        table = self.table
        if self.lesson:
            return str(self.lesson.text)
        joining = "" if table.dealt_in(self.seat) else Text("You will be dealt in when this play is over.")
        return str(joined((status(table, mentioning=False), joining), "\n"))

    def _ask(self, controls: Screen) -> _Asked:
        """Adds the step's lists to the controls."""
        assert self.prompt
        table, walked = self.table, self._walk(self.cursor.draft)
        step = walked.step
        if step is None:
            raise IllegalAnswer(Text("That choice has been made."))
        entries = Entries(table, self.seat, walked, self._only, self._view)
        held = table.kit.panel.held(self._view)
        if step.most > 1:
            buttons = PickSeveral(step, self.cursor).add_to(controls, self._does, entries, held)
            notes: list[Words] = []
            offered = step.options
        else:
            pick = PickOne(entries, self.cursor, held, self._hinted(walked.answer))
            buttons, notes = self._pick_one(pick, controls)
            offered = [*step.options, *(option for each in entries.listed for option in each.options[1:])]
        lines = [str(self.lesson.text)] if self.lesson else []
        if walked.chosen and not self.cursor.draft:
            # The opening question had only one answer, but it says what this one is about.
            lines.append(markup.small(markup.clip(say(table, self.prompt.step.text), 200)))
        lines.append(markup.small(self._picked(walked.chosen, entries)))
        asked = markup.clip(say(table, step.text), 1100)  # Room for the whole text of a by-hand card.
        if not self.lesson or (walked.chosen and step.listed):  # Or the lesson has just said it.
            lines.append(f"**{asked}**{due(table)}")
        lines.append(markup.small(markup.clip(say(table, joined(notes, "\n")), min(900, 1300 - len(asked)))))
        return _Asked("\n".join(filter(None, lines)), buttons, Focus(walked.chosen, offered))

    def _picked(self, chosen: Sequence[Option], entries: Entries) -> str:
        """What the last two cards picked do, and then the other choices made."""
        table, cards = self.table, dict.fromkeys(option.card for option in chosen if option.card)
        texts = {card: line for card in cards if (line := table.kit.panel.card_text(self._view, card))}
        texts = dict(list(texts.items())[-2:])
        rest = " › ".join(entries.label(option) for option in chosen if option.card not in texts)
        told = sections(table, [Section(lines=fitted(list(texts.values()), _CARD_ROOM))])
        return f"{told}\n{markup.clip(markup.escape(rest), 200)}"

    def _pick_one(self, pick: PickOne, controls: Screen) -> tuple[list[Button], list[Words]]:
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
        return buttons, notes

    def _hinted(self, path: Answer) -> Answer:
        """What is left of the move that a hint advises, if the draft is still on its way."""
        advice = self.table.advice
        answers = advice.hint.answers[advice.followed :] if advice and advice.seat == self.seat else ()
        return answers[0][len(path) :] if answers and answers[0][: len(path)] == path else ()

    def _buttons(self, text_page: int, text_pages: int) -> list[Button]:
        table, cursor, record = self.table, self.cursor, self.table.record
        buttons = []
        if cursor.draft:
            buttons.append(Button(Text("Back"), self._does("pick", cursor.at(*cursor.draft[:-1]))))
        elif table.prompt and not self.lesson and table.match.can_undo(self.seat):
            buttons.append(Button(Text("Undo"), action("undo", record.id, table.match.revision)))
        elif record.alone and self.prompt and table.turn and narrated(table):  # No scene is posted.
            buttons.append(Button(Text("Story"), action("own-story", record.id)))
        if self.prompt and record.hints:
            buttons.append(Button(Text("Hint"), action("hint", record.id, table.match.revision, cursor)))
        if self.prompt and record.attempt:
            buttons += puzzle.buttons(table, between_plays=not (cursor.draft or table.match.depth))
        if not self.prompt and not record.practice:
            buttons.append(my_hand(table))
        elif record.alone and not cursor.draft:
            buttons.append(Button(Text("My hand"), action("hand" if self.cards else "own-cards", record.id)))
        if text_pages > 1:
            turned = replace(cursor, text_page=(text_page + 1) % text_pages)
            does = self._does("pick", turned) if self.prompt else action("hand", record.id, turned.text_page)
            buttons.append(
                Button(Text("Read on ({page}/{pages})", page=text_page + 1, pages=text_pages), does)
            )
        if self.lesson and not self.prompt:
            buttons.append(Button(Text("Start again"), action("tutorial", record.game)))
        return [*buttons, self._more()]

    def _more(self) -> Button:
        """It opens beside the panel, so that a half-made selection stays."""
        return Button(Text("More"), action("look", self.table.id))

    def _finished(self, screen: Screen) -> Screen:
        table = self.table
        if not table.begun:
            return screen.text(result(table))
        view = table.view(None)
        public = standing(table.seen_by(None, table.events))
        ending = [event for event in public if event.turn == table.turn and event.kind != "over"][-3:]
        page = drawn(table, lambda: table.kit.table.summary(view))
        shown = page.pictures[: self.pictures]
        screen.text(markup.small(markup.clip(markup.escape(" ".join(map(table.sentence, ending))), 400)))
        screen.pictures(shown).text(markup.small(Text("The game is over")), result(table))
        screen.text(markup.small(players(table, view)))
        screen.text("" if shown else markup.clip(sections(table, page.sections), 1500))
        return screen.buttons(rematch(table), self._more())
