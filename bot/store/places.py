"""Where a table is, or where an interaction comes from."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Place:
    """A channel of a `server` that has added the bot, the bot's `dm` with one person, or any other `chat`."""

    type: Literal["server", "dm", "chat"]
    guild_id: int | None = None
    """The server that owns its packs, settings and results. Only a `server` has one."""
    channel_id: int = 0
    parent_id: int | None = None
    """The channel, if this is one of its threads."""

    @property
    def home_id(self) -> int:
        """The channel whose settings it follows."""
        return self.parent_id or self.channel_id

    @property
    def private(self) -> bool:
        """Only one person can see a message here. Anywhere else, a private reply must be ephemeral."""
        return self.type == "dm"

    @property
    def in_chat(self) -> bool:
        """The bot is not in this channel. It can only answer interactions."""
        return self.type == "chat"


NOWHERE = Place("dm")
"""For a table that goes wherever its one player does."""
