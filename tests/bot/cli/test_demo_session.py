"""What the demo's server tells a tab. tests/browser has the page itself."""

import asyncio
import time
from contextlib import asynccontextmanager

import aiohttp
import pytest
from yarl import URL

from bot.cli.demo import live, open_demo
from bot.ui.presenter.timers import set_alarm
from tests.process.stand_in import until


@pytest.fixture
async def demo(tmp_path, monkeypatch):
    monkeypatch.setattr(live, "_CLICK_SECONDS", 60)  # So that a busy machine changes nothing.
    async with open_demo(tmp_path) as demo:
        yield demo


@asynccontextmanager
async def open_tab(demo):
    url = URL(demo.url)
    headers = {"X-Simcord-Capability": url.fragment}
    async with aiohttp.ClientSession(url.origin(), headers=headers, raise_for_status=True) as tab:
        tab.headers["X-Simcord-Context"] = (await (await tab.post("/api/pages", json={})).json())["context"][
            "id"
        ]
        yield tab


async def state(tab):
    return await (await tab.get("/api/state")).json()


async def test_a_tab_shows_what_it_did_not_cause_and_gets_all_its_pictures_at_once(demo):
    ann = demo.viewers[0]
    async with open_tab(demo) as tab:
        for card in (await ann.autocomplete(demo.channel, "inspect", "card", "twilight"))[:5] + (
            await ann.autocomplete(demo.channel, "inspect", "card", "pinkie")
        )[:5]:
            await ann.slash(demo.channel, "inspect", card=card["value"])
        shown = await state(tab)
        pictures = [key for key, asset in shown["assets"].items() if asset.get("displayWidth", 0) > 200]
        replies = await asyncio.gather(*(tab.get(f"/api/assets/{key}") for key in pictures))
        served = {await reply.read() for reply in replies}
        assert len(served) > 8
        messages = demo.env.backend.messages[demo.channel.id].values()
        sent = {demo.env.backend.cdn.get(file["url"]) for message in messages for file in message.attachments}
        assert served <= sent, "Redrawn as PNGs, they are seven times the size, and fill simcord's budget"
        assert (await state(tab))["publishedRevision"] == shown["publishedRevision"], "A tap would be stale"


async def test_a_click_does_not_wait_for_a_timer_and_alarms_ring_by_themselves(tmp_path, monkeypatch):
    """A worker's idle timer was sat through, for up to five minutes."""
    monkeypatch.setattr(live, "_CLICK_SECONDS", 0.5)
    rung = []
    async with open_demo(tmp_path) as demo:
        with demo.env._bot_scope():
            timer = asyncio.get_running_loop().call_later(100, rung.append, "timer")
        await demo.viewers[0].slash(demo.channel, "settings")
        with demo.env._bot_scope():
            set_alarm(1, lambda: rung.append("alarm"))
        await until(lambda: rung)
        timer.cancel()
        assert rung == ["alarm"]
        assert demo.env.now().timestamp() < time.time() + 50
