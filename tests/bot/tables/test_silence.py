"""Nobody wins or loses a game by silence."""

import pytest

from bot.tables.clocks.pace import DAY, MINUTE
from tests.bot.pebbles import END, Pebbles

TURN = 3 * MINUTE + 1


def said(server, words):
    return sum(message.text.count(words) for message in server.messages())


@pytest.mark.parametrize("game", ["shipfic", "duel", "adventure"])
async def test_a_table_that_everybody_walks_away_from_pauses_and_resumes_at_a_click(server, game):
    people = server.people("Ann", "Bob", "Cyd")[: 2 if game == "duel" else 3]
    await server.start(*people, game=game, Pace="Live, 3")
    await server.wait(len(people) * TURN + MINUTE)
    requests, revision = len(server.env.http_requests), (await server.match()).revision
    await server.wait(DAY)
    assert (len(server.env.http_requests), (await server.match()).revision) == (requests, revision)
    assert said(server, "Nobody has answered for a whole round") == 1
    assert (await server.table()).record.members == [person.id for person in people]
    await server.restart()
    assert "you can watch" in (await server.person("Dee").press("Resume")).text
    assert (await server.table()).record.paused
    awaited = await server.asked()
    await next(person for person in people if person is not awaited).press("Resume")
    assert (server.pinged(), "My hand" in server.board().buttons) == ([awaited.id], True)
    await server.answer()


async def test_a_move_on_an_old_panel_resumes_too_but_not_a_pause_that_the_host_made(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob, Pace="Live, 3")
    await beach.wait(TURN)
    panel = await bob.slash("hand")
    await beach.wait(TURN)
    await bob.press("End turn", on=panel)
    assert await beach.asked() is ann
    await ann.slash("table")
    await ann.press("Pause")
    await bob.press("My hand")
    assert (await beach.table()).record.paused


async def test_computers_do_not_play_on_without_their_only_person(beach):
    ann = beach.person("Ann")
    await ann.slash("play")
    await ann.press("Add computer")
    await ann.press("Start")
    await beach.wait(5 * DAY)
    assert ((await beach.match()).revision, beach.board().buttons[0]) == (0, "Resume")


async def test_the_last_rival_is_not_unseated_for_silence_and_whoever_stayed_decides(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob, Pace="Live, 3")
    for _ in range(2):
        await beach.wait(TURN)
        await beach.answer(END)
    await beach.wait(TURN)
    assert "Nobody wins by silence" in beach.board().text
    assert (beach.pinged(), "Paused: Pebbles in #games" in beach.ping().text) == ([bob.id], True)
    assert "No finished games" in (await bob.slash("stats")).text
    await bob.slash("table")
    await bob.choose("Remove", "Ann")
    await bob.press("Replace with easy computer")
    await bob.press("Yes, replace")
    await bob.press("Resume")
    assert await beach.asked() is bob


async def test_default_moves_do_not_win_the_game_for_somebody_who_is_away(beach, monkeypatch):
    def scoring(self, state):
        state.scores[state.active] = 50

    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob, Pace="Live, 3")
    monkeypatch.setattr(Pebbles, "_pass", scoring)
    await beach.wait(TURN)
    assert ((await beach.match()).outcome, (await beach.table()).record.paused) == (None, True)
