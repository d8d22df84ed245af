"""Powers that change a Pony until the turn ends."""

from collections.abc import Sequence
from functools import partial

from engine.core.prompt import Effect, Option, Step
from engine.core.text import Text, capital
from engine.shipfic.cards import verbs
from engine.shipfic.cards.base import GENDERS, Race, gender_name, parts, race_name
from engine.shipfic.cards.look import Look
from engine.shipfic.cards.who import Who
from engine.shipfic.rules import facts
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import asked, choose, confirm, pony_option, told
from engine.shipfic.rules.disguises import put_on_disguise
from engine.shipfic.rules.goals.spaces import spaces_for
from engine.shipfic.state.cells import Cell
from engine.shipfic.state.position import Change
from engine.shipfic.state.traits import has_set_gender, is_every_race

_WANTED = Text("A Goal asks for it")


def _targets(act: Action, source: Source, target: str) -> list[Cell]:
    board = act.board
    if target == "any":
        return board.ordered
    if source.card in act.state.ships:
        return list(act.state.ships[source.card])
    if (this := board.cells.get(source.card)) is None:
        return []
    # A Pony that has copied a Ship's power stands at one end of each of its own Ships.
    return [this] * (target != "partner") + sorted(board.partners[this]) * (target != "this")


def _changed(verb: verbs.Alter, change: Change, picks: Sequence[str], races: tuple[Race, ...]) -> Change:
    race = picks[0] if verb.race == "chosen" else verb.race
    gender = next((g for g in GENDERS if g == verb.gender or (verb.gender == "chosen" and g in picks)), None)
    every_race = verb.race == "every" or is_every_race(change)
    return change._replace(
        gender=gender or change.gender,
        flipped=not change.flipped if verb.gender == "opposite" else change.flipped and not gender,
        races=races if every_race else (race,) if race else change.races,
        keywords=(*change.keywords, *verb.keywords, *(picks[-1:] if verb.chosen_keyword else ())),
        dystopian=change.dystopian or verb.dystopian,
        ponies=max(change.ponies, int(verb.ponies or 1)),
        shipped_with_all=change.shipped_with_all or verb.shipped_with_all,
    )


def _steps(verb: verbs.Alter, act: Action, look: Look, seat: int) -> list[tuple[Text, list[Option]]]:
    steps = []
    if verb.race == "chosen":
        races = [race for race in act.cards.races if verb.gender or look.races != (race,)]
        steps.append((Text("Which race?"), [Option(race, race_name(race)) for race in races]))
    if verb.gender == "chosen" and has_set_gender(look):
        steps.append(
            (Text("Which gender?"), [Option(gender, capital(gender_name(gender))) for gender in GENDERS])
        )
    if verb.chosen_keyword:
        goals = tuple(act.cards[act.state.goals[space].card or ""] for space in spaces_for(act, seat))
        wanted = {word for who in parts(goals, Who) for word in who.keywords}
        words = sorted(
            (w for w in act.cards.keywords if w not in look.keywords), key=lambda w: w not in wanted
        )
        steps.append((Text("Which keyword?"), [Option(w, w, _WANTED if w in wanted else "") for w in words]))
    return steps


def _walk(verb: verbs.Alter, act: Action, look: Look, seat: int, depth: int = 0) -> Step:
    steps = _steps(verb, act, look, seat)
    text, options = steps[depth]
    for option in options if depth + 1 < len(steps) else ():
        option.then = partial(_walk, verb, act, look, seat, depth + 1)
    return Step(text, options)


def _new_traits(before: Look, after: Look) -> list[str]:
    terms = [f"gender:{gender}" for gender in dict.fromkeys(after.genders) if after.genders != before.genders]
    terms += [f"race:{race}" for race in after.races if after.races != before.races]
    terms += ["timeline:dystopian"] if after.timelines != before.timelines else []
    return terms + [f"keyword:{word}" for word in after.keywords if word not in before.keywords]


def alter(verb: verbs.Alter, act: Action, source: Source) -> Effect[None]:
    board, options = act.board, []
    chosen = verb.chosen_keyword or "chosen" in (verb.race, verb.gender)
    fitting = board.fitting_in(verb.who, verb.area, source.card)
    for cell in _targets(act, source, verb.target):
        look = board.looks[cell]
        if cell not in fitting or (verb.spares_changelings and look.changeling):
            continue
        asks = chosen and (steps := _steps(verb, act, look, source.seat)) and all(picks for _, picks in steps)
        if asks or not verb.chosen_keyword:
            options.append(
                pony_option(board, cell, partial(_walk, verb, act, look, source.seat) if asks else None)
            )
    if verb.each:
        if options and (yield from confirm(act, source, "alter-each", asked(verb), must=verb.must)):
            for option in options:
                _apply(verb, act, option.id)
    elif answer := (yield from choose(act, source, "alter", told(verb), options, must=verb.must)):
        _apply(verb, act, *answer)


def _apply(verb: verbs.Alter, act: Action, card: str, *picks: str) -> None:
    board = act.board
    before = board.looks[board.cells[card]]
    if verb.gender and not has_set_gender(before):
        verb = verb.model_copy(update={"gender": None})
    act.change(card, _changed(verb, act.change_of(card), picks, act.cards.races))
    after = act.board.looks[board.cells[card]]
    places, terms = [facts.place_of(board, card)], _new_traits(before, after)
    amounts = {"ponies": after.ponies} if after.ponies != before.ponies else {}
    if verb.shipped_with_all:
        act.say("alter.shipped-with-all", cards=[card], places=places, terms=terms, amounts=amounts)
    elif terms or amounts:
        act.say("alter.traits", cards=[card], places=places, terms=terms, amounts=amounts)
    else:
        act.say("alter.nothing", cards=[card], places=places)


def infest(verb: verbs.Infest, act: Action, source: Source) -> Effect[None]:
    board = act.board
    cells = _targets(act, source, "end")
    hosts = [cell for cell in cells if board.disguise(board.card(cell))]
    if len(hosts) != 1:
        return
    host = board.card(hosts[0])
    options = [
        pony_option(board, cell) for cell in cells if cell not in hosts and not board.card(cell).formless
    ]
    text = Text("who learns to disguise like {pony}?", pony=host.title)
    for card in (yield from choose(act, source, "infest", text, options, must=verb.must)):
        act.change(
            card, act.change_of(card)._replace(infested_by=act.change_of(host.id).infested_by or host.id)
        )
        # A Pony that has just arrived is disguised when its own power fires.
        yet_to_fire = card in act.state.last_move and card not in act.fired
        if not yet_to_fire and (disguise := act.board.disguise(act.cards[card])):
            yield from put_on_disguise(act, act.cards[card], disguise)
