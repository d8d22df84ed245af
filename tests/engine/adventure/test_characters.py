"""A-30 to A-43: Discover, Energon, and the seven Characters."""

from tests.engine.adventure.table import HQ, ROW, Table, card, ids, titles

FULL = ("green", "pink", "blue")


def charged(pony, **more):
    return {"pony": pony, "flipped": True, "batteries": FULL, **more}


def test_a30_check_8_ratchet_discovers_teammates_hands():
    table = Table({"pony": "Twilight", "hand": ["Ratchet"]}, {"hand": ["Windblade"]}, {"hand": ["Gauge"]})
    assert table.do("Play all").me.supply == {"help": 1 + 3}


def test_a30_a31_every_icon_counts_but_no_discard_and_the_row_only_alone():
    player = {"hand": ["Big McIntosh", "Grimlock"], "played": ["Superion"], "discards": ["Tank"]}
    assert Table(player, {}).board.discover("mountain") == 5
    assert Table(player).board.discover("mountain") == 5 + 2  # Optimus Prime and Gauge
    assert Table(player, {}).do("One by one", "Play Big McIntosh").me.has("info") == 2


def test_a32_energon_completes_its_own_battery_and_black_any():
    table = Table({"supply": {"pink_energon": 2, "energon": 1}}).do("Store")
    assert table.labels == ["Green", "Blue"]
    assert (table.do("Blue").me.batteries, table.me.supply) == (("pink", "blue"), {"pink_energon": 1})
    assert not table.offers("Store")


def test_a32_a_cube_stands_in_only_when_energon_is_lacking():
    table = Table({"supply": {"green_cube": 1, "blue_cube": 1, "green_energon": 1}})
    table.do(
        "One by one",
        "Complete the Green Battery · 1 Green Energon",
        "One by one",
        "Complete the Blue Battery · 1 Blue cube",
    )
    assert (table.me.batteries, table.me.supply) == (("green", "blue"), {"green_cube": 1})
    assert Table({"supply": {"green_cube": 1}}, {}).do("End turn").me.supply == {"green_cube": 1}


def test_a32_batteries_never_pay_an_energon_cost():
    assert Table({"hand": ["Wheeljack"], "batteries": FULL}).do("Play Wheeljack").me.supply == {"info": 1}
    table = Table({"hand": ["Wheeljack"], "supply": {"energon": 1, "pink_energon": 1}}).do("Play Wheeljack")
    assert table.labels == ["Pay 1 Pink Energon", "Skip"]
    assert table.do("Pay").me.supply == {"energon": 1, "info": 4}


def test_a33_a35_a_starting_ability_repeats_spends_no_battery_and_is_off_when_flipped():
    rarity = {"pony": "Rarity", "batteries": ("pink", "blue"), "supply": {"help": 2}}
    table = Table(rarity).do("Ability", "Ability")
    assert (table.me.supply, table.me.batteries) == ({"info": 2}, ("pink", "blue"))
    assert not Table(rarity | {"batteries": ("pink",)}).offers("Ability")
    assert not Table(rarity | {"flipped": True}).offers("Ability")
    assert Table(rarity | {"pony": "Pinkie", "batteries": FULL}).do("Ability").me.supply == {"token": 1}


def test_starting_discounts_never_go_below_1():
    def labels(pony, **more):
        supply = {"help": 4, "move": 2, "info": 3}
        return Table({"pony": pony, "batteries": FULL, "at": "Canterlot", "supply": supply}, **more).labels

    assert {"Buy Energon Converter · 3 Help", "Buy Shortcut · 1 Help", "Buy Gauge · 2 Help"} <= {
        *labels("Applejack")
    }
    assert {"Buy Gauge · 1 Help", "Buy Shortcut · 2 Help"} <= {*labels("Fluttershy")}
    assert {"Go to Manehattan · 1 Move", "Go to Autobot HQ · 1 Move"} <= {*labels("Rainbow")}
    assert "Task: 1 Blue cube · 1 Info" in labels("Twilight")
    assert "Resolve Supply Raid · 2 Help" in labels("Spike", situations=["Supply Raid"])


def test_spike_pays_less_for_chaos():
    table = Table({"batteries": FULL, "supply": {"pink_cube": 3, "info": 1}}, hurdle="Spike vs. Owlowiscious")
    assert table.do("Attempt").labels[0] == "Pay 1 Info"


def test_a33_a_flip_by_a_card_leaves_the_batteries():
    table = Table({"hand": ["Quick Change"], "batteries": FULL}).do("Play Quick Change", "Flip")
    assert (table.me.flipped, table.me.batteries) == (True, FULL)


def test_a34_a35_the_flipped_ability_takes_three_batteries_once_a_turn_and_flips_back():
    assert not Table(charged("Rarity", batteries=FULL[:2])).offers("Unleash")
    table = Table(charged("Rarity", supply={"energon": 5})).do("Unleash", "2 Green cubes and 1 Blue cube")
    assert (table.me.flipped, table.me.batteries) == (False, ())
    assert table.me.supply == {"energon": 5, "green_cube": 2, "blue_cube": 1}
    assert table.do("Flip", "Store").me.batteries == FULL
    assert not table.offers("Unleash")


def test_pinkie_and_rainbow_dash_unleashed():
    assert [len(player.hand) for player in Table(charged("Pinkie"), {}).do("Unleash").players] == [2, 2]
    table = Table(charged("Rainbow"), hurdle_clouds=2, final_clouds=1).do("Unleash", "Lord Megatron")
    assert (table.board.hurdle_clouds, table.board.final_clouds) == (1, 0)


def test_check_2_fluttershy_stores_flips_and_deploys():
    hand = ["Friendship is Superior", "An Optimal Alliance", "Energon Cupcakes"]
    table = Table({"pony": "Fluttershy", "hand": hand}, begun=False)
    table.do("One by one", "Play Friendship is Superior", "Store", "Blue")
    assert table.board.ability(0)
    table.do(
        "One by one", "Play An Optimal Alliance", "One by one", "Complete the Green Battery · 1 Black Energon"
    )
    table.do("Flip · 2 Batteries")
    assert (table.me.flipped, table.me.batteries) == (True, ("pink",))
    table.do("Play all", "Unleash", "Manehattan", "Canterlot", "Sweet Apple Acres")
    assert (len(table.me.cassettes), table.me.flipped) == (3, False)


def test_check_4_twilight_stores_flips_and_opens_the_bridge():
    hand, deck = ["Gauge", "Superion", "Windblade"], ["Grimlock", "Knockout", *["Good Idea"] * 3]
    table = Table({"pony": "Twilight", "at": "Canterlot", "hand": hand, "deck": deck})
    table.do("One by one", "Play Gauge", "One by one", "Play Superion", "Store", "Pink")
    assert (bool(table.board.ability(0)), table.offers("Flip")) == (True, [])
    table.do("Play all", "Flip", "End turn")
    assert (table.me.supply, table.me.batteries) == ({"energon": 1}, ())
    table.do("Store", "Green", "Play all", "Unleash")
    assert (table.board.bridge, table.me.flipped, table.me.batteries) == (card("Las Pegasus"), False, ())


def test_a36_a_pet_knows_its_ponys_tandem():
    assert Table({"pony": "Fluttershy", "hand": ["Angel"]}).do("Play all").me.supply == {"help": 2, "info": 2}
    assert Table({"hand": ["Angel"]}, {"pony": "Fluttershy"}).do("Play all").me.supply == {"help": 2}


def test_a37_a38_check_1_optimus_prime_lassoed_costs_3_on_a_later_turn():
    table = Table(charged("Applejack", supply={"help": 3}), {"supply": {"help": 7}}).do(
        "Unleash", "Optimus Prime"
    )
    assert (table.board.row[0], table.offers("Buy Optimus")) == (None, [])
    assert table.board.discover("autobot") == 0
    assert not table.do("End turn").offers("Buy Optimus")
    table.do("End turn", "Play all", "Buy Optimus Prime into your hand · 3 Help")
    assert (titles(table.me.hand), table.me.lassoed, table.me.has("help")) == (["Optimus Prime"], None, 2)
    assert len(table.do("End turn").board.row_discards) == 3


def test_a37_reusing_the_lasso_discards_the_old_card():
    table = Table(charged("Applejack", lassoed="Angel")).do("Unleash", "Gauge")
    assert (table.me.lassoed, titles(table.board.row_discards)) == (card("Gauge"), ["Angel"])
    kept = Table(charged("Applejack", lassoed="Angel")).do("Unleash", "Keep")
    assert (kept.me.lassoed, titles(kept.board.row)) == (card("Angel"), list(ROW))


def test_a39_a43_check_3_a_task_from_hq_spends_one_of_the_stacked_cassettes():
    table = Table(charged("Fluttershy", supply={"info": 2}, cassettes=["Sweet Apple Acres"])).do("Unleash")
    assert HQ not in table.labels
    table.do("Manehattan", "Canterlot", "Manehattan", "Task 1, Manehattan")
    assert (titles(table.me.cassettes), table.me.at) == (["Manehattan", "Canterlot"], card(HQ))
    assert table.me.supply == {"green_cube": 1}


def test_a39_a43_she_assists_at_a_cassette_without_spending_it():
    shy = {"pony": "Fluttershy", "supply": {"token": 1}, "cassettes": ["Manehattan"]}
    assert not Table({"at": "Canterlot"}, shy).offers("Task")
    table = Table({"at": "Manehattan"}, shy).do("Task: 1 Green", "Agree for")
    assert (table.players[1].supply, titles(table.players[1].cassettes)) == ({}, ["Manehattan"])


def test_a39_cassettes_go_with_their_location_and_none_is_spent_in_person():
    shy = {"pony": "Fluttershy", "at": "Manehattan", "supply": {"info": 5}, "cassettes": ["Manehattan"] * 2}
    table = Table(shy, done={"Manehattan": (1,)}).do("Task: 1 Green")
    assert len(table.me.cassettes) == 2
    assert table.do("Task: 2 Blue", "1 Pink").me.cassettes == ()


def test_a40_check_9_spike_shares_his_dinobots_and_may_take_them_back():
    table = Table(charged("Spike"), {"pony": "Rarity", "supply": {"dinobot": 3}}, {"pony": "Rainbow"})
    table.do("Unleash", "Rarity", "Rainbow", "Spike")
    assert [player.supply for player in table.players] == [{"dinobot": 1}] * 3
    assert table.do("Buy Gauge").me.supply == {}


def test_a40_a_setback_that_takes_resource_tokens_leaves_dinobots():
    player = {"supply": {"dinobot": 1}}
    table = Table(
        player,
        player | {"at": "Canterlot", "supply": {"token": 1}},
        hurdle="Insecticons in the Orchard",
        hurdle_clouds=5,
    )
    assert [each.supply for each in table.do("End turn").players] == [{"dinobot": 1}, {}]


def bridged(**more):
    sites = ["Canterlot", "Sweet Apple Acres", "Cloudsdale", "Manehattan"]
    return Table(charged("Twilight", **more), sites=sites, bridge="Manehattan", done={"Manehattan": (1, 2)})


def test_a41_check_5_manehattan_bridged_costs_1_energon_and_no_move():
    assert not bridged(supply={"move": 9}).offers("Go to Manehattan")
    table = bridged(supply={"blue_energon": 1}).do("Go to Manehattan · 1 Energon")
    assert (table.me.at, table.me.supply) == (card("Manehattan"), {})


def test_a41_a42_a_completed_bridge_pays_leaves_the_game_and_is_not_refilled():
    table = bridged(at="Manehattan", supply={"info": 2}).do("Task: 1 Green", "1 Pink")
    assert (table.board.bridge, titles(table.board.removed), len(table.board.sites)) == (
        None,
        ["Manehattan"],
        4,
    )
    assert (table.me.supply, table.me.at) == ({"green_cube": 1, "pink_cube": 1}, card(HQ))


def test_a41_a42_a_swap_discards_the_old_location_and_sends_standees_home():
    table = bridged(at="Manehattan").do("Unleash", "Swap")
    assert (table.board.bridge, table.board.location_discards) == (card("Las Pegasus"), ids("Manehattan"))
    assert (table.me.at, len(table.board.sites), table.match.can_undo(0)) == (card(HQ), 5, False)
    assert bridged().do("Unleash", "Keep").board.bridge == card("Manehattan")


def test_a42_with_no_location_set_aside_the_bridge_does_nothing():
    table = Table(charged("Twilight"), set_aside=[]).do("Unleash")
    assert (table.board.bridge, len(table.board.sites)) == (None, 4)
