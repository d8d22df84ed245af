"""Uploaded cards share their equal parts, and are otherwise as they were stored."""

import pytest

from engine.shipfic.cards.base import Numeral, Spelled, raise_numerals
from engine.shipfic.cards.compact import compact
from engine.shipfic.cards.library import CORE, official_packs, uploaded_packs


@pytest.mark.parametrize("name", official_packs())
def test_a_pack_is_stored_and_worded_as_before(name):
    pack = official_packs()[name]
    [read] = uploaded_packs([pack.model_dump_json()])
    assert read.model_dump_json() == pack.model_dump_json()
    assert raise_numerals(read).model_dump_json() == raise_numerals(pack).model_dump_json()
    assert [card.text for card in read.cards] == [card.text for card in pack.cards]


def test_equal_powers_are_one_object():
    [read] = uploaded_packs([official_packs()[CORE].model_dump_json()])
    powers = [card.power for card in read.cards]
    assert len(set(map(id, powers))) == len(set(map(repr, powers))) < len(powers) / 4


def test_a_numeral_is_not_taken_for_a_spelled_number():
    assert list(map(type, compact((Numeral(2), Spelled(2), 2), {}))) == [Numeral, Spelled, int]
