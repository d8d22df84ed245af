"""Tables' names, and /tables."""

import re

from discord import PermissionOverwrite

from bot.commands.lobbies import directory


def listed(reply):
    return re.findall(r"^\*\*(.*) \(Pebbles\)\*\* in <#\d+>", reply.text, re.MULTILINE)


async def test_a_name_is_used_in_the_thread_the_lobby_the_ping_and_the_dm_and_stays_text(beach):
    ann, bob = beach.people("Ann", "Bob")
    await ann.slash("settings")
    await ann.choose("Where you play", "By DM")
    await bob.slash("play")
    await ann.slash("play", name="Cup:  *#1* @everyone ⟦1⟧")
    await ann.press("Play in a thread")
    thread = ann.channel = bob.channel = beach.channel.threads[0]
    assert thread.name == "Cup: *#1* @everyone [1]"
    shown = "Cup: \\*#1\\* @\u200beveryone \\[1\\] (Pebbles)"
    assert shown in beach.board(thread).text
    await bob.press("Join")
    await ann.press("Start")
    assert all(shown in message.text for message in (beach.ping(thread), *ann.sees(ann.dm)))
    ann.channel = beach.channel
    assert "thread:True" in (await ann.slash("play", name="友" * 50)).text


async def test_tables_lists_those_waiting_for_the_member_first(beach, monkeypatch):
    ann, bob, cyd = beach.people("Ann", "Bob", "Cyd")
    assert "There are none" in (await ann.slash("tables")).text
    for name, host, guest in (
        ("Mine", ann, bob),
        ("Later", bob, ann),
        ("Open", bob, None),
        ("Theirs", bob, cyd),
    ):
        host.channel = beach.guild.create_text_channel(name)
        await host.slash("play", name=name)
        if guest:
            guest.channel = host.channel
            await guest.press("Join")
            await host.press("Start")
        await beach.wait(60)
    reply = await ann.slash("tables")
    assert listed(reply) == ["Mine", "Later", "Open", "Theirs"]
    assert reply.text.index("Waiting for you") < reply.text.index("Mine") < reply.text.index("Your other")
    monkeypatch.setattr(directory, "_A_PAGE", 3)
    await ann.slash("tables")
    assert listed(await ann.press("Next")) == ["Theirs"]


async def test_tables_never_names_a_channel_that_the_member_cannot_see(beach):
    ann, bob = beach.people("Ann", "Bob")
    guild, backend = beach.guild, beach.env.backend
    hidden = {guild.default_role: PermissionOverwrite(view_channel=False)}
    hidden |= {each: PermissionOverwrite(view_channel=True) for each in (bob.member, beach.env.bot.user)}
    staff = guild.create_text_channel("staff", overwrites=hidden)
    private = backend.create_thread(beach.channel.id, "private", bob.id, type=12)
    for user_id in (bob.id, backend.bot_user.id):
        backend.add_thread_member(private.id, user_id)
    await beach.env.settle()
    places = [("Private", beach.channel.threads[0], False), ("Public", beach.channel, True)]
    for name, bob.channel, thread in [*places, ("Staff", staff, False), ("Staff thread", staff, True)]:
        await bob.slash("play", name=name, thread=thread)
    for _ in ("cached", "archived"):
        reply = await ann.slash("tables")
        assert listed(reply) == ["Public"]
        assert re.findall(r"<#(\d+)>", reply.text) == [str(beach.channel.threads[1].id)]
        assert sorted(listed(await bob.slash("tables"))) == ["Private", "Public", "Staff", "Staff thread"]
        beach.env.bot.get_guild(guild.id)._threads.clear()
