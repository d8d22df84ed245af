"""A cell is cached in bands, which must add up to the cell drawn whole."""

from itertools import product

import pytest

from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.pictures import grid
from bot.games.shipfic.pictures.tiles import printed_pony
from bot.render.mosaic import piece
from engine.shipfic.cards.library import official_packs

JOINS = (grid.Join(shipped=True, marked=True), grid.Join(letter="W"))


@pytest.mark.parametrize("shrink", [1, 2])
def test_the_bands_of_a_cell_make_the_whole_cell(tmp_path, shrink):
    card = next(card for card in official_packs()["core"].cards if card.type == "pony")
    pony = printed_pony(card, Gallery(tmp_path).refresh())
    for standing, marked, letter, join in product((pony, None), (False, True), ("", "W"), JOINS):
        square = grid.Square(standing, marked, letter, (join,) * 4)
        assert grid._piece(square, shrink).strips == piece(grid.draw_square(square).reduce(shrink)).strips
