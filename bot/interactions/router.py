"""From an interaction to its handler. Whatever happens, the member gets an answer."""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar, cast

import aiohttp
import discord

from bot.interactions.context import Context
from bot.interactions.reply import Reply, Uplink
from bot.store import NotSaved
from bot.tables.manager import NoTable, TableManager
from bot.ui.posts.public import PRIVACY
from bot.ui.presenter import DiscordPresenter
from bot.ui.presenter.failures import FAILURES, cause
from bot.ui.readers import member_language
from bot.ui.screen import read_action
from engine.core.errors import Refusal
from engine.core.language import language_for, reader, reading, switch_to
from engine.core.text import Text, joined

log = logging.getLogger(__name__)
_SAVED = Text("Any move you made is saved: open your hand again.")
Handler = Callable[..., Awaitable[None]]
Suggestions = list[discord.app_commands.Choice[str]]
H = TypeVar("H", bound=Handler)
ReplyMode = Literal["opens", "apart", "quiet", "form"]
"""A private message is edited in place, unless the reply is `apart`. From a public one, a control `opens` a
private message or is `quiet` if all is well. A `form` cannot be deferred."""


@dataclass(frozen=True, slots=True)
class Route:
    handler: Handler
    reply: ReplyMode
    signature: inspect.Signature

    def read(self, words: Sequence[str]) -> list[int | str]:
        """Raises TypeError or a Refusal unless they fit the handler."""
        self.signature.bind(None, *words)
        parameters = list(self.signature.parameters.values())[1:]
        pairs = zip(words, parameters, strict=False)
        return [number(word) if parameter.annotation is int else word for word, parameter in pairs]


_ROUTES: dict[str, Route] = {}


def number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and int(word) < 2**63):
        raise Refusal(Text("That is not one of the choices."))
    return int(word)


def control(verb: str, reply: ReplyMode = "opens") -> Callable[[H], H]:
    """Handle the controls whose action has this verb. Its arguments follow the Context."""

    def register(handler: H) -> H:
        assert verb not in _ROUTES, f"Two controls have the verb {verb}"
        _ROUTES[verb] = Route(handler, reply, inspect.signature(handler))
        return handler

    return register


@dataclass(frozen=True, slots=True)
class Router:
    tables: TableManager
    presenter: DiscordPresenter
    outdated: Handler
    """For a control whose verb or arguments fit no route."""
    uplink: Uplink = field(default_factory=Uplink)

    def _context(self, interaction: discord.Interaction, reply: ReplyMode = "opens") -> Context:
        answer = Reply(interaction, self.uplink, opens=reply != "quiet", apart=reply == "apart")
        return Context(interaction, self.tables, self.presenter, answer)

    async def click(self, interaction: discord.Interaction) -> None:
        verb, *words = read_action(cast(dict[str, Any], interaction.data).get("custom_id", ""))
        try:
            route = _ROUTES[verb]
            arguments = route.read(words)
        except (KeyError, TypeError, Refusal):
            await self.run(interaction, self.outdated)
        else:
            await self.run(interaction, route.handler, *arguments, reply=route.reply)

    async def run(
        self,
        interaction: discord.Interaction,
        handler: Handler,
        *arguments: object,
        reply: ReplyMode = "opens",
    ) -> None:
        with reading(language_for(interaction.locale.value)):
            await self._answer(self._context(interaction, reply), handler, arguments, reply)

    async def suggest(
        self,
        interaction: discord.Interaction,
        handler: Callable[..., Awaitable[Suggestions]],
        *arguments: object,
    ) -> Suggestions:
        """For autocomplete, which has no way to say why it has nothing."""
        with reading(language_for(interaction.locale.value)), suppress(Refusal):
            ctx = self._context(interaction)
            switch_to(member_language(await ctx.settings(), interaction.locale.value))
            return await handler(ctx, *arguments)
        return []

    async def _follow_language(self, ctx: Context) -> None:
        """Before the handler, which may erase it."""
        settings, theirs = await self.tables.store.members.settings(ctx.user_id), reader().code
        switch_to(member_language(settings, theirs))
        if settings.language != theirs:
            with suppress(NotSaved):
                await self.tables.store.members.remember_language(ctx.user_id, theirs)

    async def _answer(
        self, ctx: Context, handler: Handler, arguments: Sequence[object], reply: ReplyMode
    ) -> None:
        if task := asyncio.current_task():
            self.tables.hold(task)
        try:
            try:
                if reply == "quiet":
                    await ctx.reply.defer()
                elif reply != "form":
                    ctx.reply.defer_if_slow()
                if self.tables.closing:
                    raise Refusal(Text("The bot is restarting, so nothing changed. Try again in a moment."))
                await self._follow_language(ctx)
                await handler(ctx, *arguments)
                await ctx.reply.defer()
            except Refusal as refusal:
                # Somebody in a chat may have no commands, and this is their last way to their data.
                stranded = isinstance(refusal, NoTable) and ctx.place.in_chat
                await ctx.reply.refuse(refusal.words, *[PRIVACY] * stranded)
            except (discord.HTTPException, discord.RateLimited, aiohttp.ClientError) as error:
                status = getattr(error, "status", 0)
                log.log(logging.ERROR if status == 400 else logging.WARNING, "A reply failed: %s", error)
                if status != 404:
                    lost = Text("That could not be shown, because {cause}.", cause=cause(error))
                    await ctx.reply.refuse(joined([lost, _SAVED]))
            except Exception:
                log.exception("%s failed", handler.__name__)
                await ctx.reply.refuse(
                    Text("Something went wrong in the bot, and it has been logged. Your game is safe.")
                )
        except FAILURES as error:
            log.warning("A reply failed: %s", error)
        finally:
            ctx.reply.close()
            if ctx.carries and (token := ctx.reply.token) and not self.tables.closing:
                self.presenter.lend(token, ctx.carries)
