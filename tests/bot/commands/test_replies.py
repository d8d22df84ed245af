"""What a reply costs, and what is logged when Discord will not take it the usual way."""

from types import SimpleNamespace

import pytest

from bot.commands.packs.uploads import given_name
from bot.ui.screen import Screen
from tests.bot.commands.test_check import keeps
from tests.bot.commands.test_real_discord import FIRST, refusing, requests


async def test_a_click_in_a_dm_fetches_no_message(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob)
    ann.channel = ann.dm
    await ann.slash("hand")
    await ann.answer(FIRST)
    assert requests(beach, "GET", "/messages") == []


@pytest.mark.parametrize(
    ("refused", "logged"),
    [
        (lambda request: "/callback" in request.path and "attachment:" in str(request.json), "first answer"),
        (lambda request: request.method == "PATCH" and keeps(request), "would not keep"),
        (lambda request: "attachment:" in str(request.json), ".jpg, so words are sent"),
    ],
)
async def test_each_fallback_is_logged(server, monkeypatch, caplog, refused, logged):
    ann, bob = server.people("Ann", "Bob")
    await server.start(ann, bob)
    player = await server.asked()
    panel = await player.slash("hand")
    monkeypatch.setattr("bot.interactions.reply.Uplink.can_carry", lambda *_: "keep" not in logged)
    monkeypatch.setattr("bot.interactions.reply.QUICK_SECONDS", 60)
    with refusing(monkeypatch, refused):
        # A selection leaves the picture as it is, and a move changes it.
        await (player.press(panel.buttons[0]) if "keep" in logged else server.answer())
    assert logged in caplog.text


def test_a_screen_in_words_refers_to_no_file():
    screen = Screen().text("The end").file("story.html", b"<p>").without_pictures("It was refused.")
    assert [part["content"] for part in screen.components()[0]["components"]] == [
        "The end",
        "-# It was refused.",
    ]


@pytest.mark.parametrize(
    ("filename", "title", "name"),
    [
        ("Harbour.pon", None, "Harbour.pon"),
        ("c953b519a8c28c42.pon", "Гавань", "Гавань.pon"),
        (".zip", "항구", "항구.zip"),
        ("Cafe_1.2.pon", "Café 1.2", "Café 1.2.pon"),
        ("Cafe.PON", "Café.PON", "Café.PON"),
        ("Cafe.pon.txt", "Café.pon", "Café.pon.txt"),
        ("AB.pon", "Á/B", "Á B.pon"),
        ("x.pon", "\u202e", "x.pon"),
    ],
)
def test_a_file_has_the_name_that_its_sender_gave_it(filename, title, name):
    assert given_name(SimpleNamespace(filename=filename, title=title)) == name


async def test_an_upload_is_named_by_its_title(server, monkeypatch):
    monkeypatch.setattr("discord.Attachment.title", property(lambda _: "Пекарня", lambda *_: None))
    file = ("c953b519.pon", b"Pony`p.png`Female!Unicorn`Baker`Baker``")
    report = await server.person("Ann", manage_guild=True).slash("packs", upload=file)
    assert report.text.startswith("### Пекарня")


@pytest.mark.parametrize("status", [400, 403])
@pytest.mark.parametrize(
    ("path", "code", "words"),
    [
        ("/messages", 200000, "AutoMod blocked something in the message"),
        ("/messages", 240000, "harmful link"),
        ("/threads", 200001, "AutoMod blocked the thread's name"),
        ("/threads", 160007, "announcement threads"),
    ],
)
async def test_a_table_that_a_filter_or_a_limit_stops_says_which(
    beach, monkeypatch, status, path, code, words
):
    def refused(request):
        return request.path.startswith("/channels") and request.path.endswith(path)

    with refusing(monkeypatch, refused, status, code):
        reply = await beach.person("Ann").slash("play", thread=path == "/threads")
    assert words in reply.text
    assert "No table was opened" in reply.text
