"""What a player is shown to plan on: place names, news, and who counts toward a Goal."""

from dataclasses import replace

import pytest

from bot.games.kit import Focus, Line, News, fitted
from bot.games.shipfic.kit import ShipficKit
from bot.games.shipfic.pictures import news
from bot.games.shipfic.playing.counting import roles
from engine.core.events import Event
from engine.shipfic.state.cells import place_name
from tests.engine.shipfic.positions import position, row


@pytest.fixture
def kit(tmp_path):
    return ShipficKit(tmp_path)


def said(sections):
    return "\n".join(str(line) for section in sections for line in (section.heading, *section.lines))


@pytest.mark.parametrize(
    ("place", "name"),
    [("0,0", "M20"), ("-1,2", "L22"), ("1,0 0,0", "M20-N20"), ("14,-19", "AA1"), ("-13,0", "ZZ20")],
)
def test_a_place_is_named_by_its_column_and_row(kit, place, name):
    assert kit.panel.place_name(position().view(0), place) == name


def test_no_two_cells_share_a_name():
    cells = [(x, y) for x in range(-60, 60) for y in range(-60, 60)]
    assert len(set(map(place_name, cells))) == len(cells)


def test_a_number_follows_its_pony_and_stays_where_a_lost_one_was(kit):
    match = position(**row("Lyra"), hand=["Caramel", "Detention"])
    played = match.answer(0, ("core/caramel", "core/detention", "0,1", match.state.start))[0]
    assert news.cells(match.view(1), played) == [(0, 1)]
    [swap] = [e for e in match.answer(0, ("core/caramel", "core/lyra")) if e.kind == "swap"]
    view = match.view(1)
    assert news.cells(view, played) == [(1, 0)]
    assert sorted(news.cells(view, swap)) == [(0, 1), (1, 0)]
    near, far = (Event("discard.grid", 0, ("core/tom",), (place,)) for place in ("1,1", "9,9"))
    assert news.cells(view, near) == [(1, 1)]
    assert not kit.panel.marks_event(view, far)
    assert not kit.panel.marks_event(view, Event("won", 0, ("core/pomf",)))


@pytest.mark.parametrize("length", [1, 9])
def test_every_number_shows_on_a_pony_in_a_hole_and_in_each_margin(kit, length):
    titles = ["Lyra", "Gilda", "Tom", "Octavia", "Zecora", "Caramel", "Bon Bon", "Cheerilee", "Bloomberg"]
    view = position(**row(*titles[:length])).view(0)

    def drawn(place, *numbers):
        items = [News(number, Event("discard.grid", 1, ("gone",), (place,))) for number in numbers]
        return kit.panel.picture(view, items, Focus()).data

    for place in ("1,0", "-1,0", "0,-1", "0,1", f"{length + 1},0"):
        pages = [drawn(place, *numbers) for numbers in ((), (1,), (1, 2), (3, 2), (1, 3))]
        assert len(set(pages)) == len(pages), place


def test_a_ship_is_marked_while_its_change_holds(kit):
    match = position(hand=["Lyra", "Rule 63"])
    match.answer(0, ("core/lyra", "core/rule-63", "1,0", match.state.start))
    assert match.view(None).lasting == ()
    match.answer(0, ("core/lyra",))
    view = match.view(None)
    assert view.lasting == (((0, 0), (1, 0)),)
    assert "M20-N20: Fanfic Author Twilight ♥ Lyra, by Rule 63 (in effect" in said(kit.table.in_words(view))
    assert kit.table.page(view).pictures[0] != kit.table.page(replace(view, lasting=())).pictures[0]
    while match.turn == view.turn:
        match.answer(match.prompt.seat, match.prompt.default())
    assert match.view(None).lasting == ()


def test_a_goal_shows_who_counts_on_the_grid_and_only_in_ones_own_hand(kit):
    match = position(
        **row("Lyra", "Black Widow Rarity"), goals=["Fabulosity"], hand=["Heartless Dictator Rarity"]
    )
    own, public = match.view(0), match.view(None)
    assert (
        "Rarity: O20 Black Widow Rarity (empty beside: O19, P20, O21); Heartless Dictator Rarity in hand."
    ) in said(kit.panel.details(own))
    shelf = kit.browsing.options(own)[0].id
    assert shelf == "goal:core/fabulosity"
    page = kit.browsing.page(own, shelf)
    assert [*map(str, page.sections[1].lines)] == [
        "O20: Black Widow Rarity",
        "In your hand: Heartless Dictator Rarity",
    ]
    assert page.pictures[0].alt == "The grid, dimmed except for: O20 Black Widow Rarity."
    assert page.pictures[0].data != kit.table.page(public).pictures[0].data
    assert "Heartless" not in said([*kit.browsing.page(public, shelf).sections, *kit.table.in_words(public)])


def test_a_goal_for_playing_ponies_counts_none_that_are_already_on_the_grid():
    view = position(
        packs=["extra-credit", "ponyville-university"], **row("Princess Celestia"), goals=["Heh. Peasants."]
    ).view(0)
    [role] = roles(view, view.goals[0].card)
    assert role.who.fits(view.ponies[1, 0].look)
    assert role.cells == []


def test_a_close_up_words_its_cards_and_their_ships(kit):
    view = position(**row("Lyra", "Caramel", "Tom", "Gilda")).view(None)
    regions = [shelf.id for shelf in kit.browsing.options(view) if shelf.id.startswith("region:")]
    assert regions == ["region:M20 to O20", "region:O20 to Q20"]
    text = said(kit.browsing.page(view, regions[0]).sections)
    assert "O20: Caramel (male Earth Pony, Apple). You may swap the places of 2 Ponies." in text
    assert "N20-O20: Lyra ♥ Caramel, by " in text
    assert "Gilda" not in text


def test_the_details_say_what_each_card_in_hand_does_and_so_does_a_picked_card(kit):
    view = position(hand=["Caramel", "Rule 63", "Detention", "Octavia"]).view(0)
    assert [str(line) for line in kit.panel.details(view)[1].lines] == [
        "Caramel / Octavia · You may swap the places of 2 Ponies.",
        "Detention · No power.",
        "Rule 63 · You may change one of this Ship's Ponies to the opposite gender for this turn.",
    ]
    assert str(kit.panel.card_text(view, "core/rule-63")) == str(kit.panel.details(view)[1].lines[-1])
    assert str(kit.panel.card_text(view, "core/caramel")) == "Caramel · You may swap the places of 2 Ponies."
    assert kit.panel.card_text(view, view.start) is None


def test_the_longest_lines_are_cut_first():
    lines = [Line("A", " is short"), Line("B", " goes on" * 9)]
    assert [str(line) for line in fitted(lines, 24)] == ["A is short", "B goes on g…"]
    assert fitted(lines, 85) == lines
