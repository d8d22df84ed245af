import random
import weakref
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageSequence

from bot.render import badges, shapes, theme
from bot.render.cache import TILES, cached, limit_tiles
from bot.render.encode import animation, jpeg
from bot.render.lettering import Face, fit, write
from bot.render.mosaic import mosaic, piece, pieces


def noise(size, seed):
    return Image.frombytes("RGB", size, random.Random(seed).randbytes(size[0] * size[1] * 3))


def blank():
    return Image.new("RGB", (300, 200), theme.WHITE)


def inked(image):
    return ImageChops.difference(image, blank()).getbbox()


@pytest.mark.parametrize("face", Face)
@pytest.mark.parametrize(
    "text", ["Tom", "a few plain words " * 40, "W" * 5000, "Жар-птица 日本 🦄", "a\n\nb\nc\nd"]
)
def test_text_stays_in_its_box(text, face):
    image = blank()
    write(image, text, (50, 50, 250, 130), 40, face=face)
    left, top, right, bottom = inked(image)
    assert min(left, top) >= 48
    assert right <= 252
    assert bottom <= 134


def test_text_shrinks_before_it_is_cut():
    shrunk = fit("Commander Hurricane", Face.TITLE, (150, 70), 40, 16)
    assert (shrunk.lines, shrunk.whole) == (("Commander", "Hurricane"), True)
    cut = fit("Commander Hurricane", Face.TITLE, (150, 30), 24, 24)
    assert not cut.whole
    assert cut.lines[0].endswith("…")


def test_a_letter_that_no_face_has_is_not_left_blank():
    assert fit("Café ก", Face.TITLE, (500, 50), 30).lines == ("Café ?",)


def test_shapes_fill_their_box_with_smooth_edges():
    image = blank()
    shapes.panel(image, (10, 20, 110, 80), theme.INK, 20)
    assert inked(image) == (10, 20, 110, 80)
    assert image.getpixel((10, 20)) == theme.WHITE
    assert len(image.getcolors()) > 4


@pytest.mark.parametrize("need", [4, 40])
def test_a_meter_fills_in_proportion(need):
    image = blank()
    badges.meter(image, (0, 0, 300, 20), need // 4, need, theme.BLUE, theme.MIST)
    counts = {colour: count for count, colour in image.getcolors()}
    assert counts[theme.MIST] / counts[theme.BLUE] == pytest.approx(3, rel=0.15)


@pytest.fixture
def empty_cache():
    TILES.clear()
    yield
    TILES.clear()


@pytest.mark.usefixtures("empty_cache")
def test_the_cache_forgets_the_least_used_to_stay_within_its_bytes():
    made = []
    draw = cached(lambda key: made.append(key) or Image.new("RGB", (2048, 1792)))
    for key in "abacab":
        draw(key)
    assert made == list("abcb")
    assert 24 * 2**20 <= TILES.currsize <= 32 * 2**20


def test_a_new_limit_holds_for_functions_that_are_already_cached():
    draw, usual = cached(bytes), TILES.maxsize
    limit_tiles(2**20)
    for size in range(400_000, 400_005):
        draw(size)
    kept = len(TILES)
    limit_tiles(usual)
    assert kept == 2


@pytest.mark.usefixtures("empty_cache")
def test_what_is_too_large_for_the_cache_is_drawn_and_evicts_nothing():
    draw = cached(bytes)
    small = draw(100)
    assert len(draw(33 * 2**20)) == 33 * 2**20
    assert draw(100) is small


@pytest.mark.usefixtures("empty_cache")
def test_the_cache_keeps_count_across_threads():
    draw = cached(lambda key: bytes([key]) * 2**21)
    keys = [number % 37 for number in range(500)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda key: draw(key)[0], keys)) == keys
    assert len(TILES) == 15
    assert TILES.currsize == sum(map(TILES.getsizeof, TILES.values()))


def test_cached_functions_do_not_share_results():
    one, two = cached(lambda size: [1, size]), cached(lambda size: [2, size])
    assert one(5) is one(5)
    assert (two(5), one(size=6)) == ([2, 5], [1, 6])


def test_a_mosaic_has_the_pixels_of_the_picture_encoded_whole():
    whole = noise((144, 80), 1)
    rows = [
        [piece(whole.crop((x, top, x + 48, bottom))) for x in (0, 48, 96)]
        for top, bottom in ((0, 16), (16, 80))
    ]
    assert Image.open(BytesIO(mosaic(rows))).tobytes() == Image.open(BytesIO(jpeg(whole))).tobytes()


def test_a_tile_cut_into_pieces_lines_up_with_narrower_ones():
    whole = noise((96, 32), 1)
    row = [piece(whole.crop((0, 0, 32, 32))), *pieces(whole.crop((32, 0, 96, 32)), 2)]
    assert Image.open(BytesIO(mosaic([row]))).tobytes() == Image.open(BytesIO(jpeg(whole))).tobytes()


def test_a_mosaic_refuses_pieces_that_do_not_line_up():
    with pytest.raises(ValueError, match="multiples"):
        piece(noise((12, 8), 1))
    with pytest.raises(ValueError, match="line up"):
        mosaic([[piece(noise((16, 16), 1)), piece(noise((32, 16), 1))]])


def test_an_animation_gives_way_to_its_limit_and_keeps_its_ending():
    def draw(index):
        return Image.new("RGB", (80, 60), theme.WHITE) if index == 99 else noise((80, 60), index)

    roomy, tight = animation(100, draw, 10**6), animation(100, draw, 40_000)
    assert len(tight) <= 40_000 < len(roomy)
    film = Image.open(BytesIO(tight))
    assert film.n_frames > 2
    film.seek(film.n_frames - 1)
    assert min(film.convert("RGB").getpixel((1, 1))) > 240
    assert animation(3, draw, 50) is None


def test_an_animation_shows_each_frame_as_drawn_and_holds_one_at_a_time():
    held, most = weakref.WeakValueDictionary(), 0

    def square(index):
        image = Image.new("RGB", (200, 20), (0, 0, 255))
        image.paste((255, 0, 0), (index // 2 * 8, 5, index // 2 * 8 + 8, 15))
        return image

    def draw(index):
        nonlocal most
        held[object()] = image = square(index)
        most = max(most, len(held))
        return image

    film = Image.open(BytesIO(animation(40, draw, 10**6)))
    shown = [(each.convert("RGB").tobytes(), each.info["duration"]) for each in ImageSequence.Iterator(film)]
    assert shown == [(square(index).tobytes(), 4000 if index == 39 else 550) for index in range(40)]
    assert (film.info["loop"], most) == (0, 1)
