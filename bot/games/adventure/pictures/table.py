"""The table as one picture, 3.2 times the size that a phone shows.

It is a stack of strips. Each is drawn and encoded once, so a click redraws only those that it changed.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Protocol

from PIL import Image

from bot.games.adventure import words
from bot.games.adventure.pictures import faces
from bot.games.kit import Picture
from bot.render.cache import cached
from bot.render.lettering import Face, write
from bot.render.mosaic import Piece, mosaic, piece
from bot.render.shapes import paste_rounded
from bot.render.theme import MIST, TABLE, WHITE
from engine.adventure.cards.card import TASKS
from engine.adventure.cards.currencies import FLEETING, Colour
from engine.adventure.state.board import Board
from engine.adventure.state.view import View
from engine.core.text import Plural, Text, Words

WIDTH, GAP = 960, 12
_CHALLENGES, _NOTICES, _SITES, _CARDS, _SUPPLIES, _TEAM = 192, 80, 336, 192, 112, 96
_PUBLIC_SITES = 288
_HAND_ACROSS = 6


class Tile(Protocol):
    """All that one tile shows. It must be hashable."""

    def draw(self, size: faces.Size, /) -> Image.Image: ...


@cached
def _drawn(tile: Tile, size: faces.Size) -> Image.Image:
    return tile.draw(size)


@cached
def _strip(height: int, columns: int, *tiles: Tile) -> Piece:
    image, pitch = Image.new("RGB", (WIDTH, height), TABLE), (WIDTH - GAP) // columns
    left = (WIDTH + GAP - len(tiles) * pitch) // 2
    for at, tile in enumerate(tiles):
        paste_rounded(image, _drawn(tile, (pitch - GAP, height - GAP)), (left + at * pitch, GAP // 2), 16)
    return piece(image)


@cached
def _heading(title: Words, aside: Words) -> Piece:
    image = Image.new("RGB", (WIDTH, 48), TABLE)
    write(image, title, (GAP + 4, 4, 440, 48), 34, WHITE, face=Face.BOLD, align="left")
    write(image, aside, (440, 4, WIDTH - GAP - 4, 48), 32, MIST, align="right")
    return piece(image)


def _grid(height: int, columns: int, tiles: Sequence[Tile]) -> Iterator[Piece]:
    return (_strip(height, columns, *tiles[at : at + columns]) for at in range(0, len(tiles), columns))


def _challenges(view: View) -> Iterator[Piece]:
    board, cards = view.board, view.board.cards
    held = tuple(board.team_cubes().items())
    tiles = [faces.Challenge(cards, board.final, board.size, held, board.final_clouds, words.TYPES["final"])]
    if board.hurdle:
        label: Text = Plural("{count} Hurdle left", "{count} Hurdles left", len(view.levels) + 1)
        label = Text("Setback!") if board.setback else label
        tiles.insert(
            0,
            faces.Challenge(cards, board.hurdle, board.size, held, board.hurdle_clouds, label, board.setback),
        )
    yield _strip(_CHALLENGES, len(tiles), *tiles)
    for card in map(cards.hurdles.__getitem__, board.chaos):
        demand = Text("{card}: pay {cost}.", card=card.title, cost=card.chaos_text)
        yield _strip(_NOTICES, 1, faces.Notice(Text("Chaos!"), demand))
    if situations := [cards.situations[card] for card in board.situations]:
        alone = len(situations) == 1
        yield _strip(
            _NOTICES,
            len(situations),
            *(faces.Notice(each.title, each.text if alone else "") for each in situations),
        )


def _site(board: Board, site: str, seat: int) -> Tile:
    return faces.Site(
        board.cards,
        site,
        closed=tuple(task for task in range(TASKS) if task not in board.open_tasks(site)),
        bridged=site == board.bridge,
        ponies=tuple(board.character(each).pony for each in board.seated if board.players[each].at == site),
        cassettes=sum(player.cassettes.count(site) for player in board.players),
        own=board.character(seat).pony if board.players[seat].at == site else "",
    )


def _sites(board: Board, seat: int, height: int = _SITES) -> Piece:
    return _strip(height, len(board.sites), *(_site(board, site, seat) for site in board.sites))


def _row(view: View) -> Iterator[Piece]:
    board = view.board
    yield _heading(Text("Adventure Row"), words.deck_left(view))
    yield from _grid(
        _CARDS,
        3,
        [faces.Card(board.cards, card, priced=True) if card else faces.Space() for card in board.row],
    )


def _character(board: Board, seat: int) -> tuple[str, Words, tuple[Colour, ...] | None]:
    """The pony, the side that is up, and the Batteries of a Character that has any."""
    player, card = board.players[seat], board.character(seat)
    side: Words = Text("Flipped") if player.flipped else Text("Ability on") if board.ability(seat) else ""
    return (
        card.pony,
        side if player.seated else Text("Empty seat"),
        player.batteries if card.batteries else None,
    )


def _team(view: View, seats: Sequence[int]) -> Iterator[Piece]:
    """Without what vanishes at the turn's end, so that the picture outlasts most plays."""
    board = view.board
    tiles = [
        faces.Teammate(
            *_character(board, seat),
            tuple(sorted(each for each in board.players[seat].supply.items() if each[0] not in FLEETING)),
            seat == view.active and not view.outcome,
        )
        for seat in seats
    ]
    return _grid(_TEAM, max(2, len(tiles)), tiles)


def _hand(view: View, seat: int) -> Iterator[Piece]:
    board, player = view.board, view.board.players[seat]
    yield _strip(_SUPPLIES, 1, faces.Supplies(*_character(board, seat), tuple(sorted(player.supply.items()))))
    unused = Counter(player.artifacts) - Counter(board.ledger.used if seat == view.active else ())
    tiles = [
        faces.Card(board.cards, card, note=f"×{count}" * (count > 1))
        for card, count in (Counter(player.hand) + unused).items()
    ]
    if player.lassoed:
        tiles.append(faces.Card(board.cards, player.lassoed, note=Text("Lasso")))
    yield from _grid(_CARDS, min(max(len(tiles), 3), _HAND_ACROSS), tiles)


def _picture(alt: Words, *strips: Piece) -> Picture:
    return Picture(mosaic([[strip] for strip in strips]), "jpg", alt)


def public(view: View) -> Picture:
    strips = *_challenges(view), _sites(view.board, view.active, _PUBLIC_SITES), *_row(view)
    return _picture(words.table_alt(view), *strips, *_team(view, range(view.board.size)))


def private(view: View, seat: int) -> Picture:
    """Against Chaos, what teammates hold matters, and the Row does not."""
    board = view.board
    middle = _team(view, [each for each in board.seated if each != seat]) if board.chaos else _row(view)
    strips = *_challenges(view), _sites(board, seat), *middle, *_hand(view, seat)
    return _picture(words.table_alt(view, seat), *strips)


def hand(view: View, seat: int) -> Picture:
    return _picture(words.alt(words.hand(view, seat)), *_hand(view, seat))


def ending(view: View) -> Picture:
    return _picture(words.table_alt(view), *_challenges(view), *_team(view, range(view.board.size)))
