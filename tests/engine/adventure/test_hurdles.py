"""A-18 to A-29: Hurdles, Chaos, Clouds, Situations and Intercept."""

import pytest

from tests.engine.adventure.table import CARDS, HQ, ROW, Table, card, ids, titles

SPIKE_VS_OWL = "Spike vs. Owlowiscious"
AMBUSHES = ["Decepticon Attack!", "Decepticon Battalion!", "Decepticon Crusade!"]


def cubes_for(title, players=1, **more):
    supply = dict(CARDS[card(title)].demand(players))
    return supply | {good: supply.get(good, 0) + count for good, count in more.items()}


def limit(title, players=1):
    return CARDS[card(title)].limit_for(players)


def facing(hurdle, *, more=None, **fields):
    return Table({"supply": cubes_for(hurdle, **more or {})}, hurdle=hurdle, **fields)


def suffering(hurdle, *players, **fields):
    clouds = limit(hurdle, len(players) or 1) - 1
    return Table(*players, hurdle=hurdle, hurdle_clouds=clouds, **fields).do("End turn")


def test_a18_check_10_four_players_need_12_pink_cubes_between_them():
    three, two = {"supply": {"pink_cube": 3}}, {"supply": {"pink_cube": 2}}
    assert not Table(three, three, three, two, hurdle=SPIKE_VS_OWL).offers("Attempt")
    assert Table(three, three, three, three, hurdle=SPIKE_VS_OWL).offers("Attempt") == ["Attempt the Hurdle"]


def test_a21_check_10_the_8th_cloud_costs_one_for_each_discarded_location():
    table = Table(
        {}, {}, {}, {}, hurdle=SPIKE_VS_OWL, hurdle_clouds=6, location_discards=["Appleloosa", "Las Pegasus"]
    )
    table.do("End turn")
    assert (table.board.hurdle_clouds, table.board.setback, table.board.final_clouds) == (7, False, 0)
    table.do("End turn")
    assert (table.board.hurdle_clouds, table.board.setback, table.board.final_clouds) == (8, True, 2)


def test_a21_a22_a_setback_fires_once_and_later_clouds_go_on_the_final():
    table = suffering("Parasprites for Breakfast", {"supply": {"blue_cube": 2}}).do("End turn")
    assert (table.me.has("blue_cube"), table.board.final_clouds) == (1, 1)
    assert titles([table.board.hurdle]) == ["Parasprites for Breakfast"]
    assert Table(hurdle=None).do("End turn").board.final_clouds == 1


def test_a19_success_pays_for_both_and_brings_the_next_hurdle():
    table = facing(SPIKE_VS_OWL, more={"blue_cube": 1, "info": 2}, hurdle_clouds=1).do("Attempt")
    assert table.labels == [
        "Pay 1 Blue cube",
        "Pay 2 Info",
        "Take a Cloud instead",
    ]
    table.do("Pay 2 Info")
    assert table.me.supply == {"blue_cube": 1}
    assert titles(table.board.hurdle_discards) == ["Mindwipe Skullcruncher", SPIKE_VS_OWL]
    assert (table.board.hurdle, table.board.hurdle_clouds) == (card("Stunticon Stampede"), 0)


@pytest.mark.parametrize(("more", "clicks"), [({}, ["Attempt"]), ({"info": 2}, ["Attempt", "Take a Cloud"])])
def test_a19_failure_pays_nothing_adds_a_cloud_and_uses_up_the_attempt(more, clicks):
    table = facing(SPIKE_VS_OWL, more=more).do(*clicks)
    assert (table.me.supply, table.board.final_clouds) == ({"pink_cube": 3, **more}, 1)
    assert (table.offers("Attempt"), titles(table.board.hurdle_discards)) == ([], ["Mindwipe Skullcruncher"])


def test_a17_teammates_anywhere_pay_toward_a_hurdle_and_its_chaos_once_asked():
    players = {"supply": {"pink_cube": 4}}, {"at": "Canterlot", "supply": {"pink_cube": 3, "token": 1}}
    table = Table(*players, hurdle=SPIKE_VS_OWL).do("Attempt", "Pay")
    assert "2 Pink cubes and 1 Resource token" in str(table.match.prompt.step.text)
    table.match.answer(1, ["yes"])
    assert [player.supply for player in table.players] == [{}, {"pink_cube": 1}]
    refused = Table(*players, hurdle=SPIKE_VS_OWL).do("Attempt", "Pay", "Refuse")
    assert (refused.me.supply, refused.board.final_clouds) == ({"pink_cube": 4}, 1)


def test_a18_a22_the_final_opens_last_reveals_two_chaos_and_wins_for_everyone():
    rich = {"supply": cubes_for("Lord Megatron", 2, info=2, move=2)}
    assert Table(rich, {}).offers("Attempt") == ["Attempt the Hurdle"]
    table = Table(rich, {}, hurdle=None, hurdles=[]).do("Attempt the Final Challenge")
    assert titles(table.board.chaos) == ["Mindwipe Skullcruncher", "Rumble and Frenzy"]
    assert table.do("Pay 2 Info and 2 Move").match.outcome.winners == (0, 1)
    half = Table({"supply": cubes_for("Lord Megatron", info=2)}, hurdle=None, hurdles=[]).do("Attempt")
    assert (half.match.outcome, half.board.final_clouds) == (None, 1)


def test_a20_an_empty_chaos_deck_is_rebuilt_from_discarded_hurdles():
    table = facing(SPIKE_VS_OWL, chaos=[], hurdle_discards=["Bruticus", "Devastator"]).do("Attempt")
    assert {*table.state.chaos, *table.board.hurdle_discards} == {*ids("Bruticus", "Devastator")}
    assert len(table.state.chaos) == 1


def test_a23_the_team_loses_at_the_finals_cloud_limit():
    table = Table(hurdle=None, final_clouds=limit("Lord Megatron") - 2).do("End turn")
    assert table.match.outcome is None
    outcome = table.do("End turn").match.outcome
    assert (outcome.winners, outcome.text) == ((), "The team loses: Lord Megatron reached its Cloud Limit.")


def test_a13_a23_the_team_loses_when_the_row_cannot_be_filled():
    table = Table(adventure=["Wheelie"], row_discards=["Angel"]).do("End turn")
    assert table.match.outcome is None
    assert table.do("End turn").match.outcome.text == "The team loses: the Adventure Deck ran out."


def test_a24_a_situation_is_replaced_in_the_row_and_lasts_until_it_is_paid_for():
    table = Table({}, {"supply": {"token": 3}}, adventure=["Supply Raid", "Angel"]).do("End turn")
    assert (titles(table.board.row)[0], titles(table.board.situations)) == ("Angel", ["Supply Raid"])
    assert "Buy Gauge · 3 Help, by token" in table.labels
    assert "Buy Gauge · 2 Help, by token" in table.do("Resolve Supply Raid").labels
    assert table.board.situations == ()


def test_a24_a_distant_teammate_may_pay_for_a_situation():
    table = Table({"at": "Manehattan"}, {"supply": {"token": 2}}, situations=["Cosmic Rust"])
    table.do("Resolve Cosmic Rust", "Agree for")
    assert (table.board.situations, table.players[1].supply) == ((), {})


def test_situations_raise_tasks_and_moves():
    table = Table(
        {"at": "Manehattan", "supply": {"info": 3, "move": 2}}, situations=["Cosmic Rust", "Acid Rain"]
    )
    assert table.offers("Task") == ["Task: 1 Green cube · 3 Info"]
    assert table.offers("Go") == ["Go to Autobot HQ · 2 Move", "Go to Sweet Apple Acres · 2 Move"]


@pytest.mark.parametrize("pest", ["Bombshell", "Kickback", "Shrapnel"])
def test_a25_an_insecticon_joins_the_active_players_deck(pest):
    table = Table({}, {}, adventure=[pest, "Angel"]).do("End turn")
    assert (card(pest) in table.state.decks[1], table.board.situations) == (True, ())
    assert titles(table.board.row)[0] == "Angel"


def test_a25_a26_it_cannot_be_played_and_each_discard_is_a_cloud():
    table = Table({"hand": ["Bombshell", "Kickback"]})
    assert table.labels == ["End turn"]
    assert table.do("End turn").board.final_clouds == 2
    assert Table({"hand": ["Trixie", "Shrapnel"]}).do("Play Trixie", "Shrapnel").board.final_clouds == 1


def test_a25_one_discarded_from_the_adventure_deck_is_a_cloud_too():
    deck = ["Bombshell", "Acid Rain", "Gauge", "Kickback", "Angel", "Shrapnel"]
    table = suffering("Devastator", adventure=deck)
    assert titles(table.board.row_discards[-4:]) == deck[:4]
    assert (table.board.final_clouds, table.board.situations) == (2, ())
    assert suffering("Devastator", adventure=deck, final_clouds=5).match.outcome.winners == ()


def test_a29_every_decepticon_hurdle_has_intercept():
    plain = [each.id for each in CARDS.hurdles.values() if not each.intercept]
    assert {each.partition("/")[0] for each in plain} == {"equestria"}


@pytest.mark.parametrize(
    ("hurdle", "taken"),
    [
        ("Rumble and Frenzy", ["Optimus Prime"]),
        ("Insecticons in the Orchard", ["Optimus Prime"]),
        ("Stunticon Stampede", ["Shortcut", "Scan for Signals"]),
    ],
)
def test_a29_an_attempt_on_a_decepticon_intercepts(hurdle, taken):
    assert titles(facing(hurdle).do("Attempt").board.intercepted) == taken


def test_a26_removing_one_costs_no_cloud():
    table = Table({"hand": ["Tune-Up", "Kickback"]}).do("Play Tune-Up", "Kickback", "End turn")
    assert (titles(table.board.removed), table.board.final_clouds) == (["Kickback"], 0)


@pytest.mark.parametrize("ambush", AMBUSHES)
def test_a27_check_6_a_move_reveals_chaos(ambush):
    table = Table({"supply": {"move": 2, "blue_cube": 1}}, situations=[ambush]).do(
        "Go to Manehattan · 2 Move"
    )
    assert titles(table.board.chaos) == ["Mindwipe Skullcruncher"]
    table.do("Pay 1 Blue cube", "1 Green cube")
    assert (table.me.supply, table.board.situations, table.board.final_clouds) == ({"green_cube": 1}, (), 0)
    poor = Table({"supply": {"move": 2}}, situations=[ambush]).do("Go to Manehattan")
    assert (titles(poor.board.situations), poor.board.final_clouds) == ([ambush], 1)


def test_a28_each_ambush_draws_its_own_card_from_the_chaos_deck():
    table = Table({"supply": {"move": 2}}, situations=AMBUSHES[:2]).do("Go to Manehattan")
    assert titles(table.board.hurdle_discards) == ["Mindwipe Skullcruncher", "Rumble and Frenzy"]
    assert (table.board.final_clouds, titles(table.state.hurdles)) == (2, ["Stunticon Stampede"])


def test_a27_a_forced_move_is_ambushed_and_the_mover_answers():
    away = {"at": "Canterlot", "supply": {"blue_cube": 1}}
    table = suffering("Astrotrain Off the Rails", {}, away, situations=AMBUSHES[:1])
    assert (table.asked, table.players[1].at) == ((1, "chaos"), card(HQ))
    assert table.do("Pay 1 Blue").asked == (1, "cubes")


def test_a27_being_sent_home_from_a_complete_location_is_a_move():
    table = Table(
        {"at": "Manehattan", "supply": {"info": 2}}, done={"Manehattan": (1, 2)}, situations=AMBUSHES[:1]
    )
    assert table.do("Task: 1 Green", "1 Pink cube").board.final_clouds == 1


def test_a29_check_7_devastator_intercepts_the_two_leftmost_allies():
    table = facing("Devastator").do("Attempt")
    assert titles(table.board.intercepted) == ["Optimus Prime", "Gauge"]
    assert titles(table.board.row) == [None, ROW[1], None, *ROW[3:]]
    assert facing("Devastator", row=["Shortcut"] * 6).do("Attempt").board.intercepted == ()


@pytest.mark.parametrize("setback", [False, True])
def test_a29_intercepted_cards_return_only_if_the_setback_was_avoided(setback):
    table = facing("Devastator", more={"info": 2}, setback=setback, intercepted=["Angel"]).do(
        "Attempt", "Pay"
    )
    taken = sorted(ids("Angel", "Optimus Prime", "Gauge"))
    back = sorted(each for each in table.state.adventure if each != card("Wheelie"))
    assert (back, sorted(table.board.removed)) == (([], taken) if setback else (taken, []))
    assert table.board.intercepted == ()


def test_a29_a_situation_intercepts_at_a_hurdle_but_not_at_the_final():
    table = facing(SPIKE_VS_OWL, situations=["Jammed Signals"]).do("Attempt")
    assert titles(table.board.intercepted) == ["Shortcut", "Scan for Signals"]
    final = Table({"supply": cubes_for("Lord Megatron")}, hurdle=None, situations=["Jammed Signals"])
    assert final.do("Attempt").board.intercepted == ()


def test_setbacks_mill_drain_and_make_everyone_discard():
    assert len(suffering("Devastator").state.adventure) == 20 - 4 - 1
    assert suffering("Mindwipe Skullcruncher", {}, {"batteries": ("pink",)}).players[1].batteries == ()
    table = suffering("Rumble and Frenzy", {}, {"hand": ["Gauge", "Angel"]})
    assert table.asked == (1, "discard")
    assert titles(table.do("Gauge").players[1].hand) == ["Angel"]


def test_each_player_chooses_the_cube_that_a_setback_takes():
    table = suffering(
        "Stunticon Stampede", {}, {"at": "Canterlot", "supply": {"pink_cube": 1, "blue_cube": 1}}
    )
    assert table.asked == (1, "lose")
    assert table.do("1 Pink").players[1].supply == {"blue_cube": 1}
