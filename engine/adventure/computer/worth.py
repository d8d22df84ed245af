"""What things are worth to the team, in points. A point is about 1 Info."""

from collections.abc import Iterable

from engine.adventure.cards import verbs
from engine.adventure.cards.currencies import CUBES, ENERGONS, Amounts, Currency
from engine.adventure.rules.gains import shortfall
from engine.adventure.state.view import View

_CURRENCIES: dict[Currency, float] = {
    "help": 0.55,
    "info": 1.0,
    "move": 0.55,
    "token": 1.6,
    "dinobot": 1.5,
    **dict.fromkeys(ENERGONS, 0.55),
    "energon": 0.7,
}
_VERBS: dict[type[verbs.Verb], float] = {
    verbs.Travel: 1.2,
    verbs.Remove: 0.7,
    verbs.Discard: -0.5,
    verbs.Flip: 0.9,
    verbs.Charge: 0.7,
    verbs.Discount: 0.9,
    verbs.Take: 1.4,
}
_URGENT, _WANTED, _SPARE, _USELESS = 4.2, 3.4, 2.4, 1.2
"""A cube for the challenge in hand, for the Final, for Hurdles unseen, and for Chaos alone."""


class Worth:
    def __init__(self, view: View, seat: int) -> None:
        board = self.board = view.board
        self.seat = seat
        self.short = shortfall(board)
        final = board.cards.finals[board.final].demand(board.size) if board.hurdle else {}
        self.short_in_all = {cube: self.short[cube] + final.get(cube, 0) for cube in CUBES}
        self.spare = _SPARE if view.levels else _USELESS
        self.turns = _turns_left(view)
        me = board.players[seat]
        deck = len(view.decks[seat]) + len(me.hand) + len(me.played) + len(me.discards)
        self.own_turns = self.turns / len(board.seated)
        self.plays = max(0.0, self.own_turns - 1.5) * 5 / (deck + 2)
        """How often a card bought now can expect to be played."""

    def cube(self, cube: Currency, had: int = 0) -> float:
        """Of one more, after `had` others."""
        if cube == "cube":
            return max(self.cube(each, had) for each in CUBES)
        if self.short[cube] > had:
            return _URGENT
        return _WANTED if self.short_in_all[cube] + 1 > had else self.spare

    def amounts(self, amounts: Amounts) -> float:
        return sum(
            _CURRENCIES[currency] * count
            if currency in _CURRENCIES
            else sum(self.cube(currency, had) for had in range(count))
            for currency, count in amounts.items()
        )

    def price(self, amounts: Amounts) -> float:
        """Of giving these up."""
        return sum(
            count * (_CURRENCIES.get(currency) or self.cube(currency, -1))
            for currency, count in amounts.items()
        )

    def effects(self, effects: Iterable[verbs.Verb]) -> float:
        return sum(map(self._verb, effects))

    def _verb(self, verb: verbs.Verb) -> float:
        times = len(self.board.seated) if getattr(verb, "who", "") == "everyone" else 1
        match verb:
            case verbs.Gain():
                return self.amounts(verb.goods) * times
            case verbs.Choose():
                return max(map(self.amounts, verb.among)) + 0.3
            case verbs.Draw():
                return 1.1 * verb.count * times
            case verbs.Clear():
                return 4.5 * verb.count
            case verbs.Discover():
                return self.amounts(verb.goods) * (1.5 + self.board.size / 3) / verb.every
            case verbs.Bonus():
                return self.effects(verb.effects) * (self.board.character(self.seat).pony == verb.pony)
            case verbs.Trade():
                return max(0.0, self.effects(verb.effects) - self.price(verb.cost)) * 0.7
        return _VERBS.get(type(verb), 0.0) * times

    def card(self, card: str) -> float:
        """Of one play. A Situation in a deck is worse than nothing."""
        playable = self.board.cards.playable.get(card)
        return self.effects(playable.verbs) if playable else -5.0

    def purchase(self, card: str) -> float:
        if self.board.cards.playable[card].type == "artifact":
            return 0.6 * self.card(card) * max(0.0, self.own_turns - 2.5)
        # It takes the place of an ordinary card in the hand.
        return 0.6 * (self.card(card) - 1.0) * self.plays


def _turns_left(view: View) -> float:
    board = view.board
    turns: float = board.final_limit - board.final_clouds
    if board.hurdle and not board.setback:
        turns += board.challenge.limit_for(board.size) - board.hurdle_clouds
    for level in view.levels:
        limits = [card.limit_for(board.size) for card in board.cards.hurdles.values() if card.level == level]
        turns += sum(limits) / len(limits)
    return min(turns, view.adventure / 1.1)
