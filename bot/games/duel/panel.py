"""What a player sees beside the controls."""

from collections.abc import Mapping, Sequence

from bot.games.duel import words
from bot.games.duel.pictures import pages
from bot.games.kit import (
    Page,
    PanelPart,
    Section,
)
from engine.core.prompt import Option
from engine.duel.state.view import View


class DuelPanel(PanelPart[View]):
    def page(self, view: View, shows: str, letters: Mapping[str, str], chosen: Sequence[Option]) -> Page:
        return Page(pictures=pages.panel(view, shows, letters))

    def brief(self, view: View) -> Sequence[Section]:
        return words.brief(view)

    def in_words(self, view: View) -> Sequence[Section]:
        return words.hand_text(view)
