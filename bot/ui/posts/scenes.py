"""A finished turn as a scene, and the message that carries the fanfic."""

import logging
from collections.abc import Mapping, Sequence

from bot.games.kit import Beat, Name, Picture
from bot.games.kit.fanfic import Fanfic
from bot.games.kit.repertoire import Repertoire
from bot.store.records import Story
from bot.tables import stories
from bot.tables.remarks import remark
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.screen import Button, Screen, action
from engine.core.events import Event, name_players
from engine.core.language import ENGLISH, reading
from engine.core.text import Text, Words, listed

log = logging.getLogger(__name__)
MOST_BEATS, _MOST_AWARDS = 3, 3
A_TURN_PASSED, REST_UNDER_BROWSE = Text("A turn passed."), Text("The rest is under Browse.")
OWN_WORDS = "✍️ "
"""How the part of a scene that holds its players' words begins."""
_FLAVOUR_ROOM, _FACTS_ROOM = 300, 450


def tell_button(table: Table, *turns: int) -> Button:
    return Button(Text("Tell the story"), action("story", table.id, *turns))


def _say(table: Table, words: str) -> str:
    return markup.escape(" ".join(name_players(words, table.record.name_of).split()))


def _sentence(table: Table, beat: Beat) -> str:
    parts = (
        f"**{_say(table, markup.clip(each, 100))}**"
        if isinstance(each, Name)
        else markup.escape(name_players(each, table.record.name_of))
        for each in beat.pieces()
    )
    heading = f"__{_say(table, markup.clip(beat.heading, 100))}__\n" if beat.heading else ""
    return f"{beat.motif}\ufe0f {heading}{''.join(parts)}".rstrip()


def _heaviest(beats: Sequence[Beat], room: int, table: Table) -> list[Beat]:
    """In their order. If even the decisive ones overflow a message, the last are kept."""
    decisive = [at for at, beat in enumerate(beats) if beat.decisive]
    others = sorted((at for at in range(len(beats)) if at not in decisive), key=lambda at: -beats[at].weight)
    ranked = [*reversed(decisive), *others[: max(MOST_BEATS - len(decisive), 0)]]
    kept = [at for at in ranked if (room := room - len(_sentence(table, beats[at])) - 1) >= 0]
    return [beats[at] for at in sorted(kept)]


def _narration(table: Table, beats: Sequence[Beat], room: int) -> list[str]:
    """Every beat's first flavour comes before any beat's second."""
    blocks = [_sentence(table, beat) for beat in beats]
    room = min(room - sum(map(len, blocks)), _FLAVOUR_ROOM)
    for place in range(max((len(beat.flavour) for beat in beats), default=0)):
        for at, beat in enumerate(beats):
            for line in beat.flavour[place : place + 1]:
                quote = f"\n> *{markup.escape(markup.clip(str(line) if place else line.rest, 400))}*"
                if len(quote) <= room:
                    blocks[at], room = blocks[at] + quote, room - len(quote)
    return blocks


def _facts(table: Table, events: Sequence[Event]) -> str:
    """For a turn that makes no story."""
    facts = markup.escape(" ".join(" ".join(map(table.sentence, events)).split()))
    if len(facts) > _FACTS_ROOM:
        facts = f"{markup.clip(facts, _FACTS_ROOM)} {REST_UNDER_BROWSE}"
    return facts or str(A_TURN_PASSED)


def own_words(told: Sequence[Story]) -> list[str]:
    """The fanfic has room for every story. A scene of many turns has room for the latest."""
    return [f"{_byline(each.name)}\n> {markup.escape(each.words)}" for each in told[-2:]]


def _byline(name: str) -> str:
    return OWN_WORDS + str(Text("**{player}** tells it:", player=markup.escape(name)))


def all_told_by(shown: str, name: str) -> bool:
    """Whether each story in what `own_words` made has this byline. It is for version 0.1's scenes."""
    with reading(ENGLISH):
        return set(shown.split("\n")[::2]) == {_byline(name)}


def remove_buttons(table_id: int, told: Sequence[Story]) -> list[Button]:
    return [
        Button(
            Text("Remove the story") if len(told) == 1 else Text("Remove {player}'s story", player=each.name),
            action("unstory", table_id, each.turn),
        )
        for each in told[-10:]
    ]


def _picture(table: Table, beats: Sequence[Beat]) -> list[Picture]:
    assert table.kit.story
    try:
        picture = table.kit.story.picture(table.view(None), beats)
    except Exception:
        log.exception("A scene of table %d could not be drawn", table.id)
        return []
    return [picture] if picture else []


def scene(
    table: Table,
    turns: Mapping[int, Sequence[Event]],
    first: int,
    last: int,
    lines: Repertoire,
    *,
    welcome: bool,
    pictures: bool,
) -> Screen:
    """Usually of one turn. Turns that passed before the table could be shown share a scene.

    `turns` has the earlier ones too, which the story remembers.
    """
    earlier = [event for turn, events in turns.items() if turn < first for event in events]
    turns = {turn: events for turn, events in turns.items() if turn >= first}
    record, story, view = table.record, table.kit.story, table.view(None)
    assert story
    told = stories.told(record, first, last)
    authors = dict.fromkeys(each for each in map(story.author, turns.values()) if each is not None)
    by = listed([markup.escape(record.name_of(person)) for person in authors])
    heading = (
        Text("Scene {number}, by {players}", number=first + 1, players=by)
        if by
        else Text("Scene {number}", number=first + 1)
    )
    own = own_words(told)
    screen = Screen(table.kit.colour).text(f"**{heading}**")
    room = screen.room - sum(map(len, own)) - 300
    every: list[Beat] = []
    for events in turns.values():
        every += story.beats(view, events, earlier, lines)
        earlier += events
    beats = _heaviest(every, room, table)
    owed = dict.fromkeys(str(credit) for beat in beats for credit in beat.credits)
    screen.pictures(_picture(table, beats) if pictures else ())
    happened = [event for events in turns.values() for event in events]
    facts = "" if beats else _facts(table, happened)
    aside = markup.escape(remark(table, happened) or "")
    screen.text(*_narration(table, beats, room - len(aside)), facts, aside).text(*own)
    screen.text(markup.small(markup.clip(markup.escape(" · ".join(owed)), 250)))
    people = {person for person, seat in zip(record.people, record.seats, strict=True) if seat.member}
    return screen.buttons(
        tell_button(table, first, last) if welcome and people.intersection(authors) else None,
        *remove_buttons(table.id, told),
    )


def fanfic(table: Table, written: Fanfic, refused: Words = "") -> Screen:
    """`refused` says why Discord would not take the file."""
    awards = [
        f"🏅 {markup.escape(title)}: **{markup.escape(markup.clip(winner, 200))}**"
        for title, winner, _ in written.awards[:_MOST_AWARDS]
    ]
    screen = Screen(table.kit.colour).text(
        f"📖 **{markup.escape(markup.clip(written.title, 250))}**", *awards
    )
    if refused:
        missing = Text("The story's file is missing.")
        return screen.text(markup.small(markup.escape(f"{missing} {refused}")))
    screen.file(f"fanfic-{table.id}.html", written.html)
    return screen.text(
        markup.small(Text("The whole game as a story. Download it, and it opens in any browser."))
    )
