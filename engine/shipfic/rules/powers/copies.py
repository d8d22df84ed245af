"""Powers that are made of other powers."""

from engine.core.prompt import Effect, Option
from engine.core.text import Text, capital
from engine.shipfic.cards import verbs
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.look import CHANGELING
from engine.shipfic.cards.standing import Rule, Trigger
from engine.shipfic.cards.who import Who
from engine.shipfic.rules import facts
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import card_option, choose, pony_option, ship_option, told
from engine.shipfic.rules.powers.players import losable
from engine.shipfic.rules.powers.removals import discardable
from engine.shipfic.rules.powers.swaps import swap_choices
from engine.shipfic.state.checks import holds

_NO_CHANGELING = Who(unless=Who(keywords=(CHANGELING,)))


def _lasting(card: Card) -> tuple[Rule, ...]:
    """The standing rules that mean something on another card."""
    if card.self_naming or card.type == "start":
        return ()
    return tuple(rule for rule in card.standing if not (isinstance(rule, Trigger) and rule.on == "drawn"))


def has_power(card: Card) -> bool:
    """Whether its power could do anything from another card."""
    return card.fires != "from-hand" and bool(card.power or _lasting(card))


def _can_copy(act: Action, source: Source, card: Card) -> bool:
    fresh = card.id != source.card and card.id not in source.copied
    return fresh and card.copyable and not act.board.chaperone(card) and has_power(card)


def _models(verb: verbs.Copy, act: Action, source: Source) -> list[Option]:
    board, cards, who = act.board, act.cards, verb.who or _NO_CHANGELING
    if verb.of == "discard":
        pile = (cards[card] for card in reversed(act.state.discards["pony"]))
        return [card_option(card) for card in pile if who.fits(card.look) and _can_copy(act, source, card)]
    if verb.of == "ship":
        ships = [s for s in act.state.ships if cards[s].pile == "ship" and _can_copy(act, source, cards[s])]
        options = [ship_option(board, ship) for ship in ships]
    elif verb.become:
        options = [pony_option(board, cell) for cell in board.ordered if board.card(cell).id != source.card]
    else:
        cells = board.fitting_in(who, verb.area, source.card)
        options = [pony_option(board, cell) for cell in cells if _can_copy(act, source, board.card(cell))]
    for option in options if not verb.become else ():
        option.detail = cards[option.id].text
    return options


def copy(verb: verbs.Copy, act: Action, source: Source) -> Effect[None]:
    options = _models(verb, act, source)
    for picked in (yield from choose(act, source, "copy", told(verb), options, must=verb.must)):
        model, change = act.cards[picked], act.change_of(source.card)
        act.say("copy", **facts.on_grid(act.board, [source.card, model.id]))
        if verb.become:
            change = change._replace(disguise=act.board.looks[act.board.cells[picked]])
            act.change(source.card, change)
        if _can_copy(act, source, model):
            if _lasting(model):
                act.change(source.card, change._replace(copied=(*change.copied, model.id)))
            chain = (*source.copied, source.card, model.id)
            yield from act.run(
                model.power, Source(model.id if model.self_naming else source.card, source.seat, chain)
            )


def choose_power(verb: verbs.Choose, act: Action, source: Source) -> Effect[None]:
    left = dict(enumerate(verb.options))
    for _ in range(1 if source.copied else verb.picks):
        options = [
            Option(f"{each.do}-{i}", capital(each.clause()))
            for i, each in left.items()
            if not isinstance(each, verbs.Swap) or swap_choices(act.board, each)
        ]
        answer = yield from choose(act, source, "choose", Text("which power?"), options, must=verb.must)
        if not answer:
            return
        yield from act.run((left.pop(int(answer[0].rpartition("-")[2])),), source)


def if_shipped(verb: verbs.IfShipped, act: Action, source: Source) -> Effect[None]:
    here = act.board.cells.get(source.card)
    yield from act.run(
        verb.then if here and act.board.shipped_with(here, verb.who) else verb.otherwise, source
    )


def if_so(verb: verbs.If, act: Action, source: Source) -> Effect[None]:
    so = holds(verb.check, act.board, source.card, source.seat, source.replaced)
    yield from act.run(verb.then if so else verb.otherwise, source)


def _how_many(verb: verbs.ForEach, act: Action, source: Source) -> int:
    if verb.of == "won":
        return len(act.state.players[source.seat].won)
    if verb.of == "forfeited-point":
        return act.forfeited
    board, here = act.board, act.board.cells.get(source.card)
    return sum(
        verb.who.count(board.looks[cell])
        for cell in board.fitting_in(verb.who, verb.area, source.card)
        if (cell != here or verb.of == "pony") and (verb.of != "partner" or here in board.partners[cell])
    )


def _multiplied(verb: verbs.ForEach, act: Action, source: Source) -> verbs.AnyVerb | None:
    field = "points" if isinstance(verb.each, verbs.Score) else "count"
    total = getattr(verb.each, field) * _how_many(verb, act, source)
    return verb.each.model_copy(update={field: total, "must": verb.must}) if total else None


def for_each(verb: verbs.ForEach, act: Action, source: Source) -> Effect[None]:
    if whole := _multiplied(verb, act, source):
        yield from act.run((whole,), source)


def _can_do_in_full(verb: verbs.AnyVerb, act: Action, source: Source) -> bool:
    if isinstance(verb, verbs.Discard):
        return len(discardable(verb, act, source)) >= (1 if verb.up_to else verb.count)
    if isinstance(verb, verbs.Deal) and verb.players == "you":
        return len(losable(verb, act, source.seat)) >= verb.count
    if isinstance(verb, verbs.ForEach) and (whole := _multiplied(verb, act, source)):
        return _can_do_in_full(whole, act, source)
    if isinstance(verb, verbs.Forfeit):
        return len(act.state.players[source.seat].won) >= verb.count
    if isinstance(verb, verbs.Score) and verb.loss:
        return act.state.score(source.seat) >= verb.points
    return True


def if_done(verb: verbs.IfDone, act: Action, source: Source) -> Effect[None]:
    """A power that is declined, or finds nothing to act on, logs nothing."""
    in_full, logged = _can_do_in_full(verb.first, act, source), len(act.log.events)
    if in_full or verb.first.must:
        yield from act.run((verb.first,), source)
    if in_full and len(act.log.events) > logged:
        yield from act.run(verb.then, source)
