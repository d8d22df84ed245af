"""The duel's words and pictures."""

import pickle
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.games.duel.kit import DuelKit
from bot.games.duel.pictures.board import board
from bot.games.duel.pictures.card_faces import CARD, LEAST_TEXT, LEAST_TITLE, art_height, face_text, text_room
from bot.games.duel.pictures.emblems import emblem
from bot.games.kit import Focus, Lobby, LobbySeat, News
from bot.render.badges import Pin
from bot.render.lettering import Face, fit
from engine.core.chance import Chance
from engine.core.errors import Refusal
from engine.core.events import Event
from engine.core.game import Setup
from engine.core.match import Match
from engine.duel.cards.library import library
from engine.duel.cards.who import COSTUME
from tests.engine.duel.table import Table, full, side


@pytest.fixture
def kit(tmp_path):
    return DuelKit(tmp_path)


def text(sections):
    return "\n".join(str(line) for section in sections for line in (section.heading, *section.lines))


def busy():
    mine = side(
        "A-U03+SPR08 A-U02+A-SPR04", "C01 C01 GR01", "SPR05 SPR05", scenes=4, tapped=1, down=1, stage=1
    )
    mine.lines[0].tapped = mine.lines[0].safe = True
    return Table(mine, side(". B-U04", plans=". C01 C01 C01", scenes=15, story="B")).match


def test_the_text_form_says_all_that_the_picture_shows(kit):
    view = busy().view(0)
    words = text(kit.table.in_words(view))
    for fact in (
        "Turn 3: main phase. Contact follows, on lines 1, 2, 3.",
        "Line 1: Spike 5 (printed 4, wears Today's Homework, tapped, safe in contact). Farewell: Draw 2",
        "Scenes: 3 of 4 untapped (3 Manehattan Streets, 1 Manehattan Streets face down).",
        "Story: Dragonshy, before stage I. Plans: II, III, IV.",
        "Hand 3, deck 13, scene deck 0, retired 2.",
    ):
        assert fact in words
    hand = text(kit.panel.in_words(view))
    assert "2 × Twilight Sparkle · cost 1 · inspo 2." in hand
    assert "Not now: needs 7 untapped scenes." in hand
    assert str(kit.panel.race(view)) == "You are 6 open lines from winning, and ⟦1⟧ is 8."


@pytest.mark.parametrize(
    "change",
    [
        lambda each: setattr(each.lines[1], "bonus", 1),
        lambda each: setattr(each.lines[1], "tapped", True),
        lambda each: setattr(each.lines[1], "item", full("SPR09")),
        lambda each: setattr(each.lines[1], "treat", True),
        lambda each: each.scenes.__setitem__(0, each.scenes[0]._replace(blocked=True)),
        lambda each: setattr(each, "stage", 2),
        lambda each: each.plans.__setitem__(1, None),
        lambda each: each.scenes.__setitem__(0, each.scenes[0]._replace(tapped=True)),
        lambda each: each.scenes.__setitem__(0, each.scenes[0]._replace(down=True)),
        lambda each: each.deck.pop(),
    ],
)
def test_the_table_picture_shows_each_public_change(kit, change):
    match = busy()
    before = kit.table.page(match.view(None)).pictures[0].data
    change(match.state.sides[1])
    assert kit.table.page(match.view(None)).pictures[0].data != before


def test_a_standing_says_which_side_is_whose_and_alt_text_says_the_rest(kit):
    view = busy().view(0)
    assert [str(kit.table.standing(view, seat)) for seat in (0, 1)] == [
        "Twilight Sparkle (first) · stage I",
        "Twilight Sparkle (second)",
    ]
    alt = str(kit.panel.picture(view, [], Focus()).alt)
    assert "stage I · 3 plans in the way · 3 cards · 3 untapped scenes" in alt
    assert "Your hand: Twilight Sparkle · cost 1 · inspo 2;" in alt


def test_a_plan_is_drawn_on_the_track_that_it_bars():
    match = busy()
    before = board(match.view(None), {})
    match.state.sides[1].plans[1] = None
    _, top, _, _ = ImageChops.difference(before, board(match.view(None), {})).getbbox()
    assert top > before.height / 2


def test_the_panel_words_what_the_cards_in_the_lines_can_still_do(kit):
    match = Table(side("A-U01+SPR08"), side("B-C01")).match
    assert list(map(str, kit.panel.details(match.view(0))[1].lines[3:])) == [
        "Their Fluttershy: “This character has +2 inspo on your rival's turn.”",
        "Your Today's Homework: “Tap: Draw 1.”",
    ]


@pytest.mark.parametrize("count", range(14))
def test_the_panels_picture_is_at_most_400_high_on_a_phone(kit, count):
    hand = " ".join(f"1-C{number + 1:02}" for number in range(count))
    picture = kit.panel.picture(Table(side(hand=hand)).match.view(0), [], Focus())
    across, down = Image.open(BytesIO(picture.data)).size
    assert across >= 900
    assert down * 300 / across <= 405


def test_a_card_that_one_tap_plays_is_worded_under_its_button_if_the_picture_cuts_it_short(kit):
    wordy, short = library()[full("D-SPR02")], library()[full("A-SPR02")]
    view = Table(side(hand="D-SPR02 A-SPR02 C01 C02 C03 C04 C05")).match.view(0)
    assert short.id in kit.panel.held(view)
    assert wordy.id not in kit.panel.held(view)
    assert kit.panel.card_text(view, wordy.id).rest == wordy.text


def test_each_item_has_an_emblem_of_its_own():
    items = [card for card in library().values() if card.kind == "item"]
    assert len({emblem(card) for card in items}) == len(items)


def test_news_is_numbered_between_the_lines_and_covers_no_card(kit):
    view, event = busy().view(0), Event("retire", 1, places=("1:1",))
    assert kit.panel.marks_event(view, event)
    assert not kit.panel.marks_event(view, Event("end", 1))
    pins = {line: (Pin(1, 0), Pin(2, 1), Pin(3, 0), Pin(14, 1)) for line in range(3)}
    plain = board(view, {})
    _, top, _, bottom = ImageChops.difference(plain, board(view, pins)).getbbox()
    assert plain.height / 2 - 28 <= top < bottom <= plain.height / 2 + 28
    assert kit.panel.picture(view, [], Focus()) != kit.panel.picture(view, [News(1, event)], Focus())


def test_the_panel_says_what_the_hand_does(kit):
    view = Match.start(kit.game, Setup(2, 1, {})).view(0)
    texts = [str(held.card.text) for held in view.hand if held.card.text]
    assert texts
    assert all(each in text(kit.panel.details(view)) for each in texts)


def test_every_card_is_listed_drawn_and_fits_its_frame(kit):
    cards = [card for pack in kit.cards.packs() for card in pack.cards]
    assert [pack.count for pack in kit.cards.packs()] == [176, 138, 144, 140]
    assert len({card.id for card in cards if card.playable}) == 598
    for card in library().values():
        assert fit(face_text(card), Face.BODY, text_room(art_height(card)), 27, LEAST_TEXT).whole, card.number
        assert fit(
            card.title, Face.TITLE, (CARD[0] - (66 if COSTUME in card.tags else 20), 52), 30, LEAST_TITLE
        ).whole, card.number
    looks = {(card.title if card.source.tags else card.type): card for card in cards}
    assert len({kit.cards.inspect(card, None).pictures[0].data for card in looks.values()}) == len(looks)


def test_inspect_gives_the_number_the_present_state_and_our_reading(kit):
    view = busy().view(None)
    spike = next(card for card in kit.cards.in_view(view) if card.title == "Spike")
    assert "SD01A-U03 · Character · cost 3 · inspo 4 · Dragon" in text(
        kit.cards.inspect(spike, view).sections
    )
    assert "⟦0⟧, line 1: Spike 5" in text(kit.cards.inspect(spike, view).sections)
    dash = next(card for card in kit.cards.packs()[0].cards if card.id == "sd01/sd01-gr05")
    assert "Our reading" in text(kit.cards.inspect(dash, None).sections)
    assert "sd01/sd01-gr01" not in [card.id for card in kit.cards.in_view(view)]
    assert "sd01/sd01-gr01" in [card.id for card in kit.cards.in_view(busy().view(0))]


def test_every_shelf_opens_and_a_starter_list_can_be_pasted_back(kit):
    view = busy().view(None)
    pages = {shelf.id: kit.browsing.page(view, shelf.id) for shelf in kit.browsing.options(view)}
    assert "2 × Time for Class" in text(pages["retired:0"].sections)
    assert "Guiding Tome" in text(pages["in-play"].sections)
    assert "III. On arrival: Take back a retired Pet." in text(pages["stories"].sections)
    listed = text(pages["starter:twilight-sparkle"].sections)
    (deck,) = kit.lobby.seat_choices(Lobby([LobbySeat()]), 0)
    assert (
        pickle.loads(pickle.dumps(deck)).paste.check(listed)
        == "Twilight Sparkle, Searching for Elements of Harmony"
    )
    with pytest.raises(Refusal):
        kit.browsing.page(view, "retired:2")


def test_seats_default_to_different_decks(kit):
    lobby = Lobby([LobbySeat(choices={"deck": ["twilight-sparkle"]}), LobbySeat()])
    (choice,) = kit.lobby.seat_choices(lobby, 1)
    assert (choice.default, len(choice.options)) == (("fluttershy",), 25)


def test_the_rules_fit_and_name_every_house_rule(kit):
    assert all(len(str(page.markdown)) <= 3000 for page in kit.rules)
    house = (5, 21, 24, 36, 38, 42, 46, 49, 55, 56, 57)
    assert all(f"(D-{rule})" in str(kit.rules[-1].markdown) for rule in house)


def test_a_whole_duel_is_replayed(kit):
    match, chance, frames = Match.start(kit.game, Setup(2, 4)), Chance(0), []
    while match.prompt:
        frames.append(kit.replay.frame(match.view(None)))
        match.answer(match.prompt.seat, match.prompt.random(chance))
    picture = kit.replay.draw(match.view(None), frames[::8], 2**23)
    assert Image.open(BytesIO(picture.data)).n_frames == len(frames[::8]) + 1


def test_a_version_2_frame_keeps_a_treat(kit):
    def frame(treat):
        note = f'[1,[false,true,true,true],[["BP03-C14",1,null,false,false,1,{treat}],null,null],[],4,30,2]'
        return kit.replay.draw(busy().view(None), [f"[2,5,0,{note},{note}]"], 2**23).data

    assert frame("true") != frame("false")


@pytest.mark.parametrize(
    ("number", "says", "translated"),
    [
        ("BP01-SR13", "We follow the English.", False),
        ("BP02-SR08", "its Pre-plan happens", True),
        ("BP02-SPR12", "in the order that they were in", True),
        ("BP03-C22", "may be Cheerilee", True),
    ],
)
def test_inspect_gives_each_ruling_and_says_who_translated(kit, number, says, translated):
    card = next(card for pack in kit.cards.packs() for card in pack.cards if card.source.number == number)
    words = text(kit.cards.inspect(card, None).sections)
    assert says in words
    assert ("A model translated" in words) == card.facts["translated"] == translated


def test_a_plan_that_was_seen_is_worded_for_the_one_who_saw_it(kit):
    match = Table(side(hand="2-CR12", plans="C01 C08 C01 C01")).play("2-CR12", 1).say("plan-2").match
    assert "plans, II is Sweetie Belle." in text(kit.panel.details(match.view(0)))
    assert "Your plan II: Sweetie Belle" in text(kit.panel.in_words(match.view(0)))
    assert "Sweetie" not in text([*kit.panel.details(match.view(1)), *kit.table.in_words(match.view(None))])


def test_a_deck_with_a_card_that_the_channel_leaves_out_is_not_dealt(kit):
    listed = kit.lobby.seat_choices(Lobby([LobbySeat()]), 0)[0].paste.ready_made["rarity"]
    lobby = Lobby([LobbySeat(texts={"deck": listed}), LobbySeat()], {"without": ["sd01/sd01f-c01"]})
    assert "rarity" not in [option.id for option in kit.lobby.seat_choices(lobby, 1)[0].options]
    with pytest.raises(Refusal, match="seat 1 has SD01F-C01 Rarity, which this channel leaves out"):
        kit.lobby.setup(lobby, 0)


def test_a_surprise_is_a_ready_made_deck_from_the_tables_sets(kit):
    lobby = Lobby([LobbySeat(choices={"deck": ["random"]})] * 2, {"packs": ["bp02"]})
    decks = {deck for seed in range(9) for deck in kit.lobby.setup(lobby, seed).choices["decks"]}
    assert len(decks) > 3
    assert all(deck.endswith("-bp02") for deck in decks)
    with pytest.raises(Refusal, match="No ready-made deck fits"):
        kit.lobby.setup(Lobby(lobby.seats, {"packs": ["bp01"]}), 0)


def test_a_card_in_hand_too_wordy_for_its_option_is_spelled_out(kit):
    told = text(kit.panel.details(Table(side(hand="3-CR06 SPR05")).match.view(0)))
    assert str(library()["BP03-CR06"].text) in told
