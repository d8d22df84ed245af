"""Every kind of prompt fits Discord's limits at its largest, with all of Shipfic's packs on."""

import pytest
from simcord.components import validate_components

from bot.games.kit import Page, Picture
from bot.games.registry import load_kit
from bot.store.records import Seat, Table, Wait
from bot.ui import table as screens
from bot.ui.panel import Panel
from bot.ui.scene import Scene
from bot.ui.screen import token
from bot.ui.steps import Cursor, Listing, walk
from engine.core.chance import Chance
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.prompt import Option, Prompt, Step
from tests.bot.driver import flatten

PICTURES = Page(pictures=[Picture(b"", "jpg", "x" * 5000)] * 4)


def fits(screen):
    assert screen.room >= 0, "it would have to be shortened"
    components = screen.components()
    validate_components(components, flags=1 << 15)
    return list(flatten(components))


def scene_of(kit, match, events=()):
    seats = [Seat(name="_" * 32, user_id=10**19 + number) for number in range(8)]
    wait = Wait(turn=match.turn, seat=match.prompt.seat, since=0)
    table = Table(id=10**9, game="", status="playing", host=None, seats=seats, hints=True, wait=wait)
    table.guild_id = table.channel_id = 10**19
    return Scene(table, kit, match, list(events), deadline=10**10)


def check_every_page(scene, draft):
    prompt = scene.game.prompt
    step, offered = walk(prompt, draft).step, set()
    for page in range(max(1, len(Listing(step, Cursor()).pages))):
        for pictures in (True, False) if page == 0 else (True,):
            panel = Panel(scene, prompt.seat, Cursor(draft, page), "n" * 1000, pictures, away=True)
            parts = fits(panel.screen())
        offered |= {option["value"] for part in parts for option in part.get("options", ())}
        offered |= {part["custom_id"].split(":")[-1].split(".")[0][-5:] for part in parts if "label" in part}
    assert {token(option.id) for option in step.options} <= offered, "a list was cut"


@pytest.fixture
def kit(tmp_path, monkeypatch):
    """Pictures and marks take no room that depends on the position, and are slow to make."""
    kit = load_kit("shipfic", tmp_path)
    monkeypatch.setattr(kit, "panel", lambda *_: PICTURES)
    monkeypatch.setattr(kit, "marks", lambda match, draft, options: {each.id: "m" * 40 for each in options})
    monkeypatch.setattr("bot.games.shipfic.pictures.pages.grid", lambda *_: PICTURES.pictures[0])
    monkeypatch.setattr("bot.games.shipfic.pictures.pages.goals", lambda *_: PICTURES.pictures[:3])
    return kit


def test_every_kind_of_prompt_fits_on_a_huge_grid_with_huge_hands(kit):
    packs = [pack.id for pack in kit.packs() if not pack.browse_only]
    largest = {}
    for seed in range(6):
        variants = ["ridiculously-long-haul", *["private-goals"] * (seed % 2)]
        state = kit.game.deal(Setup(8, seed, {"packs": packs, "variants": variants}))
        for player in state.players:
            player.hand += [state.decks[pile].pop() for pile in ["pony"] * 8 + ["ship"] * 5]
        match, chance, events = Match(kit.game, state), Chance(seed), []
        while match.prompt and match.revision < 400:
            prompt, answer = match.prompt, match.prompt.random(chance)
            for depth in range(len(answer)):
                step = prompt.step_after(answer[:depth])
                kind, size = (prompt.key, depth, step.shows, step.most > 1), len(step.options)
                if not step.forced and size > largest.get(kind, (0,))[0]:
                    asked = [d for d in range(depth) if not prompt.step_after(answer[:d]).forced]
                    draft = tuple(token(answer[d]) for d in asked)
                    largest[kind] = size, scene_of(kit, match.copy(), events[-100:]), draft
                if step.most > 1:
                    break
            events += match.answer(prompt.seat, answer)
    for _, scene, draft in largest.values():
        check_every_page(scene, draft)
        fits(screens.playing(scene))
    assert len({key for key, *_ in largest}) >= 25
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
    scene, draft = scene_of(kit, match), (token("a"),) * 6
    check_every_page(scene, draft)
    ticked = frozenset(range(1994, 1994 + most))
    fits(Panel(scene, match.prompt.seat, Cursor(draft, 79, ticked=ticked)).screen())
