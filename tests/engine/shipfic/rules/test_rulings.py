"""Rules that a scenario cannot express: dealing, secrecy, long endings, and what a player is told."""

import pytest

from engine.core.errors import BadSetup
from engine.core.game import Setup
from engine.core.match import Match
from engine.shipfic.cards.library import find_card, official_packs
from engine.shipfic.cards.rulings import rulings_for
from engine.shipfic.game import SHIPFIC
from engine.shipfic.scenario.schema import Move
from engine.shipfic.scenario.steps import play_step
from tests.engine.shipfic.positions import position, row

LYRA, DETENTION, START = "core/lyra", "core/detention", "core/fanfic-author-twilight"


def deal(seats=2, seed=1, **choices):
    return Match.start(SHIPFIC, Setup(seats, seed, choices))


def changed(match, **fields):
    state = match.state.copy()
    for name, value in fields.items():
        setattr(state, name, value)
    return Match(SHIPFIC, state)


def play_and_end(match):
    """Lyra is played beside the Start, and the turn ends."""
    match = play_step(match, Move(**{"ship": DETENTION, "pony": LYRA, "from": "0,0", "to": "1,0"}))
    return play_step(match, Move(end_turn=True))


@pytest.mark.parametrize(("seats", "target"), [(2, 11), (3, 11), (4, 9), (5, 7), (8, 7)])
def test_the_deal(seats, target):
    view = deal(seats).view(None)
    assert view.target == target
    assert [(player.ponies, player.ships) for player in view.players] == [(4, 3)] * seats
    assert [pony.card for pony in view.ponies.values()] == [START]
    assert len(view.goals) == 3
    assert view.decks == {"pony": 65 - 4 * seats, "ship": 55 - 3 * seats, "goal": 38}


def test_science_twilight_deals_nine_cards():
    view = deal(packs=["core", "multiplicity"], start=["SCIENCE!! Twilight"]).view(None)
    assert [(player.ponies, player.ships) for player in view.players] == [(5, 4)] * 2


@pytest.mark.parametrize("size", [4, 8, 16])
@pytest.mark.parametrize("lightning", [[], ["greased-lightning"]])
def test_early_game_boost_lays_a_legal_grid_and_open_goals(size, lightning):
    for seed in range(5):
        match = deal(seed=seed, variants=["early-game-boost", *lightning], boost=[str(size)])
        SHIPFIC.check(match.state)
        view = match.view(None)
        assert (len(view.ponies), len(view.ships)) == (size + 1, size)
        assert [goal.have < goal.need for goal in view.goals] == [True] * 3
        assert [player.score for player in view.players] == [0, 0]


def test_early_game_boost_obeys_the_start_card():
    choices = {"packs": ["core", "multiplicity"], "start": ["Socially Awkward Twilight"], "boost": ["8"]}
    view = deal(variants=["early-game-boost"], **choices).view(None)
    assert max(sum(cell in ends for ends in view.ships) for cell in view.ponies) == 2


@pytest.mark.parametrize(
    ("seats", "choices", "why"),
    [
        (1, {}, "2 to 8 players"),
        (9, {}, "2 to 8 players"),
        (2, {"variants": ["solitaire"]}, "for one player"),
        (5, {"variants": ["shipfic-bridge"]}, "4, 6 or 8"),
        (2, {"variants": ["long-haul", "ridiculously-long-haul"]}, "different ways"),
        (2, {"variants": ["long-haul"], "target": ["5"]}, "no target"),
        (2, {"variants": ["early-game-boost"], "boost": ["5"]}, "4, 8 or 16"),
        (2, {"packs": ["core", "panels-of-ponies"]}, "cannot be played"),
    ],
)
def test_a_table_that_cannot_work_is_refused(seats, choices, why):
    with pytest.raises(BadSetup, match=why):
        deal(seats, **choices)


def test_private_goals_reach_only_their_owner():
    match = deal(3, variants=["private-goals"])
    goals = [{goal.card for goal in match.view(seat).goals} for seat in range(3)]
    assert [len(own) for own in goals] == [3] * 3
    assert len(set().union(*goals)) == 9
    assert match.view(None).goals == ()
    titles = [match.state.cards[goal].title for goal in goals[0]]
    told = [event.text for event in match.opening if event.visible_to(1)]
    assert told
    assert not [text for text in told for title in titles if title in text]


def test_a_searched_card_is_not_announced():
    match = position(hand=["Starswirl the Bearded", "Detention"], discards=["Tom", "Lyra"])
    match.answer(0, [DETENTION, "core/starswirl-the-bearded", "1,0", START])
    events = match.answer(0, [LYRA])
    assert [event.only for event in events if "Lyra" in event.text] == [0]


def test_the_whole_mixture_is_chosen_before_any_card_is_seen():
    match = position(hand=["Lyra", "Detention"])
    match.answer(0, [LYRA, DETENTION, "1,0", START])
    match.answer(0, ["end"])
    assert match.view(0).hand == ()
    assert [option.id for option in match.prompt.step.options] == [f"draw-{7 - n}-{n}" for n in range(8)]


def test_a_standing_order_shows_nothing_to_the_table():
    match = position(packs=["workshop-2015"], hand=["Lyra", "Detention"], other_hand=["Shia LeBeouffalo"])
    before = (match.view(0), match.revision)
    assert match.standing_orders(0) == []
    match.set_order(1, "interrupt", "next")
    assert (match.view(0), match.revision) == before
    match.answer(0, [LYRA, DETENTION, "1,0", START])
    assert match.prompt.seat == 0
    assert match.view(None).ponies[1, 0].card == "workshop-2015/shia-lebeouffalo"


def test_a_question_as_a_turn_begins_survives_a_sample_and_a_newcomer():
    match = changed(position(packs=["con-2015"], **row("The Tantabus", "Tom")), begun=False)
    assert match.prompt.key == match.sample(0, 1).prompt.key == "remove"
    match.join(2)
    assert match.prompt.key == "remove"


def test_the_stuck_hand_safeguard_is_labelled():
    (option,) = position(hand=["Big Macintosh"]).prompt.step.options
    assert str(option.label).startswith("Stuck hand")


@pytest.mark.parametrize(("turn", "over"), [(8, False), (9, True)])
def test_solitaire_lasts_ten_turns(turn, over):
    match = changed(position(variants=["solitaire"], hand=["Lyra", "Detention"]), turn=turn)
    assert (play_and_end(match).outcome is not None) == over


@pytest.mark.parametrize(("turn", "over"), [(22, False), (23, True)])
def test_the_ridiculously_long_haul_gives_up_after_ten_rounds_with_no_goal(turn, over):
    match = position(variants=["ridiculously-long-haul"], hand=["Lyra", "Detention"], other_won=["Sadfic"])
    outcome = play_and_end(changed(match, turn=turn, last_win=3)).outcome
    assert (outcome and outcome.winners) == ((1,) if over else None)


def test_the_ridiculously_long_haul_ends_with_the_last_goal():
    match = position(
        variants=["ridiculously-long-haul"],
        hand=["Nightmare Moon", "Detention"],
        goals=["Good Enough"],
        other_won=["Cargo Ship"],
    )
    match = changed(match, sandbox=False)
    match.answer(0, ["core/nightmare-moon", DETENTION, "1,0", START])
    assert (match.outcome.winners, match.outcome.scores) == ((1,), (2, 3))


def test_the_long_haul_ends_when_the_goal_deck_runs_out():
    match = position(variants=["long-haul"], hand=["Lyra", "Detention"], goals=["Rodeo"], won=["Sadfic"])
    assert play_and_end(changed(match, sandbox=False)).outcome.winners == (0,)


def test_a_title_with_its_own_stop_gets_no_second():
    match = position(hand=["Lyra", "Now Kiss!"])
    (event,) = match.answer(0, [LYRA, "core/now-kiss", "1,0", START])
    assert event.text.endswith("using Now Kiss!")


@pytest.mark.parametrize(
    ("title", "official", "house"),
    [
        ("Octavia", "only trade ends", "different Ship card"),
        ("Pinkamena", "counts as playing a Pony", "once both have gone"),
        ("Shmoopy Boo!", "ordinary Ship", "must be empty"),
        ("Queen Chrysalis", "has no race", "not in her pool"),
        ("Budding Curiosity", "", "nobody's opposite"),
        ("Rule 63", "no Ship breaks", ""),
        ("Aloe & Lotus", "two Ships", ""),
        ("Princess Pile", "Only the keyword", ""),
    ],
)
def test_a_card_shows_the_rulings_of_its_kind(title, official, house):
    rulings = rulings_for(find_card(official_packs()["core"].cards, title))
    assert official in " ".join(map(str, rulings.official))
    assert house in " ".join(map(str, rulings.house))
    assert bool(house) == bool(rulings.house)


def test_a_plain_card_has_no_rulings():
    assert rulings_for(find_card(official_packs()["core"].cards, "Detention")) == ((), ())


def test_a_private_landslide_counts_its_owners_goals_and_not_a_rivals():
    keys = {"packs": ["extra-credit"], "variants": ["private-goals"], "other_goals": ["Landslide", "Pomf!"]}
    for goals in (["Sadfic"], ["Sadfic", "Paradox", "Deep Cover"]):
        assert position(goals=goals, **keys).view(1).goals[0].need == 1
