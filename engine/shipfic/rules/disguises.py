"""Choosing a Changeling's disguise."""

from collections.abc import Iterator
from functools import partial

from engine.core.prompt import Effect, Option
from engine.core.text import Text
from engine.shipfic.cards.card import Card, Disguise
from engine.shipfic.cards.disguises import disguise_name, looks_as, read_half
from engine.shipfic.cards.look import Look
from engine.shipfic.cards.standing import Convert
from engine.shipfic.rules import facts
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import choose_lazily

_PICK = Text("pick a disguise.")


def _worn(look: Look, disguise: Disguise) -> Look:
    return look if disguise.keywords else look._replace(keywords=())


def _options(act: Action, wearer: Card, disguise: Disguise) -> Iterator[Option]:
    seen = set()
    for model in act.cards.ponies:
        if model is wearer or model.id in act.state.spare_starts:
            continue
        for option_id, printed in looks_as(model).items():
            if disguise.pool.fits(printed):
                label, look = disguise_name(model, read_half(option_id)), _worn(printed, disguise)
                yield Option(option_id, label, look.words(), model.id, detour=look[1:] in seen)
                seen.add(look[1:])


def put_on_disguise(act: Action, card: Card, disguise: Disguise) -> Effect[None]:
    if act.board.rules(Convert) and card.look.changeling:
        return
    source, options = Source(card.id, act.seat), partial(_options, act, card, disguise)
    for picked in (yield from choose_lazily(act, source, "disguise", _PICK, options)):
        model = act.cards[picked.partition("#")[0]]
        cards, places = [card.id, model.id], [facts.place_of(act.board, card.id), ""]
        act.say("disguise", cards=cards, places=places, amounts={"half": read_half(picked)})
        act.change(
            card.id, act.change_of(card.id)._replace(disguise=_worn(looks_as(model)[picked], disguise))
        )
