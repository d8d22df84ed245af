"""The table: two sides facing each other across three lines."""

from collections.abc import Mapping

from PIL import Image

from bot.games.duel.pictures.art import hue, illustration
from bot.games.duel.pictures.card_faces import TALL, TILE_WIDTH, tile
from bot.games.duel.pictures.emblems import MOON, TREAT
from bot.games.duel.words import rows, side_name
from bot.render import theme
from bot.render.badges import Pins, draw_pins, pill
from bot.render.cache import cached
from bot.render.lettering import Face, width, write
from bot.render.shapes import SPARKLE, around, disc, figure, panel, paste_rounded
from bot.render.theme import GOLD, INK, LINE, MIST, RAISED, TABLE, WHITE, Colour, mix
from engine.core.text import Plural, Text, Words
from engine.duel.cards.card import LAST_STAGE, STAGES, Card
from engine.duel.cards.who import COSTUME
from engine.duel.state.position import LINES, place
from engine.duel.state.view import SceneView, SideView, View

WIDTH, MARGIN, GAP = 1100, 22, 12
_STORY, _SCENES, _MIDDLE, _EDGE = 148, 64, 68, 12
_PILES = Text("hand"), Text("deck"), Text("retired")
_CROSS = "M14 14 L86 86 M86 14 L14 86"
_ARROWS = "M20 10 L80 50 20 90", "M80 10 L20 50 80 90"


def _ground(side: SideView) -> Colour:
    return mix(TABLE, hue(side.hero), 0.16)


def _left(line: int) -> int:
    return MARGIN + line * (TILE_WIDTH + GAP)


@cached
def _story(
    hero: Card, name: Words, stage: int, barred: tuple[bool, ...], rival: Colour, label: Words, ground: Colour
) -> Image.Image:
    """The main character on its track. The rival's plans are drawn here, since this is whom they bar."""
    image, colour = Image.new("RGB", (720, _STORY), ground), hue(hero)
    write(image, name, (0, 2, 540, 42), 32, mix(colour, WHITE, 0.55), face=Face.TITLE, align="left")
    if label:
        pill(image, label, (min(width(name, Face.TITLE, 32), 540) + 16, 4), 36, WHITE)
    centres, y = [52 + at * 152 for at in range(LAST_STAGE + 1)], 96
    panel(image, (centres[0], y - 5, centres[-1], y + 5), LINE, 5)
    panel(image, (centres[0], y - 5, centres[stage], y + 5), colour, 5)
    for at, x in enumerate(centres):
        if at and barred[at - 1]:
            card = (x - 96, y - 36, x - 44, y + 36)
            panel(image, card, mix(rival, INK, 0.3), 9, outline=WHITE, line=3)
            write(image, "?", card, 40, WHITE, face=Face.TITLE)
        fill, edge = (colour, colour) if at <= stage else (RAISED, GOLD if at == LAST_STAGE else MIST)
        if at == stage:
            disc(image, (x, y), 98, WHITE)
            paste_rounded(image, illustration(hero, (90, 90)), (x - 45, y - 45), 45)
            if at:
                disc(image, (x + 32, y + 30), 44, WHITE)
                write(image, STAGES[at], around((x + 32, y + 30), 40), 26, face=Face.TITLE)
        elif at:
            disc(image, (x, y), 72, fill, outline=edge, line=3)
            write(image, STAGES[at], around((x, y), 64), 38, theme.ink_on(fill), face=Face.TITLE)
        else:
            disc(image, (x, y), 28, fill)
    return image


@cached
def _count(label: Words, count: int, ground: Colour) -> Image.Image:
    image = Image.new("RGB", (102, 104), ground)
    panel(image, (0, 0, 102, 104), mix(ground, INK, 0.6), 16)
    write(image, str(count), (0, 6, 102, 66), 50, WHITE, face=Face.TITLE)
    write(image, label, (0, 64, 102, 98), 26, MIST)
    return image


@cached
def _scenes(scenes: tuple[SceneView, ...], ground: Colour) -> Image.Image:
    """Tapped scenes lie flat and dim. Face-down ones have no sign."""
    image = Image.new("RGB", (WIDTH - 2 * MARGIN, _SCENES), ground)
    if not scenes:
        return image
    ready = sum(not scene.tapped for scene in scenes)
    disc(image, (28, 32), 54, theme.BLUE, outline=WHITE, line=3)
    write(image, str(ready), around((28, 32), 46), 36, WHITE, face=Face.TITLE)
    write(
        image,
        Plural("of {count} scene", "of {count} scenes", len(scenes)),
        (62, 0, 224, _SCENES),
        28,
        MIST,
        align="left",
    )
    for at, scene in enumerate(sorted(scenes, key=lambda scene: (scene.tapped, scene.down))):
        x = 250 + at * 55
        across, down = (25, 18) if scene.tapped else (20, 27)
        fill, edge = (INK, MIST) if scene.down else (hue(scene.card), WHITE)
        if scene.tapped:
            fill, edge = mix(fill, ground, 0.55), mix(edge, ground, 0.55)
        panel(image, (x - across, 32 - down, x + across, 32 + down), fill, 7, outline=edge, line=3)
        if scene.down:
            continue
        if scene.blocked:
            figure(image, _CROSS, around((x, 32), 28), edge, line=18, solid=False)
        elif scene.card.abilities:
            figure(image, TREAT.shape, around((x, 32), 34), edge)
        else:
            figure(image, MOON.shape if COSTUME in scene.card.suits else SPARKLE, around((x, 32), 26), edge)
    return image


@cached
def _middle(order: tuple[int, ...], now: int | None) -> Image.Image:
    """The lines' numbers, with the way that contact runs this turn."""
    image = Image.new("RGB", (WIDTH, _MIDDLE), TABLE)
    for line in LINES:
        x, fill = _left(line) + TILE_WIDTH // 2, GOLD if line == now else RAISED
        box = (x - 86, 9, x + 86, _MIDDLE - 9)
        panel(image, box, fill, 30)
        write(image, Text("Line {line}", line=line + 1), box, 36, theme.ink_on(fill), face=Face.TITLE)
        if order and line:
            figure(image, _ARROWS[order[0] != 0], around((_left(line) - GAP / 2, _MIDDLE / 2), 28), MIST)
    return image


@cached
def _vacancy(height: int, ground: Colour, faced: bool) -> Image.Image:
    """An empty line, marked if a rival is there to make use of it."""
    image, box = Image.new("RGB", (TILE_WIDTH, height), ground), (0, 0, TILE_WIDTH, height)
    panel(image, box, mix(ground, INK, 0.45), 20, outline=mix(ground, MIST, 0.45 if faced else 0.2), line=3)
    if faced:
        write(image, Text("Open line"), box, 36, mix(ground, MIST, 0.75), face=Face.TITLE)
    else:
        figure(image, SPARKLE, around((TILE_WIDTH / 2, height / 2), 56), mix(ground, MIST, 0.12))
    return image


def _line_up(
    image: Image.Image, view: View, seat: int, top: int, height: int, pins: Mapping[str, Pins]
) -> None:
    ground = _ground(view.sides[seat])
    for line, each in enumerate(view.sides[seat].lines):
        box = (_left(line), top, _left(line) + TILE_WIDTH, top + height)
        if each:
            image.paste(tile(each, height, ground), box[:2])
        else:
            image.paste(_vacancy(height, ground, bool(view.sides[1 - seat].lines[line])), box[:2])
        # Over the picture, which is all that a tile can spare.
        draw_pins(image, pins.get(place(seat, line), ()), (box[0] + 48, top + 28), 52, 90)


def _label(view: View, seat: int) -> Words:
    if view.outcome:
        return Text("WINNER") if seat in view.outcome.winners else ""
    if view.seat is not None:
        return Text("YOU") if seat == view.seat else ""
    return Text("TO PLAY") if seat == view.active and view.turn else ""


def board(view: View, pins: Mapping[str, Pins], height: int = TALL) -> Image.Image:
    half = _STORY + _SCENES + height + 2 * _EDGE + 4
    image = Image.new("RGB", (WIDTH, 2 * half + _MIDDLE))
    for row, seat in enumerate(rows(view)):
        side, top = view.sides[seat], row * (half + _MIDDLE)
        ground = _ground(side)
        image.paste(ground, (0, top, WIDTH, top + half))
        if row:
            lines, scenes, story = top + _EDGE, top + _EDGE + height + 8, top + half - _STORY - 8
        else:
            story, scenes, lines = 8, 8 + _STORY, half - _EDGE - height
        rival, name, label = view.sides[1 - seat], side_name(view, seat), _label(view, seat)
        track = _story(side.hero, name, side.stage, rival.plans, hue(rival.hero), label, ground)
        image.paste(track, (MARGIN, story))
        for at, pile in enumerate(zip(_PILES, (side.hand, side.deck, len(side.retired)), strict=True)):
            image.paste(_count(*pile, ground), (WIDTH - MARGIN - 322 + at * 110, story + 34))
        image.paste(_scenes(side.scenes, ground), (MARGIN, scenes))
        _line_up(image, view, seat, lines, height, pins)
    image.paste(_middle(view.contact_order, view.line), (0, half))
    return image
