"""What one seat, or a spectator, may know. Plans are hidden from everybody, their owner too."""

from typing import NamedTuple

from engine.core.game import Outcome
from engine.duel.cards.card import Card
from engine.duel.cards.library import CardSet
from engine.duel.state.position import REVEALED, Phase, State
from engine.duel.state.queries import boosters, inspo, obstacle


class CharacterView(NamedTuple):
    card: Card
    inspo: int
    """With every modifier."""
    item: Card | None = None
    tapped: bool = False
    safe: bool = False
    boosts: int = 0
    """How many face-up scenes could boost it."""


class SceneView(NamedTuple):
    card: Card | None
    """None if it is face down."""
    tapped: bool


class SideView(NamedTuple):
    hero: Card
    stories: tuple[Card, ...]
    stage: int
    plans: tuple[bool, ...]
    lines: tuple[CharacterView | None, ...]
    scenes: tuple[SceneView, ...]
    hand: int
    deck: int
    scene_deck: int
    retired: tuple[Card, ...]
    removed: tuple[Card, ...] = ()
    resolving: tuple[Card, ...] = ()
    bounties: tuple[Card, ...] = ()
    revealed: tuple[Card, ...] = ()
    """The top of the deck, as far as everybody has seen it."""

    @property
    def untapped(self) -> int:
        return sum(not scene.tapped for scene in self.scenes)


class Held(NamedTuple):
    card: Card
    obstacle: str
    """Why it cannot be played. Empty outside its owner's main phase."""


class View(NamedTuple):
    seat: int | None
    sides: tuple[SideView, ...]
    first: int
    active: int
    turn: int
    phase: Phase
    cards: CardSet
    """Every card as it was defined at the deal, whether or not a deck holds it."""
    line: int | None = None
    """The line that the contact phase has reached."""
    contact_order: tuple[int, ...] = ()
    """Empty on a turn without contact."""
    hand: tuple[Held, ...] = ()
    outcome: Outcome | None = None


def view(state: State, seat: int | None) -> View:
    totals, hand = inspo(state), []
    if seat is not None:
        playing = seat == state.active and state.phase == "main" and not state.outcome
        cards = [state.cards[card] for card in sorted(state.sides[seat].hand)]
        cards.sort(key=lambda card: card.cost)
        hand = [Held(card, obstacle(state, seat, card) if playing else "") for card in cards]
    return View(
        seat=seat,
        sides=(_side(state, 0, totals[0]), _side(state, 1, totals[1])),
        first=state.first,
        active=state.active,
        turn=state.turn,
        phase=state.phase,
        cards=state.cards,
        line=state.contact_order[state.examined] if state.phase == "contact" else None,
        contact_order=state.contact_order if state.has_contact else (),
        hand=tuple(hand),
        outcome=state.outcome,
    )


def _side(state: State, seat: int, totals: list[int]) -> SideView:
    side, find = state.sides[seat], state.cards.__getitem__
    lines: list[CharacterView | None] = [None] * len(side.lines)
    for line, each in side.characters():
        item, boosts = find(each.item) if each.item else None, len(boosters(state, seat, each))
        lines[line] = CharacterView(find(each.card), totals[line], item, each.tapped, each.safe, boosts)
    hidden = len(side.deck)
    while hidden and side.known[hidden - 1] == REVEALED:
        hidden -= 1
    return SideView(
        hero=find(side.hero),
        stories=tuple(map(find, side.stories)),
        stage=side.stage,
        plans=tuple(map(bool, side.plans)),
        lines=tuple(lines),
        scenes=tuple([SceneView(None if down else find(card), tapped) for card, tapped, down in side.scenes]),
        hand=len(side.hand),
        deck=len(side.deck),
        scene_deck=len(side.scene_deck),
        retired=tuple(map(find, side.retired)),
        removed=tuple(map(find, side.removed)),
        resolving=tuple(map(find, side.resolving)),
        bounties=tuple(map(find, side.bounties)),
        revealed=tuple(map(find, side.deck[hidden:][::-1])),
    )
