"""Powers over Goals, in play or won."""

from operator import not_
from typing import Literal

from pydantic import Field

from engine.core.text import Plural, Text, Words
from engine.shipfic.cards.base import ONE, Number, PowerKind, counted_cards
from engine.shipfic.cards.verbs.verb import Compulsory, Verb


class NewGoal(Verb):
    kind = PowerKind.NEW_GOAL
    do: Literal["new-goal"] = "new-goal"
    from_bottom: Number | None = None
    bury: bool = False

    def clause(self) -> Words:
        if self.bury:
            return Text("put a Goal under the Goal deck and reveal another")
        if self.from_bottom:
            return Text(
                "exchange a Goal for your pick of the Goal deck's last {number}", number=self.from_bottom
            )
        return Text("discard a Goal and reveal another")


class ExtraGoal(Verb):
    do: Literal["extra-goal"] = "extra-goal"
    until_next_turn: bool = False
    fill_to: Number | None = None
    spare: bool = Field(default=False, exclude_if=not_)
    """It counts towards the usual three, when Goals are next refilled."""

    def clause(self) -> Words:
        if self.spare:
            return Text("put one more Goal into play")
        if self.fill_to:
            return Plural(
                "reveal Temporary Goals, up to {count} Goal in all",
                "reveal Temporary Goals, up to {count} Goals in all",
                self.fill_to,
            )
        if self.until_next_turn:
            return Text("reveal a Temporary Goal, which stays until your next turn")
        return Text("reveal a Temporary Goal")


class SweepGoals(Verb):
    do: Literal["sweep-goals"] = "sweep-goals"
    discard: bool = False
    fill_up: bool = False
    """The spaces of Goals won this turn are filled too."""
    shuffle: bool = False

    def clause(self) -> Words:
        goals = Text("a full set of new ones") if self.fill_up else Text("as many new ones")
        if self.shuffle:
            return Text("shuffle every Goal into the Goal deck and reveal {goals}", goals=goals)
        if self.discard:
            return Text("discard every Goal and reveal {goals}", goals=goals)
        return Text("put every Goal under the Goal deck and reveal {goals}", goals=goals)


class Wish(Verb):
    do: Literal["wish"] = "wish"

    def clause(self) -> Words:
        return Text(
            "win any Goal by tucking this card under it. You can then win no other Goal of that worth, "
            "until you give up both on one of your turns"
        )


class StealGoal(Verb):
    do: Literal["steal-goal"] = "steal-goal"
    cost: Number

    def clause(self) -> Words:
        return Text(
            "pay {cards} from your hand for a Goal that a rival has won", cards=counted_cards(self.cost)
        )


class Backlash(Compulsory):
    do: Literal["backlash"] = "backlash"
    least: Number = ONE

    def clause(self) -> Words:
        return Text(
            "lose {number} or more of your won Goals at random, and pick a player to lose as many",
            number=self.least,
        )


class DropGoal(Verb):
    do: Literal["drop-goal"] = "drop-goal"
    at_random: bool = False

    def clause(self) -> Words:
        return Text("discard a random Goal in play") if self.at_random else Text("discard a Goal in play")


class Forfeit(Verb):
    do: Literal["forfeit"] = "forfeit"
    count: Number = ONE

    def clause(self) -> Words:
        return Plural(
            "give up {count} Goal that you have won", "give up {count} Goals that you have won", self.count
        )


class RedealGoals(Verb):
    do: Literal["redeal-goals"] = "redeal-goals"
    share_victory: bool = False

    def clause(self) -> Words:
        action = Text("discard every Goal that another player has won, and award them as many from the deck")
        if self.share_victory:
            return Text("{action} (if that wins them the game, you win too)", action=action)
        return action
