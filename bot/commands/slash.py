"""The slash commands. Each works bare."""

import logging
from collections.abc import Callable, Coroutine
from typing import TypeVar

import discord
from discord import app_commands

import bot.commands.channels.check
import bot.commands.lobbies.choices
import bot.commands.lobbies.lists
import bot.commands.members.away
import bot.commands.packs.left_out
import bot.commands.playing.orders
import bot.commands.playing.stories
import bot.commands.reference.search  # noqa: F401  (these register their controls)
from bot.commands.channels import setup
from bot.commands.lobbies import alone, builder, directory, gathering
from bot.commands.making import cards
from bot.commands.members import privacy, stats
from bot.commands.members import settings as members
from bot.commands.packs import uploads
from bot.commands.playing import browsing, manage, own_tables, puzzle, shortcut, tutorial
from bot.commands.reference import inspection, rules
from bot.commands.translating import Translator, synced
from bot.games.kit import Kit, Shortcut
from bot.games.kit.builder import BuilderPart
from bot.interactions.place import place_of
from bot.interactions.router import Router, Suggestions
from bot.tables.lobbies.opening import LONGEST_NAME
from engine.core.text import Text

log = logging.getLogger(__name__)
Interaction = discord.Interaction
_ENTRY_POINT: int = 4
C = TypeVar("C")


def _in_servers(command: C) -> C:
    """Only where the bot is a member. `guild_only` would be merged with the tree's default."""
    command = app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(command)
    return app_commands.allowed_installs(guilds=True, users=False)(command)


def add_commands(tree: app_commands.CommandTree, router: Router) -> None:
    kits, run = router.tables.kits, router.run
    games = app_commands.choices(
        game=[app_commands.Choice(name=synced(kit.title), value=game) for game, kit in kits.items()]
    )

    @tree.command(name="play", description=synced(Text("Open a table for a card game")))
    @app_commands.describe(
        game=synced(Text("This channel's default game, unless you say")),
        thread=synced(Text("Open it in a thread of its own")),
        name=synced(Text("A name for the table, to tell it from others")),
    )
    @games
    async def play_command(
        interaction: Interaction,
        game: str | None = None,
        thread: bool = False,
        name: app_commands.Range[str, 1, LONGEST_NAME] | None = None,
    ) -> None:
        play = alone.play if place_of(interaction).private else gathering.play
        await run(interaction, play, game, thread, name or "")

    @tree.command(description=synced(Text("This server's open lobbies and running games")))
    @_in_servers
    async def tables(interaction: Interaction) -> None:
        await run(interaction, directory.directory)

    @tree.command(
        name="setup", description=synced(Text("See or choose this channel's games and options, or check it"))
    )
    @_in_servers
    async def setup_command(interaction: Interaction) -> None:
        await run(interaction, setup.panel)

    @tree.command(description=synced(Text("See your cards and take your turn, in private")))
    async def hand(interaction: Interaction) -> None:
        await run(interaction, own_tables.hand_command)

    @tree.command(description=synced(Text("Bring the table back to the foot of the channel")))
    async def board(interaction: Interaction) -> None:
        await run(interaction, alone.board if place_of(interaction).private else browsing.board)

    @tree.command(description=synced(Text("Look up any card or rule")))
    @app_commands.describe(card=synced(Text("A name, keyword, power, pack or term, or words of its text")))
    async def inspect(interaction: Interaction, card: str = "") -> None:
        await run(interaction, inspection.inspect, card)

    @inspect.autocomplete("card")
    async def suggest(interaction: Interaction, typed: str) -> Suggestions:
        return await router.suggest(interaction, inspection.suggest, typed)

    @tree.command(name="rules", description=synced(Text("Learn how to play")))
    @app_commands.describe(game=synced(Text("This table's game, unless you say")))
    @games
    async def rules_command(interaction: Interaction, game: str | None = None) -> None:
        await run(interaction, rules.rules_command, game)

    @tree.command(description=synced(Text("Give up your seat at this table")))
    async def leave(interaction: Interaction) -> None:
        await run(interaction, gathering.leave_command)

    @tree.command(description=synced(Text("Make a card of your own, with a photo or a drawing")))
    async def card(interaction: Interaction) -> None:
        await run(interaction, cards.listing)

    @tree.command(name="packs", description=synced(Text("See or choose this channel's card packs")))
    @app_commands.describe(
        upload=synced(Text("Check a pack of your own, to add or offer to this server")),
        name=synced(Text("What to call the upload")),
    )
    @_in_servers
    async def packs_command(
        interaction: Interaction,
        upload: discord.Attachment | None = None,
        name: app_commands.Range[str, 0, 50] = "",
    ) -> None:
        await run(interaction, uploads.packs_command, upload, name)

    @tree.command(description=synced(Text("Skip, remove, pause or end: for the host or a moderator")))
    async def table(interaction: Interaction) -> None:
        await run(interaction, manage.table_command)

    @tree.command(
        description=synced(Text("Language, DMs, pings, time away, text only, and erasing your data"))
    )
    async def settings(interaction: Interaction) -> None:
        await run(interaction, members.settings)

    @tree.command(
        name="privacy", description=synced(Text("What this bot keeps about you, and how to erase it"))
    )
    async def privacy_command(interaction: Interaction) -> None:
        await run(interaction, privacy.privacy)

    @tree.command(name="stats", description=synced(Text("Ratings, leaders, recent games and rivals")))
    @app_commands.describe(member=synced(Text("You, unless you say")))
    @_in_servers
    async def stats_command(interaction: Interaction, member: discord.User | None = None) -> None:
        await run(interaction, stats.stats, (member or interaction.user).id)

    @tree.command(name="tutorial", description=synced(Text("Learn a game in private, in five minutes")))
    @app_commands.describe(game=synced(Text("This table's game, unless you say")))
    @games
    async def tutorial_command(interaction: Interaction, game: str | None = None) -> None:
        await run(interaction, tutorial.resume, game)

    @tree.command(name="puzzle", description=synced(Text("Today's puzzle, in private")))
    async def puzzle_command(interaction: Interaction) -> None:
        await run(interaction, puzzle.todays)

    for kit in kits.values():
        if kit.shortcut:
            _add_shortcut(tree, router, kit, kit.shortcut)
        if kit.lobby.builder:
            _add_builder(tree, router, kit.game.id, kit.lobby.builder)


def _add_builder(tree: app_commands.CommandTree, router: Router, game: str, how: BuilderPart) -> None:
    @tree.command(name=how.command, description=synced(how.description))
    async def command(interaction: Interaction) -> None:
        await router.run(interaction, builder.decks, game)


def _add_shortcut(tree: app_commands.CommandTree, router: Router, kit: Kit, how: Shortcut) -> None:
    fields = dict(zip(("first", "second", "third"), how.fields, strict=True))

    @tree.command(name=how.name, description=synced(how.description))
    @app_commands.rename(**{key: name for key, (name, _) in fields.items()})
    @app_commands.describe(**{key: synced(description) for key, (_, description) in fields.items()})
    async def command(interaction: Interaction, first: str = "", second: str = "", third: str = "") -> None:
        await router.run(interaction, shortcut.play, kit, first, second, third)

    def completes(field: int) -> Callable[[Interaction, str], Coroutine[object, object, Suggestions]]:
        async def suggest(interaction: Interaction, _: str) -> Suggestions:
            typed = [getattr(interaction.namespace, name) or "" for name, _ in how.fields]
            return await router.suggest(interaction, shortcut.suggest, kit, typed, field)

        return suggest

    for field, key in enumerate(fields):
        command.autocomplete(key)(completes(field))


def installs_for_people(client: discord.Client) -> bool:
    """Whether the application has User Install enabled. Logging in finds out."""
    return bool(client.application and client.application.user_integration_config)


async def sync_commands(tree: app_commands.CommandTree) -> None:
    """If Discord refuses, games still go on, by their buttons and the commands that it already has."""
    if installs_for_people(tree.client):  # Or Discord would refuse them all.
        tree.allowed_installs.user = tree.allowed_contexts.private_channel = True
    await tree.set_translator(Translator())
    try:
        try:
            await tree.sync()
        except discord.HTTPException as error:
            if error.status != 400 or not await _sync_beside_entry_point(tree):
                raise
    except discord.DiscordServerError:
        raise
    except (discord.HTTPException, discord.RateLimited) as error:
        log.error("Discord refused the slash commands, so they stay as they were: %s", error)


async def _sync_beside_entry_point(tree: app_commands.CommandTree) -> bool:
    """An application with Activities enabled has a command that discord.py drops and Discord insists on."""
    http, application = tree.client.http, tree.client.application_id or 0
    kept = [each for each in await http.get_global_commands(application) if each.get("type") == _ENTRY_POINT]
    if kept:
        ours = [await each.get_translated_payload(tree, Translator()) for each in tree.get_commands()]
        await http.bulk_upsert_global_commands(application, [*ours, *map(dict, kept)])
    return bool(kept)
