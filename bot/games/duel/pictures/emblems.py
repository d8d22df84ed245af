"""Which emblem a card shows. An event's says what it does."""

from bot.render.emblems import BOLT, BOOK, CARDS, GEM, LENS, Emblem
from bot.render.shapes import STAR
from engine.duel.cards.card import Card
from engine.duel.cards.who import Kind

TREAT = Emblem(
    "O 50 50 25 22 M30 50 L2 26 8 50 2 74 M70 50 L98 26 92 50 98 74", "M44 30 L36 64 M62 34 L54 70"
)
MOON = Emblem("M62 6 C6 6 -4 94 58 94 C74 94 88 84 94 72 C48 84 28 30 62 6")
_BY_KIND: dict[Kind, Emblem] = {
    "event": BOLT,
    "item": GEM,
    "scene": Emblem("M50 8 L96 50 82 50 82 92 59 92 59 62 41 62 41 92 18 92 18 50 4 50"),
    "story": Emblem(BOOK.shape),
}
_BY_VERB = {
    "draw": CARDS,
    "bounty": CARDS,
    "search": LENS,
    "look": LENS,
    "treat": TREAT,
    **dict.fromkeys(("turn", "gain", "block"), _BY_KIND["scene"]),
    "inspire": Emblem(STAR, "M50 42 L50 66 M38 54 L62 54"),
    "protect": Emblem("M50 4 L88 18 C88 58 76 82 50 96 C24 82 12 58 12 18", "M34 48 L46 62 68 34"),
    "recover": Emblem("M4 38 L40 6 40 26 C104 22 112 96 44 94 L44 76 C80 76 78 48 40 50 L40 70"),
}
_BY_WORD = {
    "Glasses": Emblem("O 26 52 21 21 O 74 52 21 21 M40 42 L60 42 60 50 40 50", "O 26 52 13 13 O 74 52 13 13"),
    "Homework": Emblem("M18 6 L66 6 84 24 84 94 18 94", "M30 36 L70 36 M30 54 L70 54 M30 72 L56 72"),
    "Letter": Emblem("M4 20 L96 20 96 82 4 82", "M4 20 L50 58 96 20"),
    "Cure": Emblem("M38 6 L62 6 62 36 88 82 82 94 18 94 12 82 38 36", "M24 62 L76 62 M38 16 L62 16"),
    "Tome": BOOK,
    "Watch": Emblem("O 50 56 38 38 M42 4 L58 4 58 22 42 22", "O 50 56 29 29 M50 36 L50 56 64 64"),
    "Instrument": Emblem("O 22 78 17 13 O 72 68 17 13 M30 78 L30 18 89 6 89 68 80 68 80 28 39 37 39 78"),
    "Umbrella": Emblem(
        "M4 52 C8 -6 92 -6 96 52 L54 52 54 94 32 94 32 86 46 86 46 52",
        "M32 52 C32 30 40 16 50 9 C60 16 68 30 68 52",
    ),
    "Balloon": Emblem("O 50 38 33 34 M40 66 L60 66 60 96 40 96", "M40 80 L60 80 O 50 38 14 34"),
    "Bucket": Emblem("M10 40 L90 40 78 94 22 94 O 36 28 15 15 O 64 28 15 15", "M10 40 L90 40 M17 68 L83 68"),
    "Powder": Emblem("M30 8 L70 8 60 32 C104 66 92 94 50 94 C8 94 -4 66 40 32", "M40 32 L60 32"),
    "Form": Emblem("M32 6 L50 18 68 6 62 40 92 94 8 94 38 40", "M38 40 L62 40"),
    "Sauce": Emblem("M42 4 L58 4 58 30 72 46 72 96 28 96 28 46 42 30", "M28 58 L72 58 M28 80 L72 80"),
    "Soda": Emblem("M22 30 L78 30 70 96 30 96 M50 32 L56 4 78 4 78 11 62 11 57 32", "M24 44 L76 44"),
    "Horseshoe": Emblem("M18 8 L38 8 C14 84 86 84 62 8 L82 8 C122 122 -22 122 18 8"),
    "Device": Emblem("O 26 20 24 8 O 74 20 24 8 M46 20 L54 20 54 52 46 52 O 50 70 30 22", "O 50 68 12 9"),
    "Thimble": Emblem(
        "M20 90 L28 30 C32 4 68 4 72 30 L80 90", "M22 76 L78 76 O 42 36 2 2 O 58 36 2 2 O 50 54 2 2"
    ),
    "Bell": Emblem("M8 78 C30 64 16 12 50 12 C84 12 70 64 92 78 O 50 84 11 11", "M8 78 L92 78"),
    "Recorder": Emblem("M6 24 L94 24 94 80 6 80", "O 30 50 11 11 O 70 50 11 11 M30 61 L70 61"),
    "Pants": Emblem(
        "O 50 40 27 25 O 24 18 10 15 O 76 18 10 15 M28 96 L34 60 66 60 72 96", "O 39 38 6 6 O 61 38 6 6"
    ),
    "Book": Emblem("M18 6 L84 6 84 94 18 94", "M30 6 L30 94 M57 30 L70 50 57 70 44 50 57 30"),
    "Cannon": Emblem("M6 56 L76 10 96 46 20 82 O 38 76 20 20", "O 38 76 12 12"),
    "Wagon": Emblem("M6 26 L94 26 86 68 14 68 O 28 78 14 14 O 72 78 14 14", "M10 46 L90 46"),
    "Jewel": Emblem("M50 94 C-30 36 26 -14 50 26 C74 -14 130 36 50 94", "M50 26 L32 48 50 76 68 48 50 26"),
    "Toy": Emblem("M6 54 L46 54 46 94 6 94 M54 54 L94 54 94 94 54 94 M50 6 L78 46 22 46"),
    "Seeds": Emblem(
        "M46 96 L46 56 C10 60 4 36 6 22 C30 20 46 30 50 46 C54 18 72 6 94 8 C96 38 80 54 54 56 L54 96"
    ),
    "Bag": Emblem(
        "M16 34 L84 34 90 96 10 96 M30 34 C26 -6 74 -6 70 34 L62 34 C64 6 36 6 38 34", "O 50 66 13 11"
    ),
    "Bowl": Emblem(
        "M4 48 L96 48 C92 104 8 104 4 48 O 30 38 12 12 O 52 32 13 13 O 73 39 11 11", "M4 48 L96 48"
    ),
    "Tent": Emblem("M50 6 L98 92 2 92", "M50 40 L34 92 M50 40 L66 92"),
    "Scrapbook": Emblem("M6 16 L94 16 94 86 6 86", "M20 16 L20 86 M34 32 L80 32 80 70 34 70 34 32"),
    "Potion": Emblem("M40 4 L60 4 60 36 40 36 O 50 62 34 33", "M50 80 C14 56 42 42 50 58 C58 42 86 56 50 80"),
    "Anemometer": Emblem(
        "M46 26 L54 26 54 88 72 96 28 96 46 88 M14 24 L86 24 86 31 14 31 O 16 28 14 14 O 84 28 14 14"
    ),
    "Globe": Emblem("O 50 42 37 37 M44 78 L56 78 72 96 28 96", "O 50 42 16 37 M13 42 L87 42"),
}


def emblem(card: Card) -> Emblem | None:
    plain = _BY_KIND.get(card.kind)
    if card.kind == "item":
        return next((_BY_WORD[word] for word in card.title.split() if word in _BY_WORD), plain)
    if card.kind == "event" and card.abilities:
        return _BY_VERB.get(card.abilities[0].do[0].verb, plain)
    return plain
