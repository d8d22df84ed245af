"""Running a scenario file, and comparing what happened with what was expected."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from engine.core.errors import IllegalAnswer, Refusal
from engine.core.match import Match
from engine.core.text import english
from engine.shipfic.cards.card import Card, Pack
from engine.shipfic.cards.library import CORE, official_packs
from engine.shipfic.game import SHIPFIC
from engine.shipfic.rules.dealing import chosen_packs
from engine.shipfic.scenario.fan_packs import is_file, with_fan_packs
from engine.shipfic.scenario.idle import with_own_keywords
from engine.shipfic.scenario.position import lay_out
from engine.shipfic.scenario.schema import Findings, Scenario, ScenarioFile
from engine.shipfic.scenario.steps import play_step
from engine.shipfic.state.cells import place, read_cell, reading_order
from engine.shipfic.state.position import HAND_PILES, State
from engine.shipfic.state.view import ShipficMatch

_UNORDERED = ("won", "hand", "other_hand", "goals", "discards")


@dataclass(frozen=True, slots=True)
class Result:
    name: str
    found: Findings
    failures: list[str]

    def as_json(self) -> dict[str, object]:
        return {"name": self.name, **self.found.model_dump(mode="json")}


def read_file(path: Path) -> tuple[Scenario, ...]:
    try:
        return ScenarioFile.model_validate(tomllib.loads(path.read_text("utf-8-sig"))).scenario
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from error
    except ValidationError as error:
        fault = error.errors()[0]
        where = " > ".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
        raise Refusal(f"{path}: {where}: {fault['msg'].removeprefix('Value error, ')}.") from error
    except ValueError as error:
        raise Refusal(f"{path} is not UTF-8 TOML: {error}.") from error


def run_file(path: Path) -> list[Result]:
    """Raises Refusal if the file, or a position in it, is unusable."""
    results = []
    for scenario in read_file(path):
        try:
            results.append(run(scenario, lay_out(scenario, packs_for(scenario, path.parent))))
        except Refusal as error:
            raise Refusal(f"{path}: {scenario.name}: {english(error.words)}") from error
    return results


def packs_for(scenario: Scenario, folder: Path) -> list[Pack]:
    names = [CORE, *(name for name in scenario.packs if not is_file(name))]
    packs = with_fan_packs(chosen_packs(names), scenario, folder)
    if not any(_has_start(pack, scenario) for pack in packs):
        packs += [pack for pack in official_packs().values() if _has_start(pack, scenario)]
    return with_own_keywords(packs, scenario)


def _has_start(pack: Pack, scenario: Scenario) -> bool:
    starts = (card for card in pack.cards if card.type == "start")
    return any(scenario.start.casefold() in (card.id, card.title.casefold()) for card in starts)


def run(scenario: Scenario, state: State) -> Result:
    match, refused = Match(SHIPFIC, state, ask_all=True), 0
    why = ""
    for number, step in enumerate(scenario.steps, 1):
        try:
            match = play_step(match, step, scenario.steps[number:])
        except IllegalAnswer as refusal:
            refused, why = number, english(refusal.words)
            break
        SHIPFIC.check(match.state)
    found = _findings(match, refused)
    failures = _failures(match.state, scenario.expect, found)
    if refused and refused != scenario.expect.refused:
        failures.append(f"step {refused}: {why}")
    return Result(scenario.name, found, failures)


def _findings(match: ShipficMatch, refused: int) -> Findings:
    state, view = match.state, match.view(0)
    first, other = state.players[0], state.players[1 % len(state.players)]

    def titles(cards: Iterable[str | None]) -> tuple[str, ...]:
        return tuple(state.cards[card].title for card in cards if card)

    grid = sorted(view.ponies.items(), key=lambda item: reading_order(item[0]))
    return Findings(
        won=titles(won.card for player in state.players for won in player.won),
        score=state.score(0),
        hand_size=len(first.hand),
        ponies={place(cell): state.cards[pony.card].title for cell, pony in grid},
        ships=len(state.ships),
        refused=refused,
        hand=titles(view.hand),
        other_hand=titles(other.hand),
        other_hand_size=len(other.hand),
        other_score=state.score(1 % len(state.players)),
        goals=titles(slot.card for slot in state.goals),
        discards=titles(card for pile in HAND_PILES for card in view.discards[pile]),
        traits={place(cell): english(pony.look.words()) for cell, pony in grid},
        over=match.outcome is not None,
        winners=tuple(seat + 1 for seat in match.outcome.winners) if match.outcome else (),
    )


def _failures(state: State, expect: Findings, found: Findings) -> list[str]:
    cards: Iterable[Card] = state.cards.values()
    titles = {name: card.title for card in cards for name in (card.id, card.title.casefold())}

    def title(name: str) -> str:
        return titles.get(name.casefold(), name)

    failures = []
    for key in sorted(expect.model_fields_set | {"refused"}):
        wanted, got = getattr(expect, key), getattr(found, key)
        if key in _UNORDERED:
            wanted, got = sorted(map(title, wanted)), sorted(got)
        elif key in ("ponies", "traits"):
            wanted = {place(read_cell(where)): title(name) for where, name in wanted.items()}
            got = got if key == "ponies" else {where: got.get(where) for where in wanted}
        if wanted != got:
            failures.append(f"{key}: expected {wanted}, got {got}")
    return failures
