"""Each message is in the language of whoever reads it, and not of whoever caused it."""

import asyncio

import discord
import pytest

from bot.ui.presenter.timers import set_alarm
from engine.core import language
from engine.core.language import language_for, reader, reading

TEMPLATES = (
    "More",
    "My hand",
    "Browse",
    "Leave",
    "game over",
    "Rematch",
    "Tell the story",
    "Scene {number}, by {players}",
    "Scene {number}",
    "Waiting for {player} to {act}",
    "{player}, your turn to {act}: {table}.",
    "Your turn to {act}: {table}.",
    "{player}, the host removed you: {table}.",
    "{table} in {place}",
    "Shown by {member}.",
)


@pytest.fixture
def speaks(tmp_path, monkeypatch):
    """Each member's locale, by id. Spanish and Russian put their code before some of the templates."""
    (folder := tmp_path / "languages").mkdir()
    for code in ("es", "ru"):
        entries = (f'msgid "{each}"\nmsgstr "{code}§{each}"\n' for each in TEMPLATES)
        (folder / f"{code}.po").write_text("\n".join(entries), "utf-8")
    monkeypatch.setattr(language, "FOLDER", folder)
    locales, read = {}, discord.Interaction._from_data

    def with_locale(interaction, data):
        read(interaction, data)
        interaction.locale = discord.Locale(locales.get(interaction.user.id, "en-US"))

    monkeypatch.setattr(discord.Interaction, "_from_data", with_locale)
    return locales


def languages_in(*messages):
    return {code for code in ("es", "ru") for message in messages if f"{code}§" in message.words}


@pytest.fixture
def people(server, speaks):
    ann, bob = server.people("Ann", "Bob")
    speaks |= {ann.id: "es-419", bob.id: "ru"}
    return ann, bob


async def test_one_screen_is_made_for_each_of_two_readers(server, people):
    await server.start(*people)
    seen = [await person.press("es§Browse", on=server.board()) for person in people]
    assert [message.buttons[0] for message in seen] == ["es§My hand", "ru§My hand"]
    assert [languages_in(message) for message in seen] == [{"es"}, {"ru"}]


async def test_the_channel_reads_the_hosts_language_whoever_clicks(server, people, speaks):
    ann, bob = people
    cat = server.person("Cat")
    await server.start(ann, bob, cat)
    speaks |= {ann.id: "ru", cat.id: "ru"}
    for _ in range(3):
        await server.finish_turn()
        assert "es§Waiting for" in server.board().text
        assert server.ping().text.startswith("es§")
    await bob.slash("inspect", card="Rarity")
    await bob.choose("", bob.last.options[0])
    await bob.press("Show to channel")
    await ann.slash("table")
    await ann.choose("Remove or replace", "Cat")
    await ann.press("Remove")
    await ann.press("Yes, remove")
    public = "\n".join(message.text for message in server.messages())
    assert all(each in public for each in ("es§Scene", "es§Shown by", f"es§<@{cat.id}>, the host removed"))
    await server.restart()
    await ann.slash("table")
    await ann.press("End game")
    await ann.press("Yes, end it")
    assert "es§game over" in "\n".join(message.text for message in server.messages())
    assert languages_in(*server.messages()) == {"es"}


async def test_dms_and_woken_panels_are_in_their_members_language(server, people, speaks):
    await server.start(*people)
    asked = await server.asked()
    waiting = next(person for person in people if person is not asked)
    speaks |= {person.id: "ru" if person is waiting else "es-ES" for person in people}
    members = server.tables.store.members
    await members.set_settings(
        waiting.id, (await members.settings(waiting.id)).model_copy(update={"dms": True})
    )
    panel = await waiting.slash("hand")
    assert "ru§Waiting for" in panel.text
    await server.finish_turn()
    alert, sent = waiting.sees(waiting.dm)[-2:]
    assert alert.text.startswith("ru§Your turn to")
    assert "ru§Waiting for" not in panel.text
    assert panel.buttons[-1] == sent.buttons[-1] == "ru§More"
    assert languages_in(alert, sent, panel) == {"ru"}


async def test_a_language_is_written_only_when_it_changes_and_is_erased(server, people, speaks):
    ann, _ = people
    cat, database = server.person("Cat"), server.tables.store.database
    await cat.slash("settings")
    await ann.slash("settings")
    assert await database.column("SELECT user_id FROM members") == [ann.id]
    changes = await database.value("SELECT total_changes()")
    await ann.slash("settings")
    assert await database.value("SELECT total_changes()") == changes
    speaks[ann.id] = "ru"
    await ann.press("Erase my data")
    assert (await server.tables.store.members.settings(ann.id)).language == "ru"
    await ann.press("Yes, erase it all")
    assert await database.column("SELECT user_id FROM members") == []


async def test_no_background_task_inherits_a_language(server, speaks):
    heard = []

    async def work():
        heard.append(reader().code)

    with reading(language_for("ru")):
        task, rung = server.tables.spawn(work()), asyncio.Event()
        set_alarm(0.01, lambda: (heard.append(reader().code), rung.set()))
    await task
    await rung.wait()
    assert heard == ["en", "en"]
