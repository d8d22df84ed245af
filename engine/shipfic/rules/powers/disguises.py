"""Choosing a Changeling's disguise."""

from functools import lru_cache

from engine.core.prompt import Effect, Option
from engine.shipfic.cards.card import Card, Disguise
from engine.shipfic.cards.look import Look, individuals
from engine.shipfic.cards.standing import Convert
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import choose


def looks_as(card: Card) -> dict[str, Look]:
    """What a disguise as this card can be, by option id: the card, or either half of a pair."""
    return _looks_as(card.id, card.look)


@lru_cache(4096)
def _looks_as(card: str, printed: Look) -> dict[str, Look]:
    look = printed._replace(start=False)
    halves = dict.fromkeys(individuals(look))
    if len(halves) == 1:
        return {card: next(iter(halves))}
    return {f"{card}#{i + 1}": half for i, half in enumerate(halves)}


def _choices(act: Action, wearer: Card, disguise: Disguise) -> dict[str, tuple[Card, Look]]:
    return {
        option_id: (card, look if disguise.keywords else look._replace(keywords=()))
        for card in act.cards.ponies
        if card is not wearer and card.id not in act.state.spare_starts
        for option_id, look in looks_as(card).items()
        if disguise.pool.fits(look)
    }


def put_on_disguise(act: Action, card: Card, disguise: Disguise) -> Effect[None]:
    if act.board.rules(Convert) and card.look.changeling:
        return
    choices, options, listed = _choices(act, card, disguise), [], set()
    for option_id, (model, look) in choices.items():
        half = (
            look.names[0]
            if len(model.look.names) > 1
            else f"{model.title} ({look.genders and look.genders[0]})"
        )
        label = model.title if option_id == model.id else half
        options.append(Option(option_id, label, look.words(), model.id, detour=look[1:] in listed))
        listed.add(look[1:])
    source = Source(card.id, act.seat)
    for picked in (yield from choose(act, source, "disguise", "pick a disguise.", options, must=True)):
        act.change(card.id, act.change_of(card.id)._replace(disguise=choices[picked][1]))
        label = next(option.label for option in options if option.id == picked)
        act.say("disguise", f"disguises {card.title} as {label}.")
