"""The end of a duel between two starters, played a step at a time."""

from typing import NamedTuple

from bot.games.kit import Lesson, Tutorial
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.prompt import Answer
from engine.core.text import Text, Words
from engine.duel.game import DUEL
from engine.duel.rules.dealing import DECKS
from engine.duel.rules.menu import END
from engine.duel.state.position import UNSEEN, Character, Plan, Side, State
from engine.duel.state.view import View

_SPIKE, _BIG_SPIKE, _TWILIGHT, _BIG_TWILIGHT = "SD01A-C04", "SD01A-C03", "SD01A-C02", "SD01A-U02"
_LIBRARY, _OWL = "SD01A-SPR02", "SD01A-SR02"
_WINONA, _APPLE_BLOOM, _BIG_MAC = "SD01D-C05", "SD01D-C03", "SD01D-C04"


class _Move(NamedTuple):
    answers: list[Answer]
    text: Words = ""
    """The rival's moves have none."""


_SCRIPT = (
    _Move(
        [(_SPIKE, "line-1")],
        Text(
            "**1. Open lines win.** Your portrait is racing to stage **IV**. A character with nobody "
            "opposite has an **open line**, and gets you a step nearer each turn.\nPut **Spike** on line 1."
        ),
    ),
    _Move(
        [(_TWILIGHT, "line-2")],
        Text(
            "**2. Block theirs.** Winona has an open line too. The star is **inspo**, and the higher one "
            "wins. The blue disc is a cost, paid with your **scenes**: you have 2 left.\n"
            "Put **Twilight** opposite her."
        ),
    ),
    _Move(
        [(END,)],
        Text(
            "**3. Contact.** Your characters act as your turn ends. Twilight will **retire** Winona. Spike "
            "will **intervene**, to clear the **?** from your track: a rival's **plan**.\nPress **End turn**."
        ),
    ),
    _Move([(_WINONA, "line-1")]),
    _Move([(_APPLE_BLOOM, "line-2")]),
    _Move([(END,)]),
    _Move(
        [("boost-2",)],
        Text(
            "**4. Boost.** Spike tied on line 1, so both retired. Now Twilight's 4 faces a 5! Each scene "
            "that you turn face down gives her +1. It still pays, but boosts no more.\nBoost by **+2**."
        ),
    ),
    _Move(
        [(_LIBRARY,)],
        Text(
            "**5. Events.** Each turn brings a card and a scene, and all your scenes can pay again. A pink "
            "card is an **event**, which happens once.\nPlay **Search the Library**."
        ),
    ),
    _Move(
        [(_SPIKE, "line-1"), (_SPIKE, "line-3")],
        Text(
            "**6. Find the win.** With no plan in the way, each open line **promotes** you one stage. You "
            "need two, and Twilight has one. Dim cards cost too much.\nGet a **second open line**."
        ),
    ),
    _Move(
        [(END,)],
        Text(
            "**7. Finish your story.** Each stage gives a small reward as you arrive, and stage IV wins."
            "\nPress **End turn**."
        ),
    ),
)
_FAREWELL = Text(
    "**You won!** A whole duel takes eight open lines: four plans, then four stages. Green cards are "
    "**items**, for a character to wear. **Appear** happens as a character enters, and **Farewell** as it "
    "retires.\n`/play game:duel` opens a table, and `/inspect` explains any card or word."
)


def _lay_out(side: Side, hand: list[str], top: list[str], plan: str, stage: int) -> None:
    """Three scenes, and one plan, on stage III. `top` is in the order drawn."""
    for card in (*hand, *top, plan):
        side.deck.remove(card)
    side.deck += top[::-1]
    side.hand, side.plans[2], side.stage = hand, Plan(plan), stage
    side.known = [UNSEEN] * len(side.deck)
    for _ in range(3):
        side.gain_scene()


class DuelTutorial(Tutorial[State, View]):
    def start(self) -> Match[State, View]:
        state = DUEL.deal(Setup(2, 0, {DECKS: ["twilight-sparkle", "applejack"]}))
        learner, rival = state.sides
        _lay_out(learner, [_SPIKE, _TWILIGHT, _LIBRARY], [_BIG_TWILIGHT, _SPIKE, _BIG_SPIKE], _OWL, 2)
        rival.deck.remove(_WINONA)
        rival.lines[1] = Character(_WINONA)
        _lay_out(rival, [_WINONA, _APPLE_BLOOM], [], _BIG_MAC, 1)
        state.first, state.active, state.turn, state.phase = 0, 0, 3, "main"
        return Match(DUEL, state)

    def lesson(self, match: Match[State, View]) -> Lesson:
        if match.revision >= len(_SCRIPT):
            return Lesson(_FAREWELL, last=True)
        answers, text = _SCRIPT[match.revision]
        return Lesson(text or Text("Your rival is playing."), answers)

    def opponent(self, match: Match[State, View]) -> Answer:
        return _SCRIPT[match.revision].answers[0]
