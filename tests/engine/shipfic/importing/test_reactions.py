"""Triggers, directions, limits, won Goals, rounds of turns and pronouns, each worded in several ways."""

from collections import Counter
from pathlib import Path

import pytest

from engine.core.game import Setup
from engine.core.match import Match
from engine.core.simulate import play, random_computer
from engine.core.text import english
from engine.shipfic.computer.players import easy
from engine.shipfic.game import SHIPFIC
from engine.shipfic.importing import read_pack_file
from engine.shipfic.scenario import run_file
from tests.engine.shipfic.importing.invented import card, entries, row
from tests.engine.shipfic.previewed_games import check
from tests.engine.shipfic.scenario_files import FOLDER

CASES = Path(__file__).with_name("cases")
EVERY = "For every player: whenever you "
READINGS = {
    EVERY + "move or swap this card, draw one card.": [
        "Whenever she is moved, draw a card.",
        "Every time this card is moved or swapped, the current player draws a card.",
        "Whenever a player moves Tester, that player must draw a card.",
        "Draw a card whenever this card moves.",
        "When moved, draw a card.",
        "When this Pony is moved by a power, draw a card.",
        "Whenever this card changes position, draw a card.",
    ],
    EVERY + "swap a Pony who is shipped with this one, gain 1 point.": [
        "As long as Tester is on the grid, whenever a Pony shipped with her is swapped, gain 1 point.",
        "Each time you swap a Pony shipped with this card, you gain 1 point.",
    ],
    EVERY + "play a Villain next to this card (shipped or not), draw one card.": [
        "Whenever a Villain is played next to this card, draw a card.",
        "When you play a Villain adjacent to her, draw a card.",
    ],
    "When this is discarded from a hand, draw one card.": [
        "When this card is discarded from a player's hand, draw a card."
    ],
    "When this is discarded, draw 2 cards.": ["When this card is discarded or replaced, draw 2 cards."],
    "Whoever draws this shows it to everyone. When you do, draw one card.": [
        "When this card is drawn, reveal it and draw another card.",
        "When you draw Tester, draw a card.",
    ],
    "Whoever replaces this card takes it into their hand.": [
        "If this card would be replaced, it goes to your hand instead.",
        "When she is replaced, return her to your hand instead of discarding her.",
    ],
    "Discard a Pony directly right of this card.": [
        "Discard the Pony to the right of this card.",
        "Discard the Pony card directly to her right.",
        "Discard a Pony right to the right of Tester.",
    ],
    "Discard every Pony directly above or below this card.": [
        "Discard the Ponies directly above and below this card."
    ],
    "Discard every Pony directly left or right of this card.": [
        "Discard the Ponies on either side of this one."
    ],
    "Discard every Pony elsewhere in this card's row or column.": [
        "Discard every Pony in the same row or column as this card.",
        "Discard all Ponies in her row and column except herself.",
    ],
    EVERY + "swap this card, discard this card.": ["When this card is swapped, discard it."],
    "You may swap this card with a Pony next to this card (shipped or not).": [
        "You may swap her with an adjacent Pony.",
        "You may swap this card with any Pony beside it.",
    ],
    "If the grid holds a Princess directly below this card, gain 1 point.": [
        "If this card is directly above a Princess, gain 1 point.",
        "If a Princess is directly below this card, gain 1 point.",
    ],
    "This can be played only shipped with a male Pony.": [
        "This card can only be played off of a {male}.",
        "You may only play this card if it is shipped with a stallion.",
        "She cannot be played unless she is shipped with a {male}.",
    ],
    "This cannot be played if the grid holds a Villain.": [
        "This card cannot be played while a Villain is on the grid."
    ],
    "You may give up one Goal that you have won. If you do, draw 2 cards.": [
        "You may discard one of your completed Goals to draw 2 cards.",
        "You may sacrifice a Goal you've won and draw 2 cards.",
    ],
    "Draw one card for every Goal that you have won.": [
        "For each Goal you have achieved, draw a card.",
        "Draw cards equal to the number of Goals you have won.",
        "Draw as many cards as you have won Goals.",
    ],
    "If you have won no Goal, draw 3 cards.": [
        "If you have not won any Goals, draw 3 cards.",
        "If you have no achieved Goals, draw 3 cards.",
    ],
    "You may do one of these: draw 2 cards; gain 1 point.": [
        "You may draw 2 cards, or you may gain 1 point.",
        "You may draw 2 cards. Alternatively, you can gain 1 point.",
    ],
    "For every player in turn, you first: You may swap the places of 2 Ponies.": [
        "Each player may swap 2 Ponies.",
        "Beginning with you, everypony may swap 2 Ponies.",
        "Each player, in turn order, may swap 2 Ponies.",
    ],
    "From your hand, this can take the place of a Pony. That Pony is discarded.": [
        "While she is in your hand, you may discard a Pony from the grid and play her in its place."
    ],
}


@pytest.mark.parametrize(("text", "reading"), [(text, ours) for ours in READINGS for text in READINGS[ours]])
def test_a_wording_is_read(text, reading):
    compiled = card("Pony", text)
    assert (compiled.unplayable, english(compiled.text)) == ("", reading)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("If Rarity is on the grid, you may swap her with any Pony.", '"her with'),
        ("If she is shipped with a Princess, swap her with any Pony.", '"her with'),
        ("If Rarity is on the grid, discard the Pony to her left.", "unclear who"),
        ("He cannot be moved.", '"He cannot'),
        ("Whenever a Pony is played, discard it from the grid.", '"it from'),
        ("Whenever a Pony is discarded, draw a card.", "from the grid"),
        ("Whenever a Villain is drawn, draw a card.", "nobody else sees"),
        ("When you draw this card, you may reveal it to draw a card.", "always"),
        ("When this card is replaced, discard the Pony above this card.", "not on the grid"),
        ("When this card is moved, take another turn.", "cannot give"),
        ("When this card is moved, draw a card. Then swap 2 Ponies.", "may or may not"),
        ("When this card is moved, draw a card. Discard a card.", "put it first"),
        ("Discard all Ponies above this card.", "how far"),
        ("Discard all Ponies in this card's column.", '"other"'),
        ("This card can only be shipped with a Unicorn.", "Not understood"),
        ("Draw a card, or you may swap 2 Ponies.", "must be done"),
        ("Starting with the next player, each player draws a card.", "take turns from"),
        ("Each player may discard a card from your hand.", '"you"'),
        ("Each player may draw a card. If you do, gain 1 point.", "If they do"),
        ("Draw cards equal to that Goal's point value.", "given up"),
        ("If this card replaced a Villain, draw a card.", "does not follow a Replace"),
        ("If Pinky Pie is on the grid, draw a card.", "No Pony here"),
        ("If Rarety Belle is on the grid, draw a card.", "No Pony here"),
        ("If a Storm Chaser is on the grid, draw a card.", "No Pony here"),
        (
            "You may discard this card from your hand to draw a card. "
            "When this card is discarded, return it to your hand.",
            "for ever",
        ),
    ],
)
def test_a_doubtful_wording_is_refused(text, words):
    assert words in card("Pony", text).unplayable


@pytest.mark.parametrize(
    ("pony", "field"), [("Quince Marmalade", "names"), ("Luna, Harbour Warden", "titles")]
)
def test_a_pony_of_another_pack_can_be_named(pony, field):
    (entry,) = entries(row("Pony", f"If this card is shipped with {pony}, draw a card."))
    assert getattr(entry.card.power[0].who, field) == (pony,)
    assert any(pony in note for note in entry.notes)


def test_a_card_that_excepts_its_own_title_spares_itself():
    text = "Discard a Pony other than Plum Tart from the grid."
    tart, _ = entries(
        row("Pony", text, title="Plum Tart", keywords="Rarity"),
        row(title="Plum Tart II", keywords="Plum Tart"),
    )
    assert not tart.card.power[0].who.fits(tart.card.look)


def test_a_packs_own_races_and_other_words_for_genders():
    *cards, slip = read_pack_file(CASES / "16-new-races.pon").pack.cards
    assert [(each.genders, each.races) for each in cards[:4]] == [
        (("female",), ("Bat Pony",)),
        (("male",), ("Sea Pony",)),
        (("female",), ("unicorn",)),
        (("male",), ("pegasus",)),
    ]
    assert english(cards[4].text) == "Ship a Bat Pony-race Pony with a Sea Pony-race Pony."
    assert "earthpony" in slip.unplayable


def test_a_pronoun_reads_as_this_card():
    short, plain = (read_pack_file(CASES / f"17-pronouns{end}.pon", "A").pack for end in ("", "-plain"))
    assert short == plain
    assert not any(each.unplayable for each in short.cards)


def test_the_trigger_cases():
    assert [result.failures for result in run_file(CASES / "18-triggers.toml")] == [[]] * 13


def setup(seed):
    packs = [read_pack_file(path).pack for path in (FOLDER / "reactions.pon", CASES / "18-triggers.pon")]
    start = ("Weathervane", "Early Riser", "Fanfic Author Twilight")[seed % 3]
    choices = {"packs": ["core", *(pack.id for pack in packs)], "start": [start], "target": ["4"]}
    return Setup(2 + seed % 3, seed, choices, [pack.model_dump_json() for pack in packs])


@pytest.mark.parametrize("seed", range(2))
def test_a_game_with_these_cards_is_verified(seed):
    assert play(SHIPFIC, setup(seed), [random_computer] * (2 + seed % 3), verifying=True).outcome


def faults_of_previews(seed, answers, counts):
    match, faults = Match.start(SHIPFIC, setup(seed)), []
    while (prompt := match.prompt) and match.revision < answers:
        answer = easy(match, match.revision)
        check(match, answer, counts, faults)
        match.answer(prompt.seat, answer)
    return faults


def test_computers_play_these_cards_and_previews_stay_true():
    counts = Counter()
    assert faults_of_previews(2, 40, counts) == []
    assert counts["previews"] > 5
