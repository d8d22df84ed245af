"""Choosing a Changeling's disguise."""

from engine.core.prompt import Effect, Option
from engine.shipfic.cards.card import Card, Disguise
from engine.shipfic.cards.disguises import disguise_name, looks_as, read_half
from engine.shipfic.cards.look import Look
from engine.shipfic.cards.standing import Convert
from engine.shipfic.rules import facts
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import choose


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
        label = disguise_name(model, read_half(option_id))
        options.append(Option(option_id, label, look.words(), model.id, detour=look[1:] in listed))
        listed.add(look[1:])
    source = Source(card.id, act.seat)
    for picked in (yield from choose(act, source, "disguise", "pick a disguise.", options, must=True)):
        model, look = choices[picked]
        cards, places = [card.id, model.id], [facts.place_of(act.board, card.id), ""]
        act.say("disguise", cards=cards, places=places, amounts={"half": read_half(picked)})
        act.change(card.id, act.change_of(card.id)._replace(disguise=look))
