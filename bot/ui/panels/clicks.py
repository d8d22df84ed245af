"""Where a click on a panel leads: further into the prompt, or to a whole answer."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bot.tables.table import Table
from bot.ui.panels.controls import PickSeveral
from bot.ui.panels.steps import NOT_A_CHOICE, Cursor, Walk, draft_of, split_tokens
from bot.ui.screen import token
from engine.core.errors import IllegalAnswer
from engine.core.prompt import Answer


class Click(NamedTuple):
    """What a control of the panel carried, and what was picked in it."""

    revision: int
    written: str
    """A `Cursor`."""
    how: str = "pick"
    values: Sequence[str] = ()

    @classmethod
    def turning_to(cls, table: Table, text_page: int) -> "Click":
        return cls(table.match.revision, str(Cursor(text_page=text_page)))

    @classmethod
    def choosing(cls, table: Table, option_ids: Sequence[str]) -> "Click":
        """As if the first choices of a move had been made in the panel."""
        assert table.match.prompt
        return cls(table.match.revision, str(Cursor(draft_of(table.match.prompt, option_ids))))

    @property
    def then_usual(self) -> bool:
        return self.how == "usual"

    def follow(self, walk: Callable[[Sequence[str]], Walk]) -> Cursor | Answer:
        """Raises IllegalAnswer."""
        cursor, picked = Cursor.read(self.written), "".join(self.values)
        if self.how in ("pick", "usual"):
            cursor = cursor.at(*cursor.draft, *split_tokens(picked)) if picked else cursor
            if not cursor.draft:
                return cursor
            walked = walk(cursor.draft)
            return cursor if walked.step else walked.answer
        step = walk(cursor.draft).step
        if step and self.how == "page" and picked.isdecimal():
            return replace(cursor, page=int(picked))
        if step is None or step.most == 1 or self.how not in ("tick", "done"):
            raise IllegalAnswer(NOT_A_CHOICE)
        several = PickSeveral(step, cursor)
        if self.how == "tick":
            return several.tick(self.values)
        return self._replace(how="pick", values=[token(each.id) for each in several.ticked]).follow(walk)

    def shown_after(self, walk: Callable[[Sequence[str]], Walk]) -> Cursor:
        """A refused tick keeps the ticks before it. After any other refusal, or a move, it is the top."""
        for click in (self, Click(self.revision, self.written))[: 1 + (self.how == "tick")]:
            with suppress(IllegalAnswer):
                if isinstance(reached := click.follow(walk), Cursor):
                    return reached
        return Cursor()
