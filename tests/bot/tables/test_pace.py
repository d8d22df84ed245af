"""Reminders, deadlines and closing, on a simulated clock."""

from bot.tables.clocks.pace import DAY, HOUR, MINUTE
from tests.bot.pebbles import DARE, END


def reminders(beach):
    posts = [each for each in beach.env.http_requests if each.method == "POST" and "/channels/" in each.path]
    return sum("Reminder" in str(post.json) for post in posts)


async def test_a_late_player_is_reminded_then_answered_for_then_unseated(beach):
    ann, bob, cyd = beach.people("Ann", "Bob", "Cyd")
    await beach.start(ann, bob, cyd, Pace="Live, 3")
    for miss in (1, 2, 3):
        await beach.wait(2 * MINUTE + 1)
        assert beach.messages()[-1].pinged == [ann.id]
        assert await beach.asked() is ann
        await beach.wait(MINUTE)
        assert (reminders(beach), await beach.asked()) == (miss, bob)
        assert ("Ann has left" in beach.board().text) == (miss == 3)
        assert "out of time" in beach.messages()[-3].text
        await beach.answer(END)
        await beach.answer(END)
    assert await beach.asked() is bob


async def test_a_move_wipes_the_misses_and_a_player_in_mid_move_is_not_cut_off(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob, Pace="Live, 3")
    for _ in range(2):
        await beach.wait(3 * MINUTE + 1)
        await beach.answer(END)
    await beach.wait(2 * MINUTE + 5)
    await beach.answer(("Pebble 0/0/",))
    await beach.wait(58)
    assert await beach.asked() is ann
    await beach.wait(3)
    assert await beach.asked() is bob


async def test_a_deadline_belongs_to_whoever_is_awaited(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob, Pace="Live, 5")
    await beach.wait(4 * MINUTE)
    await beach.answer(DARE)
    await beach.wait(4 * MINUTE)
    assert await beach.asked() is bob
    await beach.wait(MINUTE + 1)
    assert await beach.asked() is ann
    assert [seat.misses for seat in (await beach.table()).record.seats] == [0, 1]
    await beach.answer(DARE)
    assert await beach.asked() is ann, "nobody waits twice in a turn for the same absent player"


async def test_a_deadline_survives_a_restart_and_downtime_counts_against_nobody(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob, Pace="Live, 10")
    await beach.wait(5 * MINUTE)
    await beach.restart(downtime=3 * DAY)
    await beach.wait(5 * MINUTE - 1)
    assert await beach.asked() is ann
    await beach.wait(2)
    assert await beach.asked() is bob


async def test_the_clock_stops_while_discord_is_unreachable(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob, Pace="Live, 3")
    await beach.env.bot.on_shard_disconnect(0)
    await beach.wait(HOUR)
    await beach.env.bot.on_shard_resumed(0)
    await beach.wait(2 * MINUTE)
    assert await beach.asked() is ann
    await beach.wait(3 * MINUTE)
    assert (await beach.match()).turn == 1


async def test_a_game_spread_over_a_week_with_a_restart_every_day(server):
    people = server.people("Ann", "Bob")
    await server.start(*people)
    for day in range(7):
        late = await server.asked()
        await server.wait(22 * HOUR)
        await server.restart(downtime=3 * HOUR)
        assert server.messages()[-1].pinged == [late.id]
        if day == 3:
            await server.wait(2 * HOUR + 1)
        else:
            await late.press("My hand")
            await server.finish_turn()
        assert (await server.match()).turn == day + 1
    assert reminders(server) == 14
    assert sum("ran out of time" in message.text for message in server.messages()) == 1
    assert len(server.messages()) == 1 + 8 + 1 + 1


async def test_an_idle_lobby_closes_by_itself(beach):
    ann = beach.person("Ann")
    await ann.slash("play")
    await beach.wait(6 * HOUR + 1)
    assert [message.text for message in beach.messages()] == [
        "### Pebbles · closed\nNobody started the game."
    ]
    assert "is open" in (await ann.slash("play")).text


async def test_an_untimed_game_has_two_reminders_is_abandoned_and_is_then_forgotten(beach, monkeypatch):
    monkeypatch.setattr("bot.tables.clocks.scheduler.HEARTBEAT", DAY)
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob, Pace="Untimed")
    await beach.wait(29 * DAY)
    assert not beach.tables.in_memory, "idle tables leave memory"
    assert (reminders(beach), await beach.asked()) == (2, ann)
    await beach.wait(DAY + 1)
    assert "abandoned" in beach.board().text
    await beach.wait(9 * DAY)
    assert "That table is gone" in (await ann.press("Browse")).text
    for table in ("tables", "players", "events", "card_sets"):
        assert await beach.tables.store.database.value(f"SELECT count(*) FROM {table}") == 0
