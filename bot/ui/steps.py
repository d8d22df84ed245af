"""Any prompt as controls. A half-made choice lives in the controls themselves, never in the game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import Self

from discord import ButtonStyle

from bot.ui.screen import MOST_OPTIONS, TOKEN_LENGTH, Button, Item, Screen, token
from bot.ui.text import clip
from engine.core.errors import IllegalAnswer
from engine.core.prompt import Answer, Option, Prompt, Step

MOST_BUTTONS = 10
"""Any more join the list."""


@dataclass(frozen=True, slots=True)
class Cursor:
    """Where a player is in a prompt."""

    draft: tuple[str, ...] = ()
    """A token for each option that they picked. Steps with no choice are left out."""
    page: int = 0
    leaf: int = 0
    """The page of the panel's text."""
    ticked: frozenset[int] = frozenset()
    """Positions ticked so far, where several are picked from several pages."""
    board: bool = False
    """They asked to see the board where the hand would be."""

    def at(self, *draft: str) -> "Cursor":
        """The top of another step."""
        return Cursor(draft, board=self.board)

    def __str__(self) -> str:
        # A few of very many are shorter as a list, and most of a few as a bit mask.
        as_list = ",".join(f"{position:x}" for position in sorted(self.ticked))
        as_mask = f"m{sum(1 << position for position in self.ticked):x}"
        ticks = min(as_list, as_mask, key=len)
        return f"{''.join(self.draft)}.{self.page}.{self.leaf}.{ticks}{'!' * self.board}"

    @classmethod
    def read(cls, written: str) -> Self:
        """Raises ValueError."""
        draft, page, leaf, ticks = written.removesuffix("!").split(".")
        if ticks.startswith("m"):
            mask = int(ticks[1:], 16)
            ticked = [position for position in range(mask.bit_length()) if mask >> position & 1]
        else:
            ticked = [abs(int(position, 16)) for position in ticks.split(",") if position]
        tokens = tuple(draft[at : at + TOKEN_LENGTH] for at in range(0, len(draft), TOKEN_LENGTH))
        return cls(tokens, abs(int(page)), abs(int(leaf)), frozenset(ticked), written.endswith("!"))


@dataclass(frozen=True, slots=True)
class Walk:
    chosen: tuple[Option, ...]
    step: Step | None
    """None once `answer` is whole."""

    @property
    def answer(self) -> Answer:
        return tuple(option.id for option in self.chosen)


def walk(prompt: Prompt, draft: Sequence[str], only: Sequence[Answer] = ()) -> Walk:
    """Follow a draft, and on through steps that offer no choice. `only` narrows the moves, for a lesson."""
    tokens, step = list(draft), prompt.step
    chosen: list[Option] = []
    must_ask = bool(step.forced) and prompt.advance()[1] is None
    while True:
        offered = _narrow(step, tuple(option.id for option in chosen), only)
        if step.forced and (chosen or not must_ask):
            picked = list(step.forced)
        elif not tokens:
            return Walk(tuple(chosen), offered)
        else:
            by_token = {token(option.id): option for option in offered.options}
            count = len(tokens) if step.most > 1 else 1
            if any(each not in by_token for each in tokens[:count]):
                raise IllegalAnswer("That is not one of the choices.")
            picked, tokens = [by_token[each] for each in tokens[:count]], tokens[count:]
        chosen += picked
        following = picked[0].next_step() if step.most == 1 or picked[0].button else None
        if following is None:
            if tokens:
                raise IllegalAnswer("That is more choices than were asked for.")
            return Walk(tuple(chosen), None)
        step = following


def _narrow(step: Step, path: Answer, only: Sequence[Answer]) -> Step:
    if not only:
        return step
    depth = len(path)
    end = None if step.most > 1 else depth + 1
    ids = {each for answer in only if answer[:depth] == path for each in answer[depth:end]}
    options = [option for option in step.options if option.id in ids]
    return Step(step.text, options, step.least, step.most, step.shows, step.confirm)


class Listing:
    """One page of a step."""

    def __init__(self, step: Step, cursor: Cursor) -> None:
        buttons = [option for option in step.options if option.button]
        kept = MOST_BUTTONS if step.most == 1 else len(buttons)
        self.step, self.buttons = step, buttons[-kept:]
        self.listed = step.listed + buttons[:-kept]
        self.pages = [self.listed[at : at + MOST_OPTIONS] for at in range(0, len(self.listed), MOST_OPTIONS)]
        self.cursor = replace(cursor, page=min(cursor.page, max(len(self.pages) - 1, 0)))
        self.options = self.pages[self.cursor.page] if self.pages else []
        places = dict.fromkeys(option.place for option in self.options if option.place)
        self.letters = dict(zip(places, ascii_uppercase, strict=False))

    @property
    def ticked(self) -> list[Option]:
        return [option for position, option in enumerate(self.listed) if position in self.cursor.ticked]

    def tick(self, tokens: Sequence[str]) -> Cursor:
        """The cursor after this page's ticks have been set to `tokens`."""
        here = dict(enumerate(self.options, self.cursor.page * MOST_OPTIONS))
        ticked = {position for position, option in here.items() if token(option.id) in tokens}
        ticked |= self.cursor.ticked - here.keys()
        if len(ticked) > self.step.most:
            raise IllegalAnswer(f"Choose at most {self.step.most}. Untick one first.")
        return replace(self.cursor, ticked=frozenset(ticked))

    def add_to(
        self,
        screen: Screen,
        does: Callable[[str, Cursor], str],
        plain: Callable[[str], str],
        marks: Mapping[str, str],
        *,
        lettered: bool,
    ) -> None:
        """`does` gives the action for a verb (pick, tick, done or page) at a cursor."""
        step, cursor, ticked = self.step, self.cursor, self.ticked
        items = []
        for option in self.options:
            letter = f"{self.letters[option.place]} · " if option.place and lettered else ""
            mark = f"★ {marks[option.id]}" if option.id in marks else ""
            detail = " · ".join(filter(None, (mark, option.detail)))
            items.append(
                Item(letter + plain(option.label), token(option.id), plain(detail), option in ticked)
            )
        wanted = " to ".join(str(int(count)) for count in sorted({step.least, step.most}))
        placeholder = plain(step.text) if step.most == 1 else f"Choose {wanted}"
        buttons = [
            Button(
                plain(option.label),
                does("pick", cursor.at(*cursor.draft, token(option.id))),
                ButtonStyle.secondary if option.quiet or option.then else ButtonStyle.primary,
            )
            for option in self.buttons
        ]
        if step.most > 1 and len(self.pages) > 1:
            screen.select(does("tick", cursor), placeholder, items, 0, step.most)
            label, short = f"Confirm {len(ticked)} of {wanted}", len(ticked) < step.least
            buttons.insert(0, Button(label, does("done", cursor), ButtonStyle.success, short))
        else:
            screen.select(does("pick", cursor.at(*cursor.draft)), placeholder, items, step.least, step.most)
        self._add_pages(screen, does, plain)
        screen.buttons(*buttons)

    def _add_pages(
        self, screen: Screen, does: Callable[[str, Cursor], str], plain: Callable[[str], str]
    ) -> None:
        page, count = self.cursor.page, len(self.pages)
        if count < 2:
            return
        first = max(0, min(page - MOST_OPTIONS // 2, count - MOST_OPTIONS))
        items = [
            Item(
                f"Page {number + 1} of {count}",
                str(number),
                f"{clip(plain(options[0].label), 47)} … {clip(plain(options[-1].label), 47)}",
            )
            for number, options in enumerate(self.pages[first : first + MOST_OPTIONS], first)
        ]
        screen.select(does("page", self.cursor), f"More choices (page {page + 1} of {count})", items)
