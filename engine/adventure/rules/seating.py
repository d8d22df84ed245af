"""Players who come and go. A Character waits, with its deck, for whoever takes the seat next."""

from contextlib import suppress

from engine.adventure.cards.currencies import CUBES, TOKENS, as_facts
from engine.adventure.rules import turn
from engine.adventure.rules.action import Action
from engine.core.prompt import Effect


def join(act: Action, seat: int) -> None:
    """What the team has not spent of the Character's cubes and tokens comes back."""
    players, player = act.board.players, act.board.players[seat]
    player.seated = True
    act.say("join", seat, cards=[player.character])
    heir = player.lent[0][0] if player.lent else seat
    unspent = {currency: min(count, players[heir].has(currency)) for _, currency, count in player.lent}
    player.lent = ()
    if returned := {currency: count for currency, count in unspent.items() if count}:
        players[heir].add(returned, -1)
        player.add(returned)
        act.say("gain.returned", seat, others=[heir], amounts=as_facts(gained=returned))


def leave(act: Action, seat: int) -> None:
    """A turn that has begun ends as any other does, with its Cloud."""
    state, board, player = act.state, act.board, act.board.players[seat]
    state.drop_orders(seat)
    act.say("leave", seat, cards=[player.character])
    if board.seated == [seat]:
        player.seated = False
        raise act.game_over("over.abandoned")
    if seat == state.active and board.ledger.begun:
        _by_default(turn.end(act))
    elif seat == state.active:
        turn.pass_on(act)
    player.seated = False
    _lend(act, seat)


def _by_default(effect: Effect[None]) -> None:
    """Nothing can be asked while seats change."""
    with suppress(StopIteration):
        prompt = next(effect)
        while True:
            prompt = effect.send(prompt.default())


def _lend(act: Action, seat: int) -> None:
    """The Hurdles ask for as much as before, so the leaver's cubes and tokens stay with the team."""
    board, player = act.board, act.board.players[seat]
    heir, kept = board.around(seat)[0], player.holding((*CUBES, *TOKENS))
    own = dict(kept)
    for other in board.players:
        if other.lent and other.lent[0][0] == seat:  # What they looked after passes on too.
            other.lent = tuple((heir, each, min(count, own.get(each, 0))) for _, each, count in other.lent)
            own |= {each: own.get(each, 0) - count for _, each, count in other.lent}
    player.lent = tuple((heir, currency, count) for currency, count in own.items() if count)
    if kept:
        player.add(kept, -1)
        board.players[heir].add(kept)
        act.say("gain.inherited", heir, others=[seat], amounts=as_facts(gained=kept))
