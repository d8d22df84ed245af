"""Whole cards."""

from PIL import Image

from bot.games.duel.pictures.art import KINDS, illustration
from bot.games.duel.pictures.emblems import MOON
from bot.games.duel.words import tags
from bot.render import theme
from bot.render.badges import pill
from bot.render.cache import cached
from bot.render.lettering import Face, fit, write
from bot.render.shapes import around, disc, figure, panel, paste_rounded
from bot.render.theme import INK, PAPER, SOFT_INK, TABLE, WHITE, Box, Colour, Point, rgb
from engine.duel.cards.card import Card
from engine.duel.cards.phrases import Room, tag_name, worded_for
from engine.duel.cards.who import COSTUME, PLAYED

CARD = 258, 336
LEAST_TEXT, LEAST_TITLE = 19, 18
_STAR = "M50 12 L65 33 89 40 74 61 74 86 50 78 26 86 26 61 11 40 35 33"
"""Plump enough to hold a number."""
_NIGHT = rgb("2c2060")
_WORDY = 80
_ART_HEIGHTS = 126, 100, 76


def text_room(art: int) -> tuple[int, int]:
    return CARD[0] - 28, CARD[1] - art - 68


def face_text(card: Card) -> str:
    """Without the words that a card can spare."""
    text = worded_for(Room.CARD, card.text)
    return worded_for(Room.CROWDED_CARD, card.text) if len(text) > _WORDY else text


def art_height(card: Card) -> int:
    """A wordy card gives up some of its picture before its text gets small."""
    if not card.text:
        return 222
    roomy = (art for art in _ART_HEIGHTS if fit(face_text(card), Face.BODY, text_room(art), 27, 22).whole)
    return next(roomy, _ART_HEIGHTS[-1])


def moon(image: Image.Image, centre: Point, size: int) -> None:
    disc(image, centre, size, _NIGHT, outline=WHITE, line=max(2, size // 16))
    figure(image, MOON.shape, around(centre, size * 5 // 8), theme.GOLD)


def inspo_star(
    image: Image.Image, inspo: int, centre: Point, size: int, colour: Colour = theme.PURPLE
) -> None:
    box = around(centre, size)
    figure(image, _STAR, box, WHITE, line=16)
    figure(image, _STAR, box, colour, line=8)
    number = around((centre[0], centre[1] + size * 0.03), size * 56 // 100)
    write(image, str(inspo), number, size * 47 // 100, WHITE, face=Face.TITLE, least=size // 4)


def cost_disc(image: Image.Image, card: Card, price: int, centre: Point, size: int) -> None:
    fill = theme.GREEN if price < card.cost else theme.BLUE
    disc(image, centre, size, fill, outline=WHITE, line=size // 15)
    write(image, str(price), around(centre, size), size * 7 // 10, WHITE, face=Face.TITLE)


@cached
def front(card: Card, scale: int = 1, copies: int = 1) -> Image.Image:
    def at(left: int, top: int, right: int, bottom: int) -> Box:
        return left * scale, top * scale, right * scale, bottom * scale

    (across, down), colour = CARD, KINDS[card.kind]
    image = Image.new("RGB", (across * scale, down * scale), TABLE)
    panel(image, at(0, 0, across, down), colour, 20 * scale)
    art = art_height(card)
    paste_rounded(
        image, illustration(card, ((across - 12) * scale, art * scale)), at(6, 6, 0, 0)[:2], 15 * scale
    )
    write(
        image,
        card.title,
        at(56 if COSTUME in card.tags else 10, art + 6, across - 10, art + 58),
        30 * scale,
        WHITE,
        face=Face.TITLE,
        least=LEAST_TITLE * scale,
    )
    panel(image, at(6, art + 58, across - 6, down - 6), PAPER, 15 * scale)
    words = face_text(card) or tags(card)
    box = at(14, art + 60, across - 14, down - 8)
    write(image, words, box, 27 * scale, INK if card.text else SOFT_INK, least=LEAST_TEXT * scale)
    if card.kind in PLAYED:
        cost_disc(image, card, card.cost, (38 * scale, 38 * scale), 60 * scale)
    if COSTUME in card.tags:
        moon(image, (30 * scale, (art + 32) * scale), 42 * scale)
    if card.kind == "character":
        inspo_star(image, card.inspo, ((across - 47) * scale, 42 * scale), 82 * scale)
    if "Pet" in card.tags and card.text:
        pill(image, tag_name("Pet"), at(across - 68, art - 30, 0, 0)[:2], 32 * scale, theme.GREEN)
    if copies > 1:
        pill(image, f"×{copies}", at(10, art - 40, 0, 0)[:2], 42 * scale, INK)
    return image
