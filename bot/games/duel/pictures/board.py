"""The table: two sides facing each other across three lines."""

from collections.abc import Mapping

from PIL import Image

from bot.games.duel.pictures import tiles
from bot.games.duel.pictures.art import hue, illustration
from bot.games.duel.pictures.emblems import MOON, TREAT
from bot.games.duel.words import rows, side_name
from bot.render import theme
from bot.render.badges import Pins, draw_pins, pill
from bot.render.cache import cached
from bot.render.lettering import Face, width, write
from bot.render.shapes import SPARKLE, around, disc, figure, panel, paste_rounded
from bot.render.theme import GOLD, INK, LINE, MIST, RAISED, TABLE, WHITE, Colour, mix
from engine.core.text import Text, Words
from engine.duel.cards.card import LAST_STAGE, STAGES, Card
from engine.duel.cards.who import COSTUME
from engine.duel.state.position import LINES
from engine.duel.state.view import SceneView, SideView, View

WIDTH, MARGIN, GAP = 960, 12, 12
_NAME, _TRACK, _TRACK_WIDTH, _MIDDLE, _EDGE = 44, 84, 560, 56, 8
_HALF = _NAME + _TRACK + tiles.HEIGHT + 3 * _EDGE
_MOST_PINS = 2
"""A third would stand as near to the next line's name as to its own."""
_CROSS = "M14 14 L86 86 M86 14 L14 86"


def _ground(side: SideView) -> Colour:
    return mix(TABLE, hue(side.hero), 0.16)


def _left(line: int) -> int:
    return MARGIN + line * (tiles.WIDTH + GAP)


@cached
def _name(name: Words, label: Words, colour: Colour, ground: Colour) -> Image.Image:
    image, room = Image.new("RGB", (_TRACK_WIDTH, _NAME), ground), _TRACK_WIDTH - 170
    write(image, name, (4, 0, room, _NAME), 34, mix(colour, WHITE, 0.55), face=Face.TITLE, align="left")
    if label:
        pill(image, label, (min(width(name, Face.TITLE, 34), room) + 18, 4), 36, WHITE)
    return image


@cached
def _piles(hand: int, deck: int, ground: Colour) -> Image.Image:
    image = Image.new("RGB", (WIDTH - _TRACK_WIDTH - 2 * MARGIN, _NAME), ground)
    counts = Text("hand {hand} · deck {deck}", hand=hand, deck=deck)
    write(image, counts, (0, 0, image.width - 4, _NAME), 32, MIST, align="right")
    return image


@cached
def _story(hero: Card, stage: int, barred: tuple[bool, ...], rival: Colour, ground: Colour) -> Image.Image:
    """The main character on its track. The rival's plans are drawn here, since this is whom they bar."""
    image, colour = Image.new("RGB", (_TRACK_WIDTH, _TRACK), ground), hue(hero)
    centres, y = [42 + at * 119 for at in range(LAST_STAGE + 1)], _TRACK // 2
    panel(image, (centres[0], y - 5, centres[-1], y + 5), LINE, 5)
    panel(image, (centres[0], y - 5, centres[stage], y + 5), colour, 5)
    for at, x in enumerate(centres):
        fill, edge = (colour, colour) if at <= stage else (RAISED, GOLD if at == LAST_STAGE else MIST)
        if at == stage:
            disc(image, (x, y), 82, WHITE)
            paste_rounded(image, illustration(hero, (76, 76)), (x - 38, y - 38), 38)
        elif at:
            disc(image, (x, y), 60, fill, outline=edge, line=3)
            write(image, STAGES[at], around((x, y), 54), 34, theme.ink_on(fill), face=Face.TITLE)
        else:
            disc(image, (x, y), 28, fill)
        if at and barred[at - 1]:
            card = (x - 75, y - 30, x - 35, y + 30)
            panel(image, card, mix(rival, INK, 0.3), 8, outline=WHITE, line=3)
            write(image, "?", card, 38, WHITE, face=Face.TITLE)
    return image


@cached
def _scenes(scenes: tuple[SceneView, ...], ground: Colour) -> Image.Image:
    """What can be spent, as a cost is drawn. Tapped scenes lie flat and dim. Face-down ones have no sign."""
    image = Image.new("RGB", (WIDTH - _TRACK_WIDTH - 2 * MARGIN, _TRACK), ground)
    if not scenes:
        return image
    coin = (image.width - 38, _TRACK // 2)
    disc(image, coin, 72, theme.BLUE, outline=WHITE, line=4)
    write(image, str(sum(not x.tapped for x in scenes)), around(coin, 62), 48, WHITE, face=Face.TITLE)
    columns = len(scenes) if len(scenes) <= 8 else -(-len(scenes) // 2)
    for at, scene in enumerate(sorted(scenes, key=lambda scene: (scene.tapped, scene.down))):
        row, column = divmod(at, columns)
        x, y = coin[0] - 22 - (columns - column) * 36, coin[1] if columns == len(scenes) else 21 + 42 * row
        across, down = (17, 12) if scene.tapped else (15, 19)
        fill, edge = (INK, MIST) if scene.down else (hue(scene.card), WHITE)
        if scene.tapped:
            fill, edge = mix(fill, ground, 0.55), mix(edge, ground, 0.55)
        panel(image, (x - across, y - down, x + across, y + down), fill, 6, outline=edge, line=2)
        if scene.down:
            continue
        if scene.blocked:
            figure(image, _CROSS, around((x, y), 20), edge, line=18, solid=False)
        elif scene.card.abilities:
            figure(image, TREAT.shape, around((x, y), 24), edge)
        else:
            figure(image, MOON.shape if COSTUME in scene.card.suits else SPARKLE, around((x, y), 20), edge)
    return image


@cached
def _between(line: int, pins: Pins, *, now: bool) -> Image.Image:
    """A line's name. The numbers of its news go beside it, where they cover nothing."""
    image, fill = Image.new("RGB", (tiles.WIDTH, _MIDDLE), TABLE), GOLD if now else RAISED
    left = (tiles.WIDTH - 152 - 50 * len(pins)) // 2
    box = (left, 6, left + 148, _MIDDLE - 6)
    panel(image, box, fill, 30)
    write(image, Text("Line {line}", line=line + 1), box, 32, theme.ink_on(fill), face=Face.TITLE)
    if pins:
        draw_pins(image, pins, (left + 152 + 25 * len(pins), _MIDDLE // 2), 46, 50 * len(pins))
    return image


@cached
def _vacancy(ground: Colour, *, faced: bool) -> Image.Image:
    """An empty line, marked if a rival is there to make use of it."""
    image, box = Image.new("RGB", (tiles.WIDTH, tiles.HEIGHT), ground), (0, 0, tiles.WIDTH, tiles.HEIGHT)
    panel(image, box, mix(ground, INK, 0.45), 20, outline=mix(ground, MIST, 0.45 if faced else 0.2), line=3)
    if faced:
        write(image, Text("Open line"), box, 38, mix(ground, MIST, 0.75), face=Face.TITLE)
    else:
        figure(image, SPARKLE, around((tiles.WIDTH / 2, tiles.HEIGHT / 2), 56), mix(ground, MIST, 0.12))
    return image


def _label(view: View, seat: int) -> Words:
    if view.outcome:
        return Text("WINNER") if seat in view.outcome.winners else ""
    if view.seat is not None:
        return Text("YOU") if seat == view.seat else ""
    return Text("TO PLAY") if seat == view.active and view.turn else ""


def board(view: View, pins: Mapping[int, Pins]) -> Image.Image:
    """`pins` are by line."""
    image = Image.new("RGB", (WIDTH, 2 * _HALF + _MIDDLE), TABLE)
    for row, seat in enumerate(rows(view)):
        side, rival, top = view.sides[seat], view.sides[1 - seat], row * (_HALF + _MIDDLE)
        ground = _ground(side)
        image.paste(ground, (0, top, WIDTH, top + _HALF))
        lines = top + (_EDGE if row else _HALF - _EDGE - tiles.HEIGHT)
        name = top + (tiles.HEIGHT + 2 * _EDGE if row else _EDGE) - 2
        image.paste(_name(side_name(view, seat), _label(view, seat), hue(side.hero), ground), (MARGIN, name))
        image.paste(_piles(side.hand, side.deck, ground), (MARGIN + _TRACK_WIDTH, name))
        image.paste(
            _story(side.hero, side.stage, rival.plans, hue(rival.hero), ground), (MARGIN, name + _NAME)
        )
        image.paste(_scenes(side.scenes, ground), (MARGIN + _TRACK_WIDTH, name + _NAME))
        for line, each in enumerate(side.lines):
            tile = tiles.standing(each, ground) if each else _vacancy(ground, faced=bool(rival.lines[line]))
            image.paste(tile, (_left(line), lines))
    for line in LINES:
        image.paste(
            _between(line, pins.get(line, ())[-_MOST_PINS:], now=line == view.line), (_left(line), _HALF)
        )
    return image
