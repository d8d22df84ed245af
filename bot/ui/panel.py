"""A player's private panel, from which a whole turn can be taken."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from bot.games.kit import Lesson, Page
from bot.tables import wording
from bot.tables.table import Table
from bot.ui import text
from bot.ui.public import my_hand, players, result, status
from bot.ui.screen import Button, Screen, action
from bot.ui.steps import Cursor, Listing, Walk, walk
from bot.ui.words import drawn, events_in, link, log_lines, say, sections
from engine.core.events import player

log = logging.getLogger(__name__)
_LOG_LINES, _LOG_ROOM = 3, 500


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

    def __post_init__(self) -> None:
        table, tutorial = self.table, self.table.kit.tutorial
        learning = table.record.status == "tutorial"
        self.lesson: Lesson | None = tutorial.lesson(table.match) if tutorial and learning else None
        prompt = table.prompt
        over = self.lesson and self.lesson.last
        self.prompt = prompt if prompt and prompt.seat == self.seat and not over else None

    def walk(self, *draft: str) -> Walk:
        assert self.prompt
        return walk(self.prompt, draft, self.lesson.answers if self.lesson else ())

    def screen(self) -> Screen:
        table, screen = self.table, Screen(self.table.kit.colour)
        notice = "\n".join(f"> {line}" for line in text.clip(self.notice, 1000).splitlines())
        where = text.small(link(table)) if self.away and not self.lesson else ""
        if table.record.status == "over":
            scores = players(table, table.view(None)) if table.begun else ""
            return screen.text("### The game is over", where, notice, result(table), scores)
        walked = self.walk(*self.cursor.draft) if self.prompt else Walk((), None)
        listing = Listing(walked.step, self.cursor) if walked.step else None
        page = self._page(walked, listing)
        head = "\n".join(filter(None, (f"### {self._heading()}", where, self._standing())))
        question = self._question(walked, listing)
        words = sections(table, page.sections)
        # On a phone, the picture and the controls need the room while a play is being put together.
        news, orders = ("", "") if self.cursor.draft else (self._log(), self._orders())
        body = "\n".join(filter(None, (news, words, orders)))
        leaves = text.leaves(body, max(screen.room - len(head + notice + question) - 10, 500))
        leaf = min(self.cursor.leaf, len(leaves) - 1)
        # A phone shows only the foot of the panel, so what answers a click goes there.
        screen.text(head, leaves[leaf]).pictures(page.pictures).text(notice).text(question)
        if listing:
            marks = self._marks(walked, listing)
            listing.add_to(screen, self._does, table.plain, marks, lettered=bool(page.pictures))
        return screen.buttons(*self._buttons(listing, leaf, len(leaves)))

    def _does(self, how: str, cursor: Cursor) -> str:
        return action("move", self.table.id, self.table.match.revision, how, cursor)

    def _heading(self) -> str:
        if self.lesson:
            return f"{self.table.kit.title}: tutorial"
        if not self.prompt:
            return "Your hand"
        return "Your turn" if self.table.match.active == self.seat else "Your choice"

    def _standing(self) -> str:
        table = self.table
        if not table.dealt_in(self.seat):
            return ""
        own = table.kit.table.standing(self._view, self.seat)
        return text.small(say(table, f"{own}\n{table.kit.panel.race(self._view)}"))

    @cached_property
    def _view(self) -> Any:
        return self.table.view(self.seat)

    def _can_turn(self, listing: Listing | None) -> bool:
        """Whether this step shows the hand, and could show the board instead."""
        hand = listing is not None and not (listing.step.shows or listing.letters)
        return hand and self.pictures and bool(self.table.kit.panel.board) and not self.lesson

    def _page(self, walked: Walk, listing: Listing | None) -> Page:
        table, kit = self.table, self.table.kit
        if not table.dealt_in(self.seat):
            return Page()
        view = self._view
        if not self.pictures:
            # The hand goes first, as a large table runs on to further pages.
            return Page([*kit.panel.in_words(view), *kit.table.in_words(view)])
        shows, letters = (listing.step.shows, listing.letters) if listing else ("", {})
        if self.cursor.board and self._can_turn(listing):
            shows = kit.panel.board
        page = drawn(
            table,
            lambda: kit.panel.page(view, shows, letters, walked.chosen),
            lambda: kit.panel.in_words(view),
        )
        pictures = list(page.pictures)
        if self.lesson and not shows and not walked.chosen:  # A learner has no public table to look at.
            public = drawn(table, lambda: kit.table.page(table.view(None))).pictures
            pictures = [*public[:1], *pictures] if self.prompt else list(public[:1])
        return Page([*kit.panel.brief(view), *page.sections], pictures)

    def _log(self) -> str:
        table, turn = self.table, self.table.turn
        begun = any(e.turn == turn and e.seat is not None and e.kind != wording.KIND for e in table.events)
        if begun:
            events = events_in(table, self.seat, turn, turn)
            secrets = [event for event in events[:-_LOG_LINES] if event.only is not None][-2:]
            events = secrets + events[-_LOG_LINES:]
        else:  # What the last player did is still the news.
            events = events_in(table, self.seat, turn - 1, turn)
        return text.small(text.latest(log_lines(table, events), _LOG_ROOM))

    def _orders(self) -> str:
        return text.small(
            "\n".join(
                say(self.table, f"{order.text}: {option.label}")
                for order, chosen in self.table.match.standing_orders(self.seat)
                for option in order.options
                if option.id == chosen and not (self.prompt and option is order.options[0])
            )
        )

    def _question(self, walked: Walk, listing: Listing | None) -> str:
        table = self.table
        lines = [self.lesson.text] if self.lesson else []
        if listing:
            if walked.chosen and not self.cursor.draft and self.prompt:
                # The opening question had only one answer, but it says what this one is about.
                lines.append(text.small(text.clip(say(table, self.prompt.step.text), 200)))
            if so_far := [*walked.chosen, *listing.ticked]:
                path = " › ".join(o.label for o in so_far)
                if self.pictures and (does := table.kit.panel.explain(self._view, so_far[-1])):
                    path += f"{'' if path[-1] in '.!?' else ':'} {does}"
                lines.append(text.small(text.clip(say(table, path), 400)))
            if not self.lesson or (walked.chosen and listing.listed):  # Or the lesson has just said it.
                lines.append(f"**{text.clip(say(table, listing.step.text), 500)}**")
            explained = (f"{o.label}: {o.detail}" for o in listing.buttons if o.detail)
            lines.append(text.small(text.clip(say(table, "\n".join(explained)), 600)))
        elif not self.lesson:
            lines.append(status(table, mentioning=False))
            if not table.dealt_in(self.seat):
                lines.append(say(table, f"{player(self.seat)}, you will be dealt in when this play is over."))
        return "\n".join(filter(None, lines))

    def _marks(self, walked: Walk, listing: Listing) -> Mapping[str, str]:
        table = self.table
        if not (table.record.hints and table.kit.hints and listing.options):
            return {}
        try:
            sample = table.match.sample(self.seat, table.match.revision)
            return table.kit.hints.marks(sample, walked.answer, listing.options)
        except Exception:
            log.exception("Table %d could not mark its choices", table.id)
            return {}

    def _buttons(self, listing: Listing | None, leaf: int, leaves: int) -> list[Button]:
        table, cursor, record = self.table, self.cursor, self.table.record
        buttons = []
        if cursor.draft:
            buttons.append(Button("Back", self._does("pick", cursor.at(*cursor.draft[:-1]))))
        elif table.prompt and not self.lesson and table.match.can_undo(self.seat):
            buttons.append(Button("Undo", action("undo", record.id, table.match.revision)))
        if self._can_turn(listing):
            label = f"Show {'hand' if cursor.board else table.kit.panel.board}"
            buttons.append(Button(label, self._does("pick", replace(cursor, board=not cursor.board))))
        if self.prompt and record.hints:
            buttons.append(Button("Hint", action("hint", record.id, table.match.revision, cursor)))
        if not self.prompt and not self.lesson:
            buttons.append(my_hand(table))
        if leaves > 1:
            turned = replace(cursor, leaf=(leaf + 1) % leaves)
            does = self._does("pick", turned) if self.prompt else action("hand", record.id, turned.leaf)
            buttons.append(Button(f"Read on ({leaf + 1}/{leaves})", does))
        if cursor.draft:  # Leaving the panel would lose it.
            return buttons
        buttons.append(Button("Browse", action("browse", record.id)))
        if table.match.standing_orders(self.seat):
            buttons.append(Button("Standing orders", action("orders", record.id)))
        if self.lesson:
            buttons.append(Button("Start again", action("tutorial", record.game)))
        return buttons
