"""A guided solo game of two turns, on the real engine."""

from collections.abc import Iterable

from bot.games.kit import Lesson, Tutorial
from engine.adventure.game import ADVENTURE
from engine.adventure.state.board import without
from engine.adventure.state.position import State
from engine.adventure.state.view import View
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.text import Text

_HELP, _INFO, _MOVE = "equestria/helping-hoof", "equestria/good-idea", "equestria/trot-along"
_BAKERY, _WINONA = "equestria/sugarcube-corner", "equestria/winona"
_HAND = (_HELP, _HELP, _INFO, _INFO, _MOVE)
_SITES = (_BAKERY, "equestria/sweet-apple-acres", "equestria/canterlot")
_HURDLE, _CHAOS = "equestria/parasprites-for-breakfast", "collision-course/insecticons-in-the-orchard"

# Saved tutorials find their place here by counting moves, so the order is part of the save format.
_SCRIPT = (
    (
        "all",
        Text(
            "**1. Play your cards.** The Hurdle, top left, needs 3 Pink cubes, and you have 2. Your hand, at "
            "the bottom, gives the Help, Info and Move to find another."
        ),
    ),
    (
        f"go:{_BAKERY}",
        Text(
            "**2. Travel.** Each Location has three Tasks, and shows the cubes that they give. Sugarcube "
            "Corner has a Pink one, and is 1 Move away."
        ),
    ),
    (
        f"task:{_BAKERY}:0",
        Text(
            "**3. Do a Task.** Pay what is on the left, and gain what is on the right. Cubes keep, but Help, "
            "Info and Move vanish when your turn ends."
        ),
    ),
    (
        f"buy:{_WINONA}",
        Text(
            "**4. Buy a card.** Help buys from the Adventure Row, at the price in the heart. The card joins "
            "your discards, and comes round in a later hand."
        ),
    ),
    (
        "store",
        Text(
            "**5. Store Energon.** Starting at Autobot HQ gave you some. It completes one of your three "
            "Batteries, which keep, and power your Character."
        ),
    ),
    ("pink", Text("**6. Pick a Battery.** Black Energon fits any. Rainbow Dash flips with Pink and Blue.")),
    (
        "end",
        Text(
            "**7. End your turn.** You have the cubes, but an attempt also reveals **Chaos**, which asks for "
            "a little more. You have nothing to spare, so wait for a new hand."
        ),
    ),
    (
        "all",
        Text(
            "**8. Mind the Clouds.** One falls on the Hurdle each turn. At its limit a Setback strikes, and "
            "they go on the Final Challenge. If that fills, you lose."
        ),
    ),
    (
        "flip",
        Text(
            "**9. Flip.** Your Blue Energon completes the second Battery. Flipped, you gain Energon each "
            "turn, and all three Batteries unleash your best ability."
        ),
    ),
    (
        "attempt",
        Text(
            "**10. Attempt the Hurdle.** Now you have Help to spare for Chaos. If you cannot pay, you keep "
            "your cubes, and the Final Challenge takes a Cloud."
        ),
    ),
    ("2-help+3-pink_cube", Text("**11. Pay for Chaos.** This card takes a Green cube or 2 Help.")),
)
_FAREWELL = Text(
    "**Hurdle overcome!** Beat two more, then the Final Challenge, and the team wins. Teammates pool their "
    "cubes, so share out the colours.\n`/play` opens a table for one to four. `/inspect` explains any card."
)


def _less(pile: tuple[str, ...], cards: Iterable[str]) -> tuple[str, ...]:
    for card in cards:
        pile = without(pile, card)
    return pile


def _position() -> State:
    """A real deal, with the cards that the lessons name brought to the top."""
    state = ADVENTURE.deal(Setup(1, 1, {"characters": ["rainbow"], "final": ["queen-chrysalis"]}))
    board, me = state.board, state.board.players[0]
    me.hand, state.decks[0], me.supply = _HAND, _less(me.hand + state.decks[0], _HAND), {"pink_cube": 2}

    central, *dealt = board.sites
    rest = _less((*dealt, *state.locations, *state.set_aside), _SITES)
    board.sites = dict.fromkeys((central, *_SITES), ())
    state.locations, state.set_aside = rest[: len(state.locations)], rest[len(state.locations) :]

    others = _less(tuple(board.cards.hurdles), (_HURDLE, _CHAOS))
    state.hurdles = tuple(
        next(card for card in others if board.cards.hurdles[card].level == n) for n in (3, 2)
    )
    board.hurdle, state.chaos = _HURDLE, (*_less(others, state.hurdles), _CHAOS)

    if _WINONA not in board.row:
        first, *row = board.on_sale
        board.row, state.adventure = (_WINONA, *row), (first, *without(state.adventure, _WINONA))
    return state


class AdventureTutorial(Tutorial[State, View]):
    def start(self) -> Match[State, View]:
        return Match(ADVENTURE, _position())

    def lesson(self, match: Match[State, View]) -> Lesson:
        if match.revision >= len(_SCRIPT):
            return Lesson(_FAREWELL, last=True)
        answer, text = _SCRIPT[match.revision]
        return Lesson(text, [(answer,)])
