"""What a panel says and offers at a puzzle, and a result to share."""

from datetime import UTC, datetime, time, timedelta

from discord import ButtonStyle

from bot.store.records import Attempt
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.screen import Button, Screen, action
from engine.core.text import Plural, Text, Words, joined

_TITLES = (
    Text("Monday's puzzle"),
    Text("Tuesday's puzzle"),
    Text("Wednesday's puzzle"),
    Text("Thursday's puzzle"),
    Text("Friday's puzzle"),
    Text("Saturday's puzzle"),
    Text("Sunday's puzzle"),
)


def _title(attempt: Attempt) -> str:
    level = attempt.day.isoweekday()
    return f"🧩 **{_TITLES[level - 1]}** {'●' * level}{'○' * (7 - level)}"


def opening(table: Table) -> str:
    """Three lines of small print, in the room that the news has once there is any."""
    part, attempt = table.puzzle
    aim = f"**{part.aim(attempt.puzzle)}**"
    return markup.small(joined([_title(attempt), aim, part.house_rule(attempt.puzzle)], "\n"))


def buttons(table: Table, *, between_plays: bool) -> list[Button]:
    """They take no more room than a game's Hint, and after a play its buttons for ending the turn."""
    if table.puzzle.attempt.gave_up:
        return [] if table.advice else [Button(Text("Solution"), action("solution", table.id))]
    if table.advice:
        return [give_up(table)]
    hint = Button(Text("Hint"), action("first-play", table.id))
    return [hint, give_up(table)] if between_plays and table.match.can_undo(0) else [hint]


def give_up(table: Table) -> Button:
    return Button(Text("Give up"), action("give-up", table.id))


def giving_up(table: Table) -> Screen:
    screen = Screen().text(Text("See the solution? This puzzle will then not count for your streak."))
    return screen.buttons(
        Button(Text("Show the solution"), action("solution", table.id), ButtonStyle.danger),
        Button(Text("Keep trying"), action("hand", table.id), ButtonStyle.primary),
    )


def _how(attempt: Attempt, streak: int) -> Words:
    solved = (
        Plural(
            "Solved in {count} try, with the hint.", "Solved in {count} tries, with the hint.", attempt.tries
        )
        if attempt.hinted
        else Plural(
            "Solved in {count} try, with no hint.", "Solved in {count} tries, with no hint.", attempt.tries
        )
    )
    return f"✅ {solved}\n🔥 {Plural('Streak: {count} day', 'Streak: {count} days', streak)}"


def ending(table: Table, streak: int) -> tuple[str, Button]:
    attempt = table.puzzle.attempt
    midnight = datetime.combine(attempt.day + timedelta(1), time(), UTC)
    later = markup.small(Text("Next `/puzzle`: {when}", when=f"<t:{int(midnight.timestamp())}:R>"))
    if attempt.gave_up:
        again = Button(Text("Solution"), action("solution", table.id))
        return f"{_title(attempt)}\n{Text('That is how it is done.')}\n{later}", again
    share = Button(Text("Share"), action("share", table.id), ButtonStyle.success)
    return f"{_title(attempt)}\n{_how(attempt, streak)}\n{later}", share


def shared(attempt: Attempt, streak: int, user_id: int) -> Screen:
    """It names no card, Goal or number of plays."""
    by = markup.small(f"<@{user_id}> · {attempt.day.isoformat()} · `/puzzle`")
    screen = Screen().text(_title(attempt), _how(attempt, streak), by)
    return screen.buttons(Button(Text("Play today's"), action("puzzle")))
