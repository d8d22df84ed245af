"""Cards in full, for `/inspect` and the replay."""

from collections.abc import Iterator, Sequence

from PIL import Image

from bot.games.adventure.pictures import icons
from bot.games.adventure.pictures.art import art, likeness
from bot.games.adventure.pictures.scenery import land, scenery
from bot.games.adventure.words import TYPES
from bot.render import theme
from bot.render.badges import pill
from bot.render.cache import cached
from bot.render.lettering import Face, width, write
from bot.render.shapes import HEART, disc, figure, panel, paste_rounded
from bot.render.theme import INK, PAPER, SOFT_INK, WHITE, Colour, mix, rgb
from engine.adventure.cards.card import Batteries, Character, DeckCard, Situation, Task, once_a_turn
from engine.adventure.cards.currencies import Amounts, Currency, words
from engine.adventure.cards.library import CardSet
from engine.adventure.cards.verbs import clauses, sentence, sentences
from engine.core.text import Sense, Text, Words, joined

CARD = (346, 240)
WIDE = (528, 288)
TALL = (528, 336)
SMALL = 192
"""The height of a replay's tiles."""
HEAD = 58
TASK_PITCH = 54
_ARROW = "M2 36 L52 36 52 8 98 50 52 92 52 64 2 64"
_RULE = rgb("#eee7ea")
TINTS: dict[str, Colour] = {
    "starter": rgb("#7d7298"),
    "ally": rgb("#7244b8"),
    "action": rgb("#c85a14"),
    "artifact": rgb("#1f6cbc"),
    "situation": rgb("#b82838"),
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


def effects_text(card: DeckCard | Situation) -> Words:
    """All that it does, but for the goods that symbols show."""
    if isinstance(card, Situation):
        return card.text
    if card.type == "artifact":
        return once_a_turn(card.effects) if card.effects else Text("Once a turn")
    return sentences(card.effects)


def card_tile(cards: CardSet, card_id: str) -> Image.Image:
    card = cards[card_id]
    assert isinstance(card, DeckCard | Situation)
    tint, (across, down) = TINTS[card.type], CARD
    priced = card.type not in ("starter", "situation")
    image = _blank(CARD, card.title, tint, 76 if priced else 12)
    paste_rounded(image, art(card, 104, tint), (10, HEAD + 10), 14)
    write(image, TYPES[card.type], (6, HEAD + 116, 118, HEAD + 144), 24, tint, face=Face.BOLD)
    top, text = HEAD + 6, effects_text(card)
    if isinstance(card, DeckCard):
        if priced:
            figure(image, HEART, (across - 70, 1, across - 8, HEAD + 1), WHITE)
            write(image, str(card.cost), (across - 66, 11, across - 12, 51), 34, INK, face=Face.TITLE)
        pitch = min(30, 108 // max(1, len(card.marks)))
        for at, mark in enumerate(card.marks):
            left = 62 - len(card.marks) * pitch // 2 + at * pitch
            icons.mark(image, mark, (left, down - 38, left + pitch - 2, down - 40 + pitch))
        if card.gives:
            size = icons.fitting(card.gives, 44 if text else 56, 226)
            left = 234 - icons.span(card.gives, size) // 2 + size // 8
            icons.amounts(image, card.gives, left, top + 32 if text else (HEAD + down) // 2, size)
            top += 56
    write(image, text, (124, top, across - 8, down - 6), 27, least=18)
    return image


def _task(image: Image.Image, task: Task, middle: int) -> None:
    right = icons.amounts(image, task.cost, 62, middle, icons.fitting(task.cost, 38, 190))
    arrow = max(right, 206)
    figure(image, _ARROW, (arrow, middle - 13, arrow + 30, middle + 13), rgb("#a498bc"))
    room = WIDE[0] - arrow - 46
    left = icons.amounts(image, task.gives, arrow + 40, middle, icons.fitting(task.gives, 38, room))
    if task.effects:
        text = f"{'+ ' if task.gives else ''}{clauses(task.effects)}"
        write(image, text, (left, middle - 26, WIDE[0] - 8, middle + 26), 24, least=15, align="left")


def task_middle(number: int) -> int:
    return HEAD + 6 + TASK_PITCH * number + TASK_PITCH // 2


def location_tile(cards: CardSet, site: str) -> Image.Image:
    location, (across, down) = cards.locations[site], WIDE
    place = land(location.title)
    image = _blank(WIDE, location.title, place.colour, 110)
    panel(image, (across - 100, 7, across - 8, HEAD - 7), WHITE, 22)
    toll: Amounts = {"move": location.move}
    icons.amounts(image, toll, across - 84, HEAD // 2, icons.fitting(toll, 34, 80))
    for number, task in enumerate(location.tasks):
        middle = task_middle(number)
        if number:
            image.paste(_RULE, (16, middle - TASK_PITCH // 2 - 1, across - 16, middle - TASK_PITCH // 2 + 1))
        _task(image, task, middle)
    image.paste(scenery(place, (across, 62)), (0, down - 62))
    if location.gives:
        left = across - icons.span(location.gives, 32) - 14
        panel(image, (left - 172, down - 53, across - 8, down - 9), PAPER, 22)
        icons.amounts(image, location.gives, left, down - 31, 32)
        write(
            image,
            Text("Turn starts:"),
            (left - 166, down - 53, left - 10, down - 9),
            26,
            SOFT_INK,
            align="right",
        )
    return image


def standee(image: Image.Image, name: str, at: tuple[int, int], size: int, ring: Colour = INK) -> None:
    paste_rounded(image, likeness(name, size), at, size)
    disc(image, (at[0] + size / 2, at[1] + size / 2), size + 2, None, outline=ring, line=size // 15)


def small_site(title: str, across: int, ponies: Sequence[tuple[str, bool]]) -> Image.Image:
    """Without its Tasks. Each pony comes with whether it is their turn."""
    place, size = land(title), 92
    image = _blank((across, SMALL), title.rpartition(": ")[2], place.colour, 8)
    image.paste(scenery(place, (across, SMALL - HEAD)), (0, HEAD))
    pitch = min(size + 8, (across - size - 12) // max(1, len(ponies) - 1))
    left = (across - size - pitch * (len(ponies) - 1)) // 2
    for at, (name, playing) in sorted(enumerate(ponies), key=lambda each: each[1][1]):
        standee(image, name, (left + at * pitch, HEAD + 22), size, theme.GOLD if playing else INK)
    return image


@cached
def small_card(cards: CardSet, card_id: str, across: int) -> Image.Image:
    card = cards.playable[card_id]
    image = Image.new("RGB", (across, SMALL), PAPER)
    paste_rounded(image, art(card, 120, TINTS[card.type]), ((across - 120) // 2, 8), 14)
    write(image, card.title, (4, 130, across - 4, SMALL - 4), 26, face=Face.BOLD, least=20)
    return image


def _progress(image: Image.Image, demand: Amounts, held: Amounts) -> None:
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
    held: tuple[tuple[Currency, int], ...] = (),
    clouds: int = 0,
    setback: bool = False,
) -> Image.Image:
    hurdle, (across, down) = cards.hurdles.get(card_id), TALL
    card = hurdle or cards.finals[card_id]
    image = _blank(TALL, card.title, TINTS[card.type], 110)
    kind = joined((TYPES[card.type], Text("Level {level}", level=card.level)), "\n")
    write(image, kind, (across - 110, 2, across - 14, HEAD - 2), 24, WHITE, align="right")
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

    top += 60
    paste_rounded(image, art(card, 124, TINTS[card.type]), (12, top), 16)
    text = Text("Overcome it to win. The team loses at its Cloud Limit.")
    if hurdle:
        text = Text("Setback: {effects}.", effects=clauses(hurdle.setback))
        text = Text("Setback suffered: Clouds now go on the Final.") if setback else text
    bottom = down - 10
    if hurdle and hurdle.intercept:
        bottom -= 38
        pill(
            image,
            Text("Attempts Intercept {cards}", cards=hurdle.intercept.prey),
            (148, bottom + 4),
            32,
            SOFT_INK,
        )
    write(image, text, (150, top - 4, across - 12, bottom), 27, SOFT_INK, least=18, align="left")
    return image


def _powers(card: Character) -> Iterator[tuple[Words, Batteries, Amounts, Words]]:
    """Each one's label, the Batteries or goods that it needs, and its text."""
    if ability := card.ability:
        yield (
            Sense("have these Batteries", "Hold") if ability.batteries else Text("Starting Side"),
            ability.batteries,
            {},
            sentence(ability.text),
        )
    if card.flipped:
        text = Text("Flip.")
        if card.flipped_gives:
            text = Text("Flip. Each turn then starts with {goods}.", goods=words(card.flipped_gives))
        yield Text("Spend"), card.flip, card.flip_cost, text
        yield (
            Text("Flipped, spend") if card.batteries else Text("Flipped"),
            card.batteries,
            {},
            sentences(card.flipped),
        )


def character_tile(cards: CardSet, card_id: str) -> Image.Image:
    character, across, row = cards.characters[card_id], WIDE[0], 104
    powers = list(_powers(character))
    image = _blank((across, HEAD + 240 + len(powers) * row), character.title, TINTS["ally"], 12)
    image.paste(mix(PAPER, TINTS["ally"], 0.16), (0, HEAD, across, HEAD + 236))
    paste_rounded(image, likeness(character.pony, 212), ((across - 212) // 2, HEAD + 12), 24)
    for at, (label, colours, cost, text) in enumerate(powers):
        top = HEAD + 238 + at * row
        bottom = top + (30 if colours or cost else row - 2)
        write(image, label, (8, top + 2, 168, bottom), 22, SOFT_INK, face=Face.BOLD)
        for place, colour in enumerate(colours):
            icons.battery(image, colour, 91 - len(colours) * 23 + place * 46, top + 32, complete=True)
        size = icons.fitting(cost, 44, 160)
        icons.amounts(image, cost, 92 - icons.span(cost, size) // 2, top + 62, size)
        write(image, text, (178, top + 4, across - 12, top + row - 4), 26, least=18, align="left")
        if at:
            image.paste(_RULE, (16, top - 1, across - 16, top + 1))
    return image
