"""The finished pictures, each with its alt text."""

from collections.abc import Mapping

from bot.games.adventure import words
from bot.games.adventure.pictures import sheets
from bot.games.kit import Picture
from bot.render.badges import Pins
from engine.adventure.state.view import View


def challenges(view: View, pins: Mapping[str, Pins], *, above_hand: bool = False) -> Picture:
    return Picture(sheets.challenges(view, pins, above_hand=above_hand), "jpg", words.challenges_alt(view))


def market(view: View, pins: Mapping[str, Pins]) -> Picture:
    return Picture(sheets.market(view, pins), "jpg", words.market_alt(view))


def hand(view: View, seat: int) -> Picture:
    return Picture(sheets.hand(view, seat), "jpg", words.alt(words.hand(view, seat)))
