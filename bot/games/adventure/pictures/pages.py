"""The finished pictures, each with its alt text."""

from collections.abc import Mapping

from bot.games.adventure import words
from bot.games.adventure.pictures import sheets
from bot.games.kit import Picture
from engine.adventure.state.view import View


def challenges(view: View) -> Picture:
    return Picture(sheets.challenges(view), "jpg", words.challenges_alt(view))


def market(view: View, letters: Mapping[str, str]) -> Picture:
    return Picture(sheets.market(view, letters), "jpg", words.market_alt(view))


def hand(view: View, seat: int) -> Picture:
    return Picture(sheets.hand(view, seat), "jpg", words.alt(words.hand(view, seat)))
