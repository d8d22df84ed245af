"""Which Ponies a card is talking about."""

from engine.core.data import Data
from engine.core.english import a, listed
from engine.shipfic.cards.base import RACES, Gender, Race, Timeline, added, race_name, timeline_name
from engine.shipfic.cards.look import USUAL_START, Look, individuals

RACIAL_KEYWORDS = frozenset(
    {
        *("Abada", "Batpony", "Breezy", "Buffalo", "Centaur", "Changeling", "Chimera", "Crystal Pony"),
        *("Deer", "Demon", "Diamond Dog", "Draconequus", "Dragon", "Fluffy Pony", "Griffon", "Manticore"),
        *("Minotaur", "Parasprite", "Siren", "Timberwolf", "Windigo", "Zebra"),
    }
)
_NOUNS = frozenset({"Changeling", "Dragon", "Elder", "Object", "OC", "Princess", "Villain"})
"""Keywords that need no "Pony" after them."""
_PLURALS = {"Pegasus": "Pegasi", "Princess": "Princesses"}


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
    too: "Who | None" = added(None)
    """What it must be as well, such as a second keyword."""
    both_genders: bool = added(False)
    cards: bool = added(False)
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

    def every(self) -> str:
        """Such as "every Elder"."""
        return f"every {self._noun(plural=False, names='and')}{self._aside()}"

    def words(self, count: int = 1) -> str:
        """Such as "a female Unicorn", "Rarity" or "3 Villains"."""
        if count == 1 or self.start:
            return self._one() + self._aside()
        if self.cards:
            noun = self._noun(plural=False)
            trailing = self.racial or self.both_genders or self.too
            counted = f"cards, each {self._one()}" if trailing else f"{noun} cards"
            return f"{count!s} {counted}{self._aside()}"
        joint = "versions of " if self.names or self.titles else ""
        return f"{count!s} {joint}{self._noun(plural=True)}{self._aside()}"

    def _noun(self, *, plural: bool, names: str = "or") -> str:
        if self.start:
            return "Start card"
        named = listed((*self.names, *self.titles), names)
        kinds, keywords = [_race_noun(race) for race in self.races], self.keywords
        if not (kinds or named):
            kinds, keywords = (
                ([*keywords], ()) if keywords and {*keywords} <= _NOUNS else (["Pony"], keywords)
            )
        marks = (
            "gender-swapped" if self.gender_swapped else "",
            self.gender or "",
            timeline_name(self.timeline) if self.timeline else "",
            listed(map(_adjective, keywords), "or"),
            listed((_plural(kind) if plural else kind for kind in kinds), "or"),
            named,
            "with a racial keyword" if self.racial else "",
            "of both genders" if self.both_genders else "",
            f"who {'are each' if plural else 'is'} also {self.too._inline()}" if self.too else "",
        )
        return " ".join(filter(None, marks))

    def _one(self) -> str:
        noun = self._noun(plural=False)
        if self.start or noun == listed((*self.names, *self.titles), "or"):
            return "the " * self.start + noun
        bare = noun.lstrip('"')
        return a(bare).removesuffix(bare) + noun

    def _aside(self) -> str:
        notes = [f"or {self.also._inline()}"] if self.also else []
        notes += [f"not {self.unless._inline()}"] if self.unless else []
        return f" ({', but '.join(notes)})" if notes else ""

    def _inline(self) -> str:
        """With no brackets, since it stands inside a pair."""
        text = self._one() + (f" or {self.also._inline()}" if self.also else "")
        return text + (f" other than {self.unless._inline()}" if self.unless else "")


def _race_noun(race: Race) -> str:
    """We do not know the plural of a fan's own race."""
    return race_name(race) if race in RACES else f"{race}-race Pony"


def _plural(noun: str) -> str:
    return f"{noun[:-1]}ies" if noun.endswith("Pony") else _PLURALS.get(noun, f"{noun}s")


def _adjective(keyword: str) -> str:
    """Quoted where it would run into its neighbours, as in 6 Mane 6 Ponies or 2 Twins Ponies."""
    plain = keyword in _NOUNS or (keyword.isalpha() and not keyword.endswith("s"))
    return keyword if plain else f'"{keyword}"'


def _share(wanted: tuple[str, ...], held: tuple[str, ...]) -> bool:
    return wanted[0] in held if len(wanted) == 1 else any(each in held for each in wanted)


ANYPONY = Who()
ANY_PONY_CARD = Who(cards=True)
