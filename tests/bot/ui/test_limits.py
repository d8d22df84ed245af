"""Every kind of prompt fits Discord's limits at its largest, with all of Shipfic's packs on."""

import ast
from itertools import chain, islice
from pathlib import Path

import pytest
from simcord.components import validate_components

import engine.shipfic
from bot.games.kit import Page, Picture
from bot.games.registry import load_kit
from bot.store.records import Seat, TableRecord, Wait
from bot.tables.table import Table
from bot.ui import public as screens
from bot.ui.panel import Panel
from bot.ui.screen import token
from bot.ui.steps import Cursor, Listing, walk
from engine.core.chance import Chance
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.prompt import Option, Prompt, Step
from engine.shipfic.cards.conditions import OnGrid
from engine.shipfic.cards.library import CardSet, official_packs
from engine.shipfic.cards.verbs import Choose
from engine.shipfic.rules.menu import END, SLIDE, STUCK
from engine.shipfic.rules.turn import PLAY
from engine.shipfic.state.cells import edge, place, sides
from engine.shipfic.state.position import Slot
from engine.shipfic.state.variants import ADJACENT_SHIPS
from tests.bot.driver import flatten
from tests.engine.shipfic.positions import position

PICTURES = Page(pictures=[Picture(b"", "jpg", "x" * 5000)] * 4)
KEY_ARGUMENT = {"Prompt": 0, "choose": 2, "confirm": 2}


def fits(screen):
    assert screen.room >= 0, "it would have to be shortened"
    components = screen.components()
    validate_components(components, flags=1 << 15)
    return list(flatten(components))


def table_of(kit, match, events=()):
    seats = [Seat(name="_" * 32, user_id=10**19 + number) for number in range(8)]
    wait = Wait(turn=match.turn, seat=match.prompt.seat, since=0)
    record = TableRecord(id=10**9, game="", status="playing", host=None, seats=seats, hints=True, wait=wait)
    record.guild_id = record.channel_id = 10**19
    table = Table(record, kit, match)
    table.events, table.deadline = list(events), 10**10
    return table


def check_every_page(table, draft):
    prompt = table.match.prompt
    step, offered = walk(prompt, draft).step, set()
    for page in range(max(1, len(Listing(step, Cursor()).pages))):
        for pictures in (True, False) if page == 0 else (True,):
            panel = Panel(table, prompt.seat, Cursor(draft, page), "n" * 1000, pictures, away=True)
            parts = fits(panel.screen())
        offered |= {option["value"] for part in parts for option in part.get("options", ())}
        offered |= {part["custom_id"].split(":")[-1].split(".")[0][-5:] for part in parts if "label" in part}
    assert {token(option.id) for option in step.options} <= offered, "a list was cut"


@pytest.fixture
def kit(tmp_path, monkeypatch):
    """Pictures and marks take no room that depends on the position, and are slow to make."""
    kit = load_kit("shipfic", tmp_path)
    monkeypatch.setattr(kit.panel, "page", lambda *_: PICTURES)
    monkeypatch.setattr(
        kit.hints, "marks", lambda match, draft, options: {each.id: "m" * 40 for each in options}
    )
    monkeypatch.setattr("bot.games.shipfic.pictures.pages.grid", lambda *_: PICTURES.pictures[0])
    monkeypatch.setattr("bot.games.shipfic.pictures.pages.goals", lambda *_: PICTURES.pictures[:3])
    return kit


def prompt_keys():
    """Every key that the rules can ask under, read from their source."""
    keys = set()
    for path in Path(engine.shipfic.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and path.name != "ask.py":
                name = ast.unparse(call.func).rpartition(".")[2]
                if name in KEY_ARGUMENT:
                    key = call.args[KEY_ARGUMENT[name]]
                    keys.add(PLAY if ast.unparse(key) == "PLAY" else ast.literal_eval(key))
    return keys


def crowded_tables():
    """For each different power, a table where it is in hand: 50 Ponies, hands of 20 and deep discards.

    With each come the first picks to make, and the options to take whenever they are offered.
    """
    packs = [pack for pack in official_packs().values() if not pack.browse_only]
    cards = [card for pack in packs for card in pack.cards]
    cards = Chance(0).sample(cards, len(cards))
    ponies, ships = ([c.id for c in cards if c.type == kind] for kind in ("pony", "ship"))
    goals = [c.id for c in cards if c.type == "goal" and not c.power]
    powers = {(c.power, c.standing, c.disguise): c.id for c in cards if c.type in ("pony", "ship")}
    plain = {c.id for c in cards if not (c.standing or c.disguise or c.id in powers.values())}
    changelings = [c.id for c in cards if c.pack == "core" and c.disguise and c.id.startswith("core/change")]
    powers = {power: card for power, card in powers.items() if card not in changelings}
    ponies, ships = (iter([card for card in pile if card in plain]) for pile in (ponies, ships))
    ponies = chain(changelings[1:], ponies)
    cells = [(x, y) for y in range(7) for x in range(12) if y == 0 or x % 3 != 1][1:50]
    state = position(
        packs=[pack.id for pack in packs],
        players=8,
        target=99,
        ponies={f"{x},{y}": next(ponies) for x, y in cells},
        ships={f"{x},{y} {x - (not y)},{y - bool(y)}": next(ships) for x, y in cells},
        hand=[changelings[0], *islice(ponies, 11), *islice(ships, 7)],
        other_hand=[*islice(ponies, 12), *islice(ships, 8)],
        discards=[*islice(ponies, 40), *islice(ships, 15)],
        goals=goals[:3],
        won=goals[3:9],
        other_won=goals[9:15],
        goal_deck=goals[15:],
    ).state
    for card in powers.values():
        holding = state.copy()
        holding.decks[state.cards[card].pile].remove(card)
        holding.players[0].hand.append(card)
        if state.cards[card].standing:  # It is discarded at the turn's end, as well as played.
            yield holding.copy(), (changelings[0],), {card}
            yield holding.copy(), (card,), {place((1, 1))}  # With three neighbours to choose among.
        for choice in (verb for verb in state.cards[card].power if isinstance(verb, Choose)):
            for number, verb in enumerate(choice.options):
                yield holding.copy(), (card,), {f"{verb.do}-{number}"}
        yield holding, (card,), {changelings[0]}
    twinned, second, swapper = state.copy(), "no-holds-barred/shai-ni-shipfic-fanfilly", "core/derpy-hooves"
    twinned.removed += (twinned.ponies[cells[-1]],)
    twinned.ponies[cells[-1]] = second
    twinned.decks["pony"] = [card for card in twinned.decks["pony"] if card not in (second, swapper)]
    twinned.players[0].hand.append(swapper)
    yield twinned, (swapper,), ()
    sliding = state.copy()
    sliding.variants = (ADJACENT_SHIPS,)
    gaps = {
        place(*edge(cell, side))
        for cell, card in state.ponies.items()
        if card in changelings
        for side in sides(cell)
    }
    yield sliding, (state.players[0].hand[-1], SLIDE), gaps
    for goal in (card for card in cards if card.type == "goal" and card.power):
        winning = state.copy()
        winning.cards = CardSet(
            {**state.cards, goal.id: goal.model_copy(update={"condition": OnGrid(count=51)})}.values()
        )
        winning.goals = (Slot(goal.id, None), *state.goals[1:])
        yield winning, (changelings[0],), ()
    bare = state.copy()
    for pile in (bare.players[0].hand, bare.decks["pony"], bare.discards["pony"]):
        bare.removed += tuple(pile)
        pile.clear()
    yield bare, (STUCK,), ()


def eager(prompt, start, favourites, chance):
    """A random answer that begins with `start`, and declines nothing."""
    path = start
    while step := prompt.step_after(path):
        options = [option for option in step.listed or step.options if option.id != "skip"]
        ranked = sorted(chance.sample(options, len(options)), key=lambda option: option.id not in favourites)
        path += tuple(option.id for option in ranked[: step.most])
    return path


def test_every_kind_of_prompt_fits_on_a_huge_grid_with_huge_hands(kit):
    largest, chance = {}, Chance(0)
    for state, start, favourites in crowded_tables():
        match, events = Match(kit.game, state, ask_all=True), []
        while (prompt := match.prompt) and match.revision < 8 and not (match.turn and prompt.key == PLAY):
            begins = () if prompt.key != PLAY else (END,) if match.revision else start
            if begins and begins[0] not in [option.id for option in prompt.step.options]:
                break
            answer = eager(prompt, begins, favourites, chance)
            for depth in range(len(answer)):
                step = prompt.step_after(answer[:depth])
                kind, size = (prompt.key, depth, step.shows, step.most > 1), len(step.options)
                if not step.forced and size > largest.get(kind, (0,))[0]:
                    asked = [d for d in range(depth) if not prompt.step_after(answer[:d]).forced]
                    draft = tuple(token(answer[d]) for d in asked)
                    largest[kind] = size, table_of(kit, match.copy(), events), draft
                if step.most > 1:
                    break
            events += match.answer(prompt.seat, answer)
    assert prompt_keys() ^ {key for key, *_ in largest} == set()
    for _, table, draft in largest.values():
        check_every_page(table, draft)
        fits(screens.playing(table))
    assert max(size for size, *_ in largest.values()) > 50


@pytest.mark.parametrize("most", [1, 6])
def test_a_step_larger_than_any_card_could_make_fits(kit, most):
    long = "*" * 300
    options = [Option(f"{number}{long}", long, long, place=str(number)) for number in range(2000)]
    options += [
        Option(f"button {number}", long, long, button=True) for number in range(30 if most == 1 else 5)
    ]
    step = Step(long * 5, options, most=most)
    for _ in range(6):
        step = Step(long, [Option("a", long, then=lambda step=step: step), Option("b", long)])
    match = Match.start(kit.game, Setup(8, 0))
    match.prompt, match.revision = Prompt("huge", match.prompt.seat, step), 10**5
    table, draft = table_of(kit, match), (token("a"),) * 6
    check_every_page(table, draft)
    ticked = frozenset(range(1994, 1994 + most))
    fits(Panel(table, match.prompt.seat, Cursor(draft, 79, ticked=ticked, board=True)).screen())
