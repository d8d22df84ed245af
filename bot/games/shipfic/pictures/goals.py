"""The Goals in play, a row each. Progress is a piece of its own, so a play never redraws a Goal's words."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageOps

from bot.games.shipfic.art.gallery import Scan
from bot.games.shipfic.pictures.card_faces import star
from bot.games.shipfic.pictures.tiles import UNIT, cut, write_tall
from bot.games.shipfic.playing.words import progress
from bot.render import theme
from bot.render.badges import meter
from bot.render.cache import cached
from bot.render.lettering import Face, fits, write
from bot.render.mosaic import BLOCK, Piece, height
from bot.render.shapes import panel, round_off
from bot.render.theme import INK, PAPER, TABLE, WHITE, mix
from engine.core.text import Text, Words

USUAL = 20
"""The sizes here are for a picture of this many pieces across. They grow and shrink with it."""
_BLUE = mix(theme.BLUE, INK, 0.15)
_HEIGHTS = 60, 76, 108, 140


class GoalFace(NamedTuple):
    title: str
    text: Words
    points: int
    """What it is worth now."""
    scan: Scan | None
    note: Words = ""


class Goal(NamedTuple):
    face: GoalFace
    have: int
    need: int
    by_hand: bool


def _meter_units(units: int) -> int:
    return max(2, round(2 * units / USUAL))


def _even(length: float) -> int:
    """Each size of type is a font to open, and `fit` steps by two."""
    return 2 * round(length / 2)


def _height(goal: GoalFace, rooms: tuple[int, int], scale: float) -> int:
    """The least that holds its title and its text at a size that a phone can read."""
    size, least = _even(30 * scale), _even(27 * scale)
    for usual in _HEIGHTS[bool(goal.note) :]:
        down = round(usual * scale / BLOCK) * BLOCK
        title = fits(goal.title, Face.BOLD, (rooms[0], down - 4), size, _even(20 * scale))
        if title and fits(goal.text, Face.BODY, (rooms[1], down - 4), size, least):
            break
    return down


@cached
def _face(goal: GoalFace, units: int) -> tuple[Piece, ...]:
    def px(length: int) -> int:
        return _even(length * units / USUAL)

    count = units - _meter_units(units)
    across, split = count * UNIT, px(262)
    down = _height(goal, (split - 7 - px(62), across - split - px(14)), units / USUAL)
    head = Image.new("RGB", (split - 4, down - 4), _BLUE)
    if art := goal.scan and goal.scan.illustration():
        head = Image.blend(ImageOps.fit(art, head.size), head, 0.72)
    star(head, goal.points, (px(31), head.height / 2), min(px(62), down))
    bottom = head.height - px(26) * bool(goal.note)
    box = px(62), 0, split - 7, bottom
    write(head, goal.title, box, px(29), WHITE, face=Face.BOLD, least=px(12), align="left")
    if goal.note:
        panel(head, box := (px(62), bottom, split - 10, head.height), theme.ORANGE, px(8))
        write_tall(head, goal.note, box, (px(24), px(22)), INK, Face.BOLD)
    image = Image.new("RGB", (across, down), PAPER)
    image.paste(head, (4, 4))
    box = split + px(6) + 4, 4, across - px(8) + 4, down
    write(image, goal.text, box, px(32), INK, least=px(16), align="left")
    image.paste(TABLE, (0, 0, across, 4))
    image.paste(TABLE, (0, 0, 4, down))
    round_off(image, (4, 4, across, down), px(14), TABLE)
    return cut(image)


@cached
def _progress(have: int, need: int, by_hand: bool, units: int, down: int) -> tuple[Piece, ...]:
    image, scale = Image.new("RGB", (_meter_units(units) * UNIT, down), TABLE), units / USUAL
    middle, right = down // 2 + 2, image.width - 6
    if by_hand:
        panel(image, box := (6, 4, right, down), theme.ORANGE, 14)
        write(image, Text("Claim by hand"), box, round(24 * scale), INK, face=Face.BOLD, least=12)
    elif need:
        size, foot = _even(32 * scale), middle + round(8 * scale)
        write_tall(
            image, progress(have, need), (6, foot - size - 4, right, foot), (size, size), WHITE, Face.BOLD
        )
        meter(image, (8, foot + 2, right - 2, foot + round(14 * scale)), have, need, theme.MINT, theme.LINE)
    return cut(image)


def goal_rows(goals: Sequence[Goal], units: int) -> list[list[Piece]]:
    rows = []
    for goal in goals:
        face = _face(goal.face, units)
        rows.append([*face, *_progress(*goal[1:], units, height([face]))])
    return rows
