"""What one seat, or a spectator, may know. A plan is hidden from everybody who has not been shown it."""

from typing import NamedTuple

from engine.core.game import Outcome
from engine.core.text import Words
from engine.duel.cards.card import Card
from engine.duel.cards.library import CardSet
from engine.duel.state.position import LINES, REVEALED, Phase, State
from engine.duel.state.queries import boosters, inspo, is_safe, obstacle, price, steps_left, treaters


class CharacterView(NamedTuple):
    card: Card
    inspo: int
    """With every modifier."""
    item: Card | None = None
    tapped: bool = False
    safe: bool = False
    boosts: int = 0
    """How many face-up scenes could give it +1."""
    treat: bool = False
    treat_boost: bool = False
    """A face-up scene could give it a Treat in contact."""


class SceneView(NamedTuple):
    card: Card
    tapped: bool
    down: bool = False
    blocked: bool = False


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
    lasting: tuple[Card, ...] = ()
    revealed: tuple[Card, ...] = ()
    """The top of the deck, as far as everybody has seen it."""
    leaving: tuple[Card, ...] = ()
    seen_plans: tuple[Card | None, ...] = ()
    """By stage, those that the viewer knows."""
    steps_left: int = 0
    """Open lines still needed to win."""

    @property
    def untapped(self) -> int:
        return sum(not scene.tapped for scene in self.scenes)


class Held(NamedTuple):
    card: Card
    obstacle: Words
    """Why it cannot be played. Empty outside its owner's main phase."""
    price: int
    """Its cost, less the discounts that apply now."""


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
        hand = [
            Held(card, obstacle(state, seat, card) if playing else "", price(state, seat, card))
            for card in cards
        ]
    return View(
        seat=seat,
        sides=(_side(state, 0, totals[0], seat), _side(state, 1, totals[1], seat)),
        first=state.first,
        active=state.active,
        turn=state.turn,
        phase=state.phase,
        cards=state.cards,
        line=state.lines_ahead[0] if state.phase == "contact" else None,
        contact_order=LINES if state.has_contact else (),
        hand=tuple(hand),
        outcome=state.outcome,
    )


def _side(state: State, seat: int, totals: list[int], viewer: int | None) -> SideView:
    side, find = state.sides[seat], state.cards.__getitem__
    lines: list[CharacterView | None] = [None] * len(side.lines)
    for line, each in side.characters():
        lines[line] = CharacterView(
            card=find(each.card),
            inspo=totals[line],
            item=find(each.item) if each.item else None,
            tapped=each.tapped,
            safe=is_safe(state, seat, each),
            boosts=len(boosters(state, seat, each)),
            treat=each.treat,
            treat_boost=bool(treaters(state, seat, each)),
        )
    hidden = len(side.deck)
    while hidden and side.known[hidden - 1] == REVEALED:
        hidden -= 1
    return SideView(
        hero=find(side.hero),
        stories=tuple(map(find, side.stories)),
        stage=side.stage,
        plans=tuple(map(bool, side.plans)),
        lines=tuple(lines),
        scenes=tuple([SceneView(find(scene.card), *scene[1:]) for scene in side.scenes]),
        hand=len(side.hand),
        deck=len(side.deck),
        scene_deck=len(side.scene_deck),
        retired=tuple(map(find, side.retired)),
        removed=tuple(map(find, side.removed)),
        resolving=tuple(map(find, side.resolving)),
        lasting=tuple(map(find, side.lasting)),
        leaving=tuple(map(find, side.leaving)),
        seen_plans=tuple(
            [find(plan.card) if plan and viewer in plan.seen_by else None for plan in side.plans]
        ),
        steps_left=steps_left(state, seat),
        revealed=tuple(map(find, side.deck[hidden:][::-1])),
    )
