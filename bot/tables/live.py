"""A table in memory, and the ways in which it changes. `Hall.change` saves the result."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bot.games.kit import Hint
from bot.store.records import Seat, Wait
from bot.tables.pace import MOST_MISSES
from bot.ui.scene import Scene
from bot.ui.screen import Screen
from bot.ui.text import numbered
from engine.core.errors import Refusal
from engine.core.events import Event, player
from engine.core.match import Match
from engine.core.save import Entry, Save

_MOST_DEFAULTS = 500


class IdlePanel(NamedTuple):
    """A panel that shows no controls, and can be brought up to date while its token lasts."""

    edit: Callable[[Screen], Awaitable[object]]
    shown_at: float
    away: bool


class Advice(NamedTuple):
    """The latest hint, which stays in the panel while it is being followed."""

    seat: int
    hint: Hint
    followed: int = 0

    def after(self, seat: int, option_ids: Sequence[str]) -> "Advice | None":
        left = self.hint.answers[self.followed :]
        still_true = seat == self.seat and len(left) > 1 and sorted(left[0]) == sorted(option_ids)
        return self._replace(followed=self.followed + 1) if still_true else None


@dataclass
class Live(Scene):
    version: int = 0
    record: str = ""
    save: Save | None = None
    """As stored."""
    frame: str = ""
    now: float = 0
    """When it was last taken up."""
    unsaved: list[Event] = field(default_factory=list)
    entered: list[Entry] = field(default_factory=list)
    """Since the save, for a fault's report."""
    moved: bool = False
    """The match has changed since the save."""
    only_played: bool = False
    """The latest change was a move that left the same player to go on."""
    edited_at: float = 0
    """When the table's message was last edited to show one, by the wall clock."""
    advice: Advice | None = None
    idle_panels: dict[int, IdlePanel] = field(default_factory=dict)
    in_words: tuple[float, str] = (0, "")
    """Until when the table's message does without the pictures that Discord refused, and why."""
    members_seen: dict[int, float] = field(default_factory=dict)
    """When each player was last known to be in the guild."""

    def note(self, words: str) -> None:
        """Add to the log something that the rules did not cause."""
        self.unsaved.append(Event("table", sentence=words, turn=self.match.turn if self.match else 0))

    def seat_of(self, user_id: int) -> int:
        seat = self.table.seat_of(user_id)
        if seat is None:
            raise Refusal("You are not playing at this table.")
        return seat

    def require_open(self) -> None:
        if self.table.status == "over":
            raise Refusal("This table has closed. Open a new one with /play.")

    def require_lobby(self) -> None:
        self.require_open()
        if self.table.status != "lobby":
            raise Refusal("The game has already started.")

    def require_running(self) -> None:
        self.require_open()
        if self.game and self.table.paused:
            raise Refusal("The game is paused.")

    # Moves

    def begin(self, match: Match[Any, Any]) -> None:
        self.match = match
        self._caused(match.opening)
        if self.table.status == "lobby":
            self.table.status = "playing"

    def answer(self, seat: int, option_ids: Sequence[str]) -> None:
        self.entered.append(Entry("answer", seat, ids=tuple(option_ids)))
        advice = self.advice and self.advice.after(seat, option_ids)
        self._caused(self.game.answer(seat, option_ids))
        self.advice = advice
        self._is_present(seat)

    def undo(self, seat: int) -> None:
        self._caused(self.game.undo(seat))
        self._is_present(seat)

    def set_order(self, seat: int, key: str, option_id: str) -> None:
        self.game.set_order(seat, key, option_id)
        self.moved, self.public_view = True, None

    def time_out(self) -> None:
        assert self.game.prompt
        self.entered.append(Entry("timeout", self.game.prompt.seat))
        self._caused(self.game.time_out())

    def skip(self) -> None:
        """Whoever is awaited gives default answers for the rest of this turn."""
        assert self.game.prompt
        self.table.seats[self.game.prompt.seat].late_turn = self.game.turn

    def miss_deadline(self) -> None:
        """Where going on would let silence decide the game, it pauses instead."""
        table = self.table
        assert table.wait
        number, seat = table.wait.seat, table.seats[table.wait.seat]
        silent = {*table.silent, number}
        present = [each.person for n, each in enumerate(table.seats) if each.person and n not in silent]
        last_chance = seat.misses + 1 >= MOST_MISSES
        if not present:
            self._await_anybody("Nobody has answered for a whole round, so the game is paused.")
        elif self.ends_without(number) if last_chance else self._defaults_win_for(silent):
            self._await_anybody(
                f"{player(number)} ran out of time. Nobody wins by silence, so the game is paused. "
                "With /table, the host can skip them, hand their seat to a computer or end the game."
            )
            if table.host not in present:
                table.host = present[0]
                self.note(f"{player(self.seat_of(table.host))} is now the host.")
        elif last_chance:
            table.silent = sorted(silent)
            self.note(f"{player(number)} has run out of time {MOST_MISSES} times in a row.")
            self.vacate(number)
        else:
            table.silent, seat.misses = sorted(silent), seat.misses + 1
            self.note(f"{player(number)} ran out of time, so default choices were made.")
            self.skip()

    def _defaults_win_for(self, silent: set[int]) -> bool:
        trial, turn = self.game.copy(), self.game.turn
        for _ in range(_MOST_DEFAULTS):
            if not (trial.prompt and trial.prompt.seat in silent and trial.turn == turn):
                break
            trial.time_out()
        winners = trial.outcome.winners if trial.outcome else ()
        people = {number for number in winners if self.table.seats[number].person}
        return bool(people) and people <= silent

    def _await_anybody(self, because: str) -> None:
        self.table.paused = self.table.unattended = True
        self.note(because)

    def resume(self) -> None:
        table = self.table
        if table.paused:
            table.paused, table.unattended, table.silent = False, False, []
            self.note("The game was resumed.")

    def tell(self, wait: Wait) -> None:
        """The message that announces this wait has got through, so the whole of its time starts now."""
        if self.table.wait == wait:
            self.table.wait = Wait(turn=wait.turn, seat=wait.seat, since=self.now)

    def stop_clock(self) -> None:
        if self.table.wait:
            self.table.wait.told = False

    def _caused(self, events: Sequence[Event]) -> None:
        self.unsaved += events
        self.moved, self.public_view, self.advice = True, None, None

    def _is_present(self, number: int) -> None:
        seat = self.table.seats[number]
        seat.misses, seat.moved_at = 0, self.now
        if seat.person:
            self.table.silent = []

    # Coming and going

    def seat(self, newcomer: Seat) -> None:
        self.require_open()
        table = self.table
        if table.seat_of(newcomer.user_id) is not None:
            raise Refusal("You are already at this table.")
        if newcomer.user_id in table.removed:
            raise Refusal("You were removed from this table, so you cannot join it again.")
        if table.status == "lobby":
            if len(table.seats) >= self.kit.seats[-1]:
                raise Refusal(f"This table is full: it seats {self.kit.seats[-1]}.")
            table.seats.append(newcomer)
            return
        seats = self.game.open_seats() if newcomer.computer else self.joinable()
        if not seats:
            shut = self.game.open_seats() and not table.late_joining
            raise Refusal("The host has not opened this game to newcomers." if shut else "No seat is open.")
        own = [n for n in seats if n < len(table.seats) and table.seats[n].user_id == newcomer.user_id]
        number = (own or seats)[0]
        newcomer.choices = table.seats[number].choices if number < len(table.seats) else {}
        table.seats[number : number + 1] = [newcomer]
        self.entered.append(Entry("join", number))
        self._caused(self.game.join(number))

    def computer(self, level: str) -> Seat:
        if level not in self.kit.game.computers():
            raise Refusal("There is no such computer player.")
        names = {seat.name for seat in self.table.seats}
        name = next(each for each in numbered(f"{level.capitalize()} computer") if each not in names)
        return Seat(name=name, computer=level)

    def hand_to_computer(self, number: int, level: str) -> None:
        """The seat keeps its cards."""
        old, new = self.table.seats[number], self.computer(level)
        new.choices = old.choices
        self.table.seats[number] = new
        self.note(f"{player(number)} takes over a seat.")
        self._after_parting()

    def vacate(self, number: int) -> None:
        self.require_open()
        if self.table.status == "lobby":
            del self.table.seats[number]
        else:
            self.table.seats[number].vacated = True
            self.entered.append(Entry("leave", number))
            self._caused(self.game.leave(number))
        self._after_parting()

    def ends_without(self, number: int) -> bool:
        if self.table.status != "playing":
            return False
        trial = self.game.copy()
        trial.leave(number)
        while trial.prompt and number in trial.game.seated(trial.state):  # The action in hand comes first.
            trial.time_out()
        return trial.outcome is not None

    def remove(self, number: int, because: str) -> None:
        """Somebody who did not choose to go has not conceded, so their going wins nobody the game."""
        if self.match:
            self.note(because)
        if self.ends_without(number):
            self.table.seats[number].vacated = True
            self.close(f"{because} The game is called off, and nobody wins.")
        else:
            self.vacate(number)

    def _after_parting(self) -> None:
        table = self.table
        if not table.people:
            self.close("Everybody has left.")
        elif table.host not in table.people:
            table.host = table.people[0]
            if table.status == "playing" and not self.game.outcome:
                self.note(f"{player(self.seat_of(table.host))} is now the host.")

    def close(self, because: str) -> None:
        if self.table.status != "over":
            self.table.status, self.table.closed_because = "over", because
            self.table.touched_at, self.table.unattended = self.now, False

    def settle(self) -> None:
        """Give the answers that nobody is waited for, then work out who is."""
        table, tutorial = self.table, self.kit.tutorial
        for _ in range(_MOST_DEFAULTS):
            if not (prompt := self.prompt):
                break
            if table.status == "tutorial":
                assert tutorial
                if prompt.seat == 0 or tutorial.lesson(self.game).last:
                    break
                self.answer(prompt.seat, tutorial.opponent(self.game))
            elif table.seats[prompt.seat].late_turn == self.game.turn:
                self.time_out()
            else:
                break
        else:
            raise RuntimeError("Default answers do not end the turn.")
        if table.status == "playing" and self.game.outcome:
            self.close("")
        if table.status != "playing" or not (prompt := self.prompt):
            table.wait = None
        elif not table.wait or (table.wait.turn, table.wait.seat) != (self.game.turn, prompt.seat):
            table.wait = Wait(turn=self.game.turn, seat=prompt.seat, since=self.now, told=False)
