"""What each verb does. "You" is always the active player."""

from collections.abc import Iterable
from dataclasses import replace

from engine.adventure.cards import verbs
from engine.adventure.cards.currencies import key_of, total, words
from engine.adventure.cards.library import slug
from engine.adventure.rules import ask, batteries, character_tokens, locations, piles
from engine.adventure.rules.action import Action
from engine.adventure.rules.challenges.clouds import clear_cloud, cloud_final
from engine.adventure.rules.gains import gain, lose
from engine.adventure.rules.payment.paying import Terms, pay
from engine.adventure.rules.payment.shares import Payers
from engine.adventure.state.board import without
from engine.core.prompt import SKIP, Effect, Option
from engine.core.text import Text, Words


def resolve(act: Action, effects: Iterable[verbs.Verb], source: str) -> Effect[None]:
    outer, act.source = act.source, source
    for verb in effects:
        yield from _resolve(act, verb, source)
    act.source = outer


def _resolve(act: Action, verb: verbs.Verb, source: str) -> Effect[None]:
    board = act.board
    match verb:
        case verbs.Gain():
            for seat in (
                yield from _seats(act, verb.who, Text("Who gains {goods}?", goods=words(verb.goods)))
            ):
                yield from gain(act, seat, verb.goods)
        case verbs.Draw():
            for seat in (yield from _seats(act, verb.who, Text("Who draws?"))):
                if drawn := piles.draw(act, seat, verb.count):
                    act.say("draw", seat, cards=drawn)
        case verbs.Choose():
            offers = {key_of(amounts): amounts for amounts in verb.among}
            options = [Option(key, words(amounts), button=True) for key, amounts in offers.items()]
            picked = yield from act.ask(
                "choose", act.asking(Text("Gain which?")), options, Text("choose what to gain")
            )
            yield from gain(act, act.seat, offers[picked])
        case verbs.Discover():
            found = board.discover(verb.mark)
            act.say("discover", terms=[verb.mark], amounts={"found": found})
            if times := found // verb.every:
                yield from gain(act, act.seat, total([verb.goods] * times))
        case verbs.Discount():
            board.ledger.discounts += (verb.on,) * verb.amount
        case verbs.Bonus():
            if slug(board.character(act.seat).pony) == slug(verb.pony):
                yield from resolve(act, verb.effects, source)
        case verbs.Trade():
            terms = Terms("trade", act.asking(verbs.sentence(verb.text)), SKIP.label)
            if (yield from pay(act, Payers(act.seat), [verb.cost], act.cards.title(source), terms)):
                yield from resolve(act, verb.effects, source)
        case verbs.Discard():
            for seat in (yield from _seats(act, verb.who, Text("Who discards?"))):
                for _ in range(verb.count):
                    yield from _discard(act, seat)
        case verbs.Remove():
            yield from _remove(act, verb)
        case verbs.Travel():
            yield from _travel(act, verb)
        case verbs.Take():
            yield from _take(act, verb)
        case verbs.Clear():
            for _ in range(verb.count):
                yield from clear_cloud(act)
        case verbs.Flip():
            yield from _flip(act)
        case verbs.Charge():
            for seat in (yield from _seats(act, verb.who, Text("Who completes a Battery?"))):
                if empty := batteries.incomplete(board, seat):
                    colour = yield from batteries.pick_battery(act, seat, empty)
                    batteries.complete(board.players[seat], colour)
                    act.say("battery.free", seat, terms=[colour])
        case verbs.Lasso():
            yield from character_tokens.lasso(act)
        case verbs.Cassettes():
            yield from character_tokens.cassettes(act)
        case verbs.Dinobots():
            yield from character_tokens.dinobots(act)
        case verbs.Bridge():
            yield from character_tokens.bridge(act)
        case _:
            yield from _suffer(act, verb)


def _suffer(act: Action, verb: verbs.Verb) -> Effect[None]:
    """The verbs of Setbacks."""
    board = act.board
    match verb:
        case verbs.Clouds():
            cloud_final(
                act, verb.count * (len(board.location_discards) if verb.per_discarded_location else 1)
            )
        case verbs.Lose():
            for seat in (
                yield from _seats(act, verb.who, Text("Who loses {goods}?", goods=words(verb.goods)))
            ):
                yield from lose(act, seat, verb.goods)
        case verbs.Mill():
            piles.mill(act, verb.count)
        case verbs.Drain():
            for player in board.players:
                player.batteries = ()
        case verbs.Recall():
            away = [seat for seat in board.around(act.seat) if board.players[seat].at != board.central]
            for seat in away:
                yield from locations.move(act, seat, board.central)
        case _:
            raise TypeError(f"No rule resolves {verb!r}.")


def _seats(act: Action, who: verbs.Who, question: Words) -> Effect[list[int]]:
    if who == "friend":
        return [
            int(
                (
                    yield from act.ask(
                        "friend", act.asking(question), ask.seat_options(act), Text("choose a player")
                    )
                )
            )
        ]
    return [act.seat] if who == "you" else act.board.around(act.seat)


def _flip(act: Action) -> Effect[None]:
    if not act.board.character(act.seat).flipped:
        return
    options = [Option("flip", Text("Flip"), button=True), SKIP]
    question = act.asking(
        Text("Turn to your Starting Side?") if act.me.flipped else Text("Turn to your Flipped Side?")
    )
    if (yield from act.ask("flip", question, options, Text("decide on a flip"))) == "flip":
        batteries.flip(act)


def _discard(act: Action, seat: int) -> Effect[None]:
    playable = act.cards.playable
    # The default is the first: the cheapest card, and a Situation last.
    hand = sorted(act.board.players[seat].hand, key=lambda c: playable[c].cost if c in playable else 99)
    if hand:
        card = yield from act.ask(
            "discard", act.asking(Text("Discard a card.")), ask.card_options(act, hand), Text("discard"), seat
        )
        if card in playable:
            act.say("discard", seat, cards=[card])
        piles.discard(act, seat, [card])


def _remove(act: Action, verb: verbs.Remove) -> Effect[None]:
    me = act.me
    for _ in range(verb.count):
        options = ask.card_options(act, me.discards, "discards:")
        if verb.hand:
            held = ask.card_options(act, me.hand, "hand:")
            options += [replace(option, label=Text("{card} (in hand)", card=option.label)) for option in held]
        picked = yield from act.ask(
            "remove",
            Text("Remove a card from the game, so that your better cards come round sooner."),
            [*options, SKIP],
            Text("remove a card"),
        )
        if picked == SKIP.id:
            return
        pile, card = picked.split(":", 1)
        if pile == "hand":
            me.hand = without(me.hand, card)
        else:
            me.discards = without(me.discards, card)
        act.board.removed += (card,)
        act.say("remove", cards=[card])


def _travel(act: Action, verb: verbs.Travel) -> Effect[None]:
    (seat,) = yield from _seats(act, verb.who, Text("Move whose standee?"))
    elsewhere = (site for site in act.board.sites if site != act.board.players[seat].at)
    options = [
        *(replace(each, detail=ask.on_arrival(act, each.id)) for each in ask.site_options(act, elsewhere)),
        SKIP,
    ]
    site = yield from act.ask("travel", act.asking(Text("Move to where?")), options, Text("move a standee"))
    if site != SKIP.id:
        yield from locations.move(act, seat, site)


def _take(act: Action, verb: verbs.Take) -> Effect[None]:
    cheap = (card for card in act.board.on_sale if act.cards.playable[card].cost <= verb.most)
    options = [*ask.card_options(act, cheap, placed=True), SKIP]
    card = yield from act.ask("take", act.asking(Text("Take which card?")), options, Text("take a card"))
    if card != SKIP.id:
        piles.take_from_row(act, card)
        act.me.discards += (card,)
        act.say("take", cards=[card])
