"""/inspect as a reference: what players type, and what they should get first."""

import asyncio
import time
from types import SimpleNamespace

from discord import PermissionOverwrite

from bot.commands.reference import inspection
from bot.games.kit.index import stems
from bot.games.registry import load_kit
from bot.store.guilds import GuildPack
from bot.store.places import Place
from engine.shipfic.cards.library import CORE, official_packs
from tests.bot.commands.test_packs import BAKERY
from tests.bot.tables.rig import managed

FIRST = {
    "cheerilee": "Cheerilee · Core",
    "cherilee": "Cheerilee · Core",
    "cher": "Cheerilee · Core",
    "cheri": "Cheerilee · Core",
    "cady": "Princess Cadance",
    "cherry": "Cherry · BP03",
    "candy": "Tasting Candy",
    "megatorn": "Lord Megatron",
    "cheril": "Cheerilee · Core",
    "DERPY hoov": "Derpy Hooves",
    "big mac": "Big Macintosh · Core",
    "bonbon": "Bon Bon",
    "dr whooves": "Doctor Whooves",
    "flim and flam": "Flim & Flam",
    "chrysalis queen": "Queen Chrysalis · Core",
    "cadence": "Princess Cadance",
    "vinyl": "Vinyl Scratch",
    "nightmare moon": "Nightmare Moon · Core",
    "applejack": "Cider Season Applejack",
    "apple jack": "Cider Season Applejack",
    "aj": "Cider Season Applejack",
    "pinky pie": "Pinkamena",
    "luna": "Princess Luna · Core",
    "rainbowdash": "Tsundere Rainbow Dash",
    "its not exactly cheating": "It's Not EXACTLY Cheating",
    "rule 63": "Rule 63",
    "slap slap": "Slap-Slap Kiss",
    "what did i do last night": "What Did I Do Last Night",
    "shipwrecker": "Shipwrecker · Core",
    "Mane 6": "Fanfic Author Twilight",
    "mane six": "Fanfic Author Twilight",
    "Dystopian": "Super Spy Twilight",
    "gender change": "Can I Tell You a Secret?",
    "pegasi": "Tsundere Rainbow Dash",
    "zebra": "Zecora",
    "villain alicorn": "Nightmare Moon · Core",
    "male dragon": "Road Warrior Spike",
    "swap fluttershy": "Moe Fluttershy",
    "fluttershy goal": "The Quiet Game",
    "extra credit goal": "Family Appreciation Day",
    "discard a goal": "Black Widow Rarity",
    "swap": "Swap · Rules",
    "chain": "Chain · Rules",
    "chains": "Chain · Rules",
    "what is a chain?": "Chain · Rules",
    "how does love poison work": "Love Poison · Rules",
    "break up": "Breaking a Ship · Rules",
    "hand limit": "Hand size · Rules",
    "private goals": "Private Goals · Rules",
    "inspo": "Inspo · Rules",
    "cloud limit": "Cloud · Rules",
    "winona": "Winona · SD01",
    "duel applejack": "Applejack · SD01",
    "SD01A-C01": "Twilight Sparkle · SD01A-C01",
    "grimlock": "Grimlock",
    "core/zecora": "Zecora",
}


async def first(person, typed):
    return next(iter(await person.suggest(typed)), "")


async def test_each_lookup_has_the_right_first_result(server):
    ann = server.person("Ann")
    got = {typed: await first(ann, typed) for typed in FIRST}
    assert {typed: label for typed, label in got.items() if not label.startswith(FIRST[typed])} == {}
    for kit in server.tables.kits.values():
        titles = {tuple(stems(card.title)) for pack in kit.cards.packs() for card in pack.cards}
        asked = {tuple(stems(str(name))) for term in kit.cards.terms for name in (term.title, *term.also)}
        assert not titles & asked, "a term would hide a card"


async def test_the_table_comes_first_then_the_channels_game(server):
    ann, bob = server.person("Ann", manage_channels=True), server.person("Bob")
    await server.start(ann, bob)
    state = (await server.match()).state
    ponies = [card for card in official_packs()[CORE].cards if card.type == "pony"]
    for name in {name for card in ponies for name in card.look.names}:
        assert (await first(ann, name)).endswith("Core 1.1.5"), name
    for card in (state.cards[each] for each in state.players[0].hand):
        if card.type == "pony":
            versions = [state.cards[each] for each in (*state.players[0].hand, *state.ponies.values())]
            titles = {each.title for each in versions if card.look.names[0] in each.look.names}
            assert (await first(ann, card.look.names[0])).split(" · ")[0] in titles
    offered = list(await ann.suggest("applejack"))
    about, elsewhere = (
        next(n for n, each in enumerate(offered) if word in each) for word in ("Rodeo", "SD01")
    )
    assert about < elsewhere
    assert (await first(ann, "cher")).startswith("Cheerilee")
    assert "Cadance" in await first(ann, "cady")
    angel = await first(ann, "angel")  # Shipfic has no such card.
    assert (angel.startswith("Angel ·"), angel.endswith("· The Duel")) == (True, True)

    ann.channel = server.guild.create_text_channel("duels")
    await ann.slash("setup")
    await ann.choose("Default game", str(server.tables.kits["duel"].title))
    assert str(server.tables.kits["duel"].title) in (await ann.press("Packs")).text
    assert (await first(ann, "applejack")).startswith("Applejack · SD01")
    assert "10 cards" in (await ann.slash("inspect", card="hand limit")).text
    assert str(server.tables.kits["duel"].title) in (await ann.slash("rules")).text


async def test_a_trait_is_a_list_with_text_and_a_term_leads_to_its_cards(server):
    ann = server.person("Ann")
    listing = await ann.slash("inspect", card="Gender change")
    assert "**Rule 63** " in listing.text
    assert "opposite gender" in listing.text
    page = listing.options
    assert not set((await ann.press("Next (1/2)")).options) & set(page)
    await ann.press("Previous")
    assert (await ann.choose("Open one", "Rule 63")).text.startswith("### Rule 63")
    label, value = next(iter((await ann.suggest("swap")).items()))
    for typed in (label, value, "swap"):
        term = await ann.slash("inspect", card=typed)
        assert (term.text.startswith("### Swap"), "Moe Fluttershy" in term.options) == (True, True)
    assert "Private Eye Twilight" in (await ann.press(term.buttons[0])).text


async def test_showing_a_card_to_the_channel_gives_away_no_hand(server):
    ann, bob = server.people("Ann", "Bob")
    await server.start(ann, bob)
    card = (await server.match()).state.players[0].hand[0]
    assert "In your hand" in (await ann.slash("inspect", card=card)).text
    await ann.press("Show to channel")
    shown = server.messages()[-1]
    assert (len(shown.pictures), shown.pinged, shown.buttons) == (1, [], [])
    assert (f"Shown by <@{ann.id}>" in shown.text, "In your hand" in shown.text) == (True, False)
    await bob.slash("inspect", card="chain")
    await bob.press("Show to channel")
    assert "It may branch" in server.messages()[-1].text

    muted = {bob.member: PermissionOverwrite(send_messages=False)}
    bob.channel = server.guild.create_text_channel("quiet", overwrites=muted)
    await bob.slash("inspect", card="chain")
    assert "Send Messages" in (await bob.press("Show to channel")).text
    assert server.messages(bob.channel) == []


async def test_cards_are_left_out_by_keyword_and_put_back_when_their_pack_is_not_allowed(server):
    mod = server.person("Mod", manage_channels=True)
    await mod.slash("play")
    await mod.slash("packs")
    await mod.choose("Allowed", "Core")
    await mod.press("Leave out cards")
    await mod.press("Search")
    found = mod._reply(await mod.member.submit_modal(mod.result, {"text": "Changeling"}))
    assert "disguise this as" in found.text
    await mod.press(next(label for label in found.buttons if label.startswith("Leave out all 4")))
    await mod.press("Leave out 4 cards")
    assert "Core 1.1.5 · 4 cards left out" in server.board().text
    await mod.choose("Left out", "Queen Chrysalis", "Changeling (Unicorn)")
    assert "2 cards left out" in server.board().text

    await mod.press("Back")
    await mod.choose("Allowed", "Extra Credit")
    assert "left out" not in server.board().text
    guilds, where = server.tables.store.guilds, (server.guild.id, server.channel.id, "shipfic")
    packs = await guilds.packs(*where)
    await guilds.set_packs(*where, packs.model_copy(update={"without": [*packs.without, "gone/old-card"]}))
    out = await mod.press("Put cards back")
    assert out.options == ["Changeling (Unicorn)", "Queen Chrysalis", "old-card"]
    await mod.choose("Left out", "Queen Chrysalis")
    assert (await guilds.packs(*where)).without == ["core/queen-chrysalis"]
    assert "have changed" in (await mod.forge("sift:shipfic::0:stale", ["x"])).text
    for custom_id in ("sift:shipfic:pony:0:all", "ask-cards:shipfic"):
        assert "Manage Channels" in (await server.person("Ann").forge(custom_id)).text


async def test_leaving_out_many_cards_asks_first_and_the_lobby_names_the_way_back(server):
    mod = server.person("Mod", manage_channels=True)
    await mod.slash("play")
    await mod.press("Add computer")
    await mod.slash("packs")
    await mod.choose("Allowed", "Core")
    await mod.forge("sift:shipfic:ship")
    question = await mod.forge("sift:shipfic:ship:0:kind")
    assert question.text.startswith("### Leave out 55 cards?")
    assert " and 49 more\n" in question.text
    await mod.press("Back")
    assert "left out" not in server.board().text
    await mod.forge("sift:shipfic:ship:0:kind")
    await mod.press("Leave out 55 cards")
    cause = "This table needs 6 Ship cards, and has 0, with 55 left out. Put some back."
    assert f"{cause} A member with Manage Channels can do that in /packs." in server.board().text
    assert cause in (await mod.press("Start")).text

    await mod.slash("packs")
    await mod.press("Put cards back")
    await mod.press("Put back all 55")
    assert "55 cards left out" in server.board().text
    assert "0 left out" in (await mod.press("Put back 55 cards")).text
    assert "left out" not in server.board().text


async def test_agreeing_to_leave_out_cards_that_have_since_changed_does_nothing(server):
    mod, other = (server.person(name, manage_channels=True) for name in ("Mod", "Other"))
    await mod.slash("packs")
    await mod.choose("Allowed", "Core")
    await mod.forge("sift:shipfic:changeling:0:kind")
    await other.slash("packs")
    await other.choose("Allowed", "Core", "No Holds Barred")
    assert "have changed" in (await mod.press("Leave out 4 cards")).text
    assert "Left out" not in (await mod.slash("packs")).text


async def test_suggestions_do_not_wait_for_an_upload_that_is_still_being_listed(tmp_path, monkeypatch):
    """With no simcord, whose clock stands still while a worker is busy."""
    monkeypatch.setattr(inspection, "_PATIENCE", 0.01)
    kit, listed = load_kit("shipfic", tmp_path), asyncio.Event()

    async def think(job, *arguments):
        await listed.wait()
        return job(*arguments)

    async with managed(tmp_path, kit, time.time) as tables:
        monkeypatch.setattr(tables.workers, "think", think)
        upload = kit.uploads.read("Bakery.pon", BAKERY)
        pack = GuildPack(0, "shipfic", upload.id, upload.title, 36)
        offered = await tables.store.guilds.offer(1, 1, 0, pack, "", upload.stored)
        await tables.store.guilds.confirm(1, pack._replace(id=offered))
        ctx = SimpleNamespace(tables=tables, place=Place("server", 1, 2), user_id=1)
        assert (await inspection.suggest(ctx, "zecora"))[0].name.startswith("Zecora")
        listed.set()
        await asyncio.wait(tables.tasks)
        assert (await inspection.suggest(ctx, "mystery guest"))[0].name.startswith("Mystery Guest")
