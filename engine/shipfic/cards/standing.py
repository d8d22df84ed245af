"""Rules that hold while a card is on the grid, or for good once a player has won a Goal."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.data import Data
from engine.core.english import a, capital, counted, listed
from engine.shipfic.cards.base import Gender, Number, Race, Timeline, race_name, timeline_name
from engine.shipfic.cards.conditions import Condition
from engine.shipfic.cards.verbs import Power, led_by
from engine.shipfic.cards.who import ANYPONY, Who

Harm = Literal["replace", "swap", "move", "discard", "remove"]
"""To "remove" is for a power to take a card off the grid in any way."""
_HARMED: dict[Harm, str] = {
    "replace": "replaced",
    "swap": "swapped",
    "move": "moved",
    "discard": "discarded",
    "remove": "taken off the grid by a power",
}


class Protect(Data):
    rule: Literal["protect"] = "protect"
    against: tuple[Harm, ...]
    partners: bool = False

    def words(self) -> str:
        whom = "Ponies shipped with this one" if self.partners else "This card"
        return f"{whom} cannot be {listed((_HARMED[harm] for harm in self.against), 'or')}."


class Anchor(Data):
    rule: Literal["anchor"] = "anchor"

    def words(self) -> str:
        return "On the grid, this counts as a second Start card."


class Swarm(Data):
    rule: Literal["swarm"] = "swarm"
    ponies: Number

    def words(self) -> str:
        return f"On the grid, this counts as {self.ponies!s} Ponies."


class Convert(Data):
    rule: Literal["convert"] = "convert"
    race: Race
    keyword: str

    def words(self) -> str:
        return (
            f"While this is on the grid, everypony else is {a(race_name(self.race))} and {a(self.keyword)}, "
            "and every Changeling is disguised as this Pony."
        )


class Aura(Data):
    rule: Literal["aura"] = "aura"
    reach: Literal["partners", "others", "all"]
    who: Who = ANYPONY
    gender: Gender | None = None
    race: Race | None = None
    timeline: Timeline | None = None
    keywords: tuple[str, ...] = ()

    def words(self) -> str:
        where = {"partners": "shipped with this one", "others": "elsewhere on the grid", "all": "on the grid"}
        traits = (
            self.gender and f"is {self.gender}",
            self.race and f"is {a(race_name(self.race))} (unless a Changeling)",
            self.timeline and f"has the {timeline_name(self.timeline)} timeline",
            self.keywords and f"has the {listed(self.keywords)} keyword{'s' * (len(self.keywords) > 1)}",
        )
        return capital(f"{self.who.every()} {where[self.reach]} {listed(str(t) for t in traits if t)}.")


class Hub(Data):
    rule: Literal["hub"] = "hub"
    strict: bool = False

    def words(self) -> str:
        if self.strict:
            return "Until every side of this card has a Ship, nothing can be played elsewhere."
        return "New Ships must touch this card whenever they can."


class LimitPartners(Data):
    rule: Literal["limit-partners"] = "limit-partners"
    most: Number

    def words(self) -> str:
        return f"No card can have more than {counted(self.most, 'Ship')}. Goals that need more are discarded."


class Chaperone(Data):
    rule: Literal["chaperone"] = "chaperone"
    who: Who
    partner: Who

    def words(self) -> str:
        who = self.who.words()
        return f"{who} must always be shipped with {self.partner.words()}, and her power becomes Replace."


class GoalBonus(Data):
    rule: Literal["goal-bonus"] = "goal-bonus"
    points: Number
    keyword: str | None = None

    def words(self) -> str:
        which = f"Goals that mention the {self.keyword} keyword" if self.keyword else "Goals"
        return f"{which} score {counted(self.points, 'point')} more."


class LevelGoals(Data):
    rule: Literal["level-goals"] = "level-goals"

    def words(self) -> str:
        return "While this is on the grid, every Goal in play scores as little as the cheapest."


class HatTrick(Data):
    rule: Literal["hat-trick"] = "hat-trick"
    goals: Number
    points: Number

    def words(self) -> str:
        return (
            f"While this is on the grid, winning {self.goals!s} Goals in a turn adds {self.points!s} points."
        )


class HandSize(Data):
    rule: Literal["hand-size"] = "hand-size"
    extra: Number

    def words(self) -> str:
        return f"Your hand limit is {counted(self.extra, 'card')} higher."


class GoalChoice(Data):
    rule: Literal["goal-choice"] = "goal-choice"
    count: Number

    def words(self) -> str:
        return f"Your New Goal powers let you pick from the next {self.count!s} Goals."


class ExtraDraw(Data):
    rule: Literal["extra-draw"] = "extra-draw"

    def words(self) -> str:
        return "When a power draws you cards, you may draw one more from the same deck, and then discard one."


class Rebound(Data):
    rule: Literal["rebound"] = "rebound"

    def words(self) -> str:
        return "Whoever would discard this card, from anywhere, takes it into their hand."


class Trigger(Data):
    rule: Literal["trigger"] = "trigger"
    on: Literal["turn-start", "turn-end", "discarded", "shipped"]
    who: Who = ANYPONY
    cards: Number | None = None
    """With `who`, the partners that "shipped" waits for."""
    power: Power

    def words(self) -> str:
        when = {
            "turn-start": "For every player: as your turn begins",
            "turn-end": "For every player: as your turn ends",
            "discarded": "When this is discarded",
            "shipped": f"Once this is shipped with {self.who.words(self.cards or 1)}",
        }[self.on]
        return led_by(when, self.power)


class TradeIn(Data):
    rule: Literal["trade-in"] = "trade-in"
    partners: Number
    points: Number

    def words(self) -> str:
        return (
            f"While this is shipped with {self.partners!s} Ponies, you can discard it on your turn "
            f"to win any Goal that scores {counted(self.points, 'point')}."
        )


class ReplacePartners(Data):
    rule: Literal["replace-partners"] = "replace-partners"

    def words(self) -> str:
        return "Any Pony from a hand can replace a Pony shipped with this one, without firing its power."


class TimeTravel(Data):
    rule: Literal["time-travel"] = "time-travel"

    def words(self) -> str:
        return "Once a game, on their turn, each player can make a grid Pony Dystopian for good."


class Succession(Data):
    rule: Literal["succession"] = "succession"

    def words(self) -> str:
        return "If this is discarded, a random other Start from its pack takes its place."


class GateVictory(Data):
    rule: Literal["gate-victory"] = "gate-victory"
    needs: Condition

    def words(self) -> str:
        return (
            f"While this is face up, nobody wins the game unless they also {self.needs.words()}. "
            "It turns over each time a Goal goes under the Goal deck, or a power discards one in play."
        )


class DoubleShips(Data):
    rule: Literal["double-ships"] = "double-ships"
    ships: Number

    def words(self) -> str:
        return (
            f"Each Ship made while this is face up counts as {self.ships!s} for that turn's Goals. "
            "It turns over each time a Goal is won."
        )


class RaiseNumerals(Data):
    rule: Literal["raise-numerals"] = "raise-numerals"

    def words(self) -> str:
        return "Every number printed in digits in a card's text is one higher."


Rule = Annotated[
    (Protect | Anchor | Swarm | Convert | Hub | LimitPartners | Chaperone | Rebound | Trigger)
    | (GoalBonus | LevelGoals | HatTrick | HandSize | GoalChoice | GateVictory | DoubleShips)
    | (TradeIn | ReplacePartners | TimeTravel | Succession | RaiseNumerals | Aura | ExtraDraw),
    Field(discriminator="rule"),
]
