"""Rules that hold while a card is on the grid, or for good once a player has won a Goal."""

from operator import not_
from typing import Annotated, Literal

from pydantic import Field

from engine.core.data import Data
from engine.core.text import Plural, Text, Words, a, capital, either, listed
from engine.shipfic.cards.areas import Area, within
from engine.shipfic.cards.base import (
    Gender,
    Number,
    Race,
    Timeline,
    counted_points,
    race_name,
    timeline_name,
)
from engine.shipfic.cards.conditions import Condition
from engine.shipfic.cards.verbs import Power, led_by
from engine.shipfic.cards.who import ANYPONY, Who

Harm = Literal["replace", "swap", "move", "discard", "remove"]
"""To "remove" is for a power to take a card off the grid in any way."""
_HARMED: dict[Harm, Text] = {
    "replace": Text("replaced"),
    "swap": Text("swapped"),
    "move": Text("moved"),
    "discard": Text("discarded"),
    "remove": Text("taken off the grid by a power"),
}


class Protect(Data):
    rule: Literal["protect"] = "protect"
    against: tuple[Harm, ...]
    partners: bool = False

    def words(self) -> Words:
        harmed = either(_HARMED[harm] for harm in self.against)
        if self.partners:
            return Text("Ponies shipped with this one cannot be {harmed}.", harmed=harmed)
        return Text("This card cannot be {harmed}.", harmed=harmed)


class Anchor(Data):
    rule: Literal["anchor"] = "anchor"

    def words(self) -> Words:
        return Text("On the grid, this counts as a second Start card.")


class Swarm(Data):
    rule: Literal["swarm"] = "swarm"
    ponies: Number

    def words(self) -> Words:
        return Plural(
            "On the grid, this counts as {count} Pony.",
            "On the grid, this counts as {count} Ponies.",
            self.ponies,
        )


class Convert(Data):
    rule: Literal["convert"] = "convert"
    race: Race
    keyword: str

    def words(self) -> Words:
        return Text(
            "While this is on the grid, everypony else is {race} and {keyword}, "
            "and every Changeling is disguised as this Pony.",
            race=a(race_name(self.race)),
            keyword=a(self.keyword),
        )


class Aura(Data):
    rule: Literal["aura"] = "aura"
    reach: Literal["partners", "others", "all"]
    who: Who = ANYPONY
    gender: Gender | None = None
    race: Race | None = None
    timeline: Timeline | None = None
    keywords: tuple[str, ...] = ()
    area: Area | None = Field(default=None, exclude_if=not_)

    def words(self) -> Words:
        ponies = {
            "partners": Text("{ponies} shipped with this one", ponies=self.who.every()),
            "others": Text("{ponies} elsewhere on the grid", ponies=self.who.every()),
            "all": Text("{ponies} on the grid", ponies=self.who.every()),
        }[self.reach]
        ponies = within(self.who.every(), self.area) if self.area else ponies
        traits = []
        if self.gender:
            traits.append(Text("is male") if self.gender == "male" else Text("is female"))
        if self.race:
            traits.append(Text("is {race} (unless a Changeling)", race=a(race_name(self.race))))
        if self.timeline:
            traits.append(Text("has the {timeline} timeline", timeline=timeline_name(self.timeline)))
        if words := self.keywords:
            traits.append(
                Plural(
                    "has the {keywords} keyword",
                    "has the {keywords} keywords",
                    len(words),
                    keywords=listed(words),
                )
            )
        return capital(Text("{every_pony} {has_traits}.", every_pony=ponies, has_traits=listed(traits)))


class Hub(Data):
    rule: Literal["hub"] = "hub"
    strict: bool = False

    def words(self) -> Words:
        if self.strict:
            return Text("Until every side of this card has a Ship, nothing can be played elsewhere.")
        return Text("New Ships must touch this card whenever they can.")


class LimitPartners(Data):
    rule: Literal["limit-partners"] = "limit-partners"
    most: Number

    def words(self) -> Words:
        return Plural(
            "No card can have more than {count} Ship. Goals that need more are discarded.",
            "No card can have more than {count} Ships. Goals that need more are discarded.",
            self.most,
        )


class Chaperone(Data):
    rule: Literal["chaperone"] = "chaperone"
    who: Who
    partner: Who

    def words(self) -> Words:
        return Text(
            "{pony} must always be shipped with {partner}, and her power becomes Replace.",
            pony=self.who.words(),
            partner=self.partner.words(),
        )


class GoalBonus(Data):
    rule: Literal["goal-bonus"] = "goal-bonus"
    points: Number
    keyword: str | None = None

    def words(self) -> Words:
        points = counted_points(self.points)
        if self.keyword:
            return Text(
                "Goals that mention the {keyword} keyword score {points} more.",
                keyword=self.keyword,
                points=points,
            )
        return Text("Goals score {points} more.", points=points)


class LevelGoals(Data):
    rule: Literal["level-goals"] = "level-goals"

    def words(self) -> Words:
        return Text("While this is on the grid, every Goal in play scores as little as the cheapest.")


class HatTrick(Data):
    rule: Literal["hat-trick"] = "hat-trick"
    goals: Number
    points: Number

    def words(self) -> Words:
        return Plural(
            "While this is on the grid, winning {count} Goal in a turn adds {points}.",
            "While this is on the grid, winning {count} Goals in a turn adds {points}.",
            self.goals,
            points=counted_points(self.points),
        )


class HandSize(Data):
    rule: Literal["hand-size"] = "hand-size"
    extra: Number

    def words(self) -> Words:
        return Plural(
            "Your hand limit is {count} card higher.", "Your hand limit is {count} cards higher.", self.extra
        )


class GoalChoice(Data):
    rule: Literal["goal-choice"] = "goal-choice"
    count: Number

    def words(self) -> Words:
        return Plural(
            "Your New Goal powers let you pick from the next {count} Goal.",
            "Your New Goal powers let you pick from the next {count} Goals.",
            self.count,
        )


class ExtraDraw(Data):
    rule: Literal["extra-draw"] = "extra-draw"

    def words(self) -> Words:
        return Text(
            "When a power draws you cards, you may draw one more from the same deck, and then discard one."
        )


class Rebound(Data):
    rule: Literal["rebound"] = "rebound"
    only: Literal["replaced", "grid-discard"] | None = Field(default=None, exclude_if=not_)

    def words(self) -> Words:
        if self.only == "replaced":
            return Text("Whoever replaces this card takes it into their hand.")
        if self.only:
            return Text("Whoever would discard this card from the grid takes it into their hand.")
        return Text("Whoever would discard this card, from anywhere, takes it into their hand.")


class Scry(Data):
    rule: Literal["scry"] = "scry"

    def words(self) -> Words:
        return Text(
            "For every player: before you draw Ponies or Ships, you may look at that many from the top "
            "of their deck, and put any of them under it."
        )


Happening = Literal["played", "moved", "swapped", "replaced", "grid-discard", "left"]
"""What can befall a Pony on the grid. A swap is also a move, and to be replaced or discarded is to leave."""
Moment = Literal[
    "game-start", "turn-start", "turn-end", "goal-won", "drawn", "discarded", "hand-discard", "shipped"
]


class Trigger(Data):
    rule: Literal["trigger"] = "trigger"
    on: Moment | Happening
    who: Who = ANYPONY
    cards: Number | None = None
    ponies: Number | None = None
    """With `who`, the partners that "shipped" waits for: so many cards, or else so many Ponies."""
    power: Power
    subject: Literal["this", "partner", "other", "any"] = Field(default="this", exclude_if="this".__eq__)
    """With `who`, whom a Happening must befall."""
    area: Area | None = Field(default=None, exclude_if=not_)
    by_others: bool = Field(default=False, exclude_if=not_)
    """This card's own power does not set it off."""
    repeats: bool = Field(default=False, exclude_if=not_)
    """It is the card's own power again, so a Love Poison, which fires that, does not set it off too."""

    def _subject(self) -> Words:
        pony = self.who.words()
        if self.area:
            return within(pony, self.area)
        return {
            "this": Text("this card"),
            "partner": Text("{pony} who is shipped with this one", pony=pony),
            "other": Text("{pony} other than this card", pony=pony),
            "any": pony,
        }[self.subject]

    def words(self) -> Words:
        pony = self._subject()
        partners = self.who.words(self.cards or self.ponies or 1)
        when = {
            "turn-start": Text("For every player: as your turn begins"),
            "turn-end": Text("For every player: as your turn ends"),
            "discarded": Text("When this is discarded"),
            "shipped": Text("Once this is shipped with {ponies}", ponies=partners),
            "hand-discard": Text("When this is discarded from a hand"),
            "game-start": Text("For the first player: as the game begins"),
            "goal-won": Text("For every player: whenever you win a Goal"),
            "drawn": Text("Whoever draws this shows it to everyone. When you do"),
            "played": Text("For every player: whenever you play {pony}", pony=pony),
            "moved": Text("For every player: whenever you move or swap {pony}", pony=pony),
            "swapped": Text("For every player: whenever you swap {pony}", pony=pony),
            "replaced": Text("For every player: whenever you replace {pony}", pony=pony),
            "grid-discard": Text("For every player: whenever you discard {pony} from the grid", pony=pony),
            "left": Text("For every player: whenever you take {pony} off the grid in any way", pony=pony),
        }[self.on]
        if self.by_others:
            when = Text("{whenever} (except by its own power)", whenever=when)
        return led_by(when, self.power)


class TradeIn(Data):
    rule: Literal["trade-in"] = "trade-in"
    partners: Number
    points: Number

    def words(self) -> Words:
        return Text(
            "While this is shipped with {ponies}, you can discard it on your turn "
            "to win any Goal that scores {points}.",
            ponies=Plural("{count} Pony", "{count} Ponies", self.partners),
            points=counted_points(self.points),
        )


class ReplacePartners(Data):
    rule: Literal["replace-partners"] = "replace-partners"

    def words(self) -> Words:
        return Text(
            "Any Pony from a hand can replace a Pony shipped with this one, without firing its power."
        )


class TimeTravel(Data):
    rule: Literal["time-travel"] = "time-travel"

    def words(self) -> Words:
        return Text("Once a game, on their turn, each player can make a grid Pony Dystopian for good.")


class Succession(Data):
    rule: Literal["succession"] = "succession"

    def words(self) -> Words:
        return Text("If this is discarded, a random other Start from its pack takes its place.")


class GateVictory(Data):
    rule: Literal["gate-victory"] = "gate-victory"
    needs: Condition

    def words(self) -> Words:
        return Text(
            "While this is face up, nobody wins the game unless they also {goal}. "
            "It turns over each time a Goal goes under the Goal deck, or a power discards one in play.",
            goal=self.needs.words(),
        )


class DoubleShips(Data):
    rule: Literal["double-ships"] = "double-ships"
    ships: Number

    def words(self) -> Words:
        return Text(
            "Each Ship made while this is face up counts as {number} for that turn's Goals. "
            "It turns over each time a Goal is won.",
            number=self.ships,
        )


class RaiseNumerals(Data):
    rule: Literal["raise-numerals"] = "raise-numerals"

    def words(self) -> Words:
        return Text("Every number printed in digits in a card's text is one higher.")


Rule = Annotated[
    (Protect | Anchor | Swarm | Convert | Hub | LimitPartners | Chaperone | Rebound | Trigger)
    | (GoalBonus | LevelGoals | HatTrick | HandSize | GoalChoice | GateVictory | DoubleShips)
    | (TradeIn | ReplacePartners | TimeTravel | Succession | RaiseNumerals | Aura | ExtraDraw | Scry),
    Field(discriminator="rule"),
]
