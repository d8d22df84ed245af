"""Every kind of prompt fits Discord's limits at its largest, with all of Shipfic's packs on."""

import ast
from itertools import chain, islice
from pathlib import Path

import pytest

import engine.shipfic
from bot.games.registry import load_kit
from bot.ui.panels.steps import Cursor, draft_of, walk
from bot.ui.posts import public as screens
from bot.ui.screen import token
from engine.core.chance import Chance
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.prompt import Option, Prompt, Step
from engine.shipfic.cards.conditions import OnGrid
from engine.shipfic.cards.library import CardSet, official_packs
from engine.shipfic.cards.verbs import Choose
from engine.shipfic.importing import read_pack
from engine.shipfic.rules.by_hand.asking import CONFIRM, CONSENT, PASS, TOOLBOX, YES
from engine.shipfic.rules.by_hand.offers import CLAIM
from engine.shipfic.rules.by_hand.tools import DRAWERS
from engine.shipfic.rules.menu import END, SLIDE, STUCK
from engine.shipfic.rules.powers.rearranging import REARRANGE
from engine.shipfic.rules.turn import PLAY
from engine.shipfic.scenario.position import lay_out
from engine.shipfic.scenario.schema import Scenario
from engine.shipfic.state.cells import edge, place, sides
from engine.shipfic.state.position import Slot
from engine.shipfic.state.variants import ADJACENT_SHIPS
from tests.bot.clicks import Click
from tests.bot.ui.rig import PICTURE, controls, fits, table_of
from tests.engine.shipfic.importing.invented import row

KEY_ARGUMENT = {"choose_lazily": 2, "Prompt": 0, "choose": 2, "confirm": 2}
NAMED_KEYS = {
    "PLAY": PLAY,
    "REARRANGE": REARRANGE,
    "TOOLBOX": TOOLBOX,
    "CONSENT": CONSENT,
    "CONFIRM": CONFIRM,
}
FANS_POWERS = (
    "You may swap a Pony with another Pony.",
    "You may play a Pony from the discard pile using a Ship from your hand.",
    "You may remove all Unicorns on the grid from the game.",
    "You may look at another player's hand and take a card.",
    "You may have each player discard 3 cards.",
    "You may reverse the turn order.",
    "You may gain 1 point.",
    "You may have all Ponies on the grid become {male} until end of turn.",
    "You may replace a Pony on the grid with a Pony of your choice from the Pony deck.",
    "You may discard a Goal you have won to draw 3 cards.",
    "You may discard a random Goal.",
    "You may discard an active Goal.",
    "When this card is discarded, you may return it to your hand.",
    "Draw 5 Pony cards. Whenever a player would draw cards, they may first look at that many cards from the "
    "top of the deck and put any of them on the bottom.",
)


def check_every_page(table, draft):
    step, offered, cursor = walk(table.match.prompt, draft).step, set(), Cursor(draft)
    controls(table, cursor, pictures=False)
    while cursor:
        clicks, page, cursor = list(map(Click, controls(table, cursor))), cursor.page, None
        for click in clicks:
            values = [option["value"] for option in click.control.get("options", ())]
            offered |= {value[:5] for value in values} | {*click.cursor.draft[len(draft) :][:1]}
            offered |= {token(step.listed[position].id) for position in click.cursor.ticked}
            if click.how == "page" and str(page + 1) in values:
                cursor = Cursor(draft, page + 1)
    assert {token(option.id) for option in step.options} <= offered, "a list was cut"


@pytest.fixture
def kit(tmp_path, monkeypatch):
    kit = load_kit("shipfic", tmp_path)
    monkeypatch.setattr("bot.games.shipfic.pictures.pages.panel", lambda *_: PICTURE)
    monkeypatch.setattr("bot.games.shipfic.pictures.pages.table", lambda *_: PICTURE)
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
                    keys.add(NAMED_KEYS.get(ast.unparse(key)) or ast.literal_eval(key))
    return keys


def crowded_tables():
    """For each different power, a table where it is in hand: 50 Ponies, hands of 20 and deep discards.

    With each come the first picks to make, and the options to take whenever they are offered.
    """
    packs = [pack for pack in official_packs().values() if not pack.browse_only]
    cards = [card for pack in packs for card in pack.cards]
    cards = Chance(0).sample(cards, len(cards))
    rows = [row(text=text) for text in (*FANS_POWERS, "Sing a song.")] + [row("Goal", "You sing a song.")]
    fans = read_pack("\n".join(rows).encode()).pack.played_by_hand()
    *_, singer, song = (card.id for card in fans.cards)
    packs, cards = [*packs, fans], [*cards, *fans.cards[:-1]]
    ponies, ships = ([c.id for c in cards if c.type == kind] for kind in ("pony", "ship"))
    goals = [c.id for c in cards if c.type == "goal" and not c.power]
    powers = {(c.power, c.standing, c.disguise): c.id for c in cards if c.type in ("pony", "ship")}
    plain = {c.id for c in cards if not (c.standing or c.disguise or c.id in powers.values())}
    changelings = [c.id for c in cards if c.pack == "core" and c.disguise and c.id.startswith("core/change")]
    powers = {power: card for power, card in powers.items() if card not in changelings}
    ponies, ships = (iter([card for card in pile if card in plain]) for pile in (ponies, ships))
    ponies = chain(changelings[1:], ponies)
    cells = [(x, y) for y in range(7) for x in range(12) if y == 0 or x % 3 != 1][1:50]
    scenario = Scenario(
        name="crowded",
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
    )
    state = lay_out(scenario, packs)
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
    singing = state.copy()
    singing.decks["pony"].remove(singer)
    singing.players[0].hand.append(singer)
    for name, drawer in DRAWERS.items():
        for tool in drawer.tools:
            yield singing.copy(), (singer,), {name, tool, YES}
    claiming = state.copy()
    claiming.goals = (Slot(song, None), *state.goals[1:])
    yield claiming, (CLAIM,), {PASS}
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
    yield bare, (STUCK,), {"draw-7-0"}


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
        while (prompt := match.prompt) and match.revision < 9 and not (match.turn and prompt.key == PLAY):
            begins = () if prompt.key != PLAY else (END,) if match.revision else start
            if begins and begins[0] not in [option.id for option in prompt.step.options]:
                break
            answer = eager(prompt, begins, favourites, chance)
            for depth in range(len(answer)):
                step = prompt.step_after(answer[:depth])
                kind, size = (prompt.key, depth, step.most > 1), len(step.options)
                if not step.forced and size > largest.get(kind, (0,))[0]:
                    draft = draft_of(prompt, answer[:depth])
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
    options = [Option(f"{number}{long}", long, long, place=f"{number},0") for number in range(2000)]
    options += [
        Option(f"button {number}", long, long, button=True) for number in range(30 if most == 1 else 5)
    ]
    step = Step(long * 5, options, most=most)
    for _ in range(6):
        step = Step(long, [Option("a", long, then=lambda step=step: step), Option("b", long)])
    match, kit.previews = Match.start(kit.game, Setup(8, 0)), None
    match.prompt, match.revision = Prompt("huge", match.prompt.seat, step), 10**5
    table, draft = table_of(kit, match), (token("a"),) * 6
    check_every_page(table, draft)
    ticked = frozenset(range(1994, 1994 + most))
    controls(table, Cursor(draft, 79, ticked=ticked))
