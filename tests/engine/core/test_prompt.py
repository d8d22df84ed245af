from collections import Counter

import pytest

from engine.core.chance import Chance
from engine.core.errors import IllegalAnswer
from engine.core.prompt import SKIP, Option, Prompt, Step


def options(ids, **flags):
    return [Option(each, each, **flags) for each in ids]


PICK = Step("Pick", [*options("abc"), SKIP], least=2, most=3)
ONLY = Step("Only", options("x", then=lambda: Step("Then", options("yz"))))
TREE = Prompt(
    "tree",
    0,
    Step(
        "Root",
        [
            Option("pick", "", then=lambda: PICK),
            Option("only", "", then=lambda: ONLY),
            Option("again", "", then=lambda: ONLY, detour=True),
            Option("end", "", default=True),
        ],
    ),
)


def test_the_answers_are_each_distinct_move_once():
    assert sorted(" ".join(answer) for answer in TREE.answers()) == [
        "end",
        "only x y",
        "only x z",
        "pick a b",
        "pick a b c",
        "pick a c",
        "pick b c",
        "pick skip",
    ]


def test_an_answer_is_read_back_with_the_step_of_each_pick():
    def read(*answer):
        return [f"{step.text} {option.id}" for step, option in TREE.picks(answer)]

    assert read("only", "x", "z") == ["Root only", "Only x", "Then z"]
    assert read("pick", "a", "c") == ["Root pick", "Pick a", "Pick c"]


def test_an_answer_is_spelled_without_the_steps_that_offer_no_choice():
    prompt = Prompt("tree", 0, Step("Root", options("mn", then=lambda: ONLY)))
    assert str(prompt.spelled(("n", "x", "z"))) == "n › z"


def test_random_answers_are_whole_and_reach_every_move():
    chance = Chance(0)
    answers = [TREE.random(chance) for _ in range(400)]
    assert all(TREE.step_after(answer) is None for answer in answers)
    assert {frozenset(x) for x in TREE.answers()} <= {frozenset(x) for x in answers}


def test_a_draft_is_carried_through_steps_that_offer_no_choice():
    draft, step = TREE.advance(["only"])
    assert (draft, step.text) == (("only", "x"), "Then")
    assert TREE.advance() == ((), TREE.step)
    assert Prompt("both", 0, Step("", options("ab"), 2, 2)).advance() == (("a", "b"), None)


@pytest.mark.parametrize(
    ("draft", "cause"),
    [
        ("pick a", "Choose 2 to 3, not 1"),
        ("pick a a", "do not go together"),
        ("pick a skip", "do not go together"),
        ("pick skip a", "more choices"),
        ("pick a q", "not one of the choices"),
    ],
)
def test_a_bad_draft_is_explained(draft, cause):
    with pytest.raises(IllegalAnswer, match=cause):
        TREE.step_after(draft.split())


@pytest.mark.parametrize(
    ("step", "default"),
    [
        (TREE.step, "end"),
        (ONLY, "x y"),
        (PICK, "skip"),
        (Step("", options("abc"), 2, 3), "a b"),
        (Step("", [*options("ab"), *options("c", default=True)], 2, 3), "c a"),
        (Step("", [*options("a"), *options("bcd", default=True)], 1, 2), "b c"),
    ],
)
def test_the_default_is_what_is_marked_or_else_what_comes_first(step, default):
    assert Prompt("any", 0, step).default() == tuple(default.split())


def test_chance_gives_the_published_splitmix64_sequence():
    chance = Chance(1234567)
    assert [chance.bits() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_a_scrambled_pile_does_not_depend_on_its_order():
    piles = [Chance(seed).scrambled(cards) for seed, cards in ((1, "abcdef"), (1, "fedcba"), (2, "abcdef"))]
    assert piles[0] == piles[1] != piles[2]
    assert sorted(piles[0]) == list("abcdef")


def test_shuffles_and_samples_are_even():
    chance, shuffles, samples = Chance(0), Counter(), Counter()
    for _ in range(3000):
        cards = list("abc")
        chance.shuffle(cards)
        shuffles[tuple(cards)] += 1
        samples[tuple(chance.sample("abc", 2))] += 1
    for counts in (shuffles, samples):
        assert len(counts) == 6
        assert all(430 < count < 570 for count in counts.values())
