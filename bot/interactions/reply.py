"""Answering one interaction within Discord's three seconds: with the reply itself if it is quick enough."""

import asyncio
import logging
from contextlib import suppress

import discord

from bot.interactions.place import place_of
from bot.ui import markup
from bot.ui.presenter.answers import Token
from bot.ui.presenter.failures import FAILURES, UNKNOWN_INTERACTION, InWords, deliver, edit_keeping
from bot.ui.presenter.timers import wall_time
from bot.ui.screen import NO_PINGS, Attached, Button, Layout, Screen, Send, attached_to, renew_selects
from engine.core.text import Text, Words

log = logging.getLogger(__name__)
QUICK_SECONDS = 0.2
"""A reply that is not ready by then is deferred, which costs a request and leaves the old buttons live."""
_MOST_QUICK_BYTES = 400_000
_SLOW_SECONDS, _CAUTION_SECONDS = 1.5, 600


class Uplink:
    """An upload must arrive within the three seconds too. After a slow one, uploads are deferred a while."""

    def __init__(self) -> None:
        self._cautious_until = 0.0

    def can_carry(self, size: int) -> bool:
        return size == 0 or (size <= _MOST_QUICK_BYTES and wall_time() >= self._cautious_until)

    def was_slow(self) -> None:
        if wall_time() >= self._cautious_until:
            log.warning(
                "An answer was slow, so replies with pictures are deferred for %d s", _CAUTION_SECONDS
            )
        self._cautious_until = wall_time() + _CAUTION_SECONDS


class Reply:
    def __init__(self, interaction: discord.Interaction, uplink: Uplink, *, opens: bool, apart: bool) -> None:
        """`opens` expects a new private message. `apart` leaves a private one that was clicked alone."""
        self._interaction, self._uplink, message = interaction, uplink, interaction.message
        place = place_of(interaction)
        self._ephemeral = not place.private
        self.on_private_message = message is not None and (message.flags.ephemeral or not self._ephemeral)
        self._in_place = self.on_private_message and not apart
        self._in_place &= not (message and message.content)  # A classic alert cannot become a panel.
        # In a chat, a public message can be changed only by a click that takes it as its original.
        self._pressed = message if place.in_chat and not self.on_private_message else None
        self._owns_original = not self._pressed and (self._in_place or opens or message is None)
        """The interaction's own message is private, so the reply goes there."""
        self._attached: Attached = attached_to(message) if self._in_place else {}
        self.message_id = message.id if message and self._in_place else None
        """Of the message that holds the reply."""
        self._shown = False
        self._token = Token(interaction)
        self._first_answer = asyncio.Lock()
        self._timer: asyncio.Task[None] | None = None

    async def defer(self) -> None:
        async with self._first_answer:
            if not (response := self._interaction.response).is_done():
                thinking = self._owns_original and not self._in_place
                await response.defer(ephemeral=thinking and self._ephemeral, thinking=thinking)

    def defer_if_slow(self, seconds: float | None = None) -> None:
        async def wait() -> None:
            await asyncio.sleep(seconds or QUICK_SECONDS)
            with suppress(*FAILURES):  # The handler meets the same failure when it replies.
                await self.defer()

        self._timer = asyncio.create_task(wait())

    def close(self) -> None:
        self._token.replying = False
        if self._timer:
            self._timer.cancel()
            self._timer = None  # Its traceback holds this reply, and so the whole interaction.

    @property
    def token(self) -> Token | None:
        """For public follow-ups, once the reply is made. Until then, one would be taken for the reply."""
        answered, kinds = self._interaction.response.type, discord.InteractionResponseType
        if answered in (None, kinds.modal) or (
            answered is kinds.deferred_channel_message and not self.message_id
        ):
            return None
        self._token.pressed = self._pressed
        return self._token

    async def make_way(self) -> None:
        """For a handler that must wait on a public follow-up before it knows what to reply."""
        if self._owns_original and not self.message_id:
            await self._show(Screen().text(Text("One moment…")))
            self._shown = False
        await self.defer()

    async def show(self, screen: Screen, in_words: InWords | None = None) -> Send:
        """In place of a private message that was clicked, or else as a new one. Returns a way to edit it."""
        return await deliver(self._show, screen, in_words)

    async def tell(self, markdown: Words) -> None:
        await self.show(Screen().text(markdown))

    async def _show(self, screen: Screen) -> Send:
        if not (self._owns_original and await self._answer_with(screen)):
            await self.defer()
            if not self._owns_original:
                if self.message_id:
                    await self._edit_follow_up(screen)
                else:
                    self.message_id = await self._follow_up(screen)
                return self._edit_follow_up
            await self._edit_original(screen)
        self._shown = True
        return self._edit_original

    async def refuse(self, words: Words, *buttons: Button) -> None:
        """A private word that leaves any clicked message as it is."""
        screen = Screen().text(markup.escape(words)).buttons(*buttons)
        if self._owns_original and not (self._in_place or self._shown):
            await self._show(screen)
        else:
            await self.defer()
            await self._follow_up(screen)
            await self._reset_selects()

    async def _answer_with(self, screen: Screen) -> bool:
        if not self._uplink.can_carry(screen.bytes_to_upload(self._attached)):
            return False
        try:
            return await self.answer(screen)
        except discord.HTTPException as error:
            if error.code == UNKNOWN_INTERACTION:
                self._uplink.was_slow()
                raise
            log.warning("Discord refused a reply as the first answer, so it is deferred: %s", error)
            return False  # It is still unanswered, and a deferred reply has time to try other ways.

    async def answer(self, screen: Screen) -> bool:
        """As the first answer, with no fallback. False if it is too late for that."""
        response, size = self._interaction.response, screen.bytes_to_upload(self._attached)
        async with self._first_answer:
            if response.is_done():
                return False
            began = wall_time()
            if self._in_place:
                answer = await response.edit_message(**screen.for_editing(self._attached))
            else:
                answer = await response.send_message(**screen.for_sending(), ephemeral=self._ephemeral)
        if size and wall_time() - began > _SLOW_SECONDS:
            self._uplink.was_slow()
        shown = answer.resource if answer else None
        self.message_id = self.message_id or (answer.message_id if answer else None)
        self._attached = attached_to(shown if isinstance(shown, discord.Message) else None)
        return True

    async def _edit_original(self, screen: Screen) -> None:
        # A token may edit the message that was clicked only as its "original", and never by its id.
        edited = await edit_keeping(self._interaction.edit_original_response, screen, self._attached)
        self._attached, self.message_id = attached_to(edited), edited.id

    async def _edit_follow_up(self, screen: Screen) -> None:
        await self._interaction.followup.edit_message(self.message_id or 0, **screen.for_editing())

    async def _follow_up(self, screen: Screen) -> int:
        self._token.follow_ups -= 1
        return (await self._interaction.followup.send(**screen.for_sending(), ephemeral=True, wait=True)).id

    async def _reset_selects(self) -> None:
        """A refused pick would stay in its select, as if it had been taken."""
        message, picked = self._interaction.message, "values" in (self._interaction.data or {})
        if picked and self._in_place and message and not (self._shown or self._attached):
            components = [dict(component.to_dict()) for component in message.components]
            renew_selects(components)
            with suppress(*FAILURES):
                await self._interaction.edit_original_response(
                    view=Layout(components), allowed_mentions=NO_PINGS
                )
