"""One table in memory: its record, its match, and what has happened since it was saved."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Unpack

from bot.games.kit import Hint, Kit, PuzzlesPart
from bot.store.closing import Closed
from bot.store.posts import Removal
from bot.store.records import Attempt, TableRecord, TurnTally, Wait
from bot.tables import wording
from engine.core.errors import Refusal
from engine.core.events import Event, Facts, name_players
from engine.core.game import SomeView
from engine.core.match import Match
from engine.core.prompt import Prompt
from engine.core.save import Entry, Save
from engine.core.text import Text, Words

MOST_DEFAULTS = 500


class Advice(NamedTuple):
    """The latest hint, which stays in the panel while it is being followed."""

    seat: int
    hint: Hint
    followed: int = 0

    def after(self, seat: int, option_ids: Sequence[str]) -> "Advice | None":
        left = self.hint.answers[self.followed :]
        still_true = seat == self.seat and len(left) > 1 and sorted(left[0]) == sorted(option_ids)
        return self._replace(followed=self.followed + 1) if still_true else None


class Puzzle(NamedTuple):
    part: PuzzlesPart
    attempt: Attempt


class Stored(NamedTuple):
    """What the database holds of a table."""

    version: int = 0
    record: str = ""
    save: Save | None = None
    frame: str = ""


class Table:
    def __init__(self, record: TableRecord, kit: Kit, match: Match | None = None) -> None:
        self.record, self.kit, self._match = record, kit, match
        self.events: list[Event] = []
        """The latest, private ones too."""
        self.now = 0.0
        """When it was last taken up, on the table clock."""
        self.deadline: float | None = None
        """By the wall clock."""
        self.back_at: float | None = None
        """When the awaited player's absence ends, by the wall clock."""
        self.advice: Advice | None = None
        self.stored = Stored()
        self.unsaved: list[Event] = []
        self.removals: list[Removal] = []
        """Saving the table turns these into posts."""
        self.entered: list[Entry] = []
        """Since the save, for a fault's report."""
        self.moved = False
        """The match has changed since the save."""
        self.only_played = False
        """The latest change was a move that left the same player to go on."""
        self.public_view: SomeView | None = None
        """Kept until the match moves."""
        self.members_seen: dict[int, float] = {}
        """When each player was last known to be in the guild."""

    @property
    def id(self) -> int:
        return self.record.id

    @property
    def title(self) -> str:
        """Its name, if it has one, and its game. Plain text."""
        return self.record.title(self.kit.title)

    @property
    def begun(self) -> bool:
        return self._match is not None

    @property
    def match(self) -> Match:
        if self._match is None:
            closed = self.record.status != "lobby"
            raise Refusal(Text("This table has closed.") if closed else Text("The game has not started yet."))
        return self._match

    @match.setter
    def match(self, match: Match) -> None:
        self._match = match

    @property
    def turn(self) -> int:
        return self.match.turn if self.begun else 0

    @property
    def prompt(self) -> Prompt | None:
        """The question that can be answered now."""
        running = self.record.status == "playing" and not self.record.paused
        return self.match.prompt if self.begun and running else None

    @property
    def puzzle(self) -> Puzzle:
        if not (self.kit.puzzles and self.record.attempt):
            raise Refusal(Text("This table is not a puzzle."))
        return Puzzle(self.kit.puzzles, self.record.attempt)

    @property
    def solved(self) -> bool:
        """Whether it is a puzzle whose aim has been reached."""
        outcome = self.match.outcome if self.record.attempt and self.begun else None
        return bool(outcome and outcome.winners)

    def dealt_in(self, seat: int | None) -> bool:
        """A newcomer is dealt in only once the action in hand is over."""
        return seat in self.kit.game.seated(self.match.state)

    def view(self, seat: int | None) -> SomeView:
        if self.dealt_in(seat):
            return self.match.view(seat)
        if self.public_view is None:
            self.public_view = self.match.view(None)
        return self.public_view

    def seat_of(self, user_id: int) -> int:
        seat = self.record.seat_of(user_id)
        if seat is None:
            raise Refusal(Text("You are not playing at this table."))
        return seat

    def require_open(self) -> None:
        if self.record.status == "over":
            raise Refusal(Text("This table has closed. Anybody who has /play can open another."))

    def require_lobby(self) -> None:
        self.require_open()
        if self.record.status != "lobby":
            raise Refusal(Text("The game has already started."))

    def require_running(self) -> None:
        self.require_open()
        if self.match and self.record.paused:
            raise Refusal(Text("The game is paused."))

    # Names and the log

    def name(self, seat: int) -> str:
        seats = self.record.seats
        return seats[seat].name if seat < len(seats) else str(Text("Player {number}", number=seat + 1))

    def plain(self, words: Words) -> str:
        """Engine text, with the names of those who sit here now."""
        return name_players(words, self.name)

    def sentence(self, event: Event) -> str:
        """With the names of those who sat here when it happened."""
        event.narrator = wording.NARRATOR if event.kind == wording.KIND else self.match.narrator
        return name_players(event.words, lambda seat: self.record.name_of(event.person_in(seat)))

    def seen_by(self, seat: int | None, events: Iterable[Event]) -> list[Event]:
        """Whoever takes over a seat does not inherit its secrets."""
        person = None if seat is None else self.record.people[seat]
        return [event for event in events if event.visible_to(person)]

    def news_for(self, seat: int) -> list[Event]:
        """All from the last answer of their previous turn on. It stays for the whole of their turn."""
        own = self.record.seats[seat]
        start = own.news_from if own.answered_in in (None, self.turn) else own.answered_from
        if start is None:
            a_round_ago = self.turn - len(self.record.seats)
            return self.seen_by(seat, (event for event in self.events if event.turn >= a_round_ago))
        return self.seen_by(seat, self._logged_after(start))

    def since_answer(self, seat: int) -> list[Event]:
        """All that their latest answer in a turn of their own caused, and all since."""
        return self.seen_by(seat, self._logged_after(self.record.seats[seat].answered_from or 0))

    def _logged_after(self, count: int) -> list[Event]:
        return self.events[max(len(self.events) - (self.record.logged - count), 0) :]

    def note(self, name: str, seat: int | None = None, **facts: Unpack[Facts]) -> Event:
        """Add to the log something that the rules did not cause."""
        event = Event.of(name, seat, **facts)
        event.turn, event.people, event.narrator = self.turn, self.record.people, wording.NARRATOR
        self.unsaved.append(event)
        self.record.logged += 1
        return event

    # Moving the match. Whether somebody may do so is for the rules beside this file.

    def begin(self, match: Match) -> None:
        self.match = match
        self._caused(match.opening)
        if self.record.status == "lobby":
            self.record.status = "playing"

    def answer(self, seat: int, option_ids: Sequence[str]) -> None:
        self.entered.append(Entry("answer", seat, ids=tuple(option_ids)))
        advice = self.advice and self.advice.after(seat, option_ids)
        own_turn, turn, logged = seat == self.match.active, self.turn, self.record.logged
        self._caused(self.match.answer(seat, option_ids))
        self.advice = advice
        if own_turn:
            self._answered(seat, turn, logged)
        self._is_present(seat)

    def undo(self, seat: int) -> None:
        logged = self.record.logged
        self._caused(self.match.undo(seat))
        self._answered(seat, self.turn, logged)
        self._is_present(seat)

    def set_order(self, seat: int, key: str, option_id: str) -> None:
        self.match.set_order(seat, key, option_id)
        self.moved, self.public_view = True, None

    def deal_in(self, seat: int) -> None:
        self.entered.append(Entry("join", seat))
        self._caused(self.match.join(seat))

    def deal_out(self, seat: int) -> None:
        self.entered.append(Entry("leave", seat))
        self._caused(self.match.leave(seat))

    def skip(self) -> None:
        """Whoever is awaited gives default answers for the rest of this turn."""
        assert self.match.prompt
        self.record.seats[self.match.prompt.seat].late_turn = self.match.turn

    def try_again(self) -> None:
        """Set a puzzle up afresh. The revision goes on rising, so that earlier controls stay stale."""
        (part, attempt), record, revision = self.puzzle, self.record, self.match.revision
        self.match = part.start(attempt.puzzle)
        self.match.revision = revision + 1
        self._caused(self.match.opening)
        attempt.tries += 1
        record.seats[0].news_from = record.seats[0].answered_from = record.logged
        record.tally = TurnTally(turn=self.turn)

    def close(self, because: Closed | None) -> None:
        record = self.record
        if record.status != "over":
            record.status, record.closed_because = "over", because
            record.touched_at, record.unattended = self.now, False

    def settle(self) -> None:
        """Give the answers that nobody is waited for, then work out who is."""
        record, tutorial = self.record, self.kit.tutorial
        for _ in range(MOST_DEFAULTS):
            if not (prompt := self.prompt):
                break
            if record.kind == "tutorial":
                assert tutorial
                if prompt.seat == 0 or tutorial.lesson(self.match).last:
                    break
                self.answer(prompt.seat, tutorial.opponent(self.match))
            elif record.seats[prompt.seat].late_turn == self.turn:
                self.entered.append(Entry("timeout", prompt.seat))
                self._caused(self.match.time_out())
            else:
                break
        else:
            raise RuntimeError("Default answers do not end the turn.")
        if record.attempt and self.begun and self.match.outcome and not self.solved:
            self.try_again()
        if record.contested and self.match.outcome:
            self.close(None)
        if record.tally.turn != self.turn:
            record.tally = TurnTally(turn=self.turn)
        if not record.contested or not (prompt := self.prompt):
            record.wait = None
        elif not record.wait or (record.wait.turn, record.wait.seat) != (self.turn, prompt.seat):
            if record.wait:
                self._end_wait(record.wait)
            record.wait = Wait(turn=self.turn, seat=prompt.seat, since=self.now, told=False)

    def _end_wait(self, wait: Wait) -> None:
        seat, seconds = self.record.seats[wait.seat], self.record.tally.seconds
        if seat.moved_at >= wait.since:
            seat.kept_pace = ""
        if wait.told and wait.turn == self.turn:
            seconds[wait.seat] = seconds.get(wait.seat, 0) + self.now - wait.since

    def _caused(self, events: Sequence[Event]) -> None:
        people = self.record.people
        for event in events:
            event.people = people
        self.unsaved += events
        self.record.logged += len(events)
        self.moved, self.public_view, self.advice = True, None, None

    def _answered(self, number: int, turn: int, logged: int) -> None:
        seat = self.record.seats[number]
        if seat.answered_in not in (None, turn):
            seat.news_from = seat.answered_from
        seat.answered_from, seat.answered_in = logged, turn

    def _is_present(self, number: int) -> None:
        seat = self.record.seats[number]
        seat.misses, seat.moved_at, seat.would_stop = 0, self.now, False
        if seat.member:
            self.record.silent = []
