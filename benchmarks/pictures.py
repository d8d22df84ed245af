"""The grid's picture after a play, against one whole JPEG and against the naive way to draw it.

`render` draws that grid after a play, with a warm cache. One baseline only encodes the finished picture as a
whole JPEG, which is the least that a renderer without such pieces could pay. The naive one draws every square
afresh and saves a PNG, and most of its time is the PNG's. None of them draws the Goals.
"""

import tempfile
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from unittest.mock import patch

from PIL import Image

from benchmarks.art import install_art
from benchmarks.positions import game_of, ordinary_play
from benchmarks.timing import cpu_ms, encoding_ms
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.pictures import pages
from bot.games.shipfic.pictures.grid import Scene, draw_cell
from bot.games.shipfic.pictures.tiles import CELL, present_pony
from bot.games.shipfic.pictures.windows import Window
from bot.render import cache
from engine.shipfic.state.view import View

QUICK_PLAYS, PLAYS = 4, 20
WARM_UP = 8
"""Other games, drawn first, as a running bot will have drawn them."""


def rendering(*, quick: bool, printed: bool = False) -> dict[str, float]:
    count, ours, whole, naive = QUICK_PLAYS if quick else PLAYS, 0.0, 0.0, 0.0
    with tempfile.TemporaryDirectory() as data:
        if printed:
            install_art(Path(data))
        gallery = Gallery(Path(data)).refresh()
        for seed in range(WARM_UP + count):
            table = game_of(29, seed, printed=printed)
            pages.table(replace(table.view(None), goals=()), gallery)
            table.answer(table.active, ordinary_play(table))
            view = replace(table.view(None), goals=())
            taken, picture = cpu_ms(pages.table, view, gallery)
            if seed >= WARM_UP:
                ours += taken
                whole += encoding_ms(picture.data)
                with patch.dict(cache.TILES, clear=True):
                    naive += cpu_ms(_afresh, view, gallery, Image.open(BytesIO(picture.data)).size)[0]
    return {
        "render_over_jpeg": ours / whole,
        "render_over_naive": ours / naive,
        "render_ms": ours / count,
        "whole_jpeg_ms": whole / count,
        "naive_render_ms": naive / count,
    }


def _afresh(view: View, gallery: Gallery, size: tuple[int, int]) -> None:
    ponies = {cell: present_pony(view, pony, gallery) for cell, pony in view.ponies.items()}
    image, scene, window = Image.new("RGB", size), Scene(ponies, view.ships), Window.round(ponies)
    for x, y in ponies:
        cell = draw_cell(scene.square((x, y)), scene.ship((x, y - 1), (x, y)))
        image.paste(cell, ((x - window.left) * CELL, (y - window.top) * CELL))
    image.save(BytesIO(), "PNG")
