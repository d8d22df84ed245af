"""The benchmarks still run, at a tiny size. What they measure is not judged here."""

import asyncio
from functools import partial

from benchmarks import fanfic, jokes, load, lookups, phone, pictures, play, rules, turns
from benchmarks.__main__ import TARGETS
from benchmarks.art import install_art
from benchmarks.positions import game_of
from bot.games.shipfic.art.gallery import Gallery

NEIGHBOURS = {"click_beside_heavy_over_alone", "rss_mb_whole_bot", "sigterm_seconds"}
"""That part has no tiny size: it fails unless the load is heavy."""
HEIGHTS = {turns.key_for(game, key) for game in turns.GAMES for key in phone.TARGETS}
"""That part needs a browser: see tests/browser."""
JOKES = {"lines_seen_in_fifth_game"}
"""At a tiny size it is nought."""


async def test_every_target_gets_a_figure(monkeypatch):
    for module in (play, pictures):
        monkeypatch.setattr(module, "WARM_UP", 0)
        monkeypatch.setattr(module, "QUICK_PLAYS", 1)
    monkeypatch.setattr(load, "SECONDS_A_CLICK", 0.5)
    monkeypatch.setattr(load, "QUICK_SECONDS", 2)
    monkeypatch.setattr(load, "PARTS", 1)
    monkeypatch.setattr(turns, "QUICK_TURNS", 1)
    monkeypatch.setattr(lookups, "MOST_CARDS_IN_MEMORY", 100)
    monkeypatch.setattr(lookups, "TYPED", ["pony"])
    figures = pictures.rendering(quick=True) | rules.cloning(quick=True) | rules.growth(quick=True)
    parts = (
        play.one_play,
        partial(load.many_tables, tables=10),
        partial(load.acknowledging, tables=4),
        fanfic.fanfic,
    )
    for found in await asyncio.gather(*(part(quick=True) for part in parts)):
        figures |= found
    figures |= await turns.measure(quick=True) | await lookups.autocomplete(quick=True)
    assert [key for key in TARGETS.keys() - NEIGHBOURS - HEIGHTS - JOKES if not figures[key] > 0] == []


def test_a_few_short_games_tell_no_line_again(monkeypatch):
    monkeypatch.setattr(jokes, "MOST_TURNS", 1)
    figures = jokes.jokes(quick=True)
    assert figures["lines_in_fifth_game"] > 0 == figures["lines_seen_in_fifth_game"]


def test_a_printed_game_has_standing_rules_and_art(tmp_path):
    install_art(tmp_path)
    view, gallery = game_of(30, 0, printed=True).view(None), Gallery(tmp_path).refresh()
    cards = [view.cards[pony.card] for pony in view.ponies.values()]
    assert sum(bool(card.standing) for card in cards if card.type == "pony") == 3
    assert all(gallery.scan(card).illustration() for card in cards)
