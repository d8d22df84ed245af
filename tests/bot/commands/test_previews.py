"""What a panel says of a whole list holds for every choice in it."""

from bot.games.shipfic.playing.previews import ShipficPreviews
from tests.bot.commands.test_newcomer import foot, seated_at
from tests.engine.shipfic.positions import row

STEPS_IN = "A rival's hidden card could still step in."


async def test_no_goal_moves_is_not_said_before_a_power_is_aimed(server):
    hand = ("Derpy Hooves", "Yer a Princess, Harry!", "Gilda", "Detention")
    ann, panel = await seated_at(server, goals=("Pretty Pretty Princess",), hand=hand, **row("Tom"))
    await ann.pick("Derpy Hooves", "Yer a Princess")
    assert "Where does Derpy Hooves go?" in foot(panel)
    assert "Goal moves" not in panel.words


async def test_otherwise_is_said_only_if_it_is_known_of_every_other_choice(server, monkeypatch):
    hand = ("Mortal Celestia", "Detention", "Now Kiss!")
    ann, panel = await seated_at(server, goals=("Hot for Teacher",), hand=hand, **row("Tom"))
    await ann.pick("Mortal Celestia", "Detention")
    assert "Otherwise: no Goal moves" in foot(panel)
    assert STEPS_IN not in foot(panel)
    of = ShipficPreviews.of
    monkeypatch.setattr(ShipficPreviews, "of", lambda self, match, answers: of(self, match, answers[:-1]))
    await ann.press("Back", on=panel)
    await ann.pick("Detention")
    assert ("wins Hot" in panel.words, "Otherwise" in panel.words) == (True, False)


async def test_a_win_that_a_rival_could_spoil_says_so(server):
    hand = ("Mortal Celestia", "Detention", "Now Kiss!")
    ann, panel = await seated_at(server, packs=("workshop-2015",), goals=("Hot for Teacher",), hand=hand)
    await ann.pick("Mortal Celestia", "Detention")
    assert "wins Hot for Teacher" in panel.words
    assert STEPS_IN in foot(panel)
