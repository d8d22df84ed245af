import pytest

from bot.games.shipfic.learning.tutorial import ShipficTutorial
from bot.games.shipfic.lobby import warnings as lobby_warnings
from bot.games.shipfic.playing.hints import ShipficHints
from engine.core.game import Setup
from engine.core.match import Match
from engine.shipfic.cards.who import Who
from engine.shipfic.game import SHIPFIC
from engine.shipfic.importing import read_pack
from tests.engine.shipfic.importing.invented import row
from tests.engine.shipfic.positions import position, won


def warned_of(setup):
    return [*map(str, lobby_warnings.warnings(setup))]


def test_the_tutorial_can_be_followed_to_a_win_across_reloads():
    tutorial, headings = ShipficTutorial(), []
    match = tutorial.start()
    while not (lesson := tutorial.lesson(match)).last:
        if match.prompt.seat == 0:
            headings.append(str(lesson.text).split("**")[1])
            match.answer(0, lesson.answers[0] if lesson.answers else match.prompt.default())
        else:
            match.answer(1, tutorial.opponent(match))
        match = Match.load(SHIPFIC, match.save())
    assert [heading[0] for heading in headings] == list("12345R6")
    assert match.outcome.winners == (0,)
    assert won(match) == ["Hot for Teacher", "Fabulosity"]


def test_a_hint_reads_as_numbered_steps():
    match = position(goals=["Well...Maybe"], hand=["Zecora", "Detention"])
    hint = ShipficHints().hint(match, 0)
    assert [answer[:3] for answer in hint.answers] == [("core/zecora", "core/detention", "0,-1")]
    assert [*map(str, hint.lines)] == [
        "You can win Well...Maybe: “Ship Twilight Sparkle with Zecora.”",
        "1. Zecora › Detention › M19 ♥ M20 Fanfic Author Twilight",
    ]


@pytest.mark.parametrize("packs", [["core"], ["all"]])
def test_whole_sets_draw_no_warning(packs):
    assert warned_of(Setup(1, 0, {"packs": packs})) == []


@pytest.mark.parametrize(
    ("choices", "goal"),
    [
        ({"without": ["core/zecora"]}, "Well...Maybe"),
        ({"packs": ["ponyville-university"]}, None),
        ({"packs": ["no-holds-barred"]}, "This Ship is DELICIOUS!"),
        ({"packs": ["core", "multiplicity"], "start": ["Socially Awkward Twilight"]}, "I Swear I'm Not Gay!"),
        ({"packs": ["core", "power-gaming"], "without": ["power-gaming/shipwrecker-scootaloo"]}, "Mayday!"),
    ],
)
def test_the_lobby_warns_of_goals_that_cannot_be_met(choices, goal):
    warnings = warned_of(Setup(2, 0, choices))
    assert goal in warnings[-1] if goal else warnings == []


@pytest.mark.parametrize(
    ("seats", "variants", "warning"),
    [
        (1, ["shipfic-bridge"], ""),
        (3, ["shipfic-bridge"], "Shipfic Bridge takes 4, 6 or 8 players, and this table has 3."),
        (2, ["solitaire"], "Solitaire is for one player, and this table has 2."),
        (
            1,
            ["long-haul", "solitaire"],
            "Long Haul and Solitaire end the game in different ways. Choose one.",
        ),
    ],
)
def test_the_lobby_says_why_it_could_not_start_unless_it_has_only_just_opened(seats, variants, warning):
    assert "".join(warned_of(Setup(seats, 0, {"variants": variants}))) == warning


@pytest.mark.parametrize(("pack", "warned"), [("ponyville-university", True), ("core", False)])
def test_the_lobby_warns_of_a_start_that_lets_nobody_win(pack, warned):
    choices = {"packs": [pack, "multiplicity"], "start": ["Stubbornly Self-Reliant Twilight"]}
    assert any("a winner must" in line for line in warned_of(Setup(2, 0, choices))) == warned


def test_warnings_do_not_hold_every_goal_against_every_pony(monkeypatch):
    rows = [row(title=f"Baker {n}", keywords=f"Guild{n}") for n in range(200)]
    wanted = "Win this Goal when:\\nAny Pony with the Guild{} keyword is shipped with any 2 Ponies."
    rows += [row("Goal", wanted.format(n), title=f"Order {n}") for n in range(200)]
    rows += [row("Ship", title=f"Oven {n}") for n in range(20)]
    pack = read_pack("\n".join(rows).encode(), "Guilds").pack
    choices = {"packs": [pack.id], "without": ["guilds/baker-7"]}
    looks, count = [], Who.count
    monkeypatch.setattr(Who, "count", lambda who, look: looks.append(look) or count(who, look))
    warnings = warned_of(Setup(2, 0, choices, [pack.model_dump_json()]))
    assert warnings == ["These cards can never meet 1 Goal: Order 7."]
    assert len(looks) < len(rows)
