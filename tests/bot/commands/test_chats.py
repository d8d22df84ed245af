"""Play in a DM between people, a group DM or a server without the bot, where the bot can only answer."""

import pytest

from tests.bot.chat import chatting
from tests.bot.elsewhere import group_dm, server_without_the_bot
from tests.bot.pebbles import END

SILENCE, DAY = 16 * 60, 86400


async def begin(ann, *others, computers=0):
    await ann.slash("play")
    for person in others:
        await person.press("Join")
    for _ in range(computers):
        await ann.press("Add computer", on=ann.server.board())
    await ann.press("Start", on=ann.server.board())


@pytest.mark.parametrize("place", [group_dm, server_without_the_bot])
async def test_a_turn_tells_the_next_player_and_leaves_one_table(beach, place):
    ann, bob = beach.people("Ann", "Bob")
    with chatting(beach, ann, place) as chat:
        await begin(ann, bob)
        assert beach.pinged() == [ann.id]
        await chat.finish_turn()
        opening, past, table, ping = beach.messages()
        assert "began, with Ann and Bob" in opening.text
        assert not past.buttons
        assert "▶️ **Bob**" in table.text
        assert (ping.text, ping.pinged) == (
            f"<@{bob.id}>, your turn to play: Pebbles in this chat.",
            [bob.id],
        )


@pytest.mark.parametrize("restart", [False, True])
async def test_after_a_silence_the_pressed_table_is_kept_current(beach, restart):
    ann, bob = beach.people("Ann", "Bob")
    with chatting(beach, ann) as chat:
        await begin(ann, bob)
        await chat.finish_turn()
        (table,) = chat.tables()
        await (beach.restart(SILENCE) if restart else beach.wait(SILENCE))
        await chat.move(("Pebble 1/0/",))
        assert [each.id for each in chat.tables()] == [table.id]
        assert table.alts == ["Scores: [0, 1]"]


async def test_a_table_out_of_reach_is_posted_anew_and_its_old_copy_leads_there(beach):
    ann, bob = beach.people("Ann", "Bob")
    with chatting(beach, ann) as chat:
        await begin(ann, bob)
        await ann.press("My hand")
        await beach.wait(SILENCE)
        await chat.move(("Pebble 0/0/",))  # In the panel, whose click cannot change the table.
        old, new = chat.tables()
        assert (old.alts, new.alts) == (["Scores: [0, 0]"], ["Scores: [1, 0]"])
        await beach.restart(SILENCE)
        panel = await bob.press("My hand", on=old)
        assert "Pebble 1/0/" in panel.alts[0]
        assert f"/@me/{beach.channel.id}/{new.id})" in old.text
        assert "Pebble 1/" not in old.words
        assert [each.id for each in chat.tables()] == [new.id]


async def test_one_click_carries_seven_computers_turns_and_the_next_ping(beach):
    ann = beach.person("Ann")
    with chatting(beach, ann) as chat:
        await begin(ann, computers=7)
        await ann.press("My hand")
        await beach.restart(SILENCE)
        seen = len(beach.messages())
        await chat.move(END)
        *scenes, table, ping = beach.messages()[seen:]
        assert len(scenes) == 3
        assert sum(len(each.text.splitlines()) for each in scenes) == 8, "each turn is told once"
        assert ("▶️ **Ann**" in table.text, ping.pinged) == (True, [ann.id])


async def test_a_token_that_discord_refuses_gives_way_to_the_next(beach):
    ann, bob = beach.people("Ann", "Bob")
    with chatting(beach, ann) as chat:
        await begin(ann, bob)
        await ann.press("My hand")
        for token in list(beach.env.backend.interaction_tokens):
            beach.env.inject_error("*", f"/webhooks/*/{token}*", status=401, code=50027, times=None)
        await chat.move(("dare",))
        assert f"Waiting for <@{bob.id}>" in chat.tables()[-1].text
        assert beach.pinged() == [bob.id]


async def test_no_clock_runs_and_the_host_can_skip_and_replace_by_buttons(beach):
    ann, bob, cyd = beach.people("Ann", "Bob", "Cyd")
    with chatting(beach, ann) as chat:
        await begin(ann, bob, cyd)
        await chat.finish_turn()
        requests = len(beach.env.http_requests)
        await beach.wait(DAY + 60)
        assert (await beach.asked(), len(beach.env.http_requests)) == (bob, requests)
        assert "Manage" not in (await cyd.press("Browse")).buttons
        await ann.press("Browse")
        assert "Pace" not in (await ann.press("Manage")).words
        await ann.press("Skip")
        assert beach.pinged() == [cyd.id]
        await ann.choose("Remove or replace", "Cyd")
        await ann.press("Replace with easy computer")
        await ann.press("Yes, replace")
        latest = beach.messages()[-4:]
        assert any("gave your seat to a computer" in each.text and each.pinged == [cyd.id] for each in latest)
        assert any(each.pinged == [ann.id] for each in latest)


async def test_somebody_with_nothing_installed_can_read_look_up_leave_and_erase(server):
    ann, bob, cyd = server.people("Ann", "Bob", "Cyd")
    with chatting(server, ann) as chat:
        await ann.slash("play")
        assert "keeps your user id" in (await bob.press("Privacy")).text
        for person in (bob, cyd):
            await person.press("Join")
        await ann.press("Start")
        assert chat.tables()[-1].buttons == ["My hand", "Browse"], "no story could be taken back"
        await bob.press("My hand")
        menu = await bob.press("More")
        assert "Shipfic" in (await bob.press("Rules", on=menu)).text
        await bob.press("Cards", on=menu)
        await bob.press("Search")
        found = bob._reply(await bob.member.submit_modal(bob.result, {"text": "Tsundere Rainbow"}))
        assert found.private
        assert "Tsundere Rainbow Dash" in found.text
        await bob.press("Leave", on=menu)
        await bob.press("Yes, leave")
        assert "Bob has left" in chat.tables()[-1].text

        await server.wait(SILENCE)
        await cyd.press("Browse")
        for label in ("Privacy", "Erasing", "Erase my data", "Yes, erase it all"):
            reply = await cyd.press(label)
        assert "Older messages in a chat that I am not in can still show your name" in reply.text
        assert "Cyd" not in server.board().words
        assert not await server.tables.store.tables.naming(cyd.id)
        assert not await server.tables.store.posts.naming(cyd.id)


async def test_a_deleted_table_leaves_no_rows_and_still_leads_to_privacy(beach):
    ann, bob = beach.people("Ann", "Bob")
    with chatting(beach, ann):
        await begin(ann, bob)
        await beach.wait(SILENCE)
        await beach.tables.delete((await beach.table()).id)
        assert (await bob.press("My hand")).buttons == ["Privacy"]
        assert not await beach.tables.store.database.value("SELECT count(*) FROM posts")


async def test_a_second_play_brings_the_table_down_and_a_rematch_asks_the_others(beach):
    ann, bob = beach.people("Ann", "Bob")
    with chatting(beach, ann):
        await begin(ann, bob)
        await beach.wait(SILENCE)
        assert "already a table here" in (await ann.slash("play")).text
        assert "▶️ **Ann**" in beach.messages()[-1].text
        await ann.slash("table")
        await ann.press("End game")
        await ann.press("Yes, end it")
        await beach.wait(SILENCE)
        await bob.press("Rematch")
        lobby, invitation = beach.messages()[-2:]
        assert invitation.pinged == [ann.id]
        await ann.press("Join", on=invitation)
        assert "2. **Ann**" in lobby.text


async def test_a_server_that_hides_replies_is_named_and_a_game_against_computers_is_offered(beach):
    ann = beach.person("Ann")
    with chatting(beach, ann, server_without_the_bot) as chat:
        chat.hidden_from.add(ann.id)
        reply = await ann.slash("play")
        assert "keeps my replies private" in reply.text
        assert reply.buttons == ["Play against computers"]
        assert [each.id for each in ann.sees()] == [reply.id]
        await ann.press("Play against computers")
        await ann.press("Add computer")
        assert "End turn" in (await ann.press("Start")).buttons
        assert await beach.tables.store.tables.in_channel(beach.channel.id) is None
        assert not beach.messages()


async def test_a_move_whose_replies_are_hidden_is_shown_by_the_next_click(beach):
    ann, bob = beach.people("Ann", "Bob")
    with chatting(beach, ann, server_without_the_bot) as chat:
        await begin(ann, bob)
        await chat.finish_turn()
        await beach.wait(SILENCE)
        chat.hidden_from.add(bob.id)
        await chat.move(END)
        assert "keeps my replies to you private" in (await bob.press("My hand")).text
        await ann.press("Browse")
        assert "▶️ **Ann**" in chat.tables()[-1].text
        assert beach.pinged() == [ann.id]


async def test_a_host_who_has_gone_hands_over_with_no_reminder(beach):
    ann, bob = beach.people("Ann", "Bob")
    with chatting(beach, ann):
        await begin(ann, bob)
        requests = len(beach.env.http_requests)
        await beach.wait(3 * DAY + 60)
        assert len(beach.env.http_requests) == requests
        await bob.press("Browse")
        await bob.press("Manage")
        await bob.press("Skip")
        assert beach.pinged() == [bob.id]


async def test_when_the_host_and_the_awaited_player_have_both_gone_another_can_become_host(beach):
    ann, bob, cyd = beach.people("Ann", "Bob", "Cyd")
    with chatting(beach, ann):
        await begin(ann, bob, cyd)
        await ann.press("Browse")
        await ann.press("Manage")
        await ann.press("Skip")
        await beach.wait(2 * DAY)
        assert "Become host" not in (await cyd.press("Browse")).buttons
        assert "three days" in (await cyd.forge(f"take-over:{(await beach.table()).id}")).text
        await beach.wait(DAY + 60)
        assert "Become host" not in (await bob.press("Browse")).buttons
        await cyd.press("Browse")
        await cyd.press("Become host")
        await cyd.press("Skip")
        assert beach.pinged() == [cyd.id]
