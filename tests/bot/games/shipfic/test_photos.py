"""Photos as phones take them, and files that only claim to be."""

import struct
from io import BytesIO

import pillow_heif
import pytest
from PIL import ExifTags, Image

from bot.games.shipfic.art import decoding
from bot.games.shipfic.art.photos import illustration
from engine.core.errors import Refusal
from tests.bot.games.shipfic.zips import GREEN, RED, png


def photo(kind="JPEG", size=(128, 96), **options):
    """Taken on its side, with a place and a maker. Upright, it is red above green."""
    image, exif = Image.new("RGB", size, GREEN), Image.Exif()
    image.paste(RED, (0, 0, size[0] // 2, size[1]))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Snapsalot"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "Whereabouts"
    file = BytesIO()
    if kind == "HEIC":
        pillow_heif.from_pillow(image).save(file, exif=exif.tobytes(), **options)
    else:
        image.save(file, kind, exif=exif, **options)
    return file.getvalue()


def assert_upright(jpeg, size):
    image = Image.open(BytesIO(jpeg))
    assert image.size == size
    assert image.getpixel((size[0] // 2, 4)) == pytest.approx(RED, abs=12)
    assert image.getpixel((size[0] // 2, size[1] - 4)) == pytest.approx(GREEN, abs=12)


def claiming(jpeg, width, height):
    at = max(jpeg.find(b"\xff\xc0"), jpeg.find(b"\xff\xc2")) + 5
    return jpeg[:at] + struct.pack(">HH", height, width) + jpeg[at + 4 :]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIC"])
def test_it_is_turned_upright_and_loses_its_metadata(kind):
    data = photo(kind)
    assert b"Whereabouts" in data
    assert_upright(kept := illustration(data), (96, 128))
    assert all(each not in kept for each in (b"Snapsalot", b"Whereabouts", b"Exif"))


def test_a_48_megapixel_jpeg_is_shrunk_as_it_is_read():
    data = photo(size=(8064, 6048))
    assert decoding.header(data, least_side=788).pixel_bytes * 8064 * 6048 < 4_000_000
    assert_upright(illustration(data), (591, 788))


def test_a_heic_that_is_too_large_gives_way_to_its_thumbnail(monkeypatch):
    monkeypatch.setattr(decoding, "_MOST_DECODER_BYTES", 20 * 256 * 192)
    assert_upright(illustration(photo("HEIC", (512, 384), thumbnails=[256])), (192, 256))
    with pytest.raises(Refusal, match="384 by 512 pixels"):
        illustration(photo("HEIC", (512, 384)))


def in_three_scans():
    data = claiming(photo(), 8064, 6048)
    at = data.index(b"\xff\xda")
    return data[:at] + b"\xff\xda\x00\x08\x01\x01\x00\x00\x3f\x00" + data[at + 14 :]


def cropped_from_a_huge_heic():
    data = photo("HEIC", (33, 33))
    assert b"clap" in data
    at = data.index(b"ispe") + 8
    return data[:at] + struct.pack(">II", 12000, 12000) + data[at + 8 :]


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: claiming(photo(progressive=True), 8064, 6048), "too large"),
        (in_three_scans, "too large"),
        (lambda: claiming(photo(), 12000, 12000), "too large"),
        (lambda: claiming(photo(), 60000, 60000), "far too many pixels"),
        (lambda: png(0, (5000, 5000), "1"), "5,000 by 5,000"),
        (cropped_from_a_huge_heic, "12,000 by 12,000"),
        (lambda: photo("HEIC")[:200], "damaged"),
        (lambda: b"<svg onload='x()'/>", "not a JPEG"),
        (bytes, "not a JPEG"),
    ],
)
def test_what_would_take_too_much_memory_or_is_no_picture_is_refused_undecoded(make, why, monkeypatch):
    data = make()
    monkeypatch.setattr(Image.Image, "load", None)
    monkeypatch.setattr(pillow_heif.heif.BaseImage, "load", None)
    with pytest.raises(Refusal, match=why):
        illustration(data)
