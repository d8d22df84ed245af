"""The demo under a newcomer's thumb, in Chromium at a phone's size. `.ci/browser` runs this folder."""

import pytest
from playwright.async_api import expect

from benchmarks.chromium import open_page
from bot.cli.demo import open_demo

_PATIENCE_MS = 60_000
_LOADED = "() => [...document.querySelectorAll('.gallery-image')].every((image) => image.naturalWidth)"


@pytest.fixture
async def page(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.tables.lobbies.starting.new_seed", lambda: 1)
    monkeypatch.setattr("bot.cli.demo.live._CLICK_SECONDS", 60)  # So that a busy machine changes nothing.
    expect.set_options(timeout=_PATIENCE_MS)
    faults = []
    async with open_demo(tmp_path) as demo, open_page(has_touch=True, is_mobile=True) as page:
        page.set_default_timeout(_PATIENCE_MS)
        page.on("pageerror", faults.append)
        await page.goto(demo.url)
        yield page
        demo.env.raise_errors()
    assert faults == []


async def ready(page):
    await page.wait_for_function("() => window.simcordPreview?.ready", polling=100)


async def tap(page, label):
    await ready(page)
    await page.get_by_role("button", name=label, exact=True).last.tap()
    await ready(page)


async def command(page, name):
    box = page.locator("#channel-composer-input")
    await box.tap()
    await box.fill(f"/{name}")
    await page.get_by_role("option", name=f"/{name}").first.tap()
    await ready(page)
    await page.locator("#send-message").tap()
    await ready(page)


async def test_a_newcomer_starts_a_game_and_uses_a_dropdown_among_many_pictures(page):
    await tap(page, "Add computer")
    await tap(page, "Start")
    await tap(page, "My hand")
    await command(page, "inspect")
    messages = page.locator(".channel-message")
    inspection = page.locator(f"[data-message-id='{await messages.last.get_attribute('data-message-id')}']")
    await expect(inspection.get_by_role("combobox")).to_be_visible()
    for _ in range(2):
        await command(page, "hand")

    await page.reload()
    await ready(page)
    await expect(messages.last).to_be_in_viewport()
    await page.wait_for_function(_LOADED, polling=100)
    assert await page.locator(".gallery-image").count() >= 4
    assert await page.locator(".media-unavailable").count() == 0

    dropdown = inspection.get_by_role("combobox").first
    await dropdown.evaluate("(control) => control.scrollIntoView({ block: 'center' })")
    place = await dropdown.bounding_box()
    await dropdown.tap()
    await ready(page)
    assert await dropdown.get_attribute("aria-expanded") == "true"
    assert await dropdown.bounding_box() == pytest.approx(place, abs=2)

    await inspection.get_by_role("option").first.tap()
    await expect(inspection.locator(".gallery-image").first).to_be_visible()
    await page.wait_for_function(_LOADED, polling=100)
