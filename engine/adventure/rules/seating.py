"""Players who come and go. A Character waits, with its deck, for whoever takes the seat next."""

from engine.adventure.cards.currencies import CUBES, TOKENS, words
from engine.adventure.rules.action import Action
from engine.adventure.rules.challenges.clouds import defeat
from engine.adventure.rules.turn import pass_on
from engine.core.events import player as name


def join(act: Action, seat: int) -> None:
    act.board.players[seat].seated = True
    act.say("join", f"joins as {act.board.character(seat).title}.", seat)


def leave(act: Action, seat: int) -> None:
    """The Hurdles ask for as much as before, so the leaver's cubes and tokens stay with the team."""
    state, board, player = act.state, act.board, act.board.players[seat]
    player.seated = False
    state.drop_orders(seat)
    act.say("leave", "leaves the game.", seat)
    if not board.seated:
        raise defeat("nobody is left at the table")
    if kept := player.holding((*CUBES, *TOKENS)):
        heir = board.around(seat)[0]
        player.add(kept, -1)
        board.players[heir].add(kept)
        act.log.tell("gain", f"{name(heir)} looks after their {words(kept)}.", heir)
    if seat == state.active:
        pass_on(act)
