"""A table's story: which events it is made from, and the words that players add."""

from collections.abc import Iterable
from itertools import groupby

from bot.games.kit.fanfic import Manuscript
from bot.games.kit.repertoire import Repertoire
from bot.names import clean_name
from bot.store.records import NAMELESS, Story, TableRecord
from bot.tables import wording
from bot.tables.lobbies.channels import STORIES, ChannelRules
from bot.tables.manager import TableManager
from bot.tables.people.members import Member
from bot.tables.table import Table
from engine.core.errors import Refusal
from engine.core.events import Event
from engine.core.text import Plural, Text

MOST_LETTERS, MOST_STORIES = 400, 400


def narrated(table: Table) -> bool:
    return bool(table.kit.story) and table.begun and not table.record.plain


def standing(events: Iterable[Event]) -> list[Event]:
    """Without what was undone, or the undos themselves."""
    kept: list[Event] = []
    for event in events:
        if event.kind != "undo":
            kept.append(event)
        elif "nothing" not in event.terms:
            opened = [at for at, each in enumerate(kept) if each.opens and each.turn == event.turn]
            start = opened[-1] if opened else len(kept)
            kept[start:] = [each for each in kept[start:] if each.kind == wording.KIND]
    return kept


async def turns(tables: TableManager, table: Table, first: int, last: int) -> dict[int, list[Event]]:
    """By turn, the public events that stand."""
    events = table.events
    if not events or events[0].turn >= first:  # Memory may not reach back to the start of that turn.
        events = await tables.store.tables.events_of_turns(table.id, first, last)
    found: dict[int, list[Event]] = {}
    for turn, run in groupby(events, lambda event: event.turn):
        if first <= turn <= last:
            found.setdefault(turn, []).extend(table.seen_by(None, standing(run)))
    return found


def told(record: TableRecord, first: int, last: int) -> list[Story]:
    return [story for story in record.stories if first <= story.turn <= last and story.words]


async def welcome(tables: TableManager, table: Table) -> bool:
    """Whether players can add words of their own here."""
    return narrated(table) and await _allowed(tables, table.record)


async def _allowed(tables: TableManager, record: TableRecord) -> bool:
    """Only where the bot could take one back at any time."""
    rules = await ChannelRules.of(tables, record.place)
    return not record.place.in_chat and rules.picked(STORIES) == ["on"]


async def turn_to_tell(tables: TableManager, table: Table, member: Member, first: int, last: int) -> int:
    """Their latest turn in this range. It can be told until their next turn is over."""
    record, story = table.record, table.kit.story
    if not (story and narrated(table)):
        raise Refusal(Text("This table plays plain, without stories."))
    if not await _allowed(tables, record):
        raise Refusal(Text("Players' stories are switched off in this channel."))
    seat = table.seat_of(member.id)
    recent = await turns(tables, table, max(first, table.turn - len(record.seats)), last)
    theirs = [turn for turn, events in recent.items() if story.author(events) == record.people[seat]]
    if record.contested and table.match.active == seat and first <= table.turn <= last:
        theirs.append(table.turn)
    if not theirs:
        raise Refusal(
            Text("You can tell the story of your own turn, from when it begins until your next one ends.")
        )
    for other in record.stories:
        if other.turn == theirs[-1] and other.user_id != member.id:
            raise Refusal(
                Text("{who} has told the story of that turn, so it cannot be told again.", who=other.name)
                if other.words
                else Text("A moderator removed the story of that turn, so it cannot be told again.")
            )
    return theirs[-1]


async def tell(tables: TableManager, table: Table, member: Member, turn: int, typed: str) -> None:
    """It replaces whatever they said of that turn before."""
    record, words = table.record, clean_name(typed)
    await turn_to_tell(tables, table, member, turn, turn)
    others = [each for each in record.stories if each.turn != turn]
    if not 0 < len(words) <= MOST_LETTERS:
        raise Refusal(
            Plural(
                "A story takes from 1 to {count} character, and that has {length}.",
                "A story takes from 1 to {count} characters, and that has {length}.",
                MOST_LETTERS,
                length=len(words),
            )
        )
    if len(others) >= MOST_STORIES:
        raise Refusal(
            Plural(
                "This game has {count} story, which is all that it can hold.",
                "This game has {count} stories, which is all that it can hold.",
                MOST_STORIES,
            )
        )
    name = table.name(table.seat_of(member.id))
    record.stories = [*others, Story(turn=turn, user_id=member.id, name=name, words=words)]


def removable(table: Table, member: Member, turn: int) -> Story:
    return removable_among(table.record.stories, member, turn)


def removable_among(stories: Iterable[Story], member: Member, turn: int) -> Story:
    story = next((each for each in stories if each.turn == turn and each.words), None)
    if story is None:
        raise Refusal(Text("That story has been removed already."))
    if not (member.moderator or member.id == story.user_id):
        raise Refusal(Text("Only its author or a moderator can remove a story."))
    return story


def remove(table: Table, member: Member, story: Story) -> None:
    if removable(table, member, story.turn) != story:
        raise Refusal(Text("That story has just changed, so nothing was removed."))
    table.record.stories.remove(story)
    if member.id != story.user_id:
        table.record.stories.append(Story(turn=story.turn))


async def repertoire(tables: TableManager, table: Table) -> Repertoire:
    lines = tables.store.lines
    return Repertoire(table.id, await lines.told(table.id), await lines.heard(table.record.place.guild_id))


class _Names(dict[int, str]):
    def __missing__(self, person: int) -> str:
        return str(NAMELESS)


async def manuscript(tables: TableManager, table: Table) -> Manuscript:
    record, outcome = table.record, table.match.outcome
    events = [event for turn in (await turns(tables, table, 0, table.turn)).values() for event in turn]
    people = [*record.people, *(seat.person for seat in record.former if seat.person is not None)]
    return Manuscript(
        await repertoire(tables, table),
        events,
        _Names({person: record.name_of(person) for person in people}),
        {story.turn: (story.name, story.words) for story in told(record, 0, table.turn)},
        table.plain(outcome.words if outcome else record.why_closed),
    )
