"""The whole duel as an animation, from small stored notes of each position."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from PIL import Image

from bot.games.duel.catalogue import visible
from bot.games.duel.pictures.board import board
from bot.games.kit import (
    Picture,
    ReplayPart,
)
from bot.render.badges import captioned
from bot.render.encode import animation
from engine.duel.cards.card import Card
from engine.duel.cards.library import library
from engine.duel.state.view import CharacterView, SceneView, SideView, View

VERSION = 1


def frame(view: View) -> str:
    return json.dumps([VERSION, view.turn, view.active, *map(_note, view.sides)], separators=(",", ":"))


def _note(side: SideView) -> list[Any]:
    lines = [
        x and [x.card.number, x.inspo, x.item and x.item.number, x.tapped, x.safe, x.boosts]
        for x in side.lines
    ]
    scenes = [[scene.card and scene.card.number, int(scene.tapped)] for scene in side.scenes]
    return [side.stage, side.plans, lines, scenes, side.hand, side.deck, len(side.retired)]


def _side(note: list[Any], last: SideView, cards: Mapping[str, Card]) -> SideView:
    stage, plans, lines, scenes, hand, deck, retired = note
    return last._replace(
        stage=stage,
        plans=tuple(plans),
        lines=tuple(x and CharacterView(cards[x[0]], x[1], cards.get(x[2]), *x[3:]) for x in lines),
        scenes=tuple(SceneView(cards.get(card), bool(tapped)) for card, tapped in scenes),
        hand=hand,
        deck=deck,
        retired=(last.hero,) * retired,  # Only their number is drawn.
    )


def replay(view: View, frames: Sequence[str], most_bytes: int) -> Picture | None:
    cards = {**library(), **{card.number: card for card in visible(view)}}
    views = []
    for version, *note in map(json.loads, frames):
        if version == VERSION:
            turn, active, *notes = note
            sides = tuple(_side(each, last, cards) for each, last in zip(notes, view.sides, strict=True))
            views.append(View(None, sides, view.first, active, turn, "main"))
    if not views:
        return None
    views.append(view._replace(line=None, contact_order=()))

    def draw(index: int) -> Image.Image:
        turn = views[index].turn
        return captioned(board(views[index], {}), f"Turn {turn}" if turn else "The deal", index, len(views))

    data = animation(len(views), draw, most_bytes)
    return Picture(data, "gif", "The whole duel, play by play.") if data else None


class DuelReplay(ReplayPart[View]):
    def frame(self, view: View) -> str:
        return frame(view)

    def draw(self, view: View, frames: Sequence[str], most_bytes: int) -> Picture | None:
        return replay(view, frames, most_bytes)
