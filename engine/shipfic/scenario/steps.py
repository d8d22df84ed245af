"""Turning a scenario's step into answers to the engine's prompts."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, takewhile
from typing import NamedTuple

from engine.core.errors import IllegalAnswer
from engine.core.prompt import SKIP, Answer, Option, Prompt, Step
from engine.core.text import english
from engine.shipfic.cards.base import race_name
from engine.shipfic.cards.library import find_card
from engine.shipfic.rules import moves
from engine.shipfic.rules.ask import DONE
from engine.shipfic.rules.turn import PLAY
from engine.shipfic.scenario.idle import without_idle_pick
from engine.shipfic.scenario.schema import Move, Titles
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import edge, read_cell
from engine.shipfic.state.position import HAND_PILES, State
from engine.shipfic.state.view import ShipficMatch

_UNLISTABLE = ("sacrifice", "summon", "rotate")
"""Prompts whose options an author cannot always know. Left out, they get their default."""
_GATEWAYS = ("fire", "copy", "choose")
"""Prompts that pick a power. To answer one is to accept that power."""

_EITHER_ORDER = ("matchmake", "new-goal")
"""Prompts about two cards that change places, which can be named either way round."""


class _Lists(NamedTuple):
    ship: Titles | None
    other: Titles | None
    accepted: frozenset[bool] = frozenset()
    """Which lists (True is the Ship's) have already accepted a power just by being given."""
    blind: bool = False
    """Cards have come off a deck, so what they ask could not be listed."""
    needed: frozenset[str] = frozenset()
    """The cards that later steps play."""
    declined: str | None = None
    """The prompt for which a Pony with no power was named."""


def play_step(match: ShipficMatch, move: Move, later: Sequence[Move] = ()) -> ShipficMatch:
    """The position after the step. If it is refused, IllegalAnswer says why."""
    if match.prompt is None:
        raise IllegalAnswer("The game is over.")
    after, state = match.copy(), match.state
    try:
        after.answer(state.active, _main_answer(match.prompt, state, move))
    except IllegalAnswer as error:
        raise IllegalAnswer("That is not a legal play here.") from error
    ship = find_card(state.cards.values(), move.ship).id if move.ship else None
    given = move.pony_power is not None or move.choices is not None
    others = (*(move.pony_power or ()), *(move.choices or ())) if given else None
    ship_power, top = move.ship_power, state.discards["pony"][-1:]
    if ship_power and move.pony and all(_means_card(state, each, *top) for each in (move.pony, *ship_power)):
        # Play From Discard has one possible answer, so it may be listed.
        ship_power = ship_power if ship and state.cards[ship].power else ()
    asked: dict[str, None] = {}
    titles = (title for step in later for title in (step.ship, step.pony) if title)
    needed = frozenset(find_card(state.cards.values(), title).id for title in titles)
    others, declined = without_idle_pick(state, move, others) if others else (others, None)
    accepted = frozenset([False] if declined else [])
    if done := _resolve(after, ship, _Lists(ship_power, others, accepted, False, needed, declined), asked):
        return done
    raise IllegalAnswer(f"Its choices do not fit what is asked: {' / '.join(asked) or 'nothing.'}")


def _main_answer(prompt: Prompt, state: State, move: Move) -> Answer:
    if move.use and not move.end_turn:
        return next((a for a, rest in _paths(state, prompt.step, move.use) if not rest), ())
    return moves.answer_for(state, _meant(prompt, state, move))


def _meant(prompt: Prompt, state: State, move: Move) -> moves.Move:
    def card_at(where: str | None) -> str:
        return state.ponies.get(read_cell(where or ""), "nobody")

    if move.end_turn:
        return moves.EndTurn()
    ship, pony = (title and find_card(state.cards.values(), title).id for title in (move.ship, move.pony))
    if not ship:
        assert pony
        if move.to:
            return moves.PairFromDeck(pony, read_cell(move.to), card_at(move.from_))
        usual = moves.Replace(pony, card_at(move.replace))
        try:
            prompt.step_after(moves.answer_for(state, usual))
        except IllegalAnswer:
            return moves.StandIn(pony, usual.target)
        return usual
    spot = read_cell(move.to or "")
    if move.move:
        return moves.Poison(ship, card_at(move.move), spot, card_at(move.from_))
    if pony:
        return moves.Pair(ship, pony, spot, card_at(move.from_))
    return moves.Slide(ship, edge(read_cell(move.from_ or ""), spot))


def _resolve(
    match: ShipficMatch, ship: str | None, lists: _Lists, asked: dict[str, None]
) -> ShipficMatch | None:
    """Try each reading of the listed choices, likeliest first, until one uses them all."""
    prompt = match.prompt
    if prompt is None or prompt.key == PLAY:
        return match if match.outcome or not (lists.ship or lists.other) else None
    asked[english(prompt.step.text)] = None
    if prompt.key == lists.declined:
        after = match.copy()
        after.answer(prompt.seat, prompt.default())
        return _resolve(after, ship, lists._replace(declined=None), asked)
    for_ship = prompt.card == ship and ship is not None and prompt.key != "fire"
    if prompt.key == "disguise" and lists.ship and prompt.card in match.state.changes:
        # Where the Ship lent the power, the disguise is what its Pony becomes.
        for_ship = match.state.changes[prompt.card].infested_by is not None
    listed = lists.ship if for_ship else lists.other
    readings = _readings(match.state, prompt, listed, lists.needed, first=for_ship not in lists.accepted)
    for answer, rest in chain(readings, [(prompt.default(), listed or ())] * lists.blind):
        after = match.copy()
        after.answer(prompt.seat, answer)
        skipped = answer == (SKIP.id,)
        if prompt.key == "choose" and rest and rest == listed and not (skipped or _asks_for(after, rest[0])):
            continue  # A power that is not named must be the one that the next choice is for.
        if prompt.key == "alter" and rest:
            rest = _without_results(after.state, answer[0], rest)
        # A list that ends with the Pony whose power is picked has run out before that power's own choices.
        choosing = "choose" in (prompt.key, after.prompt and after.prompt.key)
        opened = prompt.key in _GATEWAYS and not skipped and (choosing or rest == listed)
        left = None if listed is None else rest
        remaining = _Lists(
            *((left, lists.other) if for_ship else (lists.ship, left)),
            lists.accepted - {for_ship} if opened else lists.accepted | {for_ship},
            lists.blind or prompt.key == "summon",
            lists.needed,
            lists.declined,
        )
        if done := _resolve(after, ship, remaining, asked):
            return done
    return None


def _asks_for(match: ShipficMatch, choice: str) -> bool:
    state, prompt = match.state, match.prompt
    if prompt is None:
        return False
    if prompt.key == "new-goal":
        return _means_card(state, choice, *state.decks["goal"], *(slot.card for slot in state.goals))
    lone_target = prompt.key == "alter" and len(prompt.step.listed) == 1
    return lone_target or any(_means(state, choice, option) for option in prompt.step.options)


def _readings(
    state: State, prompt: Prompt, listed: Titles | None, needed: frozenset[str], *, first: bool
) -> Iterator[tuple[Answer, Titles]]:
    step, choices = prompt.step, listed or ()
    skip = next((option for option in step.options if option.button and option.default), None)
    real = [option for option in step.options if option is not skip]
    cardless = not any(option.card for option in real)
    wanted = skip is None or (listed is not None and (first or bool(choices) or cardless))
    if prompt.key == "choose":
        yield from _named(state, step, choices)
        yield from (((option.id,), choices) for option in real if choices or len(step.options) == 1)
        if first and listed is not None:
            yield from (((option.id,), choices) for option in real if option.id.startswith("draw"))
    elif wanted:
        if prompt.key == "trade" and choices and _means_card(state, choices[0], state.start, prompt.card):
            yield from _paths(state, step, choices[1:])
        if prompt.key == "trade" and choices[1:] and _means_card(state, choices[1], state.start, prompt.card):
            yield from _named(state, step, (choices[0], *choices[2:]))
        yield from _paths(state, step, choices, unasked=skip is None or first or cardless)
        if prompt.key in _EITHER_ORDER and choices[1:]:
            yield from _named(state, step, (choices[1], choices[0], *choices[2:]))
        if prompt.key == "alter" and skip:
            yield from (((skip.id,), rest) for rest in _idle_change(state, real, choices))
        if (
            prompt.key == "swap"
            and first
            and len(answers := list(islice(step.answers(), 3))) == 1 + bool(skip)
        ):
            yield answers[0], choices
        if prompt.key == "draw":
            decks = [*takewhile(HAND_PILES.__contains__, map(str.casefold, choices))]
            mixture = f"draw-{decks.count('pony')}-{decks.count('ship')}"
            yield from (((option.id,), choices[len(decks) :]) for option in real if option.id == mixture)
            # The mixtures run from all Ponies to all Ships.
            if choices and (end := {"pony": 0, "ship": -1}.get(choices[0].casefold())) is not None:
                yield (real[end].id,), choices[1:]
            yield (next((option for option in real if option.default), real[0]).id,), choices
    if prompt.key == "discard" and not choices:
        spare = sorted((option.id for option in real), key=lambda card: card in needed)
        yield tuple(spare[: step.least]), choices
    elif skip or prompt.key == "which-start" or (prompt.key in _UNLISTABLE and not choices):
        yield prompt.default(), choices


def _idle_change(state: State, targets: Sequence[Option], choices: Titles) -> Iterator[Titles]:
    """A Pony may be given a race or keyword that it has. The menu offers only Skip for that."""
    board = Board(state)
    for option in targets:
        if (picks := option.next_step()) is None:
            continue
        look = board.looks[board.cells[option.id]]
        races = (*look.races, *(english(race_name(race)) for race in look.races))
        held = races if picks.options[0].id in state.cards.races else look.keywords
        named = bool(choices) and _means(state, choices[0], option)
        rest = choices[named:]
        if (named or len(targets) == 1) and rest and rest[0].casefold() in map(str.casefold, held):
            yield rest[1:]


def _named(state: State, step: Step, choices: Titles) -> Iterator[tuple[Answer, Titles]]:
    for option in step.options if choices else ():
        if _means(state, choices[0], option):
            for path, rest in (
                _paths(state, option.then(), choices[1:]) if option.then else [((), choices[1:])]
            ):
                yield (option.id, *path), rest


def _paths(
    state: State, step: Step, choices: Titles, *, unasked: bool = True
) -> Iterator[tuple[Answer, Titles]]:
    """`unasked`: a choice with one answer need not be listed."""
    real = [option for option in step.options if not (option.button and option.default)]
    if step.most > 1:
        picked: list[str] = []
        for choice in choices[: step.most]:
            option = next((o for o in step.listed if o.id not in picked and _means(state, choice, o)), None)
            if option is None:
                break
            picked.append(option.id)
        if len(picked) >= step.least:
            yield tuple(picked), choices[len(picked) :]
        elif len(real) == step.least:
            choices = choices[len(picked) :]
    else:
        yield from _named(state, step, choices)
    if len(real) < len(step.options) and step.options[-1].id == DONE.id:
        yield (DONE.id,), choices
    elif unasked and len(real) == step.least:
        for path, rest in _paths(state, real[0].then(), choices) if real[0].then else [((), choices)]:
            yield (*(option.id for option in real), *path), rest
    elif real and all(option.place and not option.card for option in real):
        # A spot that is left out is the first on offer.
        for path, rest in _paths(state, real[0].then(), choices) if real[0].then else [((), choices)]:
            yield (real[0].id, *path), rest


def _means_card(state: State, choice: str, *cards: str | None) -> bool:
    if not any(card and choice.casefold() in (card, state.cards[card].title.casefold()) for card in cards):
        return False
    return bool(find_card(state.cards.values(), choice))  # It raises if the title is ambiguous.


def _means(state: State, choice: str, option: Option) -> bool:
    if option.card == option.id and _means_card(state, choice, option.card):
        return True
    names = (option.id, option.label, option.id.rpartition("-")[0] if not option.card else "")
    where = " ".join(sorted(choice.split())) == " ".join(sorted((option.place or "").split()))
    return where or choice.casefold() in (english(name).casefold() for name in names if name)


def _without_results(state: State, card: str, choices: Titles) -> Titles:
    """What a Pony becomes may be listed even where the power left no choice."""
    board = Board(state)
    if card not in board.cells:
        return choices
    look = board.looks[board.cells[card]]
    traits = (
        *look.genders,
        *look.races,
        *(english(race_name(race)) for race in look.races),
        *look.keywords,
        *look.timelines,
    )
    while choices and choices[0].casefold() in map(str.casefold, traits):
        choices = choices[1:]
    return choices
