"""The whole adventure as an animation, made from notes that were kept during the game."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from PIL import Image
from pydantic import BaseModel

from bot.games.adventure.pictures import tiles
from bot.games.adventure.pictures.bands import GAP, NO_HURDLE, WIDTH, Space, celebration
from bot.games.kit import (
    Picture,
    ReplayPart,
)
from bot.render.badges import captioned
from bot.render.encode import animation
from bot.render.shapes import paste_rounded
from bot.render.theme import TABLE
from engine.adventure.cards.currencies import Currency
from engine.adventure.state.board import Board
from engine.adventure.state.view import View
from engine.core.english import counted

_BELOW = tiles.TALL[1] + 2 * GAP
"""Where the Locations begin."""
_HEIGHT = _BELOW + 2 * tiles.SMALL + GAP


class Standee(NamedTuple):
    seat: int
    at: str


class Frame(BaseModel):
    """A stored format: a change needs a new `format`, and this one must still be read."""

    format: Literal[1]
    turn: int
    active: int
    hurdle: str | None
    hurdle_clouds: int
    setback: bool
    final_clouds: int
    cubes: dict[Currency, int]
    sites: list[str]
    standees: list[Standee]
    row: list[str | None]


def frame(view: View) -> str:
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
    ).model_dump_json()


def _read(board: Board, notes: Sequence[str]) -> list[Frame]:
    """How each turn ended, and the moment before each Hurdle fell. A damaged note costs only itself."""
    moments: dict[tuple[int, str | None], Frame] = {}
    for note in notes:
        with suppress(ValueError):
            read = Frame.model_validate_json(note)
            board.cards.require(filter(None, [read.hurdle, *read.sites, *read.row]))
            moments[read.turn, read.hurdle] = read
    return list(moments.values())


def _line_up(image: Image.Image, faces: Sequence[Image.Image], top: int) -> None:
    for at, face in enumerate(faces):
        paste_rounded(image, face, (GAP + at * (WIDTH - GAP) // len(faces), top), 18)


def _table(board: Board, now: Frame) -> Image.Image:
    image, cards, held = Image.new("RGB", (WIDTH, _HEIGHT), TABLE), board.cards, tuple(now.cubes.items())
    if now.hurdle:
        hurdle = tiles.challenge_tile(cards, now.hurdle, board.size, held, now.hurdle_clouds, now.setback)
    else:
        hurdle = NO_HURDLE.draw()
    _line_up(
        image, [hurdle, tiles.challenge_tile(cards, board.final, board.size, held, now.final_clouds)], GAP
    )

    def site(card: str) -> Image.Image:
        here = [(board.character(seat).pony, seat == now.active) for seat, at in now.standees if at == card]
        return tiles.small_site(cards.title(card), (WIDTH - GAP) // len(now.sites) - GAP, here)

    size = (WIDTH - GAP) // len(now.row) - GAP, tiles.SMALL
    row = [tiles.small_card(cards, card, size[0]) if card else Space(size).draw() for card in now.row]
    _line_up(image, [site(card) for card in now.sites], _BELOW)
    _line_up(image, row, _BELOW + tiles.SMALL + GAP)
    return image


def _caption(board: Board, now: Frame, before: Frame) -> str:
    if before.hurdle and before.hurdle != now.hurdle:
        return f"Turn {now.turn + 1} · Overcome: {board.cards.title(before.hurdle)}"
    return f"Turn {now.turn + 1} · {board.character(now.active).pony}"


def replay(view: View, notes: Sequence[str], most_bytes: int) -> Picture | None:
    board, last, won = view.board, frame(view), bool(view.outcome and view.outcome.winners)
    # A win spends the cubes, so it is shown over the moment before, when the team still held them.
    frames = _read(board, [note for note in notes if note != last] if won else [*notes, last])
    frames += frames[-1:] * won
    if len(frames) < 2:
        return None

    def draw(index: int) -> Image.Image:
        image, text = _table(board, frames[index]), _caption(board, frames[index], frames[max(index - 1, 0)])
        if view.outcome and index == len(frames) - 1:
            text = view.outcome.text
            if won:
                ponies = tuple(board.character(seat).pony for seat in board.seated)
                image.paste(celebration(ponies, board.cards.title(board.final)), (0, _BELOW))
        return captioned(image, text, index, len(frames))

    data = animation(len(frames), draw, most_bytes)
    alt = f"A replay of {counted(view.turn + 1, 'turn')}: the Hurdles, the team's travels and the Row."
    return Picture(data, "gif", alt) if data else None


class AdventureReplay(ReplayPart[View]):
    def frame(self, view: View) -> str:
        return frame(view)

    def draw(self, view: View, frames: Sequence[str], most_bytes: int) -> Picture | None:
        return replay(view, frames, most_bytes)
