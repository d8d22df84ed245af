"""A guided game of three turns, on the real engine."""

from typing import NamedTuple

from bot.games.kit import Lesson, Tutorial
from engine.core.match import Match
from engine.core.prompt import Answer
from engine.core.text import Text, Words
from engine.shipfic.cards.library import CORE, DEFAULT_START
from engine.shipfic.game import SHIPFIC
from engine.shipfic.rules import menu
from engine.shipfic.rules.dealing import chosen_packs
from engine.shipfic.scenario.position import lay_out
from engine.shipfic.scenario.schema import Scenario
from engine.shipfic.state.position import State
from engine.shipfic.state.view import View

_BON_BON, _CELESTIA = "core/bon-bon", "core/mortal-celestia"
_DICTATOR, _WIDOW = "core/heartless-dictator-rarity", "core/black-widow-rarity"
_BEACH, _DETENTION, _POISON, _SIGN = (
    "core/beach-episode",
    "core/detention",
    "core/shmoopy-boo",
    "core/its-a-sign",
)
_POSITION = Scenario(
    name="tutorial",
    target=4,
    goals=("Hot for Teacher", "Fabulosity", "Cargo Ship"),
    goal_deck=("Pomf!",),
    hand=(_BON_BON, _CELESTIA, _DICTATOR, "Octavia", _BEACH, _DETENTION, "Now Kiss!"),
    other_hand=(_WIDOW, "Braeburn", "Gilda", "Zecora", _SIGN, "Trading Up", "Rule 63"),
    deck=(_POISON,),
)


class _Move(NamedTuple):
    answer: Answer
    """Empty where any answer will do."""
    lesson: Words = ""
    """Empty for the opponent's moves."""


# Saved tutorials find their place here by counting moves, so the order is part of the save format.
_SCRIPT = (
    _Move(
        (_BON_BON, _BEACH, "1,0", DEFAULT_START),
        Text(
            "**1. Ship two Ponies.** The story starts with Twilight, alone on the grid. To add a Pony, you "
            "join her to somepony already there, with a **Ship** card.\nTap **Bon Bon** and **Beach "
            "Episode**, then the spot. Every place has a name, which is printed on the grid."
        ),
    ),
    _Move(
        ("draw-0-1",),
        Text(
            "**2. Use a power.** Most Ponies do something as they arrive. Bon Bon lets you draw a card, from "
            "whichever deck you like.\nDraw **a Ship**."
        ),
    ),
    _Move(
        (_CELESTIA, _DETENTION, "0,1", DEFAULT_START),
        Text(
            "**3. Win a Goal.** Three Goals are open to all, and whoever makes one true takes its points. "
            "*Hot for Teacher* wants Twilight shipped with Celestia, and you may play any number of cards in "
            "a turn.\nPlay **Mortal Celestia** with **Detention**. The last choice says what it will win."
        ),
    ),
    _Move(
        (_DICTATOR, menu.REPLACE, _BON_BON),
        Text(
            "**4. Replace.** That's 2 points! Some Ponies need no Ship: they push another Pony out and take "
            "over her Ships. *Fabulosity* wants two Rarities together, so get the first one down.\nPick "
            "**Heartless Dictator Rarity**, and replace **Bon Bon**."
        ),
    ),
    _Move(
        (menu.END,),
        Text(
            "**5. End your turn.** Nothing else in your hand helps for now. You finish each turn by drawing "
            "back up to seven cards.\nPress **End turn** for the usual mixture of Ponies and Ships."
        ),
    ),
    _Move(
        (),
        Text(
            "**Refill.** Choose how many new cards are Ponies and how many are Ships, before you see "
            "any.\nAbout **four Ponies and three Ships** is a good hand."
        ),
    ),
    _Move((_WIDOW, _SIGN, "-1,0", DEFAULT_START)),
    _Move(("skip",)),
    _Move((menu.END,)),
    _Move(("draw-1-1",)),
    _Move(
        (_POISON, menu.POISON, _WIDOW, "2,0", _DICTATOR),
        Text(
            "**6. Love Poison.** The number on the grid is your rival's play: the second Rarity, on the "
            "wrong side of Twilight. The Ship that you drew is a **Love Poison**, which carries a grid Pony "
            "to a new partner.\nPick **Shmoopy Boo!** and move **Black Widow Rarity**."
        ),
    ),
)
_FAREWELL = Text(
    "**You won!** A real game goes to 11 points, or fewer at a big table. Two more things: a Ship can also "
    "slide in between two neighbours, and any Pony who is cut off from Twilight is discarded.\n`/play` opens "
    "a table, with computers if nobody is about. `/inspect` explains any card, and `/ship` makes a whole "
    "play in one command."
)


class ShipficTutorial(Tutorial[State, View]):
    def start(self) -> Match[State, View]:
        return Match(SHIPFIC, lay_out(_POSITION, chosen_packs([CORE])))

    def lesson(self, match: Match[State, View]) -> Lesson:
        if match.revision >= len(_SCRIPT):
            return Lesson(_FAREWELL, last=True)
        answer, text = _SCRIPT[match.revision]
        return Lesson(text or Text("Your rival is playing."), [answer] if answer else [])

    def opponent(self, match: Match[State, View]) -> Answer:
        return _SCRIPT[match.revision].answer
