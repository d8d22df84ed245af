"""What scenarios cannot show of by-hand cards: who is asked, what is logged, and what stays secret."""

from collections import Counter

import pytest

from engine.core.game import Setup
from engine.core.match import Match
from engine.shipfic.game import SHIPFIC
from engine.shipfic.importing import read_pack, read_pack_file
from engine.shipfic.rules.dealing import table_for
from engine.shipfic.scenario.schema import Scenario
from tests.engine.shipfic.by_hand_games import PON, play_game
from tests.engine.shipfic.positions import play_turn, row, won
from tests.engine.shipfic.scenario_files import opening

MIME, GOAL = "parlour-games/marcel-the-mime", "parlour-games/bring-the-house-down"
COMPUTERS = SHIPFIC.computers().values()


def table(**keys):
    keys = {**row("Marcel the Mime"), "goals": ["Bring the House Down"], "other_hand": ["Tom"], **keys}
    return Match(SHIPFIC, opening(Scenario(name="test", packs=[PON.name], by_hand=True, **keys)))


def answer(match, *answers):
    return [event for each in answers for event in match.answer(match.prompt.seat, each.split())]


def test_cards_are_dealt_by_hand_only_if_the_uploader_chooses():
    def dealt(pack):
        setup = Setup(2, 0, {"packs": ["core", pack.id]}, [pack.model_dump_json()])
        return [card for card in table_for(setup).cards.values() if card.pack == pack.id]

    pack = read_pack_file(PON).pack
    assert dealt(pack) == []
    assert [bool(card.by_hand and card.unplayable) for card in dealt(pack.played_by_hand())] == [True] * 6


def test_a_card_shows_its_authors_text_with_the_macros_spelled_out():
    texts = {card.title: str(card.text) for card in read_pack_file(PON).pack.played_by_hand().cards}
    assert texts["Marcel the Mime"] == (
        "Not enforced: Charades (Special): Act out a film. If nopony guesses it, You may draw one card."
    )
    assert "about any Unicorn, and" in texts["Tavern Bard"]
    assert texts["Worst Pun"].endswith("(Worth up to 3 points.)")


@pytest.mark.parametrize(
    "line",
    [
        "Pony`a.png`Female!Unicorn`Unwritten`OC`Power`Fic",
        "Pony`a.png`Female!Male`Two Symbols`OC`Hum a tune.`",
        "Goal`a.png`Goal`No Points``Hum a tune.`",
        "Goal`a.png`Goal!1`No Text```",
    ],
)
def test_a_placeholder_or_a_broken_row_is_not_dealt_by_hand(line):
    (card,) = read_pack(line.encode()).pack.played_by_hand().cards
    assert not card.dealt


@pytest.mark.parametrize(("length", "dealt"), [(601, True), (900, True), (901, False)])
def test_a_text_that_is_too_long_to_enforce_can_still_be_dealt(length, dealt):
    (card,) = read_pack(f"Ship`a.png`Ship`Epic``{'a' * length}`".encode()).pack.played_by_hand().cards
    assert (card.dealt, card.unplayable) == (dealt, "Line 1: The text is over 600 characters.")


def test_a_goal_with_no_logic_in_a_pack_json_is_judged_by_hand():
    data = b'{"namespace": "Mine", "cards": {"goal": {"HouseRule": {"points": 2}}}}'
    (card,) = read_pack(data).pack.played_by_hand().cards
    assert (card.by_hand, card.points, str(card.text)) == (True, 2, "Not enforced: Go by the printed card.")


def test_a_finished_row_of_an_unfinished_official_pack_is_played():
    (card,) = read_pack(b"Ship`chase.png`Ship`Police Chase!```The tugboat was fast.").pack.cards
    assert (card.unplayable, str(card.text)) == ("", "No power.")


def test_each_step_is_logged_as_by_hand_and_what_follows_is_not():
    match = table(**row("Marcel the Mime", "Mortal Celestia"), goals=["Hot for Teacher"])
    events = answer(match, f"by-hand {MIME}", "swap two", f"{MIME} core/mortal-celestia", "done")
    assert [event.text for event in events] == [
        "Marcel the Mime is not enforced, so ⟦0⟧ may carry it out by hand.",
        "By hand: ⟦0⟧ swaps Mortal Celestia and Marcel the Mime.",
        "⟦0⟧ wins Hot for Teacher for 2 points!",
    ]


def test_steps_can_be_undone_until_another_player_answers():
    match = table()
    before = match.view(0)
    answer(match, f"by-hand {MIME}", "change gender", MIME)
    match = Match.load(SHIPFIC, match.save())
    assert match.view(0) != before
    match.undo(0)
    assert match.view(0) == before
    answer(match, f"by-hand {MIME}", "pass look", "no")
    assert not match.can_undo(0)


def test_a_hand_is_shown_only_to_the_player_who_asked_and_only_once_allowed():
    match = table(players=3)
    asking = answer(match, f"by-hand {MIME}", "pass look")
    assert (match.prompt.seat, match.prompt.key) == (1, "by-hand-consent")
    told = [event.only for event in (*asking, *answer(match, "yes")) if "core/tom" in event.cards]
    assert told == [0]


@pytest.mark.parametrize("tool", ["ask", "random", "look", "rob", "trade", "rotate", "shuffle"])
def test_a_time_out_allows_nothing(tool):
    match = table()
    before = match.view(1)
    answer(match, f"by-hand {MIME}", f"pass {tool}")
    assert [event.name for event in match.time_out()] == ["by-hand.refused"]
    assert match.view(1) == before


@pytest.mark.parametrize(("consent", "next_up"), [("yes", 0), ("no", 1)])
def test_another_turn_takes_everybodys_consent(consent, next_up):
    match = table(hand=["Lyra", "Detention"], players=3)
    answer(match, f"by-hand {MIME}", "turns again", "yes", consent, "done")
    play_turn(match, lambda match, _: match.prompt.default())
    assert match.active == next_up


def test_neither_a_time_out_nor_leaving_confirms_a_claim_or_sets_its_goal_aside():
    match = table(players=3)
    answer(match, f"claim {GOAL}")
    events = match.time_out() + match.leave(2) + match.time_out()
    assert [event.name for event in events] == ["by-hand.unjudged", "leave"]
    assert (won(match), [goal.card for goal in match.view(0).goals]) == ([], [GOAL])


def test_a_player_alone_is_told_that_a_claim_takes_another_person():
    match = table(players=1, variants=["solitaire"], other_hand=[])
    assert "takes another person" in answer(match, f"claim {GOAL}")[-1].text
    assert (match.prompt.seat, match.prompt.key) == (0, "set-aside")


def test_rivals_judge_before_a_partner():
    match, asked = table(players=4, variants=["shipfic-bridge"]), []
    answer(match, f"claim {GOAL}")
    while match.prompt.seat:
        asked.append(match.prompt.seat)
        match.time_out()
    assert asked == [1, 3, 2]


@pytest.mark.parametrize("computer", COMPUTERS)
@pytest.mark.parametrize(
    "answers", [[f"claim {GOAL}"], [f"by-hand {MIME}"], [f"by-hand {MIME}", "discard other"]]
)
def test_a_computer_declines(computer, answers):
    match = table()
    answer(match, *answers)
    assert computer(match, 0) in [("pass",), ("done",), ("no",)]


@pytest.mark.parametrize("computer", COMPUTERS)
def test_computers_play_on_among_by_hand_cards_and_take_no_step(computer):
    match, given = table(hand=["Tavern Bard", "Forfeits"], goals=["Worst Pun"]), []

    def noting(match, seed):
        given.append((match.prompt.key, computer(match, seed)))
        return given[-1][1]

    play_turn(match, noting)
    assert {ids for key, ids in given if key == "by-hand"} == {("done",)}
    assert not [ids for _, ids in given if ids[0] in ("by-hand", "claim")]


def test_random_games_keep_every_invariant():
    tally = Counter()
    assert all(play_game(seed, tally).outcome for seed in range(2))
    assert tally["by-hand.begin"]


def test_a_turn_has_only_so_many_uses_by_hand():
    match, uses = table(), 0
    while any(option.id == "by-hand" for option in match.prompt.step.options) and uses < 99:
        answer(match, f"by-hand {MIME}", "done")
        match, uses = Match.load(SHIPFIC, match.save()), uses + 1
    assert uses == 20
    assert not any(option.id == "claim" for option in match.prompt.step.options)
    while match.turn < 2:
        match.time_out()
    assert match.state.ledger.by_hand == 0


def test_points_lost_by_hand_do_not_outlast_the_goal_that_paid_them():
    match = table()
    answer(match, f"claim {GOAL}", "yes", "done")
    points = match.state.score(0)
    answer(match, f"by-hand {MIME}", "points change")
    answer(match, f"{match.prompt.step.options[0].id} lose-{points}", "goals discard", GOAL, "done")
    assert (points > 0, match.state.players[0].won, match.state.scores()) == (True, (), (0, 0))
