"""What the real Discord demands and the simulated one lets pass, checked on the requests themselves."""

from contextlib import contextmanager

import discord
import pytest
from simcord.backend.errors import BackendError
from simcord.backend.models import Overwrite
from simcord.http import router

from bot.commands.slash import sync_commands
from bot.tables.clocks.pace import HOUR, MINUTE
from tests.bot.driver import SELECT
from tests.bot.pebbles import END

FIRST = ("Pebble 0/0/",)
SILENT = discord.MessageFlags(suppress_notifications=True).value


def requests(server, method, path):
    return [each for each in server.env.http_requests if each.method == method and path in each.path]


@contextmanager
def refusing(monkeypatch, refused, status=400, code=50035):
    def check(backend, method, path):
        if refused(backend.http_requests[-1]):
            raise BackendError(status, code, "Refused")

    with monkeypatch.context() as patch:
        patch.setattr(router, "_check_faults", check)
        yield


def refusing_pictures(monkeypatch, status, code):
    return refusing(monkeypatch, lambda request: "attachment://" in str(request.json), status, code)


async def test_pings_reminders_and_dms_have_text_that_says_what_where_and_by_when(beach):
    ann, bob = beach.people("Ann", "Bob")
    await ann.slash("settings")
    await ann.choose("Where you play", "By DM")
    await beach.start(ann, bob)
    wanted = "turn to play: Pebbles in #games"
    assert beach.ping().stored.content.startswith(f"<@{ann.id}>, your {wanted}. You have 24 hours, until <t:")
    await beach.wait(21 * HOUR + 1)
    assert beach.ping().stored.content.startswith(
        f"⏰ Reminder: <@{ann.id}>, your {wanted}. You have 3 hours"
    )
    assert ann.sees(ann.dm)[-2].stored.content.startswith(
        f"⏰ Reminder: your {wanted}, Ponyville. You have 3"
    )
    for post in requests(beach, "POST", "/messages"):
        notifies = post.json["allowed_mentions"].get("users") or str(ann.dm.id) in post.path
        assert post.json.get("content") or not notifies or post.json["flags"] & SILENT
    assert sum(bool(message.stored.content) for message in beach.messages()) == 1, "old pings are deleted"


async def test_every_message_and_edit_says_that_it_pings_nobody_else(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob)
    await bob.slash("hand")
    await beach.answer(FIRST)
    await beach.answer(END)
    sent = [*requests(beach, "PATCH", "/channels/"), *requests(beach, "PATCH", "/webhooks/")]
    assert len(sent) > 5
    assert all(each.json["allowed_mentions"] == {"parse": []} for each in sent)


async def test_server_commands_are_not_offered_in_dms(server):
    (sync,) = requests(server, "PUT", "/commands")
    in_dms = {command["name"] for command in sync.json if command["contexts"] != [0]}
    assert {command["name"] for command in sync.json} - in_dms >= {"packs", "setup", "stats", "tables"}
    assert in_dms >= {"play", "hand", "board", "leave", "table", "inspect", "rules", "settings", "tutorial"}


async def test_a_refused_sync_is_named_and_the_bot_runs(beach):
    with (
        beach.failing("PUT", "*/commands", status=400, code=30034, message="Too many"),
        beach.expecting_errors() as errors,
    ):
        await beach.restart()
    (error,) = errors
    assert ("Discord refused the slash commands" in error, "30034" in error) == (True, True)
    assert "is open" in (await beach.person("Ann").slash("play")).text


async def test_the_entry_point_of_an_activity_is_kept(beach, monkeypatch):
    http, launch, synced = beach.env.bot.http, {"name": "launch", "type": 4, "handler": 2}, []
    upsert = http.bulk_upsert_global_commands

    async def existing(application):
        return [launch]

    async def insist(application, payload):
        return synced.extend(payload) if launch in payload else await upsert(application, payload)

    monkeypatch.setattr(http, "get_global_commands", existing)
    monkeypatch.setattr(http, "bulk_upsert_global_commands", insist)
    beach.env.inject_error("PUT", "*/commands", status=400)
    await sync_commands(beach.env.bot.tree)
    assert {"launch", "play"} <= {command["name"] for command in synced}


@pytest.mark.parametrize("typed", ["spike", "twilight", "fanfic author", "my life is over"])
async def test_inspect_takes_the_labels_that_it_suggests(server, typed):
    ann = server.person("Ann")
    for label, value in list((await ann.suggest(typed)).items())[:3]:
        assert (await ann.slash("inspect", card=label)).text == (await ann.slash("inspect", card=value)).text


async def test_a_select_is_new_after_every_click_even_a_refused_one(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob)
    await ann.slash("hand")
    page, seen = await ann.press("Browse"), []
    for _ in range(2):
        await ann.choose("Look at", "The log")
        seen.append(page.parts(SELECT)[0])
    settings = await ann.slash("settings")
    seen.append(settings.parts(SELECT)[0])
    await beach.tables.store.database.rows("PRAGMA query_only = ON")
    with beach.expecting_errors():
        assert "could not be saved" in (await ann.choose("Where you play", "By DM")).text
    await beach.tables.store.database.rows("PRAGMA query_only = OFF")
    seen.append(settings.parts(SELECT)[0])
    assert len({part["id"] for part in seen}) == len({part["custom_id"] for part in seen}) == 4
    assert "By DM" in str(await ann.choose("Where you play", "By DM", on=settings))


@pytest.mark.parametrize(
    ("status", "code", "why"),
    [
        (403, 400001, "Discord has limited uploads in this server"),
        (413, 40005, "a picture is too large"),
        (403, 50013, "I lack a permission"),
        (400, 12345, "Discord refused it (error 12345)"),
        (500, 0, "Discord is having trouble"),
    ],
)
async def test_a_table_whose_pictures_are_refused_goes_on_in_words(beach, monkeypatch, status, code, why):
    ann, bob = beach.people("Ann", "Bob")
    await bob.slash("settings")
    await bob.choose("Where you play", "By DM")
    await beach.start(ann, bob)
    with refusing_pictures(monkeypatch, status, code):
        await beach.answer(FIRST)
        assert ("Pebble 0/1/ is" in ann.last.text, why in ann.last.text) == (True, True)
        await beach.answer(END)
        await beach.wait(MINUTE)
        assert "**Scores**" in beach.board().text
        for message in (beach.board(), bob.sees(bob.dm)[-1], await ann.press("Browse")):
            assert (message.pictures, f"in words, because {why}" in message.text) == ([], True)
        assert beach.pinged() == [bob.id]
    await beach.wait(10 * MINUTE)
    await beach.answer(END)
    assert beach.board().pictures


async def test_shipfic_is_played_to_its_end_without_pictures(server, monkeypatch):
    ann, bob = server.people("Ann", "Bob")
    with refusing_pictures(monkeypatch, 403, 400001):
        await server.start(ann, bob)
        assert "Fanfic Author Twilight" in server.board().text
        assert "limited uploads" in (await ann.slash("inspect", card="cheerilee")).text
        await server.finish_turn()
        await bob.leave()
    result, fanfic, replay = server.messages()[-3:]
    assert ("Most shipped" in fanfic.text, "limited uploads" in fanfic.text) == (True, True)
    assert ("Ann wins" in result.text, "limited uploads" in replay.text) == (True, True)


async def test_a_panel_is_woken_only_by_a_token_that_may_edit_it(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob)
    panel = await bob.slash("hand")
    await bob.press("My hand", on=panel)
    await beach.answer(END)
    assert "End turn" in panel.buttons
    assert all(each.path.endswith("/@original") for each in requests(beach, "PATCH", "/webhooks/"))


async def test_too_many_threads_is_named(beach):
    beach.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    assert "too many active threads" in (await beach.person("Ann").slash("play", thread=True)).text


async def test_a_thread_in_an_announcement_channel_is_of_its_own_type(beach):
    ann = beach.person("Ann")
    ann.channel = beach.guild.create_news_channel("news")
    with beach.failing("POST", "/channels/*/threads", status=503):  # simcord cannot make one.
        await ann.slash("play", thread=True)
    assert requests(beach, "POST", "/threads")[0].json["type"] == 10


async def test_a_voice_channels_chat_needs_connect(beach):
    ann, backend = beach.person("Ann"), beach.env.backend
    ann.channel = beach.guild.create_voice_channel("Lounge")
    connect = discord.Permissions(connect=True).value
    backend.set_overwrite(ann.channel.id, Overwrite(backend.bot_user.id, 1, 0, connect))
    assert "Connect permission" in (await ann.slash("play")).text
    backend.set_overwrite(ann.channel.id, Overwrite(backend.bot_user.id, 1, connect, 0))
    assert "is open" in (await ann.slash("play")).text


async def test_a_private_thread_that_the_bot_is_not_in_says_how_to_add_it(beach):
    ann = beach.person("Ann", administrator=True)
    await beach.env.bot.get_channel(beach.channel.id).create_thread(name="Secret")
    await beach.env.settle()
    (ann.channel,) = beach.channel.threads
    with beach.failing("POST", f"/channels/{ann.channel.id}/messages", status=403, code=50001):
        assert "Mention me here" in (await ann.slash("play")).text
    assert "is open" in (await ann.slash("play")).text
