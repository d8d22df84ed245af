"""Games that last weeks: long paces, time away, and what reaches a player by DM."""

import pytest

from bot.tables.clocks.pace import DAY, HOUR
from tests.bot.pebbles import DARE, END


@pytest.fixture(autouse=True)
def few_heartbeats(monkeypatch):
    monkeypatch.setattr("bot.tables.clocks.scheduler.HEARTBEAT", 7 * DAY)


async def by_dm(server, *names, **options):
    people = server.people(*names)
    for person in people:
        await person.slash("settings")
        await person.choose("Where you play", "By DM")
    await server.start(*people, **options)
    for person in people:
        person.channel = person.dm
    return people


def called(person):
    """Their DMs that say that it is their move."""
    return [
        each for each in person.sees(person.dm) if "our turn" in each.text or "move:" in str(each.parts(2))
    ]


async def go_away(person, days):
    await person.slash("settings")
    panel = await person.press("Time away")
    return await person.choose("Away until", panel.options[days - 1])


async def test_three_people_play_shipfic_wholly_by_dm_with_an_absence_and_a_timeout(server):
    people = await by_dm(server, "Ann", "Bob", "Cyd", Pace="By post, 3", Target="1 point")
    began, turn, late = server.tables.clock.now(), -1, None
    while (match := await server.match()).prompt:
        asked = await server.asked()
        assert [bool(called(each)) for each in people] == [each is asked for each in people]
        if match.turn != turn:
            turn = match.turn
            assert "You have 3 days" in called(asked)[0].text
            if turn == 1:
                await asked.press("Time away")
                await asked.choose("Away until", asked.last.options[5])
                assert any(f"**{asked.name}** is away until <t:" in each.text for each in server.messages())
                assert "away until" in server.board().text
                await server.restart()
                await server.wait(6 * DAY - 60)
                assert not any("Reminder" in each.text for each in asked.sees())
                await server.wait(120)
            await server.wait(2 * DAY + 60)
            alert, _ = called(asked)
            assert alert.text.startswith("⏰ Reminder: your turn")
            assert "You have 24 hours, until <t:" in alert.text
            if turn == 2:
                await server.wait(DAY)
                late, notice = asked, asked.sees()[-1].text
                assert notice.startswith("⌛ You ran out of time")
                assert f"This was played for you:\n• {late.name} " in notice
                continue
        answer = match.game.computers()["easy"](match, 0) if turn > 2 else match.prompt.default()
        await asked.answer(answer, called(asked)[-1])
    assert late
    assert server.tables.clock.now() - began > 14 * DAY
    for person in people:
        assert not called(person)
        assert person.sees()[-1].text.startswith("Game over: ")
        assert "🏆" in person.sees()[-1].text


@pytest.mark.parametrize("days", [2, 3, 7])
async def test_each_long_pace_keeps_its_lobby_and_its_deadline(beach, days):
    ann, bob = beach.people("Ann", "Bob")
    await ann.slash("play")
    await ann.press("Options")
    await ann.choose("Pace", f"By post, {days}")
    await beach.wait(days * DAY - 60)
    await bob.press("Join")
    await ann.press("Start")
    await beach.wait(days * DAY - 60)
    assert (await beach.asked(), "Reminder" in beach.ping().text) == (ann, True)
    await beach.wait(120)
    assert await beach.asked() is bob
    [notice] = [each for each in beach.messages() if each.text.startswith("⌛")]
    assert (notice.pinged, "played for you" in notice.text) == ([ann.id], True)


async def test_a_round_of_missed_weeks_is_not_abandonment(beach):
    people = beach.people(*"ABCDEF")
    await beach.start(*people, Pace="By post, 7")
    await beach.wait(36 * DAY)
    assert await beach.asked() is people[5]


async def test_time_away_is_limited_by_the_host_and_days_not_begun_come_back(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob, **{"Time away": "Up to 3"})
    assert len((await go_away(ann, 3)).options) == 2
    await beach.wait(DAY + HOUR)
    assert "for 1 day." in (await ann.press("I'm back")).text
    assert "You have 24 hours" in beach.ping().text
    await ann.forge("go-away", ["14"])
    await beach.wait(2 * DAY - 60)
    assert await beach.asked() is ann
    await beach.wait(120)
    assert await beach.asked() is bob
    assert "cannot wait" in (await ann.forge("go-away", ["1"])).text


async def test_a_live_table_does_not_wait_for_somebody_who_is_away(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob)
    await go_away(ann, 5)
    await ann.slash("table")
    assert not any(label.startswith("Up to") for label in (await ann.choose("Pace", "Live, 3")).options)
    await beach.wait(200)
    assert await beach.asked() is bob


async def test_the_clock_of_somebody_who_is_back_waits_until_they_are_told(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob)
    await go_away(ann, 1)
    with beach.failing("POST", f"/channels/{beach.channel.id}/messages", status=403, code=50013):
        await beach.wait(4 * DAY)
    assert await beach.asked() is ann


async def test_a_dm_is_retired_however_the_move_passes(beach):
    ann, bob, cyd = await by_dm(beach, "Ann", "Bob", "Cyd")
    ann.channel = bob.channel = beach.channel
    await beach.answer(DARE)
    assert [bool(called(each)) for each in (ann, bob)] == [False, True]
    await beach.answer(("no",))
    await beach.restart()
    await beach.answer(END)
    assert [bool(called(each)) for each in (ann, bob)] == [False, True]
    await bob.leave()
    assert [bool(called(each)) for each in (bob, cyd)] == [False, True]
    beach.env.backend.delete_channel(beach.channel.id)
    await beach.env.settle()
    assert not called(cyd)


async def test_a_panel_that_a_player_opens_in_a_dm_is_retired_too(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob)
    ann.channel = ann.dm
    panel = await ann.slash("hand")
    assert len(called(ann)) == 1
    await beach.restart()
    await beach.wait(DAY + 60)
    assert (called(ann), "Bob" in panel.text) == ([], True)


async def test_a_panel_that_is_too_old_to_edit_is_deleted(beach):
    ann, _ = await by_dm(beach, "Ann", "Bob")
    with beach.failing("PATCH", f"/channels/{ann.dm.id}/messages/*", status=400, code=30046):
        await beach.wait(DAY + 60)
    assert [each.text[:5] for each in ann.sees()] == ["⌛ You"]


async def test_whoever_pauses_the_game_by_silence_is_told_and_can_resume_it(beach):
    _, bob = await by_dm(beach, "Ann", "Bob")
    await beach.wait(2 * DAY + 60)
    notice = bob.sees()[-1]
    assert ("paused" in notice.text, "played for you" in notice.text) == (True, False)
    await bob.press("Resume", on=notice)
    assert await beach.asked() is bob


async def test_a_result_that_fails_is_sent_again(beach):
    ann, bob = await by_dm(beach, "Ann", "Bob")
    ann.channel = beach.channel
    with beach.failing("POST", f"/channels/{bob.dm.id}/messages", status=400, code=40003):
        await ann.leave()
    await beach.wait(20)
    assert [each.text.startswith("Game over") for each in bob.sees()].count(True) == 1
