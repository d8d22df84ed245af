"""A whole turn on one screen."""

import asyncio

import discord
import pytest

from bot.games.registry import load_kit
from bot.interactions import reply
from engine.core.game import Setup
from engine.core.match import Match
from engine.shipfic.state.cells import place_name
from tests.bot.commands.test_newcomer import foot, seated_at
from tests.bot.driver import SELECT
from tests.engine.shipfic.positions import position, row

START, RIGHT, FAR, BELOW = (place_name(cell) for cell in ((0, 0), (1, 0), (2, 0), (0, 1)))
HAND = ("Mortal Celestia", "Lyra", "Detention", "Now Kiss!")


def since(server, count, part=""):
    return [each for each in server.env.http_requests[count:] if part in each.path]


def uploads(request):
    body = request.json.get("data", request.json)
    return sum(isinstance(each["id"], int) and each["id"] < 10 for each in body.get("attachments", ()))


@pytest.mark.parametrize("cards", [("Lyra", "Detention"), ("Detention", "Lyra")])
async def test_a_play_is_three_taps_in_either_order_with_one_request_each_and_no_picture_until_the_last(
    server, cards
):
    ann, panel = await seated_at(server, goals=("Rodeo",), hand=HAND)
    pictures, public, count = panel.pictures, server.board().words, len(server.env.http_requests)
    assert (panel.parts(SELECT), "due <t:" in foot(panel)) == ([], True)
    assert all(part in panel.alts[0] for part in ("Fanfic Author Twilight", "Rodeo", *HAND))
    await ann.pick(*cards)
    assert [uploads(each) for each in since(server, count)] == [0, 0]
    assert (panel.pictures, server.board().words) == (pictures, public)
    await ann.pick(f"{RIGHT} ♥ {START}")
    assert "Ann ships Lyra" in panel.text
    assert [each.json["type"] for each in since(server, count, "/interactions/")] == [7, 7, 7]
    assert since(server, count, "/webhooks/") == []


async def test_a_draft_survives_a_restart_and_a_lookup_and_can_be_taken_back(server):
    ann, panel = await seated_at(server, hand=HAND)
    first = panel.buttons
    await ann.pick("Lyra", "Detention")
    await server.restart()
    more = await ann.press("More", on=panel)
    assert len({panel.id, more.id, (await ann.press("Cards", on=more)).id}) == 3
    assert all(title in foot(panel) for title in ("Lyra", "Detention", "Where does"))
    for _ in range(2):
        await ann.press("Back", on=panel)
    assert panel.buttons == first


async def test_a_slow_reply_is_deferred_in_good_time(beach, monkeypatch):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob)
    settings, count = beach.tables.store.members.settings, len(beach.env.http_requests)

    async def slow(user_id):
        for _ in range(20):
            await asyncio.sleep(0)
        return await settings(user_id)

    monkeypatch.setattr(reply, "QUICK_SECONDS", 0)
    monkeypatch.setattr(beach.tables.store.members, "settings", slow)
    assert "End turn" in (await ann.press("My hand")).buttons
    assert [each.json["type"] for each in since(beach, count, "/callback")] == [5]


async def test_after_an_upload_arrives_too_late_uploads_are_deferred_for_a_while(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob)
    beach.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    assert not (await ann.member.slash(beach.channel, "hand")).acknowledged
    count = len(beach.env.http_requests)
    await ann.slash("hand")
    await beach.wait(601)
    await ann.slash("hand")
    assert [each.json["type"] for each in since(beach, count, "/callback")] == [5, 4]


async def test_pictures_that_discord_will_not_keep_are_uploaded_again(server, monkeypatch):
    ann, panel = await seated_at(server, hand=HAND)
    pictures = panel.pictures
    server.env.inject_error("POST", "/interactions/*", status=400, code=50035)
    server.env.inject_error("PATCH", "/webhooks/*", status=400, code=50035)
    await ann.pick("Lyra")
    assert (panel.pictures, "Which Ship for Lyra" in panel.text) == (pictures, True)


async def test_files_that_discord_lists_only_in_components_are_kept_too(server, monkeypatch):
    ann, _ = await seated_at(server, hand=HAND)
    monkeypatch.setattr(discord.Message, "attachments", property(lambda self: [], lambda self, value: None))
    count = len(server.env.http_requests)
    await ann.pick("Lyra")
    assert [uploads(each) for each in since(server, count)] == [0]


async def test_ending_a_turn_is_one_tap_and_any_other_draw_two(server):
    ann, panel = await seated_at(server, hand=HAND, other_hand=("Tom", "Gilda", "Rule 63"))
    await server.answer(("core/lyra", "core/detention", "1,0", "core/fanfic-author-twilight"))
    while (await server.match()).prompt.card:
        await server.answer()
    promised = foot(panel).partition("End turn: Draw ")[2].splitlines()[0]
    await ann.press("End turn")
    assert f"Ann draws {promised}." in (await ann.press("More")).text
    bob = await server.asked()
    await server.answer()
    while (await server.match()).prompt.card:
        await server.answer()
    await bob.press("Choose my draw")
    await bob.press(bob.last.buttons[0])
    assert await server.asked() is ann


async def test_the_last_choice_says_what_it_wins_and_comes_first_unless_the_table_says_no(server):
    ann, panel = await seated_at(
        server, goals=("Hot for Teacher",), hand=HAND, **row("Tom", "Gilda", "Zecora")
    )
    await ann.pick("Mortal Celestia", "Detention")
    wins = [label for label in panel.buttons if label.startswith("🏆")]
    assert wins == panel.buttons[:3]
    assert "🏆 wins Hot for Teacher" in foot(panel)
    assert all(f"♥ {START}" in label for label in wins)
    await ann.slash("table")
    await ann.choose("Allow", "Hints")
    await ann.slash("hand")
    assert "wins Hot" not in (await ann.pick("Mortal Celestia", "Detention")).words


def previews(tmp_path, match, answers):
    found = load_kit("shipfic", tmp_path).previews.of(match, answers)
    return [found[answer].words for answer in answers]


def test_a_preview_gives_progress_and_names_who_is_removed(tmp_path):
    ponies = row("Tom", "Black Widow Rarity", "Gilda")
    match = position(
        goals=("Self-Insertion",), hand=("Super Spy Twilight", "Detention", "Shmoopy Boo!"), **ponies
    )
    spy = ("core/super-spy-twilight", "core/detention")
    poison = ("core/shmoopy-boo", "poison", "core/tom", "0,1", "core/fanfic-author-twilight")
    answers = [(*spy, "0,1", "core/fanfic-author-twilight"), (*spy, "1,1", "core/tom"), poison]
    assert previews(tmp_path, match, answers) == [
        "Self-Insertion 1 → 2",
        "no Goal moves",
        "removes Black Widow Rarity and Gilda",
    ]


def test_previews_are_the_same_however_the_hidden_cards_lie_and_come_true(tmp_path):
    kit, wins = load_kit("shipfic", tmp_path), 0
    choices = {"packs": ["core", "extra-credit"], "variants": ["private-goals", "greased-lightning"]}
    match = Match.start(kit.game, Setup(3, 4, choices))
    while match.prompt and match.revision < 60:
        seat, answer = match.prompt.seat, kit.game.computers()["easy"](match, 0)
        [preview] = kit.previews.of(match, [answer]).values() or [None]
        assert kit.previews.of(match.sample(seat, 99), [answer]).get(answer) == preview
        won = [e for e in match.answer(seat, answer) if e.kind == "won" and e.seat == seat]
        if preview and preview.words.startswith("wins"):
            wins += 1
            assert any(match.state.cards[event.cards[0]].title in preview.words for event in won)
    assert wins > 1


async def test_the_two_ponies_of_a_swap_are_one_choice_and_a_winning_pair_is_a_button(server):
    ponies = row("Tom", "Gilda", "Mortal Celestia")
    ann, panel = await seated_at(
        server, goals=("Hot for Teacher",), hand=("Doctor Whooves", "Detention"), **ponies
    )
    await ann.pick("Doctor Whooves", f"{BELOW} ♥")
    assert (panel.buttons[0][0], "⇄" in panel.buttons[0]) == ("🏆", True)
    assert ("wins Hot for Teacher" in panel.words, "Pick the first" in panel.words) == (True, False)
    await ann.choose("Pick two", f"{RIGHT} Tom", f"{FAR} Gilda")
    assert "Ann swaps Gilda and Tom" in panel.text


async def test_a_lone_gap_is_shown_before_a_ship_goes_in_it(server):
    ponies = {"1,0": "Tom", "0,1": "Gilda", "1,1": "Zecora"}
    ships = {"0,0 1,0": "Rule 63", "0,0 0,1": "Trading Up", "0,1 1,1": "Beach Episode"}
    ann, panel = await seated_at(server, hand=HAND, ponies=ponies, ships=ships)
    await ann.pick("Detention", "Ship two neighbours")
    assert (await server.match()).revision == 0
    await ann.pick("Between Tom and Zecora")
    assert "Ann ships Tom with Zecora" in panel.text


async def test_the_news_has_every_rivals_turn_numbered_in_their_colours(server):
    await server.start(*server.people("Ann", "Bob", "Cyd", "Dee"))
    for _ in range(4):
        await server.finish_turn()
    await server.restart()
    person = await server.asked()
    await person.slash("hand")
    lines = [line for line in (await person.press("More")).text.splitlines() if " ships " in line]
    assert len({line.split()[1] for line in lines}) == 3, "three colours, and not their own play"
    assert "**1**" in lines[0]


async def test_a_duellist_reads_the_result_of_their_own_contact(server):
    await server.start(*server.people("Ann", "Bob"), game="duel")
    while (match := await server.match()).turn < 5:
        await server.answer(match.game.computers()["easy"](match, 1))
    person, table = await server.asked(), await server.table()
    own = [table.sentence(e) for e in table.events if e.turn == 3 and table.sentence(e).startswith("Line")]
    await person.slash("hand")
    shown = (await person.press("More")).text.replace("\\", "")
    assert own
    assert all(sentence in shown for sentence in own)


async def test_a_finished_panel_says_who_won_and_how_and_offers_a_rematch(server):
    ann, panel = await seated_at(server, goals=("Hot for Teacher",), hand=HAND[::2], target=2)
    await ann.pick("Mortal Celestia", f"{BELOW} ♥")
    assert "Ann wins with 2 points" in panel.text
    assert "Ann ships Mortal Celestia" in panel.text
    assert "The rematch is open" in (await ann.press("Rematch", on=panel)).text


async def suggested(person, field, **typed):
    found = await person.member.autocomplete(person.channel, "ship", field, typed.pop(field, ""), **typed)
    return {each["name"]: each["value"] for each in found}


async def test_ship_completes_only_what_is_legal_and_makes_the_whole_play(server):
    ann, _ = await seated_at(server, goals=("Hot for Teacher",), hand=HAND, **row("Tom"))
    bob = next(person for person in server.everyone.values() if person is not ann)
    assert list((await suggested(ann, "pony")).values()) == ["Lyra", "Mortal Celestia"]
    assert list((await suggested(ann, "ship", ship="kis", pony="lyra")).values()) == ["Now Kiss!"]
    assert await suggested(bob, "pony") == {}
    spots = await suggested(ann, "spot", pony="Mortal Celestia", ship="Detention")
    assert ["wins Hot for Teacher" in name for name in spots] == [True] * 3 + [False] * 3
    assert "waiting for Ann" in (await bob.slash("ship", pony="Lyra", ship="Detention", spot=BELOW)).text
    label = next(iter(await suggested(ann, "pony", pony="cel")))
    panel = await ann.slash("ship", pony=label, ship="detention", spot=next(iter(spots)))
    assert "Ann wins Hot for Teacher" in panel.text


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ({"pony": "Gilda", "ship": "Detention", "spot": BELOW}, "not one of these: Lyra or Mortal Celestia"),
        ({"pony": "Lyra", "ship": "Detention", "spot": START}, f"Twilight is already at {START}"),
        ({"pony": "Lyra", "ship": "Detention"}, "Where does Lyra go?"),
        ({"pony": "Lyra"}, "Which Ship for Lyra?"),
        ({}, "Play a card."),
    ],
)
async def test_ship_plays_nothing_unless_it_is_sure(server, typed, answer):
    ann, _ = await seated_at(server, hand=HAND, **row("Tom"))
    assert answer in (await ann.slash("ship", **typed)).text
    assert (await server.match()).revision == 0
