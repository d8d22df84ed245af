"""Lobbies, coming and going, /table, computers and rematches."""

from tests.bot.pebbles import DARE, END


async def names(beach):
    return [seat.name for seat in (await beach.table()).record.seats if not seat.vacated]


async def test_a_lobby_takes_joins_and_leaves_and_only_the_host_starts_it(beach):
    ann, bob, cyd = beach.people("Ann", "Bob", "Cyd")
    await ann.slash("play")
    assert "needs a rival" in (await ann.press("Start")).text
    await bob.press("Join")
    assert "already" in (await bob.press("Join")).text
    assert "not playing" in (await cyd.press("Leave")).text
    assert "not started" in (await bob.slash("hand")).text
    for label in ("Start", "Options", "Add computer"):
        assert "Only the host" in (await bob.press(label)).text
    await cyd.press("Join")
    await beach.restart()
    await ann.press("Leave")
    assert "**Bob** · host" in beach.board().text
    await bob.press("Start")
    assert (await beach.asked(), await names(beach)) == (bob, ["Bob", "Cyd"])


async def test_a_channel_has_one_table_and_others_open_in_threads(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob)
    assert "already a table" in (await bob.slash("play")).text
    await bob.press("Play in a thread")
    await ann.slash("play", thread=True)
    first, second = beach.channel.threads
    ann.channel = bob.channel = first
    await ann.press("Join")
    await bob.press("Start")
    await beach.answer(END, first)
    assert ((await beach.match(first)).turn, (await beach.match()).turn) == (1, 0)
    assert "Join" in beach.board(second).buttons


async def test_an_empty_lobby_closes_and_lobbies_cannot_be_spammed(beach):
    ann = beach.person("Ann")
    for _ in range(6):
        await ann.slash("play")
        await ann.slash("leave")
        assert (beach.board().buttons, "Everybody has left" in beach.board().text) == ([], True)
    assert "too quickly" in (await ann.slash("play")).text


async def test_a_newcomer_joins_only_if_the_host_allows_and_after_the_play_in_hand(beach):
    ann, bob, cyd = beach.people("Ann", "Bob", "Cyd")
    await beach.start(ann, bob)
    assert "Join" not in beach.board().buttons
    assert "not opened" in (await cyd.forge("join:1")).text
    await ann.slash("table")
    await ann.choose("Allow", "Late joining")
    await beach.answer(DARE)
    assert "dealt in when" in (await cyd.press("Join")).text
    await beach.restart()
    await beach.answer(("no",))
    assert "Pebble 2/0/" in (await cyd.slash("hand")).words


async def test_a_player_leaves_in_mid_power_and_another_takes_the_seat(beach):
    ann, bob, cyd, dee = beach.people("Ann", "Bob", "Cyd", "Dee")
    await beach.start(ann, bob, cyd)
    await beach.answer(DARE)
    await bob.leave()
    assert await beach.asked() is ann
    assert "Bob has left" in beach.board().text
    assert "Pebble 1/" not in (await bob.slash("hand")).words
    assert "Pebble 1/0/" in (await dee.press("Join")).words
    await ann.leave()
    assert "Dee is now the host" in beach.board().text
    assert await beach.asked() is dee


async def test_nobody_loses_a_card_when_a_shipfic_player_leaves_in_mid_power(server):
    await server.start(*server.people("Ann", "Bob", "Cyd"))
    while not (match := await server.match()).prompt.card:
        await server.answer()
    await (await server.asked()).leave()
    await server.person("Dee").press("Join")
    await server.restart()
    match = await server.match()
    match.game.check(match.state)
    assert match.seated() == [0, 1, 2]


async def test_a_moderator_skips_pauses_resumes_removes_and_ends(beach):
    ann, bob, cyd = beach.people("Ann", "Bob", "Cyd")
    mod = beach.person("Mod", manage_messages=True)
    await beach.start(ann, bob, cyd)
    assert "Only the host" in (await bob.slash("table")).text
    stale, _ = await mod.slash("table"), await mod.slash("table")
    await mod.press("Skip")
    assert "nobody was skipped" in (await mod.press("Skip", on=stale)).text
    assert await beach.asked() is bob
    panel = await bob.slash("hand")
    await mod.press("Pause")
    assert "paused" in (await bob.press("End turn", on=panel)).text
    await beach.wait(2 * 86400)
    await mod.slash("table")
    await mod.press("Resume")
    assert await beach.asked() is bob
    assert beach.messages()[-1].pinged == [bob.id]
    await mod.choose("Remove", "Bob")
    await mod.press("Remove")
    await mod.press("Yes, remove")
    assert "removed" in (await bob.press("Join")).text
    await mod.press("End game")
    await mod.press("Yes, end it")
    assert "A moderator closed the table" in beach.board().text
    assert "No finished games" in (await ann.slash("stats")).text
    assert "is open" in (await bob.slash("play")).text


async def test_a_moderator_who_loses_the_role_loses_the_buttons(beach):
    await beach.start(*beach.people("Ann", "Bob"))
    mod = beach.person("Mod", manage_messages=True)
    await mod.slash("table")
    beach.env.backend.delete_role(beach.guild.id, beach.guild.roles["Mod"].id)
    assert "Only the host" in (await mod.press("Pause")).text


async def test_computers_take_a_vacated_or_a_handed_over_seat_and_each_turn_is_one_log(beach):
    ann, bob, cyd = beach.people("Ann", "Bob", "Cyd")
    await beach.start(ann, bob, cyd)
    await bob.leave()
    await ann.slash("table")
    await ann.choose("Remove", "Cyd")
    await ann.press("Replace with easy computer")
    await ann.press("Yes, replace")
    await ann.press("Add computer")
    await ann.press("Hard")
    assert await names(beach) == ["Ann", "🤖 Plot Bunny", "🤖 Inkblot"]
    await beach.answer(END)
    hard, easy, _, ping = beach.messages()[-4:]
    assert hard.text.count("🤖 Plot Bunny plays") == 3
    assert easy.text == "• 🤖 Inkblot ends the turn."
    assert ping.pinged == [ann.id]
    assert "End turn" in ann.last.buttons
    await ann.leave()
    assert (await beach.table()).record.status == "over"


async def test_a_rematch_asks_the_others_and_results_are_counted(beach):
    ann, bob, cyd = beach.people("Ann", "Bob", "Cyd")
    await beach.start(ann, bob, Target="2", Pace="Untimed")
    for game in range(2):
        winner, loser = (bob, ann) if game else (ann, bob)
        idle = await loser.slash("hand")
        await beach.answer(("Pebble 0/0/",))
        await beach.answer(("Pebble 0/1/",))
        result = beach.board()
        assert f"{winner.name} wins" in result.text
        assert f"{winner.name} wins" in idle.text
        assert result.buttons == ["Rematch", "Browse"]
        if game == 0:
            assert "Only somebody who played" in (await cyd.press("Rematch")).text
            await bob.press("Rematch")
            assert (await names(beach), beach.pinged()) == (["Bob"], [ann.id])
            assert "Bob asks for a rematch" in beach.ping().text
            await ann.press("Rematch")
            await bob.press("Start")
            table = (await beach.table()).record
            assert (table.status, table.pace, table.host) == ("playing", "untimed", bob.id)
    stats = (await cyd.slash("stats", member=bob.member)).text
    assert "1 win in 2 games · best: 2 points" in stats
    assert f"<@{ann.id}> · 1 win" in (await cyd.choose("Leaders", "Pebbles")).text


async def test_seats_choose_from_menus_or_paste_a_list_that_is_kept(beach):
    ann, bob = beach.people("Ann", "Bob")
    await ann.slash("play")
    assert "Join first" in (await bob.press("My choices")).text
    await bob.press("Join")
    await bob.press("My choices")
    assert "needs a flint" in (await bob.paste("Paste a pouch list", "3 chalks")).text
    await bob.press("Paste a pouch list")
    assert "3 chalks" in str(bob.result.modal), "what was typed is there to correct"
    assert "Saved Sharp: one pouch" in (await bob.paste("Paste a pouch list", "3 flints", "Sharp")).text
    await ann.press("Add computer")
    await ann.press("Easy")
    await ann.press("My choices")
    await ann.press("Choose for 🤖 Inkblot")
    await ann.choose("Pouch", "Blue")
    assert "**Bob** · Sharp\n3. **🤖 Inkblot** · easy computer · Blue" in beach.board().text
    await ann.press("Start")
    assert (await beach.match()).state.pouches == ["red", "3 flints", "blue"]

    await beach.restart()
    bob.channel = beach.guild.create_text_channel("later")
    await bob.slash("play")
    await bob.press("My choices")
    await bob.choose("Pouch", "Sharp")
    assert "cannot be brought back" in (await bob.press("Forget Sharp")).text
    assert "Sharp" in (await bob.press("Back")).options
    await bob.press("Forget Sharp")
    assert (await bob.press("Yes, forget it")).options == ["Red", "Blue"]
