"""From a turn's events to its beats."""

import re
from collections.abc import Mapping, Sequence
from itertools import count, takewhile
from math import gcd

from bot.games.kit import Beat, Line, Name
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.story import lines
from engine.core.english import counted
from engine.core.events import Event, player
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.disguises import disguise_name
from engine.shipfic.cards.premises import premises

PAIRINGS = ("play.pair", "play.slide", "play.poison")
_PAIRING, _GOAL = 1, 2
_MOST_NAMED = 4
_SLOT = re.compile(r"\{(\w+)\}")


def subjects(event: Event) -> tuple[str, ...]:
    """Its cards, without the Ponies that are there only as broken up."""
    return event.cards[: len(event.cards) - 2 * event.amounts.get("break-ups", 0)]


def parted(event: Event) -> list[tuple[str, str]]:
    ponies = event.cards[len(subjects(event)) :]
    return list(zip(ponies[::2], ponies[1::2], strict=True))


def fill(line: str, **slots: Sequence[str]) -> list[str]:
    """Each slot takes one name or several. A name is never searched for slots of its own."""
    words: list[str] = []
    for at, piece in enumerate(_SLOT.split(line)):
        if at % 2:
            words += _listed(slots[piece])
        elif piece:
            # A name such as "The Mystery Mare!" brings its own stop.
            words.append(piece.removeprefix(".") if words and words[-1].endswith(tuple(".!?")) else piece)
    return words


def _listed(names: Sequence[str]) -> list[str]:
    shown: list[str] = [Name(name) for name in names]
    if len(shown) > _MOST_NAMED:
        shown[_MOST_NAMED - 1 :] = [f"{len(shown) - _MOST_NAMED + 1} others"]
    words = shown[:1]
    for at, name in enumerate(shown[1:], 2):
        words += [" and " if at == len(shown) else ", ", name]
    return words


class Turn:
    def __init__(
        self, cards: Mapping[str, Card], events: Sequence[Event], seed: int, gallery: Gallery
    ) -> None:
        self._cards, self._events, self._seed, self._gallery = cards, events, seed, gallery
        self._disguises: dict[str, str] = {}
        self._mentioned: set[str] = set()
        self._used: dict[Sequence[str], int] = {}

    def beats(self) -> list[Beat]:
        beats = []
        for at, event in enumerate(self._events):
            if event.sentence:  # It is from before events had facts.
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
        match event.name:
            case "play.pair" | "play.slide" | "play.poison":
                return self._pairing(event)
            case "won":
                return self._goal(event)
            case "swap" if len(cards) == 2:
                motif, words = "🔀", [*self._about(lines.SWAP, cards), *self._break_up(event)]
            case "swap":
                motif, words = "🔀", self._say(lines.SHUFFLE, all=ponies)
            case "move":
                motif, words = "🧳", [*self._about(lines.MOVE, cards), *self._break_up(event)]
            case "play.replace" | "interrupt":
                motif, words = "🎭", self._about(lines.REPLACE, cards)
            case "play.wreck":
                motif, words = "🌊", [*self._about(lines.WRECK, cards), *self._break_up(event)]
            case "play.wreck-all":
                motif, words = "🌊", self._say(lines.WRECK_ALL)
            case "stranded" if ponies:
                motif, words = "🍂", self._say(lines.STRANDED, all=ponies)
            case "discard.grid" | "take" | "banish" | "sacrifice" if ponies and parted(event):
                motif, words = "💔", self._say(lines.WRITTEN_OUT, all=ponies)
            case _ if parted(event):
                motif, words = "💔", self._break_up(event)[1:]
            case _:
                return None
        return Beat(motif, words)

    def _pairing(self, event: Event) -> Beat:
        pony, partner, ship = cards = event.cards[:3]
        premise = premises().get(ship)
        words = [*self._about(lines.POISON, cards), " "] if event.name == "play.poison" else []
        words += self._about([premise.line] if premise else lines.FAN_SHIP, cards)
        arrivals = [ship, pony] if event.name == "play.pair" else [ship]
        return Beat(
            premise.motif[0] if premise else "💞",
            words,
            self._cards[ship].title,
            (pony, ship, partner),
            self._flavour(arrivals),
            self._credit(cards),
            _PAIRING,
        )

    def _goal(self, event: Event) -> Beat:
        goal = event.cards[:1]
        heading = f"{self._cards[goal[0]].title} ({counted(event.amounts['points'], 'point')})"
        words = self._say(lines.WON, who=[player(event.person or 0)])
        return Beat("🏆", words, heading, goal, self._flavour(goal), self._credit(goal), _GOAL)

    def _break_up(self, event: Event) -> list[str]:
        """The first couple's, to follow another sentence."""
        couples = parted(event)
        return [" ", *self._about(lines.BREAK_UP, couples[0])] if couples else []

    def _about(self, choices: Sequence[str], cards: Sequence[str]) -> list[str]:
        slots = {slot: card for slot, card in zip("ab", cards, strict=False) if f"{{{slot}}}" in choices[0]}
        return self._say(choices, **{slot: [self._name(card)] for slot, card in slots.items()})

    def _say(self, choices: Sequence[str], **slots: Sequence[str]) -> list[str]:
        """Lines are taken in rotation, turn by turn, and a turn's second is from far round the circle."""
        key = tuple(choices)
        self._used[key] = used = self._used.get(key, 0) + 1
        stride = next(step for step in count(len(choices) * 2 // 5 or 1) if gcd(step, len(choices)) == 1)
        return fill(choices[(self._seed + used * stride) % len(choices)], **slots)

    def _name(self, card: str) -> str:
        """In full the first time in a beat, and after that as a friend would say it."""
        if card not in self._mentioned:
            self._mentioned.add(card)
            return self._title(card)
        if card in self._disguises:
            return f"“{self._disguises[card]}”"
        names = self._cards[card].look.names
        namesake = any(self._cards[other].look.names == names for other in self._mentioned - {card})
        return names[0] if len(names) == 1 and not namesake else self._title(card)

    def _title(self, card: str) -> str:
        title = self._cards[card].title
        if card in self._disguises:
            return f"“{self._disguises[card]}” ({title.partition(' (')[0]} in a wig)"
        return title

    def _flavour(self, ids: Sequence[str]) -> list[Line]:
        found = []
        for card in (self._cards[each] for each in ids):
            entry = self._gallery.entry(card)
            if flavour := " ".join(((entry and entry.flavour) or card.flavour).split()):
                found.append(Line(card.title, f": {flavour}"))
        return found

    def _credit(self, ids: Sequence[str]) -> str:
        cards = [self._cards[card] for card in ids]
        owed = (entry.credit if (entry := self._gallery.entry(card)) else card.credit for card in cards)
        return " · ".join(dict.fromkeys(part for each in owed for part in each.split(" · ") if part))
