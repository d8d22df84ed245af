"""A walk through a prompt. A half-made choice lives in the controls themselves, never in the game."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Self

from bot.ui.screen import TOKEN_LENGTH, token
from engine.core.errors import IllegalAnswer
from engine.core.prompt import Answer, Option, Prompt, Step
from engine.core.text import Text

NOT_A_CHOICE = Text("That is not one of the choices.")


@dataclass(frozen=True, slots=True)
class Cursor:
    """Where a player is in a prompt."""

    draft: tuple[str, ...] = ()
    """A token for each option that they picked. Steps with no choice are left out."""
    page: int = 0
    text_page: int = 0
    """Of the panel's text. `page` is of its choices."""
    ticked: frozenset[int] = frozenset()
    """Positions ticked so far, where several are picked from several pages."""

    def at(self, *draft: str) -> "Cursor":
        """The top of another step."""
        return Cursor(draft)

    def __str__(self) -> str:
        # A few of very many are shorter as a list, and most of a few as a bit mask.
        as_list = ",".join(f"{position:x}" for position in sorted(self.ticked))
        as_mask = f"m{sum(1 << position for position in self.ticked):x}"
        ticks = min(as_list, as_mask, key=len)
        return f"{''.join(self.draft)}.{self.page}.{self.text_page}.{ticks}"

    @classmethod
    def read(cls, written: str) -> Self:
        try:
            draft, page, text_page, ticks = written.split(".")
            if ticks.startswith("m"):
                mask = int(ticks[1:], 16)
                ticked = [position for position in range(mask.bit_length()) if mask >> position & 1]
            else:
                ticked = [abs(int(position, 16)) for position in ticks.split(",") if position]
            return cls(split_tokens(draft), abs(int(page)), abs(int(text_page)), frozenset(ticked))
        except ValueError:
            raise IllegalAnswer(NOT_A_CHOICE) from None


def split_tokens(written: str) -> tuple[str, ...]:
    return tuple(written[at : at + TOKEN_LENGTH] for at in range(0, len(written), TOKEN_LENGTH))


@dataclass(frozen=True, slots=True)
class Walk:
    chosen: tuple[Option, ...]
    step: Step | None
    """None once `answer` is whole."""

    @property
    def answer(self) -> Answer:
        return tuple(option.id for option in self.chosen)


def is_asked(step: Step, before: Step | None) -> bool:
    """A step with one answer is passed over, unless that would commit to a card or a place unseen."""
    if not step.forced:
        return True
    if step.most > 1 or (before and before.joined):
        return False
    only = step.forced[0]
    after = only.next_step()
    return bool(only.place or only.card) and (after is None or bool(step.joined and after.forced))


def draft_of(prompt: Prompt, option_ids: Sequence[str]) -> tuple[str, ...]:
    """The draft that has made these first choices."""
    steps = [prompt.step_after(option_ids[:depth]) for depth in range(len(option_ids))]
    asked = (step and is_asked(step, before) for step, before in zip(steps, [None, *steps], strict=False))
    return tuple(token(option_id) for option_id in compress(option_ids, asked))


def walk(prompt: Prompt, draft: Sequence[str], only: Sequence[Answer] = ()) -> Walk:
    """Follow a draft, and on through steps that offer no choice. `only` narrows the moves, for a lesson."""
    tokens, step = list(draft), prompt.step
    chosen: list[Option] = []
    before = None
    must_ask = bool(step.forced) and prompt.advance()[1] is None
    while True:
        offered = narrow(step, tuple(option.id for option in chosen), only)
        if not is_asked(step, before) and (chosen or not must_ask):
            picked = list(step.forced)
        elif not tokens:
            return Walk(tuple(chosen), offered)
        else:
            by_token = {token(option.id): option for option in offered.options}
            count = len(tokens) if step.most > 1 else 1
            if any(each not in by_token for each in tokens[:count]):
                raise IllegalAnswer(NOT_A_CHOICE)
            picked, tokens = [by_token[each] for each in tokens[:count]], tokens[count:]
        chosen += picked
        following = picked[0].next_step() if step.most == 1 or picked[0].button else None
        if following is None:
            if tokens:
                raise IllegalAnswer(Text("That is more choices than were asked for."))
            return Walk(tuple(chosen), None)
        before, step = step, following


def narrow(step: Step, path: Answer, only: Sequence[Answer]) -> Step:
    if not only:
        return step
    depth = len(path)
    end = None if step.most > 1 else depth + 1
    ids = {each for answer in only if answer[:depth] == path for each in answer[depth:end]}
    options = [option for option in step.options if option.id in ids]
    return Step(step.text, options, step.least, step.most, confirm=step.confirm, joined=step.joined)
