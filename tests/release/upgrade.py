"""The server that `record.py` left behind, under today's bot."""

import json
import shutil
import sqlite3
from contextlib import closing
from copy import deepcopy
from pathlib import Path
from unittest.mock import patch

from simcord.backend.models import Message as StoredMessage

from tests.bot.driver import Message

STORED = Path(__file__).parent / "stored"
POSTED = json.loads((STORED / "posted.json").read_text("utf-8"))
_MODERATOR = {"manage_channels": True, "manage_guild": True}


def write_database(file, *scripts):
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA synchronous = OFF")
        for script in scripts:
            database.executescript((STORED / script).read_text("utf-8"))


def write_data(folder):
    shutil.copytree(STORED / "packs", folder / "packs")
    write_database(folder / "ponytable.db", "database.sql")


class Upgraded:
    """The same guild, channels, members and table messages, with the ids that the database knows."""

    def __init__(self, server, posted=POSTED):
        self.server, self.backend = server, server.env.backend
        server.guild = guild = server.env.create_guild("Canterlot", id=posted["guild"])
        self.channels, self.people = {}, {}
        for name, channel_id in posted["channels"].items():
            with patch.object(self.backend, "snowflake", return_value=channel_id):
                self.channels[name] = guild.create_text_channel(name)
        for name, user_id in posted["people"].items():
            with patch.object(self.backend, "snowflake", return_value=user_id):
                user = server.env.create_user(name)
            with patch.object(server.env, "create_user", return_value=user):
                self.people[name] = server.person(name, **{"Mod": _MODERATOR}.get(name, {}))
        for name, message in posted["messages"].items():
            if not message["viewer"]:
                self.message(name)

    async def start(self, data_dir):
        self.server.data_dir = data_dir
        await self.server.restart(downtime=120)
        return self

    def enter(self, channel, *names):
        """Everybody goes to that channel. Returns the people named."""
        self.server.channel = self.channels[channel]
        for person in self.people.values():
            person.channel, person.last = self.server.channel, None
        return [self.people[name] for name in names]

    def message(self, name):
        """Put a message back on screen, as the release left it."""
        posted = POSTED["messages"][name]
        viewer = self.people.get(posted["viewer"])
        channel = self.channels[posted["channel"]] if posted["channel"] else viewer.dm
        stored = self.backend.messages[channel.id][posted["id"]] = StoredMessage(
            posted["id"],
            channel.id,
            self.backend.bot_user.id,
            timestamp=self.backend.now_iso(),
            flags=posted["flags"],
            components=deepcopy(posted["components"]),
        )
        if stored.is_ephemeral:
            user = {"id": str(viewer.id), "username": viewer.name, "discriminator": "0", "avatar": None}
            stored.interaction_metadata = {"id": str(stored.id), "type": 2, "user": user}
        return Message(self.server.env, stored)
