"""What a losing host or a stalling player might try."""

import pytest

from bot.tables import turns
from bot.tables.clocks import absences, pace
from bot.tables.clocks.pace import DAY, HOUR, MINUTE, PACE
from bot.tables.lobbies import opening, starting
from bot.tables.people import access, hosting, seats
from engine.core.errors import Refusal
from tests.bot.pebbles import DARE, END
from tests.bot.tables.game import ANN, BOB, CYD, MOD

PEBBLE = ("Pebble 0/0/",)


@pytest.fixture(autouse=True)
def few_heartbeats(monkeypatch):
    monkeypatch.setattr("bot.tables.clocks.scheduler.HEARTBEAT", 7 * DAY)


async def record(game):
    return (await game.table()).record


async def win(game, member):
    """From their own turn."""
    async with game.tables.change(1) as table:
        seat = table.seat_of(member.id)
        table.match.state.scores[seat] = 49
        table.answer(seat, (f"Pebble {seat}/2/",))


async def skip(game, by):
    await game.do(hosting.skip, by, (await record(game)).stage)


async def set_pace(game, key):
    await game.do(starting.choose, ANN, PACE.key, [key])


async def test_replacing_a_rival_asks_first_tells_them_and_counts_for_neither(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob, Target="2")
    await ann.slash("table")
    await ann.choose("Remove", "Bob")
    assert "will not count" in (await ann.press("Replace with easy computer")).text
    assert (await beach.table()).record.members == [ann.id, bob.id]
    await ann.press("Yes, replace")
    [notice] = [each for each in beach.messages() if "gave your seat to a computer" in each.text]
    assert notice.pinged == [bob.id]
    assert "Bob was replaced with a computer by Ann." in beach.board().text
    await beach.answer(PEBBLE)
    await beach.answer(("Pebble 0/1/",))
    assert "Ann wins" in beach.board().text
    for person in (ann, bob):
        assert "No finished games" in (await person.slash("stats")).text


@pytest.mark.parametrize("begun", [False, True])
async def test_a_removal_is_told_once_after_an_outage_and_goes_with_an_erasure(beach, begun):
    def notices():
        return [each.pinged for each in beach.messages() if "the host removed you" in each.text]

    ann, bob, cyd = beach.people("Ann", "Bob", "Cyd")
    if begun:
        await beach.start(ann, bob, cyd)
    else:
        await ann.slash("play")
        await bob.press("Join", on=beach.board())
    await ann.slash("table")
    await ann.choose("Remove", "Bob")
    await ann.press("Remove")
    with beach.failing("*", "/channels/*", status=503):
        await ann.press("Yes, remove")
        await beach.wait(MINUTE)
    assert notices() == []
    await beach.wait(10 * MINUTE)
    assert notices() == [[bob.id]]
    await bob.slash("settings")
    await bob.press("Erase my data")
    await bob.press("Yes, erase it all")
    assert notices() == []


async def test_replacing_every_rival_and_then_ending_the_game_is_still_a_loss(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob)
    for _ in range(2):
        await beach.answer(END)
    await ann.slash("table")
    await ann.choose("Remove", "Bob")
    await ann.press("Replace with easy computer")
    await ann.press("Yes, replace")
    await ann.slash("table")
    assert "counts as your loss" in (await ann.press("End game")).text


async def test_a_yes_asks_again_if_it_has_come_to_cost_more(beach):
    ann, bob, cyd = beach.people("Ann", "Bob", "Cyd")
    await beach.start(ann, bob, cyd)
    await ann.slash("table")
    await ann.choose("Remove", "Bob")
    removing = await ann.press("Remove")
    await ann.slash("table")
    ending = await ann.press("End game")
    for _ in range(3):
        await beach.answer(END)
    await cyd.leave()
    for label, question in (("Yes, remove", removing), ("Yes, end it", ending)):
        assert "counts as your loss" in (await ann.press(label, on=question)).text
    assert (await beach.table()).record.members == [ann.id, bob.id]


@pytest.mark.parametrize(("by", "results"), [(ANN, {}), (MOD, {ANN.id: (1, 1)})])
async def test_skipping_somebody_who_is_not_late_earns_no_win_and_costs_them_no_loss(game, by, results):
    await game.start(BOB)
    await game.answer(ANN, END)
    await skip(game, by)
    await win(game, ANN)
    assert await game.results() == results


async def test_skipping_somebody_who_has_run_out_of_time_changes_no_result(game):
    await game.start(BOB)
    await game.answer(ANN, END)
    await game.tell()
    await game.wait(3 * MINUTE + 1)
    await game.answer(ANN, END)
    await skip(game, ANN)
    await win(game, ANN)
    assert await game.results() == {ANN.id: (1, 1), BOB.id: (1, 0)}


async def test_a_host_who_removes_a_rival_can_still_lose(game):
    await game.start(BOB, CYD)
    await game.do(seats.remove, ANN, 2)
    await game.answer(ANN, END)
    await win(game, BOB)
    assert await game.results() == {ANN.id: (1, 0), BOB.id: (1, 1)}


@pytest.mark.parametrize(
    ("rule", "results"),
    [
        (lambda table: hosting.end(table, ANN), {ANN.id: (1, 0)}),
        (lambda table: seats.remove(table, ANN, 1, sure=True), {ANN.id: (1, 0)}),
        (lambda table: seats.remove(table, ANN, 0, sure=True), {ANN.id: (1, 0), BOB.id: (1, 1)}),
        (lambda table: hosting.end(table, MOD), {}),
    ],
)
async def test_a_player_cannot_escape_a_loss_by_calling_the_game_off(game, rule, results):
    await game.start(BOB)
    await game.answer(ANN, END)
    await game.answer(BOB, END)
    await game.do(rule)
    assert await game.results() == results


async def test_a_game_that_all_agree_to_stop_counts_for_nobody(beach):
    ann, bob, cyd = beach.people("Ann", "Bob", "Cyd")
    await beach.start(ann, bob, cyd)
    for _ in range(3):
        await beach.answer(END)
    await ann.slash("table")
    await ann.press("End game")
    await ann.press("Offer to stop")
    await ann.press("Yes, stop")
    assert "Willing to stop here: Ann." in beach.board().text
    assert "not playing" in (await beach.person("Dot").press("Agree to stop", on=beach.board())).text
    for person in (bob, cyd):
        assert (await beach.table()).record.status == "playing"
        await person.press("Agree to stop", on=beach.board())
        await person.press("Yes, stop")
    assert "agreed to stop" in beach.board().text
    for person in (ann, bob, cyd):
        assert "No finished games" in (await person.slash("stats")).text


async def test_an_offer_to_stop_lapses_when_its_maker_moves(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob)
    await ann.slash("leave")
    await ann.press("Offer to stop")
    await ann.press("Yes, stop")
    question = await bob.press("Agree to stop", on=beach.board())
    await beach.answer(END)
    assert "Agree to stop" not in beach.board().buttons
    await bob.press("Yes, stop", on=question)
    assert "Willing to stop here: Bob." in beach.board().text


async def test_an_absence_outlasts_a_change_to_live_and_so_does_the_old_pace(game):
    await game.start(BOB, CYD, pace="relaxed")
    await game.do(absences.go_away, BOB, 2)
    await set_pace(game, "live-3")
    await game.answer(ANN, END)
    await game.tell()
    await game.wait(2 * DAY + 1)
    await game.tell()
    await game.wait(23 * HOUR)
    await game.answer(BOB, END)
    await game.answer(CYD, END)
    await game.answer(ANN, END)
    await game.tell()
    assert (await record(game)).seats[1].misses == 0
    await game.wait(3 * MINUTE + 1)
    assert (await record(game)).seats[1].misses == 1, "he has moved, so he knows the new pace"


async def test_whoever_leaves_sits_out_a_round_and_has_no_more_days_away(game):
    await game.start(BOB, CYD, pace="relaxed")
    await game.do(absences.go_away, BOB, 5)
    await game.do(seats.leave, BOB, sure=True)
    with pytest.raises(Refusal, match="again in 2 turns"):
        await opening.join(game.tables, 1, BOB)
    await game.answer(ANN, END)
    await game.answer(CYD, END)
    await opening.join(game.tables, 1, BOB)
    assert await game.do(absences.days_left, BOB) == 2


async def play_and_undo(game):
    await game.answer(ANN, PEBBLE)
    await game.do(turns.undo, ANN, (await game.table()).match.revision)


async def ask_again(game):
    await game.answer(ANN, DARE)
    await game.answer(BOB, ("no",))
    await game.tell()


@pytest.mark.parametrize("stall", [play_and_undo, ask_again])
async def test_no_loop_holds_a_live_turn(game, stall):
    await game.start(BOB)
    await game.tell()
    held = 0
    while (await game.table()).turn == 0 and held < 20 * MINUTE:
        await stall(game)
        await game.wait(50)
        held += 50
    assert held == 400


async def test_undoing_is_limited_in_a_turn(game):
    await game.start(BOB, pace="untimed")
    for _ in range(turns.MOST_UNDOS):
        await play_and_undo(game)
    with pytest.raises(Refusal, match="30 times in a turn"):
        await play_and_undo(game)


async def test_a_host_cannot_keep_restarting_their_own_clock(game):
    await game.start(BOB)
    await set_pace(game, "live-5")
    with pytest.raises(Refusal, match="only once in a turn"):
        await set_pace(game, "live-3")
    await game.do(hosting.set_paused, ANN, True)
    await game.do(hosting.set_paused, ANN, False)
    with pytest.raises(Refusal, match="only once in a turn"):
        await game.do(hosting.set_paused, ANN, True)
    await game.answer(ANN, END)
    await game.do(hosting.set_paused, ANN, True)
    assert ((await record(game)).pace, (await record(game)).paused) == ("live-5", True)


@pytest.mark.parametrize(("by", "still_paused"), [(ANN, False), (MOD, True)])
async def test_any_player_can_end_a_rivals_pause_after_a_day(game, by, still_paused):
    await game.start(BOB)
    await game.do(hosting.set_paused, by, True)
    await game.wait(DAY - 1)
    await turns.come_back(game.tables, 1, BOB)
    assert (await record(game)).paused
    await game.wait(2)
    await turns.come_back(game.tables, 1, BOB)
    assert (await record(game)).paused == still_paused


async def test_a_host_who_sits_on_an_untimed_turn_hands_over(game):
    await game.start(BOB, pace="untimed")
    await game.tell()
    await game.wait(3 * DAY - 1)
    assert (await record(game)).host == ANN.id
    await game.wait(2)
    assert (await record(game)).host == BOB.id


@pytest.mark.parametrize("paused", [True, False])
async def test_a_table_with_no_clock_notices_within_a_day_that_its_host_has_gone(game, paused):
    await game.start(BOB, CYD, pace="live-3" if paused else "untimed")
    await game.answer(ANN, END)
    await game.tell()
    await game.do(hosting.set_paused, MOD, paused)
    changes = len(game.presenter.changes)
    await game.wait(pace.ROLL_CALL + 1)
    assert len(game.presenter.changes) == changes, "looking shows nothing"
    game.presenter.gone.add(ANN.id)
    await game.wait(DAY)
    assert (await record(game)).host == BOB.id
    game.presenter.gone |= {BOB.id, CYD.id}
    await game.wait(DAY)
    assert ((await record(game)).status, await game.results()) == ("over", {})


async def test_a_roll_call_can_be_asked_for_at_once(game):
    await game.start(BOB, CYD)
    await game.do(hosting.set_paused, ANN, True)
    game.presenter.gone.add(ANN.id)
    assert not await access.call_roll(game.tables, 1)
    assert (await record(game)).host == BOB.id


async def test_handing_a_seat_back_and_forth_is_limited(game):
    await game.start(BOB)
    with pytest.raises(Refusal, match="changed hands 100 times"):
        await game.do(lambda table: [seats.replace_with_computer(table, ANN, 1, "easy") for _ in range(101)])
