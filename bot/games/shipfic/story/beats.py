"""From a turn's events to its beats."""

from collections.abc import Mapping, Sequence
from itertools import count, takewhile
from math import gcd

from bot.games.kit import Beat, Line, character
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.art.sources import credits_in
from bot.games.shipfic.story.lines import narration
from engine.core.events import Event, player
from engine.core.text import Plural, Text, Words, joined, listed
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.disguises import disguise_name
from engine.shipfic.cards.premises import premises

PAIRINGS = ("play.pair", "play.slide", "play.poison")
_PAIRING, _GOAL = 1, 2
_MOST_NAMED = 4


def subjects(event: Event) -> tuple[str, ...]:
    """Its cards, without the Ponies that are there only as broken up."""
    return event.cards[: len(event.cards) - 2 * event.amounts.get("break-ups", 0)]


def parted(event: Event) -> list[tuple[str, str]]:
    ponies = event.cards[len(subjects(event)) :]
    return list(zip(ponies[::2], ponies[1::2], strict=True))


def cast(names: Sequence[Words]) -> Words:
    shown: list[Words] = [character(name) for name in names]
    if len(shown) > _MOST_NAMED:
        shown[_MOST_NAMED - 1 :] = [Plural("{count} other", "{count} others", len(shown) - _MOST_NAMED + 1)]
    return listed(shown)


class Turn:
    def __init__(
        self, cards: Mapping[str, Card], events: Sequence[Event], seed: int, gallery: Gallery
    ) -> None:
        self._cards, self._events, self._seed, self._gallery = cards, events, seed, gallery
        self._disguises: dict[str, Words] = {}
        self._mentioned: set[str] = set()
        self._used: dict[str, int] = {}

    def beats(self) -> list[Beat]:
        beats = []
        for at, event in enumerate(self._events):
            if event.quote:  # It is from before events had facts.
                continue
            # A Changeling is played first, and disguised afterwards.
            following = takewhile(lambda later: later.name not in PAIRINGS, self._events[at + 1 :])
            for each in (event, *(following if event.name in PAIRINGS else ())):
                if each.name == "disguise" and (each is event or each.cards[0] == event.cards[0]):
                    model = self._cards[each.cards[1]]
                    self._disguises[each.cards[0]] = disguise_name(model, each.amounts["half"])
            if beat := self._beat(event):
                beats.append(beat)
        return beats

    def _beat(self, event: Event) -> Beat | None:
        cards = subjects(event)
        ponies = [self._title(card) for card in cards if self._cards[card].pile == "pony"]
        self._mentioned.clear()
        words: Words
        match event.name:
            case "play.pair" | "play.slide" | "play.poison":
                return self._pairing(event)
            case "won":
                return self._goal(event)
            case "swap" if len(cards) == 2:
                motif, words = "🔀", joined([self._about("swap", cards), self._break_up(event)])
            case "swap":
                motif, words = "🔀", self._say("shuffle", all=cast(ponies))
            case "move":
                motif, words = "🧳", joined([self._about("move", cards), self._break_up(event)])
            case "play.replace" | "interrupt":
                motif, words = "🎭", self._about("replace", cards)
            case "play.wreck":
                motif, words = "🌊", joined([self._about("wreck", cards), self._break_up(event)])
            case "play.wreck-all":
                motif, words = "🌊", self._say("wreck-all")
            case "stranded" if ponies:
                motif, words = "🍂", self._say("stranded", all=cast(ponies))
            case "discard.grid" | "take" | "banish" | "sacrifice" if ponies and parted(event):
                motif, words = "💔", self._say("written-out", all=cast(ponies))
            case _ if parted(event):
                motif, words = "💔", self._break_up(event)
            case _:
                return None
        return Beat(motif, words)

    def _pairing(self, event: Event) -> Beat:
        pony, partner, ship = cards = event.cards[:3]
        premise = premises().get(ship)
        poison = self._about("poison", cards) if event.name == "play.poison" else ""
        words = joined([poison, self._filled(premise.line if premise else self._line("fan-ship"), cards)])
        arrivals = [ship, pony] if event.name == "play.pair" else [ship]
        return Beat(
            premise.motif[0] if premise else "💞",
            words,
            self._cards[ship].title,
            (pony, ship, partner),
            self._flavour(arrivals),
            self._credits(cards),
            _PAIRING,
        )

    def _goal(self, event: Event) -> Beat:
        goal = event.cards[:1]
        heading = Plural(
            "{goal} ({count} point)",
            "{goal} ({count} points)",
            event.amounts["points"],
            goal=self._cards[goal[0]].title,
        )
        words = self._say("won", who=character(player(event.person or 0)))
        return Beat("🏆", words, heading, goal, self._flavour(goal), self._credits(goal), _GOAL)

    def _break_up(self, event: Event) -> Words:
        """The first couple's."""
        couples = parted(event)
        return self._about("break-up", couples[0]) if couples else ""

    def _about(self, occasion: str, cards: Sequence[str]) -> Text:
        return self._filled(self._line(occasion), cards)

    def _filled(self, line: str, cards: Sequence[str]) -> Text:
        slots = {slot: card for slot, card in zip("ab", cards, strict=False) if f"{{{slot}}}" in line}
        return Text(line, **{slot: character(self._name(card)) for slot, card in slots.items()})

    def _say(self, occasion: str, **slots: Words) -> Text:
        return Text(self._line(occasion), **slots)

    def _line(self, occasion: str) -> str:
        """Lines are taken in rotation, turn by turn, and a turn's second is from far round the circle."""
        choices = narration()[occasion]
        self._used[occasion] = used = self._used.get(occasion, 0) + 1
        stride = next(step for step in count(len(choices) * 2 // 5 or 1) if gcd(step, len(choices)) == 1)
        return choices[(self._seed + used * stride) % len(choices)]

    def _name(self, card: str) -> Words:
        """In full the first time in a beat, and after that as a friend would say it."""
        if card not in self._mentioned:
            self._mentioned.add(card)
            return self._title(card)
        if card in self._disguises:
            return Text("“{disguise}”", disguise=self._disguises[card])
        names = self._cards[card].look.names
        namesake = any(self._cards[other].look.names == names for other in self._mentioned - {card})
        return names[0] if len(names) == 1 and not namesake else self._title(card)

    def _title(self, card: str) -> Words:
        title = self._cards[card].title
        if card in self._disguises:
            return Text(
                "“{disguise}” ({changeling} in a wig)",
                disguise=self._disguises[card],
                changeling=title.partition(" (")[0],
            )
        return title

    def _flavour(self, ids: Sequence[str]) -> list[Line]:
        found = []
        for card in (self._cards[each] for each in ids):
            entry = self._gallery.entry(card)
            if flavour := " ".join(((entry and entry.flavour) or card.flavour).split()):
                found.append(Line(card.title, flavour, ": "))
        return found

    def _credits(self, ids: Sequence[str]) -> list[Words]:
        cards = [self._cards[card] for card in ids]
        owed = (entry.credit if (entry := self._gallery.entry(card)) else card.credit for card in cards)
        return [credit for line in owed for credit in credits_in(line)]
