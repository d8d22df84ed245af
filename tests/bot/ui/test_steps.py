"""Any step as controls: every legal move can be reached, and none is made blind."""

import pytest
from discord import ButtonStyle

from bot.games.registry import load_kit
from bot.ui.panels.steps import Cursor, split_tokens, walk
from bot.ui.screen import token
from engine.core.chance import Chance
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.prompt import SKIP, Option, Prompt, Step
from tests.bot.clicks import Click
from tests.bot.pebbles import PebblesKit
from tests.bot.ui.rig import controls, table_of

SETUPS = {"shipfic": {"packs": ["all"], "variants": ["early-game-boost"]}, "duel": {}, "adventure": {}}


def reached(table, cursor, seen):
    """Every answer that some clicks give. A step that takes several gives one for each option."""
    prompt = table.match.prompt
    if cursor in seen:
        return set()
    seen.add(cursor)
    walked = walk(prompt, cursor.draft)
    if walked.step is None:
        return {walked.answer}
    found = set()
    for click in map(Click, controls(table, cursor)):
        values = [option["value"] for option in click.control.get("options", ())]
        assert len(values) != 1, "a dropdown with one entry"
        if click.how == "page":
            found |= reached(table, Cursor(cursor.draft, (cursor.page + 1) % len(values)), seen)
        elif walked.step.most > 1 and (values or click.cursor.ticked):
            listed = walked.step.listed
            offered = [o for at, o in enumerate(listed) if token(o.id) in values or at in click.cursor.ticked]
            found |= {(*walked.answer, option.id) for option in offered}
        else:
            for draft in [(*cursor.draft, *split_tokens(value)) for value in values] or [click.cursor.draft]:
                found |= reached(table, Cursor(draft), seen) if len(draft) > len(cursor.draft) else set()
    return found


def leaves(step, path=()):
    if step.most > 1 and step.forced and path:
        yield path + tuple(option.id for option in step.forced)
        return
    for option in step.options:
        after = option.next_step() if step.most == 1 or option.button else None
        yield from leaves(after, (*path, option.id)) if after else [(*path, option.id)]


@pytest.mark.parametrize("game", SETUPS)
def test_every_legal_move_of_a_random_game_can_be_reached(game, tmp_path):
    kit, chance, checked = load_kit(game, tmp_path), Chance(1), {}
    kit.previews = None
    match = Match.start(kit.game, Setup(2, 1, SETUPS[game]))
    while match.prompt and match.revision < 120:
        legal = set(leaves(match.prompt.step))
        if len(legal) < 600 and checked.setdefault(match.prompt.key, 0) < 5:
            checked[match.prompt.key] += 1
            assert reached(table_of(kit, match), Cursor(), set()) == legal
        match.answer(match.prompt.seat, match.prompt.random(chance))
    assert len(checked) > 2


def asking(tmp_path, step):
    kit = PebblesKit(tmp_path)
    match = Match.start(kit.game, Setup(2, 0, {"hand": ["3"], "target": ["9"], "pouches": []}))
    match.prompt = Prompt("test", 0, step)
    return table_of(kit, match)


@pytest.mark.parametrize("most", [1, 3])
@pytest.mark.parametrize("count", [4, 14, 15, 26, 51, 76, 151])
def test_a_list_of_any_length_is_whole_and_has_no_dropdown_of_one(tmp_path, count, most):
    step = Step("Which?", [*(Option(str(n), str(n)) for n in range(count)), SKIP], most=most)
    table = asking(tmp_path, step)
    assert reached(table, Cursor(), set()) == set(leaves(step))
    assert all("label" in each for each in controls(table, Cursor())) == (count == 4)


@pytest.mark.parametrize(
    ("only", "asked"), [(Option("gap", "Gap", place="1"), True), (Option("ok", "OK"), False)]
)
def test_a_lone_last_choice_is_asked_if_it_is_a_place_or_a_card(only, asked):
    step = Step("", [Option("slide", "Slide", then=lambda: Step("Where?", [only])), SKIP])
    assert (walk(Prompt("test", 0, step), [token("slide")]).step is not None) == asked


def test_only_a_button_that_does_something_is_highlighted(tmp_path):
    more = Option("more", "More", button=True, then=lambda: Step("", [SKIP]))
    options = [Option("pay", "Pay", button=True), Option("no", "Refuse", button=True, quiet=True), more, SKIP]
    shown = controls(asking(tmp_path, Step("Pay?", options)), Cursor())
    assert [each["label"] for each in shown if each["style"] == ButtonStyle.primary.value] == ["Pay"]
