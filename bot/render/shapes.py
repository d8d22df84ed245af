"""Shapes with smooth edges, which Pillow's own lack. Each is a cached mask, filled with a colour."""

import math
import re
from collections.abc import Iterator

from PIL import Image, ImageDraw

from bot.render.cache import cached_wordless
from bot.render.theme import Box, Colour, Point

_FINE = 4
"""Masks are drawn this many times too large, then shrunk."""
_CURVE_STEPS = 14

HEART = "M50 92 C20 70 3 52 3 32 C3 6 38 0 50 26 C62 0 97 6 97 32 C97 52 80 70 50 92"
STAR = "M50 3 L64 34 98 38 73 61 80 95 50 78 20 95 27 61 2 38 36 34"
SPARKLE = "M50 0 C55 32 68 45 100 50 C68 55 55 68 50 100 C45 68 32 55 0 50 C32 45 45 32 50 0"
DIAMOND = "M50 0 L100 50 50 100 0 50"
TICK = "M4 54 L20 38 39 57 80 14 96 30 39 88"


def inset(box: Box, by: int) -> Box:
    return box[0] + by, box[1] + by, box[2] - by, box[3] - by


def around(centre: Point, size: int) -> Box:
    left, top = round(centre[0] - size / 2), round(centre[1] - size / 2)
    return left, top, left + size, top + size


@cached_wordless
def _circle(radius: int) -> Image.Image:
    mask = Image.new("L", (2 * radius * _FINE,) * 2)
    ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), 255)
    return mask.reduce(_FINE)


@cached_wordless
def rounded(size: tuple[int, int], radius: int, line: int = 0) -> Image.Image:
    """The mask of a rounded rectangle, or of a line just inside its edge."""
    across, down = size
    mask = Image.new("L", size, 255)
    if radius := max(0, min(radius, across // 2, down // 2)):
        for x, to_x in ((0, 0), (radius, across - radius)):
            for y, to_y in ((0, 0), (radius, down - radius)):
                mask.paste(_circle(radius).crop((x, y, x + radius, y + radius)), (to_x, to_y))
    if 0 < 2 * line < min(size):
        mask.paste(0, (line, line), rounded((across - 2 * line, down - 2 * line), radius - line))
    return mask


def panel(
    image: Image.Image,
    box: Box,
    fill: Colour | None,
    radius: int = 16,
    *,
    outline: Colour | None = None,
    line: int = 4,
) -> None:
    """A rounded rectangle. A radius of half its height or more makes a pill."""
    size = box[2] - box[0], box[3] - box[1]
    if min(size) <= 0:
        return
    if fill and outline:
        panel(image, inset(box, 1), fill, radius - 1)  # So that no fill shows round the line.
    elif fill:
        image.paste(fill, box[:2], rounded(size, radius))
    if outline:
        image.paste(outline, box[:2], rounded(size, radius, line))


def disc(
    image: Image.Image,
    centre: Point,
    size: int,
    fill: Colour | None,
    *,
    outline: Colour | None = None,
    line: int = 4,
) -> None:
    panel(image, around(centre, size), fill, size, outline=outline, line=line)


def paste_rounded(image: Image.Image, tile: Image.Image, at: tuple[int, int], radius: int) -> None:
    image.paste(tile, at, rounded(tile.size, radius))


def round_off(image: Image.Image, box: Box, radius: int, ground: Colour) -> None:
    """As `paste_rounded`, for a large tile that was drawn in place: only its corners go through a mask."""
    left, top, right, bottom = box
    radius = min(radius, (right - left) // 2, (bottom - top) // 2)
    for x, to_x in ((0, left), (radius, right - radius)):
        for y, to_y in ((0, top), (radius, bottom - radius)):
            corner = image.crop(place := (to_x, to_y, to_x + radius, to_y + radius))
            image.paste(ground, place)
            image.paste(corner, place, _circle(radius).crop((x, y, x + radius, y + radius)))


def gradient(size: tuple[int, int], top: Colour, bottom: Colour) -> Image.Image:
    ends = Image.new("RGB", (1, 2), top)
    ends.putpixel((0, 1), bottom)
    column = ends.resize((1, size[1]), Image.Resampling.BILINEAR, (0, 0.5, 1, 1.5))
    return column.resize(size, Image.Resampling.NEAREST)


def _curve(start: Point, numbers: list[float]) -> Iterator[Point]:
    x1, y1, x2, y2, x3, y3 = numbers
    for step in range(1, _CURVE_STEPS + 1):
        t = step / _CURVE_STEPS
        a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        yield a * start[0] + b * x1 + c * x2 + d * x3, a * start[1] + b * y1 + c * y2 + d * y3


def _outlines(path: str) -> list[list[Point]]:
    outlines: list[list[Point]] = []
    for verb, rest in re.findall(r"([MLCO])([^MLCO]*)", path):
        numbers = [float(number) for number in rest.split()]
        if verb == "O":
            x, y, across, down = numbers
            turns = (step * math.tau / 48 for step in range(49))
            outlines.append([(x + across * math.cos(turn), y + down * math.sin(turn)) for turn in turns])
        elif verb == "C":
            for at in range(0, len(numbers), 6):
                outlines[-1].extend(_curve(outlines[-1][-1], numbers[at : at + 6]))
        else:
            if verb == "M":
                outlines.append([])
            outlines[-1].extend(zip(numbers[::2], numbers[1::2], strict=True))
    return outlines


@cached_wordless
def figure_mask(path: str, size: tuple[int, int], line: float = 0, *, solid: bool = True) -> Image.Image:
    """See `figure`."""
    fine = _FINE if max(size) < 200 else 2
    mask = Image.new("L", (size[0] * fine, size[1] * fine))
    pen = ImageDraw.Draw(mask)
    thickness = line * mask.width / 100
    for outline in _outlines(path):
        points = [(x * mask.width / 100, y * mask.height / 100) for x, y in outline]
        if solid:
            pen.polygon(points, 255)
            points.append(points[0])
        if line:
            pen.line(points, 255, round(thickness))
            for point in points:
                pen.circle(point, max(0, thickness / 2 - 0.5), 255)
    return mask.reduce(fine)


def figure(
    image: Image.Image, path: str, box: Box, colour: Colour, *, line: float = 0, solid: bool = True
) -> None:
    """Draw a path, given on a 100 by 100 square, stretched to the box.

    Paths use SVG's absolute M, L and C, with spaces between numbers; `O x y rx ry` adds an ellipse.
    `line` also strokes it, in the same units; with `solid=False` it is only stroked.
    """
    image.paste(colour, box[:2], figure_mask(path, (box[2] - box[0], box[3] - box[1]), line, solid=solid))
