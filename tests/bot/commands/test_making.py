"""`/card`, from a form to a table and an erasure."""

import os
import re
import sqlite3
from contextlib import closing

import pytest
from simcord.results import ResponseMessage
from typer.testing import CliRunner

from bot.cli.app import app
from bot.games.kit.making import Design
from bot.games.shipfic.packs.forms import KINDS
from bot.games.shipfic.packs.proofs import entries
from bot.packs import making
from bot.store.backup import back_up, restore
from bot.store.uploads import cards_in_use
from tests.bot.chat import chatting
from tests.bot.commands.test_erasing import erase
from tests.bot.commands.test_no_trace import NAME, TITLE, traces
from tests.bot.driver import flatten
from tests.bot.elsewhere import altering, group_dm, server_without_the_bot
from tests.bot.games.shipfic.test_photos import photo
from tests.bot.games.shipfic.zips import GREEN, RED, png, shows

FILE = 13
OURS = "Cards by Ann"


def prefilled(person):
    """What the form that they have just opened holds."""
    inputs = [row["component"] for row in person.result.modal["components"]]
    picked = {
        each["custom_id"]: [o["value"] for o in each.get("options", ()) if o["default"]] for each in inputs
    }
    values = {each["custom_id"]: each.get("value") or picked[each["custom_id"]] for each in inputs}
    return {key: value for key, value in values.items() if value}


async def fill(person, button, **typed):
    await person.press(button)
    lists = {key: [typed[key]] for key in typed.keys() & {"gender", "race", "power", "points"}}
    return person._reply(await person._actor.submit_modal(person.result, prefilled(person) | typed | lists))


async def pony(person, title="Sea Biscuit", **typed):
    await person.slash("card")
    return await fill(person, "New Pony", title=title, gender="female", race="pegasus", **typed)


async def reopen(person, title="Sea Biscuit"):
    await person.slash("card")
    return await person.choose("Open a card", title)


async def accepted(person, admin, button="Add pack"):
    await person.slash("card")
    await person.press("Offer to this server")
    await person.press("Offer to the admins")
    await admin.press("Look at the offer")
    return await admin.press(button)


async def dealt(server, channel=None):
    cards = (await server.match(channel)).view(None).cards
    return {cards[each].title: cards[each] for each in cards if each.startswith("made--")}


@pytest.fixture
def admin(server):
    return server.person("Admin", manage_channels=True, manage_guild=True)


async def test_a_card_is_made_with_a_photo_mended_accepted_played_and_erased(server, admin):
    ann = server.person(NAME)
    card = await pony(ann, TITLE, picture=("IMG_1.HEIC", photo("HEIC")), power="swap")
    assert card.private
    assert "Enforced:** You may swap" in card.text
    assert shows(card.pictures[0], RED)
    card = await fill(ann, "Write its text", rules="Draw a card. You may drwa 2 cards.", keywords="Sailor")
    assert "Played by hand" in card.text
    assert "drwa" in card.text
    assert "You may draw 2 cards" in (await ann.press("Use that wording")).text
    assert "Enforced:** Draw" in card.text
    await ann.press("Show")
    assert shows(server.messages()[-1].pictures[0], RED)

    goal = {"points": "1", "rules": "You play 4 Ship cards in one turn."}
    for kind in ["pony"] * 7 + ["ship"] * 6 + ["goal"] * 3:  # Two hands hold every Pony, so hers is dealt.
        extra = Design(
            kind=kind, values={"title": "Extra"} | (goal if kind == "goal" else {})
        ).model_dump_json()
        await server.tables.store.made.add(ann.id, "shipfic", extra, making.MOST_CARDS)
    await ann.press("Offer to this server")
    assert "left the admins a note" in (await ann.press("Offer to the admins")).text
    note = server.ping()
    assert note.pinged == [server.env.bot.get_guild(server.guild.id).owner_id]
    assert (note.text.count("<@&"), note.stored.mention_everyone) == (1, False)
    assert "Manage Server" in (await ann.press("Look at the offer")).text
    assert shows((await admin.press("Look at the offer")).pictures[0], RED)
    await admin.press("Add pack")
    for path in server.data_dir.rglob("*.jpg"):
        os.utime(path, (0, 0))
    server.tables.kit("shipfic").uploads.tidy(cards_in_use(server.data_dir))
    await server.restart()

    await server.start(admin, ann, Packs=f"Cards by {NAME}")
    made = (await dealt(server))[TITLE]
    while not (play := next((each for each in _answers(await server.match()) if _has(each, made.id)), None)):
        await server.finish_turn()
    player = await server.asked()
    await player.answer(play)
    view = (await server.match()).view((await server.match()).prompt.seat)
    assert made.id in [each.card for each in view.ponies.values()]
    assert shows((await admin.slash("inspect", card=TITLE)).pictures[0], RED)

    back_up(server.data_dir, server.data_dir / "backup.db")
    await erase(ann)
    assert not list(server.data_dir.rglob("*.jpg"))
    with closing(sqlite3.connect(server.data_dir / "backup.db")) as backup:
        assert not backup.execute("SELECT * FROM backup_pictures").fetchall()
    assert set().union(*traces(server, ann).values()) <= {TITLE.encode()}, "a dealt game keeps only its words"
    assert not any(shows(picture, RED) for each in server.messages() for picture in each.pictures)
    assert "Make a card" in (await ann.slash("card")).text


def _answers(match):
    return match.prompt.answers() if match.prompt else pytest.fail("The game ended first")


def _has(answer, card_id):
    return any(re.search(rf"{card_id}\b", step) for step in answer)


async def test_cards_that_no_game_holds_leave_no_trace_in_a_lobby_a_backup_or_a_restore(
    server, admin, tmp_path_factory
):
    ann = server.person(NAME)
    await pony(ann, TITLE, picture=("a.png", png(GREEN)))
    await fill(ann, "Edit", picture=("b.png", png(RED)))
    await ann.press("Show")
    await accepted(ann, admin)
    await admin.slash("play")
    await admin.press("Options")
    await admin.choose("Packs", "Core", f"Cards by {NAME}")
    back_up(server.data_dir, backup := server.data_dir / "backup.db")
    restore(elsewhere := tmp_path_factory.mktemp("restored"), backup)
    assert any(TITLE in each for each in cards_in_use(elsewhere))
    elsewhere.rename(server.data_dir / "replaced-earlier")
    assert len(list(server.data_dir.rglob("*.jpg"))) == 4
    assert NAME in server.board().text

    await erase(ann)
    assert traces(server, ann) == {}
    assert not list(server.data_dir.rglob("*.jpg"))


async def test_editing_keeps_all_that_was_typed(server):
    ann = server.person("Ann")
    assert "Write its text" in (await pony(ann, power="own")).buttons
    typed = {"rules": "Plunder (Draw): You may drwa a card.", "keywords": "OC, Sailor", "flavour": "One\nTwo"}
    await fill(ann, "Write its text", **typed)
    await ann.press("Use that wording")
    await ann.press("Write its text")
    assert prefilled(ann) == typed | {"rules": "Plunder (Draw): You may draw a card."}
    assert "Played by hand" in (await ann.press("Back to my words")).text
    assert "You may swap" in (await fill(ann, "Edit", power="swap")).text
    await server.restart()
    ann.channel = ann.dm
    await reopen(ann)
    assert "You may swap" in (await fill(ann, "Write its text")).text
    await ann.press("Write its text")
    assert prefilled(ann) == typed


def test_every_choice_in_the_forms_is_enforced():
    designs = []
    for kind in KINDS:
        lists = [blank for blank in kind.forms[0].blanks if blank.options]
        usual = {"title": "Tide", "rules": "Luna is shipped with Spike." * (kind.id == "goal")}
        usual |= {blank.key: blank.options[0].id for blank in lists}
        changes = [{blank.key: option.id} for blank in lists for option in blank.options]
        blanks = (blank for form in kind.forms for blank in form.blanks)
        changes += [{"rules": b.example, "power": "own"} for b in blanks if b.key == "rules"]
        designs += [Design(kind=kind.id, values=usual | change) for change in changes]
    for design, entry in zip(designs, entries(dict(enumerate(designs))).values(), strict=True):
        assert not entry.card.unplayable, design
        if design.values.get("power") not in (None, "none", "own"):
            assert not entry.card.powerless, design
        if design.kind == "pony":
            assert len(entry.card.genders) == {"none": 0, "malefemale": 2}.get(design.values["gender"], 1)
            assert entry.card.races == (design.values["race"],) * (design.values["race"] != "none")


def test_the_first_stored_format_still_opens():
    stored = '{"format":1,"kind":"ship","values":{"title":" Fog "},"picture":"","own_words":{"rules":"x"}}'
    design = Design.model_validate_json(stored)
    assert (design.kind, design.title, design.own_words) == ("ship", "Fog", {"rules": "x"})


async def test_an_edit_must_be_accepted_again_and_a_deleted_card_leaves_the_server(server, admin):
    ann = server.person("Ann")
    await pony(ann, "Barnacle")
    await pony(ann, power="draw")
    await accepted(ann, admin)
    assert "This server has it" in (await reopen(ann)).text
    assert "must be accepted too" in (await fill(ann, "Edit", power="swap")).text
    assert "draw" in (await admin.slash("inspect", card="Sea Biscuit")).text
    await accepted(ann, admin, "Replace pack")
    assert "swap" in (await admin.slash("inspect", card="Sea Biscuit")).text
    for title, left in (("Sea Biscuit", ["Barnacle"]), ("Barnacle", [])):
        await reopen(ann, title)
        await ann.press("Delete")
        await ann.press("Yes, delete it")
        packs = await server.tables.catalogue.packs(server.tables.kit("shipfic"), server.guild.id)
        assert [card.title for pack in packs if pack.uploaded for card in pack.cards] == left


async def test_a_host_admits_cards_only_where_the_channel_allows_it(server, admin):
    ann, bob = server.people("Ann", "Bob")
    await bob.slash("play")
    await ann.press("Join")
    assert "Bring to this table" not in (await pony(ann, power="draw")).buttons
    assert (
        "only the server's admins"
        in (await ann.forge(f"cards-bring:shipfic:{(await server.table()).id}")).text
    )
    await admin.slash("setup")
    await admin.choose("Members' own cards", "Hosts admit them")
    await reopen(ann)
    await ann.press("Bring to this table")
    assert server.pinged() == [bob.id]
    assert "Only the host" in (await ann.press("Look at the cards")).text
    assert "Sea Biscuit" in (await bob.press("Look at the cards")).text
    await bob.press("Admit")
    assert OURS in server.board().text
    await reopen(ann)
    await fill(ann, "Edit", title="Hardtack")
    await ann.press("Bring to this table")
    await bob.press("Start")
    assert list(await dealt(server)) == ["Sea Biscuit"]
    assert await server.tables.store.guilds.known() == [server.guild.id]
    await ann.leave()
    await bob.press("Rematch")
    assert OURS in server.board().text


async def test_in_a_group_dm_the_host_decides(server):
    ann, bob = server.people("Ann", "Bob")
    with altering(server, group_dm):
        assert "open or join a table" in (await pony(ann, picture=("a.png", png()))).text
        await ann.press("Show")
        assert shows(server.messages()[-1].pictures[0], RED)
        await bob.slash("play")
        await ann.press("Join")
        await reopen(ann)
        await ann.press("Bring to this table")
        await bob.press("Look at the cards")
        await bob.press("Admit")
        await bob.press("Start")
    assert list(await dealt(server)) == ["Sea Biscuit"]


async def test_in_the_bots_dm_your_cards_need_nobodys_leave(server):
    ann = server.person("Ann")
    ann.channel = ann.dm
    await pony(ann)
    await ann.slash("play")
    await ann.slash("card")
    await ann.press("Bring to this table")
    await ann.press("Start")
    assert list(await dealt(server, ann.dm)) == ["Sea Biscuit"]
    assert OURS in (await ann.slash("inspect", card="Sea Biscuit")).text


async def test_an_export_is_read_back_by_pack_check(server, tmp_path_factory):
    ann = server.person("Ann")
    await pony(ann, picture=("a.png", png(size=(788, 1088))))
    await ann.slash("card")
    await fill(ann, "New Ship", title="Fog`bound", power="love poison")
    await ann.slash("card")
    goal = await fill(ann, "New Goal", title="Ahoy", rules="Sea Biscuit is shipped with Luna", points="3")
    assert "Enforced" in goal.text
    await ann.press("My cards")
    (file,) = (
        part for part in flatten((await ann.press("Export")).stored.components) if part["type"] == FILE
    )
    (path := tmp_path_factory.mktemp("export") / "cards.zip").write_bytes(
        server.env.backend.cdn.get(file["file"]["url"])
    )
    checked = CliRunner().invoke(app, ["pack", "check", str(path)]).output
    assert all(
        each in checked
        for each in (OURS, "3 of 3 cards can be", "1 of 3 cards have", "Fog`bound", "3 points")
    )


async def test_hostile_words_and_pictures_stay_harmless(server, admin, monkeypatch):
    ann, bob = server.people("Ann", "Bob")
    nasty = '@everyone [x](https://a.example) ⟦0⟧ `"},{"type":"pony \u202e'
    card = await pony(ann, nasty, picture=("../../a.png", b"MZ"))
    assert "The picture was not used" in card.text
    assert "20 MB" in (await fill(ann, "Edit", picture=("a.jpg", bytes(21 * 2**20)))).text
    assert "title reads as rules" in card.text
    await fill(ann, "Edit", title=nasty.replace("{", ""))
    assert "keywords must be" in (await fill(ann, "Write its text", keywords="{draw}")).text
    assert "None of your cards" in (await ann.forge("cards-offer:shipfic")).text
    await reopen(ann, "@everyone")
    assert "flavour reads as rules" in (await fill(ann, "Write its text", keywords="", flavour="{draw}")).text
    await fill(ann, "Write its text", rules=(nasty * 12)[:600], flavour=f"# <@{bob.id}> {nasty}")
    await ann.press("Show")
    shown = server.messages()[-1]
    await accepted(ann, admin)
    for message in (shown, card, ann.last, await bob.slash("inspect", card="everyone pony")):
        assert not message.pinged
        assert not any(each in message.text for each in ("@everyone", "](https://", f"<@{bob.id}>", "\u202e"))
    for verb in (
        "card:shipfic:1",
        "card-delete:shipfic:1:sure",
        "card-show:shipfic:1",
        "card-edit:shipfic:1:0",
    ):
        assert "has been deleted" in (await bob.forge(verb)).text
    assert not list(server.data_dir.rglob("*.jpg"))
    monkeypatch.setattr("bot.commands.making.cards.MOST_CARDS", 1)
    await ann.slash("card")
    assert (await ann.press("New Ship")).text == str(making.FULL)


async def test_a_small_picture_is_pointed_out_and_a_picture_can_be_removed(server):
    ann = server.person("Ann")
    assert "blurred" in (await pony(ann, picture=("small.jpg", photo(size=(416, 312))))).text
    card = await fill(ann, "Edit", picture=("large.jpg", photo(size=(800, 600))))
    assert ("blurred" in card.text, shows(card.pictures[0], RED)) == (False, True)
    await ann.press("Delete")
    assert not shows((await ann.press("Only its picture")).pictures[0], RED)
    assert "Only its picture" not in (await ann.press("Delete")).buttons


async def test_a_member_whose_replies_are_hidden_cannot_show_a_card_by_anothers_tap(server):
    ann, bob = server.people("Ann", "Bob")
    with chatting(server, ann, server_without_the_bot) as chat:
        await ann.slash("play")
        await bob.press("Join")
        chat.hidden_from.add(ann.id)
        await pony(ann)
        await ann._actor.click(ResponseMessage(server.env, ann.last.stored), label="Show")
        assert "keeps my replies private" in ann.sees()[-1].text
    assert not any("Made by" in each.text for each in server.messages())
