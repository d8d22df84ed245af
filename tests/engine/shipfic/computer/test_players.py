import pytest

from engine.core.chance import Chance
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.search import Line
from engine.core.simulate import play
from engine.shipfic.computer.players import easy, hard
from engine.shipfic.computer.trimming import trimmed
from engine.shipfic.computer.worth import Judge
from engine.shipfic.game import SHIPFIC
from engine.shipfic.rules.moves import Pair, Replace, answer_for
from tests.engine.shipfic.computer.puzzles import PUZZLES
from tests.engine.shipfic.positions import after_random_play, play_turn, position, row, won


@pytest.mark.parametrize("name", PUZZLES)
def test_hard_solves_a_puzzle(name):
    _, goal, keys = PUZZLES[name]
    match = position(**keys)
    play_turn(match, hard)
    assert goal in won(match)


@pytest.mark.parametrize(
    ("goal", "hand", "grid"),
    [
        ("Well...Maybe", ["Gilda", "Zecora", "Detention"], ["Lyra"]),
        ("Well...Maybe", ["Gilda", "Octavia", "Detention"], ["Lyra", "Bon Bon", "Zecora"]),
        ("Well...Maybe", ["Gilda", "Kefentse", "Detention"], ["Octavia", "Bon Bon", "Zecora"]),
        ("Well...Maybe", ["Gilda", "Derpy Hooves", "Detention"], ["Lyra", "Bon Bon", "Zecora"]),
        ("Well...Maybe", ["Gilda", "Shmoopy Boo!"], ["Lyra", "Bon Bon", "Zecora"]),
        ("Good Enough", ["Gilda", "Queen Chrysalis", "Detention"], ["Lyra"]),
        ("Pretty Pretty Princess", ["Gilda", "Cult Meeting", "Detention"], ["Lyra"]),
        ("Budding Curiosity", ["Gilda", "Druid Fluttershy", "Rule 63"], ["Lyra", "Cult Leader Fluttershy"]),
        ("Sadfic", ["Gilda", "Tom", "Detention"], ["Lyra", "Bon Bon"]),
        ("My First Slash", ["Gilda", "Rule 63", "Detention"], ["Lyra", "B.B.B.F.F. Shining Armor"]),
    ],
)
def test_easy_takes_a_goal_that_one_play_wins(goal, hand, grid):
    match = position(goals=[goal], hand=hand, **row(*grid))
    play_turn(match, easy)
    assert won(match) == [goal]


def test_easy_does_not_plan_ahead():
    match = position(**PUZZLES["a chain of Princesses"][2])
    play_turn(match, easy)
    assert won(match) == []


def test_hard_keeps_back_the_card_that_would_hand_over_a_goal():
    hand = ["Zecora", "Gilda", "Detention", "Now Kiss!"]
    around = {"1,0": "Lyra", "-1,0": "Bon Bon", "0,1": "Braeburn", "0,-1": "Tom"}
    match = position(
        goals=["Well...Maybe"], hand=hand, ponies=around, ships=[f"0,0 {cell}" for cell in around]
    )
    play_turn(match, hard)
    assert "core/zecora" in match.state.players[0].hand


@pytest.mark.parametrize("player", [easy, hard])
@pytest.mark.parametrize("seed", range(4))
def test_a_choice_does_not_change_with_the_hidden_cards(player, seed):
    match = after_random_play(seed + 1, 20, packs=["all"], variants=["private-goals"] * (seed % 2))
    while match.prompt.key != "play":
        match.time_out()
    seat, state = match.prompt.seat, match.state.copy()
    SHIPFIC.redeal(state, seat, Chance(99))
    state.chance = Chance(7)
    assert state.players[1 - seat].hand != match.state.players[1 - seat].hand
    assert state.decks != match.state.decks
    assert player(Match(SHIPFIC, state), 5) == player(match, 5)


FINALE = {"packs": ["so-long-and-thanks"], "hand": ["Lyra", "All Good Things Must End"], "goals": ["Rodeo"]}


@pytest.mark.parametrize("player", [easy, hard])
@pytest.mark.parametrize(
    ("mine", "theirs", "ties"), [(0, 0, False), (0, 4, False), (10, 10, False), (10, 3, False), (3, 10, True)]
)
def test_a_computer_calls_a_tie_only_when_about_to_lose(player, mine, theirs, ties):
    state = position(target=11, **FINALE).state.copy()
    state.players[0].bonus, state.players[1].bonus = mine, theirs
    match = Match(SHIPFIC, state)
    play_turn(match, player)
    assert bool(match.outcome) == ties


def test_with_nothing_to_gain_hard_builds_near_the_middle():
    column = {f"0,{-y}": title for y, title in enumerate(["Lyra", "Tom", "Berry Punch"], 1)}
    ships = [f"0,{-y} 0,{-y - 1}" for y in range(3)]
    match = position(hand=["The Wonderbolts", "Detention"], ponies=column, ships=ships)
    assert hard(match, 0)[-1] == match.state.start


@pytest.mark.parametrize("seed", range(2))
def test_computers_finish_a_game_with_every_pack(seed):
    match = play(SHIPFIC, Setup(2, seed, {"packs": ["all"], "target": ["3"]}), [hard, easy])
    assert match.outcome


def turn_of(match, player):
    events, turn = [], match.turn
    while match.prompt and match.turn == turn:
        events += match.answer(match.prompt.seat, player(match, match.revision))
    return events


@pytest.mark.parametrize("ship", ["Rule 63", "From an Alternate Dimension", "Blind Date"])
def test_hard_declines_a_change_that_wins_nothing(ship):
    match = position(packs=["extra-credit"], goals=["Well...Maybe"], hand=["Zecora", ship], **row("Lyra"))
    assert "alter" not in [event.kind for event in turn_of(match, hard)]
    assert won(match) == ["Well...Maybe"]


def test_a_line_loses_the_plays_that_it_does_as_well_without():
    match = position(goals=["Sadfic"], hand=["Tom", "Iron Will", "Detention"], **row("Lyra", "Bon Bon"))
    idle = answer_for(match.state, Pair("core/detention", "core/iron-will", (-1, 0), match.state.start))
    winning = answer_for(match.state, Replace("core/tom", "core/lyra"))
    points = Judge(match, 0).points
    answers, end = [idle], match.after(idle)
    while end.prompt.key != "play":
        answers.append(end.prompt.default())
        end = end.after(answers[-1])
    end = end.after(winning)
    line = Line((*answers, winning), end, points(end))
    assert trimmed(match, line, points, whole=True).answers == (winning,)


@pytest.mark.parametrize(("taste", "partner"), [(0, "core/queen-chrysalis"), (2, "core/granny-smith")])
def test_a_taste_breaks_a_tie(taste, partner):
    match = position(hand=["Iron Will", "Detention"], **row("Queen Chrysalis", "Granny Smith"))
    assert SHIPFIC.computer("hard", taste)(match, 0)[-1] == partner


def test_easy_leans_to_its_taste_when_it_plays_at_random():
    match = position(hand=["Iron Will", "Detention"], **row("Lyra", "Bon Bon", "Queen Chrysalis"))
    plain, fond = (
        sum("core/queen-chrysalis" in SHIPFIC.computer("easy", taste)(match, seed) for seed in range(20))
        for taste in (None, 0)
    )
    assert fond > plain


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_taste_never_costs_a_goal(level):
    match = position(goals=["Well...Maybe"], hand=["Queen Chrysalis", "Zecora", "Detention"], **row("Lyra"))
    play_turn(match, SHIPFIC.computer(level, 0))
    assert won(match) == ["Well...Maybe"]
