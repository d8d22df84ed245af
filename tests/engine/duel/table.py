"""Positions for tests. Numbers are short: A-C01 is SD01A-C01, C01 is SD01-C01, and 2-C01 is BP02-C01."""

from engine.core.chance import Chance
from engine.core.match import Match
from engine.core.prompt import Option, Prompt, Step
from engine.duel.cards.card import Card
from engine.duel.cards.library import CardSet, library
from engine.duel.game import Duel
from engine.duel.rules.action import Action
from engine.duel.rules.effects.resolve import settle
from engine.duel.state.position import UNSEEN, Character, Plan, Scene, Side, State
from engine.duel.state.queries import inspo

ZECORA = "U07"
"""Costs 1, has 2 inspo and no ability, and no card names her."""


def full(short):
    if short[0].isdigit():
        return f"BP0{short}"
    return f"SD01{short}" if "-" in short else f"SD01-{short}"


def numbers(shorts):
    return [full(short) for short in shorts.split()]


def shorts(cards):
    return " ".join(card.removeprefix("SD01").removeprefix("BP0").removeprefix("-") for card in cards)


def character(short):
    """It ends in * for a Treat, ~ if it is tapped, and > if it has moved this turn."""
    cards = numbers(short.rstrip("*~>").replace("+", " "))
    return Character(*cards, treat="*" in short, tapped="~" in short, moved=">" in short)


def plans(side):
    return " ".join(shorts([plan.card]) if plan else "." for plan in side.plans)


def side(lines="", hand="", retired="", top="C01 C02 C03", under=10, scenes=8, scene="ER12", **more):
    """`lines` is like "C01 . C02+SPR07". The deck is `top`, then `under` Zecoras.

    `scene` names every scene, or each in turn. `story` is a starter's letter, or a booster's stage I.
    """
    deck = [full(ZECORA)] * under + numbers(top)[::-1]
    placed = [None if x == "." else character(x) for x in lines.split()]
    covered = [
        None if plan == "." else Plan(full(plan)) for plan in more.pop("plans", "C04 C04 C04 C04").split()
    ]
    tapped, down, story = more.pop("tapped", 0), more.pop("down", 0), more.pop("story", "A")
    stem, first = (story[:3], int(story[3:])) if story[0].isdigit() else (f"{story}-C", 6)
    scene_deck = more.pop("scene_deck", 0)
    scene_deck = numbers(scene_deck)[::-1] if isinstance(scene_deck, str) else numbers(scene) * scene_deck
    laid = numbers(scene) if " " in scene else numbers(scene) * scenes
    return Side(
        hero=full("RR01"),
        stories=tuple(full(f"{stem}{first + n:02}") for n in range(4)),
        deck=deck,
        known=[UNSEEN] * len(deck),
        scene_deck=scene_deck,
        scenes_known=[UNSEEN] * len(scene_deck),
        hand=numbers(hand),
        retired=numbers(retired),
        plans=covered,
        lines=[*placed, None, None, None][:3],
        scenes=[Scene(card, at >= len(laid) - tapped, at < down) for at, card in enumerate(laid)],
        **more,
    )


def invented(number, kind="event", **fields):
    """A card for a rule that no real card uses."""
    return Card.model_validate({"number": full(number), "title": number, "kind": kind, **fields})


class Paused(Duel):
    """Stops as soon as `until` holds between two actions. `first_do` is done to begin with."""

    def __init__(self, until, first_do):
        self.until, self.first_do = until, first_do

    def act(self, state, log):
        if first_do := self.first_do:
            self.first_do = None
            first_do(action := Action(state, log))
            yield from settle(action)
            return
        if self.until(state):
            yield Prompt("paused", state.active, Step("", [Option("paused", "")], confirm=True))
        yield from super().act(state, log)


class Table:
    """Seat 0 is the first player, and unless told otherwise is in the main phase of their second turn."""

    def __init__(
        self, mine=None, theirs=None, *, turn=3, cards=(), until=lambda state: False, first_do=None, **more
    ):
        state = State(
            chance=Chance(1),
            cards=CardSet([*library().values(), *cards]) if cards else library(),
            sides=(mine or side(), theirs or side()),
            first=0,
            turn=turn,
            active=(turn - 1) % 2,
            **{"phase": "main", **more},
        )
        self.match = Match(Paused(until, first_do), state)
        self.events = list(self.match.opening)

    @property
    def mine(self):
        return self.match.state.sides[0]

    @property
    def theirs(self):
        return self.match.state.sides[1]

    @property
    def asked(self):
        return self.match.prompt and (self.match.prompt.key, self.match.prompt.seat)

    @property
    def offered(self):
        return [option.id for option in self.match.prompt.step.options]

    def say(self, *ids):
        self.events += self.match.answer(self.match.prompt.seat, ids)
        return self

    def play(self, card, line=None):
        return self.say(full(card), *([f"line-{line}"] if line else []))

    def end(self):
        return self.say("end")

    def inspo(self, seat=0):
        return inspo(self.match.state)[seat]

    def lines(self, seat=0):
        lines = self.match.state.sides[seat].lines
        return " ".join(shorts(each.cards).replace(" ", "+") if each else "." for each in lines)

    def told(self, *kinds):
        return [event.text for event in self.events if event.kind in kinds]


def contact(mine, theirs, *, turn=3, **more):
    """From the start of a contact phase to its end."""
    return Table(mine, theirs, turn=turn, phase="contact", until=lambda state: state.phase == "end", **more)
