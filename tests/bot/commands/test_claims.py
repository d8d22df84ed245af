"""Nothing claims what did not happen, and what cannot be undone asks first."""

import pytest

from engine.duel.cards.decks import starters
from tests.bot.commands.test_packs import BAKERY


def deck_list(starter):
    return "\n".join(f"{count} {number}" for number, count in starters()[starter].cards.items())


@pytest.mark.parametrize("error", [{"status": 503}, {"status": 400, "code": 160006}, {"status": 400}])
async def test_play_and_board_say_when_the_post_failed(beach, error):
    ann, bob = beach.people("Ann", "Bob")
    with beach.failing("POST", "/channels/*/messages", **error):
        reply = (await ann.slash("play")).text
    assert ("could not post the table, because" in reply, "No table was opened" in reply) == (True, True)
    await beach.wait(600)
    assert beach.messages() == []
    await beach.start(ann, bob)
    with beach.failing("POST", "/channels/*/messages", **error):
        assert "could not post the table, because" in (await bob.slash("board")).text
    assert "foot of the channel" in (await bob.slash("board")).text


@pytest.fixture
async def hinted(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob, Allow="Hints")
    await ann.slash("hand")
    return ann


@pytest.mark.parametrize(("plays", "stays"), [("0", True), ("1", False), ("2", False), ("01", False)])
async def test_a_hint_stays_only_while_it_is_being_followed(beach, hinted, plays, stays):
    assert "Play Pebble 0/1/" in (await hinted.press("Hint")).text
    for number in plays:
        await beach.answer((f"Pebble 0/{number}/",))
    assert ("💡" in hinted.last.text) == stays


async def test_a_hint_goes_with_an_undo_and_keeps_a_half_made_selection(beach, hinted):
    await hinted.press("Drop")
    panel = await hinted.press("Hint")
    assert ("💡" in panel.text, "Drop which?" in panel.text, "Back" in panel.buttons) == (True, True, True)
    await hinted.press("Back")
    await beach.answer(("Pebble 0/0/",))
    assert "💡" not in (await hinted.press("Undo")).text


async def test_leaving_a_duel_asks_first(server):
    ann, bob = server.people("Ann", "Bob")
    await server.start(ann, bob, game="duel")
    assert "counts as your loss" in (await bob.slash("leave")).text
    await bob.press("My hand")
    assert (await server.match()).outcome is None


@pytest.mark.parametrize("game", ["duel", "shipfic"])
async def test_removing_the_last_rival_asks_first_and_wins_nothing(server, game):
    ann, bob = server.people("Ann", "Bob")
    await server.start(ann, bob, game=game)
    await ann.slash("table")
    await ann.choose("Remove", "Bob")
    assert "Nobody wins" in (await ann.press("Remove")).text
    assert (await server.table()).record.status == "playing"
    await ann.press("Yes, call it off")
    assert "Bob was removed from the table. The game is called off" in server.board().text
    assert not any("conceded" in each.text or "Ann wins" in each.text for each in server.messages())
    assert "No finished games" in (await ann.slash("stats")).text


async def test_a_duellist_who_is_no_longer_in_the_server_has_not_conceded(server):
    await server.start(*server.people("Ann", "Bob"), game="duel", Pace="Live, 3")
    server.guild.remove_member((await server.asked()).member)
    await server.wait(121)
    assert "no longer in this server. The game is called off" in server.board().text


async def test_a_rematch_keeps_each_players_deck_and_against_computers_is_dealt_at_once(server):
    ann, bob = server.people("Ann", "Bob")
    await ann.slash("play", game="duel")
    await bob.press("Join")
    await bob.press("My choices")
    await bob.paste("Paste a deck list", deck_list("rarity"), "Gems")
    await ann.press("Start")
    await ann.leave()
    await ann.press("Rematch")
    await bob.press("Join")
    assert "**Bob** · Gems" in server.board().text
    await bob.press("Leave")
    await ann.press("Add computer")
    await ann.press("Start")
    await ann.leave()
    await ann.press("Rematch")
    assert (await server.table()).record.status == "playing"


async def test_unnamed_deck_lists_do_not_replace_each_other(server):
    ann = server.person("Ann")
    await ann.slash("play", game="duel")
    await ann.press("My choices")
    for starter in ("rarity", "applejack", "rarity"):
        panel = await ann.paste("Paste a deck list", deck_list(starter))
    assert panel.options[:2] == ["My deck list", "My deck list 2"]
    assert (
        "Replaced My deck list 2"
        in (await ann.paste("Paste a deck list", deck_list("rarity"), "My deck list 2")).text
    )


async def test_a_second_cards_pon_can_stand_beside_the_first(server):
    admin = server.person("Admin", manage_guild=True)
    for guest, button in (("Mystery Guest", "Add pack"), ("Odd Visitor", "Add as Cards 2")):
        await admin.slash("packs", upload=("cards.pon", BAKERY.replace(b"Mystery Guest", guest.encode())))
        await admin.press(button)
    report = await admin.slash(
        "packs", upload=("Cards 2.pon", BAKERY.replace(b"Mystery Guest", b"Late Caller"))
    )
    assert report.buttons[-3:] == ["Add as Cards 2 2", "Replace pack", "Cancel"]
    await admin.press("Replace pack")
    for title, pack in (("Mystery Guest", "Cards (uploaded)"), ("Late Caller", "Cards 2 (uploaded)")):
        assert pack in (await admin.slash("inspect", card=title)).text
    assert await server.tables.store.database.value("SELECT count(*) FROM uploads") == 2


async def test_leaving_asks_again_if_it_has_come_to_cost_the_game(beach):
    ann, bob, cyd = beach.people("Ann", "Bob", "Cyd")
    await beach.start(ann, bob, cyd)
    assert "goes on without you" in (await ann.slash("leave")).text
    await bob.leave()
    assert "counts as your loss" in (await ann.press("Yes, leave")).text
    assert (await beach.match()).outcome is None


async def test_the_last_person_is_asked_before_a_computer_replaces_them(beach):
    ann = beach.person("Ann")
    await ann.slash("play")
    await ann.press("Add computer")
    await ann.press("Start")
    await ann.slash("table")
    await ann.choose("Remove", "Ann")
    assert "Call it off?" in (await ann.press("Replace with hard computer")).text
    assert (await beach.table()).record.status == "playing"
