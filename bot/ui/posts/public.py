"""The public messages of a running or finished table. Only a spectator's view reaches them."""

from collections.abc import Callable
from itertools import takewhile

from discord import ButtonStyle

from bot.games.kit import Page, Section
from bot.tables import wording
from bot.tables.people.seats import joinable
from bot.tables.stories import narrated, standing
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.posts.scenes import A_TURN_PASSED, REST_UNDER_BROWSE, tell_button
from bot.ui.screen import Button, Screen, action
from bot.ui.words import drawn, events_in, log_lines, mention, say, sections
from engine.core.game import SomeView
from engine.core.text import Text, Words, joined, listed

_LATEST_ROOM, _MOST_ANNOUNCED = 80, 4
PRIVACY = Button(Text("Privacy"), action("privacy"))
"""For a chat, where a player may have no commands."""


def doing(table: Table) -> str:
    """What the awaited player is to do, in the infinitive."""
    assert table.prompt
    return say(table, table.prompt.doing or Text("play"))


def status(table: Table, *, mentioning: bool) -> str:
    """Who is being waited for, and until when."""
    prompt = table.prompt
    if table.record.unattended:
        return f"⏸️ {Text('Any player can press **Resume** to carry on.')}"
    if prompt is None and table.record.place.in_chat:
        return f"⏸️ {Text('The game is paused. The host can resume it under **Browse**, **Manage**.')}"
    if prompt is None:
        return f"⏸️ {Text('The game is paused. The host can resume it with `/table`.')}"
    name = mention(table, prompt.seat) if mentioning else f"**{markup.escape(table.name(prompt.seat))}**"
    if table.record.thinking:
        return str(Text("{player} is thinking…", player=name))
    return str(Text("Waiting for {player} to {act}", player=name, act=doing(table))) + due(table)


def due(table: Table) -> str:
    if table.back_at:
        return " · " + str(Text("away until {date}", date=f"<t:{int(table.back_at)}:D>"))
    return " · " + str(Text("due {when}", when=f"<t:{int(table.deadline)}:R>")) if table.deadline else ""


def rematch(table: Table) -> Button:
    return Button(Text("Rematch"), action("rematch", table.id), ButtonStyle.success)


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "\N{MINUS SIGN}")


def _ratings(table: Table) -> str:
    record = table.record
    names = {seat.user_id: markup.escape(seat.name) for seat in (*record.former, *record.seats)}
    best_first = sorted(record.rating_moves.items(), key=lambda move: -move[1])
    moves = [f"{names[user_id]} {signed(change)}" for user_id, change in best_first]
    return markup.small(Text("Ratings: {moves}", moves=joined(moves, " · "))) if moves else ""


def result(table: Table) -> str:
    outcome = table.match.outcome if table.begun else None
    if outcome:
        words = f"{'🏆 ' if outcome.winners else ''}**{say(table, outcome.words)}**"
    else:
        words = say(table, table.record.why_closed)
    return "\n".join(filter(None, [words, _ratings(table)]))


def players(table: Table, view: SomeView) -> str:
    lines = []
    for number, seat in enumerate(table.record.seats):
        name = markup.escape(seat.name)
        if seat.vacated:
            offer = Text("**Join** takes the seat") if number in joinable(table) else ""
            lines.append(f"▫️ {joined((Text('{player} has left', player=name), offer), ' · ')}")
        else:
            stands = table.kit.table.standing(view, number) if table.dealt_in(number) else Text("joining")
            marker = "▶️" if table.record.contested and number == table.match.active else "▫️"
            lines.append(f"{marker} **{name}** · {say(table, stands)}")
    return "\n".join(lines)


def my_hand(table: Table) -> Button:
    """Opening a hand also resumes a game that has paused for want of players."""
    label = Text("Resume") if table.record.unattended else Text("My hand")
    return Button(label, action("hand", table.id), ButtonStyle.primary)


def offer_to_stop(table: Table) -> Button:
    return Button(Text("Offer to stop"), action("stop", table.id))


def _page(table: Table, draw: Callable[[SomeView], Page], in_words: Words) -> Page:
    """`in_words` says why there are to be no pictures."""
    view = table.view(None)
    if in_words:
        return Page([Section(lines=[in_words], small=True), *table.kit.table.in_words(view)])
    return drawn(table, lambda: draw(view), lambda: table.kit.table.in_words(view))


def _add_page(screen: Screen, table: Table, page: Page, spare: int) -> Screen:
    screen.pictures(page.pictures).text(players(table, table.view(None)))
    first, *more = markup.split_pages(sections(table, page.sections), screen.room - spare)
    return screen.text(first, markup.small(REST_UNDER_BROWSE) if more else "")


def _latest(table: Table) -> str:
    """The last thing done in this turn, and not what followed from it. The log has the rest."""
    events = table.seen_by(None, standing(event for event in table.events if event.turn == table.turn))
    deeds = [e for e in events if table.kit.table.is_deed(e) or e.kind == wording.KIND] or events
    # What the table announces, such as who was replaced and by whom, stays whole until the next play.
    if announced := list(takewhile(lambda event: event.kind == wording.KIND, reversed(deeds))):
        return markup.escape(" ".join(map(table.sentence, reversed(announced[:_MOST_ANNOUNCED]))))
    if not deeds or (narrated(table) and deeds[-1].opens):  # The picture shows it, and a scene will tell it.
        return ""
    return markup.escape(markup.clip(table.sentence(deeds[-1]), _LATEST_ROOM))


def playing(table: Table, *, in_words: Words = "", stories: bool = False) -> Screen:
    """It has no container, whose margins would wrap a phone's buttons and narrow its picture."""
    kit, record = table.kit, table.record
    screen = Screen(None).text(f"### {markup.escape(table.title)}")
    _add_page(screen, table, _page(table, kit.table.page, in_words), spare=400)
    willing = [markup.escape(seat.name) for seat in record.seats if seat.member and seat.would_stop]
    offer = Text("🤝 Willing to stop here: {players}.", players=listed(willing)) if willing else ""
    screen.text(markup.small(_latest(table)), offer, status(table, mentioning=True))
    return screen.buttons(
        my_hand(table),
        Button(Text("Browse"), action("browse", record.id)),
        tell_button(table) if stories else None,
        Button(Text("Join"), action("join", record.id), ButtonStyle.success) if joinable(table) else None,
        Button(Text("Agree to stop"), action("stop", record.id)) if willing else None,
    )


def finished(table: Table, *, in_words: Words = "") -> Screen:
    kit, record = table.kit, table.record
    if not table.begun:
        screen = Screen(kit.colour).text(f"### {kit.title} · {Text('closed')}", result(table))
        return screen.buttons(PRIVACY if record.place.in_chat else None)
    screen = Screen(kit.colour).text(f"### {markup.escape(table.title)} · {Text('game over')}", result(table))
    return _add_page(screen, table, _page(table, kit.table.summary, in_words), spare=100).buttons(
        rematch(table),
        Button(Text("Browse"), action("browse", record.id)),
    )


def past_turns(table: Table, first: int, last: int) -> Screen:
    """What an old table message shrinks to, where there is no scene."""
    lines = log_lines(table, events_in(table, None, first, last))
    return Screen(table.kit.colour).text(markup.latest(lines, 3800) or markup.small(A_TURN_PASSED))


def begun(table: Table, last: int) -> Screen:
    """What a lobby shrinks to. The table's events must reach back to the deal."""
    people = next((event.people for event in table.events if event.people), table.record.people)
    names = listed([markup.escape(table.record.name_of(person)) for person in people])
    opening = markup.latest(log_lines(table, events_in(table, None, 0, last)), 3000)
    began = Text("**{game}** began, with {players}.", game=table.kit.title, players=names)
    return Screen(table.kit.colour).text(began, opening)
