"""One game being played: answer, undo, come and go, save."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, Self

from engine.core.chance import Chance
from engine.core.errors import IllegalAnswer, Refusal, Unforeseeable
from engine.core.events import Event, Log, player
from engine.core.game import Game, GameOver, Outcome, S, Setup, StandingOrder, V
from engine.core.glimpse import Glimpse, NoChance
from engine.core.migrations import upgraded
from engine.core.prompt import Answer, Effect, Prompt
from engine.core.save import FORMAT, Entry, Position, Save, damaged, read_position
from engine.core.text import Text

MOST_UNDO = 30
"""Earlier states that are kept. Each is saved whole, so a loop of plays must not add them for ever."""


@dataclass(slots=True)
class _Checkpoint(Generic[S]):
    """A stable state. It is never changed, so matches share it and it is dumped at most once."""

    state: S
    dumped: str | None = None


def _load_state(game: Game[S, V], cards: str, state: str) -> S:
    try:
        return game.load(cards, state)
    except ValueError as error:
        raise damaged(error) from error


class Match(Generic[S, V]):
    """Each method that moves the game returns the events that it caused.

    A Refusal leaves the match as it was. After any other exception, load the last save.
    """

    prompt: Prompt | None
    """Who must choose among what. None once the game is over."""

    def __init__(self, game: Game[S, V], state: S, *, ask_all: bool = False) -> None:
        """Take up a stable state. With `ask_all`, even a choice with one answer is asked."""
        self.game = game
        self.narrator = game.narrator(state)
        self.revision = 0
        """Rises with every move, an undo included."""
        self.restarted = False
        """The rules changed under a half-resolved action, so loading took it back: tell the table."""
        self.migrated = False
        """It was loaded from an earlier version's save. Save it, so that this is done only once."""
        self._ask_all = ask_all
        self._undo: list[_Checkpoint[S] | str] = []
        """Earlier stable states. Those from a save stay as JSON until somebody goes back to one."""
        self._events: list[Event] = []
        self._restore(_Checkpoint(state))
        self.opening = self._take_events()
        """What happened before the first prompt."""

    @classmethod
    def start(cls, game: Game[S, V], setup: Setup) -> Self:
        return cls(game, game.deal(setup))

    @property
    def outcome(self) -> Outcome | None:
        return self._state.outcome

    @property
    def turn(self) -> int:
        return self._state.turn

    @property
    def active(self) -> int:
        """Whose turn it is. The prompt may be for somebody else."""
        return self._state.active

    @property
    def state(self) -> S:
        """Everything, hidden cards too. For tests, and for judging a `sample`: never for display."""
        return self._state

    def view(self, seat: int | None) -> V:
        return self.game.view(self._state, seat)

    def answer(self, seat: int, option_ids: Sequence[str]) -> list[Event]:
        return self._move(Entry("answer", seat, self._pending().key, tuple(option_ids)))

    def time_out(self) -> list[Event]:
        """Give the default answer for whoever is being waited for."""
        prompt = self._pending()
        return self._move(Entry("timeout", prompt.seat, prompt.key, prompt.default()))

    def seated(self) -> list[int]:
        seats = {*self.game.seated(self._state), *self._reseating}
        return sorted(seat for seat in seats if self._reseating.get(seat, True))

    def open_seats(self) -> list[int]:
        seats = self.game.open_seats(self._state) if self.prompt else ()
        return [seat for seat in seats if seat not in self._reseating]

    def join(self, seat: int) -> list[Event]:
        """Take an open seat, as soon as the action in hand is over."""
        if seat not in self.open_seats():
            raise Refusal(Text("That seat is not open."))
        return self._move(Entry("join", seat))

    def leave(self, seat: int) -> list[Event]:
        """Vacate a seat. Until the action in hand is over, its prompts get their default answers."""
        self._pending()
        if seat not in self.seated():
            raise Refusal(Text("Nobody is in that seat."))
        return self._move(Entry("leave", seat))

    def standing_orders(self, seat: int) -> list[tuple[StandingOrder, str]]:
        """The seat's orders, each with the id of the option in force."""
        orders = self.game.standing_orders(self._state, seat) if self.prompt else ()
        return [(order, self._state.order(seat, order.key) or order.options[0].id) for order in orders]

    def set_order(self, seat: int, key: str, option_id: str) -> None:
        """Save afterwards. The revision stays, or other players' controls would go stale and tell on it."""
        offered = [(order.key, each.id) for order, _ in self.standing_orders(seat) for each in order.options]
        if (key, option_id) not in offered:
            raise IllegalAnswer(Text("That is not one of your standing orders."))
        entry = Entry("order", seat, key, (option_id,))
        for at in reversed(range(len(self._entries))):
            if self._entries[at].kind != "order":
                break
            if self._entries[at][:3] == entry[:3]:  # Nothing has read it, so the save need not grow.
                self._entries[at] = entry
                self._state.set_order(seat, key, option_id)
                return
        self._enter(entry)

    def can_undo(self, seat: int) -> bool:
        if self.prompt is None or seat != self.active or self._sealed():
            return False
        return self._answered or bool(self._undo)

    def undo(self, seat: int) -> list[Event]:
        """Take back the action in hand, or else the one before it."""
        if not self.can_undo(seat):
            raise Refusal(
                Text("Only your own plays can be undone, back to the last hidden card that was seen.")
            )
        earlier = self._checkpoint if self._answered else self._undo[-1]
        if isinstance(earlier, str):
            cards = self.game.dump_cards(self._state)
            earlier = _Checkpoint(_load_state(self.game, cards, earlier))
        answer = next((entry.ids for entry in self._entries if entry.kind == "answer"), ())
        undone = self.game.undone(earlier.state, self._state, answer)
        terms = ("nothing",) if self._answered and not self._log.events else ()  # No event is taken back.
        self._undo = self._undo if self._answered else self._undo[:-1]
        self._rewind(earlier)
        self.revision += 1
        return [Event(f"undo.{undone}", seat, terms=terms, turn=self.turn, narrator=self.narrator)]

    def copy(self) -> Self:
        twin = type(self)(self.game, self._checkpoint.state, ask_all=self._ask_all)
        twin.revision, twin._undo = self.revision, self._undo.copy()
        twin._replay(self._entries, checked=True)
        return twin

    def after(self, option_ids: Sequence[str]) -> Self:
        """A copy in which the prompt has had this answer. For a search, it is quicker than `copy`."""
        prompt = self._pending()
        entry = Entry("answer", prompt.seat, prompt.key, tuple(option_ids))
        self._check(entry)
        twin = self.copy()
        twin._replay([entry], checked=True)
        twin.revision += 1
        return twin

    @property
    def depth(self) -> int:
        """How many moves of the action in hand every copy must replay."""
        return len(self._entries)

    def glimpse(self, answer: Answer) -> Glimpse[S]:
        """Try a legal answer of the current player's, no further than they could foresee."""
        twin = self.copy()
        state, log, told = twin._state, twin._log, len(twin._log.events)
        state.chance, state.orders, log.glimpsing = NoChance(0), {}, True
        self.game.conceal(state)
        try:
            while (prompt := twin._effect.send(answer)).seat == self.active:
                if (forced := twin._automatic(prompt)) is None:
                    break
                answer = forced
        except StopIteration:
            return Glimpse(state, log.events[told:], "finished")
        except Unforeseeable:
            return Glimpse(state, log.events[told:], "hidden")
        except GameOver:
            return Glimpse(state, log.events[told:], "over")
        return Glimpse(state, log.events[told:], "asked", prompt)

    def sample(self, seat: int | None, seed: int) -> Self:
        """A copy in which all that the seat does not know is dealt afresh."""
        twin = self.copy()
        twin._enter(Entry("redeal", seat, str(seed)))
        if twin.prompt and not twin._answered and not twin._log.events:
            # Start from the new deal, so that copies of the sample need not deal again.
            twin._restore(_Checkpoint(twin._state))
        twin._undo = []
        return twin

    def save(self) -> Save:
        position = Position(
            format=FORMAT,
            game=self.game.id,
            version=self.game.save_version,
            revision=self.revision,
            checkpoint=self._dumped(self._checkpoint),
            entries=self._entries,
            digest=self._digest() if self._answered else "",
            undo=[each if isinstance(each, str) else self._dumped(each) for each in self._undo],
        )
        return Save(self.game.dump_cards(self._state), position.model_dump_json())

    @classmethod
    def load(cls, game: Game[S, V], save: Save) -> Self:
        stored = position = read_position(save.position, game.id, game.save_version)
        try:
            cards = game.migrate_cards(save.cards) if save.cards.startswith("[") else save.cards
            if (stored.format, stored.version) != (FORMAT, game.save_version):
                position = upgraded(game, stored, cards)
        except ValueError as error:
            raise damaged(error) from error
        stable = _load_state(game, cards, position.checkpoint)
        match = cls(game, stable)
        match.revision, match._undo = position.revision, [*position.undo]
        try:
            match._replay(position.entries)
            ended_early = bool(stored.digest) and not match._answered
            diverged = ended_early or (bool(position.digest) and position.digest != match._digest())
        except Refusal:
            diverged = True
        if diverged:
            match = cls(game, stable)
            for entry in position.entries:
                if match.prompt and entry.kind in ("order", "join", "leave"):
                    match._replay([entry])
            match.revision, match.restarted = position.revision + 1, True
        match.migrated = position is not stored or cards is not save.cards
        return match

    def _pending(self) -> Prompt:
        if self.prompt is None:
            raise IllegalAnswer(Text("The game is over."))
        return self.prompt

    def _move(self, entry: Entry) -> list[Event]:
        self._enter(entry)
        self.revision += 1
        return self._take_events()

    def _replay(self, entries: Sequence[Entry], *, checked: bool = False) -> None:
        for entry in entries:
            self._enter(entry, checked=checked)
        self._take_events()

    def _check(self, entry: Entry) -> None:
        prompt = self._pending()
        if entry.seat != prompt.seat:
            raise IllegalAnswer(Text("That choice is {who}'s to make.", who=player(prompt.seat)))
        if entry.key != prompt.key or prompt.step_after(entry.ids) is not None:
            raise IllegalAnswer(Text("That is not a whole answer to the question."))

    def _enter(self, entry: Entry, *, checked: bool = False) -> None:
        if entry.kind in ("answer", "timeout"):
            if not checked:
                self._check(entry)
            self._entries.append(entry)
            self._answered = True
            if entry.seat != self.active or entry.kind == "timeout":
                self._log.seal()
            self._run(entry.ids)
        elif entry.kind == "redeal":
            self._entries.append(entry)
            self._redeal(entry.seat, Chance(int(entry.key)))
        elif entry.seat is not None:
            self._entries.append(entry)
            if entry.kind == "order":
                self._state.set_order(entry.seat, entry.key, entry.ids[0])
            else:
                self._reseat(entry.seat, present=entry.kind == "join")

    def _redeal(self, seat: int | None, chance: Chance) -> None:
        state = self._state
        self.game.redeal(state, seat, chance)
        state.chance.seed = chance.bits()
        state.orders = {key: value for key, value in state.orders.items() if key.startswith(f"{seat}:")}

    def _reseat(self, seat: int, *, present: bool) -> None:
        prompt = self._pending()
        self._reseating[seat] = present
        self._log.seal()
        if not self._answered and not self._log.events:
            # The action has only asked its first question, so it can be set aside.
            self._finish_action()
            self._run(None)
        elif prompt.seat == seat and not present:
            self._run(prompt.default())

    def _restore(self, checkpoint: _Checkpoint[S]) -> None:
        self._state = checkpoint.state.copy()
        self._begin_action(checkpoint)
        self._run(None)

    def _rewind(self, checkpoint: _Checkpoint[S]) -> None:
        state = checkpoint.state.copy()
        state.orders = self._state.orders  # They are not moves, so they are not taken back.
        self._restore(_Checkpoint(state))
        self._take_events()

    def _begin_action(self, checkpoint: _Checkpoint[S]) -> None:
        self._checkpoint = checkpoint
        self._entries: list[Entry] = []
        self._reseating: dict[int, bool] = {}
        self._answered = False
        self._log, self._told = Log(), 0
        self._effect: Effect[None] = self.game.act(self._state, self._log)

    def _finish_action(self) -> None:
        try:
            for seat, present in self._reseating.items():
                if self.outcome is None and present != (seat in self.game.seated(self._state)):
                    self.game.reseat(self._state, self._log, seat, present)
        except GameOver as over:
            self._end(over)
        if self._sealed():
            self._undo = []
        elif self._answered:
            self._undo = [*self._undo, self._checkpoint][-MOST_UNDO:]
        self._collect()
        self._begin_action(_Checkpoint(self._state.copy()))

    def _run(self, answer: Answer | None) -> None:
        """Carry on until somebody has a real choice to make."""
        self.prompt = None
        while self.outcome is None:
            try:
                prompt = next(self._effect) if answer is None else self._effect.send(answer)
            except StopIteration:
                answer = None
                self._finish_action()
            except GameOver as over:
                self._end(over)
                self._finish_action()
            else:
                answer = self._automatic(prompt)
                if answer is None:
                    self.prompt = prompt
                    self._collect()
                    return

    def _automatic(self, prompt: Prompt) -> Answer | None:
        if self._reseating.get(prompt.seat) is False:
            return prompt.default()
        if self._ask_all or not prompt.step.forced:
            return None
        answer, step = prompt.advance()
        return None if step else answer

    def _end(self, over: GameOver) -> None:
        over.event.narrator = self.narrator
        self._state.outcome = Outcome(over.winners, replace(over.event), over.scores)
        self._log.events.append(over.event)
        self._log.seal()

    def _sealed(self) -> bool:
        before, now = self._checkpoint.state, self._state
        return self._log.sealed or now.turn != before.turn or now.chance != before.chance

    def _collect(self) -> None:
        """Events belong to the turn in which their action began."""
        for event in self._log.events[self._told :]:
            event.turn, event.narrator = self._checkpoint.state.turn, self.narrator
            event.opens = event is self._log.events[0]
            self._events.append(event)
        self._told = len(self._log.events)

    def _take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def _dumped(self, checkpoint: _Checkpoint[S]) -> str:
        if checkpoint.dumped is None:
            checkpoint.dumped = self.game.dump(checkpoint.state)
        return checkpoint.dumped

    def _digest(self) -> str:
        asked = f"{self.prompt.key}:{self.prompt.seat}" if self.prompt else ""
        return hashlib.sha256(f"{asked}\n{self.game.dump(self._state)}".encode()).hexdigest()[:16]
