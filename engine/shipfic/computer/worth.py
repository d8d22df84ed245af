"""How good a position is for the player who is thinking."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import lru_cache
from math import sqrt

from engine.shipfic.cards import conditions as c
from engine.shipfic.cards import verbs
from engine.shipfic.cards.base import parts
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.disguises import looks_as
from engine.shipfic.cards.library import CardSet
from engine.shipfic.cards.look import Look
from engine.shipfic.cards.plays import LovePoison, Replace
from engine.shipfic.cards.who import ANYPONY, Who
from engine.shipfic.computer.wants import Prospect, Want, wants_of
from engine.shipfic.rules.zones.piles import available
from engine.shipfic.state.board import Board
from engine.shipfic.state.goals.worth import worth
from engine.shipfic.state.hands import HAND_LIMIT
from engine.shipfic.state.position import HAND_PILES, Change, State
from engine.shipfic.state.traits import effective
from engine.shipfic.state.variants import LONG_HAUL
from engine.shipfic.state.view import ShipficMatch

POINT = 10.0
VICTORY = 1000.0
_POWERS: dict[type, float] = {
    verbs.Swap: 1.3,
    verbs.Copy: 1.0,
    verbs.Search: 1.0,
    verbs.Choose: 1.0,
    verbs.Wish: 2.0,
    verbs.NewGoal: 0.5,
    verbs.Alter: 0.6,
    Replace: 0.9,
    LovePoison: 1.0,
}
_FRESH_CARD = 0.9
"""What an unknown card is worth. A card worth less is better played and replaced."""


class Judge:
    """Knows only the Goals and cards that the player can see now, so no line counts on a lucky draw."""

    def __init__(self, sample: ShipficMatch, seat: int, taste: Who | None = None) -> None:
        state, self._taste = sample.state, taste
        self.seat, self.wants = seat, wants_of(Board(state), seat)
        self.known = {
            *state.players[seat].hand,
            *state.ponies.values(),
            *state.ships,
            *(card for pile in state.discards.values() for card in pile),
        }
        self.visible = {slot.card for slot in state.goals if slot.owner in (None, seat)}
        self.visible |= {won.card for player in state.players for won in player.won}
        self._cards: CardSet = state.cards
        in_reach = (*state.players[seat].hand, *state.ponies.values())
        self._names = {name for card in in_reach for name in state.cards[card].look.names}
        self._names |= {
            name for want in self.wants.values() for who in parts(want.condition, Who) for name in who.names
        }
        self._guises: dict[str, Sequence[Look]] = {}
        self._values: dict[str, float] = {}
        self.prospects = lru_cache(256)(self._prospects)
        self._left = lru_cache(1)(self._left_over)

    def _prospects(self, match: ShipficMatch) -> tuple[Board, list[Prospect]]:
        return self._weighed(match.state)

    def _weighed(self, state: State) -> tuple[Board, list[Prospect]]:
        board = Board(state)
        slots = (slot for slot in state.goals if slot.card in self.wants)
        return board, [Prospect(self.wants[slot.card or ""], board, slot) for slot in slots]

    def _left_over(self, match: ShipficMatch) -> list[Prospect]:
        """As the next player will find them, once this turn's changes have worn off."""
        if not match.state.changes:
            return self.prospects(match)[1]
        return self._weighed(replace(match.state, changes={}))[1]

    def likes(self, card: Card) -> bool:
        """This only ever breaks a tie."""
        return self._taste is not None and card.pile == "pony" and self._taste.fits(card.look)

    def points(self, match: ShipficMatch) -> float:
        """The lead over the best rival, and above all the game itself."""
        state = match.state
        mine = state.players[self.seat]
        lucky = sum(won.points for won in mine.won if won.card not in self.visible)
        if match.outcome and not match.outcome.winners:
            return 0.0 if _about_to_lose(state, self.seat) else -VICTORY / 2
        if match.outcome and not lucky:
            return VICTORY if self.seat in match.outcome.winners else -VICTORY
        rivals = [state.score(rival) for rival in state.rivals(self.seat)] or [0]
        perks = sum(0.7 for won in mine.won if not state.cards[won.card].points)
        barred = sum(0.8 for won in mine.won if won.under)
        return POINT * (state.score(self.seat) - lucky + perks - barred - max(rivals))

    def value(self, match: ShipficMatch) -> float:
        """The worth of ending the turn here."""
        points, state = self.points(match), match.state
        if match.outcome:
            return points
        hand = state.players[self.seat].hand
        kept = [c for c in hand if c in self.known and c not in state.ledger.borrowed]
        value = points + sum(self.card(state.cards[card]) - _FRESH_CARD for card in kept)
        # A card drawn, or a Goal revealed, is another chance this turn.
        value += 0.5 * sum(card not in self.known for card in hand)
        value += (
            0.3 * min(len(hand), 4) * sum(slot.card not in self.visible for slot in state.goals if slot.card)
        )
        if state.rivals(self.seat):
            shared = {slot.card for slot in state.goals if slot.owner is None}
            exposed = (p for p in self._left(match) if p.want.goal.id in shared)
            value -= sum(POINT * 0.35 * prospect.want.points * _exposure(prospect) for prospect in exposed)
        return value

    def promise(self, match: ShipficMatch) -> float:
        """How much more the rest of the hand might win."""
        state = match.state
        hand = [state.cards[card] for card in state.players[self.seat].hand if card in self.known]
        ponies = [card for card in hand if card.pile == "pony"]
        plays = len(hand) - len(ponies) + sum(bool(card.play(Replace)) for card in ponies)
        prospects = self.prospects(match)[1]
        near = sum(
            prospect.want.points * _nearness(prospect) * min(1, plays / (prospect.need - prospect.have or 1))
            for prospect in prospects
        )
        return POINT * 0.9 * near + 0.6 * plays + sum(map(self.card, hand)) * bool(plays)

    def card(self, card: Card) -> float:
        if card.id not in self._values:
            power = max((_POWERS.get(type(part), 0.3) for part in (*card.power, *card.plays)), default=0.3)
            needed = sum(_need(want, card) * want.points for want in self.wants.values())
            self._values[card.id] = max(power, 1.1 * bool(card.disguise)) + needed
        return self._values[card.id]

    def kind(self, look: Look) -> Hashable:
        """Equal for Ponies that no Goal in play can tell apart."""
        wants = self.wants.values()
        return tuple((look.names, look.genders) if want.namesakes else want.fit(look) for want in wants)

    def guises(self, card: Card, look: Look) -> Sequence[Look]:
        """How a card may look once played or moved: a Changeling, one way for each use that it has."""
        if not card.disguise:
            return (look,)
        if card.id not in self._guises:
            pool = (each for model in self._cards.ponies for each in looks_as(model).values())
            worn = (effective(card.look, Change(each)) for each in pool if card.disguise.pool.fits(each))
            # A name matters only if a Goal or another card in reach has it.
            uses = {self.kind(g if g.names[-1] in self._names else g._replace(names=())): g for g in worn}
            self._guises[card.id] = list(uses.values()) or [look]
        return self._guises[card.id]

    def key(self, match: ShipficMatch) -> Hashable:
        """Positions that differ only in which plain card went where are not worth telling apart."""
        state = match.state
        hand = sorted(round(self.card(state.cards[c]), 2) for c in state.players[self.seat].hand)
        return round(self.value(match), 3), round(self.promise(match), 3), *hand


def _about_to_lose(state: State, seat: int) -> bool:
    """A rival leads and is one Goal from the target, or the cards are running out and we have no lead."""
    mine, best = state.score(seat), max(map(state.score, state.rivals(seat)), default=-1)
    last_draw = LONG_HAUL in state.variants and any(available(state, p) < HAND_LIMIT for p in HAND_PILES)
    if last_draw or not (available(state, "goal") or any(slot.card for slot in state.goals)):
        return best >= mine
    board = Board(state)
    reach = max([1, *(worth(board, slot) for slot in state.goals if slot.card and slot.owner is None)])
    return state.target is not None and best > mine and best + reach >= state.target


def _need(want: Want, card: Card) -> float:
    if card.pile != "pony":
        return 0.5 * (want.deed == "love-poisons" and bool(card.play(LovePoison)))
    if want.breaks or not want.one:
        return 0.3 * (want.deed == "swaps" and any(isinstance(verb, verbs.Swap) for verb in card.power))
    fitting = [who for who in (want.one, *want.others) if who != ANYPONY and who.fits(card.look)]
    return max(
        (0.15 if who.gender and not who.names else 0.3 if who.races else 0.6 for who in fitting), default=0.0
    )


def _ingredients(prospect: Prospect) -> float:
    """The share of the Ponies that the Goal needs which are somewhere on the grid."""
    board, want = prospect.board, prospect.want
    condition = want.condition
    if isinstance(condition, c.Chain):
        return min(1.0, len(board.counts(condition.who)) / prospect.need)
    if isinstance(condition, c.Shipped):
        found = sum(min(group.count, len(board.counts(group.who))) for group in condition.partners)
        return (found + bool(board.counts(condition.pony))) / (prospect.need + 1)
    if isinstance(condition, c.BrokeUp) and prospect.need == 1:
        return 0.9 * any(map(prospect.leaving, board.counts(condition.one))) + 0.1 * bool(
            board.counts(condition.one)
        )
    if want.namesakes:
        names = [name for look in board.looks.values() for name in look.names]
        return 0.6 * (len(set(names)) < len(names))
    if isinstance(condition, c.Chain | c.Became) or not want.one:
        return 0.0
    return prospect.have / prospect.need


def _nearness(prospect: Prospect) -> float:
    share = prospect.have / prospect.need
    return 0.65 * share + 0.35 * (max(share, _ingredients(prospect)) if not prospect.want.deed else share)


def _exposure(prospect: Prospect) -> float:
    """Roughly, the chance that the next player takes this Goal from the grid as it is left."""
    if prospect.want.condition.yours:
        return 0.8 * _ingredients(prospect) if prospect.want.breaks and prospect.need == 1 else 0.0
    missing = prospect.need - prospect.have
    return _ingredients(prospect) ** 3 / sqrt(max(1, missing) ** 3)
