"""From a manifest's rows to a Pack. A row that is not understood in full becomes an unplayable card."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PurePath
from typing import Any

from engine.core import language
from engine.core.loose_json import Object
from engine.shipfic.cards.card import Card, Pack
from engine.shipfic.cards.library import official_packs
from engine.shipfic.cards.who import ANYPONY
from engine.shipfic.importing.authors_words import with_authors_words
from engine.shipfic.importing.by_hand import MOST_PRINTED, is_placeholder, printed_text
from engine.shipfic.importing.entries import MOST_KEYWORDS, MOST_TITLE, Entry, Imported
from engine.shipfic.importing.files import cards_json, json_files, pack_json, sheets
from engine.shipfic.importing.files.rows import (
    MOST_BYTES,
    BadPack,
    Row,
    decoded,
    manifest_of,
    pon_lines,
    quoted,
    shifted,
)
from engine.shipfic.importing.grammar.draft import MOST_EFFECTS
from engine.shipfic.importing.grammar.goals import compile_goal
from engine.shipfic.importing.grammar.names import Lexicon, keywords_of
from engine.shipfic.importing.grammar.phrases import MOST_LETTERS
from engine.shipfic.importing.grammar.powers import compile_powers
from engine.shipfic.importing.grammar.words import Unenforceable, key, without_heading
from engine.shipfic.importing.official import digests, translations
from engine.shipfic.importing.symbols import (
    check_ship_symbols,
    check_title,
    goal_points,
    pony_symbols,
    reconciled,
)

GUILD_PREFIX = "fan-"
"""Begins the id of every guild's pack, and of no other."""
_MOST_TEXT = 600
_TOO_LONG = f"The text is over {_MOST_TEXT} characters."
_OWN = {"id", "type", "title", "genders", "races", "changeling", "timeline", "keywords", "points"}
"""What a row says outside its text."""
_IDENTITY = {"names", "gains", "loses"}
_RULINGS = {"rulings", "house_rulings"}
_SHOWN = {"flavour", "power_name", "credit", "picture", "translation"}
_BEHAVIOUR = Card.model_fields.keys() - _OWN - _IDENTITY - _RULINGS - _SHOWN
"""All the rest, so that a field added to Card is borrowed along with the text that sets it."""
_EITHER = re.compile(r"hermaphrodite|counts? as (either|\S+ or)")
_RULES_WORD = re.compile(r"\{|\b(cards?|counts?|grid|goals?|ponies|cop(y|ied))\b", re.IGNORECASE)
_POWER_KEYWORD = re.compile(r"change|love poison|play from discard|clone", re.IGNORECASE)


@language.reading(language.ENGLISH)  # Its reasons are stored, and quote the cards' English.
def read_pack(
    data: bytes, title: str = "", *, guild: bool = False, recognise: bool = True, untitled: str = ""
) -> Imported:
    """Reads a `cards.pon`, a spreadsheet, a `cards.json` or a `pack.json`. Raises BadPack if unusable.

    With no title, the pack has the name that the file holds, or else `untitled`, or else its rows' icon.
    `recognise=False` compiles official cards from their English, like any others.
    """
    text, encoding = decoded(data)
    is_json = json_files.is_json(text)
    if not is_json and (layout := sheets.layout_of(text)):
        manifest, form = sheets.manifest(text, layout, encoding), "spreadsheet"
    elif not is_json:
        manifest, form = manifest_of(pon_lines(text), encoding), "cards.pon"
    elif pack_json.is_one(root := json_files.parsed(text)):
        return _from_pack_json(root, encoding, title or pack_json.title(root) or untitled, guild)
    else:
        manifest, form = cards_json.manifest(root, encoding), "cards.json"
        title = title or cards_json.title(root)
    rows = [replace(row, fault=row.fault or _oversized(row)) for row in manifest.rows]
    title = _pack_title(title or untitled, rows)
    lexicon, ids = Lexicon(rows), _Ids(_pack_id(title, guild))
    originals = translations.originals(rows) if recognise else {}
    entries = []
    for at, row in enumerate(rows):
        same = digests.same_cards(row) if recognise and len(row.text) <= _MOST_TEXT else []
        same = [card for card in same if _stands_for(card, row)]
        original = originals.get(at)
        card_id = ids.next(same[0].title if same else original.card.title if original else row.title)
        if same:
            card = Card.model_validate(same[0].model_dump() | {"id": card_id})
            notes = (f"{row.fault} It is known as an official card.",) if row.fault and row.text else ()
            entry = Entry(row, card, notes, official=True)
        else:
            entry = _compiled(row, card_id, lexicon, recognise)
            entry = translations.translated(entry, original) if original else entry
        entries.append(with_authors_words(entry))
    pack = Pack(format=1, id=ids.pack, title=title, cards=tuple(entry.card for entry in entries))
    return Imported(pack, tuple(entries), manifest.skipped, encoding, form)


def _from_pack_json(root: Object, encoding: str, title: str, guild: bool) -> Imported:
    title = _pack_title(title, [])
    ids = _Ids(_pack_id(title, guild))
    entries, skipped = pack_json.entries(root, ids.next)
    pack = Pack(format=1, id=ids.pack, title=title, cards=tuple(entry.card for entry in entries))
    return Imported(pack, tuple(entries), tuple(skipped), encoding, "pack.json")


class _Ids:
    def __init__(self, pack: str) -> None:
        self.pack, self._slugs = pack, Counter[str]()

    def next(self, title: str) -> str:
        self._slugs[slug := _slug(title, 32)] += 1
        # No slug holds two hyphens together.
        return f"{self.pack}/{slug}" + (f"--{self._slugs[slug]}" if self._slugs[slug] > 1 else "")


def read_pack_file(path: Path, title: str = "") -> Imported:
    with reading(path) as (data, untitled):
        return read_pack(data, title, untitled=untitled)


@contextmanager
def reading(path: Path, most_bytes: int = MOST_BYTES) -> Iterator[tuple[bytes, str]]:
    """A file's bytes, and a name for its pack: the file's, or its folder's if it is a plain `cards.pon`."""
    try:
        with path.open("rb") as file:
            yield file.read(most_bytes + 1), file_title(path.name) or path.resolve().parent.name
    except OSError as error:
        raise BadPack(f"{path} cannot be read: {error.strerror}.") from error
    except BadPack as error:
        raise BadPack(f"{path}: {error}") from error


def file_title(filename: str) -> str:
    """Nothing for `cards.pon`, which every pack is called, or for a browser's `cards (2).pon`."""
    # Notepad adds ".txt", and Google Sheets the name of the tab.
    stem = PurePath(filename).stem.replace("_", " ")
    stem = re.sub(r"(?i)\.(pon|json|[ct]sv)$| - Sheet ?1$", "", stem).strip()
    return "" if re.fullmatch(r"cards( ?\(\d+\))?", stem, re.IGNORECASE) else stem


def _oversized(row: Row) -> str:
    keywords = keywords_of(row)
    if len(row.title) > MOST_TITLE:
        return f"The title is over {MOST_TITLE} characters."
    if len(keywords) > MOST_KEYWORDS or any(len(word) > MOST_LETTERS for word in keywords):
        limit = f"{MOST_KEYWORDS} keywords of {MOST_LETTERS} characters"
        return f"{quoted(row.keywords, 40)} is more than {limit}. Is the row shifted?"
    return _TOO_LONG if len(row.text) > MOST_PRINTED else ""


def _pack_title(title: str, rows: list[Row]) -> str:
    icons = Counter(row.extra[0] for row in rows if row.extra and row.extra[0])
    title = title or next((icon for icon, _ in icons.most_common(1)), "")
    return (
        " ".join("".join(c if c.isprintable() and c not in "⟦⟧" else " " for c in title).split())[:50]
        or "Cards"
    )


def _slug(title: str, most: int) -> str:
    """A title that loses letters to this gets a digest, so that it keeps an id of its own."""
    plain = "".join(
        c for c in unicodedata.normalize("NFKD", title.casefold()) if not unicodedata.combining(c)
    )
    slug = "-".join(re.findall("[a-z0-9]+", plain.replace("'", "")))
    if slug and len(slug) <= most and all(c.isascii() for c in plain if c.isalnum()):
        return slug
    mark = hashlib.sha256(plain.encode(errors="replace")).hexdigest()[:6]
    return f"{slug[: most - 7].rstrip('-')}-{mark}".lstrip("-")


def _pack_id(title: str, guild: bool) -> str:
    slug = _slug(title, 24)
    if guild:
        return GUILD_PREFIX + slug
    taken = slug in official_packs() or slug == "all" or slug.startswith(GUILD_PREFIX)
    return f"my-{slug}" if taken else slug


def _compiled(row: Row, card_id: str, lexicon: Lexicon, recognise: bool) -> Entry:
    card: dict[str, object] = {"id": card_id, "type": row.type, "title": row.title}
    try:
        if row.fault:
            # Its title may be another field, or missing.
            card["title"] = row.title[:MOST_TITLE] or f"Line {row.line}"
            raise Unenforceable(row.fault)
        check_title(row)
        card |= _facts(row, lexicon)
        behaviour, notes = _behaviour(row, lexicon, recognise)
        for trait in ("genders", "races"):
            if card.get(trait) and behaviour.get(trait) == ():
                raise Unenforceable(f"The text gives it no {trait[:-1]}, and its symbols give it one.")
        playable = Card.model_validate(reconciled(row, card, behaviour))
        notes += _finish(playable, row) + lexicon.doubts(row)
        if _rules_in_flavour(row, lexicon):
            raise Unenforceable(shifted(row.flavour, "flavour"))
    except Unenforceable as error:
        if "keywords" in card and not _rules_in_flavour(row, lexicon):  # All but its text has been read.
            card["printed"] = printed_text(row, lexicon)
        elif _is_ship_with_early_text(row):
            # A Ship has no traits to misread, and its players can tell a rule from flavour.
            card["printed"] = printed_text(replace(row, keywords="", text=row.keywords), lexicon)
        return Entry(row, Card.model_validate(card | {"unplayable": f"Line {row.line}: {error}"}))
    return Entry(row, playable, tuple(dict.fromkeys(notes)))


def _is_ship_with_early_text(row: Row) -> bool:
    """Its row is right as far as its title, and then has a sentence for its keywords."""
    begins_well = row.type == key(row.symbols) == "ship" and 0 < len(row.title) <= MOST_TITLE
    return begins_well and any(len(word) > MOST_LETTERS for word in keywords_of(row))


def _facts(row: Row, lexicon: Lexicon) -> dict[str, object]:
    if row.type in ("pony", "start"):
        names = lexicon.names(row)
        keywords = lexicon.keywords(row)
        # A Pony called "Changeling" would lose that keyword for being its name.
        gains = tuple(word for word in keywords if word in names and (lexicon.term(word) or ANYPONY).keywords)
        names = () if names == (row.title,) else names
        return pony_symbols(row, lexicon.symbols) | {"keywords": keywords, "names": names, "gains": gains}
    keywords = tuple(keywords_of(row))
    if row.type == "goal":
        return {"points": goal_points(row)[0], "keywords": keywords}
    check_ship_symbols(row)
    return {"keywords": keywords}


def _stands_for(card: Card, row: Row) -> bool:
    """An unfinished official pack has no rules to lend, so its finished rows are read like a fan's."""
    return not card.unplayable or is_placeholder(row)


def _behaviour(row: Row, lexicon: Lexicon, recognise: bool) -> tuple[dict[str, object], list[str]]:
    if len(row.text) > _MOST_TEXT:
        raise Unenforceable(_TOO_LONG)
    if recognise and (same := digests.same_text(row)) and _stands_for(same, row):
        return _borrowed(same, row, *_RULINGS, *(_IDENTITY if same.gains or same.loses else ())), []
    try:
        return _from_english(row, lexicon)
    except Unenforceable:
        if recognise and (same := digests.same_power(row)) and _stands_for(same, row):
            return _borrowed(same, row), []
        raise


def _borrowed(card: Card, row: Row, *more: str) -> dict[str, object]:
    """All that an official card's text gives it, which may be to count as either gender or race."""
    traits = {trait for trait in ("genders", "races") if len(getattr(card, trait)) > 1}
    return card.model_dump(include={*_BEHAVIOUR, *more, *(traits if _EITHER.search(key(row.text)) else ())})


def _from_english(row: Row, lexicon: Lexicon) -> tuple[dict[str, Any], list[str]]:
    if row.type == "shipwrecker":
        raise Unenforceable(f"A Shipwrecker needs the official text, not {quoted(row.text)}.")
    if row.type != "goal":
        return compile_powers(without_heading(row.text), row.type, row.title, lexicon)
    if not row.text:
        raise Unenforceable("The Goal has no text.")
    card, notes = compile_goal(row.text, lexicon)
    if len(card["power"] + card["standing"]) > MOST_EFFECTS:
        raise Unenforceable(f"A Goal can have up to {MOST_EFFECTS} rewards.")
    return card, notes


def _rules_in_flavour(row: Row, lexicon: Lexicon) -> bool:
    """After a backtick too many, the flavour is the text or the rest of it, and reads as such."""
    if max(len(row.text), len(row.flavour)) > _MOST_TEXT or not _RULES_WORD.search(row.flavour):
        return False
    try:
        _from_english(replace(row, text=f"{row.text.rstrip('.')}.\n{row.flavour}"), lexicon)
    except Unenforceable:
        return False
    return True


def _finish(card: Card, row: Row) -> list[str]:
    """Checks that need both the facts and the text. Returns notes."""
    if card.type == "goal":
        least, most = goal_points(row)
        bonus = getattr(card.condition, "unrepeated", None)
        if (most is not None and most != bonus) or (bonus and bonus <= least):
            raise Unenforceable(f"The points in {quoted(row.symbols)} do not agree with the text.")
    if row.type == "ship" and not row.text and _POWER_KEYWORD.search(row.keywords):
        return [f"It is a plain Ship: the keyword {quoted(row.keywords)} gives no power without its macro."]
    return []
