"""Zips as a fan would make them."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image

RED, GREEN = (200, 30, 30), (30, 160, 60)
MANIFEST = (
    "Pony`gull.png`Male!Pegasus`Gull`Sailor`Dive (Draw): {draw}`Mine!`Quay`Card by Al\n"
    "Ship`tide.png`Ship`High Tide```\n"
    "Goal`crew.png`Goal!1`Crew``Gull is shipped with Luna.`\n"
)


def png(colour=RED, size=(60, 44), mode="RGB"):
    Image.new(mode, size, colour).save(file := BytesIO(), "PNG")
    return file.getvalue()


def zipped(files, compression=ZIP_DEFLATED):
    with ZipFile(file := BytesIO(), "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def quay(colour=RED):
    return zipped({"Quay/cards.pon": MANIFEST, "Quay/art/gull.png": png(colour)})


def shows(data, colour):
    """Whether a fair part of this picture has that colour."""
    small = Image.open(BytesIO(data)).convert("RGB").resize((60, 60), Image.Resampling.NEAREST).tobytes()
    pixels = zip(small[::3], small[1::3], small[2::3], strict=True)
    return sum(all(abs(a - b) < 12 for a, b in zip(pixel, colour, strict=True)) for pixel in pixels) > 20
