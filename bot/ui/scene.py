"""A table as it stands: what every message about it is made from."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.games.kit import Kit, Page, Section
from bot.store.records import Table
from bot.ui import text
from bot.ui.screen import Screen
from engine.core.errors import Refusal
from engine.core.events import Event, name_players
from engine.core.match import Match
from engine.core.prompt import Prompt

log = logging.getLogger(__name__)


@dataclass
class Scene:
    table: Table
    kit: Kit[Any]
    match: Match[Any, Any] | None = None
    events: list[Event] = field(default_factory=list)
    """The latest, private ones too."""
    deadline: float | None = None
    """By the wall clock."""

    public_view: Any = None
    """Kept until the match moves."""

    @property
    def game(self) -> Match[Any, Any]:
        if self.match is None:
            begun = self.table.status != "lobby"
            raise Refusal("This table has closed." if begun else "The game has not started yet.")
        return self.match

    @property
    def prompt(self) -> Prompt | None:
        """The question that can be answered now."""
        running = self.table.status in ("playing", "tutorial") and not self.table.paused
        return self.match.prompt if self.match and running else None

    def dealt_in(self, seat: int | None) -> bool:
        """A newcomer is dealt in only once the action in hand is over."""
        return seat in self.kit.game.seated(self.game.state)

    def view(self, seat: int | None) -> Any:
        if self.dealt_in(seat):
            return self.game.view(seat)
        if self.public_view is None:
            self.public_view = self.game.view(None)
        return self.public_view

    def joinable(self) -> list[int]:
        """The seats that a newcomer may take, vacated ones first."""
        table = self.table
        seats = self.game.open_seats() if table.status == "playing" else ()
        return [seat for seat in seats if seat < len(table.seats) or table.late_joining]

    def name(self, seat: int) -> str:
        return self.table.seats[seat].name if seat < len(self.table.seats) else f"Player {seat + 1}"

    def mention(self, seat: int) -> str:
        user_id = self.table.seats[seat].person
        return f"<@{user_id}>" if user_id else f"**{text.escape(self.name(seat))}**"

    def plain(self, words: str) -> str:
        """Engine text for a place that takes no markdown."""
        return name_players(words, self.name)

    def say(self, words: str) -> str:
        """Engine text as markdown."""
        return text.escape(self.plain(words))

    def sections(self, parts: Sequence[Section]) -> str:
        return text.sections(parts, self.say)

    def log(self, seat: int | None, first_turn: int, last_turn: int) -> list[str]:
        return [
            self.line(event)
            for event in self.events
            if event.visible_to(seat) and first_turn <= event.turn <= last_turn and event.text
        ]

    def line(self, event: Event) -> str:
        return f"{'🔒' if event.only is not None else '•'} {self.say(event.text)}"

    def page(self, draw: Callable[[], Page], words: Callable[[], Sequence[Section]] = tuple) -> Page:
        """A kit's page. If it cannot be drawn, the game goes on in words."""
        try:
            page = draw()
        except Refusal:
            raise
        except Exception:
            log.exception("Table %d could not be drawn", self.table.id)
            return Page([Section(lines=["The picture could not be drawn."], small=True), *words()])
        return Page(page.sections, [replace(each, alt=self.plain(each.alt)) for each in page.pictures])

    def screen(self) -> Screen:
        return Screen(self.kit.colour)

    def where(self) -> str:
        """Names and links the table, for a message that is elsewhere."""
        table = self.table
        link = f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"
        return f"{self.kit.title} in <#{table.channel_id}> · [table {table.id}]({link})"
