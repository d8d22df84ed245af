"""Cards and rules that were looked up, as lines and choices."""

from collections.abc import Sequence
from functools import lru_cache

from bot.games.kit import Card
from bot.games.kit.index import plain_words
from bot.packs.catalogue import pack_label
from bot.search.lookup import Found, Near, Source
from bot.ui import markup
from bot.ui.screen import Item, token
from engine.core.text import Text, joined

A_PAGE = 10
_LONGEST_SEARCH = 50


@lru_cache(maxsize=16384)
def _key(name: str) -> str:
    """Two tokens, as one could collide among all the cards of a guild."""
    return token(name) + token(name[::-1])


def key(game: str, card_id: str) -> str:
    return _key(f"{game}/{card_id}")


def carried(typed: str) -> str:
    """A search, as a control can hold it."""
    return " ".join(plain_words(typed))[:_LONGEST_SEARCH]


def gist(card: Card) -> str:
    dealt = card.playable or card.by_hand
    return str(card.text if dealt else Text("Not playable: {reason}", reason=card.reason))


def pages(count: int) -> int:
    return max(1, -(-count // A_PAGE))


class Labels:
    def __init__(self, sources: Sequence[Source]) -> None:
        self._packs = {(kit.game.id, pack.id): str(pack_label(pack)) for kit, pack, _ in sources if pack.id}

    def pack(self, found: Found) -> str:
        return self._packs.get((found.source.kit.game.id, found.card.pack), found.card.pack)

    def origin(self, found: Found) -> str:
        source = found.source
        game = source.kit.title if source.is_rules or source.near is Near.OTHER_GAME else ""
        return " · ".join(filter(None, (str(found.card.detail), self.pack(found), str(game))))

    def label(self, found: Found) -> str:
        return markup.clip(f"{found.card.title} · {self.origin(found)}", 100)

    def item(self, found: Found) -> Item:
        return Item(found.card.title, key(found.source.kit.game.id, found.card.id), self.origin(found))

    def lines(self, found: Found) -> str:
        """Markdown. A page of them fits in a message."""
        card = found.card
        facts = " · ".join(filter(None, (str(card.detail or joined(card.traits, ", ")), self.pack(found))))
        title, facts, does = (
            markup.clip(markup.escape(" ".join(words.split())), most)
            for words, most in ((card.title, 70), (facts, 80), (gist(card), 200))
        )
        return f"**{title}** {does}\n-# {facts}"
