"""Questions that a game asks.

A prompt is a tree of steps, built only as far as somebody walks it. An answer is the option ids along one
path. Every option leads to at least one whole answer, so the tree is exactly the legal moves.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import TypeAlias, TypeVar

from engine.core.chance import Chance
from engine.core.errors import IllegalAnswer
from engine.core.text import Text, Words, joined

T = TypeVar("T")
Answer: TypeAlias = tuple[str, ...]


@dataclass(slots=True)
class Option:
    id: str
    """Unique in its step, and saved: never a position in a list."""
    label: Words
    detail: Words = ""
    card: str | None = None
    """The card that it stands for."""
    place: str | None = None
    """Where it is on the board, which the game's kit can name."""
    button: bool = False
    """Stands apart from the list, and is always picked alone."""
    quiet: bool = False
    """A button that declines or stops, so it is not highlighted."""
    default: bool = False
    detour: bool = False
    """A second route to moves offered elsewhere in the tree, which a search can leave out."""
    then: Callable[[], "Step"] | None = None
    then_usual: Words = ""
    """Set if a `usual` question may follow this answer. It labels the button that stops to ask that."""
    _next: "Step | None" = field(default=None, init=False, repr=False, compare=False)

    def next_step(self) -> "Step | None":
        """The step after this one, built once."""
        if self._next is None and self.then:
            self._next = self.then()
        return self._next


SKIP = Option("skip", Text("Skip"), button=True, quiet=True, default=True)


@dataclass(slots=True)
class Step:
    text: Words
    options: Sequence[Option]
    least: int = 1
    most: int = 1
    """A step that takes several options ends its path. It takes at least one: offer SKIP for none."""
    confirm: bool = False
    """Ask even when there is only one answer."""
    joined: str = ""
    """Set if each option and the one picked after it are shown as one choice, with this between them."""
    paired: Words = ""
    """Set if a move is any two of this list, in either order, which can be picked at once."""
    usual: bool = False
    """Its default is what players mostly want, and is safe to give in the same tap as the answer before."""

    @property
    def listed(self) -> list[Option]:
        return [option for option in self.options if not option.button]

    @property
    def forced(self) -> Sequence[Option]:
        """What must be picked here, or nothing if there is a choice to make."""
        return self.options if not self.confirm and len(self.options) == self.least else ()

    def find(self, option_id: str) -> Option:
        for option in self.options:
            if option.id == option_id:
                return option
        raise IllegalAnswer(Text("That is not one of the choices."))

    def answers(self) -> Iterator[Answer]:
        """Every distinct move from here on."""
        for option in self.options:
            if option.detour or (self.most > 1 and not option.button):
                continue
            if (after := option.next_step()) is None:
                yield (option.id,)
            else:
                yield from ((option.id, *rest) for rest in after.answers())
        if self.most > 1:
            ids = [option.id for option in self.listed]
            for count in range(self.least, self.most + 1):
                yield from combinations(ids, count)


class LazyStep(Step):
    """A step that is always asked, and built only when read. A search never reads most of them."""

    __slots__ = ("_build",)

    def __init__(self, build: Callable[[], Step]) -> None:
        self._build, self.confirm = build, True
        self.joined, self.paired, self.usual = "", "", False

    def __getattr__(self, name: str) -> object:
        step = self._build()
        self.text, self.options = step.text, step.options
        self.least, self.most = step.least, step.most
        return getattr(step, name)


@dataclass(slots=True)
class Prompt:
    key: str
    """The kind of question. It is saved with the answer."""
    seat: int
    step: Step
    doing: Words = ""
    """What the table may know, to follow both "Waiting for Ann to" and "Your turn to"."""
    card: str | None = None
    """The card that is asking."""

    def step_after(self, draft: Sequence[str]) -> Step | None:
        """The step that a draft has reached, or None if it is a whole answer."""
        step = self.step
        for depth, option_id in enumerate(draft):
            option = step.find(option_id)
            if step.most > 1 and not option.button:
                _check_several(step, draft[depth:])
                return None
            if (after := option.next_step()) is None:
                if depth + 1 < len(draft):
                    raise IllegalAnswer(Text("That is more choices than were asked for."))
                return None
            step = after
        return step

    def picks(self, answer: Answer) -> Iterator[tuple[Step, Option]]:
        """Each option of a legal answer, with the step that offered it."""
        step = self.step
        for option_id in answer:
            option = step.find(option_id)
            yield step, option
            step = option.next_step() or step

    def spelled(self, answer: Answer) -> Words:
        """What a player would pick to give this answer, leaving out the steps that are never asked."""
        return joined((option.label for step, option in self.picks(answer) if not step.forced), " › ")

    def advance(self, draft: Sequence[str] = ()) -> tuple[Answer, Step | None]:
        """Carry a draft through the steps that offer no choice."""
        path = tuple(draft)
        while (step := self.step_after(path)) and (forced := step.forced):
            path += tuple(option.id for option in forced)
        return path, step

    def answers(self) -> Iterator[Answer]:
        return self.step.answers()

    def default(self) -> Answer:
        """What happens for a player who is away."""

        def several(step: Step) -> list[Option]:
            marked = sum(option.default for option in step.listed)
            ranked = sorted(step.listed, key=lambda option: not option.default)
            return ranked[: min(max(marked, step.least), step.most)]

        return self._walk(
            lambda step: next((option for option in step.options if option.default), step.options[0]),
            several,
        )

    def random(self, chance: Chance) -> Answer:
        def several(step: Step) -> list[Option]:
            most = min(step.most, len(step.listed))
            return chance.sample(step.listed, step.least + chance.below(most - step.least + 1))

        return self._walk(lambda step: chance.pick(step.options), several)

    def _walk(self, one: Callable[[Step], Option], several: Callable[[Step], list[Option]]) -> Answer:
        path: Answer = ()
        step = self.step
        while True:
            option = one(step)
            if step.most > 1 and not option.button:
                return path + tuple(each.id for each in several(step))
            path += (option.id,)
            if (after := option.next_step()) is None:
                return path
            step = after


def _check_several(step: Step, ids: Sequence[str]) -> None:
    if len(set(ids)) < len(ids) or any(step.find(option_id).button for option_id in ids):
        raise IllegalAnswer(Text("Those choices do not go together."))
    least, most, picked = step.least, step.most, len(ids)
    if least == most != picked:
        raise IllegalAnswer(Text("Choose {wanted}, not {picked}.", wanted=least, picked=picked))
    if not least <= picked <= most:
        raise IllegalAnswer(
            Text("Choose {least} to {most}, not {picked}.", least=least, most=most, picked=picked)
        )


Effect: TypeAlias = Generator[Prompt, Answer, T]
"""Rules code that may stop to ask: `answer = yield prompt`."""
