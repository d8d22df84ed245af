"""Carrying out a card's text, one tool at a time. Like any power, it is over before Goals are checked."""

from functools import partial

from engine.core.events import player
from engine.core.prompt import Effect, Option, Prompt, Step
from engine.core.text import Text, joined
from engine.shipfic.cards.verbs import Verb
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import DONE
from engine.shipfic.rules.by_hand import tools
from engine.shipfic.rules.by_hand.asking import TOOLBOX, all_allow, printed
from engine.shipfic.state.position import EVERYONE

MOST_STEPS = 30


def use(act: Action, card: str) -> Effect[None]:
    """From the turn's menu. A card in the hand is shown."""
    if card in act.hand:
        act.state.seen[card] = EVERYONE
    yield from carry_out(act, Source(card, act.seat))


def carry_out(act: Action, source: Source) -> Effect[None]:
    events, doing = act.log.events, Text("carry out {card} by hand", card=act.title(source.card))
    act.say("by-hand.begin", source.seat, cards=[source.card])
    began, lead = len(events), Text("Carry it out by hand, then press Done.")
    act.by_hand = True
    for _ in range(MOST_STEPS):
        step = Step(joined([lead, printed(act, source)]), [*_drawers(act, source), DONE])
        drawer, *picked = yield Prompt(TOOLBOX, source.seat, step, doing, source.card)
        if drawer == DONE.id:
            break
        before = len(events)
        yield from _apply(act, source, tools.DRAWERS[drawer].tools[picked[0]])
        lead = Text("Take another step, or press Done.")
        if len(events) == before:
            lead = Text("Nothing changed. Take another step, or press Done.")
    act.by_hand = False
    if len(events) == began:
        act.say("by-hand.unused", source.seat, cards=[source.card])


def _apply(act: Action, source: Source, tool: tools.Tool) -> Effect[None]:
    if not isinstance(tool.does, Verb):
        yield from tool.does(act, source)
        return
    wish = Text("{who} wants to {clause}.", who=player(source.seat), clause=tool.does.clause())
    if not tool.unanimous or (yield from all_allow(act, source, wish)):
        yield from act.run((tool.does,), source)


def _drawers(act: Action, source: Source) -> list[Option]:
    options = []
    for name, drawer in tools.DRAWERS.items():
        usable = [Option(key, tool.label) for key, tool in drawer.tools.items() if tool.usable(act, source)]
        if usable:
            heading = Text("{heading}:", heading=drawer.label)
            options.append(Option(name, drawer.label, then=partial(Step, heading, usable)))
    return options
