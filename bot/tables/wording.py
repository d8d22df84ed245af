"""The sentences for what happens at a table that no game's rules caused."""

from typing import Any

from bot.tables.clocks.pace import PACES
from engine.core.text import Plural, Text
from engine.core.wording import Narrator, Wording

KIND = "table"


WORDING: Wording[Any] = {
    "table.host": lambda e: Text("{who} is now the host.", who=e.who),
    "table.takes-over": lambda e: Text("{who} takes over a seat.", who=e.who),
    "table.removed": lambda e: (
        Text("{who} was removed from the table by {host}.", who=e.who, host=e.others[0])
        if e.others
        else Text("{who} was removed from the table.", who=e.who)
    ),
    "table.replaced": lambda e: (
        Text("{who} was replaced with a computer by {host}.", who=e.who, host=e.others[0])
        if e.others
        else Text("{who} was replaced with a computer.", who=e.who)
    ),
    "table.left-server": lambda e: Text("{who} is no longer in this server.", who=e.who),
    "table.pace": lambda e: Text("The pace is now: {pace}.", pace=PACES[e.terms[0]].label),
    "table.skipped": lambda e: (
        Text("{who} was skipped by {host}, so default choices were made.", who=e.who, host=e.others[0])
        if e.others
        else Text("{who} was skipped, so default choices were made.", who=e.who)
    ),
    "table.late": lambda e: Text("{who} ran out of time, so default choices were made.", who=e.who),
    "table.absent": lambda e: Plural(
        "{who} has run out of time {count} time in a row.",
        "{who} has run out of time {count} times in a row.",
        e.amounts["misses"],
        who=e.who,
    ),
    "table.away": lambda e: Plural(
        "{who} is away for {count} day.", "{who} is away for {count} days.", e.amounts["days"], who=e.who
    ),
    "table.back": lambda e: Text("{who} is back.", who=e.who),
    "table.paused": lambda e: Text("The game was paused."),
    "table.resumed": lambda e: Text("The game was resumed."),
    "table.unattended": lambda e: Text("Nobody has answered for a whole round, so the game is paused."),
    "table.undecided": lambda e: Text(
        "{who} ran out of time. Nobody wins by silence, so the game is paused. "
        "With /table, the host can skip them, hand their seat to a computer or end the game.",
        who=e.who,
    ),
    "table.fault": lambda e: Text(
        "An automatic move ran into a fault, which has been reported. The game is paused."
    ),
    "table.gone-back": lambda e: Text("The latest save was damaged, so the game has gone back one move."),
    "table.restarted": lambda e: Text(
        "An update changed the rules of the play in hand, so that play starts again."
    ),
    "table.damaged": lambda e: Text("The save could not be opened."),
}
NARRATOR = Narrator(WORDING, {})
