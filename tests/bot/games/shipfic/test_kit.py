import pytest

from bot.games.kit import Focus, Lobby, LobbySeat
from bot.games.shipfic.cards.inspection import OUR_WORDING
from bot.games.shipfic.kit import ShipficKit
from engine.core.errors import Refusal
from engine.core.events import player
from engine.core.match import Match
from tests.engine.shipfic.positions import after_random_play, position, row


@pytest.fixture
def kit(tmp_path):
    return ShipficKit(tmp_path)


def said(sections):
    return "\n".join(str(line) for section in sections for line in (section.heading, *section.lines))


def card(kit, title):
    return next(card for pack in kit.cards.packs() for card in pack.cards if card.title == title)


def lobby(seats=2, **choices):
    return Lobby([LobbySeat()] * seats, {"packs": ["core"], "without": [], **choices})


def test_packs_give_printed_facts_and_their_standing(kit):
    packs = {pack.id: pack for pack in kit.cards.packs()}
    assert [pack.id for pack in packs.values() if pack.default] == ["core"]
    assert [pack.id for pack in packs.values() if pack.draft] == ["power-gaming", "practically-canon"]
    assert [pack.id for pack in packs.values() if pack.browse_only] == ["panels-of-ponies"]
    assert sum(pack.count for pack in packs.values() if not pack.browse_only) == 516
    twilight = {"genders": ["female"], "races": ["unicorn"], "keywords": ["Mane 6", "Twilight Sparkle"]}
    assert card(kit, "Super Spy Twilight").facts == twilight | {"points": None, "story": None, "stories": []}
    assert card(kit, "Friendship is Benefits").facts["points"] == 3


@pytest.mark.parametrize(
    ("choices", "menus"),
    [
        ({}, ["variants", "target"]),
        ({"packs": ["core", "multiplicity"]}, ["start", "variants", "target"]),
        ({"variants": ["early-game-boost"]}, ["variants", "boost", "target"]),
        ({"variants": ["long-haul"]}, ["variants"]),
    ],
)
def test_the_host_is_asked_only_what_matters_and_the_defaults_deal(kit, choices, menus):
    offered = kit.lobby.host_choices(lobby(**choices))
    assert [choice.key for choice in offered] == menus
    filled = {choice.key: choice.default for choice in offered} | choices
    view = Match.start(kit.game, kit.lobby.setup(lobby(4, **filled), 1)).view(None)
    assert view.target == (9 if "target" in menus else None)


def test_a_start_that_is_left_out_is_neither_offered_nor_dealt(kit):
    table = lobby(packs=["core", "con-2015"], without=["core/fanfic-author-twilight"])
    start = kit.lobby.host_choices(table)[0]
    assert [option.id for option in start.options] == start.default == ["con-2015/fanfic-author-discord"]
    assert Match.start(kit.game, kit.lobby.setup(table, 1)).view(None).start == start.default[0]


async def test_a_table_with_no_start_says_why_and_is_not_dealt(server):
    ann, bob = server.people("Ann", "Bob")
    admin = server.person("Admin", manage_channels=True)
    await admin.slash("packs")
    await admin.press("Leave out cards")
    await admin.choose("Choose a pack", "Core")
    await admin.choose("", "Fanfic Author Twilight")
    await ann.slash("play")
    await bob.press("Join")
    assert "no Start card" in server.board().text
    assert "Fanfic Author Twilight is left out" in (await ann.press("Start")).text


def test_the_host_can_set_the_target(kit):
    assert Match.start(kit.game, kit.lobby.setup(lobby(target=["3"]), 1)).view(None).target == 3


def test_the_text_form_says_where_each_pony_is_and_what_has_changed(kit):
    match = position(**row("Big Macintosh"), goals=["Pomf!"])
    view = match.view(None)
    mac = view.ponies[1, 0]
    view.ponies[1, 0] = mac._replace(look=mac.look._replace(genders=("female",)), under=("core/tom",))
    text = said(kit.table.in_words(view))
    assert (
        "N20: Big Macintosh (female Earth Pony, Apple; printed as male Earth Pony, Apple; "
        "on top of Tom). Power: Draw. Shipped with M20 Fanfic Author Twilight. Empty: N19, O20, N21."
    ) in text
    assert "Pomf! (1 point, 0 of 3)" in text
    assert "female Earth Pony" in said(kit.cards.inspect(card(kit, "Big Macintosh"), view).sections)


def test_private_cards_are_told_only_to_their_holder(kit):
    match = after_random_play(1, 0, variants=["private-goals"])
    own, public = match.view(0), match.view(None)
    secrets = [own.cards[each].title for each in (*own.hand, *(goal.card for goal in own.goals))]
    assert len(secrets) == 10
    assert all(title in said(kit.panel.in_words(own)) for title in secrets)
    pages = [
        kit.table.page(public),
        *(kit.browsing.page(public, shelf.id) for shelf in kit.browsing.options(public)),
    ]
    shown = said(kit.table.in_words(own)) + "".join(
        said(page.sections) + "".join(picture.alt for picture in page.pictures) for page in pages
    )
    assert not [title for title in secrets if title in shown]
    assert all(title in kit.panel.picture(own, (), Focus()).alt for title in secrets)


def test_inspect_gives_rulings_and_says_whose_wording_it_is(kit):
    sections = kit.cards.inspect(card(kit, "Discord"), None).sections
    assert [str(section.heading) for section in sections] == ["", "Rulings", "House rulings", ""]
    assert OUR_WORDING in sections[-1].lines
    assert "Not playable" in said(kit.cards.inspect(card(kit, "King Aspen"), None).sections)


def test_inspect_prefers_the_tables_own_card(kit):
    view = after_random_play(1, 0, packs=["core", "con-2015"], start=["Fanfic Author Discord"]).view(None)
    assert "3 Ships" in said(kit.cards.inspect(card(kit, "Pomf!"), None).sections)
    assert "4 Ships" in said(kit.cards.inspect(card(kit, "Pomf!"), view).sections)


def test_shelves_list_every_card_and_the_summary_every_winner(kit):
    view = after_random_play(2, 10_000, target=["3"]).view(None)
    for pile, cards in view.discards.items():
        [section] = kit.browsing.page(view, pile).sections
        assert all(
            line.startswith(view.cards[c].title) for line, c in zip(section.lines, cards, strict=False)
        )
        assert len(section.lines) == max(1, len(cards))
    assert len(kit.browsing.page(view, "ships").sections[0].lines) == len(view.ships)
    [winner] = view.outcome.winners
    [line] = [line for line in kit.table.summary(view).sections[0].lines if line.startswith(player(winner))]
    assert all(view.cards[won.card].title in line for won in view.players[winner].won)
    with pytest.raises(Refusal):
        kit.browsing.page(view, "attic")


def test_words_keep_to_their_limits(kit):
    assert max(len(str(page.markdown)) for page in kit.rules) <= 3000


def test_rules_in_force_are_told_wherever_the_table_is_and_a_plain_start_has_none(kit):
    plain = position(**row("Lyra")).view(0)
    assert "📌" not in said(kit.table.page(plain).sections) + kit.panel.caption(plain)
    assert "Rules in force" not in [shelf.label for shelf in kit.browsing.options(plain)]
    view = position(packs=["hearthswarming"], **row("Igneous Rock")).view(0)
    for sections in (kit.panel.details(view), kit.table.in_words(view)):
        assert "Igneous Rock: This card cannot be replaced." in said(sections)
    assert kit.panel.caption(view) == "📌 1 rule in force: Igneous Rock"
    assert kit.panel.caption(view) in said(kit.table.page(view).sections)


def test_a_won_goals_lasting_reward_names_its_owner(kit):
    goal = "Help! I'm Trapped in a Shipping Card Game!"
    match = position(goals=[goal], hand=["Cheerilee", "Detention"])
    match.answer(0, ("core/cheerilee", "core/detention", "1,0", match.state.start))
    assert f"{goal} (won by {player(0)}): Your hand limit" in said(kit.table.in_words(match.view(1)))


def test_more_rules_than_fit_are_counted_and_all_can_be_browsed(kit):
    titles = ["Igneous Rock", "Cloudy Quartz", "The Smooze", "Wishy-Washy", "Nightwatch du Coeur"]
    view = position(packs=["hearthswarming", "gracious-givers"], **row(*titles)).view(0)
    assert kit.panel.caption(view) == "📌 5 rules in force: Igneous Rock, Cloudy Quar…"
    assert [line.partition(":")[0] for line in kit.browsing.page(view, "rules").sections[0].lines] == titles


@pytest.mark.parametrize(
    ("variants", "race"),
    [
        ([], f"{player(0)} has 5, {player(2)} has 0, {player(3)} has 0 · First to 9 points"),
        (["shipfic-bridge"], "The other team has 5 · First to 9 points · Shipfic Bridge"),
    ],
)
def test_a_player_is_told_the_scores_to_beat(kit, variants, race):
    match = after_random_play(1, 0, seats=4, variants=variants)
    match.state.players[0].bonus = 5
    assert str(kit.panel.race(match.view(1))) == race


async def test_a_spectator_can_browse_the_ships(server):
    ann, bob, cat = server.people("Ann", "Bob", "Cat")
    await server.start(ann, bob)
    await server.answer((await server.match()).prompt.default())
    await cat.press("Browse")
    await cat.choose("Look at…", "Ships on the grid")
    view = (await server.match()).view(None)
    assert len(view.ships) == sum(message.text.count("♥") for message in cat.sees() if message.private) > 0


async def test_more_opens_the_whole_of_a_grid_that_the_panel_shows_in_part(server):
    ann, bob = server.people("Ann", "Bob")
    await server.start(ann, bob)
    titles = ["Lyra", "Gilda", "Tom", "Octavia", "Zecora", "Caramel", "Bon Bon", "Cheerilee", "Bloomberg"]
    async with server.tables.change((await server.table()).record.id) as table:
        table.begin(position(**row(*titles)))
    await server.env.settle()
    assert "Showing 6 of 10 Ponies" in (await ann.press("My hand")).words
    more = await ann.press("More")
    assert len(more.pictures) == 1
    assert all(title in more.words for title in titles)
