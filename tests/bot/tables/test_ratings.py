"""No rating that was not earned, and no way round one that was."""

import random

import pytest

from bot.store.ratings import Rating, after
from bot.tables.people import hosting, seats
from tests.bot.pebbles import END
from tests.bot.tables.game import ANN, BOB, CYD, DEE, GUILD, MOD
from tests.bot.tables.test_fair_play import skip, win


async def moves(game):
    stored = await game.tables.store.results.top_ratings(GUILD, "pebbles", 9)
    said = (await game.table()).record.rating_moves
    assert stored == {user_id: 1000 + change for user_id, change in said.items()}
    return said


async def modes(game, member):
    return list(await game.tables.store.results.tallies(GUILD, "pebbles", member.id))


async def test_the_losers_share_what_the_winner_gains(game):
    await game.start(BOB, CYD)
    await win(game, ANN)
    assert await moves(game) == {ANN.id: 32, BOB.id: -16, CYD.id: -16}
    assert await game.tables.store.results.rivalries(GUILD, BOB.id) == [
        (ANN.id, "pebbles", 1, 0, 1),
        (CYD.id, "pebbles", 1, 0, 0),
    ]


async def test_teammates_are_not_rivals(game, monkeypatch):
    monkeypatch.setattr("tests.bot.pebbles.Beach.team", lambda self, seat: range(seat % 2, 4, 2))
    await game.start(BOB, CYD, DEE)
    await win(game, ANN)
    assert {each.rival for each in await game.tables.store.results.rivalries(GUILD, ANN.id)} == {
        BOB.id,
        DEE.id,
    }


@pytest.mark.parametrize(
    ("others", "mode", "moved"), [((), "computers", {}), ((BOB,), "people", {ANN.id: 32, BOB.id: -32})]
)
async def test_a_computer_is_never_rated_against(game, others, mode, moved):
    await game.do(seats.add_computer, ANN, "easy")
    await game.start(*others)
    await win(game, ANN)
    assert (await modes(game, ANN), await moves(game)) == ([mode], moved)


@pytest.mark.parametrize("by", [ANN, MOD])
async def test_beating_somebody_who_was_skipped_early_moves_nothing(game, by):
    await game.start(BOB)
    await game.answer(ANN, END)
    await skip(game, by)
    await win(game, ANN)
    assert await moves(game) == {}


async def test_beating_a_rivals_replacement_is_a_win_against_computers(game):
    await game.start(BOB)
    await game.do(seats.replace_with_computer, MOD, 1, "easy")
    await win(game, ANN)
    assert (await modes(game, ANN), await moves(game)) == (["computers"], {})


@pytest.mark.parametrize(
    ("rule", "moved"),
    [
        (lambda table: hosting.end(table, ANN), {ANN.id: -32}),
        (lambda table: seats.remove(table, ANN, 1, sure=True), {ANN.id: -32}),
        (lambda table: seats.leave(table, ANN, sure=True), {ANN.id: -32, BOB.id: 32}),
        (lambda table: hosting.end(table, MOD), {}),
    ],
)
async def test_calling_the_game_off_spares_no_rating_and_gives_none(game, rule, moved):
    await game.start(BOB)
    await game.answer(ANN, END)
    await game.answer(BOB, END)
    await game.do(rule)
    assert await moves(game) == moved


def test_a_win_never_lowers_a_rating_nor_a_loss_raises_it():
    chance = random.Random(1)
    for _ in range(200):
        own, *rivals = (Rating(chance.uniform(300, 1900), chance.uniform(50, 200)) for _ in range(4))
        assert after(own, rivals, won=False, out_of=5).mu < own.mu < after(own, rivals, won=True, out_of=5).mu
