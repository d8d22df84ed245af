"""Players who come and go. A Character waits, with its deck, for whoever takes the seat next."""

from engine.adventure.cards.currencies import CUBES, TOKENS, as_facts
from engine.adventure.rules.action import Action
from engine.adventure.rules.turn import pass_on


def join(act: Action, seat: int) -> None:
    act.board.players[seat].seated = True
    act.say("join", seat, cards=[act.board.players[seat].character])


def leave(act: Action, seat: int) -> None:
    """The Hurdles ask for as much as before, so the leaver's cubes and tokens stay with the team."""
    state, board, player = act.state, act.board, act.board.players[seat]
    player.seated = False
    state.drop_orders(seat)
    act.say("leave", seat, cards=[player.character])
    if not board.seated:
        raise act.game_over("over.abandoned")
    if kept := player.holding((*CUBES, *TOKENS)):
        heir = board.around(seat)[0]
        player.add(kept, -1)
        board.players[heir].add(kept)
        act.say("gain.inherited", heir, others=[seat], amounts=as_facts(gained=kept))
    if seat == state.active:
        pass_on(act)
