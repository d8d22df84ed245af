"""Tools that reach other players' hands. Whoever would lose or show a card is asked first."""

from engine.core.events import player
from engine.core.prompt import Effect, Option
from engine.core.text import Text, Words
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import card_option, choose, read_seat, seat_option
from engine.shipfic.rules.by_hand.asking import others, request
from engine.shipfic.rules.powers import hands
from engine.shipfic.rules.zones import drawing, piles
from engine.shipfic.state.hands import sorted_hand

_EVERY_OTHER = Option("every-other", Text("Every other player"))


def hand_options(act: Action, seat: int) -> list[Option]:
    return [card_option(act.cards[card]) for card in sorted_hand(act.state, seat)]


def _whom(
    act: Action, source: Source, text: Words, *, holding: bool = True, several: bool = True
) -> Effect[list[int]]:
    """It is not asked where there is only one other player."""
    seats = [seat for seat in others(act, source.seat) if act.state.players[seat].hand or not holding]
    options = [*map(seat_option, seats), *[_EVERY_OTHER] * (several and len(seats) > 1)]
    picked = yield from choose(act, source, "player", text, options, must=len(seats) == 1)
    return seats if picked == (_EVERY_OTHER.id,) else [*map(read_seat, picked)]


def _pass(act: Action, giver: int, taker: int, card: str | None = None) -> None:
    """A random card, unless one is named."""
    act.log.seal()
    act.say("by-hand.pass", giver, others=[taker])
    act.state.players[taker].hand.append(hands.pluck(act, giver, taker, card))


def give(act: Action, source: Source) -> Effect[None]:
    for seat in (yield from _whom(act, source, Text("give cards to whom?"), holding=False, several=False)):
        options, text = hand_options(act, source.seat), Text("give which cards?")
        for card in (yield from choose(act, source, "give", text, options, must=False, most=7)):
            _pass(act, source.seat, seat, card)


def ask_for_card(act: Action, source: Source) -> Effect[None]:
    wish = Text("{who} wants a card of your choice.", who=player(source.seat))
    for seat in (yield from _whom(act, source, Text("who gives you a card?"))):
        if card := (yield from request(act, source, seat, wish, hand_options(act, seat))):
            _pass(act, seat, source.seat, card)


def take_at_random(act: Action, source: Source) -> Effect[None]:
    wish = Text("{who} wants to take a random card from your hand.", who=player(source.seat))
    for seat in (yield from _whom(act, source, Text("take a random card from whom?"))):
        if (yield from request(act, source, seat, wish)):
            _pass(act, seat, source.seat)


def look(act: Action, source: Source, *, taking: bool) -> Effect[None]:
    wish = Text("{who} wants to look at your hand.", who=player(source.seat))
    if taking:
        wish = Text("{who} wants to look at your hand, and take a card from it.", who=player(source.seat))
    for seat in (yield from _whom(act, source, Text("look at whose hand?"))):
        if not (yield from request(act, source, seat, wish)):
            continue
        piles.show(act.state, act.state.players[seat].hand, source.seat)
        act.say("by-hand.look", source.seat, others=[seat])
        act.whisper("by-hand.saw", source.seat, cards=sorted_hand(act.state, seat), others=[seat])
        options = hand_options(act, seat) if taking else []
        for card in (yield from choose(act, source, "rob", Text("take which?"), options, must=False)):
            _pass(act, seat, source.seat, card)


def have_discard(act: Action, source: Source) -> Effect[None]:
    wish = Text("{who} wants you to discard a card.", who=player(source.seat))
    for seat in (yield from _whom(act, source, Text("who discards a card?"))):
        if card := (yield from request(act, source, seat, wish, hand_options(act, seat))):
            drawing.discard_cards(act, "discard.hand", seat, [card])


def have_draw(act: Action, source: Source) -> Effect[None]:
    wish = Text("{who} wants you to draw a card.", who=player(source.seat))
    for seat in (yield from _whom(act, source, Text("who draws a card?"), holding=False)):
        options = drawing.mixtures(act, seat, 1)
        for option in options:
            option.default = False
        if options and (mixture := (yield from request(act, source, seat, wish, options))):
            yield from drawing.draw_mixture(act, seat, mixture)


def trade_hands(act: Action, source: Source) -> Effect[None]:
    players = act.state.players
    wish = Text("{who} wants to trade hands with you.", who=player(source.seat))
    for seat in (yield from _whom(act, source, Text("trade hands with whom?"), holding=False, several=False)):
        if (yield from request(act, source, seat, wish)):
            for holder in (seat, source.seat):
                piles.show(act.state, players[holder].hand, holder)
            players[seat].hand, players[source.seat].hand = players[source.seat].hand, players[seat].hand
            act.say("by-hand.trade", source.seat, others=[seat])
