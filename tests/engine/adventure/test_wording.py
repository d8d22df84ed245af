"""What a player reads at each step, and in the log."""

import pytest

from engine.adventure.cards.verbs import Trade
from tests.engine.adventure.table import CARDS, Table, card


def step(table):
    return table.match.prompt.step


def option(table, start):
    return next(each for each in step(table).options if str(each.label).startswith(start))


def log(table):
    return [event.text.removeprefix("⟦0⟧ ") for event in table.events]


@pytest.mark.parametrize(
    ("player", "text"),
    [
        ({"hand": ["Good Idea"], "supply": {"blue_cube": 1}}, "Play your cards."),
        ({"supply": {"help": 2}}, "What next?"),
        ({"supply": {"help": 1}}, "There is nothing more to do."),
    ],
)
def test_a_turn_says_what_to_do_next(player, text):
    assert str(step(Table(player)).text) == text


def test_a_fresh_turn_needs_no_list():
    table = Table({"hand": ["Good Idea"]})
    assert (step(table).listed, table.labels) == ([], ["Play all", "One by one…", "End turn"])


def test_an_attempt_is_out_of_the_way_until_the_cards_that_pay_for_chaos_are_played():
    player = {"hand": ["Good Idea"] * 2, "supply": {"pink_cube": 3}}
    assert not Table(player).offers("Attempt")
    assert Table(player).do("Play all", "Attempt the Hurdle").offers("Pay") == ["Pay 2 Info"]
    assert Table(player).do("One by one", "Attempt with cards unplayed").board.final_clouds == 1


def test_an_attempt_says_what_it_risks():
    cubes = {"green_cube": 3, "blue_cube": 3}
    table = Table({"supply": cubes}, hurdle="Devastator", situations=["Jammed Signals"])
    assert "1 Chaos card. Intercepts 2 Allies and 2 Actions" in str(option(table, "Attempt").detail)


def test_meeting_chaos_is_one_press_and_the_log_says_what_was_paid():
    table = Table({"supply": {"pink_cube": 3, "blue_cube": 1, "info": 2}}).do("Attempt")
    assert str(step(table).text) == "The attempt takes 3 Pink cubes. Pay what for Chaos?"
    assert "pays 2 Info and 3 Pink cubes." in log(table.do("Pay 2 Info"))


def test_a_teammate_is_told_what_refusing_chaos_costs():
    table = Table({"supply": {"info": 2}}, {"supply": {"pink_cube": 5}}).do("Attempt", "Pay")
    assert str(step(table).text).endswith("a Cloud falls on the Final Challenge.")


@pytest.mark.parametrize(
    ("title", "flipped", "text"),
    [
        ("Quick Change", False, "Quick Change · Turn to your Flipped Side?"),
        ("Quick Change", True, "Quick Change · Turn to your Starting Side?"),
        ("Think on Your Hooves", False, "Think on Your Hooves · Gain which?"),
        ("Bake Sale", False, "Bake Sale · You may pay 2 Help to gain 1 cube of any colour."),
    ],
)
def test_a_question_names_the_card_that_asks(title, flipped, text):
    table = Table({"hand": [title], "flipped": flipped, "supply": {"help": 2}})
    assert str(step(table.do(f"Play {title}")).text) == text


def test_a_free_move_warns_of_an_ambush_as_a_paid_one_does():
    table = Table({"hand": ["Roll Out!"], "supply": {"move": 2}}, situations=["Decepticon Attack!"])
    paid = str(option(table, "Go to Manehattan").detail)
    assert paid.startswith("Reveals Chaos!")
    assert str(option(table.do("Play Roll Out!"), "Manehattan").detail) == paid


def test_each_battery_says_what_it_is_for():
    table = Table({"pony": "Spike", "supply": {"energon": 1}}).do("Store")
    assert {str(each.label): str(each.detail) for each in step(table).options} == {
        "Green": "Needed for your ability and to flip.",
        "Blue": "Needed to flip.",
        "Pink": "Needed for your ability.",
    }


def test_a_reward_shares_the_line_that_earned_it_unless_a_question_came_between():
    table = Table({"at": "Manehattan", "hand": ["Think on Your Hooves"], "supply": {"info": 2}})
    assert log(table.do("Task: 1 Green", "Play Think", "3 Move")) == [
        "pays 2 Info for a Task at Manehattan, and gains 1 Green cube.",
        "plays Think on Your Hooves.",
        "gains 3 Move.",
    ]


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        ({"do": "draw"}, "you may pay 1 Help to draw 1 card"),
        ({"do": "travel"}, "you may pay 1 Help to move your standee for free"),
        ({"do": "draw", "who": "everyone"}, "you may pay 1 Help: everyone draws 1 card"),
        ({"do": "discount", "on": "task"}, "you may pay 1 Help: Tasks cost 1 less this turn"),
    ],
)
def test_a_price_and_its_effect_make_a_sentence(effect, text):
    assert str(Trade.model_validate({"do": "trade", "cost": {"help": 1}, "effects": [effect]}).text) == text


def test_equal_discounts_are_said_once():
    assert (
        str(CARDS.characters[card("Applejack Wildwheel")].ability.text) == "Actions and Artifacts cost 1 less"
    )
