"""Powers aimed at players: their hands and their turns."""

from collections.abc import Sequence

from engine.core.events import player
from engine.core.prompt import Effect, Prompt, Step
from engine.core.text import Plural, Text
from engine.shipfic.cards import verbs
from engine.shipfic.cards.who import ANYPONY
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import (
    asked,
    card_option,
    choose,
    confirm,
    read_seat,
    seat_option,
    told,
)
from engine.shipfic.rules.powers.hands import extra_draw, pluck
from engine.shipfic.rules.zones import drawing, piles
from engine.shipfic.state.hands import sorted_hand


def _others(act: Action, seat: int) -> list[int]:
    """In the order of their turns."""
    state = act.state
    others = (other for other in state.seated if other != seat)
    return sorted(others, key=lambda other: (other - seat) * state.direction % len(state.players))


def _pick_player(verb: verbs.Verb, act: Action, source: Source, seats: Sequence[int]) -> Effect[list[int]]:
    sizes = {seat: len(act.state.players[seat].hand) for seat in seats}
    options = [
        seat_option(s, Plural("Holds {count} card", "Holds {count} cards", n)) for s, n in sizes.items()
    ]
    answer = yield from choose(act, source, "player", told(verb), options, must=verb.must)
    return [read_seat(option) for option in answer]


def rob(verb: verbs.Rob, act: Action, source: Source) -> Effect[None]:
    state, thief = act.state, source.seat
    holders = [seat for seat in _others(act, thief) if state.players[seat].hand]
    for victim in (yield from _pick_player(verb, act, source, holders)):
        act.log.seal()
        if not verb.look:
            act.say("steal", thief, others=[victim])
            state.players[thief].hand.append(pluck(act, victim, thief))
            return
        hand = sorted_hand(state, victim)
        piles.show(state, hand, thief)
        act.say("look", thief, others=[victim])
        act.whisper("looked", thief, cards=hand, others=[victim])
        options = [card_option(act.cards[card]) for card in hand] if verb.take else []
        text = Text("take which of {who}'s cards?", who=player(victim))
        for card in (yield from choose(act, source, "rob", text, options, must=True)):
            act.say("steal", thief, others=[victim])
            state.players[thief].hand.append(pluck(act, victim, thief, card))
            piles.show(state, state.players[victim].hand, thief)


def barter(verb: verbs.Barter, act: Action, source: Source) -> Effect[None]:
    """Both pick before either card moves."""
    state, seat = act.state, source.seat
    for other in (yield from _pick_player(verb, act, source, _others(act, seat))):
        act.log.seal()
        pairs, picks = ((seat, other), (other, seat)), []
        for taker, giver in pairs:
            piles.show(state, state.players[giver].hand, taker)
            act.say("look", taker, others=[giver])
        for taker, giver in pairs:
            options = [card_option(act.cards[card]) for card in sorted_hand(state, giver)]
            text = Text("take which of {who}'s cards?", who=player(giver))
            answer = yield from choose(act, source._replace(seat=taker), "rob", text, options, must=True)
            picks += [(taker, giver, card) for card in answer]
        for taker, giver, card in picks:
            act.say("steal", taker, others=[giver])
            state.players[taker].hand.append(pluck(act, giver, taker, card))


def in_turn(verb: verbs.InTurn, act: Action, source: Source) -> Effect[None]:
    for seat in [source.seat] * (not verb.others) + _others(act, source.seat):
        if seat != act.seat:
            act.log.seal()  # Whether they are asked can show what they hold.
        yield from act.run(verb.then, source._replace(seat=seat))


def losable(verb: verbs.Deal, act: Action, seat: int) -> list[str]:
    """The cards in a hand that the verb could discard."""
    cards = (act.cards[card] for card in sorted_hand(act.state, seat))
    of_pile = (card for card in cards if verb.pile in (None, card.pile))
    return [card.id for card in of_pile if verb.who == ANYPONY or verb.who.fits(card.look)]


def deal(verb: verbs.Deal, act: Action, source: Source) -> Effect[None]:
    others, you = _others(act, source.seat), [source.seat]
    seats = {"you": you, "all": you + others, "next": others[:1]}.get(verb.players, others)
    if verb.who != ANYPONY and verb.how != "draw" and set(seats) - {act.seat}:
        act.log.seal()  # Who is asked shows who holds such a Pony.
    seats = [seat for seat in seats if verb.how == "draw" or losable(verb, act, seat)]
    if verb.players == "chosen":
        seats = yield from _pick_player(verb, act, source, seats)
    elif not (seats and (yield from confirm(act, source, "deal", asked(verb), must=verb.must))):
        return
    title, cards = act.title(source.card), verb.cards()
    for seat in seats:
        hand = losable(verb, act, seat)
        if verb.how == "discard":
            text = Text("{card}: discard {cards}.", card=title, cards=cards)
            yield from drawing.discard_some(act, seat, verb.count, text, hand)
        elif verb.how == "discard-all":
            drawing.discard_hand(act, seat)
        elif verb.how == "discard-at-random":
            act.log.seal()
            lost = act.state.chance.sample(hand, min(verb.count, len(hand)))
            drawing.discard_cards(act, "discard.hand", seat, lost)
        elif options := drawing.mixtures(act, seat, verb.count):
            text = Text("{card}: draw {cards}.", card=title, cards=cards)
            (mixture,) = yield Prompt("draw", seat, Step(text, options), drawing.TO_DRAW)
            yield from drawing.draw_mixture(act, seat, mixture)
            yield from extra_draw(act, seat, mixture)


def score(verb: verbs.Score, act: Action, source: Source) -> Effect[None]:
    state = act.state
    points = min(int(verb.points), state.score(source.seat)) if verb.loss else int(verb.points)
    if points > 0 and (yield from confirm(act, source, "score", asked(verb), must=verb.must)):
        state.players[source.seat].bonus += -points if verb.loss else points
        act.say("points.lost" if verb.loss else "points.gained", source.seat, amounts={"points": points})


def turn_order(verb: verbs.TurnOrder, act: Action, source: Source) -> Effect[None]:
    state, others = act.state, _others(act, source.seat)
    missing = {"skip-own": [source.seat], "skip-next": others[:1]}.get(verb.how, [])
    if verb.how == "skip-chosen":
        missing = yield from _pick_player(verb, act, source, others)
    elif not (yield from confirm(act, source, "turn-order", asked(verb), must=verb.must)):
        return
    if verb.how == "reverse":
        state.direction = -state.direction
        act.say("turns.reversed", source.seat, terms=["left" if state.direction > 0 else "right"])
    elif verb.how == "again":
        state.extra_turns += 1
        act.say("turns.extra")
    for seat in missing:
        state.missing_turns += (seat,)
        act.say("turns.missed", seat)
