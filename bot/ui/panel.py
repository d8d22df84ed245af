"""A player's private panel, from which a whole turn can be taken."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from bot.games.kit import Lesson, Page
from bot.ui import text
from bot.ui.scene import Scene
from bot.ui.screen import Button, Screen, action
from bot.ui.steps import Cursor, Listing, Walk, walk
from bot.ui.table import my_hand, players, result, status
from engine.core.events import player

log = logging.getLogger(__name__)
_LOG_LINES, _LOG_ROOM = 3, 500


@dataclass
class Panel:
    scene: Scene
    seat: int
    cursor: Cursor = field(default_factory=Cursor)
    notice: str = ""
    """Markdown."""
    pictures: bool = True
    away: bool = False
    """It is shown outside the table's channel."""

    def __post_init__(self) -> None:
        scene, tutorial = self.scene, self.scene.kit.tutorial
        learning = scene.table.status == "tutorial"
        self.lesson: Lesson | None = tutorial.lesson(scene.game) if tutorial and learning else None
        prompt = scene.prompt
        over = self.lesson and self.lesson.last
        self.prompt = prompt if prompt and prompt.seat == self.seat and not over else None

    def walk(self, *draft: str) -> Walk:
        assert self.prompt
        return walk(self.prompt, draft, self.lesson.answers if self.lesson else ())

    def screen(self) -> Screen:
        scene, screen = self.scene, self.scene.screen()
        notice = "\n".join(f"> {line}" for line in text.clip(self.notice, 1000).splitlines())
        where = text.small(scene.where()) if self.away and not self.lesson else ""
        if scene.table.status == "over":
            scores = players(scene, scene.view(None)) if scene.match else ""
            return screen.text("### The game is over", where, notice, result(scene), scores)
        walked = self.walk(*self.cursor.draft) if self.prompt else Walk((), None)
        listing = Listing(walked.step, self.cursor) if walked.step else None
        page = self._page(walked, listing)
        head = "\n".join(filter(None, (f"### {self._heading()}", where, self._standing())))
        question = self._question(walked, listing)
        words = scene.sections(page.sections)
        # On a phone, the picture and the controls need the room while a play is being put together.
        news, orders = ("", "") if self.cursor.draft else (self._log(), self._orders())
        body = "\n".join(filter(None, (news, words, orders)))
        leaves = text.leaves(body, max(screen.room - len(head + notice + question) - 10, 500))
        leaf = min(self.cursor.leaf, len(leaves) - 1)
        # A phone shows only the foot of the panel, so what answers a click goes there.
        screen.text(head, leaves[leaf]).pictures(page.pictures).text(notice).text(question)
        if listing:
            marks = self._marks(walked, listing)
            listing.add_to(screen, self._does, scene.plain, marks, lettered=bool(page.pictures))
        return screen.buttons(*self._buttons(listing, leaf, len(leaves)))

    def _does(self, how: str, cursor: Cursor) -> str:
        return action("move", self.scene.table.id, self.scene.game.revision, how, cursor)

    def _heading(self) -> str:
        if self.lesson:
            return f"{self.scene.kit.title}: tutorial"
        if not self.prompt:
            return "Your hand"
        return "Your turn" if self.scene.game.active == self.seat else "Your choice"

    def _standing(self) -> str:
        scene = self.scene
        if not scene.dealt_in(self.seat):
            return ""
        own = scene.kit.table.standing(self._view, self.seat)
        return text.small(scene.say(f"{own}\n{scene.kit.panel.race(self._view)}"))

    @cached_property
    def _view(self) -> Any:
        return self.scene.view(self.seat)

    def _can_turn(self, listing: Listing | None) -> bool:
        """Whether this step shows the hand, and could show the board instead."""
        hand = listing is not None and not (listing.step.shows or listing.letters)
        return hand and self.pictures and bool(self.scene.kit.panel.board) and not self.lesson

    def _page(self, walked: Walk, listing: Listing | None) -> Page:
        scene, kit = self.scene, self.scene.kit
        if not scene.dealt_in(self.seat):
            return Page()
        view = self._view
        if not self.pictures:
            # The hand goes first, as a large table runs on to further pages.
            return Page([*kit.panel.in_words(view), *kit.table.in_words(view)])
        shows, letters = (listing.step.shows, listing.letters) if listing else ("", {})
        if self.cursor.board and self._can_turn(listing):
            shows = kit.panel.board
        page = scene.page(
            lambda: kit.panel.page(view, shows, letters, walked.chosen), lambda: kit.panel.in_words(view)
        )
        pictures = list(page.pictures)
        if self.lesson and not shows and not walked.chosen:  # A learner has no public table to look at.
            table = scene.page(lambda: kit.table.page(scene.view(None))).pictures
            pictures = [*table[:1], *pictures] if self.prompt else list(table[:1])
        return Page([*kit.panel.brief(view), *page.sections], pictures)

    def _log(self) -> str:
        turn = self.scene.game.turn
        lines = self.scene.log(self.seat, turn, turn)
        begun = any(event.turn == turn and event.seat is not None for event in self.scene.events)
        if not begun:  # What the last player did is still the news.
            return text.small(text.latest(self.scene.log(self.seat, turn - 1, turn), _LOG_ROOM))
        secrets = [line for line in lines[:-_LOG_LINES] if line.startswith("🔒")][-2:]
        return text.small(text.latest(secrets + lines[-_LOG_LINES:], _LOG_ROOM))

    def _orders(self) -> str:
        return text.small(
            "\n".join(
                self.scene.say(f"{order.text}: {option.label}")
                for order, chosen in self.scene.game.standing_orders(self.seat)
                for option in order.options
                if option.id == chosen and not (self.prompt and option is order.options[0])
            )
        )

    def _question(self, walked: Walk, listing: Listing | None) -> str:
        scene = self.scene
        lines = [self.lesson.text] if self.lesson else []
        if listing:
            if walked.chosen and not self.cursor.draft and self.prompt:
                # The opening question had only one answer, but it says what this one is about.
                lines.append(text.small(text.clip(scene.say(self.prompt.step.text), 200)))
            if so_far := [*walked.chosen, *listing.ticked]:
                path = " › ".join(o.label for o in so_far)
                if self.pictures and (does := scene.kit.panel.explain(self._view, so_far[-1])):
                    path += f"{'' if path[-1] in '.!?' else ':'} {does}"
                lines.append(text.small(text.clip(scene.say(path), 400)))
            if not self.lesson or (walked.chosen and listing.listed):  # Or the lesson has just said it.
                lines.append(f"**{text.clip(scene.say(listing.step.text), 500)}**")
            explained = (f"{o.label}: {o.detail}" for o in listing.buttons if o.detail)
            lines.append(text.small(text.clip(scene.say("\n".join(explained)), 600)))
        elif not self.lesson:
            lines.append(status(scene, mention=False))
            if not scene.dealt_in(self.seat):
                lines.append(scene.say(f"{player(self.seat)}, you will be dealt in when this play is over."))
        return "\n".join(filter(None, lines))

    def _marks(self, walked: Walk, listing: Listing) -> Mapping[str, str]:
        scene = self.scene
        if not (scene.table.hints and scene.kit.hints and listing.options):
            return {}
        try:
            sample = scene.game.sample(self.seat, scene.game.revision)
            return scene.kit.hints.marks(sample, walked.answer, listing.options)
        except Exception:
            log.exception("Table %d could not mark its choices", scene.table.id)
            return {}

    def _buttons(self, listing: Listing | None, leaf: int, leaves: int) -> list[Button]:
        scene, cursor, table = self.scene, self.cursor, self.scene.table
        buttons = []
        if cursor.draft:
            buttons.append(Button("Back", self._does("pick", cursor.at(*cursor.draft[:-1]))))
        elif scene.prompt and not self.lesson and scene.game.can_undo(self.seat):
            buttons.append(Button("Undo", action("undo", table.id, scene.game.revision)))
        if self._can_turn(listing):
            label = f"Show {'hand' if cursor.board else scene.kit.panel.board}"
            buttons.append(Button(label, self._does("pick", replace(cursor, board=not cursor.board))))
        if self.prompt and table.hints:
            buttons.append(Button("Hint", action("hint", table.id, scene.game.revision, cursor)))
        if not self.prompt and not self.lesson:
            buttons.append(my_hand(scene))
        if leaves > 1:
            turned = replace(cursor, leaf=(leaf + 1) % leaves)
            does = self._does("pick", turned) if self.prompt else action("hand", table.id, turned.leaf)
            buttons.append(Button(f"Read on ({leaf + 1}/{leaves})", does))
        if cursor.draft:  # Leaving the panel would lose it.
            return buttons
        buttons.append(Button("Browse", action("browse", table.id)))
        if scene.game.standing_orders(self.seat):
            buttons.append(Button("Standing orders", action("orders", table.id)))
        if self.lesson:
            buttons.append(Button("Start again", action("tutorial", table.game)))
        return buttons
