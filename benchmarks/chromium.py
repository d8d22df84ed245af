"""A phone's screen in the machine's own Chromium."""

import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.util import find_spec
from typing import Any

PHONE_WIDTH, PHONE_HEIGHT = 390, 844
_MISSING = "This needs Playwright (pip install '.[browser]') and Chromium on PATH (apt install chromium)."
_OFFLINE = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@asynccontextmanager
async def open_page(
    width: int = PHONE_WIDTH, height: int = PHONE_HEIGHT, **options: Any
) -> AsyncIterator[Any]:
    program = shutil.which("chromium")
    if not program or not find_spec("playwright"):
        raise SystemExit(_MISSING)
    from playwright.async_api import async_playwright

    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=program, args=_OFFLINE) as browser,
    ):
        yield await browser.new_page(viewport={"width": width, "height": height}, **options)
