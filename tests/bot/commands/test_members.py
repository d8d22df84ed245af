"""DMs and pings."""

from tests.bot.pebbles import END


async def by_dm(person):
    await person.slash("settings")
    await person.choose("Where you play", "By DM")


async def test_a_hand_by_dm_is_playable_there_and_names_its_table(beach):
    ann, bob = beach.people("Ann", "Bob")
    await by_dm(bob)
    await beach.start(ann, bob)
    assert "Pebble 1/0/" in bob.sees(bob.dm)[-1].words
    await beach.answer(END)
    await beach.restart()
    bob.channel = bob.dm
    panel = bob.sees()[-1]
    assert f"Pebbles in <#{beach.channel.id}>" in panel.text
    assert f"https://discord.com/channels/{beach.guild.id}/{beach.channel.id}" in panel.text
    await bob.pick("Pebble", on=panel)
    await bob.press("End turn", on=panel)
    assert (await beach.match()).state.scores == [0, 1]
    assert await beach.asked() is ann
    assert ann.sees(ann.dm) == []


async def test_somebody_at_two_tables_never_confuses_them(beach):
    ann, bob = beach.people("Ann", "Bob")
    await by_dm(ann)
    await beach.start(ann, bob)
    other = ann.channel = bob.channel = beach.guild.create_text_channel("other")
    await beach.start(ann, bob)
    ann.channel = ann.dm
    _, first, _, second = ann.sees()
    assert (f"<#{other.id}>" in first.text, f"<#{other.id}>" in second.text) == (False, True)
    await ann.press("End turn", on=first)
    assert ((await beach.match()).turn, (await beach.match(other)).turn) == (1, 0)
    tables = await ann.slash("hand")
    assert tables.options == [
        "Table 2: Pebbles in #other, Ponyville",
        "Table 1: Pebbles in #games, Ponyville",
    ]
    assert f"<#{other.id}>" in (await ann.choose("Which table", "Table 2")).text


async def test_closed_dms_fall_back_to_the_channel_and_say_so_once(beach):
    ann, bob = beach.people("Ann", "Bob")
    await by_dm(ann)
    beach.env.inject_error("POST", f"/channels/{ann.dm.id}/messages", status=403, code=50007, times=None)
    await beach.start(ann, bob)
    for _ in range(4):
        await beach.answer(END)
    assert sum("DMs are closed" in message.text for message in beach.messages()) == 1
    assert beach.pinged() == [ann.id]


async def test_pings_can_be_turned_off(beach):
    ann, bob = beach.people("Ann", "Bob")
    await bob.slash("settings")
    await bob.choose("When it is", "No pings")
    await beach.start(ann, bob)
    await beach.answer(END)
    assert beach.pinged() == []
    await beach.wait(13 * 3600)
    assert not any(bob.id in message.pinged for message in beach.messages())
