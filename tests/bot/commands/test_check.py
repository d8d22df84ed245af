"""`Check this channel`."""

import re

import discord
import pytest

from bot.ui import screen
from tests.bot.commands.test_real_discord import refusing, requests

Overwrite = discord.PermissionOverwrite


async def check(server, **denied):
    mod = server.person("Mod", manage_channels=True)
    overwrites = {server.env.bot.user: Overwrite(**denied)}
    mod.channel = server.guild.create_text_channel("checked", overwrites=overwrites)
    await mod.slash("setup")
    return mod


def failed(report):
    return [line for line in report.text.splitlines() if line.startswith("❌")]


async def test_the_check_makes_every_call_and_tidies_up(beach):
    mod = await check(beach)
    report = await mod.press("Check this channel")
    assert (report.text.count("✅"), report.pictures, "🧹" in report.text) == (11, [], False)
    assert (beach.messages(mod.channel), mod.channel.threads, mod.sees(mod.dm)) == ([], [], [])
    calls = [(each.method, each.path.rstrip("0123456789")) for each in beach.env.http_requests]
    here = f"/channels/{mod.channel.id}"
    assert calls.count(("POST", f"{here}/messages")) == 4
    assert {("PATCH", f"{here}/messages/"), ("POST", f"{here}/threads")} <= set(calls)
    assert ("POST", f"/channels/{mod.dm.id}/messages") in calls


async def test_the_check_says_what_it_could_not_tidy(beach):
    mod = await check(beach, manage_threads=False)
    report = await mod.press("Check this channel")
    [thread] = mod.channel.threads
    assert (failed(report), beach.messages(thread)) == ([], [])
    assert f"delete the empty <#{thread.id}>" in report.text


@pytest.mark.parametrize(
    ("permission", "step", "named"),
    [
        ("attach_files", "Permissions", "Attach Files"),
        ("send_messages", "Ping you", "Send Messages"),
        ("create_public_threads", "Open a thread", "Create Public Threads"),
        ("send_messages_in_threads", "Open a thread", "Send Messages in Threads"),
    ],
)
async def test_a_check_that_lacks_a_permission_names_it(beach, permission, step, named):
    mod = await check(beach, **{permission: False})
    lines = failed(await mod.press("Check this channel"))
    assert any(step in line and f"the {named} permission" in line for line in lines), lines


@pytest.mark.parametrize(
    ("method", "path", "status", "code", "step", "words"),
    [
        ("POST", "/channels/{here}/messages", 403, 400001, "Post a picture", "limited uploads.*in words"),
        ("PATCH", "/channels/{here}/messages/*", 400, 20009, "Edit a picture", "explicit.*Relax"),
        ("PATCH", "/webhooks/*/messages/@original", 400, 50035, "private panel", "50035.*whoever runs"),
        ("POST", "/channels/{here}/threads", 400, 160006, "thread", "too many active.*Close some"),
        ("POST", "/channels/{here}/threads", 400, 160007, "thread", "announcement threads.*Close some"),
        ("POST", "/channels/{here}/threads", 400, 200001, "thread", "AutoMod.*name.*Exempt"),
        ("POST", "/channels/{here}/messages", 400, 200000, "Post a picture", "AutoMod.*Exempt"),
        ("POST", "/channels/{here}/messages", 403, 240000, "Post a picture", "harmful link"),
        ("POST", "/channels/{dm}/messages", 403, 50007, "DM", "DMs are closed.*Privacy Settings"),
    ],
)
async def test_a_check_that_discord_refuses_names_the_cause_and_the_cure(
    beach, method, path, status, code, step, words
):
    mod = await check(beach)
    beach.env.inject_error(method, path.format(here=mod.channel.id, dm=mod.dm.id), status=status, code=code)
    [line] = failed(await mod.press("Check this channel"))
    assert re.search(f"{step}.*{words}", line), line
    assert beach.messages(mod.channel) == []


async def test_the_check_answers_its_click_with_a_picture_and_keeps_one(beach):
    await (await check(beach)).press("Check this channel")
    answer = requests(beach, "POST", "/callback")[-1].json
    assert answer["type"] == discord.InteractionResponseType.message_update.value
    assert "attachment://" in str(answer)
    keeping = [each.path.split("/")[1] for each in requests(beach, "PATCH", "") if keeps(each)]
    assert keeping == ["webhooks", "channels"]


def keeps(request):
    return any(int(each["id"]) > 10 for each in request.json.get("attachments", ()))


@pytest.mark.parametrize(
    ("step", "refused"),
    [
        (
            "Answer a click",
            lambda request: "/callback" in request.path and "attachment:" in str(request.json),
        ),
        ("Keep a picture", lambda request: request.method == "PATCH" and keeps(request)),
        ("WebP", lambda request: ".webp" in str(request.json)),
        ("Post a file", lambda request: ".html" in str(request.json)),
    ],
)
async def test_the_check_hides_no_refusal_behind_a_fallback(beach, monkeypatch, caplog, step, refused):
    mod = await check(beach)
    with refusing(monkeypatch, refused):
        [line] = failed(await mod.press("Check this channel"))
    assert step in line
    assert step in caplog.text
    assert beach.messages(mod.channel) == []


async def test_the_check_notices_a_picture_that_is_dropped_with_no_error(beach, monkeypatch):
    mod = await check(beach)
    listed = iter([True, False])
    monkeypatch.setattr(
        "bot.commands.channels.check.attached_to",
        lambda message: screen.attached_to(message if next(listed) else None),
    )
    [line] = failed(await mod.press("Check this channel"))
    assert "Keep a picture" in line
