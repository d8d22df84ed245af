"""Against the publisher's manifests, where they are at hand."""

import json
import random
import re
from dataclasses import replace

import pytest

from engine.shipfic.cards.library import official_packs
from engine.shipfic.importing import read_pack
from engine.shipfic.importing.official.digests import same_cards
from tests.engine.shipfic.importing.invented import entries
from tests.engine.shipfic.importing.publisher import (
    DIGESTS,
    FOLDER,
    PACKS,
    ROOT,
    digest_table,
    manifest,
    needs_manifests,
    printed,
)

pytestmark = needs_manifests
BEHAVIOUR = {"ponies", "power", "fires", "disguise", "plays", "standing", "copyable", "condition", "points"}
NEED_RECOGNITION = {"Mayday! Mayday!"}


def everything():
    return [pair for folder in PACKS for pair in printed(folder)]


def line(row, **edits):
    row = replace(row, **edits)
    fields = (row.type, row.picture, row.symbols, row.title, row.keywords, row.text, row.flavour)
    return "`".join(fields).replace("\n", "\\n")


def titled(title):
    return next((row, card) for row, card in everything() if card.title == title)


def test_the_digests_are_current():
    assert {path.parent.name for path in FOLDER.glob("*/cards.pon")} == PACKS.keys()
    assert DIGESTS.read_text("utf-8") == digest_table(), "python -m tests.engine.shipfic.importing.publisher"


@pytest.mark.parametrize("folder", PACKS)
def test_a_manifest_imports_as_our_own_cards(folder):
    for entry, (row, ours) in zip(read_pack(manifest(folder)).entries, printed(folder), strict=True):
        assert ours in same_cards(row)
        if ours.unplayable and row.text != "Power":
            assert entry.card.played_by_hand().dealt or row.fault or "shifted" in entry.card.unplayable
            continue
        assert entry.card.model_dump(exclude={"id", "flavour", "power_name", "credit"}) == ours.model_dump(
            exclude={"id"}
        )


@pytest.mark.parametrize("pack", sorted(set(PACKS.values())))
def test_our_facts_agree_with_the_manifests(pack):
    """Read here without the importer's own tables. Each difference must be among the pack's corrections."""
    pairs = [pair for folder in PACKS if PACKS[folder] == pack for pair in printed(folder)]
    assert sorted(card.id for _, card in pairs) == sorted(card.id for card in official_packs()[pack].cards)
    for row, card in pairs:
        marks = set(row.symbols.lower().replace(" ", "").replace("earthpony", "earth").split("!")) - {""}
        if card.pile == "pony":
            ours = {"".join(sorted(card.genders, reverse=True)), "".join(sorted(card.races)), card.timeline}
            ours = {mark.replace("earthunicorn", "uniearth") for mark in ours if mark}
            ours |= {f"changeling{card.changeling}"} if card.changeling else set()
        elif card.type == "goal":
            bonus = getattr(card.condition, "unrepeated", None)
            ours = {"goal", f"{card.points}-{int(bonus)}" if bonus else str(card.points)}
        else:
            ours = {card.type}
        keywords = [word.strip() for word in row.keywords.split(",") if word.strip()]
        assert row.type == card.type
        if (row.title, marks, keywords) != (card.title, ours, list(card.keywords)):
            corrections = " ".join(official_packs()[pack].corrections)
            assert card.title.partition(" (")[0] in corrections, (card.title, marks, ours, keywords)


def test_whatever_compiles_from_english_alone_equals_our_data():
    goals = set()
    for folder in PACKS:
        compiled = read_pack(manifest(folder), recognise=False).entries
        for entry, (_, ours) in zip(compiled, printed(folder), strict=True):
            if not (entry.card.unplayable or ours.unplayable):
                assert entry.card.model_dump(include=BEHAVIOUR) == ours.model_dump(include=BEHAVIOUR)
                assert set(entry.card.look.names) == set(ours.look.names) or ours.changeling
                goals |= {ours.title} if ours.type == "goal" else set()
    enforced = {card.title for _, card in everything() if card.condition}
    assert enforced - goals == NEED_RECOGNITION
    assert len(goals) >= 80
    every = sum(card.type == "goal" for _, card in everything())
    assert f"{len(goals)} of the {every} official Goals" in (ROOT / "docs/packs.md").read_text("utf-8")


NAMES = ["Rarity", "Applejack", "Luna", "Celestia", "Zecora", "Cheerilee", "Rainbow Dash", "Pinkie Pie"]
NAMES += ["Shining Armor", "Cadance", "Iron Will", "Smarty Pants", "Big Macintosh", "Mr. Cake", "Fluttershy"]
KEYWORDS = ["Villain", "Princess", "Object", "Elder", "Nightmare", "Apple", "OC", "Uni", "PCC", "Changeling"]
RACES = ["earth", "unicorn", "pegasus", "alicorn"]


def plural(word):
    return re.sub("y$", "ie", word) + ("es" if word.endswith(("s", "sh")) else "s")


def substituted(text, data, chance):
    """The same Goal about other Ponies, changed alike in its text and in our data."""
    in_text, in_data = {}, {}
    for words in (NAMES, KEYWORDS):
        for old, new in zip(words, chance.sample(words, len(words)), strict=True):
            in_text |= {old: new, plural(old): plural(new)}
            in_data[f'"{old}"'] = f'"{new}"'
    for symbols in (RACES, ["male", "female"]):
        for old, new in zip(symbols, chance.sample(symbols, len(symbols)), strict=True):
            in_text[f"{{{old}}}".replace("earth", "earthpony")] = f"{{{new}}}".replace("earth", "earthpony")
            in_data[f'"{old}"'] = f'"{new}"'
    for old in range(2, 13):
        new = chance.randint(2, 8)
        in_text[str(old)] = str(new)
        in_data |= {f'"{field}": {old}': f'"{field}": {new}' for field in ("count", "points")}
    in_text |= {same: same for same in ("Mane 6", "Druid Fluttershy", "Nightmare Moon", "worth 4")}

    def swap(source, table):
        choices = "|".join(map(re.escape, sorted(table, key=len, reverse=True)))
        return re.sub(rf"(?<!\w)({choices})(?!\w)", lambda found: table[found[0]], source)

    return swap(" ".join(text.split()), in_text), json.loads(swap(json.dumps(data), in_data))


@pytest.mark.parametrize("seed", range(8))
def test_the_goals_compile_with_other_names_numbers_keywords_and_symbols(seed):
    chance, lines, expected, changed = random.Random(seed), [], [], 0
    for row, ours in everything():
        if ours.condition and ours.title not in NEED_RECOGNITION:
            data = ours.model_dump(mode="json", include={"condition", "power", "standing"})
            text, other = substituted(row.text, data, chance)
            lines.append(line(row, text=text))
            expected.append(other)
            changed += other != data
    for entry, data in zip(entries(*lines, recognise=False), expected, strict=True):
        assert entry.card.model_dump(mode="json", include=set(data)) == data, entry
    assert changed > 70


def test_a_clause_added_to_any_official_card_makes_it_unplayable():
    lines = [line(row, text=f"{row.text} Then everypony must hum.") for row, _ in everything()]
    assert all(entry.card.unplayable for entry in entries(*lines))


def test_an_edited_card_is_not_known_by_its_title():
    row, ours = titled("Manyara")
    edited, blank = entries(line(row, text="{draw}"), line(row, text=""))
    assert (str(edited.card.text), edited.official) == ("You may draw one card.", False)
    assert (bool(ours.power), blank.card.power) == (True, ())


def test_unchanged_text_keeps_its_behaviour_beside_edited_facts():
    (pony, manyara), (goal, landslide) = titled("Manyara"), titled("Landslide")
    one, other = entries(line(pony, symbols="Male!Pegasus", keywords="Hero"), line(goal, symbols="Goal!5"))
    assert (one.card.power, str(one.card.look.words())) == (manyara.power, "male Pegasus, Hero")
    assert (other.card.standing, other.card.points) == (landslide.standing, 5)


def test_an_edited_symbol_loses_nothing_that_the_text_gives():
    for row, ours in everything():
        if row.text and ours.type == "pony" and not (row.fault or ours.unplayable or ours.timeline):
            symbols = f"{row.symbols}!Dystopian".lstrip("!")
            (entry,) = entries(line(row, symbols=symbols, keywords=", ".join(ours.keywords)))
            assert not entry.official
            assert (entry.card.text, {*entry.card.look.keywords}) == (ours.text, {*ours.look.keywords})


def test_a_new_card_can_borrow_a_power_unless_the_text_is_about_its_owner():
    (smooze, ours), (gyro, _) = titled("The Smooze"), titled("Ladykiller Gyro Tech")
    borrowed, about_another, also_about_another = entries(
        line(smooze, title="Jelly", text=smooze.text.replace("The Smooze", "Jelly")),
        line(smooze, title="Jam"),
        line(gyro, title="Marmalade"),
    )
    assert borrowed.card.standing == ours.standing
    assert about_another.card.unplayable
    assert also_about_another.card.unplayable


def test_a_borrowed_text_brings_all_of_its_clauses():
    row, ours = titled("An Entire Swarm of Breezies")
    (entry,) = entries(line(row, title="Midges", symbols="Female"))
    assert (entry.card.standing, entry.card.genders) == (ours.standing, ("male", "female"))


@pytest.mark.parametrize("folder", ["Core 1.1.5", "Power Gaming 0.0.1a"])
def test_official_cards_are_known_however_the_file_was_saved(folder):
    text = (
        manifest(folder).decode().replace("'", "’").replace("`", " ` ").replace("Earth Pony!", "earthpony!")
    )
    text = re.sub(r"\{.*?\}", lambda macro: macro[0].upper(), text).replace("\n", "``\r\n")
    assert all(entry.official for entry in read_pack(text.encode("utf-16")).entries)
