"""The whole duel as an animation. Its frames are stored as arrays, and name cards by number."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, TypeAdapter

from bot.games.duel.pictures.board import board
from bot.games.kit import Film, ReplayPart
from engine.core.text import Text
from engine.duel.cards.card import LAST_STAGE, Card
from engine.duel.cards.library import CardSet
from engine.duel.state.position import LINES
from engine.duel.state.view import CharacterView, SceneView, SideView, View


class Character(NamedTuple):
    card: str
    inspo: int
    item: str | None
    tapped: bool
    safe: bool
    boosts: int
    treat: bool = False


class Scene(NamedTuple):
    card: str | None
    """None if it is face down."""
    tapped: Literal[0, 1]


class Side(NamedTuple):
    stage: Annotated[int, Field(ge=0, le=LAST_STAGE)]
    plans: Annotated[tuple[bool, ...], Field(min_length=LAST_STAGE, max_length=LAST_STAGE)]
    lines: Annotated[list[Character | None], Field(min_length=len(LINES), max_length=len(LINES))]
    scenes: list[Scene]
    hand: int
    deck: int
    retired: int


class Frame(NamedTuple):
    format: Literal[2]
    turn: int
    active: int
    seat_0: Side
    seat_1: Side


def _number(card: Card | None) -> str | None:
    return card.number if card else None


def _note(side: SideView) -> Side:
    lines = [
        x and Character(x.card.number, x.inspo, _number(x.item), x.tapped, x.safe, x.boosts, x.treat)
        for x in side.lines
    ]
    scenes = [Scene(None if x.down else x.card.number, 1 if x.tapped else 0) for x in side.scenes]
    return Side(side.stage, side.plans, lines, scenes, side.hand, side.deck, len(side.retired))


def _side(note: Side, last: SideView, cards: CardSet) -> SideView:
    lines = (
        x
        and CharacterView(
            cards[x.card], x.inspo, cards[x.item] if x.item else None, x.tapped, x.safe, x.boosts, x.treat
        )
        for x in note.lines
    )
    return last._replace(
        stage=note.stage,
        plans=note.plans,
        lines=tuple(lines),
        scenes=tuple(
            SceneView(cards[x.card] if x.card else last.hero, bool(x.tapped), not x.card) for x in note.scenes
        ),
        hand=note.hand,
        deck=note.deck,
        retired=(last.hero,) * note.retired,  # Only their number is drawn.
    )


def _position(last: View, frame: Frame) -> View:
    sides = _side(frame.seat_0, last.sides[0], last.cards), _side(frame.seat_1, last.sides[1], last.cards)
    return View(None, sides, last.first, frame.active, frame.turn, "main", last.cards)


class DuelReplay(ReplayPart[View, Frame]):
    schema = TypeAdapter(Frame)

    def note(self, view: View) -> Frame:
        return Frame(2, view.turn, view.active, *map(_note, view.sides))

    def fits(self, view: View, frame: Frame) -> bool:
        cards = []
        for side in (frame.seat_0, frame.seat_1):
            cards += [card for x in side.lines if x for card in (x.card, x.item)]
            cards += [scene.card for scene in side.scenes]
        return all(card is None or card in view.cards for card in cards)

    def film(self, view: View, frames: Sequence[Frame]) -> Film:
        views = [_position(view, frame) for frame in frames[:-1]]
        views.append(view._replace(line=None, contact_order=()))
        captions = [Text("Turn {turn}", turn=each.turn) if each.turn else Text("The deal") for each in views]
        return Film(captions, lambda index: board(views[index], {}), Text("The whole duel, play by play."))
