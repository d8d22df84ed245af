"""What every power has, and how several are put into sentences."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal

from engine.core.data import Data
from engine.core.text import Text, Words, capital, joined, run_on
from engine.shipfic.cards.base import (
    PowerKind,
)


class Verb(Data):
    kind: ClassVar[PowerKind] = PowerKind.SPECIAL
    must: bool = False

    def clause(self) -> Words:
        """What is done, in the infinitive, with no capital or full stop."""
        raise NotImplementedError

    def words(self) -> Words:
        if self.must:
            return capital(Text("{compulsory_action}.", compulsory_action=self.clause()))
        return Text("You may {action}.", action=self.clause())


class Compulsory(Verb):
    must: Literal[True] = True


class ByHand(Compulsory):
    """Stands for a text that cannot be enforced."""

    kind = PowerKind.BY_HAND
    do: Literal["by-hand"] = "by-hand"

    def clause(self) -> Words:
        return Text("carry out the printed text by hand")


def sentences(verbs: Iterable[Verb]) -> Words:
    return joined(verb.words() for verb in verbs)


def led_by(lead: Words, verbs: Sequence[Verb]) -> Words:
    """Such as "If you do, draw 2 cards." A colon shows that the lead covers several sentences."""
    if len(verbs) == 1:
        return Text("{condition}, {sentence}", condition=lead, sentence=run_on(sentences(verbs)))
    return Text("{condition}: {sentences}", condition=lead, sentences=sentences(verbs))


def up_to(cards: Words) -> Text:
    return Text("up to {cards}", cards=cards)
