"""What a power does. `rules/effects.py` carries out each of these."""

from collections.abc import Iterable, Sequence
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine.core.data import Data
from engine.core.english import a, capital, counted, listed
from engine.shipfic.cards.base import ONE, Gender, Number, Race, added, race_name
from engine.shipfic.cards.checks import Check
from engine.shipfic.cards.who import ANYPONY, Who


class Verb(Data):
    label: ClassVar[str] = "Special"
    """The kind of power, as players call it."""
    must: bool = False

    def clause(self) -> str:
        """What is done, as an order with no full stop."""
        raise NotImplementedError

    def words(self) -> str:
        return f"{capital(self.clause())}." if self.must else f"You may {self.clause()}."


class Compulsory(Verb):
    must: Literal[True] = True


def sentences(verbs: Iterable[Verb]) -> str:
    return " ".join(verb.words() for verb in verbs)


def led_by(lead: str, verbs: Sequence[Verb]) -> str:
    """Such as "If you do, draw 2 cards." A colon shows that the lead covers several sentences."""
    text = sentences(verbs)
    return f"{lead}, {text[0].lower()}{text[1:]}" if len(verbs) == 1 else f"{lead}: {text}"


class ByHand(Compulsory):
    """Stands for a text that cannot be enforced."""

    label = "By hand"
    do: Literal["by-hand"] = "by-hand"

    def clause(self) -> str:
        return "carry out the printed text by hand"


class Draw(Verb):
    label = "Draw"
    do: Literal["draw"] = "draw"
    count: Number = ONE
    pile: Literal["pony", "ship"] | None = None
    then_discard: Number | None = None
    after_winning: Number | None = None
    """The count instead, if this play has won a Goal."""

    def clause(self) -> str:
        text = f"draw {counted(self.count, f'{self.pile.title()} card' if self.pile else 'card')}"
        text += f", and then discard {self.then_discard!s}" if self.then_discard else ""
        return text + (f", or {self.after_winning!s} if this play won a Goal" if self.after_winning else "")


class Mill(Compulsory):
    do: Literal["mill"] = "mill"

    def clause(self) -> str:
        return "discard the top card of the Pony deck"


class Search(Verb):
    label = "Search"
    do: Literal["search"] = "search"
    count: Number = ONE
    who: Who | None = None
    deck: bool = False
    """Look through the Pony deck instead of the discards."""
    keep: bool = False
    ship: Literal["any", "love-poison"] | None = added(None)
    """It is for a Ship, so `deck` is the Ship deck."""
    discards_too: bool = added(False)

    def clause(self) -> str:
        what = self.who.words() if self.who else counted(self.count, "card")
        what = {"any": "a Ship", "love-poison": "a Love Poison", None: what}[self.ship]
        deck = f"{'discards or the ' * self.discards_too}{'Ship' if self.ship else 'Pony'} deck"
        where = f"{deck}, which is then shuffled" if self.deck else "discards"
        text = f"take {'up to ' if self.count > 1 else ''}{what} from the {where}"
        return text if self.keep else f"{text}, for this turn only"


class Peek(Verb):
    do: Literal["peek"] = "peek"
    count: Number

    def clause(self) -> str:
        return f"privately reorder the next {self.count!s} Ponies or Ships to be drawn"


class Swap(Verb):
    label = "Swap"
    do: Literal["swap"] = "swap"
    count: Number
    up_to: bool = False
    who: Who = ANYPONY

    def clause(self) -> str:
        return f"swap the places of {'up to ' if self.up_to else ''}{self.who.words(self.count)}"


class Trade(Verb):
    """A swap that a card names one side of, so that side's own protection gives way."""

    do: Literal["trade"] = "trade"
    mover: Literal["start", "this"]
    who: Who = ANYPONY
    beside: Who | Literal["this"] | None = None

    def clause(self) -> str:
        mover = "the Start card" if self.mover == "start" else "this card"
        beside = "this one" if self.beside == "this" else self.beside and self.beside.words()
        return f"swap {mover} with {self.who.words()}{f' who is shipped with {beside}' if beside else ''}"


class Exchange(Verb):
    label = "Swap"
    do: Literal["exchange"] = "exchange"
    one: Who
    other: Who

    def clause(self) -> str:
        other = "any other Pony" if self.other == ANYPONY else self.other.words()
        return f"swap {self.one.words()} with {other}"


class SwapCouples(Verb):
    do: Literal["swap-couples"] = "swap-couples"
    who: Who

    def clause(self) -> str:
        return "swap each Pony in those Ships with any other"


class Matchmake(Compulsory):
    do: Literal["matchmake"] = "matchmake"
    who: Who

    def clause(self) -> str:
        return f"keep swapping until one chain holds {self.who.every()}"


class Rearrange(Verb):
    do: Literal["rearrange"] = "rearrange"
    least_cards: Number

    def clause(self) -> str:
        return f"lay out the grid afresh, if it holds {self.least_cards!s} cards or more"


class Attract(Compulsory):
    do: Literal["attract"] = "attract"

    def clause(self) -> str:
        return "bring another Pony, with one of its Ships, to a free side of this card"


class Wander(Verb):
    do: Literal["wander"] = "wander"

    def clause(self) -> str:
        return "move this card, with one of its Ships, to a new spot"


class Engulf(Compulsory):
    do: Literal["engulf"] = "engulf"

    def clause(self) -> str:
        return "move this card onto a neighbouring Pony, who stays beneath it wherever it goes"


class Summon(Compulsory):
    do: Literal["summon"] = "summon"
    every_side: bool = False

    def clause(self) -> str:
        where = "every free side" if self.every_side else "one side"
        return f"fill {where} of this card with a Ship and a Pony from the decks"


class Recruit(Verb):
    """An ordinary play, with cards from elsewhere."""

    do: Literal["recruit"] = "recruit"
    pony: Literal["discards", "top-discard", "deck"]
    who: Who = ANYPONY
    ship: Literal["hand", "deck"]
    beside_this: bool = False
    quiet: bool = False

    def clause(self) -> str:
        pony = {
            "discards": f"{self.who.words()} from the discards",
            "top-discard": "the top Pony discard",
            "deck": "the next Pony of the deck",
        }[self.pony]
        ship = "a Ship from your hand" if self.ship == "hand" else "the next Ship of the deck"
        quiet = ", firing neither power" * self.quiet
        return f"play {pony}{' beside this card' * self.beside_this}, with {ship}{quiet}"


class Discard(Verb):
    do: Literal["discard"] = "discard"
    what: Literal["pony", "other-pony", "ship", "this"]
    count: Number = ONE
    touching: Who | None = None
    who: Who = added(ANYPONY)
    partner: bool = added(False)
    """Only a Pony who is shipped with this card."""
    up_to: bool = added(False)

    def clause(self) -> str:
        if self.what == "this":
            return "discard this card"
        if self.up_to:
            return self.model_copy(update={"up_to": False}).clause().replace("discard", "discard up to", 1)
        if self.who != ANYPONY or self.partner:
            where = "shipped with this card" if self.partner else "from the grid"
            return (
                f"discard {self.who.words(self.count)} {where}{', this card aside' * (self.what != 'pony')}"
            )
        noun = {"pony": "Pony card", "other-pony": "other Pony card", "ship": "Ship"}[self.what]
        where = f"attached to {self.touching.words()}" if self.touching else "from the grid"
        return f"discard {counted(self.count, noun)} {where}"


class Purge(Compulsory):
    do: Literal["purge"] = "purge"
    who: Who
    just_played: bool = False

    def clause(self) -> str:
        played = " who was played this turn" if self.just_played else ""
        return f"discard {self.who.every()} on the grid{played}"


class Exile(Verb):
    do: Literal["exile"] = "exile"
    who: Who

    def clause(self) -> str:
        return f"take {self.who.every()} on the grid out of the game"


class Blaze(Compulsory):
    do: Literal["blaze"] = "blaze"
    count: Number

    def clause(self) -> str:
        return f"look left along this card's row, and discard the nearest {self.count!s} Pony cards"


class Take(Verb):
    do: Literal["take"] = "take"
    count: Number

    def clause(self) -> str:
        return f"take up to {counted(self.count, 'grid card')} (Ponies or Ships) into your hand"


class Gather(Verb):
    do: Literal["gather"] = "gather"
    who: Who

    def clause(self) -> str:
        return f"take {self.who.every()} on the grid into your hand"


class Banish(Verb):
    do: Literal["banish"] = "banish"

    def clause(self) -> str:
        return "remove this card and a grid Pony from the game"


_ANY_KEYWORD = "a keyword you choose (not a name)"


class Alter(Verb):
    """Changes one Pony until the turn ends."""

    do: Literal["alter"] = "alter"
    target: Literal["end", "partner", "this", "any"] = "end"
    gender: Gender | Literal["opposite", "chosen"] | None = None
    race: Race | Literal["chosen", "every"] | None = None
    keywords: tuple[str, ...] = ()
    chosen_keyword: bool = False
    dystopian: bool = False
    ponies: Number | None = None
    shipped_with_all: bool = False
    spares_changelings: bool = False
    who: Who = added(ANYPONY)
    each: bool = added(False)
    """Every Pony in reach, with no choice among them."""

    def clause(self) -> str:
        whom = {
            "end": "one of this Ship's Ponies",
            "partner": "a Pony shipped with this one",
            "this": "this Pony",
            "any": "any Pony",
        }[self.target]
        if self.each or self.who != ANYPONY:
            where = {"end": "in this Ship", "partner": "shipped with this one"}.get(
                self.target, "on the grid"
            )
            whom = f"{self.who.every() if self.each else self.who.words()} {where}"
        genders = {"opposite": "the opposite gender", "chosen": "the gender you choose"}
        races = {"chosen": "the race you choose", "every": "every race at once (to Goals)"}
        race = self.race and races.get(self.race, a(race_name(self.race)))
        symbols = (self.gender and genders.get(self.gender, self.gender), race)
        if self.race == self.gender == "chosen":
            symbols = (None, "the race and gender you choose")
        becomes = (
            # Choices are named in the order that they are asked.
            *(symbols[::-1] if self.race == "chosen" else symbols),
            *map(a, self.keywords),
            self.chosen_keyword and f"gain {_ANY_KEYWORD}",
            self.dystopian and "Dystopian",
            self.ponies and f"count as {self.ponies!s} Ponies",
            self.shipped_with_all and "count as shipped with everypony else",
        )
        whom += " (not a Changeling)" * self.spares_changelings
        changes = [str(each) for each in becomes if each]
        if len(changes) == len(self.keywords):
            return f"give {whom} the {listed(self.keywords)} keyword{'s' * (len(changes) > 1)} for this turn"
        if len(changes) == 1 and self.chosen_keyword:
            return f"give {whom} {_ANY_KEYWORD} for this turn"
        if len(changes) == 1 and (self.gender in genders or self.race == "chosen"):
            return f"change {whom} to {changes[0]} for this turn"
        return f"make {whom} {listed(changes)} for this turn"


class Infest(Verb):
    do: Literal["infest"] = "infest"

    def clause(self) -> str:
        return "lend one Pony's power of disguise to the other for this turn, if just one has it"


class Copy(Verb):
    label = "Copy"
    do: Literal["copy"] = "copy"
    of: Literal["pony", "ship", "discard"] = "pony"
    become: bool = False
    who: Who | None = added(None)
    """Whom it can copy, in place of any Pony but a Changeling."""

    def clause(self) -> str:
        if self.who:
            where = "in the discards" if self.of == "discard" else "elsewhere on the grid"
            return f"use the power of {self.who.words()} {where}"
        if self.become:
            return "add another grid Pony's name, symbols, keywords and power to this card's for the turn"
        return {
            "pony": "use the power of another grid Pony (not a Changeling)",
            "ship": "use a grid Ship's power on this Pony or one shipped with it",
            "discard": "use the power of a discarded Pony (not a Changeling)",
        }[self.of]


class NewGoal(Verb):
    label = "New Goal"
    do: Literal["new-goal"] = "new-goal"
    from_bottom: Number | None = None
    bury: bool = added(False)

    def clause(self) -> str:
        if self.bury:
            return "put a Goal under the Goal deck and reveal another"
        if self.from_bottom:
            return f"exchange a Goal for your pick of the Goal deck's last {self.from_bottom!s}"
        return "discard a Goal and reveal another"


class ExtraGoal(Verb):
    do: Literal["extra-goal"] = "extra-goal"
    until_next_turn: bool = False
    fill_to: Number | None = None

    def clause(self) -> str:
        if self.fill_to:
            return f"reveal Temporary Goals, up to {self.fill_to!s} Goals in all"
        return (
            f"reveal a Temporary Goal{', which stays until your next turn' if self.until_next_turn else ''}"
        )


class SweepGoals(Verb):
    do: Literal["sweep-goals"] = "sweep-goals"
    discard: bool = False
    fill_up: bool = False
    """The spaces of Goals won this turn are filled too."""
    shuffle: bool = added(False)

    def clause(self) -> str:
        where = "discard every Goal" if self.discard else "put every Goal under the Goal deck"
        where = "shuffle every Goal into the Goal deck" if self.shuffle else where
        return f"{where} and reveal {'a full set of' if self.fill_up else 'as many'} new ones"


class Wish(Verb):
    do: Literal["wish"] = "wish"

    def clause(self) -> str:
        return (
            "win any Goal by tucking this card under it. You can then win no other Goal of that worth, "
            "until you give up both on one of your turns"
        )


class StealGoal(Verb):
    do: Literal["steal-goal"] = "steal-goal"
    cost: Number

    def clause(self) -> str:
        return f"pay {counted(self.cost, 'card')} from your hand for a Goal that a rival has won"


class Backlash(Compulsory):
    do: Literal["backlash"] = "backlash"
    least: Number = ONE

    def clause(self) -> str:
        return f"lose {self.least!s} or more of your won Goals at random, and pick a player to lose as many"


class Steal(Verb):
    do: Literal["steal"] = "steal"
    side: Literal["left", "right"]

    def clause(self) -> str:
        who = "next player (on your left)" if self.side == "left" else "previous player (on your right)"
        return f"steal a random card from the {who}"


class Rob(Verb):
    do: Literal["rob"] = "rob"
    look: bool
    take: bool = True

    def clause(self) -> str:
        if not self.look:
            return "steal a random card from a player you choose"
        return "look at the hand of a player you choose" + ", and take a card from it" * self.take


class Deal(Verb):
    """Some players draw, or discard from their hands."""

    do: Literal["deal"] = "deal"
    players: Literal["you", "others", "all", "chosen", "next"]
    how: Literal["draw", "discard", "discard-at-random", "discard-all"]
    count: Number = ONE
    pile: Literal["pony", "ship"] | None = added(None)
    who: Who = added(ANYPONY)
    """With `pile`, it limits what is discarded."""

    def cards(self) -> str:
        if self.who != ANYPONY:
            return self.who.words(self.count) + " at random" * (self.how == "discard-at-random")
        noun = f"{self.pile.title()} card" if self.pile else "card"
        return counted(self.count, "random " * (self.how == "discard-at-random") + noun)

    def clause(self) -> str:
        if self.how == "discard-all":
            return "discard your hand"
        deed = f"{'draw' if self.how == 'draw' else 'discard'} {self.cards()}"
        if self.players == "you":
            return f"{deed} from your hand"
        whom = {
            "others": "every other player",
            "all": "everyone",
            "chosen": "another player of your choice",
            "next": "the next player",
        }[self.players]
        return f"have {whom} {deed}"


class Score(Verb):
    do: Literal["score"] = "score"
    points: Number
    loss: bool = False

    def clause(self) -> str:
        return (
            f"{'lose' if self.loss else 'gain'} {counted(self.points, 'point')}{', down to none' * self.loss}"
        )


class TurnOrder(Verb):
    do: Literal["turn-order"] = "turn-order"
    how: Literal["reverse", "again", "skip-own", "skip-next", "skip-chosen"]

    def clause(self) -> str:
        return {
            "reverse": "reverse the order of turns",
            "again": "take another turn after this one",
            "skip-own": "miss your next turn",
            "skip-next": "make the next player miss a turn",
            "skip-chosen": "make another player of your choice miss a turn",
        }[self.how]


class Hands(Verb):
    do: Literal["hands"] = "hands"
    how: Literal["pilfer", "shuffle", "rotate", "redraw"]

    def clause(self) -> str:
        return {
            "pilfer": "have everyone steal a random card from the next player",
            "shuffle": "mix every hand together and deal the cards out evenly",
            "rotate": "have everyone pass their hand left, or everyone pass it right",
            "redraw": "have everyone discard their hand and draw as many new cards",
        }[self.how]


class TurnPiles(Compulsory):
    do: Literal["turn-piles"] = "turn-piles"

    def clause(self) -> str:
        return "shuffle the Pony and Ship discard piles, and exchange each with its deck unless it is empty"


class EndGame(Verb):
    do: Literal["end-game"] = "end-game"

    def clause(self) -> str:
        return "end the game at once, in a tie between everyone"


class Choose(Verb):
    do: Literal["choose"] = "choose"
    options: "tuple[AnyVerb, ...]" = Field(min_length=2)
    picks: Number = ONE
    """A card that copies this power gets one pick."""

    def clause(self) -> str:
        picks = "one of these" if self.picks == 1 else f"up to {self.picks!s} of these (one, if copied)"
        return f"do {picks}: {'; '.join(option.clause() for option in self.options)}"


class IfShipped(Compulsory):
    do: Literal["if-shipped"] = "if-shipped"
    who: Who
    then: "tuple[AnyVerb, ...]"
    otherwise: "tuple[AnyVerb, ...]" = ()

    def words(self) -> str:
        text = led_by(f"If this is shipped with {self.who.words()}", self.then)
        return text + (f" {led_by('If not', self.otherwise)}" if self.otherwise else "")


class If(Compulsory):
    do: Literal["if"] = "if"
    check: Check
    then: "tuple[AnyVerb, ...]"
    otherwise: "tuple[AnyVerb, ...]" = ()

    def words(self) -> str:
        text = led_by(f"If {self.check.words()}", self.then)
        return text + (f" {led_by('If not', self.otherwise)}" if self.otherwise else "")


class IfDone(Compulsory):
    do: Literal["if-done"] = "if-done"
    first: "AnyVerb"
    then: "tuple[AnyVerb, ...]"

    def clause(self) -> str:
        return self.first.clause()

    def words(self) -> str:
        return f"{self.first.words()} {led_by('If you do', self.then)}"


AnyVerb = Annotated[
    (ByHand | Draw | Mill | Search | Peek | Steal | Hands | TurnPiles)
    | (Swap | Trade | SwapCouples | Matchmake | Rearrange | Attract | Wander | Engulf | Summon)
    | (Discard | Purge | Blaze | Take | Gather | Banish)
    | (Alter | Infest | Copy | Choose | IfShipped)
    | (NewGoal | ExtraGoal | SweepGoals | Wish | StealGoal | Backlash | EndGame)
    | (Exchange | Recruit | Exile | Rob | Deal | Score | TurnOrder | If | IfDone),
    Field(discriminator="do"),
]
Power = tuple[AnyVerb, ...]
Choose.model_rebuild()
IfShipped.model_rebuild()
If.model_rebuild()
IfDone.model_rebuild()
