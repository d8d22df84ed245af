"""`/ship`: an ordinary play in one command."""

from bot.games.kit import Shortcut
from engine.core.prompt import Option, Prompt
from engine.core.text import Text
from engine.shipfic.rules.turn import PLAY
from engine.shipfic.state.view import View


def _pony_then_ship(view: View, prompt: Prompt, first: Option, second: Option) -> bool:
    piles = [view.cards[option.id].pile if option.id in view.hand else "" for option in (first, second)]
    return prompt.key == PLAY and piles == ["pony", "ship"]


SHIP = Shortcut(
    "ship",
    Text("Play a Pony and a Ship from your hand, in one go"),
    (
        ("pony", Text("A Pony in your hand")),
        ("ship", Text("A Ship in your hand")),
        ("spot", Text("Where she goes, and with whom")),
    ),
    _pony_then_ship,
)
