"""Moves, undo, hints and standing orders, and every click that must change nothing."""

import pytest

from bot.ui.screen import token
from tests.bot.pebbles import DARE, DIG, END

FIRST, SECOND = ("Pebble 0/0/",), ("Pebble 0/1/",)


@pytest.fixture
async def players(beach):
    people = beach.people("Ann", "Bob", "Cyd")
    await beach.start(*people)
    return people


async def scores(beach):
    return (await beach.match()).state.scores


async def test_a_turn_is_one_message_edited_and_then_shrunk_to_its_log(beach, players):
    ann, bob, _ = players
    board = beach.board()
    assert (board.pinged, beach.pinged()) == ([], [ann.id])
    await beach.answer(FIRST)
    assert beach.board().id == board.id
    assert "Ann plays Pebble 0/0/" in board.text
    await beach.answer(END)
    assert (board.text, board.buttons, board.pictures) == (
        "• Ann plays Pebble 0/0/\n• Ann ends the turn.",
        [],
        [],
    )
    assert beach.pinged() == [bob.id]
    assert len(beach.messages()) == 4, "the lobby, a turn, the table and one ping"


async def test_a_table_over_an_hour_old_is_posted_anew_without_a_ping(beach, players):
    old = beach.board()
    await beach.wait(3601)
    await beach.answer(FIRST)
    assert old.id not in [message.id for message in beach.messages()]
    assert beach.pinged() == []


async def test_a_stale_or_doubled_click_changes_nothing_and_gets_the_current_panel(beach, players):
    ann = players[0]
    one, other = await ann.slash("hand"), await ann.slash("hand")
    await ann.pick("Pebble", on=one)
    await ann.pick("Pebble 0/1/", on=other)
    assert "moved on" in other.text
    assert other.buttons == one.buttons
    assert await scores(beach) == [1, 0, 0]


async def test_a_click_out_of_turn_names_who_is_awaited(beach, players):
    ann, bob, _ = players
    theirs = (await ann.slash("hand")).parts(2)[0]["custom_id"]
    reply = await bob.forge(theirs)
    assert "waiting for Ann" in reply.text
    assert "Pebble 0/" not in reply.words
    reply = await beach.person("Dee").forge(theirs, [token(FIRST[0])])
    assert "not playing" in reply.text
    assert await scores(beach) == [0, 0, 0]


async def test_forged_controls_are_explained_in_private_and_change_nothing(beach, players):
    ann, bob, _ = players
    before = await beach.tables.store.tables.read(1)
    pebble = token(FIRST[0])
    drop = f"move:1:0:pick:{token('drop')}{pebble}"
    forgeries = f"""
        nonsense move move:x:0:pick:.0.0. move:1:0:pick:zzzzz.0.0. move:1:0:pick:bad move:9:0:pick:.0.0.
        move:1:0:pick:{pebble}{pebble}.0.0. move:1:0:steal:.0.0. move:1:0:page:.0.0. {drop}.0.0.
        {drop}{pebble}.0.0. hand:{10**30} hand:-1 undo:1:0 hint:1 start:1 leave:1 rematch:1 options:1:0
        orders:1:0:zzzzz:0 unseat:1:zzzzz skip:1:old computer:1:genius seat:1:me:0 thread:chess confirm:1
        tutorial:pebbles rules:chess:0 browse:1:a:0:extra player:1 tables
    """.split()
    for custom_id in forgeries:
        assert (await ann.forge(custom_id)).private, custom_id
    for custom_id in ("end:1:sure", "pause:1:pause", f"unseat:1:{token(str(ann.id))}", "computer:1:easy"):
        assert "Only the host or a moderator" in (await bob.forge(custom_id)).text
    ann.channel, ann.last = beach.guild.create_text_channel("elsewhere"), None
    assert "another channel" in (await ann.forge("end:1:sure")).text
    assert await beach.tables.store.tables.read(1) == before


async def test_undo_takes_back_one_play_at_a_time_as_far_as_the_last_reveal(beach, players):
    ann = players[0]
    for answer in (DIG, FIRST, SECOND):
        await beach.answer(answer)
    await beach.restart()
    await ann.press("Undo")
    assert await scores(beach) == [1, 0, 0]
    panel = await ann.press("Undo")
    assert await scores(beach) == [0, 0, 0]
    assert "Undo" not in panel.buttons
    assert "You dug up" in panel.text
    await ann.press("More")
    assert (await ann.choose("Look at", "The log")).text.count("Ann took back their last play") == 2
    assert "dug" not in beach.board().text


async def test_a_prompt_out_of_turn_pings_once_and_wakes_an_open_panel(beach, players):
    ann, bob, _ = players
    waiting = await bob.press("My hand")
    await beach.answer(DARE)
    ping = beach.messages()[-1]
    assert (ping.pinged, ping.buttons) == ([bob.id], ["My hand"])
    assert "Ann dares you" in waiting.text
    await bob.press("Give in", on=waiting)
    assert "End turn" in ann.last.buttons
    assert len(beach.messages()) == 2, "the ping is gone, and Ann is still looking"


async def test_the_player_whose_turn_it_is_gets_called_back_after_a_long_wait(beach, players):
    await beach.answer(DARE)
    await beach.wait(1000)
    await beach.answer(("no",))
    assert beach.messages()[-1].pinged == [players[0].id]


async def test_a_standing_order_is_saved_and_nobody_else_can_tell(beach, players):
    ann, bob, _ = players
    panel = await ann.slash("hand")
    await bob.slash("hand")
    await bob.press("More")
    await bob.press("Standing orders")
    requests = len(beach.env.http_requests)
    await bob.choose("When dared", "Give in")
    assert not [each for each in beach.env.http_requests[requests:] if "/channels/" in each.path]
    assert "When dared: Give in" in (await bob.press("More")).text
    await beach.restart()
    await ann.press("Dare", on=panel)
    assert await scores(beach) == [1, 0, 0]


async def test_a_long_list_is_paged_and_several_can_be_picked_across_pages(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob, Hand="60")
    assert await beach.answer(("Pebble 0/59/",)) == 1
    await ann.press("Drop")
    panel = await ann.choose("Choose 2 to 58", "Pebble 0/0/")
    assert "Confirm 1 of 2 to 58" not in panel.buttons
    await ann.press("Back")
    hand = (await beach.match()).state.hands[0]
    await beach.answer(("drop", *hand[:30], *hand[31:]))
    assert (await beach.match()).state.hands[0] == ["Pebble 0/30/"]


async def test_hints_appear_only_where_the_table_allows_them(beach, players):
    ann = players[0]
    panel = await ann.slash("hand")
    assert "Hint" not in panel.buttons
    await ann.slash("table")
    await ann.choose("Allow", "Hints")
    await ann.slash("hand")
    for _ in range(6):
        assert "Play Pebble 0/0/" in (await ann.press("Hint")).text
    assert "too quickly" in (await ann.press("Hint")).text
    await beach.wait(15)
    assert "Play Pebble 0/0/" in (await ann.press("Hint")).text
    assert "Pebble 0/0/" not in beach.board().words


async def test_names_neither_ping_nor_format(beach):
    rogue, bob = beach.people("@everyone **x** <@1> ⟧", "Bob")
    await beach.start(rogue, bob)
    await beach.answer(FIRST)
    assert "@\u200beveryone \\*\\*x\\*\\* <\u200b@\u200b1> \\] plays" in beach.board().text


async def test_the_text_form_has_no_pictures_and_loses_nothing(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob, Hand="60")
    await ann.slash("settings")
    await ann.choose("How the game", "Text only")
    panel = await ann.slash("hand")
    read = panel.text
    assert (panel.pictures, panel.options[0]) == ([], "Pebble 0/0/")
    await ann.press("Read on (1/2)")
    assert all(f"Pebble 0/{number}/ is" in read + panel.text for number in range(60))
    board = await ann.slash("board")
    assert "Scores" in board.text
    assert board.pictures == []
