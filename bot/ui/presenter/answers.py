"""Posting where the bot can only answer: each public message is a follow-up to a recent interaction.

Tokens are held only in memory. What none of them can reach stays owed, until the next click brings one.
"""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import discord
from cachetools import TTLCache

from bot.tables.clocks.pace import MINUTE
from bot.ui.presenter import failures
from bot.ui.presenter.timers import wall_time

TOKEN_LIFE = 14 * MINUTE
"""Discord allows 15."""
_MOST_FOLLOW_UPS = 5
_MOST_CHANNELS, _MOST_SPARE = 5000, 3
Edit = Callable[..., Awaitable[discord.Message]]


class OutOfReach(Exception):
    """No interaction can send or change that message now."""


@dataclass(eq=False, slots=True)
class Token:
    """What one interaction can still do."""

    interaction: discord.Interaction
    expires: float = field(default_factory=lambda: wall_time() + TOKEN_LIFE)
    follow_ups: int = _MOST_FOLLOW_UPS
    replying: bool = True
    """Its handler is at work, and may yet need a follow-up of its own."""
    pressed: discord.Message | None = None
    """The public message that was clicked, which is this token's original."""
    sent: set[int] = field(default_factory=set)

    @property
    def spare(self) -> int:
        return max(self.follow_ups - self.replying, 0)

    def was_pressed(self, message_id: int) -> bool:
        return self.pressed is not None and self.pressed.id == message_id


def _asker(interaction: discord.Interaction) -> tuple[int | None, int, int]:
    return interaction.channel_id, interaction.user.id, interaction.permissions.value


class Answers:
    def __init__(self) -> None:
        self._tokens: TTLCache[int, list[Token]] = TTLCache(_MOST_CHANNELS, TOKEN_LIFE, wall_time)
        """By channel, the newest first."""
        self._hidden: TTLCache[object, bool] = TTLCache(_MOST_CHANNELS, TOKEN_LIFE, wall_time)

    def add(self, token: Token) -> None:
        """Its interaction must have been answered, or the first follow-up would become the answer."""
        channel_id = token.interaction.channel_id or 0
        tokens = [token, *(each for each in self._live(channel_id) if each is not token)]
        self._tokens[channel_id] = [
            each for at, each in enumerate(tokens) if at < _MOST_SPARE or each.sent or each.pressed
        ]

    def is_hidden(self, interaction: discord.Interaction) -> bool:
        """Whether this server has been seen to make every reply to this member private."""
        return _asker(interaction) in self._hidden

    def _live(self, channel_id: int) -> list[Token]:
        return [each for each in self._tokens.get(channel_id, ()) if each.expires > wall_time()]

    def _senders(self, channel_id: int) -> list[Token]:
        return [
            each for each in self._live(channel_id) if each.spare and not self.is_hidden(each.interaction)
        ]

    def room(self, channel_id: int) -> int:
        """How many new messages can be sent now."""
        return sum(each.spare for each in self._senders(channel_id))

    def holder(self, channel_id: int, message_id: int) -> Token | None:
        """The token that can change this message."""
        live = self._live(channel_id)
        return next((each for each in live if message_id in each.sent or each.was_pressed(message_id)), None)

    async def send(self, channel_id: int, parts: Callable[[], dict[str, Any]]) -> discord.Message:
        """`parts` makes the message afresh for each try, since sending uses up its files."""
        while senders := self._senders(channel_id):
            token = senders[0]
            token.follow_ups -= 1
            with suppress(OutOfReach), _using(token, sending=True):
                message: discord.WebhookMessage = await token.interaction.followup.send(**parts(), wait=True)
                if not message.flags.ephemeral:
                    token.sent.add(message.id)
                    return message
                self._hidden[_asker(token.interaction)] = True
                with suppress(*failures.FAILURES):
                    await message.delete()
        raise OutOfReach

    def editor(self, channel_id: int, message_id: int) -> Edit:
        return partial(self._edit, channel_id, message_id)

    async def _edit(self, channel_id: int, message_id: int, **parts: Any) -> discord.Message:
        with _using(self.holder(channel_id, message_id)) as token:
            if token.was_pressed(message_id):
                return await token.interaction.edit_original_response(**parts)
            return await token.interaction.followup.edit_message(message_id, **parts)

    async def delete(self, channel_id: int, message_id: int) -> None:
        with _using(self.holder(channel_id, message_id)) as token:
            if token.was_pressed(message_id):
                await token.interaction.delete_original_response()
            else:
                await token.interaction.followup.delete_message(message_id)


@contextmanager
def _using(token: Token | None, *, sending: bool = False) -> Iterator[Token]:
    """A token that Discord has refused is not tried again."""
    if token is None:
        raise OutOfReach
    try:
        yield token
    except discord.HTTPException as error:
        if error.code in failures.DEAD_TOKEN:
            token.expires = 0
        elif sending and error.code in (failures.TOO_MANY_FOLLOW_UPS, failures.UNKNOWN_MESSAGE):
            token.follow_ups = 0
        else:
            raise
        raise OutOfReach from None
