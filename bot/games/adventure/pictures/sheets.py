"""Pictures that stand alone: one card, and a win."""

from PIL import Image

from bot.games.adventure.pictures import tiles
from bot.games.adventure.pictures.art import likeness
from bot.render import theme
from bot.render.encode import jpeg
from bot.render.lettering import Face, write
from bot.render.shapes import SPARKLE, around, disc, figure, gradient, paste_rounded
from bot.render.theme import TABLE, WHITE
from engine.adventure.cards.library import CardSet
from engine.adventure.state.view import View
from engine.core.text import Text

WIDTH, GAP = 1104, 16


def celebration(ponies: tuple[str, ...], final: str) -> Image.Image:
    image, size, pitch = Image.new("RGB", (WIDTH, 416), TABLE), 200, 224
    paste_rounded(image, gradient((WIDTH - 2 * GAP, 400), theme.PURPLE, theme.PINK), (GAP, 0), 24)
    for x, y, across in ((120, 64, 64), (190, 36, 28), (64, 150, 32)):
        for centre in ((x, y), (WIDTH - x, y)):
            figure(image, SPARKLE, around(centre, across), theme.GOLD)
    write(image, Text("Friendship wins!"), (GAP, 14, WIDTH - GAP, 104), 76, WHITE, face=Face.TITLE)
    write(
        image,
        Text("Overcome: {card}", card=final),
        (2 * GAP, 104, WIDTH - 2 * GAP, 154),
        38,
        WHITE,
        face=Face.BOLD,
    )
    for at, name in enumerate(ponies):
        middle = (WIDTH - (len(ponies) - 1) * pitch) // 2 + at * pitch
        paste_rounded(image, likeness(name, size), (middle - size // 2, 174), size)
        disc(image, (middle, 274), size + 8, None, outline=WHITE, line=6)
    return image


def victory(view: View) -> bytes:
    board = view.board
    ponies = tuple(board.character(seat).pony for seat in board.seated)
    image = Image.new("RGB", (WIDTH, 416 + GAP), TABLE)
    image.paste(celebration(ponies, board.cards.title(board.final)), (0, GAP))
    return jpeg(image)


def single(cards: CardSet, card: str, players: int) -> bytes:
    """One card, for `/inspect`."""
    if card in cards.locations:
        face = tiles.location_tile(cards, card)
    elif card in cards.characters:
        face = tiles.character_tile(cards, card)
    elif card in cards.hurdles or card in cards.finals:
        face = tiles.challenge_tile(cards, card, players)
    else:
        face = tiles.card_tile(cards, card)
    image = Image.new("RGB", (face.width + 2 * GAP, face.height + 2 * GAP), TABLE)
    paste_rounded(image, face, (GAP, GAP), 18)
    return jpeg(image)
