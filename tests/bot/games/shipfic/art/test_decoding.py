"""Every kind of picture keeps its colours, and none can take much memory."""

import struct
import tracemalloc
import zlib
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageOps

from bot.games.shipfic.art import archives
from bot.games.shipfic.art.decoding import BadImage, decoded, header
from bot.games.shipfic.art.installer import as_jpeg
from engine.shipfic.importing import BadPack
from tests.bot.games.shipfic.zips import GREEN, MANIFEST, RED, png, shows, zipped

WHITE = (255, 255, 255)


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def raw_png(size, depth, colour_type, row, *chunks):
    """Pillow can read more kinds than it can write."""
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", *size, depth, colour_type, 0, 0, 0))
    rows = chunk(b"IDAT", zlib.compress((b"\0" + row) * size[1], 1))
    return b"".join([b"\x89PNG\r\n\x1a\n", head, *chunks, rows, chunk(b"IEND", b"")])


def saved(image, kind, **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
PNGS = [
    (1, GREY, "0", (0, 0, 0)),
    (2, GREY, "01", (85, 85, 85)),
    (4, GREY, "0101", (85, 85, 85)),
    (8, GREY, [85], (85, 85, 85)),
    (16, GREY, [0x5512], (85, 85, 85)),
    (8, RGB, RED, RED),
    (16, RGB, [256 * level + 7 for level in RED], RED),
    *((depth, PALETTE, "1".zfill(depth), RED) for depth in (1, 2, 4, 8)),
    (8, GREY_ALPHA, [0, 170], (85, 85, 85)),
    (16, GREY_ALPHA, [0, 0xAA00], (85, 85, 85)),
    (8, RGBA, [*RED, 255], RED),
    (16, RGBA, [0, 0, 0, 0xAA00], (85, 85, 85)),
]


def one_colour(depth, colour_type, pixel, *, clear=False):
    bits = pixel if isinstance(pixel, str) else "".join(f"{level:0{depth}b}" for level in pixel)
    chunks = [chunk(b"PLTE", bytes(GREEN + RED))] * (colour_type == PALETTE)
    if clear:
        key = b"".join(int(bits[at : at + depth], 2).to_bytes(2) for at in range(0, len(bits), depth))
        chunks.append(chunk(b"tRNS", b"\xff\0" if colour_type == PALETTE else key))
    return raw_png((8, 8), depth, colour_type, int(bits * 8, 2).to_bytes(len(bits)), *chunks)


@pytest.mark.parametrize(("depth", "colour_type", "pixel", "colour"), PNGS)
def test_every_kind_of_png_keeps_its_colour_and_is_white_where_it_is_clear(depth, colour_type, pixel, colour):
    assert shows(as_jpeg(one_colour(depth, colour_type, pixel), whole=False), colour)
    if colour_type < GREY_ALPHA:
        assert shows(as_jpeg(one_colour(depth, colour_type, pixel, clear=True), whole=False), WHITE)


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        *(("JPEG", mode, {"progressive": way}) for mode in ("L", "RGB", "CMYK") for way in (False, True)),
        ("JPEG", "RGB", {"keep_rgb": True}),
        ("WEBP", "RGB", {}),
        ("WEBP", "RGBA", {"lossless": True}),
        *(
            (kind, "RGB", {"save_all": True, "append_images": [Image.new("RGB", (8, 8), GREEN)]})
            for kind in ("PNG", "WEBP", "MPO")
        ),
    ],
)
def test_other_kinds_keep_their_colour_and_an_animation_gives_its_first_frame(kind, mode, options):
    image = Image.new("RGB", (8, 8), RED).convert(mode)
    colour = image.convert("RGB").getpixel((0, 0))
    assert shows(as_jpeg(saved(image, kind, **options), whole=False), colour)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("order", "<>")
def test_a_picture_is_set_upright(kind, orientation, order):
    image, exif = Image.effect_mandelbrot((24, 16), (-2, -1, 1, 2), 9), Image.Exif()
    exif.endian, exif[ExifTags.Base.Make], exif[ExifTags.Base.Orientation] = order, "Camera", orientation
    data = saved(image, kind, exif=exif)
    upright = ImageOps.exif_transpose(Image.open(BytesIO(data))).convert("RGB")
    assert header(data).size == upright.size
    assert decoded(data, least_side=99, most_pixels=999).tobytes() == upright.tobytes()


def test_a_large_picture_is_shrunk_with_no_seams():
    image = Image.effect_mandelbrot((1001, 1303), (-2, -1, 1, 2), 9).convert("RGB")
    shrunk = decoded(saved(image, "PNG", compress_level=0), least_side=400, most_pixels=10**7)
    assert shrunk.tobytes() == image.reduce(3).tobytes()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: raw_png((1, 16_000_000), 1, GREY, b"\0"), "1 by 16,000,000 pixels. A side can have 16,000"),
        (lambda: raw_png((16_001, 1), 8, GREY, bytes(16_001)), "A side can have 16,000"),
        (lambda: saved(Image.new("L", (2200, 2200)), "WEBP", method=0), "can have 4.5 million"),
        (lambda: saved(Image.new("CMYK", (3001, 3000)), "JPEG"), "can have 9 million"),
        (lambda: png(0, (4000, 4000), "1").ljust(10**7), "can have 14 million"),
        (lambda: png() + bytes(20 * 2**20), "over 20 MB"),
    ],
)
def test_a_small_zip_that_would_take_much_memory_is_refused_unread(make, cause, monkeypatch):
    monkeypatch.delattr(archives, "as_jpeg")
    with pytest.raises(BadPack, match=f"gull.png.*{cause}"):
        archives.read_fan_pack(zipped({"cards.pon": MANIFEST, "gull.png": make()}))


def test_a_thin_picture_in_a_folder_is_refused_too():
    with pytest.raises(BadImage, match="too large, at 1 by 16,001"):
        as_jpeg(raw_png((1, 16_001), 1, GREY, b"\0"), whole=False)


def test_compressed_text_is_never_unpacked():
    text = zlib.compress(b"a" * 10**6)
    data = raw_png((1, 1), 8, RGB, bytes(RED), *(chunk(b"zTXt", b"%d\0\0" % n + text) for n in range(30)))
    as_jpeg(png(), whole=False)  # The first loads Pillow's plugins.
    tracemalloc.start()
    try:
        jpeg, (_, peak) = as_jpeg(data, whole=False), tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert shows(jpeg, RED)
    assert peak < 10**6
