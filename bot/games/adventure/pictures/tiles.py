"""Cards as tiles. Copy a cached one before marking it."""

from PIL import Image

from bot.games.adventure.pictures import icons
from bot.games.adventure.pictures.art import art, pony
from bot.render import theme
from bot.render.cache import cached
from bot.render.shapes import HEART, TICK, figure, panel, paste_rounded
from bot.render.text import Face, width, write
from bot.render.theme import INK, PAPER, SOFT_INK, WHITE, Colour, mix, rgb
from engine.adventure.cards.kinds import DeckCard, Situation, Task
from engine.adventure.cards.library import CardSet
from engine.adventure.cards.verbs import clauses, sentences
from engine.adventure.goods import Good, Goods

CARD = (346, 240)
WIDE = (528, 288)
HEAD = 58
TASK_PITCH = 54
_TINTS: dict[str, Colour] = {
    "starter": rgb("#7d7298"),
    "ally": rgb("#7244b8"),
    "action": rgb("#c85a14"),
    "artifact": rgb("#1f6cbc"),
    "situation": rgb("#b82838"),
    "location": rgb("#23805a"),
    "central": rgb("#4a5a86"),
    "hurdle": rgb("#b82838"),
    "final": rgb("#5b2a9c"),
}


def _blank(size: tuple[int, int], title: str, tint: Colour, spare: int) -> Image.Image:
    """`spare` is kept clear at the right of the title."""
    image = Image.new("RGB", size, PAPER)
    image.paste(tint, (0, 0, size[0], HEAD))
    box = (16, 2, size[0] - spare, HEAD - 2)
    write(image, title, box, 32, WHITE, face=Face.TITLE, least=20, align="left")
    return image


@cached
def card_tile(cards: CardSet, card_id: str) -> Image.Image:
    card = cards.all[card_id]
    assert isinstance(card, DeckCard | Situation)
    tint, (across, down) = _TINTS[card.type], CARD
    priced = card.type not in ("starter", "situation")
    image = _blank(CARD, card.title, tint, 76 if priced else 12)
    paste_rounded(image, art(card, 104, tint), (10, HEAD + 10), 14)
    write(image, card.type.title(), (6, HEAD + 116, 118, HEAD + 144), 24, tint, face=Face.BOLD)
    top, text = HEAD + 6, card.text
    if isinstance(card, DeckCard):
        if priced:
            figure(image, HEART, (across - 70, 1, across - 8, HEAD + 1), WHITE)
            write(image, str(card.cost), (across - 66, 6, across - 12, 48), 36, INK, face=Face.TITLE)
        pitch = min(30, 108 // max(1, len(card.marks)))
        for at, mark in enumerate(card.marks):
            left = 62 - len(card.marks) * pitch // 2 + at * pitch
            icons.mark(image, mark, (left, down - 38, left + pitch - 2, down - 40 + pitch))
        text = sentences(card.effects)
        if card.type == "artifact":
            text = f"Once a turn, {clauses(card.effects)}." if card.effects else "Once a turn"
        if card.gives:
            size = icons.fitting(card.gives, 44 if text else 56, 226)
            left = 234 - icons.span(card.gives, size) // 2 + size // 8
            icons.amounts(image, card.gives, left, top + 32 if text else (HEAD + down) // 2, size)
            top += 56
    write(image, text, (124, top, across - 8, down - 6), 27, least=18)
    return image


def _task(image: Image.Image, task: Task, middle: int) -> None:
    right = icons.amounts(image, task.cost, 62, middle, icons.fitting(task.cost, 38, 190))
    arrow = max(right, 196)
    figure(image, "M20 10 L80 50 20 90", (arrow, middle - 13, arrow + 26, middle + 13), rgb("#b4aac8"))
    room = WIDE[0] - arrow - 46
    left = icons.amounts(image, task.gives, arrow + 40, middle, icons.fitting(task.gives, 38, room))
    if task.effects:
        text = ("+ " if task.gives else "") + clauses(task.effects)
        write(image, text, (left, middle - 26, WIDE[0] - 8, middle + 26), 24, least=15, align="left")


def task_middle(number: int) -> int:
    return HEAD + 6 + TASK_PITCH * number + TASK_PITCH // 2


@cached
def location_tile(
    cards: CardSet, site: str, closed: tuple[int, ...] = (), bridged: bool = False
) -> Image.Image:
    location, (across, down) = cards.locations[site], WIDE
    tint = _TINTS["central" if location.central else "artifact" if bridged else "location"]
    image = _blank(WIDE, location.title, tint, 110)
    panel(image, (across - 100, 7, across - 8, HEAD - 7), WHITE, 22)
    toll: Goods = {"energon": 1} if bridged else {"move": location.move}
    icons.amounts(image, toll, across - 84, HEAD // 2, icons.fitting(toll, 34, 80))
    for number, task in enumerate(location.tasks):
        middle = task_middle(number)
        _task(image, task, middle)
        if number in closed:
            box = (0, middle - TASK_PITCH // 2, across, middle + TASK_PITCH // 2)
            image.paste(Image.blend(image.crop(box), Image.new("RGB", (across, TASK_PITCH), PAPER), 0.8), box)
            figure(image, TICK, (14, middle - 18, 50, middle + 18), theme.GREEN)
    image.paste(mix(PAPER, tint, 0.16), (0, down - 62, across, down))
    if location.gives:
        left = across - icons.span(location.gives, 32) - 6
        icons.amounts(image, location.gives, left, down - 31, 32)
        write(image, "Start here:", (280, down - 62, left - 10, down), 24, SOFT_INK, align="right")
    elif bridged:
        write(
            image,
            "Space Bridge",
            (390, down - 62, across - 12, down),
            24,
            tint,
            face=Face.BOLD,
            align="right",
        )
    return image


def _progress(image: Image.Image, demand: Goods, held: Goods) -> None:
    """For each colour, what the team holds over what is asked."""
    spare = sum(max(0, count - demand.get(cube, 0)) for cube, count in held.items())
    pitch = (WIDE[0] - 20) // len(demand)
    for at, (cube, need) in enumerate(demand.items()):
        have = held.get(cube, spare)
        label = f"{have}/{need}" if held else str(need)
        left = 10 + at * pitch + max(0, pitch - 62 - width(label, Face.TITLE, 42)) // 2
        icons.icon(image, cube, (left, HEAD + 14, left + 54, HEAD + 68))
        box = (left + 58, HEAD + 14, 10 + (at + 1) * pitch, HEAD + 68)
        write(image, label, box, 42, theme.GREEN if have >= need else INK, face=Face.TITLE, align="left")


def challenge_tile(
    cards: CardSet,
    card_id: str,
    players: int,
    held: tuple[tuple[Good, int], ...] = (),
    clouds: int = 0,
    setback: bool = False,
) -> Image.Image:
    hurdle, (across, down) = cards.hurdles.get(card_id), WIDE
    card = hurdle or cards.finals[card_id]
    image = _blank(WIDE, card.title, _TINTS[card.type], 130)
    kind = f"{'Hurdle' if hurdle else 'Final'}\nLevel {card.level}"
    write(image, kind, (across - 130, 2, across - 14, HEAD - 2), 24, WHITE, align="right")
    _progress(image, card.demand(players), dict(held))

    limit, top = card.limit_for(players), HEAD + 80
    tone = theme.RED if setback or limit - clouds <= (1 if hurdle else 3) else rgb("#565a78")
    pitch = min(54, 400 // limit) or 1
    for at in range(limit):
        left, side = 16 + at * pitch, max(1, pitch - 3)
        box = (left, top + 24 - side // 2, left + side, top + 24 - side // 2 + side)
        figure(image, icons.CLOUD, box, tone if at < clouds else rgb("#ddd6e6"))
    write(
        image,
        f"{clouds}/{limit}",
        (420, top, across - 14, top + 52),
        36,
        tone,
        face=Face.TITLE,
        align="right",
    )

    text = "Overcome it to win. The team loses at its Cloud Limit."
    if hurdle:
        text = (
            "Setback suffered: Clouds now go on the Final."
            if setback
            else f"Setback: {clauses(hurdle.setback)}."
        )
        text += f" {hurdle.intercept.text}." if hurdle.intercept else ""
    write(image, text, (16, top + 56, across - 16, down - 6), 26, SOFT_INK, least=18, align="left")
    return image


def character_tile(cards: CardSet, card_id: str) -> Image.Image:
    character, (across, down) = cards.characters[card_id], WIDE
    image = _blank(WIDE, character.title, _TINTS["ally"], 12)
    paste_rounded(image, pony(character.pony, 212), (10, HEAD + 10), 16)
    for top, label, colours in (
        (HEAD + 30, "Ability", character.ability.batteries),
        (down - 96, "Flip", character.flip),
    ):
        write(image, label, (240, top, 360, top + 62), 32, face=Face.TITLE, align="left")
        for at, colour in enumerate(colours):
            icons.battery(image, colour, across - 160 + at * 48, top, complete=True)
    return image
