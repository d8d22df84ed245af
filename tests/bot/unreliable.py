"""A Discord that honours nonces and loses requests and answers, a disk that fails, and `kill -9`."""

import random
import sqlite3
from collections import Counter

import aiosqlite
import discord
from simcord.http.client import FakeHTTPClient, _FakeResponse

from bot.app import create_bot

NONCE_SECONDS = 180


class Unreliable:
    def __init__(self, server, monkeypatch, seed=0):
        self.server, self.chance = server, random.Random(seed)
        self.odds = {}
        """By mishap: "refused", "unanswered", "commit" and "killed"."""
        self.happened, self.dead, self._nonces = Counter(), False, {}
        self._chances = Counter()
        request, commit = FakeHTTPClient.request, aiosqlite.Connection.commit

        async def unreliable_request(client, route, **parts):
            if not route.path.startswith("/channels/"):
                return await request(client, route, **parts)
            if self.dead or self._happens("refused"):
                raise discord.HTTPException(_FakeResponse(503), "Service Unavailable")
            answer = await self._once(request, client, route, parts)
            if self._is_killed() or self._happens("unanswered"):
                raise ConnectionResetError
            return answer

        async def unreliable_commit(connection):
            if self._is_killed() or self._happens("commit"):
                error = sqlite3.OperationalError("disk I/O error")
                error.sqlite_errorcode = sqlite3.SQLITE_IOERR
                raise error
            await commit(connection)

        monkeypatch.setattr(FakeHTTPClient, "request", unreliable_request)
        monkeypatch.setattr(aiosqlite.Connection, "commit", unreliable_commit)

    def _happens(self, mishap):
        """Even a short game meets each one."""
        if mishap not in self.odds:
            return False
        self._chances[mishap] += 1
        overdue = self._chances[mishap] > 10 and not self.happened[mishap]
        happens = self.chance.random() < self.odds[mishap] or overdue
        self.happened[mishap] += happens
        return happens

    def _is_killed(self):
        """From then on, nothing that the process does reaches Discord or the disk."""
        self.dead = self.dead or self._happens("killed")
        return self.dead

    async def _once(self, request, client, route, parts):
        body = parts.get("json") or {}
        for field in parts.get("form") or ():
            if field["name"] == "payload_json":
                body = discord.utils._from_json(field["value"])
        nonce, now = body.get("enforce_nonce") and body["nonce"], self.server.env.backend.clock.now()
        if not nonce:
            return await request(client, route, **parts)
        assert len(nonce) <= 25
        at, answer = self._nonces.get(nonce, (now, None))
        if answer is None or (now - at).total_seconds() > NONCE_SECONDS:
            at, answer = self._nonces[nonce] = now, await request(client, route, **parts)
        return answer

    async def restart(self, downtime):
        env = self.server.env
        await env.bot.stop_tables()
        await env.advance_time(downtime)
        self.dead = False
        await env.restart_bot(create_bot(self.server.data_dir))

    async def run(self, work):
        """As the bot would on an event, since only timers that an event sets are simulated."""
        self.server.env.bot.on_guild_role_create = lambda role: work()
        self.server.guild.create_role("event")
        await self.server.env.settle()
