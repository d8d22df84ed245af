"""Cards as they lie on the table: small, with symbols in place of words. Each holds all that it shows."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.games.adventure.pictures import icons
from bot.games.adventure.pictures.art import art, likeness
from bot.games.adventure.pictures.scenery import land, scenery
from bot.games.adventure.pictures.tiles import TINTS, effects_text, standee
from bot.render import theme
from bot.render.lettering import Face, width, write
from bot.render.shapes import HEART, TICK, figure, panel, paste_rounded
from bot.render.theme import INK, MIST, PAPER, RAISED, WHITE, mix, rgb
from engine.adventure.cards.card import DeckCard, Situation, Task
from engine.adventure.cards.currencies import COLOURS, RESOURCES, Amounts, Colour, Currency
from engine.adventure.cards.library import CardSet
from engine.core.text import Sense, Text, Words

Size = tuple[int, int]
Goods = tuple[tuple[Currency, int], ...]
_HEAD = 52
_ROOMY = 400
"""A teammate's tile that is narrower has only a face and goods."""
_ARROW = "M10 10 L90 50 10 90"
_STRIPE, _FAINT = rgb("#f3ebe6"), rgb("#a498bc")
_NAMES: dict[Currency, Text] = {
    "help": Sense("the adventure's resource", "Help"),
    "info": Sense("the adventure's resource", "Info"),
    "move": Sense("the adventure's resource", "Move"),
}


def _headed(size: Size, title: Words, tint: theme.Colour, spare: int = 0, head: int = _HEAD) -> Image.Image:
    """`spare` is kept clear at the right of the title."""
    image = Image.new("RGB", size, PAPER)
    image.paste(tint, (0, 0, size[0], head))
    write(image, title, (10, 0, size[0] - 6 - spare, head), 34, WHITE, face=Face.BOLD, least=20, align="left")
    return image


class Space(NamedTuple):
    text: Words = ""

    def draw(self, size: Size) -> Image.Image:
        image = Image.new("RGB", size, RAISED)
        write(image, self.text, (16, 0, size[0] - 16, size[1]), 36, MIST, face=Face.TITLE)
        return image


class Notice(NamedTuple):
    """A Situation or a Chaos card."""

    title: Words
    text: Words = ""

    def draw(self, size: Size) -> Image.Image:
        image, (across, down) = Image.new("RGB", size, mix(theme.RED, theme.TABLE, 0.45)), size
        split = across // 4 if self.text else across
        write(image, self.title, (10, 0, split - 6, down), 32, WHITE, face=Face.BOLD, least=18)
        write(
            image,
            self.text,
            (split + 6, 0, max(across - 8, split + 7), down),
            34,
            WHITE,
            least=18,
            align="left",
        )
        return image


class Card(NamedTuple):
    cards: CardSet
    card: str
    priced: bool = False
    note: Words = ""

    def draw(self, size: Size) -> Image.Image:
        card, (across, down) = self.cards[self.card], size
        assert isinstance(card, DeckCard | Situation)
        tint, text = TINTS[card.type], effects_text(card)
        noted = min(width(self.note, Face.BOLD, 28) + 18, across // 2) if self.note else 0
        image = _headed(size, card.title, tint, 58 if self.priced else noted)
        if self.note:
            panel(image, box := (across - noted - 6, 8, across - 6, _HEAD - 8), WHITE, 18)
            write(image, self.note, box, 28, INK, face=Face.BOLD)
        if isinstance(card, DeckCard) and self.priced:
            figure(image, HEART, (across - 62, 0, across - 4, _HEAD + 2), WHITE)
            write(image, str(card.cost), (across - 58, 6, across - 8, 46), 36, INK, face=Face.TITLE)
        gives = card.gives if isinstance(card, DeckCard) else {}
        marks = card.marks if isinstance(card, DeckCard) and across > 240 else ()
        side = 60 if text else min(down - _HEAD - 12, across * 2 // 5)
        top = _HEAD + (4 if text else (down - _HEAD - side) // 2)
        paste_rounded(image, art(card, side, tint), (6, top), 12)
        right = across - 6 - 28 * len(marks) * bool(text)
        for at, mark in enumerate(marks):
            corner = across - 32 - 28 * at, top + 17 if text else down - 32
            icons.mark(image, mark, (*corner, corner[0] + 26, corner[1] + 26))
        icons.centred(image, gives, (side + 12, right), top + side // 2, 44 if text else 56)
        write(image, text, (6, top + side if text else top, across - 6, down - 2), 28, least=18)
        return image


def _task(image: Image.Image, task: Task, middle: int, most: int) -> None:
    """The cost at the left, and the reward at the right, where a Location's cubes line up."""
    cubes: list[Currency] = [each for each, count in task.gives.items() if count <= 3 for _ in range(count)]
    rest = {each: count for each, count in task.gives.items() if each not in cubes}
    symbols, room = len(cubes) + len(task.effects), image.width - 30
    size = next(
        (
            n
            for n in range(most, 12, -2)
            if icons.span(task.cost, n) + icons.span(rest, n) + symbols * n <= room
        ),
        12,
    )
    after = icons.amounts(image, task.cost, 8, middle, size) - size // 4
    left = image.width - 6 - symbols * size - icons.span(rest, size)
    arrow = (after + left) // 2
    figure(image, _ARROW, (arrow - 8, middle - 10, arrow + 8, middle + 10), _FAINT)
    left, top = icons.amounts(image, rest, left, middle, size), middle - size // 2
    for at, each in enumerate((*cubes, *task.effects)):
        box = left + at * size, top, left + (at + 1) * size, top + size
        if isinstance(each, str):
            icons.icon(image, each, box)
        else:
            icons.effect(image, each, box)


class Site(NamedTuple):
    cards: CardSet
    site: str
    closed: tuple[int, ...]
    bridged: bool
    ponies: tuple[str, ...]
    cassettes: int
    own: str = ""
    """The pony whose Location stands out, if it is here."""

    def draw(self, size: Size) -> Image.Image:
        location, (across, down), head, ground = self.cards.locations[self.site], size, 64, 144
        place = land(location.title)
        image = _headed(size, location.name, place.colour, head=head)
        image.paste(scenery(place, (across, ground - head)), (0, head))
        toll: Amounts = {"energon": 1} if self.bridged else {"move": location.move}
        low = head + (4 if self.cassettes else 18)
        panel(image, (6, low, 84, low + 44), WHITE, 22)
        icons.centred(image, toll, (12, 80), low + 22, 36)
        for at in range(self.cassettes):
            icons.cassette(image, 6 + 14 * at, ground - 36)
        self._standees(image, (90, across - 6), (head + ground) // 2)
        pitch = (down - ground) // len(location.tasks)
        for number, task in enumerate(location.tasks):
            top = ground + number * pitch
            if number % 2:
                image.paste(_STRIPE, (0, top, across, top + pitch))
            if number in self.closed:
                middle = across // 2
                figure(image, TICK, (middle - 20, top + 10, middle + 20, top + pitch - 10), theme.GREEN)
            else:
                _task(image, task, top + pitch // 2, min(44, pitch - 6))
        if self.own:
            panel(image, (0, 0, *size), None, 16, outline=theme.MINT, line=6)
        return image

    def _standees(self, image: Image.Image, between: tuple[int, int], middle: int) -> None:
        """More than two stand in two rows, so that none hides another."""
        left, right = between
        rows: Sequence[Sequence[str]] = (
            [self.ponies[:2], self.ponies[2:]] if self.ponies[2:] else [self.ponies]
        )
        side = min(72 if len(rows) == 1 else 39, (right - left) // max(1, len(rows[0])))
        for row, names in enumerate(rows):
            for at, name in enumerate(names):
                corner = right - (at + 1) * side, middle - side * len(rows) // 2 + row * side
                standee(image, name, corner, side - 2, theme.MINT if name == self.own else INK)


class Challenge(NamedTuple):
    cards: CardSet
    card: str
    players: int
    held: Goods
    clouds: int
    label: Words
    setback: bool = False

    def draw(self, size: Size) -> Image.Image:
        card, (across, down) = self.cards.hurdles.get(self.card) or self.cards.finals[self.card], size
        tint = TINTS[card.type]
        image = _headed(size, card.title, tint)
        paste_rounded(image, art(card, 72, tint), (6, _HEAD + 4), 12)
        demand, held = card.demand(self.players), dict(self.held)
        spare = sum(max(0, count - demand.get(cube, 0)) for cube, count in held.items())
        pitch = (across - 86) // len(demand)
        side = min(56, pitch * 3 // 8)
        for at, (cube, need) in enumerate(demand.items()):
            have, left, top = held.get(cube, spare), 86 + at * pitch, _HEAD + 40 - side // 2
            icons.icon(image, cube, (left, top, left + side, top + side))
            ink, box = theme.GREEN if have >= need else INK, (left + side + 2, top, left + pitch, top + side)
            write(image, f"{have}/{need}", box, side * 5 // 6, ink, face=Face.TITLE, least=18, align="left")

        limit, top = card.limit_for(self.players), down - 48
        close = self.setback or limit - self.clouds <= (1 if card.type == "hurdle" else 3)
        tone = theme.RED if close else rgb("#565a78")
        write(image, self.label, (8, top, 184, down - 2), 30, tint, face=Face.BOLD, least=18, align="left")
        pitch = max(1, min(44, (across - 272) // limit))
        for at in range(limit):
            left, middle = across - 84 - (limit - at) * pitch, top + 21
            box = left, middle - pitch // 2, left + pitch, middle - pitch // 2 + pitch
            figure(image, icons.CLOUD, box, tone if at < self.clouds else rgb("#d5cde0"))
        count = f"{self.clouds}/{limit}"
        write(
            image, count, (across - 82, top, across - 8, down - 2), 32, tone, face=Face.TITLE, align="right"
        )
        return image


def _batteries(image: Image.Image, complete: Sequence[Colour], left: int, top: int) -> None:
    for at, colour in enumerate(COLOURS):
        icons.battery(image, colour, left + at * 44, top, complete=colour in complete)


def _in_rows(image: Image.Image, held: Amounts, between: tuple[int, int], most: int) -> None:
    """One row, or two where there are more kinds than `most`."""
    items = list(held.items())
    half = (len(items) + 1) // 2
    rows = [items] if len(items) <= most else [items[:half], items[half:]]
    for at, row in enumerate(rows):
        middle = image.height * (2 * at + 1) // (2 * len(rows))
        icons.centred(image, dict(row), between, middle, 38 if rows[1:] else 52, WHITE)


class Supplies(NamedTuple):
    """The viewer's own. It names the three resources, and so is the key to their symbols."""

    pony: str
    note: Words
    batteries: tuple[Colour, ...] | None
    supply: Goods

    def draw(self, size: Size) -> Image.Image:
        image, (across, down), held = Image.new("RGB", size, RAISED), size, dict(self.supply)
        paste_rounded(image, likeness(self.pony, down - 12), (6, 6), 14)
        for at, currency in enumerate(RESOURCES):
            left, count = down + at * 124, held.pop(currency, 0)
            icons.centred(image, {currency: count}, (left, left + 120), 36, 52, WHITE if count else _FAINT)
            write(image, _NAMES[currency], (left, 64, left + 120, down - 2), 30, MIST, least=18)
        left = across - 156
        if self.batteries is not None:
            _batteries(image, self.batteries, left + 14, 4 if self.note else 18)
        write(image, self.note, (left, 66, across - 4, down - 2), 28, theme.MINT, least=16)
        _in_rows(image, held, (down + 384, left), 3)
        return image


class Teammate(NamedTuple):
    pony: str
    note: Words
    batteries: tuple[Colour, ...] | None
    supply: Goods
    playing: bool

    def draw(self, size: Size) -> Image.Image:
        image, (across, down) = Image.new("RGB", size, RAISED), size
        paste_rounded(image, likeness(self.pony, down - 12), (6, 6), 14)
        held = dict(self.supply)
        if across < _ROOMY:
            _in_rows(image, held, (down, across - 4), 2)
        else:
            right = across - 142
            write(image, self.pony, (down, 0, right, down // 2), 34, WHITE, face=Face.BOLD, align="left")
            icons.amounts(image, held, down, down * 3 // 4 - 2, icons.fitting(held, 38, right - down), WHITE)
            if self.batteries is not None:
                _batteries(image, self.batteries, right + 4, 2 if self.note else 10)
            write(image, self.note, (right, 62, across - 4, down), 22, theme.MINT, least=16)
        if self.playing:
            panel(image, (0, 0, *size), None, 16, outline=theme.MINT, line=4)
        return image
