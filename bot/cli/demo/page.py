"""simcord's preview, mended for playing whole games. It overrides private methods, so simcord is pinned."""

from contextlib import suppress
from importlib.resources import files
from io import BytesIO
from typing import Any

import simcord
from aiohttp import web
from PIL import Image
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

_STYLE = files(__package__) / "page.css"
_REPLIES = {"response", "followup", "deferred"}


class _Server(PreviewServer):
    async def _static(self, request: web.Request) -> Any:
        response = await super()._static(request)
        if request.path == "/preview.css":
            response.text += _STYLE.read_text(encoding="utf-8")
        return response


class DemoPage(Preview):
    def __init__(self, env: simcord.Env, channel: Any, viewers: list[Any], port: int) -> None:
        super().__init__(
            env,
            channel,
            tuple(viewers),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = _Server(self, port)
        self._requests_shown: dict[str, int] = {}
        """For each tab, how many of the bot's requests to Discord it has caught up with."""

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        """At the newest message, where simcord would go back to the first lobby."""
        page = super()._open_page(viewer_id, target_id)
        page.target_id = self._initial_target(page.viewer, self.channel.id)
        self._publish(page, reason="initial")
        return page

    def _finish_action(self, page: _Page, *how: Any, **more: Any) -> dict[str, Any]:
        """Scroll to the reply, which would otherwise arrive out of sight."""
        receipt = super()._finish_action(page, *how, **more)
        for outcome in receipt["outcomes"]:
            if outcome["kind"] in _REPLIES and outcome.get("messageId", "").isdigit():
                page.target_id = int(outcome["messageId"])
        return receipt

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        """A tab asks for this twice a second. simcord would show it only what its own clicks did."""
        if self._active_action is None and self._requests_shown.get(page.id) != len(self.env.http_requests):
            self._publish(page, reason="refresh")
        return super()._page_payload(page)

    def _publish(self, page: _Page, **why: Any) -> None:
        self._requests_shown[page.id] = len(self.env.http_requests)
        self._advance_presentation_time()
        super()._publish(page, **why)
        # Opening a dropdown rebuilds every message. A picture of unknown size would then shift the page,
        # and a dropdown that leaves the screen is closed.
        for asset in page.assets.values():
            if asset.digest and not asset.validated and asset.contentType.startswith("image/"):
                with suppress(OSError, Image.DecompressionBombError):
                    asset.width, asset.height = Image.open(BytesIO(self._blobs[asset.digest].data)).size
                    asset.validated = True

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **how: Any
    ) -> tuple[str, bytes, str]:
        """simcord would redraw each as a large PNG, in a new process, and lose those past its limits."""
        _, asset, body = self._authorized_asset(context_id, asset_id)
        if asset.validated:
            return asset.contentType, body, asset.filename
        return await super()._prepare_asset(context_id, asset_id, **how)
