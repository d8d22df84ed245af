import pytest

from engine.shipfic.importing import read_pack, report
from engine.shipfic.importing.reports.suggestions import MOST_SUGGESTIONS, suggestions
from tests.engine.shipfic.importing.invented import entries, row

PICK = "You may pick a Pony in this Ship. For the rest of the turn, it "


@pytest.mark.parametrize(
    ("kind", "text", "nearest"),
    [
        ("Goal", "Win this Goal when:\\nZekora is shiped with Gilda", "Zecora is shipped with Gilda."),
        ("Goal", "Zecora is shipped with Gilda while everypony sings.", "Zecora is shipped with Gilda."),
        ("Goal", "5 Elders are linked up in a chain.", "5 Elders are shipped in a chain."),
        (
            "Goal",
            "Mr. Cake is in play. Whoever gets this Goal may draw 3 cards.",
            "Whoever wins this Goal may draw 3 cards.",
        ),
        ("Pony", "Yoink (Special): You may draw 3 crads.", "You may draw 3 cards."),
        (
            "Pony",
            "Its neighbours gain the Elder keyword.",
            "Ponies shipped with this card gain the Elder keyword.",
        ),
        ("Ship", PICK + "turns into a {unicorn}.", PICK + "becomes a {unicorn}."),
        ("Pony", "You may drwa a card.", "You may draw a card."),
        ("Pony", "You may drw a card.", "You may draw a card."),
        ("Pony", "Draw a card. You may drwa 2 crads.", "You may draw 2 cards."),
        ("Pony", "You may nab 3 cards.", "You may draw 3 cards."),
        ("Pony", "Steal 3 random hats from another player.", None),  # The nearest would lose the 3.
        ("Pony", "Sing a song.", None),
        ("Pony", "You may draw 50 cards.", None),
        ("Pony", "{draw}", None),
    ],
)
def test_a_refused_sentence_gets_the_nearest_that_works(kind, text, nearest):
    assert suggestions(entries(row(kind, text))).get(0) == nearest


def test_the_report_shows_a_limited_number_and_the_cards_stay_refused():
    imported = read_pack("\n".join([row(text="You may draw 2 crads.")] * (MOST_SUGGESTIONS + 1)).encode())
    (lines,) = (lines for heading, lines in report(imported) if "nearest wording" in heading)
    assert (len(lines), lines[0]) == (MOST_SUGGESTIONS, "Line 1, Tester: You may draw 2 cards.")
    assert all(card.unplayable for card in imported.pack.cards)


def test_a_suggestion_never_turns_a_condition_round():
    (refused,) = entries(row("Pony", "Draw a card provided this card is shipped with a Pegasus."))
    assert refused.card.unplayable
    assert " not " not in suggestions([refused]).get(0, "")
