"""What a player sees beside the controls."""

from collections.abc import Sequence

from bot.games.duel import words
from bot.games.duel.pictures import pages
from bot.games.kit import Focus, News, PanelPart, Picture, Section
from bot.render.badges import pins_by_place
from engine.core.events import Event
from engine.duel.state.view import View


class DuelPanel(PanelPart[View]):
    def picture(self, view: View, news: Sequence[News], focus: Focus) -> Picture | None:
        pins = pins_by_place((number, event.seat, event.places) for number, event in news)
        return next(iter(pages.panel(view, pins)), None)

    def details(self, view: View) -> Sequence[Section]:
        return words.brief(view)

    def in_words(self, view: View) -> Sequence[Section]:
        return words.hand_text(view)

    def held(self, view: View) -> dict[str, str]:
        return {held.card.id: "" for held in view.hand}

    def marks_event(self, view: View, event: Event) -> bool:
        return bool(event.places)
