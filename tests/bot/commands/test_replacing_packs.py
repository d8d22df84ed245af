"""No pack takes another's place unasked."""

from tests.bot.commands.test_packs import BAKERY

OTHER = BAKERY.replace(b"Mystery Guest", b"Odd Visitor")


async def test_a_stale_add_or_replace_asks_again(server):
    ann, bob, cat = (server.person(name, manage_guild=True) for name in ("Ann", "Bob", "Cat"))

    async def held():
        return [pack.id for pack in await server.tables.store.guilds.uploads(server.guild.id, "shipfic")]

    await ann.slash("packs", upload=("Bakery.pon", OTHER))
    for rival, button in ((bob, "Add pack"), (cat, "Replace pack")):
        await rival.slash("packs", upload=("Bakery.pon", BAKERY))
        await rival.press(button)
        theirs = await held()
        assert "Nothing was added" in (await ann.press(button)).text
        assert await held() == theirs
    assert "is ready" in (await ann.press("Replace pack")).text
    assert await held() != theirs


async def test_a_second_offer_asks_before_it_withdraws_the_first(server):
    ann = server.person("Ann")

    async def offered():
        return [each.pack.title for each in await server.tables.store.guilds.proposed(server.guild.id)]

    for name in ("Bakery", "Visitors"):
        await ann.slash("packs", upload=(f"{name}.pon", OTHER))
        reply = await ann.press("Offer to the admins")
    assert ("Withdraw **Bakery**" in reply.text, await offered()) == (True, ["Bakery"])
    await ann.press("Yes, offer this one")
    assert await offered() == ["Visitors"]
