"""The names and keywords that a pack's text can use: the official cards', and its own."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from engine.shipfic.cards.library import official_packs
from engine.shipfic.cards.look import CHANGELING, full_name
from engine.shipfic.cards.who import ANYPONY, RACIAL_KEYWORDS, Who
from engine.shipfic.importing.files.rows import Row, quoted
from engine.shipfic.importing.grammar.words import foreign_kinds, key
from engine.shipfic.importing.symbols import own_symbols, symbols

_SPELLINGS = {
    "Adagio Dazzle": "Adagio",
    "AJ": "Applejack",
    "Applebloom": "Apple Bloom",
    "Aria Blaze": "Aria",
    "Babs Seed": "Babs",
    "Big Mac": "Big Macintosh",
    "Big McIntosh": "Big Macintosh",
    "Bonbon": "Bon Bon",
    "Cadence": "Cadance",
    "Dashie": "Rainbow Dash",
    "Derpy Hooves": "Derpy",
    "Ditzy Doo": "Derpy",
    "DJ Pon-3": "Vinyl Scratch",
    "Dr. Whooves": "Doctor Whooves",
    "Lyra Heartstrings": "Lyra",
    "Maud": "Maud Pie",
    "Octavia Melody": "Octavia",
    "Pinkie": "Pinkie Pie",
    "Shining Armour": "Shining Armor",
    "Sonata": "Sonata Dusk",
    "Star Swirl": "Starswirl",
    "Trixie Lulamoon": "Trixie",
    "Twilight": "Twilight Sparkle",
}
# Ordinary words too, so a pack's own keyword comes first.
_SHORT = {
    "Dash": "Rainbow Dash",
    "Rainbow": "Rainbow Dash",
    "Shining": "Shining Armor",
    "Sunset": "Sunset Shimmer",
    "Vinyl": "Vinyl Scratch",
    "Wonderbolts": "The Wonderbolts",
}
# A card called "Any Pony" must not change what those words mean on the other cards.
_PLAIN = frozenset(
    key(
        "a an any the one two three single other another pony ponies card cards ship ships male female "
        "earth unicorn unicorns pegasus pegasi alicorn alicorns and or with is are shipped this you . , "
        "no not only all every each exactly same different more fewer less"
    ).split()
)
_MOST_TITLES, _MOST_COMPARED = 6, 60
_RANK = re.compile(r"^(princess|prince|queen|king|lord|lady) | the \w+$")
_TWO_PONIES = re.compile(r"\{doublepony\}|counts as (2|two) ponies")


class Meaning(NamedTuple):
    who: Who
    plural: bool = False
    namesake: Who | None = None
    """A Pony called "Pirates", beside the keyword Pirate."""


def keywords_of(row: Row) -> list[str]:
    return [word.strip() for word in row.keywords.split(",") if word.strip()]


@cache
def _official() -> tuple[dict[str, Who], dict[str, Who]]:
    """Names and keywords, then titles."""
    cards = [card for pack in official_packs().values() for card in pack.cards if card.pile == "pony"]
    playable = [card for card in cards if not card.unplayable]
    terms = {key(name): Who(names=(name,)) for card in playable for name in card.look.names}
    terms |= {key(spelling): Who(names=(name,)) for spelling, name in _SPELLINGS.items()}
    keywords = RACIAL_KEYWORDS.union(*(card.look.keywords for card in cards))
    terms |= {key(word): Who(keywords=(word,)) for word in sorted(keywords)}
    terms["mane six"] = terms["mane 6"]
    return terms, {key(card.title): Who(titles=(card.title,)) for card in playable}


@cache
def _official_changelings() -> frozenset[str]:
    looks = (card.look for pack in official_packs().values() for card in pack.cards if card.pile == "pony")
    return frozenset(name for look in looks if look.changeling for name in (*look.names, *look.titles))


def _plurals(phrase: str) -> Iterable[str]:
    yield from (f"{phrase}s", f"{phrase}es")
    if phrase.endswith("y"):
        yield f"{phrase[:-1]}ies"
    if phrase.endswith("f"):
        yield f"{phrase[:-1]}ves"
    if phrase.endswith("us"):
        yield f"{phrase[:-2]}i"


def _respelled(phrase: str) -> Iterable[str]:
    """Mr Cake, Wishy Washy and Bon-Bon."""
    yield phrase.replace(" . ", " ").replace(" - ", " ")
    yield phrase.replace(" ", " - ") if phrase.count(" ") == 1 else phrase


def _holds(title: str, phrase: str) -> bool:
    return f" {phrase} " in f" {title} "


def _is_name(term: str, titles: Sequence[str]) -> bool:
    """`titles` are those of the Ponies that carry it. "Sleepy Sable" can be Sable Quill."""
    first, *rest = term.split()
    if any(_holds(title, term) for title in titles):
        return all(_holds(title, first) or _holds(title, (rest or [first])[-1]) for title in titles)
    return bool(rest) and all(f" {title.partition(' , ')[0]}".endswith(f" {first}") for title in titles)


class Lexicon:
    """A new keyword is a name if the title of every Pony that carries it holds it too, or its short form."""

    def __init__(self, rows: Sequence[Row] = ()) -> None:
        terms, titles = _official()
        self._terms = dict(terms)
        ponies = [row for row in rows if row.type in ("pony", "start") and not row.fault]
        called_keywords = _called_keywords(rows)
        whole_titles = {key(row.title) for row in ponies}
        spellings: dict[str, str] = {}
        carriers: dict[str, list[str]] = {}
        for row in ponies:
            title = key(row.title)
            for word in keywords_of(row):
                spellings.setdefault(term := key(word), word)
                carriers.setdefault(term, []).append(title)
        self._ranked: dict[str, Who] = {}
        """Keywords such as "Princess Luna". In a sentence, those words are a keyword and a name."""
        for term, word in spellings.items():
            if term not in terms and (bare := terms.get(_RANK.sub("", term), ANYPONY)).names:
                self._ranked[term] = bare
                continue
            is_name = term not in called_keywords and (term in whole_titles or _is_name(term, carriers[term]))
            self._terms.setdefault(term, Who(names=(word,)) if is_name else Who(keywords=(word,)))
        own = {key(row.title): Who(titles=(row.title,)) for row in ponies}
        for row in ponies:
            for name in self.names(row):
                if key(name) not in titles:
                    self._terms.setdefault(key(name), Who(names=(name,)))
        short = {key(spelling): Who(names=(name,)) for spelling, name in _SHORT.items()}
        printed = short | own | titles | self._terms
        self.symbols = own_symbols(ponies)
        for mark, (name, is_race) in self.symbols.items():
            who = Who(races=(name,)) if is_race else Who(timeline=name)
            printed |= {f"{{{mark}}}": who, f"[{mark}]": who}
            # Where it is a keyword too, the bare word is either.
            keyword = self._terms.get(key(name), ANYPONY)
            if not keyword.names:
                printed[key(name)] = who.model_copy(update={"also": keyword if keyword.keywords else None})
        respelled = {other: who for phrase, who in printed.items() for other in _respelled(phrase)}
        known = {
            phrase: who
            for phrase, who in (respelled | printed).items()
            if not all(word in _PLAIN or word.isdigit() for word in phrase.split())
        }
        self._meanings = {many: Meaning(who, True) for one, who in known.items() for many in _plurals(one)}
        for phrase, who in known.items():
            plural = self._meanings.get(phrase)
            shared = plural and plural.who.keywords and not who.keywords
            self._meanings[phrase] = plural._replace(namesake=who) if plural and shared else Meaning(who)
        self.changelings = _official_changelings().union(
            *((row.title, *self.names(row)) for row in ponies if CHANGELING in self.keywords(row))
        )
        """The names and titles of Ponies that are printed with that keyword."""
        self.ponies = {row.title: row for row in ponies}
        self._openings = {
            " ".join(words[:count]) for words in map(str.split, known) for count in range(1, len(words))
        }

    def term(self, word: str) -> Who | None:
        """What a word on a keyword line is."""
        return self._ranked.get(key(word)) or self._terms.get(key(word))

    def meaning(self, phrase: str) -> Meaning | None:
        return self._meanings.get(key(phrase))

    def _keyword_line(self, row: Row) -> list[tuple[str, Who]]:
        return [(word, self.term(word) or Who(keywords=(word,))) for word in keywords_of(row)]

    def keywords(self, row: Row) -> tuple[str, ...]:
        """Each in one spelling, since the engine compares them exactly."""
        found = []
        for word, who in self._keyword_line(row):
            (spelling,) = who.names or who.keywords
            found.append(word if full_name(word) == spelling else spelling)
        return tuple(dict.fromkeys(found))

    def names(self, row: Row) -> tuple[str, ...]:
        """Its name keywords, or else its title, of which two Ponies take half each."""
        names = [name for _, who in self._keyword_line(row) for name in who.names]
        halves = re.split(" & | and ", row.title)
        titles = halves if len(halves) == 2 and _TWO_PONIES.search(key(row.text)) else [row.title]
        names = names or [name for title in titles for name in (self.term(title) or ANYPONY).names or [title]]
        return tuple(dict.fromkeys(names))

    def doubts(self, row: Row) -> list[str]:
        """Readings that its author may not have meant."""
        notes = [
            f"{quoted(kind)} is read as the kind of power, not as a rule." for kind in foreign_kinds(row.text)
        ]
        if row.type not in ("pony", "start"):
            return notes
        for name, is_race in (self.symbols[mark] for mark in symbols(row) if mark in self.symbols):
            notes.append(
                f"{quoted(name)} is read as a {'race' if is_race else 'timeline'} of this pack's own."
            )
        return notes + self._doubtful_names(row)

    def _doubtful_names(self, row: Row) -> list[str]:
        title, line = key(row.title), self._keyword_line(row)
        if any(who.names for _, who in line):
            return [
                f"The keyword {quoted(word)} is read as its name, since the title holds a part of it."
                for word, who in line
                if who.names == (word,) and key(word) not in _official()[0] and not _holds(title, key(word))
            ]
        if self.names(row) != (row.title,):
            return []
        words = title.split()
        inner = (" ".join(words[at : at + size]) for size in (3, 2, 1) for at in range(len(words)))
        names = (name for phrase in inner for name in self._terms.get(phrase, ANYPONY).names)
        return [
            f"It is no version of {name}, though its title holds that name. To make it one, add the keyword."
            for name in islice((name for name in names if key(name) != title), 1)
        ]

    @cached_property
    def _titles(self) -> list[tuple[str, str]]:
        return [(title, key(title)) for title in self.ponies]

    @cached_property
    def _by_opening(self) -> defaultdict[str, list[str]]:
        """A few of the phrases that begin with each two letters, so that no pack is slow to read."""
        found = defaultdict[str, list[str]](list)
        for phrase, meaning in self._meanings.items():
            found[phrase[:2]] += [phrase] * (not meaning.plural and len(found[phrase[:2]]) < _MOST_COMPARED)
        return found

    def genders(self, title: str) -> list[str]:
        marks = symbols(self.ponies[title]) if title in self.ponies else []
        return [gender for gender in ("male", "female") if {gender, "malefemale"} & {*marks}]

    def stranger(self, name: str, *, bare: bool) -> Who | None:
        """Capitalised words that name no Pony here, unless they look like a slip.

        After "a" they could be a keyword, so unless `bare` they must be in the title of one of these Ponies.
        """
        sought = key(name)
        slips = (
            get_close_matches(part, self._by_opening[part[:2]], 1, 0.8) for part in (sought, *sought.split())
        )
        if name.endswith("s") or any(slips):
            return None
        if titles := tuple(title for title, keyed in self._titles if _holds(keyed, sought))[:_MOST_TITLES]:
            return Who(names=(name,), also=Who(titles=titles))
        return Who(names=(name,)) if bare else None

    def spellings(self) -> dict[str, str]:
        """Each word of a name or keyword, by its key."""
        printed = (phrase for who in self._terms.values() for phrase in (*who.names, *who.keywords))
        return {key(word): word for phrase in printed for word in phrase.split()}

    def longest(self, words: Sequence[str], start: int) -> tuple[int, Meaning] | None:
        """The longest phrase that starts at this word, and how many words it has."""
        found = None
        for end in range(start + 1, len(words) + 1):
            phrase = " ".join(words[start:end])
            if phrase in self._meanings:
                found = (end - start, self._meanings[phrase])
            if phrase not in self._openings:
                break
        return found


def _called_keywords(rows: Iterable[Row]) -> set[str]:
    """Every X of "the X keyword" in these cards' text."""
    found = set()
    for row in rows:
        for before in key(row.text).split(" keyword")[:-1]:
            found |= set(
                before.rpartition(" with ")[2].replace("the ", "").replace(" , ", " or ").split(" or ")
            )
    return found
