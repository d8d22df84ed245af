"""A table's rules, called directly."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.store.places import Place
from bot.tables import turns, wording
from bot.tables.clocks import deadlines
from bot.tables.clocks.pace import MINUTE, PACE
from bot.tables.lobbies import opening, starting
from bot.tables.lobbies.saved_lists import MOST_SAVED_LISTS
from bot.tables.people import access, erasing, hosting, seats
from engine.core.errors import Refusal
from tests.bot.pebbles import DIG, END
from tests.bot.tables.game import ANN, BOB, CHANNEL, CYD, DEE, GUILD, MOD


def test_the_tables_run_without_discord_being_imported():
    modules = (
        "import bot.tables.clocks.scheduler, bot.tables.lobbies.opening, bot.tables.stories, bot.tables.turns"
    )
    check = f"import sys; {modules}; sys.exit('discord' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


HOSTS_RULES = [
    (hosting.skip, "playing:0:0"),
    (hosting.set_paused, True),
    (hosting.make_host, 1),
    (hosting.end,),
    (starting.choose, PACE.key, ["untimed"]),
    (seats.add_computer, "easy"),
    (seats.remove, 2),
    (seats.replace_with_computer, 2, "easy"),
]


@pytest.mark.parametrize("allowed", [ANN, MOD])
@pytest.mark.parametrize("call", HOSTS_RULES, ids=lambda call: call[0].__name__)
async def test_only_the_host_or_a_moderator_runs_a_table(game, call, allowed):
    await game.start(BOB, CYD)
    rule, *arguments = call
    before, changes = (await game.table()).stored, len(game.presenter.changes)
    with pytest.raises(Refusal, match="Only the host"):
        await game.do(rule, BOB, *arguments)
    assert ((await game.table()).stored, len(game.presenter.changes)) == (before, changes)
    await game.do(rule, allowed, *arguments)
    assert (await game.table()).stored.record != before.record
    assert len(game.presenter.changes) == changes + 1


async def test_a_move_needs_the_seat_the_turn_and_the_revision(game):
    await game.start(BOB)
    for member, revision, why in ((CYD, 0, "not playing"), (BOB, 0, "waiting for Ann"), (ANN, 1, "moved on")):
        with pytest.raises(Refusal, match=why):
            await game.do(turns.answer, member, revision, END)
    await game.do(turns.answer, ANN, 0, END)
    assert game.presenter.changes[-1] == "playing:1:1"


async def test_a_table_answers_in_its_channel_and_to_its_players_by_dm(game):
    await game.start(BOB, CYD)
    here, dm = Place("server", GUILD, CHANNEL), Place("dm", channel_id=8)
    await access.admit(game.tables, 1, DEE, here, can_post=True)
    await access.admit(game.tables, 1, BOB, dm, can_post=True)
    game.presenter.gone.add(CYD.id)
    for member, place, why in (
        (ANN, Place("server", GUILD, 9), "another channel"),
        (ANN, Place("chat", channel_id=9), "another channel"),
        (DEE, dm, "not playing"),
        (CYD, dm, "server"),
    ):
        with pytest.raises(Refusal, match=why):
            await access.admit(game.tables, 1, member, place, can_post=True)
    assert (await game.table()).record.members == [ANN.id, BOB.id]


async def test_a_clock_runs_from_being_told_and_not_while_cut_off(game):
    await game.start(BOB)
    await game.wait(60 * MINUTE)
    await game.tell()
    await game.wait(2 * MINUTE + 1)
    assert game.presenter.reminders == [1]
    await game.do(deadlines.cut_off)
    await game.wait(60 * MINUTE)
    await game.tell()
    await game.wait(3 * MINUTE - 1)
    assert (await game.table()).record.awaited == ANN.id
    await game.wait(2)
    assert await game.log() == ["Ann ran out of time, so default choices were made.", "Ann ends the turn."]


async def test_a_silent_round_pauses_until_any_player_comes_back(game):
    await game.start(BOB, CYD)
    for _ in range(3):
        await game.tell()
        await game.wait(3 * MINUTE + 1)
    await turns.come_back(game.tables, 1, DEE)
    assert (await game.table()).record.unattended
    await turns.come_back(game.tables, 1, BOB)
    assert (await game.table()).record.awaited == CYD.id


@pytest.fixture
async def handed_over(game):
    """Ann dug up a secret and left, and Dee has her seat."""
    await game.start(BOB, CYD)
    await game.answer(ANN, DIG)
    await game.answer(ANN, ("Pebble 0/0/",))
    await game.do(seats.leave, ANN, sure=True)
    await opening.join(game.tables, 1, DEE)
    return game


async def test_the_log_credits_each_move_to_whoever_made_it(handed_over):
    assert await handed_over.log(DEE) == [
        "Ann plays Pebble 0/0/",
        "Ann leaves.",
        "Bob is now the host.",
        "Dee joins.",
    ]
    assert [event.person for event in (await handed_over.table()).events] == [0, 0, 0, 1, 3]


async def test_somebody_who_comes_back_to_any_seat_has_their_own_secrets_and_no_others(handed_over):
    game = handed_over
    await game.answer(BOB, DIG)
    await game.do(seats.leave, BOB, sure=True)
    await game.answer(CYD, END)
    await opening.join(game.tables, 1, ANN)
    assert (await game.table()).record.seat_of(ANN.id) == 1
    assert [line[:20] for line in await game.log(ANN) if "dug" in line] == ["You dug up Pebble 0/"]


async def test_whoever_left_has_lost_but_a_replacement_decides_nothing(handed_over):
    game = handed_over
    await game.do(seats.replace_with_computer, BOB, 2, "easy")
    await game.do(seats.remove, BOB, 2)
    await game.do(seats.leave, DEE, sure=True)
    assert await game.results() == {ANN.id: (1, 0), DEE.id: (1, 0)}
    assert "🤖 Inkblot was removed from the table by Bob." in await game.log()


async def test_erasing_a_former_player_takes_their_name_from_the_log(handed_over):
    await erasing.erase_member(handed_over.tables, ANN.id)
    assert (await handed_over.log())[:2] == ["A former player plays Pebble 0/0/", "A former player leaves."]


async def test_removing_the_last_rival_needs_certainty_and_counts_for_nobody(game):
    await game.start(BOB)
    with pytest.raises(seats.WouldEndGame, match="without Bob"):
        await game.do(seats.remove, ANN, 1)
    await game.do(seats.remove, ANN, 1, sure=True)
    assert ((await game.table()).record.status, await game.results()) == ("over", {})
    with pytest.raises(Refusal, match="Only somebody who played"):
        await opening.rematch(game.tables, 1, BOB)


async def test_a_rematch_seats_nobody_unasked(game):
    await game.start(BOB, CYD)
    await game.do(hosting.end, ANN)
    table, invited = await opening.rematch(game.tables, 1, BOB)
    assert (table.record.members, invited, table.record.pace) == ([BOB.id], [ANN.id, CYD.id], "live-3")
    table, invited = await opening.rematch(game.tables, 1, CYD)
    assert (table.record.members, invited, table.record.status) == ([BOB.id, CYD.id], [], "lobby")


async def test_saved_lists_are_limited(game):
    for number in range(MOST_SAVED_LISTS):
        async with game.choosing(ANN) as (choices, pouch):
            await choices.paste(pouch, "", f"{number} flints")
    with pytest.raises(Refusal, match="saved already"):
        async with game.choosing(ANN) as (choices, pouch):
            await choices.paste(pouch, "", "99 flints")


def test_every_note_has_a_sentence_and_every_sentence_a_note():
    folder = Path(wording.__file__).parent
    sources = "".join(path.read_text("utf-8") for path in folder.rglob("*.py") if path.stem != "wording")
    assert set(re.findall(r'"(table\.[a-z-]+)"', sources)) == set(wording.WORDING)
