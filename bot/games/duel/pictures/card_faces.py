"""Whole cards, and the tiles that stand for characters in a line."""

from PIL import Image

from bot.games.duel.pictures.art import KINDS, illustration
from bot.games.duel.pictures.emblems import MOON
from bot.games.duel.words import tags
from bot.render import theme
from bot.render.badges import pill
from bot.render.cache import cached
from bot.render.lettering import Face, fit, width, write
from bot.render.shapes import around, disc, figure, panel, paste_rounded
from bot.render.theme import INK, PAPER, SOFT_INK, TABLE, WHITE, Box, Colour, Point, mix, rgb
from engine.core.text import Text, Words, joined
from engine.duel.cards.card import Card
from engine.duel.cards.phrases import Room, tag_name, worded_for
from engine.duel.cards.who import COSTUME, PLAYED
from engine.duel.state.view import CharacterView

CARD = 258, 336
LEAST_TEXT, LEAST_TITLE = 19, 18
TILE_WIDTH, TALL, SHORT = 344, 204, 132
_STAR = "M50 12 L65 33 89 40 74 61 74 86 50 78 26 86 26 61 11 40 35 33"
"""Plump enough to hold a number."""
_KEYWORDS = {"tap": Text("Tap"), "farewell": Text("Farewell")}
_NIGHT, _CANDY = rgb("2c2060"), rgb("e8600c")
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


def _moon(image: Image.Image, centre: Point, size: int) -> None:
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


@cached
def front(
    card: Card, scale: int = 1, copies: int = 1, dim: bool = False, price: int | None = None
) -> Image.Image:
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
        cost = card.cost if price is None else price
        fill = theme.GREEN if cost < card.cost else theme.BLUE
        disc(image, (38 * scale, 38 * scale), 60 * scale, fill, outline=WHITE, line=4 * scale)
        write(image, str(cost), at(8, 8, 68, 68), 42 * scale, WHITE, face=Face.TITLE)
    if COSTUME in card.tags:
        _moon(image, (30 * scale, (art + 32) * scale), 42 * scale)
    if card.kind == "character":
        inspo_star(image, card.inspo, ((across - 47) * scale, 42 * scale), 82 * scale)
    if "Pet" in card.tags and card.text:
        pill(image, tag_name("Pet"), at(across - 68, art - 30, 0, 0)[:2], 32 * scale, theme.GREEN)
    if copies > 1:
        pill(image, f"×{copies}", at(10, art - 40, 0, 0)[:2], 42 * scale, INK)
    return Image.blend(image, Image.new("RGB", image.size, TABLE), 0.42) if dim else image


@cached
def tile(each: CharacterView, height: int, ground: Colour) -> Image.Image:
    """A character as it stands. The short form is for a player's own panel."""
    image = Image.new("RGB", (TILE_WIDTH, height), ground)
    card, tall = each.card, height == TALL
    panel(image, (0, 0, TILE_WIDTH, height), PAPER, 20)
    foot = 42 if tall else 34
    side = height - 12 - foot
    art = illustration(card, (side if not tall else 120, side))
    paste_rounded(image, art.convert("L").convert("RGB") if each.tapped else art, (6, 6), 15)
    if COSTUME in card.tags:
        _moon(image, (28, side - 16), 46)
    change = each.inspo - card.inspo
    colour = theme.GREEN if change > 0 else theme.RED if change < 0 else theme.PURPLE
    if tall:
        write(image, card.title, (132, 4, TILE_WIDTH - 6, 56), 32, face=Face.TITLE, least=23)
        inspo_star(image, each.inspo, (TILE_WIDTH - 56, 106), 112, colour)
        notes = [Text("base {inspo}", inspo=card.inspo)] * bool(change) + [_boost(each)] * bool(each.boosts)
        write(image, joined(notes, "\n"), (132, 60, 238, 154), 26, SOFT_INK, face=Face.BOLD, least=22)
    else:
        write(image, card.title, (side + 12, 6, TILE_WIDTH - 108, side + 6), 30, face=Face.TITLE, least=22)
        inspo_star(image, each.inspo, (TILE_WIDTH - 54, 50), 102, colour)
    _foot(image, each, (6, height - foot - 2, TILE_WIDTH - 6, height - 6), boosts=not tall)
    return image


def _boost(each: CharacterView) -> Text:
    return Text("boost +{inspo}", inspo=each.boosts)


def _foot(image: Image.Image, each: CharacterView, box: Box, *, boosts: bool) -> None:
    """Labels along the bottom. What has changed comes first, and what does not fit is in the text form."""
    left, top, right, bottom = box
    height = bottom - top
    labels: list[tuple[Words, Colour]] = []
    labels += (
        [(Text("Treat"), _CANDY)] * each.treat
        + [(Text("Safe"), theme.GREEN)] * each.safe
        + [(Text("Tapped"), SOFT_INK)] * each.tapped
    )
    labels += [(each.item.title, KINDS["item"])] if each.item else []
    quiet = [tag_name("Pet")] * ("Pet" in each.card.tags)
    quiet[:0] = [_boost(each)] * bool(boosts and each.boosts)
    moments = {x.on for x in each.card.abilities if not (each.tapped and x.on == "tap")}
    quiet += [word for on, word in _KEYWORDS.items() if on in moments]
    others = any(x.on not in ("appear", "pre-plan", *_KEYWORDS) for x in each.card.abilities)
    lasting = each.card.auras or each.card.guard or others
    quiet += [Text("Ability")] * bool(lasting)
    for label, colour in [*labels, *((word, mix(PAPER, theme.PURPLE, 0.18)) for word in quiet)]:
        wanted = width(label, Face.BOLD, height * 3 // 4) + 22
        if left + (wanted if label in quiet else 2 * height) > right:
            return
        spot = left, top, min(left + wanted, right), bottom
        panel(image, spot, colour, height)
        words = (left + 8, top, spot[2] - 8, bottom)
        write(image, label, words, height * 3 // 4, theme.ink_on(colour), face=Face.BOLD, least=20)
        left = spot[2] + 5
