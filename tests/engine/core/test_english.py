from engine.core.english import a, counted, listed, sentence


def test_a_list_has_commas_until_its_last_item():
    assert [listed("xyz"[:count]) for count in range(4)] == ["", "x", "x and y", "x, y and z"]
    assert listed("xy", "or") == "x or y"


def test_only_one_is_singular():
    assert [counted(count, "card") for count in range(3)] == ["0 cards", "1 card", "2 cards"]
    assert counted(2, "Pony", "Ponies") == "2 Ponies"


def test_the_article_follows_the_sound():
    for phrase in ("an Alicorn", "a Unicorn", "an untapped scene", "an RPG", "a Pegasus"):
        assert a(phrase.partition(" ")[2]) == phrase


def test_a_sentence_keeps_its_inner_capitals():
    assert sentence("gain 1 Help") == "Gain 1 Help."
