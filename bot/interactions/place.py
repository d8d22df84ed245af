"""Where an interaction comes from, which decides who can see the reply."""

import discord

from bot.store.places import Place

_SERVER_INSTALL = 0


def place_of(interaction: discord.Interaction) -> Place:
    """A group DM has no guild either, so only Discord's word makes it the bot's DM. In doubt, a chat."""
    channel, channel_id = interaction.channel, interaction.channel_id or 0
    if interaction.context.dm_channel:
        return Place("dm", channel_id=channel_id)
    # `is_user_integration` is false for a friend who presses a button of somebody else's install.
    installs = interaction._integration_owners
    if interaction.guild_id is None or (installs and _SERVER_INSTALL not in installs):
        return Place("chat", channel_id=channel_id)
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    return Place("server", interaction.guild_id, channel_id, parent_id)
