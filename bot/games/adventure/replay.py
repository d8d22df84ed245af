"""The whole adventure as an animation."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from PIL import Image
from pydantic import BaseModel, Field, NonNegativeInt, TypeAdapter

from bot.games.adventure.pictures import tiles
from bot.games.adventure.pictures.faces import Space
from bot.games.adventure.pictures.sheets import GAP, WIDTH, celebration
from bot.games.kit import (
    Film,
    ReplayPart,
)
from bot.render.shapes import paste_rounded
from bot.render.theme import TABLE
from engine.adventure.cards.currencies import Currency
from engine.adventure.state.board import Board
from engine.adventure.state.view import View
from engine.core.text import Plural, Text, Words

_BELOW = tiles.TALL[1] + 2 * GAP
"""Where the Locations begin."""
_HEIGHT = _BELOW + 2 * tiles.SMALL + GAP


class Standee(NamedTuple):
    seat: int
    at: str


class Frame(BaseModel):
    format: Literal[1]
    turn: int
    active: int
    hurdle: str | None
    hurdle_clouds: NonNegativeInt
    setback: bool
    final_clouds: NonNegativeInt
    cubes: dict[Currency, NonNegativeInt]
    sites: list[str] = Field(min_length=1)
    standees: list[Standee]
    row: list[str | None] = Field(min_length=1)


def _line_up(image: Image.Image, faces: Sequence[Image.Image], top: int) -> None:
    for at, face in enumerate(faces):
        paste_rounded(image, face, (GAP + at * (WIDTH - GAP) // len(faces), top), 18)


def _table(board: Board, now: Frame) -> Image.Image:
    image, cards, held = Image.new("RGB", (WIDTH, _HEIGHT), TABLE), board.cards, tuple(now.cubes.items())
    if now.hurdle:
        hurdle = tiles.challenge_tile(cards, now.hurdle, board.size, held, now.hurdle_clouds, now.setback)
    else:
        hurdle = Space(Text("Every Hurdle is overcome!")).draw(tiles.TALL)
    _line_up(
        image, [hurdle, tiles.challenge_tile(cards, board.final, board.size, held, now.final_clouds)], GAP
    )

    def site(card: str) -> Image.Image:
        here = [(board.character(seat).pony, seat == now.active) for seat, at in now.standees if at == card]
        return tiles.small_site(cards.title(card), (WIDTH - GAP) // len(now.sites) - GAP, here)

    size = (WIDTH - GAP) // len(now.row) - GAP, tiles.SMALL
    row = [tiles.small_card(cards, card, size[0]) if card else Space().draw(size) for card in now.row]
    _line_up(image, [site(card) for card in now.sites], _BELOW)
    _line_up(image, row, _BELOW + tiles.SMALL + GAP)
    return image


def _caption(board: Board, now: Frame, before: Frame) -> Words:
    if before.hurdle and before.hurdle != now.hurdle:
        return Text(
            "Turn {turn} · Overcome: {card}", turn=now.turn + 1, card=board.cards.title(before.hurdle)
        )
    return Text("Turn {turn} · {pony}", turn=now.turn + 1, pony=board.character(now.active).pony)


def _won(view: View) -> bool:
    return bool(view.outcome and view.outcome.winners)


class AdventureReplay(ReplayPart[View, Frame]):
    schema = TypeAdapter(Frame)

    def note(self, view: View) -> Frame:
        board = view.board
        return Frame(
            format=1,
            turn=view.turn,
            active=view.active,
            hurdle=board.hurdle,
            hurdle_clouds=board.hurdle_clouds,
            setback=board.setback,
            final_clouds=board.final_clouds,
            cubes=board.team_cubes(),
            sites=list(board.sites),
            standees=[Standee(seat, board.players[seat].at) for seat in board.seated],
            row=list(board.row),
        )

    def fits(self, view: View, frame: Frame) -> bool:
        cards, seats = view.board.cards, range(view.board.size)
        return (
            (frame.hurdle is None or frame.hurdle in cards.hurdles)
            and all(site in cards.locations for site in frame.sites)
            and all(card in cards for card in filter(None, frame.row))
            and all(seat in seats for seat in (frame.active, *(each.seat for each in frame.standees)))
        )

    def moment(self, view: View, frame: Frame) -> object:
        """How each turn ended, and how things stood just before each Hurdle fell and before a win."""
        return frame.turn, frame.hurdle, _won(view) and frame == self.note(view)

    def film(self, view: View, frames: Sequence[Frame]) -> Film:
        board = view.board
        if _won(view):
            # A win spends the cubes, so it is shown over the moment before, when the team still held them.
            frames = [*frames[:-1], frames[-2]]
        captions = [_caption(board, now, before) for before, now in pairwise([frames[0], *frames])]
        if view.outcome:
            captions[-1] = view.outcome.words

        def draw(index: int) -> Image.Image:
            image = _table(board, frames[index])
            if _won(view) and index == len(frames) - 1:
                ponies = tuple(board.character(seat).pony for seat in board.seated)
                image.paste(celebration(ponies, board.cards.title(board.final)), (0, _BELOW))
            return image

        alt = Plural(
            "A replay of {count} turn: the Hurdles, the team's travels and the Row.",
            "A replay of {count} turns: the Hurdles, the team's travels and the Row.",
            view.turn + 1,
        )
        return Film(captions, draw, alt)
