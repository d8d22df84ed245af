"""Lays messages out as simcord's preview does, one after another in a single page.

The preview's own screenshots load a page and start a process for each picture, which takes seconds.
"""

import json
from base64 import b64encode
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from importlib.resources import files
from io import BytesIO
from typing import Any, NamedTuple

from aiohttp import web
from aiohttp.test_utils import TestServer
from PIL import Image
from simcord.preview._messages import _message_projection
from simcord.preview._pages import _Page

from benchmarks.chromium import open_page

_TALL_ENOUGH = 9000
_SLIT = 10
"""The window's height while measuring, so that next to nothing is painted."""
_PREPARE = """([width, height]) => {
    document.body.dataset.managedCapture = "true";
    document.getElementById("focused-content").hidden = false;
    const app = document.getElementById("preview-app");
    app.classList.add("presentation-fixed");
    app.style.cssText = `width: ${width}px; height: ${height}px;
        --preview-width: ${width}px; --preview-height: ${height}px`;
}"""
_SHOW = """async (shots) => {
    const { renderMessage } = await import("/messages.js");
    const { rasterCrop } = await import("/geometry.js");
    const root = document.getElementById("focused-content"), boxes = [];
    for (const { message, pictures, now } of JSON.parse(shots)) {
        const pendingMedia = [], urls = {}, assets = {};
        for (const [id, [type, base64]] of Object.entries(pictures)) {
            const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
            urls[id] = URL.createObjectURL(new Blob([bytes], { type }));
            assets[id] = { available: true };
        }
        const loadAsset = async (id) => urls[id];
        renderMessage(root, message, { assets, loadAsset, pendingMedia, presentationTime: now });
        await Promise.all(pendingMedia);
        Object.values(urls).forEach(URL.revokeObjectURL);
        if (root.querySelector(".media-unavailable")) throw new Error("A picture was not shown.");
        root.offsetHeight;  // Laying out is what asks for a font.
        await document.fonts.ready;
        boxes.push(rasterCrop(root.getBoundingClientRect()));
    }
    return boxes;
}"""


class Shot(NamedTuple):
    """A message as one member saw it at one moment."""

    message: dict[str, Any]
    pictures: dict[str, bytes]
    now: str


def take(person: Any, message: Any) -> Shot:
    """Takes a Person and a Message of tests/bot/driver.py."""
    env, channel = person.server.env, person.channel
    preview = env.preview(channel, viewers=[person.member])
    page, stored = _Page(preview, "phone", person.member, channel.id), env.backend.get_channel(channel.id)
    shown = _message_projection(preview, page, message.stored, compact=False, channel=stored)
    pictures = {key: preview._blobs[asset.digest].data for key, asset in page.assets.items() if asset.digest}
    return Shot(shown, pictures, env.backend.now_iso())


class Screen:
    def __init__(self, page: Any, width: int) -> None:
        self._page, self._width = page, width

    async def heights(self, shots: dict[str, Shot]) -> dict[str, int]:
        boxes = await self._show(shots.values(), _blank)
        return {name: box["height"] for name, box in zip(shots, boxes, strict=True)}

    async def png(self, shot: Shot) -> bytes:
        [box] = await self._show([shot], lambda picture: ("", picture))
        await self._page.set_viewport_size({"width": self._width, "height": box["y"] + box["height"]})
        png = await self._page.screenshot(clip=box)
        await self._page.set_viewport_size({"width": self._width, "height": _SLIT})
        return png

    async def _show(
        self, shots: Iterable[Shot], as_file: Callable[[bytes], tuple[str, bytes]]
    ) -> list[dict[str, int]]:
        sent = [
            shot._asdict() | {"pictures": {key: as_file(picture) for key, picture in shot.pictures.items()}}
            for shot in shots
        ]
        return await self._page.evaluate(_SHOW, json.dumps(sent, default=lambda raw: b64encode(raw).decode()))


def _blank(picture: bytes) -> tuple[str, bytes]:
    """It takes the same room, and costs next to nothing to send and decode."""
    size = Image.open(BytesIO(picture)).size
    return "image/svg+xml", b'<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d"/>' % size


@asynccontextmanager
async def open_screen(width: int) -> AsyncIterator[Screen]:
    site = web.Application()
    site.router.add_get("/app.js", _nothing)  # It would look for a session.
    site.router.add_static("/", str(files("simcord.preview") / "static"))
    async with TestServer(site) as server, open_page(width, _SLIT) as page:
        await page.goto(str(server.make_url("/index.html")))
        await page.evaluate(_PREPARE, [width, _TALL_ENOUGH])
        yield Screen(page, width)


async def _nothing(_: web.Request) -> web.Response:
    return web.Response(content_type="text/javascript")
