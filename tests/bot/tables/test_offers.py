"""Drafts, offers and a guild's room for pictures."""

import pytest

from bot.games.shipfic.kit import ShipficKit
from bot.packs import uploads
from bot.packs.uploads import Offers
from bot.tables.clocks.pace import DAY
from bot.tables.people.erasing import erase_member
from engine.core.errors import Refusal
from tests.bot.games.shipfic.zips import GREEN, quay
from tests.bot.tables.rig import Time, managed

GUILD, ANN, BOB, ADMIN = 1, 2, 3, 4


@pytest.fixture
async def tables(tmp_path, monkeypatch):
    async with managed(tmp_path, ShipficKit(tmp_path), Time()) as tables:

        async def here(job, *args):
            return job(*args)

        monkeypatch.setattr(tables.workers, "think", here)
        yield tables


def offers(tables, user_id, guild_id=GUILD):
    return Offers(tables.catalogue, guild_id, user_id, admin=user_id == ADMIN)


async def draft(tables, user_id, name="", data=None):
    return await offers(tables, user_id).make(tables.kit("shipfic"), "Quay.zip", data or quay(), name, str)


async def waiting(tables):
    return [each.pack.title for each in await tables.store.guilds.proposed(GUILD)]


async def test_a_draft_is_private_until_it_is_offered_and_only_an_admin_adds_it(tables):
    first, ann, admin = await draft(tables, ANN, "Ann's Quay"), offers(tables, ANN), offers(tables, ADMIN)
    with pytest.raises(Refusal, match="no longer waiting"):
        await admin.find(first)
    await ann.propose(first)
    await ann.propose(first)
    for other in (offers(tables, BOB), offers(tables, ADMIN, guild_id=9)):
        with pytest.raises(Refusal, match="no longer waiting"):
            await other.find(first)
    with pytest.raises(Refusal, match="Manage Server"):
        await ann.confirm(first)
    second = await draft(tables, ANN, "Second Try")
    assert await waiting(tables) == ["Ann's Quay"]
    await ann.propose(second)
    own = await draft(tables, ADMIN)
    assert await waiting(tables) == ["Second Try"]
    assert (await admin.confirm(second)).pack_id == "fan-second-try"
    assert (await waiting(tables), (await admin.find(own)).owner) == ([], ADMIN)


async def test_an_offer_outlasts_a_draft_and_goes_with_its_member(tables):
    await offers(tables, ANN).propose(await draft(tables, ANN))
    await draft(tables, BOB)
    now = tables.clock.now()
    await tables.store.guilds.drop_offers(before=now + 1, proposed_before=now - DAY)
    assert (await waiting(tables), await tables.store.guilds.offers(GUILD, BOB)) == (["Quay"], [])
    await erase_member(tables, ANN)
    assert await waiting(tables) == []


async def test_drafts_are_rationed_for_a_member_and_for_their_server(tables):
    kit = tables.kit("shipfic")
    for member in range(10, 14):
        for _ in range(3):
            offers(tables, member).admit(kit, "a.ZIP", 2**21)
    for member, cause in ((10, "drafts too quickly"), (14, "in this server too quickly")):
        with pytest.raises(Refusal, match=cause):
            offers(tables, member).admit(kit, "a.pon", 1)
    with pytest.raises(Refusal, match="at most 50 MB"):
        offers(tables, ADMIN).admit(kit, "a.zip", 51 * 2**20)
    offers(tables, ADMIN).admit(kit, "a.pon", 1)


async def test_a_server_s_pictures_have_a_limit_which_a_replacement_is_within(tables, monkeypatch):
    admin, late = offers(tables, ADMIN), await draft(tables, ANN, "Late")
    await offers(tables, ANN).propose(late)
    size = (await admin.confirm(await draft(tables, ADMIN))).picture_bytes
    monkeypatch.setattr(uploads, "MOST_PICTURE_BYTES", size + 50)
    for refused in (admin.confirm(late), draft(tables, ADMIN, "Other")):
        with pytest.raises(Refusal, match="do not fit"):
            await refused
    replacement = await admin.find(await draft(tables, ADMIN, data=quay(GREEN)))
    assert await admin.renamed(replacement) == []
    with pytest.raises(Refusal, match="waiting in drafts"):
        await draft(tables, BOB)
    await admin.confirm(replacement.pack.id)
