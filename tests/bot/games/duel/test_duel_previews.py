"""Previews, and the labels that they follow."""

import pytest

from bot.games.duel.previews import DuelPreviews, forecasts
from engine.core.chance import Chance
from engine.core.game import Setup
from engine.core.match import Match
from engine.duel.cards.decks import starters
from engine.duel.cards.library import library
from engine.duel.cards.names import name
from engine.duel.cards.who import PLAYED
from engine.duel.computer.players import easy
from engine.duel.game import DUEL
from engine.duel.rules.contact.forecast import Verdict
from engine.duel.state.position import line_at
from tests.engine.duel.table import Table, full, side

PREVIEWS = DuelPreviews()


def said(table, *answer):
    preview = PREVIEWS.of(table.match, [answer]).get(answer)
    return preview and preview.words


@pytest.mark.parametrize(
    ("rival", "my_scenes", "their_scenes", "words"),
    [
        (".", 0, 0, "open line"),
        ("A-C04", 0, 0, "wins 4\N{EN DASH}2"),
        ("A-C02", 0, 0, "ties 4\N{EN DASH}4"),
        ("A-C01", 0, 0, "loses 4\N{EN DASH}5"),
        ("A-C01", 2, 0, "wins if you boost"),
        ("A-C01", 2, 1, "trails 4\N{EN DASH}5"),
        ("C01", 0, 2, "wins unless they boost"),
    ],
)
def test_a_line_says_who_would_win_there(rival, my_scenes, their_scenes, words):
    mine = side(hand="A-C02", scene="ER01", scenes=4, down=4 - my_scenes)
    table = Table(mine, side(rival, scene="ER01", scenes=their_scenes))
    assert said(table, full("A-C02"), "line-1") == words


def test_an_event_says_which_contact_it_turns_or_that_it_does_nothing():
    table = Table(side("A-C02", "A-SPR01 D-SPR01", scenes=2, down=2), side("A-C03", scenes=0))
    assert said(table, "end") == "line 1 loses 4\N{EN DASH}6"
    assert said(table, full("A-SPR01")) == "line 1 ties 6\N{EN DASH}6"
    assert said(table, full("D-SPR01")) == "does nothing"


def test_a_first_turn_has_no_contact_to_foresee():
    assert not said(Table(side(hand="A-C02"), turn=1), full("A-C02"), "line-1")


def test_only_a_sure_win_of_the_duel_is_marked():
    def won(plans):
        match = Table(side("C01", stage=3), side(plans=plans)).match
        return bool(PREVIEWS.of(match, [("end",)])["end",].won)

    assert won(". . . .")
    assert not won(". . . C01")


def main_phases(seeds):
    for seed in seeds:
        decks = [["random"] * 2, [*starters()][seed % 23 :][:2]][seed % 2]
        match = Match.start(DUEL, Setup(2, seed, {"decks": decks}))
        while match.prompt and match.turn < 16:
            if match.state.phase == "main":
                yield match
            match.answer(match.prompt.seat, easy(match, match.revision))


def results(match, chance, boost):
    """The active player's lead on each line, as the turn's contact really goes."""
    seat, turn, leads = match.active, match.turn, {}
    match = match.copy()
    events = match.answer(seat, ("end",))
    while (prompt := match.prompt) and match.turn == turn:
        fixed = boost(match) if prompt.key == "boost" else None
        events += match.answer(prompt.seat, fixed or prompt.random(chance))
    for event in events:
        if event.kind == "result":
            lead = 0 if event.name == "result.tie" else 1 if event.seat == seat else -1
            leads.setdefault(line_at(event.places[0]), lead)
    return leads


def test_what_is_foreseen_then_happens():
    chance, checked = Chance(0), dict.fromkeys(Verdict, 0)
    for match in main_phases(range(30)):
        if match.prompt.key != "main":
            continue
        seat = match.active
        for line, seen in forecasts(match.state).items():

            def boost(now, seat=seat, line=line, verdict=seen.verdict):
                if verdict is Verdict.WINS_UNLESS_BOOSTED and now.prompt.seat != seat:
                    return ("boost-0",)
                if verdict is Verdict.WINS_BY_BOOSTING and now.prompt.seat == seat:
                    return (
                        now.prompt.step.options[-1].id if now.state.lines_ahead[0] == line else "boost-0",
                    )
                return None

            if seen.verdict in (Verdict.OPEN, Verdict.UNSETTLED):
                continue
            leads = results(match, chance, boost)
            checked[seen.verdict] += 1
            if seen.verdict is Verdict.ENDS_THE_DUEL:
                ended = match.after(("end",))
                assert (ended.after(("promote",)) if ended.prompt else ended).outcome.winners == (seat,)
            else:
                assert leads[line] == {Verdict.TIES: 0, Verdict.LOSES: -1}.get(seen.verdict, 1)
    assert [each for each, count in checked.items() if not count] == [Verdict.OPEN, Verdict.UNSETTLED]


def test_no_hidden_card_alters_a_preview_and_no_two_choices_read_alike():
    shown = 0
    for match in main_phases(range(10)):
        labels = {(str(x.label), x.id.partition("#")[0]) for x in match.prompt.step.options if x.card}
        assert len({label for label, _ in labels}) == len(labels)
        answers = [*match.prompt.answers()][:8]
        previews = PREVIEWS.of(match, answers)
        assert previews == PREVIEWS.of(match.sample(match.prompt.seat, 1), answers)
        shown += len(previews)
    assert shown > 300


@pytest.mark.parametrize("deck", [*starters(), "every card"])
def test_different_cards_never_have_one_name(deck):
    numbers = starters()[deck].cards if deck in starters() else library()
    cards = [card for number in numbers if (card := library()[number]).kind in PLAYED]
    assert len({str(name(card, cards)) for card in cards}) == len(cards)


def test_a_name_says_no_more_than_it_must():
    table = Table(side(hand="B-C01 B-SR01 A-C02 A-SPR02 1-CR03 1-SR03"))
    assert [str(option.label) for option in table.match.prompt.step.listed] == [
        "② Pinkie Pie 3 · BP01-CR03",
        "② Pinkie Pie 3 · BP01-SR03",
        "② Twilight Sparkle 4",
        "③ Search the Library",
        "③ Fluttershy 4 · +2 inspo",
        "③ Fluttershy 4 · Appear",
    ]
