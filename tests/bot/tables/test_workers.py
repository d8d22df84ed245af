"""No kind of thinking waits behind another, and a dead worker costs nothing but time."""

import asyncio
import os
import pickle
import signal
import sys
import threading
import time
from concurrent.futures import BrokenExecutor
from types import SimpleNamespace

import psutil
import pytest

from bot.games.shipfic.kit import ShipficKit
from bot.workers import jobs, uploads
from bot.workers import pool as workers
from engine.core.errors import Refusal
from engine.core.game import Setup
from engine.core.match import Match
from tests.bot.pebbles import END, Pebbles, PebblesKit
from tests.bot.tables.rig import WorkerThread
from tests.process.stand_in import PATIENCE, until

SAVE = Match.start(
    Pebbles(), Setup(2, 0, {"hand": ["3"], "target": ["50"], "pouches": ["red", "red"]})
).save()


class EndlessKit(PebblesKit):
    """For a real worker: its computer says where it is thinking, and never finishes."""

    @property
    def game(self):
        game = Pebbles()
        game.computers = lambda: {"easy": self._think}
        return game

    def _think(self, match, seed):
        (self.data_dir / str(os.getpid())).touch()
        time.sleep(10 * PATIENCE)


def die(kit, times):
    """Kills its worker the first so many times."""
    if len(list(kit.data_dir.iterdir())) < times:
        (kit.data_dir / str(os.getpid())).touch()
        os.kill(os.getpid(), signal.SIGKILL)
    return "done"


def die_in_mid_reply(kit):
    """The first time, its worker dies with half of the result sent."""
    if not list(kit.data_dir.iterdir()):
        (kit.data_dir / "died").touch()

        def cut_short(frame, event, called):
            if event == "c_call" and called.__name__ == "write":
                frame.f_locals["replies"].write(pickle.dumps(bytes(2**20))[: 2**19])
                os.kill(os.getpid(), signal.SIGKILL)

        sys.setprofile(cut_short)
    return "done"


def pid(kit):
    print("This is no part of the result.", flush=True)
    return os.getpid()


def refuse(kit):
    raise Refusal("No.")


@pytest.fixture
async def pool(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    yield (pool := workers.Workers())
    await pool.close()


@pytest.fixture
def threads(monkeypatch):
    monkeypatch.setattr(workers, "WorkerProcess", WorkerThread)


async def test_a_hint_waits_for_no_computer_replay_or_upload(pool, threads, tmp_path, monkeypatch):
    kit, release = PebblesKit(tmp_path), threading.Event()

    def stuck(*_):
        release.wait(PATIENCE)
        raise TimeoutError

    monkeypatch.setattr(Pebbles, "computers", lambda self: {"easy": stuck})
    monkeypatch.setattr(PebblesKit, "replay", SimpleNamespace(draw=stuck))
    monkeypatch.setattr(PebblesKit, "uploads", SimpleNamespace(read=stuck))
    stalled = [
        asyncio.create_task(pool.think(jobs.take_turn, kit, SAVE, "easy", 0)),
        asyncio.create_task(pool.think(jobs.replay, kit, SAVE, [], 0)),
        asyncio.create_task(pool.think(uploads.read_upload, kit, "cards.pon", b"")),
    ]
    await asyncio.sleep(0)
    assert (await pool.think(jobs.hint, kit, SAVE, 0)).lines[0] == "Play Pebble 0/0/"
    assert not any(job.done() for job in stalled)
    release.set()
    await asyncio.gather(*stalled, return_exceptions=True)


async def test_computers_take_turns_to_think(pool, threads, tmp_path, monkeypatch):
    monkeypatch.setattr(jobs, "SLICE_SECONDS", 0)
    kit, finished = PebblesKit(tmp_path), []

    async def turn(level):
        answers, done = [], False
        while not done:
            answers, done = await pool.think(jobs.take_turn, kit, SAVE, level, 0, answers)
        finished.append((level, len(answers)))

    await asyncio.gather(turn("hard"), turn("easy"))
    assert finished == [("easy", 1), ("hard", 4)]


def test_a_turn_is_the_same_however_it_is_sliced(tmp_path, monkeypatch):
    kit = ShipficKit(tmp_path)
    save = Match.start(kit.game, Setup(2, 1)).save()
    monkeypatch.setattr(jobs, "SLICE_SECONDS", PATIENCE)
    whole, _ = jobs.take_turn(kit, save, "hard", 7)
    monkeypatch.setattr(jobs, "SLICE_SECONDS", 0)
    assert len(whole) > 1
    for count in range(1, len(whole) + 1):
        sliced = jobs.take_turn(kit, save, "hard", 7, whole[: count - 1])
        assert sliced == (whole[:count], count == len(whole))


async def test_stopping_ends_a_computer_in_mid_thought_and_those_that_wait(pool, tmp_path):
    turns = [pool.think(jobs.take_turn, EndlessKit(tmp_path), SAVE, "easy", 0) for _ in range(2)]
    results = asyncio.gather(*turns, return_exceptions=True)
    [thinking] = await until(lambda: list(tmp_path.iterdir()))
    await asyncio.wait_for(pool.stop_computers(), PATIENCE)
    assert [type(result) for result in await results] == [workers.Stopped] * 2
    assert not psutil.pid_exists(int(thinking.name))


async def test_a_job_whose_worker_dies_is_run_again_up_to_a_bound(pool, tmp_path):
    kit = PebblesKit(tmp_path)
    assert await pool.think(die, kit, 1) == "done"
    deadly, waiting = await asyncio.gather(
        pool.think(die, kit, 99), pool.think(die, kit, 0), return_exceptions=True
    )
    assert (isinstance(deadly, BrokenExecutor), waiting) == (True, "done")
    assert len(list(tmp_path.iterdir())) == 1 + workers.TRIES


async def test_a_worker_that_dies_in_mid_reply_is_not_waited_for(pool, tmp_path):
    assert await asyncio.wait_for(pool.think(die_in_mid_reply, PebblesKit(tmp_path)), PATIENCE) == "done"
    assert (tmp_path / "died").exists()


async def test_a_worker_outlives_a_failed_job_but_not_a_long_rest(pool, tmp_path, monkeypatch):
    kit = PebblesKit(tmp_path)
    first = await pool.think(pid, kit)
    with pytest.raises(Refusal) as refused:
        await pool.think(refuse, kit)
    assert str(refused.value) == "No."
    assert "in refuse" in refused.value.__notes__[0]
    monkeypatch.setattr(workers, "IDLE_SECONDS", 0)
    assert await pool.think(pid, kit) == first
    await until(lambda: not psutil.pid_exists(first))
    assert await pool.think(pid, kit) != first


async def against_a_computer_whose_worker_dies(beach, monkeypatch, times):
    deaths, hard = iter(range(times)), Pebbles().computers()["hard"]

    def think(match, seed):
        if next(deaths, None) is not None:
            raise BrokenExecutor
        return hard(match, seed)

    monkeypatch.setattr(Pebbles, "computers", lambda self: {"hard": think})
    ann = beach.person("Ann")
    await ann.slash("play")
    await ann.press("Add computer")
    await ann.press("Hard")
    await ann.press("Start")
    await beach.answer(END)
    return (await beach.match()).state.scores[1]


async def test_a_computer_whose_worker_dies_thinks_again(beach, monkeypatch):
    assert await against_a_computer_whose_worker_dies(beach, monkeypatch, workers.TRIES - 1) == 3


async def test_a_computer_that_always_kills_its_worker_pauses_its_table(beach, monkeypatch):
    with beach.expecting_errors() as errors:
        await against_a_computer_whose_worker_dies(beach, monkeypatch, 99)
    assert (len(errors), (await beach.match()).turn) == (1, 1)
    assert "paused" in beach.board().text
