"""A-8 to A-17: the turn, the Row, Locations and tokens."""

from engine.adventure.cards.library import built_in_packs
from tests.engine.adventure.table import CARDS, HQ, ROW, Table, card, ids, titles

LAST_TASK = {"Manehattan": (1, 2)}


def test_a4_a8_a_turn_starts_with_a_refill_and_energon_at_hq_only():
    table = Table({}, begun=False, row=[None, *ROW[1:]])
    assert (table.me.supply, titles(table.board.row)[0]) == ({"energon": 1}, "Wheelie")
    assert Table({"at": "Manehattan"}, begun=False).me.supply == {}


def test_a8_a_turn_ends_by_discarding_everything_and_drawing_five():
    table = Table({"hand": ["Good Idea", "Roll Out!"]}, {}).do("Play 1 plain card", "End turn")
    assert sorted(titles(table.me.discards)) == ["Good Idea", "Roll Out!"]
    assert (len(table.me.hand), table.me.played, table.asked) == (5, (), (1, "turn"))


def test_a9_only_cubes_tokens_and_batteries_outlast_the_turn():
    supply = {"help": 1, "info": 1, "move": 1, "green_energon": 2, "blue_cube": 1, "token": 1}
    table = Table({"supply": supply}, {}).do("End turn")
    assert (table.me.supply, table.me.batteries) == ({"blue_cube": 1, "token": 1}, ("green",))


def test_a10_an_artifact_stays_and_works_once_in_each_own_turn():
    table = Table({"hand": ["The Friendship Journal"], "at": "Manehattan"}).do("Play all")
    assert (table.me.supply, table.offers("Play")) == ({"info": 1}, [])
    table.do("End turn", "Play all")
    assert (titles(table.me.artifacts), table.me.has("info")) == (["The Friendship Journal"], 1)


def test_a10_discards_are_reshuffled_only_when_a_draw_needs_them():
    table = Table({"hand": ["Trixie"], "deck": ["Gauge"], "discards": ["Angel"]}).do("Play Trixie")
    assert (sorted(table.labels), table.me.discards) == (["Angel", "Gauge"], ())
    table = Table({"hand": ["Overcharge"], "deck": ["Roll Out!"], "discards": ["Angel"]}).do("Play all")
    assert titles(table.me.discards) == ["Angel"]


def test_a11_only_what_can_be_paid_for_is_offered_and_it_goes_to_the_discards():
    table = Table({"supply": {"help": 4}, "at": "Canterlot"})
    assert not table.offers("Buy Optimus Prime")
    table.do("Buy Gauge", "Buy Shortcut")
    assert (titles(table.me.discards), table.me.supply, table.labels) == (
        ["Gauge", "Shortcut"],
        {},
        ["End turn"],
    )
    assert titles(table.board.row) == [ROW[0], None, None, *ROW[3:]]


def test_a12_a13_the_rightmost_card_leaves_only_if_nothing_was_bought():
    idle = Table().do("End turn")
    assert (titles(idle.board.row), titles(idle.board.row_discards)) == (["Wheelie", *ROW[:5]], [ROW[5]])
    busy = Table({"supply": {"help": 2}}).do("Buy Gauge", "End turn")
    assert (titles(busy.board.row), busy.board.row_discards) == (["Wheelie", *ROW[:2], *ROW[3:]], ())


def test_a14_a15_a_move_costs_the_destinations_price_and_a_task_needs_the_standee():
    table = Table({"supply": {"move": 3, "info": 4}})
    assert not table.offers("Task")
    table.do("Go to Manehattan · 2 Move", "Task: 1 Green cube")
    assert table.me.supply == {"move": 1, "info": 2, "green_cube": 1}
    assert (table.board.sites[card("Manehattan")], table.offers("Task")) == ((0,), [])
    assert "Go to Autobot HQ · 1 Move" in table.labels


def test_a_move_tells_of_the_tasks_that_are_still_open():
    step = Table({"supply": {"move": 2}}, done=LAST_TASK).match.prompt.step
    assert str(step.find(f"go:{card('Manehattan')}").detail) == "2 Info → 1 Green cube"


def test_a14_a_repeatable_task_works_once_a_turn():
    table = Table({"supply": {"help": 6}}).do("Task 3")
    assert (table.me.supply, table.offers("Task")) == ({"help": 3, "move": 1, "token": 1}, [])
    assert table.do("End turn", "Play all").offers("Task 3")
    assert table.board.sites[card(HQ)] == ()


def test_hq_trades_a_cube_and_thins_a_deck():
    supply = {"info": 2, "pink_cube": 1, "green_cube": 1}
    table = Table({"supply": supply, "discards": ["Angel", "Gauge"]})
    table.do("Task: 1 cube", "Pay 1 Pink cube", "1 Blue cube", "Task 2", "Angel")
    assert table.me.supply == {"green_cube": 1, "blue_cube": 1}
    assert (titles(table.me.discards), titles(table.board.removed)) == (["Gauge"], ["Angel"])


def test_hq_removes_a_held_card_and_offers_nothing_when_there_is_none():
    table = Table({"supply": {"info": 2}, "hand": ["Bombshell"]}).do("Task 2", "Bombshell", "End turn")
    assert (titles(table.board.removed), table.board.final_clouds) == (["Bombshell"], 0)
    assert not Table({"supply": {"info": 2}}).offers("Task")


def test_each_of_hqs_tasks_improves_on_town_squares():
    square = next(each for each in built_in_packs()[0].cards if each.title == "Ponyville: Town Square")
    assert [
        (str(old.gist), str(new.gist)) for old, new in zip(square.tasks, CARDS[card(HQ)].tasks, strict=True)
    ] == [
        ("1 Move and 1 cube → 1 cube", "1 cube → 1 cube"),
        ("2 Info → remove 1 discarded card", "2 Info → remove 1 held or discarded card"),
        ("3 Help → 1 Resource token", "3 Help → 1 Move and 1 Resource token"),
    ]


def test_a15_the_third_task_completes_a_location():
    table = Table(
        {"at": "Manehattan", "supply": {"info": 2}}, {"at": "Manehattan"}, {"at": "Canterlot"}, done=LAST_TASK
    )
    table.do("Task: 1 Green", "1 Pink cube")
    assert table.asked == (1, "cubes")
    table.do("1 Blue cube", "1 Green cube")
    assert [player.supply for player in table.players] == [
        {"green_cube": 1, "pink_cube": 1},
        {"blue_cube": 1},
        {"green_cube": 1},
    ]
    assert titles(player.at for player in table.players) == [HQ, HQ, "Canterlot"]
    assert titles(table.board.sites) == [HQ, "Cloudsdale", "Canterlot", "Sweet Apple Acres"]
    assert titles(table.board.location_discards) == ["Manehattan"]


def test_a15_an_empty_location_deck_is_rebuilt():
    player = {"at": "Manehattan", "supply": {"info": 2}}
    table = Table(player, done=LAST_TASK, locations=[], location_discards=["Appleloosa"])
    table.do("Task: 1 Green", "1 Pink cube")
    assert {list(table.board.sites)[1], *table.state.locations} == {*ids("Manehattan", "Appleloosa")}


def test_a_standing_order_takes_the_needed_cube_unasked():
    table = Table({"at": "Manehattan", "supply": {"info": 2}}, {}, done=LAST_TASK)
    table.match.set_order(1, "cubes", "needed")
    table.do("Task: 1 Green", "1 Blue cube")
    assert (table.asked, table.players[1].supply) == ((0, "turn"), {"pink_cube": 1})


def test_a16_a_token_is_2_of_one_resource_and_the_change_is_kept():
    table = Table({"supply": {"token": 3}})
    assert str(table.match.prompt.step.find(f"go:{card('Sweet Apple Acres')}").detail).startswith(
        "Uses 1 Resource token."
    )
    table.do("Go to Sweet Apple Acres", "Task: 1 Pink", "Buy Gauge")
    assert table.me.supply == {"move": 1, "pink_cube": 1}


def test_a16_one_token_cannot_be_split_between_resources():
    table = Table({"at": "Cloudsdale", "supply": {"info": 1, "move": 1, "token": 1}}, sites=["Cloudsdale"])
    assert not table.offers("Task: 2 Pink")


def helped(**helper):
    return Table({"at": "Manehattan"}, {"at": "Manehattan", "supply": {"token": 3}, **helper})


def test_a17_a_teammate_at_the_location_is_asked_for_tokens_and_for_tasks_only():
    assert helped(at=HQ).labels == ["End turn"]
    table = helped()
    assert not table.offers("Buy") + table.offers("Go")
    assert table.do("Task: 1 Green").asked == (1, "consent")
    assert table.players[1].supply == {"token": 3}
    table.match.answer(1, ["yes"])
    assert [player.supply for player in table.players] == [{"green_cube": 1}, {"token": 2}]
    assert table.do("Task: 2 Blue").asked == (1, "consent")


def test_a_teammate_may_agree_once_for_the_game():
    table = helped().do("Task: 1 Green", "Agree for the whole game", "Task: 2 Blue")
    assert (table.asked, table.players[1].supply) == ((0, "turn"), {})
    assert table.match.standing_orders(1)[0][1] == "always"


def test_a_refusal_costs_nothing_and_is_not_asked_again_that_turn():
    table = helped().do("Task: 1 Green", "Refuse")
    assert ([player.supply for player in table.players], table.labels) == ([{}, {"token": 3}], ["End turn"])


def test_another_teammate_is_asked_after_a_refusal():
    helper = {"at": "Manehattan", "supply": {"token": 1}}
    table = Table({"at": "Manehattan"}, helper, helper).do("Task: 1 Green", "Refuse")
    assert table.asked == (2, "consent")
    table.match.time_out()
    assert [player.supply for player in table.players] == [{"green_cube": 1}, {"token": 1}, {}]


def test_one_button_plays_the_plain_cards_and_what_they_draw():
    hand = ["Ratchet", "Letter to the Princess", "Roll Out!", "Helping Hoof"]
    table = Table({"hand": hand, "deck": ["Gauge"]}, {}).do("Play 3 plain cards")
    assert (table.me.supply, titles(table.me.hand)) == (
        {"help": 4, "info": 2, "green_energon": 1},
        ["Roll Out!"],
    )
    assert table.events[0].text.endswith("Gauge and Ratchet, for 4 Help, 2 Info and 1 Green Energon.")


def test_a_plain_card_can_be_played_alone():
    table = Table({"hand": ["Good Idea", "Trot Along"]}).do("One by one", "Play Good Idea")
    assert (table.me.supply, titles(table.me.hand)) == ({"info": 1}, ["Trot Along"])


def test_undo_says_whether_it_took_back_a_choice_or_a_play():
    table = Table({"hand": ["Helping Hoof"], "supply": {"help": 2}}).do("Play all", "Buy Gauge")
    told = [table.match.undo(0)[0].text for _ in range(2)]
    assert told == ["⟦0⟧ took back their last choice.", "⟦0⟧ took back their last play."]


def test_undo_after_end_turn_says_that_it_took_back_the_ending():
    def ended(hurdle):
        clouds = hurdle.limit_for(1) - 1
        player = {"supply": {"pink_cube": 2, "blue_cube": 2}, "hand": ["Gauge", "Ratchet"]}
        return Table(player, hurdle=hurdle.title, hurdle_clouds=clouds).do("End turn").match

    asking = [match for match in map(ended, CARDS.hurdles.values()) if match.can_undo(0)]
    assert {match.undo(0)[0].text for match in asking} == {"⟦0⟧ took back the ending of their turn."}


def test_undo_takes_back_a_purchase_but_not_a_draw():
    table = Table({"hand": ["Overcharge"], "supply": {"help": 2}}).do("Buy Gauge")
    table.match.undo(0)
    assert (titles(table.board.row), table.me.supply) == (list(ROW), {"help": 2})
    assert not table.do("Play all").match.can_undo(0)


def test_a_leaver_hands_over_cubes_and_the_seat_can_be_taken_again():
    table = Table({"supply": {"help": 1, "pink_cube": 2}, "hand": ["Gauge"]}, {"at": "Canterlot"})
    limit = table.board.final_limit
    table.match.leave(0)
    assert (table.asked, table.players[1].supply, table.me.supply) == ((1, "turn"), {"pink_cube": 2}, {})
    assert (table.board.final_limit, table.board.discover("autobot")) == (limit, 0)
    assert table.do("End turn").asked == (1, "turn")
    table.match.join(0)
    assert table.do("End turn").asked == (0, "turn")
    assert len(table.me.hand) == 5


def test_leaving_ends_the_turn_with_its_cloud_and_what_is_unspent_comes_back():
    table = Table({"supply": {"token": 1, "pink_cube": 2}}, {"supply": {"blue_cube": 1}}, {})
    clouds = table.board.hurdle_clouds
    table.match.leave(0)
    assert (table.board.hurdle_clouds, len(table.board.row_discards)) == (clouds + 1, 1)
    table.match.leave(1)
    table.players[2].add({"pink_cube": -1})
    table.match.join(0)
    table.match.join(1)
    held = [player.holding(("token", "pink_cube", "blue_cube")) for player in table.players]
    assert held == [{"token": 1, "pink_cube": 1}, {"blue_cube": 1}, {}]


def test_leaving_does_not_escape_a_setback():
    table = Table({}, {}, hurdle="Devastator", hurdle_clouds=9)
    table.match.leave(0)
    assert (table.board.setback, table.asked) == (True, (1, "turn"))


def test_the_last_player_to_leave_ends_the_game():
    table = Table()
    table.match.leave(0)
    assert (table.match.outcome.winners, table.match.prompt) == ((), None)
