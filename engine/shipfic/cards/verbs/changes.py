"""Powers that change what a Pony is, or borrow another's power."""

from operator import not_
from typing import Literal

from pydantic import Field

from engine.core.text import Plural, Text, Words, a, listed
from engine.shipfic.cards.areas import Area, within
from engine.shipfic.cards.base import (
    Gender,
    Number,
    PowerKind,
    Race,
    gender_name,
    race_name,
    timeline_name,
)
from engine.shipfic.cards.verbs.verb import Verb
from engine.shipfic.cards.who import ANYPONY, Who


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
    who: Who = ANYPONY
    each: bool = False
    """Every Pony in reach, with no choice among them."""
    area: Area | None = Field(default=None, exclude_if=not_)

    def clause(self) -> Words:
        pony, changes, words = self._whom(), self._changes(), self.keywords
        if len(changes) == len(words):
            return Plural(
                "give {pony} the {keywords} keyword for this turn",
                "give {pony} the {keywords} keywords for this turn",
                len(words),
                pony=pony,
                keywords=listed(words),
            )
        if len(changes) == 1 and self.chosen_keyword:
            return Text("give {pony} a keyword you choose (not a name) for this turn", pony=pony)
        if len(changes) == 1 and (self.gender in ("opposite", "chosen") or self.race == "chosen"):
            return Text("change {pony} to {trait} for this turn", pony=pony, trait=changes[0])
        return Text("make {pony} {traits} for this turn", pony=pony, traits=listed(changes))

    def _whom(self) -> Words:
        if self.each or self.area or self.who != ANYPONY:
            ponies = self.who.every() if self.each else self.who.words()
            whom = {
                "end": Text("{ponies} in this Ship", ponies=ponies),
                "partner": Text("{ponies} shipped with this one", ponies=ponies),
            }.get(self.target, Text("{ponies} on the grid", ponies=ponies))
            whom = within(ponies, self.area) if self.area else whom
        else:
            whom = {
                "end": Text("one of this Ship's Ponies"),
                "partner": Text("a Pony shipped with this one"),
                "this": Text("this Pony"),
                "any": Text("any Pony"),
            }[self.target]
        return Text("{pony} (not a Changeling)", pony=whom) if self.spares_changelings else whom

    def _changes(self) -> list[Words]:
        genders = {"opposite": Text("the opposite gender"), "chosen": Text("the gender you choose")}
        races = {"chosen": Text("the race you choose"), "every": Text("every race at once (to Goals)")}
        gender = (genders.get(self.gender) or gender_name(self.gender)) if self.gender else None
        race = races.get(self.race, a(race_name(self.race))) if self.race else None
        if self.race == self.gender == "chosen":
            gender, race = None, Text("the race and gender you choose")
        changes = (
            # Choices are named in the order that they are asked.
            *((race, gender) if self.race == "chosen" else (gender, race)),
            *map(a, self.keywords),
            Text("gain a keyword you choose (not a name)") if self.chosen_keyword else None,
            timeline_name("dystopian") if self.dystopian else None,
            Plural("count as {count} Pony", "count as {count} Ponies", self.ponies) if self.ponies else None,
            Text("count as shipped with everypony else") if self.shipped_with_all else None,
        )
        return [change for change in changes if change]


class Infest(Verb):
    do: Literal["infest"] = "infest"

    def clause(self) -> Words:
        return Text("lend one Pony's power of disguise to the other for this turn, if just one has it")


class Copy(Verb):
    kind = PowerKind.COPY
    do: Literal["copy"] = "copy"
    of: Literal["pony", "ship", "discard"] = "pony"
    become: bool = False
    who: Who | None = None
    """Whom it can copy, in place of any Pony but a Changeling."""
    area: Area | None = Field(default=None, exclude_if=not_)

    def clause(self) -> Words:
        if self.who and self.area:
            return Text("use the power of {pony}", pony=within(self.who.words(), self.area))
        if self.who and self.of == "discard":
            return Text("use the power of {pony} in the discards", pony=self.who.words())
        if self.who:
            return Text("use the power of {pony} elsewhere on the grid", pony=self.who.words())
        if self.become:
            return Text(
                "add another grid Pony's name, symbols, keywords and power to this card's for the turn"
            )
        return {
            "pony": Text("use the power of another grid Pony (not a Changeling)"),
            "ship": Text("use a grid Ship's power on this Pony or one shipped with it"),
            "discard": Text("use the power of a discarded Pony (not a Changeling)"),
        }[self.of]
