"""The sentences for what happens at a table that no game's rules caused."""

from typing import Any

from bot.tables.clocks.pace import PACES
from engine.core.english import counted
from engine.core.wording import Narrator, Parts, Wording

KIND = "table"


def _by(e: Parts[Any]) -> str:
    return f" by {e.others[0]}" if e.others else ""


WORDING: Wording[Any] = {
    "table.host": lambda e: f"{e.who} is now the host.",
    "table.takes-over": lambda e: f"{e.who} takes over a seat.",
    "table.removed": lambda e: f"{e.who} was removed from the table{_by(e)}.",
    "table.replaced": lambda e: f"{e.who} was replaced with a computer{_by(e)}.",
    "table.left-server": lambda e: f"{e.who} is no longer in this server.",
    "table.pace": lambda e: f"The pace is now: {PACES[e.terms[0]].label}.",
    "table.skipped": lambda e: f"{e.who} was skipped{_by(e)}, so default choices were made.",
    "table.late": lambda e: f"{e.who} ran out of time, so default choices were made.",
    "table.absent": lambda e: f"{e.who} has run out of time {e.amounts['misses']} times in a row.",
    "table.away": lambda e: f"{e.who} is away for {counted(e.amounts['days'], 'day')}.",
    "table.back": lambda e: f"{e.who} is back.",
    "table.paused": lambda e: "The game was paused.",
    "table.resumed": lambda e: "The game was resumed.",
    "table.unattended": lambda e: "Nobody has answered for a whole round, so the game is paused.",
    "table.undecided": lambda e: (
        f"{e.who} ran out of time. Nobody wins by silence, so the game is paused. "
        "With /table, the host can skip them, hand their seat to a computer or end the game."
    ),
    "table.fault": lambda e: (
        "An automatic move ran into a fault, which has been reported. The game is paused."
    ),
    "table.gone-back": lambda e: "The latest save was damaged, so the game has gone back one move.",
    "table.restarted": lambda e: (
        "An update changed the rules of the play in hand, so that play starts again."
    ),
    "table.damaged": lambda e: "The save could not be opened.",
}
NARRATOR = Narrator(WORDING, {})
