"""Which Ponies a card is talking about."""

from engine.core.data import Data
from engine.core.english import a, listed
from engine.shipfic.cards.base import RACES, TIMELINES, Gender, Race, Timeline
from engine.shipfic.cards.look import USUAL_START, Look, individuals

RACIAL_KEYWORDS = frozenset(
    {
        *("Abada", "Batpony", "Breezy", "Buffalo", "Centaur", "Changeling", "Chimera", "Crystal Pony"),
        *("Deer", "Demon", "Diamond Dog", "Draconequus", "Dragon", "Fluffy Pony", "Griffon", "Manticore"),
        *("Minotaur", "Parasprite", "Siren", "Timberwolf", "Windigo", "Zebra"),
    }
)
_PLURALS = {"Earth Pony": "Earth Ponies", "Pegasus": "Pegasi", "Pony": "Ponies"}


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

    def fits(self, look: Look) -> bool:
        """Whether any Pony on the card does."""
        return self.count(look) > 0

    def count(self, look: Look) -> int:
        if look.pair:
            return sum(map(self._fits, individuals(look)))
        return look.ponies if self._fits(look) else 0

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
        ):
            return self.also is not None and self.also._fits(look)
        return True

    def every(self) -> str:
        """Such as "every Elder Pony"."""
        return f"every {self.words().removeprefix('a ').removeprefix('an ')}"

    def words(self, count: int = 1) -> str:
        """Such as "a female Unicorn", "Rarity" or "3 Villain Ponies"."""
        if self.start:
            return "the Start card"
        named = listed((*self.names, *self.titles), "or")
        kinds = [RACES[race] for race in self.races] or ([] if named else ["Pony"])
        if count != 1:
            kinds = [_PLURALS.get(kind, f"{kind}s") for kind in kinds]
        marks = (
            "gender-swapped" if self.gender_swapped else "",
            self.gender or "",
            TIMELINES[self.timeline] if self.timeline else "",
            listed(self.keywords, "or"),
            listed(kinds, "or"),
            named,
            "with a racial keyword" if self.racial else "",
        )
        noun = " ".join(filter(None, marks))
        if count != 1:
            # "6 Mane 6 Ponies" would be hard to read.
            joint = "versions of " if named else "of the " if any(map(str.isdigit, noun)) else ""
            text = f"{count!s} {joint}{noun}"
        else:
            text = noun if noun == named else a(noun)
        text += f" (or {self.also.words()})" if self.also else ""
        return text + (f" (not {self.unless.words()})" if self.unless else "")


def _share(wanted: tuple[str, ...], held: tuple[str, ...]) -> bool:
    return wanted[0] in held if len(wanted) == 1 else any(each in held for each in wanted)


ANYPONY = Who()
