"""Words that always fit their box."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from importlib.resources import files
from typing import Literal

from PIL import Image, ImageDraw, ImageFont

from bot.names import COMPUTER_MARK
from bot.render.emoji import emoji
from bot.render.theme import INK, Box, Colour
from engine.core.text import Words

LEADING = 1.12
_MARK_ROOM = " " * 4
"""Left for a computer's mark, which no face has."""
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_PIECE = re.compile(rf"(\s*)([{_UNSPACED}][、。，！？：」』）ー]*|[^\s{_UNSPACED}]+)")
"""What a line can break before: a word, or one letter of Chinese or Japanese."""


class Face(Enum):
    TITLE = ("font_fredoka_one", "files/FredokaOne-Regular.ttf")
    BODY = ("font_source_sans_pro", "files/SourceSansPro-Semibold.ttf")
    BOLD = ("font_source_sans_pro", "files/SourceSansPro-Bold.ttf")
    CJK = ("noto_cjk_sans_jp_bold", "NotoSansCJKjp-Bold.otf")
    """Chinese, Japanese and Korean."""


def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    return (_large_fonts if face is Face.CJK else _small_fonts)(face, size)


def _open(face: Face, size: int) -> ImageFont.FreeTypeFont:
    package, name = face.value
    # The basic layout needs no system library, so every host draws the same picture.
    return ImageFont.FreeTypeFont(str(files(package) / name), size, layout_engine=ImageFont.Layout.BASIC)


_small_fonts = lru_cache(maxsize=40)(_open)
"""Each open size holds 0.2 MB, and opening one again takes about as long as drawing a word."""
_large_fonts = lru_cache(maxsize=3)(_open)
"""Each open size of the CJK font holds 3 MB, and opening one again takes about a millisecond."""


@lru_cache(maxsize=8192)
def _length(text: str, face: Face, size: int) -> float:
    return font(face, size).getlength(text.replace(COMPUTER_MARK, _MARK_ROOM))


def width(text: Words, face: Face, size: int) -> int:
    return round(_length(*_drawable(text, face), size))


@lru_cache(maxsize=4096)
def _has(face: Face, letter: str) -> bool:
    glyph, missing = (font(face, 24).getmask(each) for each in (letter, "\uffff"))
    return letter.isascii() or letter == COMPUTER_MARK or bytes(glyph) != bytes(missing)


def _drawable(text: Words, face: Face) -> tuple[str, Face]:
    """Uploaded cards may use letters that a face lacks."""
    text = unicodedata.normalize("NFC", str(text))
    if text.isascii():
        return text, face
    for each in (face, Face.BOLD):
        if all(_has(each, letter) for letter in text):
            return text, each
    face = max((Face.BOLD, Face.CJK), key=lambda each: sum(_has(each, letter) for letter in text))
    return "".join(letter if _has(face, letter) else "?" for letter in text), face


def undrawable(text: str) -> set[str]:
    """Those of its letters that would be drawn as question marks."""
    text = unicodedata.normalize("NFC", text)
    return {
        letter for letter, drawn in zip(text, _drawable(text, Face.BOLD)[0], strict=True) if letter != drawn
    }


def wrap(text: Words, face: Face, size: int, room: int) -> list[str]:
    """Break at spaces and line ends. A word too long for the room gets a line of its own."""
    lines = []
    space = _length(" ", face, size)
    for paragraph in str(text).splitlines():
        line, used = "", 0.0
        for gap, word in _PIECE.findall(paragraph.strip()):
            length = _length(word, face, size)
            if line and used + space * bool(gap) + length > room:
                lines.append(line)
                line, used = "", 0.0
            if line and gap:
                line, used = f"{line} ", used + space
            line, used = line + word, used + length
        lines.append(line)
    return lines


def shorten(text: Words, face: Face, size: int, room: int) -> str:
    text = str(text)
    if width(text, face, size) <= room:
        return text
    text = text[:room]  # No letter is narrower than a pixel.
    while text and _length(f"{text}…", face, size) > room:
        text = text[:-1].rstrip()
    return f"{text}…"


@dataclass(frozen=True, slots=True)
class Block:
    lines: tuple[str, ...]
    face: Face
    size: int
    whole: bool = True
    """False if words had to be left out."""

    @property
    def pitch(self) -> int:
        return round(self.size * LEADING)

    @property
    def height(self) -> int:
        return self.pitch * len(self.lines)


def _whole(text: str, face: Face, room: tuple[int, int], size: int) -> Block | None:
    across, down = room
    if size > down:
        return None
    block = Block(tuple(wrap(text, face, size, across)), face, size)
    tall = len(block.lines) > max(1, down // block.pitch)
    return None if tall or any(width(line, face, size) > across for line in block.lines) else block


def fits(text: Words, face: Face, room: tuple[int, int], size: int, least: int) -> bool:
    """Whether `fit` would keep it whole. The smallest size is the likeliest, so it is tried first."""
    text, face = _drawable(text, face)
    return any(_whole(text, face, room, trial) for trial in (min(size, least), *range(size, least, -2)))


def fit(text: Words, face: Face, room: tuple[int, int], size: int, least: int | None = None) -> Block:
    """Wrap at the largest size that fits, from `size` down to `least`. Failing that, cut it short."""
    text, face = _drawable(text, face)
    across, down = room
    least = min(size, least or size * 2 // 3)
    for trial in (*range(size, least, -2), least):
        if block := _whole(text, face, room, trial):
            return block
    block = Block(tuple(wrap(text, face, least, across)), face, least)
    rows = max(1, down // block.pitch)
    kept = [*block.lines[: rows - 1], " ".join(block.lines[rows - 1 : rows + 1])]
    if len(block.lines) > rows:
        kept[-1] += "…"
    return Block(tuple(shorten(line, face, least, across) for line in kept if line), face, least, whole=False)


def write(
    image: Image.Image,
    text: Words,
    box: Box,
    size: int,
    colour: Colour | int = INK,
    *,
    face: Face = Face.BODY,
    least: int | None = None,
    align: Literal["left", "centre", "right"] = "centre",
    valign: Literal["top", "middle", "bottom"] = "middle",
    halo: Colour | None = None,
) -> Block:
    """Fit text to a box and draw it. A halo keeps it legible over a picture. A mask takes an int colour."""
    left, top, right, bottom = box
    block = fit(text, face, (right - left, bottom - top), size, least)
    x, anchor = {"left": (left, "ls"), "centre": ((left + right) // 2, "ms"), "right": (right, "rs")}[align]
    spare = bottom - top - block.height
    # Capitals are about 0.7 of the size: this centres them on their line.
    baseline = top + {"top": 0, "middle": spare / 2, "bottom": spare}[valign]
    baseline += (block.pitch + 0.68 * block.size) / 2
    pen = ImageDraw.Draw(image)
    for row, line in enumerate(block.lines):
        y = round(baseline + row * block.pitch)
        pen.text(
            (x, y),
            line.replace(COMPUTER_MARK, _MARK_ROOM),
            colour,
            font(block.face, block.size),
            anchor,
            stroke_width=max(2, block.size // 10) if halo else 0,
            stroke_fill=halo,
        )
        for mark in re.finditer(COMPUTER_MARK, line):
            before, room, across = (
                _length(part, block.face, block.size) for part in (line[: mark.start()], mark[0], line)
            )
            start = x - {"left": 0, "centre": across / 2, "right": across}[align]
            emoji(image, mark[0], (round(start + before + room / 2), y - block.size // 3), block.size)
    return block
