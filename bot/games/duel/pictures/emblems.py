"""Which emblem a card shows. An event's says what it does."""

from bot.render.emblems import BOLT, BOOK, CARDS, GEM, LENS, Emblem
from bot.render.shapes import STAR
from engine.duel.cards.card import Card
from engine.duel.cards.verbs import Kind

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
}


def emblem(card: Card) -> Emblem | None:
    plain = _BY_KIND.get(card.kind)
    if card.kind == "item":
        return next((_BY_WORD[word] for word in card.title.split() if word in _BY_WORD), plain)
    if card.kind == "event" and card.abilities:
        return _BY_VERB.get(card.abilities[0].do[0].verb, plain)
    return plain
