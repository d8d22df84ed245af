"""What is on a panel, what is a tap away, and that its news is right."""

from itertools import takewhile

import pytest

from bot.games.kit import Focus, Line
from tests.bot.commands.test_newcomer import foot, seated_at
from tests.bot.driver import GALLERY, TEXT
from tests.bot.ui.rig import PICTURE


async def news(person):
    await person.slash("hand")
    told = (await person.press("More")).text.partition("What happened**\n")[2]
    return "\n".join(takewhile(lambda line: line.startswith("-# "), told.splitlines()))


@pytest.fixture
async def pair(beach):
    people = beach.people("Ann", "Bob")
    await beach.start(*people, Hand="60")
    return people


def pebble(seat, number):
    return f"Pebble {seat}/{number}/"


async def test_a_panel_is_one_picture_with_no_container_or_heading_on_and_off_turn(pair):
    for person in pair:
        panel = await person.slash("hand")
        assert [part["type"] for part in panel.stored.components if part["type"] != 1][-2:] == [GALLERY, TEXT]
        assert (len(panel.pictures), "##" in panel.text, "skims" in panel.text) == (1, False, False)
        assert f"{pebble(pair.index(person), 3)} skims twice" in (await person.press("More")).text


async def test_more_closes_and_leaves_the_panel_as_it_was(pair):
    ann = pair[0]
    await ann.slash("hand")
    panel = await ann.press("Drop")
    before = panel.words
    await ann.press("More")
    await ann.choose("Look at", "The log")
    await ann.press("Close")
    assert (ann.sees()[-1].id, panel.words) == (panel.id, before)


async def test_picked_cards_say_what_they_do_and_the_picture_knows_the_question(server, monkeypatch):
    ann, panel = await seated_at(server, hand=("Lyra", "Tom", "Detention", "Now Kiss!"))
    part, seen = server.tables.kits["shipfic"].panel, []
    draw = part.picture
    monkeypatch.setattr(part, "card_text", lambda _, card: Line(card, "does *this*", ": "))
    monkeypatch.setattr(part, "picture", lambda *given: seen.append(given[2]) or draw(*given))
    await ann.pick("Lyra", "Detention")
    for card in ("core/lyra", "core/detention"):
        assert f"**{card}**: does \\*this\\*" in foot(panel)
    assert [option.card for option in seen[-1].picked] == ["core/lyra", "core/detention"]
    assert {"1,0", "0,0"} <= {option.place for option in seen[-1].offered}
    await next(each for each in server.everyone.values() if each is not ann).slash("hand")
    assert seen[-1] == Focus()


async def test_a_long_turn_is_a_few_lines_with_the_rest_a_tap_away(beach, pair):
    for number in range(8):
        await beach.answer((pebble(0, number),))
    await beach.answer(("end",))
    shown = (await pair[1].slash("hand")).text
    assert (pebble(0, 7) in shown, pebble(0, 0) in shown, " more)" in shown) == (True, False, True)
    told = await news(pair[1])
    assert all(f"**{number + 1}** Ann plays {pebble(0, number)}" in told for number in range(8))


async def test_an_undone_play_is_in_nobodys_news_and_is_struck_from_the_log(beach, pair):
    ann, bob = pair
    await beach.answer((pebble(0, 0),))
    assert "Ann took back" in (await ann.press("Undo")).text
    await beach.answer((pebble(0, 1),))
    await beach.answer(("end",))
    told = await news(bob)
    assert f"**1** Ann plays {pebble(0, 1)}" in told
    assert not any(each in told for each in (pebble(0, 0), "took back", "**2**"))
    await beach.answer((pebble(1, 0),))
    await bob.press("More")
    log = (await bob.choose("Look at", "The log")).text
    assert [line for line in log.splitlines() if line.startswith("**")] == ["**Turn 2**", "**Turn 1**"]
    assert [pebble(0, 0) in line for line in log.splitlines() if line.startswith("~~")] == [True]


async def test_rivals_news_lasts_for_a_whole_turn_and_undo_shows_it_again(beach, pair):
    ann, bob = pair
    for answer in (pebble(0, 0), "end", pebble(1, 0), "end", pebble(0, 1), "end", pebble(1, 1)):
        await beach.answer((answer,))
    assert (pebble(1, 1) in bob.last.text, pebble(0, 1) in bob.last.text) == (True, False)
    await beach.restart()
    told = await news(bob)
    assert (f"**1** Ann plays {pebble(0, 1)}" in told, pebble(0, 0) in told) == (True, False)
    await bob.slash("hand")
    assert f"**1** Ann plays {pebble(0, 1)}" in (await bob.press("Undo")).text
    await beach.answer(("end",))
    assert "Ann plays" not in await news(bob)
    assert pebble(1, 1) not in await news(ann)


async def test_more_has_the_whole_board_only_where_the_panel_shows_a_part(beach, pair, monkeypatch):
    await pair[0].slash("hand")
    assert (await pair[0].press("More")).pictures == []
    monkeypatch.setattr(beach.tables.kits["pebbles"].panel, "overview", lambda _: PICTURE)
    assert (await pair[0].press("More")).pictures == [PICTURE.data]


async def test_the_panels_own_buttons_share_a_line_with_the_choices(server):
    panel = await server.person("Ann").slash("tutorial")
    assert [[each["label"] for each in row["components"]] for row in panel.parts(1)] == [["Bon Bon", "More"]]
