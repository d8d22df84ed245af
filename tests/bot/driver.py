"""Drives the real bot through simcord, as its users would. The `server` fixture gives a Server.

    ann, bob = server.people("Ann", "Bob")
    await ann.slash("play")                     # game="duel"
    await bob.press("Join")
    await ann.press("Options")
    await ann.choose("Pace", "Untimed")         # a select by its placeholder, options by their labels
    await ann.press("Start")
    match = await server.match()                # a peek at the truth, to decide and to check
    await server.answer(match.prompt.default()) # played by whoever is asked, through their panel
    await server.restart()

An action fails the test if it goes unanswered, logs an error, or breaks a limit that simcord lets pass.
"""

import logging
from contextlib import asynccontextmanager, contextmanager, suppress
from itertools import count

import discord
import simcord
from simcord.results import ResponseMessage

from bot.app import create_bot
from bot.tables.lobbies import starting
from bot.workers import pool
from tests.bot.clicks import Route
from tests.bot.tables.rig import WorkerThread

BUTTON, SELECT, TEXT, GALLERY = 2, 3, 10, 12


def flatten(nodes):
    for node in nodes:
        yield node
        yield from flatten(node.get("components", ()))


class Message:
    """A message as it is now: it follows later edits."""

    def __init__(self, env, stored):
        self.env, self.stored, self.id = env, stored, stored.id

    def parts(self, kind):
        return [part for part in flatten(self.stored.components) if part["type"] == kind]

    @property
    def gone(self):
        return self.id not in self.env.backend.messages.get(self.stored.channel_id, {})

    @property
    def private(self):
        return self.stored.is_ephemeral

    @property
    def text(self):
        return self.stored.content or "\n".join(part["content"] for part in self.parts(TEXT))

    @property
    def buttons(self):
        return [part["label"] for part in self.parts(BUTTON) if not part.get("disabled")]

    @property
    def options(self):
        return [option["label"] for part in self.parts(SELECT) for option in part["options"]]

    @property
    def alts(self):
        return [item["description"] for part in self.parts(GALLERY) for item in part["items"]]

    @property
    def pictures(self):
        urls = [item["media"]["url"] for part in self.parts(GALLERY) for item in part["items"]]
        return [self.env.backend.cdn.get(url) for url in urls]

    @property
    def pinged(self):
        return list(self.stored.ping_user_ids)

    @property
    def words(self):
        """All that can be read in it: text, labels, descriptions and alt text."""
        options = [option for part in self.parts(SELECT) for option in part["options"]]
        hints = [part["placeholder"] for part in self.parts(SELECT)]
        details = [option.get("description") or "" for option in options]
        return "\n".join([self.text, *self.buttons, *self.options, *hints, *details, *self.alts])

    def check(self):
        assert "⟦" not in self.words, f"A seat marker was shown: {self.words}"
        assert all(0 < len(alt) <= 1024 for alt in self.alts)
        assert all(len(picture) <= 10 * 2**20 for picture in self.pictures)

    def __repr__(self):
        return f"<{self.text!r} {self.buttons} {self.options}>"


class Person:
    def __init__(self, server, member):
        self.server, self.member, self.id, self.name = server, member, member.id, member.name
        self.channel = server.channel
        """Where they are looking. Set it to a thread, or to `dm`."""
        self.last = None
        """The latest private reply."""

    @property
    def dm(self):
        return self.member.user.dm_channel

    @property
    def _in_dm(self):
        return self.channel.guild is None

    @property
    def _actor(self):
        return self.member.user if self._in_dm else self.member

    def sees(self, channel=None):
        """Oldest first."""
        return self.server.messages(channel or self.channel, viewer=self.id)

    async def slash(self, command, /, **options):
        where = () if self._in_dm else (self.channel,)
        return self._reply(await self._actor.slash(*where, command, **options))

    async def suggest(self, typed):
        choices = await self.member.autocomplete(self.channel, "inspect", "card", typed)
        assert len(choices) <= 25
        return {choice["name"]: choice["value"] for choice in choices}

    def find(self, kind, fits, on=None):
        """The message and the control: in the latest reply if it is there, or else in the newest message."""
        seen = self.sees()[::-1]
        recent = [message for message in seen if self.last and message.id == self.last.id]
        for message in [on] if on else recent + seen:
            for part in message.parts(kind):
                if fits(part) and not part.get("disabled"):
                    return message, part
        raise LookupError(f"{self.name} sees no such control in {[on] if on else recent + seen[:2]}")

    async def press(self, label, on=None):
        return await self.use(*self.find(BUTTON, lambda part: part["label"] == label, on))

    async def choose(self, placeholder, *labels, on=None):
        """Set the select whose placeholder begins so. An option is named by its label, or how that begins."""

        def value(part, label):
            fitting = [option for option in part["options"] if option["label"].startswith(label)]
            return min(fitting, key=lambda option: len(option["label"]))["value"] if fitting else None

        def fits(part):
            return part["placeholder"].startswith(placeholder) and all(value(part, each) for each in labels)

        try:
            message, part = self.find(SELECT, fits, on)
        except LookupError:
            await self.press("More choices", on)
            message, part = self.find(SELECT, fits, on)
        return await self.use(message, part, [value(part, label) for label in labels])

    async def use(self, message, part, values=None):
        target = ResponseMessage(self.server.env, message.stored)
        if part["type"] == BUTTON:
            return self._reply(await self._actor.click(target, custom_id=part["custom_id"]))
        return self._reply(await self._actor.select(target, values, custom_id=part["custom_id"]))

    async def forge(self, custom_id, values=None):
        """Click a control that is not, or is no longer, on a private message of theirs."""
        panel = self.last or await self.slash("settings")
        part = {"type": BUTTON, "style": 2, "label": "Forged", "custom_id": custom_id}
        if values is not None:
            options = [{"label": value, "value": value} for value in values]
            part = {"type": SELECT, "custom_id": custom_id, "options": options, "max_values": len(values)}
            part["placeholder"] = "Forged"
        panel.stored.components = [{"type": 1, "components": [part]}]
        return await self.use(panel, part, values)

    async def leave(self):
        """Leave a game that has begun."""
        await self.slash("leave")
        return await self.press("Yes, leave")

    async def paste(self, button, text, name="", **more):
        """Press a button that opens a form, and fill it in."""
        await self.press(button)
        return self._reply(await self._actor.submit_modal(self.result, {"name": name, "text": text, **more}))

    async def answer(self, answer, panel=None):
        """Make one whole move, given as the engine's option ids. Returns how many clicks it took."""
        channel = self.server.channel if self._in_dm else self.channel
        match = await self.server.match(channel)
        panel = panel or self._current_panel(match) or await self.slash("hand")
        route, revision, clicks = Route(match.prompt, answer), match.revision, 0
        while (await self.server.match(channel)).revision == revision:
            await self.use(panel, *route.click(flatten(panel.stored.components)))
            assert "⚠️" not in panel.text, panel.text
            clicks += 1
        return clicks

    async def pick(self, *labels, on=None):
        """Pick choices in a panel, each by part of its label, whether it is a button or in a list."""
        for label in labels:
            try:
                fits = lambda part: part["custom_id"].startswith("move:") and label in part["label"]  # noqa: B023, E731
                reply = await self.use(*self.find(BUTTON, fits, on or self.last))
            except LookupError:
                options = (option for part in (on or self.last).parts(SELECT) for option in part["options"])
                if listed := next((each["label"] for each in options if label in each["label"]), None):
                    reply = await self.choose("", listed, on=on)
                else:  # A card's button may have only part of its title.
                    short = lambda part: part["label"].strip("♥💡… ").partition(",")[0] in label  # noqa: B023, E731
                    reply = await self.use(*self.find(BUTTON, short, on or self.last))
        return reply

    def _current_panel(self, match):
        """The open panel, if it is at the start of this very prompt."""
        ids = (
            [part.get("custom_id", "") for part in flatten(self.last.stored.components)] if self.last else []
        )
        current = any(each.startswith("move:") and f":{match.revision}:" in each for each in ids)
        return self.last if current and "Back" not in self.last.buttons else None

    def _reply(self, result):
        assert result.acknowledged, "This interaction failed"
        self.result, reply = result, None
        for sent in filter(None, [result.response, *result.followups]):
            message = Message(self.server.env, self.server.env.backend.get_message(sent.channel_id, sent.id))
            assert message.stored.components or message.text, "The bot is still thinking"
            message.check()
            if message.private or self._in_dm:
                reply = self.last = message
        if self.last and self.last.gone:
            self.last = None
        self.server.check()
        return reply


class Server(logging.Handler):
    def __init__(self, env, data_dir):
        super().__init__(logging.ERROR)
        self.env, self.data_dir = env, data_dir
        self.guild = env.create_guild("Ponyville")
        self.channel = self.guild.create_text_channel("games")
        self.everyone, self._errors, self._tolerant = {}, [], False

    def emit(self, record):
        self._errors.append(self.format(record))

    @property
    def tables(self):
        return self.env.bot.tables

    def person(self, name, **permissions):
        """A new member. Permissions are given as `manage_channels=True`."""
        roles = (
            [self.guild.create_role(name, permissions=discord.Permissions(**permissions))]
            if permissions
            else []
        )
        person = Person(self, self.guild.add_member(self.env.create_user(name), roles=roles))
        self.everyone[person.id] = person
        return person

    def people(self, *names):
        return [self.person(name) for name in names]

    def messages(self, channel=None, viewer=None):
        """Oldest first. With no viewer, only what everybody sees."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        return [
            Message(self.env, each)
            for each in stored
            if not each.is_ephemeral or (viewer and each.visible_to(viewer))
        ]

    def board(self, channel=None):
        """The newest public message with a heading: the lobby, the table or the result."""
        return next(message for message in self.messages(channel)[::-1] if message.text.startswith("#"))

    def ping(self, channel=None):
        """The newest public message, if it is a classic one: only those have text on a lock screen."""
        newest = self.messages(channel)[-1]
        return newest if newest.stored.content else None

    def pinged(self, channel=None):
        """Whom the newest public message notifies."""
        return self.messages(channel)[-1].pinged

    async def start(self, host, *others, game=None, **options):
        """Open a lobby, seat everybody, and start. Options are given as `Pace="Untimed"`, or as lists."""
        await host.slash("play", **({"game": game} if game else {}))
        for person in others:
            await person.press("Join")
        if options:
            await host.press("Options")
        for title, labels in options.items():
            await host.choose(title, *([labels] if isinstance(labels, str) else labels))
        refusal = await host.press("Start")
        assert refusal is None, refusal

    async def table(self, channel=None):
        """The channel's latest table, running or not."""
        sql = "SELECT max(id) FROM tables WHERE channel_id = ?"
        table_id = await self.tables.store.database.value(sql, (channel or self.channel).id)
        table = self.tables.in_memory.get(table_id)
        if table is None:
            async with self.tables.look(table_id) as table:
                pass
        return table

    async def match(self, channel=None):
        table = await self.table(channel)
        return table.match if table.begun else None

    async def asked(self, channel=None):
        """The person whom the table is waiting for."""
        table = await self.table(channel)
        return self.everyone[table.record.seats[table.match.prompt.seat].user_id]

    async def answer(self, answer=None, channel=None):
        """Whoever is asked gives this answer, or the default one, through their panel."""
        person = await self.asked(channel)
        return await person.answer(answer or (await self.match(channel)).prompt.default())

    async def finish_turn(self, channel=None):
        turn = (await self.match(channel)).turn
        while (match := await self.match(channel)).prompt and match.turn == turn:
            await self.answer(channel=channel)

    @contextmanager
    def failing(self, method, path, **error):
        """Discord answers these requests with an error meanwhile."""
        self.env.inject_error(method, path, times=None, **error)
        fault = self.env.backend.faults[-1]
        yield
        self.env.backend.faults.remove(fault)

    async def wait(self, seconds):
        await self.env.advance_time(seconds)
        self.check()

    async def restart(self, downtime=0):
        await self.env.bot.stop_tables()
        await self.env.advance_time(downtime)
        await self.env.restart_bot(create_bot(self.data_dir))
        self.check()

    def check(self):
        for message in self.messages()[-2:]:
            message.check()
        if not self._tolerant:
            assert not self._errors, "\n".join(self._errors)
            self.env.raise_errors()

    @contextmanager
    def expecting_errors(self):
        """Gives the list of what is logged as an error meanwhile."""
        self._tolerant, self._errors = True, []
        try:
            yield self._errors
        finally:
            self._tolerant, self._errors = False, []


@asynccontextmanager
async def serve(data_dir, monkeypatch, *, seed=1, processes=False):
    """Deals are seeded. Computers think in a thread unless `processes`, which costs a second to start."""
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.002)
    monkeypatch.setattr(starting, "new_seed", count(seed).__next__)
    monkeypatch.setattr(
        "bot.ui.presenter.queue.MERGE_SECONDS", 0
    )  # The simulated clock stands still between clicks.
    if not processes:
        monkeypatch.setattr(pool, "WorkerProcess", WorkerThread)
    env = simcord.Env(create_bot(data_dir), settle_timeout=50)
    await env.start()
    server, virtual_time = Server(env, data_dir), env.time_context()
    virtual_time.__enter__()
    logging.getLogger().addHandler(server)
    try:
        await env.settle()
        yield server
        server.check()
    finally:
        logging.getLogger().removeHandler(server)
        await env.bot.stop_tables()
        await env.shutdown()
        with suppress(ValueError):  # pytest ends a fixture in another context than it began in.
            virtual_time.__exit__(None, None, None)
