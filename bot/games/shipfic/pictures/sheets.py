"""The panel's picture and the table's.

A tile has one size. A picture with more columns is wider, and a phone shrinks it further.
"""

import threading
from collections.abc import Collection, Hashable, Sequence

from cachetools import LRUCache, cached

from bot.games.shipfic.pictures.goals import Goal, goal_rows
from bot.games.shipfic.pictures.grid import Scene, filler, grid_rows
from bot.games.shipfic.pictures.hand import Hand, hand_rows
from bot.games.shipfic.pictures.scores import Scores, line, score_row
from bot.games.shipfic.pictures.tiles import CELL, STRIP, UNIT
from bot.games.shipfic.pictures.windows import Window, part
from bot.games.shipfic.playing.words import partly
from bot.render.mosaic import BLOCK, Piece, height, mosaic
from bot.render.theme import GOLD
from engine.core.language import reader
from engine.shipfic.state.cells import Cell

_LEAST_COLUMNS, _PART_COLUMNS, _MOST_COLUMNS = 4, 6, 7
"""Of a panel. Past seven, a phone cannot read the names."""
_LEAST_ROWS = 3
_PANEL_SHAPE, _TABLE_SHAPE = 1.36, 1.0
"""The most height for each unit of width."""
_MOST_PADDED = 16
"""Columns. Widening a tower of Ponies to its height would take hundreds of megapixels."""
_KEPT_BYTES = 3 * 2**20
"""Of the latest panels. Most of the selections in a move show the picture that the one before did."""


def _units(columns: int) -> int:
    return 3 * columns + 2


def _rows_within(shape: float, columns: int, bands: Sequence[Sequence[Piece]]) -> int:
    """The rows of the grid that there is room for, beside these bands."""
    return (int(_units(columns) * UNIT * shape) - height(bands) - 2 * STRIP) // CELL


def _centred(rows: Sequence[Sequence[Piece]], units: int) -> list[list[Piece]]:
    centred = []
    for row in rows:
        spare, blank = units - len(row), filler(height([row]))
        centred.append([*[blank] * (spare // 2), *row, *[blank] * (spare - spare // 2)])
    return centred


def _wishes(scene: Scene, asked: Sequence[Collection[Cell]]) -> list[Collection[Cell]]:
    latest = [cell for cell, pins in scene.pins.items() if pins[-1].seat == scene.latest]
    return [*asked, [cell for place in scene.marked for cell in place], latest, scene.pins.keys()]


def _panel_key(
    scores: Scores, goals: Sequence[Goal], scene: Scene, hand: Hand, asked: Sequence[Collection[Cell]]
) -> Hashable:
    held = tuple(hand.ponies), tuple(hand.ships)
    return reader().code, scores, tuple(goals), scene.key, held, *map(frozenset, asked)


@cached(LRUCache(_KEPT_BYTES, lambda drawn: len(drawn[0])), _panel_key, threading.Lock())
def panel_jpeg(
    scores: Scores, goals: Sequence[Goal], scene: Scene, hand: Hand, asked: Sequence[Collection[Cell]]
) -> tuple[bytes, Window]:
    """The whole grid at the largest size that fits, or else the part that matters most. Also its window."""

    def bands(columns: int) -> tuple[list[list[Piece]], list[list[Piece]]]:
        units = _units(columns)
        return [score_row(scores, units), *goal_rows(goals, units)], hand_rows(hand, units)

    whole = Window.round(scene.ponies)
    # No picture has room for more rows than columns, and each score takes two pieces.
    for columns in range(
        max(_LEAST_COLUMNS, whole.columns, whole.rows, (2 * len(scores.points) + 1) // 3), _MOST_COLUMNS + 1
    ):
        above, below = bands(columns)
        if whole.rows <= _rows_within(_PANEL_SHAPE, columns, [*above, *below]):
            return mosaic([*above, *_centred(grid_rows(scene, whole), _units(columns)), *below]), whole
    nearly = max(whole.columns, whole.rows) <= _MOST_COLUMNS + 1
    columns = _MOST_COLUMNS if nearly else _PART_COLUMNS
    above, below = bands(columns)
    rows = max(_LEAST_ROWS, _rows_within(_PANEL_SHAPE, columns, [*above, *below, line("", 1)]))
    window = part(scene.ponies, columns, rows, _wishes(scene, ()))
    if not all(window.shows(cell, whole) for cells in asked for cell in cells):
        window = part(scene.ponies, columns, rows, _wishes(scene, asked))
    shown = sum(map(window.holds, scene.ponies))
    if shown < len(scene.ponies):
        below = [[*line(partly(shown, len(scene.ponies)), _units(columns), GOLD)], *below]
    return mosaic([*above, *_centred(grid_rows(scene, window), _units(columns)), *below]), window


def table_jpeg(goals: Sequence[Goal], scene: Scene, shape: float = _TABLE_SHAPE) -> bytes:
    whole = Window.round(scene.ponies)
    least = max(_LEAST_COLUMNS, whole.columns, int(whole.rows / shape))
    for columns in range(min(least, _MOST_PADDED), _MOST_PADDED + 1):
        above = goal_rows(goals, _units(columns))
        if whole.rows <= _rows_within(shape, columns, above):
            break
    units = _units(max(columns, whole.columns))
    return mosaic(_centred([*above, *grid_rows(scene, whole), [filler(BLOCK)]], units))


def grid_jpeg(scene: Scene) -> bytes:
    """For one reader, so it may be as tall as a panel's."""
    return table_jpeg((), scene, _PANEL_SHAPE)
