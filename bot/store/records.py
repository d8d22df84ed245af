"""What is stored as JSON. A new field needs a default; any other change needs a migration."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from bot.names import unmarked
from bot.store import pen_names
from bot.store.closing import Closed
from bot.store.places import NOWHERE, Place
from engine.core.text import Text, Words

Status = Literal["lobby", "playing", "over"]
TableKind = Literal["game", "tutorial", "puzzle"]
NAMELESS = Text("A former player")


class SavedText(BaseModel):
    name: str
    text: str
    owner: int | None = None
    """Who pasted it, where it is in a seat: that may be a computer's."""


class Seat(BaseModel):
    model_config = ConfigDict(serialize_by_alias=True)

    nickname: str = Field(default="", alias="name")
    """A member's own. Everybody else is named when they are shown."""
    user_id: int | None = None
    computer: str = ""
    """The level, if a computer sits here."""
    number: int = 0
    """A computer's, among those of its level. One that plays on for an erased member has none."""
    pen: int | None = None
    """A computer's pen name and taste. Those that earlier releases seated have none."""
    vacated: bool = False
    """The name stays, for the log."""
    choices: dict[str, list[str]] = {}
    texts: dict[str, SavedText] = {}
    misses: int = 0
    """Deadlines missed since the player's last move."""
    late_turn: int | None = None
    """For the rest of this turn, the player's prompts get their default answers."""
    owed_notice: bool = False
    """They have just run out of time. Saving the table turns this into a post."""
    away_until: float = 0
    days_away: int = 0
    """In this game, the present absence included."""
    moved_at: float = 0
    news_from: int | None = None
    """How many events had been logged before their last answer in their previous turn."""
    answered_from: int | None = None
    """How many before their latest answer in a turn of their own, which was `answered_in`."""
    answered_in: int | None = None
    person: int | None = None
    """Who this is in the log, where a seat has changed hands. Until then it is the seat's number."""
    kept_pace: str = ""
    """The slower pace that they keep until they have moved, and so have seen that it changed."""
    returns_on: int = 0
    """The turn from which somebody who chose to leave can join again."""
    overruled: bool = False
    """They were skipped or unseated through no fault of their own, so a loss does not count."""
    overruled_others: bool = False
    """They did that to a rival, so a win does not count."""
    conceded: bool = False
    """They called off a game that others were still playing."""
    would_stop: bool = False
    """Since their last move, they have offered to stop the game with no result."""

    @property
    def name(self) -> str:
        """In the reader's language, so it is never a key."""
        if self.nickname:
            return unmarked(self.nickname) or str(Text("Player"))
        if not self.computer:
            return str(NAMELESS if self.vacated else Text("Your rival"))
        if self.pen is not None:
            return pen_names.marked(pen_names.pen_name(self.pen))
        return pen_names.marked(pen_names.level_name(self.computer, self.number) if self.number else NAMELESS)

    @property
    def strength(self) -> Text | None:
        return pen_names.strength(self.computer) if self.computer else None

    @property
    def key(self) -> str:
        """Tells them from the others at the table, wherever they sit."""
        return str(self.user_id or f"{self.computer} {self.number}")

    @property
    def member(self) -> int | None:
        """The user id of whoever sits here now."""
        return None if self.vacated else self.user_id


class Wait(BaseModel):
    """Who is being waited for, and since when."""

    turn: int
    seat: int
    since: float
    reminders: int = 0
    told: bool = True
    """Their clock runs only while Discord takes the table's messages, from the one that tells them."""


class TurnTally(BaseModel):
    """What has been used of the things that are limited in a turn."""

    turn: int = 0
    seconds: dict[int, float] = {}
    """By seat, in waits that are over."""
    undos: int = 0
    paced: bool = False
    paused: bool = False


class Story(BaseModel):
    """A player's own words for a turn. One that a moderator removed keeps only its turn."""

    turn: int
    user_id: int | None = None
    name: str = ""
    words: str = ""


class Attempt(BaseModel):
    """How somebody is getting on with a day's puzzle."""

    day: date
    puzzle: str
    """In its game's own form."""
    tries: int = 1
    hinted: bool = False
    gave_up: bool = False


class TableRecord(BaseModel):
    # A damaged record's error goes into the log and a report, which must hold no user id or name.
    model_config = ConfigDict(hide_input_in_errors=True)

    id: int = 0
    game: str
    kind: TableKind = "game"
    status: Status = "lobby"
    name: str = ""
    named_by: int | None = None
    """The name is this member's words, and is erased with their data."""
    place: Place = NOWHERE
    host: int | None
    language: str = "en"
    """Of its public messages: its channel's or else its host's, when it was opened."""
    seats: list[Seat] = []
    former: list[Seat] = []
    """Those whose seat somebody else has taken in mid-game."""
    choices: dict[str, list[str]] = {}
    pace: str = "relaxed"
    away_days: int = 7
    """How long each player may be away in all, at a pace of a day or more."""
    hints: bool = False
    previews: bool = True
    late_joining: bool = False
    logged: int = 0
    """Counts events, for `Seat.news_from`."""
    plain: bool = False
    """It shows the facts, and no story."""
    stories: list[Story] = []
    removed: list[int] = []
    """Members who were removed, and cannot come back."""
    tally: TurnTally = TurnTally()
    paused: bool = False
    paused_at: float | None = None
    """When a player paused it, for as long as only the host can resume it."""
    unattended: bool = False
    """Any player can resume it: it paused itself for want of an answer, or a player's pause ran out."""
    silent: list[int] = []
    """The seats that have missed a deadline since any person last answered."""
    blocked: bool = False
    """Discord refuses the bot's messages here, so the clock is stopped."""
    wait: Wait | None = None
    touched_at: float = 0
    """When a person last did something."""
    closed_because: Closed | None = None
    """Why it is over, if the rules did not end it."""
    closed_over: int = 0
    """The seat whose player's going closed it."""
    rating_moves: dict[int, int] = {}
    """By member: what its result did to their rating."""
    erasures: int = 0
    """How many members have erased their data from it."""
    rematch_of: int | None = None
    """Whoever played at that table joins with the same choices."""
    attempt: Attempt | None = None
    """Only a puzzle has one."""

    def title(self, game_title: Words) -> str:
        return f"{self.name} ({game_title})" if self.name else str(game_title)

    @property
    def practice(self) -> bool:
        """It is one person's own: nothing of it is posted, timed or counted."""
        return self.kind != "game"

    @property
    def alone(self) -> bool:
        """A real game that only its one player sees. Their panel is the table, and no other is posted."""
        return self.place.private and not self.practice

    @property
    def contested(self) -> bool:
        """A real game is under way."""
        return self.status == "playing" and not self.practice

    @property
    def why_closed(self) -> Words:
        return self.closed_because.words(self.closed_over) if self.closed_because else ""

    @property
    def members(self) -> list[int]:
        return [seat.member for seat in self.seats if seat.member]

    @property
    def people(self) -> tuple[int, ...]:
        """By seat, for `Event.people`."""
        return tuple(number if seat.person is None else seat.person for number, seat in enumerate(self.seats))

    def name_of(self, person: int) -> str:
        names = {seat.person: seat.name for seat in self.former}
        names |= {each: seat.name for each, seat in zip(self.people, self.seats, strict=True)}
        return names.get(person, str(NAMELESS))

    @property
    def named(self) -> dict[int, bool]:
        """Each member who has a seat here or had one, and whether they still do."""
        seated = self.members
        members = [*(seat.user_id for seat in (*self.seats, *self.former)), *self.removed]
        return {member: member in seated for member in members if member}

    def seat_of(self, user_id: int | None) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if user_id and seat.member == user_id), None)

    @property
    def awaited(self) -> int | None:
        """The member whom the table is waiting for."""
        return self.seats[self.wait.seat].member if self.wait else None

    @property
    def thinking(self) -> bool:
        """Whether a computer is to move."""
        return bool(self.wait and self.seats[self.wait.seat].computer)

    @property
    def stage(self) -> str:
        """Changes whenever the table needs a new message or a ping."""
        awaited = f":{self.wait.turn}:{self.wait.seat}" if self.wait else ""
        return f"{self.status}{awaited}{':computer' if self.thinking else ''}"


class SentDm(BaseModel):
    """The latest alert and panel that a player was sent."""

    channel_id: int | None = None
    """So that they can be cleared once the player's own id has been erased."""
    alert_id: int | None = None
    panel_id: int | None = None
    asks: bool = False
    """It may say that it is their move."""
    opened: list[int] = []
    """Panels that they have opened there themselves."""

    @property
    def panels(self) -> list[int]:
        return [each for each in (self.panel_id, *self.opened) if each]


class Shown(BaseModel):
    """How far a table has been announced, and to whom."""

    stage: str = ""
    status: Status = "lobby"
    turn: int = 0
    called: list[int] = []
    """The seats called to answer in this turn, the latest last."""
    owed_dms: list[int] = []
    """The seats whose DM has yet to get through."""
    dms: dict[int, SentDm] = {}
    """By person."""
    erasures: int = 0
    """How many of the table's erasures those DMs have caught up with."""


class Settings(BaseModel):
    dms: bool = False
    pings: bool = True
    pictures: bool = True
    language: str = "en"
    """Their Discord's, as of their latest interaction, for what reaches them unasked."""
    chosen_language: str = ""
    """In place of their Discord's."""


class ChannelPacks(BaseModel):
    """None stands for the game's own choice, which a later version may add to."""

    allowed: list[str] | None = None
    default: list[str] | None = None
    without: list[str] = []


class ChannelSetup(BaseModel):
    """What was picked in `/setup`, by the key of each choice. One that is absent has its default."""

    choices: dict[str, list[str]] = {}
    options: dict[str, dict[str, list[str]]] = {}
    """By game: what its lobby starts with."""
