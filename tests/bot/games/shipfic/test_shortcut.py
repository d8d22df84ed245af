import pytest

from bot.games.shipfic.playing.shortcut import SHIP
from tests.engine.shipfic.positions import position, row

HAND = ("Mortal Celestia", "Detention")
RING = {"1,0": "Tom", "-1,0": "Gilda", "0,1": "Zecora", "0,-1": "Braeburn"}
SPOKES = ("Rule 63", "Trading Up", "Beach Episode", "Now Kiss!")


def why_not(typed, **keys):
    match = position(hand=HAND, **keys)
    return str(SHIP.why_not(match, match.prompt.step.find("core/mortal-celestia"), typed))


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("n20", "Tom is already at N20."),
        ("Z3", "Z3 is not beside any Pony."),
        ("M19 ♥ N20", "There is no Pony at N20 beside M19."),
        ("the moon", "Name an empty place as the picture does, or a Pony on the grid."),
    ],
)
def test_ship_says_why_a_spot_is_refused(typed, reason):
    assert why_not(typed, **row("Tom")) == reason


def test_ship_says_that_a_partner_is_surrounded():
    ships = {f"0,0 {cell}": ship for cell, ship in zip(RING, SPOKES, strict=True)}
    assert why_not("twilight", ponies=RING, ships=ships) == "Fanfic Author Twilight has no empty side."


@pytest.mark.parametrize(
    ("start", "ponies", "typed", "reason"),
    [
        ("Twilight, Princess of Shipping", row("Tom"), "O20", "The next Ship must touch Twilight, Princess"),
        ("Socially Awkward Twilight", row("Tom", "Gilda"), "N19", "A rule in force lets Tom have no more"),
        ("Teacher's Pet Twilight", row("Tom"), "tom", "Mortal Celestia must be shipped with Twilight"),
    ],
)
def test_ship_names_the_rule_that_bars_a_partner(start, ponies, typed, reason):
    assert why_not(typed, packs=("multiplicity",), start=start, **ponies).startswith(reason)
