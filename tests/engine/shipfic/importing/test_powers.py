import pytest

from engine.core.data import Data
from engine.shipfic.cards import plays, verbs
from engine.shipfic.cards.card import Disguise
from engine.shipfic.cards.standing import GoalBonus, Protect, Trigger
from engine.shipfic.cards.who import Who
from tests.engine.shipfic.importing.invented import card, entries, row

LUNA = Who(names=("Luna",))
PICK = "You may pick a Pony in this Ship. For the rest of the turn, it "
IN_PLACE = "discard a Pony from the grid and play this card in its place."
FIXED = Protect(against=("swap", "move", "discard"))


def effects(compiled):
    assert not compiled.unplayable
    found = (*compiled.power, *compiled.plays, *compiled.standing, compiled.disguise)
    return [each.model_dump() for each in found if isinstance(each, Data)]


@pytest.mark.parametrize(
    ("kind", "macro", "spelled_out", "effect"),
    [
        ("Pony", "{draw}", "You may draw one card from the Pony or Ship deck.", verbs.Draw()),
        ("Pony", "{goal}", "You may discard one Goal and reveal a new one.", verbs.NewGoal()),
        ("Pony", "{swap}", "You may swap 2 Ponies.", verbs.Swap(count=2)),
        ("Pony", "{3swap}", "You may swap up to 3 Ponies on the board.", verbs.Swap(count=3, up_to=True)),
        ("Pony", "{copy}", "You may copy the power of a Pony on the grid except Changelings.", verbs.Copy()),
        ("Pony", "{replace}", f"You may {IN_PLACE}", plays.Replace()),
        (
            "Pony",
            "{search}",
            "You may search the discard piles for a card and put it in your hand. "
            "Use it this turn or lose it.",
            verbs.Search(),
        ),
        ("Ship", "{Gender Change}", PICK + "becomes the opposite gender.", verbs.Alter(gender="opposite")),
        (
            "Ship",
            "{race change}",
            PICK + "becomes any race of your choice.",
            verbs.Alter(race="chosen", spares_changelings=True),
        ),
        ("Ship", "{timeline change}", PICK + "becomes Dystopian.", verbs.Alter(dystopian=True)),
        (
            "Ship",
            "{keyword change}",
            PICK + "gains a keyword of your choice.",
            verbs.Alter(chosen_keyword=True),
        ),
        ("Ship", "{clone}", PICK + "counts as 2 Ponies.", verbs.Alter(ponies=2)),
        ("Ship", "{love poison}", "{ LovePoison }", plays.LovePoison()),
        ("Ship", "{play from discard}", "{PLAY FROM DISCARD}.", plays.FromDiscard()),
    ],
)
def test_a_macro_and_its_sentence_give_the_same_power(kind, macro, spelled_out, effect):
    assert effects(card(kind, macro)) == effects(card(kind, spelled_out)) == [effect.model_dump()]


OTHER = verbs.Discard(what="other-pony")
POWERS = {
    "Dr. Hoof's Trick! (Draw):\\n{draw}": [verbs.Draw()],
    "Discard a Ship from the grid. Sweetener (Special): {draw}": [
        verbs.Discard(what="ship", must=True),
        verbs.Draw(),
    ],
    "You must draw 2 Pony cards, then discard one card.": [
        verbs.Draw(count=2, pile="pony", then_discard="one", must=True)
    ],
    "{swap} You may also discard another Pony from the grid.": [verbs.Swap(count=2), OTHER],
    "{replace} You may also discard another Pony from the grid.": [plays.Replace(then=(OTHER,))],
    "{midreplace} {draw}": [plays.Replace(then=(verbs.Draw(),))],
    f"You may {IN_PLACE} If you do, draw a card.": [plays.Replace(then=(verbs.Draw(must=True),))],
    "You may discard Tester from your hand to draw 3 cards.": [
        plays.CashIn(power=(verbs.Draw(count=3, must=True),))
    ],
    "You may swap Luna with the Start card.": [verbs.Trade(mover="start", who=LUNA)],
    "You may swap two {unicorn}.": [verbs.Swap(count="two", who=Who(races=("unicorn",)))],
    "You may swap Tester with any Pony shipped with Luna.": [verbs.Trade(mover="this", beside=LUNA)],
    "You may swap the Start card with a Pony shipped with this card.": [
        verbs.Trade(mover="start", beside="this")
    ],
    "If it is shipped with Luna, you may draw 2 cards.": [
        verbs.IfShipped(who=LUNA, then=(verbs.Draw(count=2),))
    ],
    "You may either draw a card or swap 2 Ponies.": [
        verbs.Choose(options=(verbs.Draw(), verbs.Swap(count=2)))
    ],
    "You may search the Pony discard pile for any Luna and put it in your hand.": [
        verbs.Search(who=LUNA, keep=True)
    ],
    "Discard every Luna from the grid.": [verbs.Purge(who=LUNA)],
    "You may look at the top 3 cards of the Ship or Pony deck and reorder them.": [verbs.Peek(count=3)],
    "You May Kiss the Bride (Draw/Swap): {draw}": [verbs.Draw()],
    "Oh, My Stars! ... again (Special): {draw}": [verbs.Draw()],
    "My Oar. I Need to Find My Oar (Draw): {draw}": [verbs.Draw()],
    "Добыча (Взять): {draw}": [verbs.Draw()],
    "Cambio (Nuevo Objetivo): {goal}": [verbs.NewGoal()],
    "Helping hand (Draw): {draw}": [verbs.Draw()],
    "You can draw 2 cards from either deck and discard a card from your hand.": [
        verbs.Draw(count=2, then_discard="one")
    ],
    "Draw 2 Ships, then discard a Ship attached to any Luna.": [
        verbs.Draw(count=2, pile="ship", must=True),
        verbs.Discard(what="ship", touching=LUNA, must=True),
    ],
    "If Tester is shipped with Luna, you may draw a card, swap 2 Ponies, or reveal a Temporary Goal.": [
        verbs.IfShipped(
            who=LUNA, then=(verbs.Choose(options=(verbs.Draw(), verbs.Swap(count=2), verbs.ExtraGoal())),)
        )
    ],
    "If it is shipped with Luna, draw 2 cards. Otherwise, you may draw a card.": [
        verbs.IfShipped(who=LUNA, then=(verbs.Draw(count=2, must=True),), otherwise=(verbs.Draw(),))
    ],
    "You may search the Pony deck for any Luna, then shuffle the deck.": [
        verbs.Search(who=LUNA, deck=True, keep=True)
    ],
    "You may steal a random card from the player on your right.": [verbs.Steal(side="right")],
    "You may discard all Goals and reveal new ones.": [verbs.SweepGoals(discard=True)],
    "Discard every {male} from the grid except Luna.": [verbs.Purge(who=Who(gender="male", unless=LUNA))],
    "You may pick a Pony on the grid. It gains the Hero keyword for the rest of the turn.": [
        verbs.Alter(target="any", keywords=("Hero",))
    ],
    "Pick a Pony shipped with this card. For the rest of the turn, it gains the hourglass symbol.": [
        verbs.Alter(target="partner", dystopian=True, must=True)
    ],
    "At the end of each turn, that player draws a card.": [
        Trigger(on="turn-end", power=(verbs.Draw(must=True),))
    ],
    "At the start of each turn, that player may draw a card.": [
        Trigger(on="turn-start", power=(verbs.Draw(),))
    ],
    "This card can't be moved or replaced.": [Protect(against=("replace", "swap", "move"))],
    "Ponies shipped with Tester cannot be swapped.": [Protect(against=("swap",), partners=True)],
    "Gains the name, keywords and symbols of a single 9 of your choice for the rest of the turn. "
    "Disguise it again whenever it moves.": [Disguise(pool=Who(races=("pegasus",)))],
}


@pytest.mark.parametrize("text", POWERS)
def test_a_ponys_power_compiles(text):
    assert effects(card("Pony", text)) == [effect.model_dump() for effect in POWERS[text]]


@pytest.mark.parametrize(
    "name", ["Discard your hand", "Discard Your Hand", "Everypony skips a turn", "Lose 1", "Pay two cards"]
)
def test_a_rule_is_not_dropped_as_a_powers_name(name):
    assert card("Pony", f"{name} (Special): {{draw}}").unplayable


def test_a_ship_can_change_several_traits():
    compiled = card("Ship", PICK + "becomes a {male} {pegasus} and gains the Hero and Elder keywords.")
    change = verbs.Alter(gender="male", race="pegasus", keywords=("Hero", "Elder"), spares_changelings=True)
    assert compiled.power == (change,)


def test_text_can_say_what_a_pony_is():
    twins = card("Pony", "{double pony}\\n{hermaphrodite}", title="Ebb & Flow", symbols="Unicorn")
    assert (twins.ponies, twins.genders, twins.look.names) == (2, ("male", "female"), ("Ebb", "Flow"))
    assert card("Pony", "This card counts as either a Unicorn or a Pegasus.").races == ("unicorn", "pegasus")


def test_a_pony_named_for_a_keyword_keeps_it():
    assert card("Pony", title="Dragon", keywords="Dragon").look.keywords == ("Dragon",)
    assert card("Pony", title="Brine", keywords="Brine").look.keywords == ()


def test_when_a_power_fires_and_whether_it_can_be_copied():
    late = card("Pony", "When you play this card, you may draw a card. This ability may not be copied.")
    assert (late.fires, late.copyable, card("Pony", "{draw}").copyable) == ("played", False, True)
    own = card("Pony", "When Tester is played from your hand, you may draw a card.")
    assert (own.fires, own.self_naming) == ("from-hand", True)
    assert card("Pony", "Tester cannot be swapped.").self_naming
    assert not card("Pony", "This card cannot be swapped.").self_naming


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("", [FIXED]),
        ("Every Goal is worth 2 more points.", [FIXED, GoalBonus(points=2)]),
        ("This card can be moved but not removed.", [Protect(against=("discard",))]),
        ("This card cannot be moved.", [FIXED]),
    ],
)
def test_a_start_always_stays_on_the_grid(text, rules):
    assert list(card("Start", text).standing) == rules


@pytest.mark.parametrize(
    ("kind", "text", "words"),
    [
        ("Pony", "{draw} twice", '"twice"'),
        ("Pony", "{draw} or {swap}", '"or {swap}"'),
        ("Pony", "{juggle}", '"{juggle}"'),
        ("Pony", "Juggle (Swap):", '"Juggle (Swap):"'),
        ("Pony", "Juggle (Once a game): {swap}", "Once a game"),
        ("Pony", "On Tuesdays: {swap}", "On Tuesdays"),
        ("Pony", "You must hum. (Draw): {draw}", "hum"),
        ("Pony", "Everypony else takes a bow! Juggle (Swap): {swap}", "takes a bow"),
        ("Pony", "If Luna is on the grid, Juggle (Swap): {swap}", "Juggle"),
        ("Pony", "Skip turn. Juggle (Swap): {swap}", "Skip turn"),
        ("Pony", "Once Per Game (Swap): {swap}", "Once Per Game"),
        ("Pony", "YOU MUST HUM. (Draw): {draw}", "HUM"),
        ("Pony", "Juggle: {swap}", "needs its kind"),
        ("Pony", "You may swap 2 or more Ponies.", '"or more"'),
        ("Pony", "Draw at least 2 cards.", '"at least"'),
        ("Pony", "You may draw a card, then swap 2 Ponies.", "earlier choice"),
        ("Pony", "You may draw a card, swap 2 Ponies.", "stops short"),
        ("Pony", "{search} {midreplace} {search} Use it this turn or lose it.", "does not follow"),
        ("Pony", "{draw} Otherwise, swap 2 Ponies.", "Otherwise"),
        (
            "Pony",
            "At the end of each turn, that player draws a card, then you may swap 2 Ponies.",
            "may or may",
        ),
        ("Pony", PICK + "becomes a {male}.", "on a Pony card"),
        (
            "Ship",
            "Pick a Pony shipped with this card. It becomes {male} until end of turn.",
            "on a Ship card",
        ),
        ("Ship", "At the end of each turn, that player draws a card.", "on a Ship card"),
        ("Pony", "{draw} Everypony else takes a bow.", "takes a bow"),
        ("Pony", "You may draw 50 cards.", "up to 12"),
        ("Pony", "You may draw any cards.", "how many"),
        ("Pony", "You may swap 1 Pony.", "2 or more"),
        ("Pony", "If you do, draw a card.", "does not follow"),
        ("Pony", "You may draw a card. If you do, swap 2 Ponies. Then draw a card.", "may or may not"),
        ("Pony", "Each player draws a card, then discards a card.", "unclear who"),
        ("Pony", "Each player discards a card to draw a card.", "unclear who"),
        ("Pony", "Each other player discards a card or draw a card.", "unclear who"),
        ("Pony", "{replace} When you play this card, draw a card. Then swap 2 Ponies.", "may or may not"),
        ("Pony", "Zap (At Night): {draw}", "At Night"),
        ("Pony", "Zap (Forced): {draw}", "Forced"),
        ("Pony", "You may discard the Start card from the grid.", "Start card"),
        ("Pony", "When this card is discarded, each player discards a card.", "being discarded"),
        ("Pony", "All Villains gain the Hero keyword.", "how long"),
        ("Pony", "Ponies shipped with this card become a race of your choice.", "needs an end"),
        ("Pony", "Until end of turn, all other Ponies become {male}.", '"other"'),
        ("Pony", "Each other player skips their next turn.", "One player"),
        ("Pony", "Each other player discards a card from your hand.", '"their"'),
        ("Pony", "At the end of each turn, that player may take another turn.", "cannot give"),
        ("Pony", "You may search the Pony deck for a Love Poison.", "No Ship card"),
        ("Pony", "You may search the Ship deck for a Ship. Shuffle the Pony deck.", "shuffles only"),
        ("Pony", "You may discard a card with the Special keyword from the grid.", "could be a Ship"),
        ("Pony", "This card counts as 3 Ponies. One {male} and one {female}.", "that many"),
        ("Pony", "This card counts as 2 Ponies. One {male} and one {female}.", "other genders"),
        ("Pony", "If you have 3 cards in your hand, draw a card.", "in your hand"),
        ("Pony", "If both Ponies in this Ship are {male}, draw a card.", "on a Pony card"),
        ("Pony", "Beute (Once daily): {draw}", "Once daily"),
        ("Pony", "Beute (Ziehen): You may draw a card.", "Ziehen"),
        ("Pony", "Hum For A Turn! Juggle (Swap): {swap}", "Hum"),
        ("Pony", "This includes a Ship between it and an adjacent Pony.", "does not follow"),
        ("Ship", "Play the top card of the Pony deck with the top card of the Ship deck.", "on a Ship card"),
        ("Pony", "If it is shipped with Luna, draw a card. You may also swap 2 Ponies.", "may or may not"),
        ("Pony", "While in your hand, you may draw a card.", "in your hand"),
        ("Pony", "When you play this card, draw a card. {swap}", "different time"),
        ("Pony", "You may discard all Villains from the grid.", "compulsory"),
        ("Pony", f"You must {IN_PLACE}", '"You may"'),
        ("Pony", "{replace} {draw}", "follows a Replace"),
        ("Pony", "{draw}" * 7, "up to 6"),
        ("Pony", "This card cannot be removed.", "on a Pony card"),
        ("Pony", "Tester has no race.", "symbols give it one"),
        ("Pony", "{love poison}", "on a Pony card"),
        ("Pony", "{gender change}", "on a Pony card"),
        ("Ship", "{replace}", "on a Ship card"),
        ("Ship", "{copy}", "on a Ship card"),
        ("Ship", "{double pony}", "on a Ship card"),
        ("Ship", PICK + "gains the Luna keyword.", "not names"),
        ("Ship", PICK + "becomes Luna.", "into Luna"),
        ("Start", "{draw}", "on a Start card"),
    ],
)
def test_what_cannot_be_enforced_is_unplayable(kind, text, words):
    compiled = card(kind, text)
    assert words in compiled.unplayable
    assert not compiled.power + compiled.plays + compiled.standing


def test_a_ships_keyword_is_no_power():
    (entry,) = entries(row("Ship", keywords="Love Poison"))
    assert effects(entry.card) == []
    assert "plain Ship" in entry.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "Until the end of your turn, all Changelings on the grid become Pegasi.",
        "While this card is on the grid, all Changelings are Pegasi.",
    ],
)
def test_a_change_of_race_that_could_touch_nobody_is_refused(text):
    assert "no change of race touches a Changeling" in card("Pony", text).unplayable


@pytest.mark.parametrize(
    ("text", "noted"),
    [
        ("When this card is discarded, draw a card. Gain 1 point.", True),
        ("If this card is shipped with a Villain, you may swap 2 Ponies. Draw a card.", True),
        ("Draw a card. If this card is shipped with a Villain, you may swap 2 Ponies.", False),
    ],
)
def test_a_sentence_that_is_read_as_free_of_the_condition_before_it_is_noted(text, noted):
    (entry,) = entries(row("Pony", text))
    assert not entry.card.unplayable
    assert any("free of the condition" in note for note in entry.notes) == noted
