"""What a server stored under the release opens whole, and its games play on."""

import json
import re
import sqlite3
from contextlib import closing
from io import BytesIO

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli.app import app
from bot.tables.people.erasing import erase_member
from tests.bot.driver import BUTTON, SELECT
from tests.release.upgrade import POSTED, Upgraded, write_data, write_database

TROUBLE = re.compile("starts again|damaged|could not be")
MOST_MOVES = 100

CYDS_SECRET = "You drew They're at It Again?! and Slap-Slap Kiss."


def plain(markdown):
    return re.sub(r"[\\*_]", "", markdown)


async def read_log(upgraded, person):
    table = upgraded.message(f"{person.channel.name} table")
    await person.press("Browse", on=table)
    page, pages = await person.choose("Look at", "The log"), []
    while page.text not in pages:
        pages.append(page.text)
        if turn := next((label for label in page.buttons if label.startswith("Next")), None):
            page = await person.press(turn)
    return plain("\n".join(pages))


def replay_length(server):
    """The frames of the one animation in the channel."""
    images = [Image.open(BytesIO(picture)) for each in server.messages() for picture in each.pictures]
    [replay] = [image for image in images if getattr(image, "is_animated", False)]
    return replay.n_frames


def picked(message):
    return [
        each["label"] for part in message.parts(SELECT) for each in part["options"] if each.get("default")
    ]


@pytest.mark.parametrize("channel", ["power", "handover", "bakery", "duel", "paused"])
async def test_a_game_plays_on_to_its_end_and_its_replay(upgraded, server, channel):
    [dee] = upgraded.enter(channel, "Dee")
    reader = upgraded.people[list(POSTED["logs"][channel])[-1]]
    if channel == "paused":
        assert "paused" in (await dee.slash("hand")).text
        await dee.press("Resume", on=upgraded.message("paused"))
    if channel == "power":
        assert (await server.match()).prompt.key == "swap"
    for _ in range(MOST_MOVES):
        if (match := await server.match()).outcome:
            break
        await server.answer(match.game.computers()["easy"](match, 0))
    assert match.outcome
    assert replay_length(server) > 1
    assert not TROUBLE.search(await read_log(upgraded, reader))


@pytest.mark.parametrize("channel", ["power", "duel", "paused"])
async def test_the_stored_frames_alone_make_a_replay(upgraded, server, channel):
    [mod] = upgraded.enter(channel, "Mod")
    await mod.slash("table")
    await mod.press("End game")
    await mod.press("Yes, end it")
    assert replay_length(server) >= 4


async def test_every_log_reads_as_it_did(upgraded):
    for channel, logs in POSTED["logs"].items():
        upgraded.enter(channel)
        for name, lines in logs.items():
            if name == "Cyd" and channel == "handover":
                continue
            log = await read_log(upgraded, upgraded.people[name])
            log = log.replace("🤖 ", "")  # The release did not mark computers.
            if channel == "handover":  # Cyd left and Dee took the seat, so the release showed Dee for both.
                log = log.replace("A former player", "Dee")
                lines = [line for line in lines if line != CYDS_SECRET]
            assert lines
            assert [line for line in map(plain, lines) if line not in log] == []


async def test_a_newcomer_has_neither_the_moves_nor_the_secrets_of_a_seats_earlier_player(upgraded):
    [dee] = upgraded.enter("handover", "Dee")
    log = await read_log(upgraded, dee)
    assert all(CYDS_SECRET in POSTED["logs"]["handover"][name] for name in ("Cyd", "Dee"))
    assert CYDS_SECRET not in log
    assert "A former player wins Fabulosity" in log
    assert "A former player leaves the game.\n• Dee joins the game." in log


async def test_private_lines_stay_private(upgraded):
    ann, bob = upgraded.enter("power", "Ann", "Bob")
    logs = POSTED["logs"]["power"]
    for owner, other in ((ann, bob), (bob, ann)):
        secrets, log = set(logs[owner.name]) - set(logs[other.name]), await read_log(upgraded, other)
        assert secrets
        assert [line for line in map(plain, secrets) if line in log] == []


async def test_the_tutorial_resumes_at_its_lesson_and_can_be_finished(upgraded):
    [dee] = upgraded.enter("chat", "Dee")
    panel = await dee.slash("tutorial")
    assert "Heartless Dictator Rarity" in panel.text
    for _ in range(MOST_MOVES):
        moves = [
            part
            for part in panel.parts(SELECT) + panel.parts(BUTTON)
            if part["custom_id"].startswith("move:") and part.get("label") != "Back"
        ]
        if not moves:
            break
        await dee.use(panel, moves[0], [each["value"] for each in moves[0].get("options", ())[:1]])
        assert not TROUBLE.search(panel.text)
    assert not moves
    assert "/play" in panel.text


async def check_members_and_packs(upgraded):
    ann, bob, cyd, mod = upgraded.enter("packs", "Ann", "Bob", "Cyd", "Mod")
    assert re.search(r"1 win in 1 game.*\b4\b", (await bob.slash("stats")).text)
    assert "0 wins in 1 game" in (await ann.slash("stats")).text
    assert {"No pings", "Text only"} <= set(picked(await bob.slash("settings")))
    assert {"By DM as well", "Ping me", "Pictures"} <= set(picked(await cyd.slash("settings")))

    packs = await mod.slash("packs")
    allowed, default = (
        ["Core 1.1.5", "Extra Credit", "Orchard", "Bakery (uploaded)"],
        ["Core 1.1.5", "Extra Credit"],
    )
    assert sorted(picked(packs)) == sorted(allowed + default)
    assert "Dairy (uploaded)" in packs.options
    assert "A Blessing of Alicorns" in packs.text
    assert "draw 9 Pony cards" in (await ann.slash("inspect", card="baker 43")).text
    assert "2 Picker Ponies" in (await ann.slash("inspect", card="picker romance 3")).text


async def test_results_settings_and_packs_are_whole(upgraded):
    await check_members_and_packs(upgraded)


async def test_a_backup_restores(server, tmp_path, monkeypatch):
    write_database(backup := tmp_path / "backup.db", "database.sql", "backup.sql")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PONYTABLE_DATA", str(tmp_path / "restored"))
    result = CliRunner().invoke(app, ["restore", str(backup)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    upgraded = await Upgraded(server).start(tmp_path / "restored")
    await check_members_and_packs(upgraded)
    [ann] = upgraded.enter("power", "Ann")
    assert "Mahou Shoujo Derpy" in (await ann.slash("hand")).words


@pytest.mark.parametrize("saved", [None, "Spare"], ids=["the lobby's list", "a saved list"])
async def test_a_pasted_deck_list_is_dealt(upgraded, server, saved):
    [ann] = upgraded.enter("duel-lobby", "Ann")
    assert picked(await ann.press("My choices")) == ["Gems"]
    if saved:
        assert picked(await ann.choose("Deck", saved)) == [saved]
    await ann.press("Start", on=upgraded.message("duel-lobby table"))
    owned = (await server.match()).state.sides[0].owned()
    assert (owned.count("SD01-GR01"), owned.count("SD01F-C01")) == (4, 0)


async def test_a_list_that_was_pasted_for_a_computer_is_erased_with_whoever_saved_it(server, tmp_path):
    write_data(data := tmp_path / "release")
    with closing(sqlite3.connect(data / "ponytable.db")) as db, db:
        sql = "SELECT id, record FROM tables WHERE channel_id = ?"
        table_id, stored = db.execute(sql, (POSTED["channels"]["duel-lobby"],)).fetchone()
        record, bob = json.loads(stored), POSTED["people"]["Bob"]
        computer = record["seats"][0] | {"name": "Easy computer", "user_id": None, "computer": "easy"}
        record |= {"host": bob, "seats": [{"name": "Bob", "user_id": bob}, computer]}
        db.execute("UPDATE tables SET record = ? WHERE id = ?", (json.dumps(record), table_id))
    upgraded = await Upgraded(server).start(data)
    [ann] = upgraded.enter("duel-lobby", "Ann")
    assert (await server.table()).record.seats[1].texts
    await erase_member(server.tables, ann.id)
    assert not (await server.table()).record.seats[1].texts
