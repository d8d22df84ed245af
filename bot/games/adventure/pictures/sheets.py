"""Whole pictures, as JPEG files."""

from collections import Counter
from collections.abc import Mapping, Sequence

from PIL import Image

from bot.games.adventure import words
from bot.games.adventure.pictures import bands, tiles
from bot.games.adventure.pictures.bands import GAP, CardTile, ChallengeTile, SiteTile, Space, Tile
from bot.games.adventure.pictures.tiles import CARD
from bot.render.badges import Pins
from bot.render.encode import jpeg
from bot.render.mosaic import Piece, mosaic
from bot.render.shapes import paste_rounded
from bot.render.theme import TABLE
from engine.adventure.cards.card import TASKS
from engine.adventure.cards.library import CardSet
from engine.adventure.state.board import Board
from engine.adventure.state.view import View
from engine.core.text import Plural, Text, joined


def _stack(*strips: Piece) -> bytes:
    return mosaic([[strip] for strip in (bands.margin(), *strips)])


def _grid(shown: Sequence[Tile], columns: int) -> list[Piece]:
    return [bands.side_by_side(*shown[at : at + columns]) for at in range(0, len(shown), columns)]


def _for_sale(view: View, space: int) -> Tile:
    board = view.board
    card, further = board.row[space], board.row[space + 1 :]
    if card is None:
        return Space(CARD)
    leaving = not (board.ledger.bought or any(further) or view.outcome)
    return CardTile(board.cards, card, Text("oldest") if leaving else "")


def _site(board: Board, site: str, pins: Mapping[str, Pins]) -> Tile:
    return SiteTile(
        board.cards,
        site,
        closed=tuple(task for task in range(TASKS) if task not in board.open_tasks(site)),
        bridged=site == board.bridge,
        ponies=tuple(board.character(seat).pony for seat in board.seated if board.players[seat].at == site),
        cassettes=sum(player.cassettes.count(site) for player in board.players),
        pins=pins.get(site, ()),
    )


def market(view: View, pins: Mapping[str, Pins]) -> bytes:
    """The Locations and the Row."""
    return _stack(
        bands.heading(Text("Locations"), Text("Pay on the left, gain on the right")),
        *_grid([_site(view.board, site, pins) for site in view.board.sites], 2),
        bands.heading(Text("Adventure Row"), words.deck_left(view)),
        *_grid([_for_sale(view, space) for space in range(len(view.board.row))], 3),
    )


def _supplies(view: View, seat: int) -> Piece:
    board, player = view.board, view.board.players[seat]
    parts = [Text("Flipped")] * player.flipped + [Text("Ability on")] * bool(board.ability(seat))
    parts += [Plural("{count} Artifact", "{count} Artifacts", len(player.artifacts))] * bool(player.artifacts)
    parts += [Text("Lasso: {card}", card=board.cards.title(player.lassoed))] if player.lassoed else []
    return bands.supplies(
        board.character(seat).pony,
        joined(parts, " · ") if player.seated else Text("Empty seat"),
        player.batteries if board.character(seat).batteries else None,
        frozenset(player.supply.items()),
        seat == view.active and not view.outcome,
    )


def challenges(view: View, pins: Mapping[str, Pins], *, above_hand: bool = False) -> bytes:
    """The Hurdle, the Final Challenge, Chaos, Situations, and what the team has to meet them with.

    `above_hand` leaves out what the hand's picture has, so that this one outlasts most plays.
    """
    board, cards = view.board, view.board.cards
    held = tuple(board.team_cubes().items())
    hurdle: Tile = bands.NO_HURDLE
    if board.hurdle:
        hurdle = ChallengeTile(
            cards,
            board.hurdle,
            board.size,
            held,
            board.hurdle_clouds,
            board.setback,
            pins.get(board.hurdle, ()),
        )
    final = ChallengeTile(
        cards, board.final, board.size, held, board.final_clouds, pins=pins.get(board.final, ())
    )
    to_come, taken = len(view.levels), len(board.intercepted)
    notes = [Plural("{count} more Hurdle to come", "{count} more Hurdles to come", to_come)] * bool(to_come)
    notes += [Plural("{count} Intercepted", "{count} Intercepted", taken)] * bool(taken)
    chaos = [cards.hurdles[card] for card in board.chaos]
    return _stack(
        bands.heading(Text("In the team's way"), joined(notes, " · ")),
        bands.side_by_side(hurdle, final),
        *(
            bands.notice(Text("Chaos: {card}", card=card.title), Text("Pay {cost}.", cost=card.chaos_text))
            for card in chaos
        ),
        *(bands.notice(cards.title(card), cards.situations[card].text) for card in board.situations),
        *(_supplies(view, seat) for seat in range(board.size) if not (above_hand and seat == view.seat)),
        *[bands.key()] * (not above_hand),
    )


def victory(view: View) -> bytes:
    board = view.board
    ponies = tuple(board.character(seat).pony for seat in board.seated)
    return _stack(bands.victory(ponies, board.cards.title(board.final)))


def hand(view: View, seat: int) -> bytes:
    cards, player = view.board.cards, view.board.players[seat]
    used = view.board.ledger.used if seat == view.active else ()
    shown = [CardTile(cards, card, note=f"×{n}" * (n > 1)) for card, n in Counter(player.hand).items()]
    shown += [
        CardTile(cards, card, note=Text("used") if card in used else Text("in play"))
        for card in player.artifacts
    ]
    shown += [CardTile(cards, player.lassoed, note=Text("Lasso"))] if player.lassoed else []
    return _stack(_supplies(view, seat), *_grid(shown, 3), bands.key())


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
