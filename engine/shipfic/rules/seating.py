"""Players who come and go in mid-game."""

from engine.shipfic.rules.action import Action
from engine.shipfic.rules.dealing import deal_hand
from engine.shipfic.rules.ending import win
from engine.shipfic.rules.goals.spaces import GOALS_IN_PLAY, take
from engine.shipfic.rules.turn import pass_turn
from engine.shipfic.rules.zones import piles
from engine.shipfic.state.position import HAND_PILES, PILES, Player, Slot, State
from engine.shipfic.state.variants import BRIDGE, MOST_SEATS, PRIVATE_GOALS, SOLITAIRE


def open_seats(state: State) -> list[int]:
    vacated = [seat for seat, player in enumerate(state.players) if not player.seated]
    fixed = BRIDGE in state.variants or SOLITAIRE in state.variants or len(state.players) >= MOST_SEATS
    return vacated if fixed else [*vacated, len(state.players)]


def join(act: Action, seat: int) -> None:
    """A vacated seat comes with its won Goals. The target stays as it was."""
    state = act.state
    if seat == len(state.players):
        state.players.append(Player())
        state.goals += (Slot(owner=seat),) * (GOALS_IN_PLAY if PRIVATE_GOALS in state.variants else 0)
    state.players[seat].seated = True
    for pile in HAND_PILES:
        piles.restock(act, pile)
    deal_hand(state, seat)
    act.say("join", seat)


def leave(act: Action, seat: int) -> None:
    """Their hidden cards are shuffled into the decks, unseen."""
    state, player = act.state, act.state.players[seat]
    goals = [take(act, space) for space, slot in enumerate(state.goals) if slot.card and slot.owner == seat]
    returned, player.hand, player.seated = player.hand + goals, [], False
    for pile in PILES:
        if cards := [card for card in returned if act.cards[card].pile == pile]:
            state.decks[pile] += cards
            piles.shuffle(state, state.decks[pile])
    state.drop_orders(seat)
    act.say("leave", seat)
    if not state.seated:
        raise act.game_over("over.nobody")
    if not state.rivals(state.seated[0]):
        win(act, "over.no-rival", state.seated[0])
    if seat == state.active:
        pass_turn(state)
