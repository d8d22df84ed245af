"""What the importer makes of a member's designs, and what to tell them about one."""

import json
import re
from dataclasses import replace

from bot.games.kit.making import TITLE, Design, Designs, Proof
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.packs.forms import FLAVOUR, KEYWORDS, LONGEST_RULES, OWN, POWER, RULES, entry, rules_of
from bot.games.shipfic.pictures import pages
from bot.games.shipfic.pictures.scripts import script_notes
from engine.core.text import Text, Words, english
from engine.shipfic.importing import Entry, read_pack
from engine.shipfic.importing.authors_words import HEADING
from engine.shipfic.importing.reports.suggestions import suggestions

_BETWEEN_SENTENCES = re.compile(r"(?<!\bMr\.)(?<!\bMrs\.)(?<!\bDr\.)(?<=[.!])\s+")
_MOST_SENTENCES = 8
_MISUSED = {
    FLAVOUR: Text("Its flavour reads as rules. Reword it, or make it the card's power."),
    KEYWORDS: Text("Its keywords must be up to 12 short names, with commas between them."),
    TITLE: Text("Its title reads as rules or symbols. Reword it."),
}
_UNDRAWN = Text("Pictures cannot show some of its characters. Messages can.")


def manifest(designs: Designs, title: str = "Cards") -> bytes:
    cards = {"deck": {"name": title}, "cards": [entry(design) for design in designs.values()]}
    return json.dumps(cards, ensure_ascii=False, indent=2).encode()


def entries(designs: Designs) -> dict[int, Entry]:
    read = zip(designs.items(), read_pack(manifest(designs), guild=True).entries, strict=True)
    return {number: each.changed(picture=design.picture) for (number, design), each in read}


def proof(designs: Designs, number: int, gallery: Gallery) -> Proof:
    read, design = entries(designs), designs[number]
    card = read[number].card.played_by_hand()
    reason: Words = card.unplayable.removeprefix(f"Line {read[number].row.line}: ")
    if not card.dealt:
        reason = _misused(designs, number) or reason
        return Proof(
            pages.single(read[number].changed(unplayable=english(reason)).card, gallery), "not", reason
        )
    notes: list[Words] = [*read[number].notes, *[_UNDRAWN] * bool(script_notes([card]))]
    shown = Proof(pages.single(card, gallery), "by hand", reason, notes, card.flavour)
    if not card.by_hand:
        unwritten = card.type == "pony" and design.values.get(POWER) == OWN and not rules_of(design)
        return replace(shown, plays="enforced", text=card.text, unfilled=1 if unwritten else None)
    # The others lend their names, and need no suggestion.
    others = [replace(each, card=each.card.model_copy(update={"printed": ""})) for each in read.values()]
    nearest = suggestions([read[number], *(each for each in others if each.row != read[number].row)]).get(0)
    if nearest and len(mended := _mended(designs, number, nearest)) <= LONGEST_RULES:
        return replace(shown, nearest=nearest, mended={RULES: mended})
    return shown


def _misused(designs: Designs, number: int) -> Words:
    """Which blank is at fault, since the importer's reason speaks of a file's rows and fields."""
    emptied = {}
    for key, why in _MISUSED.items():
        emptied[key] = ""
        if _tried(designs, number, emptied).card.played_by_hand().dealt:
            return why
    return ""


def _tried(designs: Designs, number: int, values: dict[str, str]) -> Entry:
    """One card with other values. The rest have no rules, which would only take time to read."""

    def changed(design: Design, values: dict[str, str]) -> Design:
        return design.model_copy(update={"values": design.values | values})

    tried = {n: changed(each, values if n == number else {RULES: ""}) for n, each in designs.items()}
    return entries(tried)[number]


def _mended(designs: Designs, number: int, wording: str) -> str:
    """The whole text, with `wording` in place of the first sentence that is not understood."""
    text = rules_of(designs[number])
    heading = found[0] if (found := HEADING.match(text)) else ""
    sentences = _BETWEEN_SENTENCES.split(text.removeprefix(heading))

    def understood(parts: list[str]) -> bool:
        return not _tried(designs, number, {RULES: heading + " ".join(parts)}).card.unplayable

    ends = range(min(len(sentences) - 1, _MOST_SENTENCES), 0, -1)
    start = next((end for end in ends if understood(sentences[:end])), 0)
    # A wording of two sentences may stand for one of theirs, or for two.
    tries = [
        [*sentences[:start], wording, *sentences[start + count :]]
        for count in (1, len(_BETWEEN_SENTENCES.split(wording)))
    ]
    return heading + " ".join(next((each for each in tries if understood(each)), tries[0]))
