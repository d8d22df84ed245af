"""kill -9 at random moments in play. For a longer trial: KILLS=100 pytest -s tests/process/test_kills.py"""

import asyncio
import os
import random
import signal
import sqlite3
from collections import Counter
from contextlib import closing

from bot.store import DATABASE
from bot.store.tables import _event
from bot.ui.markup import escape
from bot.ui.panels.controls import PickSeveral
from bot.ui.panels.steps import Cursor, split_tokens, walk
from bot.ui.screen import read_action, token
from engine.core.events import name_players
from tests.process.tables import Players, lay_tables, users_in

KILLS = int(os.environ.get("KILLS", "4"))


class Witness:
    """Plays each move on a match of its own too, so it knows exactly what the bot should have saved."""

    def __init__(self, players, match):
        self.players, self.match = players, match
        self.journal = [event.text for event in match.opening]
        self.choice = self.click = None
        """The click in flight."""

    def after_click(self):
        """The match and the journal, once the click in flight has counted."""
        match = self.match.copy()
        answer = self.choice and _answer(match.prompt, *self.choice)
        events = match.answer(match.prompt.seat, answer) if answer else []
        if answer and ":usual:" in self.choice[0]["custom_id"]:
            events += match.answer(match.prompt.seat, match.prompt.default())
        return match, self.journal + [event.text for event in events]

    def count_click(self):
        self.match, self.journal = self.after_click()
        self.choice = self.click = None

    async def play_until_moving(self):
        """Returns as soon as a click that moves the game has been sent."""
        while True:
            self.choice = self.players.choose()
            moves = self.after_click()[0].revision > self.match.revision
            self.click = await self.players.send(self.choice)
            if moves:
                return
            await self.finish_click()

    async def finish_click(self):
        await self.players.see(self.click)
        self.count_click()


def _answer(prompt, control, values):
    *_, how, written = read_action(control["custom_id"])
    cursor = Cursor.read(written)
    if how == "done":
        values = [token(option.id) for option in PickSeveral(walk(prompt, cursor.draft).step, cursor).ticked]
    walked = walk(prompt, (*cursor.draft, *split_tokens("".join(values)))) if how != "tick" else None
    return walked.answer if walked and not walked.step else None


def _journal(data, match):
    with closing(sqlite3.connect(data / DATABASE)) as database:
        rows = database.execute("SELECT kind, seat, only_seat, turn, facts FROM events ORDER BY id")
        events = [_event(*row) for row in rows]
    for event in events:
        event.narrator = match.narrator
    return [event.text for event in events]


def _logged(discord):
    lines = (line for message in discord.messages.values() for line in message.text.splitlines())
    return {line.removeprefix("• ") for line in lines if line.startswith("• ")}


async def test_no_move_that_was_shown_is_lost_and_none_counts_twice(discord, host, match, stored):
    def saved():
        return stored("SELECT position FROM tables")[0], _journal(host.data, match)

    def expected(match, journal):
        return match.save().position, journal

    await lay_tables(host.data, [match])
    witness, moments, outcomes = Witness(Players(discord), match), random.Random(9), Counter()
    names = [f"member{user}" for user in users_in(1)]
    await host.start()
    for _ in range(KILLS):
        # One whole move shows how long a move takes just now. The kill falls within the next, or just after.
        await witness.play_until_moving()
        began = asyncio.get_running_loop().time()
        await witness.finish_click()
        span = asyncio.get_running_loop().time() - began
        await witness.play_until_moving()
        await asyncio.sleep(moments.random() ** 2 * span * 2)
        await host.stop(signal.SIGKILL)
        await host.start()

        counted = saved() == expected(*witness.after_click())
        assert counted or saved() == expected(witness.match, witness.journal)
        assert counted or not witness.click.shown.done()
        assert _logged(discord) <= {escape(name_players(text, names.__getitem__)) for text in saved()[1]}
        outcomes["shown" if witness.click.shown.done() else "saved, unseen" if counted else "not saved"] += 1

        # Not knowing whether it counted, the player presses the same control again, twice.
        control, panel = witness.choice, witness.players.panel
        for click in [await discord.press(witness.players.user, panel, *control) for _ in range(2)]:
            await witness.players.see(click)
        witness.count_click()
        assert saved() == expected(witness.match, witness.journal)
    assert stored("PRAGMA integrity_check") == ["ok"]
    assert "ERROR" not in host.log
    print(f"{KILLS} kills over {witness.match.revision} moves: {dict(outcomes)}")
