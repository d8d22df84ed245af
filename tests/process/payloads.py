"""The JSON that Discord sends, cut down to what discord.py reads."""

import discord

BOT, GUILD = 100, 200
NEXT_DOOR = 100_000
"""Channels from this one on are a second guild's."""
WHEN = "2026-01-01T00:00:00+00:00"
EPHEMERAL = discord.MessageFlags(ephemeral=True).value
COMMAND, COMPONENT = 2, 3
EVERYTHING = str(discord.Permissions.all().value)


def guild_of(channel_id):
    return GUILD + (channel_id >= NEXT_DOOR)


def user(user_id):
    name = "Ponytable" if user_id == BOT else f"member{user_id}"
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None, "bot": user_id == BOT}


def member(user_id):
    return {"user": user(user_id), "roles": [], "joined_at": WHEN, "flags": 0, "permissions": EVERYTHING}


def application():
    return {
        "id": str(BOT),
        "name": "Ponytable",
        "description": "",
        "icon": None,
        "owner": user(1),
        "bot_public": True,
        "bot_require_code_grant": False,
        "verify_key": "",
        "flags": 0,
    }


def channel(channel_id):
    return {
        "id": str(channel_id),
        "guild_id": str(guild_of(channel_id)),
        "type": 0,
        "name": "games",
        "position": 0,
    }


def guild(guild_id, channel_ids):
    everyone = {"id": str(guild_id), "name": "@everyone", "permissions": EVERYTHING}
    return {
        "id": str(guild_id),
        "name": "Ponyville",
        "owner_id": "1",
        "roles": [everyone],
        "member_count": 1,
        "members": [member(BOT)],
        "channels": [channel(each) for each in channel_ids if guild_of(each) == guild_id],
    }


def ready(gateway, session, guild_ids):
    return {
        "v": 10,
        "user": user(BOT),
        "application": {"id": str(BOT), "flags": 0},
        "shard": [0, 1],
        "guilds": [{"id": str(each), "unavailable": True} for each in guild_ids],
        "session_id": session,
        "resume_gateway_url": gateway,
    }


def message(shown):
    return {
        "id": str(shown.id),
        "channel_id": str(shown.channel),
        "author": user(BOT),
        "type": 0,
        "content": shown.content,
        "components": shown.components,
        "flags": shown.flags,
        "attachments": [
            {"id": str(file_id), "filename": name, "size": 1, "url": name, "proxy_url": name}
            for name, file_id in shown.files.items()
        ],
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "timestamp": WHEN,
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
    }


def interaction(click, data):
    return {
        "id": str(click.id),
        "application_id": str(BOT),
        "token": str(click.id),
        "version": 1,
        "type": COMPONENT if click.source else COMMAND,
        "data": data,
        "member": member(click.user),
        "guild_id": str(guild_of(click.channel)),
        "channel_id": str(click.channel),
        "channel": channel(click.channel),
        "app_permissions": EVERYTHING,
        "attachment_size_limit": 10 * 2**20,
        "locale": "en-US",
        **({"message": message(click.source)} if click.source else {}),
    }
