"""Finding cards and rules by whatever somebody types: a title, a name, traits, a pack or words of text."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Prefix

from bot.games.kit import Card, Kit, Pack
from bot.games.kit.index import Field, stems
from bot.store.places import Place
from bot.tables.lobbies import starting
from bot.tables.lobbies.channels import ChannelRules
from bot.tables.manager import TableManager
from bot.tables.table import Table
from engine.core.game import SomeView

_MOST_WORDS, _MOST_RESPELT = 12, 3
_LIKELY, _FOR_A_FIRST_LETTER, _MOST_LIKE = 72, 5, 4
_ASKING = ("what", "how", "when")
_FILLER = {*_ASKING, *stems("is are a an the do does i can you work mean happens")}
_SHORTEST_IN_TEXT, _SHORTEST_RESPELT = 3, 4


class Near(IntEnum):
    OTHER_GAME = 0
    THIS_GAME = 1
    ALLOWED = 2
    IN_PLAY = 3
    """In a pack that this table has, or that a new table here would have."""
    IN_VIEW = 4


class Fit(IntEnum):
    """How a card answers what was typed, from the worst way to the best."""

    TEXT = 0
    TRAITS_BEGIN = 1
    TITLE_BEGINS = 2
    TRAIT_WORDS = 3
    TITLE_WORDS = 4
    TRAIT = 5
    NAME = 6
    TITLE = 7

    @property
    def names_it(self) -> bool:
        """Otherwise it describes a kind of card."""
        return self in (Fit.TITLE_BEGINS, Fit.TITLE_WORDS, Fit.NAME, Fit.TITLE)


class Source(NamedTuple):
    kit: Kit
    pack: Pack
    near: Near

    @property
    def is_rules(self) -> bool:
        return self.pack is self.kit.cards.glossary


class Found(NamedTuple):
    source: Source
    card: Card
    fit: Fit = Fit.TITLE


_Group = tuple[tuple[int, ...], Source, Fit, set[int]]


async def sources(
    tables: TableManager,
    place: Place,
    table: Table | None,
    view: SomeView | None,
    *,
    at_once: bool = False,
) -> list[Source]:
    """All that can be looked up from a channel or a table, where somebody has this `view`."""
    game = table.record.game if table else (await ChannelRules.of(tables, place)).game
    found = []
    for kit in tables.kits.values():
        here, available = (
            kit.game.id == game,
            await tables.catalogue.available(kit, place.guild_id, place.home_id, table.id if table else 0),
        )
        playing = starting.packs_menu(available, table.record).picked if table and here else available.default
        if here and view is not None:
            found.append(Source(kit, Pack("", "", kit.cards.in_view(view)), Near.IN_VIEW))
        for pack in await tables.catalogue.packs(
            kit, place.guild_id, available.allowed, at_once=at_once, uploads=available.uploads
        ):
            near = Near.ALLOWED if pack.id in available.allowed else Near.THIS_GAME
            near = Near.IN_PLAY if pack.id in playing else near
            found.append(Source(kit, pack, near if here else Near.OTHER_GAME))
        found.append(Source(kit, kit.cards.glossary, Near.THIS_GAME if here else Near.OTHER_GAME))
    return found


def everything(among: Sequence[Source]) -> Iterator[Found]:
    """The nearest first, each once."""
    nearest = sorted(among, key=lambda source: -source.near)
    return _once(Found(source, card) for source in nearest for card in source.pack.cards)


def search(among: Sequence[Source], typed: str) -> Iterator[Found]:
    """The best first, each once."""
    typed_words = stems(typed[:100])[:_MOST_WORDS]
    if not typed_words:
        return iter(())
    like = cache(partial(_like, among))
    words = [word if _known(among, word) else like(word)[0] for word in typed_words]
    asked = [word for word in words if word not in _FILLER] if words[0] in _ASKING else []
    groups = _groups(among, [words, typed_words, asked])
    if not groups and len(words) <= _MOST_RESPELT:  # A slip can make a word that some other card has.
        slips = [(at, other) for at, word in enumerate(typed_words) for other in like(word)]
        groups = _groups(among, [[*words[:at], other, *words[at + 1 :]] for at, other in slips])
    groups += _guesses(among, typed_words, words)
    groups.sort(key=lambda group: group[0], reverse=True)
    return _once(
        Found(source, source.pack.cards[at], fit)
        for _, source, fit, places in groups
        for at in sorted(places)
    )


def _guesses(among: Sequence[Source], typed: Sequence[str], read: Sequence[str]) -> list[_Group]:
    """A word that no game has whole is likelier a slip for one of this game's than for another game's."""
    here = [source for source in among if source.near > Near.OTHER_GAME]
    words = [
        word if _known(here, word) or _known(among, word, whole=True) else _like(here, word)[0]
        for word in typed
    ]
    return _groups(here, [words], guessed=True) if words != read else []


def _groups(
    among: Sequence[Source], readings: Sequence[Sequence[str]], *, guessed: bool = False
) -> list[_Group]:
    """The cards of each source that fit in each way, with their rank."""
    return [
        (_rank(source, fit, len(reading), guessed), source, fit, places)
        for reading in dict.fromkeys(map(tuple, filter(None, readings)))
        for source in among
        for fit, places in _fits(source, reading).items()
        if places
    ]


def _once(found: Iterator[Found]) -> Iterator[Found]:
    seen = set()
    for each in found:
        if (name := (each.source.kit.game.id, each.card.id)) not in seen:
            seen.add(name)
            yield each


def _rank(source: Source, fit: Fit, words: int, guessed: bool) -> tuple[int, ...]:
    """This game comes first, unless it has only a guess or the beginnings of what another game has whole."""
    here, whole = source.near > Near.OTHER_GAME, fit >= Fit.NAME
    sure = whole or (here and fit >= (Fit.TITLE_BEGINS if words > 1 else Fit.TRAIT_WORDS))
    near = Near.IN_VIEW + 1 if whole and source.is_rules else source.near
    return fit > Fit.TEXT, sure and not guessed, here, fit.names_it or fit is Fit.TRAIT, near, fit


def _common(source: Source) -> list[str]:
    """Words that are true of every card in the pack."""
    return stems(f"{source.pack.title} {source.kit.game.id} card")


def _fits(source: Source, words: Sequence[str]) -> dict[Fit, set[int]]:
    index, common = source.pack.index, _common(source)
    every = set(range(len(source.pack.cards)))
    fits = dict.fromkeys(Fit, every)
    for word in words:
        title = index.titles.having(word) | index.names.having(word)
        begun = index.titles.beginning(word) | index.names.beginning(word)
        traits = every if word in common else title | index.traits.having(word)
        of_all = len(word) >= _SHORTEST_IN_TEXT and any(each.startswith(word) for each in common)
        traits_begun = every if of_all else traits | begun | index.traits.beginning(word)
        text = index.text.beginning(word) if len(word) >= _SHORTEST_IN_TEXT else index.text.having(word)
        fits[Fit.TITLE_WORDS] = fits[Fit.TITLE_WORDS] & title
        fits[Fit.TITLE_BEGINS] = fits[Fit.TITLE_BEGINS] & begun
        fits[Fit.TRAIT_WORDS] = fits[Fit.TRAIT_WORDS] & traits
        fits[Fit.TRAITS_BEGIN] = fits[Fit.TRAITS_BEGIN] & traits_begun
        fits[Fit.TEXT] = fits[Fit.TEXT] & (traits_begun | text)
    wholes = {Fit.TITLE: index.titles, Fit.NAME: index.names, Fit.TRAIT: index.traits}
    return fits | {fit: field.whole(words) for fit, field in wholes.items()}


def _known(among: Sequence[Source], word: str, *, whole: bool = False) -> bool:
    has = Field.having if whole else Field.completions
    return word in _FILLER or any(
        word in _common(source) or any(has(field, word) for field in source.pack.index) for source in among
    )


def _like(among: Sequence[Source], word: str) -> list[str]:
    """The nearest words of titles and traits, or their beginnings. With none, the word itself."""
    if len(word) < _SHORTEST_RESPELT:
        return [word]
    indexes = [source.pack.index for source in sorted(among, key=lambda source: -source.near)]
    fields = [field for index in indexes for field in (index.titles, index.names, index.traits)]
    whole = list(dict.fromkeys(chain.from_iterable(field.vocabulary for field in fields)))
    sizes = (len(word), len(word) + 1)  # A letter may have been missed.
    known = list(dict.fromkeys(whole + [each[:size] for size in sizes for each in whole]))
    nearest = process.extract(word, known, scorer=fuzz.ratio, limit=None, score_cutoff=_LIKELY)
    # People seldom get the start of a word wrong.
    nearest.sort(key=lambda each: -each[1] - _FOR_A_FIRST_LETTER * Prefix.similarity(word, each[0]))
    return [each for each, *_ in nearest[:_MOST_LIKE]] or [word]
