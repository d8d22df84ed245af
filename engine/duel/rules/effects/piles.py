"""The verbs that move cards among hands, decks and retirement."""

from engine.core.prompt import Effect, Option
from engine.core.text import Text, joined
from engine.duel.cards import verbs
from engine.duel.rules import ask
from engine.duel.rules.action import Action, Trigger
from engine.duel.state.position import REVEALED, SEEN, State, place
from engine.duel.state.queries import times


def draw(action: Action, trigger: Trigger, verb: verbs.Draw | verbs.Wager) -> None:
    seats = [trigger.seat]
    if isinstance(verb, verbs.Wager):
        count = verb.draw * any(action.state.cards[x].fits(verb.who) for x in action.reveal(trigger.seat, 1))
    else:
        count = verb.count * times(action.state, trigger.seat, verb.per, trigger.source)
        seats += [1 - trigger.seat] * verb.both
    if count:
        action.draw(count, *seats)
        for seat in seats:
            action.credit("effect.draw", trigger._replace(seat=seat), amounts={"cards": count})


def shed(action: Action, trigger: Trigger, verb: verbs.Shed) -> Effect[None]:
    state, seat = action.state, trigger.seat
    side, rival = state.sides[seat], state.sides[1 - seat]
    match verb.verb:
        case "discard":
            yield from ask.discard(action, seat, verb.count, trigger.card.title, trigger.card)
        case "tuck":
            for _ in side.hand[: verb.count]:
                card = yield from ask.choose_from_hand(
                    state, trigger, Text("Put which card under your deck?")
                )
                action.hide_from_hand(seat, card)
                side.deck.insert(0, card)
                side.known.insert(0, SEEN)
                action.credit("effect.tuck", trigger)
        case "mill":
            action.log.seal()
            _retire_top(action, trigger, verb.count)
        case "snatch" if rival.hand:
            cards = state.chance.sample(sorted(rival.hand), min(verb.count, len(rival.hand)))
            for card in cards:
                action.take_from_hand(1 - seat, card)
            rival.retired += cards
            action.credit("effect.snatch", trigger, cards=cards, others=[1 - seat])


def _retire_top(action: Action, trigger: Trigger, count: int) -> None:
    side = action.state.sides[trigger.seat]
    if cards := side.deck[-count:][::-1]:
        del side.deck[-count:], side.known[-count:]
        side.retired += cards
        action.credit("effect.retire-from-deck", trigger, cards=cards)


def recoverable(state: State, seat: int, verb: verbs.Recover) -> list[str]:
    side = state.sides[seat]
    room = verb.verb == "recover" or side.empty_lines()
    return [card for card in side.retired if room and state.cards[card].fits(verb.who)]


def recover(action: Action, trigger: Trigger, verb: verbs.Recover) -> Effect[None]:
    state, seat = action.state, trigger.seat
    card = yield from ask.choose_card(
        state, trigger, ask.order_of(verb, trigger), recoverable(state, seat, verb)
    )
    if card and verb.verb == "recover":
        state.sides[seat].retired.remove(card)
        action.add_to_hand(seat, card)
        action.credit("effect.recover", trigger, cards=[card])
    elif card:
        line = yield from ask.choose_line(state, trigger, seat, ask.entering(action.title(card)))
        state.sides[seat].retired.remove(card)
        action.credit("effect.recruit", trigger, cards=[card], places=[place(seat, line)])
        action.enter(seat, line, card)


def search(action: Action, trigger: Trigger, verb: verbs.Search) -> Effect[None]:
    state, seat, side = action.state, trigger.seat, action.state.sides[trigger.seat]
    shown = action.reveal(seat, verb.count)
    for done, who in enumerate(verb.take):
        room = not verb.enters or side.empty_lines()
        fitting = [card for card in shown if room and state.cards[card].fits(who)]
        if len(fitting) <= verb.take[done:].count(who):
            fitting = fitting[:1]  # All of them will be taken, so their order is not asked.
        card = yield from ask.choose_card(state, trigger, Text("Take which card?"), fitting)
        if not card:
            continue
        at = -1 - shown.index(card)
        if verb.enters:
            text = ask.entering(action.title(card))
            line = yield from ask.choose_line(state, trigger, seat, text)
            del side.deck[at], side.known[at]
            action.credit("effect.enter", trigger, cards=[card], places=[place(seat, line)])
            action.enter(seat, line, card)
        else:
            action.take_from_deck(seat, at)
            action.credit("effect.take", trigger, cards=[card])
        shown.remove(card)
    if shown and verb.rest == "retire":
        _retire_top(action, trigger, len(shown))
    elif shown and verb.rest == "under":
        put_under(side.deck, side.known, len(shown))
        action.credit("effect.put-under", trigger, cards=shown)
    elif shown and verb.rest == "arrange":
        questions = [Text("Which card goes on top?"), *[Text("Which goes under that?")] * len(shown)]
        order = yield from ask.choose_several(trigger, "arrange", ask.ordering(state, shown, questions))
        side.deck[-len(shown) :] = order[::-1]
        action.credit("effect.arrange", trigger, cards=order)


def put_under(deck: list[str], known: list[int], count: int) -> None:
    """The top cards keep their order."""
    deck[:] = deck[-count:] + deck[:-count]
    known[:] = known[-count:] + known[:-count]


def peek(action: Action, trigger: Trigger, verb: verbs.Peek) -> Effect[None]:
    seat, side = trigger.seat, action.state.sides[trigger.seat]
    deck, known = (side.scene_deck, side.scenes_known) if verb.scenes else (side.deck, side.known)
    if not deck:
        return
    card, terms = action.state.cards[deck[-1]], ["scenes"] * verb.scenes
    action.log.seal()
    if verb.secret:
        known[-1] = REVEALED if known[-1] == REVEALED else SEEN
        action.whisper("seen.top", seat, cards=[card.number], terms=terms)
    else:
        known[-1] = REVEALED
        action.say("reveal", seat, cards=[card.number])
    if len(deck) == 1:
        return
    options = [
        Option("top", Text("Leave on top"), button=True),
        Option("bottom", Text("Put under"), button=True),
    ]
    text = joined(
        [
            Text("Your top card is {card}.", card=ask.card_label(action.state, card, ())),
            card.text if verb.secret else None,
        ]
    )
    if under := (yield from ask.choose(trigger, "peek", text, options)) == "bottom":
        put_under(deck, known, 1)
    if verb.secret:
        action.credit("effect.peek-under" if under else "effect.peek-top", trigger, terms=terms)
    else:
        cards = [card.number]
        action.credit(
            "effect.put-under" if under else "effect.leave-on-top", trigger, cards=cards, terms=terms
        )
