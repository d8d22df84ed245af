"""The active player's choices: one flat list of what can be paid for, so that each is one click."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from textwrap import shorten
from typing import TypeAlias

from engine.adventure.cards.card import Character, Location, Task
from engine.adventure.cards.currencies import BATTERY_COLOUR, TOKENS, Amounts, Colour, words
from engine.adventure.cards.verbs import Remove, clauses, sentence, sentences
from engine.adventure.rules import ask, batteries, playing, spending, turn
from engine.adventure.rules.action import Action
from engine.adventure.rules.challenges import hurdles
from engine.adventure.rules.payment import prices
from engine.adventure.rules.payment.paying import beyond
from engine.adventure.rules.payment.shares import Payers, first_payment, task_payers, team_payers
from engine.adventure.state.board import task_place
from engine.core.prompt import Effect, Option, Prompt, Step
from engine.core.text import Derived, Plural, Text, Words, joined

Offer: TypeAlias = tuple[Option, Callable[[], Effect[None]]]
TURN = "turn"
_LABEL_ROOM = 96
"""A longer label would be cut at its end, where the price is."""
_END, _MORE, _ALL, _DOING = Text("End turn"), Text("One by one…"), Text("Play all"), Text("play")
_PLAY, _NEXT, _STUCK = Text("Play your cards."), Text("What next?"), Text("There is nothing more to do.")
_CASSETTE = Text("Uses 1 Mini-Cassette.")


def take_turn(act: Action) -> Effect[None]:
    if not act.board.ledger.begun:
        yield from turn.begin(act)
        return
    offers = [*_plays(act), *_tasks(act), *_purchases(act), *_moves(act), *_character(act), *_troubles(act)]
    plain = [*_plain_plays(act)]
    singly = [*plain, *_batteries(act)]
    # Chaos is paid with what the cards give, so an attempt waits behind "One by one…" until they are played.
    (singly if plain else offers).extend(_attempt(act, early=bool(plain)))
    options = [option for option, _ in offers]
    if singly:
        more = partial(Step, Text("Which one?"), [option for option, _ in singly], confirm=True)
        options.append(Option("more", _MORE, button=True, then=more))
    stop = Option("end", _END, _unplayed(act), button=True, quiet=bool(offers), default=True)
    end: Offer = stop, partial(turn.end, act)
    step = Step(_status(act, offers), [*options, stop], confirm=True)
    answer = yield Prompt(TURN, act.seat, step, _DOING)
    yield from next(do for option, do in (*offers, *singly, end) if option.id == answer[-1])()


def _status(act: Action, offers: Sequence[Offer]) -> Words:
    return _PLAY if playing.ready(act.board, act.seat) else _NEXT if offers else _STUCK


def _unplayed(act: Action) -> Words:
    count = sum(card in act.cards.playable for card in act.me.hand)
    return (
        Plural("Discards {count} unplayed card.", "Discards {count} unplayed cards.", count) if count else ""
    )


def _priced(label: Words, price: Words) -> str:
    start, end = str(label), f" · {price}"
    if len(start + end) > _LABEL_ROOM:
        start = shorten(start, max(1, _LABEL_ROOM - len(end)), placeholder="…")
    return start + end


def _offer(act: Action, payers: Payers, cost: Amounts, option: Option) -> bool:
    """Whether it can be paid for. If so, the option is given its price."""
    way = first_payment(act.board, payers, cost)
    if way:
        price = words(cost, cost=True, short=True)
        # A crowded panel shows a button without its detail, and tokens would have kept.
        if any(way.shares.get(act.seat, {}).get(each, 0) > cost.get(each, 0) for each in TOKENS):
            price = Text("{cost}, by token", cost=price)
        option.label = Derived(_priced, option.label, price)
        if more := beyond(way, act.seat):
            option.detail = joined((more, option.detail))
    return way is not None


def _plays(act: Action) -> Iterator[Offer]:
    ready = playing.ready(act.board, act.seat)
    asking = [card for card in ready if not playing.goes_with_all(act.board, act.seat, card)]
    if count := len(ready) - len(asking):
        label = Plural("Play {count} plain card", "Play {count} plain cards", count) if asking else _ALL
        yield Option("all", label, button=True), partial(playing.play_all, act)
    for card in {card.id: card for card in asking}.values():
        yield _play(act, card.id)


def _plain_plays(act: Action) -> Iterator[Offer]:
    for card in {card.id: card for card in playing.ready(act.board, act.seat)}.values():
        if playing.goes_with_all(act.board, act.seat, card):
            yield _play(act, card.id)


def _play(act: Action, card_id: str) -> Offer:
    card = act.cards.playable[card_id]
    held = card_id in act.me.hand
    label = Text("Play {card}", card=card.title) if held else Text("Use {card}", card=card.title)
    return Option(f"play:{card_id}", label, card.text, card_id), partial(playing.play, act, card)


def _purchases(act: Action) -> Iterator[Offer]:
    board, alone = act.board, Payers(act.seat)
    for card in map(act.cards.playable.__getitem__, dict.fromkeys(board.on_sale)):
        option = Option(f"buy:{card.id}", Text("Buy {card}", card=card.title), card.text, card.id, card.id)
        if _offer(act, alone, prices.of_card(board, act.seat, card.id), option):
            yield option, partial(spending.buy, act, card.id)
    if (held := act.me.lassoed) and not board.ledger.lassoed:
        card = act.cards.playable[held]
        option = Option("lassoed", Text("Buy {card} into your hand", card=card.title), card.text, held)
        if _offer(act, alone, prices.of_lassoed(board, held), option):
            yield option, partial(spending.buy_lassoed, act, held)


def _pointless(act: Action, task: Task) -> bool:
    return task.repeatable and all(
        isinstance(verb, Remove) and not act.me.removable(verb) for verb in task.verbs
    )


def _task(location: Location, number: int, *, remote: bool) -> Option:
    """A reward of one kind is its own label. Any other would not fit a button."""
    task, detail = location.tasks[number], Derived(sentence, location.tasks[number].reward)
    option = Option(f"task:{(place := task_place(location.id, number))}", "", detail, location.id, place)
    if remote:
        option.label = Text("Task {number}, {location}", number=number + 1, location=location.name)
        option.detail = joined((_CASSETTE, detail))
    elif len(task.gives) == 1 and not task.effects:
        option.label, option.detail = Text("Task: {goods}", goods=words(task.gives)), ""
    else:
        option.label = Text("Task {number}", number=number + 1)
    return option


def _tasks(act: Action) -> Iterator[Offer]:
    board = act.board
    for site in dict.fromkeys((act.me.at, *act.me.cassettes)):
        location, payers = act.cards.locations[site], task_payers(board, act.seat, site)
        for number in board.open_tasks(site):
            option = _task(location, number, remote=site != act.me.at)
            cost = prices.of_task(board, act.seat, site, number)
            if not _pointless(act, location.tasks[number]) and _offer(act, payers, cost, option):
                yield option, partial(spending.do_task, act, site, number)


def _moves(act: Action) -> Iterator[Offer]:
    board = act.board
    for site in board.sites:
        label = Text("Go to {location}", location=act.cards.locations[site].name)
        option = Option(f"go:{site}", label, card=site, place=site)
        if site != act.me.at and _offer(act, Payers(act.seat), prices.of_move(board, act.seat, site), option):
            there = ask.on_arrival(act, site)
            option.detail = Derived("{} {}".format, option.detail, there) if option.detail else there
            yield option, partial(spending.go, act, site)


def _storing(act: Action, wanted: Sequence[Colour]) -> Words:
    energon = batteries.energon_for(act.me, wanted)
    return Text("Uses {goods}.", goods=words(energon)) if energon else ""


def _character(act: Action) -> Iterator[Offer]:
    board, character = act.board, act.board.character(act.seat)
    if energon := batteries.energon_for(act.me, character.batteries):
        label: Text = Plural("Store {count} Energon", "Store {count} Energon", sum(energon.values()))
        yield Option("store", label, button=True), partial(batteries.store_all, act)
    if (ability := board.ability(act.seat)) and ability.effects and not board.ledger.ability:
        label = Text("Ability: {effects}", effects=clauses(ability.effects))
        option = Option("ability", label, card=character.id)
        if not ability.cost or _offer(act, Payers(act.seat), ability.cost, option):
            yield option, partial(spending.use_ability, act, ability)
    if character.flipped:
        yield from (_unleash if act.me.flipped else _flip)(act, character)


def _flip(act: Action, character: Character) -> Iterator[Offer]:
    way = first_payment(act.board, Payers(act.seat), character.flip_cost)
    if way and batteries.can_complete(act.me, character.flip):
        count = Plural("{count} Battery", "{count} Batteries", len(character.flip))
        label = Text("Flip · {cost}", cost=count if character.flip else character.flip_price)
        then = Text("Then {ability}.", ability=character.unleashing)
        detail = joined((beyond(way, act.seat), _storing(act, character.flip), then))
        yield Option("flip", label, detail, character.id), partial(spending.flip, act)


def _unleash(act: Action, character: Character) -> Iterator[Offer]:
    if not act.board.ledger.unleashed and batteries.can_complete(act.me, character.batteries):
        label = Text("Unleash {pony}", pony=character.pony)
        if character.batteries:
            label = Text("Unleash · 3 Batteries")
        detail = joined((_storing(act, character.batteries), sentences(character.flipped)))
        yield Option("unleash", label, detail, character.id), partial(spending.unleash, act)


def _batteries(act: Action) -> Iterator[Offer]:
    for colour in act.board.character(act.seat).batteries:
        if source := batteries.fuel(act.me, colour):
            label = Text(
                "Complete the {colour} Battery · {cost}",
                colour=BATTERY_COLOUR[colour],
                cost=words({source: 1}),
            )
            yield Option(f"charge:{colour}", label), partial(spending.charge, act, colour)


def _troubles(act: Action) -> Iterator[Offer]:
    board = act.board
    for card in map(act.cards.situations.__getitem__, dict.fromkeys(board.situations)):
        option = Option(f"resolve:{card.id}", Text("Resolve {card}", card=card.title), card.rule, card.id)
        cost = prices.of_trouble(board, act.seat, card.clear)
        if cost and _offer(act, team_payers(board, act.seat, insist=False), cost, option):
            yield option, partial(spending.clear_situation, act, card.id)


def _attempt(act: Action, *, early: bool) -> Iterator[Offer]:
    board = act.board
    demand = board.challenge.demand(board.size)
    if not board.ledger.attempted and first_payment(board, team_payers(board, act.seat), demand):
        label = Text("Attempt the Hurdle") if board.hurdle else Text("Attempt the Final Challenge")
        label = Text("Attempt with cards unplayed") if early else label
        option = Option("attempt", label, hurdles.needs(board), board.challenge.id, button=True, quiet=early)
        yield option, partial(hurdles.attempt, act)
