"""A-1 to A-7."""

from collections import Counter

import pytest

from engine.adventure.game import ADVENTURE
from engine.core.errors import BadSetup
from engine.core.game import Setup
from tests.engine.adventure.table import CARDS, HQ, card, titles

STARTERS = {
    "Applejack Wildwheel": "Mighty Fine Shootin', Partner!",
    "Fluttershy Soundwave": "Friendship is Superior",
    "Pinkie Pie Gauge": "That's Showbiz, Baby!",
    "Rainbow Dash Windblade": "Born Ready, Bolts!",
    "Rarity Arcee": "Kindred Spirits",
    "Spike Grimlock": "Honorary Dinobot!",
    "Twilight Sparkle Optimus Prime": "A Powerful Bond",
}


def deal(seats=2, seed=0, **choices):
    return ADVENTURE.deal(Setup(seats, seed, choices))


def types(cards):
    return Counter(CARDS[each].type for each in cards)


@pytest.mark.parametrize("seats", [0, 5])
def test_a1_one_to_four_play(seats):
    with pytest.raises(BadSetup, match="1 to 4"):
        deal(seats)


@pytest.mark.parametrize(("character", "starter"), STARTERS.items())
def test_a2_a3_a_character_brings_its_starter_to_a_deck_of_ten(character, starter):
    state = deal(1, characters=[character])
    (player,) = state.board.players
    assert (player.at, player.flipped, player.batteries) == (card(HQ), False, ())
    assert len(player.hand) == 5
    deck = Counter(titles(player.hand + state.decks[0]))
    assert deck == {starter: 1, "Helping Hoof": 5, "Good Idea": 2, "Trot Along": 2}


def test_a3_characters_differ_anyone_may_start_and_hands_are_open():
    states = [deal(4, seed, characters=["random", "spike"]) for seed in range(20)]
    assert all(len({player.character for player in state.board.players}) == 4 for state in states)
    assert {state.board.character(1).pony for state in states} == {"Spike"}
    assert {state.active for state in states} == {0, 1, 2, 3}
    assert ADVENTURE.view(states[0], None).board.players[2].hand == states[0].board.players[2].hand


def test_a4_autobot_hq_is_central_among_three_of_ten_locations():
    state = deal()
    assert state.board.central == card(HQ)
    assert (len(state.board.sites), len(state.locations), len(state.set_aside)) == (4, 7, 3)
    assert not [each for each in CARDS if "town-square" in each]


@pytest.mark.parametrize("count", [0, 4, 6, 8])
def test_a5_the_deck_is_30_24_6_and_situations_miss_the_first_row(count):
    for seed in range(10):
        state = deal(seed=seed, situations=[str(count)])
        assert types(state.adventure + state.board.row) == Counter(
            ally=30, action=24, artifact=6, situation=count
        )
        assert "situation" not in types(state.board.row)


def test_a5_pinkie_keen_has_no_duplicates():
    keen, plain = deal(variants=["pinkie-keen"], situations=["8"]), deal(situations=["8"])
    assert len({*keen.adventure, *keen.board.row}) == 68 > len({*plain.adventure, *plain.board.row})


@pytest.mark.parametrize("extra", [0, 1, 2])
def test_a6_a7_hurdles_rise_in_level_and_the_rest_are_chaos(extra):
    for seed in range(10):
        state = deal(seed=seed, hurdles=[str(extra)])
        stack = [state.board.hurdle, *reversed(state.hurdles)]
        levels = [CARDS.hurdles[each].level for each in stack]
        assert levels == [1, 2, 3] + [3] * extra
        assert sorted([*stack, *state.chaos]) == sorted(CARDS.hurdles)


def test_lord_megatron_can_be_chosen_and_is_the_only_level_4():
    assert deal(final=["Lord Megatron"]).board.final == card("Lord Megatron")
    assert [final.title for final in CARDS.finals.values() if final.level == 4] == ["Lord Megatron"]


def test_check_11_fluttershy_after_setup():
    state = deal(1, characters=["fluttershy"], situations=["4"])
    (player,) = state.board.players
    assert (player.batteries, player.cassettes) == ((), ())
    assert "3 Mini-Cassettes" in str(state.board.character(0).text)
    assert (len(state.locations), len(state.adventure)) == (7, 54 + 4)


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"situations": ["5"]}, "'5'. Choose 0, 4, 6 or 8"),
        ({"situations": ["4", "6"]}, "one value"),
        ({"hurdles": ["3"]}, "Choose 0, 1 or 2"),
        ({"variants": ["solitaire"]}, "pinkie-keen"),
        ({"start": ["x"]}, "'start'"),
        ({"characters": ["spike", "Spike Grimlock"]}, "Only one player can be Spike"),
        ({"characters": ["derpy"]}, "'derpy' does not name one Character"),
        ({"characters": ["random"] * 3}, "more Characters"),
        ({"final": ["Devastator"]}, "Lord Megatron"),
        ({"packs": ["core"]}, "'core'"),
        ({"packs": ["collision-course"]}, "too few starter cards"),
    ],
)
def test_a_bad_choice_is_named(choices, message):
    with pytest.raises(BadSetup, match=message):
        deal(**choices)
