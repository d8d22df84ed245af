"""Powers over hands, decks and discard piles."""

from engine.core.events import player
from engine.core.prompt import Effect, Option
from engine.core.text import Plural, Text
from engine.shipfic.cards import verbs
from engine.shipfic.cards.base import Pile
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.plays import LovePoison
from engine.shipfic.cards.standing import ExtraDraw
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import DONE, asked, card_option, choose, confirm, told
from engine.shipfic.rules.zones import drawing, grid, piles
from engine.shipfic.state.hands import sorted_hand
from engine.shipfic.state.position import HAND_PILES

_DECKS = {"pony": Text("Pony deck"), "ship": Text("Ship deck")}
_SIDES = {"left": Text("Left"), "right": Text("Right")}


def draw(verb: verbs.Draw, act: Action, source: Source) -> Effect[None]:
    count = verb.after_winning if verb.after_winning and act.goals_won else verb.count
    options = drawing.mixtures(act, source.seat, count, verb.pile)
    for option in options:
        option.default = option.default and verb.must
    text = Plural("draw {count} card.", "draw {count} cards.", count)
    if verb.then_discard:
        text = Plural(
            "draw {count} card, then discard {lost}.",
            "draw {count} cards, then discard {lost}.",
            count,
            lost=verb.then_discard,
        )
    for mixture in (yield from choose(act, source, "draw", text, options, must=verb.must)):
        yield from drawing.draw_mixture(act, source.seat, mixture)
        yield from extra_draw(act, source.seat, mixture)
        if verb.then_discard:
            hand = sorted_hand(act.state, source.seat)
            text = Plural("Discard {count} card.", "Discard {count} cards.", verb.then_discard)
            yield from drawing.discard_some(act, source.seat, verb.then_discard, text, hand)


def extra_draw(act: Action, seat: int, mixture: str) -> Effect[None]:
    """For a player who has just drawn by a power, and has won the right to one more."""
    for goal in act.state.players[seat].rewards:
        if any(isinstance(rule, ExtraDraw) for rule in act.cards[goal].standing):
            decks = [
                pile for pile, count in zip(HAND_PILES, drawing.read_mixture(mixture), strict=True) if count
            ]
            options = drawing.mixtures(act, seat, 1, decks[0] if len(decks) == 1 else None)
            for option in options:
                option.default = False
            text = Text("draw one more, then discard a card.")
            for more in (yield from choose(act, Source(goal, seat), "draw", text, options, must=False)):
                yield from drawing.draw_mixture(act, seat, more)
                yield from drawing.discard_some(
                    act, seat, 1, Text("Discard a card."), sorted_hand(act.state, seat)
                )


def mill(verb: verbs.Mill, act: Action, source: Source) -> Effect[None]:
    if card := (yield from drawing.top_card(act, source.seat, "pony")):
        act.say("discard.top", cards=[card])
        piles.discard(act, card)
        piles.trigger_discarded(act, card, source.seat)


def _sought(verb: verbs.Search, card: Card) -> bool:
    if verb.ship:
        return card.type == "ship" and (verb.ship == "any" or card.play(LovePoison) is not None)
    return not verb.who or (card.pile == "pony" and verb.who.fits(card.look))


def search(verb: verbs.Search, act: Action, source: Source) -> Effect[None]:
    state, cards = act.state, act.cards
    deck, found = state.decks["ship" if verb.ship else "pony"], []
    if verb.deck:
        # Asked before looking, or the question would tell the table whether the deck holds one.
        if not (yield from confirm(act, source, "search-deck", asked(verb), must=verb.must)):
            return
        act.log.seal()
        found = sorted(
            (card for card in deck if _sought(verb, cards[card])), key=lambda card: cards[card].title
        )
        piles.show(state, found, source.seat)
    if verb.discards_too or not verb.deck:
        discards = (card for pile in HAND_PILES for card in reversed(state.discards[pile]))
        found += [card for card in discards if _sought(verb, cards[card])]
    options, text = [card_option(cards[card]) for card in found], told(verb)
    taken = yield from choose(act, source, "search", text, options, must=verb.must, most=verb.count)
    for card in taken:
        (deck if card in deck else state.discards[cards[card].pile]).remove(card)
        piles.give(act, source.seat, card)
    if not verb.keep:
        state.ledger.borrowed += taken
    if verb.deck:
        piles.shuffle(state, deck)
        act.say("search.ships" if verb.ship else "search.deck", cards=taken)
    elif taken:
        act.say("search.discards", amounts={"cards": len(taken)})
        act.whisper("took.discards", source.seat, cards=taken)


def peek(verb: verbs.Peek, act: Action, source: Source) -> Effect[None]:
    state = act.state
    decks: dict[str, Pile] = {pile: pile for pile in HAND_PILES if state.decks[pile]}
    options = [Option(pile, _DECKS[pile], button=True) for pile in decks]
    for name in (yield from choose(act, source, "peek", told(verb), options, must=verb.must)):
        deck = state.decks[decks[name]]
        rest = deck[: -verb.count - 1 : -1]
        for card in rest:
            state.seen[card] = 1 << source.seat
        act.log.seal()
        act.say("peek", terms=[name])
        depth = 0
        while len(rest) > 1:
            text = (
                Text("which card goes next? Done keeps the rest in this order.")
                if depth
                else Text("which card goes on top? Done keeps the rest in this order.")
            )
            options = [*(card_option(act.cards[card]) for card in rest), DONE]
            (card,) = yield from choose(act, source, "reorder", text, options, must=True)
            if card == DONE.id:
                break
            rest.remove(card)
            deck.remove(card)
            deck.insert(len(deck) - depth, card)
            depth += 1
        act.whisper("peeked", source.seat, cards=deck[: -verb.count - 1 : -1], terms=[name])


def pluck(act: Action, victim: int, thief: int, card: str | None = None) -> str:
    """A card leaves a hand, at random unless given, and only these two players know which."""
    state, hand = act.state, act.state.players[victim].hand
    card, both = card or state.chance.pick(hand), 1 << victim | 1 << thief
    for held in hand:
        if known := state.seen.pop(held, 0) & both:
            state.seen[held] = known
    hand.remove(card)
    state.seen[card] = both
    act.whisper("lost", victim, cards=[card], others=[thief])
    act.whisper("took.stolen", thief, cards=[card], others=[victim])
    return card


def steal(verb: verbs.Steal, act: Action, source: Source) -> Effect[None]:
    players, victim = act.state.players, act.state.neighbour(source.seat, 1 if verb.side == "left" else -1)
    text = Text("steal a random card from {who}?", who=player(victim))
    possible = victim != source.seat and players[victim].hand
    if possible and (yield from confirm(act, source, "steal", text, must=verb.must)):
        act.say("steal", others=[victim])
        players[source.seat].hand.append(pluck(act, victim, source.seat))


def every_hand(verb: verbs.Hands, act: Action, source: Source) -> Effect[None]:
    state, players = act.state, act.state.players
    order = sorted(state.seated, key=lambda seat: (seat - source.seat) % len(players))
    if verb.how == "rotate":
        yield from _rotate(verb, act, source)
    elif not (yield from confirm(act, source, "hands", asked(verb), must=verb.must)):
        return
    elif verb.how == "pilfer" and len(order) > 1:
        act.tell("hands.pilfer")
        victims = {seat: state.neighbour(seat) for seat in order if players[state.neighbour(seat)].hand}
        for seat, card in [(seat, pluck(act, victim, seat)) for seat, victim in victims.items()]:
            players[seat].hand.append(card)
    elif verb.how == "shuffle":
        act.say("hands.shuffle")
        cards = [card for seat in order for card in players[seat].hand]
        piles.shuffle(state, cards)
        for i, seat in enumerate(order):
            players[seat].hand = cards[i :: len(order)]
        grid.record(act, "shuffles")
    elif verb.how == "redraw":
        sizes = {seat: len(players[seat].hand) for seat in order}
        for seat in order:
            drawing.discard_hand(act, seat)
        for seat, size in sizes.items():
            yield from drawing.draw(
                act, seat, size, Text("{card}: draw a new hand.", card=act.title(source.card))
            )
    act.log.seal()


def _rotate(verb: verbs.Hands, act: Action, source: Source) -> Effect[None]:
    state, steps = act.state, {"left": 1, "right": -1}
    options = [
        Option(
            side, _SIDES[side], Text("Yours goes to {who}", who=player(state.neighbour(source.seat, step)))
        )
        for side, step in steps.items()
    ]
    text = Text("which way does everyone pass their hand?")
    for side in (yield from choose(act, source, "rotate", text, options, must=verb.must)):
        hands = {seat: state.players[seat].hand for seat in state.seated}
        for seat, hand in hands.items():
            piles.show(state, hand, seat)
            state.players[state.neighbour(seat, steps[side])].hand = hand
        act.say("hands.rotate", terms=[side])
        grid.record(act, "right-passes", side == "right")


def turn_piles(verb: verbs.TurnPiles, act: Action, source: Source) -> None:
    state = act.state
    for pile in HAND_PILES:
        if state.discards[pile]:
            old_deck, state.decks[pile], state.discards[pile] = state.decks[pile], state.discards[pile], []
            piles.shuffle(state, state.decks[pile])
            act.tell("piles", terms=[pile])
            act.log.seal()
            for card in old_deck:
                piles.discard(act, card)


def retrieve(verb: verbs.Retrieve, act: Action, source: Source) -> Effect[None]:
    discards = act.state.discards["pony"]
    if source.card in discards and (yield from confirm(act, source, "retrieve", asked(verb), must=verb.must)):
        discards.remove(source.card)
        act.say("retrieve", source.seat, cards=[source.card])
        piles.give(act, source.seat, source.card)
