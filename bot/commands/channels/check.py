"""`Check this channel`: each kind of call that a game needs, made for real and then tidied away."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import discord

from bot import limits
from bot.commands.channels.setup import TO_SET_UP
from bot.commands.lobbies.gathering import create_thread
from bot.games.kit import Picture
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.render.encode import jpeg, webp
from bot.render.portrait import named_pony
from bot.ui.presenter import failures
from bot.ui.presenter.failures import FAILURES
from bot.ui.screen import Alert, Button, Screen, action, attached_to
from engine.core.text import Text, Words, english

log = logging.getLogger(__name__)
_ABOUT = Text("Ponytable is checking this channel. This will be tidied away.")
_OPEN_DMS = Text("Allow direct messages in this server's Privacy Settings. Each player who wants DMs must.")
_TELL_THE_HOST = Text("Tell whoever runs the bot.")
_MOST_SECONDS_TO_DRAW = 2
_CURES = {
    **dict.fromkeys(failures.DMS_CLOSED, _OPEN_DMS),
    failures.TOO_MANY_DMS: Text("Try again in a few minutes."),
    **dict.fromkeys((failures.TOO_MANY_THREADS, failures.TOO_MANY_NEWS_THREADS), Text("Close some threads.")),
    **dict.fromkeys(
        (failures.AUTOMOD_MESSAGE, failures.AUTOMOD_TITLE), Text("Exempt my role from that rule.")
    ),
    failures.HARMFUL_LINK: _TELL_THE_HOST,
    failures.THREAD_LOCKED: Text("Unlock it."),
    failures.EXPLICIT: Text(
        "Relax the server's explicit image filter. Until then, tables are shown in words."
    ),
    failures.TOO_LARGE: Text("Tell whoever runs the bot. Until then, tables are shown in words."),
    failures.UPLOADS_LIMITED: Text("Only Discord can lift that. Until then, tables are shown in words."),
}


class _NotTried(Exception):
    """Its words say why."""


class _NotKept(Exception):
    """Discord raised no error, but the message does not hold the files that it should."""


class _Samples(NamedTuple):
    first: Screen
    second: Screen
    both: Screen
    webp: Screen
    file: Screen


def _samples() -> _Samples:
    ponies = [named_pony((240, 160), *pony) for pony in (("Applejack", ["earth"]), ("Rarity", ["unicorn"]))]
    first, second = (Picture(jpeg(pony), "jpg", Text("A test picture")) for pony in ponies)
    small = Picture(webp(ponies[0], 50_000), "webp", Text("A test picture"))
    shown = [Screen().text(_ABOUT).pictures(each) for each in ([first], [second], [second, first], [small])]
    page = f"<!doctype html><title>Ponytable</title><p>{_ABOUT}".encode()
    return _Samples(shown[0], shown[1], shown[2], shown[3], Screen().text(_ABOUT).file("check.html", page))


@dataclass
class _Check:
    ctx: Context
    samples: _Samples
    posted: list[discord.Message] = field(default_factory=list)
    edited: list[tuple[Callable[..., Awaitable[discord.Message]], discord.Message]] = field(
        default_factory=list
    )
    """Each message that was given the second picture, after the way to edit it."""
    thread: discord.Thread | None = None

    failed: bool = False

    async def run(self) -> list[str]:
        ctx, samples = self.ctx, self.samples
        plain, pictures = ctx.posting.lacks(pictures=False), ctx.posting.lacks()
        try:
            lines = [
                self._fail(Text("**Permissions** are missing."), pictures)
                if pictures
                else f"✅ {Text('Permissions')}",
                await self._try(Text("Answer a click with a picture"), self._answer, pictures),
                await self._try(Text("Edit a private panel's picture"), self._panel, pictures),
                await self._try(
                    Text("Post a picture"), lambda: self._send(self._here, samples.first), pictures
                ),
                await self._try(Text("Edit a picture"), self._edit_picture, pictures),
                await self._try(Text("Keep a picture through an edit"), self._keep_picture, pictures),
                await self._try(
                    Text("Post a WebP picture"), lambda: self._send(self._here, samples.webp), pictures
                ),
                await self._try(Text("Post a file"), lambda: self._send(self._here, samples.file), pictures),
                await self._try(
                    Text("Open a thread"), self._thread, ctx.posting.lacks(new_thread=True, pictures=False)
                ),
                await self._try(Text("Ping you"), self._ping, plain),
                await self._try(Text("Send you a DM"), self._dm),
            ]
        finally:
            left = await self._tidy()
        return [*lines, *left]

    async def _try(self, what: Text, call: Callable[[], Awaitable[object]], lacking: Words = "") -> str:
        cure: Words
        try:
            await call()
        except _NotTried as why:
            return f"➖ {Text('{check}: not tried, because {cause}.', check=what, cause=why)}"
        except _NotKept:
            cause, cure = Text("Discord did not list it as kept"), _TELL_THE_HOST
        except FAILURES as error:
            log.warning('The check "%s" failed: %s', english(what), error)
            cause, cure = failures.cause(error), self._cure(error, lacking)
        else:
            return f"✅ {what}"
        return self._fail(Text("**{check}** failed, because {cause}.", check=what, cause=cause), cure)

    def _fail(self, fault: Text, cure: Words) -> str:
        self.failed = True
        return f"❌ {fault} {cure}"

    def _cure(self, error: Exception, lacking: Words) -> Words:
        channel = self.ctx.interaction.channel
        if cure := _CURES.get(failures.code(error)):
            return cure
        if failures.is_outage(error):
            return Text("Try again in a few minutes.")
        if not isinstance(error, discord.Forbidden):
            return _TELL_THE_HOST
        if not lacking and isinstance(channel, discord.Thread) and channel.is_private():
            return Text("Mention me here, which adds me to this private thread.")
        return lacking or Text("Look for a role or an AutoMod rule that blocks me here.")

    async def _send(self, to: discord.abc.Messageable, what: Screen | Alert) -> discord.Message:
        self.posted.append(message := await to.send(**what.for_sending()))
        return message

    @property
    def _here(self) -> discord.PartialMessageable:
        client: discord.Client = self.ctx.interaction.client
        return client.get_partial_messageable(self.ctx.place.channel_id, guild_id=self.ctx.place.guild_id)

    async def _answer(self) -> None:
        if not await self.ctx.reply.answer(self.samples.first):
            raise _NotTried(Text("I was too busy"))

    async def _panel(self) -> None:
        await self.ctx.reply.defer()
        await self._edit(
            self.ctx.interaction.edit_original_response
        )  # `ctx.reply.show` would fall back to words.

    async def _edit_picture(self) -> None:
        if not self.posted:
            raise _NotTried(Text("none was posted"))
        await self._edit(self._here.get_partial_message(self.posted[0].id).edit)

    async def _edit(self, edit: Callable[..., Awaitable[discord.Message]]) -> None:
        self.edited.append((edit, await edit(**self.samples.second.for_editing())))

    async def _keep_picture(self) -> None:
        if not self.edited:
            raise _NotTried(Text("none was edited"))
        [name] = self.samples.second.filenames
        for edit, message in self.edited:
            before = attached_to(message)
            after = attached_to(await edit(**self.samples.both.for_editing(before)))
            if name not in before or name not in after:
                log.warning("The check's picture %s was not kept: %s became %s", name, before, after)
                raise _NotKept

    async def _thread(self) -> None:
        channel = self.ctx.interaction.channel
        if not isinstance(channel, discord.TextChannel):
            raise _NotTried(Text("this kind of channel has no threads"))
        self.thread = await create_thread(channel, Text("Ponytable check"))
        await self._send(self.thread, Alert(_ABOUT))

    async def _ping(self) -> None:
        await self._send(self._here, Alert(f"<@{self.ctx.user_id}>, {_ABOUT}", [self.ctx.user_id]))

    async def _dm(self) -> None:
        dm = await self.ctx.interaction.client.create_dm(discord.Object(self.ctx.user_id))
        await self._send(dm, self.samples.first)

    async def _tidy(self) -> list[str]:
        """What is left behind, and why."""
        left = []
        for message in self.posted:
            try:
                await message.delete()
            except FAILURES as error:
                left.append(_left(Text("Delete {message}.", message=message.jump_url), failures.cause(error)))
        return left + (await self._remove(self.thread) if self.thread else [])

    async def _remove(self, thread: discord.Thread) -> list[str]:
        held = self.ctx.interaction.app_permissions
        if held.read_message_history or held.administrator:
            with suppress(*FAILURES):  # Discord adds a line of its own, that a thread was started.
                async for line in self._here.history(limit=5, after=discord.Object(thread.id - 1)):
                    ours = (discord.MessageType.thread_created, thread.owner_id, thread.name)
                    if (line.type, line.author.id, line.content) == ours:
                        await line.delete()
        why = Text("that takes Manage Threads, which no game needs")
        if held.manage_threads or held.administrator:
            try:
                await thread.delete()
            except FAILURES as error:
                why = failures.cause(error)
            else:
                return []
        with suppress(*FAILURES):  # Whoever opened a thread may close it.
            await thread.edit(archived=True)
        return [_left(Text("You can delete the empty {thread}.", thread=thread.mention), why)]


def _left(chore: Text, cause: Text) -> str:
    return f"🧹 {chore} {Text('I could not, because {cause}.', cause=cause)}"


@control("check", "form")
async def check(ctx: Context) -> None:
    ctx.require(*TO_SET_UP)
    ctx.tables.limits.spend(limits.CHANNEL_CHECKS, ctx.user_id)
    ctx.reply.defer_if_slow(_MOST_SECONDS_TO_DRAW)  # Later than usual, since the first answer is checked.
    checking = _Check(ctx, await ctx.tables.workers.draw(_samples))
    heading = Text("Check of {channel}", channel=f"<#{ctx.place.channel_id}>")
    screen = Screen().text(f"### {heading}", *await checking.run())
    again = Button(Text("Check again"), action("check")) if checking.failed else None
    await ctx.reply.show(screen.buttons(again, Button(Text("Back"), action("setup"))))
