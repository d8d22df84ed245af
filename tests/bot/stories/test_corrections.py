"""A name or a story that is taken back leaves the channel, however late and whatever Discord says."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.store import DATABASE
from bot.tables.clocks.pace import DAY, HOUR
from tests.bot.stories.test_telling import everything, fanfic, scene, seated, take_turn, tell

EDITS = ("PATCH", "/channels/*/messages/*")


async def erase(person):
    await person.slash("settings")
    await person.press("Erase my data")
    return (await person.press("Yes, erase it all")).text


async def remove(person, message):
    await person.press("Remove the story", message)
    return (await person.press("Yes, remove it")).text


async def two_stories(server, **options):
    one, two = await seated(server, **options)
    for person, words in ((one, "A tale of <b> & *tea*."), (two, "A tale of cake.")):
        await tell(person, words)
        await take_turn(server)
    return one, two


@pytest.fixture
async def old_game(server, monkeypatch):
    """Its table has been deleted."""
    monkeypatch.setattr("bot.tables.clocks.scheduler.HEARTBEAT", 8 * DAY)
    one, two = await two_stories(server)
    await two.leave()
    await server.restart()
    await server.wait(7 * DAY + HOUR)
    assert await server.tables.store.database.value("SELECT count(*) FROM tables") == 0
    return one, two


@pytest.mark.parametrize("allow", [{}, {"Allow": ["Plain play"]}])
async def test_an_erased_name_leaves_every_message_of_a_finished_game(server, allow):
    one, two = await seated(server, **allow)
    for _ in range(3):
        await take_turn(server)
    await two.leave()
    await two.press("Rematch")
    count = len(server.messages())
    assert "out of my messages" in await erase(one)
    shown = "\n".join(each.words for each in server.messages()) + ("" if allow else fanfic(server))
    assert (one.name in shown, str(one.id) in shown, two.name in shown) == (False, False, True)
    assert "A turn passed" not in shown
    assert len(server.messages()) == count - 1, "only the invitation to the rematch has gone"


async def test_a_thread_that_was_named_for_a_member_is_renamed_even_after_its_table(server, monkeypatch):
    monkeypatch.setattr("bot.tables.clocks.scheduler.HEARTBEAT", 8 * DAY)
    ann, bob = server.people("Ann", "Bob")
    await ann.slash("play", thread=True)
    await bob.slash("play", thread=True)
    await server.wait(9 * DAY)
    await erase(ann)
    title = server.tables.kit("shipfic").title
    assert [thread.name for thread in server.channel.threads] == [title, f"{title} with Bob"]


async def test_a_story_is_removed_or_erased_after_its_table_is_deleted(server, old_game):
    one, two = old_game
    first, page = scene(server, 1), fanfic(server)
    before, pictures = first.text, first.pictures
    assert "Only its author" in (await two.press("Remove the story", first)).text
    assert await remove(one, first) == "The story is removed."
    assert first.text.split("\n") == [
        line for line in before.split("\n") if "tells it" not in line and "tale" not in line
    ]
    assert (first.pictures, first.buttons) == (pictures, [])
    assert ("tea*" in page, "tea*" in fanfic(server), "of cake" in fanfic(server)) == (True, False, True)
    await erase(two)
    assert "A tale" not in everything(server) + fanfic(server)
    assert "</html>" in fanfic(server)
    await server.wait(9 * DAY)
    left = "SELECT (SELECT count(*) FROM posts) + (SELECT count(*) FROM quotes)"
    assert await server.tables.store.database.value(left) == 0


async def test_a_story_that_an_earlier_version_forgot_is_removed_from_its_scene(server, old_game):
    one, two = old_game
    for table in ("posts", "quotes"):
        await server.tables.store.database.write(f"DELETE FROM {table}")
    assert "Only a moderator" in (await two.press("Remove the story", scene(server, 1))).text
    assert "out of its scene" in await remove(one, scene(server, 1))
    assert everything(server).count("A tale") == 1
    await remove(server.person("Mod", manage_messages=True), scene(server, 2))
    assert "A tale" not in everything(server)


@pytest.mark.parametrize(
    ("status", "code", "cause"),
    [(403, 50001, "I have no access here"), (400, 160005, "this thread is locked")],
)
async def test_a_refused_removal_is_admitted_and_tried_hourly(server, status, code, cause):
    one, _ = await two_stories(server, Pace="Untimed")
    with server.failing(*EDITS, status=status, code=code):
        assert f"still shown, because {cause}" in await remove(one, scene(server, 1))
        requests = len(server.env.http_requests)
        await server.wait(3 * HOUR + 1)
        assert 0 < len(server.env.http_requests) - requests <= 2 * 3
        await server.restart()
    assert "tea" in scene(server, 1).text
    await server.wait(HOUR + 1)
    assert "A tale" not in scene(server, 1).text


async def test_a_blocked_table_is_still_corrected(server):
    one, _ = await two_stories(server, Pace="Untimed")
    with server.failing("POST", "/channels/*/messages", status=403, code=50013):
        await take_turn(server)
        assert (await server.table()).record.blocked
        with server.failing(*EDITS, status=403, code=50001):
            assert "still show your name or words, because I have no access" in await erase(one)
        await server.wait(HOUR + 1)
        assert (one.name in everything(server), everything(server).count("A tale")) == (False, 1)


async def test_what_could_not_be_corrected_before_its_table_was_deleted_is_deleted(server, monkeypatch):
    monkeypatch.setattr("bot.tables.clocks.scheduler.HEARTBEAT", 8 * DAY)
    monkeypatch.setattr("bot.ui.presenter.outbox._AFTER_REFUSAL", 2 * DAY)
    one, two = await two_stories(server)
    await two.leave()
    with server.failing("*", "/channels/*", status=403, code=50001):
        await erase(one)
        await server.wait(8 * DAY)
    await server.wait(3 * DAY)
    assert one.name not in everything(server)


@pytest.mark.parametrize("over", [False, True])
async def test_a_table_that_the_last_release_showed_posts_nothing_twice_and_can_be_corrected(server, over):
    one, two = await two_stories(server)
    if over:
        await two.leave()
    await server.env.bot.stop_tables()
    with closing(sqlite3.connect(server.data_dir / DATABASE)) as db, db:
        rows = db.execute("SELECT kind, first, last, message_id, sent_at FROM posts").fetchall()
        by_kind = {
            kind: {"first": a, "last": z, "message_id": m, "version": "x"} for kind, a, z, m, _ in rows
        }
        shown = json.loads(db.execute("SELECT shown FROM tables").fetchone()[0]) | {
            "message_id": by_kind["result" if over else "table"]["message_id"],
            "posted_at": rows[-1][-1],
            "ping_id": by_kind.get("ping", {}).get("message_id"),
            "scenes": [
                {"first": a, "last": z, "message_id": m} for kind, a, z, m, _ in rows if kind == "scene"
            ],
            "fanfic": by_kind.get("fanfic"),
        }
        db.execute("UPDATE tables SET shown = ?", (json.dumps(shown),))
        db.executescript(
            "DROP TABLE posts; DROP TABLE told_lines; DROP TABLE heard_lines;"
            " DROP TABLE ratings; DROP TABLE finishes; DROP TABLE makers; DROP TABLE made_cards;"
            " DROP INDEX uploads_by_table; ALTER TABLE uploads DROP COLUMN table_id;"
            " ALTER TABLE uploads DROP COLUMN user_id; ALTER TABLE uploads DROP COLUMN revisions;"
            " DROP TABLE solved_puzzles; DROP TABLE quotes; ALTER TABLE tables DROP COLUMN kind;"
            " ALTER TABLE events ADD COLUMN text TEXT NOT NULL DEFAULT ''; PRAGMA user_version = 4"
        )
    before = [(each.id, each.text) for each in server.messages()]
    await server.restart()
    assert [(each.id, each.text) for each in server.messages()] == before
    await remove(one, scene(server, 1))
    if over:
        assert (everything(server) + fanfic(server)).count("A tale") == 2
    else:
        await take_turn(server)
        assert [each.id for each in server.messages() if "My hand" in each.buttons] == [
            server.board().id,
            server.ping().id,
        ]
        assert scene(server, 3).id == shown["message_id"]
