"""No two controls read alike, a win stands out, and a step's controls stay low."""

import pytest
from discord import ButtonStyle

from bot.games.kit import Preview
from bot.games.registry import load_kit
from bot.ui.panels import labels
from bot.ui.panels.controls import MOST_HEIGHT, USUAL_HEIGHT
from bot.ui.panels.panel import Panel
from bot.ui.panels.steps import Cursor, walk
from bot.ui.screen import token
from engine.core.chance import Chance
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.prompt import Option, Prompt, Step
from tests.bot.ui.rig import controls, fits, table_of
from tests.bot.ui.test_steps import SETUPS, asking
from tests.engine.shipfic.positions import position, row

ON_A_PHONE = 34
LONG = "Applejack: the Cutest, Smartest, All-Around-Best"
MEASURED = {"M18 ♥ M19": 106, "L19 ♥ L20": 96, "★ M19 Pony Joe": 132, "Heartless Dictator Rarity": 188}


def assert_unalike(parts):
    """A choice may be both a button and in the list beneath, so these are compared apart."""
    for shown in (
        [part["label"] for part in parts if "label" in part],
        [part["placeholder"] for part in parts if "placeholder" in part],
        [option["label"] for part in parts for option in part.get("options", ())],
    ):
        assert len({label[:ON_A_PHONE] for label in shown}) == len(shown), shown


@pytest.mark.parametrize("game", SETUPS)
def test_no_two_controls_read_alike_in_a_random_game(game, tmp_path):
    kit, chance, steps = load_kit(game, tmp_path), Chance(2), 0
    kit.panel.picture = lambda *_: None
    match = Match.start(kit.game, Setup(2, 2, SETUPS[game]))
    while (prompt := match.prompt) and match.revision < 80:
        table, draft = table_of(kit, match), ()
        while step := walk(prompt, draft).step:
            assert_unalike(fits(Panel(table, prompt.seat, Cursor(draft)).screen()))
            steps += 1
            if step.most > 1:
                break
            draft += (token(chance.pick(step.options).id),)
        match.answer(prompt.seat, prompt.random(chance))
    assert steps > 40


@pytest.mark.parametrize(
    ("given", "details", "shown"),
    [
        (["Tom", "Spike"], ["a", "b"], ["Tom", "Spike"]),
        (["Tom", "Tom"], ["Draw 1.", "Heal."], ["Tom · Draw 1.", "Tom · Heal."]),
        (["Tom", "Tom"], ["", ""], ["1. Tom", "2. Tom"]),
        (["Tom", "Tom", "1. Tom"], ["", "", ""], ["1. 1. Tom", "2. Tom", "2. 1. Tom"]),
        ([f"{LONG} Pony", f"{LONG} Mule"], ["", ""], ["Applejack:… Pony", "Applejack:… Mule"]),
    ],
)
def test_alike_labels_are_told_apart_by_what_differs(given, details, shown):
    assert labels.told_apart(given, details) == shown


@pytest.mark.parametrize("most", [1, 2])
@pytest.mark.parametrize("count", [3, 9, 60])
def test_titles_that_differ_only_at_the_end_or_not_at_all_read_differently(tmp_path, count, most):
    options = [Option(str(n), f"{LONG * 3} {n // 2}", card=str(n)) for n in range(count)]
    table = asking(tmp_path, Step("Which?", options, most=most))
    table.kit.panel.held = lambda view: {option.id: "" for option in options}
    assert_unalike(controls(table, Cursor()))


def test_a_win_a_help_and_a_harm_differ_in_more_than_colour(tmp_path):
    kit = load_kit("shipfic", tmp_path)
    match = Match.start(kit.game, Setup(2, 0))
    match.prompt = Prompt("test", match.prompt.seat, Step("Which?", [Option(n, n) for n in "abcd"]))
    said = {"a": Preview("harms", -1), "b": Preview("helps", 500), "c": Preview("wins", 90, won=("goal",))}
    kit.previews.of = lambda *_: {(name,): preview for name, preview in said.items()}
    shown = controls(table_of(kit, match), Cursor())
    assert [each["label"] for each in shown] == ["🏆 c: wins", "★ b: helps", "▽ a: harms", "d"]
    assert [each["style"] == ButtonStyle.success.value for each in shown] == [True, False, False, False]


def test_each_replacement_names_the_pony_that_it_discards(tmp_path):
    ponies = ("Lyra", "Bon Bon", "Gilda", "Zecora", "Braeburn")
    match = position(goals=["Sadfic"], hand=["Tom", "Detention"], **row(*ponies))
    table = table_of(load_kit("shipfic", tmp_path), match)
    shown = [each["label"] for each in controls(table, Cursor((token("core/tom"), token("replace"))))]
    assert [sum(pony in label for label in shown) for pony in ponies] == [1] * 5


@pytest.mark.parametrize(("count", "most"), [(8, USUAL_HEIGHT), (14, MOST_HEIGHT)])
def test_long_titles_of_held_cards_are_shortened_to_fit(tmp_path, count, most):
    options = [Option(str(n), f"{n} {LONG}", card=str(n)) for n in range(count)]
    table = asking(tmp_path, Step("Which?", options))
    table.kit.panel.held = lambda view: {option.id: "" for option in options}
    shown = [each["label"] for each in controls(table, Cursor())]
    assert (len(shown), labels.height(shown) <= most) == (count, True)


def _hand_buttons(tmp_path, *hand):
    table = table_of(load_kit("shipfic", tmp_path), position(packs=["extra-credit"], hand=list(hand)))
    return [each["label"] for each in controls(table, Cursor())]


def test_a_pony_is_called_what_her_tile_calls_her_and_namesakes_by_the_rest_too(tmp_path):
    hand = "Broken-Wing Rainbow Dash", "Super Spy Twilight", "Private Eye Twilight", "Detention"
    shown = ["Rainbow Dash", "Twilight, Private Eye", "Twilight, Super Spy", "♥ Detention"]
    assert _hand_buttons(tmp_path, *hand) == shown


def test_two_ships_of_a_full_hand_share_a_line(tmp_path):
    ships = "How to Pick Up Mares: A Reference Guide", "Spontaneous Musical Number", "They Fight Crime"
    shown = _hand_buttons(tmp_path, "Broken-Wing Rainbow Dash", "Pinkamena", "Mrs. Cake", "Tom", *ships)
    assert shown[-3:] == ["♥ How to Pick…", "♥ Spontaneous…", "♥ They Fight…"]
    assert max(map(labels.width, shown)) <= labels.HALF


@pytest.mark.parametrize("most", [1, 2])
def test_a_card_does_not_read_like_the_panels_own_button(tmp_path, most):
    titles = "Undo", "back", "Hint", "More", "Moreover"
    table = asking(tmp_path, Step("Which?", [Option(each, each, card=each) for each in titles], most=most))
    shown = [each["label"] for each in controls(table, Cursor())]
    assert shown[:5] == ["“Undo”", "“back”", "“Hint”", "“More”", "Moreover"]


@pytest.mark.parametrize(("label", "pixels"), MEASURED.items())
def test_a_buttons_width_is_close_to_what_chromium_measures(label, pixels):
    assert labels.width(label) == pytest.approx(pixels, abs=4)


def test_rows_end_where_a_phone_would_wrap():
    assert labels.rows(["x" * 16] * 7) == [slice(0, 4), slice(4, 7)]
