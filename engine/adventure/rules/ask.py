"""The options that several questions share."""

from collections.abc import Iterable

from engine.adventure.rules.action import Action
from engine.core.events import player
from engine.core.prompt import Option
from engine.core.text import Text, Words, joined


def card_options(
    act: Action, cards: Iterable[str], prefix: str = "", *, placed: bool = False
) -> list[Option]:
    """One for each different card."""
    return [
        Option(f"{prefix}{card.id}", card.title, card.text, card.id, card.id if placed else None)
        for card in map(act.cards.__getitem__, dict.fromkeys(cards))
    ]


def _tasks_left(act: Action, site: str) -> Words:
    tasks = act.cards.locations[site].tasks
    return joined([tasks[number].gist for number in act.board.open_tasks(site)], "; ")


def on_arrival(act: Action, site: str) -> Words:
    ambush = any(act.cards.situations[card].ambush for card in act.board.situations)
    return joined((Text("Reveals Chaos!"), _tasks_left(act, site))) if ambush else _tasks_left(act, site)


def site_options(act: Action, sites: Iterable[str]) -> list[Option]:
    return [Option(site, act.cards.title(site), _tasks_left(act, site), site, site) for site in sites]


def seat_options(act: Action) -> list[Option]:
    """Named by Character, which every table shows beside the player."""
    return [
        Option(str(seat), act.board.character(seat).title, Text("You") if seat == act.seat else player(seat))
        for seat in act.board.around(act.seat)
    ]
