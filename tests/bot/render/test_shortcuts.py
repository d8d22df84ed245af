"""The quick ways to measure and draw give what the plain ones do."""

import pytest
from PIL import Image

from bot.render.lettering import Face, fit, fits
from bot.render.shapes import paste_rounded, round_off


def test_fits_says_whether_fit_keeps_every_word():
    text = "Win this Goal when three Earth Ponies are shipped in one turn"
    rooms = [(across, down) for across in (40, 150, 300, 900) for down in (12, 30, 60, 140)]
    whole = [fit(text, Face.BODY, room, 30, 20).whole for room in rooms]
    assert set(whole) == {True, False}
    assert [fits(text, Face.BODY, room, 30, 20) for room in rooms] == whole


@pytest.mark.parametrize("radius", [1, 14, 99])
def test_rounding_in_place_gives_the_pixels_of_a_rounded_paste(radius):
    tile, ground = Image.linear_gradient("L").resize((90, 41)).convert("RGB"), (20, 60, 200)
    pasted, in_place = (Image.new("RGB", (100, 50), ground) for _ in range(2))
    paste_rounded(pasted, tile, (4, 4), radius)
    in_place.paste(tile, (4, 4))
    round_off(in_place, (4, 4, 94, 45), radius, ground)
    assert in_place.tobytes() == pasted.tobytes()
