import pytest

from engine.shipfic.cards import conditions as c
from engine.shipfic.cards.who import ANYPONY, Who
from tests.engine.shipfic.importing.invented import card, entries, row

FEMALE, MALE = Who(gender="female"), Who(gender="male")
UNICORN, PEGASUS = Who(races=("unicorn",)), Who(races=("pegasus",))


def name(*names, **more):
    return Who(names=names, **more)


def keyword(*keywords, **more):
    return Who(keywords=keywords, **more)


RARITY, LUNA, VILLAIN = name("Rarity"), name("Luna"), keyword("Villain")


def shipped(pony, *partners):
    counted = [each if isinstance(each, tuple) else ("one", each) for each in partners]
    return c.Shipped(pony=pony, partners=[c.Partners(count=count, who=who) for count, who in counted])


def goal(text, *others, points="2"):
    return entries(row("Goal", f"Win this Goal when:\\n{text}", symbols=f"Goal!{points}"), *others)[0]


UNDERSTOOD = {
    "Luna is shipped with Rarity.": shipped(LUNA, RARITY),
    "LUNA AND RARITY ARE SHIPPED TOGETHER!": shipped(LUNA, RARITY),
    "You ship Luna with another Luna": shipped(LUNA, LUNA),
    "Pinkie is shipped with Big Mac, Dr. Whooves and two mares.": shipped(
        name("Pinkie Pie"), name("Big Macintosh"), name("Doctor Whooves"), ("two", FEMALE)
    ),
    "Luna is shipped with Spike, Mr. Cake, or Zecora.": shipped(LUNA, name("Spike", "Mr. Cake", "Zecora")),
    "Luna is shipped with either Spike or a {male}.": shipped(LUNA, name("Spike", also=MALE)),
    "Luna is shipped with at least 2 {male} {unicorn} or {pegasus}.": shipped(
        LUNA, (2, Who(gender="male", races=("unicorn", "pegasus")))
    ),
    "A Villain is shipped with the Start card.": shipped(VILLAIN, Who(start=True)),
    "Any {female}, except Luna, is shipped with any non-{unicorn}.": shipped(
        Who(gender="female", unless=LUNA), Who(unless=UNICORN)
    ),
    "Luna is shipped with 2 Ponies other than Spike and Rarity.": shipped(
        LUNA, (2, Who(unless=name("Spike", "Rarity")))
    ),
    "Luna is shipped with 3 Ponies. Alicorns don't count.": shipped(
        LUNA, (3, Who(unless=Who(races=("alicorn",))))
    ),
    "Luna is shipped with 2 {female} {unicorn}. Spike counts as {female}.": shipped(
        LUNA, (2, Who(gender="female", races=("unicorn",), also=name("Spike", races=("unicorn",))))
    ),
    "A Pony without the Villain keyword is shipped with a Villain. Luna counts as a Villain.": shipped(
        Who(unless=keyword("Villain", also=LUNA)), keyword("Villain", also=LUNA)
    ),
    "Spike is shipped with 2 versions of Twilight.": shipped(name("Spike"), (2, name("Twilight Sparkle"))),
    "Anypony is shipped with 3 versions of the same Pony.": c.Versions(count=3),
    "Three Lunas are shipped in a chain.": c.Chain(who=LUNA, count="three"),
    "2 Princesses are shipped with each other.": c.Chain(who=keyword("Princess"), count=2),
    "4 villains are shipped in one chain, except Luna.": c.Chain(
        who=keyword("Villain", unless=LUNA), count=4
    ),
    "2 Ponies with the Hero keyword or the mane 6 keyword are shipped together.": c.Chain(
        who=keyword("Hero", "Mane 6"), count=2
    ),
    "2 Ponies with the Hero, Elder, or Dragon keywords are shipped together.": c.Chain(
        who=keyword("Hero", "Elder", "Dragon"), count=2
    ),
    "2 Ponies with the Luna keyword are shipped together. Tom also counts for this Goal.": c.Chain(
        who=name("Luna", "Tom"), count=2
    ),
    "2 {eqg} Rarities are on the grid.": c.OnGrid(who=name("Rarity", timeline="eqg"), count=2),
    "There are 4 or more Pegasi on the board.": c.OnGrid(who=PEGASUS, count=4),
    "2 Ships between Luna and a Villain are on the grid.": c.ShipsOnGrid(one=LUNA, other=VILLAIN, count=2),
    "You play 2 Earth Ponies in a single turn.": c.PlayedPonies(who=Who(races=("earth",)), count=2),
    "You play 2 Luna/Villain Ships in one turn.": c.PlayedShips(one=LUNA, other=VILLAIN, count=2),
    "You play 4 Ships during your turn.": c.PlayedShips(count=4),
    "You play four Ship cards in a turn.": c.Did(deed="ship-cards", count="four"),
    "You play a Love Poison.": c.Did(deed="love-poisons"),
    "You swap 4 Ponies in a turn.": c.Did(deed="swaps", count=4, ponies=True),
    "You swap 4 Pony cards in a turn.": c.Did(deed="swaps", count=4),
    "You replace 2 Ponies in a turn.": c.Did(deed="replaces", count=2, ponies=True),
    "You break up Luna and Rarity.": c.BrokeUp(one=LUNA, other=RARITY),
    "You break up 3 Ships involving Luna in one turn.": c.BrokeUp(one=LUNA, other=ANYPONY, count=3),
    "You break up one Pony 3 times in a turn.": c.BrokeUpAgain(count=3),
    "You turn Rarity into a Pegasus.": c.Became(who=RARITY, now=PEGASUS),
    "You give any {male} the Princess keyword.": c.Became(who=MALE, now=keyword("Princess")),
    "Ship Luna with any Pony except Spike, Tom, and Rarity.": shipped(
        LUNA, Who(unless=name("Spike", "Tom", "Rarity"))
    ),
    "Luna is shipped with any {male} (except Spike), Tom, and Rarity.": shipped(
        LUNA, Who(gender="male", unless=name("Spike")), name("Tom"), RARITY
    ),
    "Luna is shipped with any Pony but a Villain.": shipped(LUNA, Who(unless=VILLAIN)),
    "Luna is shipped with a non-Villain non-Hero.": shipped(LUNA, Who(unless=keyword("Villain", "Hero"))),
    "Luna is shipped with Spike and either Tom or Rarity.": shipped(
        LUNA, name("Spike"), name("Tom", "Rarity")
    ),
    "Luna is shipped with more than two {unicorn}s.": shipped(LUNA, ("three", UNICORN)),
    "One of the Princesses is shipped with 2 members of the Mane Six.": shipped(
        keyword("Princess"), (2, keyword("Mane 6"))
    ),
    "Luna is shipped with Spike or any Pony with the Villain keyword.": shipped(
        LUNA, name("Spike", also=VILLAIN)
    ),
    "Luna is shipped with an Equestria Girls Pony.": shipped(LUNA, Who(timeline="eqg")),
    "Mr Cake is shipped with Bon-Bon.": shipped(name("Mr. Cake"), name("Bon Bon")),
    "Luna is shipped with a Pony with the {male} symbol.": shipped(LUNA, MALE),
    "Luna and Rarity are both shipped with Tom.": shipped(name("Tom"), LUNA, RARITY),
    "3 {female} are shipped with the same {male}.": shipped(MALE, (3, FEMALE)),
    "Luna is shipped with any {male}. Changelings don't count.": shipped(
        name("Luna", unless=keyword("Changeling")), Who(gender="male", unless=keyword("Changeling"))
    ),
    "Chrysalis is shipped with any {male} (Changelings don't count).": shipped(
        name("Chrysalis"), Who(gender="male", unless=keyword("Changeling"))
    ),
    "There is a chain of 3 Ponies with the keyword Villain.": c.Chain(who=VILLAIN, count=3),
    "2 Windigos form a chain.": c.Chain(who=keyword("Windigo"), count=2),
    "Luna is shipped with Windigos.": shipped(LUNA, name("Windigos")),
    "3 Ponies with the Villains keyword are in play.": c.OnGrid(who=VILLAIN, count=3),
    "A {unicorn}/{male} Ship is in play. For this Goal, any Alicorn counts as a Unicorn or Pegasus.": (
        c.ShipsOnGrid(one=Who(races=("unicorn", "alicorn")), other=MALE)
    ),
    "2 Villains are played in a turn, not counting Luna.": c.PlayedPonies(
        who=keyword("Villain", unless=LUNA), count=2
    ),
    "You make 2 {male}/{female} Ships in a turn.": c.PlayedShips(one=MALE, other=FEMALE, count=2),
    "You break Luna up with Rarity.": c.BrokeUp(one=LUNA, other=RARITY),
    "Break up two Villains.": c.BrokeUp(one=VILLAIN, other=VILLAIN),
    "You break up a Pony twice in a turn.": c.BrokeUpAgain(count="two"),
    "You make Rarity {male}.": c.Became(who=RARITY, now=MALE),
    "Rarity gains the Villain keyword.": c.Became(who=RARITY, now=VILLAIN),
    "You play 2 \ue002 in one turn.": c.PlayedPonies(who=PEGASUS, count=2),
    "You play 2 [Masc]/[Femme] Ships in one turn.": c.PlayedShips(one=MALE, other=FEMALE, count=2),
    "3 [Pegasi] are in play on the board at one time.": c.OnGrid(who=PEGASUS, count=3),
    "Ship 2 Villains.": c.Chain(who=VILLAIN, count=2),
    "Luna is shipped with Tom and Spike and Rarity is in play.": c.Several(
        every=True, conditions=[shipped(LUNA, name("Tom"), name("Spike")), c.OnGrid(who=RARITY, count="one")]
    ),
    # The old one-character symbols.
    "Any 8 is shipped with any 9.": shipped(UNICORN, PEGASUS),
    "Any ; is shipped with 2 *.": shipped(MALE, (2, FEMALE)),
    "Any 8 is shipped with 2 $.": shipped(UNICORN, (2, Who(timeline="dystopian"))),
    "You play 2 9 in one turn.": c.PlayedPonies(who=PEGASUS, count=2),
    "2 9/% Ships are on the grid. @ count as 9.": c.ShipsOnGrid(
        one=Who(races=("pegasus", "alicorn")), other=Who(races=("earth",)), count=2
    ),
    "Luna is shipped with 8 *.": shipped(LUNA, (8, FEMALE)),
    "Luna is shipped with any 9 Ponies.": shipped(LUNA, (9, ANYPONY)),
    "8 Villains are on the grid; Luna does not count.": c.OnGrid(
        who=keyword("Villain", unless=LUNA), count=8
    ),
}


@pytest.mark.parametrize("text", UNDERSTOOD)
def test_a_sentence_compiles(text):
    compiled = goal(text).card
    assert not compiled.unplayable
    # Dumped, since a numeral and its word are equal as numbers.
    assert compiled.condition.model_dump() == UNDERSTOOD[text].model_dump()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Luna is shipped with Rarity on a Tuesday.", '"on a Tuesday"'),
        ("Luna is shipped with Rarity. Everyone must bow.", '"Everyone must bow"'),
        ("Luna is shipped with Rarity and you hold no cards.", '"you hold no cards"'),
        ("Luna is in play and Tom is in play or Spike is in play.", '"or Spike is in play"'),
        ("Luna is in play or you play Tom.", "one of each"),
        ("You play Luna and you break up 2 Ships.", "in one turn"),
        ("You play Luna and you play Tom.", "in one turn"),
        ("A Villain and a Hero are on the grid.", "one kind"),
        ("Luna is shipped with Rarity Twice.", '"Twice"'),
        ("Luna is not shipped with Rarity.", "is not shipped"),
        ("Luna is shipped with exactly 2 Ponies.", '"exactly 2 Ponies"'),
        ("Luna is shipped with Gronk.", '"Gronk". No Pony'),
        ("Luna is shipped with Mr. Gronk. Tom doesn't count.", '"Mr. Gronk".'),
        ("Luna is shipped with.", "stops short"),
        ("Luna is shipped with 8.", "stops short"),
        ("Luna is shipped with Unicorns.", "how many"),
        ("You play {male}/{male} Ships in one turn.", "how many"),
        ("Luna is shipped with 0 Ponies.", '"0"'),
        (f"Luna is shipped with {'9' * 400} Ponies.", "from 1 to 99"),
        ("Luna is shipped with a {female} {unicorn} or {male} {pegasus}.", '"or"'),
        ("Luna is shipped with a {female} {male}.", "both"),
        (f"Luna is shipped with {'Tom, ' * 40}or Spike.", "too many parts"),
        (f"Luna is shipped with {'Tom or a mare or ' * 4}Spike.", "alternatives"),
        ("2 Lunas are shipped with any {male}.", "one Pony"),
        ("Any 8 Villain is shipped with Luna.", "one Pony"),
        ("Luna is shipped with the same Pony.", "the same Pony"),
        ("Luna is shipped with 2 {male} or a {female}.", "both sides"),
        ("Luna is shipped with 2 Villains or Celestia.", "both sides"),
        ("Luna is shipped with Spike and Tom or Rarity.", '"Tom or Rarity"'),
        ("Luna is shipped with either Spike or Tom and Rarity.", '"Spike or Tom"'),
        ("Luna is shipped with either Spike and Tom.", 'no "or"'),
        ("Luna is shipped with any {male}, except Spike, and Rarity.", '"and Rarity"'),
        ("Luna is shipped with zero {male}.", '"zero"'),
        ("Luna is shipped with more than twelve Ponies.", "more than twelve"),
        ("Members of the Mane 6 are on the grid.", "how many"),
        ("2 Ponies with the Unicorn keyword are on the grid.", "is a symbol"),
        ("You play 2 {male}/{male} Ship cards in one turn.", '"Ship cards"'),
        ("You break up 2 Villains in one turn.", "Name both"),
        ("Luna is shipped with Tom. Whoever wins this Goal may draw 2 or more cards.", '"or more"'),
        ("Any {male} is shipped with Rarity, except Spike.", "no clear meaning"),
        ("Luna, Rarity and a Villain are shipped in a chain.", "one kind"),
        ("2 Ponies With The Same Odd Keyword Are Shipped Together.", "The Same Odd Keyword"),
        ("3 Ponies of different races are shipped in a chain.", "a couple"),
        ("2 Ponies with different keywords are shipped together.", "with different keywords"),
        ("2 Ponies with no race in common are shipped together.", "who has none"),
        ("One each of the Villains are shipped in a chain.", "Mane 6"),
        ("2 Ponies without the Hero and Elder keywords are shipped together.", "all of them or any one"),
        ("You play Luna. Whoever wins this Goal may take another turn.", "cannot give"),
        ("You play 3 Ponies.", "in one turn"),
        ("You play 3 cards in one turn.", "cards"),
        ("Luna is shipped with 2 Ponies. Pegasi count as Unicorns.", "matches nothing"),
        ("Luna is shipped with a Villain. Tom counts for this Goal.", "as what"),
        ("Luna is shipped with 2 versions of the same Pony.", "Luna alone"),
        ("20 Ponies are shipped in a chain. It is worth 5 points if no name repeats.", "up to 8"),
        ("Luna is shipped with Tom. Whoever wins this Goal may swap this card with Tom.", "not on the grid"),
    ],
)
def test_what_is_not_understood_in_full_is_unplayable(text, words):
    compiled = goal(text).card
    assert compiled.unplayable.startswith("Line 1: ")
    assert words in compiled.unplayable
    assert (compiled.title, compiled.points, compiled.condition) == ("Tester", 2, None)


def test_rewards_follow_the_condition():
    text = (
        "Luna is shipped with Tom. Whoever wins this Goal may draw 2 cards. "
        "Whoever wins this Goal increases their hand limit by 2 for the rest of the game."
    )
    compiled = goal(text).card
    assert [(verb.do, verb.count, verb.must) for verb in compiled.power] == [("draw", 2, False)]
    assert [(rule.rule, rule.extra) for rule in compiled.standing] == [("hand-size", 2)]


def test_a_range_of_points_must_be_explained_by_the_text():
    text = "3 Villains are shipped in a chain. It is worth 5 points if no name repeats."
    compiled = goal(text, points="2-5").card
    assert (compiled.points, compiled.condition.model_dump()["unrepeated"]) == (2, "five")
    assert "do not agree" in goal(text, points="2-4").card.unplayable
    assert "do not agree" in goal("3 Villains are shipped in a chain.", points="2-5").card.unplayable


def test_a_goal_can_use_the_packs_own_names_titles_and_keywords():
    ponies = [
        row(title="Captain Brine", keywords="Brine, Pirate"),
        row(title="Pirate Pete", keywords="pirate"),
        row(title="Mr. O'Hare, Esq."),
        row(title="Пони"),
    ]
    compiled = goal("Mr. O’Hare, Esq. is shipped with 2 Brines, пони, a Pirate and Captain Brine.", *ponies)
    assert compiled.card.condition == shipped(
        name("Mr. O'Hare, Esq."),
        (2, name("Brine")),
        name("Пони"),
        keyword("Pirate"),
        Who(titles=("Captain Brine",)),
    )
    assert compiled.notes == ('"Captain Brine" is one card\'s title, so no other version counts.',)


def test_a_cards_title_never_changes_the_meaning_of_plain_words():
    compiled = goal("Any Pony is shipped with 2 Unicorns.", row(title="Any Pony"), row(title="2 Unicorns"))
    assert compiled.card.condition == shipped(ANYPONY, (2, UNICORN))


def test_a_keywords_plural_is_not_lost_to_a_card_of_that_title():
    ponies = row(title="Pirates"), row(title="Pete", keywords="Pirate")
    assert goal("3 Pirates are on the grid.", *ponies).card.condition.who == keyword("Pirate")
    assert goal("Luna is shipped with Pirates.", *ponies).card.condition == shipped(LUNA, name("Pirates"))


def test_what_is_marked_as_a_name_or_keyword_may_come_from_another_pack():
    compiled = goal('A Pony named "Gronk" is shipped with a Pony with the Sea Serpent keyword.')
    assert compiled.card.condition == shipped(name("Gronk"), keyword("Sea Serpent"))
    assert len(compiled.notes) == 2


@pytest.mark.parametrize(
    ("title", "keywords", "names", "others"),
    [
        ("Space Rarity", "rarity, MANE 6", ("Rarity",), ("Mane 6",)),
        ("Apple Picker", "Big Mac, Apple", ("Big Macintosh",), ("Apple",)),
        ("Party Time", "Pinkie", ("Pinkie Pie",), ()),
        ("Dragon Lord Cinder", "Dragon, Cinder, Lofty", ("Cinder",), ("Dragon", "Lofty")),
        ("Ferry Pilot Derpy", "Derpy Hooves", ("Derpy",), ()),
        ("Lighthouse Babs", "Babs Seed", ("Babs",), ()),
        ("Night Watch", "Princess Luna", ("Luna",), ()),
        ("Commander Gale", "Gale Force, Villain", ("Gale Force",), ("Villain",)),
        ("Harbour Master Gale", "Harbour Patrol", ("Harbour Master Gale",), ("Harbour Patrol",)),
        ("Space Rarity", "", ("Space Rarity",), ()),
        ("Villain", "", ("Villain",), ()),
    ],
)
def test_keywords_are_told_from_names(title, keywords, names, others):
    look = card(title=title, keywords=keywords).look
    assert (look.names, look.keywords) == (names, others)


def test_a_word_that_a_goal_calls_a_keyword_is_no_name():
    text = "2 Ponies with the Pirate keyword are shipped together."
    pete, _ = entries(row(title="Pirate Pete", keywords="Pirate"), row("Goal", text))
    assert (pete.card.look.names, pete.card.look.keywords) == (("Pirate Pete",), ("Pirate",))


def test_a_goal_can_name_half_of_a_pair():
    compiled = goal("Luna is shipped with Ebb.", row(text="{double pony}", title="Ebb & Flow"))
    assert compiled.card.condition == shipped(LUNA, name("Ebb"))


def test_a_full_name_makes_versions_of_titles_that_hold_a_part_of_it():
    whole, part = entries(*(row(title=t, keywords="Ash Wick") for t in ("Ash Wick, Clerk", "Sleepy Ash")))
    assert whole.card.look.names == part.card.look.names == ("Ash Wick",)
    assert (whole.notes, "read as its name" in part.notes[0]) == ((), True)


def test_a_title_that_holds_a_name_without_its_keyword_gets_a_note():
    bare, named, plain = entries(
        row(title="Rarity at Sea"), row(title="Rarity Ashore", keywords="Rarity"), row(title="Rarity")
    )
    assert "no version of Rarity" in bare.notes[0]
    assert named.notes == plain.notes == ()
