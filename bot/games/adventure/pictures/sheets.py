"""Whole pictures, stacked from bands of one width."""

from collections import Counter
from collections.abc import Mapping, Sequence

from PIL import Image

from bot.games.adventure.pictures import icons, tiles
from bot.games.adventure.pictures.art import pony
from bot.games.adventure.pictures.tiles import CARD, WIDE
from bot.render import theme
from bot.render.badges import badge, pill
from bot.render.cache import cached
from bot.render.shapes import disc, panel, paste_rounded
from bot.render.text import Face, width, write
from bot.render.theme import MIST, RAISED, TABLE, WHITE
from engine.adventure.board import Board, Player
from engine.adventure.cards.kinds import TASKS
from engine.adventure.cards.library import CardSet
from engine.adventure.goods import COLOURS, Good, counted
from engine.adventure.menu import task_place
from engine.adventure.view import View

WIDTH, GAP = 1100, 14
Letters = Mapping[str, str]
_KEY: dict[Good, str] = {
    "help": "Help",
    "info": "Info",
    "move": "Move",
    "energon": "Energon",
    "cube": "Sugar Cube",
    "token": "Resource token",
    "dinobot": "Dinobot",
}


def stack(*bands: Image.Image) -> Image.Image:
    image, top = _band(sum(band.height for band in bands) + GAP), GAP
    for band in bands:
        image.paste(band, (0, top))
        top += band.height
    return image


def _band(height: int) -> Image.Image:
    return Image.new("RGB", (WIDTH, height), TABLE)


@cached
def heading(title: str, aside: str = "") -> Image.Image:
    image = _band(46)
    write(image, title, (GAP + 4, 0, 500, 40), 32, WHITE, face=Face.TITLE, align="left")
    write(image, aside, (420, 0, WIDTH - GAP - 4, 40), 28, MIST, align="right")
    return image


def grid(faces: Sequence[Image.Image], size: tuple[int, int]) -> Image.Image:
    """A short last row is centred."""
    across, down = size[0] + GAP, size[1] + GAP
    columns = WIDTH // across
    image = _band(-(-len(faces) // columns) * down)
    for at, face in enumerate(faces):
        row, column = divmod(at, columns)
        left = (WIDTH + GAP - min(columns, len(faces) - row * columns) * across) // 2
        paste_rounded(image, face, (left + column * across, row * down), 18)
    return image


@cached
def _empty(size: tuple[int, int], text: str) -> Image.Image:
    image = Image.new("RGB", size, RAISED)
    write(image, text, (20, 0, size[0] - 20, size[1]), 34, MIST, face=Face.TITLE)
    return image


def _card(cards: CardSet, card: str, letter: str = "", note: str = "") -> Image.Image:
    image = tiles.card_tile(cards, card)
    if letter or note:
        image = image.copy()
    if letter:
        panel(image, (0, 0, *CARD), None, 18, outline=theme.GOLD, line=6)
        badge(image, letter, (38, tiles.HEAD + 34), 56)
    if note:
        pill(image, note, (12, tiles.HEAD + 76), 36, theme.INK)
    return image


def row(view: View, letters: Letters) -> list[Image.Image]:
    board, faces = view.board, []
    for space, card in enumerate(board.row):
        if card is None:
            faces.append(_empty(CARD, ""))
        else:
            last = card not in board.row[space + 1 :]
            leaving = not board.ledger.bought and not any(board.row[space + 1 :]) and not view.outcome
            faces.append(_card(board.cards, card, letters.get(card, "") * last, "oldest" * leaving))
    return [
        heading("Adventure Row", f"{counted(view.adventure, 'card')} left in the deck"),
        grid(faces, CARD),
    ]


def _location(board: Board, site: str, letters: Letters) -> Image.Image:
    closed = tuple(task for task in range(TASKS) if task not in board.open_tasks(site))
    image = tiles.location_tile(board.cards, site, closed, site == board.bridge).copy()
    left, top = 12, WIDE[1] - 59
    for seat in board.seated:
        if board.players[seat].at == site:
            paste_rounded(image, pony(board.character(seat).pony, 56), (left, top), 28)
            disc(image, (left + 28, top + 28), 58, None, outline=theme.INK, line=3)
            left += 62
    for _ in range(sum(player.cassettes.count(site) for player in board.players)):
        icons.cassette(image, left, top + 10)
        left += 44
    for task in range(TASKS):
        if letter := letters.get(task_place(site, task)):
            badge(image, letter, (31, tiles.task_middle(task)), 50)
    if letter := letters.get(site):
        panel(image, (0, 0, *WIDE), None, 18, outline=theme.GOLD, line=6)
        badge(image, letter, (WIDE[0] - 40, tiles.HEAD + 32), 56)
    return image


def locations(view: View, letters: Letters) -> list[Image.Image]:
    faces = [_location(view.board, site, letters) for site in view.board.sites]
    return [heading("Locations", "Pay on the left, gain on the right"), grid(faces, WIDE)]


@cached
def _notice(label: str, text: str) -> Image.Image:
    image = _band(76 + GAP)
    panel(image, (GAP, 0, WIDTH - GAP, 76), theme.mix(theme.RED, TABLE, 0.62), 16)
    write(image, label, (GAP + 16, 4, 320, 72), 30, WHITE, face=Face.TITLE, least=20, align="left")
    write(image, text, (330, 4, WIDTH - GAP - 12, 72), 28, WHITE, least=18, align="left")
    return image


def challenges(view: View) -> list[Image.Image]:
    board, cards = view.board, view.board.cards
    held = tuple(board.team_cubes().items())
    hurdle = _empty(WIDE, "Every Hurdle is overcome!")
    if board.hurdle:
        hurdle = tiles.challenge_tile(
            cards, board.hurdle, board.size, held, board.hurdle_clouds, board.setback
        )
    final = tiles.challenge_tile(cards, board.final, board.size, held, board.final_clouds)
    if view.outcome and view.outcome.winners:
        final = _empty(WIDE, f"{cards.title(board.final)} is overcome!")
    notes = [f"{counted(len(view.levels), 'more Hurdle')} to come"] * bool(view.levels)
    notes += [f"{len(board.intercepted)} Intercepted"] * bool(board.intercepted)
    return [
        heading("In the team's way", " · ".join(notes)),
        grid([hurdle, final], WIDE),
        *(
            _notice(f"Chaos: {cards.title(card)}", f"Pay {cards.hurdles[card].chaos_text}.")
            for card in board.chaos
        ),
        *(_notice(cards.title(card), cards.situations[card].text) for card in board.situations),
    ]


def _standing(board: Board, seat: int) -> str:
    player = board.players[seat]
    parts = ["Flipped"] * player.flipped + ["Ability on"] * board.ability_on(seat)
    parts += [counted(len(player.artifacts), "Artifact")] * bool(player.artifacts)
    parts += [f"Lasso: {board.cards.title(player.lassoed)}"] if player.lassoed else []
    return " · ".join(parts) if player.seated else "Empty seat"


def _supply(image: Image.Image, player: Player) -> None:
    left, room = 580, WIDTH - 580 - GAP - 6
    icons.amounts(image, player.supply, left, 48, icons.fitting(player.supply, 46, room), WHITE)


def player_band(view: View, seat: int) -> Image.Image:
    board, image = view.board, _band(96 + GAP)
    player, character = board.players[seat], board.character(seat)
    playing = seat == view.active and not view.outcome
    panel(image, (GAP, 0, WIDTH - GAP, 96), RAISED, 18, outline=theme.MINT if playing else None)
    paste_rounded(image, pony(character.pony, 80), (GAP + 8, 8), 14)
    note = _standing(board, seat)
    name = (116, 8, 410, 52 if note else 88)
    write(image, character.pony, name, 34, WHITE if player.seated else MIST, face=Face.TITLE, align="left")
    write(image, note, (116, 48, 416, 92), 25, theme.MINT, least=18, align="left")
    for at, colour in enumerate(COLOURS):
        icons.battery(image, colour, 422 + at * 46, 16, complete=colour in player.batteries)
    _supply(image, player)
    return image


def team(view: View) -> list[Image.Image]:
    return [player_band(view, seat) for seat in range(view.board.size)]


@cached
def key() -> Image.Image:
    image, left = _band(46), GAP + 10
    for good, name in _KEY.items():
        icons.icon(image, good, (left, 2, left + 32, 34))
        across = width(name, Face.BODY, 24)
        write(image, name, (left + 38, 0, left + 42 + across, 36), 24, MIST, align="left")
        left += across + 62
    return image


def hand(view: View, seat: int) -> list[Image.Image]:
    board, player = view.board, view.board.players[seat]
    faces = [_card(board.cards, c, note=f"×{n}" * (n > 1)) for c, n in Counter(player.hand).items()]
    faces += [
        _card(
            board.cards, card, note="used" if seat == view.active and card in board.ledger.used else "in play"
        )
        for card in player.artifacts
    ]
    faces += [_card(board.cards, player.lassoed, note="Lasso")] if player.lassoed else []
    return [player_band(view, seat), grid(faces, CARD), key()]


def single(cards: CardSet, card: str, players: int) -> Image.Image:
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
    return image
