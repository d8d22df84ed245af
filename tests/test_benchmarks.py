"""The benchmarks still run, at a tiny size. What they measure is not judged here."""

import asyncio
from functools import partial

from benchmarks import load, pictures, play, rules
from benchmarks.__main__ import TARGETS


async def test_every_target_gets_a_figure(monkeypatch):
    for module in (play, pictures):
        monkeypatch.setattr(module, "WARM_UP", 0)
        monkeypatch.setattr(module, "QUICK_PLAYS", 1)
    monkeypatch.setattr(load, "SECONDS_A_CLICK", 0.5)
    monkeypatch.setattr(load, "QUICK_SECONDS", 2)
    monkeypatch.setattr(load, "PARTS", 1)
    figures = pictures.rendering(quick=True) | rules.cloning(quick=True) | rules.growth(quick=True)
    parts = play.one_play, partial(load.many_tables, tables=10), partial(load.acknowledging, tables=4)
    for found in await asyncio.gather(*(part(quick=True) for part in parts)):
        figures |= found
    assert all(figures[key] > 0 for key in TARGETS)
