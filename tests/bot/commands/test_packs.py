"""/packs, uploads, and the host's choices in a Shipfic lobby."""

import pytest

from bot.packs import uploads
from bot.packs.catalogue import NO_PACKS

GOAL = "Goal`g.png`Goal!1`Rising Dough {}``Win this Goal when:\\nAny 2 Bakers are shipped together.`"
BAKERY = "\n".join(
    [
        "TSSSF_CardGen",
        *map("Pony`p.png`Female!Unicorn`Baker {}`Baker``".format, "ABCDEFGHIJKLMNOP"),
        *map("Ship`s.png`Ship`Shared Oven {}```".format, "ABCDEFGHIJKLMNOP"),
        *map(GOAL.format, "ABC"),
        "Pony`x.png`Male!Pegasus`Mystery Guest``Juggle seven teacups.`",
    ]
).encode()


@pytest.fixture
def admin(server):
    return server.person("Admin", manage_channels=True, manage_guild=True)


async def add_pack(admin, data=BAKERY, name="Bakery.pon"):
    report = await admin.slash("packs", upload=(name, data))
    return await admin.press(report.buttons[-2])


async def test_a_new_channel_allows_the_official_packs_and_anybody_may_look(server):
    ann = server.person("Ann")
    panel = await ann.slash("packs")
    assert "Power Gaming (draft)" in panel.text
    assert "**A new table starts with:** Core 1.1.5\n" in panel.text
    assert "Panels of Ponies cannot be played. The" in panel.text
    assert (panel.options, panel.buttons) == ([], ["The Duel packs"])
    for custom_id in ("packs:shipfic:0:x:0", "without:shipfic", "leave-out:shipfic:x:0"):
        assert "Manage Channels" in (await ann.forge(custom_id)).text
    for custom_id in ("uploads:shipfic:1", "confirm:1", "proposed:shipfic"):
        assert "Manage Server" in (await ann.forge(custom_id)).text


async def test_a_channel_chooses_its_packs_and_cards_and_its_threads_inherit_them(server, admin):
    ann, bob = server.people("Ann", "Bob")
    await admin.slash("packs")
    await admin.choose("Allowed", "Core", "Extra Credit", "The Mean Six")
    await admin.choose("A new table", "Core", "Extra Credit")
    await admin.press("Leave out cards")
    await admin.choose("Choose a pack", "Core")
    await admin.choose("", "Cheerilee")
    await admin.choose("", "Zecora")
    assert "**Left out:** Cheerilee, Zecora" in (await admin.press("Back")).text
    await server.restart()
    await ann.slash("play", thread=True)
    thread = ann.channel = bob.channel = server.channel.threads[0]
    await bob.press("Join")
    assert "Core 1.1.5, Extra Credit" in server.board(thread).text
    options = await ann.press("Options")
    assert ("The Mean Six" in options.options, "Hearthswarming" in options.options) == (True, False)
    await ann.press("Start")
    cards = (await server.match(thread)).state.cards
    assert len(cards) == 162 + 53 - 2
    assert "core/cheerilee" not in cards
    ann.channel = server.guild.create_text_channel("other")
    assert "Hearthswarming" in (await ann.slash("packs")).text


async def test_the_host_picks_packs_start_and_variants_and_is_warned_and_refused_clearly(server):
    ann, bob = server.people("Ann", "Bob")
    await ann.slash("play")
    await bob.press("Join")
    await ann.press("Options")
    await ann.choose("Packs", "Extra Credit", "Multiplicity")
    assert "⚠️" in server.board().text
    await ann.choose("Packs", "Core", "2015 Con")
    await ann.choose("Start", "Fanfic Author Discord")
    await ann.choose("Variants", "Shipfic Bridge")
    assert "4, 6 or 8" in (await ann.press("Start")).text
    await ann.choose("Variants", "Private Goals")
    await ann.press("Start")
    state = (await server.match()).state
    assert state.cards[state.ponies[0, 0]].title == "Fanfic Author Discord"
    private = [state.cards[slot.card].title for slot in state.goals if slot.owner == 0 and slot.card]
    theirs, public = (await bob.slash("hand")).words, "\n".join(each.words for each in server.messages())
    assert private
    assert not [title for title in private if title in theirs + public]


async def test_an_invented_pack_is_uploaded_selected_and_one_of_its_goals_is_won(server, admin):
    bob = server.person("Bob")
    report = await admin.slash("packs", upload=("Bakery.pon", BAKERY))
    assert "Mystery Guest" in report.text
    assert "Bakery" not in (await bob.slash("packs")).text
    await server.restart()
    assert "ready" in (await admin.press("Add pack", on=report)).text
    await admin.slash("packs")
    await admin.choose("Allowed", "Bakery", "Multiplicity")
    await server.start(admin, bob, Packs=["Bakery", "Multiplicity"])

    await admin.slash("packs")
    await admin.press("Uploaded packs")
    await admin.choose("Remove a pack", "Bakery")
    await admin.press("Remove pack")
    await server.restart()
    assert "Rising Dough" in (await bob.slash("inspect", card="rising dough")).text
    match = await server.match()
    while not any(player.won for player in match.state.players):
        await server.answer(match.game.computers()["easy"](match, 0))
    assert "Rising Dough" in server.board().text


async def test_an_upload_belongs_to_its_guild_and_can_be_replaced(server, admin):
    await add_pack(admin)
    assert "teacups" in (await admin.slash("inspect", card="mystery guest")).text
    report = await admin.slash(
        "packs", upload=("Bakery.pon", BAKERY.replace(b"Mystery Guest", b"Odd Visitor"))
    )
    assert "has a pack of that name" in report.text
    await admin.press("Replace pack")
    assert [pack.title for pack in await server.tables.store.guilds.uploads(server.guild.id, "shipfic")] == [
        "Bakery"
    ]
    assert "Odd Visitor" in next(iter(await admin.suggest("odd visitor")))
    assert not any("Mystery Guest" in name for name in await admin.suggest("mystery guest"))

    server.guild = server.env.create_guild("Canterlot")
    server.channel = server.guild.create_text_channel("games")
    stranger = server.person("Stranger", manage_guild=True)
    assert not any("Odd Visitor" in name for name in await stranger.suggest("odd visitor"))
    await stranger.forge("uploads:shipfic:2")
    assert "Odd Visitor" in next(iter(await admin.suggest("odd visitor")))


async def test_uploads_are_refused_clearly(server, admin, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_PACKS", 1)

    async def reply(person, data, name="pack.pon"):
        return (await person.slash("packs", upload=(name, data))).text

    assert "at most 1 MB" in await reply(admin, b"x" * (2**20 + 1))
    assert (await admin.slash("packs", upload=("cat.png", b"\x89PNG\0\0"))).buttons == []
    await reply(admin, BAKERY)
    await admin.press("Cancel")
    await add_pack(admin)
    assert "already has 1 pack." in await reply(admin, BAKERY, "second.pon")
    assert "too quickly" in [await reply(admin, b"") for _ in range(3)][-1]


async def test_removing_a_channels_only_pack_warns_first_and_allows_no_other(server, admin):
    await add_pack(admin)
    await admin.choose("Allowed", "Bakery")
    await admin.press("Uploaded packs")
    assert f"only pack allowed in <#{server.channel.id}>" in (await admin.choose("Remove", "Bakery")).text
    await admin.slash("play")
    await admin.press("Add computer")
    await admin.forge("uploads:shipfic:1")
    assert (str(NO_PACKS) in server.board().text, "Core" in server.board().text) == (True, False)
    assert str(NO_PACKS) in (await admin.press("Options")).text
    assert str(NO_PACKS) in (await admin.press("Start")).text
    assert str(NO_PACKS) in (await server.person("Ann").slash("packs")).text
    await admin.slash("packs")
    await admin.press("Leave out cards")
    await admin.press("Back")
    await admin.choose("Allowed", "Core")
    assert "**Packs:** Core 1.1.5\n" in server.board().text


async def test_removing_one_of_a_channels_packs_needs_no_warning(admin):
    await add_pack(admin)
    await admin.press("Uploaded packs")
    assert "only pack" not in (await admin.choose("Remove", "Bakery")).text


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Core 1.1.5", "Core 1.1.5"),
        ("\u0421\u043ere 1.1.5", "\u0421\u043ere 1.1.5"),
        ("Core 1.1.5" + "\u3164" * 30, "Core 1.1.5"),
        ("Co\u034fre\u202e", "Core"),
        ("\u2800\u3164", "Cards"),
    ],
)
async def test_an_upload_cannot_pass_for_one_of_the_bots_own_packs(server, admin, name, shown):
    await add_pack(admin, name=f"{name}.pon")
    (stored,) = await server.tables.store.guilds.uploads(server.guild.id, "shipfic")
    assert stored.title == shown
    await admin.choose("A new table", f"{shown} (up")
    await admin.slash("play")
    assert f"**Packs:** {shown} (uploaded)\n" in server.board().text
    assert f"Mystery Guest · {shown} (uploaded)" in await admin.suggest("mystery guest")
