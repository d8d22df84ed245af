"""Which Ponies a card is talking about."""

from collections.abc import Callable

from engine.core.data import Data
from engine.core.text import Plural, Text, Words, a, either, listed
from engine.shipfic.cards.base import RACES, Gender, Race, Timeline, timeline_name
from engine.shipfic.cards.look import USUAL_START, Look, individuals

RACIAL_KEYWORDS = frozenset(
    {
        *("Abada", "Batpony", "Breezy", "Buffalo", "Centaur", "Changeling", "Chimera", "Crystal Pony"),
        *("Deer", "Demon", "Diamond Dog", "Draconequus", "Dragon", "Fluffy Pony", "Griffon", "Manticore"),
        *("Minotaur", "Parasprite", "Siren", "Timberwolf", "Windigo", "Zebra"),
    }
)
_NOUNS: dict[str, Callable[[int], Text]] = {
    "Changeling": lambda count: Plural("Changeling", "Changelings", count),
    "Dragon": lambda count: Plural("Dragon", "Dragons", count),
    "Elder": lambda count: Plural("Elder", "Elders", count),
    "Object": lambda count: Plural("Object", "Objects", count),
    "OC": lambda count: Plural("OC", "OCs", count),
    "Princess": lambda count: Plural("Princess", "Princesses", count),
    "Villain": lambda count: Plural("Villain", "Villains", count),
}
"""Keywords that need no "Pony" after them."""


class Who(Data):
    """A Pony must fit every field that is set. Within a list, any one will do."""

    names: tuple[str, ...] = ()
    titles: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    gender: Gender | None = None
    races: tuple[Race, ...] = ()
    timeline: Timeline | None = None
    racial: bool = False
    gender_swapped: bool = False
    start: bool = False
    """The Start card, or a Pony disguised as the usual one."""
    also: "Who | None" = None
    """Others that count."""
    unless: "Who | None" = None
    too: "Who | None" = None
    """What it must be as well, such as a second keyword."""
    both_genders: bool = False
    cards: bool = False
    """A card counts once, however many Ponies it counts as."""

    def fits(self, look: Look) -> bool:
        """Whether any Pony on the card does."""
        return self.count(look) > 0

    def count(self, look: Look) -> int:
        if look.pair:
            ponies = sum(map(self._fits, individuals(look)))
        else:
            ponies = look.ponies if self._fits(look) else 0
        return min(ponies, 1) if self.cards else ponies

    def _fits(self, look: Look) -> bool:
        if self.unless and self.unless._fits(look):
            return False
        if (
            (self.names and not _share(self.names, look.names))
            or (self.keywords and not _share(self.keywords, look.keywords))
            or (self.gender and self.gender not in look.genders)
            or (self.races and not _share(self.races, look.races))
            or (self.timeline and self.timeline not in look.timelines)
            or (self.titles and not _share(self.titles, look.titles))
            or (self.racial and RACIAL_KEYWORDS.isdisjoint(look.keywords))
            or (self.gender_swapped and not look.gender_swapped)
            or (self.start and not look.start and USUAL_START not in look.titles)
            or (self.both_genders and len(set(look.genders)) < 2)
            or (self.too and not self.too._fits(look))
        ):
            return self.also is not None and self.also._fits(look)
        return True

    def every(self) -> Words:
        """Such as "every Elder"."""
        return self._with_aside(Text("every {pony}", pony=self._noun(1, listed)))

    def words(self, count: int = 1) -> Words:
        """Such as "a female Unicorn", "Rarity" or "3 Villains"."""
        return self._with_aside(self._one() if count == 1 or self.start else self._several(count))

    def _one(self) -> Words:
        if self.start:
            return Text("the Start card")
        noun = self._noun(1)
        return noun if noun == either((*self.names, *self.titles)) else a(noun)

    def _several(self, count: int) -> Words:
        if self.cards and (self.racial or self.both_genders or self.too):
            return Plural("{count} card, {pony}", "{count} cards, each {pony}", count, pony=self._one())
        if self.cards:
            return Plural("{count} {pony} card", "{count} {pony} cards", count, pony=self._noun(1))
        noun = self._noun(count)
        if self.names or self.titles:
            return Plural("{count} version of {pony}", "{count} versions of {pony}", count, pony=noun)
        return Text("{number} {ponies}", number=count, ponies=noun)

    def _noun(self, count: int, names: Callable[[tuple[str, ...]], Words] = either) -> Words:
        """As it stands after this number. Each trait wraps the noun, so it can go on either side."""
        if self.start:
            return Text("Start card")
        noun, keywords = either(_race_noun(race, count) for race in self.races), self.keywords
        if named := names((*self.names, *self.titles)):
            noun = Text("{race} {name}", race=noun, name=named) if noun else named
        elif not noun and keywords and _NOUNS.keys() >= {*keywords}:
            noun, keywords = either(_NOUNS[word](count) for word in keywords), ()
        noun = noun or Plural("Pony", "Ponies", count)
        if keywords:
            noun = Text("{keyword} {pony}", keyword=either(map(_adjective, keywords)), pony=noun)
        if self.timeline:
            noun = Text("{timeline} {pony}", timeline=timeline_name(self.timeline), pony=noun)
        if self.gender:
            noun = (
                Text("male {pony}", pony=noun) if self.gender == "male" else Text("female {pony}", pony=noun)
            )
        if self.gender_swapped:
            noun = Text("gender-swapped {pony}", pony=noun)
        if self.racial:
            noun = Text("{pony} with a racial keyword", pony=noun)
        if self.both_genders:
            noun = Text("{pony} of both genders", pony=noun)
        if self.too:
            other = self.too._inline()
            noun = Plural(
                "{pony} who is also {other}",
                "{pony} who are each also {other}",
                count,
                pony=noun,
                other=other,
            )
        return noun

    def _with_aside(self, ponies: Words) -> Words:
        also, unless = self.also and self.also._inline(), self.unless and self.unless._inline()
        if also and unless:
            return Text(
                "{ponies} (or {other}, but not {exception})", ponies=ponies, other=also, exception=unless
            )
        if also:
            return Text("{ponies} (or {other})", ponies=ponies, other=also)
        return Text("{ponies} (not {exception})", ponies=ponies, exception=unless) if unless else ponies

    def _inline(self) -> Words:
        """With no brackets, since it stands inside a pair."""
        pony = either((self._one(), self.also._inline())) if self.also else self._one()
        if self.unless:
            return Text("{pony} other than {exception}", pony=pony, exception=self.unless._inline())
        return pony


def beside_partner(pony: Words, partner: Who | None) -> Words:
    return (
        Text("{pony} who is shipped with {partner}", pony=pony, partner=partner.words()) if partner else pony
    )


def _race_noun(race: Race, count: int) -> Words:
    """We do not know the plural of a fan's own race."""
    if race in RACES:
        return RACES[race](count)
    return Plural("{race}-race Pony", "{race}-race Ponies", count, race=race)


def _adjective(keyword: str) -> str:
    """Quoted where it would run into its neighbours, as in 6 Mane 6 Ponies or 2 Twins Ponies."""
    plain = keyword in _NOUNS or (keyword.isalpha() and not keyword.endswith("s"))
    return keyword if plain else f'"{keyword}"'


def _share(wanted: tuple[str, ...], held: tuple[str, ...]) -> bool:
    return wanted[0] in held if len(wanted) == 1 else any(each in held for each in wanted)


ANYPONY = Who()
ANY_PONY_CARD = Who(cards=True)
