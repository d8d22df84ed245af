"""Dealing with the cards that an operator entered."""

from collections import Counter

import pytest

from engine.adventure.game import ADVENTURE
from engine.core.game import Setup
from tests.engine.adventure.table import card, pack_of

ANN = '[[character]]\ntitle = "Ann"\npony = "Ann"\nability = { discount = { task = 1 } }\n'
SHARED = '[[starter]]\ntitle = "Work"\ngives = { help = 2 }\n'
TASKS = "[" + "{ cost = { info = 2 }, gives = { cube = 1 } }," * 3 + "]"


def deal(cards, seed=0, **choices):
    state = ADVENTURE.deal(Setup(2, seed, choices, [pack_of(cards)]))
    ADVENTURE.check(state)
    return state


def deck(state, seat):
    return Counter(map(state.board.cards.title, state.decks[seat] + state.board.players[seat].hand))


@pytest.mark.parametrize(
    ("starter", "hooves"),
    [("", 6), (SHARED, 5), (SHARED + 'character = "Ann"\n', 5)],
    ids=["none", "shared", "own"],
)
def test_an_entered_character_has_ten_cards(starter, hooves):
    cards = deck(deal(ANN + starter, characters=["Ann"]), 0)
    assert (cards.total(), cards["Helping Hoof"]) == (10, hooves)


def test_a_stand_in_is_saved_with_the_game():
    state = deal(ANN, characters=["Ann"])
    loaded = ADVENTURE.load(ADVENTURE.dump_cards(state), ADVENTURE.dump(state.copy()))
    ADVENTURE.check(loaded)
    assert (deck(loaded, 0)["Helping Hoof"], deck(loaded, 1)["Helping Hoof"]) == (6, 5)


def test_a_game_that_was_dealt_nine_cards_is_still_sound():
    state = deal(ANN, characters=["Ann"])
    cards = [*state.decks[0], *state.board.players[0].hand]
    cards.remove(card("Helping Hoof"))
    state.board.players[0].hand, state.decks[0], state.stand_ins = tuple(cards[:5]), tuple(cards[5:]), ()
    ADVENTURE.check(state)


@pytest.mark.parametrize("titles", [["Square"], ["Square", "Hall", "Cybertron: Autobot HQ"]])
def test_each_game_draws_one_of_the_entered_central_locations(titles):
    cards = "".join(
        f'[[location]]\ntitle = "{t}"\nmove = 1\ncentral = true\ntasks = {TASKS}\n' for t in titles
    )
    boards = [deal(cards, seed).board for seed in range(20)]
    assert {board.cards.title(board.central) for board in boards} == set(titles)
