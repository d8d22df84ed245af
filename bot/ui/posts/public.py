"""The public messages of a running or finished table. Only a spectator's view reaches them."""

from collections.abc import Callable
from typing import Any

from discord import ButtonStyle

from bot.games.kit import Page, Section
from bot.tables.people.seats import joinable
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.posts.scenes import tell_button
from bot.ui.screen import Button, Screen, action
from bot.ui.words import drawn, events_in, log_lines, mention, say, sections
from engine.core.english import listed

_LOG_ROOM = 1200


def status(table: Table, *, mentioning: bool) -> str:
    """Who is being waited for, and until when."""
    prompt = table.prompt
    if table.record.unattended:
        return "⏸️ Any player can press **Resume** to carry on."
    if prompt is None:
        return "⏸️ The game is paused. The host can resume it with `/table`."
    name = mention(table, prompt.seat) if mentioning else f"**{markup.escape(table.name(prompt.seat))}**"
    if table.record.thinking:
        return f"{name} is thinking…"
    return f"Waiting for {name} to {say(table, prompt.doing or 'play')}{due(table)}"


def due(table: Table) -> str:
    if table.back_at:
        return f" · away until <t:{int(table.back_at)}:D>"
    return f" · due <t:{int(table.deadline)}:R>" if table.deadline else ""


def rematch(table: Table) -> Button:
    return Button("Rematch", action("rematch", table.id), ButtonStyle.success)


def result(table: Table) -> str:
    outcome = table.match.outcome if table.begun else None
    if outcome:
        return f"{'🏆 ' if outcome.winners else ''}**{say(table, outcome.text)}**"
    return say(table, table.record.closed_because)


def players(table: Table, view: object) -> str:
    lines = []
    for number, seat in enumerate(table.record.seats):
        name = markup.escape(seat.name)
        if seat.vacated:
            lines.append(f"▫️ {name} has left" + " · **Join** takes the seat" * (number in joinable(table)))
        else:
            standing = table.kit.table.standing(view, number) if table.dealt_in(number) else "joining"
            marker = "▶️" if table.record.status == "playing" and number == table.match.active else "▫️"
            lines.append(f"{marker} **{name}** · {say(table, standing)}")
    return "\n".join(lines)


def my_hand(table: Table) -> Button:
    """Opening a hand also resumes a game that has paused for want of players."""
    label = "Resume" if table.record.unattended else "My hand"
    return Button(label, action("hand", table.id), ButtonStyle.primary)


def _page(table: Table, draw: Callable[[Any], Page], in_words: str) -> Page:
    """`in_words` says why there are to be no pictures."""
    view = table.view(None)
    if in_words:
        return Page([Section(lines=[in_words], small=True), *table.kit.table.in_words(view)])
    return drawn(table, lambda: draw(view), lambda: table.kit.table.in_words(view))


def _add_page(screen: Screen, table: Table, page: Page, spare: int) -> Screen:
    screen.pictures(page.pictures).text(players(table, table.view(None)))
    first, *more = markup.leaves(sections(table, page.sections), screen.room - spare)
    return screen.text(first, "-# The rest is under Browse." if more else "")


def playing(table: Table, *, in_words: str = "", stories: bool = False) -> Screen:
    kit, record, match = table.kit, table.record, table.match
    screen = Screen(table.kit.colour).text(
        f"### {markup.escape(table.title)} · {markup.escape(table.name(match.active))}'s turn"
    )
    _add_page(screen, table, _page(table, kit.table.page, in_words), spare=800)
    room = max(min(_LOG_ROOM, screen.room - 300), 100)
    log = markup.latest(log_lines(table, events_in(table, None, match.turn, match.turn)), room)
    screen.rule().text(log, status(table, mentioning=True))
    return screen.buttons(
        my_hand(table),
        Button("Browse", action("browse", record.id)),
        tell_button(table) if stories else None,
        Button("Join", action("join", record.id), ButtonStyle.success) if joinable(table) else None,
    )


def finished(table: Table, *, in_words: str = "") -> Screen:
    kit, record = table.kit, table.record
    if not table.begun:
        return Screen(table.kit.colour).text(f"### {kit.title} · closed", result(table))
    screen = Screen(table.kit.colour).text(f"### {markup.escape(table.title)} · game over", result(table))
    return _add_page(screen, table, _page(table, kit.table.summary, in_words), spare=100).buttons(
        rematch(table),
        Button("Browse", action("browse", record.id)),
    )


def past_turns(table: Table, first: int, last: int) -> Screen:
    """What an old table message shrinks to, where there is no scene."""
    lines = log_lines(table, events_in(table, None, first, last))
    return Screen(table.kit.colour).text(markup.latest(lines, 3800) or "-# A turn passed.")


def begun(table: Table, last: int) -> Screen:
    """What a lobby shrinks to. The table's events must reach back to the deal."""
    people = next((event.people for event in table.events if event.people), table.record.people)
    names = listed([markup.escape(table.record.name_of(person)) for person in people])
    opening = markup.latest(log_lines(table, events_in(table, None, 0, last)), 3000)
    return Screen(table.kit.colour).text(f"**{table.kit.title}** began, with {names}.", opening)
