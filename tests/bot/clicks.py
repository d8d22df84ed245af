"""Finds the clicks that make a given move, among whatever controls a panel shows."""

from typing import NamedTuple

from bot.ui.panels.steps import Cursor
from bot.ui.screen import TOKEN_LENGTH, read_action, token


class Click(NamedTuple):
    control: dict
    values: list | None = None

    @property
    def how(self):
        return read_action(self.control["custom_id"])[3]

    @property
    def cursor(self):
        return Cursor.read(read_action(self.control["custom_id"])[4])

    @property
    def taps(self):
        """A button is one, and a dropdown one plus its picks."""
        return 1 + len(self.values or ())


def _tokens(value):
    return tuple(value[at : at + TOKEN_LENGTH] for at in range(0, len(value), TOKEN_LENGTH))


class Route:
    """Make it before the match moves, and ask for one `click` after another until it does."""

    def __init__(self, prompt, answer, *, then_usual=False):
        self._single, self._several, self._positions = [], set(), frozenset()
        for step, option in prompt.picks(answer):
            if step.most > 1 and not option.button:
                self._several.add(token(option.id))
                self._positions |= {step.listed.index(option)}
            else:
                self._single.append((token(option.id), bool(step.forced)))
        self._either_order = bool(getattr(prompt.step, "paired", ""))
        self._then_usual, self._reached = then_usual, 0

    def _progress(self, draft):
        """How many of the move's choices a draft has made. One that is never asked may be left out."""
        if self._either_order and list(draft[::-1]) == [each for each, _ in self._single]:
            return len(draft)
        at = 0
        for each in draft:
            while at < len(self._single) and self._single[at][0] != each and self._single[at][1]:
                at += 1
            if at == len(self._single) or self._single[at][0] != each:
                return 0
            at += 1
        return at

    def click(self, controls):
        moves = [
            Click(control)
            for control in controls
            if control.get("custom_id", "").startswith("move:") and not control.get("disabled")
        ]
        ways = [way for move in moves for way in self._ways(move)]
        progress, click = max(
            ((self._progress(draft), click) for draft, click in ways),
            key=lambda each: (each[0], each[1].how == "usual", -each[1].taps),
            default=(0, None),
        )
        if progress > self._reached:
            self._reached = progress
            return click
        click = self._tick(moves) if self._several else None
        pager = next((move for move in moves if move.how == "page"), None)
        assert click or pager, f"The move is not offered: {[move.control for move in moves]}"
        return click or Click(pager.control, [str(pager.cursor.page + 1)])

    def _ways(self, move):
        draft = move.cursor.draft
        if move.how != "pick" and not (move.how == "usual" and self._then_usual):
            return []
        if "options" not in move.control:
            return [(draft, move)]
        values = [option["value"] for option in move.control["options"]]
        picks = [[value] for value in values]
        pair = [each for each, _ in self._single]
        if self._either_order and move.control["max_values"] == 2 and set(pair) <= set(values):
            picks.append(pair)
        return [((*draft, *_tokens("".join(each))), Click(move.control, each)) for each in picks]

    def _tick(self, moves):
        for move in moves:
            if move.how == "done" and move.cursor.ticked == self._positions:
                return move
        for move in moves:
            options = move.control.get("options", ())
            here = [option["value"] for option in options if option["value"] in self._several]
            if here and (move.how == "pick" or not all(o["default"] for o in options if o["value"] in here)):
                return Click(move.control, here)
        toggles = [
            move
            for move in moves
            if "label" in move.control and move.how == "pick" and move.control["style"] == 1
            if move.cursor.ticked and move.cursor.ticked <= self._positions
        ]
        return toggles[0] if toggles else None
