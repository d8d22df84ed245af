"""The adventure through the real bot, as its players see it."""

from io import BytesIO

from PIL import Image

from engine.adventure.computer.players import hard
from tests.bot.driver import SELECT
from tests.engine.adventure.table import CARDS, CORE_BOX


async def pick(person, character):
    await person.press("My choices")
    await person.choose("Character", character)


async def test_two_people_win_a_whole_game_across_a_restart(server):
    ann, bob = server.people("Ann", "Bob")
    await server.start(ann, bob, game="adventure", Pace="Untimed")
    assert len(server.board().pictures) == 1
    asked_out_of_turn = set()
    while (match := await server.match()).prompt:
        prompt = match.prompt
        answer = hard(match, 0)
        if prompt.seat != match.active:
            if not asked_out_of_turn:
                assert server.messages()[-1].pinged == [(ann, bob)[prompt.seat].id]
            if prompt.key == "consent" and prompt.key not in asked_out_of_turn:
                await server.restart()
            asked_out_of_turn.add(prompt.key)
        assert await server.answer(answer) <= len(answer)
    assert {"consent", "cubes"} <= asked_out_of_turn
    assert match.outcome.winners == (0, 1)
    assert "The team overcomes" in server.board().text
    assert server.board().alts[0].startswith("The team's portraits.")
    assert "My hand" not in server.board().buttons
    assert Image.open(BytesIO(server.messages()[-1].pictures[0])).n_frames > match.turn
    for person in (ann, bob):
        spare = match.state.board.final_limit - match.state.board.final_clouds
        assert f"Equestria**\n1 win in 1 game · best: {spare} Cloud" in (await person.slash("stats")).text


async def test_the_lobby_sets_characters_and_difficulty_and_a_computer_joins_in(server):
    ann = server.person("Ann")
    await ann.slash("play", game="adventure")
    assert "our own" in server.board().text
    await pick(ann, "Rarity")
    await ann.press("Add computer")
    await ann.press("Hard")
    await ann.press("Options")
    await ann.choose("Situations", "6 Situations")
    await ann.choose("Hurdles", "Four")
    await ann.choose("Final Challenge", "Lord Megatron")
    await ann.choose("Variants", "Pinkie Keen")
    await ann.press("Start")
    state = (await server.match()).state
    cards = state.board.cards
    assert (state.board.character(0).pony, cards.title(state.board.final)) == ("Rarity", "Lord Megatron")
    assert (state.pinkie_keen, len(state.hurdles)) == (True, 3)
    assert sum(card in cards.situations for card in state.box) == 11 - 6
    await server.finish_turn()
    assert any("🤖 Inkblot plays" in message.text for message in server.messages())


def enter(server, cards):
    folder = server.data_dir / "packs" / "adventure"
    folder.mkdir(parents=True)
    (folder / "box.toml").write_text(f'id = "box"\ntitle = "My box"\n{cards}', "utf-8")


def descriptions(message):
    options = (option for select in message.parts(SELECT) for option in select["options"])
    return {option["label"]: option.get("description", "") for option in options}


async def test_the_pickers_give_each_ability_and_each_final_challenge_whole(server):
    ann = server.person("Ann")
    await ann.slash("play", game="adventure")
    picker = await ann.press("My choices")
    assert all(str(card.text) in picker.text for card in CARDS.characters.values())
    assert "Spend Green and Pink Batteries to flip" in picker.text
    told = descriptions(picker)
    assert told["Rainbow Dash Windblade"] == "With Green and Blue complete: moves cost 1 less."
    told |= descriptions(await ann.press("Options", on=server.board()))
    assert (
        told["Scorponok Awakens"] == "Level 3. For 1 player: 3 Green cubes and 2 Blue cubes; Cloud Limit 6."
    )
    assert not any(each.endswith("…") for each in told.values())


async def test_among_too_many_characters_the_one_picked_is_given_whole(server):
    enter(server, "".join(CORE_BOX.replace('title = "', f'title = "*{n}* ') for n in range(8)))
    ann = server.person("Ann")
    await ann.slash("play", game="adventure")
    assert "Pick one to read its abilities here." in (await ann.press("My choices")).text
    picker = await ann.choose("Character", "*0* Maud")
    assert "**\\*0\\* Maud**\n-# Starting Side: Tasks cost 1 less." in picker.text


async def test_a_character_with_no_batteries_is_picked_and_played(server):
    enter(server, CORE_BOX)
    ann = server.person("Ann")
    await ann.slash("play", game="adventure")
    await pick(ann, "Sunset")
    assert "Spend 2 Help and 1 cube of any colour to flip." in ann.last.text
    await ann.press("Start", on=server.board())
    await ann.slash("hand")
    panel = await ann.pick("Ability: gain 1 Info")
    assert "with 1 Info and 1 Black Energon." in panel.alts[0]
    assert "Batter" not in panel.text
    assert not any(label.startswith("Store") for label in panel.buttons)


async def test_a_solo_turn_with_undo_browsing_and_inspect(server):
    ann = server.person("Ann")
    await server.start(ann, game="adventure", Pace="Untimed")
    panel = await ann.slash("hand")
    await ann.press("Play all")
    assert "Play all" not in panel.buttons
    assert any(label.startswith("Buy ") for label in (*panel.buttons, *panel.options))
    await ann.press("Undo")
    assert "Play all" in panel.buttons
    await ann.press("Browse")
    await ann.choose("", "Rainbow Dash Windblade")
    assert "Deck, in no order" in ann.last.text
    shown = await ann.slash("inspect", card="Optimus Prime")
    assert "Cost 7" in shown.text
    assert "The rest is our own design" in shown.text
    assert "one team" in (await ann.slash("rules")).text
