"""Long sentences that the publisher repeats on many cards, known by digest and reworded for the grammar."""

from engine.shipfic.importing.grammar.words import Word, digest, words

_REWORDED = {
    # Love Poison, in three printings.
    **dict.fromkeys(("c822a91e21468f62", "5e3f59f493c8d5da", "d5cc5159a86ebf02"), "{love poison}"),
    # Play From Discard, in three.
    **dict.fromkeys(("128b7d36f8fe00dd", "9c1784990eb95284", "fa38dca72fe81ba1"), "{play from discard}"),
    # The end of Search, for one card and for several.
    **dict.fromkeys(
        ("02e636d4a67d2381", "e49526d5b4f18862", "cf278442abba4012"), "Use it this turn or lose it"
    ),
    # The end of a Changeling's power.
    **dict.fromkeys(("341446f7a307b373",), "Disguise it again whenever it moves"),
    # Mahou Shoujo Derpy's power, in two.
    **dict.fromkeys(
        ("28f50251508647a3", "81c437f0be2dd108"),
        "Shuffle the discard piles and exchange them with their decks",
    ),
    # Reminders of the rules: a swap fires no power, and breaks Ships.
    **dict.fromkeys(("fc0960769a282b45", "75aabf1dc42f2b79", "b762ab75087772de"), ""),
    # The jokes on Princess Pile and on Cheerilee's Goal.
    **dict.fromkeys(("d3011294f7e8ef5f", "f6b120e620b2c3b5", "da43738839726b8b"), ""),
}
_MOST_SENTENCES = 2


def _without_asides(text: list[Word]) -> list[Word]:
    """A reminder or a joke can stand in brackets, as well as in a sentence of its own."""
    kept: list[Word] = []
    opened = None
    for word in text:
        opened = len(kept) if word.key == "(" else opened
        kept.append(word)
        if word.key == ")" and opened is not None:
            if _REWORDED.get(digest(" ".join(each.key for each in kept[opened + 1 : -1]))) == "":
                del kept[opened:]
            opened = None
    return kept


def reworded(text: list[Word]) -> list[Word]:
    """`text` ends with a full stop."""
    text = _without_asides(text)
    stops = [i + 1 for i, word in enumerate(text) if word.key == "."]
    result: list[Word] = []
    start = 0
    for i, stop in enumerate(stops):
        if stop <= start:
            continue
        # A macro needs no full stop, so a sentence may begin after one.
        while text[start].key.startswith("{") and start < stop:
            result.append(text[start])
            start += 1
        for end in stops[i : i + _MOST_SENTENCES]:
            ours = _REWORDED.get(digest(" ".join(word.key for word in text[start:end])))
            if ours is not None:
                result += [Word(word.key, text[start].start, text[end - 1].end) for word in words(f"{ours}.")]
                start = end
                break
        else:
            result += text[start:stop]
            start = stop
    return result
