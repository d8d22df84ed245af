"""The adventure's words, pictures and lobby."""

from io import BytesIO

import pytest
from PIL import Image

from bot.games.adventure.kit import AdventureKit
from bot.games.adventure.pictures import faces, icons, sheets, table, tiles
from bot.games.adventure.pictures.art import art
from bot.games.adventure.pictures.scenery import land
from bot.games.kit import Focus, Lobby, LobbySeat
from bot.render.animals import animal
from bot.render.lettering import write
from engine.adventure.cards.library import CardSet
from engine.adventure.computer.players import hard
from engine.adventure.rules.dealing import card_set
from engine.core.errors import Refusal
from engine.core.game import Setup
from engine.core.match import Match
from tests.engine.adventure.table import CARDS, CORE_BOX, Table, card, pack_of, titles

RATCHET = 'id = "box"\ntitle = "My box"\n[[ally]]\ntitle = "Ratchet"\ncost = 5\ngives = { help = 9 }\n'


@pytest.fixture
def kit(tmp_path):
    return AdventureKit(tmp_path)


def text(sections):
    return "\n".join(str(line) for section in sections for line in (section.heading, *section.lines))


def picture(kit, match, seat=0):
    return kit.panel.picture(match.view(seat), [], Focus())


def install(kit, name, data):
    folder = kit.data_dir / "packs" / "adventure"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(data)


def busy(*players, **fields):
    first = {
        "pony": "Applejack",
        "hand": ["Kickback", "Gauge"],
        "lassoed": "Angel",
        "artifacts": ["Teletraan I"],
    }
    second = {"pony": "Fluttershy", "at": "Canterlot", "cassettes": ["Manehattan"], "supply": {"token": 2}}
    sites = ["Manehattan", "Canterlot", "Cloudsdale", "Appleloosa"]
    usual = {"sites": sites, "bridge": "Appleloosa", "situations": ["Acid Rain"], "intercepted": ["Tank"]}
    changes = players or ({},)
    return Table(first, second | changes[0], **usual | fields).match


def test_the_text_form_holds_all_that_the_pictures_show(kit):
    view = busy(done={"Canterlot": (0,)}).view(0)
    told = text([*kit.table.in_words(view), *kit.panel.in_words(view)])
    for fact in (
        "Hurdle: Parasprites for Breakfast needs 5 Pink cubes. Clouds: 0 of 6.",
        "Lord Megatron",
        "Acid Rain",
        "Intercepted: Tank",
        "Appleloosa (Space Bridge: 1 Energon)",
        "Here: 1 Mini-Cassette",
        "Canterlot (2 Move). Here: Fluttershy. Pay 3 Info",
        "with 2 Resource tokens",
        "Lassoed: Angel",
        "Optimus Prime (Ally): Cost 7.",
        "20 cards left",
        "Kickback (Situation)",
    ):
        assert fact in told


@pytest.mark.parametrize(
    ("player", "fields"),
    [
        ({"at": "Cloudsdale"}, {}),
        ({"cassettes": []}, {}),
        ({"supply": {"token": 3}}, {}),
        ({"batteries": ("green",)}, {}),
        ({"flipped": True}, {}),
        ({}, {"done": {"Canterlot": (1,)}}),
        ({}, {"hurdle_clouds": 1}),
        ({}, {"final_clouds": 1}),
        ({}, {"situations": []}),
        ({}, {"row": ["Angel"] * 6}),
    ],
)
def test_the_public_pictures_show_each_change(kit, player, fields):
    before, after = (kit.table.page(match.view(None)).pictures for match in (busy(), busy(player, **fields)))
    assert [each.data for each in before] != [each.data for each in after]


def test_in_a_whole_game_each_picture_fits_a_phone_and_no_two_choices_read_alike(kit):
    choices = {"characters": ["applejack", "fluttershy", "spike", "twilight"], "situations": ["8"]}
    match = Match.start(kit.game, Setup(4, 3, choices))
    while prompt := match.prompt:
        labels = [str(option.label) for option in prompt.step.options]
        assert len(set(labels)) == len(labels)
        if match.revision % 12 == 0:
            across, down = Image.open(BytesIO(picture(kit, match, prompt.seat).data)).size
            assert down * 300 / across <= 420
        match.answer(prompt.seat, hard(match, 0))
    view = match.view(None)
    assert "cards left in the deck" in text(kit.table.summary(view).sections)
    assert all(text(kit.browsing.page(view, shelf.id).sections) for shelf in kit.browsing.options(view))
    with pytest.raises(Refusal):
        kit.browsing.page(view, "seat-9")


def test_the_alt_text_and_the_details_say_which_location_gives_which_cubes(kit):
    match = Table({"hand": ["Trixie"], "supply": {"info": 2}}).match
    alt = str(picture(kit, match).alt)
    assert "You are at Autobot HQ, with 2 Info. Your hand: Trixie." in alt
    assert "Manehattan: 2 Info → 1 Green cube; 4 Help → 2 Pink cubes" in alt
    details = text(kit.panel.details(match.view(0)))
    assert "Manehattan (2 Move). Pay 2 Info: gain 1 Green cube." in details
    assert all(str(CARDS[card(title)].text) in details for title in ("Trixie", "Ratchet"))


def test_a_button_keeps_its_note_if_it_would_spend_a_token_or_ask_a_question(kit):
    view = Table({"hand": ["Trixie", "Good Idea"], "supply": {"help": 2, "token": 1}}).match.view(0)
    assert titles(kit.panel.held(view)) == ["Good Idea", "Shortcut", "Gauge", "Scan for Signals"]


def previews(kit, match):
    found = kit.previews.of(match, list(match.prompt.answers()))
    return {answer[-1].removeprefix("task:equestria/"): each[:2] for answer, each in found.items()}


@pytest.mark.parametrize(
    ("spare", "preview"),
    [
        ({}, ("nothing is left for Chaos", -1)),
        ({"info": 2}, ("about 36% to succeed", -1)),
        ({"token": 1}, ("the team can pay any Chaos", 1)),
    ],
)
def test_an_attempts_preview_is_the_same_whatever_chaos_lies_on_top(kit, spare, preview):
    for chaos in ("Mindwipe Skullcruncher", "Bruticus"):
        match = Table({"supply": {"pink_cube": 3, **spare}}, chaos=[chaos]).match
        assert previews(kit, match)["attempt"] == preview


def test_previews_mark_a_needed_task_and_what_ending_the_turn_brings(kit):
    match = Table({"at": "Sweet Apple Acres", "supply": {"info": 4}}, hurdle_clouds=3).match
    assert previews(kit, match) == {"sweet-apple-acres:1": ("needed", 1), "end": ("Setback!", -1)}
    last = Table(hurdle=None, final_clouds=5)
    assert previews(kit, last.match) == {"end": ("the team loses", -1)}
    assert not last.do("End turn").match.outcome.winners


def test_every_card_can_be_inspected_and_says_whose_design_it_is(kit):
    cards = [each for pack in kit.cards.packs() for each in pack.cards]
    assert [each.title for each in cards if not each.playable] == ["Ponyville: Town Square"]
    assert len(cards) == len(CARDS) + 1
    for each in cards:
        page = kit.cards.inspect(each, None)
        assert "our own" in text(page.sections).lower()
        assert Image.open(BytesIO(page.pictures[0].data)).width > 300


def test_the_rules_pages_fit(kit):
    assert all(len(str(page.markdown)) <= 3000 for page in kit.rules)


def test_a_hint_names_a_move_and_the_odds(kit):
    advice = kit.hints.hint(Table({"supply": {"pink_cube": 3, "token": 1}}, hurdle_clouds=3).match, 0).lines
    assert "Attempt the Hurdle" in str(advice[0])
    assert "100%" in str(advice[1])


def test_a_character_that_is_taken_is_not_offered(kit):
    spike = card("Spike Grimlock")
    lobby = Lobby([LobbySeat(), LobbySeat(choices={"character": [spike]})])
    offered = [[option.id for option in kit.lobby.seat_choices(lobby, seat)[0].options] for seat in (0, 1)]
    assert (spike in offered[0], spike in offered[1]) == (False, True)
    assert kit.game.deal(kit.lobby.setup(lobby, 0)).board.players[1].character == spike


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_operators_card_replaces_ours_but_not_in_a_running_game(kit, encoding):
    lobby = Lobby([LobbySeat()])
    save = Match.start(kit.game, kit.lobby.setup(lobby, 0)).save()
    install(kit, "box.toml", RATCHET.replace("\n", "\r\n").encode(encoding))
    listed = [each for pack in kit.cards.packs() for each in pack.cards if each.title == "Ratchet"]
    assert [(each.id, str(each.text)) for each in listed] == [("box/ratchet", "Cost 5. Gain 9 Help.")]
    assert "box/ratchet" in kit.game.deal(kit.lobby.setup(lobby, 0)).board.cards
    assert card("Ratchet") in Match.load(kit.game, save).state.board.cards


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (RATCHET.replace("help", "halp").encode(), "ally Ratchet: gives.halp"),
        (RATCHET.replace("My", "Mÿ").encode("cp1252"), "UTF-8"),
        (RATCHET.replace('"box"', '"equestria"').encode(), "Another pack has the id"),
    ],
)
def test_a_faulty_file_is_named_in_the_lobby_and_stops_a_simulation(kit, data, fault):
    install(kit, "box.toml", data)
    lobby = Lobby([LobbySeat()])
    (warning,) = map(str, kit.lobby.warnings(lobby))
    assert "box.toml" in warning
    assert fault in warning
    assert card("Ratchet") in kit.game.deal(kit.lobby.setup(lobby, 0)).board.cards
    with pytest.raises(Refusal, match=fault):
        kit.cards.hosts_packs([])


def test_no_words_on_a_card_are_cut_short(monkeypatch):
    cut = []

    def spy(image, words, *place, **style):
        if not write(image, words, *place, **style).whole:
            cut.append(words)

    monkeypatch.setattr(tiles, "write", spy)
    cards = CardSet(card_set((pack_of(CORE_BOX),)).values())
    cards.dumped = "Unlike any set whose tiles are cached."
    monkeypatch.setattr(faces, "write", spy)
    for each in cards:
        sheets.single(cards, each, 4)
    for each in cards.playable:
        faces.Card(cards, each, priced=True).draw((304, 180))
    assert cut == []


@pytest.mark.parametrize(
    ("pet", "kind"), [("Angel", "Rabbit"), ("Opalescence", "Cat"), ("Peewee", "Phoenix")]
)
def test_a_pet_is_drawn_as_the_animal_that_it_is(pet, kind):
    assert art(CARDS[card(pet)], 104, (0, 0, 0)) == animal((104, 104), kind)


def test_each_location_has_a_landscape_of_its_own():
    assert len({land(each.title) for each in CARDS.locations.values()}) == len(CARDS.locations)


@pytest.mark.parametrize(
    ("pony", "ability"),
    [
        ("Pinkie", "all 3 Batteries: everyone draws 2 cards."),
        ("Rainbow", "all 3 Batteries to remove 2 Clouds."),
    ],
)
def test_the_panel_names_the_setback_and_the_flipped_ability(kit, pony, ability):
    told = text(kit.panel.details(Table({"pony": pony, "flipped": True}).match.view(0)))
    assert "Setback at the Hurdle's Cloud Limit: lose 1 cube of any colour." in told
    assert told.endswith(ability)


@pytest.mark.parametrize(
    ("player", "told"),
    [
        ({"pony": "Maud"}, "Ability on: Tasks cost 1 less."),
        ({"pony": "Derpy"}, "Spend 2 Move to flip."),
        ({"pony": "Derpy", "flipped": True}, "Flipped: once a turn, draw 2 cards."),
    ],
)
def test_a_character_with_no_batteries_is_shown_none(kit, monkeypatch, player, told):
    view, drawn = Table(player, pack=pack_of(CORE_BOX)).match.view(0), []
    assert str(kit.panel.details(view)[-1].lines[-1]) == told
    monkeypatch.setattr(icons, "battery", lambda *place, **state: drawn.append(place))
    table.hand(view, 0)
    sheets.single(view.board.cards, view.board.players[0].character, 1)
    assert drawn == []


def test_the_lobby_names_a_starter_whose_character_is_missing(kit):
    starter = '[[starter]]\ntitle = "Work"\ncharacter = "Ann"\ngives = { help = 2 }\n'
    install(kit, "box.toml", f'id = "box"\ntitle = "My box"\n{starter}'.encode())
    (warning,) = kit.lobby.warnings(Lobby([LobbySeat()]))
    assert str(warning) == "Work belongs to 'Ann', but there is no such Character."
