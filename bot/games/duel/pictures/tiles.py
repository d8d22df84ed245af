"""Cards as a panel has room for them: a character in its line, and a card in the hand."""

from PIL import Image

from bot.games.duel.pictures.art import KINDS, illustration
from bot.games.duel.pictures.card_faces import cost_disc, inspo_star, moon
from bot.games.duel.pictures.emblems import emblem
from bot.render import theme
from bot.render.cache import cached
from bot.render.lettering import Face, fit, width, write
from bot.render.shapes import around, disc, panel, paste_rounded
from bot.render.theme import INK, PAPER, SOFT_INK, TABLE, WHITE, Box, Colour, mix, rgb
from engine.core.text import Text, Words
from engine.duel.cards.card import Card
from engine.duel.cards.names import KEYWORDS
from engine.duel.cards.phrases import Room, tag_name, worded_for
from engine.duel.cards.who import COSTUME
from engine.duel.state.view import CharacterView

WIDTH, HEIGHT = 304, 196
_CANDY, _QUIET = rgb("e8600c"), mix(PAPER, theme.PURPLE, 0.18)
_TEXT, _LEAST_TEXT, _HEAD, _FOOT = 32, 25, 74, 38
_LEAST_ART = 72


@cached
def standing(each: CharacterView, ground: Colour) -> Image.Image:
    image, card, labels = Image.new("RGB", (WIDTH, HEIGHT), ground), each.card, _labels(each)
    panel(image, (0, 0, WIDTH, HEIGHT), PAPER, 20)
    tall = HEIGHT - 52 - _FOOT * bool(labels)
    art = illustration(card, (WIDTH - 12, tall))
    paste_rounded(image, art.convert("L").convert("RGB") if each.tapped else art, (6, 6), 15)
    change = each.inspo - card.inspo
    colour = theme.GREEN if change > 0 else theme.RED if change < 0 else theme.PURPLE
    inspo_star(image, each.inspo, (WIDTH - 52, 54), 104, colour)
    if COSTUME in card.tags:
        moon(image, (34, 32), 46)
    if each.item and (sign := emblem(each.item)):
        disc(image, (38, tall - 22), 54, WHITE, outline=KINDS["item"], line=3)
        sign.draw(image, around((38, tall - 22), 36), KINDS["item"])
    write(image, card.title, (8, tall + 6, WIDTH - 8, tall + 48), 36, face=Face.TITLE, least=22)
    _pills(image, labels, (6, HEIGHT - _FOOT - 4, WIDTH - 6, HEIGHT - 6))
    return image


def _labels(each: CharacterView) -> list[tuple[Words, Colour]]:
    """What bears on contact comes first. What does not fit is in the details."""
    card = each.card
    labels: list[tuple[Words, Colour]] = []
    labels += [(Text("Safe"), theme.GREEN)] * each.safe + [(Text("Treat"), _CANDY)] * each.treat
    labels += [(Text("boost +{inspo}", inspo=each.boosts), theme.BLUE)] * bool(each.boosts)
    labels += [(Text("Tapped"), SOFT_INK)] * each.tapped
    labels += [(each.item.title, KINDS["item"])] if each.item else []
    moments = {x.on for x in card.abilities if not (each.tapped and x.on == "tap")}
    quiet: list[Words] = [KEYWORDS[on] for on in ("tap", "farewell") if on in moments]
    quiet += [Text("Ability")] * bool(card.auras or card.guard or moments - KEYWORDS.keys())
    quiet += [tag_name("Pet")] * ("Pet" in card.tags)
    return labels + [(word, _QUIET) for word in quiet]


def _pills(image: Image.Image, labels: list[tuple[Words, Colour]], box: Box) -> None:
    left, top, right, bottom = box
    for label, colour in labels:
        wanted = width(label, Face.BOLD, 30) + 22
        if left + min(wanted, 130) > right:
            return
        end = min(left + wanted, right)
        panel(image, (left, top, end, bottom), colour, bottom - top)
        write(
            image, label, (left + 8, top, end - 8, bottom), 30, theme.ink_on(colour), face=Face.BOLD, least=24
        )
        left = end + 5


def _text(card: Card) -> str:
    return worded_for(Room.CROWDED_CARD, card.text)


def _text_box(height: int) -> Box:
    return 12, _HEAD + 2, WIDTH - 12, height - 8


@cached
def says_all(card: Card, height: int) -> bool:
    """Whether a card in the hand has room for its whole text."""
    left, top, right, bottom = _text_box(height)
    room = right - left, bottom - top
    return not card.text or (
        room[1] >= _LEAST_TEXT and fit(_text(card), Face.BODY, room, _TEXT, _LEAST_TEXT).whole
    )


def _body(image: Image.Image, card: Card, box: Box) -> None:
    """The text comes first, and the picture gets any room that is left."""
    left, top, right, bottom = box
    words = _text_box(image.height)
    block = fit(_text(card), Face.BODY, (words[2] - words[0], words[3] - words[1]), _TEXT, _LEAST_TEXT)
    art = bottom - top - (block.height + 16 if card.text else 0)
    if card.text:
        panel(image, box, PAPER, 15)
    if art >= _LEAST_ART or not card.text:
        paste_rounded(image, illustration(card, (right - left, art)), (left, top), 15)
        words = words[0], words[1] + art, words[2], words[3]
    if card.text:
        write(image, _text(card), words, _TEXT, INK, least=_LEAST_TEXT)


@cached
def held(card: Card, price: int, copies: int, tell: Words, height: int, *, dim: bool) -> Image.Image:
    """The cost, title and inspo, as on its button. Beneath is its text, or else its picture."""
    image = Image.new("RGB", (WIDTH, height), TABLE)
    panel(image, (0, 0, WIDTH, height), KINDS[card.kind], 20)
    body, right = (6, _HEAD, WIDTH - 6, height - 6), WIDTH - (68 if card.kind == "character" else 10)
    if body[3] - body[1] >= _LEAST_TEXT + 4:
        _body(image, card, body)
    cost_disc(image, card, price, (34, _HEAD // 2), 52)
    if card.kind == "character":
        inspo_star(image, card.inspo, (WIDTH - 38, _HEAD // 2), 70, mix(theme.PURPLE, INK, 0.45))
    notes = " ".join([f"×{copies}"] * (copies > 1) + [str(tell)] * bool(tell))
    title = f"{card.title} {notes}" if notes and not tell else card.title
    write(image, title, (62, 3, right, _HEAD - (28 if tell else 1)), 32, WHITE, face=Face.TITLE, least=22)
    if tell:
        write(image, notes, (62, _HEAD - 30, right, _HEAD), 26, WHITE, face=Face.BOLD, least=20)
    if COSTUME in card.tags:
        moon(image, (17, _HEAD - 10), 30)
    return Image.blend(image, Image.new("RGB", image.size, TABLE), 0.42) if dim else image
