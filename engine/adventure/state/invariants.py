"""What holds at every prompt."""

from functools import lru_cache

from engine.adventure.cards.card import TASKS
from engine.adventure.cards.currencies import FLEETING
from engine.adventure.cards.library import CardSet
from engine.adventure.cards.verbs import TOKEN_COPIES
from engine.adventure.state.board import DECK, LOCATIONS_IN_PLAY, ROW
from engine.adventure.state.position import State
from engine.core.errors import require


@lru_cache(64)
def _every_card(cards: CardSet, characters: tuple[str, ...], keen: bool, extra: tuple[str, ...]) -> list[str]:
    every = [card for kind in (*DECK, "situation") for card in cards.stock(kind, unique=keen)]
    every += [card for character in characters for card in cards.starters(character)]
    every += [card.id for card in cards.locations.values() if not card.central]
    return sorted([*every, *extra, *cards.hurdles])


def placed_cards(state: State) -> list[str]:
    board = state.board
    found = [*state.adventure, *state.box, *board.on_sale, *board.row_discards, *board.intercepted]
    found += [*board.situations, *board.removed, *state.hurdles, *state.chaos, *board.chaos]
    found += [*board.hurdle_discards, *state.locations, *state.set_aside, *board.location_discards]
    found += list(board.sites)[1:]
    found += filter(None, [board.hurdle, *(player.lassoed for player in board.players)])
    for player, deck in zip(board.players, state.decks, strict=True):
        found += [*deck, *player.hand, *player.played, *player.artifacts, *player.discards]
    return sorted(found)


def check(state: State) -> None:
    board = state.board
    characters = tuple(player.character for player in board.players)
    every = _every_card(board.cards, characters, state.pinkie_keen, state.stand_ins)
    require(placed_cards(state) == every, "a card is lost or doubled")
    require(len(board.row) == ROW, "the Row has the wrong number of spaces")
    require(all(card in board.cards.playable for card in board.on_sale), "a Situation is in the Row")
    require(len(board.sites) == 1 + LOCATIONS_IN_PLAY + bool(board.bridge), "a Location is missing")
    require(all(len(done) <= TASKS for done in board.sites.values()), "a Task was done twice")
    require(sum(p.has("dinobot") for p in board.players) <= TOKEN_COPIES, "there are too many Dinobots")
    require(min(board.hurdle_clouds, board.final_clouds) >= 0, "the Clouds are below zero")
    for seat, player in enumerate(board.players):
        require(player.at in board.sites, "a standee is off the table")
        require(all(count > 0 for count in player.supply.values()), "a player is in debt")
        require("cube" not in player.supply, "a cube has no colour")
        character = board.character(seat)
        require(set(player.batteries) <= set(character.batteries), "a Character has a Battery too many")
        require(bool(character.flipped) or not player.flipped, "a Character with one side is flipped")
        require(len(player.cassettes) <= TOKEN_COPIES, "there are too many Mini-Cassettes")
        require(set(player.cassettes) <= set(board.sites) - {board.central}, "a Mini-Cassette is astray")
        require(seat == state.active or not player.played, "a card was played out of turn")
        require(board.ledger.begun or not player.holding(FLEETING), "something outlasted its turn")
    if state.outcome is None:
        require(board.players[state.active].seated, "it is an empty seat's turn")
        require(board.final_clouds < board.final_limit, "the game should be lost")
        overdue = board.hurdle and board.hurdle_clouds >= board.challenge.limit_for(board.size)
        require(board.setback or not overdue, "a Setback was missed")
