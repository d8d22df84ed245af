"""The Lasso, the Mini-Cassettes, the Dinobots and the Space Bridge."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine.adventure.cards.verbs import TOKEN_COPIES
from engine.adventure.rules import ask, locations, piles
from engine.adventure.rules.action import Action
from engine.core.prompt import SKIP, Effect, Option, Step
from engine.core.text import Text, Words


def _share_out(key: str, question: Words, options: Sequence[Option], given: int = 0, last: int = 0) -> Step:
    """A step for each token. Their order makes no difference."""
    more = given + 1 < TOKEN_COPIES
    steps = [
        replace(
            option,
            detour=at < last,
            then=partial(_share_out, key, question, options, given + 1, at) if more else None,
        )
        for at, option in enumerate(options)
    ]
    return Step(
        Text("{question} ({number} of {total})", question=question, number=given + 1, total=TOKEN_COPIES),
        steps,
    )


def lasso(act: Action) -> Effect[None]:
    board, me = act.board, act.me
    options = ask.card_options(act, board.on_sale, placed=True)
    if not options:
        return
    if me.lassoed:
        options.append(replace(SKIP, label=Text("Keep the one I have")))
    card = yield from act.ask("lasso", Text("Lasso which card?"), options, Text("throw the Lasso"))
    if card == SKIP.id:
        return
    if me.lassoed:
        board.row_discards += (me.lassoed,)
    piles.take_from_row(act, card)
    me.lassoed, board.ledger.lassoed = card, True
    act.say("lasso", cards=[card])


def cassettes(act: Action) -> Effect[None]:
    options = ask.site_options(act, list(act.board.sites)[1:])
    step = _share_out("cassettes", Text("Where does this Mini-Cassette go?"), options)
    act.me.cassettes = tuple(sorted((yield act.prompt("cassettes", step, Text("place the Mini-Cassettes")))))
    act.say("cassettes", cards=act.me.cassettes)


def dinobots(act: Action) -> Effect[None]:
    step = _share_out("dinobots", Text("Who gets this Dinobot?"), ask.seat_options(act))
    picks = yield act.prompt("dinobots", step, Text("share out the Dinobots"))
    for seat, player in enumerate(act.board.players):
        count = picks.count(str(seat))
        player.add({"dinobot": count - player.has("dinobot")})
        if count:
            act.say("dinobots", seat, amounts={"dinobots": count})


def bridge(act: Action) -> Effect[None]:
    state, board = act.state, act.board
    if not state.set_aside:
        act.tell("bridge.none")
        return
    if old := board.bridge:
        options = [Option("swap", Text("Swap it"), button=True), replace(SKIP, label=Text("Keep it"))]
        text = Text(
            "The Space Bridge leads to {location}. Swap it for another Location?",
            location=act.cards.title(old),
        )
        if (yield from act.ask("bridge", text, options, Text("aim the Space Bridge"))) == SKIP.id:
            return
    board.bridge, state.set_aside = state.set_aside[-1], state.set_aside[:-1]
    act.say("bridge.open", cards=[board.bridge])
    act.log.seal()
    if old:
        board.location_discards += (old,)
        yield from locations.arrive(act, locations.replace(act, old, board.bridge))
    else:
        board.sites[board.bridge] = ()
