"""The forms that make a card, and the manifest's entry that their answers make."""

from dataclasses import replace

from bot.games.kit.making import PICTURE, TITLE, Blank, CardKind, Design, Form
from bot.games.shipfic.cards.catalogue import TYPE_NAMES
from bot.names import clean_name
from engine.core.prompt import Option
from engine.core.text import Text, Words, capital, english
from engine.shipfic.cards.base import RACES, PowerKind, counted_points, gender_name, race_name

GENDER, RACE, POWER, RULES, KEYWORDS, FLAVOUR = "gender", "race", "power", "rules", "keywords", "flavour"
POINTS, NONE, OWN = "points", "none", "own"
LONGEST_RULES = 600
_PONY_POWERS = (
    Option("draw", PowerKind.DRAW.label, Text("Draw a card")),
    Option("swap", PowerKind.SWAP.label, Text("Swap 2 Ponies")),
    Option("3swap", Text("Swap three"), Text("Swap up to 3 Ponies")),
    Option("search", PowerKind.SEARCH.label, Text("Take a card from a discard pile")),
    Option("goal", PowerKind.NEW_GOAL.label, Text("Discard a Goal for a new one")),
    Option("replace", PowerKind.REPLACE.label, Text("Take another Pony's place")),
    Option("copy", PowerKind.COPY.label, Text("Use another Pony's power")),
)
_SHIP_POWERS = (
    Option("love poison", PowerKind.LOVE_POISON.label, Text("Move a Pony from elsewhere into this Ship")),
    Option("gender change", Text("Gender Change"), Text("One Pony changes gender for the turn")),
    Option("race change", Text("Race Change"), Text("One Pony changes race for the turn")),
    Option("timeline change", Text("Timeline Change"), Text("One Pony is Dystopian for the turn")),
    Option("keyword change", Text("Keyword Change"), Text("One Pony gains a keyword for the turn")),
    Option("clone", Text("Clone"), Text("One Pony counts as 2 for the turn")),
    Option("play from discard", PowerKind.FROM_DISCARD.label, Text("Play the top Pony of the discards")),
)
"""An option's id is its macro."""

_TITLE = Blank(TITLE, Text("Title"), longest=80, required=True)
_PICTURE = Blank(PICTURE, Text("Photo or drawing"), Text("A wide one fits best."))
_FLAVOUR = Blank(FLAVOUR, Text("Flavour"), Text("A line of story, with no effect on play."), longest=800)
_GENDERS = (
    *(Option(gender, capital(gender_name(gender))) for gender in ("female", "male")),
    Option("malefemale", Text("Either gender")),
    Option(NONE, Text("No gender")),
)
_RACES = (*(Option(race, race_name(race)) for race in RACES), Option(NONE, Text("Something else")))
# The examples are not Texts, since only English rules are understood.
_OWN_POWER = Blank(
    RULES,
    Text("A power of your own"),
    Text("In English. It takes the place of a standard power."),
    example="You may draw 2 cards, then discard a card.",
    longest=LONGEST_RULES,
)
_CONDITION = Blank(
    RULES,
    Text("Win this Goal when…"),
    Text("In English. It can name your own Ponies."),
    example="Luna is shipped with 2 Unicorns.",
    longest=LONGEST_RULES,
    required=True,
)
_KEYWORDS = Blank(
    KEYWORDS, Text("Keywords"), Text("With commas between them."), example="OC, Villain", longest=100
)
_POINTS = Blank(
    POINTS, Text("Worth"), options=[Option(str(n), counted_points(n)) for n in range(1, 6)], default="1"
)


def _power(standard: tuple[Option, ...]) -> Blank:
    options = (Option(NONE, Text("No power")), *standard, Option(OWN, Text("My own words")))
    return Blank(POWER, Text("Power"), options=options, default=NONE)


def _first_form(example: Words, *blanks: Blank) -> Form:
    return Form(Text("Edit"), (replace(_TITLE, example=example), _PICTURE, *blanks))


KINDS = (
    CardKind(
        "pony",
        TYPE_NAMES["pony"],
        Text("New Pony"),
        (
            _first_form(
                Text("Your Pony's name"),
                Blank(GENDER, Text("Gender"), options=_GENDERS),
                Blank(RACE, Text("Race"), options=_RACES),
                _power(_PONY_POWERS),
            ),
            Form(Text("Write its text"), (_OWN_POWER, _KEYWORDS, _FLAVOUR)),
        ),
    ),
    CardKind(
        "ship",
        TYPE_NAMES["ship"],
        Text("New Ship"),
        (_first_form(Text("What brings two Ponies together"), _power(_SHIP_POWERS), _OWN_POWER, _FLAVOUR),),
    ),
    CardKind("goal", TYPE_NAMES["goal"], Text("New Goal"), (_first_form("", _CONDITION, _POINTS, _FLAVOUR),)),
)


def rules_of(design: Design) -> str:
    power = design.values.get(POWER, OWN)
    return _shown(design.values.get(RULES, "")) if power == OWN else "" if power == NONE else f"{{{power}}}"


def _shown(typed: str) -> str:
    return "\n".join(filter(None, map(clean_name, typed.splitlines())))


def entry(design: Design) -> dict[str, object]:
    """As a `cards.json` holds it, where nothing that was typed can end its field."""
    values = design.values
    symbols = [values[key] for key in (GENDER, RACE, POINTS) if values.get(key, NONE) != NONE]
    # A printed Ship has its kind of power for a keyword.
    kind = [english(each.label) for each in _SHIP_POWERS if each.id == values.get(POWER)]
    return {
        "type": design.kind,
        "picture": design.picture,
        "symbols": symbols if design.kind == "pony" else [design.kind, *symbols],
        "title": design.title,
        "keywords": kind or clean_name(values.get(KEYWORDS, "")),
        "body": rules_of(design),
        "flavor": _shown(values.get(FLAVOUR, "")),
    }
