"""/setup."""

import discord

Overwrite = discord.PermissionOverwrite


def titles(server):
    return {game: str(kit.title) for game, kit in server.tables.kits.items()}


async def test_two_channels_are_set_up_differently_and_a_third_allows_no_games(server):
    mod, ann, title = server.person("Mod", manage_channels=True), server.person("Ann"), titles(server)
    duels, chat = (server.guild.create_text_channel(name) for name in ("duels", "chat"))
    await mod.slash("setup")
    await mod.choose("Pace", "Live, 5")
    await mod.press("Options")
    await mod.choose("Target", "3 points")
    await mod.choose("Allow", "Late joining")
    await mod.press("Back")
    assert "Allowed here" in (await mod.press("Packs")).text
    mod.channel = duels
    await mod.slash("setup")
    await mod.choose("Games", title["duel"], title["adventure"])
    await mod.choose("Default game", title["adventure"])
    await mod.choose("Pace", "Untimed")
    mod.channel = chat
    await mod.slash("setup")
    assert (await mod.choose("Games")).buttons == ["Copy", "Check this channel"]
    await server.restart()

    await ann.slash("play", thread=True)
    record = (await server.table(server.channel.threads[0])).record
    assert (record.game, record.pace, record.late_joining) == ("shipfic", "live-5", True)
    assert "3 points" in server.board(server.channel.threads[0]).text
    ann.channel = duels
    assert f"It allows {title['duel']} and" in (await ann.slash("play", game="shipfic", thread=True)).text
    assert duels.threads == []
    await ann.slash("play")
    record = (await server.table(duels)).record
    assert (record.game, record.pace, record.late_joining) == ("adventure", "untimed", False)
    ann.channel = chat
    assert "allows no games" in (await ann.slash("play")).text


async def test_anybody_may_look_and_only_a_manager_may_change(beach):
    ann = beach.person("Ann")
    panel = await ann.slash("setup")
    assert ("**Games allowed:** Pebbles" in panel.text, panel.options) == (True, [])
    assert "**Target:** 50" in (await ann.press("Options")).text
    for custom_id in (
        "setup:0:x:0",
        "setup-options:pebbles:0:x:0",
        "setup-copy:0",
        "setup-default:y",
        "check",
    ):
        assert "Manage Channels" in (await ann.forge(custom_id)).text


async def test_a_channel_is_copied_with_its_packs_or_made_the_servers_default(server):
    mod, guild = server.person("Mod", manage_channels=True), server.guild
    copy, untouched = (guild.create_text_channel(name) for name in ("copy", "untouched"))
    secret = guild.create_text_channel(
        "secret", overwrites={guild.default_role: Overwrite(view_channel=False)}
    )
    await server.tables.store.guilds.set_setup(
        guild.id, secret.id, await server.tables.store.guilds.setup(guild.id, secret.id)
    )

    async def in_force(channel):
        shelf = await server.tables.catalogue.available(server.tables.kit("shipfic"), guild.id, channel.id)
        return (await server.tables.store.guilds.setup(guild.id, channel.id)).choices, shelf.default

    usual, chosen = await in_force(untouched), ({"~pace": ["untimed"]}, ["extra-credit"])
    await mod.slash("setup")
    await mod.choose("Pace", "Untimed")
    await mod.press("Packs")
    await mod.choose("A new table", "Extra Credit")
    mod.channel = copy
    await mod.slash("setup")
    assert (await mod.press("Copy")).options == ["The server's default", "#games"]
    await mod.choose("Copy here", "#games")
    assert await in_force(copy) == usual, "it asks first"
    await mod.press("Yes, replace them")
    assert (await in_force(copy), await in_force(untouched)) == (chosen, usual)
    assert "no set-up of its own" in (await mod.forge(f"setup-copy:{secret.id}")).text

    await mod.slash("setup")
    await mod.press("Copy")
    await mod.press("Make this the server's default")
    await mod.press("Yes, make it the default")
    assert (await in_force(untouched), (await in_force(secret))[0]) == (chosen, {})
    await mod.choose("Pace", "Live, 3")
    await mod.press("Copy")
    await mod.choose("Copy here", "The server's")
    assert "follows the server's default" in (await mod.press("Yes, replace them")).text
    assert await in_force(copy) == chosen
    await server.tables.store.guilds.erase(guild.id)
    assert await in_force(copy) == usual


async def test_whoever_manages_one_channel_cannot_set_the_servers_default(beach):
    ann = beach.person("Ann")
    ann.channel = beach.guild.create_text_channel(
        "hers", overwrites={ann.member: Overwrite(manage_channels=True)}
    )
    await ann.slash("setup")
    assert (await ann.press("Copy")).buttons == ["Back"]
    assert "whole server" in (await ann.forge("setup-default:sure")).text


async def test_a_rematch_needs_a_channel_that_still_allows_the_game(beach):
    ann, bob = beach.person("Ann", manage_channels=True), beach.person("Bob")
    await beach.start(ann, bob)
    await ann.slash("setup")
    await ann.choose("Games")
    await bob.leave()
    assert "allows no games" in (await ann.press("Rematch")).text
