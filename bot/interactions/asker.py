"""Who is asking, from where, and what they may do there. Permissions are checked afresh on every click."""

from dataclasses import dataclass, replace
from typing import Any, cast

import discord

from bot.interactions.place import place_of
from bot.names import clean_name, unmarked
from bot.store.places import Place
from bot.tables.people.members import Member
from engine.core.errors import Refusal
from engine.core.text import Text


@dataclass(slots=True)
class Asker:
    interaction: discord.Interaction

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def member(self) -> Member:
        moderator = any(map(self.may, ("manage_messages", "manage_channels", "manage_guild")))
        user = self.interaction.user
        shows = unmarked(clean_name(user.display_name))  # A username always does.
        return Member(user.id, user.display_name if shows else user.name, moderator)

    @property
    def place(self) -> Place:
        return place_of(self.interaction)

    @property
    def server(self) -> Place:
        """The place, for what works only in a server."""
        return replace(self.place, guild_id=self.guild_id)

    @property
    def guild_id(self) -> int:
        if (guild_id := self.place.guild_id) is None:
            raise Refusal(Text("That works only in a server's channel."))
        return guild_id

    @property
    def values(self) -> list[str]:
        """What they picked in a select."""
        return list(cast(dict[str, Any], self.interaction.data).get("values", ()))

    @property
    def typed(self) -> str:
        """What they wrote in a form that has one box."""
        rows = cast(dict[str, Any], self.interaction.data).get("components", ())
        return "".join(row["component"].get("value") or "" for row in rows)

    @property
    def typed_options(self) -> bool:
        """Whether it is a command with anything after its name."""
        return bool(cast(dict[str, Any], self.interaction.data).get("options"))

    @property
    def value(self) -> str:
        if len(self.values) != 1:
            raise Refusal(Text("Choose one."))
        return self.values[0]

    def may(self, permission: str) -> bool:
        held = self.interaction.permissions
        return not self.place.private and (held.administrator or getattr(held, permission))

    def require(self, permission: str, otherwise: Text) -> None:
        if not self.may(permission):
            raise Refusal(otherwise)
