"""What a player can settle in advance, so that their rivals need not wait."""

from engine.core.game import StandingOrder
from engine.core.prompt import Option
from engine.core.text import Text
from engine.shipfic.cards.plays import Interrupt
from engine.shipfic.state.position import State

INTERRUPT = "interrupt"
NEVER, NEXT_PONY, WINNING_PONY = "never", "next", "winning"
_WHEN = (
    Option(NEVER, Text("Never")),
    Option(NEXT_PONY, Text("The next Pony that a rival plays")),
    Option(WINNING_PONY, Text("A Pony that would win a Goal as it lands")),
)


def standing_orders(state: State, seat: int) -> list[StandingOrder]:
    hand = state.players[seat].hand if seat < len(state.players) else []
    held = [state.cards[card] for card in hand if state.cards[card].play(Interrupt)]
    return [StandingOrder(INTERRUPT, Text("{card} interrupts", card=card.title), _WHEN) for card in held[:1]]
