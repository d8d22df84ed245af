"""Fills `stored/` with what a server held, and what its members had on screen, under release a234d60.

It must run on that commit's code, so what it wrote is never written again by a later version:

    git worktree add ../release a234d60
    PYTHONPATH=../release python tests/release/record.py

| File | Holds |
|---|---|
| `database.sql` | The database, with one table in each channel |
| `packs/` | The host's own pack |
| `backup.sql` | What `ponytable backup` adds to a copy of that database |
| `posted.json` | The members and channels, named messages less their pictures, a form, and each table's log |
"""

import asyncio
import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

import bot
from engine.core.match import Match
from tests.bot.driver import BUTTON, GALLERY, SELECT, serve

RELEASE = "a234d60"
CHECKOUT = Path(bot.__file__).parent.parent
STORED = Path(__file__).parent / "stored"
MODERATOR = {"manage_channels": True, "manage_guild": True}


def deck_list():
    from engine.duel.decks import starters

    gems = starters()["rarity"].cards | {"SD01F-C01": 0, "SD01-GR01": 4}
    return "\n".join(f"{count}x {number}" for number, count in gems.items() if count)


def pack(pony, power="", ponies=3):
    """A cards.pon, whose Goals are won by shipping any two of its Ponies."""
    goal = f"Win this Goal when:\\n2 Ponies with the {pony} keyword are shipped together."
    return "\n".join(
        [
            "TSSSF_CardGen",
            *(f"Pony`p.png`Female!Unicorn`{pony} {n}`{pony}`{power}`" for n in range(ponies)),
            *(f"Ship`s.png`Ship`{pony} Outing {n}```" for n in range(16)),
            *(f"Goal`g.png`Goal!1`{pony} Romance {n}``{goal}`" for n in range(4)),
        ]
    ).encode()


def without_pictures(parts):
    return [
        part | ({"components": without_pictures(part["components"])} if "components" in part else {})
        for part in parts
        if part["type"] != GALLERY
    ]


def best(match):
    return match.game.computers()["easy"](match, 0)


def moves_left(match):
    copy, moves = Match.load(match.game, match.save()), 0
    while copy.prompt:
        copy.answer(copy.prompt.seat, best(copy))
        moves += 1
    return moves


class Recording:
    def __init__(self, server):
        self.server = server
        self.ann, self.bob, self.cyd, self.dee = server.people("Ann", "Bob", "Cyd", "Dee")
        self.mod = server.person("Mod", **MODERATOR)
        self.channels, self.messages, self.logs, self.form = {}, {}, {}, None

    def enter(self, name):
        """Everybody goes to a new channel."""
        self.server.channel = self.channels[name] = self.server.guild.create_text_channel(name)
        for person in self.server.everyone.values():
            person.channel, person.last = self.server.channel, None

    def keep(self, name, message, viewer=None):
        """A private message names its viewer."""
        places = {each.id: place for place, each in self.channels.items()}
        self.messages[name] = {
            "id": message.id,
            "channel": places.get(message.stored.channel_id),
            "viewer": viewer and viewer.name,
            "flags": message.stored.flags,
            "components": without_pictures(message.stored.components),
        }
        return message

    async def see(self, name, person, action):
        return self.keep(name, await action, person)

    async def play_until(self, reached):
        while not reached(match := await self.server.match()):
            await self.server.answer(best(match))

    async def leave_table(self, *readers):
        """Keep the table's message, and the log as each of these players reads it."""
        name = self.server.channel.name
        self.keep(f"{name} table", self.server.board())
        for person in readers:
            await person.press("Browse", on=self.server.board())
            page, pages = await person.choose("Look at", "The log"), []
            while page.text not in pages:
                pages.append(page.text)
                if turn := next((label for label in page.buttons if label.startswith("Next")), None):
                    self.keep("long log", page, person)
                    page = await person.press(turn)
            lines = re.findall("^[•🔒] (.*)", "\n".join(pages), re.MULTILINE)
            self.logs.setdefault(name, {})[person.name] = list(dict.fromkeys(lines))

    async def settings(self):
        ann, bob, cyd = self.ann, self.bob, self.cyd
        self.enter("chat")
        await bob.slash("settings")
        await bob.choose("When it is", "No pings")
        await self.see("settings", bob, bob.choose("How the game", "Text only"))
        await self.see("erasing", bob, bob.press("Erase my data"))
        await cyd.slash("settings")
        await cyd.choose("Where you play", "By DM")
        await self.see("rules", ann, ann.slash("rules"))
        await self.see("card", ann, ann.slash("inspect", card="rarity"))

    async def packs(self):
        mod = self.mod
        self.enter("packs")
        for name, pony in (("Bakery", "Baker"), ("Dairy", "Milker")):
            power = "You may draw 9 Pony cards." * (name == "Bakery")
            await mod.slash("packs", upload=(f"{name}.pon", pack(pony, power, 44 if power else 3)))
            await mod.press("Add pack")
        await mod.choose("Allowed", "Core", "Extra Credit", "Bakery", "Orchard")
        await self.see("packs", mod, mod.choose("A new table", "Core", "Extra Credit"))
        await self.see("packs to thin", mod, mod.press("Leave out cards"))
        await mod.choose("Choose a pack", "Extra Credit")
        await self.see("cards to leave out", mod, mod.choose("", mod.last.options[0]))
        await mod.press("Back")
        await self.see("uploads", mod, mod.press("Uploaded packs"))
        await self.see("removing a pack", mod, mod.choose("Remove a pack", "Dairy"))
        await self.see("report", mod, mod.slash("packs", upload=("Forge.pon", pack("Smith", "{draw}", 70))))

    async def lobbies(self):
        ann, bob, server = self.ann, self.bob, self.server
        self.enter("duel-lobby")
        await ann.slash("play", game="duel")
        await self.see("new computer", ann, ann.press("Add computer"))
        await ann.press("My choices")
        for name in ("Spare", "Gems"):
            await self.see("choices", ann, ann.paste("Paste a deck list", deck_list(), name))
        await ann.press("Paste a deck list")
        self.form = ann.result.modal
        await self.leave_table()

        self.enter("lobby")
        await ann.slash("play")
        await bob.press("Join")
        await ann.press("Options")
        await self.see("options", ann, ann.choose("Target score", "4 points"))
        await self.see("channel taken", bob, bob.slash("play"))
        await self.see("managing a lobby", ann, ann.slash("table"))
        self.keep("lobby table", next(each for each in server.messages() if "Join" in each.buttons))

    async def finished(self):
        self.enter("finished")
        await self.server.start(self.bob, self.ann, **{"Target score": "2 points"})
        await self.play_until(lambda match: match.outcome)
        await self.leave_table(self.ann)

    async def power(self):
        server = self.server
        self.enter("power")
        await server.start(self.bob, self.ann, Allow="Hints", **{"Target score": "3 points"})
        await self.play_until(
            lambda match: match.turn > 1 and match.prompt.key in ("swap", "disguise", "search", "copy")
        )
        await self.see("power", asked := await server.asked(), asked.slash("hand"))
        await self.see("browse", asked, asked.press("Browse"))
        await self.leave_table(self.ann, self.bob)

    async def handover(self):
        ann, bob, cyd, dee, server = self.ann, self.bob, self.cyd, self.dee, self.server
        self.enter("handover")
        await server.start(ann, bob, cyd, Allow="Late joining", **{"Target score": "5 points"})
        await self.play_until(lambda match: match.turn == 3)
        await self.leave_table(cyd)
        await cyd.slash("leave")
        await dee.press("Join")
        await self.play_until(
            lambda match: match.prompt.key == "play" and match.prompt.step.listed and moves_left(match) <= 8
        )
        await self.see("turn", asked := await server.asked(), asked.slash("hand"))
        await self.see("half a play", asked, asked.choose("", asked.last.options[0]))
        await self.see("managing", ann, ann.slash("table"))
        await self.see("new level", ann, ann.press("Add computer"))
        await ann.slash("table")
        await self.see("player", ann, ann.choose("Remove or replace", "Bob"))
        await ann.slash("table")
        await self.see("ending", ann, ann.press("End game"))
        await self.leave_table(ann, dee)

    async def bakery(self):
        """Its Ponies draw so many cards that the discard at the end of a turn takes two pages."""
        mod, server = self.mod, self.server
        self.enter("bakery")
        await mod.slash("packs")
        await mod.choose("Allowed", "Bakery")
        await server.start(mod, self.dee, Packs="Bakery", **{"Target score": "3 points"})
        while (prompt := (await server.match()).prompt).key != "discard":
            full = len((await server.match()).state.players[prompt.seat].hand) > 26
            # Beside the Start, so that no Goal is won.
            plays = (each for each in prompt.answers() if each[-1].startswith(("core/", "draw")))
            await server.answer(("end",) if full else next(plays))
        asked = await server.asked()
        panel = await asked.slash("hand")
        ticks = panel.parts(SELECT)[0]
        await asked.use(panel, ticks, [each["value"] for each in ticks["options"][: prompt.step.least]])
        self.keep("long discard", panel, asked)
        await self.leave_table(mod)

    async def duel(self):
        cyd = self.cyd
        self.enter("duel")
        await cyd.slash("play", game="duel")
        await cyd.press("Add computer")
        await cyd.press("Start")
        await self.play_until(lambda match: match.turn > 2 and moves_left(match) <= 8)
        self.keep("duel by DM", cyd.sees(cyd.dm)[-1], cyd)
        await self.leave_table(cyd)

    async def paused(self):
        cyd, dee = self.cyd, self.dee
        self.enter("paused")
        await self.server.start(dee, cyd, game="adventure")
        await self.play_until(lambda match: moves_left(match) <= 3)
        await self.see("adventure hand", dee, dee.slash("hand"))
        await dee.press("More")
        await self.see("orders", dee, dee.press("Standing orders"))
        await dee.slash("table")
        await self.see("paused", dee, dee.press("Pause"))
        await self.leave_table(dee)
        cyd.channel = cyd.dm
        await self.see("tables by DM", cyd, cyd.slash("hand"))

    async def tutorial(self):
        dee = self.dee
        dee.channel = self.channels["chat"]
        panel = await dee.slash("tutorial")
        while "**4." not in panel.text:
            part = (panel.parts(SELECT) + panel.parts(BUTTON))[0]
            await dee.use(panel, part, [each["value"] for each in part.get("options", ())[:1]])
        self.keep("tutorial", panel, dee)

    async def everything(self):
        for scene in (
            self.settings, self.packs, self.lobbies, self.finished, self.power,
            self.handover, self.bakery, self.duel, self.paused, self.tutorial,
        ):  # fmt: skip
            await scene()

    def posted(self):
        return {
            "guild": self.server.guild.id,
            "people": {person.name: person.id for person in self.server.everyone.values()},
            "channels": {name: channel.id for name, channel in self.channels.items()},
            "messages": self.messages,
            "form": self.form,
            "deck list": deck_list(),
            "logs": self.logs,
        }


def ponytable(data, *arguments):
    command = [sys.executable, "-m", "bot.cli", *arguments]
    subprocess.run(
        command,
        cwd=CHECKOUT,
        env=os.environ | {"PONYTABLE_DATA": str(data)},
        check=True,
        stdout=subprocess.DEVNULL,
    )


def dump(file):
    with closing(sqlite3.connect(file)) as database:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        return [*database.iterdump(), f"PRAGMA user_version = {version};"]


def one_a_line(posted):
    """JSON with a line for each entry of each section."""

    def section(value):
        if not isinstance(value, dict):
            return json.dumps(value)
        entries = (f'  "{key}": {json.dumps(each, ensure_ascii=False)}' for key, each in value.items())
        return "{\n" + ",\n".join(entries) + "\n}"

    return "{" + ",\n".join(f'"{key}": {section(value)}' for key, value in posted.items()) + "}\n"


async def play(data):
    with pytest.MonkeyPatch.context() as monkeypatch:
        async with serve(data, monkeypatch) as server:
            await server.wait(60)  # Ids hold the time, so these stay apart from a new simulation's own.
            server.guild = server.env.create_guild("Canterlot")
            recording = Recording(server)
            await recording.everything()
            return recording.posted()


def main():
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=CHECKOUT, text=True)
    if not commit.startswith(RELEASE):
        sys.exit(f"{CHECKOUT} is not at {RELEASE}. Point PYTHONPATH at a checkout that is.")
    with tempfile.TemporaryDirectory() as folder:
        data, orchard, backup = (Path(folder, name) for name in ("data", "Orchard.pon", "backup.db"))
        orchard.write_bytes(pack("Picker"))
        ponytable(data, "pack", "add", orchard)
        posted = asyncio.run(play(data))
        ponytable(data, "backup", backup)
        database, copy = dump(data / "ponytable.db"), dump(backup)
        added = [statement for statement in copy if statement not in database]
        assert [statement for statement in copy if statement not in added] == database
        shutil.copytree(data / "packs", STORED / "packs", dirs_exist_ok=True)
    (STORED / "database.sql").write_text("\n".join(database) + "\n", "utf-8")
    (STORED / "backup.sql").write_text("\n".join(added) + "\n", "utf-8")
    (STORED / "posted.json").write_text(one_a_line(posted), "utf-8")


if __name__ == "__main__":
    main()
